### Model-translated; not yet reviewed by a person.

## The command line

command-analyse = 棋譜の各局面について、形勢と最善手を調べる
command-bench-network = ネットワークの評価速度を1スレッドで測る
option-network = 内蔵のネットワークの代わりに、この KataGo のネットワークファイルで局面を判断する
option-visits = 一手あたりにネットワークが評価する局面の数
option-position-visits = 棋譜の一局面あたりにネットワークが評価する局面の数
option-position-seconds = 一局面あたりの探索時間（秒）
option-network-size = 盤の大きさ（5路から19路まで）
option-bench-seconds = 測る時間（秒）
option-handicap = すべての対局で、一人目が黒を持ってこの数の石を置く
option-komi = 白の得点に加えるコミ
analyse-line =
    { $count ->
        [0] { $turn }. { $standing }。
       *[other] { $turn }. { $standing }。最善手：{ $best }
    }
bench-network = { $name } { $width }×{ $height }：毎秒 { $rate } 局面
error-match-handicap = このゲームと盤では、{ $stones }子の置き碁はできません。

## What is wrong with a network file

error-not-a-network = KataGo のネットワークファイルではありません。その名前は .bin.gz か .txt.gz で終わります。
error-network-too-large = このネットワークは、展開すると上限の 1 GB を超えます。
error-network-version = ネットワーク { $name } はバージョン { $version } です。Ponnuki が読めるのはバージョン { $oldest } から { $newest } までです。
error-network-unsupported = このネットワークは、Ponnuki では動かせない「{ $part }」を使っています。
error-network-damaged = このネットワークは「{ $layer }」のところで壊れているか、途中で切れています。もう一度ダウンロードしてください。
error-network-rules = ネットワークが判断できるのは、5路から19路までの盤で打つふつうの囲碁だけです。

## The network for reviews, in Settings

network = 検討に使うネットワーク
network-help = コーチは KataGo のネットワークで対局を判断することもできます。大きいものほど正確ですが、時間がかかります。対局相手、ヒント、地の計算には、いつも内蔵のものを使います。
network-uses-built-in = 検討には内蔵のネットワークを使います。
network-uses-file = 検討には { $file } を使います。
network-choose = ファイルを選ぶ…
network-built-in = 内蔵のものを使う
network-publisher = 次のものは KataGo の配布元 katagotraining.org から、そのライセンスのもとで入手します。
network-light = 軽いネットワーク
network-strong = 強いネットワーク
network-download = { $name }：{ $size } MB をダウンロード
network-use = { $name }：これを使う
network-light-detail = 10ブロック。検討の時間は約1.5倍になります。
network-strong-detail = 18ブロック。はるかに強力ですが、検討の時間は20倍ほどになり、19路では何分もかかります。
network-downloading = ダウンロード中：{ $received } / { $size } MB
network-reading = ネットワークを読み込んでいます…
error-download-offline = 配布元のサーバーにつながりません。インターネットへの接続を確かめて、もう一度試してください。（{ $detail }）
error-download-refused = 配布元のサーバーからネットワークを受け取れませんでした（HTTP { $status }）。あとでもう一度試すか、katagotraining.org でファイルを入手して、ここで選んでください。
error-download-cut = ダウンロードが途中で切れました。何も保存していません。もう一度試してください。
error-download-checksum = 届いたものはチェックサムが合わず、公開されているネットワークではありません。何も保存していません。

## In a review

review-by = { $name } による判断です。
review-by-built-in = 内蔵のネットワークによる判断です。
review-by-playouts = このルールや盤に合うネットワークがないため、試し打ちで判断しています。
review-graph-lead = 一手ごとの目数の差。濃い色が多いほど黒が優勢
review-scale =
    { $colour ->
        [black] 黒+{ $points }
       *[white] 白+{ $points }
    }

## The teaching opponent

seat-teacher = 先生：指導碁
teacher-notice = 先生はあなたの強さに合わせて打ち、見つけてほしいチャンスを残します。
