### Model-translated; not yet reviewed by a person.

## Mistakes in a manifest or a script

error-newer-api = このスクリプトには Lua API のバージョン { $api } が必要です。新しい Ponnuki を入手してください。
error-map-has-size = 盤の大きさは map で決まるので、「{ $key }」はいっしょに書けません。
error-size-fixed = この変則ルールの盤はつねに { $width }×{ $height } です。
error-size-square = この変則ルールの盤は、一辺が { $min }〜{ $max } の正方形でなければなりません。
error-board-echo = 盤の { $number } 番目の echo には、点と位置が必要です。echo は625個までです。
error-diagram-misfit = この行には点が { $found } 個ありますが、盤のその行は { $expected } 個です。
error-script-frozen = これは変更できません。フックは variant.after(function(game, move) … end) のように呼び出して登録し、手をまたいで覚える値は variant.variable で宣言します。
error-script-loose-hook = この関数は使われていません。フックにするには variant.{ $hook }(…) に渡します。
error-script-undeclared = 「{ $name }」は宣言されていません。スクリプトのはじめに variant.variable("{ $name }") を書きます。
error-script-number = ここには10億以下の数が必要です（{ $found } は使えません）。
error-script-boolean = ここには true か false が必要です（{ $found } は使えません）。
error-script-table = ここにはテーブルが必要です（{ $found } は使えません）。
error-script-search = 検索できる文字列は { $text } バイトまで、パターンは { $pattern } バイトまでです。
error-script-impure = この「{ $hook }」フックは、同じ局面に対して違う答えを返しました。フックの中で書き換えるローカル変数を読んでいるようです。その値は variant.variable に入れてください。

## Tests and checks

error-test-expects-nothing = 確かめる内容がありません。expect.board、expect.illegal、expect.result などのキーと値を書きます。
test-move-refused = { $number }手目の { $move } は打てない手です。
test-move-after-end = { $number }手目の { $move } の前に対局が終わっています。
test-not-legal = { $move } は打てるはずですが、打てません。
test-not-illegal = { $move } は打てないはずですが、打てます。
test-differs = 「{ $key }」は { $expected } のはずですが、{ $found } です。
test-stone-differs =
    { $point } は{ $expected ->
        [black] 黒石
        [white] 白石
       *[none] 空点
    }のはずですが、{ $found ->
        [black] 黒石
        [white] 白石
       *[none] 空点
    }です。
check-endless = ランダムな対局が { $moves } 手たっても終わりませんでした。どの対局にも終わり方がありますか。パス、同形反復の禁止、手数の上限などで終わるようにできます。
check-misnamed = このファイルは読み込まれません。「{ $meant }」という名前のまちがいではありませんか。
check-in-test = テスト「{ $name }」で見つかりました。
check-with = 設定：{ $settings }
check-record = この対局は { $file } にあります。--replay にこのファイルを指定すると再現できます。
variant-checked = テスト：{ $tests }件。ランダムな対局：{ $games }局。誤り：{ $faults }件。
variant-speed = 速さ：ランダムな着手が毎秒 { $rate } 千手で、標準の囲碁の { $share }% です。
variant-written = { $folder } を作りました。「ponnuki workshop { $variant }」か好きなエディターで編集し、「ponnuki variant check { $variant }」で検査できます。
error-variant-name = 「{ $name }」は名前に使えません。文字か数字を使い、スラッシュは入れないでください。
error-variant-exists = 「{ $variant }」という変則ルールはすでにあります。

## Playtests

ending-counted = 得点で決着
ending-no-move = 打てる手がなくなった
ending-cycle = 同じ盤面がくり返された
ending-unfinished = 終わらなかった
ending-won =
    { $winner ->
        [black] 黒の勝ち：{ $reason }
       *[white] 白の勝ち：{ $reason }
    }
playtest-wins = 同じ強さどうしでは、黒 { $black }勝、白 { $white }勝、勝者なし { $nobody }局でした。
playtest-lean =
    { $lean ->
        [black] 黒が有利なゲームです。
        [white] 白が有利なゲームです。
       *[none] 偶然の範囲です。
    }
playtest-length = 手数は { $least }〜{ $most }手で、ふつうは { $usual }手くらいでした。
playtest-komi = 数えた { $games }局の中央値から、公平なコミは { $komi } くらいです。コミで打ち方も変わるので、この値でもう一度試しましょう。
playtest-no-komi = 得点で決着しない対局が多いので、コミでは調整できません。
playtest-stronger = { $odds }倍読むほうが、{ $games }局中 { $won }局に勝ちました。
playtest-skill =
    { $lean ->
        [stronger] 実力の差が出るゲームです。
        [weaker] 読むほど弱くなっています。マニフェストの hints を見直しましょう。
       *[none] 偶然の範囲です。
    }

