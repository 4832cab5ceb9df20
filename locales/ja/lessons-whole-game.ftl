### Model-translated; not yet reviewed by a person.

chapter-whole-game = 一局を打ち切る
chapter-whole-game-summary = 地を囲い、終局を見きわめて、勝ち負けを数えられるようになりましょう。

## Playing until no move is left

lesson-no-move-left-title = 打てなくなるまで打つ
lesson-no-move-left-rule = パスなし碁では、石を取っても対局は終わらず、打つ手がなくなったほうが負けです。この盤は、もうほとんど埋まっています。空いている点のうち、黒が打てない点をすべて押してください。
lesson-no-move-left-rule-right = 白の3つの眼ですね。ここから先は、どちらも自分の眼を埋めるしかありません。
lesson-no-move-left-spare = 黒には眼が4つあり、生きるには2つ必要です。黒はあと何手、安全に打てるでしょう？
lesson-no-move-left-spare-wrong = 一手ごとに、4つの眼が1つずつ埋まります。眼は2つ残さなければなりません。
lesson-no-move-left-spare-right = 黒には2手の余裕があります。眼が3つの白には、1手しかありません。
lesson-no-move-left-run-out = 手順を進めて、安全な手が先になくなるのはどちらか見てみましょう。
lesson-no-move-left-run-out-1 = おたがいに眼を1つ埋めました。白の眼はあと2つです。
lesson-no-move-left-run-out-2 = 黒には、まだ1手の余裕がありました。
lesson-no-move-left-run-out-3 = 白も打たなければならず、二眼の片方をつぶすしかありません。
lesson-no-move-left-run-out-4 = 黒が白を全部取りました。空いた点を多く囲んでいたほうが、長く待てるのです。
lesson-no-move-left-prisoner = 打たずに手番を渡すことを「パス」といいます。パスなし碁では、アゲハマを1子手放したときだけパスできます。白はアゲハマを1子持ち、黒は持っていない場面で、手順を進めてみましょう。
lesson-no-move-left-prisoner-1 = 黒はアゲハマがないので、パスできません。
lesson-no-move-left-prisoner-2 = 黒は眼を埋めましたが、白は代わりにアゲハマを手放しました。アゲハマ1子には、囲んだ点1つと同じく、1手分の値打ちがあるのです。
lesson-no-move-left-shared = どちらも眼は3つで、黒の番です。黒が先に手に困らないためには、どちらに打てばよいでしょう？
lesson-no-move-left-shared-choice-1 = Aに打つ
lesson-no-move-left-shared-choice-2 = Bに打つ
lesson-no-move-left-shared-wrong = それでは、たった1手の余裕を使ってしまいます。白にBへ打たれると、黒は自分の二眼をつぶすしかありません。
lesson-no-move-left-shared-right = Bはどちらからも打てる点なので、先に打ちましょう。自分で囲んだ点は、あとからでも打てます。
lesson-no-move-left-play = 黒を持って、パスなし碁を打ってみましょう。中央の近くから打ち始め、できるだけ広く囲います。自分で囲んだ点を埋めるのは最後にしましょう。
lesson-no-move-left-play-right = あなたの勝ちです！ ただ、最後まで埋めるのは手間がかかりますね。次は、埋める代わりに数える方法を学びます。

## Territory

