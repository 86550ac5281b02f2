#include "script/document/value.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "base/words.h"
#include "script/sandbox/errors.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

enum { LONGEST_QUOTE = 60 }; /* bytes of a wrong text that a message repeats */

bool value_report(const Value *value, Message cause, Error *error) {
    return error_set(error, "%s:%d: %s", value->file, value->line, cause.text);
}

void value_add_warning(const Value *value, Message cause, Warnings *warnings) {
    if (warnings != NULL && warnings->count < MAX_WARNINGS) {
        value_error(value, &warnings->items[warnings->count++], _("warning: %s"), cause.text);
    }
}

static Message quote(const char *text) {
    char start[LONGEST_QUOTE + 1];
    utf8_copy(start, sizeof start, text);
    return message_format("\"%s%s\"", start, strlen(text) > LONGEST_QUOTE ? "..." : "");
}

static Message describe(const Value *value) {
    switch (value->kind) {
    case VALUE_BOOLEAN:
        return message_format("%s", value->boolean ? "true" : "false");
    case VALUE_INTEGER:
        return message_format("%" PRId64, value->integer);
    case VALUE_REAL: /* the sign of a NaN differs between processors */
        return message_format("%.16g", isnan(value->real) ? NAN : value->real);
    case VALUE_TEXT:
        return quote(value->text);
    case VALUE_TABLE:
        /* Translators: this and the next two stand in for a wrong value that cannot be shown. */
        return message_format(_("a table"));
    case VALUE_FUNCTION:
        return message_format(_("a function"));
    default:
        return message_format(_("a string with bytes that are not text"));
    }
}

Message value_quote_key(const Value *value) {
    return quote(value->key);
}

Message value_describe(const Value *value) {
    /* Translators: a wrong value, in quotes. */
    return value->kind == VALUE_TEXT ? message_format(_("the text %s"), describe(value).text)
                                     : describe(value);
}

static const char *american(const char *word) {
    static const char *const BRITISH[] = {"colour", "defence", "favourite", "on_defence_done"};
    static const char *const AMERICAN[] = {"color", "defense", "favorite", "on_defense_done"};
    const int32_t index = words_find(BRITISH, COUNT_OF(BRITISH), word);
    return index != WORDS_NONE ? AMERICAN[index] : word;
}

bool value_key_is(const char *key, const char *name) {
    return words_equal(american(key), name);
}

bool value_refuse_key(const Value *item, KeyRole role, const char *const *names, int32_t count,
                      Error *error) {
    if (item->position != 0) {
        return value_error(item, error, _("%s stands here without a key, such as %s = ..."),
                           describe(item).text, names[0]);
    }
    static const char *const UNKNOWN[] = {
        /* Translators: in these five, a word in quotes, and then a whole hint. */
        [ROLE_KEY] = N_("unknown key %s: %s"),   [ROLE_TRAIT] = N_("unknown trait %s: %s"),
        [ROLE_LIST] = N_("unknown list %s: %s"), [ROLE_SPECIES] = N_("unknown species %s: %s"),
        [ROLE_RULE] = N_("unknown rule %s: %s"),
    };
    return value_error(item, error, _(UNKNOWN[role]), quote(item->key).text,
                       words_hint(names, count, item->key).text);
}

bool value_to_fields(const Value *table, KeyRole role, const char *const *names, int32_t count,
                     const Value **fields, Error *error) {
    if (table == NULL) {
        return true;
    }
    if (table->kind != VALUE_TABLE) {
        return value_refuse(table, _("%s must be a table in { }, not %s"), error);
    }
    for (int32_t i = 0; i < table->count; i++) {
        const Value *item = &table->items[i];
        const int32_t index = words_find(names, count, american(item->key));
        if (index == WORDS_NONE) {
            return value_refuse_key(item, role, names, count, error);
        }
        if (fields[index] != NULL) {
            return value_error(item, error, _("\"%s\" is given twice: also as \"%s\" on line %d"),
                               item->key, fields[index]->key, fields[index]->line);
        }
        fields[index] = item;
    }
    return true;
}

