#include "script/document/outline.h"

#include "base/geometry.h"
#include "base/message.h"
#include "base/wire.h"
#include "script/sandbox/tokens.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Something that is open: a constructor, or any other bracket or block. */
typedef struct {
    bool is_constructor;
    int32_t constructor;
    int64_t positions; /* entries without a key so far */
} Nest;

typedef struct {
    Outline *outline;
    ARRAY(Nest) nests;
    WireWriter marked;
    const char *copied; /* how much of the source is in the marked copy */
} Scan;

static void insert_at(Scan *scan, const char *place, const char *text) {
    wire_write(&scan->marked, scan->copied, (size_t)(place - scan->copied));
    wire_write(&scan->marked, text, strlen(text));
    scan->copied = place;
}

static void add_named_key(Scan *scan, int32_t constructor, Token name) {
    const int32_t quote = name.kind == TOKEN_STRING;
    ARRAY_PUSH(&scan->outline->keys,
               (OutlineKey){constructor, 0, name.text + quote, name.length - 2 * quote, name.line});
}

static void add_position(Scan *scan, int32_t constructor, int64_t position, int32_t line) {
    ARRAY_PUSH(&scan->outline->keys, (OutlineKey){constructor, position, "", 0, line});
}

static bool is_assigned(Token token) {
    return token.kind == TOKEN_WORD && token_is(token_after(token), "=");
}

/* ["name"] = or [3] =. Any other key in brackets is not known until the file runs. */
static void note_bracketed_key(Scan *scan, const Nest *nest, Token key) {
    if (!token_is(token_after(key), "]")) {
        return;
    }
    char *end = NULL;
    const int64_t position = strtoll(key.text, &end, 10);
    if (key.kind == TOKEN_STRING) {
        add_named_key(scan, nest->constructor, key);
    } else if (end == key.text + key.length && position > 0) {
        add_position(scan, nest->constructor, position, key.line);
    }
}

static void note_field(Scan *scan, Nest *nest, Token first) {
    if (is_assigned(first)) {
        add_named_key(scan, nest->constructor, first);
    } else if (token_is(first, "[")) {
        note_bracketed_key(scan, nest, token_after(first));
    } else if (!token_is(first, "}")) {
        add_position(scan, nest->constructor, ++nest->positions, first.line);
    }
}

static void open_constructor(Scan *scan, Token brace) {
    const int32_t constructor = scan->outline->constructor_lines.count;
    ARRAY_PUSH(&scan->outline->constructor_lines, brace.line);
    ARRAY_PUSH(&scan->nests, (Nest){.is_constructor = true, .constructor = constructor});
    char call[32];
    snprintf(call, sizeof call, "(_mark(%d, ", constructor);
    insert_at(scan, brace.text, call);
}

static bool is_among(Token token, const char *const *texts, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        if (token_is(token, texts[i])) {
            return true;
        }
    }
    return false;
}

static void follow_nesting(Scan *scan, Token token) {
    static const char *const OPENERS[] = {"(", "[", "function", "if", "do", "repeat"};
    static const char *const CLOSERS[] = {")", "]", "end", "until"};
    if (token_is(token, "{")) {
        open_constructor(scan, token);
    } else if (token_is(token, "}")) {
        insert_at(scan, token.text + 1, "))");
        scan->nests.count--;
    } else if (is_among(token, OPENERS, COUNT_OF(OPENERS))) {
        ARRAY_PUSH(&scan->nests, (Nest){0});
    } else if (is_among(token, CLOSERS, COUNT_OF(CLOSERS))) {
        scan->nests.count--;
    }
    assert(scan->nests.count > 0);
}

static void note_key_after(Scan *scan, Token token) {
    static const char *const BEFORE_A_FIELD[] = {"{", ",", ";"};
    Nest *nest = &scan->nests.items[scan->nests.count - 1];
    if (nest->is_constructor && is_among(token, BEFORE_A_FIELD, COUNT_OF(BEFORE_A_FIELD))) {
        note_field(scan, nest, token_after(token));
    } else if (token_is(token, ".") && is_assigned(token_after(token))) {
        add_named_key(scan, OUTLINE_ASSIGNED, token_after(token));
    }
}

static int compare_keys(const void *left, const void *right) {
    const OutlineKey *a = left;
    const OutlineKey *b = right;
    if (a->constructor != b->constructor) {
        return a->constructor - b->constructor;
    }
    if (a->position != b->position) {
        return a->position < b->position ? -1 : 1;
    }
    const int order = memcmp(a->name, b->name, (size_t)int_min(a->name_length, b->name_length));
    return order != 0 ? order : a->name_length - b->name_length;
}

static int compare_keys_then_lines(const void *a, const void *b) {
    const int order = compare_keys(a, b);
    return order != 0 ? order : ((const OutlineKey *)a)->line - ((const OutlineKey *)b)->line;
}

/* Of the assignments to one key, it keeps the last in the earliest file. */
static void drop_repeated_assignments(Outline *outline) {
    OutlineKey *keys = outline->keys.items;
    int32_t kept = 0;
    for (int32_t i = 0; i < outline->keys.count; i++) {
        if (kept == 0 || keys[i].constructor != OUTLINE_ASSIGNED ||
            compare_keys(&keys[kept - 1], &keys[i]) != 0) {
            keys[kept++] = keys[i];
        } else if (keys[i].line / SOURCE_LINES_PER_FILE ==
                   keys[kept - 1].line / SOURCE_LINES_PER_FILE) {
            keys[kept - 1] = keys[i];
        }
    }
    outline->keys.count = kept;
}

char *outline_add(Outline *outline, const char *text, int32_t module) {
    Scan scan = {outline, .copied = text};
    ARRAY_RESERVE(&outline->keys, 1); /* qsort and bsearch take no NULL */
    ARRAY_PUSH(&scan.nests, (Nest){0});
    insert_at(&scan, text, VERBATIM("return function(_mark, ...) "));
    Token token = token_first(text);
    for (token.line += source_line_base(module); token.kind != TOKEN_END;
         token = token_after(token)) {
        follow_nesting(&scan, token);
        note_key_after(&scan, token);
    }
    insert_at(&scan, token.text, "\nend");
    wire_write(&scan.marked, "", 1);
    qsort(outline->keys.items, (size_t)outline->keys.count, sizeof(OutlineKey),
          compare_keys_then_lines);
    drop_repeated_assignments(outline);
    free(scan.nests.items);
    return (char *)scan.marked.data;
}

void outline_destroy(Outline *outline) {
    free(outline->constructor_lines.items);
    free(outline->keys.items);
}

int32_t outline_key_line(const Outline *outline, int32_t constructor, const char *name,
                         int64_t position) {
    const OutlineKey wanted = {constructor, position, name, (int32_t)strlen(name), 0};
    const OutlineKey *key = bsearch(&wanted, outline->keys.items, (size_t)outline->keys.count,
                                    sizeof wanted, compare_keys);
    return key != NULL ? key->line : 0;
}

const OutlineKey *outline_repeated_key(const Outline *outline) {
    for (int32_t i = 1; i < outline->keys.count; i++) {
        const OutlineKey *key = &outline->keys.items[i];
        if (key->constructor != OUTLINE_ASSIGNED && compare_keys(key - 1, key) == 0) {
            return key;
        }
    }
    return NULL;
}
