/* The records of a saved world. Each table feeds saving, loading and the hash, and its rows are in
 * the order of the bytes. A row is one of these:
 *
 *     FIELD(field, how it is hashed, how it is coded, the coder's limits...)
 *     ADDED(the format that brought it, its value in older saves, and then the same)
 *
 * To save a new field, add an ADDED row and raise SAVE_FORMAT. The ways to hash are at the top of
 * world_hash.c, and the coders are in base/codec.h. Limits refuse only what is unsafe to play; a
 * value that a formula bounds is clamped instead. */
#ifndef SIM_CODEC_RECORDS_H
#define SIM_CODEC_RECORDS_H

#include "base/codec.h"
#include "sim/core/state.h"
#include "terrarium/brain.h"

/* The format that brought each item of a list that can grow, as in {[CAUSE_FROZEN] = 4}. New items
 * go at the end of their enum, and are 0 in older saves. */
static const uint8_t TRAIT_SINCE[TRAIT_COUNT] = {0};
static const uint8_t CAUSE_SINCE[CAUSE_COUNT] = {0};
static const uint8_t ACCOUNT_SINCE[ACCOUNT_COUNT] = {0};

/* In chunks and races, and in brains' memories and DNA. */
#define BODY_FIELDS(FIELD, ADDED)                                                             \
    FIELD(body->energy, IN_PLACE, CODE_FIXED, -DBL_MAX, DBL_MAX)                              \
    FIELD(body->position.x, IN_PLACE, CODE_FIXED, INT32_MIN, INT32_MAX)                       \
    FIELD(body->position.y, IN_PLACE, CODE_FIXED, INT32_MIN, INT32_MAX)                       \
    FIELD(body->id, IN_PLACE, CODE_FIXED, 0, UINT32_MAX)                                      \
    FIELD(body->generation, IN_PLACE, CODE_FIXED, 0, UINT32_MAX)                              \
    FIELD(body->species, IN_PLACE, CODE_FIXED, 0, WORLD_MAX_SPECIES - 1)                      \
    FIELD(body->crouches, IN_PLACE, CODE_FIXED, 0, 1)                                         \
    FIELD(body->age, IN_PLACE, CODE_FIXED, 0, UINT16_MAX)                                     \
    FIELD(body->growth_wait, IN_PLACE, CODE_FIXED, 0, UINT16_MAX)                             \
    FIELD(body->breed_wait, IN_PLACE, CODE_FIXED, 0, UINT16_MAX)                              \
    FIELD(body->morsels, IN_PLACE, CODE_FIXED, 0, UINT16_MAX)                                 \
    FIELD(body->wounds, IN_PLACE, CODE_FIXED, 0, UINT16_MAX)                                  \
    FIELD(body->state, IN_PLACE, CODE_FIXED, 0, BODY_GONE - 1)                                \
    FIELD(body->diet, IN_PLACE, CODE_FIXED, 0, DIET_COUNT - 1)                                \
    FIELD(body->radius, IN_PLACE, CODE_FIXED, 1, MAX_CELL_RADIUS *CELL_SIZE)                  \
    FIELD(body->adult_radius, IN_PLACE, CODE_FIXED, body->radius, MAX_CELL_RADIUS *CELL_SIZE) \
    FIELD(body->incubation, IN_PLACE, CODE_FIXED, INT8_MIN, INT8_MAX)                         \
    FIELD(body->cause, IN_PLACE, CODE_FIXED, 0, CAUSE_COUNT - 1)                              \
    FIELD(body->rot, IN_PLACE, CODE_FIXED, 0, UINT8_MAX)                                      \
    FIELD(body->antennas, IN_PLACE, CODE_FIXED, 0, 99)                                        \
    FIELD(body->activity, IN_PLACE, CODE_FIXED, 0, ACTIVITY_COUNT - 1)                        \
    FIELD(body->stride.x, IN_PLACE, CODE_FIXED, INT8_MIN, INT8_MAX)                           \
    FIELD(body->stride.y, IN_PLACE, CODE_FIXED, INT8_MIN, INT8_MAX)                           \
    FIELD(body->heading.x, IN_PLACE, CODE_FIXED, INT8_MIN, INT8_MAX)                          \
    FIELD(body->heading.y, IN_PLACE, CODE_FIXED, INT8_MIN, INT8_MAX)                          \
    FIELD(body->traits, IN_PLACE, CODE_LIST, TRAIT_SINCE, CODE_FIXED, 0, SPECIES_MAX_POINTS)

