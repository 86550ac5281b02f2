/* What belongs to a world as a whole, and a chunk's moss and topsoil, as bytes. */
#include "sim/codec/records.h"

#include "base/message.h"
#include "base/utf8.h"
#include "sim/codec/upgrade.h"
#include "sim/rules/version.h"

#include <float.h>
#include <string.h>

enum { MOST_TALLY_32 = INT32_MAX / 2, MOST_RULES = 1000 };

/* By name. A rule that an older engine had, and this one has not, is skipped. */
static void code_rule(Codec *codec, const Rules *rules, int32_t index, bool is_older,
                      RuleChoices *choices) {
    char name[COMMAND_RULE_SIZE] = "";
    int32_t value = 0;
    bool is_chosen = true;
    if (!codec->is_reading) {
        utf8_copy(name, sizeof name, RULE_INFO[index].name);
        value = rules->values[index];
        is_chosen = rules->chosen[index] || value != RULE_INFO[index].presets[rules->preset];
    }
    CODE_LINE(codec, name);
    CODE(codec, value, INT32_MIN, INT32_MAX);
    if (!codec_lacks(codec, 3)) {
        CODE(codec, is_chosen, 0, 1);
    }
    const int32_t rule = rule_find(name);
    codec_require(codec, is_older || rule != RULE_UNKNOWN, "rule's name");
    if (rule != RULE_UNKNOWN) {
        codec_require(codec, is_older || rule_allows(&RULE_INFO[rule], value),
                      RULE_INFO[rule].name);
        choices->chosen[rule] = is_chosen;
        choices->values[rule] = value;
    }
}

/* Only the chosen rules keep their saved values. The rest follow the preset as it is today. */
static void code_rules(Codec *codec, Rules *rules) {
    RuleChoices choices = {.preset = rules->preset};
    bool is_older = true;
    if (!codec_lacks(codec, 3)) {
        is_older = codec_number(codec, ENGINE_VERSION, 1, INT32_MAX, "engine") < ENGINE_VERSION;
        CODE(codec, choices.preset, 0, PRESET_COUNT - 1);
    }
    const int64_t count = codec_number(codec, RULE_COUNT, 0, MOST_RULES, "rules");
    for (int32_t i = 0; i < count; i++) {
        code_rule(codec, rules, i, is_older, &choices);
    }
    if (codec_lacks(codec, 3)) {
        upgrade_rules(codec, &choices, count);
    }
    if (codec->is_reading) {
        *rules = rules_resolve(&choices);
    }
}

void config_code(Codec *codec, WorldConfig *config, bool *is_endless) {
    enum { WALLED, WRAPPING, ENDLESS };
    Space *space = &config->space;
    format_code(codec);
    CODE(codec, space->size.x, WORLD_MIN_SIDE, WORLD_MAX_SIDE);
    CODE(codec, space->size.y, WORLD_MIN_SIDE, WORLD_MAX_SIDE);
    const int64_t edges = codec_number(codec, space->wraps + *is_endless, WALLED, ENDLESS, "edges");
    space->wraps = edges != WALLED;
    *is_endless = edges == ENDLESS;
    codec_require(codec, !*is_endless || point_equal(space->size, ENDLESS_SPACE.size), "edges");
    const int32_t unit = space->wraps ? CHUNK_SIZE : CELL_SIZE;
    codec_require(codec, space->size.x % unit == 0 && space->size.y % unit == 0, "space->size");
    CODE(codec, config->seed, INT64_MIN, INT64_MAX);
    code_rules(codec, &config->rules);
}

static void code_censuses(Codec *codec, World *world) {
    for (int32_t i = 0; i < world->species.count; i++) {
        Census *census = &world->census.items[i];
        CODE(codec, world->rebuilt_after[i], 0, UINT32_MAX);
        CENSUS_FIELDS(CODE_FIELD, CODE_ADDED)
        CONTEST_FIELDS(CODE_FIELD, CODE_ADDED)
    }
}

static void code_teleporters(Codec *codec, World *world) {
    const Box inside = space_box(&world->grid.space);
    CODE_COUNT(codec, &world->teleporters, RULES_MAX_TELEPORTERS);
    for (int32_t i = 0; i < world->teleporters.count; i++) {
        Teleporter *teleporter = &world->teleporters.items[i];
        CODE_POINT(codec, teleporter->corner, inside);
        CODE_POINT(codec, teleporter->goal, inside);
        CODE(codec, teleporter->has_goal, 0, 1);
        CODE_POINT(codec, teleporter->stride, box_around((Point){0, 0}, TELEPORTER_SIZE));
    }
}

