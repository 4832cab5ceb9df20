### Model-translated; not yet reviewed by a person.

chapter-life-and-death = 死活
chapter-life-and-death-summary = 做出永远吃不掉的棋，同时不让对方做到。

## Eyes

lesson-eyes-title = 眼
lesson-eyes-meet = 黑子围住了空点 A。点击“下一步”，看白棋试着下在那里。
lesson-eyes-meet-1 = A 是白棋的禁入点。像这样被同色棋子围住的空处，叫做“眼”。
lesson-eyes-find = 在边上和角上，做眼用的子更少。点出黑棋所有的眼。
lesson-eyes-find-wrong = 找四周都是黑子的空点。棋盘的边线也算一道墙。
lesson-eyes-make = 白子快要围住 A 了。再下一颗白子，把它做成眼。
lesson-eyes-make-right = 现在 A 的四周都是白子了。
lesson-eyes-one = 黑棋在 A 有一只眼，另外还有 B 这口气。这只眼能保住这些棋子吗？
lesson-eyes-one-1 = 白棋不能先下进眼里，因为黑棋还有 B。
lesson-eyes-one-2 = 所以白棋先紧 B。现在眼是黑棋的最后一口气。
lesson-eyes-one-3 = 黑棋毫无办法。只要能提子，就算是眼里也可以下。
lesson-eyes-may = 白棋在 A 有一只眼。黑棋现在是不是可以下在那里？
lesson-eyes-may-wrong = 数数白棋的气。它只剩眼里这一口，所以下在那里能提子。
lesson-eyes-may-right = 眼是白棋的最后一口气，这一手能提掉五颗子。
lesson-eyes-take = 连续下黑子，直到提掉白棋串 A。想想哪口气必须留到最后。
lesson-eyes-take-right = 先紧外面，最后下进眼里。只有一只眼是保不住棋子的。
lesson-eyes-which = 两个白棋串都有一只眼。提掉除了眼就没有别的气的那个。

## Two eyes

lesson-two-eyes-title = 两只眼
lesson-two-eyes-meet = 黑棋被团团围住，但它有两只眼。看白棋一只一只地试。
lesson-two-eyes-meet-1 = A 不能下，因为黑棋还有 B。
lesson-two-eyes-meet-2 = B 也不能下，因为黑棋还有 A。有两只眼的棋永远吃不掉，这就是“活棋”。
lesson-two-eyes-wide = 互相配合的同色棋子，叫做“一块棋”。这块黑棋围住了并排的两个空点。它是不是活棋？
lesson-two-eyes-wide-wrong = 两个点挨在一起，只能算一只眼。白棋可以下进去。
lesson-two-eyes-wide-right = 挨在一起的两个点只是一只眼。两只眼必须是分开的。
lesson-two-eyes-dead = 看看白棋怎样吃掉这块棋。
lesson-two-eyes-dead-1 = 白棋下进去，打吃黑棋。
lesson-two-eyes-dead-2 = 黑棋提掉这颗子，可还是被打吃。
lesson-two-eyes-dead-3 = 白棋把它们全部提掉。被包围又免不了被吃的棋，就算还没提走，也叫“死棋”。
lesson-two-eyes-live = 你的 A 这块棋有一只眼。再做一只，把它做活。
lesson-two-eyes-live-wrong-e1 = 这个点本来可以做眼，却被你填掉了。
lesson-two-eyes-live-right = 有两只分开的眼，这块棋活了。
lesson-two-eyes-kill = “杀棋”就是不让对方做出两只眼。白棋再下一手就活了。抢先下在那里。
lesson-two-eyes-kill-wrong-a5 = 白棋提掉这颗子，正好做成第二只眼。
lesson-two-eyes-kill-right = 对方需要的点，常常也是你最好的一手。
lesson-two-eyes-capture = 提子也能做眼。你执白，做活 A。
lesson-two-eyes-capture-hint = 有两颗黑子被打吃，正要连回去。
lesson-two-eyes-capture-right = 提子后空出的地方，就是你的第二只眼。
lesson-two-eyes-fill = 对方永远填不了你的两只眼，你自己却可以。看看黑棋这样做会怎么样。
lesson-two-eyes-fill-1 = 黑棋填掉一只眼，只剩一只了。
lesson-two-eyes-fill-2 = 白棋提掉了整块棋。有了两只眼，就让它们空着，去下别处。

## False eyes

