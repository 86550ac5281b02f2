/* Whole lives, tick by tick, against those measured on the 2008 game. */
#include "support/csv.h"
#include "support/stage.h"

typedef struct {
    Stage *stage;
    BodyId subject;
    BodyId pasture; /* a grazer's plant */
    Point ends[2];  /* between which a walker shuttles */
    int32_t speed, legs;
    bool gave_birth; /* in the last tick */
} ReferenceLife;

static ReferenceLife begin(int32_t side, Point point, Role role) {
    Stage *stage = stage_open(side);
    return (ReferenceLife){.stage = stage, .subject = stage_put(stage, point.x, point.y, role)};
}

static void give_orders(ReferenceLife *life) {
    const Body *body = stage_body(life->stage, life->subject);
    if (!body_is_alive(body)) {
        return;
    }
    if (life->speed > 0 && stage_animal(life->stage, life->subject)->move.speed == 0) {
        const Point end = life->ends[++life->legs % 2];
        stage_order(life->stage, life->subject, MOVE(end.x, end.y, life->speed));
    }
    if (life->pasture != NOBODY && breeding_refusal(life->stage->world, body) == ACCEPTED) {
        stage_order(life->stage, life->subject, BREED(NULL, 0));
    }
    if (life->pasture != NOBODY && body_energy_state(body) != ENERGY_FULL) {
        stage_order(life->stage, life->subject, EAT(life->pasture));
    }
}

/* The measurements were made with all offspring thrown away. */
static void live_a_tick(ReferenceLife *life) {
    const World *world = life->stage->world;
    const BodyId last_id = world->last_id;
    const int64_t born = world_census(world, 0)->born;
    give_orders(life);
    stage_step(life->stage, 1);
    life->gave_birth = world_census(world, 0)->born > born;
    for (BodyId child = last_id + 1; child <= world->last_id; child++) {
        stage_remove(life->stage, child);
    }
}

static void expect_body(const Csv *csv, const Body *body) {
    static const char *const STATES[] = {"dead", "deterioration", "hungry", "normal", "full"};
    csv_expect_text(csv, "state", STATES[body_energy_state(body)]);
    csv_expect(csv, "age", body->age);
    csv_expect(csv, "radius", body->radius);
    csv_expect(csv, "energy", body->energy);
    csv_expect(csv, "morsels", body->morsels);
    csv_expect(csv, "growth_wait", body->growth_wait);
    csv_expect(csv, "breed_wait", body->breed_wait);
    csv_expect(csv, "rot", body->rot);
    csv_expect_text(csv, "death", body_is_alive(body) ? "" : CAUSE_NAMES[body->cause]);
    char incubation[8] = "";
    if (body->incubation != INCUBATION_NONE) {
        snprintf(incubation, sizeof incubation, "%d", body->incubation);
    }
    csv_expect_text(csv, "incubation", incubation);
}

static void expect_row(const Csv *csv, const ReferenceLife *life) {
    const Body *body = stage_find(life->stage, life->subject);
    if (body == NULL) {
        csv_expect_text(csv, "state", "removed");
        const Census *census = world_census(life->stage->world, 0);
        const bool starved = census->died[CAUSE_STARVED] == 1;
        assert_int_equal(census->died[CAUSE_OLD_AGE], !starved);
        csv_expect_text(csv, "death", starved ? "starved" : "old_age");
        return;
    }
    expect_body(csv, body);
    csv_expect(csv, "birth", life->gave_birth);
    if (life->speed > 0) {
        const Events *events = stage_events(life->stage, life->subject);
        csv_expect(csv, "x", body->position.x);
        csv_expect(csv, "y", body->position.y);
        csv_expect_text(csv, "move_event", events_have(events, EVENT_ARRIVED) ? "arrived" : "");
    }
    if (life->pasture != NOBODY) {
        csv_expect(csv, "plant_morsels", stage_body(life->stage, life->pasture)->morsels);
        csv_expect(csv, "plant_energy", stage_body(life->stage, life->pasture)->energy);
    }
}

static void compare(ReferenceLife life, const char *name, int32_t rows) {
    Csv csv = csv_open(name);
    while (csv_next(&csv)) {
        while (world_tick(life.stage->world) < csv_int(&csv, "tick")) {
            live_a_tick(&life);
        }
        expect_row(&csv, &life);
    }
    csv_close(&csv, rows);
    assert_null(stage_find(life.stage, life.subject));
    stage_close(life.stage);
}

static const Point MIDDLE = {128, 128};

TEST(plant) {
    compare(begin(256, MIDDLE, PLANT(.size = 25)), "life_plant.csv", 972);
}

TEST(large_plant) {
    compare(begin(256, MIDDLE, PLANT(.size = 36, .store = 10)), "life_plant_large.csv", 1428);
}

TEST(idle_herbivore) {
    compare(begin(256, MIDDLE, HERBIVORE(.size = 26)), "life_idle_herbivore.csv", 713);
}

TEST(idle_carnivore) {
    compare(begin(256, MIDDLE, CARNIVORE(.size = 25)), "life_idle_carnivore.csv", 1263);
}

static ReferenceLife walker_to(Point far_end, int32_t speed, Role role) {
    const Point start = {104, 104};
    ReferenceLife life = begin(1024, start, role);
    life.ends[0] = start;
    life.ends[1] = far_end;
    life.speed = speed;
    return life;
}

TEST(walker) {
    compare(walker_to((Point){700, 333}, 5, HERBIVORE(.store = 10, .speed = 20)), "life_walker.csv",
            565);
}

TEST(slow_walker) {
    compare(walker_to((Point){400, 104}, 2, HERBIVORE()), "life_walker_slow.csv", 713);
}

TEST(grazer) {
    ReferenceLife life = begin(256, (Point){136, 128}, HERBIVORE());
    life.pasture = stage_put(life.stage, 96, 128, PLANT(.size = 48, .store = 20));
    compare(life, "life_grazer.csv", 713);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plant),          cmocka_unit_test(large_plant),
        cmocka_unit_test(idle_herbivore), cmocka_unit_test(idle_carnivore),
        cmocka_unit_test(walker),         cmocka_unit_test(slow_walker),
        cmocka_unit_test(grazer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
