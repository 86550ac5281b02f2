/* What each lifestyle, a bedtime and a favorite food gain and cost, whatever the brain. */
#include "sim/ecology/litter.h"
#include "sim/ecology/moisture.h"
#include "sim/ecology/neighbors.h"
#include "sim/phases/phases.h"
#include "support/stage.h"

enum { SPEED = 20 };

static Stage *open_under(Rules rules) {
    Stage *stage = stage_open_with((WorldConfig){wrapping(1024, 1024), 1, rules});
    topsoil_lay(stage->world);
    return stage;
}

static Role runner(Lifestyle lifestyle) {
    return HERBIVORE(.store = 50, .speed = SPEED - 5, .lifestyle = lifestyle);
}

/* Pixels that it covers eastwards in the next tick, at its top speed. */
static int32_t dash(Stage *stage, BodyId id) {
    const Point start = stage_body(stage, id)->position;
    stage_order(stage, id, MOVE(start.x + 200, start.y, SPEED));
    stage_step(stage, 1);
    return stage_body(stage, id)->stride.x;
}

typedef struct {
    int32_t pace;
    double cost; /* of a pixel */
} Gait;

static Gait gait_of(Rules rules, Lifestyle lifestyle, Terrain terrain) {
    Stage *stage = open_under(rules);
    world_paint(stage->world, box_around((Point){32, 32}, 20), terrain);
    const BodyId me = stage_put(stage, 256, 256, runner(lifestyle));
    const int32_t pace = dash(stage, me);
    const Gait gait = {pace, stage_animal(stage, me)->ledger.totals[ACCOUNT_MOVING] / pace};
    stage_close(stage);
    return gait;
}

static void assert_gait(Gait gait, int32_t pace, double cost) {
    assert_int_equal(gait.pace, pace);
    assert_near(gait.cost, cost);
}

TEST(each_lifestyle_has_its_pace_and_its_cost_of_moving) {
    const Rules rules = timeless_rules();
    const double cost = gait_of(rules, LIFESTYLE_NONE, TERRAIN_SOIL).cost;
    assert_gait(gait_of(rules, LIFESTYLE_FLIER, TERRAIN_SOIL), SPEED, cost / 2);
    assert_gait(gait_of(rules, LIFESTYLE_FLIER, TERRAIN_WATER), SPEED, cost / 2);
    assert_gait(gait_of(rules, LIFESTYLE_SWIMMER, TERRAIN_WATER), SPEED, cost / 2);
    assert_gait(gait_of(rules, LIFESTYLE_SWIMMER, TERRAIN_SOIL), SPEED / 2, cost);
    assert_gait(gait_of(rules, LIFESTYLE_SNAIL, TERRAIN_SOIL), SNAIL_PACE, cost);
}

TEST(a_species_that_has_not_paid_for_its_lifestyle_or_cannot_have_it_is_refused) {
    Stage *stage = open_under(timeless_rules());
    for (int32_t i = 0; i < LIFESTYLE_COUNT * DIET_COUNT; i++) {
        Role role = {(Diet)(i % DIET_COUNT), .lifestyle = (Lifestyle)(i / DIET_COUNT)};
        const bool suits = lifestyle_suits_diet(role.lifestyle, role.diet);
        const int32_t price = lifestyle_price(role.lifestyle, role.diet);
        assert_true(!suits || price > 0 || role.diet == DIET_PLANT ||
                    role.lifestyle == LIFESTYLE_NONE);
        for (int32_t excess = 0; excess < 2; excess++) {
            role.store = (uint8_t)(SPECIES_MAX_POINTS - price + excess);
            const Command command = {COMMAND_INTRODUCE, .species = role_species(role)};
            assert_int_equal(world_apply(stage->world, &command).verdict,
                             suits && excess == 0 ? VERDICT_DONE : VERDICT_BAD_SPECIES);
        }
    }
    stage_close(stage);
}

static int32_t count_points(const Body *body) {
    int32_t points = 0;
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        points += body->traits[trait];
    }
    return points;
}

