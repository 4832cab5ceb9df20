### Model-translated; not yet reviewed by a person.

## The command line

command-analyse = 判断棋谱的每个局面：谁领先，以及最好的下法
command-bench-network = 用单线程测量神经网络的评估速度
option-network = 不用内置的神经网络，改用这个 KataGo 网络文件判断局面
option-visits = 每手让神经网络评估的局面数
option-position-visits = 棋谱的每个局面让神经网络评估的局面数
option-position-seconds = 每个局面搜索的时间
option-network-size = 棋盘大小，5 路到 19 路
option-bench-seconds = 测量的时间
option-handicap = 每一局都由第一位棋手执黑，并受让这么多子
option-komi = 加给白方的贴目
analyse-line =
    { $count ->
        [0] { $turn }. { $standing }。
       *[other] { $turn }. { $standing }。最佳：{ $best }
    }
bench-network = { $name } { $width }×{ $height }：每秒评估 { $rate } 次
error-match-handicap = 这种棋在这个棋盘上不能让 { $stones } 子。

## What is wrong with a network file

error-not-a-network = 这不是 KataGo 的网络文件。那种文件的名字以 .bin.gz 或 .txt.gz 结尾。
error-network-too-large = 这个网络解压后超过了 1 GB 的上限。
error-network-version = 网络 { $name } 的版本是 { $version }。Ponnuki 能读取版本 { $oldest } 到 { $newest }。
error-network-unsupported = 这个网络用到了 Ponnuki 无法运行的“{ $part }”。
error-network-damaged = 这个网络在“{ $layer }”处损坏或不完整。请重新下载。
error-network-rules = 神经网络只能判断 5 路到 19 路棋盘上的普通围棋。

## The teaching opponent

seat-teacher = 老师：指导棋
teacher-notice = 老师会按你的水平来下，并留出机会等你发现。