lesson-false-eyes-title = 假眼
lesson-false-eyes-meet = 黑棋好像在 A 和 B 有两只眼。可是带标记的棋子没有和其他子连上。
lesson-false-eyes-meet-1 = 白棋打吃带标记的棋子，准备在 B 提掉它。
lesson-false-eyes-meet-2 = 黑棋连上，眼就没有了。像 B 这样的点叫做“假眼”。
lesson-false-eyes-meet-3 = 真眼只有一只，所以白棋提掉了整块棋。
lesson-false-eyes-edge = 分辨假眼，要看它斜角上的点，也就是“眼角”。在边上或角上，对方占一个眼角，它就是假眼。这里哪个是假眼？
lesson-false-eyes-edge-choice-1 = A 点
lesson-false-eyes-edge-choice-2 = B 点
lesson-false-eyes-edge-wrong = A 的两个眼角都是黑棋的。再看看 B 的眼角。
lesson-false-eyes-centre = 不在边线上的眼有四个眼角。对方占了两个或更多，它就是假眼。A 是不是真眼？
lesson-false-eyes-centre-wrong = 白棋只占了一个眼角。A 周围的棋子仍然是一个棋串。
lesson-false-eyes-centre-right = A 周围的棋子是一个棋串，哪一颗都不会被单独提掉。
lesson-false-eyes-find = 点出白棋所有的假眼。
lesson-false-eyes-kill = 白棋 A 有两个像眼的点。把其中一个变成假眼。
lesson-false-eyes-kill-right = 你占了眼角，白棋就只有一只真眼了。
lesson-false-eyes-live = 现在你执白来防守。A 有一只眼快要变成假眼了。
lesson-false-eyes-live-wrong-a5 = 这样连上了那颗子，却填掉了自己的眼。
lesson-false-eyes-throw-in = 扑可以把眼变成假眼。送一颗子，杀死 A。
lesson-false-eyes-throw-in-wrong-f1 = 白棋正想连上，一连就做成了第二只眼。
lesson-false-eyes-throw-in-right = 白棋提掉你的子，也只得到一只假眼。

## Three-point eyes

lesson-vital-point-title = 直三和弯三
lesson-vital-point-divide = 黑棋围住了排成一行的三个点，这叫“直三”。现在它只是一只眼，不过轮到黑棋下。
lesson-vital-point-divide-1 = 在中间下一颗子，就分成了两只眼。黑棋活了。
lesson-vital-point-inside = 现在让白棋先下在同一个地方。
lesson-vital-point-inside-1 = 黑棋分不出两只眼，成了死棋。决定死活的点叫做“要点”。
lesson-vital-point-inside-2 = 为了证明给你看，白棋再添一颗子。这是打吃。
lesson-vital-point-inside-3 = 黑棋提掉两颗子，可剩下的两个点只是一只眼。
lesson-vital-point-inside-4 = 后面的下法你见过了。白棋提掉整块棋。
lesson-vital-point-press = 三个点也可以拐弯，叫“弯三”。要点仍然是同时挨着另外两个点的那个。点出来。
lesson-vital-point-press-wrong = 找一个点，白棋下在那里能分出两只眼。
lesson-vital-point-live = 你的 A 这块棋在角上围住了三个点。把它做活。
lesson-vital-point-live-wrong-f1 = 这样剩下的两个点挨在一起，只是一只眼。
lesson-vital-point-live-right = 最角上的点也可能是要点。
lesson-vital-point-kill = 你执白，杀死 A。不用急着从外面紧气。
lesson-vital-point-kill-wrong-a5 = 黑棋抢到了要点。有了两只眼，外面有没有气都不要紧了。
lesson-vital-point-judge = 仔细看白棋 A。它是死是活？
lesson-vital-point-judge-choice-1 = 是活棋
lesson-vital-point-judge-choice-2 = 是死棋
lesson-vital-point-judge-choice-3 = 要看谁先下
lesson-vital-point-judge-wrong = 黑棋已经占了要点。白棋就算提掉那颗子，也只有一只眼。
lesson-vital-point-judge-right = 黑棋不用再补，白棋再下也是白费一手。

## Bigger eyes

