#include "script/document/document.h"

#include "base/geometry.h"
#include "base/memory.h"
#include "base/message.h"
#include "base/utf8.h"
#include "base/words.h"
#include "script/document/outline.h"
#include "script/document/source_file.h"
#include "script/meter/sparse_keys.h"
#include "script/sandbox/errors.h"
#include "script/sandbox/fault_text.h"
#include "script/sandbox/metatables.h"
#include "script/sandbox/require.h"
#include "script/sandbox/sandbox.h"
#include "script/source/module_search.h"
#include "terrarium/species.h"

#include <inttypes.h>
#include <lauxlib.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_DEPTH = 5, /* file, list, entry, species, traits. Any table below that is wrong. */
    MAX_VALUES = 2000000,
    TEXT_BYTES_PER_VALUE = 32, /* a long text counts as several values */
    MARKS = 1, /* the stack slot of the table that maps tables to their constructors */
    MARK = 2,  /* and of the function that fills it */
};

const Budget FILE_BUDGET = {
    .instructions = 20000000, .depth = 5000, .bytes = 128 << 20, .seconds = 10};

struct Document {
    ScriptSource source;
    PathList module_paths;
    size_t module_bytes; /* in all their files */
    RequireObserver observer;
    Loader loader;
    Outline outline;
    lua_State *lua; /* owns the values' texts */
    Value root;
    ARRAY(void *) blocks; /* the items of every table */
    int32_t value_count;
};

/* ---- Running the file */

/* Lua would keep the last of them, and say nothing. */
static bool check_repeated_keys(const Outline *outline, Fault *fault) {
    const OutlineKey *key = outline_repeated_key(outline);
    if (key == NULL) {
        return true;
    }
    fault->line = key->line;
    const int32_t other_line = key[-1].line % SOURCE_LINES_PER_FILE;
    if (key->position != 0) {
        return error_set(&fault->cause, _("entry %" PRId64 " is given twice: also on line %d"),
                         key->position, other_line);
    }
    return error_set(&fault->cause, _("\"%.*s\" is given twice: also on line %d"), key->name_length,
                     key->name, other_line);
}

/* _mark(constructor, table): see outline.h. */
static int mark(lua_State *lua) {
    lua_settop(lua, 2);
    luaL_checktype(lua, 2, LUA_TTABLE);
    lua_pushvalue(lua, 2);
    lua_pushvalue(lua, 1);
    lua_rawset(lua, lua_upvalueindex(1));
    return 1;
}

/* Its keys are weak, so that it keeps no table alive. */
static void push_marks(lua_State *lua) {
    lua_newtable(lua);
    lua_newtable(lua);
    lua_pushliteral(lua, "k");
    lua_setfield(lua, -2, "__mode");
    lua_setmetatable(lua, -2);
}

/* A module need not return a table. */
static bool check_syntax(lua_State *lua, const char *text, int32_t module, Fault *fault) {
    if (sandbox_check_syntax(lua, text, fault)) {
        return true;
    }
    const Error plain = fault->cause;
    syntax_explain(text, fault);
    if (module != SOURCE_MAIN_FILE) {
        fault->cause =
            strstr(fault->cause.message, SYNTAX_NO_RETURN) != NULL ? plain : fault->cause;
        fault->line = source_line_base(module) + int_max(1, fault->line);
    }
    return false;
}

/* Pushes the marked code of that module, or of SOURCE_MAIN_FILE, and its first argument. */
static bool compile(Document *document, int32_t module, Fault *fault) {
    lua_State *lua = document->lua;
    const char *text = source_text(&document->source, module);
    if (!check_syntax(lua, text, module, fault)) {
        return false;
    }
    char *marked = outline_add(&document->outline, text, module);
    const bool ok = check_repeated_keys(&document->outline, fault) &&
                    module_compile(lua, marked, module, fault);
    free(marked);
    if (ok) {
        lua_call(lua, 0, 1);
        lua_pushvalue(lua, MARK);
    }
    return ok;
}

