/* Keeps a challenge's stock, counts its aims, and tells when it is won or lost. */
#include "sim/core/challenge.h"

#include "sim/core/state.h"

const char *const MEASURE_NAMES[MEASURE_COUNT] = {"bodies", "drops",  "erase", "rock",
                                                  "water",  "mister", "lamp",  "time"};

_Static_assert(MEASURE_ERASE + TERRAIN_ROCK == MEASURE_ROCK &&
                   MEASURE_ERASE + TERRAIN_WATER == MEASURE_WATER &&
                   MEASURE_MISTER + DEVICE_LAMP == MEASURE_LAMP,
               "the measures are in the order of the terrains and the devices");

static bool counts_towards(const Aim *aim, const Body *body) {
    return body_is_alive(body) && body->diet == aim->diet &&
           (aim->species == AIM_WHOLE_DIET || body->species == aim->species) &&
           (!aim->has_shade || body->shade == aim->shade) &&
           (box_is_empty(aim->area) || box_holds(aim->area, body->position));
}

static void set_count(Aim *aim, int64_t count) {
    enum { MOST_COUNT = INT32_MAX / 2 }; /* that a save can hold */
    aim->count = count < MOST_COUNT ? (int32_t)count : MOST_COUNT;
    aim->is_met = aim->is_ceiling ? count <= aim->wanted : count >= aim->wanted;
}

/* What has been used of the stock is added up as it is spent. */
static int64_t count_of(const World *world, const Aim *aim) {
    if (aim->measure != MEASURE_BODIES) {
        return aim->measure == MEASURE_TIME ? world->tick : aim->count;
    }
    const Kingdom kingdom = aim->diet == DIET_PLANT ? PLANTS : ANIMALS;
    int32_t count = 0;
    FOR_EACH_BODY(body, world, kingdom) {
        count += counts_towards(aim, body);
    }
    return count;
}

static void count_aims(World *world) {
    Challenge *challenge = &world->challenge;
    for (int32_t i = 0; i < challenge->aim_count; i++) {
        set_count(&challenge->aims[i], count_of(world, &challenge->aims[i]));
    }
    for (int32_t i = 0; challenge->has_stars && i < CHALLENGE_BONUSES; i++) {
        set_count(&challenge->bonuses[i], count_of(world, &challenge->bonuses[i]));
    }
}

void world_set_challenge(World *world, const Challenge *challenge) {
    world->challenge = *challenge;
    count_aims(world);
}

const Challenge *world_challenge(const World *world) {
    return &world->challenge;
}

static bool is_open(const World *world) {
    return world->challenge.state == CHALLENGE_OPEN;
}

int32_t challenge_stars(const Challenge *challenge) {
    if (!challenge->has_stars || challenge->state != CHALLENGE_WON) {
        return 0;
    }
    int32_t stars = 1;
    for (int32_t i = 0; i < CHALLENGE_BONUSES; i++) {
        stars += challenge->bonuses[i].is_met;
    }
    return stars;
}

int32_t challenge_stock(const Challenge *challenge, Measure measure) {
    assert(measure != MEASURE_BODIES && measure != MEASURE_TIME);
    if (measure != MEASURE_DROPS) {
        return measure_is_in_ticks(measure) ? challenge->device_ticks[measure - MEASURE_MISTER]
                                            : challenge->cells[measure - MEASURE_ERASE];
    }
    int64_t drops = 0;
    for (int32_t i = 0; i < WORLD_MAX_SPECIES; i++) {
        drops += challenge->drops[i];
    }
    return drops < INT32_MAX ? (int32_t)drops : INT32_MAX;
}

static Verdict check_stock(int32_t left) {
    return left > 0 ? VERDICT_DONE : VERDICT_OUT_OF_STOCK;
}

Verdict challenge_permit(const World *world, const Command *command) {
    const Challenge *challenge = &world->challenge;
    if (!is_open(world)) {
        return VERDICT_DONE;
    }
    switch (command->kind) {
    case COMMAND_DROP: {
        const int32_t species = world_find_species(world, command->species.name);
        return check_stock(species != SPECIES_UNKNOWN ? challenge->drops[species] : 0);
    }
    case COMMAND_PAINT:
        return check_stock(challenge->cells[command->terrain]);
    case COMMAND_MIST:
        return check_stock(challenge->device_ticks[DEVICE_MISTER]);
    case COMMAND_LAMP:
        return check_stock(challenge->device_ticks[DEVICE_LAMP]);
    case COMMAND_SET_RULE: /* whoever opens a challenge may do these two, as in its scenario */
    case COMMAND_POPULATE:
    case COMMAND_NAME: /* and names win nothing */
    case COMMAND_FAVORITE:
        return VERDICT_DONE;
    default:
        return VERDICT_FORBIDDEN;
    }
}

