### Model-translated; not yet reviewed by a person.

chapter-whole-game = 정식 바둑
chapter-whole-game-summary = 집을 짓고, 대국이 언제 끝나는지 알고, 누가 이겼는지 세어 보세요.

## Playing until no move is left

lesson-no-move-left-title = 둘 곳이 없을 때까지
lesson-no-move-left-rule = 넘김 없는 바둑은 돌을 따내도 끝나지 않고, 둘 곳이 없어지면 져요. 이 판은 거의 가득 찼어요. 흑이 둘 수 없는 빈자리를 누르세요.
lesson-no-move-left-rule-right = 백의 눈 세 개예요. 이제부터는 각자 자기 눈을 메울 수밖에 없어요.
lesson-no-move-left-spare = 흑은 눈이 네 개이고, 살려면 두 개가 필요해요. 흑은 몇 수까지 안전하게 둘 수 있을까요?
lesson-no-move-left-spare-wrong = 한 수마다 눈 네 개 중 하나를 메우고, 두 개는 남겨야 해요.
lesson-no-move-left-spare-right = 흑은 두 수의 여유가 있어요. 눈이 세 개인 백은 한 수뿐이에요.
lesson-no-move-left-run-out = “다음 수”를 눌러 안전한 수가 누구부터 바닥나는지 보세요.
lesson-no-move-left-run-out-1 = 서로 눈을 하나씩 메워요. 백은 두 개만 남았어요.
lesson-no-move-left-run-out-2 = 흑은 아직 한 수 여유가 있어요.
lesson-no-move-left-run-out-3 = 백은 꼭 두어야 하니, 두 눈 중 하나를 메울 수밖에 없어요.
lesson-no-move-left-run-out-4 = 흑이 모두 따내요. 빈자리를 더 많이 에워싼 쪽이 더 오래 버틴 거예요.
lesson-no-move-left-prisoner = 차례를 건너뛰는 것을 착수를 넘긴다고 해요. 그러려면 따낸 돌 하나를 내야 해요. 지금 백은 따낸 돌이 하나 있고, 흑은 없어요. “다음 수”를 누르세요.
lesson-no-move-left-prisoner-1 = 흑은 따낸 돌이 없어서 착수를 넘길 수 없어요.
lesson-no-move-left-prisoner-2 = 흑은 눈을 메우지만, 백은 대신 따낸 돌을 내요. 그러니 따낸 돌 하나도 에워싼 자리 하나처럼 한 수의 값이 있어요.
lesson-no-move-left-shared = 양쪽 모두 눈이 세 개이고, 흑 차례예요. 어디에 두어야 흑의 수가 먼저 바닥나지 않을까요?
lesson-no-move-left-shared-choice-1 = A에 두기
lesson-no-move-left-shared-choice-2 = B에 두기
lesson-no-move-left-shared-wrong = 하나뿐인 여유를 써 버렸어요. 백이 B에 두면, 나는 내 두 눈을 망가뜨려야 해요.
lesson-no-move-left-shared-right = B는 누구나 둘 수 있으니 먼저 차지하세요. 내 자리는 나중에도 그대로 있어요.
lesson-no-move-left-play = 흑이 되어 넘김 없는 바둑을 두어 보세요. 중앙 근처에서 시작해서 벽으로 판을 되도록 넓게 에워싸세요. 내 자리는 마지막에 메우세요.
lesson-no-move-left-play-right = 이겼어요! 그런데 다 메우려니 시간이 오래 걸리지요? 다음에는 메우는 대신 세는 법을 배워요.

## Territory

