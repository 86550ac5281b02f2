/* Plants that grow in clumps, and the animals among them. */
#include "mind/instinct.h"
#include "sim/core/enclosure.h"
#include "sim/core/spots.h"
#include "sim/ecology/moisture.h"
#include "support/clutter.h"

static Stage *open_field(uint64_t seed) {
    Rules rules = timeless_rules();
    rules.litter = true;
    rules.bare_loss = 0;
    rules.longevity = RULE_INFO[RULE_INDEX_longevity].most;
    Stage *stage = stage_open_with((WorldConfig){wrapping(1024, 1024), seed, rules});
    topsoil_lay(stage->world);
    return stage;
}

static Role thicket(int32_t size) {
    return PLANT(.size = size, .store = 20, .seed_spread = 400, .lifestyle = LIFESTYLE_THICKET);
}

/* Of the cells on which a newborn fits, those that it cannot reach from the first such cell. */
static int32_t count_cut_off(const Grid *grid) {
    const int32_t area = grid->cells.x * grid->cells.y;
    bool *is_open = memory_allocate((size_t)area, sizeof *is_open);
    ARRAY(int32_t) frontier = {0};
    int32_t left = 0;
    for (int32_t i = 0; i < area; i++) {
        const Point cell = {i % grid->cells.x, i / grid->cells.x};
        is_open[i] = !grid_any(grid, LAYER_SOLID, box_around(cell, NEWBORN_CELL_RADIUS));
        if (is_open[i] && left++ == 0) {
            ARRAY_PUSH(&frontier, i);
        }
    }
    while (frontier.count > 0) {
        const int32_t at = frontier.items[--frontier.count];
        Point way = {1, 0};
        for (int32_t side = 0; side < 4; side++, way = (Point){-way.y, way.x}) {
            const Point cell = space_wrap_cell(
                &grid->space, point_add((Point){at % grid->cells.x, at / grid->cells.x}, way));
            const int32_t next = cell.y * grid->cells.x + cell.x;
            if (is_open[next]) {
                is_open[next] = false;
                left--;
                ARRAY_PUSH(&frontier, next);
            }
        }
    }
    free(is_open);
    free(frontier.items);
    return left;
}

/* False if the rules for seeds forbid it. */
static bool try_to_plant(Stage *stage, Point cell, Role role) {
    World *world = stage->world;
    Body seed = role_body(role);
    const Species species = role_species(role);
    const int32_t known = world_find_species(world, species.name);
    seed.species = (uint8_t)(known != SPECIES_UNKNOWN ? known : world_add_species(world, &species));
    return spot_try(world, &seed, cell_origin(cell)) && spot_suits_seed(world, &seed) &&
           stage_put(stage, seed.position.x, seed.position.y, role) != NOBODY;
}

TEST(a_thicket_stands_close_only_to_its_own_kind_and_leaves_room_to_grow) {
    enum { TOUCHING = 2 * MAX_CELL_RADIUS + 1 }; /* cells between two grown plants' centers */
    for (int32_t gap = -2; gap <= RULES_MAX_GAP; gap++) {
        for (int32_t is_kin = 0; is_kin < 2; is_kin++) {
            Stage *stage = open_field(1);
            const Rules *rules = &stage->world->rules;
            assert_true(try_to_plant(stage, (Point){0, 0}, thicket(48)));
            const bool suits = is_kin ? (gap >= 0 && gap <= CLUMP_GAP) || gap >= rules->kin_gap
                                      : gap >= rules->seed_gap;
            assert_int_equal(
                try_to_plant(stage, (Point){-TOUCHING - gap, 0}, thicket(is_kin ? 48 : 46)), suits);
            stage_close(stage);
        }
    }
}

/* Seedlings are smaller than the rules measure them, so there is more room between four of them. */
TEST(no_pinwheel_of_seedlings_closes_in_a_newborn) {
    for (int32_t skew = 0; skew <= 4; skew++) {
        Stage *stage = open_field(1);
        Point place = {2 * NEWBORN_CELL_RADIUS + 1, skew};
        for (int32_t side = 0; side < 4; side++, place = (Point){-place.y, place.x}) {
            try_to_plant(stage, point_add((Point){64, 64}, place), thicket(48));
        }
        assert_int_equal(count_cut_off(&stage->world->grid), 0);
        stage_close(stage);
    }
}