TEST(no_mutation_or_reload_lets_the_young_dodge_the_price) {
    Stage *stage = open_under(timeless_rules());
    World *world = stage->world;
    world->rules.mutation = 100;
    Body parent = *stage_body(stage, stage_put(stage, 256, 256, HERBIVORE(.store = 100)));
    Command reload = {COMMAND_RELOAD, .species = *world_species(world, 0)};
    reload.species.lifestyle = LIFESTYLE_FLIER;
    reload.species.traits[TRAIT_ENERGY] = (uint8_t)species_trait_budget(&reload.species);
    stage_apply(stage, reload);
    for (BodyId id = parent.id + 1; id < 2000; id++) {
        parent = heredity_child(world, &parent);
        parent.id = id;
        assert_true(count_points(&parent) <= species_trait_budget(&reload.species));
    }
    stage_close(stage);
}

/* The same rolls each time. */
static int32_t wounds_of(Rules rules, Lifestyle lifestyle, bool moves) {
    Stage *stage = open_under(rules);
    const BodyId prey = stage_put(stage, 256, 256, runner(lifestyle));
    const BodyId hunter = stage_put(stage, 216, 256, CARNIVORE(.attack = 40));
    stage_order(stage, prey, moves ? MOVE(258, 256, MIN_SPEED) : STOP);
    stage_step(stage, 1);
    stage_order(stage, hunter, ATTACK(prey));
    stage_step(stage, 1);
    const int32_t wounds = stage_events(stage, hunter)->damage;
    stage_close(stage);
    return wounds;
}

TEST(a_shell_guards_only_a_snail_that_keeps_still) {
    const int32_t bare = wounds_of(timeless_rules(), LIFESTYLE_NONE, false);
    assert_true(bare > 10);
    assert_int_equal(wounds_of(timeless_rules(), LIFESTYLE_SNAIL, false), bare / SHELL_STRENGTH);
    assert_int_equal(wounds_of(timeless_rules(), LIFESTYLE_SNAIL, true), bare);
}

static int32_t wait_after_visit(Lifestyle lifestyle) {
    Stage *stage = open_under(timeless_rules());
    const BodyId flower = stage_put(stage, 216, 256, PLANT());
    stage_body(stage, flower)->breed_wait = 300;
    stage_order(stage, stage_put(stage, 256, 256, runner(lifestyle)), EAT(flower));
    stage_step(stage, 1);
    const int32_t wait = stage_body(stage, flower)->breed_wait;
    stage_close(stage);
    return wait;
}

TEST(a_fliers_bite_brings_a_plants_seed_forward) {
    assert_true(wait_after_visit(LIFESTYLE_FLIER) < wait_after_visit(LIFESTYLE_NONE));
}

/* ---- Webs */

static const Role WEAVER = {DIET_CARNIVORE, .store = 50, .speed = SPEED - 5,
                            .lifestyle = LIFESTYLE_WEAVER};

static BodyId put_in_web(Stage *stage, int32_t x, int32_t y) {
    const BodyId weaver = stage_put(stage, x, y, WEAVER);
    stage_order(stage, weaver, SPIN);
    stage_step(stage, 1);
    return weaver;
}

TEST(a_web_has_a_price_that_only_a_weaver_with_energy_can_pay) {
    Stage *stage = open_under(timeless_rules());
    const BodyId weaver = put_in_web(stage, 256, 256);
    assert_between(stage_animal(stage, weaver)->ledger.totals[ACCOUNT_UPKEEP], WEB_PRICE,
                   WEB_PRICE + 1);
    stage_body(stage, weaver)->energy = WEB_PRICE;
    assert_int_equal(stage_try(stage, weaver, SPIN), REFUSED_NOT_FED);
    assert_int_equal(stage_try(stage, stage_put(stage, 64, 64, CARNIVORE(.store = 50)), SPIN),
                     REFUSED_LIFESTYLE);
    stage_close(stage);
}

TEST(a_web_slows_all_but_weavers_within_its_radius_even_across_a_seam) {
    Stage *stage = open_under(timeless_rules());
    put_in_web(stage, 0, 0);
    assert_int_equal(dash(stage, stage_put(stage, 0, 1024 - WEB_RADIUS, runner(LIFESTYLE_FLIER))),
                     MIN_SPEED);
    assert_int_equal(dash(stage, stage_put(stage, 0, WEB_RADIUS + 1, runner(LIFESTYLE_NONE))),
                     SPEED);
    assert_int_equal(dash(stage, stage_put(stage, WEB_RADIUS, 0, WEAVER)), SPEED);
    stage_close(stage);
}

