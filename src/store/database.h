/* An SQLite file that is written once from start to end, or read the same way as a stranger's.
 * As with a Codec, one description of a row serves both directions, and a fault sticks, so a caller
 * may check just once. */
#ifndef STORE_DATABASE_H
#define STORE_DATABASE_H

#include "sim/rules/version.h"
#include "terrarium/error.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    const char *name;
    const char *columns; /* in format 1, as in CREATE TABLE; no commas but between them */
    const char *added[SAVE_FORMAT + 1]; /* at their end, by each later format */
} DatabaseTable;

typedef struct {
    uint32_t application_id, version;
    const DatabaseTable *tables;
    int32_t table_count;
    int32_t most_mebibytes; /* of a file */
} DatabaseSchema;

typedef struct {
    struct sqlite3 *connection;
    struct sqlite3_stmt *statement;
    const DatabaseSchema *schema;
    const char *table;
    const char *store_path; /* where one that is being built in memory goes; or NULL. Borrowed. */
    uint32_t format;        /* the file's */
    bool is_reading, has_failed;
    int32_t column;
    int64_t bytes_left; /* that a file of its size can still hold */
    uint64_t seal;      /* a checksum of every value so far */
    Error error;        /* the first cause, without the file's name */
} Database;

/* The first needs an empty file. The second never writes or locks, and takes no schema but this. */
void database_create(Database *database, const DatabaseSchema *schema, const char *path);
void database_open(Database *database, const DatabaseSchema *schema, const char *path);

/* Whether all went well since it was created or opened. It does not sync. */
bool database_close(Database *database, Error *error);

/* Whether the file starts as any SQLite database does. */
bool database_is_at(const char *path);

/* Whether it starts as one of that application's does, however damaged or new the rest is. */
bool database_belongs_to(const char *path, uint32_t application_id);

/* A fault unless it holds. Returns whether there has been none so far. */
bool database_require(Database *database, bool holds);

/* Starts on the schema's table of that index. */
void database_enter(Database *database, int32_t table);

/* A reader calls the first before each row, and a writer the second after it. */
bool database_next_row(Database *database);
void database_add_row(Database *database);

/* In the order of SQLite's keys, which are signed. */
static inline int database_compare_bits(uint64_t a, uint64_t b) {
    return ((int64_t)a > (int64_t)b) - ((int64_t)a < (int64_t)b);
}

/* The row's next column: what was written, or else what was read. Bytes last until the next row. */
int64_t database_number(Database *database, int64_t value, int64_t least, int64_t most);
uint64_t database_bits(Database *database, uint64_t value);
const void *database_bytes(Database *database, const void *data, size_t *size, size_t most);
void database_line(Database *database, char *text, size_t size);

#endif
