#include "app/cli/help.h"

#include "base/utf8.h"

#include <ctype.h>
#include <string.h>

static bool is_plain(const char *text) {
    for (const unsigned char *at = (const unsigned char *)text; *at != '\0'; at++) {
        if (*at < 0x80 && !isalnum(*at) && strchr("+-./_=", *at) == NULL) {
            return false;
        }
    }
    return text[0] != '\0' && text[0] != '='; /* which zsh would expand */
}

ShellWord shell_word(const char *text) {
    ShellWord word = {"'"};
    if (is_plain(text)) {
        utf8_copy(word.text, sizeof word.text, text);
        return word;
    }
    char *end = word.text + 1;
    for (int32_t i = 0; text[i] != '\0' && i < PATH_SIZE - 1; i++) {
        *end++ = text[i];
        if (text[i] == '\'') {
            end += snprintf(end, 4, "\\''");
        }
    }
    *end = '\'';
    return word;
}
