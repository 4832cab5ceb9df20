### Model-translated; not yet reviewed by a person.

## Games

variant-capture = 石取りゲーム
variant-capture-summary = 先に石を取ったほうが勝ちです。はじめての人におすすめです。
variant-capture-3 = 三子取り
variant-capture-3-summary = 先に石を三つ取ったほうが勝ちです。同じ盤面をくり返すことはできません。
variant-standard = 囲碁
variant-standard-summary = 本来の囲碁です。両者がパスしたら、地とアゲハマを数えます。
variant-little-go = リトル碁
variant-little-go-summary = 手数の決まった短いゲームです。盤上の石を数え、白はコミをもらいます。
variant-no-pass = パスなし碁
variant-no-pass-summary = 数えなくてよい囲碁です。パスにはアゲハマが一つ必要で、打てる手がなくなったほうが負けです。
param-start = はじめの形
param-start-crosscut = 切り違いの四子
param-start-empty = 何も置かない
reason-first-capture =
    { $winner ->
        [black] 黒が先に石を取りました。
       *[white] 白が先に石を取りました。
    }
reason-captured-enough =
    { $winner ->
        [black] 黒が先に必要な数の石を取りました。
       *[white] 白が先に必要な数の石を取りました。
    }
reason-no-prisoner = パスにはアゲハマが一つ必要ですが、持っていません。石を打ってください。
status-first-capture = 先に石を取れば勝ちです。
status-capture-goal = 先に{ $count }子取れば勝ちです。
status-turns-left = 残り{ $count }手です。
status-pass-costs = パスにはアゲハマが一つ必要です。打てなくなったら負けです。

## Rule sets

variant-japanese = 日本ルール
variant-japanese-summary = 地とアゲハマを数えます。
variant-chinese = 中国ルール
variant-chinese-summary = 地と生きている石を数えます。同じ盤面はくり返せません。
variant-aga = アメリカ（AGA）ルール
variant-aga-summary = 地と生きている石を数えます。同じ手番で同じ盤面はくり返せません。
variant-new-zealand = ニュージーランドルール
variant-new-zealand-summary = 地と生きている石を数えます。二子以上の自殺手が認められます。
variant-ing = 応氏ルール
variant-ing-summary = 地と生きている石を数えます。二子以上の自殺手が認められ、同点なら黒の勝ちです。
variant-tromp-taylor = トロンプ・テイラー
variant-tromp-taylor-summary = 盤上に残った石はすべて生きとみなします。パスする前に死に石を取り上げましょう。
variant-stone-scoring = 純碁
variant-stone-scoring-summary = 盤上の石だけを数えます。
