### Model-translated; not yet reviewed by a person.

web-starting = 正在摆好棋盘…
web-no-script = Ponnuki 需要 JavaScript。请为本站启用它。
web-no-webassembly = 此浏览器版本太旧，或关闭了 WebAssembly。请使用较新的 Chrome、Edge、Firefox 或 Safari。
web-no-graphics = 此浏览器既不支持 WebGPU，也不支持 WebGL 2，无法显示棋盘。请在设置中开启硬件加速，或换一个浏览器。
web-download-failed = Ponnuki 的一部分未能载入。请检查网络后重试。
web-crashed = 出了点问题。每一手棋都已保存。
web-reload = 重新启动
web-other-tab = Ponnuki 已在另一个标签页中打开，你的对局和进度都在那里。
web-use-here = 在这里使用
web-storage-refused = 此浏览器不允许 Ponnuki 保存数据，离开后对局和进度将会丢失。你可以在设置中导出。
web-storage-full = 浏览器的存储空间已满，最近几手棋尚未保存。请腾出空间，或在设置中全部导出。
web-dismiss = 好
web-fetching-gnugo = 正在载入 GNU Go…
web-fetching-network = 正在载入电脑的围棋知识…
web-data-kept = 你的对局和进度只保存在此浏览器中，不会被自动清除，也不会发送到任何地方。
web-data-at-risk = 你的对局和进度只保存在此浏览器中，不会发送到任何地方。空间不足时浏览器可能会清除它们，所以请不时导出，或把 Ponnuki 安装为应用。
web-save-log = 保存用于报告问题的日志
web-save-replaced = 保存导入时被替换的文件
web-gnugo-licence = GNU Go 是独立的程序，采用 GNU General Public License 第 3 版或更新版本。
web-gnugo-source = GNU Go 的源代码