TEST(the_densest_mix_of_clumps_closes_in_no_newborn) {
    for (uint64_t seed = 1; seed <= 30; seed++) {
        Stage *stage = open_field(seed);
        const Role roles[] = {thicket(48), thicket(30), PLANT(.size = 40),
                              PLANT(.lifestyle = LIFESTYLE_DECOMPOSER)};
        Dice dice = {seed};
        for (int32_t i = 0; i < 5000; i++) {
            Role role = roles[dice_range(&dice, 0, (int32_t)seed % COUNT_OF(roles))];
            role.radius = dice_one_in(&dice, 2) ? role.size / 2 : 0;
            try_to_plant(stage, cell_of(random_point(stage->world, &dice)), role);
        }
        assert_true(world_body_count(stage->world) > 60);
        assert_int_equal(count_cut_off(&stage->world->grid), 0);
        stage_close(stage);
    }
}

static int32_t grow_alone(Role role) {
    Stage *stage = open_field(1);
    sow(stage->world, role, 10);
    stage_step(stage, 8000);
    const int32_t count = world_body_count(stage->world);
    stage_close(stage);
    return count;
}

TEST(a_thicket_grows_denser_than_another_plant_of_its_size) {
    assert_true(grow_alone(thicket(30)) >
                1.3 * grow_alone(PLANT(.size = 30, .store = 20, .seed_spread = 400)));
}

enum { WALKERS = 12, WATCH_TICKS = 300 };

/* Of walkers that are never hungry, and so only stroll: those that stay within two body lengths. */
static int32_t count_stuck(World *world, BodyId first) {
    Point starts[WALKERS] = {{0}};
    bool has_left[WALKERS] = {false};
    int32_t stuck = WALKERS;
    for (int32_t tick = 0; tick < WATCH_TICKS; tick++) {
        FOR_EACH_BODY(body, world, ANIMALS) {
            const BodyId i = body->id - first;
            assert_in_range(i, 0, WALKERS - 1);
            body->energy = body_store(body);
            body->breed_wait = 2;
            starts[i] = tick == 0 ? body->position : starts[i];
            if (!has_left[i] && point_extent(space_offset(&world->grid.space, starts[i],
                                                          body->position)) > 2 * SPECIES_MAX_SIZE) {
                has_left[i] = true;
                stuck--;
            }
        }
        world_step(world);
    }
    return stuck;
}

TEST(animals_of_any_size_stroll_through_full_grown_thickets) {
    enum { WORLDS = 8, WATCHES = 5 };
    int32_t stuck = 0;
    for (int32_t i = 0; i < WORLDS; i++) {
        Stage *stage = open_field((uint64_t)i);
        World *world = stage->world;
        sow(world, thicket(i & 1 ? 44 : 30), 10);
        sow(world, PLANT(.store = 10, .seed_spread = 400, .lifestyle = LIFESTYLE_DECOMPOSER), 10);
        stage_step(stage, 8000);
        assert_true(world_body_count(world) > 60);
        const Role walker =
            HERBIVORE(.size = i & 2 ? 48 : 26, .speed = 20, .sight = 40,
                      .avoid = i & 4 ? AVOID_BYPASS : AVOID_CORNERS, .brain = instinct_brain());
        Dice dice = {(uint64_t)i};
        for (int32_t count = 0; count < WALKERS;) {
            const Command drop = {COMMAND_DROP, role_species(walker),
                                  .point = random_point(world, &dice)};
            count += world_apply(world, &drop).count;
        }
        const BodyId first = world->last_id - WALKERS + 1;
        for (int32_t watch = 0; watch < WATCHES; watch++) {
            stuck += count_stuck(world, first);
        }
        stage_close(stage);
    }
    assert_between(stuck, 0, 0.01 * WORLDS * WATCHES * WALKERS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thicket_stands_close_only_to_its_own_kind_and_leaves_room_to_grow),
        cmocka_unit_test(no_pinwheel_of_seedlings_closes_in_a_newborn),
        cmocka_unit_test(the_densest_mix_of_clumps_closes_in_no_newborn),
        cmocka_unit_test(a_thicket_grows_denser_than_another_plant_of_its_size),
        cmocka_unit_test(animals_of_any_size_stroll_through_full_grown_thickets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
