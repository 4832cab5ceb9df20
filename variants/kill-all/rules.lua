-- Kill-All Go: Black has a head start, and loses if any white stone lives.

---@type Variant
local variant = ...

variant.setup(function(game)
  local line = math.min(variant.width, variant.height) < 13 and 3 or 4
  local xs = { line, math.ceil(variant.width / 2), variant.width + 1 - line }
  local ys = { line, math.ceil(variant.height / 2), variant.height + 1 - line }
  local stars = { { 1, 1 }, { 3, 3 }, { 3, 1 }, { 1, 3 }, { 1, 2 }, { 3, 2 }, { 2, 1 }, { 2, 3 } }
  local count = variant.params.stones
  if count >= 5 and count % 2 == 1 then
    stars[count] = { 2, 2 }
  end
  for index = 1, count do
    game:place(game:at(xs[stars[index][1]], ys[stars[index][2]]), "black")
  end
  return "white"
end)

-- A living stone is worth the whole board, which nothing can make up for.
variant.score(function(game)
  game:add_score("line-white-lives", 0, #game:stones("white") > 0 and variant.width * variant.height or 0)
end)

variant.view(function(game)
  game:status("status-kill-all")
end)
