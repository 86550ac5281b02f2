#include "support/costly.h"

#include "base/dice.h"
#include "base/wire.h"
#include "script/brain/script.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LONG_TEXTS "local s = ('x'):rep(8000) local a, b, c = s .. 'a', s .. 'b', s .. 'a'"
#define OWN_TEXTS "local a, b, c, x = a, b, c"
#define NUMERAL "local n = '1.' .. ('3'):rep(8000)"
#define OBJECT(fields) "local o = setmetatable({}, { " fields " })"
#define CHAIN(field) "local o = {} for _ = 1, 1900 do o = setmetatable({}, { " field " = o }) end"
#define YIELDING(values) \
    "local f = coroutine.wrap(function() while true do coroutine.yield(" values ") end end)"
#define COLLIDING(key) "local t = {} for i = 1, 1000 do t[" key "] = i end"

const Costly COSTLY[] = {
    {"plain instructions", "", "local x = 0", "x = x + i", 0},

    {"% far apart", "", "local a, b, x = 1e308, 1.1e-308", "x = a % b", 1000},
    {"% by a constant", "", "local a, x = 1.234e308", "x = a % 3", 1000},
    {"% of the tiniest", "", "local a, b, x = 7e-323, 3e-323", "x = a % b", 10000},
    {"% of whole numbers", "", "local a, b, x = -1 << 62, 77", "x = a % b", 0},
    {"math.fmod", "", "", "math.fmod(1e308, 1.1e-308)", 1000},
    {"math.fmod of texts", "", "", "math.fmod('1e308', '1.1e-308')", 500},
    {"//", "", "local a, b, x = 1e308, 1e-8", "x = a // b", 0},
    {"* of the tiniest", "", "local a, b, x = 7e-323, 1.5", "x = a * b", 0},
    {"^", "", "local a, b, x = 1.1, 7.3", "x = a ^ b", 8500},
    {"math.sin", "", "local f = math.sin", "f(1e300)", 0},
    {"math.sin of an angle", "", "local f = math.sin", "f(1000.3)", 0},
    {"math.tan", "", "local f = math.tan", "f(1e300)", 0},
    {"math.asin", "", "local f = math.asin", "f(0.8)", 0},
    {"math.atan", "", "local f = math.atan", "f(3, -2)", 0},
    {"math.log", "", "local f = math.log", "f(3, 7)", 0},
    {"math.exp", "", "local f = math.exp", "f(-740)", 0},
    {"math.floor", "", "local f = math.floor", "f(1.5)", 0},
    {"math.random", "", "local f = math.random", "f(1, 9)", 0},

    {"< of long texts", LONG_TEXTS, OWN_TEXTS, "if a < b then end", 10000},
    {"== of long texts", LONG_TEXTS, OWN_TEXTS, "if a == c then end", 10000},
    {"== of a long constant", "local s = ('x'):rep(8000)", "local s = s",
     "if s == '`8000 x`' then end", 10000},
    {"< in a loop's variable", LONG_TEXTS, OWN_TEXTS,
     "for j = 1, 1 do if x then j = a end j = a if j < b then end end", 4100},
    {"< of numbers", "", "local a, b = me.x, me.y", "if a < b then end", 0},
    {"math.max of long texts", LONG_TEXTS, OWN_TEXTS, "math.max(a, b, c)", 3000},
    {"reading a long key", LONG_TEXTS, OWN_TEXTS " local t = { [a] = 1 }", "x = t[c]", 5000},
    {"writing a long key", LONG_TEXTS, OWN_TEXTS " local t = { [a] = 1 }", "t[c] = 1", 5000},
    {"hashing long keys", LONG_TEXTS, OWN_TEXTS " local t = { y = 1 }", "x = t[a .. 'y']", 0},
    {"sorting long texts", LONG_TEXTS,
     "local t = {} for i = 1, 64 do t[i] = i % 2 == 0 and a or c end", "table.sort(t)", 40},
    {"listing long keys", LONG_TEXTS " local t = {} for i = 1, 40 do t[s .. i] = i end", "",
     "for _ in pairs(t) do end", 0},

    {".. of short texts", "", "local a, x = 'abcdefghijklmnopqrs'", "x = a .. a", 0},
    {".. of middling texts", "", "local a, x = ('x'):rep(110)", "x = a .. a", 0},
    {".. of long texts", LONG_TEXTS, OWN_TEXTS, "x = a .. 'y'", 0},
    {".. of whole numbers", "", "local x", "x = i .. i", 8000},
    {".. of long whole numbers", "", "local k, x = 1 << 62", "k = k + 1 x = k .. k", 0},
    {".. of short fractions", "", "local x", "x = i / 8 .. ''", 0},
    {".. of fractions", "", "local a, x = 1 / 3", "x = a .. a", 3000},
    {".. of huge numbers", "", "local a, x = 1e308 / 3", "x = a .. a", 3000},
    {".. of bodies", "", "local x", "x = me .. me", 3000},
    {"tostring", "", "", "tostring(1e-308 / 3)", 1700},
    {"a number for a text", "", "local f = string.len", "f(1e308 / 3)", 3000},
    {"format of huge numbers", "", "", "string.format('%.99f', 1e308)", 500},
    {"format of tiny numbers", "", "", "string.format('%.99e', 1e-308)", 500},
    {"format of whole numbers", "", "", "string.format('%d%d%d', i, i, i)", 0},
    {"format of long texts", LONG_TEXTS, "", "string.format('%.1s', a)", 1000},
    {"format with %q", "local s = ('\\1'):rep(1000)", "", "string.format('%q', s)", 100},
    {"table.concat of numbers", "", "local t = { `20 1e308 / @,` }", "table.concat(t)", 200},
    {"table.concat of texts", "", "local t = { `200 '',` }", "table.concat(t)", 0},
    {"upper", "", "local s = ('x'):rep(220)", "s:upper()", 5000},
    {"sub", "", "local s = ('x'):rep(220)", "s:sub(2, 40)", 0},
    {"rep", "", "", "string.rep('x', 200, '')", 0},
    {"byte", "", "local s = ('x'):rep(220)", "s:byte(1, -1)", 0},
    {"a long numeral", NUMERAL, "", "math.floor(n)", 100},
    {"a numeral with an exponent", "", "", "tonumber('2.2250738585072011e-308')", 2500},
    {"a numeral in a loop", NUMERAL, "", "for _ = 2, n do end", 100},
    {"a numeral in an order", NUMERAL, "local place = { x = n, y = n }", "me:offset(place)", 100},
    {"a pattern", "", "local s = ('x'):rep(200)", "s:find('.-.-y')", 0},
    {"a set in a pattern", "", "local s = ('x'):rep(200)", "s:find('[%d%s%p%u]')", 0},
    {"captures", "", "local s = ('x'):rep(200)", "s:match('`30 (.)`')", 0},
    {"gmatch", "", "local s = ('x'):rep(200)", "for _ in s:gmatch('.') do end", 0},
    {"gsub with numbers", "", "local s, t = ('x'):rep(20), { x = 1e308 / 3 }", "s:gsub('.', t)",
     150},

    {"empty tables", "", "local x", "x = {}", 0},
    {"tables beside much data", "hoard = {} for i = 1, 30000 do hoard[i] = { i } end", "local x",
     "x = { i }", 0},
    {"small tables", "", "local x", "x = { i, y = i }", 0},
    {"growing tables", "", "", "local t = {} t.a = 1 t.b = 1 t.c = 1 t[1] = 1 t[2] = 1", 0},
    {"tables that are kept", "", "local x", "x = { x, a = i, b = i, c = i }", 0},
    {"the same with late fields", "", "local x", "local t = {} `5 t.k@ = x ` x = t", 0},
    {"a list of records", "", "local t = {}",
     "local n = {} n.x = i n.y = i n.g = 0 n.f = 1 t[#t + 1] = n", 0},
    {"rows that start late", "", "local g = {}",
     "local t = {} for j = 60, 200 do t[j] = j end g[#g + 1] = t", 0},
    {"appending", "", "local t, k = {}, 0", "k = k + 1 t[k] = i", 0},
    {"tables of nils", "", "", "local _ = { `500 nil,` }", 1000},
    {"a list", "", "local t = {}", "t[#t + 1] = i", 0},
    {"writing a field", "", "local t = {}", "t.x = i", 0},
    {"reading by a counter", "local t = { y = 1 }", "local t, k, x = t, 0", "x = t[k]", 0},
    {"a number that becomes a text", LONG_TEXTS, OWN_TEXTS " local n, m = 0, 0",
     "if n < m then end n, m = a, b", 5000},
    {"reading a key", "", "local t, k, x = { y = 1 }, 'y'", "x = t[k]", 0},
    {"reading a shared table", "local t = { y = 1 }", "local t, k, x = t, 'z'", "x = t[k]", 0},
    {"the same by a fraction", "local t = { y = 1 }", "local t, k, x = t, me.x + 0.5", "x = t[k]",
     0},
    {"scattered keys", "", "local t, k = {}, 0", "k = k + 7919 t[k] = i", 0},
    {"writing colliding keys", "", "local t = {}", "t[i * 1023 * 2047 * 511] = i", 0},
    {"reading colliding keys", COLLIDING("i * 1023"), "local t, x = t", "x = t[0]", 0},
    {"reading colliding fractions", COLLIDING("1 + i * 2 ^ -50"), "local t, x = t",
     "x = t[1 + 0x1p-51]", 0},
    {"tables as colliding keys",
     "local t, key = {} do local all = {} for i = 1, 300000 do all[i] = false end for i = 1, #all "
     "do all[i] = {} end for i = 1, 500 do t[all[40000 + 511 * i]] = i end key = all[40000] end",
     "local t, key, x = t, key", "x = t[key]", 0},
    {"a few colliding keys", "", "local t, x = {} for i = 1, 32 do t[i * 31] = i end", "x = t[0]",
     0},
    {"colliding keys among others", "",
     "local t, x = {} for i = 1, 600 do t['k' .. i] = i end for i = 1, 200 do t[i * 1023] = i end",
     "x = t[0]", 0},
    {"# among colliding keys", COLLIDING("i * 1023 + 1"), "local x", "x = #t", 0},
    {"writing a scattered key", "", "local t = {}", "t[5000] = i", 0},
    {"writing scattered fractions", "", "local t = {}", "t[i + 0.5] = i", 0},
    {"pairs of scattered keys", COLLIDING("i * 1023"), "", "for _ in pairs(t) do end", 0},
    {"pairs of fractions", COLLIDING("i + 0.5"), "", "for _ in pairs(t) do end", 0},
    {"small keys that collide", "", "local t, x = {} for i = 1, 16 do t[i * 15] = i end",
     "x = t[0]", 0},
    {"the same among probes", "", "local t, k, x = {}, 0 for i = 1, 16 do t[i * 15] = i end",
     "x = t[k] x = t[0]", 0},
    {"what is left of a list", "",
     "local t, x = {} for i = 1, 4032 do t[i] = i % 63 == 0 or nil if i % 63 ~= 0 then t[i] = 1 "
     "t[i] = nil end end t.y = 1",
     "x = t[0]", 0},
    {"the same, shared",
     "local t = {} for i = 1, 260000 do t[i] = i end for i = 1, #t do t[i] = i % 511 == 0 or nil "
     "end",
     "local t, x = t", "x = t[0]", 0},
    {"rows around 0", "", "", "local t = {} for j = -70, 70 do t[j] = j end", 0},
    {"short lists", "", "", "local t = {} for j = 1, 9 do t[j] = j end", 0},
    {"a few names", "", "", "local t = { a = 1 } `8 t.k@ = i `", 0},
    {"late fields", "", "", "local t = {} t.a = i t.b = i t.c = i", 0},
    {"names as keys", "", "local t, k = {}, 0", "k = k + 1 t['k' .. k] = i", 0},
    {"a queue", "", "local t, k = {}, 0", "k = k + 1 t[k + 16] = i t[k] = nil", 0},
    {"a stack by #", "", "local t = { `20 @,` }", "t[#t + 1] = i t[#t] = nil", 0},
    {"# of a shared list", "local t = { `1000 @,` }", "local t, x = t", "x = #t", 0},
    {"keys that come and go", "", "local t, k = {}, 0 for i = 1, 1024 do t[-i] = i end",
     "k = k + 1 t[-k] = nil t[-k - 1024] = i", 4000},
    {"the same beside a list", "", "local t, k = {}, 0 for i = 1, 8000 do t[i] = i end t[-1] = 1",
     "k = k + 1 t[-k] = nil t[-k - 1] = i", 3000},
    {"the same in small tables", "", "",
     "local t = { a = 1, b = 1 } t.a = nil t.c = 1 t.b = nil t.d = 1", 0},
    {"next in an emptied table", "",
     "local t = {} for i = 1, 1100 do t[-i] = i end for i = 1, 1100 do t[-i] = nil end", "next(t)",
     1000},
    {"next in a list of nils", "", "local t = { table.unpack({}, 1, 20000) }", "next(t)", 1000},
    {"pairs of a list", "local t = {} for i = 1, 1000 do t[i] = i end", "",
     "for _ in pairs(t) do end", 0},
    {"pairs of names", "local t = {} for i = 1, 1000 do t['k' .. i] = i end", "",
     "for _ in pairs(t) do end", 0},
    {"pairs of a few", "local t = { a = 1, b = 2 }", "", "for _ in pairs(t) do end", 0},
    {"ipairs", "local t = {} for i = 1, 1000 do t[i] = i end", "", "for _ in ipairs(t) do end", 0},
    {"#", "local t = {} for i = 0, 29 do t[1 << i] = i end", "local x", "x = #t", 6000},
    {"sorting", "", "local t = {} for i = 1, 200 do t[i] = i * 77 % 200 end", "table.sort(t)", 0},
    {"sorting by a function", "", "local t = { `200 @,` } local function f() end",
     "table.sort(t, f)", 0},
    {"insert and remove", "", "local t = { `200 @,` }", "table.insert(t, 1, i) table.remove(t, 1)",
     0},
    {"a stack", "", "local t = { 1 }", "table.insert(t, i) table.remove(t)", 0},
    {"unpack", "local t = { `200 @,` }", "", "table.unpack(t)", 0},
    {"pack", "", "", "table.pack(1, 2)", 0},

    {"calls", "", "local function f() end", "f()", 0},
    {"fractions among probes", "local t = { y = 1 }", "local t, own, x = t, {}",
     "local k = i + 0.5 `8 own.x = i x = t[k] `", 0},
    {"nils among probes", "", "local t = {}", "t.x = i local `15 a@,` z", 0},
    {"fewer nils among probes", "", "local t = {}", "t.x = i local `8 a@,` z", 0},
    {"calls among probes", "", "local t = {} local function f() end", "t.x = i f()", 0},
    {"many parameters", "", "local function f(`190 a@,` z) end", "f()", 8000},
    {"many results", "", "local function f() end", "local `190 a@,` z = f()", 8000},
    {"many nils", "", "", "local `190 a@,` z", 8000},
    {"many loop variables", "", "local t = { `50 @,` }", "for `180 a@,` z in ipairs(t) do end",
     200},
    {"varargs", "", "local function f(...) return ... end", "f(f(f(1, 2, 3)))", 0},
    {"handing results up", "",
     "local function f(n) if n == 0 then return table.unpack({}, 1, 4000) end return 1, f(n - 1) "
     "end",
     "f(190)", 5},
    {"handing results through", "", "local f = assert", "`90 f(`1, table.unpack({}, 1, 1000)`90 )`",
     20},
    {"closures", "", "local x", "x = function() return i end", 0},
    {"closures of many variables", "", "local `180 a@,` x", "x = function() return `180 a@,` x end",
     500},

    {"caught errors", "", "", "pcall(error, 'x')", 0},
    {"caught slips", "", "local function f() return i.x end", "pcall(f)", 0},
    {"long errors", "local s = 'chunk:1' .. (' '):rep(8000)", "", "pcall(error, s, 0)", 500},
    {"slips in a long function", "local function f(x) if x then `20000 x = 1 ` end return x.y end",
     "", "pcall(f)", 100},
    {"a slip after many look-ups", "local t = {} t.t = t",
     "local function f() return t`5000 .t`.u.v end", "pcall(f)", 0},
    {"unknown names", "", "local function f() return paris end", "pcall(f)", 1000},
    {"unknown fields", "", "local function f() return me.abcdefghi end", "pcall(f)", 0},
    {"names of another Lua", "", "local x", "x = math.hypot", 8000},
    {"changing a shared variable", "local function f(x) `50000 x=1 ` end local n = 0",
     "n = 1 do return end", "", 0},

    {"setmetatable", "local C = {}", "local C = C", "setmetatable({}, C)", 8000},
    {"objects that are kept", "local C = {}", "local C, x = C",
     "x = setmetatable({ x, a = i, b = i }, C)", 0},
    {"changing class", "local A, B = {}, {}", "local o = {}",
     "setmetatable(o, A) setmetatable(o, B)", 0},
    {"getmetatable", OBJECT(""), "local f, o = getmetatable, o", "f(o)", 0},
    {"methods", "local C = { f = function() end } C.__index = C", "local o = setmetatable({}, C)",
     "o:f()", 0},
    {"a class without __index", "local C = { y = 1 }", "local o, x = setmetatable({}, C)",
     "x = o.y", 0},
    {"setting __index again", "local C = {}", "local C = C", "C.__index = C", 0},
    {"a shared object's fields", "local o = setmetatable({ y = 1 }, {})", "local o, x = o",
     "x = o.y", 0},
    {"a long line of classes", CHAIN("__index"), "local x", "x = o.y", 20},
    {"the same by a long key",
     LONG_TEXTS
     " local o = {} for _ = 1, 100 do o = setmetatable({ [a] = 1 }, { __index = o }) end",
     "local x", "x = o[b]", 10},
    {"the same by a fraction",
     "local o = {} for i = 1, 900 do o = setmetatable({ [i / 7] = 1 }, { __index = o }) end",
     "local x", "x = o[0.1]", 20},
    {"a long line of __newindex", CHAIN("__newindex"), "local function f() o.y = 1 end", "pcall(f)",
     20},
    {"an object's new fields", "", OBJECT(""), "o.y = i o.y = nil", 0},
    {"an object's scattered keys", "", OBJECT("") " local k = 0", "k = k + 7919 o[k] = i", 0},
    {"__index as a function", OBJECT("__index = function() end"), "local o, x = o", "x = o.y", 0},
    {"__newindex", OBJECT("__newindex = function() end"), "local o = o", "o.y = 1", 0},
    {"__add", OBJECT("__add = function() end"), "local o, x = o", "x = 1 + o", 10000},
    {"__pow", OBJECT("__pow = function() end"), "local o, x = o", "x = o ^ 3", 0},
    {"__len", OBJECT("__len = function() end"), "local o, x = o", "x = #o", 0},
    {"== of objects", OBJECT("") " local p = setmetatable({}, {})", "local o, p = o, p",
     "if o == p then end", 20000},
    {"__call", OBJECT("__call = function() end"), "local o = o", "o()", 0},
    {"a line of __call",
     "local o = type for _ = 1, 150 do o = setmetatable({}, { __call = o }) end", "",
     "o(table.unpack({}, 1, 500))", 10},
    {"__close", OBJECT("__close = function() end"), "local o = o", "local _ <close> = o", 0},
    {"errors in __close",
     "local function f(x) if not x then `20000 x = 1 ` end return x.y.z end " OBJECT("__close = f"),
     "local function g() `5 local _ <close> = o ` end", "pcall(g)", 4},
    {"__tostring", OBJECT("__tostring = function() return 1e308 / 3 end"), "", "tostring(o)", 0},
    {"__pairs", OBJECT("__pairs = function() end"), "", "pairs(o)", 0},
    {"long texts from arithmetic",
     LONG_TEXTS " " OBJECT("__unm = function() return a end, __bnot = function() return c end"),
     "local a, b = -o, ~o", "if a < b then end", 5000},
    {"numerals from arithmetic",
     "local n = '2.2250738585072011e-308' " OBJECT("__unm = function() return n end"),
     "local n = -o", "for _ = 1, n do end", 2000},
    {"a huge number from ~", OBJECT("__bnot = function() return 1.234e308 end"),
     "local n, x = 1 n = ~o", "x = n % 3", 1000},
    {"a list behind an object",
     "local t = { `200 @,` } " OBJECT("__index = t, __len = function() return 200 end"), "",
     "table.unpack(o)", 100},
    {"sorting objects", "local C = { __lt = rawequal }",
     "local t = {} for i = 1, 200 do t[i] = setmetatable({}, C) end", "table.sort(t)", 0},
    {"rawget", LONG_TEXTS, OWN_TEXTS " local t = { [a] = 1 }", "rawget(t, c)", 5000},
    {"rawset", "", "local t, k = {}, 0", "k = k + 1023 rawset(t, k, i)", 0},
    {"rawequal", LONG_TEXTS, OWN_TEXTS, "rawequal(a, c)", 5000},
    {"rawlen", "local t = { `1000 @,` }", "", "rawlen(t)", 0},
    {"pairs of tables", "local t = {} for i = 1, 1000 do t[{}] = i end", "",
     "for _ in pairs(t) do end", 0},
    {"next among bodies", "", "local t = {} for _, o in ipairs(me:scan()) do t[o] = 1 end",
     "next(t)", 0},
    {"table.move", "local t = { `200 @,` }", "", "table.move(t, 1, 200, 1, {})", 300},
    {"table.move far off", "", "local t = { `200 @,` }", "table.move(t, 1, 200, i * 1023)", 100},

    {"new coroutines", "", "", "coroutine.create(print)", 300},
    {"short coroutines", "", "local function f() for _ = 1, 190 do end end", "coroutine.wrap(f)()",
     300},
    {"the same among probes", "",
     "local t = {} local function f() for _ = 1, 30 do t.x = 1 end end", "coroutine.wrap(f)()", 0},
    {"deep coroutines", "", "local function f(n) if n > 0 then f(n - 1) end coroutine.yield() end",
     "coroutine.wrap(f)(38)", 0},
    {"yields", "", YIELDING(""), "f()", 7000},
    {"yields of many values", "", YIELDING("table.unpack({}, 1, 1000)"), "f()", 30},
    {"yields inside pcall", "",
     "local f = coroutine.wrap(function() while true do pcall(coroutine.yield) end end)", "f()", 0},
    {"resuming the dead", "", "local c = coroutine.create(print) coroutine.close(c)",
     "coroutine.resume(c)", 0},
    {"closing", "", "local c = coroutine.create(print)", "coroutine.close(c)", 0},
    {"slips in coroutines", "local function f(x) if x then `20000 x = 1 ` end return x.y end", "",
     "coroutine.resume(coroutine.create(f))", 100},
    {"slips caught in a coroutine",
     "local function f(x) if x then `20000 x = 1 ` end return x.y end",
     "local g = coroutine.wrap(function() while true do coroutine.yield(pcall(f)) end end)", "g()",
     100},
    {"xpcall", "", "", "xpcall(error, error, 'x')", 0},
    {"errors from far up", "",
     "local function f(n) if n > 0 then f(n - 1) else for _ = 1, 99 do pcall(error, 'x', 999) end "
     "end end",
     "f(180)", 0},

    {"utf8.len", "local s = ('é'):rep(4000)", "", "utf8.len(s)", 100},
    {"utf8.offset", "local s = ('é'):rep(4000)", "", "utf8.offset(s, 4000)", 100},
    {"utf8.codepoint", "local s = ('é'):rep(4000) .. '\\255'", "",
     "pcall(utf8.codepoint, s, 1, -1)", 100},
    {"utf8.codes", "local s = ('é'):rep(4000)", "", "for _ in utf8.codes(s) do end", 0},
    {"utf8.char", "", "", "utf8.char(`100 0x7fffffff,` 65)", 0},

    {"fields", "", "local x", "x = me.gap", 0},
    {"the heading", "", "local x", "x = me.heading", 15000},
    {"traits", "", "local x", "x = me.traits", 10000},
    {"comparing bodies", "", "local other = me:scan()[1]", "if me == other then end", 0},
    {"setting the memory", "", "local t = {}", "me.memory = t", 10000},
    {"filling the memory", "", "local t = {} for i = 1, 1100 do t[i] = i end me.memory = t", "", 0},
    {"colliding keys in memory", "", "", "me.memory[i * 2047 * 511] = true", 0},
    {"scan", "", "", "me:scan()", 0},
    {"look_up", "", "", "me:look_up(999)", 0},
    {"terrain", "", "", "me:terrain(500, 500)", 0},
    {"move_to", "", "", "me:move_to(900, 900)", 0},
    {"go_to", "", "", "me:go_to(900, 900)", 0},
    {"eat", "", "local food = me.food[1]", "me:eat(food)", 0},
    {"breed", "local dna = {} for i = 1, 100 do dna['k' .. i] = { i } end", "", "me:breed(dna)", 0},
    {"is_threat", "", "local other = me:scan()[1]", "me:is_threat(other)", 0},
    {"wants_breed", "", "", "me:wants_breed()", 0},
    {"log", "", "", "me:log()", 0},
    {"log of a text", "local s = ('\\200'):rep(8000)", "", "print(s)", 0},
    {"log of a table", "local t = { ('x'):rep(200) }", "", "print(t)", 0},
    {"instinct", "", "", "me:stop() me:instinct()", 0},
    {"guard", "", "", "me:guard()", 0},
    {"flee", "", "", "me:flee()", 0},
    {"forage", "", "", "me:stop() me:forage()", 0},
    {"follow", "", "", "me:follow()", 0},
    {"chase", "", "local other = me.threats[#me.threats]", "me:chase(other)", 0},
    {"lurk", "", "", "me:lurk()", 0},
    {"wander", "", "", "me:stop() me:wander()", 0},
    {"find_path nearby", "", "", "me:find_path(me.x + 20, me.y)", 0},
    {"find_path afar", "", "", "me:find_path(900, 900)", 0},
    {"find_path cut short", "", "", "me:find_path(900, 900, 1)", 0},
    {"draw_label", "", "", "me:draw_label(me, 'text', 'white')", 0},
    {"next_corner", "", "", "me:next_corner(900, 900)", 40},
};

