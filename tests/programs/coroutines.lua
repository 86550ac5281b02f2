-- Iterators, pipes and a scheduler, and yields from inside pcall and metamethods.
local yield = coroutine.yield

local function permute(list, n)
  if n <= 1 then return yield(list) end
  for i = 1, n do
    list[n], list[i] = list[i], list[n]
    permute(list, n - 1)
    list[n], list[i] = list[i], list[n]
  end
end

local function range(n)
  return coroutine.wrap(function() for i = 1, n do yield(i) end end)
end

local function sieve(source, prime)
  return coroutine.wrap(function()
    for n in source do
      if n % prime ~= 0 then yield(n) end
    end
  end)
end

local Lazy = {}
for _, name in ipairs({ "index", "newindex", "add", "pow", "len", "lt", "concat", "call" }) do
  Lazy["__" .. name] = function() return yield(name) end
end
function Lazy.__pairs() return range(yield("pairs")) end

local SQUARES = {}
for i in range(4) do SQUARES[i] = i * i end

return function(say)
  for list in coroutine.wrap(function() permute({ "a", "b", "c" }, 3) end) do
    say(table.concat(list))
  end

  local source = range(30)
  source()
  for prime in function() return source() end do
    say(prime)
    source = sieve(source, prime)
  end

  local main, is_main = coroutine.running()
  local task
  task = coroutine.create(function(a, b)
    say(coroutine.status(task), coroutine.status(main), coroutine.isyieldable())
    say(select(2, coroutine.running()), coroutine.resume(task))
    say(yield(a + b, nil))
    return "done", table.unpack(SQUARES)
  end)
  say(is_main, coroutine.isyieldable(), coroutine.status(task), type(task))
  say(coroutine.resume(task, 1, 2))
  say(coroutine.resume(task, nil, "again"))
  say(coroutine.status(task), coroutine.resume(task))

  local step = coroutine.wrap(function()
    say(pcall(function() error(yield("in pcall")) end))
    say(xpcall(yield, print, "in xpcall"))
    local lazy = setmetatable({}, Lazy)
    lazy.y = 1
    say(lazy.x, lazy + 1, lazy ^ 3, 2 ^ lazy, #lazy, lazy < lazy, lazy .. "", lazy())
    for i in pairs(lazy) do say(i) end
  end)
  for i = 1, 13 do say(step(i % 3 + 1)) end
  say(pcall(step))

  local broken = coroutine.create(function() local t = nil return t.x end)
  say(coroutine.resume(broken))
  say(coroutine.status(broken), coroutine.close(broken))
  say(pcall(coroutine.wrap(function() error({}) end)) == false)
  say(coroutine.resume(coroutine.create(function() table.sort({ 1, 2 }, yield) end)))
  say(pcall(function() coroutine.close(main) end))
end
