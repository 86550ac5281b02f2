/* The history behind the chart, the news, and each body's story. */
#include "base/message.h"
#include "mind/instinct.h"
#include "runner/event_log.h"
#include "runner/playback.h"
#include "sim/core/bodies.h"
#include "sim/ecology/eggs.h"
#include "sim/past/naming.h"
#include "store/csv.h"
#include "support/heat.h"

#include <string.h>

static void step(Stage *stage, EventLog *event_log, int ticks) {
    for (int i = 0; i < ticks; i++) {
        stage_step(stage, 1);
        event_log_note(event_log, stage->world, 0);
    }
}

static Outcome apply(Stage *stage, EventLog *event_log, Command command) {
    const Outcome outcome = world_apply(stage->world, &command);
    event_log_note(event_log, stage->world, 1);
    return outcome;
}

static const News *news(const EventLog *event_log, int back) {
    const int count = event_log->news_log.archive.count;
    assert_true(back < count);
    return &event_log->news_log.archive.items[count - 1 - back];
}

static News worded(const Stage *stage, const News *event) {
    News copy = *event;
    assert_string_equal(copy.text, "");
    news_word(&copy, stage->world->species.items);
    return copy;
}

static Command drop(const char *name, Diet diet, int x, int y) {
    return (Command){COMMAND_DROP, species_default(name, diet), .point = {x, y}};
}

static void play(Playback *playback, int ticks) {
    for (int i = 0; i < ticks; i++) {
        playback_step(playback);
    }
}

static void give(Playback *playback, Command command) {
    playback_apply(playback, &command, false);
}

static void jump(Playback *playback, TimeJumpKind kind, int64_t ticks) {
    playback_jump(playback, (TimeJump){kind, .ticks = ticks});
    while (playback_is_seeking(playback)) {
        playback_step(playback);
    }
}

static const Frame *look(const Playback *playback, Frame *frame) {
    playback_capture(playback, frame, &(Request){.selected = 1});
    return frame;
}

TEST(history_spans_the_whole_game_in_bounded_room) {
    Stage *stage = stage_open(256);
    Playback *playback = playback_create(stage->world, NULL);
    play(playback, 1003);
    give(playback, drop("Late", DIET_CARNIVORE, 100, 100));
    play(playback, 6000 - 1003);

    Frame frame = {0};
    const History *history = &look(playback, &frame)->history;
    assert_int_equal(history->stride, 20);
    assert_int_equal(history->count, 301);
    for (int i = 0; i < history->count; i++) {
        const int64_t tick = history_tick(history, i);
        const HistorySample *sample = &history->series.items[0].samples[i];
        assert_int_equal(sample->alive, tick > 1003 && tick <= 1003 + 1300);
        assert_int_equal(sample->died[CAUSE_OLD_AGE], tick > 1003 + 1300);
        assert_int_equal(history->stepped_in[i], tick == 1000);
    }
    frame_destroy(&frame);
    playback_destroy(playback);
    stage_close(stage);
}

TEST(the_export_has_causes_and_mean_traits) {
    Stage *stage = stage_open(256);
    Species species = species_default("A, B", DIET_HERBIVORE);
    species.traits[TRAIT_SPEED] = 10;
    world_apply(stage->world, &(Command){COMMAND_DROP, species, .point = {50, 50}});
    world_apply(stage->world, &(Command){COMMAND_DROP, species, .point = {150, 50}});
    stage_body(stage, 2)->traits[TRAIT_SPEED] = 15;
    History history = {0};
    history_record(&history, stage->world);

    char text[512] = "";
    FILE *file = fmemopen(text, sizeof text, "w");
    csv_write_history(file, &history, &species);
    fclose(file);
    assert_string_equal(
        text, "tick,species,diet,alive,born,died,old_age,starved,killed,eaten,sick,lost,"
              "removed,fault,energy,bite,attack,defense,speed,camouflage,sight\n"
              "0,\"A, B\",herbivore,2,0,0,0,0,0,0,0,0,0,0,0.00,0.00,0.00,0.00,12.50,0.00,0.00\n");
    history_destroy(&history);
    stage_close(stage);
}

