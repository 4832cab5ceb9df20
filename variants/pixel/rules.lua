-- Pixel Go: a stone is the lower left corner of a block of four.

---@type Variant
local variant = ...

---@type integer[][]
local BLOCK = { { 1, 0 }, { 0, 1 }, { 1, 1 } }

variant.after({ pass = false }, function(game, move)
  for _, step in ipairs(BLOCK) do
    local point = game:offset(move.point, step[1], step[2])
    if point and not game:stone(point) then
      game:place(point, move.colour)
    end
  end
end)

variant.view(function(game)
  game:status("status-pixel")
end)
