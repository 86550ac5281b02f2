#include "script/meter/instrument.h"

#include "base/geometry.h"
#include "base/message.h"
#include "script/meter/prices.h"
#include "script/meter/probes.h"

#include <stdlib.h>
#include <string.h>

enum { REGISTERS = MOST_REGISTERS + 1, LOOP_VARIABLE = 3 /* registers above a loop's first */ };

enum { FREE_FIELDS = 2 };      /* that the price of any new table covers */
enum { MOST_LATE_FIELDS = 8 }; /* set just after an empty constructor, and treated as part of it */

/* Each says more than the one before. */
typedef enum { HOLDS_ANYTHING, HOLDS_NO_TEXT, HOLDS_INTEGER } KnownType;

/* What is known of a register at a place in the code. */
typedef struct {
    bool is_captured;        /* by some closure, which may change it at any time */
    KnownType type;          /* whichever way the code came here */
    KnownType variable_type; /* wherever its variable is in scope, */
    int32_t variable_end;    /* which is up to this place */
    bool is_being_filled;    /* by a constructor, which has made room for its fields */
    int32_t spare_fields;    /* that can still be made room for, if its table is new */
    int32_t made_at;         /* where that is made, in the new code */
    int32_t links;           /* look-ups that led to its value, as the three of a.b.c.d */
} Register;

typedef struct {
    const Prototype *function;
    int32_t first_probe; /* among the upvalues */
    int32_t captured_count, locals_met;
    int32_t most_links, longest_links; /* allowed, and met */
    Register registers[REGISTERS];
    Code code;    /* as it is made */
    int32_t line; /* of the instruction at hand */
    int32_t registers_needed;
} Rewrite;

/* ---- Jumps */

enum { NO_JUMP = -1 };

static int32_t jump_target(Instruction instruction, int32_t place) {
    switch (opcode_of(instruction)) {
    case OP_JMP:
        return place + 1 + operand_ax(instruction) - ZERO_AS_AX;
    case OP_FORPREP:
        return place + 2 + operand_bx(instruction);
    case OP_TFORPREP:
        return place + 1 + operand_bx(instruction);
    case OP_FORLOOP:
    case OP_TFORLOOP:
        return place + 1 - operand_bx(instruction);
    default:
        return NO_JUMP;
    }
}

/* False if it cannot reach so far. */
static bool aim_jump(Instruction *jump, int32_t place, int32_t target) {
    const Opcode opcode = opcode_of(*jump);
    if (opcode == OP_JMP) {
        *jump = instruction_ax(OP_JMP, target - (place + 1) + ZERO_AS_AX);
        return true;
    }
    const int32_t distance = abs(target - (place + 1)) - (opcode == OP_FORPREP);
    *jump = instruction_abx(opcode, operand_a(*jump), distance);
    return distance <= LARGEST_BX;
}

/* ---- What the registers hold */

static bool is_lookup(Opcode opcode) {
    return opcode == OP_GETTABLE || opcode == OP_GETI || opcode == OP_GETFIELD;
}

/* Whether it may put a text, or a table that is not new, in its register A. */
static bool sets_anything(Opcode opcode) {
    return opcode == OP_MOVE || opcode == OP_LOADK || opcode == OP_LOADKX ||
           opcode == OP_GETUPVAL || opcode == OP_GETTABUP || opcode == OP_TESTSET ||
           is_lookup(opcode);
}

/* The same for the registers from A on, all of which lie above the local variables. */
static bool sets_anything_from_a(Opcode opcode) {
    return opcode == OP_CALL || opcode == OP_VARARG || opcode == OP_SELF || opcode == OP_CONCAT ||
           opcode == OP_TFORCALL || opcode == OP_TFORPREP;
}

