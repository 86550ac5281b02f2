#include "support/travelers.h"

#include "base/utf8.h"
#include "sim/core/bodies.h"
#include "support/unit.h"

Journey journey_of_stranger(const Species *species, uint64_t number, const char *name) {
    Journey journey = {.mark = number,
                       .world = "Fern Hollow",
                       .traveler = {.body = body_adult(species),
                                    .passport = {number, "", 1, "Fern Hollow", 1, {"Fern Hollow"}}},
                       .sender = 7};
    journey.traveler.body.energy = body_store(&journey.traveler.body);
    utf8_copy(journey.traveler.passport.name, NAME_SIZE, name);
    utf8_copy(journey.own_name, sizeof journey.own_name, species->name);
    return journey;
}

Journey journey_of_resident(const World *world, BodyId id) {
    const Body *body = bodies_find(world, id);
    assert_non_null(body);
    const uint64_t number = UINT64_C(1) << 40 | id;
    return (Journey){number, "Bog Garden", .traveler = traveler_of(world, body, number)};
}

Command arrival_of(const Species *species, const Journey *journey) {
    return (Command){COMMAND_ARRIVE, *species, .body = journey->traveler.body.id,
                     .journey = journey};
}

Command departure_of(const Journey *journey) {
    return (Command){COMMAND_DEPART, .body = journey->traveler.body.id, .journey = journey};
}

static void carry_out(Playback *playback, Command command) {
    assert_int_equal(playback_apply(playback, &command, false).count, 1);
}

BodyId welcome(Playback *playback, const Species *species, uint64_t number, const char *name) {
    const Journey journey = journey_of_stranger(species, number, name);
    carry_out(playback, arrival_of(species, &journey));
    return playback_world(playback)->last_id;
}

Journey send_off(Playback *playback, BodyId id) {
    Journey journey = journey_of_resident(playback_world(playback), id);
    bytes_clear(&journey.traveler.memory);
    carry_out(playback, departure_of(&journey));
    return journey;
}

void bring_back(Playback *playback, Journey journey, bool was_taken) {
    journey.is_homecoming = !was_taken;
    journey.traveler.passport.trips += was_taken ? 2 : 0;
    carry_out(playback,
              arrival_of(world_species(playback_world(playback), journey.traveler.body.species),
                         &journey));
}

void play_on(Playback *playback, int32_t ticks) {
    for (int32_t i = 0; i < ticks; i++) {
        assert_true(playback_step(playback));
    }
}

void rewind_to(Playback *playback, int64_t tick) {
    playback_jump(playback, (TimeJump){TIME_JUMP_TO, .ticks = tick});
    while (playback_is_seeking(playback)) {
        assert_true(playback_step(playback));
    }
}