typedef enum { BY_AGE, BY_DEATH, BY_LEAVING, BY_ANOTHER, BY_RULE, BY_RELOAD, WEB_END_COUNT } WebEnd;

static void end_web(Stage *stage, BodyId weaver, WebEnd end) {
    Command reload = {COMMAND_RELOAD, .species = *world_species(stage->world, 0)};
    reload.species.lifestyle = LIFESTYLE_NONE;
    const Command commands[WEB_END_COUNT] = {
        [BY_DEATH] = {COMMAND_REMOVE, .body = weaver},
        [BY_LEAVING] = {COMMAND_MOVE, .body = weaver, .point = {768, 768}},
        [BY_ANOTHER] = {COMMAND_MOVE, .body = weaver, .point = {256, 200}},
        [BY_RULE] = {COMMAND_SET_RULE, .rule = "lifestyles"},
        [BY_RELOAD] = reload};
    if (end == BY_AGE) {
        stage_step(stage, WEB_TICKS);
    } else {
        stage_apply(stage, commands[end]);
    }
    if (end == BY_ANOTHER) {
        stage_order(stage, weaver, SPIN);
    }
}

TEST(a_web_ends_with_its_time_its_weaver_or_the_lifestyle) {
    for (WebEnd end = 0; end < WEB_END_COUNT; end++) {
        Stage *stage = open_under(timeless_rules());
        const BodyId weaver = put_in_web(stage, 256, 256);
        const BodyId prey = stage_put(stage, 256, 304, runner(LIFESTYLE_NONE));
        assert_int_equal(dash(stage, prey), MIN_SPEED);
        stage_order(stage, prey, STOP);
        stage_step(stage, 1);
        end_web(stage, weaver, end);
        assert_int_equal(dash(stage, prey), SPEED);
        stage_close(stage);
    }
}

/* ---- Sleep */

static Stage *open_at_midnight(void) {
    Rules rules = timeless_rules();
    rules.day_length = 24000;
    Stage *stage = open_under(rules);
    stage->world->tick = 18000;
    return stage;
}

static Role active(ActiveTime time) {
    Role role = runner(LIFESTYLE_NONE);
    role.active = time;
    return role;
}

/* And it is then held to half its speed. */
static bool sleeps(Stage *stage, ActiveTime time) {
    const BodyId me = stage_put(stage, 256, 256, active(time));
    stage_step(stage, 1);
    const bool is_asleep = stage_body(stage, me)->activity == ACTIVITY_SLEEPING;
    assert_int_equal(dash(stage, me), is_asleep ? SPEED / 2 : SPEED);
    stage_remove(stage, me);
    return is_asleep;
}

TEST(an_idle_animal_sleeps_outside_its_hours_unless_the_lamp_fools_it) {
    Stage *stage = open_at_midnight();
    assert_true(sleeps(stage, ACTIVE_BY_DAY));
    assert_false(sleeps(stage, ACTIVE_BY_NIGHT) || sleeps(stage, ACTIVE_ALWAYS));
    stage_apply(stage, (Command){COMMAND_LAMP, .point = {256, 256}, .value = 4});
    assert_true(!sleeps(stage, ACTIVE_BY_DAY) && sleeps(stage, ACTIVE_BY_NIGHT));
    stage->world->tick += 12000;
    assert_true(sleeps(stage, ACTIVE_BY_NIGHT));
    assert_false(sleeps(stage, ACTIVE_BY_DAY) || sleeps(stage, ACTIVE_ALWAYS));
    stage_close(stage);
}

TEST(an_animal_of_the_wet_comes_out_for_rain_or_mist) {
    Rules rules = timeless_rules();
    rules.moisture = true;
    Stage *stage = open_under(rules);
    stage_step(stage, 4000);
    assert_true(sleeps(stage, ACTIVE_WHEN_WET));
    stage->world->rules.rain = 200;
    assert_false(sleeps(stage, ACTIVE_WHEN_WET));
    stage->world->rules.rain = 0;
    stage_apply(stage, (Command){COMMAND_MIST, .point = {288, 288}, .value = 100});
    stage_step(stage, 90);
    assert_false(sleeps(stage, ACTIVE_WHEN_WET));
    stage_close(stage);
}

