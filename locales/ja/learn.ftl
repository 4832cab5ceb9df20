### Model-translated; not yet reviewed by a person.

## A page of a lesson, or a problem

page-next-move = 次の手
page-check = 答え合わせ
page-hint = ヒント
page-solution = 答えを見る
page-number = 答え
page-answer = 答える

## A lesson

lesson-page = { $pages } ページ中 { $page } ページ目
lesson-previous = 前のページ
chapter-my-lessons = 自分のレッスン
lesson-skip = とばす
lesson-next = 次へ
lesson-next-lesson = 次のレッスンへ
lesson-finish = 終わる
lesson-done = このレッスンを終えました。
error-lesson-gone = レッスン「{ $lesson }」が見つかりません。

## The course map

course-learner = 学習者：{ $name }
course-next = 次のレッスン
course-tally = { $lessons } 課中 { $done } 課修了
strength-rating = あなたのレーティング：{ $rating }
strength-tally =
    { $tried ->
        [0] 問題を解くと、強さに合わせてレーティングが動きます。
       *[other] { $tried } 問中 { $solved } 問を一度で正解しました。
    }
strength-plot = 問題ごとのレーティングの推移
strength-themes = テーマを選んで練習する

## Learners

learners = 学習者の切り替え
learner-unnamed = ゲスト
learner-detail = 修了したレッスン：{ $lessons }・レーティング：{ $rating }
learner-name = 名前
learner-add = 学習者を追加
learner-rename = 選択中の名前を変更
learner-delete = 選んだ人を削除
learner-delete-question = { $name } と、その学習の記録をすべて削除しますか。
learner-carry-help = 学習の記録は、一つのファイルでほかのコンピュータへ移せます。読み込んだ記録は同じ名前の学習者に追加され、元の記録も残ります。
learner-export = 記録を書き出す
learner-import = 記録を読み込む
learner-imported = 記録を読み込みました。

## Practice

practise-mixed = おまかせ問題
practise-mixed-help =
    { $due ->
        [0] すべてのテーマから、今の強さに合わせて出題します
       *[other] 今の強さに合わせて出題します。復習する問題が { $due } 問あります。
    }
practise-import = 先生の問題を開く
practise-import-help = 変化図に答えが入った SGF ファイル
practise-next = 次の問題へ
practise-number = { $count } 問中 { $number } 問目
practise-review = 前に出た問題の復習です。
practise-new-rating = あなたのレーティング：{ $rating }（{ $change }）
error-no-problems = このテーマの問題はありません。
sheet = 印刷用プリント
sheet-help = 解答つきの問題を、印刷できる HTML ファイルにします。
sheet-theme = テーマ
sheet-all-themes = すべてのテーマ
sheet-count = 問題数
sheet-rating = レーティング
sheet-save = プリントを保存…

## Counting a race

race-tool = 攻め合いを数える
race-help = 攻め合っている石を押してください。黒白一つずつ、または一つ対いくつかを選べます。もう一度押すと外れます。
race-done = 終わる
race-outside = 外の呼吸点
race-eye = 眼の呼吸点
race-shared = 共通の呼吸点
race-attacker =
    { $colour ->
        [black] 攻める側は黒です。
       *[white] 攻める側は白です。
    }
race-delta = 攻める側の手数の差：Δ = { $delta }
race-fill = 詰める必要のある共通の呼吸点：F = { $fill }
race-black-first =
    { $winner ->
        [black] 黒先：黒の勝ち
        [white] 黒先：白の勝ち
       *[seki] 黒先：セキ
    }
race-white-first =
    { $winner ->
        [black] 白先：黒の勝ち
        [white] 白先：白の勝ち
       *[seki] 白先：セキ
    }
race-exception = これは公式の例外です。すべての手順を調べた結果を示しています。
race-formula = 公式
page-prisoners = アゲハマ：黒 { $black } 子、白 { $white } 子
