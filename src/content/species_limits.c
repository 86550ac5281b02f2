#include "content/species_limits.h"

#include "sim/rules/anatomy.h"

static const char *name_of(int32_t limit) {
    if (limit < TRAIT_COUNT) {
        return TRAIT_NAMES[limit];
    }
    return limit == LIMIT_SIZE ? "size" : "points";
}

bool limits_read(const Value *table, Limits *limits, Error *error) {
    const char *names[LIMIT_COUNT];
    for (int32_t i = 0; i < LIMIT_COUNT; i++) {
        names[i] = name_of(i);
    }
    const Value *fields[LIMIT_COUNT] = {0};
    bool ok = value_to_fields(table, ROLE_KEY, names, LIMIT_COUNT, fields, error);
    for (int32_t i = 0; ok && i < LIMIT_COUNT; i++) {
        const bool is_size = i == LIMIT_SIZE;
        limits->is_set[i] = fields[i] != NULL;
        ok = value_to_int32(fields[i], is_size ? SPECIES_MIN_SIZE : 0,
                            is_size ? SPECIES_MAX_SIZE : SPECIES_MAX_POINTS, &limits->most[i],
                            error);
    }
    return ok;
}

bool limits_check(const Limits *limits, const Species *species, const char *path, Error *error) {
    int32_t figures[LIMIT_COUNT] = {
        [LIMIT_SIZE] = species->size, [LIMIT_POINTS] = traits_total(species->traits)};
    for (int32_t i = 0; i < TRAIT_COUNT; i++) {
        figures[i] = species->traits[i];
    }
    for (int32_t i = 0; i < LIMIT_COUNT; i++) {
        if (!limits->is_set[i] || figures[i] <= limits->most[i]) {
            continue;
        }
        return i == LIMIT_POINTS
                   ? error_set(error,
                               _("%s: its traits add up to %d, but this world's limit is %d"), path,
                               figures[i], limits->most[i])
                   : error_set(error, _("%s: its %s is %d, but this world's limit is %d"), path,
                               name_of(i), figures[i], limits->most[i]);
    }
    return true;
}
