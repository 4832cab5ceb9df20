-- N+1 Go: exactly N in a row earns another move.

---@type Variant
local variant = ...

---@type integer[][]
local DIRECTIONS = { { 1, 0 }, { 0, 1 }, { 1, 1 }, { 1, -1 } }

variant.turn({ pass = false }, function(game, move)
  for _, step in ipairs(DIRECTIONS) do
    if game:line(move.point, step[1], step[2]) == variant.params.n then
      return move.colour
    end
  end
end)

variant.view(function(game)
  game:status("status-in-a-row", variant.params.n)
end)
