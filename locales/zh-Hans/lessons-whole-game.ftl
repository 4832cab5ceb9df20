### Model-translated; not yet reviewed by a person.

chapter-whole-game = 完整的一盘棋
chapter-whole-game-summary = 围出地盘，看出棋什么时候下完，算出谁赢了。

## Playing until no move is left

lesson-no-move-left-title = 下到无棋可下
lesson-no-move-left-rule = 在不停手围棋里，提子不会结束对局，无棋可下才算输。这个棋盘快下满了。点出黑棋不能下的空点。
lesson-no-move-left-rule-right = 这些是白棋的三只眼。从现在起，双方都只能填自己的眼了。
lesson-no-move-left-spare = 黑棋有四只眼，要留两只才能活。黑棋还能放心地下几手？
lesson-no-move-left-spare-wrong = 每下一手就填掉四只眼中的一只，而且必须留下两只。
lesson-no-move-left-spare-right = 黑棋富余两手。白棋有三只眼，只富余一手。
lesson-no-move-left-run-out = 点击“下一步”，看谁先没有安全的棋可下。
lesson-no-move-left-run-out-1 = 双方各填一只眼。白棋只剩两只了。
lesson-no-move-left-run-out-2 = 黑棋还有一手可下。
lesson-no-move-left-run-out-3 = 白棋不能不下，只好填掉第二只眼。
lesson-no-move-left-run-out-4 = 黑棋把白棋全部提掉。谁围住的空点多，谁就撑得久。
lesson-no-move-left-prisoner = 轮到你却不落子，叫“停一手”。在这里，停一手必须交出一颗提子。现在白棋有一颗提子，黑棋没有。点击“下一步”。
lesson-no-move-left-prisoner-1 = 黑棋没有提子，不能停一手。
lesson-no-move-left-prisoner-2 = 黑棋填了一只眼，白棋却交出一颗提子来代替。所以一颗提子值一手棋，和围住的一个点一样。
lesson-no-move-left-shared = 双方各有三只眼，轮到黑棋。下哪一手，黑棋才不会先无棋可下？
lesson-no-move-left-shared-choice-1 = 下在 A
lesson-no-move-left-shared-choice-2 = 下在 B
lesson-no-move-left-shared-wrong = 这样就用掉了你唯一富余的一手。白棋占到 B，你就只好破坏自己的两只眼了。
lesson-no-move-left-shared-right = B 双方都能下，所以要先占。你自己的点不会跑，可以留到以后。
lesson-no-move-left-play = 执黑下一盘不停手围棋。从中央附近下起，筑起围墙，围得越大越好。自己的点留到最后再填。
lesson-no-move-left-play-right = 你赢了！不过一个个填太费时间。接下来学习直接把点数出来。

## Territory

lesson-territory-title = 地盘
lesson-territory-name = 在普通围棋里，围住的点不用填，数一数就行。你的活子围住的空点就是你的“地盘”，也叫“空”，一个点是一“目”。标出的黑棋地盘有几目？
lesson-territory-name-right = 六目。棋盘的边线可以当墙用，棋子本身不算。
lesson-territory-press = 现在点出白棋地盘里的每一个点。
lesson-territory-press-right = 白棋七目，黑棋六目，白棋赢。下围棋比的是谁的目多，不只是吃子。
lesson-territory-rows = 地盘大了，就一行一行地数，别忘了边线上的点。黑棋有几目？
lesson-territory-rows-hint = 有四行是两目，三行是三目。
lesson-territory-two = 地盘可以有好几处。把白棋的两处加起来。
lesson-territory-two-wrong-12 = 这只是右上方的。再加上左下方的。
lesson-territory-two-wrong-11 = 这只是左下方的。再加上右上方的。
lesson-territory-two-right = 右上方 12 目，左下方 11 目，一共 23 目。
lesson-territory-invade = 黑棋有 17 目地盘，白棋是可以下进去的。点击“下一步”，看看为什么没有用。
lesson-territory-invade-1 = 白棋闯进来，黑棋围上去。
lesson-territory-invade-2 = 这里没有地方做两只眼。
lesson-territory-invade-3 = 黑棋填了三个点，但也提了三颗子。每颗提子算一目，所以黑棋还是 17 目。
lesson-territory-fill = 黑棋有 17 目，也没有任何危险。如果为了保险再下在 A，黑棋还有几目？
lesson-territory-fill-wrong = 只有空点才算地盘，而 A 不再是空点了。
lesson-territory-fill-right = 在自己的地盘里多下一手没用的棋，就亏一目。

