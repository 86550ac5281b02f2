/* Colors as people write them: "red", "#cc8844" or "#c84". */
#ifndef BASE_COLOR_WORDS_H
#define BASE_COLOR_WORDS_H

#include <stdbool.h>
#include <stdint.h>

/* Sets `color` to 0xRRGGBB. False if the text is no color. */
bool color_from_text(const char *text, uint32_t *color);

#endif
