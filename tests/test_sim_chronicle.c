/* What the chronicle tells, what it leaves out, and that it follows from the world's course. */
#include "base/utf8.h"
#include "sim/core/bodies.h"
#include "sim/ecology/eggs.h"
#include "sim/ecology/moisture.h"
#include "sim/past/chronicle.h"
#include "sim/past/update.h"
#include "support/roaming.h"
#include "support/saga.h"
#include "support/scratch.h"
#include "support/stage.h"

enum { DAY = 750, WET = 90, DRY = 10 };

static Stage *open_land(void) {
    Rules rules = rules_preset(PRESET_LIVING);
    rules.teleporters = 0;
    Stage *stage = stage_open_with((WorldConfig){walled(2048, 2048), 1, rules});
    topsoil_lay(stage->world);
    return stage;
}

/* Only for the chronicle: all else holds still, so the counts are what the test makes them. */
static void pass(World *world, int32_t ticks) {
    for (int32_t i = 0; i < ticks; i++) {
        world->tick++;
        past_note_tick(world);
    }
}

static int32_t count_entries(const World *world) {
    return chronicle_count(world->past.chronicle);
}

/* Fails the test unless there are so many in all, and the last is of that kind. */
static const ChronicleEntry *latest(const World *world, int32_t count, EntryKind kind) {
    assert_int_equal(count_entries(world), count);
    const ChronicleEntry *entry = chronicle_entry(world->past.chronicle, count - 1);
    assert_int_equal(entry->kind, kind);
    return entry;
}

/* In rows of ten. Their ids count up from the one returned. */
static BodyId put_many(Stage *stage, Point corner, int32_t count, Role role) {
    for (int32_t i = 0; i < count; i++) {
        stage_put(stage, corner.x + i % 10 * 40, corner.y + i / 10 * 40, role);
    }
    return stage->world->last_id + 1 - (BodyId)count;
}

static void starve(Stage *stage, BodyId first, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        Body *body = stage_body(stage, first + (BodyId)i);
        bodies_kill(stage->world, body, CAUSE_STARVED);
        if (body->state == BODY_CORPSE) {
            bodies_remove_corpse(stage->world, body);
        }
        bodies_sweep(stage->world);
    }
}

static void give_shade(Stage *stage, BodyId first, int32_t count, Shade shade) {
    for (int32_t i = 0; i < count; i++) {
        stage_body(stage, first + (BodyId)i)->shade = (uint8_t)shade;
    }
}

static void give_parent(Stage *stage, BodyId first, int32_t count, BodyId parent) {
    for (int32_t i = 0; i < count; i++) {
        Body *child = stage_body(stage, first + (BodyId)i);
        child->parent = parent;
        child->generation = 1;
        stage_body(stage, parent)->young++;
    }
}

static void set_moisture(World *world, int32_t moisture) {
    for (int32_t i = 0; i < 32 * 32; i++) {
        world_sod(world, (Point){i % 32, i / 32})->moisture = (uint8_t)moisture;
    }
}

static void give_name(Stage *stage, BodyId id, const char *name) {
    Command command = {COMMAND_NAME, .body = id};
    utf8_copy(command.name, sizeof command.name, name);
    stage_apply(stage, command);
}

static void dig(Stage *stage, Point from, Point to) {
    stage_apply(stage, (Command){COMMAND_PAINT, .terrain = TERRAIN_WATER, .brush = 1, .from = from,
                                 .point = to});
}

static void set_rain(World *world, int32_t percent) {
    const Command command = {COMMAND_SET_RULE, .rule = "rain", .value = percent};
    assert_int_equal(world_apply(world, &command).count, 1);
}

/* As in a save from before there was one. */
static void lose_chronicle(World *world) {
    chronicle_destroy(world->past.chronicle);
    world->past.chronicle = chronicle_create();
}

TEST(a_drought_is_told_with_its_cost_and_a_shower_does_not_end_it) {
    Stage *stage = open_land();
    World *world = stage->world;
    const BodyId ferns = put_many(stage, (Point){100, 100}, 40, PLANT());
    const BodyId reeds = put_many(stage, (Point){100, 900}, 40, PLANT(.clan = 1));
    pass(world, 1);
    world->groundwater.level = 30;
    pass(world, 2 * DAY);
    assert_int_equal(latest(world, 1, ENTRY_DROUGHT)->day, 1);
    starve(stage, ferns, 12);
    starve(stage, reeds, 31);
    world->groundwater.level = 120;
    pass(world, 300);
    latest(world, 1, ENTRY_DROUGHT);
    pass(world, 2 * DAY);
    const ChronicleEntry *end = latest(world, 2, ENTRY_DROUGHT_OVER);
    assert_true(end->species == 1 && end->before == 40 && end->after == 9);
    stage_close(stage);
}

