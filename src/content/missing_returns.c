#include "content/species_file.h"

#include "script/brain/hooks.h"
#include "script/sandbox/tokens.h"

/* The token just before the parameters of the first function of that name; or the source's end. */
static Token find_function(const char *source, const char *name) {
    Token token = token_first(source);
    for (Token before = {.text = ""}; token.kind != TOKEN_END;
         before = token, token = token_after(token)) {
        if (!token_is(token, name)) {
            continue;
        }
        if (token_is(before, "function")) {
            return token;
        }
        const Token value = token_after(token_after(token));
        if (token_is(token_after(token), "=") && token_is(value, "function")) {
            return value;
        }
    }
    return token;
}

/* A return in a function nested in it counts too. */
static bool returns_a_value(Token token) {
    for (int32_t depth = 1; depth > 0 && token.kind != TOKEN_END;) {
        token = token_after(token);
        if (token_is(token, "return") && !token_is(token_after(token), "end")) {
            return true;
        }
        depth += token_is(token, "function") || token_is(token, "if") || token_is(token, "do");
        depth -= token_is(token, "end");
    }
    return false;
}

static void warn_if_mute(const char *file, const Value *test, const char *source,
                         Warnings *warnings) {
    const Token start = find_function(source, test->key);
    if (start.kind != TOKEN_END && !returns_a_value(start)) {
        value_warn((&(Value){.file = file, .line = start.line}), warnings,
                   _("\"%s\" returns nothing, so its answer is always no: end it with return and "
                     "the answer"),
                   test->key);
    }
}

void warn_of_missing_returns(const Value *root, const char *source, Warnings *warnings) {
    for (Hook hook = HOOK_FIRST_PIECE; hook < HOOK_FIRST_ORDER; hook++) {
        for (int32_t i = 0; i < root->count; i++) {
            if (value_key_is(root->items[i].key, HOOK_NAMES[hook])) {
                warn_if_mute(root->file, &root->items[i], source, warnings);
                break;
            }
        }
    }
}
