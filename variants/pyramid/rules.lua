-- Pyramid Go: a point is worth the number of its line, counted from the nearest edge.

---@type Variant
local variant = ...

---@param game Game
---@param point Point
---@return integer
local function worth(game, point)
  local x, y = game:xy(point)
  return math.min(x, y, variant.width + 1 - x, variant.height + 1 - y)
end

variant.score(function(game)
  local extra = { black = 0, white = 0 }
  for colour in pairs(extra) do
    for _, point in ipairs(game:area(colour)) do
      -- Area scoring has counted one for it already.
      extra[colour] = extra[colour] + worth(game, point) - 1
    end
  end
  game:add_score("line-height", extra.black, extra.white)
end)

variant.view(function(game)
  for _, point in ipairs(game:points()) do
    if not game:stone(point) then
      game:label(point, worth(game, point))
    end
  end
end)