## Packs

pack-effect =
    { $effect ->
        [same] すでにあります
        [hides] いまあるものの代わりに使われます
        [replaces] あなたのファイルを置き換えます
        [removes] あなたのファイルを別の場所へ移します
       *[new] 新規
    }
pack-ignored = 「{ $name }」は変則ルール・レッスン・翻訳のどれでもないので、取り込みません。
pack-question = 続けますか。あなたのファイルは「replaced」フォルダーに残ります。[y/N]
pack-imported = パックを取り込みました。
pack-imported-keeping = パックを取り込みました。置き換えたファイルは { $folder } に残してあります。
error-pack-would-replace = いまあるものを置き換えることになるので、何も取り込みませんでした。置き換えてよければ --replace を付けます。
error-pack-exists = このファイルはすでにあります。置き換えるには --out で指定します。
error-nothing-to-pack = パックにできる自作の変則ルール・レッスン・翻訳がありません。
error-pack-no-zip = zip ファイルではないか、途中で切れています。
error-pack-damaged = この zip は壊れています（{ $detail }）。
error-pack-empty = 変則ルール・レッスン・翻訳が入っていません。
error-pack-too-large = パックは { $files } ファイル、{ $megabytes } MB までです。
error-pack-path = 「{ $name }」はリンクか、パックの外を指すか、一部のシステムで使えない名前です。このパックは取り込めません。
error-pack-method = 「{ $name }」はパスワード付きか、特殊な方式で圧縮されています。ふつうの zip で作り直してください。
error-pack-twice = 「{ $name }」が二つ入っています。
error-pack-link = データフォルダーの外を指しているので、ここには取り込みません。
error-pack-stale = パックを開いたあとでファイルが変わりました。もう一度開いてください。

## The command line

command-variant-new = データフォルダーに自作の変則ルールを作ります
command-variant-check = 変則ルールのテストを実行し、ランダムな対局で誤りを探します
command-variant-playtest = コンピューターどうしで対局させ、公平さを調べます
command-pack = 変則ルール・レッスン・翻訳を一つの zip で共有します
command-pack-export = 変則ルールを、レッスンや翻訳といっしょにパックにします
command-pack-import = パックの中身を表示し、データフォルダーに取り込みます
option-title = 変則ルールの名前
option-from = ひな形（script、options、board）か、コピーする変則ルール
option-random-games = ランダムな対局の数
option-records = 誤りが出た対局を、データフォルダーの「checks」ではなくここに保存します
option-replay = この棋譜の対局だけを検査します
option-variants = 変則ルールの ID かフォルダー。省くと自作のものすべて
option-zip = 書き出す zip。省くと変則ルールの名前になります
option-pack = zip ファイル
option-replace = 確認せずに置き換えます
option-list = 中身を表示するだけにします

## The comments and words of a new variant

template-manifest = マニフェスト：名前と盤、スクリプトのいらないルールを書きます。
template-script-summary = 最初の石は盤の端に打ちます。決められた数の石を取れば、その場で勝ちです。
template-options = 先に両者がパスしたときは、石と地を数えます。
template-param = 対局者が選べる設定です。スクリプトでは variant.params.goal で読めます。
template-goal = 取る石の数
template-script =
    スクリプト：オプションでは表せないルールを書きます。
    フックは、対局の決まった場面で Ponnuki が呼び出す関数です。
template-legal =
    legal フックは、理由を返すとその手を禁止します。
    前にあるテーブルはフィルターで、最初の石だけがここに来ます。
template-refusal = 最初の石は盤の端に打ちます。
template-after =
    after フックは着手のあとに実行されます。
    盤面を変えたり、この例のように対局を終えたりできます。
template-won = 決められた数の石を取りました。
template-more =
    フックはほかに board、setup、turn、score、view があります。
    フックの中で print(game:name(move.point)) を試してみましょう。
template-tests =
    テスト：局面と着手、そのあと成り立つはずのことを書きます。
    X は黒石、O は白石、点は空点です。
template-caption = caption を付けると、ルールのページの図にもなります。
template-test-edge = 最初の石は盤の端に打つ
template-test-win = 二子を取れば勝ちです。
template-options-summary = 自殺手が認められ、同じ盤面をくり返せない囲碁です。
template-all-options = おもなオプションと、それぞれに書ける値です。
template-test-suicide = 二子の自殺手を打つことができます。
template-board-summary = まん中に穴のある丸い盤の囲碁です。
template-map =
    点は交点、# は穴、X と O は最初に置く石です。
    工房で描くこともできます。
template-test-hole = 穴は呼吸点になりません。