lesson-territory-title = 地
lesson-territory-name = ふつうの囲碁では、囲んだ点を埋めずに、その数を数えます。生きている自分の石で囲んだ空き点を「地（じ）」といい、1目（もく）、2目と数えます。色のついた黒地は何目でしょう？
lesson-territory-name-right = 6目です。盤の端は壁の代わりになります。石のある点は数えません。
lesson-territory-press = 今度は、白地をすべて押してください。
lesson-territory-press-right = 白7目、黒6目で、白の勝ちです。囲碁の目的は、石を取ることだけではなく、相手より多く得点することです。
lesson-territory-rows = 広い地は、横に一列ずつ数えましょう。盤の端の点も忘れずに。黒地は何目でしょう？
lesson-territory-rows-hint = 2目の列が4つ、3目の列が3つあります。
lesson-territory-two = 地は何か所にあってもかまいません。2か所の白地を合わせると、何目でしょう？
lesson-territory-two-wrong-12 = それは右上だけの数です。左下も足しましょう。
lesson-territory-two-wrong-11 = それは左下だけの数です。右上も足しましょう。
lesson-territory-two-right = 右上が12目、左下が11目で、合わせて23目です。
lesson-territory-invade = 白が、17目の黒地の中に打つこともできます。手順を進めて、それがうまくいかないわけを見てみましょう。
lesson-territory-invade-1 = 白が入ってきたので、黒は呼吸点をふさいでいきます。
lesson-territory-invade-2 = ここには、二眼を作る広さがありません。
lesson-territory-invade-3 = 黒は地を3目埋めましたが、アゲハマを3子取りました。アゲハマは1子が1目なので、黒は17目のままです。
lesson-territory-fill = 黒地は17目で、危ないところはありません。念のためにとAに打つと、黒地は何目になるでしょう？
lesson-territory-fill-wrong = 地になるのは空いている点だけです。Aに打つと、その点は地ではなくなります。
lesson-territory-fill-right = 自分の地の中に要らない手を打つと、1目の損になります。

## Closing the borders

lesson-closing-borders-title = 境界を閉じる
lesson-closing-borders-gap = 黒の壁を、上の端から下の端までたどってください。左側は、もう黒地になっているでしょうか？
lesson-closing-borders-gap-wrong = 下の端を見てください。壁が1つ足りず、白が入ってこられます。
lesson-closing-borders-gap-right = すき間が1つあるだけで、全体が地として数えられません。壁は盤の端まで届かせましょう。
lesson-closing-borders-close = 石を1つ置いてすき間を閉じ、黒地を17目にしましょう。
lesson-closing-borders-close-right = これで、黒地から線をたどっても白石には行き着きません。
lesson-closing-borders-late = 白が先に打つと、どうなるでしょう？ 手順を進めてください。
lesson-closing-borders-late-1 = 白がすき間から入ってきました。
lesson-closing-borders-late-2 = 黒はすぐに止めましたが、17目のはずだった地は16目に減り、弱い石も残りました。すき間を放っておくほど、損は大きくなります。
lesson-closing-borders-two = あなたは白で、右側を地にしようとしています。白の壁にある2つのすき間を押してください。
lesson-closing-borders-two-wrong = 白の側で、黒石に接している空き点を探しましょう。
lesson-closing-borders-two-right = 両方をふさげば、白地は28目です。ナナメに並んだ石の間には線が通っていないので、それでも境界は閉じています。
lesson-closing-borders-atari = 閉じた壁でも、一部を取られると破れてしまいます。黒の壁の呼吸点を確かめて、守りましょう。
lesson-closing-borders-atari-right = これは、自分の地の中でも必要な一手です。1目で壁が守れるなら安いものです。
lesson-closing-borders-weak = まだアタリの石はありませんが、黒の境界の内側には、白からの両アタリが残っています。その点を押してください。
lesson-closing-borders-weak-wrong = AもBも呼吸点は2つです。両方に共通する呼吸点を探しましょう。
lesson-closing-borders-weak-right = 黒は先にそこをツイでおくべきです。終局の前に、壁がナナメになっているところを一つずつ確かめましょう。

## Neutral points

