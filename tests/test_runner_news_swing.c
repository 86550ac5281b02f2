/* The reasons and the pace of the news. No tick is played: each test sets the figures itself. */
#include "runner/news.h"
#include "sim/ecology/moisture.h"
#include "sim/rules/sky.h"
#include "support/stage.h"

#include <stdio.h>

enum { LOVER, HATER, EATER, ROTTER, SPECIES_COUNT, START = 2000, FOUNDERS = 100, WHILE = 40 };

typedef struct {
    World *world;
    NewsLog news_log;
    int32_t read;
} Desk;

static void add_species(World *world, const char *name, Diet diet, int32_t moisture) {
    Species species = species_default(name, diet);
    species.has_moisture = moisture > 0;
    species.moisture = moisture;
    species.lifestyle = world->species.count == ROTTER ? LIFESTYLE_DECOMPOSER : LIFESTYLE_NONE;
    snprintf(species.favorite, sizeof species.favorite, "%s",
             world->species.count == EATER ? "Wet" : "");
    const int32_t index = world_add_species(world, &species);
    world->census.items[index].alive = FOUNDERS;
}

static Sod *sod_number(const Desk *desk, int32_t number) {
    return world_sod(desk->world, (Point){number % CHUNK_SODS, number / CHUNK_SODS});
}

/* One chunk, whose ground has a moisture of 50 in the usual weather. */
static Desk *open_desk(Rules rules, int64_t tick) {
    Desk *desk = memory_allocate(1, sizeof *desk);
    World *world = desk->world = world_create(&(WorldConfig){walled(512, 512), 1, rules});
    add_species(world, "Wet", DIET_PLANT, 62);
    add_species(world, "Dry", DIET_PLANT, 38);
    add_species(world, "Grub", DIET_HERBIVORE, 0);
    add_species(world, "Mite", DIET_HERBIVORE, 0);
    topsoil_lay(world);
    for (int32_t i = 0; i < CHUNK_SODS * CHUNK_SODS; i++) {
        *sod_number(desk, i) = (Sod){.damp = 50, .moisture = 50, .litter = 100};
    }
    world->tick = tick;
    news_take_stock(&desk->news_log, world);
    return desk;
}

static Desk *open_living(int64_t tick) {
    return open_desk(rules_preset(PRESET_LIVING), tick);
}

static void close_desk(Desk *desk) {
    world_destroy(desk->world);
    free(desk->news_log.archive.items);
    free(desk);
}

/* What is told in so many ticks. */
static Error pass(Desk *desk, int32_t ticks) {
    for (int32_t i = 0; i < ticks; i++) {
        desk->world->tick++;
        desk->world->sky = world_sky(desk->world);
        news_gather(&desk->news_log, desk->world, 0, NULL, 0);
    }
    Error told = {""};
    for (; desk->read < desk->news_log.archive.count; desk->read++) {
        News news = desk->news_log.archive.items[desk->read];
        news_word(&news, desk->world->species.items);
        error_set(&told, "%s[%s]", told.message, news.text);
    }
    return told;
}

#define assert_told(desk, ticks, expected) assert_string_equal(pass(desk, ticks).message, expected)

static void set_count(Desk *desk, int32_t species, int64_t alive, Cause cause) {
    desk->world->census.items[species].alive = alive;
    desk->news_log.trends[species].deaths[cause] = 1;
}

static void set_groundwater(Desk *desk, double level) {
    desk->world->groundwater = (Groundwater){level, desk->world->tick};
    moisture_catch_up(desk->world, desk->world->grid.present.items[0]);
}

TEST(a_spell_explains_the_plants_that_it_helps_and_harms) {
    Desk *desk = open_living(START);
    set_groundwater(desk, 70);
    assert_told(desk, 3 * 750, "");
    set_count(desk, LOVER, 70, CAUSE_STARVED);
    assert_told(desk, WHILE, "[Wet is retreating after 3 dry days]");
    set_count(desk, HATER, 145, CAUSE_OLD_AGE);
    assert_told(desk, 400, "[Dry is spreading after 3 dry days]");

    set_groundwater(desk, 130);
    pass(desk, 1900);
    set_count(desk, LOVER, 100, CAUSE_STARVED);
    set_count(desk, HATER, 100, CAUSE_OLD_AGE);
    const Error told = pass(desk, 700);
    assert_mentions(told.message, "[Wet is spreading after ");
    assert_mentions(told.message, "[Dry is retreating after ");
    assert_mentions(told.message, " wet days]");
    close_desk(desk);
}

TEST(a_world_without_days_counts_none) {
    Rules rules = rules_preset(PRESET_LIVING);
    rules.day_length = 0;
    Desk *desk = open_desk(rules, START);
    set_groundwater(desk, 70);
    pass(desk, 2000);
    set_count(desk, LOVER, 70, CAUSE_STARVED);
    assert_told(desk, WHILE, "[Wet is retreating in the dry weather]");
    close_desk(desk);
}

