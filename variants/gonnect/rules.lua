-- Gonnect: a chain that links two opposite sides wins.

---@type Variant
local variant = ...

-- A chain with fewer stones than the board is wide cannot reach, so most moves never come here.
variant.after({ size = { min = variant.width } }, function(game, move)
  local columns, rows = game:span(move.point)
  if columns == variant.width or rows == variant.height then
    game:win(move.colour, "reason-linked")
  end
end)

variant.view(function(game)
  game:status("status-link")
end)
