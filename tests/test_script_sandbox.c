#include "base/dice.h"
#include "base/message.h"
#include "base/text_file.h"
#include "base/wire.h"
#include "script/sandbox/freeze.h"
#include "script/sandbox/sandbox.h"
#include "support/unit.h"

#include <lauxlib.h>
#include <lualib.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define TOO_MUCH ": is there too much to do at once, or an endless loop?"
#define TOO_LONG "this takes more than the limit of 1000000 instructions" TOO_MUCH

#define TOO_MANY_TEXTS                                                                            \
    "slow operations take more than the limit of effort; most went on making and reading texts: " \
    "make fewer, and as keys use numbers, such as y * 1000 + x"
#define NO_ORDER "functions and coroutines have no order as keys: keep them in a list from 1 on"
#define LONG_TEXT "a text is longer than the limit of 8192 bytes"

static const Budget BUDGET = {
    .instructions = 1000000, .depth = 200, .bytes = 2 << 20, .seconds = 600};

static double evaluate(const char *source) {
    lua_State *lua = sandbox_open(BUDGET);
    Fault fault = {0};
    const bool ran = sandbox_compile(lua, source, &fault) && sandbox_call(lua, 0, &fault);
    assert_string_equal(fault.cause.message, "");
    assert_true(ran && lua_isnumber(lua, -1));
    const double result = lua_tonumber(lua, -1);
    sandbox_close(lua);
    return result;
}

static void expect_text(const char *source, const char *expected) {
    lua_State *lua = sandbox_open(BUDGET);
    Fault fault = {0};
    const bool ran = sandbox_compile(lua, source, &fault) && sandbox_call(lua, 0, &fault);
    assert_string_equal(ran ? lua_tostring(lua, -1) : fault.cause.message, expected);
    sandbox_close(lua);
}

static void expect_fault_under(Budget budget, const char *source, int32_t line, const char *cause) {
    lua_State *lua = sandbox_open(budget);
    Fault fault;
    assert_false(sandbox_compile(lua, source, &fault) && sandbox_call(lua, 0, &fault));
    assert_string_equal(fault.cause.message, cause);
    assert_int_equal(fault.line, line);
    sandbox_close(lua);
}

static void expect_fault(const char *source, int32_t line, const char *cause) {
    expect_fault_under(BUDGET, source, line, cause);
}

TEST(runs_loops_and_arithmetic) {
    assert_true(evaluate("local digits, number = {}, 0\n"
                         "for i = 1, 3 do table.insert(digits, i) end\n"
                         "table.insert(digits, 2, math.floor(math.sqrt(82)))\n"
                         "for _, digit in ipairs(digits) do number = number * 10 + digit end\n"
                         "return number") == 1923);
}

TEST(sine_and_cosine_are_accurate) {
    for (int32_t angle = -50; angle <= 50; angle++) {
        char source[64];
        snprintf(source, sizeof source, "return math.sin(%d)", angle);
        assert_true(fabs(evaluate(source) - sin(angle)) < 1e-12);
        snprintf(source, sizeof source, "return math.cos(%d)", angle);
        assert_true(fabs(evaluate(source) - cos(angle)) < 1e-12);
    }
    /* math.pi falls short of pi by this much, which is therefore its sine. */
    const double shortfall = 1.2246467991473532e-16;
    assert_true(evaluate("return math.sin(math.pi)") == shortfall);
    assert_true(fabs(evaluate("return math.tan(math.pi / 2)") * shortfall / 2 - 1) < 1e-15);
    assert_true(evaluate("return math.sin(1e-13)") == 1e-13);
    assert_true(evaluate("return math.cos(math.pi)") == -1);
}

TEST(random_numbers_are_the_same_on_every_run) {
    /* The first output of SplitMix64 from 0 is 0xe220a8397b1dcdaf. */
    assert_true(evaluate("return math.random(0, 255)") == 0xe2);
    assert_true(evaluate("return math.random(256)") == 0xe2 + 1);
    assert_true(evaluate("return math.random() * 256 // 1") == 0xe2);
    assert_true(evaluate("math.randomseed(7) return math.random(0, 255)") != 0xe2);
    expect_fault("return math.random(0)", 1, "bad argument #1 to 'random' (interval is empty)");
}

TEST(withholds_the_system_and_what_would_escape_the_budget) {
    static const char *const NAMES[] = {"io",         "os",          "load",           "dofile",
                                        "debug",      "string.dump", "collectgarbage", "_G",
                                        "string.pack"};
    for (int32_t i = 0; i < COUNT_OF(NAMES); i++) {
        char source[64];
        char cause[128];
        snprintf(source, sizeof source, "\nreturn %s", NAMES[i]);
        snprintf(cause, sizeof cause, "\"%s\" is not available in species and scenario files",
                 NAMES[i]);
        expect_fault(source, 2, cause);
    }
    expect_fault("return ('x').dump", 1,
                 "\"string.dump\" is not available in species and scenario files");
    expect_fault("\nlocal _sandbox_length", 2, "a name cannot start with _sandbox_");
    expect_fault("\x1bLua", 0, "attempt to load a binary chunk (mode is 't')");
}

TEST(explains_an_unknown_name) {
    expect_fault("return plant", 1, "unknown name plant: if it is text, write \"plant\" in quotes");
    expect_fault("return True", 1, "unknown name True: did you mean true?");
    expect_fault("setmetable({}, {})", 1, "unknown name setmetable: did you mean setmetatable?");
    expect_fault(
        "return self.x", 1,
        "unknown name self: a method gets it by a colon, as in function Class:name() ... end");
}

TEST(stops_endless_work) {
    expect_fault("\nwhile true do end", 2, TOO_LONG);
    expect_fault("local function f() return f() end f()", 1, TOO_LONG);
    expect_fault("local t = {} for i = 1, 5000 do table.insert(t, 1, i) end", 1, TOO_LONG);
}

