/* Plays each built-in challenge in four ways: plainly, cleverly, wrongly and not at all.
 *
 * Given a first and a last seed, and perhaps a name, it prints how each way ends on those. */
#include "sim/core/setup.h"
#include "sim/ecology/moisture.h"
#include "support/challenger.h"
#include "support/unit.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static void do_nothing(World *world) {
    (void)world;
}

static void dab_water(World *world, Point point) {
    challenger_drag(world, TERRAIN_WATER, point, point, USUAL_BRUSH);
}

/* The middle of a cell of a grid that is laid over a jar. */
static Point jar_spot(int32_t index, int32_t columns, int32_t rows) {
    return (Point){1280 * (2 * (index % columns) + 1) / (2 * columns),
                   832 * (2 * (index / columns) + 1) / (2 * rows)};
}

/* ---- Oasis */

static void plant_the_shore(World *world) {
    for (int32_t i = 0; i < 4; i++) {
        const int32_t side = i % 2 == 0 ? 1 : -1;
        challenger_drop(world, "Reed", (Point){440 + 130 * i, 416 + side * 80});
        challenger_drop(world, "Fern", (Point){440 + 130 * i, 416 - side * 150});
        challenger_wait(world, 40);
    }
}

static void plant_around_a_lake(World *world) {
    challenger_drag(world, TERRAIN_WATER, (Point){440, 416}, (Point){840, 416}, 5);
    challenger_wait(world, 50);
    plant_the_shore(world);
}

static void plant_around_puddles(World *world) {
    for (int32_t i = 0; i < 4; i++) {
        const Point puddle = {352 + 576 * (i % 2), 224 + 384 * (i / 2)};
        dab_water(world, puddle);
        challenger_drop(world, "Reed", point_add(puddle, (Point){56, 0}));
        challenger_drop(world, "Fern", point_add(puddle, (Point){-120, 0}));
    }
}

/* ---- Pasture */

static const Point WEST_BANK = {270, 416};
static const Point EAST_BANK = {1000, 416};

static void drop_beetles(World *world, Point point, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        challenger_drop(world, "Beetle", point);
    }
}

static void sow_the_east(World *world, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        const Point offset = {(int32_t)(60 * sqrt(i + 1) * cos(2.4 * i)),
                              (int32_t)(60 * sqrt(i + 1) * sin(2.4 * i))};
        challenger_drop(world, "Clover", point_add(EAST_BANK, offset));
    }
}

static void use_every_drop(World *world) {
    drop_beetles(world, WEST_BANK, 3);
    sow_the_east(world, 10);
    challenger_wait(world, 150);
    drop_beetles(world, EAST_BANK, 3);
}

static void favor_the_bare_bank(World *world) {
    drop_beetles(world, WEST_BANK, 1);
    sow_the_east(world, 7);
    drop_beetles(world, EAST_BANK, 2);
}

static void sow_nothing(World *world) {
    drop_beetles(world, WEST_BANK, 3);
    drop_beetles(world, EAST_BANK, 3);
}

/* ---- Rescue */

static void drop_spiders(World *world, int32_t count, int32_t stride) {
    for (int32_t i = 0; i < count; i++) {
        const int32_t place = i * stride % 8;
        const Point region = {256 + 512 * (place % 4), 320 + 640 * (place / 4)};
        challenger_drop(world, "Spider", challenger_find(world, "Locust", region)->position);
        challenger_wait(world, 5);
    }
}

static void drop_every_spider(World *world) {
    drop_spiders(world, 8, 1);
}

static void drop_spiders_far_apart(World *world) {
    drop_spiders(world, 6, 3);
}

static void drop_one_spider(World *world) {
    drop_spiders(world, 1, 1);
}

/* ---- Siege */

static const Point FORDS[][2] = {
    {{1674, 780}, {1573, 915}}, {{1075, 1096}, {864, 1100}}, {{474, 915}, {433, 773}},
    {{544, 480}, {649, 347}},   {{1224, 337}, {1397, 407}},
};

static void close_fords(World *world, int32_t count, int32_t brush) {
    for (int32_t i = 0; i < count; i++) {
        challenger_drag(world, TERRAIN_ROCK, FORDS[i][0], FORDS[i][1], brush);
        challenger_wait(world, 5);
    }
}

