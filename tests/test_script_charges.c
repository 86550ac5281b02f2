/* What a turn is charged. Nothing here is timed: `make bench ARGS=slow-brains` does that. */
#include "base/message.h"
#include "support/costly.h"

#include <string.h>

#define OVER_BUDGET "more than the limit of " /* either account */

static Error outcome(const Costly *costly, int32_t times) {
    Stage *stage = costly_stage(costly, times);
    const Error cause = costly_take_turn(stage);
    stage_close(stage);
    return cause;
}

TEST(costly_actions_are_charged_for_their_work) {
    int32_t wrong = 0;
    for (const Costly *costly = COSTLY; costly < COSTLY + COSTLY_COUNT; costly++) {
        if (costly->too_many == 0) {
            continue;
        }
        const Error few = outcome(costly, 1);
        const Error many = outcome(costly, costly->too_many);
        if (few.message[0] != '\0' || strstr(many.message, OVER_BUDGET) == NULL) {
            print_error("# %s: one gives \"%s\", and many \"%s\"\n", costly->label, few.message,
                        many.message);
            wrong++;
        }
    }
    assert_int_equal(wrong, 0);
}

/* Each has enough actions to use most of them: a quarter more would be too many. */
TEST(everyday_code_keeps_its_instructions) {
    static const struct {
        Costly brain;
        int32_t times;
    } CASES[] = {
        {{"sums", "", "local x = 0", "x = x + i", 0}, 24900},
        {{"whole remainders", "", "local x", "x = i % 7", 0}, 24900},
        {{"angles", "", "local x", "x = i * 0.01 % 6.28", 0}, 16000},
        {{"comparing", "", "local a, b = me.x, me.y", "if a < b then end", 0}, 24900},
        {{"short texts", "", "local a, b = 'ant', 'bee'", "if a == b then end", 0}, 24900},
        {{"reading", "local t = { 1 }", "local t, k, x = t, 1", "x = t[k]", 0}, 24900},
        {{"a list", "", "local t = {}", "t[i] = i", 0}, 20500},
        {{"a field", "", "local t = {}", "t.x = i", 0}, 20500},
        {{"points", "", "", "local _ = { x = i, y = i }", 0}, 12000},
        {{"rounding", "", "", "math.floor(i / 2)", 0}, 9000},
        {{"a grid", "", "local t = {}",
          "local k = i // 40 * 1000 + i % 40 t[k] = true for _ = 1, 20 do end", 0},
         1500},
        {{"a queue", "", "local t = {}", "t[i + 20] = i t[i] = nil for _ = 1, 10 do end", 0}, 2400},
        {{"bodies", "", "local x",
          "for _, o in ipairs(me:scan()) do if o.alive then x = o.distance end end", 0},
         330},
        {{"a long text", "", "local s = ('x'):rep(8000)", "s:byte(i)", 0}, 8000},
    };
    int32_t wrong = 0;
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        const Error cause = outcome(&CASES[i].brain, CASES[i].times);
        const Error over = outcome(&CASES[i].brain, CASES[i].times / 4 * 5 + 2);
        if (cause.message[0] != '\0' || strstr(over.message, OVER_BUDGET) == NULL) {
            print_error("# %s gives \"%s\", and a quarter more \"%s\"\n", CASES[i].brain.label,
                        cause.message, over.message);
            wrong++;
        }
    }
    assert_int_equal(wrong, 0);
}

/* Each is as large as 50,000 instructions allow, less a fiftieth at most. */
TEST(everyday_tables_fit_in_the_effort) {
    static const struct {
        Costly brain;
        int32_t times;
    } CASES[] = {
        {{"a queue", "", "local q, h, t = { 1 }, 1, 1",
          "local v = q[h] q[h] = nil h = h + 1 t = t + 1 q[t] = v", 0},
         8300},
        {{"a stack", "", "local q = {}",
          "for _ = 1, 4500 do q[#q + 1] = i end for _ = 1, 4500 do q[#q] = nil end", 0},
         1},
        {{"insert and remove", "", "local q = {}",
          "for _ = 1, 4100 do table.insert(q, i) end for _ = 1, 4100 do table.remove(q) end", 0},
         1},
        {{"methods", "local C = {} C.__index = C function C:get() return self.x + self.y end",
          "local o, s = setmetatable({ x = 1, y = 2 }, C), 0", "s = s + o:get()", 0},
         6100},
        {{"caught errors", "", "", "pcall(error, 'x')", 0}, 1960},
        {{"sums beside a diagonal", "",
          "local v, s = {}, 0 for i = 1, 100 do v[(50 + i) * 1024 + 200 - i] = true end",
          "s = s + i", 0},
         24400},
        {{"sums beside shared cells", "local v = {} for i = 1, 3000 do v[i * 1023] = i end",
          "local s = v[1023]", "s = s + i", 0},
         24900},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_string_equal(outcome(&CASES[i].brain, CASES[i].times).message, "");
    }
}

