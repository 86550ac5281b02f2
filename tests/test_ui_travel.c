/* What the player is told of travel: the news, the chronicle, families, passports and effects. */
#include "base/utf8.h"
#include "base/words.h"
#include "mind/instinct.h"
#include "sim/core/bodies.h"
#include "sim/past/chronicle.h"
#include "support/saga.h"
#include "support/stage.h"
#include "support/travelers.h"
#include "ui/control/selection.h"
#include "ui/model/phrases.h"
#include "ui/model/travel_phrases.h"
#include "ui/past/chronicle_phrases.h"
#include "ui/past/family_phrases.h"
#include "ui/past/guide_phrases.h"
#include "ui/past/recap.h"

#include <stdio.h>
#include <string.h>

enum { SIDE = 2048 };

typedef struct {
    Stage *stage;
    World *world;
    Playback *playback;
    Frame frame;
    Species spider, beetle;
    char text[8192];
} Rig;

static int set_up(void **state) {
    Rig *rig = *state = memory_allocate(1, sizeof *rig);
    rig->stage = stage_open(SIDE);
    rig->world = rig->stage->world;
    rig->playback = playback_create(rig->world, NULL);
    rig->spider = species_default("Spider", DIET_CARNIVORE);
    rig->beetle = species_default("Beetle", DIET_HERBIVORE);
    return 0;
}

static int tear_down(void **state) {
    Rig *rig = *state;
    frame_destroy(&rig->frame);
    playback_destroy(rig->playback);
    stage_close(rig->stage);
    free(rig);
    return 0;
}

static void give(Rig *rig, Command command) {
    assert_int_equal(playback_apply(rig->playback, &command, false).verdict, VERDICT_DONE);
}

static void name(Rig *rig, BodyId id, const char *text) {
    Command command = {COMMAND_NAME, .body = id};
    utf8_copy(command.name, sizeof command.name, text);
    give(rig, command);
}

static BodyId drop_beetle(Rig *rig, Point point, const char *text) {
    give(rig, (Command){COMMAND_DROP, rig->beetle, .point = point});
    name(rig, rig->world->last_id, text);
    return rig->world->last_id;
}

static const Frame *look_at(Rig *rig, BodyId id) {
    playback_capture(rig->playback, &rig->frame,
                     &(Request){.area = {{0, 0}, {SIDE, SIDE}}, .is_close = true, .selected = id});
    return &rig->frame;
}

static void add_line(Rig *rig, const char *line) {
    const size_t length = strlen(rig->text);
    snprintf(rig->text + length, sizeof rig->text - length, "%s|", line);
}

/* These give all their lines, each with "|" after it. */
static const char *news(Rig *rig) {
    const Feed *feed = &look_at(rig, NOBODY)->feed;
    assert_true(feed->count <= FEED_RING);
    rig->text[0] = '\0';
    for (int32_t i = 0; i < feed->count; i++) {
        add_line(rig, feed->items[i].text);
    }
    return rig->text;
}

static const char *chronicle(Rig *rig) {
    const Frame *frame = look_at(rig, NOBODY);
    rig->text[0] = '\0';
    for (int32_t i = 0; i < chronicle_count(frame->chronicle); i++) {
        add_line(rig, phrase_entry(frame, chronicle_entry(frame->chronicle, i)).sentence.text);
    }
    return rig->text;
}

static const char *story(Rig *rig, BodyId id) {
    const Frame *frame = look_at(rig, id);
    rig->text[0] = '\0';
    for (int32_t i = frame->story.count - 1; i >= 0; i--) {
        add_line(rig, phrase_event(frame, &frame->story.items[i], id).text);
    }
    return rig->text;
}

TEST(english_has_an_before_the_sound_of_a_vowel) {
    const char *const with_an[] = {"Ant", "earwig", "Umber", "Élan", "Urchin", "Unseen", "O"};
    const char *const with_a[] = {"Spider", "Unicorn", "Euglena", "One-eye",
                                  "Оса",    "蜘蛛",    "Çay",     ""};
    for (int32_t i = 0; i < COUNT_OF(with_an); i++) {
        assert_true(words_take_an(with_an[i]));
    }
    for (int32_t i = 0; i < COUNT_OF(with_a); i++) {
        assert_false(words_take_an(with_a[i]));
    }
}