TEST(any_deed_wakes_a_sleeper_and_it_is_harder_to_see_only_while_it_sleeps) {
    Stage *stage = open_at_midnight();
    Role role = WEAVER;
    role.active = ACTIVE_BY_DAY;
    const BodyId me = stage_put(stage, 256, 256, role);
    const BodyId other = stage_put(stage, 216, 256, HERBIVORE(.store = 50));
    const BodyId corpse = stage_put(stage, 296, 256, HERBIVORE(.dead = true));
    const Order deeds[] = {ATTACK(other), DEFEND(other),     EAT(corpse),
                           SPIN,          MOVE(400, 256, 9), MOVE(256, 258, 9)};
    for (int32_t i = 0; i < COUNT_OF(deeds); i++) {
        stage_step(stage, 1);
        assert_int_equal(stage_body(stage, me)->activity, ACTIVITY_SLEEPING);
        assert_true(body_hide_odds(stage_body(stage, me)) > 50);
        stage_order(stage, me, deeds[i]);
        stage_step(stage, 1);
        assert_int_not_equal(stage_body(stage, me)->activity, ACTIVITY_SLEEPING);
        assert_int_equal(body_hide_odds(stage_body(stage, me)), 0);
    }
    stage_close(stage);
}

static void sham_sleep(Turn *turn, void *context) {
    (void)context;
    turn_set_activity(turn, ACTIVITY_SLEEPING);
}

TEST(no_brain_can_fake_sleep) {
    Stage *stage = open_at_midnight();
    const BodyId me =
        stage_put(stage, 256, 256, HERBIVORE(.active = ACTIVE_BY_NIGHT, .brain.think = sham_sleep));
    stage_step(stage, 2);
    assert_int_not_equal(stage_body(stage, me)->activity, ACTIVITY_SLEEPING);
    stage_close(stage);
}

/* ---- Favorites */

static const Role CLOVER = {DIET_PLANT, .clan = 1};

static int32_t room_of(const Stage *stage, BodyId id) {
    return neighbors_room(&stage->world->rules, DIET_HERBIVORE,
                          neighbors_count(stage->world, stage_body(stage, id)));
}

TEST(room_grows_with_the_favorite_food_that_is_near_up_to_a_limit) {
    Stage *stage = open_under(timeless_rules());
    const int32_t usual = stage->world->rules.herd;
    const BodyId plain = stage_put(stage, 216, 256, HERBIVORE());
    const BodyId me = stage_put(stage, 256, 256, HERBIVORE(.favorite = &CLOVER));
    stage_put(stage, 296, 256, PLANT());
    assert_int_equal(room_of(stage, me), usual); /* the world does not know its favorite yet */
    stage_put(stage, 768, 768, CLOVER);
    int32_t room = room_of(stage, me);
    assert_int_equal(room, 0);
    for (int32_t i = 0; i < 9 * 9; i++) {
        stage_try_put(stage, 96 + i % 9 * 40, 96 + i / 9 * 40, CLOVER);
        assert_true(room_of(stage, me) >= room);
        room = room_of(stage, me);
    }
    assert_int_equal(room, usual * (100 + MOST_EXTRA_ROOM) / 100);
    assert_int_equal(room_of(stage, plain), usual);
    stage->world->rules.lifestyles = false;
    assert_int_equal(room_of(stage, me), usual);
    stage_close(stage);
}

TEST(far_from_its_favorite_an_animal_breeds_only_if_it_is_alone) {
    for (int32_t has_kin = 0; has_kin < 2; has_kin++) {
        Stage *stage = open_under(timeless_rules());
        const Role role = HERBIVORE(.store = 50, .radius = 13, .fill = 1, .favorite = &CLOVER);
        stage_put(stage, 768, 768, CLOVER);
        stage_put(stage, has_kin ? 400 : 768, 256, role);
        assert_int_equal(stage_try(stage, stage_put(stage, 256, 256, role), BREED(NULL, 0)),
                         has_kin ? REFUSED_CROWDED : ACCEPTED);
        stage_close(stage);
    }
}

TEST(a_favorite_is_one_level_down_in_any_letter_case_and_follows_a_reload) {
    Stage *stage = open_under(timeless_rules());
    World *world = stage->world;
    Command reload = {COMMAND_RELOAD, .species = species_default("Eater", DIET_CARNIVORE)};
    strcpy(reload.species.favorite, "CLOVER");
    const int32_t eater = world_add_species(world, &reload.species);
    const Species clover = species_default("Clover", DIET_PLANT);
    const int32_t food = world_add_species(world, &clover);
    assert_int_equal(world_favorite(world, eater), SPECIES_UNKNOWN);
    reload.species.diet = DIET_HERBIVORE;
    stage_apply(stage, reload);
    assert_int_equal(world_favorite(world, eater), food);
    stage_close(stage);
}

