/* A snapshot holds all of a world, and restoring trusts none of it. */
#include "mind/mind.h"
#include "sim/core/bodies.h"
#include "store/species_blob.h"
#include "support/heat.h"
#include "support/saga.h"
#include "support/scratch.h"

#include <math.h>
#include <string.h>

static World *clone(const World *world) {
    Snapshot *snapshot = snapshot_take(world, NULL);
    World *copy = saga_restore(snapshot);
    snapshot_release(snapshot);
    return copy;
}

typedef struct {
    int32_t moves, searches, memories, dna, strikes, corpses, entrants;
} Seen;

/* What the hash leaves out is compared here, so that the snapshot is not its own judge. */
static void compare_and_count(const World *world, const World *copy, Seen *seen) {
    assert_int_equal(world_hash(copy), world_hash(world));
    assert_int_equal(world_corpse_count(copy), world_corpse_count(world));
    assert_int_equal(copy->faults.count, world->faults.count);
    assert_string_equal(challenge_verdict(&copy->challenge, copy->species.items, false).text,
                        challenge_verdict(&world->challenge, world->species.items, false).text);
    assert_int_equal(copy->rules.preset, world->rules.preset);
    assert_memory_equal(copy->census.items, world->census.items,
                        (size_t)world->census.count * sizeof(Census));
    for (int32_t i = 0; i < world->species.count; i++) {
        assert_true(species_equal(&copy->species.items[i], &world->species.items[i]));
    }
    FOR_EACH_BODY(body, world, ANIMALS) {
        const Animal *animal = world_animal_of(world, body);
        assert_memory_equal(world_ledger(copy, bodies_find(copy, body->id)), &animal->ledger,
                            sizeof(Ledger));
        seen->moves += animal->move.speed > 0;
        seen->searches += animal->search != NULL;
        seen->memories += animal->memory.size > 0;
        seen->dna += animal->child_dna.size + animal->inherited_dna.size > 0;
        seen->strikes += animal->strikes > 0;
        seen->corpses += !body_is_alive(body);
        seen->entrants += animal->entrant > 0;
    }
}

TEST(a_world_that_is_restored_again_and_again_has_the_same_future) {
    Seen seen = {0};
    for (uint64_t seed = 1; seed <= 6; seed++) {
        Dice dice = {seed};
        World *world = saga_open(seed);
        World *twin = clone(world);
        for (int32_t tick = 0; tick < 250; tick++) {
            world_step(world);
            world_step(twin);
            if (dice_one_in(&dice, 8)) {
                const Command command = saga_command(world, &dice);
                assert_int_equal(world_apply(twin, &command).verdict,
                                 world_apply(world, &command).verdict);
                species_release(&command.species);
            }
            if (dice_one_in(&dice, 5)) {
                World *next = clone(twin);
                assert_same_world(next, twin);
                world_destroy(twin);
                twin = next;
                compare_and_count(world, twin, &seen);
            }
        }
        world_destroy(world);
        world_destroy(twin);
    }
    assert_true(seen.moves > 0 && seen.searches > 0 && seen.corpses > 0 && seen.entrants > 0);
    assert_true(seen.memories > 0 && seen.dna > 0 && seen.strikes > 0);
}

TEST(a_search_carries_on_from_the_middle) {
    Stage *stage = stage_open(4096);
    for (int32_t i = 0; i < 50 * 50; i++) {
        world_paint(stage->world,
                    box_around((Point){20 + i % 50 * 9 + i / 50 % 2 * 4, 20 + i / 50 * 9}, 0),
                    TERRAIN_ROCK);
    }
    world_paint(stage->world, (Box){{480, 20}, {481, 511}}, TERRAIN_WATER);
    const BodyId me =
        heat_enter(stage, racer(AVOID_SEARCH, 26), (Point){8, 400}, (Point){500, 400});
    stage_step(stage, 2);
    assert_int_equal(stage_animal(stage, me)->search->status, SEARCH_WORKING);
    World *copy = clone(stage->world);
    for (int32_t tick = 0; tick < 80; tick++) {
        stage_step(stage, 1);
        world_step(copy);
    }
    assert_int_not_equal(stage_body(stage, me)->position.x, 8 * CELL_SIZE);
    assert_same_world(copy, stage->world);
    world_destroy(copy);
    stage_close(stage);
}

TEST(what_has_not_changed_is_shared) {
    World *world = saga_open(1);
    Snapshot *before = snapshot_take(world, NULL);
    const Command dab = {
        .kind = COMMAND_PAINT, .terrain = TERRAIN_WATER, .from = {1020, 4}, .point = {1020, 4}};
    assert_int_equal(world_apply(world, &dab).count, 1);
    Snapshot *after = snapshot_take(world, before);
    for (int32_t i = 0; i < after->part_count; i++) {
        const bool has_changed = i == 0 || i == 1 + after->species_count + 1;
        assert_int_equal(after->parts[i] != before->parts[i], has_changed);
    }
    assert_true(snapshot_footprint(after, before) < snapshot_footprint(after, NULL) / 2);
    snapshot_release(before);
    snapshot_release(after);
    world_destroy(world);
}