TEST(a_pets_kill_and_an_extinction_make_the_news_and_the_victims_story) {
    Stage *stage = stage_open(256);
    Command victim = drop("Grub", DIET_HERBIVORE, 104, 104);
    stage_apply(stage, victim);
    stage_apply(stage, (Command){COMMAND_NAME, .body = 1});
    EventLog *event_log = event_log_create(stage->world);
    Command hunter = drop("Fang", DIET_CARNIVORE, 144, 104);
    hunter.species.brain = instinct_brain();
    apply(stage, event_log, hunter);
    step(stage, event_log, 20);

    assert_string_equal(worded(stage, news(event_log, 1)).text, "Bramble made a kill: Grub");
    assert_int_equal(news(event_log, 1)->body, 2);
    assert_string_equal(worded(stage, news(event_log, 0)).text,
                        "Grub died out, mostly from hunting");
    assert_true(news(event_log, 0)->is_extinction);

    Frame frame = {0};
    const Request request = {.selected = 1};
    frame_capture(&frame, stage->world, &request);
    event_log_tell(event_log, &frame, &request);
    assert_int_equal(frame.story.count, 3);
    assert_int_equal(frame.story.items[0].kind, WORLD_EVENT_MEAL);
    assert_int_equal(frame.story.items[1].amount, CAUSE_KILLED);
    assert_int_equal(frame.story.items[2].other, 2);
    frame_destroy(&frame);

    apply(stage, event_log, (Command){COMMAND_REMOVE, .body = 2});
    assert_string_equal(worded(stage, news(event_log, 1)).text, "Bramble was taken out");
    victim.point = (Point){40, 200};
    apply(stage, event_log, victim);
    assert_string_equal(worded(stage, news(event_log, 0)).text, "Grub is back");
    event_log_destroy(event_log);
    stage_close(stage);
}

TEST(a_scatter_by_hand_is_no_boom) {
    Stage *stage = stage_open(2048);
    const Command ten = {.kind = COMMAND_INTRODUCE, .species = species_default("Moss", DIET_PLANT)};
    EventLog *event_log = event_log_create(stage->world);
    for (int i = 0; i < 6; i++) {
        apply(stage, event_log, ten);
    }
    assert_int_equal(event_log->news_log.archive.count, 0);
    event_log_destroy(event_log);
    stage_close(stage);
}

TEST(a_boom_and_a_crash_are_each_told_once) {
    Stage *stage = stage_open(2048);
    const Command ten = {.kind = COMMAND_INTRODUCE, .species = species_default("Moss", DIET_PLANT)};
    world_apply(stage->world, &ten);
    world_apply(stage->world, &ten);
    EventLog *event_log = event_log_create(stage->world);
    for (int i = 0; i < 3; i++) {
        assert_true(world_populate(stage->world, &(Population){.count = 10}, &(Error){0}));
        event_log_note(event_log, stage->world, 0);
    }
    assert_int_equal(event_log->news_log.archive.count, 1);
    assert_string_equal(worded(stage, news(event_log, 0)).text, "Moss booms, from 20 to 40");
    for (BodyId id = 1; id <= 20; id++) {
        apply(stage, event_log, (Command){COMMAND_REMOVE, .body = id});
    }
    assert_int_equal(event_log->news_log.archive.count, 1);
    for (BodyId id = 21; id <= 25; id++) {
        apply(stage, event_log, (Command){COMMAND_REMOVE, .body = id});
    }
    assert_string_equal(worded(stage, news(event_log, 0)).text,
                        "Moss fell to 25, mostly from removal");
    event_log_destroy(event_log);
    stage_close(stage);
}

/* Pip comes at tick 10. At 150 Bramble comes, of another species, and then Pip is taken out. */
static Playback *open_two_lives(const Stage *stage) {
    Playback *playback = playback_create(stage->world, NULL);
    play(playback, 10);
    give(playback, drop("Grub", DIET_HERBIVORE, 50, 50));
    play(playback, 140);
    give(playback, drop("Mite", DIET_HERBIVORE, 200, 200));
    give(playback, (Command){COMMAND_REMOVE, .body = 1});
    play(playback, 20);
    return playback;
}