const int32_t COSTLY_COUNT = COUNT_OF(COSTLY);

static void write_numbered(WireWriter *source, const char *start, const char *end, long number) {
    char digits[24];
    snprintf(digits, sizeof digits, "%ld", number);
    for (const char *at = start; at < end; at++) {
        wire_write(source, *at == '@' ? digits : at, *at == '@' ? strlen(digits) : 1);
    }
}

static void write_line(WireWriter *source, const char *text) {
    for (; *text != '\0'; text++) {
        if (*text != '`') {
            wire_write(source, text, 1);
            continue;
        }
        char *space = NULL;
        const long count = strtol(text + 1, &space, 10);
        text = strchr(space, '`');
        for (long number = 1; number <= count; number++) {
            write_numbered(source, space + 1, text, number);
        }
    }
    wire_write(source, "\n", 1);
}

/* An endless loop holds several actions, so that the loop itself takes little of the turn. */
static Species costly_species(const Costly *costly, int32_t times) {
    char loop[64];
    snprintf(loop, sizeof loop, "for i = 1, %d do", times);
    WireWriter source = {0};
    write_line(&source, costly->prelude);
    write_line(&source, "return { think = function(me)");
    write_line(&source, costly->start);
    write_line(&source, loop);
    const bool is_unrolled = times == COSTLY_ENDLESS && strstr(costly->action, "i *") == NULL;
    for (int32_t i = 0; i < (is_unrolled ? 10 : 1); i++) {
        write_line(&source, "do");
        write_line(&source, costly->action);
        write_line(&source, "end");
    }
    wire_write(&source, "end end }", sizeof "end end }");
    Species species = species_default("Costly", DIET_HERBIVORE);
    Error error;
    if (!script_attach(&species, &(ScriptSource){.path = "b.lua", .text = (char *)source.data},
                       &error)) {
        fail_msg("%s: %s", costly->label, error.message);
    }
    free(source.data);
    return species;
}

