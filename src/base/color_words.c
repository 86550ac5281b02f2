#include "base/color_words.h"

#include "base/memory.h"
#include "base/words.h"

#include <stdlib.h>
#include <string.h>

static bool is_hexadecimal(const char *text) {
    const size_t length = strnlen(text, sizeof "#rrggbb");
    return text[0] == '#' && (length == 4 || length == 7) &&
           strspn(text + 1, "0123456789abcdefABCDEF") == length - 1;
}

static bool find_by_name(const char *name, uint32_t *color) {
    static const struct {
        const char *name;
        uint32_t color;
    } COLORS[] = {
        {"red", 0xe04038},   {"orange", 0xf09030}, {"yellow", 0xf0d840}, {"green", 0x48b848},
        {"cyan", 0x40d0d8},  {"blue", 0x4078e8},   {"purple", 0x9858d0}, {"pink", 0xf090b8},
        {"brown", 0x986038}, {"black", 0x303030},  {"gray", 0x909090},   {"grey", 0x909090},
        {"white", 0xf0f0f0},
    };
    for (int32_t i = 0; i < COUNT_OF(COLORS); i++) {
        if (words_equal(COLORS[i].name, name)) {
            *color = COLORS[i].color;
            return true;
        }
    }
    return false;
}

bool color_from_text(const char *text, uint32_t *color) {
    if (!is_hexadecimal(text)) {
        return find_by_name(text, color);
    }
    const uint32_t digits = (uint32_t)strtoul(text + 1, NULL, 16);
    const uint32_t spread = (digits & 0xf00) << 8 | (digits & 0xf0) << 4 | (digits & 0xf);
    *color = strlen(text) == 4 ? spread * 0x11 : digits;
    return true;
}