static bool is_on_the_island(Point point) {
    const double east = (point.x - 1024) / 560.0;
    const double south = (point.y - 704) / 360.0;
    return east * east + south * south < 1;
}

static void close_fords_and_pen_intruders(World *world, int32_t brush) {
    close_fords(world, COUNT_OF(FORDS), brush);
    for (int32_t i = 0; i < world_body_count(world); i++) {
        const Body *body = world_body(world, i);
        const Box pen = box_around(body->position, 40 + 8 * brush);
        const Point corners[] = {
            pen.min, {pen.max.x, pen.min.y}, pen.max, {pen.min.x, pen.max.y}, pen.min};
        const bool intrudes = body->diet == DIET_CARNIVORE && is_on_the_island(body->position);
        for (int32_t side = 1; intrudes && side < COUNT_OF(corners); side++) {
            challenger_drag(world, TERRAIN_ROCK, corners[side - 1], corners[side], brush);
        }
    }
}

static void build_thick_walls(World *world) {
    close_fords_and_pen_intruders(world, USUAL_BRUSH);
}

static void build_thin_walls(World *world) {
    close_fords_and_pen_intruders(world, 1);
}

static void close_two_fords(World *world) {
    close_fords(world, 2, USUAL_BRUSH);
}

/* ---- Maze */

/* Through the west wall of a room, counted from 0. */
static void dig_door(World *world, int32_t column, int32_t row, int32_t stroke) {
    enum { ROOM = 144, WALL = 24 };
    const Point wall = {column * ROOM + WALL / 2, row * ROOM + (ROOM + WALL) / 2};
    challenger_drag(world, TERRAIN_SOIL, (Point){wall.x, wall.y - stroke / 2},
                    (Point){wall.x, wall.y + stroke / 2}, USUAL_BRUSH);
    challenger_wait(world, 20);
}

static void dig_along_the_north(World *world, int32_t stroke) {
    dig_door(world, 3, 0, stroke);
    dig_door(world, 7, 0, stroke);
    dig_door(world, 10, 0, stroke);
}

static void dig_wide_doors(World *world) {
    dig_along_the_north(world, 48);
}

static void dig_narrow_doors(World *world) {
    dig_along_the_north(world, 16);
}

static void dig_through_the_lair(World *world) {
    dig_door(world, 2, 3, 32);
    dig_door(world, 10, 3, 32);
}

/* ---- Drought */

/* The dampest or the driest spots, as the moisture overlay shows them, well apart. */
static void choose_beds(const World *world, Point *beds, int32_t count, int32_t sign) {
    for (int32_t i = 0; i < count; i++) {
        int32_t best = INT32_MIN;
        for (int32_t place = 0; place < 16 * 9; place++) {
            const Point spot = {160 + 64 * (place % 16), 160 + 64 * (place / 16)};
            bool is_apart = true;
            for (int32_t j = 0; j < i; j++) {
                is_apart = is_apart && point_extent(point_subtract(spot, beds[j])) >= 192;
            }
            if (is_apart && sign * world_sod(world, sod_of(spot))->moisture > best) {
                best = sign * world_sod(world, sod_of(spot))->moisture;
                beds[i] = spot;
            }
        }
    }
}

static void mist_beds(World *world, int32_t count, int32_t sign, int32_t first, int32_t later) {
    Point beds[4];
    choose_beds(world, beds, count, sign);
    for (int32_t round = 0; round < 3; round++) {
        for (int32_t i = 0; i < count; i++) {
            challenger_hold(world, COMMAND_MIST, beds[i], round == 0 ? first : later);
        }
        challenger_wait(world, 400);
    }
}

static void drench_two_hollows(World *world) {
    mist_beds(world, 2, 1, 66, 66);
}

static void sprinkle_four_hollows(World *world) {
    mist_beds(world, 4, 1, 22, 13);
}

static void empty_the_mister_on_a_rise(World *world) {
    mist_beds(world, 1, -1, 400, 0);
}

/* ---- Homeward */

/* Until most of it has come up to the bait, or patience runs out. */
static void await_herd(World *world, Point bait) {
    int32_t near = 0;
    for (int32_t waits = 0; waits < 10 && near < 6; waits++) {
        challenger_wait(world, 10);
        near = 0;
        for (int32_t i = 0; i < world_body_count(world); i++) {
            const Body *body = world_body(world, i);
            near += body->diet == DIET_HERBIVORE && body->state == BODY_ALIVE &&
                    point_extent(point_subtract(body->position, bait)) < 130;
        }
    }
}

