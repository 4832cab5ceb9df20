### Model-translated; not yet reviewed by a person.

chapter-life-and-death = 石の生き死に
chapter-life-and-death-summary = 決して取られない石の作り方と、相手にそれを作らせない方法を学びましょう。

## Eyes

lesson-eyes-title = 眼
lesson-eyes-meet = 黒石が、空いた点Aを囲んでいます。手順を進めて、白がそこに打とうとするとどうなるか見ましょう。
lesson-eyes-meet-1 = Aは白の着手禁止点です。このように一方の石で囲んだ空間を「眼（め）」と呼びます。
lesson-eyes-find = 辺や隅では、少ない石で眼ができます。黒の眼をすべて押してください。
lesson-eyes-find-wrong = 隣がすべて黒石になっている空いた点を探しましょう。盤の端は壁の代わりになります。
lesson-eyes-make = 白石がAをもう少しで囲めそうです。白石を1つ置いて、Aを眼にしましょう。
lesson-eyes-make-right = これで、Aの隣はすべて白石になりました。
lesson-eyes-one = 黒にはAに眼があり、ほかにBにも呼吸点があります。眼があれば安全なのでしょうか？
lesson-eyes-one-1 = 黒にはまだBがあるので、白は眼から先には打てません。
lesson-eyes-one-2 = そこで白は先にBをふさぎます。黒の呼吸点は眼だけになりました。
lesson-eyes-one-3 = 黒にはどうすることもできません。石を取る手なら、眼の中にも打てるのです。
lesson-eyes-may = 白にはAに眼があります。黒は今、Aに打てるでしょうか？
lesson-eyes-may-wrong = 白の呼吸点を数えましょう。眼の1つしかないので、そこに打てば取れます。
lesson-eyes-may-right = 眼が白の最後の呼吸点なので、打てば5子を取れます。
lesson-eyes-take = 白Aを取るまで、黒石を続けて置きましょう。どの呼吸点を最後にするか、考えてください。
lesson-eyes-take-right = 外側が先、眼は最後です。眼が1つだけでは、石は安全になりません。
lesson-eyes-which = どちらの白にも眼があります。眼のほかに呼吸点がないほうを取りましょう。

## Two eyes

lesson-two-eyes-title = 二眼
lesson-two-eyes-meet = 黒はすっかり囲まれていますが、眼が2つあります。白がそれぞれに打とうとするとどうなるか見ましょう。
lesson-two-eyes-meet-1 = 黒にはBが残るので、Aには打てません。
lesson-two-eyes-meet-2 = Aが残るので、Bにも打てません。眼が2つある石は決して取られません。これを「生き」といいます。
lesson-two-eyes-wide = 協力し合っている同じ色の石の集まりを「一団」と呼びます。この黒の一団は、隣り合った2つの点を囲んでいます。生きているでしょうか？
lesson-two-eyes-wide-wrong = 2つの点がつながっているので、眼は1つだけです。白はその中に打てます。
lesson-two-eyes-wide-right = つながった2つの点は、1つの眼にすぎません。二眼は別々でなければなりません。
lesson-two-eyes-dead = 白がこの一団を取る手順を見てみましょう。
lesson-two-eyes-dead-1 = 白が中に打つと、黒はアタリです。
lesson-two-eyes-dead-2 = 黒はその石を取りますが、まだアタリのままです。
lesson-two-eyes-dead-3 = 白がすべて取りました。囲まれて助からない石は、取り上げられる前でも「死に」といいます。
lesson-two-eyes-live = あなたの黒Aには眼が1つあります。2つ目の眼を作って生きましょう。
lesson-two-eyes-live-wrong-e1 = 眼になるはずの点を、自分で埋めてしまいました。
lesson-two-eyes-live-right = 別々の眼が2つできたので、生きました。
lesson-two-eyes-kill = 相手に二眼を作らせないことを「殺す」といいます。白はあと一手で生きます。その点に先に打ちましょう。
lesson-two-eyes-kill-wrong-a5 = 白はその石を取り、同時に2つ目の眼を完成させます。
lesson-two-eyes-kill-right = 相手の打ちたい点は、自分にとっても良い点であることが多いのです。
lesson-two-eyes-capture = 石を取って眼を作ることもできます。白を持って、Aを生かしましょう。
lesson-two-eyes-capture-hint = 黒2子がアタリで、今にもつながろうとしています。
lesson-two-eyes-capture-right = 石を取った跡が、2つ目の眼になりました。
lesson-two-eyes-fill = 二眼は相手には埋められませんが、自分では埋められます。黒が埋めるとどうなるか見ましょう。
lesson-two-eyes-fill-1 = 黒が眼を埋めたので、残りは1つだけです。
lesson-two-eyes-fill-2 = 白に一団ごと取られました。二眼ができたら空けたままにして、ほかの場所に打ちましょう。

