/* Reads the words and numbers that people type: in any letter case, and sometimes mistyped. */
#ifndef BASE_WORDS_H
#define BASE_WORDS_H

#include "base/message.h"

#include <stdbool.h>
#include <stdint.h>

enum { WORDS_NONE = -1 };

/* Ignores the case of ASCII letters, and the difference between '-' and '_'. */
bool words_equal(const char *a, const char *b);

/* The index of `word` among `names`, or WORDS_NONE. */
int32_t words_find(const char *const *names, int32_t count, const char *word);

/* The index of the name that `word` is most likely a typo for, or WORDS_NONE. */
int32_t words_nearest(const char *const *names, int32_t count, const char *word);

/* What to tell someone whose word was not found: `did you mean "sight"?`, or else
 * `expected a, b or c`. */
Message words_hint(const char *const *names, int32_t count, const char *word);

/* Whether English puts "an" before it, as far as its spelling tells. False in other scripts. */
bool words_take_an(const char *word);

/* Reads a whole decimal number that is all of `text`. False if it is none, or out of range. */
bool words_to_integer(const char *text, int64_t low, int64_t high, int64_t *value);

#endif
