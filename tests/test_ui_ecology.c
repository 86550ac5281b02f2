/* What the player is told of breeding and of eggs. */
#include "sim/ecology/eggs.h"
#include "support/stage.h"
#include "ui/control/selection.h"
#include "ui/model/phrases.h"

#include <stdlib.h>

#define ADULT .radius = 13, .fill = 0.9

static Stage *open_meadow(void) {
    Rules rules = plain_rules();
    rules.herd = 50;
    rules.prey_per_hunter = 3;
    return stage_open_with((WorldConfig){walled(2048, 2048), 1, rules});
}

static void assert_told(const Stage *stage, BodyId id, const char *sentence, const char *detail) {
    Frame frame = {0};
    frame_capture(&frame, stage->world, &(Request){.selected = id});
    const BreedingPhrase phrase = phrase_breeding(&frame, &frame.selection, frame.breeding);
    assert_string_equal(phrase.sentence.text, sentence);
    assert_string_equal(phrase.detail.text, detail);
    frame_destroy(&frame);
}

TEST(each_reason_of_its_own_for_not_breeding_has_a_sentence) {
    Stage *stage = open_meadow();
    const BodyId young = stage_put(stage, 100, 100, HERBIVORE(.fill = 0.9));
    const BodyId hungry = stage_put(stage, 1000, 100, HERBIVORE(.radius = 13, .fill = 0.1));
    const BodyId adult = stage_put(stage, 100, 1000, HERBIVORE(ADULT));
    assert_told(stage, young, "Too young to breed", "It has to reach its full size first");
    assert_told(stage, hungry, "Too hungry to breed", "It has to eat first");
    stage_body(stage, adult)->breed_wait = 6;
    assert_told(stage, adult, "Not yet ready to breed", "It has to wait another 0:02");
    stage_step(stage, 6);
    assert_told(stage, adult, "Ready to breed", "Its brain decides when");
    assert_int_equal(stage_try(stage, adult, BREED(NULL, 0)), ACCEPTED);
    stage_step(stage, 3);
    assert_told(stage, adult, "Carrying a young one", "30% grown; it must be fed to go on");
    stage_close(stage);
}

TEST(a_refusal_for_the_neighbors_counts_them) {
    Stage *stage = open_meadow();
    const BodyId grazer = stage_put(stage, 400, 400, HERBIVORE(ADULT));
    stage_put(stage, 600, 400, HERBIVORE(ADULT));
    const BodyId hunter = stage_put(stage, 400, 600, CARNIVORE(ADULT));
    stage_put(stage, 600, 600, CARNIVORE(.clan = 1));
    stage_step(stage, 2);
    assert_told(stage, grazer, "Too many of its own kind here", "1 other lives too close to it");
    assert_told(stage, hunter, "Too many hunters for the prey here",
                "2 hunters need 6 prey to breed, not 2");
    stage_close(stage);
}

static EggNeed need_under_pointer(const Stage *stage) {
    Frame frame = {0};
    const Request request = {.area = {{0, 0}, {999, 999}},
                             .is_close = true,
                             .has_pointed_egg = true,
                             .pointed_egg = {400, 400}};
    frame_capture(&frame, stage->world, &request);
    assert_true(frame.eggs.count == 1 && frame.eggs.items[0].has_need);
    const EggNeed need = frame.eggs.items[0].need;
    frame_destroy(&frame);
    return need;
}

TEST(the_egg_under_the_pointer_says_what_it_lacks) {
    Stage *stage = open_meadow();
    const BodyId parent = stage_put(stage, 500, 400, HERBIVORE(ADULT));
    eggs_add(stage->world, &(Egg){.energy = 1, .position = {400, 400}, .parent = parent});
    assert_int_equal(need_under_pointer(stage), EGG_NEEDS_NO_KIN);
    stage_remove(stage, parent);
    assert_int_equal(need_under_pointer(stage), EGG_NEEDS_PLANTS);
    stage_put(stage, 600, 400, PLANT());
    assert_int_equal(need_under_pointer(stage), EGG_NEEDS_NOTHING);
    stage_put(stage, 400, 600, CARNIVORE());
    assert_int_equal(need_under_pointer(stage), EGG_NEEDS_FEWER_HUNTERS);
    stage_close(stage);
}

