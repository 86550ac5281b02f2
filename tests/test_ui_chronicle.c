/* The chronicle's words, and what the recap picks. */
#include "base/utf8.h"
#include "sim/past/chronicle_parts.h"
#include "support/stage.h"
#include "ui/past/recap.h"

#include <string.h>

enum { REED, BEETLE, SPIDER };

static Stage *open_pen(Rules rules) {
    Stage *stage = stage_open_with((WorldConfig){walled(512, 512), 1, rules});
    stage_put(stage, 100, 100, PLANT());
    stage_put(stage, 200, 100, HERBIVORE());
    stage_put(stage, 200, 200, HERBIVORE());
    stage_put(stage, 300, 100, CARNIVORE());
    const char *const names[] = {"Reed", "Beetle", "Spider"};
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        utf8_copy(stage->world->species.items[i].name, SPECIES_NAME_SIZE, names[i]);
    }
    return stage;
}

static EntryPhrase phrase_in(const Stage *stage, ChronicleEntry entry) {
    Frame frame = {0};
    frame_capture(&frame, stage->world, &(Request){0});
    const EntryPhrase phrase = phrase_entry(&frame, &entry);
    frame_destroy(&frame);
    return phrase;
}

static void assert_told(const Stage *stage, ChronicleEntry entry, const char *sentence,
                        const char *figures) {
    const EntryPhrase phrase = phrase_in(stage, entry);
    assert_string_equal(phrase.sentence.text, sentence);
    assert_string_equal(phrase.figures.text, figures);
}

static void write_at(Stage *stage, int64_t tick, EntryKind kind, int32_t species) {
    stage->world->tick = tick;
    chronicle_write(stage->world, (ChronicleEntry){kind, .species = species, .after = 5});
}

static void assert_recap(const Stage *stage, const char *first, const char *second,
                         const char *third) {
    Frame frame = {0};
    frame_capture(&frame, stage->world, &(Request){0});
    const Recap recap = recap_of(&frame);
    assert_string_equal(recap.lines[0].phrase.sentence.text, first);
    assert_string_equal(recap.lines[1].phrase.sentence.text, second);
    assert_string_equal(recap.lines[2].phrase.sentence.text, third);
    frame_destroy(&frame);
}

TEST(an_entry_gives_the_counts_that_bear_it_out) {
    Stage *stage = open_pen(rules_preset(PRESET_LIVING));
    assert_told(stage,
                (ChronicleEntry){ENTRY_DROUGHT_OVER, .species = REED, .before = 1800, .after = 41,
                                 .span = 6000},
                "The drought ended after 8 days", "While it lasted, Reed fell from 1,800 to 41");
    assert_told(stage,
                (ChronicleEntry){ENTRY_DARK_ON_SHORES, .species = BEETLE, .before = 31, .after = 34,
                                 .among = 38},
                "Beetle turned dark along the shores",
                "34 of the 38 on wet ground were dark, up from 31%");
    assert_told(stage,
                (ChronicleEntry){ENTRY_SEQUEL, .act = ENTRY_POND, .species = REED, .after = 7,
                                 .span = 1500},
                "Around your pond, Reed went from 0 to 7", "The counts were taken 2 days apart");
    assert_told(stage, (ChronicleEntry){ENTRY_ONLY_EGGS, .species = REED, .after = 1},
                "Reed was down to 1 seed", "");
    stage_close(stage);
}

TEST(every_kind_and_every_sequel_has_a_sentence_of_its_own) {
    Stage *stage = open_pen(rules_preset(PRESET_LIVING));
    ARRAY(Message) sentences = {0};
    for (EntryKind kind = 0; kind < ENTRY_KIND_COUNT; kind++) {
        const EntryKind last = kind == ENTRY_SEQUEL ? ENTRY_REMOVAL : ENTRY_ADDED;
        for (EntryKind act = ENTRY_ADDED; act <= last; act++) {
            const Message sentence = phrase_in(stage, (ChronicleEntry){kind, .act = act}).sentence;
            assert_true(strlen(sentence.text) > 10);
            for (int32_t i = 0; i < sentences.count; i++) {
                assert_string_not_equal(sentence.text, sentences.items[i].text);
            }
            ARRAY_PUSH(&sentences, sentence);
        }
    }
    free(sentences.items);
    stage_close(stage);
}

