/* What a save from an older version becomes, and what a save keeps for later versions. */
#include "platform/path.h"
#include "runner/playback.h"
#include "script/brain/packed_value.h"
#include "sim/codec/records.h"
#include "sim/core/bodies.h"
#include "sim/endless.h"
#include "sim/past/naming.h"
#include "sim/rules/version.h"
#include "store/open.h"
#include "support/audit.h"
#include "support/roaming.h"
#include "support/saga.h"
#include "support/scratch.h"
#include "support/stage.h"
#include "support/vigil.h"

#include <stdlib.h>
#include <string.h>

/* Written by release 1.0.0. Its scenario is `classic`, with ten rules set as `living` has them. */
static Path classic_sample;

/* Written by release 1.0.0, at tick 40 of `match` with herd=300 and damage=70. */
static Path living_sample;

/* Written by release 1.0.0, rewound to tick 10. Two animals and a plant were dropped at tick 0. The
 * second animal was taken out at tick 5 and the first at tick 20, when another was dropped. */
static Path pets_sample;

static Opening open_with(const char *path, const char *setting) {
    const WorldOptions options = {
        .scenario = path, .settings = &setting, .setting_count = setting != NULL};
    Opening opening;
    Error error;
    if (!opening_open(&opening, &options, &error)) {
        fail_msg("%s", error.message);
    }
    return opening;
}

static World *save_and_load(World *world) {
    Error error = {""};
    assert_true(world_save(world, "again.terrarium", &error));
    world_destroy(world);
    world = world_load("again.terrarium", NO_PLUGINS, &error);
    assert_string_equal(error.message, "");
    return world;
}

TEST(an_old_save_finds_its_preset_its_verdict_and_the_bodies_that_brains_remember) {
    Opening opening = open_with(classic_sample.text, NULL);
    for (int32_t pass = 0; pass < 2; pass++) {
        const World *world = opening.world;
        assert_int_equal(world->rules.preset, PRESET_CLASSIC);
        assert_true(world->rules.chosen[RULE_INDEX_light] && world->rules.chosen[RULE_INDEX_meat]);
        assert_false(world->rules.chosen[RULE_INDEX_damage]);
        assert_int_equal(world->rules.light, 800);
        assert_string_equal(challenge_verdict(&world->challenge, world->species.items, false).text,
                            "The last Faulty is gone.");
        int32_t remembering = 0;
        FOR_EACH_BODY(body, world, ANIMALS) {
            const Bytes *memory = &world_animal_of(world, body)->memory;
            char text[200];
            packed_value_describe(world, bytes_data(memory), memory->size, text, sizeof text);
            remembering += strstr(text, "meal = Clover #") != NULL;
        }
        assert_int_equal(remembering, 9);
        opening.world = save_and_load(opening.world);
    }
    opening_close(&opening);
}

TEST(an_old_saves_pets_keep_their_names_and_have_the_middle_shade_and_no_parent) {
    Opening opening = open_with(pets_sample.text, NULL);
    for (int32_t pass = 0; pass < 2; pass++) {
        const Names *names = &opening.world->past.names;
        assert_int_equal(names->list.count, 3);
        for (BodyId id = 1; id <= 3; id++) {
            assert_string_equal(names_text(names, id),
                                ((const char *[]){"Pip", "Bramble", "Nettle"})[id - 1]);
            assert_int_equal(names_find(names, id)->is_dead, id == 3);
        }
        const Body *pip = bodies_find(opening.world, 1);
        assert_true(pip->shade == SHADE_MIDDLE && pip->parent == NOBODY && pip->is_traced);
        opening.world = save_and_load(opening.world);
    }
    world_apply(opening.world, &(Command){COMMAND_REMOVE, .body = 2});
    assert_true(names_find(&opening.world->past.names, 2)->is_dead);
    world_apply(opening.world,
                &(Command){COMMAND_DROP, *world_species(opening.world, 0), .point = {400, 100}});
    assert_string_equal(names_text(&opening.world->past.names, 4), "Acorn");
    opening_close(&opening);
}

