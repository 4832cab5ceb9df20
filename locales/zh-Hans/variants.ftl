### Model-translated; not yet reviewed by a person.

## Games

variant-capture = 吃子棋
variant-capture-summary = 谁先提子谁赢。最适合入门。
variant-capture-3 = 吃三子棋
variant-capture-3-summary = 谁先提满三颗子谁赢。局面不能重复。
variant-standard = 围棋
variant-standard-summary = 完整的围棋。双方都停一手后，计算地盘和提子。
variant-little-go = 迷你围棋
variant-little-go-summary = 手数固定的短对局。计算棋盘上的棋子，白方有贴目。
variant-no-pass = 不停手围棋
variant-no-pass-summary = 不用数目的围棋。停一手要交出一颗提子，谁无棋可下谁输。
param-start = 开局
param-start-crosscut = 四子扭十字
param-start-empty = 空棋盘
reason-first-capture =
    { $winner ->
        [black] 黑方先提了子。
       *[white] 白方先提了子。
    }
reason-captured-enough =
    { $winner ->
        [black] 黑方先提够了子。
       *[white] 白方先提够了子。
    }
reason-no-prisoner = 停一手要交出一颗提子，可你没有，所以必须落子。
status-first-capture = 谁先提子谁赢。
status-capture-goal = 谁先提满 { $count } 颗子谁赢。
status-turns-left =
    { $count ->
        [1] 这是最后一手。
       *[other] 还剩 { $count } 手。
    }
status-pass-costs = 停一手要交出一颗提子。谁无棋可下谁输。

## Rule sets

variant-japanese = 日本规则
variant-japanese-summary = 计算地盘和提子。
variant-chinese = 中国规则
variant-chinese-summary = 计算地盘和活子。局面不能重复。
variant-aga = 美国规则（AGA）
variant-aga-summary = 计算地盘和活子。轮到同一方下时，局面不能重复。
variant-new-zealand = 新西兰规则
variant-new-zealand-summary = 计算地盘和活子。允许两颗及以上的棋子自杀。
variant-ing = 应氏规则
variant-ing-summary = 计算地盘和活子。允许两颗及以上的棋子自杀，平局算黑胜。
variant-tromp-taylor = Tromp–Taylor 规则
variant-tromp-taylor-summary = 留在棋盘上的子都算活子，所以停一手之前要先提掉死子。
variant-stone-scoring = 只数棋子
variant-stone-scoring-summary = 只计算棋盘上的棋子。
