## Everywhere

# This language's name for itself.
language-name = English
app-name = Ponnuki
back = Back
cancel = Cancel
ok = OK
delete = Delete
remove = Remove
continue = Continue
try-again = Try again
show-more = Show more
# Closes a notice. $more is how many other notices are waiting.
dismiss =
    { $more ->
        [0] Close
       *[other] Next ({ $more } more)
    }
colour =
    { $colour ->
        [black] Black
       *[white] White
    }
board = Board
# What a screen reader calls a point of the board.
point-name =
    { $stone ->
        [black] { $point }, black stone
        [white] { $point }, white stone
       *[none] { $point }, empty
    }
step-back = Step back
step-forward = Step forward
step-first = Go to the start
step-last = Go to the end
step-of = Step { $step } of { $steps }
unsaved-leave = Leave without saving

## Choosing a file

file-path = Path of the file
file-type-path = Type the file’s path, such as ~/games/club.sgf.
file-exists = There is a file of that name already.
file-replace = Replace it
wrote-file = Saved as { $file }

## Home

home-tagline = Learn Go, from your first capture on.
home-first-lesson = Place your first stone
learn = Learn
home-learn = Short lessons, one idea at a time
play = Play
home-play = Against the computer or a friend

## Settings

settings = Settings
settings-language = Language
settings-system-language = Same as the system
settings-theme = Colours
theme-system = Automatic
theme-light = Light
theme-dark = Dark
settings-confirm = Press twice to place a stone
confirm-auto = On small points and touch screens
confirm-always = Always
confirm-never = Never
settings-coordinates = Show coordinates round the board
settings-animation = Animate stones, and pause before replies
settings-system-dialogs = Choose files in the system’s dialog
settings-files = Your files
settings-files-help = Games and progress are saved in this folder. Your own variants, lessons and translations go in its folders “variants”, “lessons” and “locales”.
settings-credits = Ponnuki is free software under the MIT or Apache 2.0 licence. Its font is Noto Sans CJK, under the SIL Open Font License. Its Japanese is model-translated and has not been reviewed by a person.
engines = Other Go programs
engines-help = Any program that speaks GTP, such as KataGo, can be an opponent in ordinary Go.
engine-name = Name
engine-command = Command, such as: katago gtp -model net.bin.gz -config gtp.cfg
engine-edit = Edit
engine-test = Test
engine-save = Save this program
engine-testing = Starting it, and asking for a move...
engine-works = It works: { $engine } opened at { $point }.

## Saved games

my-games = My games
my-games-empty = Every game that you play is saved here, move by move.
open-record = Open a record
open-record-help = SGF, GIB, NGF or UGF. You can also drop one on this window, or paste it.
saved-game =
    { $moves ->
        [one] { $game }, { $width }×{ $height }, one move
       *[other] { $game }, { $width }×{ $height }, { $moves } moves
    }
saved-players = { $black } (Black) against { $white } (White), { $date }
saved-unfinished = Unfinished
look-through = Look through
delete-game-question = Delete this game for good?
delete-game = Delete the game
record-won-by =
    { $winner ->
        [black] Black wins by { $margin }
       *[white] White wins by { $margin }
    }
record-won-by-resignation =
    { $winner ->
        [black] Black wins by resignation
       *[white] White wins by resignation
    }
record-won-on-time =
    { $winner ->
        [black] Black wins on time
       *[white] White wins on time
    }

## The record viewer

viewer-game = Game in this file
viewer-move =
    { $number ->
        [0] Start
       *[other] Move { $number }
    }
viewer-pass = { $number }: pass
# The slider that runs through the moves.
viewer-position = Place in the game
viewer-comment = Comment
viewer-comment-hint = Write a comment on this move, or press the board to try another.
viewer-encoding = Text encoding
viewer-delete = Delete move
viewer-delete-question = Delete this move and everything after it?
viewer-save = Save as...
viewer-save-title = Save the record as SGF
viewer-export = Picture...
viewer-export-title = Save this position as PNG or SVG
play-from-here = Play on from here
home-first-lesson-help = A first lesson for complete beginners
home-next-lesson = Continue the course
practise = Practise
home-practise = Problems at your own level
unsaved-question = Your changes have not been saved.
viewer-reveal = Show the stones as they really are
