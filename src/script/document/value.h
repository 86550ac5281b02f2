/* What a file returned, as plain data that knows its lines, and the ways to read it strictly. */
#ifndef SCRIPT_DOCUMENT_VALUE_H
#define SCRIPT_DOCUMENT_VALUE_H

#include "base/message.h"
#include "platform/path.h"

#include <stddef.h>
#include <stdint.h>

typedef enum {
    VALUE_BOOLEAN,
    VALUE_INTEGER, /* also 2.0 */
    VALUE_REAL,
    VALUE_TEXT, /* valid UTF-8 */
    VALUE_TABLE,
    VALUE_FUNCTION,
    VALUE_GARBLED /* a string that is not text */
} ValueKind;

typedef struct Value Value;
struct Value {
    const char *file;
    int32_t line;
    ValueKind kind;
    const char *key;  /* "" for an entry of a list */
    int64_t position; /* of such an entry, from 1; otherwise 0 */
    union {
        bool boolean;
        int64_t integer;
        double real;
        const char *text;
        struct {
            Value *items; /* the list's entries in order, then the keys as the file has them */
            int32_t count;
            const void *identity; /* the same wherever one table is used twice */
        };
    };
};

enum { MAX_WARNINGS = 16 }; /* later ones are dropped */

typedef struct {
    Error items[MAX_WARNINGS];
    int32_t count;
} Warnings;

/* Both put the value's file and line before the message. The first is always false, and the second
 * does nothing with NULL warnings. */
bool value_report(const Value *value, Message cause, Error *error);
void value_add_warning(const Value *value, Message cause, Warnings *warnings);
#define value_error(value, error, ...) value_report(value, message_format(__VA_ARGS__), error)
#define value_warn(value, warnings, ...) \
    value_add_warning(value, message_format(__VA_ARGS__), warnings)

/* Always false. The format is like "%s must be a list, not %s", for the key and the value. */
#define value_refuse(value, format, error) \
    value_error(value, error, format, value_quote_key(value).text, value_describe(value).text)
Message value_quote_key(const Value *value);
Message value_describe(const Value *value);

/* What a table's keys are called in an error. */
typedef enum { ROLE_KEY, ROLE_TRAIT, ROLE_LIST, ROLE_SPECIES, ROLE_RULE } KeyRole;

/* Always false: says that the item's key is none of `names`. */
bool value_refuse_key(const Value *item, KeyRole role, const char *const *names, int32_t count,
                      Error *error);

/* Whether a file's key is a spelling of this name. */
bool value_key_is(const char *key, const char *name);

/* Below, a NULL value is one that the file left out. That succeeds, and changes no result. */

/* Sorts a table's items into `fields`, which starts as a NULL for each name. Any other key, or
 * one given twice, is an error.  */
bool value_to_fields(const Value *table, KeyRole role, const char *const *names, int32_t count,
                     const Value **fields, Error *error);

enum { LIST_MAX_ENTRIES = 100000 };

/* The length of a list that holds only tables. */
bool value_to_list(const Value *list, int32_t *count, Error *error);

bool value_to_boolean(const Value *value, bool *result, Error *error);
bool value_to_int64(const Value *value, int64_t low, int64_t high, int64_t *result, Error *error);
bool value_to_int32(const Value *value, int32_t low, int32_t high, int32_t *result, Error *error);

/* The index of one of `names`. */
bool value_to_choice(const Value *value, const char *const *names, int32_t count, int32_t *result,
                     Error *error);

/* A path as it is written, but with / for each backslash. */
bool value_to_path(const Value *value, Path *result, Error *error);

/* One line of text, without the spaces around it, that fits in `size` bytes. */
bool value_to_line(const Value *value, char *result, size_t size, Error *error);

#endif
