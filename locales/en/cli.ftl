## Help for commands. A key is “command” and then the command’s words.

command = Learn Go, and play or write variants of it. With no command, it opens the window.
command-learn = Open the course, or one lesson
command-play = Set up a game, or start one of a variant
command-gtp = Be a GTP engine
command-info = Describe game records
command-convert = Convert a record to SGF, or its last position to SVG or PNG
command-score = Find the dead stones of a record’s last position, and count it
command-variant = Work with variants
command-variant-list = List the variants
command-variant-perft = Count the move sequences of one length

## Help for options

option-help = Show this help
option-version = Show the version
option-data-dir = Keep the user’s files here (also PONNUKI_DATA_DIR)
option-lang = The language, such as en or ja
option-seed = The seed for everything random
option-json = Print one JSON object a line
option-file = A record to open
option-files = The records
option-record = The record: SGF, GIB, NGF or UGF
option-out = The file to write
option-encoding = Read the record in this encoding, such as Shift_JIS
option-lesson = The lesson’s id
option-variant = A variant’s id or folder
option-size = The board’s size, such as 9 or 9x13
option-set = Set a parameter or a rule option, such as komi=6.5
option-depth = The number of moves
option-bot = Who chooses moves: mcts, level-1 to level-5, random, gnugo or gtp:COMMAND
option-seconds = Search this long for each move
option-playouts = Search this many playouts for each move
option-threads = Search on this many threads

## Usage

usage-heading = Usage:
usage-commands = Commands
usage-arguments = Arguments
usage-options = Options
usage-missing = This is needed too: { $option }
usage-no-value = { $option } needs a value.
usage-bad-value = “{ $value }” is not a value that { $option } takes.
usage-conflict = { $option } cannot be given together with { $other }.
usage-unexpected = “{ $word }” is not expected here.
usage-did-you-mean = Did you mean { $meant }?
usage-see-help = Add --help to see what can be given.

## Results

perft-result = Sequences of length { $depth }: { $count }
info-line = { $file }: { $black } (Black) against { $white } (White), { $width }×{ $height }, komi { $komi }, handicap { $handicap }, moves { $moves }, result { $result }, games in the file { $games }
score-line = Black { $black }, White { $white }: { $result }
score-dead =
    { $count ->
        [0] No stone is dead.
       *[other] Dead: { $points }
    }
