-- Ring Go: the width is the number of spokes, and the height the number of rings.

---@type Variant
local variant = ...

variant.board(function()
  local spokes, rings = variant.width, variant.height
  -- At this radius, neighbours on the innermost ring are one step apart.
  local innermost = 0.5 / math.sin(math.pi / spokes)
  local points, lines = {}, {}
  for ring = 1, rings do
    for spoke = 1, spokes do
      local radius, angle = innermost + rings - ring, 2 * math.pi * (spoke - 1) / spokes
      table.insert(points, { radius * math.sin(angle), radius * math.cos(angle) })
      table.insert(lines, { #points, (ring - 1) * spokes + spoke % spokes + 1 })
      if ring > 1 then
        table.insert(lines, { #points, #points - spokes })
      end
    end
  end
  -- Each ring is a row of names, the outermost at the top.
  return { points = points, lines = lines, columns = spokes }
end)