lesson-neutral-points-title = ダメ
lesson-neutral-points-whose = 境界は閉じましたが、壁と壁の間に空いた点が残っています。Aはどちらの地でしょう？
lesson-neutral-points-whose-choice-1 = 黒地
lesson-neutral-points-whose-choice-2 = 白地
lesson-neutral-points-whose-choice-3 = どちらの地でもない
lesson-neutral-points-whose-wrong = Aは黒石にも白石にも接しているので、どちらが囲んだ点でもありません。
lesson-neutral-points-whose-right = このような点を「ダメ」といいます。どちらの得点にもなりません。
lesson-neutral-points-fill = 黒地も白地も14目です。手順を進めて、ダメを埋めていきましょう。
lesson-neutral-points-fill-1 = 黒がダメを1つ埋めました。地は増えません。
lesson-neutral-points-fill-2 = どちらも14目のままです。ダメは、境界をはっきりさせるために最後に埋めます。
lesson-neutral-points-find = ダメをすべて押してください。
lesson-neutral-points-danger = ダメは、石の呼吸点でもあります。白が印のダメを埋めてきました。黒はどうしますか？
lesson-neutral-points-danger-right = よく気づきました。ダメが埋まるたびに、隣の石の呼吸点を数えましょう。
lesson-neutral-points-false-eye = Aは三方を黒石に囲まれていますが、印の石に注目してください。Aは黒地になるでしょうか？
lesson-neutral-points-false-eye-wrong = 白にダメを埋められると、印の石はアタリです。黒はAにツガなければなりません。
lesson-neutral-points-false-eye-right = Aは欠け眼で、黒はいずれツガなければなりません。このような点は、地にはなりません。
lesson-neutral-points-seki = 印の石はセキになっていて、AとBはどちらの地でもありません。黒はAを埋めても大丈夫でしょうか？
lesson-neutral-points-seki-wrong = Aに打つと、黒の呼吸点はBだけになります。白にBへ打たれて、5子を取られてしまいます。
lesson-neutral-points-seki-right = セキはそのままにしておきます。石は盤上に残り、セキの中はどちらの地にもなりません。

## Passing

lesson-passing-title = パスと終局
lesson-passing-nothing = ふつうの囲碁では、いつでもパスができ、アゲハマも要りません。境界はしっかり閉じていて、黒17目、白16目です。黒はどうするのがよいでしょう？
lesson-passing-nothing-choice-1 = Aに打つ
lesson-passing-nothing-choice-2 = Bに打つ
lesson-passing-nothing-choice-3 = パスする
lesson-passing-nothing-wrong-1 = Aは自分の地を1目埋める手で、せっかくのリードがなくなります。
lesson-passing-nothing-wrong-2 = Bに打っても生きる広さがなく、白のアゲハマになるだけです。
lesson-passing-nothing-right = 得をする手も、守る必要のある所もなくなったら、「パス」を押しましょう。
lesson-passing-two = 手順を進めて、対局の終わり方を見てみましょう。
lesson-passing-two-1 = 黒がパスしました。パス1回では、対局は終わりません。
lesson-passing-two-2 = 白は続けて打つことができます。最後のダメを埋めました。
lesson-passing-two-3 = 黒がパスし、白もパスしました。パスが2回続くと「終局」となり、計算に移ります。
lesson-passing-check = 白がパスしましたが、つられてパスしてはいけません。黒の境界を端から端まで見て、まだ黒石が必要な点を押してください。
lesson-passing-check-wrong = 黒の側で、白石に接している空き点を探しましょう。
lesson-passing-check-right = この一手で26目の地ができます。パスの前には、すき間がないか、呼吸点の少ない石がないかを確かめましょう。
lesson-passing-punish = 相手の壁も見てみましょう。白のパスは早すぎました。AかBを取ってください。
lesson-passing-punish-hint = AとBに共通する呼吸点を探しましょう。
lesson-passing-punish-right = 壁が破れました。対局はまだ続きます。
lesson-passing-resign = この黒には生きている石がなく、もう追いつけません。こんなときは「投了」を押せば、数えずに相手の勝ちとして終われます。コンピューターとの対局でうっかり打ち間違えただけなら、「待った」で戻せます。
lesson-passing-finish = 黒を持って、この対局を終わらせましょう。境界を閉じ、白のねらいには応じて、打つ所がなくなったらパスします。パスが2回続いたら、「計算する」を押してください。
lesson-passing-finish-right = 囲碁の対局を最後まで打って、勝つことができました。

## Dead stones