TEST(arrivals_are_told_by_their_species_own_name_and_names_stay_text) {
    Rig *rig = *state;
    welcome(rig->playback, &rig->spider, 1, "");
    const Species ant = species_default("Ant 2", DIET_HERBIVORE);
    Journey journey = journey_of_stranger(&ant, 2, "");
    strcpy(journey.own_name, "Ant");
    strcpy(journey.world, "苔の庭 %s%n");
    give(rig, arrival_of(&ant, &journey));
    welcome(rig->playback, &rig->spider, 3, "Pip %d");
    assert_string_equal(news(rig),
                        "A Spider arrived from Fern Hollow|An Ant arrived from 苔の庭 %s%n|"
                        "Pip %d the Spider arrived from Fern Hollow|");
    assert_string_equal(chronicle(rig), "The first Spider arrived from Fern Hollow|"
                                        "The first Ant 2 arrived from 苔の庭 %s%n|");
    assert_string_equal(phrase_foreign(&rig->frame, 1).text,
                        "A foreign species, called Ant at home");
}

TEST(a_dear_animals_journeys_are_in_the_news_the_chronicle_and_its_story) {
    Rig *rig = *state;
    const BodyId other = drop_beetle(rig, (Point){900, 900}, "");
    drop_beetle(rig, (Point){1500, 900}, "");
    const BodyId pip = drop_beetle(rig, (Point){100, 100}, "Pip");
    bring_back(rig->playback, send_off(rig->playback, pip), false);
    play_on(rig->playback, 1);
    bring_back(rig->playback, send_off(rig->playback, pip), true);
    bring_back(rig->playback, send_off(rig->playback, other), false);
    bring_back(rig->playback, send_off(rig->playback, other), false);
    assert_string_equal(news(rig), "Pip the Beetle left for Bog Garden|"
                                   "Pip the Beetle came home: nobody took it|"
                                   "Pip the Beetle left for Bog Garden|"
                                   "Pip the Beetle arrived from Bog Garden|"
                                   "A Beetle came home: nobody took it|");
    assert_string_equal(chronicle(rig),
                        "You added Beetle|"
                        "Pip the Beetle left for Bog Garden|Pip the Beetle came home|"
                        "Pip the Beetle left for Bog Garden|"
                        "Pip the Beetle came back from Bog Garden|");
    assert_string_equal(story(rig, pip), "Dropped in by you|Left for Bog Garden|"
                                         "Came home: nobody took it|Left for Bog Garden|"
                                         "Arrived from Bog Garden|");
    assert_true(frame_is_visitor(&rig->frame, pip) && !frame_is_visitor(&rig->frame, other));
}

TEST(a_busy_link_is_summed_up_whatever_is_saved_or_rewound) {
    Rig *rig = *state;
    const Species moth = species_default("Moth", DIET_HERBIVORE);
    for (uint64_t i = 1; i <= 2 * ARRIVALS_TICKS / 10; i++) {
        const BodyId id =
            welcome(rig->playback, i == 70 ? &moth : &rig->spider, i, i == 80 ? "Pip" : "");
        play_on(rig->playback, 5);
        give(rig, (Command){COMMAND_REMOVE, .body = id});
        play_on(rig->playback, 5);
    }
    static const char *const TOLD =
        "A Spider arrived from Fern Hollow|A Spider arrived from Fern Hollow|"
        "A Spider arrived from Fern Hollow|A Spider arrived from Fern Hollow|"
        "56 more animals have arrived|A Moth arrived from Fern Hollow|"
        "Pip the Spider arrived from Fern Hollow|Pip was taken out|58 more animals have arrived|";
    assert_string_equal(news(rig), TOLD);
    assert_string_equal(chronicle(rig), "The first Spider arrived from Fern Hollow|"
                                        "The first Moth arrived from Fern Hollow|");

    rewind_to(rig->playback, 5);
    assert_string_equal(news(rig), "A Spider arrived from Fern Hollow|");
    Save save = {0};
    playback_save(rig->playback, &save);
    playback_destroy(rig->playback);
    World *restored = saga_restore(save.state);
    rig->playback = playback_create(restored, &save);
    play_on(rig->playback, 2 * ARRIVALS_TICKS - 5);
    welcome(rig->playback, &rig->spider, 500, "");
    assert_string_equal(news(rig), TOLD);
    playback_destroy(rig->playback);
    rig->playback = NULL;
    world_destroy(restored);
    save_clear(&save);
}

