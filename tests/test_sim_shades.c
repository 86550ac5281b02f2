/* Who overlooks which shade, and how shades are handed down. */
#include "base/compass.h"
#include "sim/codec/records.h"
#include "sim/ecology/eggs.h"
#include "sim/ecology/moisture.h"
#include "sim/phases/phases.h"
#include "support/stage.h"

enum { TICKS = 400 * BLENDING_TICKS };

static Stage *open_ground(int32_t moisture) {
    Rules rules = timeless_rules();
    rules.moisture = true;
    Stage *stage = stage_open_with((WorldConfig){walled(512, 512), 1, rules});
    topsoil_lay(stage->world);
    for (int32_t i = 0; i < CHUNK_SODS * CHUNK_SODS; i++) {
        world_sod(stage->world, (Point){i % CHUNK_SODS, i / CHUNK_SODS})->moisture =
            (uint8_t)moisture;
    }
    return stage;
}

static BodyId put_prey(Stage *stage, int32_t x, Shade shade) {
    const BodyId id = stage_put(stage, x, 200, HERBIVORE(.store = 10));
    stage_body(stage, id)->shade = (uint8_t)shade;
    return id;
}

typedef struct {
    double percent; /* of ticks */
    int32_t changes;
} Seen;

/* Only the clock runs. */
static Seen watch(Stage *stage, BodyId viewer, BodyId target) {
    Seen seen = {0};
    bool was_seen = false;
    for (int32_t tick = 0; tick < TICKS; tick += 8) {
        stage->world->tick = tick;
        Survey survey;
        survey_take(&survey, stage->world, stage_body(stage, viewer));
        const bool is_seen = survey_look_up(&survey, target) != NULL;
        seen.percent += 800.0 * is_seen / TICKS;
        seen.changes += tick > 0 && is_seen != was_seen;
        was_seen = is_seen;
    }
    return seen;
}

static const Role HUNTER = {.diet = DIET_CARNIVORE, .store = 10, .sight = 50, .fill = 0.5};

static BodyId put_hunter(Stage *stage) {
    const BodyId id = stage_put(stage, 100, 200, HUNTER);
    stage_body(stage, id)->generation = 1;
    return id;
}

TEST(a_hunter_overlooks_only_the_shades_that_match_the_ground) {
    static const struct {
        int32_t moisture;
        bool hides[SHADE_COUNT];
    } GROUNDS[] = {{0, {1, 0, 0}},  {37, {1, 0, 0}}, {38, {1, 1, 0}}, {42, {1, 1, 0}},
                   {43, {0, 1, 1}}, {47, {0, 1, 1}}, {48, {0, 0, 1}}, {100, {0, 0, 1}}};
    for (int32_t i = 0; i < COUNT_OF(GROUNDS) * SHADE_COUNT; i++) {
        Stage *stage = open_ground(GROUNDS[i / SHADE_COUNT].moisture);
        const BodyId hunter = put_hunter(stage);
        const Seen seen = watch(stage, hunter, put_prey(stage, 180, (Shade)(i % SHADE_COUNT)));
        if (GROUNDS[i / SHADE_COUNT].hides[i % SHADE_COUNT]) {
            assert_between(seen.percent, 0.1, 3);
        } else {
            assert_near(seen.percent, 100);
        }
        stage_close(stage);
    }
}

TEST(a_roll_lasts_for_a_while) {
    Stage *stage = open_ground(80);
    stage->world->rules.blending = 50;
    const BodyId hunter = put_hunter(stage);
    const Seen seen = watch(stage, hunter, put_prey(stage, 180, SHADE_DARK));
    assert_between(seen.percent, 40, 60);
    assert_between(seen.changes, 160, 240); /* at half of the 400 rolls */
    stage_close(stage);
}

TEST(a_shade_hides_from_no_grazer_and_nothing_that_is_wounded) {
    Stage *stage = open_ground(80);
    const BodyId prey = put_prey(stage, 180, SHADE_DARK);
    assert_near(watch(stage, stage_put(stage, 260, 200, HERBIVORE(.sight = 50)), prey).percent,
                100);
    stage_body(stage, prey)->wounds = 1;
    assert_near(watch(stage, put_hunter(stage), prey).percent, 100);
    stage_close(stage);
}

TEST(a_hunter_keeps_sight_of_the_nearest_that_it_has_spotted) {
    Stage *stage = open_ground(80);
    stage->world->rules.blending = 100;
    const BodyId hunter = put_hunter(stage);
    BodyId prey[MOST_SPOTTED + 1];
    for (int32_t i = 0; i <= MOST_SPOTTED; i++) {
        const Point offset = compass_offset(i * COMPASS_POINTS / 5, i < MOST_SPOTTED ? 64 : 88);
        prey[i] = stage_put(stage, 100 + offset.x, 200 + offset.y, HERBIVORE(.store = 10));
    }
    stage_step(stage, 1);
    for (int32_t i = 0; i <= MOST_SPOTTED; i++) {
        stage_body(stage, prey[i])->shade = SHADE_DARK;
    }
    for (int32_t i = 0; i < CHUNK_SODS * CHUNK_SODS; i++) {
        world_sod(stage->world, (Point){i % CHUNK_SODS, i / CHUNK_SODS})->moisture = 80;
    }
    for (int32_t i = 0; i <= MOST_SPOTTED; i++) {
        assert_near(watch(stage, hunter, prey[i]).percent, i < MOST_SPOTTED ? 100 : 0);
    }
    stage_close(stage);
}

