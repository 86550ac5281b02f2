/* Bodies and eggs, and the animals and species that they belong to, as bytes. */
#include "sim/codec/records.h"

#include "sim/codec/upgrade.h"
#include "sim/ecology/neighbors.h"

#include <float.h>
#include <math.h>

static void code_body_fields(Codec *codec, Body *body) {
    BODY_FIELDS(CODE_FIELD, CODE_ADDED)
}

/* The last format that changed the record. Memories are hashed, so no other may change them. */
static int32_t body_version(void) {
    int32_t version = int_max(1, TRAIT_SINCE[TRAIT_COUNT - 1]);
#define SKIP(...)
#define RAISE_VERSION(format, ...) version = int_max(version, format);
    BODY_FIELDS(SKIP, RAISE_VERSION)
    return version;
}

/* A remembered body's first byte has its version, and above that its shade, with 0 for the middle.
 */
enum { VERSIONS = 64 };

void body_write(WireWriter *writer, Body body) {
    Codec codec = {.writer = *writer};
    const int32_t shade = int_wrap(body.shade - SHADE_MIDDLE, SHADE_COUNT);
    wire_write_uint(&codec.writer, (uint64_t)(shade * VERSIONS + body_version() - 1), 1);
    code_body_fields(&codec, &body);
    *writer = codec.writer;
}

Body body_read(WireReader *reader) {
    Codec codec = {.is_reading = true, .reader = *reader};
    const int32_t first = (int32_t)wire_read_uint(&codec.reader, 1);
    codec.format = 1 + first % VERSIONS;
    Body body = {.shade = (uint8_t)((SHADE_MIDDLE + first / VERSIONS) % SHADE_COUNT)};
    code_body_fields(&codec, &body);
    *reader = codec.reader;
    reader->has_failed = !codec_require(&codec, codec.format <= body_version(), "format");
    return body;
}

static bool traits_are_sound(const uint8_t traits[TRAIT_COUNT]) {
    return traits_total(traits) <= SPECIES_MAX_POINTS;
}

static bool is_well_built(const World *world, const Body *body) {
    return body->species < world->species.count &&
           body_is_plant(body) == (world->species.items[body->species].diet == DIET_PLANT) &&
           body->radius >= BIRTH_RADIUS && body->adult_radius > BIRTH_RADIUS &&
           traits_are_sound(body->traits);
}

static bool is_in_sound_state(const Body *body) {
    if (!body_is_alive(body)) {
        return !body_is_plant(body) && body->energy == 0 && body->incubation == INCUBATION_NONE;
    }
    return body->energy > 0 && body->age < UINT16_MAX && body->incubation >= INCUBATION_NONE;
}

/* The formulas may have changed since it was saved. */
static void clamp_body(Body *body) {
    body->energy = fmin(body->energy, body_store(body));
    body->morsels = (uint16_t)int_min(body->morsels, body_whole_morsels(body));
    body->wounds = (uint16_t)int_min(body->wounds, body_fatal_wounds(body));
    body->rot = (uint8_t)int_min(body->rot, ROT_TICKS - 1);
    body->incubation = (int8_t)int_min(body->incubation, INCUBATION_TICKS);
}

void body_code(Codec *codec, const World *world, Body *body) {
    code_body_fields(codec, body);
    BODY_FAMILY_FIELDS(CODE_FIELD, CODE_ADDED)
    codec_require(codec, body->id != NOBODY, "body->id");
    codec_require(codec, is_well_built(world, body), "body's build");
    codec_require(codec, body->morsels > 0 && is_in_sound_state(body), "body's state");
    codec_require(codec, box_holds(space_box(&world->grid.space), body->position),
                  "body->position");
    if (codec->is_reading) {
        clamp_body(body);
    }
}

static void code_move(Codec *codec, const World *world, MoveOrder *move) {
    CODE(codec, move->number, 0, UINT32_MAX);
    CODE_POINT(codec, move->destination, space_box(&world->grid.space));
    CODE(codec, move->speed, 0, INT32_MAX);
}

static void code_target(Codec *codec, TargetOrder *order) {
    CODE(codec, order->number, 0, UINT32_MAX);
    CODE(codec, order->target, 0, UINT32_MAX);
}