lesson-dead-stones-title = 死に石
lesson-dead-stones-name = 黒地の中に、白石Aが残っています。白から先に打てば、Aは助かるでしょうか？
lesson-dead-stones-name-wrong = Aには逃げ道がなく、二眼を作る広さもありません。白がどう打っても、黒に取られます。
lesson-dead-stones-name-right = どうしても取られてしまう石を「死に石」といいます。呼吸点が残っていても、死に石です。
lesson-dead-stones-leave = 終局すると、死に石は手をかけずに取り上げて、アゲハマにできます。Aは死に石で、境界もすべて決まっています。黒はどうするのがよいでしょう？
lesson-dead-stones-leave-choice-1 = Aを囲んで取る
lesson-dead-stones-leave-choice-2 = パスする
lesson-dead-stones-leave-wrong = 取るには、自分の地の中に2手打たなければなりません。白はパスしていればよいので、黒は2目の損です。
lesson-dead-stones-leave-right = 黒は手をかけずにアゲハマを得られ、石のあった点も黒地になります。
lesson-dead-stones-group = 大きなかたまりが、まるごと死に石になることもあります。両者がパスしました。白のAは死んでいるでしょうか？
lesson-dead-stones-group-wrong = 眼は隅の1つだけです。黒は外の呼吸点をふさいでから、隅に打って取ることができます。
lesson-dead-stones-group-right = 囲まれていて眼が1つしかないので、終局後に4子とも取り上げられます。
lesson-dead-stones-alive = この黒も、まわりを囲まれています。Aは死んでいるでしょうか？
lesson-dead-stones-alive-wrong = 眼を数えてみましょう。二眼あれば、決して取られません。
lesson-dead-stones-alive-right = 二眼あるので、盤上に残ります。その2つの眼は、2目の黒地です。
lesson-dead-stones-unsettled = まだ二眼を作れる石が残っているうちは、パスしてはいけません。黒の番です。Aを殺しましょう。
lesson-dead-stones-unsettled-wrong-c = 白に真ん中へ打たれて取られ、両側に眼ができてしまいます。
lesson-dead-stones-unsettled-right = これで死に石です。もう手をかける必要はありません。
lesson-dead-stones-find = 両者がパスしました。黒も白も、死に石をすべて押してください。
lesson-dead-stones-find-wrong = それぞれの地の中で、二眼を作れない相手の石を探しましょう。
lesson-dead-stones-find-right = 実際の対局では、死に石の候補が半透明で表示されます。違うと思ったら、その石を押せば変えられます。
lesson-dead-stones-prove = 死に石かどうか迷ったら、「なぜ死に石？」を押すか、「対局を続ける」で実際に打って決めましょう。ここで試してみます。白は打ち返さないので、Aを取ってください。
lesson-dead-stones-prove-right = 外の呼吸点を先に、1つだけの眼を最後にふさぎます。死に石に納得できたら、「計算する」を押しましょう。

## Counting

lesson-counting-title = 勝ち負けを数える
lesson-counting-game = 最初の一手から最後のパスまで、一局を通して見てみましょう。手順を進めてください。
lesson-counting-game-1 = 黒は右側、白は左側に、地の骨組みを作ります。
lesson-counting-game-2 = 石がぶつかり、境界ができてきました。
lesson-counting-game-3 = どちらの壁も、盤の端へ向かってのびていきます。
lesson-counting-game-4 = 下の端を閉じ、白は壁の傷を守りました。
lesson-counting-game-5 = 上の端も、同じように閉じます。
lesson-counting-game-6 = 壁の間に残った点を埋めます。
lesson-counting-game-7 = 両者がパスしました。死に石もアゲハマもないので、地だけを数えます。
lesson-counting-black = いまの対局の黒地を数えましょう。まず大きな長方形を見つけて、残りを足します。
lesson-counting-black-hint = 右の縦3列で、3×9＝27目です。
lesson-counting-black-right = 右の縦3列の27目に4目を足して、31目です。
lesson-counting-white = 今度は白地を数えましょう。石のある点は数えません。
lesson-counting-white-hint = 上の列から順に、2目、2目、3目と続きます。
lesson-counting-white-right = 黒31目、白26目で、黒の5目勝ちです。
lesson-counting-prisoners = 得点は、地とアゲハマの合計です。この対局では、白が4子、黒が1子を取っています。白の得点は何目でしょう？
lesson-counting-prisoners-wrong-16 = それは地だけの数です。白のアゲハマ4子を足しましょう。
lesson-counting-prisoners-wrong-other = 右側の空き点を数えて、白のアゲハマ4子を足しましょう。
lesson-counting-prisoners-right = 白は16＋4＝20目、黒は17＋1＝18目です。地は少なくても、白の勝ちです。
lesson-counting-dead = この対局で取られた石はありませんが、Aは死に石です。頭の中で取り上げてから数えましょう。黒の得点は何目でしょう？
lesson-counting-dead-wrong-16 = Aのあった点も地になり、A自身もアゲハマになります。
lesson-counting-dead-wrong-17 = おしい！ Aは、アゲハマとして1目、そのあとの地として1目になります。
lesson-counting-dead-wrong-other = Aのある点もふくめて、黒地を一列ずつ数えましょう。そこにアゲハマ1子を足します。
lesson-counting-dead-right = 地が17目、アゲハマが1子で、18目です。
lesson-counting-all = 死に石、地、アゲハマの順に、自分で数えてみましょう。対局中に、黒は3子、白は1子を取りました。黒の何目勝ちでしょう？
lesson-counting-all-hint = 白の死に石が1子と、ダメが1つあります。
lesson-counting-all-wrong = 黒は、地が14目、アゲハマが3子、取り上げる死に石が1子です。白は、地が16目、アゲハマが1子です。
lesson-counting-all-right = 18目対17目です。これで、どんな対局でも数えられます。

