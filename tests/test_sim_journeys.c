/* The commands by which animals leave and arrive. */
#include "script/brain/packed_value.h"
#include "sim/core/bodies.h"
#include "sim/past/lives.h"
#include "sim/past/naming.h"
#include "sim/phases/phases.h"
#include "store/snapshot.h"
#include "support/audit.h"
#include "support/roaming.h"
#include "support/rocks.h"
#include "support/saga.h"
#include "support/scratch.h"
#include "support/scripted.h"
#include "support/travelers.h"

#include <float.h>
#include <stdio.h>

static Species spider(void) {
    return species_default("Spider", DIET_CARNIVORE);
}

static Body *arrive(Stage *stage, Species species, const Journey *journey) {
    const Outcome outcome = stage_apply(stage, arrival_of(&species, journey));
    FOR_EACH_BODY(body, stage->world, ANIMALS) {
        if (point_equal(body->position, outcome.point)) {
            return body;
        }
    }
    fail();
    return NULL;
}

static Journey depart(Stage *stage, BodyId id) {
    const Journey journey = journey_of_resident(stage->world, id);
    assert_int_equal(stage_apply(stage, departure_of(&journey)).count, 1);
    return journey;
}

static Verdict change_link(World *world, LinkChange change) {
    const Journey journey = {.mark = 99};
    return world_apply(world,
                       &(Command){COMMAND_LINK, .value = (int32_t)change, .journey = &journey})
        .verdict;
}

static World *copy_of(const World *world) {
    Snapshot *snapshot = snapshot_take(world, NULL);
    World *copy = saga_restore(snapshot);
    snapshot_release(snapshot);
    return copy;
}

TEST(a_traveler_keeps_what_lasts_and_loses_the_young_that_it_carried) {
    Stage *home = stage_open(512);
    const BodyId id = stage_put(home, 100, 100, HERBIVORE(.radius = 12, .fill = 0.7, .age = 90));
    stage_apply(home, (Command){COMMAND_NAME, .body = id, .name = "Pip"});
    Body *left = stage_body(home, id);
    left->wounds = 5;
    left->generation = 14;
    left->young = 3;
    left->shade = SHADE_DARK;
    left->breed_wait = 17;
    left->growth_wait = 6;
    left->incubation = 4;
    stage_animal(home, id)->deeds = (Deeds){8, 2, 0};
    const Body before = *left;
    Journey journey = depart(home, id);
    assert_null(stage_find(home, id));
    assert_int_equal(home->world->past.travel.mark, journey.mark);
    assert_memory_equal(world_census(home->world, 0), &(Census){0}, sizeof(Census));
    const Name *name = names_find(&home->world->past.names, id);
    assert_true(name->has_left && !name->is_dead);

    Stage *abroad = stage_open(512);
    journey.traveler.passport.trips = 1;
    const Body *body = arrive(abroad, *world_species(home->world, 0), &journey);
    assert_true(body->energy == before.energy && body->age == 90 && body->radius == 12);
    assert_true(body->wounds == 5 && body->generation == 14 && body->young == 3);
    assert_true(body->shade == SHADE_DARK && body->breed_wait == 17 && body->growth_wait == 6);
    assert_true(body->parent == NOBODY && body->incubation == INCUBATION_NONE);
    const Deeds deeds = stage_animal(abroad, body->id)->deeds;
    assert_true(deeds.meals == 8 && deeds.kills == 2);
    assert_string_equal(names_text(&abroad->world->past.names, body->id), "Pip");
    assert_non_null(travel_find_visitor(&abroad->world->past.travel, body->id));
    stage_close(home);
    stage_close(abroad);
}

TEST(an_arrival_is_held_to_what_its_species_can_be_here) {
    Stage *stage = stage_open(512);
    const Species species = spider();
    Journey journey = journey_of_stranger(&species, 1, "");
    Body *claim = &journey.traveler.body;
    claim->energy = DBL_MAX;
    claim->radius = UINT8_MAX;
    claim->age = claim->morsels = claim->wounds = UINT16_MAX;
    claim->generation = INT32_MAX;
    memset(claim->traits, SPECIES_MAX_POINTS, sizeof claim->traits);
    const Body *body = arrive(stage, species, &journey);
    assert_int_equal(body->radius, species.size / 2);
    assert_memory_equal(body->traits, species.traits, sizeof body->traits);
    assert_true(body->energy == body_store(body));
    assert_int_equal(body->morsels, body_whole_morsels(body));
    assert_int_equal(body->wounds, body_fatal_wounds(body) - 1);
    assert_int_equal(body->age, body_oldest_age(body, stage->world->rules.longevity));
    assert_true(body->generation < INT32_MAX); /* or its young could never be sent on */

    claim->radius = 0;
    body = arrive(stage, species, &journey);
    assert_int_equal(body->radius, BIRTH_RADIUS);
    assert_true(body->energy == body_store(body));

    Species giant = species;
    giant.size = SPECIES_MAX_SIZE;
    assert_true(giant.size > species.size);
    journey = journey_of_stranger(&giant, 2, "");
    assert_int_equal(arrive(stage, giant, &journey)->radius, species.size / 2);
    stage_close(stage);
}

