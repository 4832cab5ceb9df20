### Model-translated; not yet reviewed by a person.

## Where a mistake is

fault-at-line = { $file } の { $line } 行目：{ $cause }
fault-in-file = { $file }：{ $cause }

## Files

error-file-missing = このファイルがありません。
error-file-unreadable = 読み込めません（{ $detail }）。
error-file-too-large = 上限の 1 MB を超えています。
error-file-encoding = UTF-8 のテキストではありません。UTF-8 で保存し直してください。
error-newer-format = 新しい版の Ponnuki で作られたファイルです（形式 { $format }）。変更せずに残してあります。
error-disk-full = ディスクがいっぱいで保存できませんでした。
error-read-only = フォルダが書き込み禁止のため保存できませんでした。
error-unwritable = 保存できませんでした（{ $detail }）。
error-output = 出力できませんでした（{ $detail }）。
error-output-format = ファイル名の末尾は、棋譜なら .sgf、画像なら .svg か .png にしてください。
error-game-in-use = その対局は別のウィンドウで進行中です。
error-language-tag = このフォルダの名前は「ja」「de-AT」のような言語タグではありません。
error-fluent-syntax = このメッセージは書き方が正しくないため、読み飛ばしました（{ $detail }）。

## TOML

error-toml-syntax = TOML の書き方が正しくありません（{ $detail }）。
error-unknown-name = 「{ $name }」はありません。使えるもの：{ $known }
error-unknown-name-near = 「{ $name }」はありません。「{ $meant }」のことですか？
error-missing-key = 「{ $key }」がありません。
error-repeated-key = 「{ $key }」が二度書かれています。
error-expected-text = 「{ $key }」は引用符で囲んだ文字列にしてください。
error-expected-number = 「{ $key }」は { $min } から { $max } までの数にしてください。
error-expected-integer = 「{ $key }」は { $min } から { $max } までの整数にしてください。
error-expected-boolean = 「{ $key }」は true か false にしてください。
error-expected-choice = 「{ $key }」は次のどれかにしてください：{ $choices }
error-expected-table = 「{ $key }」はキーと値のテーブルにしてください。

## Boards and variants

error-size = このルールの盤は、一辺が { $min } 路から { $max } 路までです。
error-board-side = 盤の一辺は 2 路から 25 路までです（{ $side } 路になっています）。
error-board-points = 盤の点は 2 個から 625 個までです（{ $count } 個になっています）。
error-board-line = 盤の { $number } 本目の線が、異なる二点を結んでいません。
error-board-point = 盤の { $number } 番目の点には、位置と、1〜8 個の隣の点が必要です。
error-diagram-symbol = 図の中の「{ $symbol }」は使えません。黒は X、白は O、空点は . で書きます。
error-diagram-ragged = この行は { $found } 路ですが、最初の行は { $expected } 路です。
error-no-such-point = この盤に { $point } という点はありません。
error-extends-itself = このルールは、直接または間接に自分自身を extends しています。

## Scripts

error-script-syntax = Lua の書き方が正しくありません（{ $detail }）。
error-script-failed = スクリプトでエラーが起きました：{ $detail }
error-script-endless = 処理が長すぎるためスクリプトを止めました。終わらないループはありませんか？
error-script-memory = メモリが上限の 64 MB を超えたため、スクリプトを止めました。
error-script-colon = game:stone(point) のように、コロンを使って呼び出してください。
error-script-colour = 色は "black" か "white" です（{ $found } になっています）。
error-script-whole = ここには点か整数が必要です（{ $found } になっています）。
error-script-text = ここには理由や名前の文字列が必要です（{ $found } になっています）。
error-script-layer = 「{ $name }」が layer なら点を指定し、variable なら指定しないでください。
error-script-wrong-hook = game:{ $method } は「{ $hook }」フックの中では使えません。
error-script-no-move = 「{ $hook }」フックには move が渡されません。
error-script-hook-arguments = variant.{ $hook } には関数を渡します。その前にフィルタを書けるのは legal・after・turn だけです。
error-script-declared-late = フック・変数・コミは、フックの中ではなく、スクリプトの読み込み時に宣言してください。
error-script-too-many = これはスクリプト一つにつき { $limit } 個までです。
error-script-unsteady = スクリプトの宣言する内容が、読み込むたびに変わっています。

## Saved games

error-not-our-game = この棋譜は対局として再開できません。並べ直して、そこから対局してください。
error-record-board = 棋譜の盤が、このルールの盤と合いません。
warning-variant-changed = この対局のあとで「{ $variant }」のルールが変更されています。
warning-variant-gone = ルール「{ $variant }」が見つかりません。石の並びを見ることはできます。
warning-rules-unknown = 棋譜のルール「{ $name }」は Ponnuki の知らない名前です。地とアゲハマで数えます。
warning-rules-near = 棋譜のルールは「{ $name }」です。Ponnuki で最も近いのは「{ $variant }」なので、計算が異なることがあります。
warning-variant-unfit = 「{ $variant }」では、この対局の盤や設定が使えなくなりました。石の並びを見ることはできます。
warning-seat-gone = 対局者「{ $player }」は登録されていないため、人が代わりに打ちます。
warning-open-borders = まだ閉じていない境界があるため、この計算は対局の結果と違うかもしれません。


## Other programs

error-gnugo-missing = GNU Go がインストールされていません。
error-engine-command = コマンドが空か、引用符が閉じていません。
error-engine-start = { $engine } を起動できませんでした（{ $detail }）。
error-engine-rules = { $engine } はこのルールまたは盤では打てません。別の対局者を選んでください。
error-engine-died = { $engine } が終了してしまいました。
error-engine-died-saying = { $engine } が終了してしまいました。最後の出力：{ $detail }
error-engine-silent = { $engine } から { $seconds } 秒間応答がありません。
error-engine-babbles = { $engine } の応答が上限の 1 MB を超えました。
error-engine-unreadable = { $engine } から届いた解析結果を読み取れません。
error-engine-refused = { $engine } がコマンド「{ $command }」を拒否しました（{ $detail }）。
error-engine-illegal = { $engine } の答え「{ $answer }」は、打てる手ではありません。
error-computer-refused = コンピューターの手はルールで認められませんでした。{ $reason }
error-stopped = 中止しました。

## The window

error-no-display = ウィンドウを開く画面がありません（DISPLAY も WAYLAND_DISPLAY も設定されていません）。デスクトップから起動するか、「ssh -X」で接続するか、「xvfb-run」の下で実行してください。「ponnuki gtp」などのコマンドは画面なしで使えます。
error-no-adapter = グラフィックスアダプタが見つかりません（{ $detail }）。Vulkan ドライバが必要です。Mesa のドライバならグラフィックスカードがなくても動きます。
error-window-failed = ウィンドウを開けませんでした（{ $detail }）。ディスプレイが動いているか、必要なライブラリが入っているかを確かめてください。
error-no-window = この Ponnuki はウィンドウなしでビルドされています。
install-with = インストールするには、次を実行してください：{ $command }
install-gnugo-by-hand = https://www.gnu.org/software/gnugo/ から入手して PATH の通った場所に置くか、その場所を PONNUKI_GNUGO に設定してください。
install-driver-by-hand = システムのグラフィックスドライバをインストールまたは更新してください。
error-agent-silent = { $engine } が output.txt を書き出しませんでした。
error-agent-colour = 一行目は、黒なら 1、白なら 2 にしてください。
error-agent-row = この行は、0・1・2 のどれかの数字 { $width } 個にしてください。
error-agent-lines = 色の一行と盤面二つで、{ $count } 行にしてください。
