#include "base/words.h"

#include "base/geometry.h"
#include "base/memory.h"
#include "base/utf8.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { LONGEST_COMPARED = 40 };

static int32_t fold(char letter) {
    if (letter >= 'A' && letter <= 'Z') {
        return letter - 'A' + 'a';
    }
    return letter == '-' ? '_' : (unsigned char)letter;
}

bool words_equal(const char *a, const char *b) {
    while (*a != '\0' && fold(*a) == fold(*b)) {
        a++;
        b++;
    }
    return *a == *b;
}

static bool begins_with(const char *word, const char *start) {
    while (*start != '\0' && fold(*word) == *start) {
        word++;
        start++;
    }
    return *start == '\0';
}

bool words_take_an(const char *word) {
    static const char *const AS_CONSONANTS[] = {"eu", "ewe", "one", "uni", "use", "usu", "uto"};
    for (int32_t i = 0; i < COUNT_OF(AS_CONSONANTS); i++) {
        if (begins_with(word, AS_CONSONANTS[i])) {
            return false;
        }
    }
    utf8proc_int32_t letter[4] = {0}; /* and then its accents */
    if (*word != '\0') {
        utf8proc_decompose_char((utf8proc_int32_t)utf8_next(&word), letter, COUNT_OF(letter),
                                UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD, &(int){0});
    }
    return letter[0] >= 'a' && letter[0] <= 'z' && strchr("aeiou", letter[0]) != NULL;
}

int32_t words_find(const char *const *names, int32_t count, const char *word) {
    for (int32_t i = 0; i < count; i++) {
        if (words_equal(names[i], word)) {
            return i;
        }
    }
    return WORDS_NONE;
}

/* Letters added, dropped, changed or swapped with a neighbor, to turn one word into the other. */
static int32_t edit_distance(const char *a, const char *b) {
    const int32_t rows = (int32_t)strnlen(a, LONGEST_COMPARED);
    const int32_t columns = (int32_t)strnlen(b, LONGEST_COMPARED);
    int32_t edits[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1] = {0};
    for (int32_t i = 0; i <= rows; i++) {
        for (int32_t j = 0; j <= columns; j++) {
            int32_t best = i + j;
            if (i > 0 && j > 0) {
                best = int_min(edits[i - 1][j], edits[i][j - 1]) + 1;
                best = int_min(best, edits[i - 1][j - 1] + (fold(a[i - 1]) != fold(b[j - 1])));
            }
            if (i > 1 && j > 1 && fold(a[i - 1]) == fold(b[j - 2]) &&
                fold(a[i - 2]) == fold(b[j - 1])) {
                best = int_min(best, edits[i - 2][j - 2] + 1);
            }
            edits[i][j] = best;
        }
    }
    return edits[rows][columns];
}

int32_t words_nearest(const char *const *names, int32_t count, const char *word) {
    int32_t nearest = WORDS_NONE;
    const int32_t length = (int32_t)strnlen(word, LONGEST_COMPARED);
    int32_t most_allowed = int_min(length / 3, 3);
    for (int32_t i = 0; i < count; i++) {
        if (abs((int32_t)strnlen(names[i], LONGEST_COMPARED) - length) > most_allowed) {
            continue;
        }
        const int32_t edits = edit_distance(names[i], word);
        if (edits <= most_allowed) {
            nearest = i;
            most_allowed = edits - 1;
        }
    }
    return nearest;
}

Message words_hint(const char *const *names, int32_t count, const char *word) {
    const int32_t nearest = words_nearest(names, count, word);
    if (nearest != WORDS_NONE) {
        return message_format(_("did you mean \"%s\"?"), names[nearest]);
    }
    Message others = {""};
    for (int32_t i = 0; i < count - 1; i++) {
        others = message_format("%s%s%s", others.text, i > 0 ? ", " : "", names[i]);
    }
    const char *last = count > 0 ? names[count - 1] : "";
    /* Translators: a list of names with commas between them, and then one more name. */
    return count > 1 ? message_format(_("expected %s or %s"), others.text, last)
                     : message_format(_("expected %s"), last);
}

bool words_to_integer(const char *text, int64_t low, int64_t high, int64_t *value) {
    char *end = NULL;
    errno = 0;
    const long long number = strtoll(text, &end, 10);
    if (end == text || *end != '\0' || errno != 0 || number < low || number > high) {
        return false;
    }
    *value = number;
    return true;
}
