### Model-translated; not yet reviewed by a person.

chapter-playing-well = 잘 두는 법
chapter-playing-well-summary = 어디서 시작할지, 돌을 어떻게 연결할지, 끝내기에서 어떻게 이득을 볼지 배워 보세요.

## Corners, sides, centre

lesson-corners-sides-centre-title = 귀, 변, 중앙
lesson-corners-sides-centre-centre = 흑이 중앙에 아홉 집을 지었어요. 흑돌이 몇 개 들었을까요?
lesson-corners-sides-centre-centre-wrong = 벽이 네 개이고, 벽마다 돌이 세 개예요.
lesson-corners-sides-centre-centre-right = 열두 개예요. 중앙에서는 사방에 벽을 쌓아야 하니까요.
lesson-corners-sides-centre-side = 이번에는 변에 지은 아홉 집이에요. 흑돌이 몇 개 들었을까요?
lesson-corners-sides-centre-side-wrong = 벽이 세 개이고, 벽마다 돌이 세 개예요.
lesson-corners-sides-centre-side-right = 아홉 개뿐이에요. 가장자리가 공짜로 벽 하나가 되어 줘요.
lesson-corners-sides-centre-corner = 이제 귀에 표시된 아홉 자리를 에워싸 보세요. 돌은 되도록 적게 쓰세요.
lesson-corners-sides-centre-corner-right = 여섯 개면 충분해요. 그래서 귀를 먼저 차지하고, 그다음이 변, 중앙은 마지막이에요.
lesson-corners-sides-centre-lines = 선은 가장자리부터 세어요. A는 1선, B는 2선, C는 3선에 있어요. 이 귀에서는 어디부터 두는 것이 가장 좋을까요?
lesson-corners-sides-centre-lines-choice-1 = A에 두기
lesson-corners-sides-centre-lines-choice-2 = B에 두기
lesson-corners-sides-centre-lines-choice-3 = C에 두기
lesson-corners-sides-centre-lines-wrong-1 = A의 돌은 아무것도 에워싸지 못하고, 활로도 두 개뿐이에요.
lesson-corners-sides-centre-lines-wrong-2 = B는 차지하는 곳이 너무 작고, 백이 위에서 누를 수 있어요.
lesson-corners-sides-centre-lines-right = 3선에 두면 그 아래에 집과 눈을 만들 공간이 생겨요. 초반에는 3선이나 그보다 높은 곳에 두세요.
lesson-corners-sides-centre-under = 3선 아래로 파고든 돌은 달아날 곳이 별로 없어요. A를 잡으세요.
lesson-corners-sides-centre-under-wrong-b = 그러면 백을 다른 백돌 쪽으로 몰게 돼요. 가장자리로 모세요.

## First moves on 9×9

lesson-first-moves-title = 9×9 판의 첫 수
lesson-first-moves-first = 9×9 판은 작아서, 중앙 가까이 놓은 돌의 힘이 네 귀에 모두 미쳐요. 표시된 자리는 모두 좋은 첫 수예요. 하나 골라 두어 보세요.
lesson-first-moves-first-right = 첫 수에 정답이 하나만 있는 것은 아니에요. 1선과 2선만 피하세요.
lesson-first-moves-sketch = 벽을 한 점 한 점 붙여서 쌓지 마세요. 먼저 밑그림을 그리고, 상대가 다가오면 채우세요. “다음 수”를 누르세요.
lesson-first-moves-sketch-1 = 양쪽이 서로 다른 귀 쪽에서 시작해요.
lesson-first-moves-sketch-2 = 흑이 돌 사이를 한 자리 띄워요. 이 한 칸 뜀은 빠르고, 잘 끊기지 않아요.
lesson-first-moves-sketch-3 = 백도 뛰어요. 돌 네 개로 판 양쪽의 밑그림이 그려졌어요.
lesson-first-moves-sketch-4 = 이제 돌이 맞닿았으니, 양쪽 모두 튼튼하게 두어요.
lesson-first-moves-wide = 위험한 돌이 없으니 가장 넓은 곳을 찾으세요. 백은 어디에 두어야 할까요?
lesson-first-moves-wide-choice-1 = A에 두기
lesson-first-moves-wide-choice-2 = B에 두기
lesson-first-moves-wide-choice-3 = C에 두기
lesson-first-moves-wide-wrong-1 = 내 돌은 아직 도움이 필요 없어요. A는 얻는 것이 아주 적고, 흑이 빈 귀를 차지해요.
lesson-first-moves-wide-wrong-3 = C의 돌은 활로가 두 개뿐이고, 흑의 귀 깊숙한 곳에 있어요.
lesson-first-moves-wide-right = B는 빈 귀를 차지하면서 아래쪽 변 전체의 밑그림을 그려요.
lesson-first-moves-block = 표시된 백돌이 내 쪽으로 파고들려고 해요. 흑은 어디에 두어야 할까요?
lesson-first-moves-block-choice-1 = A에 두기
lesson-first-moves-block-choice-2 = B에 두기
lesson-first-moves-block-choice-3 = C에 두기
lesson-first-moves-block-wrong-2 = B는 이미 내가 차지한 곳 안이에요. 백이 A로 들어와 내 귀가 줄어들어요.
lesson-first-moves-block-wrong-3 = C는 아무것도 노리지 못하고, 백이 A로 들어와요.
lesson-first-moves-block-right = 상대가 들어오려는 곳을 막으세요. 집은 안쪽이 아니라 경계에서 얻는 거예요.
lesson-first-moves-play = 두 점 접바둑에서 해 보세요. 뛰는 수로 내 쪽의 밑그림을 그리고, 백이 다가오면 막으세요.
lesson-first-moves-play-right = 잘 두었어요. 시작이 좋으면 그 뒤가 쉬워져요.

