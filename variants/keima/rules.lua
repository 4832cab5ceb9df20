-- Keima Go: after Black's opening stone, a turn is two stones a knight's move apart.

---@type Variant
local variant = ...

-- The first stone of a turn that is half done, or else 0.
variant.variable("first")

---@type fun(game: Game, from: Point, to: Point): boolean
local function is_keima(game, from, to)
  local x1, y1 = game:xy(from)
  local x2, y2 = game:xy(to)
  return math.abs((x1 - x2) * (y1 - y2)) == 2
end

variant.legal({ pass = false }, function(game, move)
  local first = game:get("first")
  return first ~= 0 and not is_keima(game, first, move.point) and "reason-not-keima" or nil
end)

variant.after({ turn = { min = 2 } }, function(game, move)
  game:set("first", game:get("first") == 0 and move.point or 0)
end)

variant.turn({ pass = false }, function(game, move)
  return game:get("first") ~= 0 and move.colour or nil
end)

variant.view(function(game)
  local first = game:get("first")
  for _, point in ipairs(first ~= 0 and game:points() or {}) do
    if is_keima(game, first, point) and not game:stone(point) then
      game:highlight(point)
      game:status("status-second-stone")
    end
  end
end)