TEST(the_past_has_its_own_news_and_playing_on_tells_nothing_twice) {
    Stage *stage = stage_open(256);
    Playback *playback = open_two_lives(stage);
    Frame frame = {0};
    assert_int_equal(look(playback, &frame)->feed.count, 2);
    jump(playback, TIME_JUMP_BY, -21);
    assert_int_equal(look(playback, &frame)->tick, 149);
    assert_int_equal(frame.feed.count, 0);
    assert_int_equal(frame.species.count, 1);
    assert_int_equal(frame.story.count, 1);
    play(playback, 40);
    assert_int_equal(look(playback, &frame)->feed.count, 2);
    assert_string_equal(frame.feed.items[0].text, "Pip was taken out");
    assert_int_equal(frame.story.count, 2);
    assert_int_equal(frame.names.list.count, 2);

    playback_jump(playback, (TimeJump){TIME_JUMP_TO, 5, .spares = 150});
    assert_int_equal(look(playback, &frame)->target, 10);
    frame_destroy(&frame);
    playback_destroy(playback);
    stage_close(stage);
}

TEST(a_branch_or_an_undo_forgets_only_the_news_and_pets_that_came_after) {
    Stage *stage = stage_open(256);
    Playback *playback = open_two_lives(stage);
    Frame frame = {0};
    jump(playback, TIME_JUMP_UNDO, 0);
    assert_int_equal(look(playback, &frame)->feed.count, 0);
    assert_false(names_find(&frame.names, 1)->is_dead);
    assert_string_equal(names_text(&frame.names, 2), "Bramble");

    jump(playback, TIME_JUMP_TO, 5);
    give(playback, (Command){COMMAND_REMOVE, .body = 1});
    assert_int_equal(look(playback, &frame)->span.last_tick, 150);
    give(playback, drop("Fang", DIET_CARNIVORE, 50, 50));
    give(playback, (Command){COMMAND_REMOVE, .body = 1});
    assert_int_equal(look(playback, &frame)->span.last_tick, 5);
    assert_int_equal(frame.names.list.count, 1);
    assert_int_equal(frame.feed.count, 2);
    assert_string_equal(frame.feed.items[1].text, "Fang died out, mostly from removal");
    frame_destroy(&frame);
    playback_destroy(playback);
    stage_close(stage);
}

TEST(a_save_keeps_the_news_and_opens_with_its_names_if_the_news_is_damaged) {
    Stage *stage = stage_open(256);
    Playback *playback = open_two_lives(stage);
    Save save = {0};
    playback_save(playback, &save);
    for (int is_sound = 1; is_sound >= 0; is_sound--) {
        World *world = save_restore(&save, "", NO_PLUGINS, &(Error){0});
        Playback *opened = playback_create(world, &save);
        Frame frame = {0};
        play(opened, 5);
        assert_int_equal(look(opened, &frame)->feed.count, is_sound ? 2 : 0);
        assert_string_equal(names_text(&frame.names, 2), "Bramble");
        frame_destroy(&frame);
        playback_destroy(opened);
        world_destroy(world);
        save_set_extra(&save, "chronicle", "\x08\xff\xff", 3);
    }
    save_clear(&save);
    playback_destroy(playback);
    stage_close(stage);
}

static Playback *reopen(Playback *playback, bool keeps_news) {
    Save save = {0};
    playback_save(playback, &save);
    if (!keeps_news) {
        save_set_extra(&save, "chronicle", "", 0);
    }
    World *old = playback_world(playback);
    playback_destroy(playback);
    world_destroy(old);
    playback = playback_create(save_restore(&save, "", NO_PLUGINS, &(Error){0}), &save);
    save_clear(&save);
    return playback;
}

static void finish(Playback *playback) {
    World *world = playback_world(playback);
    playback_destroy(playback);
    world_destroy(world);
}

/* The entries that mention it, a line each. */
static Error news_of(const Playback *playback, const char *part) {
    Frame frame = {0};
    const Feed *feed = &look(playback, &frame)->feed;
    Error all = {""};
    for (int i = 0; i < feed->count; i++) {
        if (strstr(feed->items[i].text, part) != NULL) {
            error_set(&all, "%s[%s]", all.message, feed->items[i].text);
        }
    }
    frame_destroy(&frame);
    return all;
}