TEST(a_hunter_that_was_not_born_here_overlooks_nothing_until_it_has_eaten) {
    Stage *stage = open_ground(80);
    const BodyId hunter = stage_put(stage, 100, 200, HUNTER);
    const BodyId prey = put_prey(stage, 180, SHADE_DARK);
    assert_near(watch(stage, hunter, prey).percent, 100);
    stage_animal(stage, hunter)->deeds.meals = 1;
    assert_between(watch(stage, hunter, prey).percent, 0, 6);
    stage_close(stage);
}

TEST(only_a_starving_hunter_finds_what_it_touches) {
    Stage *stage = open_ground(80);
    const BodyId hunter = put_hunter(stage);
    const BodyId near = put_prey(stage, 136, SHADE_DARK);
    const BodyId far = put_prey(stage, 28, SHADE_DARK);
    assert_between(watch(stage, hunter, near).percent, 0, 6);
    stage_body(stage, hunter)->energy = 10;
    assert_near(watch(stage, hunter, near).percent, 100);
    assert_between(watch(stage, hunter, far).percent, 0, 6);
    stage_close(stage);
}

TEST(without_moisture_no_shade_hides) {
    Stage *stage = open_ground(80);
    stage->world->rules.moisture = false;
    const BodyId hunter = put_hunter(stage);
    assert_near(watch(stage, hunter, put_prey(stage, 180, SHADE_DARK)).percent, 100);
    stage_close(stage);
}

TEST(a_few_young_change_to_either_other_shade_whatever_the_ground) {
    Stage *stage = open_ground(80);
    const BodyId parent = put_prey(stage, 180, SHADE_PALE);
    int32_t young[SHADE_COUNT] = {0};
    for (stage->world->tick = 0; stage->world->tick < 20000; stage->world->tick++) {
        young[heredity_child(stage->world, stage_body(stage, parent)).shade]++;
    }
    assert_between(young[SHADE_MIDDLE], 330, 470);
    assert_between(young[SHADE_DARK], 330, 470);
    stage_close(stage);
}

TEST(an_egg_keeps_its_shade_and_its_parent) {
    Stage *stage = open_ground(80);
    World *world = stage->world;
    world->rules.dormancy = 100;
    world->rules.shade_change = 0;
    const BodyId parent = put_prey(stage, 180, SHADE_DARK);
    assert_true(eggs_try_to_lay(
        world, &(Offspring){.body = heredity_child(world, stage_body(stage, parent))}));
    const Body young = egg_newborn(world, &eggs_in_chunk(world, 0)->items[0]);
    assert_int_equal(young.shade, SHADE_DARK);
    assert_int_equal(young.parent, parent);
    stage_close(stage);
}

static void count_founders(CommandKind kind, Rules rules, Species species,
                           int32_t shades[SHADE_COUNT]) {
    World *world = world_create(&(WorldConfig){walled(2048, 2048), 1, rules});
    for (int32_t i = 0; i < 30; i++) {
        world_apply(world, &(Command){kind, .species = species});
    }
    memset(shades, 0, SHADE_COUNT * sizeof *shades);
    FOR_EACH_BODY(body, world, ANIMALS) {
        shades[body->shade]++;
    }
    world_destroy(world);
}

TEST(newcomers_come_in_all_shades_unless_their_species_has_one_or_the_rules_have_none) {
    for (int32_t is_dropped = 0; is_dropped <= 1; is_dropped++) {
        const CommandKind kind = is_dropped ? COMMAND_INTRODUCE : COMMAND_POPULATE;
        Species species = species_default("Grub", DIET_HERBIVORE);
        int32_t shades[SHADE_COUNT];
        count_founders(kind, timeless_rules(), species, shades);
        for (Shade shade = 0; shade < SHADE_COUNT; shade++) {
            assert_between(shades[shade], 75, 125);
        }
        count_founders(kind, plain_rules(), species, shades);
        assert_int_equal(shades[SHADE_MIDDLE], 300);
        species.has_shade = true;
        species.shade = SHADE_DARK;
        count_founders(kind, timeless_rules(), species, shades);
        assert_int_equal(shades[SHADE_DARK], 300);
    }
}

TEST(a_remembered_body_keeps_its_shade_in_the_room_that_it_had) {
    for (Shade shade = 0; shade < SHADE_COUNT; shade++) {
        Body body = role_body(HERBIVORE(.store = 10));
        body.shade = (uint8_t)shade;
        WireWriter writer = {0};
        body_write(&writer, body);
        assert_int_equal(writer.size, 57);
        assert_int_equal(writer.data[0] == 0, shade == SHADE_MIDDLE); /* as in older saves */
        Codec codec = codec_reading(writer.data, writer.size);
        assert_int_equal(body_read(&codec.reader).shade, shade);
        free(writer.data);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hunter_overlooks_only_the_shades_that_match_the_ground),
        cmocka_unit_test(a_roll_lasts_for_a_while),
        cmocka_unit_test(a_shade_hides_from_no_grazer_and_nothing_that_is_wounded),
        cmocka_unit_test(a_hunter_keeps_sight_of_the_nearest_that_it_has_spotted),
        cmocka_unit_test(a_hunter_that_was_not_born_here_overlooks_nothing_until_it_has_eaten),
        cmocka_unit_test(only_a_starving_hunter_finds_what_it_touches),
        cmocka_unit_test(without_moisture_no_shade_hides),
        cmocka_unit_test(a_few_young_change_to_either_other_shade_whatever_the_ground),
        cmocka_unit_test(an_egg_keeps_its_shade_and_its_parent),
        cmocka_unit_test(
            newcomers_come_in_all_shades_unless_their_species_has_one_or_the_rules_have_none),
        cmocka_unit_test(a_remembered_body_keeps_its_shade_in_the_room_that_it_had),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