static void lay_trail(World *world, const Point *turns, int32_t count, double spacing) {
    double along = spacing;
    for (int32_t i = 1; i < count; i++) {
        const Point way = point_subtract(turns[i], turns[i - 1]);
        const double length = hypot(way.x, way.y);
        while (along <= length) {
            const Point offset = {(int32_t)(way.x * along / length),
                                  (int32_t)(way.y * along / length)};
            challenger_drop(world, "Clover", point_add(turns[i - 1], offset));
            await_herd(world, point_add(turns[i - 1], offset));
            along += spacing;
        }
        along -= length;
    }
}

static const Point FAR_PASS[] = {{200, 270}, {290, 500},  {560, 700},
                                 {780, 700}, {1090, 560}, {1150, 180}};

static void bait_closely(World *world) {
    lay_trail(world, FAR_PASS, COUNT_OF(FAR_PASS), 90);
}

static void bait_sparingly(World *world) {
    lay_trail(world, FAR_PASS, COUNT_OF(FAR_PASS), 120);
}

static void bait_the_near_pass(World *world) {
    lay_trail(world, (Point[]){{200, 250}, {1200, 250}}, 2, 100);
}

/* ---- Invader */

/* Goes to each toadstool that has yet to wilt, by the shortest way. */
static void burn_blight(World *world, int32_t ticks, int32_t rest) {
    enum { WILTS = 76 };
    while (challenger_is_playing(world)) {
        const Body *oldest = NULL;
        for (int32_t i = 0; i < world_body_count(world); i++) {
            const Body *body = world_body(world, i);
            if (body->species == world_find_species(world, "Blight") &&
                world_sod(world, sod_of(body->position))->moisture > WILTS &&
                (oldest == NULL || body->age > oldest->age)) {
                oldest = body;
            }
        }
        if (oldest != NULL) {
            challenger_hold(world, COMMAND_LAMP, oldest->position, ticks);
        }
        challenger_wait(world, oldest != NULL ? rest : 10);
    }
}

static void burn_at_leisure(World *world) {
    burn_blight(world, 60, 25);
}

static void burn_just_enough(World *world) {
    burn_blight(world, 36, 2);
}

static void burn_too_late(World *world) {
    challenger_wait(world, 600);
    burn_at_leisure(world);
}

/* ---- Darkling */

static void loose_spiders(World *world) {
    for (int32_t i = 0; i < 3; i++) {
        challenger_drop(world, "Spider", jar_spot(i, 3, 1));
    }
}

static void dig_canals(World *world) {
    for (int32_t i = 0; i < 6; i++) {
        const Point middle = jar_spot(i, 2, 3);
        challenger_drag(world, TERRAIN_WATER, (Point){middle.x - 170, middle.y},
                        (Point){middle.x + 170, middle.y}, USUAL_BRUSH);
        challenger_wait(world, 15);
    }
    loose_spiders(world);
}

static void dot_with_puddles(World *world) {
    for (int32_t i = 0; i < 20; i++) {
        dab_water(world, jar_spot(i, 5, 4));
    }
    challenger_wait(world, 100);
    loose_spiders(world);
}

/* ---- Keeper */

static void stock_jar(World *world, int32_t plants, int32_t grazers, int32_t hunters,
                      int32_t patience) {
    for (int32_t i = 0; i < 12; i++) {
        dab_water(world, jar_spot(i, 4, 3));
    }
    challenger_wait(world, 100);
    for (int32_t i = 0; i < plants; i++) {
        challenger_drop(world, "Clover", point_add(jar_spot(i * 5 % 12, 4, 3), (Point){120, 40}));
    }
    challenger_wait(world, patience);
    for (int32_t i = 0; i < grazers; i++) {
        const Body *clover = challenger_find(world, "Clover", jar_spot(i * 5 % 6, 3, 2));
        challenger_drop(world, "Beetle", clover != NULL ? clover->position : jar_spot(0, 1, 1));
    }
    challenger_wait(world, 2 * patience);
    for (int32_t i = 0; i < hunters; i++) {
        const Body *beetle = challenger_find(world, "Beetle", jar_spot(i, 2, 1));
        challenger_drop(world, "Spider", beetle != NULL ? beetle->position : jar_spot(0, 1, 1));
    }
}