static Playback *open_bare(void) {
    return playback_create(world_create(&(WorldConfig){walled(2048, 2048), 1, plain_rules()}),
                           NULL);
}

/* As the rules do it, but at once. */
static BodyId give_birth(Playback *playback, uint32_t generation) {
    play(playback, 1);
    World *world = playback_world(playback);
    assert_true(world_populate(world, &(Population){.count = 1}, &(Error){0}));
    Body *child = bodies_find(world, world->last_id);
    child->generation = generation;
    world_event_add(world, WORLD_EVENT_BIRTH, child, NULL, (int32_t)generation);
    play(playback, 1);
    return world->last_id;
}

TEST(a_generation_is_news_once_whatever_is_saved_and_opened) {
    Playback *playback = open_bare();
    give(playback, drop("Grub", DIET_HERBIVORE, 50, 50));
    give_birth(playback, 9);
    give(playback, (Command){COMMAND_REMOVE, .body = give_birth(playback, 10)});
    playback = reopen(playback, true);
    give_birth(playback, 10);
    give_birth(playback, 11);
    assert_string_equal(news_of(playback, "generation").message, "[Grub reaches generation 10]");

    playback = reopen(playback, false); /* as from a run without a window */
    give_birth(playback, 12);
    give_birth(playback, 19);
    give_birth(playback, 20);
    assert_string_equal(news_of(playback, "generation").message, "[Grub reaches generation 20]");
    finish(playback);
}

TEST(each_extinction_has_its_own_cause_whatever_is_saved_and_opened) {
    for (int reopens = 0; reopens <= 1; reopens++) {
        Playback *playback = open_bare();
        for (int i = 0; i < 12; i++) {
            give(playback, drop("Grub", DIET_CARNIVORE, 50 + 100 * i, 50));
        }
        play(playback, 500);
        give(playback, drop("Grub", DIET_CARNIVORE, 50, 500));
        play(playback, 900);
        playback = reopens ? reopen(playback, true) : playback;
        give(playback, (Command){COMMAND_REMOVE, .body = 13});
        play(playback, 20);
        give(playback, drop("Grub", DIET_CARNIVORE, 50, 900));
        playback = reopens ? reopen(playback, true) : playback;
        give(playback, (Command){COMMAND_REMOVE, .body = 14});
        assert_string_equal(
            news_of(playback, "died out").message,
            "[Grub died out, mostly from old age][Grub died out, mostly from removal]");
        finish(playback);
    }
}

/* As the rules do it, but at once. It is of the first species. */
static void lay_egg(World *world, BodyId parent, Point position) {
    eggs_add(
        world,
        &(Egg){
            .energy = 500, .position = position, .parent = parent, .generation = 1, .morsels = 10});
    world_event_add(world, WORLD_EVENT_LAYING, &(Body){.id = parent, .position = position}, NULL,
                    0);
}

/* The same, though it leaves the egg to hatch again. */
static BodyId hatch(Playback *playback, uint32_t generation) {
    World *world = playback_world(playback);
    assert_true(world_populate(world, &(Population){.count = 1}, &(Error){0}));
    const BodyId id = world->last_id;
    world_event_add(world, WORLD_EVENT_HATCHING, bodies_find(world, id), &(Body){.id = 1},
                    (int32_t)generation);
    play(playback, 1);
    return id;
}

static Command removal(const char *name, bool takes_eggs) {
    return (Command){COMMAND_REMOVE_SPECIES, species_default(name, DIET_PLANT),
                     .value = takes_eggs};
}

/* One member, and an egg that cannot hatch: it has no food, or no light. It is in the first
 * keyframe. */
static Playback *open_with_egg(Diet diet) {
    Rules rules = plain_rules();
    rules.light = 0;
    World *world = world_create(&(WorldConfig){walled(2048, 2048), 1, rules});
    const Command parent = drop("Grub", diet, 50, 50);
    world_apply(world, &parent);
    world_apply(world, &(Command){COMMAND_NAME, .body = 1}); /* or it would be in the news */
    lay_egg(world, 1, (Point){700, 900});
    return playback_create(world, NULL);
}