/* Or what a metamethod returns, which price_charge_operator_result pays for if it is a text. */
static bool sets_number(const Prototype *function, Instruction instruction) {
    const Opcode opcode = opcode_of(instruction);
    return opcode == OP_LOADI || opcode == OP_LOADF || opcode == OP_UNM || opcode == OP_BNOT ||
           (opcode >= OP_ADDI && opcode <= OP_SHR) ||
           (opcode == OP_LOADK && function->constants.items[operand_bx(instruction)].is_number);
}

static KnownType known_type(const Rewrite *rewrite, int32_t number, int32_t place) {
    const Register *known = &rewrite->registers[number];
    if (known->is_captured) {
        return HOLDS_ANYTHING;
    }
    return place < known->variable_end && known->variable_type > known->type ? known->variable_type
                                                                             : known->type;
}

static bool may_hold_text(const Rewrite *rewrite, int32_t number, int32_t place) {
    return known_type(rewrite, number, place) == HOLDS_ANYTHING;
}

static bool holds_integer(const Rewrite *rewrite, int32_t number, int32_t place) {
    return known_type(rewrite, number, place) == HOLDS_INTEGER;
}

/* What the instruction leaves in the registers that it sets. */
static KnownType result_of(const Rewrite *rewrite, Instruction instruction, int32_t place) {
    const Opcode opcode = opcode_of(instruction);
    if (opcode == OP_LOADI ||
        (opcode == OP_ADDI && holds_integer(rewrite, operand_b(instruction), place))) {
        return HOLDS_INTEGER;
    }
    return sets_number(rewrite->function, instruction) ? HOLDS_NO_TEXT : HOLDS_ANYTHING;
}

/* A variable keeps the kind of number that it starts with, unless some instruction changes that. */
static void note_variable(Rewrite *rewrite, int32_t number, const LocalVariable *local) {
    Register *variable = &rewrite->registers[number];
    KnownType type = variable->type;
    for (int32_t place = local->start; type != HOLDS_ANYTHING && place < local->end; place++) {
        const Instruction instruction = rewrite->function->code.items[place].instruction;
        const Opcode opcode = opcode_of(instruction);
        const bool counts =
            opcode == OP_LOADI || (opcode == OP_ADDI && operand_b(instruction) == number);
        if (operand_a(instruction) == number && sets_number(rewrite->function, instruction)) {
            type = counts ? type : HOLDS_NO_TEXT;
        } else if (operand_a(instruction) == number && sets_anything(opcode)) {
            type = HOLDS_ANYTHING;
        }
    }
    variable->variable_type = type;
    variable->variable_end = local->end;
}

static void note_effects(Rewrite *rewrite, Instruction instruction, int32_t place) {
    const Opcode opcode = opcode_of(instruction);
    Register *registers = rewrite->registers;
    const int32_t a = operand_a(instruction);
    const KnownType result = result_of(rewrite, instruction, place);
    int32_t links = is_lookup(opcode) ? 1 + registers[operand_b(instruction)].links : 0;
    links += opcode == OP_GETTABLE ? registers[operand_c(instruction)].links : 0;
    rewrite->longest_links = int_max(rewrite->longest_links, links);
    int32_t end =
        result != HOLDS_ANYTHING || sets_anything(opcode) || opcode == OP_NEWTABLE ? a + 1 : a;
    end = sets_anything_from_a(opcode) ? rewrite->function->register_count : end;
    for (int32_t i = a; i < end; i++) {
        registers[i].type = result;
        registers[i].is_being_filled = opcode == OP_NEWTABLE;
        registers[i].spare_fields =
            opcode == OP_NEWTABLE && operand_b(instruction) == 0 ? MOST_LATE_FIELDS : 0;
        registers[i].made_at = rewrite->code.count - 1;
        registers[i].links = links;
    }
    if (opcode == OP_FORPREP) { /* it counts in whole numbers if its start and its step are such */
        const bool is_whole =
            holds_integer(rewrite, a, place) && holds_integer(rewrite, a + 2, place);
        registers[a + LOOP_VARIABLE].type = is_whole ? HOLDS_INTEGER : HOLDS_NO_TEXT;
    }
}

