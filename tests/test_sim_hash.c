/* The hash notices a change in anything that can affect a later tick. */
#include "sim/codec/records.h"
#include "sim/ecology/eggs.h"
#include "sim/ecology/moisture.h"
#include "support/heat.h"
#include "support/rocks.h"

enum { PLANT_ID = 1, ANIMAL_ID = 2 };

static Stage *open_sample(Space space) {
    Stage *stage = stage_open_with((WorldConfig){space, 1, rules_preset(PRESET_CLASSIC)});
    stage_put(stage, 64, 64, PLANT());
    stage_put(stage, 128, 64, HERBIVORE());
    return stage;
}

#define assert_noticed(stage, field) flip_each_byte(stage, &(field), sizeof(field), #field)

static void flip_each_byte(const Stage *stage, void *field, size_t size, const char *name) {
    const uint64_t before = world_hash(stage->world);
    for (size_t i = 0; i < size; i++) {
        ((uint8_t *)field)[i] ^= 1;
        const uint64_t after = world_hash(stage->world);
        ((uint8_t *)field)[i] ^= 1;
        if (after == before) {
            fail_msg("the hash misses byte %zu of %s", i, name);
        }
    }
}

static void assert_body_noticed(const Stage *stage, Body *body) {
#define NOTICE_FIELD(field, ...) assert_noticed(stage, field);
#define NOTICE_ADDED(format, fallback, ...) NOTICE_FIELD(__VA_ARGS__)
    BODY_FIELDS(NOTICE_FIELD, NOTICE_ADDED)
}

TEST(it_covers_eggs) {
    Stage *stage = open_sample(walled(512, 512));
    const uint64_t without = world_hash(stage->world);
    eggs_add(stage->world, &(Egg){.position = {300, 300}, .species = 1});
    assert_int_not_equal(world_hash(stage->world), without);
    Egg *egg = stage->world->eggs[0].items;
    bytes_set(&egg->dna, "dna", 3);
    assert_noticed(stage, egg->energy);
    assert_noticed(stage, egg->position);
    assert_noticed(stage, egg->parent);
    assert_noticed(stage, egg->generation);
    assert_noticed(stage, egg->morsels);
    assert_noticed(stage, egg->species);
    assert_noticed(stage, egg->traits);
    const uint64_t before = world_hash(stage->world);
    bytes_set(&egg->dna, "rna", 3);
    assert_int_not_equal(world_hash(stage->world), before);
    stage_close(stage);
}

TEST(it_covers_bodies_and_minds) {
    Stage *stage = open_sample(walled(512, 512));
    assert_body_noticed(stage, stage_body(stage, PLANT_ID));
    assert_body_noticed(stage, stage_body(stage, ANIMAL_ID));
    Animal *animal = stage_animal(stage, ANIMAL_ID);
    assert_noticed(stage, animal->move);
    assert_noticed(stage, animal->events);
    assert_noticed(stage, animal->next_order);
    assert_noticed(stage, animal->breed_order);
    assert_noticed(stage, animal->instinct_state);
    assert_noticed(stage, animal->entrant);
    assert_noticed(stage, animal->strikes);
    assert_noticed(stage, animal->neighbors);
    assert_noticed(stage, animal->web);
    bytes_set(&animal->memory, "recall", 6);
    flip_each_byte(stage, animal->memory.short_data, 6, "memory");
    bytes_set(&animal->inherited_dna, "short", 5);
    bytes_set(&animal->child_dna, "longer than a word", 18);
    flip_each_byte(stage, animal->inherited_dna.short_data, 5, "inherited DNA");
    flip_each_byte(stage, animal->child_dna.long_data, 18, "a child's DNA");
    stage_close(stage);
}

