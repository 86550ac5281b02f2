#include "script/brain/packed_value.h"

#include "base/message.h"
#include "script/sandbox/string_builder.h"
#include "script/sandbox/tokens.h"
#include "sim/codec/records.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

/* Of the whole number that follows an item's first byte. A body's tick leaves one of its eight
 * bytes to the version of the record. */
static size_t integer_size(ItemKind kind) {
    static const uint8_t SIZES[] = {0, 0, 1, 4, 8, 0, 2, 7, 2};
    return SIZES[kind - ITEM_FALSE];
}

static ItemKind shortest_kind(int64_t integer) {
    if (integer >= INT8_MIN && integer <= INT8_MAX) {
        return ITEM_BYTE;
    }
    return integer >= INT32_MIN && integer <= INT32_MAX ? ITEM_INT32 : ITEM_INTEGER;
}

void packed_value_write(WireWriter *writer, const Item *item) {
    const ItemKind kind = item->kind == ITEM_INTEGER ? shortest_kind(item->integer) : item->kind;
    wire_write_uint(writer, kind, 1);
    wire_write_uint(writer, (uint64_t)item->integer, integer_size(kind));
    if (kind == ITEM_REAL) { /* the sign of a NaN differs between processors */
        wire_write(writer, &(double){isnan(item->real) ? NAN : item->real}, sizeof(double));
    } else if (kind == ITEM_TEXT) {
        wire_write(writer, item->text, (size_t)item->integer);
    } else if (kind == ITEM_BODY) {
        body_write(writer, item->body);
    }
}

Item packed_value_read(WireReader *reader) {
    const uint64_t kind = wire_read_uint(reader, 1);
    if (kind < ITEM_FALSE || kind > ITEM_TABLE) {
        reader->has_failed = true;
        return (Item){.kind = ITEM_FALSE};
    }
    Item item = {.kind = (ItemKind)kind};
    item.integer = integer_size(item.kind) > 0 ? wire_read_int(reader, integer_size(item.kind)) : 0;
    if (kind == ITEM_BYTE || kind == ITEM_INT32) {
        item.kind = ITEM_INTEGER;
    } else if (kind == ITEM_REAL) {
        memcpy(&item.real, &(uint64_t){wire_read_uint(reader, sizeof(double))}, sizeof(double));
    } else if (kind == ITEM_TEXT) {
        item.text = (const char *)wire_read(reader, (size_t)item.integer);
    } else if (kind == ITEM_BODY) {
        item.body = body_read(reader);
    }
    return item;
}

/* NOLINTNEXTLINE(misc-no-recursion): to PACKED_VALUE_MAX_DEPTH at most */
static bool skip_value(WireReader *reader, int32_t depth, bool is_key) {
    const Item item = packed_value_read(reader);
    if (reader->has_failed) {
        return false;
    }
    if (item.kind == ITEM_TEXT) {
        return memchr(item.text, '\0', (size_t)item.integer) == NULL;
    }
    if (item.kind != ITEM_TABLE) {
        return !is_key || (item.kind != ITEM_BODY && !isnan(item.real));
    }
    bool is_sound = !is_key && depth < PACKED_VALUE_MAX_DEPTH && item.integer >= 0;
    for (int64_t i = 0; is_sound && i < 2 * item.integer; i++) {
        is_sound = skip_value(reader, depth + 1, i % 2 == 0);
    }
    return is_sound;
}

bool packed_value_is_sound(const void *data, size_t size) {
    WireReader reader = {.at = data, .left = size};
    return skip_value(&reader, 0, false) && reader.left == 0;
}

void packed_value_forget_bodies(Bytes *value) {
    if (!packed_value_is_sound(bytes_data(value), value->size)) {
        return;
    }
    WireWriter writer = {0};
    for (WireReader reader = {.at = bytes_data(value), .left = value->size}; reader.left > 0;) {
        Item item = packed_value_read(&reader);
        item.body.position = (Point){-1, -1}; /* which is in no world */
        item.body.species = WORLD_MAX_SPECIES - 1;
        packed_value_write(&writer, &item);
    }
    bytes_set(value, writer.data, writer.size <= TURN_MAX_MEMORY ? writer.size : 0);
    free(writer.data);
}

/* ---- Describing */

/* A body reads as `print` has it. The bytes may come from a stranger's save. */
static void add_scalar(StringBuilder *builder, const World *world, const Item *item) {
    if (item->kind == ITEM_INTEGER) {
        string_builder_add(builder, "%" PRId64, item->integer);
    } else if (item->kind == ITEM_REAL) {
        string_builder_add(builder, "%.6g", item->real);
    } else if (item->kind == ITEM_TEXT) {
        string_builder_add_quoted(builder, item->text, (size_t)item->integer);
    } else if (item->kind == ITEM_BODY) {
        const bool is_known = item->body.species < world_species_count(world);
        string_builder_add(builder, "%s #%" PRIu32,
                           is_known ? world_species(world, item->body.species)->name : "?",
                           item->body.id);
    } else {
        string_builder_add(builder, item->kind == ITEM_TRUE ? "true" : "false");
    }
}

static void add_key(StringBuilder *builder, const World *world, const Item *key) {
    if (key->kind == ITEM_TEXT && text_is_name(key->text, (size_t)key->integer)) {
        string_builder_add(builder, "%.*s = ", (int)key->integer, key->text);
    } else {
        string_builder_add(builder, "[");
        add_scalar(builder, world, key);
        string_builder_add(builder, "] = ");
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): to PACKED_VALUE_MAX_DEPTH at most */
static void add_value(StringBuilder *builder, const World *world, WireReader *reader) {
    const Item item = packed_value_read(reader);
    if (item.kind != ITEM_TABLE) {
        add_scalar(builder, world, &item);
        return;
    }
    string_builder_add(builder, "{");
    bool is_list = true;
    for (int64_t position = 1; position <= item.integer; position++) {
        const Item key = packed_value_read(reader);
        is_list = is_list && key.kind == ITEM_INTEGER && key.integer == position;
        string_builder_add(builder, position > 1 ? ", " : " ");
        if (!is_list) {
            add_key(builder, world, &key);
        }
        add_value(builder, world, reader);
    }
    string_builder_add(builder, item.integer > 0 ? " }" : "}");
}

void packed_value_describe(const World *world, const void *data, size_t size, char *text,
                           size_t capacity) {
    StringBuilder builder = string_builder_start(text, capacity);
    if (packed_value_is_sound(data, size)) {
        add_value(&builder, world, &(WireReader){.at = data, .left = size});
    } else if (size > 0) {
        string_builder_add(&builder, PLURAL("%zu byte", "%zu bytes", size), size);
    } else {
        string_builder_add(&builder, "{}");
    }
    string_builder_finish(&builder);
}
