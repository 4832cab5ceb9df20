### Model-translated; not yet reviewed by a person.

## Where a mistake is

fault-at-line = { $file } 第 { $line } 行：{ $cause }
fault-in-file = { $file }：{ $cause }

## Files

error-file-missing = 找不到这个文件。
error-file-unreadable = 无法读取（{ $detail }）。
error-file-too-large = 文件超过了 1 MB 的上限。
error-file-encoding = 这不是 UTF-8 文本。请把文件保存为 UTF-8。
error-newer-format = 这是更新版本的 Ponnuki 写入的（格式 { $format }），已保持原样。
error-disk-full = 磁盘已满，无法保存。
error-read-only = 文件夹是只读的，无法保存。
error-unwritable = 无法保存（{ $detail }）。
error-output = 无法写入输出（{ $detail }）。
error-output-format = 棋谱的文件名必须以 .sgf 结尾，图片必须以 .svg 或 .png 结尾。
error-game-in-use = 这盘棋正在另一个窗口里进行。
error-language-tag = 这个文件夹的名称不是“ja”或“de-AT”这样的语言标签。
error-fluent-syntax = 这条消息有语法错误，已跳过（{ $detail }）。

## TOML

error-toml-syntax = 这不是有效的 TOML（{ $detail }）。
error-unknown-name = 无法识别“{ $name }”。可用的有：{ $known }
error-unknown-name-near = 无法识别“{ $name }”。你是想写“{ $meant }”吗？
error-missing-key = 缺少“{ $key }”。
error-repeated-key = “{ $key }”写了两次。
error-expected-text = “{ $key }”必须是文本，用英文引号括起来。
error-expected-number = “{ $key }”必须是 { $min } 到 { $max } 之间的数。
error-expected-integer = “{ $key }”必须是 { $min } 到 { $max } 之间的整数。
error-expected-boolean = “{ $key }”必须是 true 或 false。
error-expected-choice = “{ $key }”必须是其中之一：{ $choices }
error-expected-table = “{ $key }”必须是由键和值组成的表。

## Boards and variants

error-size = 这种玩法的棋盘，每边必须是 { $min } 到 { $max } 路。
error-board-side = 棋盘每边应为 2 到 25 路，而不是 { $side } 路。
error-board-points = 棋盘应有 2 到 625 个点，而不是 { $count } 个。
error-board-line = 棋盘的第 { $number } 条线没有连接两个不同的点。
error-board-point = 棋盘的第 { $number } 个点需要一个位置，以及一到八个相邻的点。
error-diagram-symbol = “{ $symbol }”在棋图里没有意义。黑子用 X，白子用 O，空点用英文句点。
error-diagram-ragged = 这一行有 { $found } 个点，但第一行有 { $expected } 个。
error-no-such-point = 这个棋盘上没有 { $point } 这个点。
error-extends-itself = 这种玩法直接或间接地继承了它自己。

## Scripts

error-script-syntax = 这不是有效的 Lua（{ $detail }）。
error-script-failed = 脚本出错：{ $detail }
error-script-endless = 脚本运行太久，已被停止。这里是不是有死循环？
error-script-memory = 脚本需要的内存超过 64 MB 的上限，已被停止。
error-script-colon = 请用冒号调用，如 game:stone(point)。
error-script-colour = 颜色应为 "black" 或 "white"，而不是 { $found }。
error-script-whole = 这里需要一个点或整数，而不是 { $found }。
error-script-text = 这里需要文本形式的理由或名称，而不是 { $found }。
error-script-layer = “{ $name }”如果是图层（layer），就要指定一个点；如果是变量，就不要指定。
error-script-wrong-hook = game:{ $method } 不能在“{ $hook }”钩子里使用。
error-script-no-move = “{ $hook }”钩子不会收到着手。
error-script-hook-arguments = variant.{ $hook } 接受一个函数。只有 legal、after 和 turn 可以在函数前面加过滤条件。
error-script-declared-late = 钩子、变量和贴目要在脚本加载时声明，不能在钩子里声明。
error-script-too-many = 一个脚本里，这类内容最多 { $limit } 个。
error-script-unsteady = 脚本每次加载时声明的内容都不一样。

## Saved games

error-not-our-game = 这份棋谱不能直接当作对局继续。请先“打谱”，再选“从这里接着下”。
error-record-board = 棋谱的棋盘和这种玩法的棋盘不符。
warning-variant-changed = 下完这盘棋之后，“{ $variant }”的规则有了改动。
warning-variant-gone = 玩法“{ $variant }”已经不在了。仍然可以打谱。
warning-rules-unknown = 棋谱写的规则是“{ $name }”，Ponnuki 不认识这个名称，将按地盘和提子计算。
warning-rules-near = 棋谱写的规则是“{ $name }”。Ponnuki 中最接近的是“{ $variant }”，所以计算结果可能不同。
warning-variant-unfit = “{ $variant }”已经不支持这盘棋的棋盘或设置。仍然可以打谱。
warning-seat-gone = 这里没有设置棋手“{ $player }”，所以改由真人来下。
warning-open-borders = 有些边界还没封好，算出的未必是这盘棋的真正结果。

## Other programs

error-gnugo-missing = 没有安装 GNU Go。
error-engine-command = 命令是空的，或者有引号没有配对。
error-engine-start = 无法启动 { $engine }（{ $detail }）。
error-engine-rules = { $engine } 不支持这种规则或棋盘。请换一位棋手。
error-engine-died = { $engine } 已停止运行。
error-engine-died-saying = { $engine } 已停止运行。它的输出是：{ $detail }
error-engine-silent = { $engine } 已经 { $seconds } 秒没有回应了。
error-engine-babbles = { $engine } 的回应超过了 1 MB 的上限。
error-engine-unreadable = 无法读取 { $engine } 发来的分析结果。
error-engine-refused = { $engine } 拒绝了命令“{ $command }”（{ $detail }）。
error-engine-illegal = { $engine } 回应了“{ $answer }”，这手棋不合规则。
error-computer-refused = 电脑的这手棋不合规则。{ $reason }
error-stopped = 已停止。

## The window

error-no-display = 没有可以打开窗口的显示环境：DISPLAY 和 WAYLAND_DISPLAY 都没有设置。请在桌面环境中运行 Ponnuki，或用“ssh -X”连接，或通过“xvfb-run”运行。“ponnuki gtp”等命令不需要显示环境。
error-no-adapter = 找不到图形适配器（{ $detail }）。需要 Vulkan 驱动；Mesa 的驱动没有显卡也能用。
error-window-failed = 无法打开窗口（{ $detail }）。请检查显示服务是否在运行，所需的库是否已安装。
error-no-window = 这份 Ponnuki 在编译时没有包含窗口界面。
install-with = 要安装，请运行：{ $command }
install-gnugo-by-hand = 请从 https://www.gnu.org/software/gnugo/ 获取，并放到 PATH 中，或把 PONNUKI_GNUGO 设为它的位置。
install-driver-by-hand = 请安装或更新系统的显卡驱动。
error-agent-silent = { $engine } 没有写出 output.txt。
error-agent-colour = 第一行必须是 1（黑方）或 2（白方）。
error-agent-row = 这一行必须是 { $width } 个数字，每个都是 0、1 或 2。
error-agent-lines = 必须有 { $count } 行：先是颜色，然后是两个棋盘。
