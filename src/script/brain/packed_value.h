/* Plain Lua data as bytes: an animal's memory, or the DNA that it hands down. Equal data gives
 * equal bytes on every machine. A table is followed by its keys, sorted, each before its value. */
#ifndef SCRIPT_BRAIN_PACKED_VALUE_H
#define SCRIPT_BRAIN_PACKED_VALUE_H

#include "base/bytes.h"
#include "base/wire.h"
#include "terrarium/world.h"

enum { PACKED_VALUE_MAX_DEPTH = 16 }; /* tables within tables */

/* An item starts with one of these bytes, and no UTF-8 text does. */
typedef enum {
    ITEM_FALSE = 0xf5,
    ITEM_TRUE,
    ITEM_BYTE, /* these three are ITEM_INTEGER once read */
    ITEM_INT32,
    ITEM_INTEGER,
    ITEM_REAL,
    ITEM_TEXT,
    ITEM_BODY,
    ITEM_TABLE,
} ItemKind;

typedef struct {
    ItemKind kind;
    int64_t integer; /* also a text's length, a table's entries, or the tick a body was seen in */
    double real;
    const char *text; /* not terminated */
    Body body;
} Item;

void packed_value_write(WireWriter *writer, const Item *item);
Item packed_value_read(WireReader *reader);

/* Whether the bytes are exactly one whole value. */
bool packed_value_is_sound(const void *data, size_t size);

/* For one that has left their world: each body in it reads as nil from now on. */
void packed_value_forget_bodies(Bytes *value);

/* On one line, as Lua would have it, and cut with "..." if it does not fit. No bytes are an empty
 * table, and bytes that are not sound are only counted. The world names the bodies' species. */
void packed_value_describe(const World *world, const void *data, size_t size, char *text,
                           size_t capacity);

#endif
