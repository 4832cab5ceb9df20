chapter-life-and-death = Life and death
chapter-life-and-death-summary = Make groups that can never be captured, and stop your opponent from doing the same.

## Eyes

lesson-eyes-title = Eyes
lesson-eyes-meet = Black’s stones surround the empty point A. Step forward to see White try to play there.
lesson-eyes-meet-1 = A is forbidden for White. Empty space that one colour surrounds like this is called an eye.
lesson-eyes-find = At the edge and in the corner, an eye takes fewer stones. Press all of Black’s eyes.
lesson-eyes-find-wrong = Look for empty points with a black stone on every side. The edge of the board counts as a wall.
lesson-eyes-make = White’s stones nearly surround A. Place one white stone to make it an eye.
lesson-eyes-make-right = Now A has white stones on every side.
lesson-eyes-one = Black has an eye at A, and one other liberty at B. Does the eye keep these stones safe?
lesson-eyes-one-1 = White cannot start with the eye, because Black still has B.
lesson-eyes-one-2 = So White fills B first. The eye is now Black’s last liberty.
lesson-eyes-one-3 = Black can do nothing about it. A move that captures is allowed, even in an eye.
lesson-eyes-may = White has an eye at A. May Black play there now?
lesson-eyes-may-wrong = Count White’s liberties. The eye is the only one, so a stone there captures.
lesson-eyes-may-right = The eye is White’s last liberty, so the move captures five stones.
lesson-eyes-take = Place black stones until the white chain A comes off. Think about which liberty must be last.
lesson-eyes-take-right = Outside first, and the eye last. One eye is not enough to keep stones safe.
lesson-eyes-which = Both white chains have an eye. Capture the one that has no other liberty.

## Two eyes

lesson-two-eyes-title = Two eyes
lesson-two-eyes-meet = Black is completely surrounded, but has two eyes. Watch White try each of them.
lesson-two-eyes-meet-1 = A is forbidden, because Black would still have B.
lesson-two-eyes-meet-2 = B is forbidden too, because Black would still have A. Stones with two eyes can never be captured: they are alive.
lesson-two-eyes-wide = Stones of one colour that work together are called a group. This black group surrounds two empty points, side by side. Is it alive?
lesson-two-eyes-wide-wrong = The two points touch, so they make only one eye. White may play inside it.
lesson-two-eyes-wide-right = Two points that touch are only one eye. The two eyes must be separate.
lesson-two-eyes-dead = Here is how White captures that group.
lesson-two-eyes-dead-1 = White plays inside, and Black is in atari.
lesson-two-eyes-dead-2 = Black captures the stone, but is still in atari.
lesson-two-eyes-dead-3 = White takes everything. A surrounded group that cannot escape capture is called dead, even before it comes off.
lesson-two-eyes-live = Your group A has one eye. Make a second one, and live.
lesson-two-eyes-live-wrong-e1 = That fills the very point that could have become an eye.
lesson-two-eyes-live-right = Two separate eyes: the group is alive.
lesson-two-eyes-kill = To kill a group is to stop it from making two eyes. White needs one more move to live. Play there first.
lesson-two-eyes-kill-wrong-a5 = White captures that stone, and the capture completes the second eye.
lesson-two-eyes-kill-right = The point that your opponent needs is often your best move too.
lesson-two-eyes-capture = Capturing can make an eye too. Play White, and make A live.
lesson-two-eyes-capture-hint = Two black stones are in atari, and about to connect.
lesson-two-eyes-capture-right = The space where the stones stood is your second eye.
lesson-two-eyes-fill = Your opponent can never fill your two eyes, but you can. See what happens if Black does.
lesson-two-eyes-fill-1 = Black fills an eye, and has only one left.
lesson-two-eyes-fill-2 = White captures the group. Once you have two eyes, leave them empty and play elsewhere.

## False eyes

lesson-false-eyes-title = False eyes
lesson-false-eyes-meet = Black seems to have two eyes, at A and B. But the marked stone is not joined to the others.
lesson-false-eyes-meet-1 = White puts the marked stone in atari, and threatens to capture it at B.
lesson-false-eyes-meet-2 = Black connects, and the eye is gone. A point like B is called a false eye.
lesson-false-eyes-meet-3 = Only one eye was real, so White captures the group.
lesson-false-eyes-edge = To spot a false eye, look at the points diagonally next to it. At the edge or in the corner, one enemy stone there makes it false. Which of these is the false eye?
lesson-false-eyes-edge-choice-1 = The point A
lesson-false-eyes-edge-choice-2 = The point B
lesson-false-eyes-edge-wrong = Black holds both diagonals of A. Now look at those of B.
lesson-false-eyes-centre = Away from the edge, an eye has four diagonals. It is false if the opponent holds two or more. Is A a real eye?
lesson-false-eyes-centre-wrong = White holds only one diagonal. All the stones around A are still one chain.
lesson-false-eyes-centre-right = The stones around A are one chain, so none can be captured on its own.
lesson-false-eyes-find = Press all of White’s false eyes.
lesson-false-eyes-kill = White’s group A has two points that look like eyes. Make one of them false.
lesson-false-eyes-kill-right = You took the diagonal, so White has only one real eye.
lesson-false-eyes-live = Now defend, as White. One of the eyes of A is about to become false.
lesson-false-eyes-live-wrong-a5 = That connects the stone, but fills your own eye.
lesson-false-eyes-throw-in = A throw-in can make an eye false. Give up one stone to kill A.
lesson-false-eyes-throw-in-wrong-f1 = White is glad to connect, as that completes the second eye.
lesson-false-eyes-throw-in-right = Capturing your stone gives White only a false eye.

## Three-point eyes

