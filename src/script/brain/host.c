/* Loads a species' file into a host. */
#include "script/brain/host.h"

#include "base/message.h"
#include "script/document/document.h"
#include "script/meter/sparse_keys.h"

/* No limit is set on bytes, since those that Lua takes depend on whose turns the state has taken.
 * None is needed: whatever takes memory is charged as work. */
static const Budget TURN_BUDGET = {.instructions = 50000, .depth = 200};

/* Of the value on top, or else nil. The key may be spelled in any way that a file can. */
static int push_field(lua_State *lua, const char *name) {
    if (lua_istable(lua, -1)) {
        for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
            if (lua_type(lua, -2) == LUA_TSTRING && value_key_is(lua_tostring(lua, -2), name)) {
                lua_remove(lua, -2);
                return lua_type(lua, -1);
            }
        }
    }
    lua_pushnil(lua);
    return LUA_TNIL;
}

static void find_inline_species(lua_State *lua, int32_t entry) {
    if (push_field(lua, "populate") == LUA_TTABLE) {
        table_get_index(lua, -1, entry);
    }
    push_field(lua, "species");
}

static void take_hook(Host *host, Hook hook, const char *name) {
    lua_State *lua = host->lua;
    if (push_field(lua, name) == LUA_TFUNCTION) {
        lua_Debug function;
        lua_pushvalue(lua, -1);
        lua_getinfo(lua, ">S", &function);
        host->given_hooks |= 1U << hook;
        host->hook_lines[hook] = int_max(1, function.linedefined);
    }
    host->hooks[hook] = luaL_ref(lua, LUA_REGISTRYINDEX);
}

/* From the species on top. Leaves just a list of them on the stack. */
static void take_hooks(Host *host) {
    lua_State *lua = host->lua;
    for (Hook hook = 0; hook < HOOK_FIRST_ORDER; hook++) {
        take_hook(host, hook, HOOK_NAMES[hook]);
    }
    push_field(lua, "order");
    for (Hook hook = HOOK_FIRST_ORDER; hook < HOOK_COUNT; hook++) {
        take_hook(host, hook, LIST_NAMES[hook - HOOK_FIRST_ORDER]);
    }
    lua_settop(lua, 0);
    lua_newtable(lua);
    for (Hook hook = 0; hook < HOOK_COUNT; hook++) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, host->hooks[hook]);
        lua_rawseti(lua, -2, hook + 1);
    }
}

static FetchResult fetch_from_source(void *context, const char *name, Fault *fault) {
    const Host *host = context;
    const int32_t module = source_find_module(host->source, name);
    if (module == SOURCE_NO_MODULE) {
        return FETCH_MISSING;
    }
    return module_compile(host->lua, source_text(host->source, module), module, fault)
               ? FETCH_DONE
               : FETCH_FAILED;
}

static bool load(Host *host, const ScriptSource *source, Fault *fault) {
    lua_State *lua = host->lua;
    host->loader = (Loader){lua, source, fetch_from_source, .context = host};
    if (!sandbox_compile(lua, source->text, fault) || !loader_run(&host->loader, 0, fault)) {
        return false;
    }
    if (source->entry != 0) {
        find_inline_species(lua, source->entry);
    }
    take_hooks(host);
    fault->line = 0;
    if (host->given_hooks == 0) {
        return error_set(&fault->cause, _("this holds no species with functions"));
    }
    loader_push_values(&host->loader); /* a turn can require them, so they are frozen too */
    lua_rawseti(lua, -2, HOOK_COUNT + 1);
    return sharing_freeze(lua, &host->shared, fault);
}

Host *host_open(const ScriptSource *source, bool has_loaded_before, Fault *fault) {
    Budget budget = FILE_BUDGET;
    if (has_loaded_before) { /* so that neither backstop can strike in one host and not another */
        budget.seconds = 0;
        budget.bytes *= 2;
    }
    Host *host = memory_allocate(1, sizeof *host);
    host->lua = sandbox_open(budget);
    host->source = source;
    meter_of(host->lua)->owner = host;
    if (!load(host, source, fault)) {
        host_close(host);
        return NULL;
    }
    body_install(host);
    me_install(host);
    sandbox_rebudget(host->lua, TURN_BUDGET);
    return host;
}

void host_close(Host *host) {
    sandbox_close(host->lua);
    sharing_destroy(&host->shared);
    free(host);
}