TEST(a_species_whose_last_member_leaves_has_not_died_out) {
    Rig *rig = *state;
    const BodyId first = drop_beetle(rig, (Point){900, 900}, "");
    const BodyId last = drop_beetle(rig, (Point){100, 100}, "");
    play_on(rig->playback, 1);
    Parting parting = recap_note_parting(look_at(rig, NOBODY));
    give(rig, (Command){COMMAND_REMOVE, .body = first});
    for (int32_t i = 0; i < 3; i++) {
        const Journey journey = send_off(rig->playback, last);
        play_on(rig->playback, 2);
        assert_string_equal(phrase_numbers(look_at(rig, NOBODY), 0).text,
                            "The last one left for another world");
        assert_string_equal(recap_of_absence(&rig->frame, &parting).lines[1].phrase.sentence.text,
                            "No species died out");
        bring_back(rig->playback, journey, true);
        play_on(rig->playback, 2);
    }
    recap_forget_parting(&parting);
    give(rig, (Command){COMMAND_REMOVE, .body = last});
    play_on(rig->playback, 1);
    assert_string_equal(news(rig),
                        "The last Beetle left for Bog Garden|"
                        "A Beetle arrived from Bog Garden|A Beetle arrived from Bog Garden|"
                        "A Beetle arrived from Bog Garden|"
                        "Beetle died out, mostly from removal|");
    assert_string_equal(chronicle(rig),
                        "You added Beetle|The last Beetle left for another world|Beetle died out|");
}

TEST(a_crowd_that_comes_and_goes_is_no_boom_or_crash) {
    Rig *rig = *state;
    drop_beetle(rig, (Point){100, 100}, "");
    for (uint64_t i = 1; i <= 40; i++) {
        welcome(rig->playback, &rig->beetle, i, "");
    }
    play_on(rig->playback, 1);
    for (BodyId id = 2; id <= 41; id++) {
        send_off(rig->playback, id);
    }
    play_on(rig->playback, 1);
    assert_int_equal(look_at(rig, NOBODY)->feed.count, ARRIVALS_TOLD);
}

TEST(a_foreign_species_that_has_bred_can_die_out_and_its_generation_is_no_news) {
    Rig *rig = *state;
    rig->beetle.brain = instinct_brain();
    rig->beetle.traits[TRAIT_ENERGY] = 100;
    Journey journey = journey_of_stranger(&rig->beetle, 1, "");
    journey.traveler.body.generation = 47;
    give(rig, arrival_of(&rig->beetle, &journey));
    bodies_find(rig->world, 1)->incubation = 0;
    play_on(rig->playback, INCUBATION_TICKS + 2);
    assert_int_equal(world_census(rig->world, 0)->born, 1);
    assert_true(family_is_from_abroad(look_at(rig, 1), &rig->frame.family));
    give(rig, (Command){COMMAND_REMOVE_SPECIES, rig->beetle, .value = 1});
    assert_string_equal(news(rig),
                        "A Beetle arrived from Fern Hollow|Beetle died out, mostly from removal|");
}

TEST(one_that_a_teleporter_sends_away_is_never_seen_where_it_landed) {
    Rig *rig = *state;
    const Journey nothing = {0};
    const BodyId pip = drop_beetle(rig, (Point){240, 240}, "Pip");
    give(rig, (Command){COMMAND_LINK, .value = LINK_CHANGE_ADD_TELEPORTER, .journey = &nothing});
    play_on(rig->playback, 1);
    const Box teleporter = box_around((Point){250, 250}, TELEPORTER_SIZE);
    assert_false(box_holds(teleporter, bodies_find(rig->world, pip)->position));
    send_off(rig->playback, pip);
    for (int32_t pass = 0; pass < 2; pass++) {
        assert_string_equal(story(rig, pip), "Dropped in by you|Left for Bog Garden|");
        const Frame *frame = &rig->frame;
        assert_int_equal(frame->effects.items[0].kind, WORLD_EVENT_EMIGRATION);
        for (int32_t i = 0; i < frame->effects.count; i++) {
            assert_true(box_holds(teleporter, frame->effects.items[i].position));
        }
        assert_true(frame->feed.count == 1 && box_holds(teleporter, frame->feed.items[0].position));
        rewind_to(rig->playback, 0);
        play_on(rig->playback, 1);
    }
}

