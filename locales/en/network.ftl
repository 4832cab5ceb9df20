## The command line

command-analyse = Judge each position of a record: who leads, and the best moves
command-bench-network = Time a network’s evaluations, on one thread
option-network = Judge positions with this network file of KataGo’s, not the built-in one
option-visits = Have the network evaluate this many positions for each move
option-position-visits = Have the network evaluate this many positions for each one in the record
option-position-seconds = Search each position for this long
option-network-size = The board, from 5 to 19 a side
option-bench-seconds = Measure for this long
option-handicap = Give the first player Black and this many stones in every game
option-komi = What White adds to the score
# $turn is how many moves have been played, $standing a phrase such as "Black leads by about 5", and $best $count points.
analyse-line =
    { $count ->
        [0] { $turn }. { $standing }.
       *[other] { $turn }. { $standing }. Best: { $best }
    }
# $name is the network's own name.
bench-network = { $name } { $width }×{ $height }: { $rate } evaluations a second
error-match-handicap = This game and board cannot begin with a handicap of { $stones }.

## What is wrong with a network file. Each follows the file’s name.

error-not-a-network = This is not one of KataGo’s network files, whose names end in .bin.gz or .txt.gz.
error-network-too-large = This network unpacks to more than 1 GB, which is the limit.
error-network-version = The network { $name } is of version { $version }. Ponnuki reads versions { $oldest } to { $newest }.
# $part is the file's own name for a kind of layer.
error-network-unsupported = This network uses “{ $part }”, which Ponnuki cannot run.
error-network-damaged = This network is damaged or cut short, at “{ $layer }”. Download it again.
error-network-rules = A network can judge only ordinary Go, on a board from 5 to 19 a side.

## The teaching opponent

seat-teacher = Teacher: keeps it close
teacher-notice = The teacher plays to your strength, and leaves chances for you to find.