TEST(tables_of_fields_and_of_texts_fit_in_the_effort) {
    const Costly fields = {"fields", "", "local t = {}",
                           "local n = {} n.x = i n.y = i n.g = 0 n.f = 1 t[i] = n", 0};
    assert_string_equal(outcome(&fields, 5000).message, "");
    const Costly flood = {
        "flood", "", "local cost, near = {}, {}",
        "for y = -20, 20 do for x = -20, 20 do cost[x .. ',' .. y] = math.abs(x) + math.abs(y) end "
        "end "
        "for y = -12, 12 do for x = -12, 12 do near[#near + 1] = cost[x .. ',' .. y] end end",
        0};
    assert_string_equal(outcome(&flood, 1).message, "");
}

/* Each turn adds a few entries, until the memory has no room for more. */
TEST(a_memory_that_was_accepted_can_be_read_again) {
    static const char *const ENTRIES[] = {"m[(n // 28 + 60) * 1024 + n % 28] = 1",
                                          "m[n * 2047] = true",
                                          "m[n * 1023 * 2047 * 511] = true",
                                          "m[1 + n * 2 ^ -50] = true",
                                          "m[n] = {}",
                                          "m[-n] = { [999] = true }",
                                          "m['' .. n] = true",
                                          "m[n] = `13 { [-1] = `{}`13 }`",
                                          "m[n] = `13 { [999] = `{}`13 }`",
                                          "m[n] = `13 { [true] = `{}`13 }`",
                                          "m[n] = `13 { [0.5] = `{}`13 }`",
                                          "m[n] = `13 {`{}`13 }`"};
    for (int32_t i = 0; i < COUNT_OF(ENTRIES); i++) {
        const Message action = message_format("local n = m.n + 1 m.n = n %s", ENTRIES[i]);
        Stage *stage = costly_stage(
            &(Costly){"memory", "", "local m = me.memory m.n = m.n or 0", action.text, 0},
            strchr(ENTRIES[i], '`') != NULL ? 2 : 20);
        Error cause = {""};
        for (int32_t turn = 0; turn < 200 && cause.message[0] == '\0'; turn++) {
            cause = costly_take_turn(stage);
        }
        assert_string_equal(cause.message,
                            "b.lua:3: me.memory holds more than the limit of 8000 bytes");
        stage_close(stage);
    }
}

TEST(a_shared_table_keeps_keys_of_every_kind) {
    const Costly brain = {
        "shared",
        "local t = { [0.5] = 1, [-999] = 1, x = 1 } for i = 400, 1, -1 do t[i], t[i * 1023] = i, i "
        "end",
        "local n = 0 for k, v in pairs(t) do assert(t[k] == v) n = n + 1 end",
        "assert(n == 803 and #t == 400 and t[2046] == 2 and t[0.5] and t[-999] and not t[401] and "
        "not t.y) "
        "assert(not pcall(function() t[2046] = 1 end) and select('#', table.unpack(t)) == 400)",
        0};
    assert_string_equal(outcome(&brain, 1).message, "");
}

TEST(running_out_of_effort_names_the_costliest_work) {
    static const char *const CASES[][2] = {
        {"t[i * 7919] = i", "reading and writing tables"},
        {"x = {}", "making tables"},
        {"x = i .. i", "making and reading texts"},
        {"x = tonumber(s)", "making and reading texts"},
        {"x = s < s", "comparing"},
        {"x = 1e308 % i", "math functions"},
        {"pcall(error, s)", "errors"},
        {"x = me.traits", "bodies' fields"},
        {"me:next_corner(900, 900)", "finding ways"},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        const Costly brain = {"", "", "local t, s, x = {}, ('1'):rep(4000)", CASES[i][0], 0};
        const Message expected = message_format(
            "slow operations take more than the limit of effort; most went on %s", CASES[i][1]);
        const Error cause = outcome(&brain, 100000);
        if (strstr(cause.message, expected.text) == NULL) {
            fail_msg("%s gives %s", CASES[i][0], cause.message);
        }
    }
    assert_non_null(strstr(outcome(COSTLY, 100000).message, "the limit of 50000 instructions"));
}