lesson-territory-title = 집
lesson-territory-name = 일반 바둑에서는 에워싼 자리를 메우지 않고 세어요. 내 산 돌로 에워싼 빈자리가 내 집이에요. 표시된 흑집은 몇 집일까요?
lesson-territory-name-right = 여섯 집이에요. 바둑판의 가장자리는 벽이 되어 주고, 돌은 세지 않아요.
lesson-territory-press = 이제 백집을 모두 누르세요.
lesson-territory-press-right = 백은 일곱 집, 흑은 여섯 집이라 백이 이겨요. 바둑의 목표는 돌을 잡는 것만이 아니라 집을 더 많이 얻는 거예요.
lesson-territory-rows = 큰 집은 한 줄씩 세어요. 가장자리도 잊지 마세요. 흑은 몇 집일까요?
lesson-territory-rows-hint = 두 집짜리가 네 줄, 세 집짜리가 세 줄이에요.
lesson-territory-two = 집은 여러 곳에 지을 수 있어요. 백집 두 곳을 더해 보세요.
lesson-territory-two-wrong-12 = 오른쪽 위만 세었어요. 왼쪽 아래도 더하세요.
lesson-territory-two-wrong-11 = 왼쪽 아래만 세었어요. 오른쪽 위도 더하세요.
lesson-territory-two-right = 오른쪽 위 12집과 왼쪽 아래 11집을 더하면 23집이에요.
lesson-territory-invade = 백은 흑의 17집 안에 둘 수도 있어요. “다음 수”를 눌러 그래도 소용없는 까닭을 보세요.
lesson-territory-invade-1 = 백이 뛰어들자 흑이 그 돌을 조여요.
lesson-territory-invade-2 = 여기에는 두 눈을 만들 공간이 없어요.
lesson-territory-invade-3 = 흑은 세 집을 메웠지만 세 점을 따냈어요. 따낸 돌 하나는 한 집과 같으니, 흑은 그대로 17집이에요.
lesson-territory-fill = 흑은 17집이고, 위험한 곳은 없어요. 혹시 몰라 A에 두면 흑은 몇 집이 될까요?
lesson-territory-fill-wrong = 빈자리만 집인데, A는 이제 빈자리가 아니에요.
lesson-territory-fill-right = 내 집 안에 쓸데없이 두면 한 집 손해예요.

## Closing the borders

lesson-closing-borders-title = 경계 막기
lesson-closing-borders-gap = 흑의 벽을 위쪽 끝에서 아래쪽 끝까지 따라가 보세요. 왼쪽은 이제 흑집일까요?
lesson-closing-borders-gap-wrong = 아래쪽 가장자리를 보세요. 벽이 한 자리 모자라서 백이 들어올 수 있어요.
lesson-closing-borders-gap-right = 틈이 하나만 있어도 그쪽 전체가 집이 되지 못해요. 벽은 가장자리까지 닿아야 해요.
lesson-closing-borders-close = 돌 하나로 틈을 막아 흑집 17집을 완성하세요.
lesson-closing-borders-close-right = 이제 흑집에서 백돌로 이어지는 선이 없어요.
lesson-closing-borders-late = 백이 그곳에 먼저 두면 어떻게 될까요? “다음 수”를 누르세요.
lesson-closing-borders-late-1 = 백이 틈으로 밀고 들어와요.
lesson-closing-borders-late-2 = 흑이 바로 막지만 17집이 아니라 16집이 되고, 돌봐야 할 약한 돌도 생겼어요. 틈을 오래 열어 둘수록 손해가 커져요.
lesson-closing-borders-two = 내가 백이고, 오른쪽은 내 집이 되어야 해요. 내 벽의 틈 두 곳을 누르세요.
lesson-closing-borders-two-wrong = 백 쪽에서 흑돌에 닿아 있는 빈자리를 찾으세요.
lesson-closing-borders-two-right = 두 곳을 다 막으면 백은 28집이에요. 대각선의 돌 사이로는 선이 지나가지 않으니, 그것도 막힌 경계예요.
lesson-closing-borders-atari = 다 막은 벽도 일부가 잡히면 무너져요. 내 벽의 활로를 살펴보고 보강하세요.
lesson-closing-borders-atari-right = 내 집 안이지만 꼭 필요한 수였어요. 튼튼한 벽을 위해서라면 한 집은 아깝지 않아요.
lesson-closing-borders-weak = 아직 단수인 돌은 없지만, 내 경계 안쪽에 백이 양단수를 칠 곳이 있어요. 그 자리를 누르세요.
lesson-closing-borders-weak-wrong = A와 B는 활로가 두 개씩이에요. 둘이 함께 쓰는 활로를 찾으세요.
lesson-closing-borders-weak-right = 흑이 먼저 그곳을 이어야 해요. 대국을 끝내기 전에 벽에서 대각선으로 놓인 곳을 하나하나 살피세요.