## Closing the borders

lesson-closing-borders-title = 封好边界
lesson-closing-borders-gap = 顺着黑棋的墙，从上边看到下边。左边是不是已经成了黑棋的地盘？
lesson-closing-borders-gap-wrong = 看看最下面。墙还差一个点才到边线，白棋可以钻进来。
lesson-closing-borders-gap-right = 只要有一个缺口，整片就都不算。墙一定要连到边线。
lesson-closing-borders-close = 用一颗子堵上缺口，让黑棋有 17 目地盘。
lesson-closing-borders-close-right = 现在，从黑棋的空点顺着线走，碰不到白子了。
lesson-closing-borders-late = 如果白棋先下到那里呢？点击“下一步”。
lesson-closing-borders-late-1 = 白棋冲进缺口。
lesson-closing-borders-late-2 = 黑棋马上挡住，可 17 目变成了 16 目，还多了一颗要照顾的弱子。缺口敞得越久，损失越大。
lesson-closing-borders-two = 你执白，右边应该是你的。点出你墙上的两个缺口。
lesson-closing-borders-two-wrong = 在白棋这一边，找紧挨着黑子的空点。
lesson-closing-borders-two-right = 两处都堵上，白棋就有 28 目。斜着相邻的棋子也能封住边界，因为没有线从它们中间穿过。
lesson-closing-borders-atari = 墙就算封好了，被提掉一段也会破。检查一下墙上棋子的气，把它补好。
lesson-closing-borders-atari-right = 这一手虽然下在自己的地盘里，却是必要的。花一目换来结实的墙，很值得。
lesson-closing-borders-weak = 现在还没有棋被打吃，但白棋可以在你的边界里面双打吃。点出白棋会下的那个点。
lesson-closing-borders-weak-wrong = A 和 B 各有两口气。找它们共有的那一口。
lesson-closing-borders-weak-right = 黑棋应该先在那里连上。终局之前，把墙上每个斜着相接的地方都检查一遍。

## Neutral points

lesson-neutral-points-title = 单官
lesson-neutral-points-whose = 边界封好了，但两道墙之间还剩几个点。A 是谁的地盘？
lesson-neutral-points-whose-choice-1 = 黑棋的
lesson-neutral-points-whose-choice-2 = 白棋的
lesson-neutral-points-whose-choice-3 = 谁的也不是
lesson-neutral-points-whose-wrong = A 既挨着黑子，又挨着白子，所以谁也没有围住它。
lesson-neutral-points-whose-right = 这样的点叫做“单官”，不算任何一方的目。
lesson-neutral-points-fill = 双方各有 14 目。点击“下一步”，看单官被填上。
lesson-neutral-points-fill-1 = 黑棋填了一个，什么也没得到。
lesson-neutral-points-fill-2 = 双方还是各 14 目。单官留到最后才填，是为了让边界清清楚楚。
lesson-neutral-points-find = 点出所有的单官。
lesson-neutral-points-danger = 单官也可能是棋子的气。白棋刚填了带标记的那个。黑棋必须怎么下？
lesson-neutral-points-danger-right = 好眼力。每填一个单官，都要数数旁边棋子的气。
lesson-neutral-points-false-eye = A 的三面都是黑子，不过看看带标记的那颗。A 是不是地盘？
lesson-neutral-points-false-eye-wrong = 白棋一填单官，带标记的棋子就被打吃，黑棋只好在 A 连上。
lesson-neutral-points-false-eye-right = A 是假眼，黑棋迟早要填上。这样的点不算地盘。
lesson-neutral-points-seki = 带标记的棋子是双活，A 和 B 不属于任何一方。黑棋填 A 是不是安全的？
lesson-neutral-points-seki-wrong = 下了 A，黑棋就只剩 B 这口气。白棋下在那里，能提掉五颗子。
lesson-neutral-points-seki-right = 双活的地方不要去动。棋子留在棋盘上，双方在那里都没有地盘。

## Passing

