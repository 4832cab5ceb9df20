-- Five in a Row: a line of five wins, and stones are captured as in Go.

---@type Variant
local variant = ...

---@type integer[][]
local DIRECTIONS = { { 1, 0 }, { 0, 1 }, { 1, 1 }, { 1, -1 } }

variant.after({ pass = false }, function(game, move)
  for _, step in ipairs(DIRECTIONS) do
    if game:line(move.point, step[1], step[2]) >= 5 then
      game:win(move.colour, "reason-five")
    end
  end
end)