TEST(an_old_living_world_lives_on_under_the_new_rules_and_keeps_what_was_set) {
    Opening opening = open_with(living_sample.text, NULL);
    World *world = opening.world;
    Rules expected = rules_preset(PRESET_LIVING);
    expected.herd = 300;
    expected.damage = 70;
    assert_memory_equal(world->rules.values, expected.values, sizeof expected.values);
    const int32_t scorpion = world_find_species(world, "Scorpion");
    assert_int_equal(world_species(world, scorpion)->traits[TRAIT_CAMOUFLAGE], 29);
    while (world_tick(world) < 3000) {
        world_step(world);
    }
    audit_world(world);
    assert_int_equal(species_alive(world), 9);
    assert_true(world_census(world, world_find_species(world, "Beetle"))->dormant > 0);
    opening_close(&opening);
}

TEST(english_news_from_an_old_save_still_shows_after_saving_again) {
    Opening opening = open_with(classic_sample.text, NULL);
    for (int32_t pass = 0; pass < 2; pass++) {
        Playback *playback = playback_create(opening.world, &opening.save);
        Frame frame = {0};
        playback_capture(playback, &frame, &(Request){0});
        assert_int_equal(frame.feed.count, 1);
        assert_string_equal(frame.feed.items[0].text, "Faulty died out, mostly from faults");
        assert_true(frame.feed.items[0].is_extinction);
        playback_save(playback, &opening.save);
        frame_destroy(&frame);
        playback_destroy(playback);
    }
    opening_close(&opening);
}

TEST(a_change_of_preset_is_saved_and_is_in_the_log) {
    Opening opening = open_with(classic_sample.text, "preset=living");
    opening.world = save_and_load(opening.world);
    const Rules living = rules_preset(PRESET_LIVING);
    assert_int_equal(opening.world->rules.preset, PRESET_LIVING);
    assert_memory_equal(opening.world->rules.values, living.values, sizeof living.values);
    assert_memory_equal(opening.world->rules.chosen, living.chosen, sizeof living.chosen);

    Save save = {0};
    Timeline *timeline = timeline_create(opening.world, NULL, NO_PLUGINS);
    Command command = {COMMAND_SET_RULE, .rule = "preset", .value = PRESET_COUNT};
    assert_int_equal(timeline_apply(timeline, &command, false).verdict, VERDICT_BAD_RULE);
    command.value = PRESET_CLASSIC;
    assert_int_equal(timeline_apply(timeline, &command, false).count, 1);
    timeline_save(timeline, &save);
    timeline_destroy(timeline);
    assert_true(save_write(&save, "again.terrarium", &(Error){0}));
    save_clear(&save);
    assert_true(save_read(&save, "again.terrarium", &(Error){0}));
    World *past = saga_restore(save.recording.keyframes.items[0]);
    assert_int_equal(past->rules.preset, PRESET_LIVING);
    assert_int_equal(recording_play(&save.recording, past, NO_PLUGINS, &(Error){0}), PLAY_DONE);
    assert_int_equal(past->rules.preset, PRESET_CLASSIC);
    world_destroy(past);
    save_clear(&save);
    opening_close(&opening);
}

/* As another engine would save a `classic` world. Returns whether it loads. */
static bool load_other_rules(int32_t engine, Rules *rules) {
    static const struct {
        const char *name;
        int32_t value;
        bool is_chosen;
    } SAVED[] = {
        {"light", 77, false}, {"gravity", 9, true}, {"roots", 12, true}, {"meat", 5000, true}};
    const int64_t start[] = {-3, 512, 512, 0, 1, engine, PRESET_CLASSIC, COUNT_OF(SAVED)};
    Codec writing = {0};
    for (int32_t i = 0; i < COUNT_OF(start); i++) {
        codec_number(&writing, start[i], INT64_MIN, INT64_MAX, "");
    }
    for (int32_t i = 0; i < COUNT_OF(SAVED); i++) {
        codec_span(&writing, SAVED[i].name, &(size_t){strlen(SAVED[i].name)}, 99, "");
        codec_number(&writing, SAVED[i].value, 0, INT32_MAX, "");
        codec_number(&writing, SAVED[i].is_chosen, 0, 1, "");
    }
    Codec reading = codec_reading(writing.writer.data, writing.writer.size);
    WorldConfig config = {0};
    config_code(&reading, &config, &(bool){false});
    free(writing.writer.data);
    *rules = config.rules;
    return codec_finish(&reading);
}

TEST(an_older_engines_rules_follow_their_preset_unless_they_were_chosen) {
    Rules rules;
    assert_false(load_other_rules(ENGINE_VERSION + 1, &rules));
    assert_true(load_other_rules(ENGINE_VERSION - 1, &rules));
    Rules expected = rules_preset(PRESET_CLASSIC);
    expected.roots = 12;
    expected.meat = RULE_INFO[RULE_INDEX_meat].most;
    assert_memory_equal(rules.values, expected.values, sizeof rules.values);
}

