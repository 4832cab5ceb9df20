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

## The teaching opponent

seat-teacher = 先生：指導碁
teacher-notice = 先生はあなたの強さに合わせて打ち、見つけてほしいチャンスを残します。