TEST(traits_that_have_drifted_are_kept_up_to_the_last_point) {
    Stage *stage = stage_open(512);
    const Species species = role_species(HERBIVORE(.speed = 20, .sight = 20));
    const int32_t budget = species_trait_budget(&species);
    Traveler traveler = journey_of_stranger(&species, 1, "").traveler;
    traveler.body.traits[TRAIT_SIGHT] = 0;
    traveler.body.traits[TRAIT_DEFENSE] = (uint8_t)(budget - 20);
    assert_int_equal(traveler_body(stage->world, &traveler, &species).traits[TRAIT_DEFENSE],
                     budget - 20);
    traveler.body.traits[TRAIT_DEFENSE]++;
    assert_int_equal(traveler_body(stage->world, &traveler, &species).traits[TRAIT_DEFENSE], 0);
    stage_close(stage);
}

static void assert_refused(World *world, Species species, Verdict verdict) {
    World *before = copy_of(world);
    Journey journey = journey_of_stranger(&species, 1, "Pip");
    journey.is_grounded = true;
    const Command command = arrival_of(&species, &journey);
    assert_int_equal(world_apply(world, &command).verdict, verdict);
    assert_same_world(world, before);
    world_destroy(before);
}

TEST(a_refused_arrival_changes_nothing) {
    Stage *stage = stage_open(256);
    World *world = stage->world;
    const Species fern = species_default("Fern", DIET_PLANT);
    assert_refused(world, fern, VERDICT_NO_ANIMAL);
    world_add_species(world, &fern);
    assert_refused(world, species_default("Fern", DIET_HERBIVORE), VERDICT_NO_ANIMAL);
    Species giant = spider();
    giant.size = SPECIES_MAX_SIZE + 1;
    assert_refused(world, giant, VERDICT_BAD_SPECIES);
    add_rock(world, (Box){{0, 0}, {255, 255}});
    assert_refused(world, spider(), VERDICT_CROWDED);
    while (world_species_count(world) < WORLD_MAX_SPECIES) {
        Species filler = fern;
        snprintf(filler.name, sizeof filler.name, "Fern %d", world_species_count(world));
        world_add_species(world, &filler);
    }
    assert_refused(world, spider(), VERDICT_TOO_MANY_SPECIES);
    stage_close(stage);
}

TEST(only_a_living_animal_departs_and_the_id_of_one_yet_unborn_is_never_given) {
    Stage *stage = stage_open(512);
    const BodyId plant = stage_put(stage, 100, 100, PLANT());
    const BodyId corpse = stage_put(stage, 200, 100, HERBIVORE(.dead = true));
    Journey journey = {.traveler.passport.traveler = 1};
    const BodyId ids[] = {plant, corpse, 40};
    for (int32_t i = 0; i < COUNT_OF(ids); i++) {
        journey.mark = journey.traveler.body.id = ids[i];
        assert_int_equal(stage_apply(stage, departure_of(&journey)).count, 0);
        assert_int_equal(stage->world->past.travel.mark, ids[i]);
    }
    assert_int_equal(world_body_count(stage->world), 2);
    assert_int_equal(stage->world->past.travel.crossings.count, 0);
    assert_int_equal(stage->world->last_id, 40);
    stage->world->last_id = corpse; /* for the audit, which accounts for every id */
    stage_close(stage);
}