/* In chunks and races too. A brain's memory has no room for them, since the manual gives a body's
 * size there, but it keeps the shade beside the record's version. */
#define BODY_FAMILY_FIELDS(FIELD, ADDED)                                    \
    ADDED(3, NOBODY, body->parent, IN_PLACE, CODE, 0, UINT32_MAX)           \
    ADDED(3, 0, body->young, IN_PLACE, CODE, 0, UINT16_MAX)                 \
    ADDED(3, SHADE_MIDDLE, body->shade, IN_PLACE, CODE, 0, SHADE_COUNT - 1) \
    ADDED(3, 0, body->is_traced, IN_PLACE, CODE, 0, 1)

/* Its instinct state and search follow, in mind/notes_codec.c. */
#define ANIMAL_FIELDS(FIELD, ADDED)                                                  \
    FIELD(animal->move, AS_BYTES, CODE_PART, code_move)                              \
    FIELD(animal->events, AS_BYTES, CODE_PART, code_events)                          \
    FIELD(animal->next_order, AS_NUMBER, CODE, 0, UINT32_MAX)                        \
    FIELD(animal->breed_order, AS_NUMBER, CODE, 0, UINT32_MAX)                       \
    FIELD(animal->inherited_dna, AS_CONTENTS, CODE_BYTES, TURN_MAX_DNA)              \
    FIELD(animal->child_dna, AS_CONTENTS, CODE_BYTES, TURN_MAX_DNA)                  \
    FIELD(animal->neighbors, AS_BYTES, CODE_PART, code_neighbors)                    \
    ADDED(3, (Web){0}, animal->web, AS_BYTES, CODE_PART, code_web)                   \
    ADDED(3, (Deeds){0}, animal->deeds, AS_BYTES, CODE_PART, code_deeds)             \
    FIELD(animal->spotted, AS_BYTES, code_spotted)                                   \
    FIELD(animal->memory, BY_HAND, CODE_BYTES, TURN_MAX_MEMORY)                      \
    FIELD(animal->entrant, BY_HAND, CODE, 0, world->race.entrants.count)             \
    FIELD(animal->strikes, BY_HAND, CODE, 0, UINT16_MAX)                             \
    FIELD(animal->ledger.totals, UNHASHED, CODE_LIST, ACCOUNT_SINCE, CODE_DOUBLE, 0, \
          CODEC_MAX_TALLY)

#define EGG_FIELDS(FIELD, ADDED)                                                      \
    FIELD(egg->species, AS_NUMBER, CODE, 0, world->species.count - 1)                 \
    FIELD(egg->position, AS_BYTES, CODE_POINT, space_box(&world->grid.space))         \
    FIELD(egg->parent, AS_NUMBER, CODE, 1, UINT32_MAX)                                \
    FIELD(egg->generation, AS_NUMBER, CODE, 0, UINT32_MAX)                            \
    FIELD(egg->shade, AS_NUMBER, CODE, 0, SHADE_COUNT - 1)                            \
    FIELD(egg->is_traced, AS_NUMBER, CODE, 0, 1)                                      \
    FIELD(egg->energy, AS_BYTES, CODE_DOUBLE, 1, CODEC_FAR)                           \
    FIELD(egg->morsels, AS_NUMBER, CODE, 1, UINT16_MAX)                               \
    FIELD(egg->traits, AS_BYTES, CODE_LIST, TRAIT_SINCE, CODE, 0, SPECIES_MAX_POINTS) \
    FIELD(egg->dna, AS_CONTENTS, CODE_BYTES, TURN_MAX_DNA)

