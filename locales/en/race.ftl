## Why a capturing race cannot be worked out by counting liberties. $point is a point's name, such as C3.

race-no-stone = Choose a stone from each group in the race.
race-sides = A race needs one group of one colour, and one or more of the other.
race-apart = The group at { $point } neither touches the other side’s group nor shares a liberty with it.
race-two-eyes = The group at { $point } has two eyes, so it cannot be captured.
race-eye-space = The group at { $point } may be able to live inside its own eye space, so counting liberties does not decide this race.
race-corner-eye = The group at { $point } has a big eye in the corner, where it is worth fewer liberties than the formula says.
race-filled-eye = The group at { $point } is in atari around a nearly filled eye, so the formula does not apply.
race-ko = There is a ko at { $point }, so the formula does not apply.
race-approach = The liberty at { $point } cannot be filled without an extra move first, so the formula does not apply.
race-escape = A stone at { $point } would connect or gain liberties, so the formula does not apply.
race-weak-wall = The surrounding stones at { $point } might be captured, so the formula does not apply.
race-too-large = This race has too many groups and liberties to work out.

## Why the solver cannot be asked a question.

error-solve-targets =
    { $count ->
        [one] This goal needs a target stone.
       *[other] This goal needs at least { $count } target stones.
    }
error-solve-off-board = A target is off the board.
error-solve-not-black = This goal needs a black stone at { $point }.
error-solve-not-white = This goal needs a white stone at { $point }.