TEST(it_covers_the_world_and_its_species) {
    Stage *stage = open_sample(walled(512, 512));
    World *world = stage->world;
    assert_noticed(stage, world->seed);
    assert_noticed(stage, world->tick);
    assert_noticed(stage, world->last_id);
    assert_noticed(stage, world->rules.values);
    assert_noticed(stage, world->disturbed);
    assert_noticed(stage, world->groundwater);
    assert_noticed(stage, world->devices);
    assert_noticed(stage, world->teleporters.items[0].corner);
    assert_noticed(stage, world->teleporters.items[0].goal);
    assert_noticed(stage, world->teleporters.items[0].has_goal);
    Species *species = &world->species.items[1];
    assert_noticed(stage, species->name[0]);
    assert_noticed(stage, species->diet);
    assert_noticed(stage, species->size);
    assert_noticed(stage, species->traits);
    assert_noticed(stage, species->seed_spread);
    assert_noticed(stage, species->avoid);
    assert_noticed(stage, species->rankings);
    assert_noticed(stage, species->lifestyle);
    assert_noticed(stage, species->active);
    assert_noticed(stage, species->favorite[0]);
    assert_noticed(stage, species->has_moisture);
    assert_noticed(stage, species->moisture);
    assert_noticed(stage, species->brain.fingerprint);
    assert_noticed(stage, world->rebuilt_after[1]);
    stage_close(stage);
}

static uint64_t hash_of_ground(Space space, int32_t rock_x) {
    Stage *stage = open_sample(space);
    add_rock(stage->world, box_around((Point){rock_x, 300}, 0));
    const uint64_t hash = world_hash(stage->world);
    stage_close(stage);
    return hash;
}

TEST(it_covers_the_ground) {
    const uint64_t hash = hash_of_ground(walled(1024, 512), 8);
    assert_int_equal(hash_of_ground(walled(1024, 512), 15), hash);
    assert_int_not_equal(hash_of_ground(walled(1024, 512), 16), hash);
    assert_int_not_equal(hash_of_ground(walled(1024, 512), 512 + 8), hash);
    assert_int_not_equal(hash_of_ground(walled(1016, 512), 8), hash);
    assert_int_not_equal(hash_of_ground(wrapping(1024, 512), 8), hash);
}

TEST(it_tells_soil_rock_and_water_apart) {
    Stage *stage = open_sample(walled(512, 512));
    uint64_t hashes[TERRAIN_COUNT + 1];
    for (int32_t i = 0; i <= TERRAIN_COUNT; i++) {
        world_paint(stage->world, box_around((Point){40, 40}, 0), (Terrain)(i % TERRAIN_COUNT));
        hashes[i] = world_hash(stage->world);
        assert_true(i == 0 || hashes[i] != hashes[i - 1]);
    }
    assert_int_equal(hashes[TERRAIN_COUNT], hashes[0]);
    stage_close(stage);
}

TEST(it_covers_a_race_and_a_search) {
    Stage *stage = open_sample(walled(512, 512));
    const BodyId me = heat_enter(stage, racer(AVOID_SEARCH, 26), (Point){8, 14}, (Point){60, 3});
    stage_step(stage, 1);
    Race *race = &stage->world->race;
    assert_noticed(stage, race->idle);
    assert_body_noticed(stage, &race->entrants.items[0].body);
    assert_noticed(stage, race->entrants.items[0].goal);
    assert_noticed(stage, race->entrants.items[0].state);
    Search *search = stage_animal(stage, me)->search;
    assert_noticed(stage, search->status);
    assert_noticed(stage, search->cell_radius);
    assert_noticed(stage, search->goal);
    assert_noticed(stage, search->bodies.items[0].cells);
    assert_noticed(stage, search->bodies.items[0].rooted);
    assert_noticed(stage, search->nodes.items[1]);
    assert_noticed(stage, search->path.items[0]);
    stage_close(stage);
}

TEST(it_ignores_looks) {
    Stage *stage = open_sample(walled(512, 512));
    const uint64_t before = world_hash(stage->world);
    stage->world->species.items[1].look = LOOK_ANT;
    stage->world->species.items[1].color = 0x123456;
    assert_int_equal(world_hash(stage->world), before);
    stage_close(stage);
}

TEST(it_covers_topsoil_and_logs) {
    Stage *stage = open_sample(walled(512, 512));
    World *world = stage->world;
    world->rules.litter = true;
    topsoil_lay(world);
    assert_noticed(stage, *grid_topsoil(&world->grid, world->grid.table[0]));
    assert_noticed(stage, world->grid.table[0]->log);
    stage_close(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_covers_eggs),
        cmocka_unit_test(it_covers_bodies_and_minds),
        cmocka_unit_test(it_covers_the_world_and_its_species),
        cmocka_unit_test(it_covers_the_ground),
        cmocka_unit_test(it_tells_soil_rock_and_water_apart),
        cmocka_unit_test(it_covers_a_race_and_a_search),
        cmocka_unit_test(it_ignores_looks),
        cmocka_unit_test(it_covers_topsoil_and_logs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
