/* Packs Lua's values into bytes, as packed_value.h lays them out, and unpacks them. */
#include "script/brain/host.h"
#include "script/brain/packed_value.h"
#include "script/meter/sparse_keys.h"
#include "script/meter/table_writes.h"
#include "script/sandbox/tables.h"

enum { STACK_SLOTS = 8, BYTES_PER_INSTRUCTION = 16 };
enum { UNPACKING_EFFORT = 3 /* for each byte */, ENTRY_EFFORT = 16 /* to pack one */ };

static Item scalar_at(lua_State *lua, int slot, int type, const char *name) {
    if (type == LUA_TNUMBER) {
        return lua_isinteger(lua, slot)
                   ? (Item){.kind = ITEM_INTEGER, .integer = lua_tointeger(lua, slot)}
                   : (Item){.kind = ITEM_REAL, .real = lua_tonumber(lua, slot)};
    }
    if (type == LUA_TSTRING) {
        size_t length = 0;
        const char *text = lua_tolstring(lua, slot, &length);
        return (Item){.kind = ITEM_TEXT, .integer = (int64_t)length, .text = text};
    }
    if (type == LUA_TUSERDATA) {
        const BodySnapshot *seen = body_at(lua, slot);
        return (Item){.kind = ITEM_BODY, .integer = seen->tick, .body = seen->body};
    }
    if (type != LUA_TBOOLEAN) {
        luaL_error(lua, "%s cannot hold a %s", name,
                   type == LUA_TTHREAD ? "coroutine" : "function");
    }
    return (Item){.kind = lua_toboolean(lua, slot) ? ITEM_TRUE : ITEM_FALSE};
}

/* Pops the value. Of an object it packs the fields, and asks no metamethod. */
/* NOLINTNEXTLINE(misc-no-recursion): to PACKED_VALUE_MAX_DEPTH at most */
static void pack(lua_State *lua, WireWriter *writer, const char *name, int32_t depth) {
    const int type = lua_type(lua, -1);
    if (type != LUA_TTABLE) {
        const Item item = scalar_at(lua, -1, type, name);
        packed_value_write(writer, &item);
        lua_pop(lua, 1);
        return;
    }
    if (depth == PACKED_VALUE_MAX_DEPTH) {
        luaL_error(lua, "%s has tables over %d deep: does one hold itself?", name,
                   PACKED_VALUE_MAX_DEPTH);
    }
    luaL_checkstack(lua, STACK_SLOTS, NULL);
    table_open(lua, -1);
    int32_t count = 0;
    const Key *keys = table_push_keys(lua, -1, &count);
    if (count > 0 && keys[count - 1].kind == KEY_IS_REFERENCE) { /* its copy would be another key */
        luaL_error(lua, "%s cannot have a table or a body as a key: for a body, use its id", name);
    }
    packed_value_write(writer, &(Item){.kind = ITEM_TABLE, .integer = count});
    for (int32_t i = 0; i < count && !writer->has_overflowed; i++) {
        meter_charge_effort(lua, WORK_TABLES, ENTRY_EFFORT);
        key_push(lua, -1, &keys[i]);
        lua_pushvalue(lua, -1);
        pack(lua, writer, name, depth + 1);
        table_get(lua, -3);
        pack(lua, writer, name, depth + 1);
    }
    lua_pop(lua, 2);
}

WireWriter pack_value(lua_State *lua, int slot, const char *name) {
    Host *host = host_of(lua);
    WireWriter writer = wire_writer_into(host->room, sizeof host->room);
    lua_pushvalue(lua, slot);
    pack(lua, &writer, name, 0);
    meter_charge(lua, WORK_TABLES, (int64_t)writer.size / BYTES_PER_INSTRUCTION);
    return writer;
}

/* The bytes may come from a stranger's save. */
static void push_remembered(lua_State *lua, const Item *item) {
    const World *world = host_of(lua)->mind.turn->world;
    if (item->body.species < world->species.count &&
        box_holds(space_box(&world->grid.space), item->body.position)) {
        body_push_copy(lua, &(BodySnapshot){.body = item->body, .tick = item->integer});
    } else {
        lua_pushnil(lua);
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): to PACKED_VALUE_MAX_DEPTH at most */
static void unpack(lua_State *lua, WireReader *reader) {
    const Item item = packed_value_read(reader);
    switch (item.kind) {
    case ITEM_INTEGER:
        lua_pushinteger(lua, item.integer);
        break;
    case ITEM_REAL:
        lua_pushnumber(lua, item.real);
        break;
    case ITEM_TEXT:
        lua_pushlstring(lua, item.text, (size_t)item.integer);
        break;
    case ITEM_BODY:
        push_remembered(lua, &item);
        break;
    case ITEM_TABLE:
        luaL_checkstack(lua, STACK_SLOTS, NULL);
        lua_createtable(lua, 0, (int)item.integer);
        for (int64_t i = 0; i < item.integer; i++) {
            unpack(lua, reader);
            unpack(lua, reader);
            if (lua_type(lua, -2) == LUA_TNUMBER) { /* only numbers can collide */
                table_write(lua, lua_gettop(lua) - 2);
            } else {
                lua_rawset(lua, -3);
            }
        }
        break;
    default:
        lua_pushboolean(lua, item.kind == ITEM_TRUE);
    }
}

bool unpack_value(lua_State *lua, const void *data, size_t size) {
    const bool is_sound = packed_value_is_sound(data, size);
    if (is_sound) {
        meter_charge_effort(lua, WORK_TABLES, (int64_t)size * UNPACKING_EFFORT);
        unpack(lua, &(WireReader){.at = data, .left = size});
    }
    return is_sound;
}
