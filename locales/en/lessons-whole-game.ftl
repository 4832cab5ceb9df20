chapter-whole-game = The whole game
chapter-whole-game-summary = Surround territory, see when the game is over, and count who has won.

## Playing until no move is left

lesson-no-move-left-title = Playing until no move is left
lesson-no-move-left-rule = In No-Pass Go, capturing does not end the game: you lose when you have no move left. This board is nearly full. Press the empty points where Black may not play.
lesson-no-move-left-rule-right = Those are White’s three eyes. From now on, each player can only fill their own eyes.
lesson-no-move-left-spare = Black has four eyes, and needs two to stay alive. How many moves can Black safely make?
lesson-no-move-left-spare-wrong = Each move fills one of the four eyes, and two must be left.
lesson-no-move-left-spare-right = Black has two spare moves. White, with three eyes, has only one.
lesson-no-move-left-run-out = Step forward to see who runs out of safe moves first.
lesson-no-move-left-run-out-1 = Each side fills an eye. White is down to two.
lesson-no-move-left-run-out-2 = Black still has a move to spare.
lesson-no-move-left-run-out-3 = White must move, and has to give up the second eye.
lesson-no-move-left-run-out-4 = Black captures everything. The side that surrounded more empty points could wait longer.
lesson-no-move-left-prisoner = There is one way to skip a turn, or pass: you must give up a prisoner. Here White holds one prisoner and Black holds none. Step forward.
lesson-no-move-left-prisoner-1 = Black has no prisoner, and may not pass.
lesson-no-move-left-prisoner-2 = Black fills an eye, but White pays a prisoner instead. So a prisoner is worth one move, just like a surrounded point.
lesson-no-move-left-shared = Each side has three eyes, and it is Black’s turn. Which move keeps Black from running out first?
lesson-no-move-left-shared-choice-1 = Play at A
lesson-no-move-left-shared-choice-2 = Play at B
lesson-no-move-left-shared-wrong = That spends your only spare move. White takes B, and you must spoil your own two eyes.
lesson-no-move-left-shared-right = Either side could play at B, so take it first. Your own points will wait for you.
lesson-no-move-left-play = Play No-Pass Go as Black. Start near the centre, and wall off as much of the board as you can. Fill your own points last.
lesson-no-move-left-play-right = You won! All that filling takes time, though. Next you will learn to count the points instead.

## Territory

lesson-territory-title = Territory
lesson-territory-name = In ordinary Go nobody fills the points that they surround: they count them. Empty points walled in by your living stones are your territory. How many highlighted points does Black have?
lesson-territory-name-right = Six points. The edge of the board serves as a wall, and the stones themselves are not counted.
lesson-territory-press = Now press every point of White’s territory.
lesson-territory-press-right = White has seven to Black’s six, and wins. The aim of Go is to have more points, not just to capture.
lesson-territory-rows = Count a larger territory row by row, and remember the points on the edge. How many points does Black have?
lesson-territory-rows-hint = There are four rows of two and three rows of three.
lesson-territory-two = You can have territory in several places. Add up both of White’s.
lesson-territory-two-wrong-12 = That is only the upper right. Add the lower left.
lesson-territory-two-wrong-11 = That is only the lower left. Add the upper right.
lesson-territory-two-right = Twelve at the upper right and eleven at the lower left make 23.
lesson-territory-invade = White is allowed to play inside Black’s 17 points of territory. Step forward to see why it does not help.
lesson-territory-invade-1 = White jumps in, and Black closes in on the stone.
lesson-territory-invade-2 = There is no room here for two eyes.
lesson-territory-invade-3 = Black has filled three points, but taken three prisoners. Each prisoner is worth a point, so Black still has 17.
lesson-territory-fill = Black has 17 points, and nothing is in danger. How many will Black have after playing at A, just to be safe?
lesson-territory-fill-wrong = Only empty points are territory, and A will no longer be empty.
lesson-territory-fill-right = A needless move inside your own territory costs one point.

## Closing the borders