TEST(names_stay_text_and_long_ones_are_cut_between_characters) {
    Stage *stage = open_pen(rules_preset(PRESET_LIVING));
    utf8_copy(stage->world->species.items[SPIDER].name, SPECIES_NAME_SIZE,
              "とてもとてもながいなまえのくも");
    assert_told(stage,
                (ChronicleEntry){ENTRY_DEATH, .species = BEETLE, .cause = CAUSE_KILLED,
                                 .other = SPIDER, .name = "%s%n%d", .span = 300},
                "%s%n%d the Beetle was killed by とてもとてもながいなま…",
                "It died at the age of 1:00, with no young");
    stage_close(stage);
}

TEST(a_world_without_days_goes_by_the_time_that_has_passed) {
    Stage *stage = open_pen(plain_rules());
    write_at(stage, 1500, ENTRY_EXTINCT, SPIDER);
    const ChronicleEntry *entry = chronicle_entry(stage->world->past.chronicle, 0);
    assert_string_equal(phrase_entry_date(entry).text, "5:00");
    assert_int_equal(entry->season, SEASON_COUNT);
    assert_told(stage, (ChronicleEntry){ENTRY_SEQUEL, .act = ENTRY_WALL, .after = 9, .span = 1500},
                "Around your wall, Reed went from 0 to 9", "The counts were taken 5:00 apart");
    stage_close(stage);
}

TEST(the_recap_fills_up_with_the_present) {
    Stage *stage = open_pen(rules_preset(PRESET_LIVING));
    assert_recap(stage, "3 species live here", "The commonest animal is Beetle, with 2",
                 "The commonest plant is Reed, with 1");
    write_at(stage, 100, ENTRY_POND, SPECIES_UNKNOWN);
    assert_recap(stage, "You dug a pond", "3 species live here",
                 "The commonest animal is Beetle, with 2");
    stage_close(stage);
}

TEST(the_recap_picks_the_weighty_and_recent_and_nothing_that_is_out_of_date) {
    Stage *stage = open_pen(rules_preset(PRESET_LIVING));
    write_at(stage, 100, ENTRY_EXTINCT, REED);
    write_at(stage, 50000, ENTRY_EXTINCT, SPIDER);
    write_at(stage, 50100, ENTRY_DROUGHT, SPECIES_UNKNOWN);
    write_at(stage, 50200, ENTRY_PALE_ON_DRY, BEETLE);
    write_at(stage, 51000, ENTRY_RETURN, SPIDER);
    write_at(stage, 51100, ENTRY_RECORD_AGE, BEETLE);
    assert_recap(stage, "A drought set in", "Beetle turned pale on dry ground", "Spider came back");
    stage_close(stage);
}

TEST(the_recap_always_has_a_line_for_a_dear_animal) {
    Stage *stage = open_pen(rules_preset(PRESET_LIVING));
    chronicle_write(stage->world, (ChronicleEntry){ENTRY_LINE_THRIVES, .species = BEETLE, .body = 1,
                                                   .name = "Pip"});
    chronicle_write(stage->world, (ChronicleEntry){ENTRY_LINE_ENDED, .species = BEETLE, .body = 2,
                                                   .name = "Fig"});
    write_at(stage, 50000, ENTRY_EXTINCT, SPIDER);
    write_at(stage, 50100, ENTRY_DROUGHT, SPECIES_UNKNOWN);
    write_at(stage, 50200, ENTRY_POND, SPECIES_UNKNOWN);
    assert_recap(stage, "The line of Pip the Beetle flourished", "Spider died out",
                 "You dug a pond");
    stage_close(stage);
}