TEST(the_clock_is_a_backstop) {
    const Budget hurried = {
        .instructions = INT64_MAX, .depth = 200, .bytes = 1 << 20, .seconds = 1e-9};
    expect_fault_under(hurried, "while true do end", 1,
                       "this takes more than the limit of 1e-09 seconds" TOO_MUCH);
}

TEST(stops_floods_of_memory) {
    expect_fault("local t = {}\nwhile true do t = { t } end", 2,
                 "this needs more than the limit of 2 MiB of memory");
    expect_fault("local function f() return 1 + f() end f()", 1,
                 "calls go over 200 deep: does a function call itself without end?");
    expect_fault("local s = 'x' while true do s = s .. s end", 1, LONG_TEXT);
}

TEST(pcall_catches_errors_but_no_limit) {
    expect_text("return select(2, pcall(error, 'mine', 0))", "mine");
    expect_text("return select(2, pcall(function()\nerror('mine') end))", "line 2: mine");
    expect_text("return select(3, pcall(math.modf, 2.5)) .. ''", "0.5");
    expect_fault("while true do pcall(function()\nwhile true do end end) end", 2, TOO_LONG);
    expect_fault("local s = 'x' while true do pcall(function() s = s .. s end) end", 1, LONG_TEXT);
    expect_fault("local t while true do pcall(function() while true do t = { t } end end) end", 1,
                 "this needs more than the limit of 2 MiB of memory");
}

TEST(stops_bombs_in_the_library) {
    static const char *const BOMBS[] = {
        "('a'):rep(40):find(('a*'):rep(20) .. 'b')",
        "('a'):rep(40):match(('a?'):rep(40) .. ('a'):rep(40))",
        "('a'):rep(8000):gsub('.-.-.-b', '')",
        "('('):rep(8000):gmatch('%b()%b()')()",
        "('a'):rep(8000):find(('a'):rep(4000) .. 'b', 1, true)",
        "('a'):rep(8000):find('[' .. ('b'):rep(8000) .. ']')",
        "('a'):rep(8000):find('(.*)%1b')",
        "table.unpack({}, 1, 1e9)",
        "table.move({}, 1, 1e9, 2)",
        "table.move({}, 1, math.maxinteger, 1, {})",
        "table.insert(setmetatable({}, { __len = function() return 1e9 end }), 1, 1)",
        "table.sort(setmetatable({}, { __len = function() return 1e9 end }))",
        "table.concat(setmetatable({}, { __index = type, __len = function() return 1e9 end }))",
        "(function(s) for _ = 1, 999 do utf8.len(s) end end)(('x'):rep(8000))",
        "(function(s) for _ = 1, 999 do utf8.offset(s, 9000) end end)(('x'):rep(8000))",
        "(function(s) for _ = 1, 999 do utf8.codepoint(s, 1, -1) end end)(('x'):rep(8000))",
        "table.unpack({}, math.mininteger, math.maxinteger)",
        "table.concat({}, '', 1, math.maxinteger)",
        "(function() local t = {} for i = 0, 40 do t[1 << i] = i end table.sort(t) end)()",
        "(function() local t = {} for i = 0, 40 do t[1 << i] = i end table.insert(t, 1, 1) end)()",
        "(function(...) for _ = 1, 2000 do select('#', ...) end end)(table.unpack({}, 1, 1000))",
        "(function(s) for _ = 1, 9000 do local _ = s .. 'x' end end)(('x'):rep(8000))",
    };
    for (int32_t i = 0; i < COUNT_OF(BOMBS); i++) {
        char source[256];
        snprintf(source, sizeof source, "return %s", BOMBS[i]);
        expect_fault(source, 1, TOO_LONG);
    }
    expect_fault("return ('a'):rep(8000):gsub('b*', ('%0'):rep(4000))", 1, TOO_MANY_TEXTS);
    expect_fault("return ('x'):rep(1e9)", 1, LONG_TEXT);
    expect_fault("return (''):rep(1e18)", 1, LONG_TEXT);
    expect_fault("return ('a'):rep(999):find(('a?'):rep(999))", 1, "pattern too complex");
    expect_fault("local s = ('x'):rep(99) return s:gsub('.', s)", 1, LONG_TEXT);
}

TEST(a_text_cannot_come_to_hold_a_zero_byte) {
    static const char *const WAYS[] = {"return '\\0'",
                                       "return 'a\\00b'",
                                       "return '\\0001'",
                                       "return '\\x00'",
                                       "return '\\u{000}'",
                                       "return string.char(65, 0)",
                                       "return utf8.char(65, 0)",
                                       "return ('%c'):format(256)"};
    for (int32_t i = 0; i < COUNT_OF(WAYS); i++) {
        expect_fault(WAYS[i], 1, "a text cannot hold a zero byte");
    }
    expect_text("return '\\065\\\\0' .. [[\\0]] -- '\\0'", "A\\0\\0");
}

TEST(strings_work_as_in_lua) {
    expect_text("return ('%5.1f|%s|%q|%d%%'):format(2.25, {}, 'a', 7)", "  2.2|table|\"a\"|7%");
    expect_text("return table.concat({ ('12,345'):match('(%d+),(%d+)') }, '+')", "12+345");
    expect_text("local s = '' for w in ('a bc'):gmatch('%a+') do s = w .. s end return s", "bca");
    expect_text("return (('ab'):rep(2, '-'):upper():gsub('B', '%0%0'))", "ABB-ABB");
    expect_text("return tostring(print) .. tostring(nil) .. tostring(1.5)", "functionnil1.5");
    expect_fault("return ('%-5p'):format('x')", 1,
                 "calling 'format' on bad self (invalid conversion)");
}