## Neutral points

lesson-neutral-points-title = 공배
lesson-neutral-points-whose = 경계는 다 막혔지만, 벽과 벽 사이에 빈자리가 몇 곳 남았어요. A는 누구의 집일까요?
lesson-neutral-points-whose-choice-1 = 흑집
lesson-neutral-points-whose-choice-2 = 백집
lesson-neutral-points-whose-choice-3 = 누구의 집도 아님
lesson-neutral-points-whose-wrong = A는 흑돌에도 백돌에도 닿아 있어서, 어느 쪽도 에워싸지 못했어요.
lesson-neutral-points-whose-right = 이런 자리를 공배라고 해요. 누구의 집으로도 세지 않아요.
lesson-neutral-points-fill = 양쪽 모두 14집이에요. “다음 수”를 눌러 공배를 메우는 것을 보세요.
lesson-neutral-points-fill-1 = 흑이 하나를 메우지만 얻는 것은 없어요.
lesson-neutral-points-fill-2 = 여전히 14집씩이에요. 공배는 경계를 분명히 하려고 맨 마지막에 메워요.
lesson-neutral-points-find = 공배를 모두 누르세요.
lesson-neutral-points-danger = 공배가 활로이기도 할 때가 있어요. 백이 방금 표시된 공배를 메웠어요. 흑은 어떻게 해야 할까요?
lesson-neutral-points-danger-right = 잘 찾았어요. 공배가 메워질 때마다 그 옆에 있는 돌의 활로를 세어 보세요.
lesson-neutral-points-false-eye = 흑돌이 A의 세 방향을 모두 에워쌌어요. 그런데 표시된 돌을 보세요. A는 집일까요?
lesson-neutral-points-false-eye-wrong = 백이 공배를 메우면 표시된 돌이 단수가 돼요. 흑은 A에 이어야 해요.
lesson-neutral-points-false-eye-right = A는 흑이 결국 메워야 하는 옥집이에요. 이런 자리는 집이 아니에요.
lesson-neutral-points-seki = 표시된 돌은 빅이고, A와 B는 누구의 집도 아니에요. 흑이 A를 메워도 안전할까요?
lesson-neutral-points-seki-wrong = A에 두면 흑의 활로는 B뿐이에요. 백이 그곳에 두어 다섯 점을 따내요.
lesson-neutral-points-seki-right = 빅은 그대로 두세요. 돌은 판에 남고, 어느 쪽에도 집은 없어요.

## Passing

lesson-passing-title = 착수 넘김
lesson-passing-nothing = 일반 바둑에서는 언제든 아무 대가 없이 착수를 넘길 수 있어요. 여기는 경계가 튼튼하게 막혔고, 흑이 17 대 16으로 앞서요. 흑은 어떻게 해야 할까요?
lesson-passing-nothing-choice-1 = A에 두기
lesson-passing-nothing-choice-2 = B에 두기
lesson-passing-nothing-choice-3 = 착수 넘김
lesson-passing-nothing-wrong-1 = A는 내 집을 한 집 메워서 앞선 것을 날려 버려요.
lesson-passing-nothing-wrong-2 = B에 놓은 돌은 살 공간이 없어요. 백의 따낸 돌만 늘려 줄 뿐이에요.
lesson-passing-nothing-right = 얻을 것도 지킬 것도 없으면 “착수 넘김”을 누르세요.
lesson-passing-two = “다음 수”를 눌러 대국이 어떻게 끝나는지 보세요.
lesson-passing-two-1 = 흑이 착수를 넘겨요. 한 번 넘겨서는 대국이 끝나지 않아요.
lesson-passing-two-2 = 백은 계속 둘 수 있어요. 마지막 공배를 메워요.
lesson-passing-two-3 = 흑이 착수를 넘기고, 백도 넘겨요. 연달아 두 번 넘기면 대국이 끝나고, 집을 세는 계가를 시작해요.
lesson-passing-check = 백이 착수를 넘겼다고 나도 넘겨야 하는 것은 아니에요. 내 경계를 끝까지 살펴보세요. 아직 흑돌이 필요한 자리를 누르세요.
lesson-passing-check-wrong = 내 쪽에서 백돌에 닿아 있는 빈자리를 찾으세요.
lesson-passing-check-right = 그 돌 하나로 26집이 완성돼요. 착수를 넘기기 전에 틈이 없는지, 활로가 적은 돌은 없는지 살피세요.
lesson-passing-punish = 상대의 벽도 살펴보세요. 백이 착수를 너무 일찍 넘겼어요. A나 B를 잡으세요.
lesson-passing-punish-hint = A와 B가 함께 쓰는 활로를 찾으세요.
lesson-passing-punish-right = 벽이 무너졌고, 대국은 계속돼요.
lesson-passing-resign = 여기서 흑은 산 돌이 하나도 없어 따라잡을 수 없어요. 이럴 때 “기권”을 누르면 계가 없이 상대가 이겨요. 컴퓨터와 두다가 실수했을 뿐이라면 “무르기”로 되돌릴 수 있어요.
lesson-passing-finish = 흑이 되어 이 대국을 마무리하세요. 경계를 막고, 상대가 노리는 수는 받고, 둘 곳이 없으면 착수를 넘기세요. 둘 다 넘기면 “계가하기”를 누르세요.
lesson-passing-finish-right = 바둑 한 판을 끝까지 두어 이겼어요.