lesson-closing-borders-title = Closing the borders
lesson-closing-borders-gap = Follow Black’s wall from the top edge to the bottom. Is the left side Black’s territory yet?
lesson-closing-borders-gap-wrong = Look at the bottom edge. The wall stops one point short, and White can walk in.
lesson-closing-borders-gap-right = One gap is enough to keep the whole side from counting. A wall must reach the edge.
lesson-closing-borders-close = Close the gap with one stone, so that Black has 17 points of territory.
lesson-closing-borders-close-right = Now no line leads from Black’s points to a white stone.
lesson-closing-borders-late = What if White gets there first? Step forward.
lesson-closing-borders-late-1 = White pushes into the gap.
lesson-closing-borders-late-2 = Black blocks at once, but has 16 points instead of 17, and a weak stone to look after. The longer a gap stays open, the more you lose.
lesson-closing-borders-two = You are White, and the right side should be yours. Press the two gaps in your wall.
lesson-closing-borders-two-wrong = Look on White’s side for empty points that touch a black stone.
lesson-closing-borders-two-right = With both filled, White has 28 points. Stones on a diagonal close a border too, as no line passes between them.
lesson-closing-borders-atari = A closed wall can still break if part of it is captured. Check the liberties of your wall, and mend it.
lesson-closing-borders-atari-right = This move inside your territory was needed. One point is a small price for a sound wall.
lesson-closing-borders-weak = Nothing is in atari yet, but White has a double atari inside your border. Press the point where White would play it.
lesson-closing-borders-weak-wrong = A and B have two liberties each. Look for the one that they share.
lesson-closing-borders-weak-right = Black should connect there first. Before the game ends, check each diagonal step in your walls.

## Neutral points

lesson-neutral-points-title = Neutral points
lesson-neutral-points-whose = The borders are closed, but a few points are left between the walls. Whose territory is A?
lesson-neutral-points-whose-choice-1 = Black’s
lesson-neutral-points-whose-choice-2 = White’s
lesson-neutral-points-whose-choice-3 = Nobody’s
lesson-neutral-points-whose-wrong = A touches both a black stone and a white one, so neither side has surrounded it.
lesson-neutral-points-whose-right = A point like this is called a neutral point. It counts for nobody.
lesson-neutral-points-fill = Each side has 14 points. Step forward to see the neutral points filled.
lesson-neutral-points-fill-1 = Black fills one, and gains nothing.
lesson-neutral-points-fill-2 = It is still 14 each. Players fill these points last, to make the borders plain.
lesson-neutral-points-find = Press all the neutral points.
lesson-neutral-points-danger = A neutral point can also be a liberty. White has just filled the marked one. What must Black do?
lesson-neutral-points-danger-right = Well spotted. Whenever a neutral point is filled, count the liberties of the stones next to it.
lesson-neutral-points-false-eye = Black stones surround A on all three sides, but look at the marked stone. Does A count as territory?
lesson-neutral-points-false-eye-wrong = Once White fills the neutral point, the marked stone is in atari. Black will have to connect at A.
lesson-neutral-points-false-eye-right = A is a false eye, which Black will have to fill. A point like that is not territory.
lesson-neutral-points-seki = The marked stones are in seki, and nobody owns A or B. Is it safe for Black to fill A?
lesson-neutral-points-seki-wrong = After A, Black’s only liberty is B. White plays there and captures five stones.
lesson-neutral-points-seki-right = Leave a seki as it is. Its stones stay on the board, and it holds no territory for either side.

## Passing