static void note_captures(Rewrite *rewrite) {
    const Prototype *function = rewrite->function;
    for (int32_t i = 0; i < function->children.count; i++) {
        const Prototype *child = &function->children.items[i];
        for (int32_t j = 0; j < child->upvalues.count; j++) {
            Register *known = &rewrite->registers[child->upvalues.items[j].index];
            if (child->upvalues.items[j].is_register && !known->is_captured) {
                known->is_captured = true;
                rewrite->captured_count++;
            }
        }
    }
}

/* ---- Calling the probes, in registers above the function's own */

static void add(Rewrite *rewrite, Instruction instruction) {
    ARRAY_PUSH(&rewrite->code, (CodeEntry){instruction, rewrite->line});
}

/* An argument is the instruction that loads it, but for the register to load. */
static Instruction from_register(int32_t number) {
    return instruction_abc(OP_MOVE, 0, number, 0);
}

static Instruction from_constant(int32_t number) {
    return instruction_abx(OP_LOADK, 0, number);
}

static Instruction from_integer(int32_t value) {
    return instruction_abx(OP_LOADI, 0, ZERO_AS_BX + value);
}

static void call_probe(Rewrite *rewrite, Probe probe, const Instruction *arguments, int32_t count) {
    const int32_t base = rewrite->function->register_count;
    rewrite->registers_needed = int_max(rewrite->registers_needed, base + 1 + count);
    add(rewrite, instruction_abc(OP_GETUPVAL, base, rewrite->first_probe + (int32_t)probe, 0));
    for (int32_t i = 0; i < count; i++) {
        add(rewrite, arguments[i] | instruction_abc(OP_MOVE, base + 1 + i, 0, 0));
    }
    add(rewrite, instruction_abc(OP_CALL, base, count + 1, 1));
}

static void probe_registers(Rewrite *rewrite, Probe probe, int32_t first, int32_t count) {
    for (; count > 0; first += PROBE_MOST_ARGUMENTS, count -= PROBE_MOST_ARGUMENTS) {
        const Instruction arguments[PROBE_MOST_ARGUMENTS] = {
            from_register(first), from_register(first + 1), from_register(first + 2)};
        call_probe(rewrite, probe, arguments, int_min(count, PROBE_MOST_ARGUMENTS));
    }
}

static void charge_fixed(Rewrite *rewrite, int32_t effort, int32_t slots) {
    for (; effort > 0; effort -= ZERO_AS_BX) {
        const Instruction arguments[] = {from_integer(int_min(effort, ZERO_AS_BX)),
                                         from_integer(int_min(slots, ZERO_AS_BX))};
        call_probe(rewrite, PROBE_FIXED, arguments, COUNT_OF(arguments));
    }
}

/* For an instruction that may set so many registers to nil. */
static void charge_for_nils(Rewrite *rewrite, int32_t count) {
    charge_fixed(rewrite, count > LONGEST_PLAIN_LIST / 2 ? count / 4 : 0, 0);
}

/* ---- What each instruction needs */

static void probe_store(Rewrite *rewrite, Instruction store, Instruction key) {
    const int32_t value = operand_c(store);
    const Instruction arguments[] = {from_register(operand_a(store)), key,
                                     operand_k(store) ? from_constant(value)
                                                      : from_register(value)};
    call_probe(rewrite, PROBE_STORE, arguments, COUNT_OF(arguments));
}

/* For `local t = {} t.x = 1`: makes the table with a slot for x. False if it is not new. */
static bool make_room_for_field(Rewrite *rewrite, int32_t number) {
    Register *known = &rewrite->registers[number];
    if (known->spare_fields == 0 || known->is_captured) {
        return false;
    }
    const int32_t fields = MOST_LATE_FIELDS - --known->spare_fields;
    Instruction *constructor = &rewrite->code.items[known->made_at].instruction;
    if ((1 << operand_b(*constructor)) / 2 < fields) {
        *constructor += instruction_abc(OP_MOVE, 0, 1, 0); /* which doubles them */
        charge_fixed(rewrite, fields > FREE_FIELDS ? 4 * fields : 0, 0);
    }
    return true;
}