static void stock_level_by_level(World *world) {
    stock_jar(world, 10, 5, 2, 500);
}

static void stock_thriftily(World *world) {
    stock_jar(world, 4, 3, 2, 700);
}

static void stock_all_at_once(World *world) {
    stock_jar(world, 10, 5, 2, 0);
}

/* ---- The outcomes */

typedef enum { WAY_PLAIN, WAY_CLEVER, WAY_WRONG, WAY_IDLE, WAY_COUNT } Way;

static const char *const WAY_NAMES[WAY_COUNT] = {"plain", "clever", "wrong", "idle"};

typedef struct {
    const char *scenario;
    Plan *plans[WAY_COUNT];
} Walkthrough;

static const Walkthrough WALKTHROUGHS[] = {
    {"oasis", {plant_around_a_lake, plant_around_puddles, plant_the_shore, do_nothing}},
    {"pasture", {use_every_drop, favor_the_bare_bank, sow_nothing, do_nothing}},
    {"rescue", {drop_every_spider, drop_spiders_far_apart, drop_one_spider, do_nothing}},
    {"siege", {build_thick_walls, build_thin_walls, close_two_fords, do_nothing}},
    {"maze", {dig_wide_doors, dig_narrow_doors, dig_through_the_lair, do_nothing}},
    {"drought",
     {drench_two_hollows, sprinkle_four_hollows, empty_the_mister_on_a_rise, do_nothing}},
    {"homeward", {bait_closely, bait_sparingly, bait_the_near_pass, do_nothing}},
    {"invader", {burn_at_leisure, burn_just_enough, burn_too_late, do_nothing}},
    {"darkling", {dig_canals, dot_with_puddles, loose_spiders, do_nothing}},
    {"keeper", {stock_level_by_level, stock_thriftily, stock_all_at_once, do_nothing}},
};

static void each_way_earns_its_stars(void **state) {
    static const int32_t LEAST[WAY_COUNT] = {[WAY_PLAIN] = 1, [WAY_CLEVER] = MOST_STARS};
    static const int32_t MOST[WAY_COUNT] = {[WAY_PLAIN] = 2, [WAY_CLEVER] = MOST_STARS};
    const Walkthrough *walkthrough = *state;
    for (Way way = 0; way < WAY_COUNT; way++) {
        const Challenge ending =
            challenger_play(walkthrough->scenario, OWN_SEED, walkthrough->plans[way]);
        const int32_t stars = challenge_stars(&ending);
        assert_int_equal(ending.state, stars > 0 ? CHALLENGE_WON : CHALLENGE_LOST);
        if (stars < LEAST[way] || stars > MOST[way]) {
            fail_msg("the %s way earned %d stars", WAY_NAMES[way], stars);
        }
    }
}

static void report(const Walkthrough *walkthrough, uint64_t first, uint64_t last) {
    for (Way way = 0; way < WAY_COUNT; way++) {
        printf("%-9s %-7s", walkthrough->scenario, WAY_NAMES[way]);
        for (uint64_t seed = first; seed <= last; seed++) {
            const Challenge ending =
                challenger_play(walkthrough->scenario, seed, walkthrough->plans[way]);
            printf(" | %d stars:", challenge_stars(&ending));
            for (int32_t i = 0; i < ending.aim_count; i++) {
                printf(" %d", ending.aims[i].count);
            }
            printf(" (%d %d)", ending.bonuses[0].count, ending.bonuses[1].count);
        }
        putchar('\n');
    }
}

int main(int argc, char **argv) {
    struct CMUnitTest tests[COUNT_OF(WALKTHROUGHS)];
    for (int32_t i = 0; i < COUNT_OF(WALKTHROUGHS); i++) {
        const Walkthrough *walkthrough = &WALKTHROUGHS[i];
        tests[i] = (struct CMUnitTest){walkthrough->scenario, each_way_earns_its_stars,
                                       .initial_state = (void *)walkthrough};
        if (argc == 3 || (argc > 3 && strcmp(argv[3], walkthrough->scenario) == 0)) {
            report(walkthrough, strtoull(argv[1], NULL, 10), strtoull(argv[2], NULL, 10));
        }
    }
    return argc >= 3 ? 0 : cmocka_run_group_tests(tests, NULL, NULL);
}
