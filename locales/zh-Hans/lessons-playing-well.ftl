### Model-translated; not yet reviewed by a person.

chapter-playing-well = 把棋下好
chapter-playing-well-summary = 学会从哪里下起，怎样保持连接，怎样在最后多得几目。

## Corners, sides, centre

lesson-corners-sides-centre-title = 角、边、中央
lesson-corners-sides-centre-centre = 黑棋在中央围了九目。用了几颗黑子？
lesson-corners-sides-centre-centre-wrong = 一共四道墙，每道三颗子。
lesson-corners-sides-centre-centre-right = 十二颗，因为在中央，四面都要有墙。
lesson-corners-sides-centre-side = 这是边上的九目。用了几颗黑子？
lesson-corners-sides-centre-side-wrong = 一共三道墙，每道三颗子。
lesson-corners-sides-centre-side-right = 只要九颗。边线白送你一道墙。
lesson-corners-sides-centre-corner = 现在把角上带标记的九个点围起来，用的子越少越好。
lesson-corners-sides-centre-corner-right = 六颗就够了。所以棋手总是先占角，再占边，最后才是中央。
lesson-corners-sides-centre-lines = 线是从边上数起的：A 在一线，B 在二线，C 在三线。在这个角上，第一手下哪里最好？
lesson-corners-sides-centre-lines-choice-1 = 下在 A
lesson-corners-sides-centre-lines-choice-2 = 下在 B
lesson-corners-sides-centre-lines-choice-3 = 下在 C
lesson-corners-sides-centre-lines-wrong-1 = 下在 A 什么也围不到，而且只有两口气。
lesson-corners-sides-centre-lines-wrong-2 = B 围到的太少，还会被白棋从上面压住。
lesson-corners-sides-centre-lines-right = 三线的下面有地方围地盘、做眼。开局时，要下在三线或更高的地方。
lesson-corners-sides-centre-under = 钻到三线下面的棋子，没多少地方可逃。吃掉 A。
lesson-corners-sides-centre-under-wrong-b = 这样是把白棋往别的白子那边赶。要往边线赶。

## First moves on 9×9

lesson-first-moves-title = 9×9 的开局
lesson-first-moves-first = 9×9 的棋盘很小，靠近中央的棋子能照应每个角。带标记的点都是不错的第一手。选一个试试。
lesson-first-moves-first-right = 开局没有唯一的正解，只要别下在一线和二线就行。
lesson-first-moves-sketch = 不要一颗挨一颗地砌墙。先搭个架子，等对方靠近了再补。点击“下一步”。
lesson-first-moves-sketch-1 = 双方各朝一个角下起。
lesson-first-moves-sketch-2 = 黑棋跳了一步，两颗子之间隔一个点。这叫“单关跳”，速度快，又不容易被切断。
lesson-first-moves-sketch-3 = 白棋也跳。只用四颗子，棋盘两边的架子就搭好了。
lesson-first-moves-sketch-4 = 现在棋子碰到了一起，双方就要下得扎实些。
lesson-first-moves-wide = 没有棋有危险，就找最宽阔的地方。白棋该下在哪里？
lesson-first-moves-wide-choice-1 = 下在 A
lesson-first-moves-wide-choice-2 = 下在 B
lesson-first-moves-wide-choice-3 = 下在 C
lesson-first-moves-wide-wrong-1 = 你的棋子还不需要帮助。A 作用很小，空角会被黑棋占走。
lesson-first-moves-wide-wrong-3 = 下在 C 只有两口气，还深陷在黑棋的角里。
lesson-first-moves-wide-right = B 占了空角，还在整个下边搭起了架子。
lesson-first-moves-block = 带标记的白子就要钻进你这一边了。黑棋该下在哪里？
lesson-first-moves-block-choice-1 = 下在 A
lesson-first-moves-block-choice-2 = 下在 B
lesson-first-moves-block-choice-3 = 下在 C
lesson-first-moves-block-wrong-2 = B 下在了你已经围到的地方。白棋从 A 进来，你的角就变小了。
lesson-first-moves-block-wrong-3 = C 没有任何威胁，白棋会从 A 进来。
lesson-first-moves-block-right = 对方要从哪里进来，就挡在哪里。地盘是在边界上争来的，不是在里面。
lesson-first-moves-play = 下一盘试试，对方让你两子。用跳搭好自己这边的架子，白棋靠近了就挡住。
lesson-first-moves-play-right = 下得好。开局下好了，后面就轻松得多。

## Staying connected

lesson-staying-connected-title = 保持连接
lesson-staying-connected-eyes = 每块独立的棋都要有自己的两只眼。A 和 B 各只有一只。把它们做活。
lesson-staying-connected-eyes-right = 连起来，它们就是有两只眼的一块棋。棋的块数越少，越容易活。
lesson-staying-connected-peep = 带标记的白子想冲断你的单关跳。别让 A 和 B 被切断。
lesson-staying-connected-peep-right = 像这样准备切断的一手棋，叫做“刺”。对方刺，你几乎总是该应。
lesson-staying-connected-safe = 已经安全的棋，不要再花一手去补。如果白棋先下，是不是能切断 A 和 B？
lesson-staying-connected-safe-wrong = 有两个连接点。白棋占一个，黑棋就占另一个。
lesson-staying-connected-safe-right = 这是“双”。先去下更大的地方，等白棋冲进来再连。
lesson-staying-connected-under = 白棋隔在了 A 和 B 之间，但顺着边线还有路。把它们连上。
lesson-staying-connected-under-right = 白棋如果在边线上切断，一下上去就被打吃。
lesson-staying-connected-cut = 对方也想保持连接。你执白，隔开 A 和 B，杀死它们。
lesson-staying-connected-cut-right = 现在两边都只有一只眼。切断对方，对方就要多费一倍的力气。

