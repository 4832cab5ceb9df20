### Model-translated; not yet reviewed by a person.

chapter-races = 对杀
chapter-races-summary = 两块棋互相包围时，数清双方的气，落子之前就知道谁赢。

## Outside liberties

lesson-outside-liberties-title = 外气
lesson-outside-liberties-meet = A 和 B 都被包围了，都做不出两只眼，只有吃掉对方才能活。这叫“对杀”。点出 B 的气。
lesson-outside-liberties-meet-right = 这些气只属于 B，又不在眼里，叫做“外气”。
lesson-outside-liberties-first = 双方各有三口外气，黑棋先下。
lesson-outside-liberties-first-1 = 双方各紧一口，两气对两气。
lesson-outside-liberties-first-2 = 双方都只剩一口气，轮到黑棋。
lesson-outside-liberties-first-3 = 黑棋快一气获胜。外气一样多、又没有别的气时，谁先下谁赢。
lesson-outside-liberties-try = 两气对两气，轮到你下。赶在白棋吃掉 A 之前吃掉 B。
lesson-outside-liberties-try-wrong-c7 = 这样气没有变多，反而让白棋先紧气了。
lesson-outside-liberties-behind = 先数再下。这里黑棋先下，A 和 B 对杀的结果是什么？
lesson-outside-liberties-behind-choice-1 = 黑棋赢
lesson-outside-liberties-behind-choice-2 = 白棋赢
lesson-outside-liberties-behind-choice-3 = 双活
lesson-outside-liberties-behind-wrong = 黑棋两口气，白棋三口。黑棋就算先下，也慢一气。
lesson-outside-liberties-behind-right = 杀不过还接着下，只是浪费手数。黑棋不如去下别处。
lesson-outside-liberties-ahead = 这次假设黑棋下了别处，白棋先动手。A 是不是仍然能赢？
lesson-outside-liberties-ahead-wrong = 这是四气对三气。白棋下完，双方各三口，又轮到黑棋。
lesson-outside-liberties-ahead-right = 多一口气时，可以等对方紧掉这口气再动手。
lesson-outside-liberties-white = 你执白，三气对三气。吃掉 A。
lesson-outside-liberties-white-wrong-d9 = 这样填的是你自己的气。

## Shared liberties

lesson-shared-liberties-title = 公气
lesson-shared-liberties-meet = 有些气夹在两块棋之间，双方都算，叫做“公气”。点出 A 和 B 的公气。
lesson-shared-liberties-meet-right = 在公气上下一颗子，双方都少一口气。
lesson-shared-liberties-mistake = 双方各有两口外气，C 是公气。看看黑棋先紧公气会怎么样。
lesson-shared-liberties-mistake-1 = 现在是两气对两气，却轮到白棋了。
lesson-shared-liberties-mistake-2 = 白棋快一气获胜。黑棋白白丢掉了先下的优势。
lesson-shared-liberties-order = 现在你来赢下同一个对杀。先紧外气，最后紧公气。
lesson-shared-liberties-order-wrong-a5 = 那口气也是你的。
lesson-shared-liberties-order-right = 紧最后一口公气不吃亏，因为一紧就提子了。
lesson-shared-liberties-seki = 这里双方各有一口外气，还有两口公气。黑棋先下，结果是什么？
lesson-shared-liberties-seki-choice-1 = 黑棋赢
lesson-shared-liberties-seki-choice-2 = 白棋赢
lesson-shared-liberties-seki-choice-3 = 双活
lesson-shared-liberties-seki-wrong = 想象双方的外气都紧完了。这时谁去紧公气，谁就只剩一口气。
lesson-shared-liberties-seki-right = 公气有两口或更多时，双方气一样多，结果就是双活。
lesson-shared-liberties-spare = 再给黑棋一口外气，它就来得及紧公气了。
lesson-shared-liberties-spare-1 = 先紧外气。
lesson-shared-liberties-spare-2 = 黑棋打吃，自己还有两口气。
lesson-shared-liberties-spare-3 = 黑棋快一气获胜。多出的那口外气，正好抵掉一口公气。
lesson-shared-liberties-save = 刚才的对杀，要是白棋先下就好了。现在你来下：吃不掉 A，但能救出 B。
lesson-shared-liberties-save-wrong-a5 = 这样你自己的气也少了。要从外面紧起。

