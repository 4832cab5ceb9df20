-- Tetris Go: no chain may have exactly four stones.

---@type Variant
local variant = ...

variant.legal({ size = 4 }, function()
  return "reason-four-stones"
end)
