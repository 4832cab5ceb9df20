chapter-races = Capturing races
chapter-races-summary = When two groups surround each other, count their liberties and know who wins before you play.

## Outside liberties

lesson-outside-liberties-title = Outside liberties
lesson-outside-liberties-meet = A and B are both surrounded, and neither can make two eyes. Each can live only by capturing the other: this is a capturing race. Press the liberties of B.
lesson-outside-liberties-meet-right = These belong to B alone and are not in an eye. They are called outside liberties.
lesson-outside-liberties-first = Each side has three outside liberties, and Black plays first.
lesson-outside-liberties-first-1 = Each side fills one. Two against two.
lesson-outside-liberties-first-2 = Both are in atari, and it is Black’s turn.
lesson-outside-liberties-first-3 = Black wins by one move. With equal outside liberties and no others, the first to play wins.
lesson-outside-liberties-try = Two liberties against two, and it is your turn. Capture B before White captures A.
lesson-outside-liberties-try-wrong-c7 = That gains no liberty, and now White is the first to fill one.
lesson-outside-liberties-behind = Count before you play. Black moves first here: how does the race between A and B end?
lesson-outside-liberties-behind-choice-1 = Black wins
lesson-outside-liberties-behind-choice-2 = White wins
lesson-outside-liberties-behind-choice-3 = It is a seki
lesson-outside-liberties-behind-wrong = Black has two liberties and White has three. Even moving first, Black is one move too slow.
lesson-outside-liberties-behind-right = Playing out a lost race only wastes moves. Black does better to play elsewhere.
lesson-outside-liberties-ahead = This time suppose that Black plays elsewhere, and White starts. Does A still win the race?
lesson-outside-liberties-ahead-wrong = It is four against three. After White’s move it is three each, and Black’s turn.
lesson-outside-liberties-ahead-right = With one liberty to spare, you can wait until your opponent fills it.
lesson-outside-liberties-white = Play White in a race of three against three. Capture A.
lesson-outside-liberties-white-wrong-d9 = That fills one of your own liberties.

## Shared liberties

lesson-shared-liberties-title = Shared liberties
lesson-shared-liberties-meet = Some liberties lie between the two groups, and count for both. Press the shared liberties of A and B.
lesson-shared-liberties-meet-right = A stone on a shared liberty takes one liberty from each side.
lesson-shared-liberties-mistake = Each side has two outside liberties, and they share C. See what happens if Black starts there.
lesson-shared-liberties-mistake-1 = Now it is two against two, but it is White’s turn.
lesson-shared-liberties-mistake-2 = White wins by one move. Black threw away the advantage of playing first.
lesson-shared-liberties-order = Now win the same race yourself. Fill outside liberties first, and the shared one last.
lesson-shared-liberties-order-wrong-a5 = That liberty was yours too.
lesson-shared-liberties-order-right = The last shared liberty costs you nothing, because filling it captures.
lesson-shared-liberties-seki = Here each side has one outside liberty, and two are shared. Black plays first: how does it end?
lesson-shared-liberties-seki-choice-1 = Black wins
lesson-shared-liberties-seki-choice-2 = White wins
lesson-shared-liberties-seki-choice-3 = It is a seki
lesson-shared-liberties-seki-wrong = Imagine both outside liberties filled. Whoever then fills a shared one is in atari.
lesson-shared-liberties-seki-right = With two shared liberties or more, an even race ends in seki.
lesson-shared-liberties-spare = Give Black one more outside liberty, and there is time to fill a shared one.
lesson-shared-liberties-spare-1 = The outside liberties come first.
lesson-shared-liberties-spare-2 = Black gives atari, and still has two liberties.
lesson-shared-liberties-spare-3 = Black wins by one move. The extra liberty paid for the shared one.
lesson-shared-liberties-save = In that race, White would have been glad to play first. You cannot capture A, but you can save B.
lesson-shared-liberties-save-wrong-a5 = That shortens your own liberties too. Start from outside.

## An eye against none