TEST(the_last_death_and_the_last_egg_are_told_apart_whatever_is_saved_or_rewound) {
    const Command burial = {COMMAND_PAINT, .terrain = TERRAIN_ROCK, .brush = 1, .from = {700, 900},
                            .point = {700, 900}};
    for (int way = 0; way < 3; way++) {
        Playback *playback = open_with_egg(DIET_HERBIVORE);
        play(playback, 5);
        give(playback, removal("Grub", false));
        play(playback, 5);
        if (way == 1) {
            playback = reopen(playback, true);
        } else if (way == 2) {
            jump(playback, TIME_JUMP_TO, 2);
            assert_string_equal(news_of(playback, "Grub").message, "");
            jump(playback, TIME_JUMP_TO, 7);
        }
        give(playback, way == 0 ? removal("Grub", true) : burial);
        play(playback, 5);
        give(playback, drop("Grub", DIET_HERBIVORE, 50, 50));
        assert_string_equal(news_of(playback, "Grub").message,
                            "[Only eggs remain of Grub, after removal]"
                            "[Grub is extinct: its last egg is gone][Grub is back]");
        Frame frame = {0};
        const News *told = look(playback, &frame)->feed.items;
        assert_false(told[0].is_extinction);
        assert_true(told[1].is_extinction);
        assert_point(told[0].position, 700, 900);
        assert_point(told[1].position, 700, 900);
        frame_destroy(&frame);
        finish(playback);
    }
}

TEST(a_plant_leaves_seeds_and_a_species_removed_with_its_eggs_dies_out_at_once) {
    Playback *playback = open_with_egg(DIET_PLANT);
    give(playback, removal("Grub", false));
    hatch(playback, 1);
    give(playback, removal("Grub", true));
    assert_string_equal(news_of(playback, "Grub").message,
                        "[Only seeds remain of Grub, after removal][Grub is back from its seeds]"
                        "[Grub died out, mostly from removal]");
    finish(playback);
}

TEST(a_species_that_keeps_hatching_and_dying_is_seldom_news) {
    static const char TOLD[] =
        "[Only eggs remain of Grub, after removal][Grub is back from its eggs]"
        "[Only eggs remain of Grub, after removal]";
    for (int reopens = 0; reopens <= 1; reopens++) {
        Playback *playback = open_with_egg(DIET_HERBIVORE);
        for (int round = 0; round < 8; round++) {
            give(playback, removal("Grub", false));
            playback = reopens ? reopen(playback, true) : playback;
            hatch(playback, 1);
            playback = reopens ? reopen(playback, true) : playback;
        }
        for (int alive = 1; alive < RETURN_SURE_COUNT; alive++) {
            assert_string_equal(news_of(playback, "Grub").message, TOLD);
            hatch(playback, 1);
        }
        assert_string_equal(news_of(playback, "back").message,
                            "[Grub is back from its eggs][Grub is back from its eggs]");

        give(playback, removal("Grub", false));
        play(playback, RETURN_QUIET_TICKS - 10);
        hatch(playback, 1);
        const size_t before = strlen(news_of(playback, "Grub").message);
        play(playback, 10);
        assert_string_equal(news_of(playback, "Grub").message + before,
                            "[Grub is back from its eggs]");
        finish(playback);
    }
}

TEST(a_pets_egg_is_news_and_its_hatching_is_a_birth) {
    Playback *playback = open_bare();
    give(playback, drop("Grub", DIET_HERBIVORE, 50, 50));
    lay_egg(playback_world(playback), 1, (Point){50, 50});
    play(playback, 1);
    hatch(playback, 10);
    assert_string_equal(news_of(playback, "").message,
                        "[Pip laid an egg][Pip has a young one][Grub reaches generation 10]");
    finish(playback);
}

TEST(a_species_that_the_player_ends_is_not_said_to_have_died_of_old_age) {
    Playback *playback = open_bare();
    for (int i = 0; i < 12; i++) {
        give(playback, drop("Grub", DIET_CARNIVORE, 50 + 100 * i, 50));
    }
    play(playback, 500);
    give(playback, drop("Grub", DIET_CARNIVORE, 50, 500));
    give(playback, drop("Grub", DIET_CARNIVORE, 150, 500));
    play(playback, 900);
    give(playback, removal("Grub", true));
    assert_string_equal(news_of(playback, "died out").message,
                        "[Grub died out, mostly from removal]");
    finish(playback);
}