lesson-passing-title = 停一手
lesson-passing-nothing = 在普通围棋里，轮到你时随时可以停一手，不用付出代价。这里边界都封好了，也很结实，黑棋 17 比 16 领先。黑棋该怎么办？
lesson-passing-nothing-choice-1 = 下在 A
lesson-passing-nothing-choice-2 = 下在 B
lesson-passing-nothing-choice-3 = 停一手
lesson-passing-nothing-wrong-1 = A 填掉了自己的一目，领先就没有了。
lesson-passing-nothing-wrong-2 = 下在 B 没有地方做活，只会变成白棋的提子。
lesson-passing-nothing-right = 既没有目可得，也没有棋要补时，就点击“停一手”。
lesson-passing-two = 点击“下一步”，看一盘棋怎样结束。
lesson-passing-two-1 = 黑棋停一手。只有一方停，棋还不算结束。
lesson-passing-two-2 = 白棋可以接着下，填上了最后一个单官。
lesson-passing-two-3 = 黑棋停一手，白棋也停一手。双方接连停一手，棋就下完了，开始计算胜负。
lesson-passing-check = 白棋停了一手，不等于你也该停。把你的边界从头看到尾，点出还需要下黑子的那个点。
lesson-passing-check-wrong = 在你这一边，找一个紧挨着白子的空点。
lesson-passing-check-right = 有了这颗子，才有这 26 目。停一手之前，先找缺口，再找气少的棋子。
lesson-passing-punish = 对方的墙也要看。白棋停得太早了。吃掉 A 或 B。
lesson-passing-punish-hint = 找 A 和 B 共有的气。
lesson-passing-punish-right = 墙破了，棋还要接着下。
lesson-passing-resign = 这里黑棋一块活棋也没有，已经追不上了。遇到这样的棋，可以点击“认输”，不用计算，对方就赢了。和电脑下时，如果只是不小心下错，可以点击“悔棋”。
lesson-passing-finish = 执黑下完这盘棋。封好边界，应对威胁，没有棋可下了就停一手。双方都停一手后，点击“计算胜负”。
lesson-passing-finish-right = 你下完了一盘围棋，而且赢了。

## Dead stones

lesson-dead-stones-title = 死子
lesson-dead-stones-name = 白子 A 留在了黑棋的地盘里。如果让白棋先下，是不是能把它救活？
lesson-dead-stones-name-wrong = A 逃不出去，也没有地方做两只眼。不管白棋怎么下，黑棋都能吃掉它。
lesson-dead-stones-name-right = 免不了被吃的棋子，就算还有气，也是“死子”。
lesson-dead-stones-leave = 终局时，死子直接拿走，算作提子，不用再下棋去提。A 是死子，边界也都封好了。黑棋该怎么办？
lesson-dead-stones-leave-choice-1 = 围住 A，把它提掉
lesson-dead-stones-leave-choice-2 = 停一手
lesson-dead-stones-leave-wrong = 提它要在自己的地盘里下两手，而白棋只要停一手就行。你会亏两目。
lesson-dead-stones-leave-right = 黑棋白得一颗提子，它下面的点也算地盘。
lesson-dead-stones-group = 整块棋也可能是死的。双方都停了一手。白棋 A 是不是死棋？
lesson-dead-stones-group-wrong = 它只有角上一只眼。黑棋可以先紧外气，再在角上提子。
lesson-dead-stones-group-right = 它被围住，又只有一只眼，所以终局时四颗子都要拿走。
lesson-dead-stones-alive = 这块黑棋也被包围了。A 是不是死棋？
lesson-dead-stones-alive-wrong = 数数它的眼。有两只眼，就永远吃不掉。
lesson-dead-stones-alive-right = 它有两只眼，可以留在棋盘上。这两只眼是黑棋的两目地盘。
lesson-dead-stones-unsettled = 对方的棋还能做出两只眼时，先别停一手。黑先，杀死 A。
lesson-dead-stones-unsettled-wrong-c = 白棋在中间提子，两边就各有一只眼了。
lesson-dead-stones-unsettled-right = 现在它是死棋了，你不用再在这里花手数。
lesson-dead-stones-find = 双方都停了一手。点出所有的死子，黑的白的都要。
lesson-dead-stones-find-wrong = 在每块地盘里，找做不出两只眼的对方棋子。
lesson-dead-stones-find-right = 对局时，电脑会替你标出它认为的死子，画成半透明。如果你不同意，点击那块棋就能改。
lesson-dead-stones-prove = 拿不准一块棋的死活，可以点击“为什么是死棋？”，或者选“继续下”，用实战来解决。在这里试试：白棋不动，你来提掉 A。
lesson-dead-stones-prove-right = 先紧外气，最后下进唯一的眼里。对死子没有异议了，就点击“计算胜负”。

## Counting