lesson-vital-point-title = Three-point eyes
lesson-vital-point-divide = Black surrounds three points in a row. So far that is one eye, but it is Black’s turn.
lesson-vital-point-divide-1 = A stone in the middle divides the space into two eyes. Black is alive.
lesson-vital-point-inside = Now let White play first in the same place.
lesson-vital-point-inside-1 = Black can no longer divide the space, and is dead. A point that decides life or death is called the vital point.
lesson-vital-point-inside-2 = To prove it, White adds a stone. That is atari.
lesson-vital-point-inside-3 = Black captures two stones, but is left with a single eye of two points.
lesson-vital-point-inside-4 = You have seen the rest before. White captures the whole group.
lesson-vital-point-press = Three points can also bend. The vital point is still the one that touches both of the others. Press it.
lesson-vital-point-press-wrong = Find the point where a white stone would leave two separate eyes.
lesson-vital-point-live = Your group A surrounds three points in the corner. Make it live.
lesson-vital-point-live-wrong-f1 = That leaves two points that touch, which is only one eye.
lesson-vital-point-live-right = Even the very corner can be the vital point.
lesson-vital-point-kill = Play White, and kill A. Filling a liberty from outside can wait.
lesson-vital-point-kill-wrong-a5 = Black takes the vital point. With two eyes, outside liberties no longer matter.
lesson-vital-point-judge = Look carefully at the white group A. What can you say about it?
lesson-vital-point-judge-choice-1 = It is alive
lesson-vital-point-judge-choice-2 = It is dead
lesson-vital-point-judge-choice-3 = It depends on who plays first
lesson-vital-point-judge-wrong = Black already holds the vital point. Even if White captures that stone, only one eye is left.
lesson-vital-point-judge-right = Black need not add a move here, and White would waste one by trying.

## Bigger eyes

lesson-bigger-eyes-title = Bigger eyes
lesson-bigger-eyes-four = Black surrounds four points in a row, and White plays first. This time there are two middle points, A and B.
lesson-bigger-eyes-four-1 = White takes one of them.
lesson-bigger-eyes-four-2 = Black takes the other, and has an eye on each side. The white stone inside cannot escape, so Black is alive.
lesson-bigger-eyes-bent = White has just played inside Black’s four bent points. Press the point where Black must answer to keep A alive.
lesson-bigger-eyes-bent-wrong = Look for the move that divides the space in two. The white stone will be trapped in one of the eyes.
lesson-bigger-eyes-bent-right = That is the other middle point, and it makes two eyes.
lesson-bigger-eyes-square = Four points in a square are different. Let Black play first.
lesson-bigger-eyes-square-1 = Wherever Black plays inside, three bent points are left.
lesson-bigger-eyes-square-2 = White takes their vital point. A group with only a square of four is dead, even if it plays first.
lesson-bigger-eyes-pyramid = These four points make a T. Find the vital point, and kill A.
lesson-bigger-eyes-pyramid-wrong-d6 = White takes the point that touches all the others, and lives.
lesson-bigger-eyes-cross = Five points in a cross have a vital point too. Play White, and make A live.
lesson-bigger-eyes-five = This space is a square with one extra point. Kill A by playing on the point with the most empty neighbours.
lesson-bigger-eyes-five-wrong-b4 = That point has only two empty neighbours. White takes the one with three.
lesson-bigger-eyes-six = Here Black has six points on the side, in two rows of three. What can you say about A?
lesson-bigger-eyes-six-choice-1 = It is alive
lesson-bigger-eyes-six-choice-2 = It is dead
lesson-bigger-eyes-six-choice-3 = It depends on who plays first
lesson-bigger-eyes-six-wrong = There are two middle points. If White takes one, Black takes the other.
lesson-bigger-eyes-six-right = As with four in a row, White cannot take both middle points.
lesson-bigger-eyes-shrink = White’s space is still open at one end. Black can make it smaller before playing inside.
lesson-bigger-eyes-shrink-1 = Black pushes in from outside.
lesson-bigger-eyes-shrink-2 = White blocks, and has only three points.
lesson-bigger-eyes-shrink-3 = Black takes the vital point, and White is dead. First shrink the space, then play inside.

## Seki

lesson-seki-title = Seki
lesson-seki-liberties = A and B are both surrounded, and neither has an eye. Press the liberties that belong to both of them.
lesson-seki-liberties-right = They share these two liberties, and have no others.
lesson-seki-black = What happens if Black tries to capture B?
lesson-seki-black-1 = Black gives atari, but is now in atari too.
lesson-seki-black-2 = White captures first.
lesson-seki-white = And if White tries to capture A?
lesson-seki-white-1 = White runs into the same trouble.
lesson-seki-white-2 = Whoever starts loses, so both sides leave the place alone. Both groups live without two eyes, and this is called seki.
lesson-seki-make = Your group B has no room for eyes, and Black has one liberty more. Play White, and save B with a seki.
lesson-seki-make-wrong-d7 = That liberty was yours too. You have put yourself in atari.
lesson-seki-eyes = Here each group has one eye, and they share the liberty C. What should Black do?
lesson-seki-eyes-choice-1 = Give atari at C
lesson-seki-eyes-choice-2 = Play somewhere else
lesson-seki-eyes-wrong = After C, Black’s only liberty is the eye. White plays there and captures.
lesson-seki-eyes-right = This is a seki too. Neither side can afford to fill C.
lesson-seki-inside = A seki can even be made inside your opponent’s eye. Save both of your marked stones.
lesson-seki-inside-right = If White gives atari, you capture the whole group first.
lesson-seki-game = Now play a game in which the first to capture three stones wins. Give your stones room for eyes, and never fill your own. Good luck!
lesson-seki-game-right = Well played! You know which stones live and which die, so you are ready for the whole game.
