/* What is heard of made-up frames, at made-up times. */
#include "sound/listener.h"
#include "support/unit.h"

#include <stdlib.h>

enum { PLANT, ANIMAL, MIDDLE = 1000 };

typedef struct {
    Frame frame;
    Camera camera;
    Listener listener;
    double now;
} Rig;

static int set_up(void **state) {
    Rig *rig = *state = memory_allocate(1, sizeof *rig);
    rig->camera = (Camera){{MIDDLE, MIDDLE}, 1, {800, 600}};
    rig->frame.pacer.pace.speed = 1;
    rig->frame.sky = (Sky){.hour = 12, .daylight = 1};
    ARRAY_PUSH(&rig->frame.species, (Species){.diet = DIET_PLANT});
    ARRAY_PUSH(&rig->frame.species, (Species){.diet = DIET_HERBIVORE});
    return 0;
}

static int tear_down(void **state) {
    Rig *rig = *state;
    free(rig->frame.species.items);
    free(rig->frame.effects.items);
    free(rig->frame.census.items);
    free(rig);
    return 0;
}

static SoundScene hear_after(Rig *rig, double seconds) {
    rig->now += seconds;
    return listener_hear(&rig->listener, &rig->frame, &rig->camera, 1, rig->now);
}

/* Long enough after the last that nothing is rationed. */
static SoundScene hear(Rig *rig) {
    return hear_after(rig, 60);
}

static void tick(Rig *rig) {
    rig->frame.target = ++rig->frame.tick;
    rig->frame.effects.count = 0;
}

static WorldEvent *happen(Rig *rig, WorldEventKind kind, int32_t right) {
    Frame *frame = &rig->frame;
    ARRAY_PUSH(&frame->effects,
               (WorldEvent){frame->tick, kind, {MIDDLE + right, MIDDLE}, .species = ANIMAL});
    return &frame->effects.items[frame->effects.count - 1];
}

static SoundScene hear_blow(Rig *rig, int32_t right) {
    tick(rig);
    happen(rig, WORLD_EVENT_BLOW, right);
    return hear(rig);
}

static void finish(Rig *rig, Command command, Verdict verdict) {
    CommandResults *results = &rig->frame.results;
    results->items[results->count++ % COMMAND_RESULT_RING] =
        (CommandResult){.command = command, .outcome = {verdict, 1, {MIDDLE - 300, MIDDLE}}};
}

TEST(each_event_has_its_cue_and_is_heard_once) {
    static const struct {
        WorldEventKind event;
        uint8_t species;
        CueKind cue;
    } CASES[] = {{WORLD_EVENT_MEAL, ANIMAL, CUE_BITE},
                 {WORLD_EVENT_BLOW, ANIMAL, CUE_BLOW},
                 {WORLD_EVENT_BIRTH, ANIMAL, CUE_BIRTH},
                 {WORLD_EVENT_HATCHING, ANIMAL, CUE_HATCHING},
                 {WORLD_EVENT_HATCHING, PLANT, CUE_SPROUT},
                 {WORLD_EVENT_DEATH, ANIMAL, CUE_DEATH},
                 {WORLD_EVENT_ARRIVAL, PLANT, CUE_DROP},
                 {WORLD_EVENT_EMIGRATION, ANIMAL, CUE_EMIGRATION},
                 {WORLD_EVENT_IMMIGRATION, ANIMAL, CUE_IMMIGRATION}};
    Rig *rig = *state;
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        tick(rig);
        happen(rig, CASES[i].event, 0)->species = CASES[i].species;
        const SoundScene scene = hear(rig);
        assert_int_equal(scene.cue_count, 1);
        assert_int_equal(scene.cues[0].kind, CASES[i].cue);
        rig->frame.target = ++rig->frame.tick; /* it stays in the frame */
        assert_int_equal(hear(rig).cue_count, 0);
    }
}

TEST(a_journey_between_two_ticks_is_heard_once_even_in_a_pause) {
    Rig *rig = *state;
    hear_blow(rig, 0);
    rig->frame.pacer.pace.paused = true;
    happen(rig, WORLD_EVENT_EMIGRATION, 300);
    finish(rig, (Command){.kind = COMMAND_DEPART}, VERDICT_DONE);
    const SoundScene scene = hear(rig);
    assert_true(scene.cue_count == 1 && scene.cues[0].kind == CUE_EMIGRATION);
    assert_true(scene.cues[0].pan > 0);
    assert_int_equal(hear(rig).cue_count, 0);
}

