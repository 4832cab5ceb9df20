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

## The network for reviews, in Settings

network = 复盘用的神经网络
network-help = 教练也可以用 KataGo 的网络来判断对局。网络越大看得越准，但也越慢。对手、提示和终局计算始终使用内置网络。
network-uses-built-in = 复盘使用内置网络。
network-uses-file = 复盘使用 { $file }。
network-choose = 选择文件…
network-built-in = 使用内置网络
network-publisher = 以下网络来自 KataGo 的发布方 katagotraining.org，适用其许可协议：
network-light = 轻量网络
network-strong = 强力网络
network-download = { $name }：下载 { $size } MB
network-use = { $name }：使用
network-light-detail = 10 个残差块。复盘用时约为一倍半。
network-strong-detail = 18 个残差块。强得多，但复盘用时约为二十倍，19 路要等很多分钟。
network-downloading = 正在下载：{ $received } / { $size } MB
network-reading = 正在读取网络…
error-download-offline = 连不上发布方的服务器。请确认已经联网，然后重试。（{ $detail }）
error-download-refused = 发布方的服务器没有提供这个网络（HTTP { $status }）。请稍后重试，或从 katagotraining.org 获取文件后在这里选择。
error-download-cut = 下载中断了，没有保存任何内容。请重试。
error-download-checksum = 收到的文件校验和不对，不是发布的那个网络。没有保存任何内容。

## In a review

review-by = 由 { $name } 判断。
review-by-built-in = 由内置网络判断。
review-by-playouts = 没有适合这种规则或棋盘的网络，所以用模拟对局来判断。
review-graph-lead = 每一手的目数差：深色越多，黑方越有利
review-scale =
    { $colour ->
        [black] 黑+{ $points }
       *[white] 白+{ $points }
    }

## The teaching opponent

seat-teacher = 老师：指导棋
teacher-notice = 老师会按你的水平来下，并留出机会等你发现。