## Dead stones

lesson-dead-stones-title = 죽은 돌
lesson-dead-stones-name = 백돌 A가 흑집 안에 남아 있어요. 백이 먼저 두면 살릴 수 있을까요?
lesson-dead-stones-name-wrong = A는 나갈 길도, 두 눈을 만들 공간도 없어요. 백이 어떻게 두어도 흑이 잡을 수 있어요.
lesson-dead-stones-name-right = 잡힐 수밖에 없는 돌은 활로가 남아 있어도 죽은 돌이에요.
lesson-dead-stones-leave = 대국이 끝나면 죽은 돌은 더 두지 않고 그냥 들어내어 따낸 돌에 더해요. A는 죽었고, 경계는 다 막혔어요. 흑은 어떻게 해야 할까요?
lesson-dead-stones-leave-choice-1 = A를 에워싸서 따내기
lesson-dead-stones-leave-choice-2 = 착수 넘김
lesson-dead-stones-leave-wrong = 따내려면 내 집 안에 두 수를 두어야 하고, 백은 착수를 넘기기만 하면 돼요. 두 집 손해예요.
lesson-dead-stones-leave-right = 흑은 따낸 돌 하나를 공짜로 얻고, 그 돌이 있던 자리도 집이 돼요.
lesson-dead-stones-group = 무리 전체가 죽기도 해요. 둘 다 착수를 넘겼어요. 백 무리 A는 죽었을까요?
lesson-dead-stones-group-wrong = 눈은 귀의 하나뿐이에요. 흑은 바깥 활로를 메운 다음 귀에 두어 따낼 수 있어요.
lesson-dead-stones-group-right = 눈 하나만 가진 채 갇혔으니, 끝나면 네 점을 모두 들어내요.
lesson-dead-stones-alive = 이 흑 무리도 에워싸여 있어요. A는 죽었을까요?
lesson-dead-stones-alive-wrong = 눈을 세어 보세요. 두 눈이 있으면 절대로 잡히지 않아요.
lesson-dead-stones-alive-right = 두 눈이 있으니 판에 남아요. 그 두 눈은 흑의 두 집이 돼요.
lesson-dead-stones-unsettled = 상대 무리가 아직 두 눈을 만들 수 있다면 착수를 넘기지 마세요. 흑 차례예요. A를 죽이세요.
lesson-dead-stones-unsettled-wrong-c = 백이 가운데 자리에 두어 따내면 양쪽에 눈이 하나씩 생겨요.
lesson-dead-stones-unsettled-right = 이제 죽었으니, 여기에 더 둘 필요가 없어요.
lesson-dead-stones-find = 둘 다 착수를 넘겼어요. 흑이든 백이든 죽은 돌을 모두 누르세요.
lesson-dead-stones-find-wrong = 양쪽의 집 안에서 두 눈을 만들 수 없는 상대 돌을 찾으세요.
lesson-dead-stones-find-right = 대국에서는 컴퓨터가 죽은 돌을 찾아 반투명하게 보여 줘요. 생각이 다르면 그 무리를 눌러 바꾸세요.
lesson-dead-stones-prove = 죽었는지 잘 모르겠다면 “왜 죽었나요?”를 누르거나, “계속 두기”를 골라 직접 두어서 가리세요. 여기서 해 볼까요? 백은 보고만 있을 테니 A를 따내세요.
lesson-dead-stones-prove-right = 바깥부터 메우고, 하나뿐인 눈은 마지막이에요. 죽은 돌 표시가 맞으면 “계가하기”를 누르세요.