TEST(a_dead_pet_has_no_young_when_its_egg_hatches) {
    Playback *playback = open_bare();
    give(playback, drop("Grub", DIET_HERBIVORE, 50, 50));
    give(playback, drop("Grub", DIET_HERBIVORE, 950, 50));
    lay_egg(playback_world(playback), 1, (Point){50, 50});
    give(playback, (Command){COMMAND_REMOVE, .body = 1});
    hatch(playback, 1);
    assert_string_equal(news_of(playback, "").message, "[Pip laid an egg][Pip was taken out]");
    finish(playback);
}

TEST(no_mix_of_drops_removals_and_undos_is_a_boom) {
    Playback *playback = open_bare();
    Dice dice = {1};
    const Command ten = {.kind = COMMAND_INTRODUCE,
                         .species = species_default("Grub", DIET_HERBIVORE)};
    for (int i = 0; i < 150; i++) {
        const int choice = dice_range(&dice, 0, 11);
        const World *world = playback_world(playback);
        if (choice < 4 || world_body_count(world) == 0) {
            give(playback, choice == 0 ? ten
                                       : drop("Grub", DIET_HERBIVORE, dice_range(&dice, 0, 2000),
                                              dice_range(&dice, 0, 2000)));
        } else if (choice < 6) {
            give(playback, (Command){COMMAND_REMOVE, .body = world_body(world, 0)->id});
        } else if (choice < 9) {
            jump(playback,
                 (TimeJumpKind[]){TIME_JUMP_UNDO, TIME_JUMP_REDO, TIME_JUMP_BY}[choice - 6], -1);
        } else if (choice == 9) {
            give(playback, (Command){COMMAND_POPULATE, .species = ten.species});
        } else {
            play(playback, 1);
        }
        assert_string_equal(news_of(playback, "booms").message, "");
    }
    assert_true(world_body_count(playback_world(playback)) > 60);
    finish(playback);
}

TEST(an_undo_spares_the_pets_of_a_save_that_has_lost_its_history) {
    Playback *playback = open_bare();
    give(playback, drop("Grub", DIET_HERBIVORE, 50, 50));
    Save save = {0};
    playback_save(playback, &save);
    finish(playback);
    recording_clear(&save.recording);
    playback = playback_create(save_restore(&save, "", NO_PLUGINS, &(Error){0}), &save);
    save_clear(&save);
    give(playback, drop("Grub", DIET_HERBIVORE, 500, 50));
    jump(playback, TIME_JUMP_UNDO, 0);
    Frame frame = {0};
    assert_string_equal(names_text(&look(playback, &frame)->names, 1), "Pip");
    assert_string_equal(names_text(&frame.names, 2), "");
    frame_destroy(&frame);
    finish(playback);
}

TEST(the_news_tells_of_any_animal_that_has_a_name_and_the_name_stays_text) {
    Playback *playback = open_bare();
    give(playback, (Command){COMMAND_POPULATE, .species = species_default("Grub", DIET_HERBIVORE)});
    give(playback, (Command){COMMAND_NAME, .body = 2, .name = "100%s %n"});
    give(playback, (Command){COMMAND_REMOVE, .body = 1});
    give(playback, (Command){COMMAND_REMOVE, .body = 2});
    assert_string_equal(news_of(playback, "").message, "[100%s %n was taken out]");
    finish(playback);
}

TEST(a_story_gains_its_end_though_its_beginning_is_forgotten) {
    const WorldEvent born = {10, WORLD_EVENT_BIRTH, .body = 1};
    const WorldEvent struck = {20, WORLD_EVENT_BLOW, .body = 2, .other = 1};
    const WorldEvent struck_again = {900, WORLD_EVENT_BLOW, .body = 1, .other = 2};
    const WorldEvent died = {900, WORLD_EVENT_DEATH, .body = 1};
    const Story fresh = {2, {died, struck_again}};
    const Story story = story_merge(&fresh, &(Story){2, {struck, born}});
    assert_int_equal(story.count, 3);
    assert_int_equal(story.items[0].kind, WORLD_EVENT_DEATH);
    assert_int_equal(story.items[2].kind, WORLD_EVENT_BIRTH);
    assert_int_equal(story_merge(&fresh, &story).count, 3);
}

