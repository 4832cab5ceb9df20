-- Thue-Morse Go: after n moves it is Black's turn if n has an even number of ones in binary.

---@type Variant
local variant = ...

---@param moves integer
---@return Colour
local function mover_after(moves)
  local ones = 0
  while moves > 0 do
    ones, moves = ones + moves % 2, math.floor(moves / 2)
  end
  return ones % 2 == 0 and "black" or "white"
end

variant.turn(function(_, move)
  return mover_after(move.turn)
end)

variant.view(function(game)
  game:status("status-moves-in-turn", mover_after(game:turns() + 1) == game:to_move() and 2 or 1)
end)
