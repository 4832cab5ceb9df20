-- Capture Go: the first capture wins.

---@type Variant
local variant = ...

-- Two stones of each colour, crossed in the centre, give both sides something to attack at once.
variant.setup(function(game)
  if variant.params.start == "crosscut" and math.min(variant.width, variant.height) >= 4 then
    local x, y = math.floor(variant.width / 2), math.floor(variant.height / 2)
    game:place(game:at(x, y), "black")
    game:place(game:at(x + 1, y + 1), "black")
    game:place(game:at(x, y + 1), "white")
    game:place(game:at(x + 1, y), "white")
  end
end)

variant.after({ captures = true }, function(game, move)
  game:win(move.colour, "reason-first-capture")
end)

variant.view(function(game)
  game:status("status-first-capture")
end)
