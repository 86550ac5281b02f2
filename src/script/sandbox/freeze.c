#include "script/sandbox/freeze.h"

#include "base/message.h"
#include "script/meter/probes.h"
#include "script/meter/sparse_keys.h"
#include "script/sandbox/metatables.h"
#include "script/sandbox/tables.h"

#include <lauxlib.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_VARIABLES = 1000,   /* each is checked after every turn */
    MOST_NUMBER_KEYS = 4000, /* in one table */
    MOST_MIB = 4,
};

/* Data is weighed by what it holds, since the bytes that Lua takes for it vary from run to run.
 * These are the least that it takes. */
enum { OBJECT_BYTES = 24, TABLE_BYTES = 56, INDEX_BYTES = 16, KEY_BYTES = 24 };

typedef struct {
    lua_State *lua;
    int met, waiting; /* the slots of a set and a list */
    lua_Integer waiting_count;
    Sharing *sharing;
    size_t bytes;
    bool has_met_coroutine;
} Traversal;

static bool meet_for_the_first_time(Traversal *traversal, const void *address) {
    const bool is_new = lua_rawgetp(traversal->lua, traversal->met, address) == LUA_TNIL;
    lua_pushboolean(traversal->lua, true);
    lua_rawsetp(traversal->lua, traversal->met, address);
    lua_pop(traversal->lua, 1);
    return is_new;
}

static void visit_later(Traversal *traversal, int slot) {
    lua_State *lua = traversal->lua;
    const int type = lua_type(lua, slot);
    traversal->has_met_coroutine = traversal->has_met_coroutine || type == LUA_TTHREAD;
    if ((type != LUA_TTABLE && type != LUA_TFUNCTION && type != LUA_TSTRING) ||
        !meet_for_the_first_time(traversal, lua_topointer(lua, slot))) {
        return;
    }
    traversal->bytes += type == LUA_TTABLE ? TABLE_BYTES : OBJECT_BYTES;
    if (type == LUA_TSTRING) {
        traversal->bytes += lua_rawlen(lua, slot);
    } else {
        lua_pushvalue(lua, slot);
        lua_rawseti(lua, traversal->waiting, ++traversal->waiting_count);
    }
}

/* Of the table on top: numbers that are keys, besides those of its list. */
static bool has_too_many_number_keys(lua_State *lua) {
    const lua_Integer listed = table_first_gap(lua, lua_gettop(lua)) - 1;
    lua_Integer numbers = 0;
    for (lua_pushnil(lua); table_next(lua, -2); lua_pop(lua, 1)) {
        numbers += lua_type(lua, -2) == LUA_TNUMBER;
        if (numbers > listed + MOST_NUMBER_KEYS) {
            lua_pop(lua, 2);
            return true;
        }
    }
    return false;
}

static void visit_table(Traversal *traversal) {
    lua_State *lua = traversal->lua;
    for (lua_pushnil(lua); table_next(lua, -2); lua_pop(lua, 1)) {
        traversal->bytes += lua_isinteger(lua, -2) ? INDEX_BYTES : KEY_BYTES;
        visit_later(traversal, -2);
        visit_later(traversal, -1);
    }
    if (metatable_push(lua, -1)) {
        visit_later(traversal, -1);
        lua_pop(lua, 1);
    }
    table_freeze(lua, -1);
}

static void visit_function(Traversal *traversal) {
    lua_State *lua = traversal->lua;
    const char *name = NULL;
    for (int number = 1; (name = lua_getupvalue(lua, -1, number)) != NULL; number++) {
        if (strcmp(name, PROBE_NAME) == 0 ||
            !meet_for_the_first_time(traversal, lua_upvalueid(lua, -2, number))) {
            lua_pop(lua, 1);
            continue;
        }
        visit_later(traversal, -1);
        const int value = luaL_ref(lua, LUA_REGISTRYINDEX);
        lua_pushvalue(lua, -1);
        const int function = luaL_ref(lua, LUA_REGISTRYINDEX);
        ARRAY_PUSH(&traversal->sharing->variables, (SharedVariable){function, number, value});
    }
}

/* Of the value on top. See library.h. */
static bool is_iterator(lua_State *lua) {
    const bool keeps_place = lua_getupvalue(lua, -1, 2) != NULL;
    lua_pop(lua, keeps_place ? 1 : 0);
    return keeps_place;
}

/* The table or function on top. */
static bool visit(Traversal *traversal, Error *error) {
    lua_State *lua = traversal->lua;
    if (lua_iscfunction(lua, -1)) {
        if (lua_getupvalue(lua, -1, 1) != NULL) { /* as in a function from coroutine.wrap */
            traversal->has_met_coroutine = traversal->has_met_coroutine || lua_isthread(lua, -1);
            lua_pop(lua, 1);
        }
        return !is_iterator(lua) ||
               error_set(error, _("an iterator from pairs or gmatch cannot be kept for later"));
    }
    if (lua_isfunction(lua, -1)) {
        visit_function(traversal);
        return true;
    }
    if (has_too_many_number_keys(lua)) {
        return error_set(error, _("a table has over %d numbers as keys: make it a list from 1 on"),
                         MOST_NUMBER_KEYS);
    }
    visit_table(traversal);
    return true;
}

