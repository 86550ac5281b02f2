/* A scenario's `limits`: the most that a species which is added to it may have. */
#ifndef CONTENT_SPECIES_LIMITS_H
#define CONTENT_SPECIES_LIMITS_H

#include "script/document/value.h"
#include "terrarium/species.h"

/* One for each trait comes first. */
enum { LIMIT_SIZE = TRAIT_COUNT, LIMIT_POINTS, LIMIT_COUNT };

/* All zeroes limits nothing. */
typedef struct {
    bool is_set[LIMIT_COUNT];
    int32_t most[LIMIT_COUNT];
} Limits;

/* A NULL table sets none. */
bool limits_read(const Value *table, Limits *limits, Error *error);

/* `path` is the species' file, for the message. */
bool limits_check(const Limits *limits, const Species *species, const char *path, Error *error);

#endif
