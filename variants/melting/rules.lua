-- Melting Go: a stone that is still alone some moves after it was played melts away.

---@type Variant
local variant = ...

-- The number of the move after which the stone on a point melts.
variant.layer("melts")

variant.after(function(game, move)
  if move.point then
    game:set("melts", move.point, move.turn + variant.params.life)
  end
  for _, point in ipairs(game:find("melts", move.turn)) do
    if game:size(point) == 1 then
      game:remove(point)
    end
  end
end)

-- Stones can be dropped into a territory and melt there for ever, so there is a last turn.
variant.after({ turn = { min = 2 * variant.width * variant.height } }, function(game)
  game:finish()
end)

variant.view(function(game)
  for _, point in ipairs(game:points()) do
    if game:size(point) == 1 and game:get("melts", point) > game:turns() then
      game:label(point, game:get("melts", point) - game:turns())
    end
  end
end)
