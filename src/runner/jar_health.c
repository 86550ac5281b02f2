#include "runner/jar_health.h"

#include "sim/core/state.h"
#include "sim/ecology/habitat.h"

enum {
    LEAST_SUFFERING = 3, /* members: fewer are no concern of the whole jar */
    DIM_PERCENT = 25,    /* of the usual light */
};

/* The living members of a species that are badly off. */
typedef struct {
    int32_t too_dry, too_wet, hungry;
} Suffering;

typedef struct {
    int64_t alive[DIET_COUNT], dormant[DIET_COUNT];
    int64_t hungry_grazers;
    Suffering suffering[WORLD_MAX_SPECIES];
} Survey;

static void survey_body(Survey *survey, const World *world, const Body *body) {
    Suffering *suffering = &survey->suffering[body->species];
    if (body_is_plant(body) && habitat_fit(world, body) == 0) {
        const bool is_dry =
            world_soil_under(world, body).moisture < world_species(world, body->species)->moisture;
        suffering->too_dry += is_dry;
        suffering->too_wet += !is_dry;
    } else if (body->diet == DIET_HERBIVORE && !body_is_fed(body)) {
        suffering->hungry++;
        survey->hungry_grazers++;
    }
}

static void survey_jar(Survey *survey, const World *world) {
    for (int32_t i = 0; i < world_species_count(world); i++) {
        survey->alive[world_species(world, i)->diet] += world_census(world, i)->alive;
        survey->dormant[world_species(world, i)->diet] += world_census(world, i)->dormant;
    }
    for (int32_t i = 0; i < world_body_count(world); i++) {
        if (body_is_alive(world_body(world, i))) {
            survey_body(survey, world, world_body(world, i));
        }
    }
}

static bool is_most(int64_t suffering, int64_t alive) {
    return suffering >= LEAST_SUFFERING && 2 * suffering > alive;
}

/* Of the whole jar, and graver than the trouble of any one species. JAR_WELL if there is none. */
static JarState find_danger(const Survey *survey, const Rules *rules) {
    const int64_t grazers = survey->alive[DIET_HERBIVORE];
    const int64_t hunters = survey->alive[DIET_CARNIVORE];
    if (survey->alive[DIET_PLANT] == 0 && survey->dormant[DIET_PLANT] == 0) {
        return grazers + hunters > 0 ? JAR_NO_PLANTS : JAR_EMPTY;
    }
    if (100 * rules->light < DIM_PERCENT * RULE_INFO[RULE_INDEX_light].presets[rules->preset]) {
        return JAR_TOO_DARK;
    }
    if (survey->alive[DIET_PLANT] == 0) {
        return JAR_ONLY_SEEDS;
    }
    if (hunters > 0 && grazers == 0) {
        return JAR_NO_PREY;
    }
    return hunters >= LEAST_SUFFERING && 3 * hunters > 2 * grazers ? JAR_TOO_MANY_HUNTERS
                                                                   : JAR_WELL;
}

/* Names the species with the most members that suffer. */
static JarHealth find_trouble(const Survey *survey, const World *world) {
    JarHealth health = {.state = JAR_WELL};
    int32_t most = 0;
    for (int32_t i = 0; i < world_species_count(world); i++) {
        const Suffering *suffering = &survey->suffering[i];
        const int64_t alive = world_census(world, i)->alive;
        const int32_t food = world_favorite(world, i);
        const int64_t supply =
            food != SPECIES_UNKNOWN ? world_census(world, food)->alive : INT64_MAX;
        const int32_t counts[] = {suffering->too_dry, suffering->too_wet,
                                  supply > 0 && supply < 2 * alive ? suffering->hungry : 0,
                                  supply == 0 ? (int32_t)alive : 0};
        for (int32_t n = 0; n < COUNT_OF(counts); n++) {
            if (counts[n] > most && is_most(counts[n], alive)) {
                most = counts[n];
                health = (JarHealth){(JarState)(JAR_TOO_DRY + n), i, food, 0};
            }
        }
    }
    return health;
}

static JarState find_lack(const Survey *survey) {
    if (is_most(survey->hungry_grazers, survey->alive[DIET_HERBIVORE])) {
        return JAR_GRAZERS_HUNGRY;
    }
    if (survey->alive[DIET_HERBIVORE] == 0) {
        return survey->dormant[DIET_HERBIVORE] > 0 ? JAR_GRAZERS_IN_EGGS : JAR_NO_GRAZERS;
    }
    if (survey->alive[DIET_CARNIVORE] == 0) {
        return survey->dormant[DIET_CARNIVORE] > 0 ? JAR_HUNTERS_IN_EGGS : JAR_NO_HUNTERS;
    }
    return JAR_WELL;
}

JarHealth jar_health(const World *world) {
    Survey survey = {0};
    survey_jar(&survey, world);
    JarHealth health = {.state = find_danger(&survey, &world->rules)};
    if (health.state == JAR_WELL) {
        health = find_trouble(&survey, world);
    }
    if (health.state == JAR_WELL) {
        health.state = find_lack(&survey);
    }
    health.sustained_ticks = world->past.sustained_ticks;
    return health;
}
