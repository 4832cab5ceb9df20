## A page of a lesson, or a problem

page-next-move = Next move
page-check = Check
page-hint = Hint
page-solution = Show me
page-number = Your answer
page-answer = Answer

## A lesson

lesson-page = Page { $page } of { $pages }
lesson-previous = Previous
lesson-skip = Skip
lesson-next = Next
lesson-next-lesson = Next lesson
lesson-finish = Finish
lesson-done = That is the end of this lesson.
error-lesson-gone = The lesson “{ $lesson }” is not here any more.