TEST(pairs_and_next_go_in_order) {
    const char *table =
        "local t, s = { 'x', b = 1, a = 1, [-1] = 1, [0.5] = 1, [true] = 1, ab = 1 }, '' ";
    char source[256];
    snprintf(source, sizeof source,
             "%sfor k in pairs(t) do s = s .. tostring(k) .. ' ' t.b = nil end return s", table);
    expect_text(source, "-1 1 0.5 a ab true ");
    snprintf(source, sizeof source,
             "%sfor k in next, t do s = s .. tostring(k) .. ' ' end return s", table);
    expect_text(source, "-1 1 0.5 a ab b true ");
    expect_fault("pairs({ [print] = 1 })", 1, NO_ORDER);
    expect_fault("next({ [coroutine.running()] = 1 })", 1, NO_ORDER);
}

TEST(lists_are_sorted_stably_and_edited_as_in_lua) {
    assert_true(evaluate("for n = 0, 40 do local t = {}\n"
                         "  for i = 1, n do t[i] = { key = math.random(5), place = i } end\n"
                         "  table.sort(t, function(a, b) return a.key < b.key end)\n"
                         "  assert(#t == n)\n"
                         "  for i = 2, n do local a, b = t[i - 1], t[i]\n"
                         "    assert(a.key < b.key or a.key == b.key and a.place < b.place) end\n"
                         "end return 1") == 1);
    expect_text("local t = { 'd', 'b', 'c', 'a' } table.sort(t)\n"
                "return table.remove(t, 2) .. table.remove(t) .. table.concat(t) .. "
                "tostring(table.remove({}))",
                "bdacnil");
}

TEST(length_depends_only_on_the_contents) {
    assert_true(evaluate("local a, b = { 1, nil, 3, nil, 5, 6 }, {}\n"
                         "b[6], b[5], b[3], b[1] = 6, 5, 3, 1 return #a * 10 + #b") == 11);
    assert_true(evaluate("local t = { { 1, 2 }, 'abc' } return -#t[1] + #t[2] * #t + #'#' --#") ==
                5);
    expect_fault("local t\nreturn #t", 2, "attempt to get length of a nil value");
}

TEST(unpack_goes_past_short_gaps) {
    static const char *const CASES[][2] = {
        {"{ 1, nil, 3 }", "1 nil 3 "},
        {"{ nil, nil, 3, x = 1 }", "nil nil 3 "},
        {"{ 1, nil, nil, nil, 5 }, 4", "nil 5 "},
        {"{ 1, nil, 3 }, 1, 2", "1 nil "},
        {"table.pack(nil, 2, nil, nil, 5)", "nil 2 nil nil 5 "},
        {"{ 1, nil, 3, [1e6] = 4, [-1] = 5, [4.5] = 6 }", "1 nil 3 "},
        {"{ 1, 2, 3, [100] = 7 }", "1 2 3 "},
        {"{ 1, [6] = 6, [12] = 12 }", "1 nil nil nil nil 6 "},
        {"{ [6] = 6 }", ""},
        {"{}", ""},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        char source[256];
        snprintf(source, sizeof source,
                 "local all, s = table.pack(table.unpack(%s)), ''\n"
                 "for i = 1, all.n do s = s .. tostring(all[i]) .. ' ' end return s",
                 CASES[i][0]);
        expect_text(source, CASES[i][1]);
    }
}

/* The source returns a text, or fails. */
static void expect_as_in_lua(const char *source) {
    lua_State *stock = luaL_newstate();
    luaL_openlibs(stock);
    assert_int_equal(luaL_loadbuffer(stock, source, strlen(source), "=chunk"), LUA_OK);
    const bool has_run = lua_pcall(stock, 0, 1, 0) == LUA_OK;
    const char *expected = lua_tostring(stock, -1);
    if (has_run) {
        expect_text(source, expected);
    } else {
        char *cause = NULL;
        const int32_t line = (int32_t)strtol(expected + strlen("chunk:"), &cause, 10);
        expect_fault(source, line, cause + strlen(": "));
    }
    lua_close(stock);
}

TEST(format_quotes_as_lua_does) {
    static const char *const VALUES[] = {
        "'a\\n\\r\\0011\"\\\\é'", "1.5",  "1 / 0", "0 / 0", "-0.0",
        "math.mininteger",        "true", "nil",   "{}",    "print"};
    for (int32_t i = 0; i < COUNT_OF(VALUES); i++) {
        char source[128];
        snprintf(source, sizeof source, "return (string.format('%%%%%%s%%q', 1, %s))", VALUES[i]);
        expect_as_in_lua(source);
    }
    expect_as_in_lua("return (string.format('%d', {}))");
}

/* Each has probed instructions in and around jumps of every kind. */
TEST(probes_change_nothing_that_a_script_can_see) {
    static const char *const SOURCES[] = {
        "local t, s = {}, '' for i = 9, 1, -2 do t[i % 4] = i .. '' for j = 1, i % 3 do\n"
        "s = s .. t[i % 4] .. j end end for _ = 2, t[1] do s = s .. '!' end return s",
        "local a, b, s = 'a', 'b', '' repeat local less = a < b s = s .. tostring(less)\n"
        "a = a == b and 'c' or a <= b and b or a until a >= 'c' return s",
        "local n, s = 0, '' ::again:: n = n + 1 if n % 2 == 0 then goto again end\n"
        "while true do s = s .. n % 5.5 if n > 0 then break end end if n < 9 then goto again end "
        "return s",
        "local fs = {} for i, v in ipairs({ 'x', 'y' }) do fs[v] = function(...)\n"
        "i = i .. v return i, ... end end return table.concat({ fs.x(fs.y(fs.x())) })",
        "local t = { a = 1, b = 2 } for i = 1, 999 do t[-i], t[1 - i], t.a = i, nil, nil\n"
        "t['k' .. i % 7] = i % 2 == 0 or nil end local n = 0 for _ in pairs(t) do n = n + 1 end "
        "return n .. ' ' .. t[-999]",
        "local t = {} t.t = t return tostring(t.t.t.t.t.t.t.t.t.t.t.t.t.t.t == t)",
        "local t = {} t.t = t\nreturn t.t.t.t.t.t.t.t.t.t.t.t.t.last.x",
        "local c = {} c.a = c\nreturn c.a.a.a.a.a.oops.h",
        "local t = { [999] = 1 }\nt[0 / 0] = 1",
        "local t = { [999] = 1 }\nt[t.key] = 1",
        "local t, k = {}, 1\nfor _ = 1, 2 do t[k] = 1 end\nlocal name\nreturn k .. name",
        "local t = { 1 }\nreturn t[1] % t.step",
        "local a, b = 1, 'x'\n\nreturn a < b",
        "local t\nt.x = 1",
        "local t = {}\nt[0 / 0] = 1",
        "local t = {}\nt[t.key] = 1",
        "local t = {}\nfor _ = 1, t do end",
        "local zero = 0 return 1 % zero",
    };
    for (int32_t i = 0; i < COUNT_OF(SOURCES); i++) {
        expect_as_in_lua(SOURCES[i]);
    }
}