lesson-passing-title = Passing
lesson-passing-nothing = In ordinary Go you may pass on any turn, and it costs nothing. Here the borders are closed and sound, and Black leads by 17 to 16. What should Black do?
lesson-passing-nothing-choice-1 = Play at A
lesson-passing-nothing-choice-2 = Play at B
lesson-passing-nothing-choice-3 = Pass
lesson-passing-nothing-wrong-1 = A fills a point of your own territory, and throws away your lead.
lesson-passing-nothing-wrong-2 = A stone at B has no room to live. It would only become White’s prisoner.
lesson-passing-nothing-right = When no move gains or protects anything, press “Pass”.
lesson-passing-two = Step forward to see how a game ends.
lesson-passing-two-1 = Black passes. One pass does not end the game.
lesson-passing-two-2 = White may play on, and fills the last neutral point.
lesson-passing-two-3 = Black passes, and so does White. Two passes in a row end the play, and the count begins.
lesson-passing-check = White has passed, but that does not mean that you should. Look along your whole border. Press the point that still needs a black stone.
lesson-passing-check-wrong = Look for an empty point on your side that touches a white stone.
lesson-passing-check-right = That one stone makes 26 points. Before you pass, look for gaps, then for stones short of liberties.
lesson-passing-punish = Look at your opponent’s wall too. White has passed too soon. Capture A or B.
lesson-passing-punish-hint = Look for a liberty that A and B share.
lesson-passing-punish-right = The wall is broken, and the game goes on.
lesson-passing-resign = Black has no living stones here, and cannot catch up. In a game like this you may press “Resign”, which gives your opponent the win without a count. If you only slipped against the computer, “Undo” takes your move back.
lesson-passing-finish = Finish this game as Black. Close your border, answer any threat, and pass when nothing is left. After two passes, press “Count up”.
lesson-passing-finish-right = You have finished a game of Go, and won it.

## Dead stones

lesson-dead-stones-title = Dead stones
lesson-dead-stones-name = The white stone A is left inside Black’s territory. Could White save it, even by moving first?
lesson-dead-stones-name-wrong = A has no way out, and no room for two eyes. Black can capture it whatever White does.
lesson-dead-stones-name-right = A stone that cannot escape capture is dead, even while it still has liberties.
lesson-dead-stones-leave = When the game ends, dead stones are lifted off as prisoners, with no moves needed. A is dead, and the borders are finished. What should Black do?
lesson-dead-stones-leave-choice-1 = Surround A and capture it
lesson-dead-stones-leave-choice-2 = Pass
lesson-dead-stones-leave-wrong = Capturing takes two moves inside your own territory, and White can just pass. You would lose two points.
lesson-dead-stones-leave-right = Black gets the prisoner for free, and the point under it is territory too.
lesson-dead-stones-group = A whole group can be dead. Both players have passed. Is the white group A dead?
lesson-dead-stones-group-wrong = The corner is its only eye. Black could fill the outside liberty, and then capture in the corner.
lesson-dead-stones-group-right = It is shut in with only one eye, so all four stones come off at the end.
lesson-dead-stones-alive = This black group is surrounded too. Is A dead?
lesson-dead-stones-alive-wrong = Count its eyes. With two, it can never be captured.
lesson-dead-stones-alive-right = It has two eyes, so it stays on the board. Those eyes are two points of Black’s territory.
lesson-dead-stones-unsettled = Do not pass while a group could still make two eyes. Black to play and kill A.
lesson-dead-stones-unsettled-wrong-c = White captures on the middle point, and has an eye on each side.
lesson-dead-stones-unsettled-right = Now it is dead, and you need not spend any more moves on it.
lesson-dead-stones-find = Both players have passed. Press every dead stone, of either colour.
lesson-dead-stones-find-wrong = Look inside each territory for enemy stones that cannot make two eyes.
lesson-dead-stones-find-right = In your games the dead stones are suggested for you, and drawn see-through. If you disagree, press a group to change it.
lesson-dead-stones-prove = If you are unsure about a group, press “Why is this dead?”, or choose “Play on” to settle it with moves. Try it here: capture A, while White only watches.
lesson-dead-stones-prove-right = The outside first, and the single eye last. When you agree about the dead stones, press “Count up”.

## Counting

