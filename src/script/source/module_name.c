#include "script/source/module_name.h"

#include "base/hash.h"
#include "base/memory.h"
#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

bool module_name_is_valid(const char *name) {
    if (strlen(name) >= MODULE_NAME_SIZE || !utf8_is_line(name) ||
        strpbrk(name, "\\:*?\"<>|") != NULL) {
        return false;
    }
    for (size_t length = 0; (length = strcspn(name, "./")) > 0; name += length + 1) {
        if (name[length] == '\0') {
            return true;
        }
    }
    return false;
}

Path module_name_to_file(const char *name) {
    Path file;
    snprintf(file.text, sizeof file.text, "%s.lua", name);
    for (size_t i = 0; name[i] != '\0'; i++) {
        file.text[i] = (char)(name[i] == '.' ? '/' : name[i]);
    }
    return file;
}

/* The caller frees it. NULL if the text is not UTF-8. */
static char *fold(const char *text) {
    utf8proc_uint8_t *folded = NULL;
    utf8proc_map((const utf8proc_uint8_t *)text, 0, &folded,
                 UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD);
    return (char *)folded;
}

bool module_files_match(const char *a, const char *b) {
    char *folded[] = {fold(a), fold(b)};
    const bool match = folded[0] != NULL && folded[1] != NULL && strcmp(folded[0], folded[1]) == 0;
    free(folded[0]);
    free(folded[1]);
    return match;
}

uint64_t module_name_key(const char *name) {
    char *folded = memory_or_exit(fold(module_name_to_file(name).text));
    const uint64_t key = hash_text(0, folded);
    free(folded);
    return key;
}