lesson-eye-against-none-title = An eye against none
lesson-eye-against-none-meet = A and B have two liberties each, but one of Black’s is an eye. Let White play first.
lesson-eye-against-none-meet-1 = The eye can only be filled last.
lesson-eye-against-none-meet-2 = So White must fill the shared liberty, and is in atari.
lesson-eye-against-none-meet-3 = Black wins, although White started.
lesson-eye-against-none-why = Black never has that trouble. The eye keeps a liberty in reserve while Black fills the rest.
lesson-eye-against-none-why-1 = Black fills the outside liberty. White is in atari.
lesson-eye-against-none-why-2 = White cannot even play on the shared liberty.
lesson-eye-against-none-why-3 = Black captures. Against a group with no eye, shared liberties count only for the side that has one.
lesson-eye-against-none-count = B has four liberties and A only three. White plays first: how does it end?
lesson-eye-against-none-count-choice-1 = Black wins
lesson-eye-against-none-count-choice-2 = White wins
lesson-eye-against-none-count-choice-3 = It is a seki
lesson-eye-against-none-count-wrong = The two shared liberties count for Black, who has the eye. That makes it three against two.
lesson-eye-against-none-count-right = Counted properly, it is three against two. Between two groups, an eye against no eye never ends in seki.
lesson-eye-against-none-try = You have the eye, but no time to spare. Capture B.
lesson-eye-against-none-try-wrong-a3 = Now the eye is your only liberty.
lesson-eye-against-none-without = An eye does not always win. Your group B has none, but has enough outside liberties. Capture A.
lesson-eye-against-none-without-right = The side with no eye has to fill every shared liberty itself.
lesson-eye-against-none-make = Sometimes making an eye is stronger than filling a liberty. Win the race and capture B.
lesson-eye-against-none-make-wrong-c1 = White plays inside your corner, and you have no eye.
lesson-eye-against-none-make-right = With the eye, the shared liberties are all yours.

## Big eyes

lesson-big-eyes-title = Big eyes
lesson-big-eyes-small = An eye of up to three points is called small, and is worth one liberty for each point. Take away one for each enemy stone inside. How many is the eye of A worth?
lesson-big-eyes-square = An eye of four points or more is big, and lasts longer than it looks. Count White’s moves as this one is filled, less those that Black answers.
lesson-big-eyes-square-1 = One, two. Black is free to play elsewhere meanwhile.
lesson-big-eyes-square-2 = This atari makes Black capture, so it does not count. Three points are left.
lesson-big-eyes-square-3 = Three.
lesson-big-eyes-square-4 = Another atari and another capture, so it is still three.
lesson-big-eyes-square-5 = Four, five. An eye of four points is worth five liberties.
lesson-big-eyes-five = Eyes of four, five and six points are worth 5, 8 and 12 liberties, if they cannot become two eyes. Again, take away the enemy stones inside. How many is the eye of A worth?
lesson-big-eyes-five-wrong-4 = Four points are empty, but the eye has five points in all. Start from 8.
lesson-big-eyes-five-wrong-8 = One black stone is already inside.
lesson-big-eyes-five-right = Eight, less one. These values hold on the side and in the centre; in the corner an eye can be worth less.
lesson-big-eyes-race = Each group seems to have four liberties. White plays first: how does it end?
lesson-big-eyes-race-choice-1 = Black wins
lesson-big-eyes-race-choice-2 = White wins
lesson-big-eyes-race-choice-3 = It is a seki
lesson-big-eyes-race-wrong = Black’s square eye is worth five liberties, so it is five against four.
lesson-big-eyes-try = White has filled two points of your big eye. Count again, and capture B.
lesson-big-eyes-try-wrong-a4 = That puts your own group in atari. Capture inside only when you must.
lesson-big-eyes-bigger = A big eye takes the shared liberties from a smaller one, just as an eye does from none. A has a big eye and B a small one. How does it end if White plays first?
lesson-big-eyes-bigger-choice-1 = Black wins
lesson-big-eyes-bigger-choice-2 = White wins
lesson-big-eyes-bigger-choice-3 = It is a seki
lesson-big-eyes-bigger-wrong = Black’s eye is worth two, and the shared liberty makes three. White has only an eye and one outside liberty.
lesson-big-eyes-bigger-right = The bigger eye gets the shared liberties. Small eyes all rank alike, though, whether of one, two or three points.

## The formula

