-- Ponnuki Bonus: capturing one stone with a diamond of four scores extra points.

---@type Variant
local variant = ...

-- How many each side has made.
variant.variable("black")
variant.variable("white")

variant.after({ captures = 1 }, function(game, move)
  -- A capture that is left in atari could be a ko, which would pay again and again.
  if #game:neighbours(move.captured[1]) == 4 and move.liberties > 1 then
    game:set(move.colour, game:get(move.colour) + 1)
  end
end)

variant.score(function(game)
  local bonus = variant.params.bonus
  game:add_score("line-ponnuki", bonus * game:get("black"), bonus * game:get("white"))
end)

variant.view(function(game)
  game:status("status-ponnuki", variant.params.bonus)
end)