TEST(threads_take_the_same_snapshot_and_miss_no_fault) {
    World *world = world_create(&(WorldConfig){walled(16384, 16384), 1, plain_rules()});
    for (int32_t i = 0; i < 100; i++) {
        world_apply(world, &(Command){.kind = COMMAND_INTRODUCE,
                                      .species = species_default("Ant", DIET_HERBIVORE)});
    }
    World *copy = clone(world);
    world_set_threads(world, 3);
    assert_same_world(world, copy);
    bodies_find(world, 1)->morsels = 0;
    Snapshot *snapshot = snapshot_take(world, NULL);
    assert_string_equal(snapshot->fault, "body's state");
    snapshot_release(snapshot);
    world_destroy(copy);
    world_destroy(world);
}

static void expect_refusal(Snapshot *snapshot, const char *cause) {
    Error error;
    assert_null(snapshot_restore(snapshot, NO_PLUGINS, &error));
    assert_mentions(error.message, cause);
    snapshot_release(snapshot);
}

/* `body` is an animal, and `plant` is far from it. */
#define EXPECT_REFUSED(forgery, cause)                     \
    do {                                                   \
        World *world = clone(original);                    \
        Body *body = bodies_find(world, 1);                \
        Body *plant = bodies_find(world, 2);               \
        Animal *animal = world_animal_of(world, body);     \
        (void)plant, (void)animal, forgery;                \
        expect_refusal(snapshot_take(world, NULL), cause); \
        world_destroy(world);                              \
    } while (0)

TEST(an_impossible_world_is_refused_though_its_checksums_match) {
    Stage *stage = stage_open(1024);
    heat_enter(stage, racer(AVOID_SEARCH, 26), (Point){8, 14}, (Point){60, 3});
    stage_put(stage, 400, 400, PLANT());
    stage_step(stage, 1);
    stage->world->species.items[1].brain = (Brain){0};
    const World *original = stage->world;
    EXPECT_REFUSED(body->species = 2, "body's build");
    EXPECT_REFUSED(body->species = 1, "body's build");
    EXPECT_REFUSED(body->adult_radius = body->radius = BIRTH_RADIUS, "body's build");
    EXPECT_REFUSED(body->traits[TRAIT_BITE] = 100, "body's build");
    EXPECT_REFUSED(body->energy = NAN, "body");
    EXPECT_REFUSED(body->state = BODY_CORPSE, "body's state");
    EXPECT_REFUSED(body->incubation = INCUBATION_ORDERED, "body's state");
    EXPECT_REFUSED(body->position = plant->position, "overlap");
    EXPECT_REFUSED(body->position.x = 0, "overlap");
    EXPECT_REFUSED(body->position.x = 700, "position");
    EXPECT_REFUSED(world->grid.table[0]->layers[LAYER_TERRAIN][50] = UINT64_MAX, "overlap");
    EXPECT_REFUSED(body->id = plant->id, "id");
    EXPECT_REFUSED(world->last_id = 1, "id");
    EXPECT_REFUSED(animal->entrant = 2, "entrant");
    EXPECT_REFUSED(animal->move.speed = -1, "speed");
    EXPECT_REFUSED(animal->search->nodes.items[0].parent = 1, "parent");
    EXPECT_REFUSED((search_destroy(animal->search), animal->search = NULL), "leg");
    EXPECT_REFUSED(animal->web.ticks_left = WEB_TICKS + 1, "ticks_left");
    EXPECT_REFUSED((animal->web = (Web){{-1, 0}, 1}), "center");
    EXPECT_REFUSED(world->groundwater.level = NAN, "level");
    EXPECT_REFUSED(world->devices[DEVICE_LAMP].position.x = 1024, "position");
    EXPECT_REFUSED(world->grid.table[0]->log.is_present = 1, "log");
    EXPECT_REFUSED((world->grid.topsoils[0] = (Topsoil){1, {{{.moisture = 101}}}}), "moisture");
    EXPECT_REFUSED(world->species.items[1].lifestyle = LIFESTYLE_FLIER, "lifestyle");
    EXPECT_REFUSED(world->rules.meat = 0, "meat");
    EXPECT_REFUSED(world->species.items[0] = world->species.items[1], "two species");
    stage_close(stage);
}

