-- Random Start: pairs of stones are scattered first, each pair on opposite sides of the centre.

---@type Variant
local variant = ...

---@param game Game
---@param point Point
---@param twin Point
---@return boolean
local function has_room(game, point, twin)
  for _, neighbour in ipairs(game:neighbours(point)) do
    if neighbour == twin or game:stone(neighbour) then
      return false
    end
  end
  return point ~= twin and not game:stone(point)
end

variant.setup(function(game)
  local untried = game:points()
  local last, placed = #untried, 0
  while placed < variant.params.stones and #untried > 0 do
    local point = table.remove(untried, game:random(#untried))
    local twin = last + 1 - point
    if has_room(game, point, twin) then
      game:place(point, "black")
      game:place(twin, "white")
      placed = placed + 1
    end
  end
end)
