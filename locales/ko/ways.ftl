### Model-translated; not yet reviewed by a person.

## The names of the ways to count, and a line about each.

way-rearranging = 집 정리하기
way-rearranging-summary = 따낸 돌로 상대 집을 메운 뒤, 집을 세기 쉬운 네모꼴로 정리해요.
way-point-by-point = 하나씩 세기 (뉴질랜드식)
way-point-by-point-summary = 아무것도 옮기지 않고, 한쪽의 돌과 집을 한 줄씩 세어요.
way-fill-in = 채우기 (응씨식)
way-fill-in-summary = 정해진 수의 돌로 각자 자기 영역을 채워요. 돌이 남는 쪽이 뒤진 거예요.
way-pairs = 짝 맞추기 (어린이용)
way-pairs-summary = 판을 다 채운 뒤, 흑돌과 백돌을 하나씩 짝지어 들어내요.
way-prisoners-only = 따낸 돌만 세기 (길더식)
way-prisoners-only-summary = 번갈아 자기 집을 메운 뒤, 따낸 돌만 비교해요.

## Headings over a pair of numbers, one for Black and one for White.

ways-figure-prisoners = 따낸 돌
ways-figure-stones = 판 위의 돌
ways-figure-bowl = 바둑통의 돌
ways-figure-points = 지금까지 센 집
ways-figure-score = 점수

## Captions with which every way begins. The points that a caption speaks of are marked on the board.

ways-start-territory = 계가해 볼까요? 집 안의 빈자리 하나, 따낸 돌 하나가 각각 한 집이에요.
ways-start-area = 계가해 볼까요? 산 돌 하나, 그 돌이 에워싼 자리 하나를 각각 한 집으로 쳐요. 따낸 돌은 세지 않아요.
ways-dead = 이 돌 { $count }개는 잡힐 수밖에 없는 죽은 돌이에요.
ways-dead-off = 죽은 돌 { $count }개를 판에서 들어내요.
ways-dead-captured = 죽은 돌 { $count }개를 들어내어 따낸 돌에 더해요.
ways-false-eyes = 이 { $count }곳은 옥집이에요. 언젠가는 메워야 하니 지금 메워요.
ways-neutral = 이 { $count }곳은 아무도 에워싸지 않아서, 어느 쪽 집도 아니에요.
ways-seki-territory = 이 돌들은 두 눈 없이 빅으로 살아 있어요. 돌은 그대로 두지만, 그 안의 빈자리는 집이 아니에요.
ways-seki-area = 이 돌들은 두 눈 없이 빅으로 살아 있어요. 이 계가 방법에서는 돌과 그 안의 빈자리를 모두 세어요.

## Rearranging.

ways-prisoners-in =
    { $colour ->
        [black] 백이 따낸 흑돌 { $count }개로 흑집을 메워요. 돌 하나에 한 집씩 줄어요.
       *[white] 흑이 따낸 백돌 { $count }개로 백집을 메워요. 돌 하나에 한 집씩 줄어요.
    }
ways-shift =
    { $colour ->
        [black] 흑집 안에서 흑돌 { $count }개를 옮겨 정리해요. 빈자리의 수는 그대로예요.
       *[white] 백집 안에서 백돌 { $count }개를 옮겨 정리해요. 빈자리의 수는 그대로예요.
    }
ways-block =
    { $colour ->
        [black] { $count ->
            [1] 여기는 흑 한 집이에요.
           *[other] 이 네모는 가로 { $width }, 세로 { $height }. 흑 { $count }집이에요.
        }
       *[white] { $count ->
            [1] 여기는 백 한 집이에요.
           *[other] 이 네모는 가로 { $width }, 세로 { $height }. 백 { $count }집이에요.
        }
    }
ways-odd-points =
    { $colour ->
        [black] { $count ->
            [1] 한 집은 네모에 들어가지 않아요. 그래도 흑집이에요.
           *[other] 네모에 들어가지 않는 집은 하나씩 세어요. 흑 { $count }집이에요.
        }
       *[white] { $count ->
            [1] 한 집은 네모에 들어가지 않아요. 그래도 백집이에요.
           *[other] 네모에 들어가지 않는 집은 하나씩 세어요. 백 { $count }집이에요.
        }
    }
ways-unplaced =
    { $colour ->
        [black] 더 메울 백집이 없는데, 흑에게 따낸 돌이 { $count }개 남았어요. 하나에 한 집씩 흑에게 더해요.
       *[white] 더 메울 흑집이 없는데, 백에게 따낸 돌이 { $count }개 남았어요. 하나에 한 집씩 백에게 더해요.
    }

