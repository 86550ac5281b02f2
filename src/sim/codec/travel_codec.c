/* Travelers, their passports, and what a world knows of them, as bytes. */
#include "sim/codec/records.h"

#include "sim/codec/upgrade.h"

#include <float.h>

static void code_passport(Codec *codec, Passport *passport) {
    CODE(codec, passport->traveler, INT64_MIN, INT64_MAX);
    codec_require(codec, passport->traveler != 0, "passport->traveler");
    CODE_LINE(codec, passport->name);
    CODE(codec, passport->trips, 0, INT32_MAX);
    CODE_LINE(codec, passport->home);
    CODE(codec, passport->stamp_count, 0, PASSPORT_MAX_STAMPS);
    for (int32_t i = 0; i < passport->stamp_count; i++) {
        CODE_LINE(codec, passport->stamps[i]);
    }
}

/* These limits are only the outer ones. traveler_body holds it to its species. */
static void code_traveler(Codec *codec, Traveler *traveler) {
    Body *body = &traveler->body;
    CODE_DOUBLE(codec, body->energy, DBL_TRUE_MIN, DBL_MAX);
    CODE(codec, body->generation, 0, INT32_MAX);
    CODE(codec, body->age, 0, UINT16_MAX);
    CODE(codec, body->growth_wait, 0, UINT16_MAX);
    CODE(codec, body->breed_wait, 0, UINT16_MAX);
    CODE(codec, body->morsels, 1, UINT16_MAX);
    CODE(codec, body->wounds, 0, UINT16_MAX);
    CODE(codec, body->radius, 0, UINT8_MAX);
    CODE_LIST(codec, body->traits, TRAIT_SINCE, CODE, 0, SPECIES_MAX_POINTS)
    CODE(codec, body->young, 0, UINT16_MAX);
    CODE(codec, body->shade, 0, SHADE_COUNT - 1);
    CODE(codec, traveler->meals, 0, UINT16_MAX);
    CODE(codec, traveler->kills, 0, UINT16_MAX);
    CODE_BYTES(codec, traveler->memory, TURN_MAX_MEMORY);
}

void journey_code(Codec *codec, Journey *journey) {
    format_code(codec);
    CODE(codec, journey->mark, INT64_MIN, INT64_MAX);
    CODE_LINE(codec, journey->world);
    CODE(codec, journey->traveler.body.id, 0, UINT32_MAX);
    if (codec_number(codec, journey->traveler.passport.traveler != 0, 0, 1, "journey") == 0) {
        return;
    }
    code_passport(codec, &journey->traveler.passport);
    if (codec_number(codec, journey->traveler.body.morsels > 0, 0, 1, "journey") == 0) {
        return;
    }
    code_traveler(codec, &journey->traveler);
    CODE(codec, journey->is_homecoming, 0, 1);
    CODE(codec, journey->is_grounded, 0, 1);
    CODE(codec, journey->sender, INT64_MIN, INT64_MAX);
    CODE_LINE(codec, journey->own_name);
}

static void code_crossings(Codec *codec, const World *world, Crossings *crossings) {
    CODE_COUNT(codec, crossings, world->species.count > 0 ? MOST_CROSSINGS : 0);
    for (int32_t i = 0; i < crossings->count; i++) {
        Crossing *crossing = &crossings->items[i];
        CODE(codec, crossing->id, 1, UINT32_MAX);
        CODE(codec, crossing->species, 0, world->species.count - 1);
        CODE(codec, crossing->kind, 0, CROSSING_KIND_COUNT - 1);
        CODE(codec, crossing->tick, 0, world->tick);
        CODE_LINE(codec, crossing->world);
    }
}

void travel_code(Codec *codec, const World *world, Travel *travel) {
    CODE(codec, travel->mark, INT64_MIN, INT64_MAX);
    CODE(codec, travel->grounded_until, 0, UINT32_MAX);
    CODE_COUNT(codec, &travel->visitors, MOST_VISITORS);
    for (int32_t i = 0; i < travel->visitors.count; i++) {
        Visitor *visitor = &travel->visitors.items[i];
        CODE(codec, visitor->id, 1, UINT32_MAX);
        CODE(codec, visitor->sender, INT64_MIN, INT64_MAX);
        CODE(codec, visitor->since, 0, world->tick);
        code_passport(codec, &visitor->passport);
    }
    CODE_COUNT(codec, &travel->foreign_species, world->species.count);
    for (int32_t i = 0; i < travel->foreign_species.count; i++) {
        ForeignSpecies *foreign = &travel->foreign_species.items[i];
        CODE(codec, foreign->species, 0, world->species.count - 1);
        CODE(codec, foreign->sender, INT64_MIN, INT64_MAX);
        CODE_LINE(codec, foreign->name);
        codec_require(codec, foreign->name[0] != '\0', "foreign->name");
    }
    code_crossings(codec, world, &travel->crossings);
    for (int32_t i = 0; i < world->species.count; i++) {
        Stay *stay = &travel->stays[i];
        CODE(codec, stay->has_left, 0, 1);
        CODE(codec, stay->is_passing, 0, 1);
        CODE(codec, stay->guests, 0, WORLD_MAX_BODIES);
    }
}