## An eye against none

lesson-eye-against-none-title = 有眼杀无眼
lesson-eye-against-none-meet = A 和 B 各有两口气，但黑棋有一口是眼。让白棋先下。
lesson-eye-against-none-meet-1 = 眼只能最后填。
lesson-eye-against-none-meet-2 = 所以白棋只能紧公气，自己就只剩一口气了。
lesson-eye-against-none-meet-3 = 虽然白棋先下，赢的却是黑棋。
lesson-eye-against-none-why = 黑棋就没有这种麻烦。紧别的气时，眼里总留着一口气。
lesson-eye-against-none-why-1 = 黑棋紧外气，打吃白棋。
lesson-eye-against-none-why-2 = 白棋连公气都下不进去。
lesson-eye-against-none-why-3 = 黑棋提子。有眼对无眼，公气全归有眼的一方。
lesson-eye-against-none-count = B 有四口气，A 只有三口。白棋先下，结果是什么？
lesson-eye-against-none-count-choice-1 = 黑棋赢
lesson-eye-against-none-count-choice-2 = 白棋赢
lesson-eye-against-none-count-choice-3 = 双活
lesson-eye-against-none-count-wrong = 两口公气归有眼的黑棋，所以是三气对两气。
lesson-eye-against-none-count-right = 数对了，就是三气对两气。只有两块棋对杀时，有眼对无眼不会成为双活。
lesson-eye-against-none-try = 你有眼，但一手也不能耽误。吃掉 B。
lesson-eye-against-none-try-wrong-a3 = 现在你只剩眼里这口气了。
lesson-eye-against-none-without = 有眼也不一定赢。你的 B 没有眼，但外气够多。吃掉 A。
lesson-eye-against-none-without-right = 没有眼的一方，每口公气都得自己去紧。
lesson-eye-against-none-make = 有时做眼比紧气更厉害。赢下对杀，吃掉 B。
lesson-eye-against-none-make-wrong-c1 = 白棋下进你的角里，你就没有眼了。
lesson-eye-against-none-make-right = 有了眼，公气就全是你的。

## Big eyes

lesson-big-eyes-title = 大眼
lesson-big-eyes-small = 不超过三个点的眼叫“小眼”，每个点算一口气。里面每有一颗对方的子，就减一口。A 的眼算几口气？
lesson-big-eyes-square = 四个点或更多的眼叫“大眼”，它的气比看上去多。数数白棋填这只眼要下几手，黑棋应了的不算。
lesson-big-eyes-square-1 = 一、二。这期间黑棋可以下别处。
lesson-big-eyes-square-2 = 这手打吃，黑棋必须提，所以不算。还剩三个点。
lesson-big-eyes-square-3 = 三。
lesson-big-eyes-square-4 = 又是一打一提，所以还是三。
lesson-big-eyes-square-5 = 四、五。四个点的眼算五口气。
lesson-big-eyes-five = 四、五、六个点的眼，如果做不成两只眼，分别算 5、8、12 口气。同样要减去里面对方的子。A 的眼算几口气？
lesson-big-eyes-five-wrong-4 = 空着的是四个点，但这只眼一共有五个点。要从 8 算起。
lesson-big-eyes-five-wrong-8 = 里面已经有一颗黑子了。
lesson-big-eyes-five-right = 八减一。这些数适用于边上和中央；在角上，眼的气可能更少。
lesson-big-eyes-race = 两块棋看上去都是四口气。白棋先下，结果是什么？
lesson-big-eyes-race-choice-1 = 黑棋赢
lesson-big-eyes-race-choice-2 = 白棋赢
lesson-big-eyes-race-choice-3 = 双活
lesson-big-eyes-race-wrong = 黑棋的方四算五口气，所以是五气对四气。
lesson-big-eyes-try = 白棋在你的大眼里填了两颗子。重新数一数，吃掉 B。
lesson-big-eyes-try-wrong-a4 = 这样你自己就只剩一口气了。不到非提不可，别去提眼里的子。
lesson-big-eyes-bigger = 大眼对小眼，就像有眼对无眼，公气归大眼。A 是大眼，B 是小眼。白棋先下，结果是什么？
lesson-big-eyes-bigger-choice-1 = 黑棋赢
lesson-big-eyes-bigger-choice-2 = 白棋赢
lesson-big-eyes-bigger-choice-3 = 双活
lesson-big-eyes-bigger-wrong = 黑棋的眼算两口气，加上公气是三口。白棋只有一只眼和一口外气。
lesson-big-eyes-bigger-right = 公气归眼大的一方。不过小眼之间不分大小，一个点、两个点、三个点都一样。

