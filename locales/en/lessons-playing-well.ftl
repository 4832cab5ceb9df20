chapter-playing-well = Playing well
chapter-playing-well-summary = Learn where to start, how to keep your stones together, and how to gain points at the end.

## Corners, sides, centre

lesson-corners-sides-centre-title = Corners, sides, centre
lesson-corners-sides-centre-centre = Black has surrounded nine points in the centre. How many black stones did that take?
lesson-corners-sides-centre-centre-wrong = There are four walls, with three stones in each.
lesson-corners-sides-centre-centre-right = Twelve stones, because the centre needs a wall on all four sides.
lesson-corners-sides-centre-side = Here are nine points on the side. How many black stones did these take?
lesson-corners-sides-centre-side-wrong = There are three walls, with three stones in each.
lesson-corners-sides-centre-side-right = Only nine. The edge gives you one wall for free.
lesson-corners-sides-centre-corner = Now surround the nine marked points in the corner. Use as few stones as you can.
lesson-corners-sides-centre-corner-right = Six stones are enough. That is why players take the corners first, then the sides, and the centre last.
lesson-corners-sides-centre-lines = Lines are counted from the edge: A is on the first line, B on the second and C on the third. Which is the best way to start in this corner?
lesson-corners-sides-centre-lines-choice-1 = Play at A
lesson-corners-sides-centre-lines-choice-2 = Play at B
lesson-corners-sides-centre-lines-choice-3 = Play at C
lesson-corners-sides-centre-lines-wrong-1 = A stone at A surrounds nothing, and has only two liberties.
lesson-corners-sides-centre-lines-wrong-2 = B holds very little, and White can press it down from above.
lesson-corners-sides-centre-lines-right = The third line leaves room for territory and eyes beneath it. Early in the game, stay on the third line or higher.
lesson-corners-sides-centre-under = A stone that slips under the third line has little room to run. Capture A.
lesson-corners-sides-centre-under-wrong-b = That drives White toward the other white stones. Drive it toward the edge.

## First moves on 9×9

lesson-first-moves-title = First moves on 9×9
lesson-first-moves-first = A 9×9 board is small, so a stone near the centre reaches toward every corner. Each marked point is a good first move. Try one.
lesson-first-moves-first-right = There is no single right start. Just keep away from the first and second lines.
lesson-first-moves-sketch = Do not build a wall one stone after another. Sketch it first, and fill it in when your opponent comes close. Step forward.
lesson-first-moves-sketch-1 = Each side starts toward a different corner.
lesson-first-moves-sketch-2 = Black jumps, leaving one point between the stones. This one-point jump is quick, and hard to cut.
lesson-first-moves-sketch-3 = White jumps too. Four stones have sketched out both sides of the board.
lesson-first-moves-sketch-4 = Now the stones touch, so both sides play solidly.
lesson-first-moves-wide = Nothing is in danger, so look for the widest open space. Where should White play?
lesson-first-moves-wide-choice-1 = Play at A
lesson-first-moves-wide-choice-2 = Play at B
lesson-first-moves-wide-choice-3 = Play at C
lesson-first-moves-wide-wrong-1 = Your stone needs no help yet. A adds very little, and Black takes the open corner.
lesson-first-moves-wide-wrong-3 = A stone at C has only two liberties, and is deep in Black’s corner.
lesson-first-moves-wide-right = B takes an empty corner, and sketches out the whole lower side.
lesson-first-moves-block = White’s marked stone is about to slip into your side of the board. Where should Black play?
lesson-first-moves-block-choice-1 = Play at A
lesson-first-moves-block-choice-2 = Play at B
lesson-first-moves-block-choice-3 = Play at C
lesson-first-moves-block-wrong-2 = B is inside what you already have. White comes in at A, and your corner shrinks.
lesson-first-moves-block-wrong-3 = C threatens nothing, and White comes in at A.
lesson-first-moves-block-right = Block where your opponent is about to come in. Territory is won at the border, not inside.
lesson-first-moves-play = Try it in a game with two handicap stones. Sketch out your side with jumps, and block when White comes close.
lesson-first-moves-play-right = Well played. A good start makes the rest of the game easier.

## Staying connected

lesson-staying-connected-title = Staying connected
lesson-staying-connected-eyes = Every separate group needs two eyes of its own. A and B have only one each. Make them live.
lesson-staying-connected-eyes-right = Joined, they are one group with two eyes. The fewer groups you have, the easier it is to live.
lesson-staying-connected-peep = The marked white stone threatens to push through your one-point jump. Keep A and B connected.
lesson-staying-connected-peep-right = A move that threatens to cut like this is called a peep. It is nearly always right to answer it.
lesson-staying-connected-safe = Do not spend a move on stones that are already safe. If White plays first, can White cut A from B?
lesson-staying-connected-safe-wrong = There are two ways to join. If White takes one, Black takes the other.
lesson-staying-connected-safe-right = It is a bamboo joint. Play somewhere bigger, and connect only when White pushes in.
lesson-staying-connected-under = White has come between A and B, but there is still a way along the edge. Connect them.
lesson-staying-connected-under-right = A white stone that tries to cut on the edge is in atari at once.
lesson-staying-connected-cut = Your opponent wants to stay connected too. You are White. Keep A and B apart, and kill them.
lesson-staying-connected-cut-right = Now each half has only one eye. Cutting makes your opponent’s work twice as hard.