static bool read_module(Document *document, const char *name, const ModuleSearch *search,
                        Error *error) {
    if (search->presence == MODULE_OUTSIDE) {
        return error_set(error, _("%s: this link does not lead to a file within the folder"),
                         search->path.text);
    }
    if (document->source.modules.count == SOURCE_MAX_MODULES) {
        return error_set(error, _("a file may have %d modules at most"), SOURCE_MAX_MODULES);
    }
    Module module = {.key = module_name_key(name)};
    module.text = source_file_read(search->path.text, &module.original, error);
    if (module.text == NULL) {
        return false;
    }
    module.name = memory_or_exit(strdup(name));
    module.file = memory_or_exit(strdup(search->file.text));
    ARRAY_PUSH(&document->source.modules, module);
    ARRAY_PUSH(&document->module_paths, search->path);
    document->module_bytes += strlen(module.text);
    return document->module_bytes <= SOURCE_MAX_MIB << 20 ||
           error_set(error, _("a file's modules may take %d MiB in all"), SOURCE_MAX_MIB);
}

static FetchResult fetch_from_disk(void *context, const char *name, Fault *fault) {
    Document *document = context;
    if (document->observer.call != NULL) {
        document->observer.call(document->observer.context, name);
    }
    const ModuleSearch search = module_search(document->source.path, name);
    if (search.presence == MODULE_MISSING) {
        return FETCH_MISSING;
    }
    if (!read_module(document, name, &search, &fault->cause)) {
        error_set(&fault->cause, _("cannot use the module \"%s\": %s"), name, fault->cause.message);
        return FETCH_FAILED;
    }
    return compile(document, document->source.modules.count - 1, fault) ? FETCH_DONE : FETCH_FAILED;
}

/* Leaves what the file returned on top of the stack. */
static bool run(Document *document, Fault *fault) {
    lua_State *lua = document->lua;
    push_marks(lua);
    lua_pushvalue(lua, MARKS);
    lua_pushcclosure(lua, mark, 1);
    document->loader = (Loader){lua, &document->source, fetch_from_disk, .context = document};
    return compile(document, SOURCE_MAIN_FILE, fault) && loader_run(&document->loader, 1, fault);
}

/* ---- Copying what it returned. Nothing here makes Lua allocate, so nothing raises an error. */

/* NULL unless the slot holds a string of valid UTF-8. */
static const char *text_at(Document *document, int slot) {
    lua_State *lua = document->lua;
    if (lua_type(lua, slot) != LUA_TSTRING) {
        return NULL;
    }
    size_t size = 0;
    const char *text = lua_tolstring(lua, slot, &size);
    document->value_count += (int32_t)(size / TEXT_BYTES_PER_VALUE);
    for (const char *at = text; at < text + size;) {
        if (*at == '\0' || utf8_next(&at) == UTF8_INVALID) {
            return NULL;
        }
    }
    return text;
}

/* Of the value on top. OUTLINE_ASSIGNED if no constructor made it. */
static int32_t constructor_of(const Document *document) {
    lua_pushvalue(document->lua, -1);
    lua_rawget(document->lua, MARKS);
    int is_marked = 0;
    const lua_Integer constructor = lua_tointegerx(document->lua, -1, &is_marked);
    lua_pop(document->lua, 1);
    return is_marked && constructor >= 0 && constructor < document->outline.constructor_lines.count
               ? (int32_t)constructor
               : OUTLINE_ASSIGNED;
}

/* Where the table on top was made, or else 0. */
static int32_t line_made(const Document *document) {
    const int32_t constructor = constructor_of(document);
    return constructor != OUTLINE_ASSIGNED ? document->outline.constructor_lines.items[constructor]
                                           : 0;
}