## False eyes

lesson-false-eyes-title = 欠け眼
lesson-false-eyes-meet = 黒にはAとBに眼があるように見えます。しかし、印の石はほかの黒石とつながっていません。
lesson-false-eyes-meet-1 = 白が印の石をアタリにしました。次にBに打てば取れます。
lesson-false-eyes-meet-2 = 黒がツグと、眼はなくなりました。Bのような点を「欠け眼」と呼びます。
lesson-false-eyes-meet-3 = 本当の眼は1つだけだったので、白に全部取られました。
lesson-false-eyes-edge = 欠け眼かどうかは、ナナメの点で見分けます。辺や隅では、相手の石がナナメに1つあれば欠け眼です。欠け眼はどちらでしょう？
lesson-false-eyes-edge-choice-1 = Aの点
lesson-false-eyes-edge-choice-2 = Bの点
lesson-false-eyes-edge-wrong = Aのナナメは両方とも黒石です。Bのナナメを見てみましょう。
lesson-false-eyes-centre = 中央の眼には、ナナメの点が4つあります。そのうち2つ以上を相手に占められると欠け眼です。Aは本当の眼でしょうか？
lesson-false-eyes-centre-wrong = 白が占めているナナメは1つだけです。Aのまわりの黒石は、すべてつながっています。
lesson-false-eyes-centre-right = Aのまわりの石は全部つながっているので、一部だけ取られることはありません。
lesson-false-eyes-find = 白の欠け眼をすべて押してください。
lesson-false-eyes-kill = 白Aには、眼に見える点が2つあります。片方を欠け眼にしましょう。
lesson-false-eyes-kill-right = ナナメの点を占めたので、白の本当の眼は1つだけです。
lesson-false-eyes-live = 今度は白を持って守りましょう。Aの眼の1つが、欠け眼にされそうです。
lesson-false-eyes-live-wrong-a5 = 石はつながりますが、自分の眼を埋めてしまいます。
lesson-false-eyes-throw-in = ホウリコミで欠け眼にできることもあります。1子を捨てて、Aを殺しましょう。
lesson-false-eyes-throw-in-wrong-f1 = 白は喜んでツギます。それで2つ目の眼ができるからです。
lesson-false-eyes-throw-in-right = 白がその石を取っても、跡は欠け眼にしかなりません。

## Three-point eyes

lesson-vital-point-title = 3点の眼と急所
lesson-vital-point-divide = 黒は一列に並んだ3つの点を囲んでいます。今はまだ1つの眼ですが、黒の番です。
lesson-vital-point-divide-1 = 真ん中に打つと、空間が2つの眼に分かれます。黒は生きました。
lesson-vital-point-inside = 今度は、同じ形で白から打ってみます。
lesson-vital-point-inside-1 = 黒はもう空間を分けられず、死にました。生き死にを決める点を「急所」と呼びます。
lesson-vital-point-inside-2 = 確かめるために、白がもう1つ石を足します。アタリです。
lesson-vital-point-inside-3 = 黒は2子を取りますが、残るのは点2つの眼が1つだけです。
lesson-vital-point-inside-4 = あとは前に見たとおりです。白が一団を全部取りました。
lesson-vital-point-press = 3つの点は、曲がっていることもあります。その場合も、急所はほかの2点の両方に接する点です。急所を押してください。
lesson-vital-point-press-wrong = 白がそこに打てば眼が2つに分かれる、という点を探しましょう。
lesson-vital-point-live = あなたの黒Aは、隅で3つの点を囲んでいます。生きてください。
lesson-vital-point-live-wrong-f1 = 残る2点がつながっているので、眼は1つだけです。
lesson-vital-point-live-right = いちばん隅の点が急所になることもあります。
lesson-vital-point-kill = 白を持って、Aを殺しましょう。外から呼吸点をふさぐのは、あとでもできます。
lesson-vital-point-kill-wrong-a5 = 黒に急所を打たれます。二眼ができれば、外の呼吸点は関係ありません。
lesson-vital-point-judge = 白の一団Aをよく見てください。この石はどうなっているでしょう？
lesson-vital-point-judge-choice-1 = 生きている
lesson-vital-point-judge-choice-2 = 死んでいる
lesson-vital-point-judge-choice-3 = どちらが先に打つかで決まる
lesson-vital-point-judge-wrong = 急所はすでに黒が占めています。白がその石を取っても、眼は1つしかできません。
lesson-vital-point-judge-right = 黒はここに手をかける必要がなく、白が打っても無駄になります。

## Bigger eyes