## Counting

lesson-counting-title = 계가
lesson-counting-game = 첫 돌부터 마지막 착수 넘김까지, 바둑 한 판이에요. 한 수씩 넘겨 보세요.
lesson-counting-game-1 = 흑은 오른쪽에, 백은 왼쪽에 밑그림을 그려요.
lesson-counting-game-2 = 돌이 맞닿으면서 경계가 생기기 시작해요.
lesson-counting-game-3 = 양쪽의 벽이 가장자리를 향해 자라요.
lesson-counting-game-4 = 아래쪽 가장자리를 막고, 백이 약한 곳을 보강해요.
lesson-counting-game-5 = 위쪽도 마찬가지예요.
lesson-counting-game-6 = 벽 사이에 남은 자리를 메워요.
lesson-counting-game-7 = 둘 다 착수를 넘겨요. 죽은 돌도 따낸 돌도 없으니 집만 세면 돼요.
lesson-counting-black = 방금 본 대국의 흑집을 세어 보세요. 먼저 큰 네모를 찾고, 나머지를 더하세요.
lesson-counting-black-hint = 오른쪽 세로 세 줄은 3 × 9 = 27집이에요.
lesson-counting-black-right = 오른쪽 세로 세 줄의 27집에 네 집을 더하면 31집이에요.
lesson-counting-white = 이제 백집을 세어 보세요. 돌이 놓인 자리는 빼세요.
lesson-counting-white-hint = 위에서부터 한 줄씩 2, 2, 3집으로 시작해요.
lesson-counting-white-right = 흑은 31집, 백은 26집이니 흑이 다섯 집 이겼어요.
lesson-counting-prisoners = 내 점수는 내 집에 내가 따낸 돌을 더한 거예요. 이 대국에서 백은 네 점, 흑은 한 점을 따냈어요. 백의 점수는 얼마일까요?
lesson-counting-prisoners-wrong-16 = 집만 세었어요. 백이 따낸 돌 네 개를 더하세요.
lesson-counting-prisoners-wrong-other = 오른쪽의 빈자리를 세고, 백이 따낸 돌 네 개를 더하세요.
lesson-counting-prisoners-right = 백은 16 + 4 = 20, 흑은 17 + 1 = 18이에요. 백은 집이 더 적은데도 이겼어요.
lesson-counting-dead = 이 대국에서 따낸 돌은 없지만, A는 죽은 돌이에요. 머릿속으로 A를 들어내고 세어 보세요. 흑의 점수는 얼마일까요?
lesson-counting-dead-wrong-16 = A가 있는 자리도 집이고, A는 따낸 돌로도 세어요.
lesson-counting-dead-wrong-17 = 거의 맞았어요. A는 두 번 세어요. 한 번은 따낸 돌로, 한 번은 그 자리의 집으로요.
lesson-counting-dead-wrong-other = A가 있는 자리까지 넣어 흑집을 한 줄씩 세어 보세요. 그리고 따낸 돌 하나를 더하세요.
lesson-counting-dead-right = 17집에 따낸 돌 하나를 더하면 18이에요.
lesson-counting-all = 이번에는 혼자 계가해 보세요. 죽은 돌, 집, 따낸 돌 순서예요. 대국 중에 흑은 세 점, 백은 한 점을 따냈어요. 흑이 몇 집 이겼을까요?
lesson-counting-all-hint = 백돌 하나가 죽었고, 공배가 한 곳 있어요.
lesson-counting-all-wrong = 흑은 14집에 따낸 돌 세 개와 죽은 백돌 하나가 있어요. 백은 16집에 따낸 돌 하나예요.
lesson-counting-all-right = 18 대 17이에요. 이제 어떤 바둑이든 계가할 수 있어요.

