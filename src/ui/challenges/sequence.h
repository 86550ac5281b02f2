/* The built-in challenges in their order, and the stars that the player has earned in each. */
#ifndef UI_CHALLENGES_SEQUENCE_H
#define UI_CHALLENGES_SEQUENCE_H

#include "terrarium/error.h"

#include <stdbool.h>
#include <stdint.h>

enum { SEQUENCE_LENGTH = 10, SEQUENCE_NONE = -1 };

/* Names of scenarios. The first half teaches the game, and the second half tests it. */
extern const char *const SEQUENCE[SEQUENCE_LENGTH];

int32_t sequence_find(const char *name); /* or SEQUENCE_NONE */

typedef struct {
    int32_t stars[SEQUENCE_LENGTH]; /* the most ever earned */
} BestStars;

/* What is missing from the file, or damaged in it, counts as no stars. */
BestStars best_stars_read(const char *path);

/* Never lowers what the file has. On failure it is as it was, and the error gives only the cause.
 */
bool best_stars_raise(const char *path, int32_t place, int32_t stars, Error *error);

/* The first that is not yet won, or else the first that lacks a star, or else SEQUENCE_NONE. */
int32_t best_stars_suggest(const BestStars *best);

#endif
