## Where a mistake is

# $cause is one of the error messages, which call the file “it” or “this”.
fault-at-line = { $file }, line { $line }: { $cause }
fault-in-file = { $file }: { $cause }

## Files

error-file-missing = This file is missing.
error-file-unreadable = It cannot be read ({ $detail }).
error-file-too-large = It is larger than the limit of 1 MB.
error-file-encoding = This is not UTF-8 text. Save the file as UTF-8.
error-newer-format = A later version of Ponnuki wrote this (format { $format }). It has been left as it is.
error-disk-full = It could not be saved, because the disk is full.
error-read-only = It could not be saved, because its folder is read-only.
error-unwritable = It could not be saved ({ $detail }).
error-output = The output could not be written ({ $detail }).
error-output-format = The name must end in .sgf for a record, or in .svg or .png for a picture.
error-game-in-use = That game is being played in another window.
error-language-tag = This folder’s name is not a language tag such as “ja” or “de-AT”.
error-fluent-syntax = This message is broken, and was skipped ({ $detail }).

## TOML

error-toml-syntax = This is not valid TOML ({ $detail }).
error-unknown-name = “{ $name }” is not known. Known are: { $known }
error-unknown-name-near = “{ $name }” is not known. Did you mean “{ $meant }”?
error-missing-key = “{ $key }” is missing.
error-repeated-key = “{ $key }” is given twice.
error-expected-text = “{ $key }” must be text, in quotation marks.
error-expected-number = “{ $key }” must be a number from { $min } to { $max }.
error-expected-integer = “{ $key }” must be a whole number from { $min } to { $max }.
error-expected-boolean = “{ $key }” must be true or false.
error-expected-choice = “{ $key }” must be one of: { $choices }
error-expected-table = “{ $key }” must be a table of keys and values.

## Boards and variants

error-size = Each side of this variant’s board must be from { $min } to { $max } points.
error-board-side = A board has 2 to 25 points a side, not { $side }.
error-board-points = A board has 2 to 625 points, not { $count }.
error-board-line = Line { $number } of the board does not join two different points.
error-board-point = Point { $number } of the board needs a place, and one to eight neighbours.
error-diagram-symbol = “{ $symbol }” means nothing in a diagram. Use X for Black, O for White and a dot for an empty point.
error-diagram-ragged = This row has { $found } points, but the first has { $expected }.
error-no-such-point = This board has no point { $point }.
error-extends-itself = This variant extends itself, directly or through others.

## Scripts

error-script-syntax = This is not valid Lua ({ $detail }).
error-script-failed = The script failed: { $detail }
error-script-endless = The script was stopped, because it went on too long. Does a loop here never end?
error-script-memory = The script was stopped, because it needs more than the limit of 64 MB of memory.
error-script-colon = Call this with a colon, as in game:stone(point).
error-script-colour = A colour is "black" or "white", not { $found }.
error-script-whole = A point or a whole number is needed here, not { $found }.
error-script-text = A reason or a name, as text, is needed here, not { $found }.
error-script-layer = “{ $name }” needs a point if it is a layer, and none if it is a variable.
error-script-wrong-hook = game:{ $method } cannot be used in a “{ $hook }” hook.
error-script-no-move = A “{ $hook }” hook is given no move.
error-script-hook-arguments = variant.{ $hook } takes a function. Only legal, after and turn take a filter before it.
error-script-declared-late = Hooks, variables and komi are declared when the script loads, not inside a hook.
error-script-too-many = A script can have at most { $limit } of these.
error-script-unsteady = The script declares different things each time that it loads.

## Saved games

error-not-our-game = This record cannot be continued as a game. Look through it, and play on from there.
error-record-board = The record’s board is not this variant’s.
warning-variant-changed = The rules of “{ $variant }” have changed since this game was played.
warning-variant-gone = The variant “{ $variant }” is not here any more. The stones can still be looked through.
warning-rules-unknown = The record calls its rules “{ $name }”, which is not a name that Ponnuki knows. It is counted by territory and prisoners.
# $variant is the id of a rule set, such as “aga”.
warning-rules-near = The record calls its rules “{ $name }”. The nearest that Ponnuki has are “{ $variant }”, so the count may differ.
warning-variant-unfit = “{ $variant }” no longer has this game’s board or settings. The stones can still be looked through.
warning-seat-gone = The player “{ $player }” is not set up here, so a person takes its turns.
warning-open-borders = Some borders are still open, so this count may not be the game’s result.


## Other programs

error-gnugo-missing = GNU Go is not installed.
error-engine-command = The command is empty, or has a quotation mark that is not closed.
error-engine-start = { $engine } could not be started ({ $detail }).
error-engine-rules = { $engine } cannot play these rules or this board. Choose another player.
error-engine-died = { $engine } has stopped running.
error-engine-died-saying = { $engine } has stopped running. It said: { $detail }
error-engine-silent = { $engine } has not answered for { $seconds } seconds.
error-engine-babbles = { $engine } sent an answer longer than the limit of 1 MB.
error-engine-unreadable = { $engine } sent an analysis that cannot be read.
error-engine-refused = { $engine } refused the command “{ $command }” ({ $detail }).
error-engine-illegal = { $engine } answered “{ $answer }”, which is not a legal move.
# $reason is a whole sentence, such as refused-ko.
error-computer-refused = The rules refused the computer’s move. { $reason }
error-stopped = It was stopped.

## The window

error-no-display = There is no display to open the window on: neither DISPLAY nor WAYLAND_DISPLAY is set. Run Ponnuki from a desktop, connect with “ssh -X”, or run it under “xvfb-run”. Commands such as “ponnuki gtp” need no display.
error-no-adapter = No graphics adapter was found ({ $detail }). A Vulkan driver is needed; Mesa’s works without a graphics card.
error-window-failed = The window could not be opened ({ $detail }). Check that the display is running, and that its libraries are installed.
error-no-window = This copy of Ponnuki was built without its window.
install-with = To install it, run: { $command }
install-gnugo-by-hand = Get it from https://www.gnu.org/software/gnugo/ and put it on your PATH, or set PONNUKI_GNUGO to where it is.
install-driver-by-hand = Install or update your system’s graphics driver.
error-agent-silent = { $engine } wrote no output.txt.
error-agent-colour = The first line must be 1 for Black or 2 for White.
error-agent-row = This line must be a row of { $width } digits, each 0, 1 or 2.
error-agent-lines = It must have { $count } lines: a colour, and then two boards.
