#include "ui/kit/name_trim.h"

#include "base/utf8.h"

static bool is_blank(uint32_t code) {
    return code == ' ' || code == 0xa0 || (code >= 0x2000 && code <= 0x200b) || code == 0x3000;
}

void name_trim(char *name, size_t size, const char *typed) {
    const char *start = NULL;
    size_t length = 0;
    while (*typed != '\0') {
        const char *character = typed;
        if (!is_blank(utf8_next(&typed))) {
            start = start != NULL ? start : character;
            length = (size_t)(typed - start);
        }
    }
    utf8_copy(name, length < size ? length + 1 : size, start != NULL ? start : "");
}
