### Model-translated; not yet reviewed by a person.

chapter-playing-well = 上手に打つために
chapter-playing-well-summary = どこから打ち始めるか、石をどう連絡させるか、終盤でどう得をするかを学びましょう。

## Corners, sides, centre

lesson-corners-sides-centre-title = 隅・辺・中央
lesson-corners-sides-centre-centre = 黒が中央で9目の地を囲いました。黒石をいくつ使ったでしょう？
lesson-corners-sides-centre-centre-wrong = 3子の壁が4つあります。
lesson-corners-sides-centre-centre-right = 12子です。中央では、四方すべてに壁が必要です。
lesson-corners-sides-centre-side = 今度は、辺で9目を囲いました。黒石はいくつでしょう？
lesson-corners-sides-centre-side-wrong = 3子の壁が3つあります。
lesson-corners-sides-centre-side-right = 9子で済みました。盤の端が、壁1つ分の働きをしています。
lesson-corners-sides-centre-corner = では、隅にある印の9目を囲ってみましょう。なるべく少ない石で囲ってください。
lesson-corners-sides-centre-corner-right = 6子あれば囲えます。だから、まず隅、次に辺、最後に中央の順で打つのです。
lesson-corners-sides-centre-lines = 盤の線は端から数えます。Aは第一線、Bは第二線、Cは第三線です。この隅に打ち始めるなら、どこがよいでしょう？
lesson-corners-sides-centre-lines-choice-1 = Aに打つ
lesson-corners-sides-centre-lines-choice-2 = Bに打つ
lesson-corners-sides-centre-lines-choice-3 = Cに打つ
lesson-corners-sides-centre-lines-wrong-1 = Aの石は何も囲えず、呼吸点も2つしかありません。
lesson-corners-sides-centre-lines-wrong-2 = Bでは少ししか囲えず、白に上から押さえつけられてしまいます。
lesson-corners-sides-centre-lines-right = 第三線なら、その下に地や眼を作る広さがあります。序盤は、第三線か、それより中央寄りに打ちましょう。
lesson-corners-sides-centre-under = 第三線の下にもぐりこんだ石には、逃げる場所がほとんどありません。Aを取りましょう。
lesson-corners-sides-centre-under-wrong-b = それでは、白を味方のほうへ追いやってしまいます。盤の端へ追いましょう。

## First moves on 9×9

lesson-first-moves-title = 9路盤の打ち始め
lesson-first-moves-first = 9路盤は狭いので、中央に近い石はどの隅にもにらみがききます。印の点は、どれもよい初手です。1つ選んで打ってみましょう。
lesson-first-moves-first-right = 初手の正解は1つではありません。第一線と第二線だけは避けましょう。
lesson-first-moves-sketch = 壁は、端から1つずつ並べて作るものではありません。まず骨組みを作り、相手が近づいてきたら固めます。手順を進めてください。
lesson-first-moves-sketch-1 = それぞれ、別の隅に向けて打ち始めます。
lesson-first-moves-sketch-2 = 黒は、間を1つあけて打ちました。この「一間トビ」は、足が速くて切られにくい形です。
lesson-first-moves-sketch-3 = 白も一間にトビます。たった4手で、左右に地の骨組みができました。
lesson-first-moves-sketch-4 = 石がぶつかったので、どちらもしっかりつなげて打ちます。
lesson-first-moves-wide = 危ない石がなければ、いちばん広く空いている所を探します。白はどこに打つのがよいでしょう？
lesson-first-moves-wide-choice-1 = Aに打つ
lesson-first-moves-wide-choice-2 = Bに打つ
lesson-first-moves-wide-choice-3 = Cに打つ
lesson-first-moves-wide-wrong-1 = 白石には、まだ助けは要りません。Aではほとんど地が増えず、空いている隅を黒に取られます。
lesson-first-moves-wide-wrong-3 = Cは黒の勢力の奥で、呼吸点も2つしかありません。
lesson-first-moves-wide-right = Bなら空いている隅を占めて、下辺全体の骨組みもできます。
lesson-first-moves-block = 印の白石が、黒の陣地に入りこもうとしています。黒はどこに打つのがよいでしょう？
lesson-first-moves-block-choice-1 = Aに打つ
lesson-first-moves-block-choice-2 = Bに打つ
lesson-first-moves-block-choice-3 = Cに打つ
lesson-first-moves-block-wrong-2 = Bは、すでに自分のものになりそうな場所です。白にAから入られて、隅の地が減ってしまいます。
lesson-first-moves-block-wrong-3 = Cには何のねらいもなく、白にAから入られてしまいます。
lesson-first-moves-block-right = 相手が入ってきそうな所を止めましょう。地が増えるのは、内側ではなく境界に打ったときです。
lesson-first-moves-play = 置き石2子の対局で試してみましょう。トビで骨組みを作り、白が近づいてきたら止めます。
lesson-first-moves-play-right = お見事です。打ち始めがよいと、そのあとが楽になります。