TEST(the_weather_is_not_blamed_for_what_it_did_not_do) {
    Desk *desk = open_living(START);
    set_groundwater(desk, 70);
    pass(desk, 1);
    set_count(desk, HATER, 50, CAUSE_OLD_AGE); /* though the ground has come to suit it */
    assert_told(desk, 600, "[Dry fell to 50, mostly from old age]");
    set_count(desk, LOVER, 50, CAUSE_EATEN);
    assert_told(desk, 600, "[Wet fell to 50, mostly from grazing]");
    close_desk(desk);

    desk = open_living(START);
    set_count(desk, LOVER, 60, CAUSE_STARVED); /* before the ground dried */
    pass(desk, WHILE);
    set_groundwater(desk, 70);
    assert_told(desk, 600, "");
    close_desk(desk);
}

TEST(a_fall_is_laid_to_the_favorite_food_only_if_that_fell_too) {
    Desk *desk = open_living(START);
    set_count(desk, EATER, 65, CAUSE_OLD_AGE);
    assert_told(desk, 600, "");
    set_count(desk, LOVER, 65, CAUSE_EATEN);
    assert_told(desk, WHILE, "[Grub fell to 65 as Wet declined]");
    close_desk(desk);
}

TEST(a_decomposer_booms_on_autumns_litter_only_if_there_is_more) {
    Desk *desk = open_living(2990);
    pass(desk, 20);
    set_count(desk, ROTTER, 150, CAUSE_OLD_AGE);
    set_count(desk, EATER, 150, CAUSE_OLD_AGE);
    assert_told(desk, WHILE, "");
    sod_number(desk, 0)->litter = 10000;
    assert_told(desk, 1000, "[Mite booms on autumn's litter, to 150]");
    close_desk(desk);
}

TEST(a_dry_spell_and_the_rains_are_each_told_once_whatever_the_showers_do) {
    const int64_t dry = LONGEST_SPELL - 1000;
    Desk *desk = open_living(dry);
    assert_int_equal(sky_spell_at(1, dry + 10), 1);
    set_groundwater(desk, 75);
    assert_told(desk, 1, "[A dry spell is setting in]");
    set_groundwater(desk, 115);
    news_take_stock(&desk->news_log, desk->world);
    news_resume(&desk->news_log, desk->world, &(History){0});
    assert_told(desk, 1, "");
    set_groundwater(desk, 50);
    assert_told(desk, 1, "");
    set_groundwater(desk, 150);
    assert_told(desk, 2, "[The rains have returned]");
    close_desk(desk);
}

TEST(the_opening_is_quiet_and_later_swings_take_turns) {
    Desk *desk = open_living(0);
    for (int32_t species = 0; species < SPECIES_COUNT; species++) {
        set_count(desk, species, 30, CAUSE_KILLED);
    }
    assert_told(desk, START, "");
    for (int32_t species = 0; species < SPECIES_COUNT; species++) {
        set_count(desk, species, 90, CAUSE_KILLED);
    }
    pass(desk, 2000);
    assert_int_equal(desk->read, SPECIES_COUNT);
    const News *items = desk->news_log.archive.items;
    for (int32_t i = 1; i < desk->read; i++) {
        assert_true(items[i].tick - items[i - 1].tick >= 300);
    }
    close_desk(desk);
}

TEST(the_players_cull_is_told_at_once) {
    Desk *desk = open_living(10);
    set_count(desk, EATER, 40, CAUSE_REMOVED);
    assert_told(desk, 1, "[Grub fell to 40, mostly from removal]");
    close_desk(desk);
}

TEST(wilting_founders_are_told_of_once_and_only_if_they_are_many) {
    for (int32_t wilting = 5; wilting <= 25; wilting += 20) {
        Stage *stage =
            stage_open_with((WorldConfig){walled(2048, 2048), 1, rules_preset(PRESET_LIVING)});
        Desk *desk = memory_allocate(1, sizeof *desk);
        desk->world = stage->world;
        topsoil_lay(desk->world);
        for (int32_t i = 0; i < 30; i++) {
            const Point spot = {40 + 64 * i, 400};
            stage_put(stage, spot.x, spot.y, PLANT());
            world_sod(desk->world, sod_of(spot))->moisture = i < wilting ? 0 : 90;
        }
        desk->world->species.items[0].has_moisture = true;
        desk->world->species.items[0].moisture = 90;
        news_take_stock(&desk->news_log, desk->world);
        for (int32_t tick = 0; tick < 200; tick++) {
            desk->world->tick++;
            news_gather(&desk->news_log, desk->world, 0, NULL, 0);
            news_gather(&desk->news_log, desk->world, 1, NULL, 0);
        }
        assert_told(desk, 0, wilting > 5 ? "[Plants on the wrong ground are wilting]" : "");
        desk->world->tick = 0;
        free(desk->news_log.archive.items);
        free(desk);
        stage_close(stage);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_spell_explains_the_plants_that_it_helps_and_harms),
        cmocka_unit_test(a_world_without_days_counts_none),
        cmocka_unit_test(the_weather_is_not_blamed_for_what_it_did_not_do),
        cmocka_unit_test(a_fall_is_laid_to_the_favorite_food_only_if_that_fell_too),
        cmocka_unit_test(a_decomposer_booms_on_autumns_litter_only_if_there_is_more),
        cmocka_unit_test(a_dry_spell_and_the_rains_are_each_told_once_whatever_the_showers_do),
        cmocka_unit_test(the_opening_is_quiet_and_later_swings_take_turns),
        cmocka_unit_test(the_players_cull_is_told_at_once),
        cmocka_unit_test(wilting_founders_are_told_of_once_and_only_if_they_are_many),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
