/* The settings `herd`, `territory` and `prey_per_hunter`, which bind every brain. */
#include "mind/instinct.h"
#include "sim/core/bodies.h"
#include "sim/ecology/neighbors.h"
#include "support/roaming.h"
#include "support/scratch.h"
#include "support/stage.h"

#include <math.h>

enum { ME = 1, NEIGHBOR = 2 };

static Role adult(Diet diet) {
    return (Role){.diet = diet, .store = 100, .radius = 13, .fill = 1};
}

static Stage *open_field(Space space) {
    Rules rules = plain_rules();
    rules.herd = 64;
    rules.territory = 16;
    return stage_open_with((WorldConfig){space, 1, rules});
}

static Refusal answer_beside(Diet diet, int32_t distance, Role neighbor) {
    Stage *stage = open_field(walled(2048, 512));
    stage_put(stage, 100, 100, adult(diet));
    stage_put(stage, 100 + distance, 100, neighbor);
    const Refusal answer = stage_try(stage, ME, BREED(NULL, 0));
    stage_close(stage);
    return answer;
}

TEST(kin_crowd_an_animal_by_how_near_they_are) {
    assert_int_equal(answer_beside(DIET_HERBIVORE, 200, adult(DIET_HERBIVORE)), ACCEPTED);
    assert_int_equal(answer_beside(DIET_HERBIVORE, 196, adult(DIET_HERBIVORE)), REFUSED_CROWDED);
    assert_int_equal(answer_beside(DIET_CARNIVORE, 400, adult(DIET_CARNIVORE)), ACCEPTED);
    assert_int_equal(answer_beside(DIET_CARNIVORE, 375, adult(DIET_CARNIVORE)), REFUSED_CROWDED);
}

TEST(strangers_and_corpses_do_not_crowd_it) {
    Role other = adult(DIET_HERBIVORE);
    other.dead = true;
    assert_int_equal(answer_beside(DIET_HERBIVORE, 48, other), ACCEPTED);
    other.dead = false;
    other.clan = 1;
    assert_int_equal(answer_beside(DIET_HERBIVORE, 48, other), ACCEPTED);
}

TEST(each_hunter_near_needs_its_share_of_prey) {
    for (int32_t prey = 5; prey <= 6; prey++) {
        Stage *stage = open_field(walled(2048, 512));
        stage->world->rules.prey_per_hunter = 3;
        stage_put(stage, 100, 100, adult(DIET_CARNIVORE));
        stage_put(stage, 880, 100, CARNIVORE(.clan = 1));
        stage_put(stage, 940, 100, CARNIVORE(.clan = 1)); /* out of range */
        for (int32_t i = 0; i < prey; i++) {
            stage_put(stage, 100 + 100 * i, 300, HERBIVORE(.camouflage = 100));
        }
        assert_int_equal(stage_try(stage, ME, BREED(NULL, 0)),
                         prey == 6 ? ACCEPTED : REFUSED_TOO_FEW_PREY);
        stage_close(stage);
    }
}

TEST(the_instinct_is_bound_whatever_its_habit_and_breeds_once_it_has_room) {
    for (Habit habit = 0; habit < HABIT_COUNT; habit++) {
        Stage *stage = open_field(walled(120, 120));
        Role role = adult(DIET_CARNIVORE);
        role.brain = instinct_brain();
        role.habit = habit;
        stage_put(stage, 16, 16, role);
        stage_put(stage, 96, 96, role);
        stage_step(stage, 100);
        assert_int_equal(stage_body(stage, ME)->breed_wait, 0);
        assert_int_equal(breeding_refusal(stage->world, stage_body(stage, ME)), REFUSED_CROWDED);
        stage_remove(stage, NEIGHBOR);
        stage_step(stage, NEIGHBOR_RECOUNT_TICKS + INCUBATION_TICKS + 1);
        assert_int_equal(world_census(stage->world, 0)->born, 1);
        stage_close(stage);
    }
}

TEST(one_that_is_carried_off_is_counted_afresh) {
    Stage *stage = open_field(walled(2048, 512));
    stage_put(stage, 100, 100, adult(DIET_HERBIVORE));
    stage_put(stage, 150, 100, adult(DIET_HERBIVORE));
    assert_int_equal(stage_try(stage, ME, BREED(NULL, 0)), REFUSED_CROWDED);
    world_apply(stage->world, &(Command){COMMAND_MOVE, .body = ME, .point = {1500, 100}});
    assert_int_equal(breeding_refusal(stage->world, stage_body(stage, ME)), ACCEPTED);
    world_apply(stage->world, &(Command){COMMAND_MOVE, .body = NEIGHBOR, .point = {1550, 100}});
    assert_int_equal(breeding_refusal(stage->world, stage_body(stage, NEIGHBOR)), REFUSED_CROWDED);
    assert_int_equal(stage_try(stage, NEIGHBOR, BREED(NULL, 0)), REFUSED_CROWDED);
    stage_close(stage);
}