/* Keys of every stored form come and go, and each way of reading must agree with stock Lua's. */
TEST(scrambled_keys_behave_as_any_other) {
    expect_as_in_lua("local list = {} for i = 1, 400 do list[i] = i end\n"
                     "local t = { [300] = 'x', [310] = 'y', [900] = 'z', table.unpack(list) }\n"
                     "local count = 0 for _ in pairs(t) do count = count + 1 end\n"
                     "local was = t[300] t[300] = nil table.insert(list, #t > 0 and 1)\n"
                     "return count .. ' ' .. was .. ' ' .. tostring(t[300]) .. t[310] .. t[900]");
    expect_as_in_lua(
        "local keys = { 0, -0.0, 2.0, -256, -257, 1.5, 1 / 0, 2 ^ 53, 1 << 53, 1e300, 1 << 31, -1 "
        "<< 31, math.mininteger }\n"
        "for i = 250, 290 do keys[#keys + 1] = i keys[#keys + 1] = i * 1023 end\n"
        "local t, dice, sum = {}, 1, 0 for i = 1, 3000 do\n"
        "  dice = (dice * 1103515245 + 12345) % (1 << 31) local key = keys[dice // 256 % #keys + "
        "1]\n"
        "  sum = (sum * 3 + (t[key] or 0)) % 1000003 t[key] = dice // 8 % 3 > 0 and i or nil end\n"
        "local seen = {} for key, value in pairs(t) do seen[#seen + 1] = key .. '=' .. value end\n"
        "table.sort(seen) return sum .. table.concat(seen, ' ')");
    expect_as_in_lua(
        "local t = {} for i = 400, 1, -1 do t[i] = i * 77 % 401 end table.sort(t)\n"
        "table.insert(t, 300, 0) table.insert(t, 9) local s = table.remove(t, 350) .. ' ' .. #t\n"
        "for i, v in ipairs(t) do s = s .. ' ' .. v - i end\n"
        "return s .. table.concat(t, ',', 290) .. table.concat({ table.unpack(t, 390) })");
}

/* Once a list's entries are counted, `#` takes a short cut, which must agree with its search. */
TEST(length_is_the_same_however_a_list_came_about) {
    assert_true(evaluate("local t = { 1, nil, 3, [14] = 1 } for _ = 1, 2000 do local n = #t\n"
                         "  local function has(i) return t[i] ~= nil end local low, high = 0, 1\n"
                         "  while has(high) do low, high = high, 2 * high end\n"
                         "  while high - low > 1 do local m = (low + high) // 2 if has(m) then low "
                         "= m else high = m end end\n"
                         "  assert(n == low) t[math.max(1, n + math.random(-1, 2))] = "
                         "math.random(5) > 1 or nil\n"
                         "end return 1") == 1);
}

/* Lua puts a whole number in the slot of its remainder, by one less than a power of 2. */
TEST(numbers_that_would_collide_are_not_stored_as_they_are) {
    lua_State *lua = sandbox_open(BUDGET);
    Fault fault;
    assert_true(sandbox_compile(lua,
                                "local t = {} for i = 1, 500 do t[i], t[i * 1023], t[1 + i * 2 ^ "
                                "-50] = 1, 1, 1 end return t",
                                &fault) &&
                sandbox_call(lua, 0, &fault));
    int32_t plain = 0;
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
        plain += lua_type(lua, -2) == LUA_TNUMBER;
    }
    assert_int_equal(plain, 500);
    sandbox_close(lua);
}

/* A capital stands for a number, a text, a condition, a statement or a block, and so on. The first
 * three forms of each end the nesting. */
static const struct {
    char capital;
    const char *forms[16];
} GRAMMAR[] = {
    {'N',
     {"a", "b", "t.n", "2.5", "t[1]", "(N % 3)", "(N % m)", "(N + N)", "(C and N or N)",
      "(t[T] or t[N] or N)", "f(N, f(N))", "({ x = N, N, [T] = 1, f(1) }).x",
      "(function() a = a + 1 return N end)()", "t.t.t.t.t.t.t.t.n"}},
    {'T',
     {"s", "'k'", "'a text that is too long for lua to keep one copy of it'", "(T .. N):sub(-50)",
      "(N .. T .. T .. N .. T):sub(-50)"}},
    {'C',
     {"a < b", "s == o", "a ~= m", "N <= N", "T < T", "T == T", "not (C)", "(C) == true",
      "(C or C)", "(C and C)"}},
    {'S',
     {"a = N;", "s = T;", "o = (o .. N):sub(-99);", "t[T], b = N, N;", "t[N] = N;", "t[T] = nil;",
      "t.n = N;", "local b = N;", "local V = f(1);", "if C then B else B end",
      "for a = 1, N % 3 do B if C then break end end", "for _, b, V in ipairs({ 1, 2 }) do B end",
      "do local c = 0 repeat c = c + 1 B until c > 1 or C end",
      "if a > 4 and C then a = t.none .. a end"}},
    {'B', {"", " ", "\n", "S", "S\nS", "S S S"}},
    {'V', {"v", "v, v", "v, v, v, v, v, v, v, v, v, v, v, v, v, v, v, v, v, v"}},
};