static void code_race(Codec *codec, const World *world, Race *race) {
    CODE_COUNT(codec, &race->entrants, WORLD_MAX_BODIES);
    for (int32_t i = 0; i < race->entrants.count; i++) {
        Entrant *entrant = &race->entrants.items[i];
        body_code(codec, world, &entrant->body);
        codec_require(codec, body_is_living_animal(&entrant->body), "entrant->body");
        CODE_POINT(codec, entrant->goal, space_box(&world->grid.space));
        CODE_DOUBLE(codec, entrant->energy_left, 0, CODEC_FAR);
        CODE(codec, entrant->last_seen, 0, world->tick);
        CODE(codec, entrant->state, 0, ENTRANT_GAVE_UP);
        CODE(codec, entrant->ticks, 0, MOST_TALLY_32);
        CODE(codec, entrant->bumps, 0, MOST_TALLY_32);
    }
    CODE(codec, race->idle, 0, MOST_TALLY_32);
}

/* As in records.h. What a challenge had in 1.0.0 comes before these. */
#define AIM_FIELDS(FIELD, ADDED)                                                \
    ADDED(3, MEASURE_BODIES, aim->measure, BY_HAND, CODE, 0, MEASURE_COUNT - 1) \
    ADDED(3, false, aim->has_shade, BY_HAND, CODE, 0, 1)                        \
    ADDED(3, 0, aim->shade, BY_HAND, CODE, 0, SHADE_COUNT - 1)

#define CHALLENGE_FIELDS(FIELD, ADDED)                                                   \
    ADDED(3, 0, challenge->device_ticks[DEVICE_MISTER], BY_HAND, CODE, 0, MOST_TALLY_32) \
    ADDED(3, 0, challenge->device_ticks[DEVICE_LAMP], BY_HAND, CODE, 0, MOST_TALLY_32)   \
    ADDED(3, false, challenge->is_altered, UNHASHED, CODE, 0, 1)                         \
    ADDED(3, false, challenge->has_stars, BY_HAND, CODE, 0, 1)

static void code_aim(Codec *codec, const World *world, Aim *aim) {
    CODE_LINE(codec, aim->label);
    CODE(codec, aim->species, AIM_WHOLE_DIET, world->species.count - 1);
    CODE(codec, aim->diet, 0, DIET_COUNT - 1);
    CODE_BOX(codec, aim->area);
    CODE(codec, aim->count, 0, MOST_TALLY_32);
    CODE(codec, aim->wanted, 0, INT32_MAX);
    CODE(codec, aim->is_ceiling, 0, 1);
    CODE(codec, aim->is_met, 0, 1);
    AIM_FIELDS(CODE_FIELD, CODE_ADDED)
}

static void code_challenge(Codec *codec, const World *world, Challenge *challenge) {
    CODE(codec, challenge->state, 0, CHALLENGE_STATE_COUNT - 1);
    if (challenge->state == CHALLENGE_NONE) {
        return;
    }
    CODE_LINE(codec, challenge->brief);
    if (codec_lacks(codec, 3)) {
        upgrade_verdict(codec, world, challenge);
    } else {
        CODE(codec, challenge->ending, 0, CHALLENGE_END_COUNT - 1);
        CODE(codec, challenge->lost_species, 0,
             challenge->ending == CHALLENGE_END_SPECIES_GONE ? world->species.count - 1 : 0);
    }
    CODE(codec, challenge->deadline, 0, CODEC_MAX_TALLY);
    CODE(codec, challenge->must_hold, 0, 1);
    CODE(codec, challenge->aim_count, 0, CHALLENGE_MAX_AIMS);
    for (int32_t i = 0; i < challenge->aim_count; i++) {
        code_aim(codec, world, &challenge->aims[i]);
    }
    for (int32_t i = 0; i < world->species.count; i++) {
        CODE(codec, challenge->must_survive[i], 0, UINT8_MAX);
        CODE(codec, challenge->drops[i], 0, INT32_MAX);
    }
    CODE_EACH(codec, challenge->cells, CODE, 0, INT32_MAX)
    CHALLENGE_FIELDS(CODE_FIELD, CODE_ADDED)
    for (int32_t i = 0; challenge->has_stars && i < CHALLENGE_BONUSES; i++) {
        code_aim(codec, world, &challenge->bonuses[i]);
    }
    if (!codec_lacks(codec, 3)) {
        CODE_LINE(codec, challenge->built_in);
    }
}