static void probe_remainder(Rewrite *rewrite, Instruction remainder, Instruction divisor) {
    const Instruction arguments[] = {from_register(operand_b(remainder)), divisor};
    call_probe(rewrite, PROBE_REMAINDER, arguments, COUNT_OF(arguments));
}

static void probe_long_constant(Rewrite *rewrite, Probe probe, int32_t number) {
    if (rewrite->function->constants.items[number].text_length > LONGEST_SHARED_TEXT) {
        call_probe(rewrite, probe, (Instruction[]){from_constant(number)}, 1);
    }
}

/* The instruction after it has the high bits of the list's size. */
static void charge_for_table(Rewrite *rewrite, const CodeEntry *entry) {
    const Instruction instruction = entry->instruction;
    const int32_t listed = operand_c(instruction) +
                           (operand_k(instruction) ? 256 * operand_ax(entry[1].instruction) : 0);
    const int32_t keyed = (1 << operand_b(instruction)) / 2;
    if (listed + keyed > LONGEST_PLAIN_LIST) {
        charge_fixed(rewrite, listed + 3 * keyed, listed + 2 * keyed);
    } else if (keyed > FREE_FIELDS) {
        charge_fixed(rewrite, 4 * keyed, 0);
    }
}

/* For each register that it captures, Lua searches those that have been captured. */
static void charge_for_closure(Rewrite *rewrite, const Prototype *child) {
    int32_t steps = 0;
    for (int32_t i = 0; i < child->upvalues.count; i++) {
        steps += 2 + (child->upvalues.items[i].is_register ? rewrite->captured_count : 0);
    }
    charge_fixed(rewrite, steps > 2 * LONGEST_PLAIN_LIST ? steps / 3 : 0, 0);
}

/* To word an error, Lua goes through the function once for each look-up that led to the value. A
 * copy to a higher register and back ends that search. */
static void cut_links(Rewrite *rewrite, int32_t number) {
    const int32_t spare = rewrite->function->register_count;
    if (rewrite->registers[number].links >= rewrite->most_links) {
        rewrite->registers_needed = int_max(rewrite->registers_needed, spare + 1);
        add(rewrite, instruction_abc(OP_MOVE, spare, number, 0));
        add(rewrite, instruction_abc(OP_MOVE, number, spare, 0));
        rewrite->registers[number].links = 0;
    }
}

/* Nothing may come between a test and its jump, between arithmetic and its metamethod, or before
 * an instruction that takes an open list of values. None of those is probed. */