lesson-counting-title = 计算胜负
lesson-counting-game = 这是完整的一盘棋，从第一颗子到最后的停一手。一步一步看。
lesson-counting-game-1 = 黑棋在右边搭起架子，白棋在左边。
lesson-counting-game-2 = 双方的棋子碰到一起，边界开始成形。
lesson-counting-game-3 = 两道墙都向边线延伸。
lesson-counting-game-4 = 下边封好了，白棋补了一处弱点。
lesson-counting-game-5 = 上边也是一样。
lesson-counting-game-6 = 两道墙之间最后的几个点也填上了。
lesson-counting-game-7 = 双方都停一手。没有死子，也没有提子，所以只算地盘。
lesson-counting-black = 数数这盘棋黑棋的地盘。先找一个大长方形，再加上剩下的。
lesson-counting-black-hint = 右边三列是 3 × 9 = 27。
lesson-counting-black-right = 右边三列 27 目，再加 4 目，一共 31 目。
lesson-counting-white = 现在数白棋的地盘。有棋子的点不算。
lesson-counting-white-hint = 从上往下，开头几行是 2、2、3。
lesson-counting-white-right = 黑棋 31 目，白棋 26 目，黑棋赢 5 目。
lesson-counting-prisoners = 地盘加上你手里的提子，就是你的总目数。这盘棋白棋提了四颗子，黑棋提了一颗。白棋一共有几目？
lesson-counting-prisoners-wrong-16 = 这只是地盘。再加上白棋的四颗提子。
lesson-counting-prisoners-wrong-other = 数出右边的空点，再加上白棋的四颗提子。
lesson-counting-prisoners-right = 白棋 16 + 4 = 20，黑棋 17 + 1 = 18。白棋地盘少，却赢了。
lesson-counting-dead = 这盘棋没有提过子，但 A 是死子。先在心里把它拿走，再数。黑棋一共有几目？
lesson-counting-dead-wrong-16 = A 下面的点也是地盘，A 本身还算一颗提子。
lesson-counting-dead-wrong-17 = 就差一点。A 要算两次：一次是提子，一次是它下面的点。
lesson-counting-dead-wrong-other = 一行一行数黑棋的点，A 下面的也算上，再加一颗提子。
lesson-counting-dead-right = 17 目地盘加一颗提子，一共 18 目。
lesson-counting-all = 这盘棋你自己来算：先找死子，再数地盘，最后加提子。对局中黑棋提了三颗子，白棋提了一颗。黑棋赢几目？
lesson-counting-all-hint = 有一颗白子是死子，还有一个点是单官。
lesson-counting-all-wrong = 黑棋有 14 目地盘、三颗提子，还有对方的一颗死子。白棋有 16 目地盘和一颗提子。
lesson-counting-all-right = 18 比 17。现在任何一盘围棋你都会算了。

## Ways to count

lesson-ways-to-count-title = 计算方法
lesson-ways-to-count-back = 在木头棋盘上，棋手常常不加提子，而是把它们填回去。黑棋有 17 目，白棋提了三颗黑子。把这三颗子放进黑棋的地盘里。
lesson-ways-to-count-back-right = 黑棋减三目，和白棋加三目，对差距的影响是一样的。
lesson-ways-to-count-blocks = 接着，在每块地盘里挪动棋子，摆成整齐的方块。这种方法叫“做棋数目”。这里白棋有几目？
lesson-ways-to-count-blocks-right = 三乘五是 15，黑棋则是二乘五。
lesson-ways-to-count-area = 在中国和新西兰，活子和地盘都要数，提子不算，这叫“数子法”。数出的总数叫“子空总数”。黑棋的子空总数是多少？
lesson-ways-to-count-area-wrong = 黑棋有六目地盘，再加上黑子的颗数。
lesson-ways-to-count-area-right = 六颗子加六个点，一共 12。
lesson-ways-to-count-rest = 棋盘有 25 个点，没有单官，黑棋的子空总数是 12。不用再数，白棋的是多少？
lesson-ways-to-count-rest-wrong = 不是黑棋的，就是白棋的。用 25 减去 12。
lesson-ways-to-count-rest-right = 白棋多 1，和只数地盘时的七比六一样。两种方法算出的赢家几乎总是相同的。
lesson-ways-to-count-fill = 还是用数子法，黑棋是 12。填上 A 以后，黑棋是不是仍然是 12？
lesson-ways-to-count-fill-wrong = 黑棋少了一目地盘，却多了一颗子。
lesson-ways-to-count-fill-right = 所以你甚至可以把地盘全部填满，再一黑一白成对地拿走。谁的子有剩余，谁就赢。
lesson-ways-to-count-five = 会一种方法就够了，而且电脑总会替你算好。下次算完胜负，点击“计算方法”，就能用你自己的棋看五种方法的演示。

## Ko and ko threats