## Point by point.

ways-rows = 흑돌과 흑이 에워싼 자리만 세면 돼요. 맨 위부터 시작해요.
ways-row = 이 줄에서 흑은 { $count }집이에요. 지금까지 모두 { $total }집이에요.
ways-rest =
    { $neutral ->
        [0] 바둑판의 자리는 모두 { $board }곳이에요. 흑의 { $black }집을 빼면, 나머지 { $white }집이 백의 것이에요.
       *[other] 바둑판의 자리는 모두 { $board }곳이에요. 흑의 { $black }집과 공배 { $neutral }곳을 빼면, 나머지 { $white }집이 백의 것이에요.
    }

## Fill-in.

ways-supply = 흑은 돌을 딱 { $black }개, 백은 { $white }개 써요. 합치면 바둑판을 꼭 맞게 덮어요.
ways-excess =
    { $colour ->
        [black] 판 위에 흑돌이 { $count }개 더 많아요. 들어내도 그 자리는 그대로 흑의 것이에요.
       *[white] 판 위에 백돌이 { $count }개 더 많아요. 들어내도 그 자리는 그대로 백의 것이에요.
    }
ways-bowls = 판 위에 없는 돌은 각자의 바둑통에 도로 넣어요.
ways-fill =
    { $colour ->
        [black] 흑이 바둑통의 돌로 { $count }곳을 채워요.
       *[white] 백이 바둑통의 돌로 { $count }곳을 채워요.
    }
ways-exact-fit =
    { $colour ->
        [black] 흑돌이 꼭 맞게 들어갔으니, 흑은 { $total }집이에요.
       *[white] 백돌이 꼭 맞게 들어갔으니, 백은 { $total }집이에요.
    }
ways-unfilled =
    { $colour ->
        [black] 흑은 돌 { $supply }개를 다 쓰고도 { $count }곳이 남았어요. 모두 { $total }집이에요.
       *[white] 백은 돌 { $supply }개를 다 쓰고도 { $count }곳이 남았어요. 모두 { $total }집이에요.
    }
ways-left-over =
    { $colour ->
        [black] 흑은 돌 { $supply }개 중 { $count }개를 놓을 자리가 없어요. 그래서 { $total }집이에요.
       *[white] 백은 돌 { $supply }개 중 { $count }개를 놓을 자리가 없어요. 그래서 { $total }집이에요.
    }

## Pairs.

ways-pairs-off = 흑돌 { $count }개와 백돌 { $count }개를 짝지어 들어내요.
ways-unpaired =
    { $colour ->
        [black] 흑돌 { $count }개가 짝이 없어요. 판 위에서 흑이 { $count }집 더 많았던 거예요.
       *[white] 백돌 { $count }개가 짝이 없어요. 판 위에서 백이 { $count }집 더 많았던 거예요.
    }
ways-all-paired = 모든 돌이 짝을 찾았어요. 판을 똑같이 나눠 가진 거예요.

## Prisoners only.

ways-both-fill = 번갈아 { $count }수씩 두어 자기 집을 메워요.
ways-hand-over =
    { $colour ->
        [black] 흑이 { $count }집을 더 메워요. 백은 메울 집이 없어서, 대신 돌 { $count }개를 내줘요.
       *[white] 백이 { $count }집을 더 메워요. 흑은 메울 집이 없어서, 대신 돌 { $count }개를 내줘요.
    }
ways-compare = 집이 남지 않았으니 따낸 돌만 세면 돼요. 비교해 볼까요?

## Captions with which every way ends.

ways-variant =
    { $colour ->
        [black] 이 변형 바둑의 규칙에 따라 흑에게 { $points }집을 더해요.
       *[white] 이 변형 바둑의 규칙에 따라 백에게 { $points }집을 더해요.
    }
ways-compensation = 백은 흑의 치석에 대한 보상으로 { $points }집을 받아요.
ways-komi = 마지막으로 백에게 덤 { $points }집을 더해요.
ways-tie-break = 동점이에요. 이 규칙에서는 동점이면 흑이 이기므로 흑에게 반집을 더해요.
ways-win =
    { $colour ->
        [black] 흑이 { $points }집 이겼어요.
       *[white] 백이 { $points }집 이겼어요.
    }
ways-draw = 점수가 같아요. 무승부예요.
