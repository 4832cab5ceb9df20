### Model-translated; not yet reviewed by a person.

## Why a record file cannot be opened. $offset counts bytes from the start of the file.

error-record-missing = 没有这个文件。
error-record-folder = 这是文件夹，不是棋谱文件。
error-record-io = 无法读取文件：{ $cause }
error-record-too-large = 文件太大。棋谱文件最大 { $limit } MB。
error-record-encoding = 没有叫“{ $encoding }”的文字编码。
error-record-empty = 文件是空的：第 { $offset } 字节处没有可读的内容。
error-record-binary = 这不是棋谱：第 { $offset } 字节处有二进制数据。
error-record-no-game = 从第 { $offset } 字节起，没有找到 SGF、GIB、NGF 或 UGF 格式的对局。
error-record-truncated = 对局还没开始，棋谱就在第 { $offset } 字节处中断了。
error-record-not-go = 这不是围棋的棋谱：第 { $offset } 字节处写的是 GM[{ $game }]。
error-record-size = 第 { $offset } 字节处的棋盘大小“{ $size }”无法使用。棋盘每边应为 2 到 25 路。
error-record-property = 棋谱里不能保存名为“{ $name }”的属性。

## What was guessed or repaired in a file that opened. Each kind is shown once, with its first place in the file.

warning-record-guessed-encoding = 文件没有注明文字编码，推测是 { $encoding }。如果名字显示不对，请换一种编码。
warning-record-wrong-encoding = 文件注明的编码是 { $declared }，但实际不是。已按 { $encoding } 读取。
warning-record-maybe-utf8 = 已按文件注明的 { $encoding } 读取，但它看起来像 UTF-8。如果名字显示不对，请选 UTF-8。
warning-record-damaged-text = 有些字符在 { $encoding } 中无效，已被替换。
warning-record-outside-text = 从第 { $line } 行起有对局以外的文字，已略过。
warning-record-stray-text = 第 { $line } 行有多余的字符，已略过。
warning-record-no-opening = 第 { $line } 行缺少左括号，已补上。
warning-record-no-semicolon = 第 { $line } 行缺少分号，已补上。
warning-record-unfinished = 棋谱还没写完，文件就结束了。最后几手可能缺失。
warning-record-small-letters = 第 { $line } 行有小写的属性名，已按大写读取。
warning-record-bare-bracket = 从第 { $line } 行开始的文字中有方括号，已当作文字的一部分保留。
warning-record-game-skipped = 第 { $line } 行的对局无法显示：它不完整、不是围棋，或者棋盘大小不能使用。保存时会原样保留。
warning-record-line-skipped = 第 { $line } 行无法识别，已略过。
warning-record-figures-skipped = 从第 { $line } 行起的参考图和解说已略过。
warning-record-no-size = 棋盘大小是空的，已按 19×19 处理。
warning-record-odd-point = 有些点的写法不标准，如“{ $point }”。请检查棋子的位置对不对。
warning-record-point-dropped = 有些预先摆放的棋子或标记不在棋盘上，如“{ $point }”，已略过。
warning-record-komi = 贴目写作“{ $written }”，已按 { $komi } 读取。
warning-record-no-komi = 贴目“{ $written }”不是数字，已忽略。
warning-record-fox-handicap = 野狐把让子写成黑方开头的几手，所以按让 { $count } 子、不贴目的对局读取。
warning-record-fox-komi = 野狐把日本规则分先对局的贴目写成 0，所以按 6.5 读取。
warning-record-extra-komi = 文件里另有 { $komi } 目贴目，但没说给哪一方，所以没有加上。
warning-record-handicap-placed = 文件没有说明 { $count } 颗让子的位置，已摆在通常的位置上。
warning-record-handicap-lost = 文件没有说明 { $count } 颗让子的位置，而这个棋盘没有让这么多子的通常摆法。
warning-record-players-guessed = 文件没有说明谁执黑，已把写在前面的棋手当作白方。

## Moves of a record that break the rules. $move is the move's number, and $point a name such as D4.

warning-record-ko = 第 { $move } 手（{ $point }）马上提回了劫。
warning-record-suicide = 第 { $move } 手（{ $point }）是自杀：它使自己的棋子没有气。
warning-record-occupied = 第 { $move } 手下在 { $point }，但那里已经有棋子了。
warning-record-off-board = 第 { $move } 手写作“{ $point }”，不在棋盘上。
warning-record-twice = 第 { $move } 手和上一手是同一方下的。
warning-record-more-moves = 着手中另有 { $count } 处错误没有列出。
