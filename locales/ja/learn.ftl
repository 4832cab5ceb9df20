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
lesson-previous = 前へ
lesson-skip = とばす
lesson-next = 次へ
lesson-next-lesson = 次のレッスンへ
lesson-finish = 終わる
lesson-done = このレッスンはここまでです。
error-lesson-gone = レッスン「{ $lesson }」が見つかりません。