## The formula

lesson-race-formula-title = 对杀公式
lesson-race-formula-exclusive = Martin Müller 用一个公式概括了这些对杀。先算每块棋的“独有气”，也就是外气加上眼内气。A 有几口独有气？
lesson-race-formula-exclusive-right = 眼算五口，外气两口。公气另外算。
lesson-race-formula-attacker = 必须去紧公气的一方叫“攻方”。眼较弱的一方是攻方；如果双方的眼相当，独有气多的一方是攻方。这里谁是攻方？
lesson-race-formula-attacker-choice-1 = 黑棋
lesson-race-formula-attacker-choice-2 = 白棋
lesson-race-formula-attacker-wrong = 白棋有眼，黑棋没有，所以白棋等着就行。
lesson-race-formula-attacker-right = 另一方叫“守方”。如果各方面都一样，轮到谁下，谁就是攻方。
lesson-race-formula-delta = 这里双方都没有眼，黑棋是攻方。攻方的独有气比守方多几口，记作 Δ，读作“德尔塔”。Δ 是多少？
lesson-race-formula-delta-right = 三减一。
lesson-race-formula-fill = F 是攻方在提子那一手之前，必须紧掉的公气数。如果守方没有眼，紧最后一口公气就是提子，所以这一口不算。这里 F 是多少？
lesson-race-formula-fill-right = 三口公气，减去最后一口。
lesson-race-formula-fill-eye = 如果守方有眼，提子那一手就下在眼里。现在 F 是多少？
lesson-race-formula-fill-eye-right = 守方有眼，攻方就得紧掉每一口公气。
lesson-race-formula-equal = 现在比较这两个数。Δ 等于 F 时，攻方先下才能赢。这里两个数都是 2，去吃掉 B 吧。
lesson-race-formula-equal-right = 你多出的气刚好够用。要是白棋先下，就成双活了。
lesson-race-formula-more = Δ 大于 F 时，攻方后下也能赢。算出这两个数。如果白棋先下，A 是不是能赢？
lesson-race-formula-more-wrong = Δ 是 3 − 1 = 2，F 是 2 − 1 = 1。黑棋还富余一手。
lesson-race-formula-less = Δ 小于 F 时，进攻失败。这时如果双方的眼相当，而且 F 至少是 1，就是双活；否则攻方被吃。黑棋先下，结果是什么？
lesson-race-formula-less-choice-1 = 黑棋赢
lesson-race-formula-less-choice-2 = 白棋赢
lesson-race-formula-less-choice-3 = 双活
lesson-race-formula-less-wrong = Δ 是 1，F 是 2，黑棋进攻失败。双方都没有眼，也算眼相当。
lesson-race-formula-less-right = 公式只适用于普通的气。如果有劫，或者有的气要两手才能紧掉，就得一手一手地算。

## Three groups