static Parting part_from(const Stage *stage) {
    Frame frame = {0};
    frame_capture(&frame, stage->world, &(Request){0});
    const Parting parting = recap_note_parting(&frame);
    frame_destroy(&frame);
    return parting;
}

/* The lines, each ended by a bar. */
static Message tell_of_absence(const Stage *stage, Parting *parting) {
    Frame frame = {0};
    frame_capture(&frame, stage->world, &(Request){0});
    const Recap recap = recap_of_absence(&frame, parting);
    Message told = {""};
    for (int32_t i = 0; i < recap.count; i++) {
        told = message_format("%s%s|", told.text, recap.lines[i].phrase.sentence.text);
    }
    frame_destroy(&frame);
    recap_forget_parting(parting);
    return told;
}

TEST(an_absence_tells_who_boomed_who_fell_and_who_went) {
    Stage *stage = open_pen(rules_preset(PRESET_LIVING));
    Parting parting = part_from(stage);
    assert_string_equal(tell_of_absence(stage, &parting).text,
                        "It is still the same day|No species died out|");

    parting = part_from(stage);
    parting.census.items[BEETLE].alive = 40;
    for (int32_t i = 0; i < 8; i++) {
        const Command drop = {.kind = COMMAND_DROP,
                              .point = {60 + 50 * i, 400},
                              .species = *world_species(stage->world, REED)};
        assert_int_equal(world_apply(stage->world, &drop).verdict, VERDICT_DONE);
    }
    Command removal = {.kind = COMMAND_REMOVE, .body = 4};
    assert_int_equal(world_apply(stage->world, &removal).verdict, VERDICT_DONE);
    stage->world->tick = 3 * (int64_t)stage->world->rules.day_length;
    world_step(stage->world);
    assert_string_equal(tell_of_absence(stage, &parting).text,
                        "3 days passed, and it is now day 4|Reed boomed, from 1 to 9|"
                        "Beetle fell from 40 to 2|Spider died out|");
    stage_close(stage);
}

TEST(an_absence_tells_of_each_named_animal_even_if_the_chronicle_has_forgotten_it) {
    Stage *stage = open_pen(rules_preset(PRESET_LIVING));
    world_apply(stage->world, &(Command){.kind = COMMAND_NAME, .body = 2, .name = "Pip"});
    Parting parting = part_from(stage);
    ARRAY_PUSH(&parting.dear, (Name){.id = 50, .text = "Fig"});
    ARRAY_PUSH(&parting.dear, (Name){.id = 51, .text = "Moss"});
    ChronicleEntry entry = {ENTRY_DEATH, .species = BEETLE, .cause = CAUSE_STARVED, .body = 50,
                            .name = "Fig"};
    chronicle_write(stage->world, entry);
    entry.kind = ENTRY_LINE_THRIVES;
    chronicle_write(stage->world, entry);
    assert_mentions(
        tell_of_absence(stage, &parting).text,
        "|Pip is still alive|Fig the Beetle starved, but its line flourished|Moss died|");
    stage_close(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_entry_gives_the_counts_that_bear_it_out),
        cmocka_unit_test(every_kind_and_every_sequel_has_a_sentence_of_its_own),
        cmocka_unit_test(names_stay_text_and_long_ones_are_cut_between_characters),
        cmocka_unit_test(a_world_without_days_goes_by_the_time_that_has_passed),
        cmocka_unit_test(the_recap_fills_up_with_the_present),
        cmocka_unit_test(the_recap_picks_the_weighty_and_recent_and_nothing_that_is_out_of_date),
        cmocka_unit_test(the_recap_always_has_a_line_for_a_dear_animal),
        cmocka_unit_test(an_absence_tells_who_boomed_who_fell_and_who_went),
        cmocka_unit_test(
            an_absence_tells_of_each_named_animal_even_if_the_chronicle_has_forgotten_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