lesson-counting-title = Counting
lesson-counting-game = Here is a whole game, from the first stone to the last pass. Step through it.
lesson-counting-game-1 = Black sketches out the right side, and White the left.
lesson-counting-game-2 = The stones meet, and a border begins to form.
lesson-counting-game-3 = Both walls grow toward the edges.
lesson-counting-game-4 = They close the bottom edge, and White mends a weak spot.
lesson-counting-game-5 = The same happens at the top.
lesson-counting-game-6 = The last points between the walls are filled.
lesson-counting-game-7 = Both pass. There are no dead stones and no prisoners, so only territory counts.
lesson-counting-black = Count Black’s territory in that game. Find a large rectangle first, and then add what is left.
lesson-counting-black-hint = The three columns on the right make 3 × 9 = 27.
lesson-counting-black-right = 27 in the three columns on the right, and four more, make 31.
lesson-counting-white = Now count White’s territory. Leave out the points that have stones on them.
lesson-counting-white-hint = From the top, the rows begin 2, 2, 3.
lesson-counting-white-right = Black has 31 and White 26, so Black wins by five points.
lesson-counting-prisoners = Your score is your territory plus the prisoners that you hold. In this game White has captured four stones, and Black one. What is White’s score?
lesson-counting-prisoners-wrong-16 = That is the territory alone. Add White’s four prisoners.
lesson-counting-prisoners-wrong-other = Count the empty points on the right, and add White’s four prisoners.
lesson-counting-prisoners-right = White has 16 + 4 = 20, and Black 17 + 1 = 18. White wins with less territory.
lesson-counting-dead = Nothing was captured in this game, but A is dead. Take it off in your mind before you count. What is Black’s score?
lesson-counting-dead-wrong-16 = The point under A is territory too, and A itself is a prisoner.
lesson-counting-dead-wrong-17 = Nearly. A counts twice: once as a prisoner, and once for the point under it.
lesson-counting-dead-wrong-other = Count Black’s points row by row, including the one under A. Then add one prisoner.
lesson-counting-dead-right = 17 points of territory and one prisoner make 18.
lesson-counting-all = Count this one by yourself: dead stones first, then territory, then prisoners. During the game Black captured three stones, and White captured one. By how many points does Black win?
lesson-counting-all-hint = One white stone is dead, and one point is neutral.
lesson-counting-all-wrong = Black has 14 points of territory, three prisoners and one dead stone. White has 16 points and one prisoner.
lesson-counting-all-right = 18 to 17. You can now count any game of Go.

## Ways to count

lesson-ways-to-count-title = Ways to count
lesson-ways-to-count-back = On a wooden board, players often put the prisoners back instead of adding them. Black has 17 points, and White holds three black prisoners. Place those three stones inside Black’s territory.
lesson-ways-to-count-back-right = Taking three from Black changes the lead just as adding three to White does.
lesson-ways-to-count-blocks = Next, they shift stones inside each territory until it is a neat block. This way of counting is called rearranging. How many points does White have here?
lesson-ways-to-count-blocks-right = Three by five is 15, against Black’s two by five.
lesson-ways-to-count-area = In China and New Zealand, you count your living stones as well as your territory, and ignore prisoners. This total is called your area. What is Black’s area?
lesson-ways-to-count-area-wrong = Add the black stones to Black’s six points of territory.
lesson-ways-to-count-area-right = Six stones and six points make 12.
lesson-ways-to-count-rest = The board has 25 points, none is neutral, and Black’s area is 12. Without counting again, what is White’s area?
lesson-ways-to-count-rest-wrong = Whatever is not Black’s is White’s. Take 12 from 25.
lesson-ways-to-count-rest-right = White wins by one, just as by territory, where it was seven to six. The two methods nearly always name the same winner.
lesson-ways-to-count-fill = We are still counting area, and Black has 12. Will Black still have 12 after filling A?
lesson-ways-to-count-fill-wrong = Black loses a point of territory, but gains a stone.
lesson-ways-to-count-fill-right = So you can even fill every territory with stones, and take them off in black and white pairs. Whoever has stones left over wins.
lesson-ways-to-count-five = You need only one way, and the computer always does the sum for you. After your next count, press “Ways to count” to watch five of them on your own game.

## Ko and ko threats

