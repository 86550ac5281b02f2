/* No animal jams, starves or freezes for good, whichever way round obstacles it takes. */
#include "base/bits.h"
#include "mind/instinct.h"
#include "support/rocks.h"
#include "support/stage.h"

enum { SEEDS = 30 };

static Role grazer(Avoid avoid) {
    return HERBIVORE(.store = 10, .bite = 6, .defense = 12, .speed = 10, .sight = 100,
                     .avoid = avoid, .brain = instinct_brain(), .radius = 13, .fill = 0.5);
}

static Stage *open_meadow(int32_t width, int32_t height, uint64_t seed) {
    return stage_open_with((WorldConfig){walled(width, height), seed, rules_preset(PRESET_LIVING)});
}

static BodyId put_barren(Stage *stage, int32_t x, int32_t y, Role role) {
    const BodyId id = stage_put(stage, x, y, role);
    stage_body(stage, id)->breed_wait = UINT16_MAX;
    return id;
}

static BodyId put_clover(Stage *stage, int32_t x, int32_t y) {
    return put_barren(stage, x, y, PLANT(.size = 28, .store = 20, .radius = 14, .fill = 1));
}

static void for_each_method(bool (*succeeds)(Avoid avoid, uint64_t seed)) {
    for (Avoid avoid = 0; avoid < AVOID_COUNT; avoid++) {
        for (uint64_t seed = 0; seed < SEEDS; seed++) {
            if (!succeeds(avoid, seed)) {
                fail_msg("%s fails on seed %d", AVOID_NAMES[avoid], (int)seed);
            }
        }
    }
}

/* Each can see the food behind the other, over the water. */
static bool leave_the_corridor(Avoid avoid, uint64_t seed) {
    enum { WEST_END = 240, EAST_END = 399 };
    Stage *stage = open_meadow(640, 400, seed);
    world_paint(stage->world, box_cells((Box){{WEST_END, 0}, {EAST_END, 399}}), TERRAIN_WATER);
    world_paint(stage->world, box_cells((Box){{WEST_END, 184}, {EAST_END, 223}}), TERRAIN_SOIL);
    const BodyId both[] = {put_barren(stage, 280, 200, grazer(avoid)),
                           put_barren(stage, 360, 200, grazer(avoid))};
    put_clover(stage, 216, 248);
    put_clover(stage, 416, 152);
    bool has_left[2] = {false, false};
    for (int32_t tick = 0; tick < 400 && !(has_left[0] && has_left[1]); tick++) {
        stage_step(stage, 1);
        for (int32_t i = 0; i < 2; i++) {
            const int32_t x = stage_body(stage, both[i])->position.x;
            has_left[i] = has_left[i] || x < WEST_END || x > EAST_END;
        }
    }
    stage_close(stage);
    return has_left[0] && has_left[1];
}

TEST(two_that_meet_in_a_corridor_both_get_out) {
    for_each_method(leave_the_corridor);
}

/* They come from one side, so that the first stand in the way of the rest. The plant never runs
 * out. Among those that do not look ahead, one may be unlucky each time that it comes back. */
static bool share_a_plant(Avoid avoid, uint64_t seed) {
    enum { COUNT = 8, EVERYONE = (1 << COUNT) - 1 };
    Stage *stage = open_meadow(320, 320, seed);
    for (int32_t i = 0; i < COUNT; i++) {
        put_barren(stage, 48 + i / 4 * 48, 88 + i % 4 * 48, grazer(avoid));
    }
    const BodyId plant = put_clover(stage, 176, 160);
    const Body whole = *stage_body(stage, plant);
    uint32_t have_eaten = 0;
    for (int32_t tick = 0; tick < 600 && have_eaten != EVERYONE; tick++) {
        stage_step(stage, 1);
        *stage_body(stage, plant) = whole;
        FOR_EACH_BODY(body, stage->world, ANIMALS) {
            have_eaten |= (uint32_t)(body->activity == ACTIVITY_GRAZING) << (body->id - 1);
        }
    }
    stage_close(stage);
    return bits_count(have_eaten) >= (avoid < AVOID_CORNERS ? COUNT - 1 : COUNT);
}

TEST(eight_that_head_for_one_plant_take_turns_at_it) {
    for_each_method(share_a_plant);
}

/* The sidesteps of `bypass` may carry it behind the moat, and it must then stray back. */
static bool eat_the_farther_plant(Avoid avoid, uint64_t seed) {
    Stage *stage = open_meadow(512, 512, seed);
    const BodyId me = put_barren(stage, 320, 320, grazer(avoid));
    const BodyId nearer = put_clover(stage, 392, 304 + 8 * (int32_t)(seed % 5));
    const BodyId farther = put_clover(stage, 232, 320);
    world_paint(stage->world, box_grow(body_square(stage_body(stage, nearer)), 2), TERRAIN_WATER);
    const int32_t ticks = avoid == AVOID_BYPASS ? 600 : 150;
    for (int32_t tick = 0; tick < ticks && stage_events(stage, me)->bite.target == NOBODY; tick++) {
        stage_step(stage, 1);
    }
    const bool has_eaten = stage_events(stage, me)->bite.target == farther;
    stage_close(stage);
    return has_eaten;
}