TEST(a_lone_hatchling_is_no_return) {
    Stage *stage = open_land();
    World *world = stage->world;
    const BodyId first = put_many(stage, (Point){100, 100}, 8, HERBIVORE());
    eggs_add(world, &(Egg){.energy = 1, .position = {900, 700}, .parent = first});
    pass(world, 1);
    starve(stage, first, 8);
    pass(world, DAY + 1);
    const ChronicleEntry *eggs = latest(world, 1, ENTRY_ONLY_EGGS);
    assert_true(eggs->before == 8 && eggs->after == 1);
    assert_point(eggs->place, 900, 700);

    const BodyId hatchling = stage_put(stage, 100, 100, HERBIVORE());
    pass(world, 3 * DAY);
    starve(stage, hatchling, 1);
    pass(world, 3 * DAY);
    latest(world, 1, ENTRY_ONLY_EGGS);

    const BodyId brood = put_many(stage, (Point){100, 100}, 6, HERBIVORE());
    pass(world, 2 * DAY + 1);
    assert_int_equal(latest(world, 2, ENTRY_RETURN)->after, 6);
    stage_apply(stage, (Command){COMMAND_REMOVE_EGGS, .point = {900, 700}});
    starve(stage, brood, 6);
    pass(world, 3 * DAY);
    assert_point(latest(world, 3, ENTRY_EXTINCT)->place, 300, 100);
    stage_close(stage);
}

TEST(a_shade_that_takes_over_is_told_once_with_its_counts_and_place) {
    Stage *stage = open_land();
    World *world = stage->world;
    set_moisture(world, WET);
    const BodyId first = put_many(stage, (Point){1000, 1000}, 30, HERBIVORE());
    give_shade(stage, first, 9, SHADE_DARK);
    pass(world, 2 * DAY);
    assert_int_equal(count_entries(world), 0);
    give_shade(stage, first, 27, SHADE_DARK);
    pass(world, 2 * DAY);
    const ChronicleEntry *entry = latest(world, 1, ENTRY_DARK_ON_WET);
    assert_true(entry->before == 30 && entry->after == 27 && entry->among == 30);
    assert_true(box_holds((Box){{1000, 1000}, {1360, 1080}}, entry->place));

    give_shade(stage, first, 20, SHADE_MIDDLE); /* a passing dip */
    pass(world, DAY);
    give_shade(stage, first, 30, SHADE_DARK);
    pass(world, 2 * DAY);
    set_moisture(world, DRY);
    pass(world, 2 * DAY);
    latest(world, 1, ENTRY_DARK_ON_WET);
    give_shade(stage, first, 30, SHADE_PALE);
    pass(world, 2 * DAY);
    assert_int_equal(latest(world, 2, ENTRY_PALE_ON_DRY)->before, 0);
    stage_close(stage);
}

TEST(wet_ground_by_the_water_is_a_shore) {
    Stage *stage = open_land();
    dig(stage, (Point){900, 940}, (Point){1500, 940});
    dig(stage, (Point){900, 916}, (Point){1500, 916});
    set_moisture(stage->world, WET);
    const BodyId first = put_many(stage, (Point){1000, 1000}, 20, HERBIVORE());
    pass(stage->world, DAY);
    give_shade(stage, first, 20, SHADE_DARK);
    pass(stage->world, 2 * DAY);
    latest(stage->world, 2, ENTRY_DARK_ON_SHORES);
    stage_close(stage);
}

TEST(a_trait_is_told_once_its_mean_has_moved_far) {
    Stage *stage = open_land();
    stage->world->rules.mutation = 10;
    const BodyId first = put_many(stage, (Point){100, 100}, 20, HERBIVORE(.speed = 20));
    for (int32_t speed = 20; speed <= 25; speed++) {
        assert_int_equal(count_entries(stage->world), 0);
        for (BodyId id = first; id < first + 20; id++) {
            stage_body(stage, id)->traits[TRAIT_SPEED] = (uint8_t)speed;
        }
        pass(stage->world, 4 * DAY);
    }
    const ChronicleEntry *entry = latest(stage->world, 1, ENTRY_TRAIT);
    assert_true(entry->trait == TRAIT_SPEED && entry->before == 20 && entry->after == 25);
    stage_close(stage);
}