## Staying connected

lesson-staying-connected-title = 연결 지키기
lesson-staying-connected-eyes = 떨어져 있는 무리는 저마다 두 눈이 필요해요. A와 B는 눈이 하나씩뿐이에요. 둘 다 살리세요.
lesson-staying-connected-eyes-right = 연결하니 두 눈이 있는 한 무리가 되었어요. 무리가 적을수록 살기 쉬워요.
lesson-staying-connected-peep = 표시된 백돌이 내 한 칸 뜀 사이를 뚫으려고 해요. A와 B가 끊기지 않게 하세요.
lesson-staying-connected-peep-right = 이렇게 끊겠다고 노리는 수를 들여다보기라고 해요. 거의 언제나 받아 주는 것이 맞아요.
lesson-staying-connected-safe = 이미 안전한 돌에 한 수를 들이지 마세요. 백이 먼저 두면 A와 B를 끊을 수 있을까요?
lesson-staying-connected-safe-wrong = 이을 자리가 두 곳이에요. 백이 한쪽에 두면 흑은 다른 쪽에 이어요.
lesson-staying-connected-safe-right = 쌍립이에요. 더 큰 곳에 두고, 백이 밀고 들어올 때만 이으세요.
lesson-staying-connected-under = 백이 A와 B 사이에 들어왔지만, 가장자리로 건너가는 길이 남아 있어요. 둘을 연결하세요.
lesson-staying-connected-under-right = 백이 가장자리에서 끊으려 하면 그 돌은 바로 단수예요.
lesson-staying-connected-cut = 상대도 연결하고 싶어 해요. 내가 백이에요. A와 B를 갈라놓아 죽이세요.
lesson-staying-connected-cut-right = 이제 양쪽에 눈이 하나씩뿐이에요. 끊으면 상대는 두 배로 힘들어져요.

## Simple endgame

lesson-simple-endgame-title = 쉬운 끝내기
lesson-simple-endgame-first = 경계를 마무리하는 대국의 마지막 단계를 끝내기라고 해요. 여기는 아래쪽 가장자리만 열려 있어요. “다음 수”를 눌러 흑이 먼저 두는 것을 보세요.
lesson-simple-endgame-first-1 = 흑이 백의 벽 아래로 돌아 들어가요. 이런 수를 젖힘이라고 해요.
lesson-simple-endgame-first-2 = 백이 단수를 치며 막아요.
lesson-simple-endgame-first-3 = 흑이 이어요.
lesson-simple-endgame-first-4 = 백은 벽을 보강해야 해요. 흑은 31집, 백은 28집이에요.
lesson-simple-endgame-second = 이번에는 같은 장면에서 백이 먼저 두게 해 봐요.
lesson-simple-endgame-second-1 = 백이 젖히고, 흑이 막고, 백이 이어요.
lesson-simple-endgame-second-2 = 흑이 보강하면, 이번에는 29 대 30으로 져요. 가장자리의 작은 수가 승부를 갈랐어요.
lesson-simple-endgame-second-right = 게다가 다시 백 차례예요. 상대가 받아야만 해서 내 차례가 다시 돌아오는 수를 선수라고 해요.
lesson-simple-endgame-punish = 백이 A로 막고 나서 벽을 보강하는 것을 잊었어요. A를 잡으세요.
lesson-simple-endgame-punish-wrong-b = 단수 방향이 틀렸어요. 백은 그냥 벽에 이어요.
lesson-simple-endgame-punish-right = 그래서 막은 쪽은 한 수를 더 들여야 하는 거예요.
lesson-simple-endgame-bigger = 둘 곳이 여럿 남았다면 가장 큰 곳부터 두세요. 흑은 A나 B에서 따낼 수 있고, 남은 쪽은 백이 살릴 거예요. 어느 쪽이 클까요?
lesson-simple-endgame-bigger-choice-1 = A에 두기
lesson-simple-endgame-bigger-choice-2 = B에 두기
lesson-simple-endgame-bigger-wrong = A는 한 점을 따내고, 백은 B에 두어 세 점을 살려요.
lesson-simple-endgame-bigger-right = B는 세 점을 따내고, 그 빈자리에 흑집도 생겨요.
lesson-simple-endgame-last = 둘 곳이 두 군데 남았는데, 그중 하나는 한 집 이득이에요. 흑은 어디에 두어야 할까요?
lesson-simple-endgame-last-choice-1 = A에 두기
lesson-simple-endgame-last-choice-2 = B에 두기
lesson-simple-endgame-last-wrong = A는 공배예요. 백이 B에 두면 그 옆자리는 내 집이 되지 못해요.
lesson-simple-endgame-last-right = B는 한 집을 더 막아요. 선수를 먼저 두고, 그다음은 가장 큰 곳, 공배는 마지막에 두세요.