static bool check_entry(const Value *list, int32_t index, Error *error) {
    const Value *entry = &list->items[index];
    if (entry->position == 0) {
        return value_error(entry, error, _("\"%s\" is a list: put each entry in a { } of its own"),
                           list->key);
    }
    if (entry->position != index + 1) {
        return value_error(entry, error, _("entry %d of \"%s\" is missing"), index + 1, list->key);
    }
    return entry->kind == VALUE_TABLE ||
           value_error(entry, error, _("entry %d of \"%s\" must be a table in { }, not %s"),
                       index + 1, list->key, describe(entry).text);
}

bool value_to_list(const Value *list, int32_t *count, Error *error) {
    if (list == NULL) {
        return true;
    }
    if (list->kind != VALUE_TABLE) {
        return value_refuse(list, _("%s must be a list in { }, not %s"), error);
    }
    if (list->count > LIST_MAX_ENTRIES) {
        return value_error(list, error, _("\"%s\" has %d entries, and the limit is %d"), list->key,
                           list->count, LIST_MAX_ENTRIES);
    }
    for (int32_t i = 0; i < list->count; i++) {
        if (!check_entry(list, i, error)) {
            return false;
        }
    }
    *count = list->count;
    return true;
}

bool value_to_boolean(const Value *value, bool *result, Error *error) {
    if (value == NULL) {
        return true;
    }
    if (value->kind != VALUE_BOOLEAN) {
        return value_refuse(value, _("%s must be true or false, not %s"), error);
    }
    *result = value->boolean;
    return true;
}

bool value_to_int64(const Value *value, int64_t low, int64_t high, int64_t *result, Error *error) {
    if (value == NULL) {
        return true;
    }
    if (value->kind != VALUE_INTEGER || value->integer < low || value->integer > high) {
        return value_error(value, error,
                           _("%s must be a whole number from %" PRId64 " to %" PRId64 ", not %s"),
                           quote(value->key).text, low, high, value_describe(value).text);
    }
    *result = value->integer;
    return true;
}

bool value_to_int32(const Value *value, int32_t low, int32_t high, int32_t *result, Error *error) {
    int64_t wide = *result;
    const bool ok = value_to_int64(value, low, high, &wide, error);
    *result = (int32_t)wide;
    return ok;
}

bool value_to_choice(const Value *value, const char *const *names, int32_t count, int32_t *result,
                     Error *error) {
    if (value == NULL) {
        return true;
    }
    if (value->kind != VALUE_TEXT) {
        return value_refuse(value, _("%s must be a word in quotes, not %s"), error);
    }
    const int32_t index = words_find(names, count, value->text);
    if (index == WORDS_NONE) {
        return value_error(value, error, _("\"%s\" cannot be %s: %s"), value->key,
                           quote(value->text).text, words_hint(names, count, value->text).text);
    }
    *result = index;
    return true;
}

bool value_to_path(const Value *value, Path *result, Error *error) {
    if (value == NULL) {
        return true;
    }
    if (value->kind != VALUE_TEXT) {
        return value_refuse(value, _("%s must be a path in quotes, not %s"), error);
    }
    if (strpbrk(value->text, "\a\b\f\n\r\t\v") != NULL) { /* as from "pack\beetle.lua" */
        return value_error(value, error, _("the path has a control character: %s"),
                           SYNTAX_BACKSLASH);
    }
    *result = path_from(value->text);
    for (char *at = strchr(result->text, '\\'); at != NULL; at = strchr(at, '\\')) {
        *at = '/';
    }
    return true;
}

static bool has_control_character(const char *text) {
    while (*text != '\0') {
        if (utf8_is_control(utf8_next(&text))) {
            return true;
        }
    }
    return false;
}

bool value_to_line(const Value *value, char *result, size_t size, Error *error) {
    if (value == NULL) {
        return true;
    }
    if (value->kind != VALUE_TEXT) {
        return value_refuse(value, _("%s must be text in quotes, not %s"), error);
    }
    if (has_control_character(value->text)) {
        return value_error(value, error, _("\"%s\" must be one line, with no control characters"),
                           value->key);
    }
    const char *text = value->text + strspn(value->text, " ");
    size_t length = strlen(text);
    while (length > 0 && text[length - 1] == ' ') {
        length--;
    }
    if (length >= size) {
        return value_error(value, error, _("\"%s\" is %zu bytes long, and the limit is %zu"),
                           value->key, length, size - 1);
    }
    utf8_copy(result, length + 1, text);
    return true;
}