/* Names and places the item whose key and value are on top. */
static Value locate_item(Document *document, const Value *table, int32_t constructor) {
    lua_State *lua = document->lua;
    Value item = {.file = table->file, .line = table->line, .key = text_at(document, -2)};
    if (lua_isinteger(lua, -2) && lua_tointeger(lua, -2) > 0) {
        item.position = lua_tointeger(lua, -2);
        item.key = "";
    } else if (item.key == NULL) {
        item.key = "[...]";
    }
    int32_t line = outline_key_line(&document->outline, constructor, item.key, item.position);
    if (line == 0) {
        line = outline_key_line(&document->outline, OUTLINE_ASSIGNED, item.key, item.position);
    }
    if (line == 0) {
        line = line_made(document);
    }
    if (line != 0) {
        const SourcePlace place = source_place(&document->source, line);
        item.line = place.line;
        item.file = place.module == SOURCE_MAIN_FILE
                        ? document->source.path
                        : document->module_paths.items[place.module].text;
    }
    return item;
}

static void copy_shallow(Document *document, Value *value) {
    lua_State *lua = document->lua;
    int is_whole = 0;
    switch (lua_type(lua, -1)) {
    case LUA_TBOOLEAN:
        value->kind = VALUE_BOOLEAN;
        value->boolean = lua_toboolean(lua, -1);
        break;
    case LUA_TNUMBER:
        value->integer = lua_tointegerx(lua, -1, &is_whole);
        value->kind = is_whole ? VALUE_INTEGER : VALUE_REAL;
        if (!is_whole) {
            value->real = lua_tonumber(lua, -1);
        }
        break;
    case LUA_TSTRING:
        value->text = text_at(document, -1);
        value->kind = value->text != NULL ? VALUE_TEXT : VALUE_GARBLED;
        break;
    case LUA_TTABLE:
        value->kind = VALUE_TABLE;
        value->count = 0;
        value->identity = lua_topointer(lua, -1);
        break;
    case LUA_TNIL: /* only a whole file's result can be */
        value->kind = VALUE_BOOLEAN;
        break;
    default:
        value->kind = VALUE_FUNCTION;
    }
}

/* Lua's own order changes from run to run, and so would the first error found. */
static int compare_items(const void *left, const void *right) {
    const Value *a = left;
    const Value *b = right;
    if ((a->position == 0) != (b->position == 0)) {
        return a->position == 0 ? 1 : -1;
    }
    if (a->position != b->position) {
        return a->position < b->position ? -1 : 1;
    }
    const int by_key = strcmp(a->key, b->key);
    if (a->line != b->line) {
        return a->line - b->line;
    }
    return by_key != 0 ? by_key : (int)a->kind - (int)b->kind;
}

static int32_t count_items(lua_State *lua) {
    int32_t count = 0;
    for (lua_pushnil(lua); table_next(lua, -2); lua_pop(lua, 1)) {
        count++;
    }
    return count;
}

/* Copies the value on top. False if the document holds too many. */
/* NOLINTNEXTLINE(misc-no-recursion): to MAX_DEPTH at most */
static bool copy_value(Document *document, Value *value, int32_t depth) {
    lua_State *lua = document->lua;
    copy_shallow(document, value);
    if (value->kind != VALUE_TABLE || depth == MAX_DEPTH) {
        return true;
    }
    const int32_t count = count_items(lua);
    document->value_count += count;
    value->items = memory_allocate((size_t)count, sizeof *value->items);
    ARRAY_PUSH(&document->blocks, value->items);
    const int32_t constructor = constructor_of(document);
    for (lua_pushnil(lua); table_next(lua, -2); lua_pop(lua, 1)) {
        Value *item = &value->items[value->count++];
        *item = locate_item(document, value, constructor);
        if (!copy_value(document, item, depth + 1) || document->value_count > MAX_VALUES) {
            return false;
        }
    }
    qsort(value->items, (size_t)count, sizeof *value->items, compare_items);
    return true;
}

static bool load(Document *document, Error *error) {
    ScriptSource *source = &document->source;
    source->text = source_file_read(source->path, &source->original, error);
    if (source->text == NULL) {
        return false;
    }
    document->lua = sandbox_open(FILE_BUDGET);
    Fault fault = {0};
    if (!run(document, &fault)) {
        return fault_describe(&fault, source, error);
    }
    const int32_t line = line_made(document);
    const bool is_made_here = line != 0 && source_place(source, line).module == SOURCE_MAIN_FILE;
    document->root = (Value){.file = source->path, .line = is_made_here ? line : 1, .key = ""};
    return copy_value(document, &document->root, 0) ||
           value_error(&document->root, error,
                       _("the table holds more than the limit of %d values"), MAX_VALUES);
}