## Ways to count

lesson-ways-to-count-title = いろいろな数え方
lesson-ways-to-count-back = 本物の碁盤では、アゲハマを足す代わりに、相手の地に埋めることがよくあります。黒地は17目で、白は黒石を3子取っています。その3子を、黒地の中に置いてください。
lesson-ways-to-count-back-right = 黒から3目引いても、白に3目足しても、差は同じです。
lesson-ways-to-count-blocks = 次に、それぞれの地の中で石を動かして、きれいな長方形に整えます。この数え方を「整地」といいます。この白地は何目でしょう？
lesson-ways-to-count-blocks-right = 白は3×5＝15目、黒は2×5＝10目です。
lesson-ways-to-count-area = 中国やニュージーランドでは、地に加えて生きている石も数え、アゲハマは数えません。この方法で数えると、黒は何目でしょう？
lesson-ways-to-count-area-wrong = 黒地の6目に、黒石の数を足しましょう。
lesson-ways-to-count-area-right = 石が6子、地が6目で、12目です。
lesson-ways-to-count-rest = 盤全体は25目で、ダメはなく、黒は石と地で12目です。数え直さずに答えましょう。白は何目でしょう？
lesson-ways-to-count-rest-wrong = 黒のものでない点は、すべて白のものです。25から12を引きましょう。
lesson-ways-to-count-rest-right = 白の1目勝ちで、地だけで数えた7目対6目と同じ結果です。どちらで数えても、勝ち負けはほとんど変わりません。
lesson-ways-to-count-fill = 引き続き、石と地の両方を数えます。いま12目の黒は、Aを埋めても12目のままでしょうか？
lesson-ways-to-count-fill-wrong = 地は1目減りますが、石が1子増えます。
lesson-ways-to-count-fill-right = ですから、地をすべて石で埋めてから、黒と白を1つずつ組にして取っていく数え方もできます。石が残ったほうの勝ちです。
lesson-ways-to-count-five = 数え方は1つ覚えれば十分ですし、計算はコンピューターがしてくれます。次の対局で計算が終わったら、「いろいろな数え方」を押してみましょう。自分の対局を使って、5通りの数え方を見られます。

## Ko and ko threats