int32_t challenge_cells_left(const World *world, Terrain terrain) {
    return is_open(world) ? world->challenge.cells[terrain] : INT32_MAX;
}

int32_t challenge_ticks_left(const World *world, DeviceKind kind) {
    return is_open(world) ? world->challenge.device_ticks[kind] : INT32_MAX;
}

static void note_use(Challenge *challenge, Measure measure, int32_t count) {
    for (int32_t i = 0; i < CHALLENGE_BONUSES; i++) {
        Aim *bonus = &challenge->bonuses[i];
        if (bonus->measure == measure) {
            set_count(bonus, (int64_t)bonus->count + count);
        }
    }
}

void challenge_spend(World *world, const Command *command, int32_t count) {
    Challenge *challenge = &world->challenge;
    if (!is_open(world) || count == 0) {
        return;
    }
    if (command->kind == COMMAND_PAINT) {
        challenge->cells[command->terrain] -= count;
        note_use(challenge, (Measure)(MEASURE_ERASE + command->terrain), count);
    } else if (command->kind == COMMAND_DROP) {
        challenge->drops[world_find_species(world, command->species.name)] -= count;
        note_use(challenge, MEASURE_DROPS, count);
        count_aims(world);
    } else if (command->kind == COMMAND_SET_RULE || command->kind == COMMAND_POPULATE) {
        challenge->is_altered = true;
    }
}

void challenge_spend_tick(World *world, DeviceKind kind) {
    if (is_open(world) && world->challenge.device_ticks[kind] > 0) {
        world->challenge.device_ticks[kind]--;
        note_use(&world->challenge, (Measure)(MEASURE_MISTER + kind), 1);
    }
}

static int32_t find_lost_species(const World *world) {
    for (int32_t i = 0; i < world->species.count; i++) {
        if (world->census.items[i].alive < world->challenge.must_survive[i]) {
            return i;
        }
    }
    return SPECIES_UNKNOWN;
}

static const Aim *find_unmet_aim(const Challenge *challenge) {
    for (int32_t i = 0; i < challenge->aim_count; i++) {
        if (!challenge->aims[i].is_met) {
            return &challenge->aims[i];
        }
    }
    return NULL;
}

void judge_challenge(World *world) {
    if (!is_open(world)) {
        return;
    }
    count_aims(world);
    Challenge *challenge = &world->challenge;
    const int32_t lost = find_lost_species(world);
    const bool is_due = world->tick >= challenge->deadline;
    if (lost != SPECIES_UNKNOWN) {
        challenge->state = CHALLENGE_LOST;
        challenge->ending = CHALLENGE_END_SPECIES_GONE;
        challenge->lost_species = lost;
    } else if (find_unmet_aim(challenge) == NULL && (is_due || !challenge->must_hold)) {
        challenge->state = CHALLENGE_WON;
        challenge->ending = challenge->must_hold ? CHALLENGE_END_AIMS_HELD : CHALLENGE_END_AIMS_MET;
    } else if (is_due) {
        challenge->state = CHALLENGE_LOST;
        challenge->ending = CHALLENGE_END_OUT_OF_TIME;
    }
}

Message challenge_verdict(const Challenge *challenge, const Species *species, bool translates) {
#define SAY(sentence, ...) message_format(translates ? _(sentence) : (sentence), ##__VA_ARGS__)
    const Aim *unmet = find_unmet_aim(challenge);
    if (challenge->ending == CHALLENGE_END_SPECIES_GONE) {
        const char *name = species[challenge->lost_species].name;
        const int32_t least = challenge->must_survive[challenge->lost_species];
        return least > 1
                   ? SAY(N_("%s is down to fewer than the %d that had to survive."), name, least)
                   : SAY(N_("The last %s is gone."), name);
    }
    if (challenge->ending == CHALLENGE_END_OUT_OF_TIME && unmet != NULL) {
        return SAY(unmet->is_ceiling ? N_("Time ran out. %s: %d, and the aim was at most %d.")
                                     : N_("Time ran out. %s: %d, and the aim was at least %d."),
                   unmet->label, unmet->count, unmet->wanted);
    }
    return challenge->ending == CHALLENGE_END_AIMS_MET ? SAY(N_("Every aim was met in time."))
           : challenge->ending == CHALLENGE_END_AIMS_HELD
               ? SAY(N_("Every aim held at the deadline."))
               : (Message){""};
}