TEST(every_part_of_the_instinct_fits_in_one_turn_in_a_crowd) {
    const Costly all = {"all", "", "",
                        "me:guard() me:flee() me:forage() me:follow() me:chase() me:lurk() "
                        "me:wander() me:instinct() me:next_corner(900, 900)",
                        0};
    assert_string_equal(outcome(&all, 1).message, "");
}

/* The most actions that fit in a turn, each time in a new state, whose texts are hashed anew. */
static int32_t most_that_fit(const Costly *costly) {
    int32_t fits = 0;
    for (int32_t step = 1 << 15; step > 0; step /= 2) {
        fits += outcome(costly, fits + step).message[0] == '\0' ? step : 0;
    }
    return fits;
}

/* A state's first turn grows its stack, its texts and its buffers, which later turns find made. */
TEST(a_turn_at_any_limit_ends_alike_whatever_the_state_did_before) {
    static const Costly BRAINS[] = {
        {"memory", "", "for i = 1, 300 do local _ = 'k' .. i end", "local _ = { `500 nil,` }", 0},
        {"memory to the byte", "", "for _ = 1, 1000 do local _ = { `500 nil,` } end",
         "local _ = 'k' .. i", 0},
        {"buffers", "local s = ('x'):rep(900)", "local _ = s:rep(2)", "local _ = {}", 0},
        {"keys", "", "local t = {}", "t['k' .. i], t['k' .. i - 16], t[{}] = 1, nil, 1", 0},
        {"emptied tables", "", "local t = {}", "t['k' .. i] = 1 t['k' .. i] = nil next(t)", 0},
        {"scrambled keys", "", "local t = {}",
         "t[i * 1023], t[i - 0.5], t[i], t[i - 9], t['k' .. i % 9] = 1, 1, #t, nil, t[i + 999]", 0},
        {"objects",
         "local C = {} function C:new() self.__index = self return setmetatable({}, self) end",
         "local t = {}",
         "local o = C:new() o[i * 1023], t[o] = o.new, i if i % 50 == 0 then next(t) end", 0},
        {"coroutines", "",
         "local function f(n) for _ = 1, n % 300 do end pcall(coroutine.yield) error('x') end",
         "local c = coroutine.create(f) coroutine.resume(c, i) coroutine.resume(c)", 0},
        {"keys without an order", "",
         "local t = { [print] = 1 } for i = 1, 40 do t[i * 999] = 1 end",
         "pcall(pairs, t) t[{}] = 1", 0},
        {"depth", "", "local function f(n) if n > 0 then f(n - 1) end end", "f(i + 190)", 0},
        {"C calls", "",
         "local function f(n) if n > 0 then ('x'):gsub('.', function() f(n - 1) end) end end",
         "f(i + 60)", 0},
    };
    for (int32_t i = 0; i < COUNT_OF(BRAINS); i++) {
        const int32_t fits = most_that_fit(&BRAINS[i]);
        for (int32_t times = fits; times <= fits + 1; times++) {
            Stage *stage = costly_stage(&BRAINS[i], times);
            const Error first = costly_take_turn(stage);
            for (int32_t turn = 0; turn < 12; turn++) {
                assert_string_equal(costly_take_turn(stage).message, first.message);
            }
            stage_close(stage);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(costly_actions_are_charged_for_their_work),
        cmocka_unit_test(everyday_code_keeps_its_instructions),
        cmocka_unit_test(everyday_tables_fit_in_the_effort),
        cmocka_unit_test(tables_of_fields_and_of_texts_fit_in_the_effort),
        cmocka_unit_test(a_memory_that_was_accepted_can_be_read_again),
        cmocka_unit_test(a_shared_table_keeps_keys_of_every_kind),
        cmocka_unit_test(running_out_of_effort_names_the_costliest_work),
        cmocka_unit_test(every_part_of_the_instinct_fits_in_one_turn_in_a_crowd),
        cmocka_unit_test(a_turn_at_any_limit_ends_alike_whatever_the_state_did_before),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
