## A page of a lesson, or a problem

# A button, which shows the next move. Lessons quote its name.
page-next-move = Step forward
# A button: to hand in the points that were pressed. Lessons quote its name.
page-check = Check
# A button, which asks for a hint.
page-hint = Hint
# A button, which shows the solution.
page-solution = Show me
page-number = Your answer
# A button: to hand in a number.
page-answer = Answer

## A lesson

lesson-page = Page { $page } of { $pages }
# A button: the page before.
lesson-previous = Previous page
# The chapter of the lessons that a user has written.
chapter-my-lessons = My lessons
# A button: to go on without finishing this page.
lesson-skip = Skip
# A button: the next page.
lesson-next = Next
lesson-next-lesson = Next lesson
# A button, on the last page of the last lesson.
lesson-finish = Finish
lesson-done = You have finished this lesson.
error-lesson-gone = The lesson “{ $lesson }” is not here any more.

## The course map

course-learner = Learner: { $name }
course-next = Next lesson
# Beside a chapter’s title: how many of its lessons are finished.
course-tally = { $done } of { $lessons } done
strength-rating = Your rating: { $rating }
strength-tally =
    { $tried ->
        [0] Solve problems, and your rating will follow your strength.
       *[other] Solved at the first try: { $solved } of { $tried }.
    }
# What a screen reader calls a graph.
strength-plot = Your rating after each problem
strength-themes = Practise one theme

## Learners

# A button and a title: the people who learn on this computer.
learners = Learners
# Stands for the name of a learner who has not given one.
learner-unnamed = Guest
learner-detail = Lessons finished: { $lessons } · Rating: { $rating }
learner-name = Name
learner-add = Add a learner
learner-rename = Rename the chosen one
learner-delete = Delete the chosen one
learner-delete-question = Delete { $name }, with all their progress?
learner-carry-help = Progress can be carried to another computer as one file. Importing adds to the learner of the same name, and loses nothing.
learner-export = Export progress
learner-import = Import progress
learner-imported = The progress has been imported.

## Practice

practise-mixed = Problems for you
practise-mixed-help =
    { $due ->
        [0] All themes, chosen near your rating
        [one] All themes, near your rating. One that you missed is ready to try again.
       *[other] All themes, near your rating. { $due } that you missed are ready to try again.
    }
practise-import = Open a teacher’s problems
practise-import-help = An SGF file whose variations hold the answers
practise-next = Next problem
practise-number = Problem { $number } of { $count }
# Over a problem that has come back to be tried again.
practise-review = You have met this one before.
# $change has a sign, as in +12.
practise-new-rating = Your rating: { $rating } ({ $change })
error-no-problems = There are no problems of this theme.
# A heading: a page of problems to print.
sheet = Worksheet
sheet-help = Problems with an answer key, as a web page to print.
# What a screen reader calls the menu of the kinds of problem for a worksheet.
sheet-theme = Theme
sheet-all-themes = All themes
# Before the number of problems on a worksheet.
sheet-count = Problems
# Before a number that says how hard a worksheet is.
sheet-rating = Rating
sheet-save = Save the worksheet...

## Counting a race

race-tool = Count a capturing race
race-help = Press each group in the race: one of each colour, or one against several. Press a group again to let it go.
# A button, which closes the tool for counting a race.
race-done = Done
# A row in a table of liberties: those that belong to one side only.
race-outside = Outside
# A row in a table of liberties.
race-eye = In the eye
# A row in a table of liberties: those that both sides have.
race-shared = Shared
race-attacker =
    { $colour ->
        [black] Black is the attacker.
       *[white] White is the attacker.
    }
race-delta = Its lead in liberties: Δ = { $delta }
race-fill = Shared liberties to fill: F = { $fill }
race-black-first =
    { $winner ->
        [black] Black first: Black wins.
        [white] Black first: White wins.
       *[seki] Black first: seki.
    }
race-white-first =
    { $winner ->
        [black] White first: Black wins.
        [white] White first: White wins.
       *[seki] White first: seki.
    }
race-exception = This is an exception to the formula, found by trying every order.
# A heading, which unfolds to show the figures of a race.
race-formula = The formula
page-prisoners = Prisoners: Black has { $black }, White has { $white }.