bool sharing_freeze(lua_State *lua, Sharing *sharing, Fault *fault) {
    const int root = lua_gettop(lua);
    lua_newtable(lua);
    lua_newtable(lua);
    Traversal traversal = {.lua = lua, .met = root + 1, .waiting = root + 2, .sharing = sharing};
    lua_pushglobaltable(lua);
    lua_pushliteral(lua, "");
    luaL_getmetafield(lua, -1, "__index");
    for (int slot = root + 3; slot <= lua_gettop(lua); slot++) {
        visit_later(&traversal, slot);
    }
    visit_later(&traversal, root);
    bool ok = true;
    for (lua_Integer i = 1; ok && i <= traversal.waiting_count; i++, lua_pop(lua, 1)) {
        lua_rawgeti(lua, traversal.waiting, i);
        ok = visit(&traversal, &fault->cause) &&
             (traversal.bytes <= MOST_MIB << 20 ||
              error_set(&fault->cause,
                        _("its functions keep more than the limit of %d MiB of data"), MOST_MIB));
    }
    lua_settop(lua, root - 1);
    fault->line = 0;
    if (!ok) {
        return false;
    }
    if (traversal.has_met_coroutine) {
        return error_set(
            &fault->cause,
            _("a coroutine cannot be kept for later: make it in the turn that uses it"));
    }
    return sharing->variables.count <= MOST_VARIABLES ||
           error_set(&fault->cause, _("its functions use %d outer variables, and the limit is %d"),
                     sharing->variables.count, MOST_VARIABLES);
}

static void list_assignments(Sharing *sharing, const char *source, int32_t line_base) {
    ARRAY_RESERVE(&sharing->assignments, 1);
    Token before = {.text = ""};
    for (Token token = token_first(source); token.kind != TOKEN_END; token = token_after(token)) {
        if (token.kind == TOKEN_WORD && token_is(token_after(token), "=") &&
            !token_is(before, "local") && !token_is(before, ".") && !token_is(before, "{")) {
            ARRAY_PUSH(&sharing->assignments, token);
            sharing->assignments.items[sharing->assignments.count - 1].line += line_base;
        }
        before = token;
    }
}

/* Lua does not say where. The first assignment from the function on is the likeliest. */
static int32_t line_assigned(Sharing *sharing, const ScriptSource *source, const char *name,
                             int32_t function_line) {
    if (sharing->assignments.count == 0) {
        for (int32_t module = SOURCE_MAIN_FILE; module < source->modules.count; module++) {
            list_assignments(sharing, source_text(source, module), source_line_base(module));
        }
    }
    const size_t length = strlen(name);
    int32_t line = function_line;
    for (int32_t i = 0; i < sharing->assignments.count; i++) {
        const Token *token = &sharing->assignments.items[i];
        if ((size_t)token->length == length && token->text[0] == name[0] &&
            memcmp(token->text, name, length) == 0 &&
            token->line / SOURCE_LINES_PER_FILE == function_line / SOURCE_LINES_PER_FILE) {
            line = token->line;
            if (line >= function_line) {
                break;
            }
        }
    }
    return line;
}

/* Of the two values on top. */
static bool is_unchanged(lua_State *lua) {
    return lua_rawequal(lua, -1, -2) ||
           (lua_type(lua, -1) == LUA_TNUMBER && lua_type(lua, -2) == LUA_TNUMBER &&
            isnan(lua_tonumber(lua, -1)) && isnan(lua_tonumber(lua, -2)));
}

bool sharing_restore(lua_State *lua, Sharing *sharing, const ScriptSource *source, Fault *fault) {
    bool is_intact = true;
    for (int32_t i = 0; i < sharing->variables.count; i++) {
        const SharedVariable *variable = &sharing->variables.items[i];
        lua_rawgeti(lua, LUA_REGISTRYINDEX, variable->function);
        const char *name = lua_getupvalue(lua, -1, variable->number);
        lua_rawgeti(lua, LUA_REGISTRYINDEX, variable->value);
        if (is_intact && !is_unchanged(lua)) {
            lua_Debug function;
            lua_pushvalue(lua, -3);
            lua_getinfo(lua, ">S", &function);
            fault->line = line_assigned(sharing, source, name, function.linedefined);
            is_intact = error_set(&fault->cause, _(VARIABLE_IS_SHARED), name);
        }
        lua_setupvalue(lua, -3, variable->number); /* in any case, since 1 equals 1.0 */
        lua_pop(lua, 2);
    }
    return is_intact;
}

void sharing_destroy(Sharing *sharing) {
    free(sharing->variables.items);
    free(sharing->assignments.items);
}
