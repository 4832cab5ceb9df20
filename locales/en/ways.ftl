## The names of the ways to count, and a line about each.

way-rearranging = Rearranging
way-rearranging-summary = Put the prisoners back, then tidy each territory into blocks that are easy to count.
way-point-by-point = Point by point (New Zealand)
way-point-by-point-summary = Count one colour’s stones and territory row by row, without rearranging anything.
way-fill-in = Fill-in (Ing)
way-fill-in-summary = Each side fills its area from a fixed supply of stones. Whoever has stones left over is behind.
way-pairs = Pairs (for children)
way-pairs-summary = Fill the board, then take off one black and one white stone at a time.
way-prisoners-only = Prisoners only (Gilder)
way-prisoners-only-summary = Take turns filling your own territory, then simply compare prisoners.

## Headings over a pair of numbers, one for Black and one for White.

ways-figure-prisoners = Prisoners held
ways-figure-stones = Stones on the board
ways-figure-bowl = Stones in the bowl
ways-figure-points = Points counted
ways-figure-score = Score

## Captions with which every way begins. The points that a caption speaks of are marked on the board.

ways-start-territory = Let’s count. Each point of territory and each prisoner is worth one point.
ways-start-area = Let’s count. Each living stone and each point that it surrounds is worth one point. Prisoners do not matter here.
ways-dead =
    { $count ->
        [one] This stone is dead: it could not escape capture.
       *[other] These { $count } stones are dead: they could not escape capture.
    }
ways-dead-off =
    { $count ->
        [one] The dead stone comes off the board.
       *[other] The dead stones come off the board.
    }
ways-dead-captured =
    { $count ->
        [one] The dead stone comes off and joins the prisoners.
       *[other] The dead stones come off and join the prisoners.
    }
ways-false-eyes =
    { $count ->
        [one] This is a false eye. Its owner would have to fill it sooner or later, so we fill it now.
       *[other] These are false eyes. Their owners would have to fill them sooner or later, so we fill them now.
    }
ways-neutral =
    { $count ->
        [one] Nobody surrounds this point, so it counts for neither side.
       *[other] Nobody surrounds these { $count } points, so they count for neither side.
    }
ways-seki-territory = These stones live in seki, without two eyes. They stay, but the points inside them are not territory.
ways-seki-area = These stones live in seki, without two eyes. In this way of counting, the stones and the points inside them both count.

## Rearranging.

ways-prisoners-in =
    { $colour ->
        [black] { $count ->
            [one] A black prisoner goes back into Black’s territory, which makes it one point smaller.
           *[other] { $count } black prisoners go back into Black’s territory. Each makes it one point smaller.
        }
       *[white] { $count ->
            [one] A white prisoner goes back into White’s territory, which makes it one point smaller.
           *[other] { $count } white prisoners go back into White’s territory. Each makes it one point smaller.
        }
    }
ways-shift =
    { $colour ->
        [black] { $count ->
            [one] Move one black stone within Black’s territory to tidy it. The number of empty points stays the same.
           *[other] Move { $count } black stones within Black’s territory to tidy it. The number of empty points stays the same.
        }
       *[white] { $count ->
            [one] Move one white stone within White’s territory to tidy it. The number of empty points stays the same.
           *[other] Move { $count } white stones within White’s territory to tidy it. The number of empty points stays the same.
        }
    }
ways-block =
    { $colour ->
        [black] { $count ->
            [one] Here is one point for Black.
           *[other] This block is { $width } by { $height }: { $count } points for Black.
        }
       *[white] { $count ->
            [one] Here is one point for White.
           *[other] This block is { $width } by { $height }: { $count } points for White.
        }
    }
ways-odd-points =
    { $colour ->
        [black] { $count ->
            [one] One point does not fit in a block. It counts for Black all the same.
           *[other] These points do not fit in a block, so count them one by one: { $count } for Black.
        }
       *[white] { $count ->
            [one] One point does not fit in a block. It counts for White all the same.
           *[other] These points do not fit in a block, so count them one by one: { $count } for White.
        }
    }
ways-unplaced =
    { $colour ->
        [black] { $count ->
            [one] White has no territory left to fill, and Black still holds a prisoner. It is one point for Black.
           *[other] White has no territory left to fill, and Black still holds { $count } prisoners. Each is a point for Black.
        }
       *[white] { $count ->
            [one] Black has no territory left to fill, and White still holds a prisoner. It is one point for White.
           *[other] Black has no territory left to fill, and White still holds { $count } prisoners. Each is a point for White.
        }
    }

## Point by point.

ways-rows = We only need to count Black’s stones and the points that they surround. Start at the top.
ways-row =
    { $count ->
        [one] Black has one point in this row. That makes { $total } so far.
       *[other] Black has { $count } points in this row. That makes { $total } so far.
    }