TEST(one_that_comes_back_takes_its_old_place_and_nobody_else_can) {
    Stage *stage = stage_open(512);
    const Past *past = &stage->world->past;
    const BodyId parent = stage_put(stage, 100, 100, HERBIVORE());
    const BodyId id = stage_put(stage, 200, 100, HERBIVORE());
    stage_body(stage, id)->parent = parent;
    stage_body(stage, id)->generation = 1;
    stage_apply(stage, (Command){COMMAND_NAME, .body = id, .name = "Pip"});
    const Species species = *world_species(stage->world, 0);
    Journey journey = depart(stage, id);

    Journey impostor = journey;
    impostor.traveler.passport.traveler++;
    assert_int_not_equal(arrive(stage, species, &impostor)->id, id);
    assert_int_not_equal(arrive(stage, spider(), &journey)->id, id);

    journey.traveler.body.generation = 0;
    strcpy(journey.traveler.passport.name, "Renamed");
    const Body *body = arrive(stage, species, &journey);
    assert_true(body->id == id && body->parent == parent && body->generation == 1);
    assert_null(lives_find(past, id));
    assert_string_equal(names_text(&past->names, id), "Pip");
    assert_false(name_is_gone(names_find(&past->names, id)));
    assert_int_not_equal(arrive(stage, species, &journey)->id, id);
    stage_close(stage);
}

TEST(the_links_teleporter_spares_plants_and_outlasts_a_save_and_another_rule) {
    Stage *stage = stage_open(2048);
    World *world = stage->world;
    const Species plant = species_default("Fern", DIET_PLANT);
    const Point rooted =
        stage_apply(stage, (Command){COMMAND_DROP, plant, .point = {232, 232}}).point;
    const Point stood =
        stage_apply(stage, (Command){COMMAND_DROP, spider(), .point = {268, 268}}).point;
    assert_int_equal(change_link(world, LINK_CHANGE_REMOVE_TELEPORTER), VERDICT_GONE);
    assert_int_equal(change_link(world, LINK_CHANGE_ADD_TELEPORTER), VERDICT_DONE);
    assert_int_equal(change_link(world, LINK_CHANGE_ADD_TELEPORTER), VERDICT_GONE);
    stage_apply(stage,
                (Command){COMMAND_SET_RULE, .rule = "light", .value = world->rules.light - 1});
    World *copy = copy_of(world);
    assert_true(world_has_link_teleporter(copy));
    world_step(copy);
    assert_same_point(bodies_find(copy, 1)->position, rooted);
    assert_true(point_extent(point_subtract(bodies_find(copy, 2)->position, stood)) > 100);
    assert_int_equal(copy->teleported_animals.count, 1);
    assert_int_equal(change_link(copy, LINK_CHANGE_REMOVE_TELEPORTER), VERDICT_DONE);
    assert_int_equal(copy->teleporters.count, 0);
    world_destroy(copy);

    stage_apply(stage, (Command){COMMAND_SET_RULE, .rule = "teleporters", .value = 2});
    assert_int_equal(change_link(world, LINK_CHANGE_REMOVE_TELEPORTER), VERDICT_GONE);
    assert_int_equal(world->teleporters.count, 2);
    assert_int_equal(world->past.travel.mark, 0);
    assert_int_equal(change_link(world, LINK_CHANGE_GROUND), VERDICT_DONE);
    assert_true(world->past.travel.grounded_until == 2 && world->past.travel.mark == 99);
    stage_close(stage);
}

TEST(an_arrival_steps_out_beside_a_teleporter_at_any_edge) {
    const Species species = spider();
    const Space spaces[] = {wrapping(1024, 1024), walled(1024, 1024)};
    const Point corners[] = {{0, 0}, {1000, 1000}, {0, 1000}, {500, 500}};
    for (int32_t i = 0; i < COUNT_OF(spaces) * COUNT_OF(corners); i++) {
        const Space *space = &spaces[i % 2];
        const Point corner = corners[i / 2];
        Stage *stage = stage_open_with((WorldConfig){*space, 1, plain_rules()});
        change_link(stage->world, LINK_CHANGE_ADD_TELEPORTER);
        stage->world->teleporters.items[0] =
            (Teleporter){.corner = corner, .stride = {corner.x == 0 ? 5 : -5, 0}};
        const Journey journey = journey_of_stranger(&species, 1, "");
        const Point door = arrive(stage, species, &journey)->position;
        assert_between(point_extent(space_offset(space, corner, door)), 0, 200);
        stage_close(stage);
    }
}