/* NOLINTNEXTLINE(misc-no-recursion): the forms that end the nesting take over */
static void write_program(WireWriter *source, Dice *dice, const char *form, int32_t depth) {
    for (; *form != '\0'; form++) {
        int32_t rule = 0;
        while (rule < COUNT_OF(GRAMMAR) && GRAMMAR[rule].capital != *form) {
            rule++;
        }
        if (rule == COUNT_OF(GRAMMAR)) {
            wire_write(source, form, 1);
            continue;
        }
        int32_t count = 3;
        while (depth < 5 && GRAMMAR[rule].forms[count] != NULL) {
            count++;
        }
        write_program(source, dice, GRAMMAR[rule].forms[dice_range(dice, 0, count - 1)], depth + 1);
    }
}

TEST(random_programs_run_as_in_lua) {
    Dice dice = {3};
    for (int32_t i = 0; i < 1500; i++) {
        WireWriter source = {0};
        write_program(&source, &dice,
                      "local a, b, m, s, o, t = 1, 2, 5, 's', '', { 1, n = 2 } t.t = t\n"
                      "local function f(x, y) return x, y end S S\nS S S\n"
                      "return o .. a .. b .. s .. t.n",
                      0);
        wire_write(&source, "", 1);
        expect_as_in_lua((const char *)source.data);
        free(source.data);
    }
}

TEST(lines_stay_true_in_a_long_function) {
    char source[8192] = "local t, k = {}, 1";
    for (int32_t i = 0; i < 200; i++) {
        const size_t length = strlen(source);
        const int gap = i % 50 == 49 ? 300 : 1;
        memset(source + length, '\n', (size_t)gap);
        snprintf(source + length + gap, 32, "t[k] = k %% 2 t.x.y = 1");
        expect_as_in_lua(source);
        source[strlen(source) - strlen("t.x.y = 1")] = '\0';
    }
}

TEST(powers_keep_their_order_of_operations) {
    assert_true(evaluate("return 2^3^2") == 512);
    assert_true(evaluate("return -2^4 + 2^-1 + 3^2 + 2^#'abc' + 4^2.5 // 1 // 31") == 2.5);
    assert_true(evaluate("return (2^3)^(1^9 + 1) + 9^.5") == 67);
    assert_true(evaluate("local function f(a, ...) return select('#', ...) .. ... end return "
                         "tonumber(f(1, 2, 3))") == 22);
    assert_true(evaluate("return (-1)^2^40") == 1);
    expect_fault("return 2^{}", 1, "attempt to perform arithmetic on a table value");
}

TEST(other_functions_are_accurate) {
    for (int32_t step = 0; step < 16; step++) {
        const double x = 0.013 * pow(1.7, step);
        const struct {
            const char *format;
            double expected;
        } cases[] = {
            {"return math.exp(%a)", exp(x)},
            {"return math.exp(-%a)", exp(-x)},
            {"return math.log(%a)", log(x)},
            {"return math.atan(%a)", atan(x)},
            {"return math.atan(-%a, -2)", atan2(-x, -2)},
            {"return math.asin(%a / 40)", asin(x / 40)},
            {"return math.acos(-%a / 40)", acos(-x / 40)},
            {"return 1.5^%a", pow(1.5, x)},
            {"return math.log(%a, 3)", log(x) / log(3)},
        };
        for (int32_t i = 0; i < COUNT_OF(cases); i++) {
            char source[64];
            snprintf(source, sizeof source, cases[i].format, x);
            assert_true(fabs(evaluate(source) / cases[i].expected - 1) < 1e-12);
        }
    }
    assert_true(
        evaluate("return math.log(1000, 10) + math.exp(0) + math.log(1) + math.exp(-1e300)") == 4);
    assert_true(evaluate("return math.exp(1e300)") == INFINITY &&
                evaluate("return math.log(0)") == -INFINITY);
    assert_true(isnan(evaluate("return math.log(-1)")) && isnan(evaluate("return (-8)^0.3")));
}

TEST(each_call_has_a_fresh_budget) {
    lua_State *lua = sandbox_open(BUDGET);
    Fault fault;
    assert_true(sandbox_compile(lua, "for _ = 1, 600000 do end", &fault));
    for (int32_t i = 0; i < 3; i++) {
        lua_pushvalue(lua, 1);
        assert_true(sandbox_call(lua, 0, &fault));
    }
    sandbox_close(lua);
}

TEST(a_raised_error_has_its_line_and_no_address) {
    expect_fault("\n\nerror('two\\nlines', 0)", 3, "two lines");
    expect_fault("\nerror({})", 2, "an error was raised without a message");
}

/* What each function makes of a subject, a pattern and a number, as one text. */
static const char *const SEARCHES =
    "local s, p, n = ...\n"
    "local function show(ok, ...)\n"
    "  local all = table.pack(...)\n"
    "  for i = 1, all.n do all[i] = tostring(all[i]) end\n"
    "  return ok and table.concat(all, ',') .. '|' or 'error|'\n"
    "end\n"
    "local function each() local all = ''\n"
    "  for a, b in s:gmatch(p, n) do all = all .. show(true, a, b) end return all end\n"
    "return show(pcall(s.find, s, p)) .. show(pcall(s.find, s, p, n, true))\n"
    "  .. show(pcall(s.match, s, p, n)) .. show(pcall(each))\n"
    "  .. show(pcall(s.gsub, s, p, '<%0%%%1>')) .. show(pcall(s.gsub, s, p, '%2', n))\n"
    "  .. show(pcall(s.gsub, s, p, { a = 1, b = false, ab = 'x', [2] = {} }))\n"
    "  .. show(pcall(s.gsub, s, p, function(a, b) return b end))";

