### Model-translated; not yet reviewed by a person.

## Games

variant-capture = 따내기 바둑
variant-capture-summary = 돌을 먼저 따내면 이겨요. 처음 배울 때 가장 좋아요.
variant-capture-3 = 세 점 따내기
variant-capture-3-summary = 돌 세 개를 먼저 따내면 이겨요. 같은 판을 반복할 수 없어요.
variant-standard = 바둑
variant-standard-summary = 정식 바둑이에요. 둘 다 착수를 넘기면 집과 따낸 돌을 세어요.
variant-little-go = 꼬마 바둑
variant-little-go-summary = 정해진 수만큼만 두는 짧은 바둑이에요. 판 위의 돌이 점수가 되고, 백은 덤을 받아요.
variant-no-pass = 넘김 없는 바둑
variant-no-pass-summary = 계가가 없는 바둑이에요. 착수를 넘기려면 따낸 돌 하나를 내야 하고, 둘 곳이 없으면 져요.
param-start = 시작 모양
param-start-crosscut = 엇갈린 돌 네 개
param-start-empty = 빈 바둑판
reason-first-capture =
    { $winner ->
        [black] 흑이 먼저 따냈어요.
       *[white] 백이 먼저 따냈어요.
    }
reason-captured-enough =
    { $winner ->
        [black] 흑이 먼저 목표만큼 따냈어요.
       *[white] 백이 먼저 목표만큼 따냈어요.
    }
reason-no-prisoner = 착수를 넘기려면 따낸 돌을 내야 하는데, 하나도 없어요. 돌을 놓아야 해요.
status-first-capture = 먼저 따내면 이겨요.
status-capture-goal = 돌 { $count }개를 먼저 따내면 이겨요.
status-turns-left =
    { $count ->
        [1] 마지막 수예요.
       *[other] { $count }수 남았어요.
    }
status-pass-costs = 착수를 넘기려면 따낸 돌 하나를 내요. 둘 곳이 없으면 져요.

## Rule sets

variant-japanese = 일본식
variant-japanese-summary = 집과 따낸 돌을 세어요.
variant-chinese = 중국식
variant-chinese-summary = 집과 산 돌을 세어요. 같은 판을 반복할 수 없어요.
variant-aga = 미국식(AGA)
variant-aga-summary = 집과 산 돌을 세어요. 같은 쪽이 둘 차례인 같은 판을 반복할 수 없어요.
variant-new-zealand = 뉴질랜드식
variant-new-zealand-summary = 집과 산 돌을 세어요. 두 점 이상의 자살수를 둘 수 있어요.
variant-ing = 응씨식
variant-ing-summary = 집과 산 돌을 세어요. 두 점 이상의 자살수를 둘 수 있고, 동점이면 흑이 이겨요.
variant-tromp-taylor = 트롬프–테일러
variant-tromp-taylor-summary = 판에 남은 돌은 모두 산 것으로 치니, 착수를 넘기기 전에 죽은 돌을 따내세요.
variant-stone-scoring = 돌 세기
variant-stone-scoring-summary = 판 위의 돌만 세어요.