static void end_life_at(Stage *stage, int32_t age, uint32_t generation) {
    const BodyId id = stage_put(stage, 500, 500, HERBIVORE(.age = age));
    stage_body(stage, id)->generation = generation;
    starve(stage, id, 1);
    pass(stage->world, 1);
}

TEST(a_record_age_is_that_of_one_born_here_whom_none_alive_outdoes) {
    Stage *stage = open_land();
    stage_body(stage, stage_put(stage, 100, 100, HERBIVORE(.age = 400)))->generation = 1;
    end_life_at(stage, 100, 1);
    pass(stage->world, 4 * DAY);
    end_life_at(stage, 900, 0);
    end_life_at(stage, 300, 1);
    const Visitor visitor = {stage->world->last_id + 1, .passport.traveler = 1};
    ARRAY_PUSH(&stage->world->past.travel.visitors, visitor);
    end_life_at(stage, 800, 1);
    assert_int_equal(count_entries(stage->world), 0);
    end_life_at(stage, 500, 1);
    pass(stage->world, 4 * DAY);
    end_life_at(stage, 510, 1);
    assert_int_equal(latest(stage->world, 1, ENTRY_RECORD_AGE)->after, 500);
    stage_close(stage);
}

TEST(a_named_animals_death_and_line_are_told) {
    Stage *stage = open_land();
    World *world = stage->world;
    stage_put(stage, 1500, 1500, HERBIVORE());
    const BodyId pip = stage_put(stage, 900, 900, HERBIVORE(.age = 70));
    const BodyId young = put_many(stage, (Point){100, 100}, 12, HERBIVORE());
    give_parent(stage, young, 12, pip);
    give_name(stage, pip, "Pip");
    pass(world, 2 * DAY);
    assert_int_equal(latest(world, 1, ENTRY_LINE_THRIVES)->after, 12);
    starve(stage, pip, 1);
    starve(stage, young, 11);
    pass(world, 2 * DAY);
    const ChronicleEntry *death = latest(world, 2, ENTRY_DEATH);
    assert_true(death->cause == CAUSE_STARVED && death->span == 70 && death->after == 12);
    assert_string_equal(death->name, "Pip");
    starve(stage, young + 11, 1);
    pass(world, 2 * DAY);
    assert_int_equal(latest(world, 3, ENTRY_LINE_ENDED)->before, 12);
    stage_close(stage);
}

TEST(a_stroke_is_one_entry_and_its_sequel_counts_only_what_is_around_it) {
    Stage *stage = open_land();
    World *world = stage->world;
    for (int32_t x = 400; x < 600; x += 20) {
        dig(stage, (Point){x, 400}, (Point){x + 20, 400});
        pass(world, 1);
    }
    dig(stage, (Point){1700, 300}, (Point){1700, 300});
    pass(world, 10);
    latest(world, 2, ENTRY_POND);
    put_many(stage, (Point){300, 500}, 7, PLANT());
    put_many(stage, (Point){300, 1500}, 30, PLANT());
    pass(world, 6 * DAY);
    const ChronicleEntry *sequel = latest(world, 3, ENTRY_SEQUEL);
    assert_true(sequel->act == ENTRY_POND && sequel->before == 0 && sequel->after == 7);
    stage_close(stage);
}

TEST(a_sequel_to_a_slow_stroke_dates_from_its_end) {
    Stage *stage = open_land();
    World *world = stage->world;
    int64_t ended = 0;
    for (int32_t x = 400; x < 600; x += 20) {
        dig(stage, (Point){x, 400}, (Point){x + 20, 400});
        ended = world->tick;
        pass(world, 100);
    }
    put_many(stage, (Point){300, 500}, 7, PLANT());
    pass(world, 6 * DAY);
    const ChronicleEntry *sequel = latest(world, 2, ENTRY_SEQUEL);
    assert_int_equal(sequel->span, sequel->tick - ended);
    stage_close(stage);
}