lesson-race-formula-title = The formula
lesson-race-formula-exclusive = One formula, by Martin Müller, covers all these races. It starts from each group’s exclusive liberties: its outside liberties plus what its eye is worth. How many does A have?
lesson-race-formula-exclusive-right = Five for the eye, and two outside. The shared liberties are counted separately.
lesson-race-formula-attacker = The attacker is the side that has to fill the shared liberties. That is the side with the weaker eye or, if the eyes are alike, the one with more exclusive liberties. Who is the attacker here?
lesson-race-formula-attacker-choice-1 = Black
lesson-race-formula-attacker-choice-2 = White
lesson-race-formula-attacker-wrong = White has an eye and Black has none, so White can simply wait.
lesson-race-formula-attacker-right = The other side is the defender. If everything is equal, the side to move attacks.
lesson-race-formula-delta = Here nobody has an eye, and Black attacks. The attacker’s lead in exclusive liberties is written Δ, “delta”. What is Δ?
lesson-race-formula-delta-right = Three less one.
lesson-race-formula-fill = F is how many shared liberties the attacker must fill before the capturing move. If the defender has no eye, the last one captures, so it is free. What is F here?
lesson-race-formula-fill-right = Three shared liberties, less the last.
lesson-race-formula-fill-eye = If the defender has an eye, the capturing move is in the eye. What is F now?
lesson-race-formula-fill-eye-right = Against an eye, the attacker fills every shared liberty.
lesson-race-formula-equal = Now compare the two. If Δ equals F, the attacker wins only by playing first. Here both are 2, so capture B.
lesson-race-formula-equal-right = Your lead was just enough. Had White played first, it would have been seki.
lesson-race-formula-more = If Δ is greater than F, the attacker wins even without playing first. Work out both. Does A win if White starts?
lesson-race-formula-more-wrong = Δ is 3 − 1 = 2, and F is 2 − 1 = 1. Black has a move to spare.
lesson-race-formula-less = If Δ is less than F, the attack fails. It is then seki if the eyes are alike and F is at least 1; otherwise the attacker dies. How does this end, with Black first?
lesson-race-formula-less-choice-1 = Black wins
lesson-race-formula-less-choice-2 = White wins
lesson-race-formula-less-choice-3 = It is a seki
lesson-race-formula-less-wrong = Δ is 1 and F is 2, so Black’s attack fails. Neither side has an eye, so their eyes are alike.
lesson-race-formula-less-right = The formula needs plain liberties. If there is a ko, or a liberty that takes two moves to fill, read the moves out instead.

## Three groups

lesson-three-groups-title = Three groups
lesson-three-groups-meet = White’s B is racing against two black groups, A and C. White wins by capturing either one. Press all the liberties that B shares with them.
lesson-three-groups-fill = Black must fill the shared liberties on both sides, so add them together. B has no eye. What is F?
lesson-three-groups-fill-right = Two shared liberties, less the last.
lesson-three-groups-win = For Δ, take the black group with the fewest exclusive liberties, and never add the two. Here Δ is 2 − 1 = 1, the same as F. So Black wins by playing first.
lesson-three-groups-win-1 = Black fills the outside liberty first.
lesson-three-groups-win-2 = White goes after A.
lesson-three-groups-win-3 = Black gives atari from the side of C, which has liberties to spare.
lesson-three-groups-win-4 = Black wins by one move.
lesson-three-groups-side = White has just taken a liberty from one of your groups. Choose the right side, and capture B.
lesson-three-groups-side-wrong-f9 = That group had only two liberties, and now it is in atari.
lesson-three-groups-white = Now play White, and start first. Capture either A or C.
lesson-three-groups-white-wrong-a4 = That fills a liberty of your own. Start from outside.
lesson-three-groups-white-right = Pick one group, and keep after it.
lesson-three-groups-weakest = A has two outside liberties, but C has only one. Black plays first: how does it end?
lesson-three-groups-weakest-choice-1 = Black wins
lesson-three-groups-weakest-choice-2 = White wins
lesson-three-groups-weakest-choice-3 = It is a seki
lesson-three-groups-weakest-wrong = The weaker group decides: Δ is 1 − 1 = 0, and F is 1. White then captures C, so there is no seki.
lesson-three-groups-weakest-right = Two groups are only as strong as the weaker one. Without eyes, they get no seki when their attack fails.
lesson-three-groups-trap = Each group has one outside liberty, and only C shares one with B. It looks as if Δ and F are both 0. Does Black win by playing first?
lesson-three-groups-trap-wrong = A is already in atari, and B has two liberties.
lesson-three-groups-trap-right = For a group that shares no liberty, the last shared one is not free, so F is 1. Always test each group on its own.

## Three-group seki

lesson-three-group-seki-title = Three-group seki
lesson-three-group-seki-meet = A and C have an eye each. B lies between them, and has none. Press the liberties of B.
lesson-three-group-seki-meet-right = Both are shared: one with A, and one with C.
lesson-three-group-seki-black = An eye usually beats no eye. See what happens when Black attacks here.
lesson-three-group-seki-black-1 = Black gives atari, but A has only its eye left.
lesson-three-group-seki-black-2 = White captures A. Starting on the other side would lose C in the same way.
lesson-three-group-seki-white = White can do no better.
lesson-three-group-seki-white-1 = White puts A in atari, but has only one liberty left.
lesson-three-group-seki-white-2 = Black captures from the other side. Neither player can start, so all three groups live in seki.
lesson-three-group-seki-break = This is not yet a seki, because one of your groups has an outside liberty. Use it, and capture B.
lesson-three-group-seki-break-wrong-d1 = That group has no outside liberty, so it is left with only its eye.
lesson-three-group-seki-make = Now the colours are swapped, and your group B is in the middle. Save it while there is time.
lesson-three-group-seki-game = Now play a whole game. When groups surround each other, stop and count: eyes, outside liberties, then shared ones. Good luck!
lesson-three-group-seki-game-right = Well played! Next you will learn how to choose good moves before any fight begins.