## Staying connected

lesson-staying-connected-title = 連絡を保つ
lesson-staying-connected-eyes = 離れたかたまりには、それぞれに二眼が必要です。AとBには、眼が1つずつしかありません。黒を生きにしましょう。
lesson-staying-connected-eyes-right = つながれば、二眼のある一つのかたまりです。かたまりの数が少ないほど、生きるのは楽になります。
lesson-staying-connected-peep = 印の白石が、黒の一間トビの間を突き抜けようとしています。AとBを連絡させましょう。
lesson-staying-connected-peep-right = このように切りをねらう手を「ノゾキ」といいます。ノゾキには、たいてい受けるのが正解です。
lesson-staying-connected-safe = すでに連絡している石に、手をかける必要はありません。白から打つと、AとBは切られるでしょうか？
lesson-staying-connected-safe-wrong = つながる点が2つあります。白が片方に打てば、黒はもう片方に打てます。
lesson-staying-connected-safe-right = タケフの形です。白が出てきたときにツゲばよいので、いまはもっと大きな所に打ちましょう。
lesson-staying-connected-under = AとBの間に白が入っていますが、盤の端にまだ道があります。連絡しましょう。
lesson-staying-connected-under-right = 盤の端で切ろうとする白石は、打ったとたんにアタリになります。
lesson-staying-connected-cut = 相手も、石を連絡させたいと思っています。あなたは白です。AとBを切り離して、殺しましょう。
lesson-staying-connected-cut-right = どちらの黒も、眼は1つだけになりました。石を切り離せば、相手は両方で生きなければならなくなります。

## Simple endgame

lesson-simple-endgame-title = やさしいヨセ
lesson-simple-endgame-first = 境界を仕上げていく終盤を「ヨセ」といいます。ここでは、下の端だけが残っています。手順を進めて、黒から打つとどうなるか見ましょう。
lesson-simple-endgame-first-1 = 黒は、白の壁の下へ回りこみます。この手を「ハネ」といいます。
lesson-simple-endgame-first-2 = 白はアタリにして止めます。
lesson-simple-endgame-first-3 = 黒はツギます。
lesson-simple-endgame-first-4 = 白は壁の傷を守らなければなりません。黒31目、白28目になりました。
lesson-simple-endgame-second = 今度は、同じ形で白から打ってみます。
lesson-simple-endgame-second-1 = 白がハネて、黒が止め、白がツギます。
lesson-simple-endgame-second-2 = 黒が傷を守ると、29目対30目で黒の負けです。盤の端の小さな手が、勝負を分けました。
lesson-simple-endgame-second-right = しかも、次はまた白の番です。相手に受けさせて手番を保てる手を「先手」といいます。
lesson-simple-endgame-punish = 白はAに止めたあと、壁の傷を守り忘れました。Aを取りましょう。
lesson-simple-endgame-punish-wrong-b = アタリの方向が逆です。白は壁にツイで助かります。
lesson-simple-endgame-punish-right = 止めた側がもう一手守らなければならないのは、このためです。
lesson-simple-endgame-bigger = 打つ所がいくつか残っていたら、大きい所から打ちます。黒はAでもBでも白を取れますが、残ったほうは白に助けられます。大きいのはどちらでしょう？
lesson-simple-endgame-bigger-choice-1 = Aに打つ
lesson-simple-endgame-bigger-choice-2 = Bに打つ
lesson-simple-endgame-bigger-wrong = Aで取れるのは1子だけで、白にBで3子を助けられます。
lesson-simple-endgame-bigger-right = Bなら3子がアゲハマになり、取ったあとには黒地もできます。
lesson-simple-endgame-last = 残るは2か所で、片方は1目の得になります。黒はどちらに打つのがよいでしょう？
lesson-simple-endgame-last-choice-1 = Aに打つ
lesson-simple-endgame-last-choice-2 = Bに打つ
lesson-simple-endgame-last-wrong = Aはダメです。白にBへ打たれると、その隣の点は黒地になりません。
lesson-simple-endgame-last-right = Bなら、もう1目囲えます。ヨセは、先手の所、残りの大きい所、最後にダメの順で打ちましょう。

