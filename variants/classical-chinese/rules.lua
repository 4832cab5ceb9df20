-- Classical Chinese Go: set stones on the diagonals, White first, and a tax on each group.

---@type Variant
local variant = ...

---@type integer
local TAX = 2

variant.setup(function(game)
  local line = math.min(variant.width, variant.height) < 13 and 3 or 4
  local right, top = variant.width + 1 - line, variant.height + 1 - line
  game:place(game:at(line, line), "black")
  game:place(game:at(right, top), "black")
  game:place(game:at(line, top), "white")
  game:place(game:at(right, line), "white")
  return "white"
end)

variant.score(function(game)
  game:add_score("line-group-tax", -TAX * #game:groups("black"), -TAX * #game:groups("white"))
end)
