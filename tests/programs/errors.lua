-- Errors as objects, handlers, and variables that are closed.
local Problem = {}
Problem.__index = Problem
function Problem:__tostring() return self.kind .. ": " .. self.detail end

local function throw(kind, detail)
  error(setmetatable({ kind = kind, detail = detail }, Problem))
end

local function check(value)
  if type(value) ~= "number" then error("number expected", 2) end
end

return function(say)
  local ok, problem = pcall(throw, "range", "too far")
  say(ok, problem, problem.kind, getmetatable(problem) == Problem)
  say(xpcall(throw, function(e) return "handled " .. e.kind, "dropped" end, "type", "no"))
  say(xpcall(math.max, print, 1, 5, 3))
  say(xpcall(function() check("x") end, string.upper))
  say(xpcall(function() return select(2, xpcall(error, type, 5)) end, print))
  say(select("#", xpcall(error, function() end)), (xpcall(error, error)), (pcall(xpcall, print)))

  local function guard(name, fails)
    return setmetatable({}, {
      __close = function(_, cause)
        say("close", name, cause)
        if fails then error(name, 0) end
      end,
    })
  end
  do
    local _ <close> = guard("outer")
    local _ <close> = guard("inner")
  end
  say(pcall(function()
    local _ <close> = guard("first")
    local _ <close> = guard("second", true)
    error("body", 0)
  end))
  for _ in next, { 1 }, nil, guard("loop") do say("body") end

  local task = coroutine.create(function()
    local _ <close> = guard("task", true)
    pcall(coroutine.yield)
  end)
  coroutine.resume(task)
  say(coroutine.close(task))
  say(coroutine.status(task), coroutine.close(task))
  say(pcall(coroutine.wrap(function()
    local _ <close> = guard("wrapped")
    throw("late", "inside")
  end)))
end