/* Its brain follows, in store/species_blob.c. */
#define SPECIES_FIELDS(FIELD, ADDED)                                                      \
    FIELD(species->name, BY_HAND, CODE_LINE)                                              \
    FIELD(species->author, UNHASHED, CODE_LINE)                                           \
    FIELD(species->description, UNHASHED, CODE_LINE)                                      \
    FIELD(species->diet, BY_HAND, CODE, 0, DIET_COUNT - 1)                                \
    FIELD(species->size, BY_HAND, CODE, SPECIES_MIN_SIZE, SPECIES_MAX_SIZE)               \
    FIELD(species->traits, AS_BYTES, CODE_LIST, TRAIT_SINCE, CODE, 0, SPECIES_MAX_POINTS) \
    FIELD(species->seed_spread, BY_HAND, CODE, 0, SPECIES_MAX_SEED_SPREAD)                \
    FIELD(species->avoid, BY_HAND, CODE, 0, AVOID_COUNT - 1)                              \
    FIELD(species->habit, BY_HAND, CODE, 0, HABIT_COUNT - 1)                              \
    FIELD(species->rankings, AS_BYTES, CODE_EACH, CODE, 0, RANKING_COUNT - 1)             \
    FIELD(&species->look, UNHASHED, code_look)                                            \
    FIELD(species->color, UNHASHED, CODE, 0, 0xffffff)                                    \
    FIELD(species->brain.fingerprint, BY_HAND, CODE, INT64_MIN, INT64_MAX)                \
    ADDED(3, LIFESTYLE_NONE, species->lifestyle, AS_NUMBER, CODE, 0, LIFESTYLE_COUNT - 1) \
    ADDED(3, ACTIVE_ALWAYS, species->active, AS_NUMBER, CODE, 0, ACTIVE_COUNT - 1)        \
    FIELD(species->favorite, AS_TEXT, code_favorite)                                      \
    ADDED(3, false, species->has_moisture, AS_NUMBER, CODE, 0, 1)                         \
    ADDED(3, 0, species->moisture, AS_NUMBER, CODE, 0, MOST_MOISTURE)                     \
    ADDED(3, false, species->has_shade, AS_NUMBER, CODE, 0, 1)                            \
    ADDED(3, 0, species->shade, AS_NUMBER, CODE, 0, SHADE_COUNT - 1)

#define CENSUS_FIELDS(FIELD, ADDED)                                                 \
    FIELD(census->born, UNHASHED, CODE, 0, CODEC_MAX_TALLY)                         \
    FIELD(census->died, UNHASHED, CODE_LIST, CAUSE_SINCE, CODE, 0, CODEC_MAX_TALLY) \
    FIELD(census->lost_turns, UNHASHED, CODE, 0, CODEC_MAX_TALLY)                   \
    FIELD(census->race.runs, UNHASHED, CODE, 0, CODEC_MAX_TALLY)                    \
    FIELD(census->race.arrivals, UNHASHED, CODE, 0, census->race.runs)              \
    FIELD(census->race.ticks, UNHASHED, CODE, 0, CODEC_MAX_TALLY)                   \
    FIELD(census->race.bumps, UNHASHED, CODE, 0, CODEC_MAX_TALLY)                   \
    FIELD(census->race.energy, UNHASHED, CODE, -CODEC_MAX_TALLY, CODEC_MAX_TALLY)

