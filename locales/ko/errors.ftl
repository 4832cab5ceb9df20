### Model-translated; not yet reviewed by a person.

## Where a mistake is

fault-at-line = { $file }, { $line }행: { $cause }
fault-in-file = { $file }: { $cause }

## Files

error-file-missing = 이 파일이 없어요.
error-file-unreadable = 읽을 수 없어요({ $detail }).
error-file-too-large = 크기 제한인 1 MB를 넘어요.
error-file-encoding = UTF-8 텍스트가 아니에요. 파일을 UTF-8로 저장하세요.
error-newer-format = 더 새로운 버전의 Ponnuki가 만든 파일이에요(형식 { $format }). 파일은 그대로 두었어요.
error-disk-full = 디스크가 가득 차서 저장하지 못했어요.
error-read-only = 폴더가 읽기 전용이라 저장하지 못했어요.
error-unwritable = 저장하지 못했어요({ $detail }).
error-output = 결과를 출력하지 못했어요({ $detail }).
error-output-format = 파일 이름은 기보라면 .sgf로, 그림이라면 .svg나 .png로 끝나야 해요.
error-game-in-use = 그 대국은 다른 창에서 진행 중이에요.
error-language-tag = 이 폴더의 이름은 “ja”나 “de-AT” 같은 언어 태그가 아니에요.
error-fluent-syntax = 이 메시지는 잘못되어 건너뛰었어요({ $detail }).

## TOML

error-toml-syntax = 올바른 TOML이 아니에요({ $detail }).
error-unknown-name = “{ $name }” 이름은 알 수 없어요. 쓸 수 있는 이름: { $known }
error-unknown-name-near = “{ $name }” 이름은 알 수 없어요. 혹시 “{ $meant }” 아닌가요?
error-missing-key = “{ $key }” 키가 없어요.
error-repeated-key = “{ $key }” 키가 두 번 나와요.
error-expected-text = “{ $key }” 값은 따옴표로 감싼 텍스트여야 해요.
error-expected-number = “{ $key }” 값은 { $min }부터 { $max }까지의 수여야 해요.
error-expected-integer = “{ $key }” 값은 { $min }부터 { $max }까지의 정수여야 해요.
error-expected-boolean = “{ $key }” 값은 true 또는 false여야 해요.
error-expected-choice = “{ $key }” 값은 다음 중 하나여야 해요: { $choices }
error-expected-table = “{ $key }” 값은 키와 값으로 된 테이블이어야 해요.

## Boards and variants

error-size = 이 변형 바둑의 판은 가로세로가 각각 { $min }줄부터 { $max }줄까지여야 해요.
error-board-side = 바둑판의 한 변은 2줄부터 25줄까지예요. { $side }줄은 안 돼요.
error-board-points = 바둑판의 자리는 2개부터 625개까지예요. { $count }개는 안 돼요.
error-board-line = 바둑판의 { $number }번 선이 서로 다른 두 자리를 잇지 않아요.
error-board-point = 바둑판의 { $number }번 자리에는 위치와 1~8개의 이웃이 필요해요.
error-diagram-symbol = “{ $symbol }” 기호는 그림에 쓸 수 없어요. 흑은 X, 백은 O, 빈자리는 마침표로 쓰세요.
error-diagram-ragged = 이 줄에는 자리가 { $found }개인데, 첫 줄에는 { $expected }개예요.
error-no-such-point = 이 바둑판에는 { $point } 자리가 없어요.
error-extends-itself = 이 변형 바둑은 직접 또는 다른 변형 바둑을 거쳐 자기 자신을 확장하고 있어요.

## Scripts

error-script-syntax = 올바른 Lua가 아니에요({ $detail }).
error-script-failed = 스크립트가 실패했어요: { $detail }
error-script-endless = 스크립트가 너무 오래 실행되어 멈췄어요. 끝나지 않는 반복문이 있나요?
error-script-memory = 스크립트가 메모리 제한인 64 MB를 넘어서 멈췄어요.
error-script-colon = game:stone(point)처럼 쌍점을 써서 호출하세요.
error-script-colour = 색은 "black" 또는 "white"여야 해요. 받은 값: { $found }
error-script-whole = 여기에는 자리나 정수가 필요해요. 받은 값: { $found }
error-script-text = 여기에는 텍스트로 된 이유나 이름이 필요해요. 받은 값: { $found }
error-script-layer = “{ $name }”에는 레이어라면 자리를 주어야 하고, 변수라면 주지 않아야 해요.
error-script-wrong-hook = game:{ $method } 메서드는 “{ $hook }” 훅에서 쓸 수 없어요.
error-script-no-move = “{ $hook }” 훅에는 수가 전달되지 않아요.
error-script-hook-arguments = variant.{ $hook }에는 함수를 넘겨야 해요. 그 앞에 필터를 받는 것은 legal, after, turn뿐이에요.
error-script-declared-late = 훅, 변수, 덤은 훅 안이 아니라 스크립트를 불러올 때 선언해야 해요.
error-script-too-many = 스크립트 하나에 이것은 { $limit }개까지만 쓸 수 있어요.
error-script-unsteady = 스크립트가 불러올 때마다 다른 것을 선언해요.