## Ways to count

lesson-ways-to-count-title = 계가 방법
lesson-ways-to-count-back = 진짜 바둑판에서는 따낸 돌을 더하는 대신, 그 돌로 상대 집을 메울 때가 많아요. 흑은 17집이고, 백은 흑돌 세 개를 따냈어요. 그 세 개를 흑집 안에 놓으세요.
lesson-ways-to-count-back-right = 흑에서 셋을 빼든 백에 셋을 더하든 차이는 똑같아요.
lesson-ways-to-count-blocks = 그다음에는 집 안에서 돌을 옮겨 반듯한 네모로 만들어요. 이 계가 방법을 집 정리하기라고 해요. 여기서 백은 몇 집일까요?
lesson-ways-to-count-blocks-right = 백은 3 × 5로 15집, 흑은 2 × 5예요.
lesson-ways-to-count-area = 중국과 뉴질랜드에서는 집과 함께 산 돌도 세고, 따낸 돌은 세지 않아요. 이 합을 영역이라고 해요. 흑의 영역은 얼마일까요?
lesson-ways-to-count-area-wrong = 흑의 여섯 집에 흑돌의 수를 더하세요.
lesson-ways-to-count-area-right = 돌 여섯 개와 여섯 집을 더하면 12예요.
lesson-ways-to-count-rest = 이 판에는 자리가 25곳 있고, 공배는 없고, 흑의 영역은 12예요. 다시 세지 않고 답해 보세요. 백의 영역은 얼마일까요?
lesson-ways-to-count-rest-wrong = 흑의 것이 아니면 모두 백의 것이에요. 25에서 12를 빼세요.
lesson-ways-to-count-rest-right = 백이 하나 차이로 이겨요. 집으로 세었을 때의 7 대 6과 같지요. 두 방법의 승자는 거의 언제나 같아요.
lesson-ways-to-count-fill = 이번에도 영역을 세어요. 흑은 12예요. A를 메워도 흑은 그대로 12일까요?
lesson-ways-to-count-fill-wrong = 흑은 한 집을 잃지만 돌 하나를 얻어요.
lesson-ways-to-count-fill-right = 그래서 집을 모두 돌로 채운 뒤 흑백을 짝지어 들어내도 돼요. 돌이 남는 쪽이 이겨요.
lesson-ways-to-count-five = 한 가지 방법만 알면 되고, 계산은 늘 컴퓨터가 해 줘요. 다음에 계가한 뒤 “계가 방법”을 누르면, 내 대국을 다섯 가지 방법으로 세는 것을 볼 수 있어요.

## Ko and ko threats

lesson-ko-threats-title = 패와 팻감
lesson-ko-threats-ko = 한 점씩 서로 끝없이 따낼 수 있는 모양이 패예요. “다음 수”를 눌러 패의 규칙을 떠올려 보세요.
lesson-ko-threats-ko-1 = 흑이 패를 따내요.
lesson-ko-threats-ko-2 = 같은 판이 반복되니, 백은 바로 되따낼 수 없어요.
lesson-ko-threats-ko-3 = 백이 다른 곳에 둔 수가 아무것도 노리지 않으면 흑은 이어요. 패가 끝났어요.
lesson-ko-threats-threat = 백에게는 더 좋은 방법이 있어요. 흑이 받고 싶어질 곳에 두는 거예요. “다음 수”를 누르세요.
lesson-ko-threats-threat-1 = 흑이 패를 따내요.
lesson-ko-threats-threat-2 = 백이 두 점에 단수를 쳐요. 이런 수를 팻감이라고 해요.
lesson-ko-threats-threat-3 = 흑이 두 점을 살려요.
lesson-ko-threats-threat-4 = 판이 달라졌으니 백은 되따낼 수 있어요. 이제는 흑에게 팻감이 필요해요.
lesson-ko-threats-find = 백이 방금 표시된 돌로 패를 따내서, 나는 아직 되따낼 수 없어요. A에 단수를 쳐서 팻감을 쓰세요.
lesson-ko-threats-find-right = 백이 세 점을 살리면, 나는 패를 되따낼 수 있어요.
lesson-ko-threats-answer = 내가 패를 따냈고, 백이 표시된 돌로 팻감을 썼어요. A에 두어 한 점을 살리며 패를 끝낼 수도 있고, B로 받을 수도 있어요. 어느 쪽이 클까요?
lesson-ko-threats-answer-choice-1 = A에 두기
lesson-ko-threats-answer-choice-2 = B에 두기
lesson-ko-threats-answer-wrong = 백이 B에 두어 네 점을 따내요. 이 패보다 훨씬 커요.
lesson-ko-threats-answer-right = 팻감이 패보다 크니 받아야 해요. 작은 패는 져도 손해가 적어요.
lesson-ko-threats-ignore = 이번에는 패를 따내면서 백 다섯 점이 단수가 되었고, 표시된 백의 팻감은 두 점을 노려요. A로 따내어 패를 끝낼 수도 있고, B로 받을 수도 있어요. 어느 쪽이 클까요?
lesson-ko-threats-ignore-choice-1 = A에 두기
lesson-ko-threats-ignore-choice-2 = B에 두기
lesson-ko-threats-ignore-wrong = 백이 패를 되따내면 다섯 점은 단수에서 벗어나요. 두 점을 살리고 다섯 점을 잡을 기회를 놓칠 수 있어요.
lesson-ko-threats-ignore-right = 팻감을 꼭 받아야 하는 것은 아니에요. 패가 더 크면 패를 끝내세요.