/* Text that is not UTF-8 is mended, and not taken for damage. */
static void code_fault(Codec *codec, const World *world, FaultReport *fault) {
    size_t length = strlen(fault->text.message);
    const char *text =
        codec_span(codec, fault->text.message, &length, ERROR_MESSAGE_SIZE - 1, "fault->text");
    if (codec->is_reading) {
        error_set(&fault->text, "%.*s", (int)length, text);
        utf8_mend(fault->text.message);
    }
    CODE(codec, fault->place_length, 0, (int64_t)strlen(fault->text.message));
    CODE(codec, fault->species, 0, world->species.count - 1);
    CODE(codec, fault->body, 0, UINT32_MAX);
    CODE(codec, fault->first_tick, 0, world->tick);
    CODE(codec, fault->count, 1, CODEC_MAX_TALLY);
    if (codec_lacks(codec, 3)) {
        return;
    }
    length = strlen(fault->traceback.text);
    text = codec_span(codec, fault->traceback.text, &length, ERROR_MESSAGE_SIZE - 1, "traceback");
    if (codec->is_reading) {
        fault->traceback = message_format("%.*s", (int)length, text);
        utf8_mend(fault->traceback.text);
    }
}

static void code_faults(Codec *codec, World *world) {
    CODE_COUNT(codec, &world->faults, world->species.count * FAULT_MAX_REPORTS);
    for (int32_t i = 0; i < world->faults.count; i++) {
        code_fault(codec, world, &world->faults.items[i]);
    }
}

static void code_endless(Codec *codec, const World *world, Endless *endless) {
    if (!endless->awake_area.is_endless) {
        return;
    }
    const Box chunks = {{0, 0}, {ENDLESS_CHUNKS - 1, ENDLESS_CHUNKS - 1}};
    codec_point(codec, &endless->awake_area.observer, chunks, "observer");
    codec_point(codec, &endless->awake_area.previous, chunks, "observer");
    CODE(codec, endless->asleep_hash, INT64_MIN, INT64_MAX);
    region_map_code(codec, world->species.count, &endless->region_map);
    codec_require(codec,
                  world->race.entrants.count == 0 && world->challenge.state == CHALLENGE_NONE,
                  "edges");
}

static void code_groundwater(Codec *codec, const World *world, Groundwater *groundwater) {
    CODE_DOUBLE(codec, groundwater->level, 0, MOST_GROUNDWATER);
    CODE(codec, groundwater->turned, 0, world->tick);
}

static void code_devices(Codec *codec, World *world) {
    for (DeviceKind kind = 0; !codec_lacks(codec, 3) && kind < DEVICE_COUNT; kind++) {
        Device *device = &world->devices[kind];
        CODE_POINT(codec, device->position, space_box(&world->grid.space));
        CODE(codec, device->ticks_left, 0, COMMAND_MAX_TICKS);
    }
}

void world_code(Codec *codec, World *world) {
    WORLD_FIELDS(CODE_FIELD, CODE_ADDED)
}

static void code_damp(Codec *codec, int8_t damp[2][2]) {
    CODE_EACH(codec, damp[0], CODE, -MOSS_MOST_DAMP, MOSS_MOST_DAMP)
    CODE_EACH(codec, damp[1], CODE, -MOSS_MOST_DAMP, MOSS_MOST_DAMP)
}

static void code_patches(Codec *codec, uint8_t patches[MOSS_BYTES]) {
    codec_number(codec, MOSS_BYTES, MOSS_BYTES, MOSS_BYTES, "moss");
    codec_raw(codec, patches, MOSS_BYTES);
}

void moss_code(Codec *codec, Moss *moss) {
    MOSS_FIELDS(CODE_FIELD, CODE_ADDED)
}

void topsoil_code(Codec *codec, Topsoil *topsoil) {
    if (!codec_lacks(codec, 3)) {
        CODE(codec, topsoil->tended_until, 0, CODEC_MAX_TALLY);
    }
    for (int32_t i = 0; topsoil_is_laid(topsoil) && i < CHUNK_SODS * CHUNK_SODS; i++) {
        Sod *sod = &topsoil->sods[i / CHUNK_SODS][i % CHUNK_SODS];
        CODE_FIXED(codec, sod->watering, -MOST_WATERING, MOST_WATERING);
        CODE_FIXED(codec, sod->litter, 0, UINT16_MAX);
        CODE_FIXED(codec, sod->humus, 0, MOST_HUMUS);
        CODE_FIXED(codec, sod->damp, 0, UINT8_MAX);
        CODE_FIXED(codec, sod->moisture, 0, MOST_MOISTURE);
    }
}
