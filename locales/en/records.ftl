## Why a record file cannot be opened. $offset counts bytes from the start of the file.

error-record-missing = There is no such file.
error-record-folder = This is a folder, not a record file.
# $cause is the operating system's own wording.
error-record-io = The file could not be read: { $cause }
error-record-too-large = The file is too large. A record file can be at most { $limit } MB.
error-record-encoding = There is no text encoding called “{ $encoding }”.
error-record-empty = The file is empty: there is nothing to read at byte { $offset }.
error-record-binary = This is not a game record: there is binary data at byte { $offset }.
error-record-no-game = No game in SGF, GIB, NGF or UGF format was found from byte { $offset } on.
error-record-truncated = The record breaks off at byte { $offset }, before the game begins.
# GM is the SGF property that numbers the kind of game; Go is 1.
error-record-not-go = This is not a record of Go: it says GM[{ $game }] at byte { $offset }.
error-record-size = The board size “{ $size }” at byte { $offset } cannot be used. A board has 2 to 25 points a side.
# Shown if the program tries to store something in a record under a name that SGF does not allow.
error-record-property = A property called “{ $name }” cannot be stored in a record.

## What was guessed or repaired in a file that opened. Each kind is shown once, with its first place in the file.

warning-record-guessed-encoding = The file does not name its text encoding, so { $encoding } was guessed. If names look wrong, choose another encoding.
warning-record-wrong-encoding = The file says that its text is in { $declared }, but it is not. It was read as { $encoding }.
warning-record-maybe-utf8 = The text was read as { $encoding }, as the file asks, but it looks like UTF-8. If names look wrong, choose UTF-8.
warning-record-damaged-text = Some characters are not valid in { $encoding } and were replaced.
warning-record-outside-text = Text outside the game, from line { $line }, was left out.
warning-record-stray-text = Stray characters on line { $line } were left out.
warning-record-no-opening = An opening parenthesis was missing on line { $line } and was supplied.
warning-record-no-semicolon = A semicolon was missing on line { $line } and was supplied.
warning-record-unfinished = The file ends before the record does. The last moves may be missing.
warning-record-small-letters = A property name in small letters on line { $line } was read as capitals.
warning-record-bare-bracket = A square bracket in the text that starts on line { $line } was kept as part of that text.
warning-record-game-skipped = The game at line { $line } cannot be shown: it is cut short, is not Go, or has a board size that cannot be used. Saving keeps it as it is.
warning-record-line-skipped = Line { $line } could not be understood and was left out.
warning-record-figures-skipped = The figures and their notes, from line { $line }, were left out.
warning-record-no-size = The board size is blank, so 19×19 was assumed.
warning-record-odd-point = Some points, such as “{ $point }”, are not written in the standard way. Check that the stones are where you expect.
warning-record-point-dropped = Set-up stones or marks that are not on the board, such as “{ $point }”, were left out.
warning-record-komi = The komi is written as “{ $written }” and was read as { $komi }.
warning-record-no-komi = The komi “{ $written }” is not a number and was ignored.
# Fox (野狐) is a Go server. $count is 2 or more.
warning-record-fox-handicap = Fox writes a handicap as Black’s first moves, so this was read as a game with { $count } handicap stones and no full komi.
warning-record-fox-komi = Fox writes a komi of 0 for its even games under Japanese rules, so this was read as 6.5.
warning-record-extra-komi = The file names a further komi of { $komi } without saying who receives it. It was not added.
# $count is 2 or more.
warning-record-handicap-placed = The file does not say where the { $count } handicap stones are, so they were put on the usual points.
# $count is 2 or more.
warning-record-handicap-lost = The file does not say where the { $count } handicap stones are, and this board has no usual points for so many.
warning-record-players-guessed = The file does not say which player had Black. The first one named was taken to be White.

## Moves of a record that break the rules. $move is the move's number, and $point a name such as D4.

warning-record-ko = Move { $move }, at { $point }, retakes a ko at once.
warning-record-suicide = Move { $move }, at { $point }, is suicide: it leaves its own stones with no liberty.
warning-record-occupied = Move { $move } is played at { $point }, where there is already a stone.
# Here $point is quoted as the file writes it.
warning-record-off-board = Move { $move }, written “{ $point }”, is not on the board.
warning-record-twice = Move { $move } is played by the same side as the move before it.
warning-record-more-moves =
    { $count ->
        [one] One more fault in the moves is not listed.
       *[other] { $count } more faults in the moves are not listed.
    }
