-- Every operator, with an object on either side.
local Vector = { __name = "Vector" }
Vector.__index = Vector

local function vector(x, y) return setmetatable({ x = x, y = y }, Vector) end

function Vector.__add(a, b) return vector(a.x + b.x, a.y + b.y) end
function Vector.__sub(a, b) return a + -b end
function Vector.__unm(a) return vector(-a.x, -a.y) end
function Vector.__div(a, n) return vector(a.x / n, a.y / n) end
function Vector.__idiv(a, n) return vector(a.x // n, a.y // n) end
function Vector.__mod(a, n) return vector(a.x % n, a.y % n) end
function Vector.__eq(a, b) return a.x == b.x and a.y == b.y end
function Vector.__lt(a, b) return #a < #b end
function Vector.__le(a, b) return #a <= #b end
function Vector.__len(a) return math.sqrt(a * a) end
function Vector.__concat(a, b) return tostring(a) .. tostring(b) end
function Vector.__call(a, ...) return a.x, a.y, ... end
function Vector.__tostring(a) return ("(%g, %g)"):format(a.x, a.y) end
function Vector.__pow(a, b) return "<" .. a .. "^" .. b .. ">" end

function Vector.__mul(a, b)
  if type(a) == "number" then return vector(a * b.x, a * b.y) end
  if type(b) == "number" then return b * a end
  return a.x * b.x + a.y * b.y
end

local Bits = {}
for _, name in ipairs({ "band", "bor", "bxor", "shl", "shr", "bnot" }) do
  Bits["__" .. name] = function(a, b) return name .. ":" .. type(a) .. ":" .. type(b) end
end

local NORTH = vector(0, -1)

return function(say)
  local v, bits = vector(3, 4), setmetatable({}, Bits)
  say(v + NORTH, v - NORTH, -v, 2 * v, v * 0.5, v * NORTH, v / 2, v // 2, v % 2, #v, -#NORTH)
  say(v == vector(3, 4), v ~= NORTH, NORTH == vector(0, -1), v == 3, rawequal(v, vector(3, 4)))
  say(NORTH < v, NORTH > v, v <= v, NORTH >= v, math.max(NORTH, v), bits == v)
  say("at " .. v .. 1 .. NORTH, ("%s|%10s"):format(v, NORTH), v(5, nil))
  say(v ^ 2, v ^ 3, 2 ^ v, v ^ NORTH, v ^ 2 ^ 3, 2 ^ #v, v ^ -1, "a" ^ v, v ^ "b")
  say(bits & 1, 1 | bits, bits ~ bits, bits << 1, 1 << bits, bits >> 1.5, ~bits)
  local list = { v, vector(9, 9), NORTH, vector(1, 1) }
  table.sort(list)
  say(table.unpack(list))
  for _, slip in ipairs({
    function() return v & 1 end,
    function() return 1 + bits end,
    function() return bits ^ 3 end,
    function() return "a" .. bits end,
    function() return bits < bits end,
    function() return 1 <= bits end,
    function() return bits() end,
    function() return tostring(setmetatable({}, { __tostring = next })) end,
  }) do
    say((select(2, pcall(slip)):gsub(" %(.*", "")))
  end
end
