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

## The network for reviews, in Settings

network = 복기에 쓸 신경망
network-help = 코치는 KataGo의 신경망으로 대국을 판단할 수도 있어요. 클수록 정확하지만 시간이 더 걸려요. 상대, 힌트, 계가에는 항상 내장 신경망을 써요.
network-uses-built-in = 복기에 내장 신경망을 써요.
network-uses-file = 복기에 { $file } 파일을 써요.
network-choose = 파일 고르기...
network-built-in = 내장 신경망 쓰기
network-publisher = 아래 신경망은 KataGo 배포처인 katagotraining.org에서 그곳의 라이선스에 따라 받아요.
network-light = 가벼운 신경망
network-strong = 강한 신경망
network-download = { $name }: { $size } MB 내려받기
network-use = { $name }: 사용하기
network-light-detail = 10블록. 복기 시간이 약 1.5배로 늘어요.
network-strong-detail = 18블록. 훨씬 강하지만 복기 시간이 20배쯤으로 늘어서, 19줄에서는 몇 분 이상 걸려요.
network-downloading = 내려받는 중: { $received } / { $size } MB
network-reading = 신경망을 읽고 있어요…
error-download-offline = 배포처 서버에 연결할 수 없어요. 인터넷 연결을 확인하고 다시 해 보세요. ({ $detail })
error-download-refused = 배포처 서버가 신경망을 보내 주지 않았어요(HTTP { $status }). 나중에 다시 해 보거나, katagotraining.org에서 파일을 받아 여기서 고르세요.
error-download-cut = 내려받기가 중간에 끊겨서 아무것도 저장하지 않았어요. 다시 해 보세요.
error-download-checksum = 받은 파일은 체크섬이 달라서 공개된 신경망이 아니에요. 아무것도 저장하지 않았어요.

## In a review

review-by = { $name }의 판단이에요.
review-by-built-in = 내장 신경망의 판단이에요.
review-by-playouts = 이 규칙이나 판에 맞는 신경망이 없어서 모의 대국으로 판단해요.
review-graph-lead = 한 수마다의 집 차이: 어두운 쪽이 넓을수록 흑이 유리
review-scale =
    { $colour ->
        [black] 흑+{ $points }
       *[white] 백+{ $points }
    }

## The teaching opponent

seat-teacher = 선생님: 지도 대국
teacher-notice = 선생님은 내 실력에 맞춰 두면서, 찾아낼 수 있는 기회를 남겨 줘요.