TEST(the_inspector_follows_an_animal_out_and_back_and_never_mourns_it) {
    Rig *rig = *state;
    const BodyId pip = drop_beetle(rig, (Point){100, 100}, "Pip");
    Game *game = memory_allocate(1, sizeof *game);
    game->frame = &rig->frame;
    const InspectedBody *inspected = &game->active.inspected;
    const Frame *frame = look_at(rig, pip);
    Parting parting = recap_note_parting(frame);
    selection_set(game, pip);
    selection_update(game);
    const Journey journey = send_off(rig->playback, pip);
    play_on(rig->playback, 1600); /* past the sequel of the drop, and several surveys of its line */
    look_at(rig, pip);
    selection_update(game);
    assert_string_equal(phrase_activity(frame, inspected).text, "In another world");
    assert_string_equal(phrase_reason(frame, inspected).text, "It left for Bog Garden");
    assert_string_equal(phrase_fate(frame, &frame->family.self).text, "Left for Bog Garden");
    assert_false(inspected->lifespan.is_known);
    const Recap recap = recap_of_absence(frame, &parting);
    assert_string_equal(recap.lines[recap.count - 1].phrase.sentence.text,
                        "Pip left for another world");
    assert_string_equal(chronicle(rig), "You added one Beetle|Pip the Beetle left for Bog Garden|"
                                        "The last Beetle left for another world|");

    for (uint64_t i = 1; i <= MOST_CROSSINGS; i++) {
        send_off(rig->playback, welcome(rig->playback, &rig->spider, i, ""));
    }
    assert_string_equal(phrase_reason(look_at(rig, pip), inspected).text, "It left for Bog Garden");
    assert_string_equal(phrase_fate(frame, &look_at(rig, pip + 1)->family.self).text,
                        "Left for another world");

    bring_back(rig->playback, journey, true);
    look_at(rig, pip);
    selection_update(game);
    assert_true(game->active.selected == pip && !inspected->has_gone);
    assert_string_equal(phrase_activity(frame, inspected).text, "Idle");
    assert_int_equal(frame->passport.trips, 2);
    recap_forget_parting(&parting);
    free(game);
}

TEST(a_line_whose_last_members_have_left_has_not_ended) {
    Rig *rig = *state;
    const BodyId pip = drop_beetle(rig, (Point){100, 100}, "Pip");
    drop_beetle(rig, (Point){1500, 1500}, "");
    const BodyId young = drop_beetle(rig, (Point){900, 900}, "");
    bodies_find(rig->world, young)->parent = pip;
    bodies_find(rig->world, young)->generation = 1;
    bodies_find(rig->world, pip)->young = 1;
    play_on(rig->playback, 1);
    give(rig, (Command){COMMAND_REMOVE, .body = pip});
    send_off(rig->playback, young);
    play_on(rig->playback, 510);
    assert_null(strstr(chronicle(rig), "line"));
    assert_string_equal(phrase_living(look_at(rig, pip), &rig->frame.family).text,
                        "No descendant lives in this world");
}

TEST(a_passport_lists_the_latest_world_first_and_repeats_nothing) {
    Passport passport = {1, "", 1, "Fern Hollow", 1, {"Fern Hollow", "Bog", "Pond"}};
    assert_string_equal(phrase_birthplace(&passport).text, "Born in Fern Hollow");
    assert_string_equal(phrase_trips(&passport).text, "1 trip");
    assert_string_equal(phrase_stamps(&passport).text, "");
    passport.stamp_count = 3;
    assert_string_equal(phrase_stamps(&passport).text, "Last worlds: Pond · Bog · Fern Hollow");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(english_has_an_before_the_sound_of_a_vowel, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(
            arrivals_are_told_by_their_species_own_name_and_names_stay_text, set_up, tear_down),
        cmocka_unit_test_setup_teardown(
            a_dear_animals_journeys_are_in_the_news_the_chronicle_and_its_story, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_busy_link_is_summed_up_whatever_is_saved_or_rewound,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_species_whose_last_member_leaves_has_not_died_out, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_crowd_that_comes_and_goes_is_no_boom_or_crash, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(
            a_foreign_species_that_has_bred_can_die_out_and_its_generation_is_no_news, set_up,
            tear_down),
        cmocka_unit_test_setup_teardown(
            one_that_a_teleporter_sends_away_is_never_seen_where_it_landed, set_up, tear_down),
        cmocka_unit_test_setup_teardown(
            the_inspector_follows_an_animal_out_and_back_and_never_mourns_it, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_line_whose_last_members_have_left_has_not_ended, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_passport_lists_the_latest_world_first_and_repeats_nothing,
                                        set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
