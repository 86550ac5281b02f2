#include "content/species_file.h"

#include "base/text_file.h"
#include "base/utf8.h"
#include "script/sandbox/tokens.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_FILE_MIB = 1 };

static bool is_plain_text(Token token) {
    const char stops[] = {token.text[0], '\\', '\n', '\0'};
    return token.kind == TOKEN_STRING && token.length >= 2 &&
           token.length - 2 < SPECIES_NAME_SIZE && token.text[token.length - 1] == token.text[0] &&
           strcspn(token.text + 1, stops) == (size_t)token.length - 2;
}

static void take(Token token, const char *key, char result[SPECIES_NAME_SIZE]) {
    if (result[0] != '\0' || !token_is(token, key) || !token_is(token_after(token), "=")) {
        return;
    }
    const Token value = token_after(token_after(token));
    if (is_plain_text(value)) {
        utf8_copy_line(result, (size_t)value.length - 1, value.text + 1);
    }
}

static bool is_local(Token token, const char *name) {
    return token_is(token, "local") && token_is(token_after(token), name);
}

/* A species that was saved from one animal has its ancestor's file above its own table. */
AuthorLine author_line_skim(const char *path) {
    AuthorLine skimmed = {0};
    Error ignored;
    char *source = text_file_read(path, MAX_FILE_MIB, &ignored);
    const Token first = token_first(source != NULL ? source : "");
    const bool has_ancestor = is_local(first, "ancestor");
    for (Token token = first; token.kind != TOKEN_END; token = token_after(token)) {
        if (has_ancestor && is_local(token, "species")) {
            skimmed = (AuthorLine){0};
        }
        take(token, "name", skimmed.name);
        take(token, "author", skimmed.author);
        take(token, "diet", skimmed.diet);
    }
    free(source);
    return skimmed;
}