typedef struct {
    char text[128];
} Medley;

static Medley medley(Dice *dice, const char *const *pieces, int32_t count, int32_t most) {
    Medley result = {""};
    for (int32_t left = dice_range(dice, 0, most); left > 0; left--) {
        const size_t length = strlen(result.text);
        snprintf(result.text + length, sizeof result.text - length, "%s",
                 pieces[dice_range(dice, 0, count - 1)]);
    }
    return result;
}

static void push_search(lua_State *lua, const char *subject, const char *pattern, int32_t number) {
    lua_settop(lua, 1);
    lua_pushvalue(lua, 1);
    lua_pushstring(lua, subject);
    lua_pushstring(lua, pattern);
    lua_pushinteger(lua, number);
}

TEST(patterns_match_as_luas_own_do) {
    static const char *const LETTERS[] = {"a", "a", "a", "b", "b", "B", "1",  " ",
                                          "(", ")", "]", "-", "^", "%", "\t", "é"};
    static const char *const ITEMS[] = {
        "a",    "a",    "b",     ".",     ".",     "*",      "*",      "+",          "-",
        "?",    "(",    ")",     "()",    "(.)",   "(a*)",   "(.-)",   "^",          "$",
        "[",    "]",    "[^",    "%",     "%a",    "%A",     "%c",     "%d",         "%g",
        "%l",   "%p",   "%S",    "%s",    "%u",    "%w",     "%x",     "%z",         "%1",
        "%2",   "%0",   "%(",    "%b()",  "%baa",  "%b",     "%f[%a]", "%f[^a]",     "%f",
        "[ab]", "[^a]", "[a-c]", "[]-a]", "[%]-]", "[%d-b]", "[a-%]]", "[\x80-\xff]"};
    lua_State *ours = sandbox_open(BUDGET);
    lua_State *stock = luaL_newstate();
    luaL_openlibs(stock);
    Fault fault;
    assert_true(sandbox_compile(ours, SEARCHES, &fault));
    assert_int_equal(luaL_loadstring(stock, SEARCHES), LUA_OK);
    Dice dice = {5};
    int32_t found = 0;
    for (int32_t i = 0; i < 10000; i++) {
        const Medley subject = medley(&dice, LETTERS, COUNT_OF(LETTERS), 10);
        const Medley pattern = medley(&dice, ITEMS, COUNT_OF(ITEMS), 5);
        const int32_t number = dice_range(&dice, -6, 6);
        push_search(ours, subject.text, pattern.text, number);
        push_search(stock, subject.text, pattern.text, number);
        assert_true(sandbox_call(ours, 3, &fault));
        lua_call(stock, 3, 1);
        const char *expected = lua_tostring(stock, -1);
        if (strcmp(lua_tostring(ours, -1), expected) != 0) {
            fail_msg("'%s' in '%s' gives %s, not %s", pattern.text, subject.text,
                     lua_tostring(ours, -1), expected);
        }
        found += expected[0] >= '1' && expected[0] <= '9';
    }
    assert_between(found, 2000, 8000);
    sandbox_close(ours);
    lua_close(stock);
}

TEST(a_function_of_another_lua_is_nil_and_a_call_gets_advice) {
    assert_true(
        evaluate("return (math.atan2 or math.atan)(0, 1) + (unpack or table.unpack)({ 4 })") == 4);
    expect_fault(
        "math.pow(2, 3)", 1,
        "attempt to call a nil value (field 'pow'): Lua 5.4 has no math.pow, so write x ^ y");
    expect_fault("local unpack = unpack\nunpack({})", 2,
                 "attempt to call a nil value (local 'unpack'): Lua 5.4 has no unpack, so write "
                 "table.unpack(list)");
    expect_fault("return table.pow", 1,
                 "\"table.pow\" is not available in species and scenario files");
    expect_fault("local t = {} t.jump()", 1, "attempt to call a nil value (field 'jump')");
}

/* Calls the function that a program returns, and gives all that it has said. */
static const char *const LISTENER =
    "local main, lines = ..., {}\n"
    "main(function(...) local all = table.pack(...)\n"
    "  for i = 1, all.n do all[i] = tostring(all[i]):gsub('^%a+[: ](%d+): ', '@%1 ') end\n"
    "  lines[#lines + 1] = table.concat(all, ' ') end)\n"
    "return table.concat(lines, '\\n')";

/* The program is in slot 1. */
static void expect_said(lua_State *lua, const char *expected) {
    Fault fault = {0};
    assert_true(sandbox_compile(lua, LISTENER, &fault));
    lua_pushvalue(lua, 1);
    if (!sandbox_call(lua, 1, &fault)) {
        fail_msg("line %d: %s", fault.line, fault.cause.message);
    }
    assert_string_equal(lua_tostring(lua, -1), expected);
    lua_settop(lua, 1);
}

/* As it would run while a file loads, or else in two turns. */
static void expect_program(const char *source, bool is_frozen, const char *expected) {
    lua_State *lua = sandbox_open(BUDGET);
    Fault fault;
    assert_true(sandbox_compile(lua, source, &fault) && sandbox_call(lua, 0, &fault));
    Sharing sharing = {0};
    if (is_frozen) {
        lua_pushvalue(lua, 1);
        assert_true(sharing_freeze(lua, &sharing, &fault));
        sandbox_rebudget(lua, (Budget){.instructions = 50000, .depth = 200});
        expect_said(lua, expected);
    }
    expect_said(lua, expected);
    sharing_destroy(&sharing);
    sandbox_close(lua);
}

