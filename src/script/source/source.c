#include "script/source/source.h"

#include "base/hash.h"

#include <stdlib.h>
#include <string.h>

static char *copy_text(const char *text) {
    return memory_or_exit(strdup(text));
}

static Bytes copy_bytes(const Bytes *bytes) {
    Bytes copy = {0};
    bytes_set(&copy, bytes_data(bytes), bytes->size);
    return copy;
}

ScriptSource source_copy(const ScriptSource *source) {
    ScriptSource copy = {.path = copy_text(source->path),
                         .text = copy_text(source->text),
                         .entry = source->entry,
                         .original = copy_bytes(&source->original)};
    for (int32_t i = 0; i < source->modules.count; i++) {
        const Module *module = &source->modules.items[i];
        ARRAY_PUSH(&copy.modules,
                   (Module){copy_text(module->name), module->key, copy_text(module->file),
                            copy_text(module->text), copy_bytes(&module->original)});
    }
    return copy;
}

void source_destroy(ScriptSource *source) {
    for (int32_t i = 0; i < source->modules.count; i++) {
        Module *module = &source->modules.items[i];
        free(module->name);
        free(module->file);
        free(module->text);
        bytes_clear(&module->original);
    }
    free(source->modules.items);
    free((void *)source->path);
    free((void *)source->text);
    bytes_clear(&source->original);
}

uint64_t source_fingerprint(const ScriptSource *source) {
    uint64_t hash = hash_text((uint64_t)source->entry, source->text);
    for (int32_t i = 0; i < source->modules.count; i++) {
        const Module *module = &source->modules.items[i];
        hash = hash_text(hash_text(hash, module->name), module->text);
    }
    return hash;
}

int32_t source_find_module(const ScriptSource *source, const char *name) {
    const uint64_t key = module_name_key(name);
    for (int32_t i = 0; i < source->modules.count; i++) {
        if (source->modules.items[i].key == key) {
            return i;
        }
    }
    return SOURCE_NO_MODULE;
}

SourcePlace source_place(const ScriptSource *source, int32_t line) {
    const int32_t module = line / SOURCE_LINES_PER_FILE - 1;
    return module >= 0 && module < source->modules.count
               ? (SourcePlace){module, line % SOURCE_LINES_PER_FILE}
               : (SourcePlace){SOURCE_MAIN_FILE, line};
}

Path source_path(const ScriptSource *source, int32_t module) {
    return module == SOURCE_MAIN_FILE
               ? path_from(source->path)
               : path_join(path_folder(source->path).text, source->modules.items[module].file);
}
