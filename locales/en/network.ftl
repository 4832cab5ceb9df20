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

## The network for reviews, in Settings

network = Network for reviews
network-help = The coach can judge games with one of KataGo’s networks. A larger one sees more, but takes longer. Opponents, hints and the count always use the built-in one.
network-uses-built-in = Reviews use the built-in network.
network-uses-file = Reviews use { $file }.
network-choose = Choose a file...
network-built-in = Use the built-in one
network-publisher = These come from KataGo’s publisher, katagotraining.org, under its licence:
# The names of two networks. Each stands for $name in the two messages after them.
network-light = Light network
network-strong = Strong network
network-download = { $name }: download { $size } MB
network-use = { $name }: use it
network-light-detail = 10 blocks. A review takes about half as long again.
network-strong-detail = 18 blocks. Far stronger, but a review takes some twenty times as long: many minutes on 19×19.
network-downloading = Downloading: { $received } of { $size } MB
network-reading = Reading the network…
# $detail is the system's own words.
error-download-offline = The publisher’s server could not be reached. Check that you are online, and try again. ({ $detail })
# $status is a number such as 404.
error-download-refused = The publisher’s server did not hand over the network (HTTP { $status }). Try again later, or get a file from katagotraining.org and choose it here.
error-download-cut = The download broke off, and nothing was kept. Try again.
error-download-checksum = What arrived is not the published network: its checksum is wrong. Nothing was kept.

## In a review

# $name is that of a network or a program.
review-by = Judged by { $name }.
review-by-built-in = Judged by the built-in network.
review-by-playouts = Judged by trial games, as no network knows these rules or this board.
review-graph-lead = The lead in points, move by move: the more dark, the better for Black
# At an end of the graph's scale, where there is room for few letters.
review-scale =
    { $colour ->
        [black] B+{ $points }
       *[white] W+{ $points }
    }

## The teaching opponent

seat-teacher = Teacher: keeps it close
teacher-notice = The teacher plays to your strength, and leaves chances for you to find.
