/* In a busy meadow, hardly any animal is seen to stall or to dart to and fro. */
#include "mind/instinct.h"
#include "support/stage.h"

enum {
    LONG_STALL = 8,  /* ticks in a row of meaning to move, and not moving */
    LONG_JITTER = 4, /* about-turns in a row */
};

typedef struct {
    Point stride;
    int32_t ticks_stalled, about_turns;
} Gait;

typedef struct {
    int32_t stalls, jitters, longest;
} Faults;

/* Much like the built-in one, but with rules that keep its numbers where the limits were set. */
static World *create_meadow(void) {
    Rules rules = timeless_rules();
    rules.longevity = plain_rules().longevity;
    rules.light = 1000;
    rules.herd = 500;
    rules.territory = 25;
    World *world = world_create(&(WorldConfig){walled(5120, 3072), 1, rules});
    world_grow_landscape(world, 2, 3);
    for (int32_t clan = 0; clan < 2; clan++) {
        const Avoid avoid = clan == 0 ? AVOID_CORNERS : AVOID_BYPASS;
        sow(world, PLANT(.size = 28, .store = 20, .seed_spread = 300, .clan = clan), 380);
        sow(world,
            HERBIVORE(.store = 10, .bite = 2, .defense = 12, .speed = 10, .sight = 30,
                      .avoid = avoid),
            260);
        sow(world,
            CARNIVORE(.size = 28, .store = 20, .bite = 2, .attack = 20, .speed = 15, .sight = 30,
                      .avoid = avoid),
            35);
    }
    return world;
}

static bool means_to_move(Activity activity) {
    return activity == ACTIVITY_WANDERING || activity == ACTIVITY_PROWLING ||
           activity == ACTIVITY_FORAGING || activity == ACTIVITY_CHASING ||
           activity == ACTIVITY_FLEEING;
}

/* By more than 135 degrees. */
static bool is_about_turn(Point before, Point now) {
    const int64_t along = (int64_t)before.x * now.x + (int64_t)before.y * now.y;
    return along < 0 && 2 * along * along >= point_norm(before) * point_norm(now);
}

static void watch(const Body *body, Gait *gait, Faults *faults) {
    const Point stride = {body->stride.x, body->stride.y};
    const bool stalls = means_to_move((Activity)body->activity) && point_extent(stride) == 0;
    *gait = (Gait){stride, stalls ? gait->ticks_stalled + 1 : 0,
                   is_about_turn(gait->stride, stride) ? gait->about_turns + 1 : 0};
    faults->stalls += gait->ticks_stalled == LONG_STALL;
    faults->jitters += gait->about_turns == LONG_JITTER;
    faults->longest = int_max(faults->longest, int_max(gait->ticks_stalled, gait->about_turns));
}

TEST(long_stalls_and_jitters_are_rare) {
    enum { MOST_IDS = 10000 };
    World *world = create_meadow();
    Gait *gaits = memory_allocate(MOST_IDS, sizeof *gaits);
    Faults faults = {0};
    for (int32_t tick = 0; tick < 1500; tick++) {
        world_step(world);
        assert_true(world->last_id < MOST_IDS);
        FOR_EACH_BODY(body, world, ANIMALS) {
            watch(body, &gaits[body->id], &faults);
        }
    }
    print_message("# %d stalls and %d jitters, the longest of %d ticks\n", faults.stalls,
                  faults.jitters, faults.longest);
    assert_true(world->animals.count > 400);
    assert_between(faults.stalls, 0, 8);
    assert_between(faults.jitters, 0, 10);
    assert_between(faults.longest, 0, 30);
    free(gaits);
    world_destroy(world);
}

TEST(one_that_is_walled_in_rests_until_it_is_let_out) {
    Stage *stage = stage_open(512);
    const BodyId me =
        stage_put(stage, 256, 256, HERBIVORE(.store = 50, .fill = 1, .brain = instinct_brain()));
    const Box pen = box_around((Point){32, 32}, 4);
    world_paint(stage->world, pen, TERRAIN_ROCK);
    for (int32_t tick = 0; tick < 50; tick++) {
        stage_step(stage, 1);
        assert_int_equal(stage_body(stage, me)->activity, ACTIVITY_RESTING);
    }
    world_paint(stage->world, pen, TERRAIN_SOIL);
    stage_step(stage, 1);
    assert_int_equal(stage_body(stage, me)->activity, ACTIVITY_WANDERING);
    stage_close(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(long_stalls_and_jitters_are_rare),
        cmocka_unit_test(one_that_is_walled_in_rests_until_it_is_let_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