TEST(what_the_player_adds_later_is_no_sequel) {
    Stage *stage = open_land();
    dig(stage, (Point){400, 400}, (Point){400, 400});
    pass(stage->world, DAY);
    for (int32_t i = 0; i < 6; i++) {
        stage_apply(stage,
                    (Command){COMMAND_DROP, role_species(PLANT()), .point = {280 + 48 * i, 500}});
    }
    pass(stage->world, 6 * DAY);
    assert_int_equal(latest(stage->world, 3, ENTRY_SEQUEL)->act, ENTRY_ADDED);
    stage_close(stage);
}

TEST(a_burst_of_drops_is_one_entry_and_its_sequel_counts_descendants) {
    Stage *stage = open_land();
    World *world = stage->world;
    for (int32_t i = 0; i < 4; i++) {
        stage_apply(stage, (Command){COMMAND_DROP, role_species(HERBIVORE(.clan = i / 3)),
                                     .point = {200 + 100 * i, 900}});
        pass(world, 20);
    }
    const ChronicleEntry *added = latest(world, 1, ENTRY_ADDED);
    assert_true(added->species == 0 && added->after == 4 && added->among == 2);
    give_parent(stage, put_many(stage, (Point){100, 100}, 5, HERBIVORE()), 4, 1);
    starve(stage, 1, 1);
    pass(world, 6 * DAY);
    const ChronicleEntry *sequel = latest(world, 2, ENTRY_NEWCOMERS);
    assert_true(sequel->among == 3 && sequel->before == 2 && sequel->after == 4);
    stage_close(stage);
}

TEST(a_slider_is_one_entry_a_removal_is_no_extinction_and_a_refusal_is_nothing) {
    Stage *stage = open_land();
    World *world = stage->world;
    put_many(stage, (Point){100, 100}, 5, HERBIVORE());
    pass(world, 1);
    const Command outside = {COMMAND_DROP, role_species(HERBIVORE()), .point = {-50, 0}};
    assert_int_equal(world_apply(world, &outside).verdict, VERDICT_OUTSIDE);
    set_rain(world, 60);
    set_rain(world, 20);
    assert_int_equal(latest(world, 1, ENTRY_RAIN)->after, 20);
    pass(world, 10);
    stage_apply(stage, (Command){COMMAND_REMOVE_SPECIES, *world_species(world, 0), .value = 1});
    pass(world, 6 * DAY);
    assert_int_equal(latest(world, 2, ENTRY_REMOVAL)->after, 5);
    stage_close(stage);
}

TEST(a_chronicle_that_starts_late_tells_nothing_of_what_was_so_already) {
    Stage *stage = open_land();
    World *world = stage->world;
    set_moisture(world, WET);
    give_shade(stage, put_many(stage, (Point){1000, 1000}, 30, HERBIVORE()), 30, SHADE_DARK);
    const BodyId lost = put_many(stage, (Point){100, 100}, 2, CARNIVORE());
    give_parent(stage, lost + 1, 1, lost);
    give_name(stage, lost, "Pip");
    starve(stage, lost, 2);
    world->groundwater.level = 30;
    pass(world, DAY);
    lose_chronicle(world);
    pass(world, 4 * DAY);
    world->groundwater.level = 150;
    pass(world, 4 * DAY);
    assert_int_equal(count_entries(world), 0);
    stage_close(stage);
}

TEST(a_move_of_the_observer_is_no_event) {
    World *world = roaming_open(3);
    set_rain(world, 50);
    for (int32_t i = 0; i < 4; i++) {
        pass(world, DAY);
        roam(world, 40, 15);
    }
    pass(world, 6 * DAY);
    assert_true(latest(world, 1, ENTRY_RAIN)->has_place);
    world_destroy(world);
}

TEST(a_full_chronicle_keeps_the_recent_and_the_weighty) {
    Stage *stage = open_land();
    World *world = stage->world;
    const BodyId last = stage_put(stage, 100, 100, HERBIVORE());
    pass(world, 1);
    starve(stage, last, 1);
    for (int32_t i = 0; i < 2 * CHRONICLE_MOST_ENTRIES; i++) {
        pass(world, 200);
        set_rain(world, i % 2);
    }
    assert_int_equal(latest(world, CHRONICLE_MOST_ENTRIES, ENTRY_RAIN)->tick, world->tick);
    assert_int_equal(chronicle_entry(world->past.chronicle, 0)->kind, ENTRY_EXTINCT);
    stage_close(stage);
}

static Codec write_out(const World *world, Chronicle *chronicle) {
    Codec codec = {0};
    chronicle_code(&codec, world, chronicle);
    assert_null(codec.fault);
    return codec;
}

