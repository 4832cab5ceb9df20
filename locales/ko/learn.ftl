### Model-translated; not yet reviewed by a person.

## A page of a lesson, or a problem

page-next-move = 다음 수
page-check = 채점
page-hint = 힌트
page-solution = 정답 보기
page-number = 내 답
page-answer = 답하기

## A lesson

lesson-page = { $page } / { $pages } 페이지
lesson-previous = 이전 쪽
chapter-my-lessons = 내 수업
lesson-skip = 건너뛰기
lesson-next = 다음
lesson-next-lesson = 다음 수업
lesson-finish = 마치기
lesson-done = 이 수업을 마쳤어요.
error-lesson-gone = “{ $lesson }” 수업은 이제 없어요.

## The course map

course-learner = 학습자: { $name }
course-next = 다음 수업
course-tally = { $lessons }개 중 { $done }개 완료
strength-rating = 내 레이팅: { $rating }
strength-tally =
    { $tried ->
        [0] 문제를 풀면 레이팅이 실력에 맞게 바뀌어요.
       *[other] 한 번에 맞힌 문제: { $tried }개 중 { $solved }개
    }
strength-plot = 문제를 풀 때마다 달라진 레이팅
strength-themes = 주제별 연습

## Learners

learners = 학습자
learner-unnamed = 손님
learner-detail = 마친 수업: { $lessons } · 레이팅: { $rating }
learner-name = 이름
learner-add = 학습자 추가
learner-rename = 고른 학습자 이름 변경
learner-delete = 선택한 사람 삭제
learner-delete-question = { $name } 학습자와 학습 기록을 모두 삭제할까요?
learner-carry-help = 학습 기록은 파일 하나로 다른 컴퓨터에 옮길 수 있어요. 가져온 기록은 이름이 같은 학습자에게 더해지고, 아무것도 지워지지 않아요.
learner-export = 기록 내보내기
learner-import = 기록 가져오기
learner-imported = 학습 기록을 가져왔어요.

## Practice

practise-mixed = 맞춤 문제
practise-mixed-help =
    { $due ->
        [0] 내 레이팅에 맞춘 모든 주제의 문제
       *[other] 내 레이팅에 맞춘 모든 주제의 문제. 틀렸던 { $due }문제도 다시 풀 수 있어요.
    }
practise-import = 선생님의 문제 열기
practise-import-help = 변화도에 정답이 담긴 SGF 파일
practise-next = 다음 문제
practise-number = 문제 { $number } / { $count }
practise-review = 전에 본 적 있는 문제예요.
practise-new-rating = 내 레이팅: { $rating } ({ $change })
error-no-problems = 이 주제에는 문제가 없어요.
sheet = 문제지
sheet-help = 문제와 정답을 인쇄할 수 있는 웹 페이지로 만들어요.
sheet-theme = 주제
sheet-all-themes = 모든 주제
sheet-count = 문제 수
sheet-rating = 레이팅
sheet-save = 문제지 저장...

## Counting a race

race-tool = 수상전 활로 세기
race-help = 수상전을 벌이는 무리를 하나씩 누르세요. 흑백 하나씩, 또는 하나 대 여럿을 고를 수 있어요. 다시 누르면 선택이 풀려요.
race-done = 완료
race-outside = 바깥
race-eye = 눈 안
race-shared = 공동
race-attacker =
    { $colour ->
        [black] 흑이 공격 측이에요.
       *[white] 백이 공격 측이에요.
    }
race-delta = 앞서는 활로 수: Δ = { $delta }
race-fill = 메워야 할 공동 활로: F = { $fill }
race-black-first =
    { $winner ->
        [black] 흑이 먼저 두면: 흑 승
        [white] 흑이 먼저 두면: 백 승
       *[seki] 흑이 먼저 두면: 빅
    }
race-white-first =
    { $winner ->
        [black] 백이 먼저 두면: 흑 승
        [white] 백이 먼저 두면: 백 승
       *[seki] 백이 먼저 두면: 빅
    }
race-exception = 공식의 예외예요. 모든 수순을 두어 보고 찾은 결과예요.
race-formula = 공식
page-prisoners = 따낸 돌: 흑 { $black }개, 백 { $white }개