## On to 13×13 and 19×19

lesson-bigger-boards-title = 13×13과 19×19로
lesson-bigger-boards-corners = 이것은 13×13 판이고, 규칙은 똑같아요. 판에 찍힌 점은 화점이라고 하는데, 위치를 찾기 쉽게 도와줄 뿐이에요. 흑과 백을 모두 맡아, 네 귀의 화점 근처에 돌을 하나씩 놓아 보세요.
lesson-bigger-boards-corners-right = 큰 판의 대국은 대부분 네 귀에서 시작해요.
lesson-bigger-boards-opening = 여기는 양쪽 모두 무리를 여럿 만들 만큼 넓어요. 차분한 포석을 한 수씩 넘겨 보세요.
lesson-bigger-boards-opening-1 = 귀가 먼저예요.
lesson-bigger-boards-opening-2 = 그다음에는 각자 자기 귀 사이의 변을 차지해요.
lesson-bigger-boards-opening-3 = 흑이 백의 귀에 다가가 더 커지지 못하게 해요.
lesson-bigger-boards-opening-4 = 백이 귀를 지켜요.
lesson-bigger-boards-opening-5 = 흑이 3선을 따라 넓혀서 눈을 만들 공간을 마련해요. 이것을 벌림이라고 해요.
lesson-bigger-boards-extend = 표시된 내 돌은 혼자인데 백이 다가왔어요. 어디에 두어야 살 공간이 생길까요?
lesson-bigger-boards-extend-choice-1 = A에 두기
lesson-bigger-boards-extend-choice-2 = B에 두기
lesson-bigger-boards-extend-choice-3 = C에 두기
lesson-bigger-boards-extend-wrong-1 = 1선에 두어서는 눈을 만들 공간이 거의 생기지 않아요.
lesson-bigger-boards-extend-wrong-3 = C는 튼튼하지만 느려요. 백이 오른쪽 공간을 차지하면 내 돌이 답답해져요.
lesson-bigger-boards-extend-right = 3선의 두 칸 벌림은 넓으면서도 잘 끊기지 않아요.
lesson-bigger-boards-nineteen = 정식 바둑판은 19×19이고, 한 판이 200수를 넘을 때도 많아요. 귀 하나하나를 이미 익숙한 작은 판이라고 생각하세요. “다음 수”를 누르세요.
lesson-bigger-boards-nineteen-1 = 언제나처럼 귀가 먼저예요.
lesson-bigger-boards-nineteen-2 = 그다음은 변이에요.
lesson-bigger-boards-nineteen-3 = 중앙은 나중에 두어도 돼요. 이 판으로 서둘러 넘어올 필요는 없어요. 13×13이 좁게 느껴질 때 오세요.
lesson-bigger-boards-play = 13×13 판에서 다섯 점 접바둑을 두어 보세요. 치석 사이의 변을 차지하고 연결을 지키세요. 몇 점이 잡히면 버리고 더 큰 곳에 두세요.
lesson-bigger-boards-play-right = 더 큰 판에서 이겼어요! 첫 화면의 “대국”에서 어떤 크기든 고를 수 있어요.