lesson-three-groups-title = 三块棋对杀
lesson-three-groups-meet = 白棋 B 同时和 A、C 两块黑棋对杀，吃掉任何一块就算赢。点出 B 和它们之间所有的公气。
lesson-three-groups-fill = 两边的公气黑棋都得紧，所以要加起来。B 没有眼。F 是多少？
lesson-three-groups-fill-right = 两口公气，减去最后一口。
lesson-three-groups-win = 算 Δ 时，只看独有气最少的那块黑棋，不能把两块加起来。这里 Δ 是 2 − 1 = 1，和 F 相等，所以黑棋先下就能赢。
lesson-three-groups-win-1 = 黑棋先紧外气。
lesson-three-groups-win-2 = 白棋去紧 A 的气。
lesson-three-groups-win-3 = C 的气还有富余，黑棋就从 C 这边打吃。
lesson-three-groups-win-4 = 黑棋快一气获胜。
lesson-three-groups-side = 白棋刚紧了你一块棋的气。选对方向，吃掉 B。
lesson-three-groups-side-wrong-f9 = 那块棋只有两口气，现在只剩一口了。
lesson-three-groups-white = 现在你执白，先下。吃掉 A 或 C。
lesson-three-groups-white-wrong-a4 = 这样填的是你自己的气。要从外面紧起。
lesson-three-groups-white-right = 认准一块棋，一直紧下去。
lesson-three-groups-weakest = A 有两口外气，C 却只有一口。黑棋先下，结果是什么？
lesson-three-groups-weakest-choice-1 = 黑棋赢
lesson-three-groups-weakest-choice-2 = 白棋赢
lesson-three-groups-weakest-choice-3 = 双活
lesson-three-groups-weakest-wrong = 要看较弱的那块：Δ 是 1 − 1 = 0，F 是 1。接着白棋会吃掉 C，所以不是双活。
lesson-three-groups-weakest-right = 两块棋有多强，取决于较弱的那块。如果没有眼，进攻失败后连双活也得不到。
lesson-three-groups-trap = 每块棋都有一口外气，只有 C 和 B 之间有一口公气。看起来 Δ 和 F 都是 0。黑棋先下，是不是能赢？
lesson-three-groups-trap-wrong = A 已经被打吃了，而 B 有两口气。
lesson-three-groups-trap-right = 对没有公气的那块棋来说，最后一口公气也得算，所以 F 是 1。每块棋都要单独检查。

## Three-group seki

lesson-three-group-seki-title = 三块棋双活
lesson-three-group-seki-meet = A 和 C 各有一只眼。B 夹在中间，没有眼。点出 B 的气。
lesson-three-group-seki-meet-right = 两口都是公气：一口和 A 共有，一口和 C 共有。
lesson-three-group-seki-black = 通常是有眼杀无眼。看看黑棋在这里进攻会怎么样。
lesson-three-group-seki-black-1 = 黑棋打吃，可 A 只剩眼里那口气了。
lesson-three-group-seki-black-2 = 白棋提掉 A。如果从另一边动手，同样会丢掉 C。
lesson-three-group-seki-white = 白棋动手也好不了。
lesson-three-group-seki-white-1 = 白棋打吃 A，可自己只剩一口气了。
lesson-three-group-seki-white-2 = 黑棋从另一边提子。谁都不能先动手，所以三块棋都是双活。
lesson-three-group-seki-break = 这还不是双活，因为你有一块棋还有一口外气。利用它，吃掉 B。
lesson-three-group-seki-break-wrong-d1 = 那块棋没有外气，这样就只剩眼里那口气了。
lesson-three-group-seki-make = 现在黑白互换，夹在中间的 B 是你的棋。趁还来得及，把它救活。
lesson-three-group-seki-game = 现在下一盘完整的棋。遇到互相包围的棋，就停下来数一数：先看眼，再数外气，最后数公气。加油！
lesson-three-group-seki-game-right = 下得好！接下来学习在战斗开始之前，怎样选出好棋。