TEST(what_a_formula_bounds_is_clamped_since_the_formula_may_have_changed) {
    Stage *stage = stage_open(1024);
    const BodyId id = stage_put(stage, 400, 400, HERBIVORE());
    stage->world->species.items[0].brain = (Brain){0};
    World *world = clone(stage->world);
    Body *body = bodies_find(world, id);
    Animal *animal = world_animal_of(world, body);
    body->energy = body_store(body) + 1;
    body->wounds = body->morsels = UINT16_MAX;
    body->incubation = INT8_MAX;
    body->rot = UINT8_MAX;
    animal->move.speed = animal->events.move.speed = 200;
    World *copy = clone(world);
    world_destroy(world);
    body = bodies_find(copy, id);
    assert_true(body->energy == body_store(body));
    assert_int_equal(body->wounds, body_fatal_wounds(body));
    assert_int_equal(body->morsels, body_whole_morsels(body));
    assert_int_equal(body->incubation, INCUBATION_TICKS);
    assert_int_equal(body->rot, ROT_TICKS - 1);
    assert_int_equal(world_animal_of(copy, body)->move.speed, body_top_speed(body));
    assert_int_equal(world_animal_of(copy, body)->events.move.speed, body_top_speed(body));
    world_destroy(copy);
    stage_close(stage);
}

TEST(unpacking_is_checked_and_bounded) {
    World *world = saga_open(1);
    Snapshot *snapshot = snapshot_take(world, NULL);
    snapshot->parts[1]->checksum++;
    expect_refusal(snapshot, "checksum");
    snapshot = snapshot_take(world, NULL);
    snapshot->parts[1]->size--;
    expect_refusal(snapshot, "checksum");
    snapshot = snapshot_take(world, NULL);
    for (int32_t i = 0; i < snapshot->part_count; i++) {
        snapshot->parts[i]->size = BLOB_MAX_SIZE;
    }
    expect_refusal(snapshot, "limit of 1 GiB");
    world_destroy(world);
}

static void code_list(Codec *codec, int32_t count) {
    ARRAY(int64_t) list = {.count = count};
    CODE_COUNT(codec, &list, 9);
    for (int32_t i = 0; i < list.count; i++) {
        codec_number(codec, 0, 0, 0, "item");
    }
    free(list.items);
}

TEST(lists_are_bounded_in_memory_over_all_blobs) {
    Coder writing = {.codec.arrays = CODEC_MAX_ARRAYS - 3 * sizeof(int64_t)};
    Coder reading = writing;
    for (int32_t i = 0; i < 2; i++) {
        code_list(&writing.codec, 2);
        Blob *blob = coder_pack(&writing, NULL);
        Error error;
        assert_int_equal(coder_check(&writing, &error), i == 0);
        assert_true(coder_open(&reading, blob, &error));
        code_list(&reading.codec, 0);
        assert_int_equal(coder_close(&reading, &error), i == 0);
        blob_release(blob);
    }
    coder_destroy(&writing);
    coder_destroy(&reading);
}

static void count_turns(Turn *turn, void *context) {
    (void)context;
    size_t size = 0;
    const uint8_t *memory = turn_memory(turn, &size);
    turn_remember(turn, &(uint8_t){(uint8_t)(size > 0 ? *memory + 1 : 1)}, 1);
}

TEST(a_brain_in_c_has_to_be_brought_along) {
    World *world = saga_open(1);
    Command command = {.kind = COMMAND_INTRODUCE,
                       .species = species_default("Tally", DIET_HERBIVORE)};
    command.species.brain = (Brain){.think = count_turns, .fingerprint = 7};
    world_apply(world, &command);
    world_step(world);
    Error error;
    assert_true(world_save(world, "tally.terrarium", &error));
    assert_null(world_load("tally.terrarium", NO_PLUGINS, &error));
    assert_mentions(error.message, "\"Tally\" has a brain written in C");
    World *copy = world_load("tally.terrarium", (Plugins){&command.species, 1}, &error);
    world_step(world);
    world_step(copy);
    assert_int_equal(world_hash(copy), world_hash(world));
    command.species.brain.fingerprint++;
    assert_null(world_load("tally.terrarium", (Plugins){&command.species, 1}, &error));
    world_destroy(copy);
    world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_world_that_is_restored_again_and_again_has_the_same_future),
        cmocka_unit_test(a_search_carries_on_from_the_middle),
        cmocka_unit_test(what_has_not_changed_is_shared),
        cmocka_unit_test(threads_take_the_same_snapshot_and_miss_no_fault),
        cmocka_unit_test(an_impossible_world_is_refused_though_its_checksums_match),
        cmocka_unit_test(what_a_formula_bounds_is_clamped_since_the_formula_may_have_changed),
        cmocka_unit_test(unpacking_is_checked_and_bounded),
        cmocka_unit_test(lists_are_bounded_in_memory_over_all_blobs),
        cmocka_unit_test(a_brain_in_c_has_to_be_brought_along),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
