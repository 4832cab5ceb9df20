-- NoGo: nothing may be captured. The manifest makes a player with no move lose.

---@type Variant
local variant = ...

variant.legal({ captures = true }, function()
  return "reason-no-capturing"
end)
