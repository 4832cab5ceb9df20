### Model-translated; not yet reviewed by a person.

## Why a capturing race cannot be worked out by counting liberties. $point is a point's name, such as C3.

race-no-stone = 从对杀的每块棋中各选一颗子。
race-sides = 对杀要有一方的一块棋，和另一方的一块或几块棋。
race-apart = { $point } 这块棋和对方的棋既不相邻，也没有公气。
race-two-eyes = { $point } 这块棋有两只眼，是吃不掉的。
race-eye-space = { $point } 这块棋也许能在自己的眼位里做活，所以光数气定不了胜负。
race-corner-eye = { $point } 这块棋的大眼在角上，气比公式算出的少。
race-filled-eye = { $point } 这块棋的眼快被填满，正被打吃，所以公式不适用。
race-ko = { $point } 有劫，所以公式不适用。
race-approach = { $point } 这口气要先补一手才能紧，所以公式不适用。
race-escape = 下在 { $point } 可以连接或长气，所以公式不适用。
race-weak-wall = { $point } 处的外围棋子可能被吃，所以公式不适用。
race-too-large = 这个对杀的棋块和气太多，算不过来。

## Why the solver cannot be asked a question.

error-solve-targets = 这个目标至少需要 { $count } 颗目标棋子。
error-solve-off-board = 有目标棋子不在棋盘上。
error-solve-not-black = 这个目标要求 { $point } 上有黑子。
error-solve-not-white = 这个目标要求 { $point } 上有白子。