static void meddle(World *world, Dice *dice) {
    const Command command = saga_command(world, dice);
    world_apply(world, &command);
    species_release(&command.species);
}

static World *reload(World *world) {
    Snapshot *snapshot = snapshot_take(world, NULL);
    world_destroy(world);
    world = saga_restore(snapshot);
    snapshot_release(snapshot);
    return world;
}

TEST(threads_and_reloading_leave_the_same_chronicle) {
    for (uint64_t seed = 1; seed <= 2; seed++) {
        Codec codecs[3];
        for (int32_t way = 0; way < COUNT_OF(codecs); way++) {
            World *world = saga_open(seed);
            world_set_threads(world, way == 1 ? 2 : 1);
            Dice dice = {seed};
            for (int32_t tick = 0; tick < 2000; tick++) {
                if (tick < 400 && tick % 10 == 0) {
                    meddle(world, &dice);
                }
                world = way == 2 && tick % 131 == 0 ? reload(world) : world;
                world_step(world);
            }
            assert_true(count_entries(world) >= 3);
            codecs[way] = write_out(world, world->past.chronicle);
            world_destroy(world);
        }
        for (int32_t way = COUNT_OF(codecs) - 1; way >= 0; way--) {
            assert_int_equal(codecs[way].writer.size, codecs[0].writer.size);
            assert_memory_equal(codecs[way].writer.data, codecs[0].writer.data,
                                codecs[0].writer.size);
            free(codecs[way].writer.data);
        }
    }
}

TEST(a_damaged_chronicle_is_refused_or_safe_to_keep) {
    Stage *stage = open_land();
    World *world = stage->world;
    stage_apply(stage, (Command){COMMAND_INTRODUCE, .species = role_species(HERBIVORE())});
    give_name(stage, 1, "Pip");
    dig(stage, (Point){400, 400}, (Point){500, 400});
    starve(stage, 1, 1);
    pass(world, 10);
    const Codec sound = write_out(world, world->past.chronicle);
    uint8_t *bytes = sound.writer.data;
    int32_t refused = 0;
    for (size_t i = 0; i < 8 * sound.writer.size; i++) {
        bytes[i / 8] ^= (uint8_t)(1 << i % 8);
        lose_chronicle(world);
        Codec codec = codec_reading(bytes, sound.writer.size);
        chronicle_code(&codec, world, world->past.chronicle);
        if (codec_finish(&codec)) {
            pass(world, 2 * DAY);
            free(write_out(world, world->past.chronicle).writer.data);
            world->tick = 10;
        } else {
            refused++;
        }
        bytes[i / 8] ^= (uint8_t)(1 << i % 8);
    }
    assert_between(refused, 100, 8.0 * (double)sound.writer.size - 100);
    free(bytes);
    lose_chronicle(world);
    stage_close(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_drought_is_told_with_its_cost_and_a_shower_does_not_end_it),
        cmocka_unit_test(a_lone_hatchling_is_no_return),
        cmocka_unit_test(a_shade_that_takes_over_is_told_once_with_its_counts_and_place),
        cmocka_unit_test(wet_ground_by_the_water_is_a_shore),
        cmocka_unit_test(a_trait_is_told_once_its_mean_has_moved_far),
        cmocka_unit_test(a_record_age_is_that_of_one_born_here_whom_none_alive_outdoes),
        cmocka_unit_test(a_named_animals_death_and_line_are_told),
        cmocka_unit_test(a_stroke_is_one_entry_and_its_sequel_counts_only_what_is_around_it),
        cmocka_unit_test(a_sequel_to_a_slow_stroke_dates_from_its_end),
        cmocka_unit_test(what_the_player_adds_later_is_no_sequel),
        cmocka_unit_test(a_burst_of_drops_is_one_entry_and_its_sequel_counts_descendants),
        cmocka_unit_test(a_slider_is_one_entry_a_removal_is_no_extinction_and_a_refusal_is_nothing),
        cmocka_unit_test(a_chronicle_that_starts_late_tells_nothing_of_what_was_so_already),
        cmocka_unit_test(a_move_of_the_observer_is_no_event),
        cmocka_unit_test(a_full_chronicle_keeps_the_recent_and_the_weighty),
        cmocka_unit_test(threads_and_reloading_leave_the_same_chronicle),
        cmocka_unit_test(a_damaged_chronicle_is_refused_or_safe_to_keep),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
