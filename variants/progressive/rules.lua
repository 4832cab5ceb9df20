-- Progressive Go: each turn is one move longer than the last, but ends at a pass or an atari.

---@type Variant
local variant = ...

variant.variable("length", 1)
variant.variable("left", 1)

variant.after(function(game, move)
  local left = game:get("left") - 1
  if left == 0 or move.pass or move.atari then
    left = game:get("length") + 1
    game:set("length", left)
  end
  game:set("left", left)
end)

variant.turn(function(game, move)
  if game:get("left") < game:get("length") then
    return move.colour
  end
end)

variant.view(function(game)
  game:status("status-moves-in-turn", game:get("left"))
end)