lesson-ko-threats-title = Ko and ko threats
lesson-ko-threats-ko = A shape where single stones could capture each other for ever is a ko. Step forward to recall its rule.
lesson-ko-threats-ko-1 = Black takes the ko.
lesson-ko-threats-ko-2 = White may not take back at once, as that would repeat the position.
lesson-ko-threats-ko-3 = If White’s move elsewhere threatens nothing, Black connects. The ko is over.
lesson-ko-threats-threat = White can do better, with a move that Black will want to answer. Step forward.
lesson-ko-threats-threat-1 = Black takes the ko.
lesson-ko-threats-threat-2 = White puts two stones in atari. A move like this is called a ko threat.
lesson-ko-threats-threat-3 = Black saves them.
lesson-ko-threats-threat-4 = The board has changed, so White may take back. Now it is Black who needs a ko threat.
lesson-ko-threats-find = White has just taken a ko with the marked stone, so you may not take back yet. Make a ko threat: put A in atari.
lesson-ko-threats-find-right = If White saves the three stones, you may take the ko back.
lesson-ko-threats-answer = You have taken the ko, and White has made a threat with the marked stone. You can end the ko at A, which saves one stone, or answer at B. Which is worth more?
lesson-ko-threats-answer-choice-1 = Play at A
lesson-ko-threats-answer-choice-2 = Play at B
lesson-ko-threats-answer-wrong = White would capture four stones at B. That is far more than this ko is worth.
lesson-ko-threats-answer-right = The threat is bigger than the ko, so answer it. Losing a small ko does little harm.
lesson-ko-threats-ignore = This time, taking the ko has put five white stones in atari, and White’s marked threat is against two. You can end the ko by capturing at A, or answer at B. Which is worth more?
lesson-ko-threats-ignore-choice-1 = Play at A
lesson-ko-threats-ignore-choice-2 = Play at B
lesson-ko-threats-ignore-wrong = White takes the ko back, and the five stones are out of atari. You have saved two stones, and may lose the chance of five.
lesson-ko-threats-ignore-right = You do not have to answer a threat. When the ko is worth more, end it.

## Komi and handicap

lesson-komi-and-handicap-title = Komi and handicap
lesson-komi-and-handicap-komi = Moving first is an advantage, so White is often given extra points, called komi. Here Black has 31 points, White has 26, and komi is 6.5. Who wins?
lesson-komi-and-handicap-komi-choice-1 = Black wins
lesson-komi-and-handicap-komi-choice-2 = White wins
lesson-komi-and-handicap-komi-wrong = Add the komi to White’s 26 before you compare.
lesson-komi-and-handicap-komi-right = White has 32.5, and wins by 1.5. The half point means that there can be no draw.
lesson-komi-and-handicap-need = Black has 17 points of territory, White has 16 and no prisoners, and komi is 6.5. What is the smallest number of prisoners with which Black wins?
lesson-komi-and-handicap-need-wrong = White has 16 + 6.5 = 22.5, so Black must reach 23.
lesson-komi-and-handicap-need-right = Then Black has 23 to White’s 22.5, and wins by half a point.
lesson-komi-and-handicap-handicap = When one player is stronger, the other takes Black and starts with two to nine handicap stones. White then moves first, usually with no komi or just half a point. Place White’s first stone.
lesson-komi-and-handicap-handicap-right = A handicap gives both players a real game. Choose it and the komi under “Play” on the home screen.
lesson-komi-and-handicap-ready = One last check before your game. White has passed, and you are Black. Is it time to pass?
lesson-komi-and-handicap-ready-wrong = Three stones in the middle of your wall are in atari. Connect them before you pass.
lesson-komi-and-handicap-ready-right = Three stones are in atari, so connect first. Close the gaps, check for atari, and only then pass.
lesson-komi-and-handicap-play = Now play a whole game, with four handicap stones. Link them into walls, close your borders, and pass when nothing is left. Then check the dead stones and press “Count up”.
lesson-komi-and-handicap-play-right = You have played, finished and won a whole game of Go! Each time you win easily, try one handicap stone fewer.