## Komi and handicap

lesson-komi-and-handicap-title = 덤과 접바둑
lesson-komi-and-handicap-komi = 먼저 두는 쪽이 유리해서, 흔히 백에게 집을 더 줘요. 이것을 덤이라고 해요. 흑은 31집, 백은 26집, 덤은 6.5집이에요. 누가 이길까요?
lesson-komi-and-handicap-komi-choice-1 = 흑 승
lesson-komi-and-handicap-komi-choice-2 = 백 승
lesson-komi-and-handicap-komi-wrong = 백의 26집에 덤을 더한 다음 비교하세요.
lesson-komi-and-handicap-komi-right = 백이 32.5집으로 1.5집 이겨요. 반집이 있어서 비기는 일이 없어요.
lesson-komi-and-handicap-need = 흑은 17집, 백은 16집에 따낸 돌이 없고, 덤은 6.5집이에요. 흑이 이기려면 따낸 돌이 적어도 몇 개 있어야 할까요?
lesson-komi-and-handicap-need-wrong = 백은 16 + 6.5 = 22.5집이니, 흑은 23집이 되어야 해요.
lesson-komi-and-handicap-need-right = 그러면 23 대 22.5로 흑이 반집 이겨요.
lesson-komi-and-handicap-handicap = 실력 차이가 나면 약한 쪽이 흑을 맡아 두 점에서 아홉 점까지 미리 놓아요. 이 돌을 치석, 이런 대국을 접바둑이라고 해요. 백이 먼저 두고, 덤은 보통 없거나 반집이에요. 백의 첫 돌을 놓아 보세요.
lesson-komi-and-handicap-handicap-right = 접바둑으로 두면 둘 다 제대로 겨룰 수 있어요. 치석과 덤은 첫 화면의 “대국”에서 고르세요.
lesson-komi-and-handicap-ready = 대국 전에 마지막으로 확인해 볼까요? 내가 흑이고, 백이 착수를 넘겼어요. 나도 넘길 때일까요?
lesson-komi-and-handicap-ready-wrong = 내 벽 가운데의 세 점이 단수예요. 착수를 넘기기 전에 이으세요.
lesson-komi-and-handicap-ready-right = 세 점이 단수이니 먼저 이어야 해요. 틈을 막고, 단수를 살피고, 그다음에 착수를 넘기세요.
lesson-komi-and-handicap-play = 이제 네 점 접바둑으로 정식 바둑을 한 판 두어 보세요. 치석을 이어 벽을 만들고, 경계를 막고, 둘 곳이 없으면 착수를 넘기세요. 그리고 죽은 돌을 확인한 뒤 “계가하기”를 누르세요.
lesson-komi-and-handicap-play-right = 정식 바둑 한 판을 끝까지 두어 이겼어요! 쉽게 이길 때마다 치석을 하나씩 줄여 보세요.