TEST(ordinary_programs_say_what_they_do_in_lua) {
    static const char *const NAMES[] = {"classes",    "vectors", "collections", "proxies",
                                        "coroutines", "errors",  "unicode"};
    for (int32_t i = 0; i < COUNT_OF(NAMES); i++) {
        FileBytes file;
        assert_true(file_bytes_read(&file, message_format("tests/programs/%s.lua", NAMES[i]).text,
                                    1, &(Error){0}));
        lua_State *stock = luaL_newstate();
        luaL_openlibs(stock);
        assert_int_equal(luaL_loadstring(stock, LISTENER), LUA_OK);
        assert_int_equal(luaL_loadbuffer(stock, file.bytes, file.size, "=chunk"), LUA_OK);
        lua_call(stock, 0, 1);
        lua_call(stock, 1, 1);
        assert_true(lua_rawlen(stock, -1) > 100);
        expect_program(file.bytes, false, lua_tostring(stock, -1));
        expect_program(file.bytes, true, lua_tostring(stock, -1));
        lua_close(stock);
        free(file.bytes);
    }
}

TEST(tables_as_keys_go_in_the_order_in_which_they_were_made) {
    expect_text("local all, t, s = {}, { 0, [true] = 0 }, '' for i = 1, 9 do all[i] = {} end\n"
                "for i = 1, 9 do t[all[i * 4 % 9 + 1]] = i * 4 % 9 + 1 end\n"
                "for _, v in pairs(t) do s = s .. v t[all[5]] = nil end\n"
                "for k, v in next, t do s = s .. v t[k] = nil end return s .. tostring(next(t))",
                "00123467890012346789nil");
}

TEST(no_text_shows_an_address) {
    expect_text(
        "local c, o = coroutine.create(print), setmetatable({}, { __name = 'Ant' })\n"
        "return tostring(c) .. tostring(o) .. ('%s%s%s'):format(c, o, setmetatable({}, {}))",
        "threadAntthreadAnttable");
}

#define SPIN "function() while true do end end"
#define CLOSING(action) "local _ <close> = setmetatable({}, { __close = " action " }) "

TEST(nothing_catches_a_limit_or_runs_after_it) {
    static const char *const RUNAWAYS[] = {
        "while true do coroutine.resume(coroutine.create(" SPIN ")) end",
        "coroutine.resume(coroutine.create(" SPIN ")) return 1",
        "coroutine.wrap(function() while true do pcall(" SPIN ") end end)()",
        "pcall(coroutine.wrap(function() coroutine.resume(coroutine.create(" SPIN ")) end))",
        "local f = coroutine.wrap(function() while true do coroutine.yield() end end) for _ = 1, "
        "9000 do f() for _ = 1, 150 do end end",
        "for _ = 1, 9000 do coroutine.wrap(function() for _ = 1, 150 do end end)() end",
        "xpcall(" SPIN ", " SPIN ")",
        "xpcall(error, " SPIN ")",
        "coroutine.wrap(xpcall)(" SPIN ", " SPIN ")",
        CLOSING(SPIN) "while true do end",
        "pcall(function() " CLOSING("error") "while true do end end)",
        "coroutine.wrap(function() " CLOSING(SPIN) "while true do end end)()",
        "local c = coroutine.create(function() " CLOSING(
            SPIN) "coroutine.yield() end) coroutine.resume(c) coroutine.close(c)",
        "error(setmetatable({}, { __tostring = " SPIN " }))",
        "print(setmetatable({}, { __tostring = " SPIN " }))",
        "for _ in pairs(setmetatable({}, { __pairs = " SPIN " })) do end",
        "return #setmetatable({}, { __len = " SPIN " })",
    };
    for (int32_t i = 0; i < COUNT_OF(RUNAWAYS); i++) {
        expect_fault(RUNAWAYS[i], 1, TOO_LONG);
    }
    expect_fault(CLOSING(SPIN) "error('mine')", 1, "mine");
    expect_fault("coroutine.resume(coroutine.create(function() local s = 'x'\nwhile true do s = s "
                 ".. s end end))",
                 2, LONG_TEXT);
    expect_fault(
        "coroutine.resume(coroutine.create(function()\nlocal function f() f() end f() end))", 2,
        "calls go over 200 deep: does a function call itself without end?");
    expect_fault(
        "xpcall(function() " CLOSING("error") "local t while true do t = { t } end end, print)", 1,
        "this needs more than the limit of 2 MiB of memory");
}

TEST(the_stack_of_c_cannot_overflow) {
    expect_text("local function f() return coroutine.wrap(f)() end return select(2, pcall(f))",
                "C stack overflow");
    expect_text("local o = {} setmetatable(o, { __call = o }) return select(2, pcall(o))",
                "C stack overflow");
    expect_text("local last for _ = 1, 500 do local before = last last = "
                "coroutine.create(function() " CLOSING(
                    "function() assert(coroutine.close(before)) end") "coroutine.yield() end) "
                                                                      "coroutine.resume(last) end\n"
                                                                      "return select(2, "
                                                                      "coroutine.close(last)):"
                                                                      "match('coroutines.*')",
                "coroutines close one another over 3 deep");
}

/* Lua leaves the message handler of an unfinished pcall in force while it closes the coroutine. */
TEST(closing_a_coroutine_calls_no_stale_handler) {
    expect_text("local c = coroutine.create(function() " CLOSING(
                    "function() local a, b, c, d, e = type, type, type, type, type error('mine', "
                    "0) end") "pcall(coroutine.yield) end) coroutine.resume(c) return select(2, "
                              "coroutine.close(c))",
                "mine");
}