Stage *costly_stage(const Costly *costly, int32_t times) {
    enum { MIDDLE = 512, STEP = 40 /* pixels */, RINGS = 4, PUDDLES = 700 };
    Stage *stage = stage_open(2 * MIDDLE);
    const Species species = costly_species(costly, times);
    stage_put(stage, MIDDLE, MIDDLE,
              HERBIVORE(.sight = 100, .habit = HABIT_HERD, .avoid = AVOID_CORNERS,
                        .brain = species.brain));
    species_release(&species);
    const Role roles[] = {PLANT(), HERBIVORE(), CARNIVORE()};
    int32_t count = 0;
    for (int32_t y = -RINGS; y <= RINGS; y++) {
        for (int32_t x = -RINGS; x <= RINGS; x++) {
            const Point point = {MIDDLE + x * STEP, MIDDLE + y * STEP};
            if (x * x + y * y == 9 || x * x + y * y >= 13) { /* so as to cast few shadows */
                stage_put(stage, point.x, point.y, roles[count++ % COUNT_OF(roles)]);
            }
        }
    }
    Dice dice = {2};
    for (int32_t i = 0; i < PUDDLES; i++) {
        Command puddle = {.kind = COMMAND_PAINT, .terrain = TERRAIN_WATER};
        puddle.point.x = MIDDLE + dice_range(&dice, -MIDDLE / 2, MIDDLE / 2);
        puddle.point.y = MIDDLE + dice_range(&dice, -MIDDLE / 2, MIDDLE / 2);
        puddle.from = puddle.point;
        world_apply(stage->world, &puddle);
    }
    return stage;
}

Error costly_take_turn(const Stage *stage) {
    const Body *body = stage_body(stage, 1);
    Animal *animal = stage_animal(stage, 1);
    const Brain *brain = &world_species(stage->world, body->species)->brain;
    Turn turn;
    turn_begin(&turn, stage->world, body, animal);
    brain->think(&turn, brain->context);
    const Error cause = animal->fault != NULL ? animal->fault->text : (Error){""};
    free(animal->fault);
    animal->fault = NULL;
    return cause;
}