TEST(in_an_endless_world_one_that_sleeps_out_of_reach_is_grounded) {
    World *world = roaming_open(3);
    const Species species = species_default("Stranger", DIET_HERBIVORE);
    Journey journey = journey_of_stranger(&species, 1, "");
    Command command = arrival_of(&species, &journey);
    const Outcome outcome = world_apply(world, &command);
    assert_true(outcome.count == 1 && box_holds(world_spawn_area(world), outcome.point));
    const BodyId id = world->last_id;
    journey = journey_of_resident(world, id);
    command = departure_of(&journey);

    roam(world, 2 * AWAKE_SIDE, 0);
    roam(world, 2 * AWAKE_SIDE, 0); /* what was left behind stays awake until the next move */
    assert_int_equal(world_apply(world, &command).count, 0);
    assert_int_equal(world->past.travel.grounded_until, id);
    const Journey other = journey_of_stranger(&species, 2, "");
    const Command second = arrival_of(&species, &other);
    assert_true(box_holds(world_spawn_area(world), world_apply(world, &second).point));

    roam(world, -4 * AWAKE_SIDE, 0);
    assert_non_null(travel_find_visitor(&world->past.travel, id));
    assert_int_equal(world_apply(world, &command).count, 1);
    World *copy = copy_of(world);
    assert_same_world(world, copy);
    world_destroy(copy);
    world_destroy(world);
}

TEST(a_brain_is_told_of_the_trip_and_remembers_all_but_bodies) {
    static const char *const BRAIN =
        "on_teleported = function(me) me.memory.is_abroad = true end, "
        "on_born = function(me) me.memory.births = (me.memory.births or 0) + 1 end, "
        "think = function(me) "
        "  if me.memory.is_abroad then print(me.memory.births, me.memory.word, me.memory.friend) "
        "  else me.memory.word = 'fern'; me.memory.friend = me:scan()[1] end end";
    Stage *home = stage_open(512);
    stage_put(home, 140, 100, PLANT());
    const BodyId id = scripted_put(home, 100, 100, HERBIVORE(.fill = 1), BRAIN);
    stage_step(home, 1);
    assert_mentions(scripted_memory(home, id).text, "friend = ");
    Journey journey = depart(home, id);
    packed_value_forget_bodies(&journey.traveler.memory);

    Stage *abroad = stage_open(512);
    stage_put(abroad, 140, 100, PLANT()); /* with the friend's id, species and place */
    ARRAY_PUSH(&abroad->world->teleporters,
               (Teleporter){.corner = {76, 4}}); /* to step out there */
    const BodyId visitor = arrive(abroad, *world_species(home->world, 1), &journey)->id;
    abroad->world->watched_species = 1;
    stage_step(abroad, 1);
    assert_mentions(scripted_log(abroad, visitor).text, "1 fern nil|");
    bytes_clear(&journey.traveler.memory);
    stage_close(home);
    stage_close(abroad);
}

enum { TICKS = 400 };

/* Whoever is teleported leaves, and comes back a while later. Strangers come too. */
static void travel_for_a_while(Playback *playback, uint64_t hashes[TICKS + 1]) {
    World *world = playback_world(playback);
    const Journey nothing = {0};
    playback_apply(
        playback,
        &(Command){COMMAND_LINK, .value = LINK_CHANGE_ADD_TELEPORTER, .journey = &nothing}, false);
    Journey away = {0};
    for (int32_t tick = 1; tick <= TICKS; tick++) {
        play_on(playback, 1);
        if (world->teleported_animals.count > 0) {
            away = send_off(playback, world->teleported_animals.items[0]);
        }
        if (tick % 30 == 0 && away.mark != 0) {
            bring_back(playback, away, tick % 60 == 0);
            away.mark = 0;
        }
        if (tick % 25 == 0) {
            Species species = spider();
            species.size += 2 * (tick / 100);
            const Journey journey = journey_of_stranger(&species, (uint64_t)tick, "Pip");
            Command command = arrival_of(&species, &journey);
            command.value = tick % 100 == 0; /* a new version */
            assert_int_equal(playback_apply(playback, &command, false).count, 1);
            playback_apply(playback,
                           &(Command){COMMAND_FAVORITE, .body = world->last_id, .value = 1}, false);
        }
        audit_world(world);
        hashes[tick] = world_hash(world);
    }
}