TEST(the_collector_cannot_be_seen) {
    expect_fault("setmetatable({}, { __gc = true })", 1,
                 "__gc is not available, since garbage is collected at other times in each run: "
                 "call the function yourself, or use __close");
    expect_fault("setmetatable({}, { __mode = 'k' })", 1,
                 "__mode is not available, since a weak table would lose other entries in each "
                 "run: leave it out, as a turn's tables last only for that turn");
    lua_State *lua = sandbox_open(BUDGET);
    Fault fault;
    assert_true(sandbox_compile(lua,
                                "local class, seen = {}, 0 local cache = setmetatable({ {} }, "
                                "class) setmetatable({}, class)\n"
                                "class.__mode, class.__gc = 'kv', function() seen = seen + 1 end "
                                "setmetatable(cache, class)\n"
                                "return function() return seen .. type(cache[1]) end",
                                &fault) &&
                sandbox_call(lua, 0, &fault));
    sandbox_rebudget(lua, BUDGET);
    assert_true(sandbox_call(lua, 0, &fault));
    assert_string_equal(lua_tostring(lua, -1), "0table");
    sandbox_close(lua);
}

TEST(our_own_metatables_are_out_of_reach) {
    expect_text("for _, v in ipairs({ '', _ENV, math, { [9999] = 1 }, print }) do "
                "assert(getmetatable(v) == nil) end\n"
                "local o = setmetatable({ [9999] = 1 }, {}) return next(o) .. tostring(next(o, "
                "9999)) .. tostring(next(getmetatable(o)))",
                "9999nilnil");
    expect_fault("setmetatable(_ENV, nil)", 1, "cannot change a protected metatable");
    expect_fault("setmetatable(string, {})", 1, "cannot change a protected metatable");
    expect_fault("setmetatable('', {})", 1,
                 "bad argument #1 to 'setmetatable' (table expected, got string)");
}

TEST(an_error_in_a_coroutine_or_as_an_object_has_its_line_and_words) {
    expect_fault("coroutine.wrap(function()\nerror('mine') end)()", 2, "mine");
    expect_fault("\nerror(setmetatable({ 'mine' }, { __tostring = table.concat }))", 2, "mine");
    expect_fault("\nerror(setmetatable({}, { __tostring = error }))", 2,
                 "an error was raised without a message");
    expect_fault("\ncoroutine.yield()", 2,
                 "attempt to yield from outside a coroutine: a turn cannot be paused, so keep what "
                 "the next one needs in me.memory");
    expect_fault("for _ in utf8.codes('a' .. ('\\x80'):rep(99)) do end", 1, "invalid UTF-8 code");
}

TEST(slips_with_classes_get_advice) {
    expect_fault("local t = {} t:round()", 1,
                 "attempt to call a nil value (method 'round'): is it mistyped? An object from "
                 "me.memory or DNA needs setmetatable again in each turn");
    expect_fault("local s = '' s:trim()", 1,
                 "attempt to call a nil value (method 'trim'): Lua 5.4 has no string.trim, so "
                 "write text:match(\"^%s*(.-)%s*$\")");
    expect_fault("local C = {} function C:f() return self.x end C.f()", 1,
                 "attempt to index a nil value (local 'self'): call a method with a colon, as in "
                 "object:name()");
    expect_fault("setmetatable({}, { __newindex = function(t, k, v) t[k] = v end }).x = 1", 1,
                 "calls go too deep: does a metamethod set itself off without end? It can use "
                 "rawget and rawset instead");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(runs_loops_and_arithmetic),
        cmocka_unit_test(sine_and_cosine_are_accurate),
        cmocka_unit_test(random_numbers_are_the_same_on_every_run),
        cmocka_unit_test(withholds_the_system_and_what_would_escape_the_budget),
        cmocka_unit_test(explains_an_unknown_name),
        cmocka_unit_test(stops_endless_work),
        cmocka_unit_test(the_clock_is_a_backstop),
        cmocka_unit_test(stops_floods_of_memory),
        cmocka_unit_test(pcall_catches_errors_but_no_limit),
        cmocka_unit_test(stops_bombs_in_the_library),
        cmocka_unit_test(a_text_cannot_come_to_hold_a_zero_byte),
        cmocka_unit_test(patterns_match_as_luas_own_do),
        cmocka_unit_test(strings_work_as_in_lua),
        cmocka_unit_test(pairs_and_next_go_in_order),
        cmocka_unit_test(lists_are_sorted_stably_and_edited_as_in_lua),
        cmocka_unit_test(length_depends_only_on_the_contents),
        cmocka_unit_test(unpack_goes_past_short_gaps),
        cmocka_unit_test(scrambled_keys_behave_as_any_other),
        cmocka_unit_test(length_is_the_same_however_a_list_came_about),
        cmocka_unit_test(numbers_that_would_collide_are_not_stored_as_they_are),
        cmocka_unit_test(format_quotes_as_lua_does),
        cmocka_unit_test(probes_change_nothing_that_a_script_can_see),
        cmocka_unit_test(random_programs_run_as_in_lua),
        cmocka_unit_test(lines_stay_true_in_a_long_function),
        cmocka_unit_test(powers_keep_their_order_of_operations),
        cmocka_unit_test(other_functions_are_accurate),
        cmocka_unit_test(each_call_has_a_fresh_budget),
        cmocka_unit_test(a_raised_error_has_its_line_and_no_address),
        cmocka_unit_test(a_function_of_another_lua_is_nil_and_a_call_gets_advice),
        cmocka_unit_test(ordinary_programs_say_what_they_do_in_lua),
        cmocka_unit_test(tables_as_keys_go_in_the_order_in_which_they_were_made),
        cmocka_unit_test(no_text_shows_an_address),
        cmocka_unit_test(nothing_catches_a_limit_or_runs_after_it),
        cmocka_unit_test(the_stack_of_c_cannot_overflow),
        cmocka_unit_test(closing_a_coroutine_calls_no_stale_handler),
        cmocka_unit_test(the_collector_cannot_be_seen),
        cmocka_unit_test(our_own_metatables_are_out_of_reach),
        cmocka_unit_test(an_error_in_a_coroutine_or_as_an_object_has_its_line_and_words),
        cmocka_unit_test(slips_with_classes_get_advice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
