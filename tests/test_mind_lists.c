/* What the instinct files under food, threats and prey, and in what order. */
#include "mind/perception.h"
#include "support/rocks.h"
#include "support/stage.h"

enum { ME = 1 };

typedef struct {
    BodyId ids[LIST_COUNT][SIGHT_MAX_BODIES + 1]; /* each ends with NOBODY */
} Lists;

static void note_lists(Turn *turn, void *context) {
    Lists *lists = context;
    *lists = (Lists){0};
    Mind mind;
    awaken(&mind, turn);
    perceive(&mind);
    memorize(&mind);
    for (ListKind kind = 0; kind < LIST_COUNT; kind++) {
        for (int32_t i = 0; i < mind.lists[kind].count; i++) {
            lists->ids[kind][i] = mind.lists[kind].items[i]->body->id;
        }
    }
}

#define assert_list(lists, kind, ...)                                         \
    assert_memory_equal((lists).ids[kind], ((BodyId[]){__VA_ARGS__, NOBODY}), \
                        sizeof((BodyId[]){__VA_ARGS__, NOBODY}))
#define assert_empty(lists, kind) assert_int_equal((lists).ids[kind][0], NOBODY)

static Stage *open_around(Role me, Lists *lists) {
    Stage *stage = stage_open(512);
    me.brain = (Brain){.think = note_lists, .context = lists};
    stage_put(stage, 200, 200, me);
    return stage;
}

TEST(a_herbivore_wants_plants_and_fears_living_carnivores) {
    Lists lists;
    Stage *stage = open_around(HERBIVORE(), &lists);
    const BodyId plant = stage_put(stage, 264, 200, PLANT());
    const BodyId carnivore = stage_put(stage, 136, 200, CARNIVORE());
    stage_put(stage, 200, 264, CARNIVORE(.dead = true));
    stage_put(stage, 200, 136, HERBIVORE(.clan = 1));
    stage_put(stage, 400, 400, PLANT());
    stage_step(stage, 1);
    assert_list(lists, LIST_FOOD, plant);
    assert_list(lists, LIST_THREATS, carnivore);
    assert_empty(lists, LIST_PREY);
    stage_close(stage);
}

TEST(a_carnivore_wants_corpses_and_hunts_strangers_that_it_can_beat) {
    Lists lists;
    Stage *stage = open_around(CARNIVORE(.radius = 13), &lists);
    const BodyId corpse = stage_put(stage, 264, 200, CARNIVORE(.dead = true));
    const BodyId grazer = stage_put(stage, 136, 200, HERBIVORE());
    const BodyId giant =
        stage_put(stage, 200, 280, CARNIVORE(.size = 48, .radius = 24, .attack = 60));
    stage_put(stage, 200, 136, PLANT());
    stage_step(stage, 1);
    assert_list(lists, LIST_FOOD, corpse);
    assert_list(lists, LIST_PREY, grazer);
    assert_list(lists, LIST_THREATS, giant);
    stage_close(stage);
}

TEST(kin_are_neither_prey_nor_threat_however_unequal) {
    for (int32_t radius = 11; radius <= 24; radius += 13) {
        Lists lists;
        Stage *stage = open_around(CARNIVORE(.size = 48, .radius = radius), &lists);
        stage_put(stage, 264, 200,
                  CARNIVORE(.size = 48, .radius = 35 - radius,
                            .brain = {.think = note_lists, .context = &lists}));
        stage_step(stage, 1);
        assert_empty(lists, LIST_PREY);
        assert_empty(lists, LIST_THREATS);
        stage_close(stage);
    }
}

TEST(whoever_just_attacked_is_a_threat) {
    Lists lists;
    Stage *stage = open_around(HERBIVORE(), &lists);
    const BodyId bully = stage_put(stage, 240, 200, HERBIVORE());
    stage_order(stage, bully, ATTACK(ME));
    stage_step(stage, 1);
    assert_empty(lists, LIST_THREATS);
    stage_step(stage, 1);
    assert_list(lists, LIST_THREATS, bully);
    stage_close(stage);
}

TEST(nearest_comes_first_and_ties_go_by_id) {
    Lists lists;
    Stage *stage = open_around(HERBIVORE(), &lists);
    const BodyId far = stage_put(stage, 200, 128, PLANT());
    const BodyId east = stage_put(stage, 264, 200, PLANT());
    const BodyId west = stage_put(stage, 136, 200, PLANT());
    const BodyId near = stage_put(stage, 200, 256, PLANT());
    stage_step(stage, 1);
    assert_list(lists, LIST_FOOD, near, east, west, far);
    stage_close(stage);
}

TEST(richest_counts_the_meal_less_the_walk) {
    Lists lists;
    Stage *stage = open_around(HERBIVORE(.ranking = RANKING_RICHEST), &lists);
    const BodyId far = stage_put(stage, 200, 128, PLANT());
    const BodyId near = stage_put(stage, 200, 248, PLANT());
    const BodyId large = stage_put(stage, 272, 200, PLANT(.radius = 13));
    stage_step(stage, 1);
    assert_list(lists, LIST_FOOD, large, near, far);
    stage_close(stage);
}

TEST(weakest_counts_the_wounds_short_of_death) {
    Lists lists;
    Stage *stage = open_around(CARNIVORE(.radius = 13, .ranking = RANKING_WEAKEST), &lists);
    const BodyId large = stage_put(stage, 248, 200, HERBIVORE(.radius = 13));
    const BodyId small = stage_put(stage, 200, 256, HERBIVORE());
    const BodyId wounded = stage_put(stage, 200, 128, HERBIVORE(.radius = 13));
    stage_body(stage, wounded)->wounds = 1000;
    stage_step(stage, 1);
    assert_list(lists, LIST_PREY, wounded, small, large);
    stage_close(stage);
}

TEST(a_body_in_shadow_counts_only_if_it_is_already_known) {
    Lists lists;
    Stage *stage = open_around(HERBIVORE(.sight = 100), &lists);
    const BodyId known = stage_put(stage, 200, 296, PLANT());
    stage_step(stage, 1);
    add_rock(stage->world, (Box){{0, 240}, {511, 255}});
    stage_put(stage, 248, 296, PLANT());
    stage_step(stage, 3);
    assert_list(lists, LIST_FOOD, known);
    stage_close(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_herbivore_wants_plants_and_fears_living_carnivores),
        cmocka_unit_test(a_carnivore_wants_corpses_and_hunts_strangers_that_it_can_beat),
        cmocka_unit_test(kin_are_neither_prey_nor_threat_however_unequal),
        cmocka_unit_test(whoever_just_attacked_is_a_threat),
        cmocka_unit_test(nearest_comes_first_and_ties_go_by_id),
        cmocka_unit_test(richest_counts_the_meal_less_the_walk),
        cmocka_unit_test(weakest_counts_the_wounds_short_of_death),
        cmocka_unit_test(a_body_in_shadow_counts_only_if_it_is_already_known),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