Document *document_run(const char *path, RequireObserver observer, Error *error) {
    Document *document = memory_allocate(1, sizeof *document);
    document->source.path = memory_or_exit(strdup(path));
    document->observer = observer;
    if (!load(document, error)) {
        document_close(document);
        return NULL;
    }
    return document;
}

Document *document_open_observed(const char *path, RequireObserver observer, Error *error) {
    Document *document = document_run(path, observer, error);
    if (document != NULL && document->root.kind != VALUE_TABLE) {
        value_error(&document->root, error, "%s", SYNTAX_NO_RETURN);
        document_close(document);
        return NULL;
    }
    if (document != NULL && metamethod_exists(document->lua, -1, "__index")) {
        value_error(
            &document->root, error,
            _("this table cannot inherit keys through __index: copy them into it with pairs"));
        document_close(document);
        return NULL;
    }
    return document;
}

Document *document_open(const char *path, Error *error) {
    return document_open_observed(path, (RequireObserver){0}, error);
}

void document_close(Document *document) {
    if (document == NULL) {
        return;
    }
    for (int32_t i = 0; i < document->blocks.count; i++) {
        free(document->blocks.items[i]);
    }
    free((void *)document->blocks.items);
    sandbox_close(document->lua);
    outline_destroy(&document->outline);
    source_destroy(&document->source);
    free(document->module_paths.items);
    free(document);
}

const Value *document_root(const Document *document) {
    return &document->root;
}

const ScriptSource *document_source(const Document *document) {
    return &document->source;
}

DocumentKind document_kind(const Document *document) {
    static const char *const OF_SPECIES[] = {"diet",  "traits",      "look",
                                             "avoid", "seed_spread", "think"};
    static const char *const OF_SCENARIOS[] = {"populate", "regions", "rocks",      "water",
                                               "terrain",  "rules",   "width",      "height",
                                               "wrap",     "seed",    "description"};
    enum { KEYS_JUDGED = 32 };
    int32_t lean = 0;
    bool has_trait = false;
    for (int32_t i = 0; i < document->root.count && i < KEYS_JUDGED; i++) {
        const char *key = document->root.items[i].key;
        if (words_find(TRAIT_NAMES, TRAIT_COUNT, key) != WORDS_NONE) {
            has_trait = true; /* "speed" is no slip for "seed" */
            continue;
        }
        lean += 2 * (words_nearest(OF_SPECIES, COUNT_OF(OF_SPECIES), key) != WORDS_NONE);
        lean -= words_nearest(OF_SCENARIOS, COUNT_OF(OF_SCENARIOS), key) != WORDS_NONE;
    }
    if (lean == 0) {
        return has_trait ? DOCUMENT_SPECIES : DOCUMENT_UNCLEAR;
    }
    return lean > 0 ? DOCUMENT_SPECIES : DOCUMENT_SCENARIO;
}

bool document_has_key(const Document *document, const char *name) {
    const Value *root = &document->root;
    for (int32_t i = 0; root->kind == VALUE_TABLE && i < root->count; i++) {
        if (value_key_is(root->items[i].key, name)) {
            return true;
        }
    }
    return false;
}

bool document_is_only_code(const Document *document) {
    const Value *root = &document->root;
    if (root->kind != VALUE_TABLE) {
        return root->kind == VALUE_FUNCTION;
    }
    bool has_function = false;
    for (int32_t i = 0; i < root->count; i++) {
        has_function = has_function || root->items[i].kind == VALUE_FUNCTION;
    }
    return has_function && !document_has_key(document, "name") &&
           (document_has_key(document, "__index") || document_kind(document) == DOCUMENT_UNCLEAR);
}
