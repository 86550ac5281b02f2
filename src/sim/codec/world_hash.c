/* The world's hash. Bodies and chunks are hashed one by one and added up, so their order in
 * memory plays no part, and any share of them can be hashed apart from the rest. */
#include "sim/codec/records.h"
#include "sim/core/census.h"
#include "sim/core/chunk_data.h"
#include "sim/ecology/eggs.h"

/* The ways in which a row of records.h is hashed. */
#define AS_NUMBER(field) hash = hash_add(hash, (uint64_t)(field));
#define AS_BYTES(field) hash = hash_bytes(hash, &(field), sizeof(field)); /* it has no padding */
#define AS_CONTENTS(field) hash = hash_bytes(hash, bytes_data(&(field)), (field).size);
#define AS_TEXT(field) hash = hash_text(hash, field);
#define IN_PLACE(field) \
    memcpy((char *)words + ((const char *)&(field) - (const char *)body), &(field), sizeof(field));
#define BY_HAND(field)  /* below, since it has parts or must keep its place in the released hash */
#define UNHASHED(field) /* no rule reads it */

#define HASH_FIELD(field, hashed, ...) hashed(field)
#define HASH_ADDED(format, fallback, ...) HASH_FIELD(__VA_ARGS__)

/* As hash_bytes would give for a copy whose padding is zero. */
static uint64_t hash_body(const Body *body) {
    uint64_t words[sizeof *body / sizeof(uint64_t)] = {0};
    uint64_t hash = 0;
    BODY_FIELDS(HASH_FIELD, HASH_ADDED)
    BODY_FAMILY_FIELDS(HASH_FIELD, HASH_ADDED)
    for (int32_t i = 0; i < COUNT_OF(words); i++) {
        hash = hash_add(hash, words[i]);
    }
    return hash_add(hash, sizeof words);
}

static uint64_t hash_animal(uint64_t hash, const Animal *animal) {
    ANIMAL_FIELDS(HASH_FIELD, HASH_ADDED)
    hash = hash_add(hash, (uint32_t)animal->strikes);
    hash = hash_bytes(hash, bytes_data(&animal->memory), animal->memory.size);
    hash = search_hash(hash_add(hash, animal->entrant), animal->search);
    return hash_bytes(hash, &animal->instinct_state, sizeof animal->instinct_state);
}

static uint64_t hash_moss(uint64_t hash, const Moss *moss) {
    MOSS_FIELDS(HASH_FIELD, HASH_ADDED)
    return hash_bytes(hash, moss->patches, MOSS_BYTES);
}

static uint64_t hash_topsoil(uint64_t hash, const Topsoil *topsoil) {
    return topsoil_is_laid(topsoil) ? hash_bytes(hash, topsoil, sizeof *topsoil) : hash;
}

static uint64_t hash_eggs(uint64_t hash, const EggArray *eggs) {
    for (int32_t i = 0; i < eggs->count; i++) {
        const Egg *egg = &eggs->items[i];
        EGG_FIELDS(HASH_FIELD, HASH_ADDED)
    }
    return hash;
}

static uint64_t hash_bodies(const World *world) {
    uint64_t sum = 0;
    FOR_EACH_BODY(body, world, PLANTS) {
        sum += hash_body(body);
    }
    FOR_EACH_BODY(body, world, ANIMALS) {
        sum += hash_animal(hash_body(body), world_animal_of(world, body));
    }
    return sum;
}

static uint64_t hash_sleepers(const SleeperArray *sleepers) {
    uint64_t sum = 0;
    for (int32_t i = 0; i < sleepers->count; i++) {
        sum += hash_animal(hash_body(&sleepers->items[i].body), &sleepers->items[i].animal);
    }
    return sum;
}

uint64_t chunk_data_hash(const ChunkData *data) {
    uint64_t hash = hash_bytes(hash_sleepers(&data->bodies), &data->chunk, sizeof data->chunk);
    hash = hash_moss(hash_bytes(hash, data->layers, sizeof data->layers), &data->moss);
    return hash_eggs(hash_topsoil(hash, &data->topsoil), &data->eggs);
}

static uint64_t hash_endless(uint64_t hash, const Endless *endless) {
    if (!endless->awake_area.is_endless) {
        return hash;
    }
    const Point chunks[] = {endless->awake_area.observer, endless->awake_area.previous};
    hash = region_map_hash(hash_bytes(hash, chunks, sizeof chunks), &endless->region_map);
    return hash_add(hash_add(hash, endless->asleep_hash), hash_sleepers(&endless->border));
}

