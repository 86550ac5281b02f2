#include "script/document/source_file.h"

#include "base/text_file.h"
#include "base/utf8.h"
#include "script/sandbox/tokens.h"
#include "script/source/source.h"

#include <stdlib.h>
#include <string.h>

/* Nothing reads a comment, so it may be in any encoding: what is not UTF-8 there becomes "?". */
static void mend_comments(char *text) {
    char *gap = text;
    for (Token token = token_first(text);; token = token_after(token)) {
        char *start = text + (token.text - text);
        const char first = *start;
        *start = '\0';
        utf8_mend(gap);
        *start = first;
        if (token.kind == TOKEN_END) {
            return;
        }
        gap = start + token.length;
    }
}

char *source_file_decode(const char *path, const Bytes *bytes, Error *error) {
    const FileBytes file = {path, memory_allocate(bytes->size + 1, 1), bytes->size};
    memcpy(file.bytes, bytes_data(bytes), bytes->size);
    if (strlen(file.bytes) == file.size) { /* and so it is not UTF-16 */
        mend_comments(file.bytes);
    }
    char *text = text_file_decode(&file, error);
    free(file.bytes);
    return text;
}

char *source_file_read(const char *path, Bytes *original, Error *error) {
    FileBytes file;
    char *text = NULL;
    if (file_bytes_read(&file, path, SOURCE_MAX_MIB, error)) {
        bytes_set(original, file.bytes, file.size);
        text = source_file_decode(path, original, error);
    }
    if (text == NULL || (strlen(text) == file.size && strcmp(text, file.bytes) == 0)) {
        bytes_clear(original);
    }
    free(file.bytes);
    return text;
}
