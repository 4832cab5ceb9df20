### Model-translated; not yet reviewed by a person.

## Why a record file cannot be opened. $offset counts bytes from the start of the file.

error-record-missing = 그런 파일이 없어요.
error-record-folder = 기보 파일이 아니라 폴더예요.
error-record-io = 파일을 읽지 못했어요: { $cause }
error-record-too-large = 파일이 너무 커요. 기보 파일은 { $limit } MB까지만 열 수 있어요.
error-record-encoding = “{ $encoding }” 문자 인코딩은 없어요.
error-record-empty = 파일이 비어 있어요. { $offset }바이트 위치에 읽을 내용이 없어요.
error-record-binary = 기보가 아니에요. { $offset }바이트 위치에 이진 데이터가 있어요.
error-record-no-game = { $offset }바이트 위치부터 SGF, GIB, NGF, UGF 형식의 대국을 찾지 못했어요.
error-record-truncated = 대국이 시작되기 전에 { $offset }바이트 위치에서 기보가 끊겨요.
error-record-not-go = 바둑 기보가 아니에요. { $offset }바이트 위치에 GM[{ $game }] 표시가 있어요.
error-record-size = { $offset }바이트 위치의 바둑판 크기(“{ $size }”)는 쓸 수 없어요. 바둑판의 한 변은 2줄부터 25줄까지예요.
error-record-property = “{ $name }” 속성은 기보에 저장할 수 없어요.

## What was guessed or repaired in a file that opened. Each kind is shown once, with its first place in the file.

warning-record-guessed-encoding = 파일에 문자 인코딩이 적혀 있지 않아 { $encoding } 인코딩으로 짐작했어요. 이름이 이상하게 보이면 다른 인코딩을 고르세요.
warning-record-wrong-encoding = 파일에는 { $declared } 인코딩이라고 적혀 있지만 실제와 달라요. { $encoding } 인코딩으로 읽었어요.
warning-record-maybe-utf8 = 파일에 적힌 대로 { $encoding } 인코딩으로 읽었지만, UTF-8인 것 같아요. 이름이 이상하게 보이면 UTF-8을 고르세요.
warning-record-damaged-text = { $encoding } 인코딩에 맞지 않는 일부 문자를 다른 문자로 바꿨어요.
warning-record-outside-text = { $line }행부터 나오는, 대국 바깥의 텍스트는 뺐어요.
warning-record-stray-text = { $line }행의 불필요한 문자는 뺐어요.
warning-record-no-opening = { $line }행에 여는 괄호가 빠져 있어 채워 넣었어요.
warning-record-no-semicolon = { $line }행에 세미콜론이 빠져 있어 채워 넣었어요.
warning-record-unfinished = 기보가 끝나기 전에 파일이 끝나요. 마지막 몇 수가 빠졌을 수 있어요.
warning-record-small-letters = { $line }행의 소문자 속성 이름을 대문자로 읽었어요.
warning-record-bare-bracket = { $line }행에서 시작하는 텍스트 안의 대괄호는 텍스트의 일부로 두었어요.
warning-record-game-skipped = { $line }번째 줄의 대국은 보여 줄 수 없어요. 중간에 끊겼거나, 바둑이 아니거나, 쓸 수 없는 판 크기예요. 저장해도 그대로 남아요.
warning-record-line-skipped = { $line }행은 이해할 수 없어서 뺐어요.
warning-record-figures-skipped = { $line }행부터 나오는 참고도와 그 설명은 뺐어요.
warning-record-no-size = 바둑판 크기가 비어 있어 19×19로 보았어요.
warning-record-odd-point = “{ $point }” 등 일부 자리가 표준과 다르게 적혀 있어요. 돌이 제자리에 있는지 확인하세요.
warning-record-point-dropped = “{ $point }” 등 바둑판 밖에 배치된 돌이나 표시는 뺐어요.
warning-record-komi = “{ $written }”처럼 적힌 덤을 { $komi }집으로 읽었어요.
warning-record-no-komi = 덤(“{ $written }”)이 숫자가 아니라서 무시했어요.
warning-record-fox-handicap = Fox는 치석을 흑의 첫 수들로 적기 때문에, 정식 덤이 없는 { $count }점 접바둑으로 읽었어요.
warning-record-fox-komi = Fox는 일본식 호선 대국의 덤을 0으로 적기 때문에 6.5로 읽었어요.
warning-record-extra-komi = 파일에 추가 덤 { $komi }집이 있지만, 누가 받는지 적혀 있지 않아 더하지 않았어요.
warning-record-handicap-placed = 파일에 치석 { $count }점의 위치가 없어서, 보통 놓는 자리에 놓았어요.
warning-record-handicap-lost = 파일에 치석 { $count }점의 위치가 없고, 이 바둑판에는 그만큼의 치석을 놓는 정해진 자리도 없어요.
warning-record-players-guessed = 파일에 누가 흑인지 적혀 있지 않아, 먼저 나온 사람을 백으로 보았어요.

## Moves of a record that break the rules. $move is the move's number, and $point a name such as D4.

warning-record-ko = { $move }수째({ $point })는 패를 바로 되따내는 수예요.
warning-record-suicide = { $move }수째({ $point })는 자기 돌의 활로를 모두 없애는 자살수예요.
warning-record-occupied = { $move }수째는 이미 돌이 있는 { $point }에 두었어요.
warning-record-off-board = { $move }수째(“{ $point }”)는 바둑판 밖이에요.
warning-record-twice = { $move }수째는 바로 앞의 수와 같은 쪽이 두었어요.
warning-record-more-moves = 수순에 표시하지 않은 오류가 { $count }개 더 있어요.
