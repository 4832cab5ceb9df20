## Games

variant-capture = Capture Go
variant-capture-summary = The first to capture a stone wins. The best game to begin with.
variant-capture-3 = Capture Three
variant-capture-3-summary = The first to hold three prisoners wins. The board may never repeat.
# The name of the ordinary game.
variant-standard = Go
variant-standard-summary = The whole game. When both pass, territory and prisoners are counted.
variant-little-go = Little Go
variant-little-go-summary = A short game with a fixed number of turns. Stones on the board score, and White gets komi.
variant-no-pass = No-Pass Go
variant-no-pass-summary = Go with no counting. A pass costs a prisoner, and whoever has no move left loses.
# A heading over the choice of the position that a game begins with.
param-start = Start
param-start-crosscut = Four stones in a cross
param-start-empty = Empty board
reason-first-capture =
    { $winner ->
        [black] Black made the first capture.
       *[white] White made the first capture.
    }
reason-captured-enough =
    { $winner ->
        [black] Black was first to capture enough stones.
       *[white] White was first to capture enough stones.
    }
reason-no-prisoner = A pass costs a prisoner, and you have none. You must place a stone.
status-first-capture = The first capture wins.
status-capture-goal = The first to hold { $count } prisoners wins.
status-turns-left =
    { $count ->
        [one] This is the last turn.
       *[other] { $count } turns are left.
    }
status-pass-costs = A pass costs a prisoner. Whoever cannot move loses.

## Rule sets

# A set of rules, not the language.
variant-japanese = Japanese
variant-japanese-summary = Territory and prisoners are counted.
# A set of rules, not the language.
variant-chinese = Chinese
variant-chinese-summary = Territory and living stones are counted. The board may never repeat.
variant-aga = American (AGA)
variant-aga-summary = Territory and living stones are counted. The board may not repeat with the same side to move.
variant-new-zealand = New Zealand
variant-new-zealand-summary = Territory and living stones are counted. Suicide of two stones or more is allowed.
# The rules of Ing Chang-ki.
variant-ing = Ing
variant-ing-summary = Territory and living stones are counted. Suicide of two stones or more is allowed, and Black wins a tie.
variant-tromp-taylor = Tromp–Taylor
variant-tromp-taylor-summary = Every stone left on the board is alive, so capture the dead ones before you pass.
# The name of a set of rules.
variant-stone-scoring = Stone scoring
variant-stone-scoring-summary = Only the stones on the board are counted.