TEST(one_whose_nearest_food_is_moated_eats_the_farther) {
    for_each_method(eat_the_farther_plant);
}

static const Sighting *nearest_stranger(const Turn *turn) {
    const Sighting *nearest = NULL;
    for (int32_t i = 0; i < turn->survey.count; i++) {
        const Sighting *other = &turn->survey.sightings[i];
        if (other->body->diet != turn->self->diet &&
            (nearest == NULL || point_norm(other->offset) < point_norm(nearest->offset))) {
            nearest = other;
        }
    }
    return nearest;
}

static void run_from_the_nearest(Turn *turn, void *context) {
    (void)context;
    const Sighting *threat = nearest_stranger(turn);
    if (threat != NULL) {
        turn_move_to(turn, point_subtract(turn->self->position, threat->offset),
                     body_top_speed(turn->self));
    }
}

static void pursue(Turn *turn, void *context) {
    (void)context;
    const Sighting *prey = nearest_stranger(turn);
    if (prey != NULL) {
        turn_move_to(turn, prey->body->position, body_top_speed(turn->self));
        turn_attack(turn, prey->body);
    }
}

/* Slower than a grazer, so it catches only one that runs badly. */
static Role pursuer(void) {
    return CARNIVORE(.size = 28, .store = 20, .attack = 20, .speed = 4, .sight = 100,
                     .brain = {.think = pursue}, .radius = 14, .fill = 1);
}

static bool survives(Stage *stage, BodyId id, int32_t ticks) {
    stage_step(stage, ticks);
    const bool is_alive = body_is_alive(stage_body(stage, id));
    stage_close(stage);
    return is_alive;
}

static bool escapes_pincer(Brain brain, uint64_t seed) {
    Stage *stage = open_meadow(2048, 2048, seed);
    Dice dice = {hash_mix(seed)};
    Role role = grazer(AVOID_AUTO);
    role.brain = brain;
    role.fill = 1;
    const BodyId me = put_barren(stage, 1024, 1024, role);
    const int32_t apart = dice_range(&dice, 80, 130);
    const Point jaw = seed % 2 == 0 ? (Point){apart, 0} : (Point){0, apart};
    stage_put(stage, 1024 + jaw.x, 1024 + jaw.y, pursuer());
    stage_put(stage, 1024 - jaw.x, 1024 - jaw.y, pursuer());
    return survives(stage, me, 40);
}

/* Lucky blows may yet fell it as it slips between them. */
TEST(prey_escapes_a_pincer_that_catches_one_fleeing_only_the_nearest) {
    int32_t escapes = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        assert_false(escapes_pincer((Brain){.think = run_from_the_nearest}, seed));
        escapes += escapes_pincer(instinct_brain(), seed);
    }
    assert_between(escapes, 95, 100);
}

/* The corner is that of the world's walls, or one of rock. */
static Stage *open_corner(uint64_t seed, Point *corner) {
    Stage *stage = open_meadow(1536, 1536, seed);
    *corner = seed % 2 == 0 ? (Point){0, 0} : (Point){400, 400};
    if (corner->x > 0) {
        add_rock(stage->world, (Box){{0, 0}, {1535, corner->y - 1}});
        add_rock(stage->world, (Box){{0, 0}, {corner->x - 1, 1535}});
    }
    return stage;
}

/* Its wounds are wiped, or the test would turn on the dice of the fight. */
TEST(prey_chased_into_a_corner_breaks_out) {
    for (uint64_t seed = 0; seed < 100; seed++) {
        Point start;
        Stage *stage = open_corner(seed, &start);
        Dice dice = {hash_mix(seed)};
        start.x += dice_range(&dice, 16, 56);
        start.y += dice_range(&dice, 16, 56);
        const BodyId me = put_barren(stage, start.x, start.y, grazer(AVOID_AUTO));
        stage_put(stage, start.x + 72, start.y + dice_range(&dice, 40, 90), pursuer());
        int32_t ticks_still = 0;
        while (point_extent(point_subtract(stage_body(stage, me)->position, start)) < 160) {
            stage_step(stage, 1);
            stage_body(stage, me)->wounds = 0;
            ticks_still += stage_body(stage, me)->activity == ACTIVITY_DEFENDING;
            if (world_tick(stage->world) > 30 || ticks_still > 3) {
                fail_msg("it is still in the corner on seed %d", (int)seed);
            }
        }
        stage_close(stage);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_that_meet_in_a_corridor_both_get_out),
        cmocka_unit_test(eight_that_head_for_one_plant_take_turns_at_it),
        cmocka_unit_test(one_whose_nearest_food_is_moated_eats_the_farther),
        cmocka_unit_test(prey_escapes_a_pincer_that_catches_one_fleeing_only_the_nearest),
        cmocka_unit_test(prey_chased_into_a_corner_breaks_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
