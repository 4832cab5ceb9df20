### Model-translated; not yet reviewed by a person.

way-rearranging = 整地
way-rearranging-summary = アゲハマで地を埋めてから、数えやすい四角に整えます。
way-point-by-point = 一目ずつ数える（ニュージーランド式）
way-point-by-point-summary = 並べ替えをせずに、片方の石と地を一列ずつ数えます。
way-fill-in = 石を詰める（応氏式）
way-fill-in-summary = 決まった数の石で自分の地を埋めます。石が余った方が少ないとわかります。
way-pairs = ペアで取る（子ども向け）
way-pairs-summary = 盤を石で埋めてから、黒と白を一つずつ組にして取っていきます。
way-prisoners-only = アゲハマだけで比べる（ギルダー式）
way-prisoners-only-summary = 交互に自分の地を埋めて、最後にアゲハマの数を比べます。

ways-figure-prisoners = アゲハマ
ways-figure-stones = 盤上の石
ways-figure-bowl = 碁笥の石
ways-figure-points = 数えた目数
ways-figure-score = 得点

ways-start-territory = では数えましょう。地は一か所が1目、アゲハマも1子が1目です。
ways-start-area = では数えましょう。生きている石も、囲んだ場所も、一つ1目です。アゲハマは数えません。
ways-dead = この{ $count }子は死に石です。打ち続けても取られてしまいます。
ways-dead-off = 死に石を盤から取り上げます。
ways-dead-captured = 死に石を取り上げて、アゲハマに加えます。
ways-false-eyes = ここは欠け眼です。いずれつながなければならないので、先に埋めておきます。
ways-neutral = この{ $count }か所はどちらも囲んでいないので、どちらの得点にもなりません。
ways-seki-territory = この石は二眼がないまま、セキで生きています。石は残りますが、中の眼は地になりません。
ways-seki-area = この石は二眼がないまま、セキで生きています。この数え方では、石も中の眼も得点になります。

ways-prisoners-in =
    { $colour ->
        [black] 取られた黒石{ $count }子で黒地を埋めます。黒地が{ $count }目減ります。
       *[white] 取られた白石{ $count }子で白地を埋めます。白地が{ $count }目減ります。
    }
ways-shift =
    { $colour ->
        [black] 黒地の中で黒石を{ $count }子動かして、形を整えます。地の大きさは変わりません。
       *[white] 白地の中で白石を{ $count }子動かして、形を整えます。地の大きさは変わりません。
    }
ways-block =
    { $colour ->
        [black] ここは{ $width }×{ $height }で、黒地が{ $count }目です。
       *[white] ここは{ $width }×{ $height }で、白地が{ $count }目です。
    }
ways-odd-points =
    { $colour ->
        [black] 四角にならない所は一つずつ数えます。黒地が{ $count }目です。
       *[white] 四角にならない所は一つずつ数えます。白地が{ $count }目です。
    }
ways-unplaced =
    { $colour ->
        [black] 白地はもう埋める所がありません。残ったアゲハマ{ $count }子は、黒の得点になります。
       *[white] 黒地はもう埋める所がありません。残ったアゲハマ{ $count }子は、白の得点になります。
    }

ways-rows = 黒石と、黒が囲んだ場所だけを数えます。上の列から始めましょう。
ways-row = この列の黒は{ $count }目です。ここまでで{ $total }目になりました。
ways-rest =
    { $neutral ->
        [0] 盤全体は{ $board }目です。黒の{ $black }目を引くと、残りの{ $white }目が白です。
       *[other] 盤全体は{ $board }目です。黒の{ $black }目と、どちらのものでもない{ $neutral }目を引くと、残りの{ $white }目が白です。
    }

ways-supply = 黒はちょうど{ $black }子、白は{ $white }子を使います。合わせると、盤がぴったり埋まる数です。
ways-excess =
    { $colour ->
        [black] 盤上の黒石が、決まった数より{ $count }子多いので取り除きます。その場所は黒のもののままです。
       *[white] 盤上の白石が、決まった数より{ $count }子多いので取り除きます。その場所は白のもののままです。
    }
ways-bowls = 盤上にない石は、それぞれの碁笥に戻します。
ways-fill =
    { $colour ->
        [black] 黒が碁笥の石で、自分の地を{ $count }目埋めます。
       *[white] 白が碁笥の石で、自分の地を{ $count }目埋めます。
    }
ways-exact-fit =
    { $colour ->
        [black] 黒石はぴったり収まりました。黒は{ $total }目です。
       *[white] 白石はぴったり収まりました。白は{ $total }目です。
    }
ways-unfilled =
    { $colour ->
        [black] 黒は{ $supply }子を使い切っても、まだ{ $count }目空いています。合わせて{ $total }目です。
       *[white] 白は{ $supply }子を使い切っても、まだ{ $count }目空いています。合わせて{ $total }目です。
    }
ways-left-over =
    { $colour ->
        [black] 黒は{ $supply }子のうち{ $count }子が余りました。差し引き{ $total }目です。
       *[white] 白は{ $supply }子のうち{ $count }子が余りました。差し引き{ $total }目です。
    }

ways-pairs-off = 黒と白を一つずつ組にして、{ $count }組取ります。
ways-unpaired =
    { $colour ->
        [black] 黒石が{ $count }子残りました。盤上では黒が{ $count }目多かったということです。
       *[white] 白石が{ $count }子残りました。盤上では白が{ $count }目多かったということです。
    }
ways-all-paired = 石がちょうどなくなりました。盤上では黒と白が同じ数でした。

ways-both-fill = 黒と白が{ $count }手ずつ、自分の地を埋めます。
ways-hand-over =
    { $colour ->
        [black] 黒はさらに{ $count }目埋めます。白はもう地がないので、代わりに石を{ $count }子渡します。
       *[white] 白はさらに{ $count }目埋めます。黒はもう地がないので、代わりに石を{ $count }子渡します。
    }
ways-compare = 地がなくなったので、あとはアゲハマの数を比べるだけです。

ways-variant =
    { $colour ->
        [black] このルール独自の得点として、黒に{ $points }目を加えます。
       *[white] このルール独自の得点として、白に{ $points }目を加えます。
    }
ways-compensation = 置き石の分として、白に{ $points }目を加えます。
ways-komi = 最後に、白にコミの{ $points }目を加えます。
ways-tie-break = 同点です。このルールでは同点なら黒の勝ちなので、黒に半目を加えます。
ways-win =
    { $colour ->
        [black] 黒の{ $points }目勝ちです。
       *[white] 白の{ $points }目勝ちです。
    }
ways-draw = 同点なので、引き分け（持碁）です。
