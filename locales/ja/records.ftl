### Model-translated; not yet reviewed by a person.

error-record-missing = ファイルが見つかりません。
error-record-folder = これはフォルダーで、棋譜ファイルではありません。
error-record-io = ファイルを読み込めませんでした：{ $cause }
error-record-too-large = ファイルが大きすぎます。棋譜ファイルは { $limit } MB までです。
error-record-encoding = 「{ $encoding }」という文字コードはありません。
error-record-empty = ファイルが空です。{ $offset } バイト目に読み込める内容がありません。
error-record-binary = これは棋譜ではありません。{ $offset } バイト目にバイナリデータがあります。
error-record-no-game = { $offset } バイト目以降に、SGF、GIB、NGF、UGF のいずれの形式の棋譜も見つかりません。
error-record-truncated = 対局が始まる前に、{ $offset } バイト目で棋譜が途切れています。
error-record-not-go = これは囲碁の棋譜ではありません。{ $offset } バイト目に GM[{ $game }] とあります。
error-record-size = { $offset } バイト目の碁盤の大きさ「{ $size }」は使えません。碁盤は 2 路から 25 路までです。
error-record-property = 「{ $name }」という名前のプロパティは棋譜に保存できません。

warning-record-guessed-encoding = 文字コードの指定がないため、{ $encoding } と推測しました。文字化けする場合は、別の文字コードを選んでください。
warning-record-wrong-encoding = 文字コードは { $declared } と指定されていますが、内容と合わないため { $encoding } として読み込みました。
warning-record-maybe-utf8 = ファイルの指定どおり { $encoding } として読み込みましたが、UTF-8 の可能性があります。文字化けする場合は、UTF-8 を選んでください。
warning-record-damaged-text = { $encoding } として読めない文字があったため、置き換えました。
warning-record-outside-text = { $line } 行目からの、棋譜の外にある文章は読み飛ばしました。
warning-record-stray-text = { $line } 行目の余分な文字は読み飛ばしました。
warning-record-no-opening = { $line } 行目に開き括弧がなかったため、補いました。
warning-record-no-semicolon = { $line } 行目にセミコロンがなかったため、補いました。
warning-record-unfinished = 棋譜の途中でファイルが終わっています。終わりのほうの手が欠けているかもしれません。
warning-record-small-letters = { $line } 行目の小文字のプロパティ名は、大文字として読み込みました。
warning-record-bare-bracket = { $line } 行目から始まる文章の中の角括弧は、文章の一部として読み込みました。
warning-record-game-skipped = { $line }行目の対局は表示できません。途中で切れているか、囲碁ではないか、使えない盤の大きさです。保存してもそのまま残ります。
warning-record-line-skipped = { $line } 行目は解釈できなかったため、読み飛ばしました。
warning-record-figures-skipped = { $line } 行目からの図とその解説は読み飛ばしました。
warning-record-no-size = 碁盤の大きさが空欄のため、19 路盤として読み込みました。
warning-record-odd-point = 「{ $point }」など、標準とは違う書き方の座標があります。石の位置が正しいか確かめてください。
warning-record-point-dropped = 「{ $point }」など、盤上にない位置の石や印は読み飛ばしました。
warning-record-komi = コミは「{ $written }」と書かれていますが、{ $komi } 目として読み込みました。
warning-record-no-komi = コミ「{ $written }」は数値ではないため、無視しました。
warning-record-fox-handicap = 野狐は置き石を黒の最初の着手として書くため、{ $count }子局で通常のコミはないものとして読みました。
warning-record-fox-komi = 野狐は日本ルールの互先でコミを0と書くため、6目半として読みました。
warning-record-extra-komi = ほかに { $komi } 目のコミが記されていますが、どちらがもらうのか分からないため、加えていません。
warning-record-handicap-placed = 置き石 { $count } 子の位置が書かれていないため、通常の位置に置きました。
warning-record-handicap-lost = 置き石 { $count } 子の位置が書かれておらず、この碁盤には決まった置き方もないため、置いていません。
warning-record-players-guessed = どちらが黒番か書かれていないため、先に名前のある対局者を白番としました。

warning-record-ko = { $move } 手目（{ $point }）は、コウをすぐに取り返しています。
warning-record-suicide = { $move } 手目（{ $point }）は、自分の石の呼吸点がなくなる自殺手です。
warning-record-occupied = { $move } 手目は、すでに石のある { $point } に打たれています。
warning-record-off-board = { $move } 手目（「{ $point }」）は盤上の位置ではありません。
warning-record-twice = { $move } 手目は、直前の手と同じ側が続けて打っています。
warning-record-more-moves = このほかにも、ルールに反する箇所が { $count } 件あります。