## On to 13×13 and 19×19

lesson-bigger-boards-title = 13路盤と19路盤へ
lesson-bigger-boards-corners = これは13路盤です。ルールはまったく同じで、「星」と呼ばれる黒い点は場所の目印にすぎません。黒と白の両方を受け持って、四隅の星のあたりに1手ずつ打ってみましょう。
lesson-bigger-boards-corners-right = 広い盤の対局は、たいてい四隅から始まります。
lesson-bigger-boards-opening = この広さなら、どちらも何か所かに陣地を作れます。おだやかな序盤を見てみましょう。
lesson-bigger-boards-opening-1 = まず、隅に打ちます。
lesson-bigger-boards-opening-2 = 次に、自分の隅と隅の間の辺に打ちます。
lesson-bigger-boards-opening-3 = 黒は白の隅に近づいて、広がるのを防ぎます。
lesson-bigger-boards-opening-4 = 白は隅を守ります。
lesson-bigger-boards-opening-5 = 黒は第三線に沿って間をあけ、眼を作る広さを確保しました。この手を「ヒラキ」といいます。
lesson-bigger-boards-extend = 印の黒石は1つきりで、白が近づいてきました。生きる広さを作るには、どこに打てばよいでしょう？
lesson-bigger-boards-extend-choice-1 = Aに打つ
lesson-bigger-boards-extend-choice-2 = Bに打つ
lesson-bigger-boards-extend-choice-3 = Cに打つ
lesson-bigger-boards-extend-wrong-1 = 第一線に打っても、眼を作る広さはほとんどできません。
lesson-bigger-boards-extend-wrong-3 = Cは堅いものの、足の遅い手です。右の空き地を白に占められると、窮屈になります。
lesson-bigger-boards-extend-right = 第三線で間を2つあける「二間ビラキ」は、広さがあって、しかも切られにくい形です。
lesson-bigger-boards-nineteen = 正式な大きさは19路盤で、一局は200手を超えることもよくあります。それぞれの隅を、打ち慣れた小さな盤だと思ってください。手順を進めましょう。
lesson-bigger-boards-nineteen-1 = ここでも、まず隅からです。
lesson-bigger-boards-nineteen-2 = 次は辺です。
lesson-bigger-boards-nineteen-3 = 中央は後回しでかまいません。19路盤へは急がなくても大丈夫です。13路盤が狭く感じられたら、挑戦しましょう。
lesson-bigger-boards-play = 置き石5子で、13路盤を打ってみましょう。置き石の間の辺を占めて、連絡を保ちます。少しくらい石を取られても、こだわらずに大きな所へ向かいましょう。
lesson-bigger-boards-play-right = 広い盤でも勝てました！ 盤の大きさは、ホーム画面の「対局」で選べます。