TEST(a_withered_plant_and_a_removed_animal_are_not_mourned) {
    Rig *rig = *state;
    tick(rig);
    happen(rig, WORLD_EVENT_DEATH, 0)->species = PLANT;
    happen(rig, WORLD_EVENT_DEATH, 0)->amount = CAUSE_REMOVED;
    assert_int_equal(hear(rig).cue_count, 0);
}

TEST(place_and_zoom_set_the_pan_and_the_loudness) {
    Rig *rig = *state;
    const Cue middle = hear_blow(rig, 0).cues[0];
    const Cue left = hear_blow(rig, -350).cues[0];
    assert_near(middle.pan, 0);
    assert_true(left.pan < -0.5 && hear_blow(rig, 350).cues[0].pan > 0.5);
    assert_between(left.loudness, 0.1, 0.8 * middle.loudness);
    assert_int_equal(hear_blow(rig, 410).cue_count, 0);
    rig->camera.zoom = 0.25;
    assert_near(hear_blow(rig, 0).cues[0].loudness, middle.loudness / 2);
}

/* A minute of frames that are full of events. Gives the sum of the cues' energy. */
static double hear_uproar(Rig *rig, double speed, int32_t counts[CUE_COUNT]) {
    const int32_t frames = speed == 1 ? 60 * TICKS_PER_SECOND : 60 * 60;
    double energy = 0;
    rig->frame.pacer.pace.speed = speed;
    for (int32_t frame = 0; frame < frames; frame++) {
        tick(rig);
        for (int32_t i = 0; i < 40; i++) {
            happen(rig, (WorldEventKind)(WORLD_EVENT_BIRTH + i % 4), i);
        }
        const SoundScene scene = hear_after(rig, 60.0 / frames);
        for (int32_t i = 0; i < scene.cue_count; i++) {
            counts[scene.cues[i].kind]++;
            energy += scene.cues[i].loudness * scene.cues[i].loudness;
        }
    }
    return energy;
}

TEST(cues_do_not_pile_up_at_any_speed) {
    int32_t slow[CUE_COUNT] = {0};
    int32_t fast[CUE_COUNT] = {0};
    assert_true(hear_uproar(*state, 1, slow) > 4 * hear_uproar(*state, INFINITY, fast));
    assert_between(slow[CUE_BIRTH] + slow[CUE_BITE] + slow[CUE_BLOW] + slow[CUE_DEATH], 35, 65);
    assert_between(fast[CUE_BIRTH] + fast[CUE_BITE] + fast[CUE_BLOW] + fast[CUE_DEATH], 12, 30);
    assert_true(slow[CUE_DEATH] > slow[CUE_BITE]);
}

TEST(a_pause_has_no_cues_and_saves_none_up) {
    Rig *rig = *state;
    rig->frame.pacer.pace.paused = true;
    assert_int_equal(hear_blow(rig, 0).cue_count, 0);
    rig->frame.pacer.pace.paused = false;
    assert_int_equal(hear(rig).cue_count, 0);
    assert_int_equal(hear_blow(rig, 0).cue_count, 1);
}

TEST(a_jump_in_time_is_silent_and_what_follows_is_heard_again) {
    Rig *rig = *state;
    Frame *frame = &rig->frame;
    frame->tick = 500;
    hear_blow(rig, 0);
    frame->jumps++;
    frame->target = 200;
    for (frame->tick = 100; frame->tick <= 200; frame->tick += 50) {
        frame->effects.items[0].tick = frame->tick;
        assert_int_equal(hear(rig).cue_count, 0);
    }
    frame->tick = 200;
    assert_int_equal(hear_blow(rig, 0).cue_count, 1);
    frame->jumps++; /* one that arrives between two frames */
    frame->tick = 400;
    assert_int_equal(hear_blow(rig, 0).cue_count, 0);
}