TEST(a_decomposers_room_grows_with_the_litter) {
    Rules rules = timeless_rules();
    rules.litter = true;
    Stage *stage = open_under(rules);
    const BodyId me = stage_put(stage, 256, 256, runner(LIFESTYLE_DECOMPOSER));
    assert_int_equal(room_of(stage, me), 0);
    litter_drop(stage->world, (Point){256, 256}, UINT16_MAX);
    assert_true(room_of(stage, me) > rules.herd);
    stage_close(stage);
}

/* ---- Classic */

static World *play_classic(bool has_keys) {
    Rules rules = rules_preset(PRESET_CLASSIC);
    World *world = world_create(&(WorldConfig){walled(1024, 1024), 1, rules});
    world_grow_landscape(world, 2, 10);
    const Role food = PLANT(.seed_spread = 300, .lifestyle = has_keys ? LIFESTYLE_THICKET : 0,
                            .moisture = has_keys ? 90 : 0);
    sow(world, food, 10);
    sow(world, PLANT(.clan = 1, .lifestyle = has_keys ? LIFESTYLE_DECOMPOSER : 0), 10);
    for (Lifestyle lifestyle = LIFESTYLE_FLIER; lifestyle <= LIFESTYLE_DECOMPOSER; lifestyle++) {
        Role role = {lifestyle == LIFESTYLE_WEAVER ? DIET_CARNIVORE : DIET_HERBIVORE, .store = 20,
                     .speed = 20, .sight = 30, .clan = (int32_t)lifestyle};
        if (has_keys) {
            role.lifestyle = lifestyle;
            role.active = (ActiveTime)(lifestyle % ACTIVE_COUNT);
            role.favorite = &food;
        }
        sow(world, role, 6);
    }
    while (world_tick(world) < 1000) {
        world_step(world);
    }
    return world;
}

TEST(under_classic_none_of_these_keys_changes_anything) {
    World *plain = play_classic(false);
    World *keyed = play_classic(true);
    assert_true(plain->animals.count > 10);
    assert_int_equal(world_body_count(keyed), world_body_count(plain));
    for (int32_t i = 0; i < world_body_count(plain); i++) {
        assert_memory_equal(world_body(keyed, i), world_body(plain, i), sizeof(Body));
    }
    world_destroy(plain);
    world_destroy(keyed);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_lifestyle_has_its_pace_and_its_cost_of_moving),
        cmocka_unit_test(
            a_species_that_has_not_paid_for_its_lifestyle_or_cannot_have_it_is_refused),
        cmocka_unit_test(no_mutation_or_reload_lets_the_young_dodge_the_price),
        cmocka_unit_test(a_shell_guards_only_a_snail_that_keeps_still),
        cmocka_unit_test(a_fliers_bite_brings_a_plants_seed_forward),
        cmocka_unit_test(a_web_has_a_price_that_only_a_weaver_with_energy_can_pay),
        cmocka_unit_test(a_web_slows_all_but_weavers_within_its_radius_even_across_a_seam),
        cmocka_unit_test(a_web_ends_with_its_time_its_weaver_or_the_lifestyle),
        cmocka_unit_test(an_idle_animal_sleeps_outside_its_hours_unless_the_lamp_fools_it),
        cmocka_unit_test(an_animal_of_the_wet_comes_out_for_rain_or_mist),
        cmocka_unit_test(any_deed_wakes_a_sleeper_and_it_is_harder_to_see_only_while_it_sleeps),
        cmocka_unit_test(no_brain_can_fake_sleep),
        cmocka_unit_test(room_grows_with_the_favorite_food_that_is_near_up_to_a_limit),
        cmocka_unit_test(far_from_its_favorite_an_animal_breeds_only_if_it_is_alone),
        cmocka_unit_test(a_favorite_is_one_level_down_in_any_letter_case_and_follows_a_reload),
        cmocka_unit_test(a_decomposers_room_grows_with_the_litter),
        cmocka_unit_test(under_classic_none_of_these_keys_changes_anything),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