/* In pixels. */
static int32_t trail_length(const Frame *frame, bool of_last_heat) {
    int32_t length = 0;
    for (int i = 0; i < frame->trails.count; i++) {
        const TrailLeg *leg = &frame->trails.items[i];
        length += leg->is_of_last_heat == of_last_heat ? leg->to.x - leg->from.x : 0;
    }
    return length;
}

TEST(a_trail_covers_two_heats_and_ends_at_the_tick_that_is_shown) {
    enum { HEAT = 52, SPEED = 6, LANE = 240 };
    Stage *stage = stage_open(512);
    heat_enter(stage, racer(AVOID_STRAIGHT, 26), (Point){10, 10}, (Point){40, 10});
    Playback *playback = playback_create(stage->world, NULL);
    Frame frame = {0};
    play(playback, 10);
    assert_int_equal(trail_length(look(playback, &frame), false), 10 * SPEED);
    assert_int_equal(trail_length(&frame, true), 0);

    play(playback, 30 * HEAT);
    assert_int_equal(trail_length(look(playback, &frame), false), 10 * SPEED);
    assert_int_equal(trail_length(&frame, true), LANE);
    jump(playback, TIME_JUMP_BY, -4);
    assert_int_equal(trail_length(look(playback, &frame), false), 6 * SPEED);
    assert_int_equal(trail_length(&frame, true), LANE);
    jump(playback, TIME_JUMP_TO, 5);
    assert_int_equal(trail_length(look(playback, &frame), false), 5 * SPEED);
    assert_int_equal(trail_length(&frame, true), 0);
    frame_destroy(&frame);
    playback_destroy(playback);
    stage_close(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(history_spans_the_whole_game_in_bounded_room),
        cmocka_unit_test(the_export_has_causes_and_mean_traits),
        cmocka_unit_test(a_pets_kill_and_an_extinction_make_the_news_and_the_victims_story),
        cmocka_unit_test(a_scatter_by_hand_is_no_boom),
        cmocka_unit_test(a_boom_and_a_crash_are_each_told_once),
        cmocka_unit_test(the_past_has_its_own_news_and_playing_on_tells_nothing_twice),
        cmocka_unit_test(a_branch_or_an_undo_forgets_only_the_news_and_pets_that_came_after),
        cmocka_unit_test(a_save_keeps_the_news_and_opens_with_its_names_if_the_news_is_damaged),
        cmocka_unit_test(a_generation_is_news_once_whatever_is_saved_and_opened),
        cmocka_unit_test(each_extinction_has_its_own_cause_whatever_is_saved_and_opened),
        cmocka_unit_test(
            the_last_death_and_the_last_egg_are_told_apart_whatever_is_saved_or_rewound),
        cmocka_unit_test(a_plant_leaves_seeds_and_a_species_removed_with_its_eggs_dies_out_at_once),
        cmocka_unit_test(a_species_that_keeps_hatching_and_dying_is_seldom_news),
        cmocka_unit_test(a_pets_egg_is_news_and_its_hatching_is_a_birth),
        cmocka_unit_test(a_species_that_the_player_ends_is_not_said_to_have_died_of_old_age),
        cmocka_unit_test(a_dead_pet_has_no_young_when_its_egg_hatches),
        cmocka_unit_test(no_mix_of_drops_removals_and_undos_is_a_boom),
        cmocka_unit_test(an_undo_spares_the_pets_of_a_save_that_has_lost_its_history),
        cmocka_unit_test(the_news_tells_of_any_animal_that_has_a_name_and_the_name_stays_text),
        cmocka_unit_test(a_story_gains_its_end_though_its_beginning_is_forgotten),
        cmocka_unit_test(a_trail_covers_two_heats_and_ends_at_the_tick_that_is_shown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