TEST(its_own_young_crowd_it_at_its_next_try) {
    Stage *stage = open_field(walled(120, 120));
    stage_put(stage, 16, 16, adult(DIET_HERBIVORE));
    stage->world->rules.birth_range = 128;
    stage_order(stage, ME, BREED(NULL, 0));
    stage_step(stage, INCUBATION_TICKS + 2);
    stage_body(stage, ME)->breed_wait = 0;
    assert_int_equal(stage_try(stage, ME, BREED(NULL, 0)), REFUSED_CROWDED);
    stage_close(stage);
}

static Neighbors count_plainly(const World *world, const Body *body) {
    const int32_t range = body->diet == DIET_CARNIVORE ? 800 : 400;
    const int32_t most = body->diet == DIET_CARNIVORE ? 32 : 128;
    Neighbors neighbors = {.is_counted = 1};
    for (int32_t i = 0; i < world_body_count(world); i++) {
        const Body *other = world_body(world, i);
        const Point offset = space_offset(&world->grid.space, body->position, other->position);
        const double distance = sqrt((double)point_norm(offset));
        if (body_is_alive(other) && distance <= range) {
            if (other != body || body->diet == DIET_CARNIVORE) {
                neighbors.alive[other->diet]++;
            }
            if (other != body && other->species == body->species) {
                neighbors.kin++;
                neighbors.crowding += (uint16_t)(most * (range - (int32_t)distance) / range);
            }
        }
    }
    return neighbors;
}

/* Returns how many animals had any kin near. */
static int32_t compare_counts(const World *world) {
    int32_t crowded = 0;
    FOR_EACH_BODY(body, world, ANIMALS) {
        const Neighbors quick = neighbors_count(world, body);
        const Neighbors plain = count_plainly(world, body);
        assert_memory_equal(&quick, &plain, sizeof quick);
        crowded += quick.crowding > 0;
    }
    return crowded;
}

/* The small ones that wrap are narrower than the range. */
TEST(the_count_is_the_plain_one_within_walls_and_across_seams) {
    const Space spaces[] = {walled(200, 904),    walled(2000, 1304),   wrapping(512, 512),
                            wrapping(1024, 512), wrapping(1536, 2048), wrapping(3072, 1024)};
    for (int32_t i = 0; i < COUNT_OF(spaces); i++) {
        Stage *stage = open_field(spaces[i]);
        const int32_t each = 3 + spaces[i].size.x * spaces[i].size.y / 60000;
        sow(stage->world, PLANT(.store = 20), each);
        sow(stage->world, HERBIVORE(.store = 20, .speed = 5), each);
        sow(stage->world, HERBIVORE(.store = 20, .size = 48), each);
        sow(stage->world, CARNIVORE(.store = 20, .speed = 10), each);
        for (int32_t round = 0; round < 5; round++) {
            assert_true(compare_counts(stage->world) > 0);
            stage_step(stage, 17);
        }
        stage_close(stage);
    }
}

TEST(the_count_is_the_plain_one_in_the_endless_world_and_at_its_seam) {
    World *world = roaming_open(1);
    assert_true(compare_counts(world) > 100);
    roam(world, ENDLESS_CHUNKS / 2, ENDLESS_CHUNKS / 2);
    world_step(world);
    assert_true(compare_counts(world) > 100);
    world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(kin_crowd_an_animal_by_how_near_they_are),
        cmocka_unit_test(strangers_and_corpses_do_not_crowd_it),
        cmocka_unit_test(each_hunter_near_needs_its_share_of_prey),
        cmocka_unit_test(the_instinct_is_bound_whatever_its_habit_and_breeds_once_it_has_room),
        cmocka_unit_test(one_that_is_carried_off_is_counted_afresh),
        cmocka_unit_test(its_own_young_crowd_it_at_its_next_try),
        cmocka_unit_test(the_count_is_the_plain_one_within_walls_and_across_seams),
        cmocka_unit_test(the_count_is_the_plain_one_in_the_endless_world_and_at_its_seam),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
