chapter-other-ways = Other ways to play
chapter-other-ways-summary = Try a tiny board, play with a partner, and change the rules yourself.

## Little Go

lesson-little-go-title = Little Go
lesson-little-go-stones = Little Go is a quick game on a 5×5 board. Only stones on the board score: territory and prisoners count for nothing. What is Black’s score?
lesson-little-go-stones-wrong = Count the black stones, and leave out the empty points.
lesson-little-go-komi = White adds 2.5 points of komi. If the game ended now, who would win?
lesson-little-go-komi-choice-1 = Black wins
lesson-little-go-komi-choice-2 = White wins
lesson-little-go-komi-wrong = White has six stones, and 6 + 2.5 is less than Black’s nine. White’s larger territory does not count.
lesson-little-go-komi-right = Black wins by nine to 8.5, although White has more territory.
lesson-little-go-fill = You are White, and Black has just passed. A second pass would end the game. What should you do?
lesson-little-go-fill-choice-1 = Play at A
lesson-little-go-fill-choice-2 = Pass
lesson-little-go-fill-wrong = Then you lose by half a point. A stone in your own territory scores here.
lesson-little-go-fill-right = Here, filling your own territory gains a point. Just keep two eyes.
lesson-little-go-capture = Nobody lifts off dead stones at the end, so they score unless you capture them. Take the white stones in your corner off the board.
lesson-little-go-capture-right = That move gains three points: one stone more for you, and two fewer for White.
lesson-little-go-play = The game ends after two passes in a row, or after 24 turns, passes included. Under tournament conditions, taking over ten seconds or trying an illegal move loses at once. Play Black, and start in the centre.
lesson-little-go-play-right = You won at Little Go! The same stones need different plans when the scoring changes.

## Pair Go

lesson-pair-go-title = Pair Go
lesson-pair-go-turns = In Pair Go, two players share each colour and take its turns in rotation. Ann and Ben are Black, and Yuki and Zoe are White. Step forward.
lesson-pair-go-turns-1 = Ann plays for Black.
lesson-pair-go-turns-2 = Yuki plays for White.
lesson-pair-go-turns-3 = Black’s next move is Ben’s.
lesson-pair-go-turns-4 = Zoe plays for White.
lesson-pair-go-turns-5 = It is Ann’s turn again. The order never changes.
lesson-pair-go-who = The order is Ann, Yuki, Ben, Zoe. Ann has just played the marked stone, and Yuki has answered. Who plays next?
lesson-pair-go-who-choice-1 = Ann
lesson-pair-go-who-choice-2 = Ben
lesson-pair-go-who-choice-3 = Zoe
lesson-pair-go-who-wrong-1 = Ann played Black’s last move, so this one is her partner’s.
lesson-pair-go-who-wrong-3 = Zoe plays White, and it is Black’s turn.
lesson-pair-go-who-right = Ben must go on from Ann’s move, whatever he had planned.
lesson-pair-go-follow = Partners may not discuss moves, so ask yourself what your partner wanted. Your partner played the marked stone, and White ignored it. Follow the plan, and capture A.
lesson-pair-go-follow-wrong-b = That lets White run to its friends. Your partner’s stone is waiting for a chase along the edge.
lesson-pair-go-follow-right = That is just what your partner hoped for.
lesson-pair-go-cover = Partners make mistakes too. Yours has missed an atari, and luckily so has Black. You are White: put it right.
lesson-pair-go-cover-right = Cover for each other without complaint. Simple, solid moves are the easiest for a partner to follow.
lesson-pair-go-start = To try it, choose “Play” on the home screen and press “Add partner”. A partner can be a person or the computer, in any of the games. A stronger partner is a fine teacher.

## Write your own rules

lesson-own-rules-title = Write your own rules
lesson-own-rules-sacrifice = One changed rule can turn a good move into a bad one. First, step through this corner under the ordinary rules.
lesson-own-rules-sacrifice-1 = Black offers a stone, and White takes it.
lesson-own-rules-sacrifice-2 = Black takes three in a snapback. The sacrifice did no harm.
lesson-own-rules-first-capture = Now add the rule of Capture Go: the first capture wins. Which move should Black choose?
lesson-own-rules-first-capture-choice-1 = Play at A
lesson-own-rules-first-capture-choice-2 = Play at B
lesson-own-rules-first-capture-wrong = White plays B and captures your stone, and the game is over before you can take back.
lesson-own-rules-first-capture-right = B gives nothing away, and you capture next. Under this rule no sacrifice can work.
lesson-own-rules-suicide = A would leave two black stones with no liberty, so it is normally forbidden. On this page, one line of the rules is changed to “suicide = true”. Play at A and see.
lesson-own-rules-suicide-right = Both stones come off, and become White’s prisoners. The rules of New Zealand really do allow this.
lesson-own-rules-territory = Here is a finished game under the ordinary rules, with no prisoners and no komi. Who wins?
lesson-own-rules-territory-choice-1 = Black wins
lesson-own-rules-territory-choice-2 = White wins
lesson-own-rules-territory-wrong = Count the empty points that each side surrounds.
lesson-own-rules-territory-right = White wins by six points to three.
lesson-own-rules-scoring = The board is the same, but one line of the rules is changed: only stones on the board score. Who wins now?
lesson-own-rules-scoring-choice-1 = Black wins
lesson-own-rules-scoring-choice-2 = White wins
lesson-own-rules-scoring-wrong = Count the stones, not the empty points.
lesson-own-rules-scoring-right = Black wins by ten stones to six. Under this rule, White stopped playing too soon.
lesson-own-rules-reverse = In No-Pass Go, a player with no move loses. Here that is turned around: a player with no move wins. Step forward to see what Black’s eyes are worth now.
lesson-own-rules-reverse-1 = Every empty point is a black eye, so White cannot move, and wins! Under this rule, eyes are a burden.
lesson-own-rules-folder = A game of your own is a folder with a short file of rules, variant.toml, and perhaps a few lines of the language Lua. Press “Create” on the home screen to write one, with a board beside you. It then appears under “Play”.
lesson-own-rules-play = The computer can play any rules that you write. This is Capture Three with one change: the board starts empty. Win it, and then think what you would change next.
lesson-own-rules-play-right = You have reached the end of the course. Keep playing, and teach someone else their first capture!