static uint64_t hash_ground(const World *world) {
    const Grid *grid = &world->grid;
    uint64_t sum = 0;
    for (int32_t i = 0; i < grid->present.count; i++) {
        const int32_t index = grid->present.items[i];
        const Chunk *chunk = grid->table[index];
        const size_t size = sizeof chunk->layers[LAYER_ROCK];
        uint64_t hash = hash_bytes(hash_mix((uint64_t)index), chunk->layers[LAYER_ROCK], size);
        hash = hash_bytes(hash, chunk->layers[LAYER_TERRAIN], size);
        hash = hash_topsoil(hash_bytes(hash, &chunk->log, sizeof chunk->log),
                            grid_topsoil(grid, chunk));
        sum += hash_eggs(hash_moss(hash, &chunk->moss), eggs_in_chunk(world, index));
    }
    return sum;
}

static uint64_t hash_species(uint64_t hash, const Species *species) {
    const int32_t figures[] = {(int32_t)species->diet, species->size, species->seed_spread,
                               (int32_t)species->avoid, (int32_t)species->habit};
    hash = hash_add(hash_text(hash, species->name), species->brain.fingerprint);
    hash = hash_bytes(hash, figures, sizeof figures);
    SPECIES_FIELDS(HASH_FIELD, HASH_ADDED)
    return hash;
}

static uint64_t hash_teleporter(uint64_t hash, const Teleporter *teleporter) {
    const Point points[] = {teleporter->corner, teleporter->goal};
    return hash_add(hash_bytes(hash, points, sizeof points), teleporter->has_goal);
}

static uint64_t hash_race(uint64_t hash, const Race *race) {
    for (int32_t i = 0; i < race->entrants.count; i++) {
        const Entrant *entrant = &race->entrants.items[i];
        hash = hash_add(hash_add(hash, hash_body(&entrant->body)), entrant->state);
        hash = hash_bytes(hash, &entrant->goal, sizeof entrant->goal);
    }
    return hash_add(hash, (uint64_t)race->idle);
}

static uint64_t hash_aim(uint64_t hash, const Aim *aim) {
    const int32_t figures[] = {aim->species, (int32_t)aim->diet, aim->wanted, aim->is_ceiling};
    hash = hash_bytes(hash_bytes(hash, figures, sizeof figures), &aim->area, sizeof aim->area);
    if (aim->measure != MEASURE_BODIES) {
        hash = hash_add(hash_add(hash, aim->measure), (uint64_t)aim->count);
    }
    return aim->has_shade ? hash_add(hash, aim->shade) : hash;
}

/* What came after 1.0.0 counts only where it is used, so that older challenges keep their hash. */
static uint64_t hash_challenge(uint64_t hash, const Challenge *challenge) {
    if (challenge->state == CHALLENGE_NONE) {
        return hash;
    }
    for (int32_t i = 0; i < challenge->aim_count; i++) {
        hash = hash_aim(hash, &challenge->aims[i]);
    }
    for (int32_t i = 0; challenge->has_stars && i < CHALLENGE_BONUSES; i++) {
        hash = hash_aim(hash_mix(hash), &challenge->bonuses[i]);
    }
    if (challenge->device_ticks[DEVICE_MISTER] > 0 || challenge->device_ticks[DEVICE_LAMP] > 0) {
        hash = hash_bytes(hash, challenge->device_ticks, sizeof challenge->device_ticks);
    }
    hash = hash_add(hash_add(hash, challenge->state), (uint64_t)challenge->deadline);
    hash = hash_add(hash, challenge->must_hold);
    hash = hash_bytes(hash, challenge->must_survive, sizeof challenge->must_survive);
    hash = hash_bytes(hash, challenge->drops, sizeof challenge->drops);
    return hash_bytes(hash, challenge->cells, sizeof challenge->cells);
}

uint64_t world_hash(const World *world) {
    const Space *space = &world->grid.space;
    uint64_t hash = hash_mix(world->seed);
    WORLD_FIELDS(HASH_FIELD, HASH_ADDED)
    hash = hash_add(hash_bytes(hash, &space->size, sizeof space->size), space->wraps);
    hash = hash_bytes(hash, world->rules.values, sizeof world->rules.values);
    for (int32_t i = 0; i < world->species.count; i++) {
        const Census *census = &world->census.items[i];
        hash = hash_add(hash_species(hash, &world->species.items[i]), world->rebuilt_after[i]);
        hash = hash_add(hash, world_owes_migrants(world, i));
        (void)census; /* until the table has a row that is hashed */
        CENSUS_FIELDS(HASH_FIELD, HASH_ADDED)
    }
    for (int32_t i = 0; i < world->teleporters.count; i++) {
        hash = hash_teleporter(hash, &world->teleporters.items[i]);
    }
    hash = hash_bytes(hash_race(hash, &world->race), &world->disturbed, sizeof world->disturbed);
    hash = player_control_hash(hash_challenge(hash, &world->challenge), &world->player_control);
    hash = hash_endless(hash, &world->endless);
    return hash_add(hash_add(hash, hash_ground(world)), hash_bodies(world));
}