TEST(the_reason_stays_long_enough_to_read_unless_the_world_is_paused) {
    Stage *stage = open_meadow();
    Frame frame = {0};
    Game *game = memory_allocate(1, sizeof *game);
    game->frame = &frame;
    selection_set(game, stage_put(stage, 400, 400, HERBIVORE(ADULT)));
    frame_capture(&frame, stage->world, &(Request){.selected = game->active.selected});
    const struct {
        double now;
        bool paused;
        Refusal given, shown;
    } steps[] = {{0, false, REFUSED_NOT_FED, REFUSED_NOT_FED},
                 {0.2, false, REFUSED_TOO_SOON, REFUSED_NOT_FED},
                 {5, false, REFUSED_NOT_FED, REFUSED_NOT_FED},
                 {5.2, false, REFUSED_TOO_SOON, REFUSED_TOO_SOON},
                 {5.4, false, REFUSED_NOT_FED, REFUSED_TOO_SOON},
                 {5.6, true, REFUSED_NOT_FED, REFUSED_NOT_FED}};
    for (int i = 0; i < COUNT_OF(steps); i++) {
        game->now = steps[i].now;
        game->pace.paused = steps[i].paused;
        frame.breeding.refusal = steps[i].given;
        selection_update(game);
        assert_int_equal(game->active.inspected.breeding.refusal, steps[i].shown);
    }
    free(game);
    frame_destroy(&frame);
    stage_close(stage);
}

TEST(a_story_tells_of_laying_and_hatching_from_both_sides) {
    Stage *stage = open_meadow();
    stage_put(stage, 100, 100, HERBIVORE(ADULT));
    stage_put(stage, 400, 100, PLANT(.radius = 13));
    Frame frame = {0};
    frame_capture(&frame, stage->world, &(Request){0});
    static const char *const LINES[][3] = {
        {"Laid an egg", "Hatched from an egg", "An egg that it laid hatched"},
        {"Left a seed in the ground", "Sprouted after a wait", "A seed that it left sprouted"}};
    for (uint8_t species = 0; species < 2; species++) {
        const WorldEvent laying = {.kind = WORLD_EVENT_LAYING, .body = 1, .species = species};
        const WorldEvent hatching = {
            .kind = WORLD_EVENT_HATCHING, .body = 9, .other = 1, .species = species};
        assert_string_equal(phrase_event(&frame, &laying, 1).text, LINES[species][0]);
        assert_string_equal(phrase_event(&frame, &hatching, 9).text, LINES[species][1]);
        assert_string_equal(phrase_event(&frame, &hatching, 1).text, LINES[species][2]);
    }
    frame_destroy(&frame);
    stage_close(stage);
}

TEST(the_players_animal_sees_no_egg_and_no_laying_but_its_own) {
    Stage *stage = open_meadow();
    const BodyId self = stage_put(stage, 400, 400, HERBIVORE(ADULT));
    const BodyId other = stage_put(stage, 448, 400, HERBIVORE(ADULT));
    eggs_add(stage->world, &(Egg){.position = {400, 424}, .parent = other});
    world_apply(stage->world, &(Command){COMMAND_TAKE_OVER, .body = self});
    Frame whole = {0};
    frame_capture(&whole, stage->world, &(Request){.area = {{0, 0}, {800, 800}}, .is_close = true});
    ARRAY_PUSH(&whole.effects, (WorldEvent){.kind = WORLD_EVENT_LAYING, .body = other});
    ARRAY_PUSH(&whole.effects, (WorldEvent){.kind = WORLD_EVENT_LAYING, .body = self});
    static SightFilter sight_filter;
    const Frame *seen = sight_filter_apply(&sight_filter, &whole);
    assert_int_equal(whole.eggs.count, 1);
    assert_int_equal(seen->bodies.count, 2);
    assert_int_equal(seen->eggs.count, 0);
    assert_int_equal(seen->effects.count, 1);
    assert_int_equal(seen->effects.items[0].body, self);
    sight_filter_destroy(&sight_filter);
    frame_destroy(&whole);
    eggs_clear_chunk(stage->world, 0);
    stage_close(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_reason_of_its_own_for_not_breeding_has_a_sentence),
        cmocka_unit_test(a_refusal_for_the_neighbors_counts_them),
        cmocka_unit_test(the_egg_under_the_pointer_says_what_it_lacks),
        cmocka_unit_test(the_reason_stays_long_enough_to_read_unless_the_world_is_paused),
        cmocka_unit_test(a_story_tells_of_laying_and_hatching_from_both_sides),
        cmocka_unit_test(the_players_animal_sees_no_egg_and_no_laying_but_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