ways-rest =
    { $neutral ->
        [0] The board has { $board } points. Take away Black’s { $black }, and White has the rest: { $white }.
       *[other] The board has { $board } points. Take away Black’s { $black } and the { $neutral } that nobody owns, and White has the rest: { $white }.
    }

## Fill-in.

ways-supply = Black uses exactly { $black } stones and White { $white }. Together they would just cover the board.
ways-excess =
    { $colour ->
        [black] { $count ->
            [one] Black has one stone too many on the board. Lift it off; the point is still Black’s.
           *[other] Black has { $count } stones too many on the board. Lift them off; the points are still Black’s.
        }
       *[white] { $count ->
            [one] White has one stone too many on the board. Lift it off; the point is still White’s.
           *[other] White has { $count } stones too many on the board. Lift them off; the points are still White’s.
        }
    }
ways-bowls = The stones that are not on the board go back to their own bowls.
# Also used when counting by pairs.
ways-fill =
    { $colour ->
        [black] { $count ->
            [one] Black fills one point with a stone from the bowl.
           *[other] Black fills { $count } points with stones from the bowl.
        }
       *[white] { $count ->
            [one] White fills one point with a stone from the bowl.
           *[other] White fills { $count } points with stones from the bowl.
        }
    }
ways-exact-fit =
    { $colour ->
        [black] Black’s stones fit exactly, so Black has { $total } points.
       *[white] White’s stones fit exactly, so White has { $total } points.
    }
ways-unfilled =
    { $colour ->
        [black] { $count ->
            [one] Black has used all { $supply } stones and still has one point to spare. That makes { $total }.
           *[other] Black has used all { $supply } stones and still has { $count } points to spare. That makes { $total }.
        }
       *[white] { $count ->
            [one] White has used all { $supply } stones and still has one point to spare. That makes { $total }.
           *[other] White has used all { $supply } stones and still has { $count } points to spare. That makes { $total }.
        }
    }
ways-left-over =
    { $colour ->
        [black] { $count ->
            [one] Black has no room for one stone out of { $supply }. That leaves { $total }.
           *[other] Black has no room for { $count } stones out of { $supply }. That leaves { $total }.
        }
       *[white] { $count ->
            [one] White has no room for one stone out of { $supply }. That leaves { $total }.
           *[other] White has no room for { $count } stones out of { $supply }. That leaves { $total }.
        }
    }

## Pairs.

ways-pairs-off =
    { $count ->
        [one] Take off a pair: one black stone and one white.
       *[other] Take off { $count } pairs: { $count } black stones and { $count } white.
    }
ways-unpaired =
    { $colour ->
        [black] { $count ->
            [one] One black stone has no partner, so Black had one more point on the board.
           *[other] { $count } black stones have no partner, so Black had { $count } more points on the board.
        }
       *[white] { $count ->
            [one] One white stone has no partner, so White had one more point on the board.
           *[other] { $count } white stones have no partner, so White had { $count } more points on the board.
        }
    }
ways-all-paired = Every stone found a partner, so the board was shared equally.

## Prisoners only.

ways-both-fill =
    { $count ->
        [one] Each player takes a turn, filling one point of their own territory.
       *[other] Each player takes { $count } turns, filling their own territory.
    }
ways-hand-over =
    { $colour ->
        [black] { $count ->
            [one] Black fills another point. White has no territory left, and hands over a stone instead.
           *[other] Black fills { $count } more points. White has no territory left, and hands over { $count } stones instead.
        }
       *[white] { $count ->
            [one] White fills another point. Black has no territory left, and hands over a stone instead.
           *[other] White fills { $count } more points. Black has no territory left, and hands over { $count } stones instead.
        }
    }
ways-compare = No territory is left, so only the prisoners count. Let’s compare them.

## Captions with which every way ends.

ways-variant =
    { $colour ->
        [black] { $points ->
            [one] This variant’s own rules add one point to Black’s score.
           *[other] This variant’s own rules add { $points } points to Black’s score.
        }
       *[white] { $points ->
            [one] This variant’s own rules add one point to White’s score.
           *[other] This variant’s own rules add { $points } points to White’s score.
        }
    }
ways-compensation =
    { $points ->
        [one] White receives one point for Black’s handicap stones.
       *[other] White receives { $points } points for Black’s handicap stones.
    }
ways-komi =
    { $points ->
        [one] Last, White adds one point of komi.
       *[other] Last, White adds { $points } points of komi.
    }
ways-tie-break = The scores are level. Under these rules Black wins a tie, and gets half a point.
ways-win =
    { $colour ->
        [black] { $points ->
            [one] Black wins by one point.
           *[other] Black wins by { $points } points.
        }
       *[white] { $points ->
            [one] White wins by one point.
           *[other] White wins by { $points } points.
        }
    }
ways-draw = The scores are equal. It is a draw.