static void probe_instruction(Rewrite *rewrite, int32_t place) {
    const Prototype *function = rewrite->function;
    const Instruction instruction = function->code.items[place].instruction;
    const int32_t a = operand_a(instruction);
    const int32_t b = operand_b(instruction);
    const int32_t c = operand_c(instruction);
    switch (opcode_of(instruction)) {
    case OP_EQ:
    case OP_LT:
    case OP_LE:
        if (may_hold_text(rewrite, a, place) && may_hold_text(rewrite, b, place)) {
            probe_registers(rewrite, PROBE_COMPARE, a, 1);
        }
        break;
    case OP_EQK:
        probe_long_constant(rewrite, PROBE_COMPARE, b);
        break;
    case OP_GETTABLE:
        cut_links(rewrite, b);
        cut_links(rewrite, c);
        probe_registers(rewrite, PROBE_FIND, c, holds_integer(rewrite, c, place) ? 0 : 1);
        break;
    case OP_GETI:
    case OP_GETFIELD:
        cut_links(rewrite, b);
        break;
    case OP_SELF:
        if (operand_k(instruction)) {
            probe_long_constant(rewrite, PROBE_FIND, c);
        } else {
            probe_registers(rewrite, PROBE_FIND, c, 1);
        }
        break;
    case OP_SETTABLE:
        probe_store(rewrite, instruction, from_register(b));
        break;
    case OP_SETI:
        probe_store(rewrite, instruction, from_integer(b));
        break;
    case OP_SETFIELD:
        if (!rewrite->registers[a].is_being_filled && !make_room_for_field(rewrite, a)) {
            probe_store(rewrite, instruction, from_constant(b));
        }
        break;
    case OP_MOD:
        probe_remainder(rewrite, instruction, from_register(c));
        break;
    case OP_MODK:
        if (!holds_integer(rewrite, b, place) || !function->constants.items[c].is_integer) {
            probe_remainder(rewrite, instruction, from_constant(c));
        }
        break;
    case OP_CONCAT:
        probe_registers(rewrite, PROBE_JOIN, a, b);
        break;
    case OP_FORPREP:
        if (may_hold_text(rewrite, a, place) || may_hold_text(rewrite, a + 1, place) ||
            may_hold_text(rewrite, a + 2, place)) {
            probe_registers(rewrite, PROBE_LOOP, a, 3);
        }
        break;
    case OP_NEWTABLE:
        charge_for_table(rewrite, &function->code.items[place]);
        break;
    case OP_CLOSURE:
        charge_for_closure(rewrite, &function->children.items[operand_bx(instruction)]);
        break;
    case OP_LOADNIL:
        charge_for_nils(rewrite, b);
        break;
    default:
        break;
    }
}

/* The registers that were filled up with nil just before this place: a function's parameters, or
 * the results of a call. */
static int32_t nils_before(const Prototype *function, int32_t place) {
    if (place == (function->takes_varargs ? 1 : 0)) {
        return function->parameter_count;
    }
    const Instruction before = place > 0 ? function->code.items[place - 1].instruction : 0;
    if (opcode_of(before) == OP_TFORPREP) {
        return operand_c(function->code.items[jump_target(before, place - 1)].instruction);
    }
    return opcode_of(before) == OP_CALL ? operand_c(before) : 0;
}

/* ---- Whole functions */

/* Where an instruction of the old code is in the new. */
typedef struct {
    int32_t probes, own;
    bool is_jumped_to, is_jumped_ahead_to;
} Place;

static Place *survey_places(const Prototype *function) {
    Place *places = memory_allocate((size_t)function->code.count + 1, sizeof *places);
    for (int32_t place = 0; place < function->code.count; place++) {
        const int32_t target = jump_target(function->code.items[place].instruction, place);
        if (target != NO_JUMP) {
            places[target].is_jumped_to = true;
            places[target].is_jumped_ahead_to |= target > place;
        }
    }
    return places;
}

/* A variable has the lowest register that no other in scope has. */
static void note_new_variables(Rewrite *rewrite, int32_t place) {
    const Prototype *function = rewrite->function;
    for (; rewrite->locals_met < function->locals.count; rewrite->locals_met++) {
        const LocalVariable *local = &function->locals.items[rewrite->locals_met];
        if (local->start > place) {
            return;
        }
        int32_t number = 0;
        while (rewrite->registers[number].variable_end > place) {
            number++;
        }
        rewrite->registers[number].is_being_filled = false;
        note_variable(rewrite, number, local);
    }
}

static void add_all(Rewrite *rewrite, Place *places) {
    const Prototype *function = rewrite->function;
    for (int32_t number = 0; number < function->code.count; number++) {
        Place *place = &places[number];
        if (!place->is_jumped_ahead_to) { /* or else a new variable may have another value */
            note_new_variables(rewrite, number);
        }
        for (int32_t i = 0; place->is_jumped_to && i < REGISTERS; i++) {
            rewrite->registers[i].type = HOLDS_ANYTHING;
            rewrite->registers[i].spare_fields = 0;
        }
        note_new_variables(rewrite, number);
        const CodeEntry entry = function->code.items[number];
        rewrite->line = entry.line;
        place->probes = rewrite->code.count;
        charge_for_nils(rewrite, nils_before(function, number));
        probe_instruction(rewrite, number);
        place->own = rewrite->code.count;
        add(rewrite, entry.instruction);
        note_effects(rewrite, entry.instruction, number);
    }
    places[function->code.count].probes = rewrite->code.count;
}