## Simple endgame

lesson-simple-endgame-title = Simple endgame
lesson-simple-endgame-first = The last part of a game, when the borders are being finished, is the endgame. Here only the bottom edge is open. Step forward to see Black play there first.
lesson-simple-endgame-first-1 = Black reaches around under White’s wall. This move is called a hane.
lesson-simple-endgame-first-2 = White blocks, with atari.
lesson-simple-endgame-first-3 = Black connects.
lesson-simple-endgame-first-4 = White must mend the wall. Black has 31 points, and White 28.
lesson-simple-endgame-second = Now let White play first in the same position.
lesson-simple-endgame-second-1 = White plays the hane, Black blocks, and White connects.
lesson-simple-endgame-second-2 = Black mends, and now loses by 29 to 30. Those small moves on the edge decided the game.
lesson-simple-endgame-second-right = And it is White’s turn again. A move that must be answered, so that you keep the turn, is called sente.
lesson-simple-endgame-punish = White blocked at A, and then forgot to mend the wall. Capture A.
lesson-simple-endgame-punish-wrong-b = That is atari from the wrong side. White simply connects to the wall.
lesson-simple-endgame-punish-right = That is why the player who blocks must spend another move.
lesson-simple-endgame-bigger = When there are several moves left, take the biggest first. Black can capture at A or at B, and White will save the other. Which is bigger?
lesson-simple-endgame-bigger-choice-1 = Play at A
lesson-simple-endgame-bigger-choice-2 = Play at B
lesson-simple-endgame-bigger-wrong = A takes one stone, and White saves three at B.
lesson-simple-endgame-bigger-right = B takes three prisoners, and leaves empty points for Black as well.
lesson-simple-endgame-last = Two moves are left, and one of them gains a point. Which should Black play?
lesson-simple-endgame-last-choice-1 = Play at A
lesson-simple-endgame-last-choice-2 = Play at B
lesson-simple-endgame-last-wrong = A is a neutral point. White then plays B, and the point beside it is no longer yours.
lesson-simple-endgame-last-right = B closes off one more point. Play sente moves first, then the biggest of the rest, and neutral points last.

## On to 13×13 and 19×19

lesson-bigger-boards-title = On to 13×13 and 19×19
lesson-bigger-boards-corners = This is a 13×13 board, and the rules are just the same. The dots, called star points, only help you find your way. Play four stones for both sides, one near the dot in each corner.
lesson-bigger-boards-corners-right = Most games on larger boards begin with the four corners.
lesson-bigger-boards-opening = There is room here for each side to have several groups. Step through a calm opening.
lesson-bigger-boards-opening-1 = The corners come first.
lesson-bigger-boards-opening-2 = Then each player takes the side between their corners.
lesson-bigger-boards-opening-3 = Black comes near a white corner, to keep it from growing.
lesson-bigger-boards-opening-4 = White guards the corner.
lesson-bigger-boards-opening-5 = Black spreads out along the third line, making room for eyes. This is called an extension.
lesson-bigger-boards-extend = Your marked stone is alone, and White has come close. Which move gives it room to live?
lesson-bigger-boards-extend-choice-1 = Play at A
lesson-bigger-boards-extend-choice-2 = Play at B
lesson-bigger-boards-extend-choice-3 = Play at C
lesson-bigger-boards-extend-wrong-1 = The first line makes almost no room for eyes.
lesson-bigger-boards-extend-wrong-3 = C is solid but slow. White can take the space on the right, and leave you cramped.
lesson-bigger-boards-extend-right = An extension that skips two points on the third line is wide, and still hard to cut.
lesson-bigger-boards-nineteen = The full board is 19×19, and a game often lasts over 200 moves. Think of each corner as a small board that you already know. Step forward.
lesson-bigger-boards-nineteen-1 = Corners first, as always.
lesson-bigger-boards-nineteen-2 = Then the sides.
lesson-bigger-boards-nineteen-3 = The centre can wait. There is no hurry to play on this board: move up when 13×13 feels small.
lesson-bigger-boards-play = Play on 13×13 with five handicap stones. Take the sides between them, and stay connected. If you lose a few stones, let them go and play somewhere bigger.
lesson-bigger-boards-play-right = You have won on a larger board! You can choose any size under “Play” on the home screen.