static int64_t woken_since(World *world, Point chunk) {
    ChunkData data;
    assert_true(world->endless.chunk_store->fetch(world->endless.chunk_store, world, chunk, &data));
    const int64_t tick = data.asleep_since;
    chunk_data_destroy(&data);
    return tick;
}

TEST(a_sleeping_chunk_keeps_its_tick_beside_its_checksum) {
    World *world = roaming_open(1);
    const Point west = point_add(world_awake_area(world).observer, (Point){-AWAKE_RANGE, 0});
    Snapshot *snapshots[2];
    for (int32_t i = 0; i < 2; i++) {
        world->tick = 10 + i; /* with no step, so that the chunks stay as they are */
        roam(world, 1, 0);
        roam(world, 1, 0);
        world = save_and_load(world);
        assert_int_equal(woken_since(world, west), 10 + i);
        snapshots[i] = snapshot_take(world, NULL);
        roam(world, -2, 0);
    }
    const SleepingChunk *before = snapshots[0]->sleepers.items;
    const SleepingChunk *after = snapshots[1]->sleepers.items;
    assert_int_equal(before->swapped->checksum, after->swapped->checksum);
    assert_int_equal(after->asleep_since - before->asleep_since, 1);
    world->tick = 500;
    roam(world, 0, 1);
    roam(world, 0, 1);
    world->tick = 600;
    world = save_and_load(world);
    assert_int_equal(woken_since(world, point_add(west, (Point){0, -AWAKE_RANGE})), 500);
    snapshot_release(snapshots[0]);
    snapshot_release(snapshots[1]);
    world_destroy(world);
}

TEST(news_has_a_sentence_for_every_kind_and_cause) {
    const Species species[] = {species_default("Ant", DIET_CARNIVORE)};
    for (NewsKind kind = NEWS_IN_ENGLISH + 1; kind < NEWS_KIND_COUNT; kind++) {
        for (Cause cause = 0; cause < CAUSE_COUNT; cause++) {
            News news = {.kind = kind, .cause = cause, .pet = "Pip"};
            news_word(&news, species);
            if (news_is_of_world(kind)) {
                const char *weather = kind == NEWS_DRY_SPELL ? "dry spell" : "rains";
                assert_mentions(news.text, kind == NEWS_FOUNDERS_WILT ? "wilting" : weather);
                continue;
            }
            if (kind == NEWS_MORE_ARRIVED || kind == NEWS_LAST_LEFT) {
                assert_mentions(news.text,
                                kind == NEWS_LAST_LEFT ? "The last Ant left" : "arrived");
                continue;
            }
            const bool is_of_eggs = kind == NEWS_ONLY_EGGS || kind == NEWS_ONLY_EGGS_HERE;
            const char *start = is_of_eggs ? "Only eggs remain of Ant" : "Ant ";
            assert_true(strncmp(news.text, start, strlen(start)) == 0 ||
                        strncmp(news.text, "Pip ", 4) == 0);
        }
    }
}

static Path absolute(const char *relative) {
    char *text = realpath(relative, NULL);
    const Path path = path_from(text != NULL ? text : "");
    free(text);
    return path;
}

int main(void) {
    classic_sample = absolute("tests/saves/format-2-classic.terrarium");
    living_sample = absolute("tests/saves/format-2-living.terrarium");
    pets_sample = absolute("tests/saves/format-2-pets.terrarium");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            an_old_saves_pets_keep_their_names_and_have_the_middle_shade_and_no_parent),
        cmocka_unit_test(
            an_old_save_finds_its_preset_its_verdict_and_the_bodies_that_brains_remember),
        cmocka_unit_test(an_old_living_world_lives_on_under_the_new_rules_and_keeps_what_was_set),
        cmocka_unit_test(english_news_from_an_old_save_still_shows_after_saving_again),
        cmocka_unit_test(a_change_of_preset_is_saved_and_is_in_the_log),
        cmocka_unit_test(an_older_engines_rules_follow_their_preset_unless_they_were_chosen),
        cmocka_unit_test(a_sleeping_chunk_keeps_its_tick_beside_its_checksum),
        cmocka_unit_test(news_has_a_sentence_for_every_kind_and_cause),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
