-- One-Eyed Go: a move needs a liberty before its captures. Only a capturing move could be legal without one.

---@type Variant
local variant = ...

variant.legal({ captures = true }, function(game, move)
  for _, neighbour in ipairs(game:neighbours(move.point)) do
    local stone = game:stone(neighbour)
    -- A friendly chain must bring a liberty besides the point that is being filled.
    if stone == nil or (stone == move.colour and game:liberties(neighbour) > 1) then
      return nil
    end
  end
  return "reason-no-liberty-first"
end)