lesson-ko-threats-title = コウとコウダテ
lesson-ko-threats-ko = 1子をおたがいにいつまでも取り返せる形が「コウ」です。手順を進めて、ルールを思い出しましょう。
lesson-ko-threats-ko-1 = 黒がコウを取りました。
lesson-ko-threats-ko-2 = 同じ形のくり返しになるので、白はすぐには取り返せません。
lesson-ko-threats-ko-3 = 白がほかに打った手に何のねらいもなければ、黒はツギます。これでコウは終わりです。
lesson-ko-threats-threat = 白には、もっとよい打ち方があります。黒が受けたくなる手を打つのです。手順を進めてください。
lesson-ko-threats-threat-1 = 黒がコウを取りました。
lesson-ko-threats-threat-2 = 白は黒2子をアタリにしました。このような手を「コウダテ」といいます。
lesson-ko-threats-threat-3 = 黒は2子を助けます。
lesson-ko-threats-threat-4 = 盤面が変わったので、白は取り返せます。今度は、黒がコウダテを探す番です。
lesson-ko-threats-find = 白が印の石でコウを取ったところなので、すぐには取り返せません。Aをアタリにして、コウダテを打ちましょう。
lesson-ko-threats-find-right = 白が3子を助けたら、黒はコウを取り返せます。
lesson-ko-threats-answer = 黒がコウを取り、白が印の石でコウダテを打ちました。Aにツイで1子を助ければコウは終わり、Bに打てばコウダテを受けることになります。どちらが大きいでしょう？
lesson-ko-threats-answer-choice-1 = Aに打つ
lesson-ko-threats-answer-choice-2 = Bに打つ
lesson-ko-threats-answer-wrong = 白にBへ打たれて、4子を取られます。このコウより、ずっと大きな損です。
lesson-ko-threats-answer-right = コウよりコウダテのほうが大きいので、受けましょう。小さなコウなら、ゆずってもたいした損ではありません。
lesson-ko-threats-ignore = 今度は、コウを取った手で白5子がアタリになっています。印のコウダテがねらっているのは、黒2子です。Aに取ってコウを終わらせるのと、Bに受けるのと、どちらが大きいでしょう？
lesson-ko-threats-ignore-choice-1 = Aに打つ
lesson-ko-threats-ignore-choice-2 = Bに打つ
lesson-ko-threats-ignore-wrong = 白にコウを取り返されて、5子のアタリが消えます。2子は助かりますが、5子を取るチャンスを逃しかねません。
lesson-ko-threats-ignore-right = コウダテは、必ず受けるものではありません。コウのほうが大きければ、コウを終わらせましょう。

## Komi and handicap

lesson-komi-and-handicap-title = コミと置き石
lesson-komi-and-handicap-komi = 先に打つ黒は有利なので、白に「コミ」という得点を加えることがよくあります。この対局は黒31目、白26目で、コミは6目半です。どちらの勝ちでしょう？
lesson-komi-and-handicap-komi-choice-1 = 黒の勝ち
lesson-komi-and-handicap-komi-choice-2 = 白の勝ち
lesson-komi-and-handicap-komi-wrong = 白の26目にコミを足してから、比べましょう。
lesson-komi-and-handicap-komi-right = 白は32目半で、1目半勝ちです。半目があるので、引き分けにはなりません。
lesson-komi-and-handicap-need = 黒地は17目、白地は16目で、白にアゲハマはなく、コミは6目半です。黒が勝つには、アゲハマが少なくとも何子必要でしょう？
lesson-komi-and-handicap-need-wrong = 白は16＋6.5で22目半なので、黒には23目が必要です。
lesson-komi-and-handicap-need-right = それなら23目対22目半で、黒の半目勝ちです。
lesson-komi-and-handicap-handicap = 実力に差があるときは、弱いほうが黒を持ち、2子から9子の「置き石」を置いて始めます。この場合は白が先に打ち、コミはなしか、半目だけにするのがふつうです。白の最初の一手を打ってみましょう。
lesson-komi-and-handicap-handicap-right = 置き石があれば、どちらも真剣勝負を楽しめます。置き石とコミは、ホーム画面の「対局」で選べます。
lesson-komi-and-handicap-ready = 対局の前に、最後の確認です。あなたは黒で、白はパスしました。黒もパスしてよいでしょうか？
lesson-komi-and-handicap-ready-wrong = 壁の真ん中の黒3子がアタリです。パスする前にツギましょう。
lesson-komi-and-handicap-ready-right = 黒3子がアタリなので、先にツギます。すき間を閉じ、アタリがないか確かめてから、パスしましょう。
lesson-komi-and-handicap-play = では、置き石4子で一局打ってみましょう。置き石をつないで壁を作り、境界を閉じて、打つ所がなくなったらパスします。最後に死に石を確かめて、「計算する」を押してください。
lesson-komi-and-handicap-play-right = 囲碁を一局打ち切って、勝ちました！ 楽に勝てるようになったら、置き石を1つずつ減らしてみましょう。
