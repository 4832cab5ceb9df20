### Model-translated; not yet reviewed by a person.

## Why a capturing race cannot be worked out by counting liberties. $point is a point's name, such as C3.

race-no-stone = 수상전을 벌이는 무리마다 돌을 하나씩 고르세요.
race-sides = 수상전에는 한쪽 색의 무리 하나와 다른 색의 무리 하나 이상이 필요해요.
race-apart = { $point }의 무리는 상대 무리와 닿아 있지도 않고, 공동 활로도 없어요.
race-two-eyes = { $point }의 무리는 두 눈이 있어서 잡을 수 없어요.
race-eye-space = { $point }의 무리는 자기 궁도 안에서 살 수도 있어서, 활로만 세어서는 이 수상전의 결과를 알 수 없어요.
race-corner-eye = { $point }의 무리는 큰 눈이 귀에 있어서, 공식보다 활로가 적어요.
race-filled-eye = { $point }의 무리는 눈이 거의 메워진 채 단수에 몰려 있어서, 공식을 쓸 수 없어요.
race-ko = { $point }에 패가 있어서 공식을 쓸 수 없어요.
race-approach = { $point }의 활로는 먼저 한 수를 더 들여야 메울 수 있어서, 공식을 쓸 수 없어요.
race-escape = { $point }에 두면 연결되거나 활로가 늘어나서, 공식을 쓸 수 없어요.
race-weak-wall = 에워싸고 있는 { $point }의 돌이 잡힐 수도 있어서, 공식을 쓸 수 없어요.
race-too-large = 이 수상전은 무리와 활로가 너무 많아서 계산할 수 없어요.

## Why the solver cannot be asked a question.

error-solve-targets = 이 목표에는 대상 돌이 { $count }개 이상 필요해요.
error-solve-off-board = 대상 돌이 바둑판 밖에 있어요.
error-solve-not-black = 이 목표에는 { $point }에 흑돌이 있어야 해요.
error-solve-not-white = 이 목표에는 { $point }에 백돌이 있어야 해요.