/* Beside the census of species `i`. */
#define CONTEST_FIELDS(FIELD, ADDED)                                         \
    ADDED(3, false, world->is_entrant[i], UNHASHED, CODE, 0, 1)              \
    ADDED(3, 0, world->lasting[i].lived, UNHASHED, CODE, 0, CODEC_MAX_TALLY) \
    ADDED(3, 0, world->lasting[i].weighted, UNHASHED, CODE_DOUBLE, 0, DBL_MAX)

/* A chunk has these beside its terrain and bodies, whether it is awake or asleep. */
#define MOSS_FIELDS(FIELD, ADDED)          \
    FIELD(moss->damp, AS_BYTES, code_damp) \
    FIELD(moss->patches, BY_HAND, code_patches)

/* Its size, seed and rules come first, in config_code. */
#define WORLD_FIELDS(FIELD, ADDED)                                                               \
    FIELD(world->tick, AS_NUMBER, CODE, 0, CODEC_MAX_TALLY)                                      \
    FIELD(world->last_id, AS_NUMBER, CODE, 0, UINT32_MAX)                                        \
    FIELD(world->disturbed, BY_HAND, CODE_BOX)                                                   \
    FIELD(world->census, BY_HAND, CODE_WORLD_PART, code_censuses)                                \
    FIELD(world->teleporters, BY_HAND, CODE_WORLD_PART, code_teleporters)                        \
    FIELD(world->race, BY_HAND, CODE_PART, code_race)                                            \
    FIELD(world->challenge, BY_HAND, CODE_PART, code_challenge)                                  \
    FIELD(world->faults, UNHASHED, CODE_WORLD_PART, code_faults)                                 \
    ADDED(2, (PlayerControl){0}, world->player_control, BY_HAND, CODE_PART, player_control_code) \
    ADDED(3, world->groundwater, world->groundwater, AS_BYTES, CODE_PART, code_groundwater)      \
    FIELD(world->devices, AS_BYTES, CODE_WORLD_PART, code_devices)                               \
    FIELD(world->endless, BY_HAND, CODE_PART, code_endless)                                      \
    ADDED(3, false, world->is_jar, UNHASHED, CODE, 0, 1)                                         \
    ADDED(3, world->past, world->past, UNHASHED, CODE_PART, past_code)

/* TABLE(CODE_FIELD, CODE_ADDED) reads or writes a record. A part has a function of its own. */
#define CODE_FIELD(field, hashed, coder, ...) coder(codec, field, ##__VA_ARGS__);
#define CODE_ADDED(format, fallback, field, ...) \
    if (codec_lacks(codec, format)) {            \
        (field) = (fallback);                    \
    } else {                                     \
        CODE_FIELD(field, __VA_ARGS__)           \
    }
#define CODE_PART(codec, field, function) function(codec, world, &(field))
#define CODE_WORLD_PART(codec, field, function) function(codec, world)

/* Each is checked against the world. Whether there is room for a body is left to the caller. */
void body_code(Codec *codec, const World *world, Body *body);
void animal_code(Codec *codec, const World *world, const Body *body, Animal *animal);
void eggs_code(Codec *codec, const World *world, Point chunk, EggArray *eggs);
void past_code(Codec *codec, const World *world, Past *past);
void travel_code(Codec *codec, const World *world, Travel *travel);
void moss_code(Codec *codec, Moss *moss);
void topsoil_code(Codec *codec, Topsoil *topsoil);
void species_code(Codec *codec, Species *species);

/* It starts with its format. One that has no traveler, or no body, takes little room. */
void journey_code(Codec *codec, Journey *journey);

/* A body that a brain keeps, with the version of its record. One that is unsafe to look at fails
 * the reader, but it is not checked against any world. */
void body_write(WireWriter *writer, Body body);
Body body_read(WireReader *reader);

/* What world_create, or world_create_endless, needs. */
void config_code(Codec *codec, WorldConfig *config, bool *is_endless);

/* The rest, but for the chunks and their bodies. The world has its species already. Those alive
 * are left for the caller to count into the census. */
void world_code(Codec *codec, World *world);

#endif
