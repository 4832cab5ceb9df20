### Model-translated; not yet reviewed by a person.

## The names of the ways to count, and a line about each.

way-rearranging = 做棋数目
way-rearranging-summary = 把提子填回去，再把每块地盘整理成好数的方块。
way-point-by-point = 逐点数（新西兰）
way-point-by-point-summary = 不挪动棋子，一行一行地数一方的棋子和地盘。
way-fill-in = 填满法（应氏）
way-fill-in-summary = 双方用固定数量的棋子填满自己的地盘。谁有棋子剩下，谁就落后。
way-pairs = 配对法（适合儿童）
way-pairs-summary = 把棋盘填满，再一黑一白成对地拿走。
way-prisoners-only = 只比提子（Gilder）
way-prisoners-only-summary = 轮流填自己的地盘，最后只比较提子。

## Headings over a pair of numbers, one for Black and one for White.

ways-figure-prisoners = 手中提子
ways-figure-stones = 盘上棋子
ways-figure-bowl = 棋罐里的棋子
ways-figure-points = 已数目数
ways-figure-score = 总目数

## Captions with which every way begins. The points that a caption speaks of are marked on the board.

ways-start-territory = 我们来数一数。地盘里的每个点、每颗提子，都算一目。
ways-start-area = 我们来数一数。每颗活子和它围住的每个点，都算一目。这里不用管提子。
ways-dead =
    { $count ->
        [1] 这颗子是死子：它怎么也逃不掉。
       *[other] 这 { $count } 颗子是死子：它们怎么也逃不掉。
    }
ways-dead-off = 把死子从棋盘上拿走。
ways-dead-captured = 把死子拿走，和提子放在一起。
ways-false-eyes = 标出的是假眼。假眼迟早要自己填上，所以现在就填。
ways-neutral =
    { $count ->
        [1] 这个点谁也没围住，双方都不算。
       *[other] 这 { $count } 个点谁也没围住，双方都不算。
    }
ways-seki-territory = 这些棋子没有两只眼，是双活。它们留在棋盘上，但里面的点不算地盘。
ways-seki-area = 这些棋子没有两只眼，是双活。按这种方法，棋子和里面的点都要算。

## Rearranging.

ways-prisoners-in =
    { $colour ->
        [black] 把被提的 { $count } 颗黑子填回黑方的地盘。每填一颗，就少一目。
       *[white] 把被提的 { $count } 颗白子填回白方的地盘。每填一颗，就少一目。
    }
ways-shift =
    { $colour ->
        [black] 在黑方的地盘里挪动 { $count } 颗黑子，把它摆整齐。空点的数量不变。
       *[white] 在白方的地盘里挪动 { $count } 颗白子，把它摆整齐。空点的数量不变。
    }
ways-block =
    { $colour ->
        [black] { $count ->
            [1] 这里是黑方的 1 目。
           *[other] 这一块是 { $width }×{ $height }，黑方得 { $count } 目。
        }
       *[white] { $count ->
            [1] 这里是白方的 1 目。
           *[other] 这一块是 { $width }×{ $height }，白方得 { $count } 目。
        }
    }
ways-odd-points =
    { $colour ->
        [black] 凑不成方块的点就单独数：黑方得 { $count } 目。
       *[white] 凑不成方块的点就单独数：白方得 { $count } 目。
    }
ways-unplaced =
    { $colour ->
        [black] 白方已经没有地盘可填，黑方手里还有 { $count } 颗提子。每颗算黑方一目。
       *[white] 黑方已经没有地盘可填，白方手里还有 { $count } 颗提子。每颗算白方一目。
    }

## Point by point.

ways-rows = 只要数黑子和它们围住的点就行了。从最上面开始。
ways-row = 这一行黑方有 { $count } 目，累计 { $total } 目。
ways-rest =
    { $neutral ->
        [0] 棋盘共有 { $board } 个点。减去黑方的 { $black } 个，剩下的都是白方的：{ $white } 目。
       *[other] 棋盘共有 { $board } 个点。减去黑方的 { $black } 个和不属于任何一方的 { $neutral } 个，剩下的都是白方的：{ $white } 目。
    }

## Fill-in.

ways-supply = 黑方正好用 { $black } 颗子，白方用 { $white } 颗，合起来刚好摆满棋盘。
ways-excess =
    { $colour ->
        [black] 棋盘上多了 { $count } 颗黑子。把多的拿走，空出的点仍然是黑方的。
       *[white] 棋盘上多了 { $count } 颗白子。把多的拿走，空出的点仍然是白方的。
    }
ways-bowls = 不在棋盘上的棋子，都放回各自的棋罐。
ways-fill =
    { $colour ->
        [black] 黑方从棋罐里拿子，填上 { $count } 个点。
       *[white] 白方从棋罐里拿子，填上 { $count } 个点。
    }
ways-exact-fit =
    { $colour ->
        [black] 黑子不多不少正好填满，所以黑方有 { $total } 目。
       *[white] 白子不多不少正好填满，所以白方有 { $total } 目。
    }
ways-unfilled =
    { $colour ->
        [black] 黑方用完了 { $supply } 颗子，还空着 { $count } 个点，一共 { $total } 目。
       *[white] 白方用完了 { $supply } 颗子，还空着 { $count } 个点，一共 { $total } 目。
    }
ways-left-over =
    { $colour ->
        [black] 黑方的 { $supply } 颗子里，有 { $count } 颗没地方放，所以是 { $total } 目。
       *[white] 白方的 { $supply } 颗子里，有 { $count } 颗没地方放，所以是 { $total } 目。
    }

## Pairs.

ways-pairs-off = 拿走 { $count } 对：{ $count } 颗黑子和 { $count } 颗白子。
ways-unpaired =
    { $colour ->
        [black] 有 { $count } 颗黑子配不成对，所以黑方盘面多 { $count } 目。
       *[white] 有 { $count } 颗白子配不成对，所以白方盘面多 { $count } 目。
    }
ways-all-paired = 每颗子都配成了对，所以双方平分了棋盘。

## Prisoners only.

ways-both-fill = 双方各下 { $count } 手，填自己的地盘。
ways-hand-over =
    { $colour ->
        [black] 黑方又填了 { $count } 个点。白方已经没有地盘可填，改为交出 { $count } 颗子。
       *[white] 白方又填了 { $count } 个点。黑方已经没有地盘可填，改为交出 { $count } 颗子。
    }
ways-compare = 地盘都填完了，只剩下提子。我们来比一比。

## Captions with which every way ends.

ways-variant =
    { $colour ->
        [black] 按这种玩法的特别规则，黑方加 { $points } 目。
       *[white] 按这种玩法的特别规则，白方加 { $points } 目。
    }
ways-compensation = 因为黑方受了让子，白方得到 { $points } 目补偿。
ways-komi = 最后，白方加上 { $points } 目贴目。
ways-tie-break = 双方点数相同。按这套规则平局算黑胜，所以黑方加半点。
ways-win =
    { $colour ->
        [black] 黑方胜 { $points } 目。
       *[white] 白方胜 { $points } 目。
    }
ways-draw = 双方目数相同，是和棋。