lesson-bigger-eyes-title = 更大的眼位
lesson-bigger-eyes-four = 围起来做眼的地方叫“眼位”。黑棋的眼位是排成一行的四个点，叫“直四”。白棋先下，这次中间有 A 和 B 两个点。
lesson-bigger-eyes-four-1 = 白棋占了其中一个。
lesson-bigger-eyes-four-2 = 黑棋占另一个，两边各有一只眼。里面的白子逃不掉，所以黑棋是活棋。
lesson-bigger-eyes-bent = 黑棋的四个点拐了个弯，叫“弯四”，白棋刚下了进去。黑棋必须应在哪里，A 才能活？点出来。
lesson-bigger-eyes-bent-wrong = 找能把眼位一分为二的那一手。白子会被关在其中一只眼里。
lesson-bigger-eyes-bent-right = 这是中间的另一个点，下在这里就有两只眼了。
lesson-bigger-eyes-square = 四个点排成正方形，叫“方四”，情况就不同了。让黑棋先下。
lesson-bigger-eyes-square-1 = 黑棋不管下在里面哪个点，剩下的都是弯三。
lesson-bigger-eyes-square-2 = 白棋占住弯三的要点。只有方四的棋，就算先下也是死棋。
lesson-bigger-eyes-pyramid = 这四个点像个“丁”字，叫“丁四”。找到要点，杀死 A。
lesson-bigger-eyes-pyramid-wrong-d6 = 白棋占住挨着其余各点的那个点，就活了。
lesson-bigger-eyes-cross = 五个点排成十字，叫“梅花五”，它也有要点。你执白，做活 A。
lesson-bigger-eyes-five = 这个眼位是方四再多一个点，叫“刀把五”。下在相邻空点最多的那个点，杀死 A。
lesson-bigger-eyes-five-wrong-b4 = 这个点只挨着两个空点。白棋会占住挨着三个空点的那个。
lesson-bigger-eyes-six = 黑棋在边上有六个点，排成两行，每行三个，叫“板六”。A 是死是活？
lesson-bigger-eyes-six-choice-1 = 是活棋
lesson-bigger-eyes-six-choice-2 = 是死棋
lesson-bigger-eyes-six-choice-3 = 要看谁先下
lesson-bigger-eyes-six-wrong = 中间有两个点。白棋占一个，黑棋就占另一个。
lesson-bigger-eyes-six-right = 和直四一样，白棋没法把中间两个点都占住。
lesson-bigger-eyes-shrink = 白棋的眼位有一头还敞着。黑棋可以先把它缩小，再下进去。
lesson-bigger-eyes-shrink-1 = 黑棋从外面往里冲。
lesson-bigger-eyes-shrink-2 = 白棋挡住，只剩三个点了。
lesson-bigger-eyes-shrink-3 = 黑棋占住要点，白棋死了。先缩小眼位，再下进里面。

## Seki

lesson-seki-title = 双活
lesson-seki-liberties = A 和 B 都被包围了，都没有眼。点出它们共有的气。
lesson-seki-liberties-right = 这两口气是它们共有的，此外都没有别的气。
lesson-seki-black = 如果黑棋想吃掉 B，会怎么样？
lesson-seki-black-1 = 黑棋打吃，可自己也只剩一口气了。
lesson-seki-black-2 = 白棋先提子。
lesson-seki-white = 那如果白棋想吃掉 A 呢？
lesson-seki-white-1 = 白棋也遇到了同样的麻烦。
lesson-seki-white-2 = 谁先动手谁被吃，所以双方都不下这里。两块棋没有两只眼也都活了，这叫“双活”。
lesson-seki-make = 你的 B 这块棋没有地方做眼，黑棋还多一口气。你执白，用双活救出 B。
lesson-seki-make-wrong-d7 = 那口气也是你的。你把自己下得只剩一口气了。
lesson-seki-eyes = 这里两块棋各有一只眼，还共有 C 这口气。黑棋该怎么办？
lesson-seki-eyes-choice-1 = 在 C 打吃
lesson-seki-eyes-choice-2 = 下在别处
lesson-seki-eyes-wrong = 下了 C，黑棋就只剩眼里那口气。白棋下进去就提掉了。
lesson-seki-eyes-right = 这也是双活。双方都不能去填 C。
lesson-seki-inside = 在对方的眼里也能做出双活。救出你带标记的两颗子。
lesson-seki-inside-right = 如果白棋来打吃，你就先提掉它整块棋。
lesson-seki-game = 现在下一盘棋，谁先提满三颗子谁赢。给自己的棋留出做眼的地方，千万别填自己的眼。加油！
lesson-seki-game-right = 下得好！你已经分得清死活，可以学完整的围棋了。