static void code_events(Codec *codec, const World *world, Events *events) {
    CODE(codec, events->happened, 0, 2 * EVENT_ATTACKED - 1);
    code_move(codec, world, &events->move);
    CODE(codec, events->blocker.kind, 0, BLOCKER_BODY);
    CODE(codec, events->blocker.body, 0, UINT32_MAX);
    CODE_POINT(codec, events->blocker.cell, box_cells(space_box(&world->grid.space)));
    CODE(codec, events->blocker.cell_radius, 0, MAX_CELL_RADIUS);
    code_target(codec, &events->attack);
    CODE(codec, events->damage, 0, UINT16_MAX);
    code_target(codec, &events->bite);
    CODE(codec, events->breed_order, 0, UINT32_MAX);
    code_target(codec, &events->defense);
    CODE(codec, events->attacker_count, 0, EVENTS_MAX_ATTACKERS);
    for (int32_t i = 0; i < events->attacker_count; i++) {
        CODE(codec, events->attackers[i], 0, UINT32_MAX);
    }
}

static void code_neighbors(Codec *codec, const World *world, Neighbors *neighbors) {
    (void)world;
    if (codec_lacks(codec, 3)) {
        upgrade_skip_crowding(codec);
        return;
    }
    CODE(codec, neighbors->is_counted, 0, 1);
    CODE(codec, neighbors->kin, 0, UINT16_MAX);
    CODE(codec, neighbors->crowding, 0, UINT16_MAX);
    CODE_EACH(codec, neighbors->alive, CODE, 0, UINT16_MAX)
    CODE(codec, neighbors->extra_room, -100, MOST_EXTRA_ROOM);
}

static void code_web(Codec *codec, const World *world, Web *web) {
    CODE(codec, web->ticks_left, 0, WEB_TICKS);
    if (web->ticks_left > 0) {
        CODE_POINT(codec, web->center, space_box(&world->grid.space));
    }
}

static void code_deeds(Codec *codec, const World *world, Deeds *deeds) {
    (void)world;
    CODE(codec, deeds->meals, 0, UINT16_MAX);
    CODE(codec, deeds->kills, 0, UINT16_MAX);
    CODE(codec, deeds->last_bite, 0, UINT16_MAX);
}

static void code_spotted(Codec *codec, BodyId spotted[MOST_SPOTTED]) {
    for (int32_t i = 0; !codec_lacks(codec, 3) && i < MOST_SPOTTED; i++) {
        CODE(codec, spotted[i], 0, UINT32_MAX);
    }
}

void animal_code(Codec *codec, const World *world, const Body *body, Animal *animal) {
    ANIMAL_FIELDS(CODE_FIELD, CODE_ADDED)
    if (codec->is_reading) {
        const int32_t top_speed = body_top_speed(body);
        animal->move.speed = body_is_alive(body) ? int_min(animal->move.speed, top_speed) : 0;
        animal->events.move.speed = int_min(animal->events.move.speed, top_speed);
    }
}

void eggs_code(Codec *codec, const World *world, Point chunk, EggArray *eggs) {
    if (codec_lacks(codec, 3)) {
        return;
    }
    CODE_COUNT(codec, eggs, world->species.count);
    for (int32_t i = 0; i < eggs->count; i++) {
        Egg *egg = &eggs->items[i];
        EGG_FIELDS(CODE_FIELD, CODE_ADDED)
        codec_require(codec, i == 0 || egg->species > eggs->items[i - 1].species, "egg->species");
        codec_require(codec, point_equal(chunk_of_pixel(egg->position), chunk), "egg->position");
        codec_require(codec, traits_are_sound(egg->traits), "egg->traits");
        codec_require(codec,
                      egg->dna.size == 0 || world->species.items[egg->species].diet != DIET_PLANT,
                      "egg->dna");
    }
}

static void code_look(Codec *codec, Look *look) {
    if (codec_lacks(codec, 3)) {
        *look = upgrade_look(codec);
    } else {
        *look = (Look)codec_number(codec, *look, 0, LOOK_COUNT - 1, "species->look");
    }
}

static void code_favorite(Codec *codec, char favorite[SPECIES_NAME_SIZE]) {
    if (!codec_lacks(codec, 3)) {
        codec_line(codec, favorite, SPECIES_NAME_SIZE, "species->favorite");
    }
}

void species_code(Codec *codec, Species *species) {
    SPECIES_FIELDS(CODE_FIELD, CODE_ADDED)
    codec_require(codec, species->name[0] != '\0', "species->name");
    if (codec_require(codec, lifestyle_suits_diet(species->lifestyle, species->diet),
                      "species->lifestyle")) {
        codec_require(codec, traits_total(species->traits) <= species_trait_budget(species),
                      "species->traits");
    }
}
