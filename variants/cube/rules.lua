-- Cube Go: the six faces of a cube, drawn unfolded as a cross.

---@type Variant
local variant = ...

-- Each face's column and row in the cross, and where its point (u, v) lies on a cube that reaches from -n to n.
---@type { [1]: integer, [2]: integer, [3]: fun(u: number, v: number, n: number): number[] }[]
local FACES = {
  { 1, 2, function(u, v, n) return { u, n, -v } end },
  { 0, 1, function(u, v, n) return { -n, v, u } end },
  { 1, 1, function(u, v, n) return { u, v, n } end },
  { 2, 1, function(u, v, n) return { n, v, -u } end },
  { 3, 1, function(u, v, n) return { -u, v, -n } end },
  { 1, 0, function(u, v, n) return { u, -n, v } end },
}

variant.board(function()
  local n, points, cells, lines, echoes = variant.width, {}, {}, {}, {}
  for _, face in ipairs(FACES) do
    for index = 0, n * n - 1 do
      local x, y = index % n, math.floor(index / n)
      table.insert(points, { face[1] * n + x, face[2] * n + y })
      table.insert(cells, { fold = face[3], u = 2 * x + 1 - n, v = 2 * y + 1 - n })
    end
  end
  -- Neighbours are the points that share the spot half a step from each.
  local waiting = {}
  for a, cell in ipairs(cells) do
    for _, step in ipairs({ { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } }) do
      local spot = cell.fold(cell.u + step[1], cell.v + step[2], n)
      local key = string.format("%d %d %d", spot[1], spot[2], spot[3])
      local here, there = { a, points[a][1] + step[1], points[a][2] + step[2] }, waiting[key]
      waiting[key] = here
      if there then
        table.insert(lines, { a, there[1] })
        -- Across a cut, each is echoed beside the other.
        if math.abs(points[a][1] - points[there[1]][1]) + math.abs(points[a][2] - points[there[1]][2]) > 2 then
          table.insert(echoes, { there[1], here[2], here[3] })
          table.insert(echoes, { a, there[2], there[3] })
        end
      end
    end
  end
  return { points = points, lines = lines, echoes = echoes }
end)