## Saved games

error-not-our-game = 이 기보는 그대로 이어 둘 수 없어요. “기보 보기”로 연 다음 “여기서부터 두기”를 누르세요.
error-record-board = 기보의 바둑판이 이 변형 바둑의 판과 달라요.
warning-variant-changed = 이 대국을 둔 뒤에 “{ $variant }”의 규칙이 바뀌었어요.
warning-variant-gone = “{ $variant }” 변형 바둑은 이제 없어요. 기보는 그대로 볼 수 있어요.
warning-rules-unknown = 기보의 규칙 “{ $name }”은(는) Ponnuki가 모르는 이름이에요. 집과 따낸 돌로 계가해요.
warning-rules-near = 기보의 규칙은 “{ $name }”이에요. Ponnuki에서 가장 가까운 것은 “{ $variant }”이라서 계가가 다를 수 있어요.
warning-variant-unfit = “{ $variant }”에는 이제 이 대국의 바둑판이나 설정이 없어요. 기보는 그대로 볼 수 있어요.
warning-seat-gone = “{ $player }” 대국자가 여기에는 설정되어 있지 않아서, 사람이 대신 두어요.
warning-open-borders = 아직 열린 경계가 있어서, 이 계가는 대국의 결과와 다를 수 있어요.

## Other programs

error-gnugo-missing = GNU Go가 설치되어 있지 않아요.
error-engine-command = 명령이 비어 있거나, 닫히지 않은 따옴표가 있어요.
error-engine-start = { $engine } 프로그램을 실행하지 못했어요({ $detail }).
error-engine-rules = { $engine } 프로그램은 이 규칙이나 이 바둑판으로 둘 수 없어요. 다른 대국자를 고르세요.
error-engine-died = { $engine } 프로그램이 멈췄어요.
error-engine-died-saying = { $engine } 프로그램이 멈췄어요. 남긴 메시지: { $detail }
error-engine-silent = { $engine } 프로그램이 { $seconds }초 동안 응답하지 않았어요.
error-engine-babbles = { $engine } 프로그램의 응답이 크기 제한인 1 MB를 넘었어요.
error-engine-unreadable = { $engine }의 분석 결과를 읽을 수 없어요.
error-engine-refused = { $engine } 프로그램이 “{ $command }” 명령을 거부했어요({ $detail }).
error-engine-illegal = { $engine } 프로그램이 규칙에 어긋나는 수로 응답했어요: “{ $answer }”
error-computer-refused = 컴퓨터의 수가 규칙에 어긋나 받아들여지지 않았어요. { $reason }
error-stopped = 중지되었어요.

## The window

error-no-display = 창을 열 디스플레이가 없어요. DISPLAY도 WAYLAND_DISPLAY도 설정되어 있지 않아요. Ponnuki를 데스크톱에서 실행하거나, “ssh -X”로 접속하거나, “xvfb-run”으로 실행하세요. “ponnuki gtp” 같은 명령에는 디스플레이가 필요 없어요.
error-no-adapter = 그래픽 어댑터를 찾지 못했어요({ $detail }). Vulkan 드라이버가 필요해요. Mesa 드라이버는 그래픽 카드 없이도 작동해요.
error-window-failed = 창을 열지 못했어요({ $detail }). 디스플레이가 실행 중인지, 필요한 라이브러리가 설치되어 있는지 확인하세요.
error-no-window = 이 Ponnuki는 창 기능 없이 빌드되었어요.
install-with = 설치하려면 다음을 실행하세요: { $command }
install-gnugo-by-hand = https://www.gnu.org/software/gnugo/ 에서 받아 PATH에 넣거나, PONNUKI_GNUGO에 그 위치를 설정하세요.
install-driver-by-hand = 시스템의 그래픽 드라이버를 설치하거나 업데이트하세요.
error-agent-silent = { $engine } 프로그램이 output.txt를 만들지 않았어요.
error-agent-colour = 첫 행은 흑이면 1, 백이면 2여야 해요.
error-agent-row = 이 행은 0, 1, 2로만 된 숫자 { $width }개여야 해요.
error-agent-lines = 색 하나와 바둑판 둘, 모두 { $count }행이어야 해요.