lesson-bigger-eyes-title = 大きな眼
lesson-bigger-eyes-four = 黒は一列に並んだ4つの点を囲んでいて、白の番です。今度は、真ん中の点がAとBの2つあります。
lesson-bigger-eyes-four-1 = 白が片方に打ちます。
lesson-bigger-eyes-four-2 = 黒がもう片方に打つと、左右に眼ができます。中の白石は逃げられないので、黒は生きています。
lesson-bigger-eyes-bent = 黒が囲んだ曲がった4つの点の中に、白が打ってきました。Aが生きるために、黒が受けるべき点を押してください。
lesson-bigger-eyes-bent-wrong = 空間を2つに分ける手を探しましょう。白石は、片方の眼の中に閉じ込められます。
lesson-bigger-eyes-bent-right = もう1つの真ん中の点です。これで二眼ができます。
lesson-bigger-eyes-square = 同じ4つの点でも、四角い形は事情が違います。黒から打ってみましょう。
lesson-bigger-eyes-square-1 = 黒が中のどこに打っても、曲がった3つの点が残ります。
lesson-bigger-eyes-square-2 = 白がその急所に打ちます。四角い4点しかない石は、先に打っても死にです。
lesson-bigger-eyes-pyramid = この4つの点は、T字の形です。急所を見つけて、Aを殺しましょう。
lesson-bigger-eyes-pyramid-wrong-d6 = ほかのすべての点に接する点を白に打たれて、生きられます。
lesson-bigger-eyes-cross = 十字の形をした5つの点にも急所があります。白を持って、Aを生かしましょう。
lesson-bigger-eyes-five = この空間は、四角に点が1つ付いた形です。隣の空いた点がいちばん多い点に打って、Aを殺しましょう。
lesson-bigger-eyes-five-wrong-b4 = その点の隣の空点は2つだけです。3つある点を白に打たれます。
lesson-bigger-eyes-six = この黒は、辺で3つずつ2列、合わせて6つの点を囲んでいます。Aはどうなっているでしょう？
lesson-bigger-eyes-six-choice-1 = 生きている
lesson-bigger-eyes-six-choice-2 = 死んでいる
lesson-bigger-eyes-six-choice-3 = どちらが先に打つかで決まる
lesson-bigger-eyes-six-wrong = 真ん中の点が2つあります。白が片方に打てば、黒はもう片方に打てます。
lesson-bigger-eyes-six-right = 一列の4点と同じで、白は真ん中の2点を両方は打てません。
lesson-bigger-eyes-shrink = 白の空間は、片側がまだ開いています。黒は中に打つ前に、空間を狭められます。
lesson-bigger-eyes-shrink-1 = 黒が外から入り込みます。
lesson-bigger-eyes-shrink-2 = 白が止めると、残りは3つの点だけです。
lesson-bigger-eyes-shrink-3 = 黒が急所に打って、白は死にました。まず狭めて、それから急所です。

## Seki

lesson-seki-title = セキ
lesson-seki-liberties = AもBも囲まれていて、どちらにも眼がありません。両方の石に共通する呼吸点を押してください。
lesson-seki-liberties-right = どちらの石も、呼吸点はこの2つだけです。
lesson-seki-black = 黒がBを取りに行くと、どうなるでしょう？
lesson-seki-black-1 = 黒はアタリをかけましたが、自分もアタリになりました。
lesson-seki-black-2 = 白が先に取ります。
lesson-seki-white = では、白がAを取りに行くと？
lesson-seki-white-1 = 白も同じように、自分がアタリになります。
lesson-seki-white-2 = 先に手を出したほうが取られるので、どちらも打ちません。二眼がなくても両方が生きるこの形を「セキ」と呼びます。
lesson-seki-make = あなたの白Bには眼を作る場所がなく、呼吸点も黒が1つ多い状態です。セキに持ち込んで、Bを助けましょう。
lesson-seki-make-wrong-d7 = そこは自分の呼吸点でもあります。自分からアタリになってしまいました。
lesson-seki-eyes = 今度はどちらにも眼が1つあり、Cが共通の呼吸点です。黒はどうするべきでしょう？
lesson-seki-eyes-choice-1 = Cに打ってアタリにする
lesson-seki-eyes-choice-2 = ほかの場所に打つ
lesson-seki-eyes-wrong = Cに打つと、黒の呼吸点は眼だけになります。白はそこに打って取ります。
lesson-seki-eyes-right = これもセキです。どちらもCには打てません。
lesson-seki-inside = 相手の眼の中でセキを作れることもあります。印の付いた黒石を両方とも助けましょう。
lesson-seki-inside-right = 白がアタリをかけてきたら、先に白の一団を全部取れます。
lesson-seki-game = では、先に3子取ったほうが勝ちの対局をしましょう。眼を作れる広さを確保し、自分の眼は埋めないようにします。がんばってください！
lesson-seki-game-right = お見事です！ 石の生き死にが分かったので、いよいよ本物の囲碁に進めます。