/* False if a loop has grown too long. */
static bool take_code(Prototype *function, Code code, const Place *places) {
    bool ok = true;
    for (int32_t number = 0; number < function->code.count; number++) {
        const Instruction instruction = function->code.items[number].instruction;
        const int32_t target = jump_target(instruction, number);
        if (target != NO_JUMP) {
            /* A generic `for` jumps straight to the call of its iterator. */
            const int32_t landing =
                opcode_of(instruction) == OP_TFORPREP ? places[target].own : places[target].probes;
            const int32_t own = places[number].own;
            ok = aim_jump(&code.items[own].instruction, own, landing) && ok;
        }
    }
    for (int32_t i = 0; i < function->locals.count; i++) {
        LocalVariable *local = &function->locals.items[i];
        local->start = places[local->start].probes;
        local->end = places[local->end].probes;
    }
    free(function->code.items);
    function->code = code;
    return ok;
}

/* Fewer in a long function, where each costs more. An error that ends the turn is never charged. */
static int32_t most_links_in(const Prototype *function) {
    return int_clamp(40000 / function->code.count, 1, 100);
}

/* NOLINTNEXTLINE(misc-no-recursion): Lua nests under 200 functions */
static bool instrument(Prototype *function, int32_t outer_first_probe, Fault *fault) {
    const int32_t first_probe = function->upvalues.count;
    Rewrite *rewrite = memory_allocate(1, sizeof *rewrite);
    rewrite->function = function;
    rewrite->first_probe = first_probe;
    rewrite->most_links = most_links_in(function);
    rewrite->registers_needed = function->register_count;
    note_captures(rewrite);
    Place *places = survey_places(function);
    add_all(rewrite, places);
    bool ok = take_code(function, rewrite->code, places) &&
              rewrite->registers_needed <= MOST_REGISTERS &&
              first_probe + PROBE_COUNT <= MOST_UPVALUES;
    function->register_count = (uint8_t)rewrite->registers_needed;
    /* Nothing needs the last line, and a running function shows no other number that is ours. */
    function->last_line =
        (function->code.count + function->locals.count) * (1 + rewrite->longest_links) / 2;
    free(places);
    free(rewrite);
    if (!ok) {
        fault->line = function->first_line;
        return error_set(&fault->cause,
                         _("this function is too large: split it into smaller ones"));
    }
    for (int32_t probe = 0; probe < PROBE_COUNT; probe++) {
        ARRAY_PUSH(&function->upvalues, (Upvalue){.index = (uint8_t)(outer_first_probe + probe),
                                                  .name = {PROBE_NAME, strlen(PROBE_NAME)}});
    }
    for (int32_t i = 0; ok && i < function->children.count; i++) {
        ok = instrument(&function->children.items[i], first_probe, fault);
    }
    return ok;
}

bool instrument_function(Prototype *main, Fault *fault) {
    return instrument(main, 0, fault);
}

/* NOLINTNEXTLINE(misc-no-recursion): Lua nests under 200 functions */
int32_t instrument_costliest_error(const Prototype *function) {
    int32_t effort = function->last_line;
    for (int32_t i = 0; i < function->children.count; i++) {
        effort = int_max(effort, instrument_costliest_error(&function->children.items[i]));
    }
    return effort;
}

int32_t instrument_error_effort(lua_State *lua, int level) {
    lua_Debug frame;
    return lua_getstack(lua, level, &frame) && lua_getinfo(lua, "S", &frame)
               ? int_max(0, frame.lastlinedefined)
               : 0;
}
