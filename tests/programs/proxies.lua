-- Defaults, memoizing, read-only tables, and tables that stand for others.
local function read_only(t)
  return setmetatable({}, {
    __index = t,
    __newindex = function() error("attempt to update a read-only table", 2) end,
    __len = function() return #t end,
    __metatable = "locked",
  })
end

local function track(t, say)
  return setmetatable({}, {
    __index = function(_, key) say("read", key) return t[key] end,
    __newindex = function(_, key, value) say("write", key, value) t[key] = value end,
    __len = function() return #t end,
    __pairs = function() return ipairs(t) end,
  })
end

local DAYS = read_only({ "Sunday", "Monday" })
local DEFAULTS = setmetatable({ width = 100, [4000] = "far" }, { __index = { height = 50 } })
local ZEROES = { __index = function() return 0 end }

return function(say)
  say(DAYS[2], #DAYS, rawlen(DAYS), next(DAYS), getmetatable(DAYS), table.concat(DAYS, "+"))
  say(pcall(function() DAYS[2] = "Noday" end))
  say(pcall(setmetatable, DAYS, {}))

  local window = setmetatable({ width = false }, { __index = DEFAULTS })
  say(window.width, window.height, window[4000], window[4001], rawget(DEFAULTS, 4000))

  local counts = setmetatable({}, ZEROES)
  for word in ("a b a c a"):gmatch("%a") do counts[word] = counts[word] + 1 end
  counts[1e6] = counts[1e6] + 0.5
  counts[1e6] = counts[1e6] * 3
  say(counts.a, counts.z, counts[1000000], (("a-q"):gsub("%a", counts)))

  local fibonacci = setmetatable({ [0] = 0, 1 }, {
    __index = function(known, n)
      known[n] = known[n - 1] + known[n - 2]
      return known[n]
    end,
  })
  say(fibonacci[80], rawlen(fibonacci))

  local list = track({ 30, 10 }, say)
  table.insert(list, 1, 20)
  say(table.remove(list, 2), table.unpack(list))
  table.move(list, 1, 2, 2)
  for i, value in pairs(list) do say(i, value) end
  for i, value in ipairs(list) do say(i, value) end
  local sorted = { 3, 1, 2 }
  table.sort(track(sorted, function() end))
  say(table.concat(sorted))

  local store = {}
  local front = setmetatable({ own = 1, [7000] = 1 }, { __newindex = store })
  front.own, front.new, front[7000], front[8000] = 2, 3, 4, 5
  say(rawset(front, "raw", 6).raw, front.own, front.new, front[7000], front[8000])
  say(store.own, store.new, store[7000], store[8000])

  local late = {}
  local object = setmetatable({}, late)
  say(object.x, #object)
  late.__index, late.__len = { x = "late" }, function() return 9 end
  say(object.x, #object)

  local stack = setmetatable({}, { __index = table })
  stack:insert("a")
  stack:insert("b")
  say(stack:concat(), stack:remove(), stack[5], stack.other)

  local loop = {}
  loop.__index = setmetatable(loop, loop)
  say(pcall(function() return loop.x end))
  say(pcall(function() counts[0 / 0] = 1 end))
end