TEST(the_players_own_doing_is_heard_while_paused_and_from_afar) {
    static const struct {
        CommandKind command;
        Terrain terrain;
        CueKind cue;
    } CASES[] = {{COMMAND_DROP, 0, CUE_DROP},
                 {COMMAND_REMOVE, 0, CUE_REMOVAL},
                 {COMMAND_PAINT, TERRAIN_WATER, CUE_WATER},
                 {COMMAND_PAINT, TERRAIN_ROCK, CUE_ROCK},
                 {COMMAND_MIST, 0, CUE_SPRAY}};
    Rig *rig = *state;
    rig->frame.pacer.pace.paused = true;
    rig->camera.zoom = 0.1;
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        const Command command = {CASES[i].command, .terrain = CASES[i].terrain};
        finish(rig, command, VERDICT_DONE);
        const SoundScene scene = hear(rig);
        assert_int_equal(scene.cue_count, 1);
        assert_int_equal(scene.cues[0].kind, CASES[i].cue);
        assert_true(scene.cues[0].loudness == 1 && scene.cues[0].pan < 0);
        finish(rig, command, VERDICT_FORBIDDEN);
        assert_int_equal(hear(rig).cue_count, 0);
    }
}

TEST(many_drops_in_a_frame_are_one_note_and_a_run_is_a_tune) {
    Rig *rig = *state;
    tick(rig);
    for (int32_t i = 0; i < 3 * COMMAND_RESULT_RING; i++) {
        finish(rig, (Command){.kind = COMMAND_DROP}, VERDICT_DONE);
        happen(rig, WORLD_EVENT_ARRIVAL, 0);
    }
    const SoundScene first = hear(rig);
    assert_int_equal(first.cue_count, 1);
    finish(rig, (Command){.kind = COMMAND_DROP}, VERDICT_DONE);
    assert_int_equal(hear_after(rig, 0.3).cues[0].step, first.cues[0].step + 1);
}

TEST(what_was_skipped_stays_unheard_and_a_new_world_counts_afresh) {
    Rig *rig = *state;
    tick(rig);
    happen(rig, WORLD_EVENT_BLOW, 0);
    finish(rig, (Command){.kind = COMMAND_DROP}, VERDICT_DONE);
    listener_skip(&rig->listener, &rig->frame);
    assert_int_equal(hear(rig).cue_count, 0);
    rig->frame.tick = rig->frame.target = rig->frame.results.count = 0;
    assert_int_equal(hear(rig).cue_count, 0);
    finish(rig, (Command){.kind = COMMAND_DROP}, VERDICT_DONE);
    assert_int_equal(hear_blow(rig, 0).cue_count, 2);
}

TEST(the_mister_hisses_where_it_is_while_time_runs) {
    Rig *rig = *state;
    assert_near(hear(rig).mood.layers[BED_MIST], 0);
    rig->frame.devices[DEVICE_MISTER] = (Device){{MIDDLE + 300, MIDDLE}, 10};
    const Mood mood = hear(rig).mood;
    assert_true(mood.layers[BED_MIST] > 0.5 && mood.mist_pan > 0.5);
    rig->frame.pacer.pace.paused = true;
    assert_near(hear(rig).mood.layers[BED_MIST], 0);
}

TEST(birds_come_with_life_and_the_bed_steadies_at_speed) {
    Rig *rig = *state;
    assert_near(hear(rig).mood.layers[BED_BIRDS], 0);
    ARRAY_PUSH(&rig->frame.census, (Census){.alive = 50});
    const Mood slow = hear(rig).mood;
    assert_true(slow.layers[BED_BIRDS] > 0.2);
    rig->frame.pacer.pace.speed = 32;
    assert_true(hear(rig).mood.inertia > 5 * slow.inertia);
}

#define RIGGED(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        RIGGED(each_event_has_its_cue_and_is_heard_once),
        RIGGED(a_journey_between_two_ticks_is_heard_once_even_in_a_pause),
        RIGGED(a_withered_plant_and_a_removed_animal_are_not_mourned),
        RIGGED(place_and_zoom_set_the_pan_and_the_loudness),
        RIGGED(cues_do_not_pile_up_at_any_speed),
        RIGGED(a_pause_has_no_cues_and_saves_none_up),
        RIGGED(a_jump_in_time_is_silent_and_what_follows_is_heard_again),
        RIGGED(the_players_own_doing_is_heard_while_paused_and_from_afar),
        RIGGED(many_drops_in_a_frame_are_one_note_and_a_run_is_a_tune),
        RIGGED(what_was_skipped_stays_unheard_and_a_new_world_counts_afresh),
        RIGGED(the_mister_hisses_where_it_is_while_time_runs),
        RIGGED(birds_come_with_life_and_the_bed_steadies_at_speed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