lesson-ko-threats-title = 劫与劫材
lesson-ko-threats-ko = 双方可以没完没了地互提一颗子的棋形，就是劫。点击“下一步”，复习一下劫的规则。
lesson-ko-threats-ko-1 = 黑棋提劫。
lesson-ko-threats-ko-2 = 白棋不能马上提回，否则局面就重复了。
lesson-ko-threats-ko-3 = 如果白棋在别处下的棋没有威胁，黑棋就连上，劫结束了。
lesson-ko-threats-threat = 白棋有更好的办法：下一手让黑棋想应的棋。点击“下一步”。
lesson-ko-threats-threat-1 = 黑棋提劫。
lesson-ko-threats-threat-2 = 白棋打吃两颗子。这样的一手棋叫做“劫材”。
lesson-ko-threats-threat-3 = 黑棋救出它们。
lesson-ko-threats-threat-4 = 局面变了，白棋可以提回。现在轮到黑棋找劫材了。
lesson-ko-threats-find = 白棋刚用带标记的棋子提了劫，你还不能提回。找个劫材：打吃 A。
lesson-ko-threats-find-right = 如果白棋救这三颗子，你就可以把劫提回来。
lesson-ko-threats-answer = 你提了劫，白棋用带标记的棋子找劫材。你可以在 A 消劫，也就是结束这个劫，保住一颗子；也可以在 B 应。哪个更大？
lesson-ko-threats-answer-choice-1 = 下在 A
lesson-ko-threats-answer-choice-2 = 下在 B
lesson-ko-threats-answer-wrong = 白棋会在 B 提掉四颗子，这比劫大得多。
lesson-ko-threats-answer-right = 劫材比劫大，就要应。输掉一个小劫没什么关系。
lesson-ko-threats-ignore = 这次你提劫后，打吃了五颗白子，而白棋带标记的劫材只威胁两颗。你可以在 A 提子消劫，也可以在 B 应。哪个更大？
lesson-ko-threats-ignore-choice-1 = 下在 A
lesson-ko-threats-ignore-choice-2 = 下在 B
lesson-ko-threats-ignore-wrong = 白棋提回劫，那五颗子就不再被打吃了。你救了两颗，却可能错过吃五颗的机会。
lesson-ko-threats-ignore-right = 劫材不是非应不可。劫更大时，就消劫。

## Komi and handicap

lesson-komi-and-handicap-title = 贴目与让子
lesson-komi-and-handicap-komi = 先下的一方占便宜，所以常常给白棋加上几目，叫做“贴目”。这里黑棋 31 目，白棋 26 目，贴目是 6.5。谁赢？
lesson-komi-and-handicap-komi-choice-1 = 黑棋赢
lesson-komi-and-handicap-komi-choice-2 = 白棋赢
lesson-komi-and-handicap-komi-wrong = 先给白棋的 26 目加上贴目，再比较。
lesson-komi-and-handicap-komi-right = 白棋 32.5 目，赢 1.5 目。有了这半目，就不会和棋。
lesson-komi-and-handicap-need = 黑棋有 17 目地盘，白棋有 16 目、没有提子，贴目是 6.5。黑棋至少要有几颗提子才能赢？
lesson-komi-and-handicap-need-wrong = 白棋是 16 + 6.5 = 22.5，所以黑棋要达到 23。
lesson-komi-and-handicap-need-right = 这样黑棋 23 目，白棋 22.5 目，黑棋赢半目。
lesson-komi-and-handicap-handicap = 双方水平有差距时，较弱的一方执黑，先摆上两到九颗子，这叫“让子”。然后白棋先下，通常不贴目或只贴半目。请下白棋的第一颗子。
lesson-komi-and-handicap-handicap-right = 有了让子，双方都能下得尽兴。在首页的“对弈”里可以选择让子和贴目。
lesson-komi-and-handicap-ready = 对局前最后考考你。你执黑，白棋停了一手。现在是不是该停一手了？
lesson-komi-and-handicap-ready-wrong = 你的墙中间有三颗子正被打吃。先连上，再停一手。
lesson-komi-and-handicap-ready-right = 有三颗子正被打吃，要先连上。堵好缺口，检查打吃，然后才停一手。
lesson-komi-and-handicap-play = 现在下一盘完整的棋，对方让你四子。把它们连成墙，封好边界，没有棋可下了就停一手。然后核对死子，点击“计算胜负”。
lesson-komi-and-handicap-play-right = 你从头到尾下完了一盘围棋，而且赢了！以后每次轻松获胜，就试试请对手少让你一子。
