### Model-translated; not yet reviewed by a person.

## The command line

command-analyse = 기보의 각 국면에서 형세와 최선의 수를 판단해요
command-bench-network = 신경망의 평가 속도를 스레드 하나로 재요
option-network = 내장 신경망 대신 이 KataGo 신경망 파일로 국면을 판단
option-visits = 한 수마다 신경망이 평가할 국면 수
option-position-visits = 기보의 국면마다 신경망이 평가할 국면 수
option-position-seconds = 국면마다 탐색할 시간
option-network-size = 판의 크기(5줄부터 19줄까지)
option-bench-seconds = 측정할 시간
option-handicap = 모든 대국에서 첫 번째 대국자가 흑을 잡고 놓을 치석 수
option-komi = 백의 점수에 더할 덤
analyse-line =
    { $count ->
        [0] { $turn }. { $standing }.
       *[other] { $turn }. { $standing }. 최선: { $best }
    }
bench-network = { $name } { $width }×{ $height }: 초당 { $rate }회 평가
error-match-handicap = 이 게임과 판에서는 { $stones }점 접바둑을 둘 수 없어요.

## What is wrong with a network file

error-not-a-network = KataGo의 신경망 파일이 아니에요. 그 파일의 이름은 .bin.gz나 .txt.gz로 끝나요.
error-network-too-large = 이 신경망은 압축을 풀면 한도인 1 GB를 넘어요.
error-network-version = 신경망 { $name }의 버전은 { $version }이에요. Ponnuki는 버전 { $oldest }부터 { $newest }까지 읽어요.
error-network-unsupported = 이 신경망은 Ponnuki가 실행할 수 없는 “{ $part }” 기능을 써요.
error-network-damaged = 이 신경망은 “{ $layer }” 부분이 손상되었거나 잘렸어요. 다시 내려받으세요.
error-network-rules = 신경망은 5줄부터 19줄까지의 판에서 두는 일반 바둑만 판단할 수 있어요.

## The teaching opponent

seat-teacher = 선생님: 지도 대국
teacher-notice = 선생님은 내 실력에 맞춰 두면서, 찾아낼 수 있는 기회를 남겨 줘요.