TEST(a_world_with_travel_saves_rewinds_and_replays_to_the_same_past) {
    Stage *stage = stage_open_with((WorldConfig){wrapping(512, 512), 5, timeless_rules()});
    World *world = stage->world;
    sow(world, PLANT(), 20);
    sow(world, HERBIVORE(), 15);
    Playback *playback = playback_create(world, NULL);
    uint64_t hashes[TICKS + 1];
    travel_for_a_while(playback, hashes);
    int32_t kinds[CROSSING_KIND_COUNT] = {0};
    for (int32_t i = 0; i < world->past.travel.crossings.count; i++) {
        kinds[world->past.travel.crossings.items[i].kind]++;
    }
    assert_true(kinds[CROSSING_OUT] > 5 && kinds[CROSSING_HOME] > 0 && kinds[CROSSING_FIRST] == 1);

    Save save = {0};
    Save read = {0};
    Error error;
    playback_save(playback, &save);
    assert_true(save_write(&save, "travel.terrarium", &error));
    assert_true(save_read(&read, "travel.terrarium", &error));
    assert_int_equal(assert_replays(&read).hash, hashes[TICKS]);
    World *restored = saga_restore(read.state);
    Playback *again = playback_create(restored, &read);
    assert_same_world(restored, world);
    const Travel *travel = &restored->past.travel;
    assert_int_equal(travel->crossings.count, world->past.travel.crossings.count);
    assert_string_equal(travel->crossings.items[0].world,
                        world->past.travel.crossings.items[0].world);
    const Stay stay = travel->stays[world_find_species(restored, "Spider")];
    assert_true(stay.is_passing && stay.guests > 0);
    audit_world(restored);
    for (int32_t tick = TICKS - 7; tick > 0; tick -= 57) {
        rewind_to(again, tick);
        assert_int_equal(world_hash(restored), hashes[tick]);
    }
    play_on(again, TICKS - (int32_t)world_tick(restored));
    assert_same_world(restored, world);
    playback_destroy(again);
    world_destroy(restored);
    save_clear(&read);
    save_clear(&save);
    playback_destroy(playback);
    stage_close(stage);
}

TEST(a_jar_whose_only_hunter_has_just_arrived_has_not_sustained_itself) {
    Stage *stage = stage_open(512);
    const Species species = spider();
    const Journey journey = journey_of_stranger(&species, 1, "");
    stage_step(stage, 9);
    stage->world->past.sustained_ticks = 9;
    arrive(stage, species, &journey);
    assert_int_equal(stage->world->past.sustained_ticks, 0);
    stage->world->past.sustained_ticks = 9;
    arrive(stage, species, &journey);
    assert_int_equal(stage->world->past.sustained_ticks, 9);
    stage_close(stage);
}

TEST(a_foreign_species_that_has_died_out_gets_no_migrants) {
    for (int32_t is_foreign = 0; is_foreign < 2; is_foreign++) {
        Stage *stage = stage_open(512);
        stage->world->rules.migrants = true;
        const Species species = spider();
        Journey journey = journey_of_stranger(&species, 7, "");
        journey.own_name[0] = is_foreign ? 'S' : '\0';
        stage_apply(stage, (Command){COMMAND_REMOVE, .body = arrive(stage, species, &journey)->id});
        stage_step(stage, MIGRATION_TICKS);
        assert_int_equal(world_census(stage->world, 0)->alive, is_foreign ? 0 : MIGRATION_PARTY);
        stage_close(stage);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_traveler_keeps_what_lasts_and_loses_the_young_that_it_carried),
        cmocka_unit_test(an_arrival_is_held_to_what_its_species_can_be_here),
        cmocka_unit_test(traits_that_have_drifted_are_kept_up_to_the_last_point),
        cmocka_unit_test(a_refused_arrival_changes_nothing),
        cmocka_unit_test(only_a_living_animal_departs_and_the_id_of_one_yet_unborn_is_never_given),
        cmocka_unit_test(one_that_comes_back_takes_its_old_place_and_nobody_else_can),
        cmocka_unit_test(the_links_teleporter_spares_plants_and_outlasts_a_save_and_another_rule),
        cmocka_unit_test(an_arrival_steps_out_beside_a_teleporter_at_any_edge),
        cmocka_unit_test(in_an_endless_world_one_that_sleeps_out_of_reach_is_grounded),
        cmocka_unit_test(a_brain_is_told_of_the_trip_and_remembers_all_but_bodies),
        cmocka_unit_test(a_world_with_travel_saves_rewinds_and_replays_to_the_same_past),
        cmocka_unit_test(a_jar_whose_only_hunter_has_just_arrived_has_not_sustained_itself),
        cmocka_unit_test(a_foreign_species_that_has_died_out_gets_no_migrants),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