## Simple endgame

lesson-simple-endgame-title = 简单的官子
lesson-simple-endgame-first = 一盘棋最后确定边界的阶段，叫做“官子”。这里只有下边还敞着。点击“下一步”，看黑棋先下那里。
lesson-simple-endgame-first-1 = 黑棋从下面绕过白棋的墙。这手棋叫做“扳”。
lesson-simple-endgame-first-2 = 白棋挡住，同时打吃。
lesson-simple-endgame-first-3 = 黑棋连上。
lesson-simple-endgame-first-4 = 白棋必须补墙。黑棋 31 目，白棋 28 目。
lesson-simple-endgame-second = 同一个局面，现在让白棋先下。
lesson-simple-endgame-second-1 = 白棋扳，黑棋挡，白棋连上。
lesson-simple-endgame-second-2 = 黑棋补一手，这回以 29 比 30 输了。边线上这几手小棋决定了胜负。
lesson-simple-endgame-second-right = 而且又轮到白棋了。对方不得不应、下完还轮到自己的棋，叫做“先手”。
lesson-simple-endgame-punish = 白棋在 A 挡住后，忘了补墙。吃掉 A。
lesson-simple-endgame-punish-wrong-b = 打吃的方向错了。白棋和墙连上就没事了。
lesson-simple-endgame-punish-right = 所以挡的一方必须再补一手。
lesson-simple-endgame-bigger = 还剩好几处可下时，先下最大的。黑棋可以在 A 或 B 提子，白棋会救另一处。哪个更大？
lesson-simple-endgame-bigger-choice-1 = 下在 A
lesson-simple-endgame-bigger-choice-2 = 下在 B
lesson-simple-endgame-bigger-wrong = A 只提一颗，白棋会在 B 救出三颗。
lesson-simple-endgame-bigger-right = B 能提三颗子，空出的点也归黑棋。
lesson-simple-endgame-last = 还剩两处可下，其中一处能得一目。黑棋该下哪里？
lesson-simple-endgame-last-choice-1 = 下在 A
lesson-simple-endgame-last-choice-2 = 下在 B
lesson-simple-endgame-last-wrong = A 是单官。白棋接着下 B，旁边那个点就不是你的了。
lesson-simple-endgame-last-right = B 多围住一目。先下先手官子，再下剩下的里面最大的，最后填单官。

## On to 13×13 and 19×19

lesson-bigger-boards-title = 走向 13×13 和 19×19
lesson-bigger-boards-corners = 这是 13×13 的棋盘，规则完全一样。那些圆点叫“星位”，只是帮你辨认位置的。替双方一共下四颗子，每个角的星位附近各一颗。
lesson-bigger-boards-corners-right = 在大棋盘上，大多数对局都从四个角下起。
lesson-bigger-boards-opening = 这里地方够大，双方都可以有好几块棋。一步一步看一个平稳的布局。
lesson-bigger-boards-opening-1 = 先占角。
lesson-bigger-boards-opening-2 = 然后各自占据自己两个角之间的边。
lesson-bigger-boards-opening-3 = 黑棋靠近白棋的角，不让它扩大。这叫“挂角”。
lesson-bigger-boards-opening-4 = 白棋守角。
lesson-bigger-boards-opening-5 = 黑棋沿着三线展开，留出做眼的地方。这叫“拆”。
lesson-bigger-boards-extend = 你带标记的棋子孤零零的，白棋又逼近了。下哪一手，能给它留出做活的地方？
lesson-bigger-boards-extend-choice-1 = 下在 A
lesson-bigger-boards-extend-choice-2 = 下在 B
lesson-bigger-boards-extend-choice-3 = 下在 C
lesson-bigger-boards-extend-wrong-1 = 下在一线，几乎没有地方做眼。
lesson-bigger-boards-extend-wrong-3 = C 很结实，但太慢。白棋占住右边的空处，你就局促了。
lesson-bigger-boards-extend-right = 在三线上隔两个点拆，叫“拆二”，既宽敞，又不容易被切断。
lesson-bigger-boards-nineteen = 正式的棋盘是 19×19，一盘棋常常超过 200 手。把每个角都看成你已经熟悉的小棋盘。点击“下一步”。
lesson-bigger-boards-nineteen-1 = 照例先占角。
lesson-bigger-boards-nineteen-2 = 再占边。
lesson-bigger-boards-nineteen-3 = 中央可以等一等。不用急着下这么大的棋盘，等你觉得 13×13 小了再换。
lesson-bigger-boards-play = 在 13×13 的棋盘上下一盘，对方让你五子。占住这些子之间的边，保持连接。丢了几颗子也别舍不得，去下更大的地方。
lesson-bigger-boards-play-right = 你在更大的棋盘上赢了！在首页的“对弈”里，可以选择任意大小的棋盘。
