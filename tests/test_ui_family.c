/* What the player is told of families, and how the selection keeps track of one. */
#include "sim/past/lives.h"
#include "sim/rules/anatomy.h"
#include "support/stage.h"
#include "ui/control/family_control.h"
#include "ui/control/frame_events.h"
#include "ui/control/selection.h"
#include "ui/input/input.h"
#include "ui/model/action.h"
#include "ui/model/lineage.h"
#include "ui/past/family_outline.h"
#include "ui/past/family_phrases.h"

#include <stdlib.h>

enum { GRAZER, HUNTER };
enum { DRY = 10, WET = 90 };

typedef struct {
    Stage *stage;
    Frame frame;
    Game game;
    FamilyOutline outline;
    int32_t placed;
} Fixture;

static int set_up(void **state) {
    Fixture *fixture = *state = memory_allocate(1, sizeof *fixture);
    fixture->stage = stage_open(2048);
    stage_put(fixture->stage, 50, 2000, HERBIVORE());
    stage_put(fixture->stage, 2000, 2000, CARNIVORE());
    Game *game = &fixture->game;
    game->frame = &fixture->frame;
    game->actions = action_table();
    game->window.scale = 1;
    game->window.pixels = (Point){1280, 720};
    game->goal = game->camera = (Camera){{1024, 1024}, 1, game->window.pixels};
    return 0;
}

static int tear_down(void **state) {
    Fixture *fixture = *state;
    frame_destroy(&fixture->frame);
    stage_close(fixture->stage);
    free(fixture);
    return 0;
}

static uint32_t generation_after(const Fixture *fixture, BodyId parent) {
    const Life *life = lives_find(&fixture->stage->world->past, parent);
    if (life != NULL) {
        return life->generation + 1;
    }
    return parent != NOBODY ? stage_body(fixture->stage, parent)->generation + 1 : 0;
}

/* Puts a grazer's life on record. */
static BodyId bury(Fixture *fixture, BodyId parent, Life life) {
    World *world = fixture->stage->world;
    life.id = ++world->last_id;
    life.parent = life.ancestor = parent;
    life.generation = generation_after(fixture, parent);
    lives_add(&world->past, &(Death){.life = life}, 1);
    world->census.items[GRAZER].died[life.cause]++;
    return life.id;
}

static BodyId bear(Fixture *fixture, BodyId parent, Shade shade) {
    const uint32_t generation = generation_after(fixture, parent);
    const int32_t place = fixture->placed++;
    const BodyId id =
        stage_put(fixture->stage, 40 + place % 40 * 48, 40 + place / 40 * 48, HERBIVORE());
    Body *body = stage_body(fixture->stage, id);
    body->parent = parent;
    body->generation = generation;
    body->shade = (uint8_t)shade;
    return id;
}

/* As a pruning does, for one whose young have died. */
static void forget(Fixture *fixture, BodyId id) {
    Past *past = &fixture->stage->world->past;
    const int32_t place = ID_SEARCH(&past->lives, id);
    for (int32_t i = place + 1; i < past->lives.count; i++) {
        if (past->lives.items[i].ancestor == id) {
            past->lives.items[i].ancestor = past->lives.items[place].ancestor;
        }
    }
    ARRAY_REMOVE(&past->lives, place);
}

static void show_frame(Fixture *fixture) {
    Game *game = &fixture->game;
    const Lineage *lineage = &game->active.inspected.lineage;
    frame_capture(&fixture->frame, fixture->stage->world,
                  &(Request){.selected = game->active.selected,
                             .lit = game->active.lit,
                             .forgotten = lineage->is_forgotten ? lineage->self.life : (Life){0},
                             .wants_lines = true});
    fixture->frame.target = fixture->frame.tick;
    family_control_update(game);
    selection_update(game);
}

static Family *select_family(Fixture *fixture, BodyId id) {
    selection_set(&fixture->game, id);
    show_frame(fixture);
    return &fixture->frame.family;
}

static Message summary_of(const Frame *frame) {
    const FamilySummary summary = phrase_summary(frame, &frame->family, &frame->family.self.life);
    Message all = {""};
    for (int32_t i = 0; i < summary.count; i++) {
        all = message_format("%s%s|", all.text, summary.sentences[i].text);
    }
    return all;
}

static void stand_on(Family *family, BodyId id, uint8_t moisture) {
    family->descendants.items[ID_SEARCH(&family->descendants, id)].life.moisture = moisture;
}

static void a_summary_states_the_counts_of_shades_ground_and_kills(void **state) {
    Fixture *fixture = *state;
    const BodyId root = bury(fixture, NOBODY, (Life){.shade = SHADE_MIDDLE});
    const Life prey = {
        .cause = CAUSE_KILLED, .killer = HUNTER, .shade = SHADE_PALE, .moisture = WET};
    bury(fixture, root, prey);
    bury(fixture, root, prey);
    bury(fixture, root, (Life){.cause = CAUSE_KILLED, .killer = HUNTER, .moisture = DRY});
    bury(fixture, root, (Life){.cause = CAUSE_KILLED, .killer = GRAZER, .moisture = WET});
    bury(fixture, root, (Life){.cause = CAUSE_STARVED, .moisture = WET});
    BodyId dark[4];
    for (int32_t i = 0; i < COUNT_OF(dark); i++) {
        dark[i] = bear(fixture, root, SHADE_DARK);
    }
    const BodyId pale = bear(fixture, root, SHADE_PALE);
    Family *family = select_family(fixture, root);
    assert_string_equal(summary_of(&fixture->frame).text, ""); /* classic has no shades */
    assert_string_equal(phrase_shade(&fixture->frame, &family->self).text, "");

    fixture->frame.rules = rules_preset(PRESET_LIVING);
    for (int32_t i = 0; i < COUNT_OF(dark); i++) {
        stand_on(family, dark[i], i > 0 ? WET : DRY);
    }
    stand_on(family, pale, WET);
    assert_string_equal(
        summary_of(&fixture->frame).text,
        "4 of 5 are dark. 3 of those are on ground wet enough to hide them from hunters.|"
        "1 of 5 is pale. It stands out from the ground that it is on.|"
        "Their ancestor had the middle shade. A few young are born another shade, and hunters take "
        "those that stand out.|"
        "2 of the 3 that hunters killed stood out, against 2 of the 5 alive.|");

    stand_on(family, dark[1], DRY);
    stand_on(family, dark[2], DRY);
    assert_mentions(summary_of(&fixture->frame).text,
                    "dark. 3 of those stand out from the ground.");
    assert_mentions(summary_of(&fixture->frame).text, "born another shade, and pass it on.|");
    fixture->frame.rules.moisture = false;
    assert_mentions(summary_of(&fixture->frame).text, "4 of 5 are dark.|1 of 5 is pale.|Their anc");
}

static void a_summary_names_the_two_traits_that_moved_most(void **state) {
    Fixture *fixture = *state;
    const Life founder = {.traits = {[TRAIT_SPEED] = 10, [TRAIT_SIGHT] = 20, [TRAIT_ATTACK] = 1}};
    const BodyId root = bury(fixture, NOBODY, founder);
    bear(fixture, root, SHADE_MIDDLE);
    bear(fixture, root, SHADE_MIDDLE);
    Relative *young = select_family(fixture, root)->descendants.items;
    young[0].life.traits[TRAIT_SPEED] = 12;
    young[1].life.traits[TRAIT_SPEED] = 16;
    young[0].life.traits[TRAIT_SIGHT] = young[1].life.traits[TRAIT_SIGHT] = 11;
    assert_string_equal(summary_of(&fixture->frame).text,
                        "On average, their extra points on sight have fallen from 20 to 11.|"
                        "On average, their extra points on speed have risen from 10 to 14.|");
    young[1].is_alive = false;
    assert_mentions(summary_of(&fixture->frame).text,
                    "Its extra points on speed have risen from its ancestor's 10 to 12.|");
}

static void assert_heir(Fixture *fixture, BodyId id, BodyId heir, const char *words) {
    const Family *family = select_family(fixture, id);
    assert_int_equal(family->heir.life.id, heir);
    assert_string_equal(phrase_heir(family).text, words);
}

static void the_heir_is_the_nearest_kin_and_is_told_as_such(void **state) {
    Fixture *fixture = *state;
    const BodyId eldest = bury(fixture, NOBODY, (Life){0});
    const BodyId grandparent = bury(fixture, eldest, (Life){0});
    const BodyId parent = bury(fixture, grandparent, (Life){0});
    const BodyId self = bury(fixture, parent, (Life){.young = 1});
    assert_heir(fixture, self, NOBODY, "It has no living kin on record");
    assert_string_equal(phrase_living(&fixture->frame, &fixture->frame.family).text,
                        "Its line has died out");
    assert_heir(fixture, self, bear(fixture, eldest, SHADE_PALE), "Its heir is a cousin");
    assert_heir(fixture, self, bear(fixture, grandparent, SHADE_PALE), "Its heir is a cousin");
    const BodyId sibling = bury(fixture, parent, (Life){0});
    assert_heir(fixture, self, bear(fixture, sibling, SHADE_PALE),
                "Its heir is of a sibling's line");
    assert_heir(fixture, self, bear(fixture, parent, SHADE_PALE), "Its heir is a sibling");
    assert_heir(fixture, self, bear(fixture, bury(fixture, self, (Life){0}), SHADE_PALE),
                "Its heir is a descendant, 2 generations on");
    const BodyId young = bear(fixture, self, SHADE_PALE);
    assert_heir(fixture, self, young, "Its heir is one of its young");
    family_control_follow_heir(&fixture->game);
    assert_int_equal(fixture->game.active.selected, young);
    assert_true(fixture->game.active.follows);
}

static void one_that_is_only_on_record_can_be_selected_from_the_news(void **state) {
    Fixture *fixture = *state;
    Game *game = &fixture->game;
    const BodyId id = bury(
        fixture, NOBODY, (Life){.death = 500, .age = 300, .cause = CAUSE_KILLED, .killer = HUNTER});
    selection_set(game, id);
    game->active.inspected.is_from_news = true;
    show_frame(fixture);
    assert_int_equal(game->active.selected, id);
    const InspectedBody *inspected = &game->active.inspected;
    assert_string_equal(phrase_activity(game->frame, inspected).text, "Dead");
    assert_string_equal(
        phrase_reason(game->frame, inspected).text,
        message_format("It was killed by %s", game->frame->species.items[HUNTER].name).text);
    assert_int_equal(inspected->lifespan.birth, 200);
    assert_int_equal(inspected->lifespan.death, 500);
}

static void one_that_is_on_no_record_says_so(void **state) {
    Fixture *fixture = *state;
    Game *game = &fixture->game;
    const BodyId id = bury(fixture, NOBODY, (Life){0});
    forget(fixture, id);
    selection_set(game, id);
    game->active.inspected.is_from_news = true;
    show_frame(fixture);
    assert_int_equal(game->active.selected, NOBODY);
    assert_mentions(game->notice.text, "Rewind to see that creature");

    family_control_go_to(game, id, false);
    show_frame(fixture);
    assert_int_equal(game->active.selected, NOBODY);
    assert_string_equal(game->notice.text, "The world has no record of that animal");
}

static void the_selection_and_the_light_outlast_a_pruned_record(void **state) {
    Fixture *fixture = *state;
    Game *game = &fixture->game;
    stage_step(fixture->stage, 40);
    const BodyId root = bury(fixture, NOBODY, (Life){.death = 1, .shade = SHADE_PALE});
    const BodyId young = bury(fixture, root, (Life){.death = 2});
    const BodyId fork = bury(fixture, young, (Life){.death = 20});
    bear(fixture, bury(fixture, fork, (Life){.death = 30}), SHADE_DARK);
    bear(fixture, fork, SHADE_DARK);
    select_family(fixture, root);
    family_control_toggle_light(game);
    show_frame(fixture);

    forget(fixture, root);
    forget(fixture, young);
    show_frame(fixture);
    show_frame(fixture);
    assert_int_equal(game->active.selected, fork);
    assert_int_equal(game_lit_family(game)->self.living, 2);
    const Life *origin = lineage_origin(&game->active.inspected.lineage);
    assert_int_equal(origin->shade, SHADE_PALE);
    assert_string_equal(phrase_descent(game->frame, &game->frame->family.self.life, origin).text,
                        "2 generations on from the one you picked");
}

static void a_forgotten_dead_end_keeps_its_obituary_and_leads_to_its_kin(void **state) {
    Fixture *fixture = *state;
    Game *game = &fixture->game;
    const BodyId parent = bury(fixture, NOBODY, (Life){0});
    const BodyId self = bury(fixture, parent, (Life){.cause = CAUSE_STARVED});
    bear(fixture, parent, SHADE_DARK);
    select_family(fixture, self);
    family_control_toggle_light(game);
    show_frame(fixture);
    forget(fixture, self);
    show_frame(fixture);
    assert_int_equal(game->active.lit, NOBODY);
    assert_string_equal(phrase_reason(game->frame, &game->active.inspected).text, "It starved");
    family_control_follow_heir(game);
    assert_int_equal(game->active.selected, parent);
}

static void assert_lead(Fixture *fixture, BodyId from, BodyId to, const char *words) {
    select_family(fixture, from);
    show_frame(fixture);
    const Lead *lead = game_lead(&fixture->game);
    assert_non_null(lead);
    assert_int_equal(lead->id, to);
    assert_mentions(phrase_lead(lead).text, words);
}

static void a_dead_end_leads_to_the_nearest_line_that_lives(void **state) {
    Fixture *fixture = *state;
    Game *game = &fixture->game;
    fixture->stage->world->tick = 1000;
    const BodyId grandparent = bury(fixture, NOBODY, (Life){.death = 10, .age = 10});
    const BodyId self =
        bury(fixture, bury(fixture, grandparent, (Life){0}), (Life){.death = 100, .age = 50});
    const BodyId later = bury(fixture, NOBODY, (Life){.death = 500, .age = 50});
    for (int32_t i = 0; i < 3; i++) {
        bear(fixture, later, SHADE_DARK);
    }
    assert_lead(fixture, self, later, "Another of its kind has 3 living descendants.");
    const BodyId peer = bury(fixture, NOBODY, (Life){.death = 120, .age = 50});
    bear(fixture, peer, SHADE_DARK);
    assert_lead(fixture, self, peer, "from its own day, has 1 living descendant.");
    bear(fixture, bear(fixture, grandparent, SHADE_DARK), SHADE_DARK);
    forget(fixture, self);
    assert_lead(fixture, self, grandparent, "Its grandparent's line has 2 living.");

    family_control_take_lead(game);
    show_frame(fixture);
    assert_true(game->active.selected == grandparent && game->active.lit == grandparent);
    assert_true(game->active.shows_family && game->goal.zoom >= 0.5);
    assert_mentions(game->active.inspected.detour.text, "not its own descendants");
    assert_null(game_lead(game));
}

static void an_old_one_with_no_young_leads_to_a_likelier_one(void **state) {
    Fixture *fixture = *state;
    const BodyId old = bear(fixture, NOBODY, SHADE_DARK);
    const BodyId young = bear(fixture, NOBODY, SHADE_DARK);
    Body *body = stage_body(fixture->stage, old);
    body->age = (uint16_t)body_oldest_age(body, fixture->stage->world->rules.longevity);
    stage_body(fixture->stage, young)->age = 0;
    assert_lead(fixture, old, young, "It is old");
    const BodyId parent = bear(fixture, NOBODY, SHADE_DARK);
    bear(fixture, parent, SHADE_DARK);
    assert_lead(fixture, old, parent, "It is old");
    stage_apply(fixture->stage, (Command){COMMAND_FAVORITE, .body = young, .value = 1});
    assert_lead(fixture, young, parent, "star a few");
    select_family(fixture, old);
    bear(fixture, old, SHADE_DARK);
    show_frame(fixture);
    assert_null(game_lead(&fixture->game));
}

static void a_frame_counts_the_line_of_every_name(void **state) {
    Fixture *fixture = *state;
    const BodyId root = bury(fixture, NOBODY, (Life){0});
    const BodyId ended = bury(fixture, root, (Life){0});
    const BodyId parent = bear(fixture, bury(fixture, root, (Life){0}), SHADE_DARK);
    bear(fixture, parent, SHADE_DARK);
    const BodyId named[] = {root, ended, parent};
    const int32_t living[] = {2, 0, 1};
    for (int32_t i = 0; i < COUNT_OF(named); i++) {
        stage_apply(fixture->stage, (Command){COMMAND_FAVORITE, .body = named[i], .value = 1});
    }
    show_frame(fixture);
    assert_int_equal(fixture->frame.lines.count, COUNT_OF(living));
    assert_memory_equal(fixture->frame.lines.items, living, sizeof living);
}

static void visits_go_round_the_living_and_leave_the_light_on(void **state) {
    Fixture *fixture = *state;
    Game *game = &fixture->game;
    const BodyId root = bury(fixture, NOBODY, (Life){0});
    const BodyId elder = bear(fixture, root, SHADE_DARK);
    const BodyId younger = bear(fixture, bury(fixture, root, (Life){0}), SHADE_DARK);
    bear(fixture, NOBODY, SHADE_DARK);
    select_family(fixture, root);
    const BodyId order[] = {younger, elder, younger};
    for (int32_t i = 0; i < COUNT_OF(order); i++) {
        family_control_visit(game);
        show_frame(fixture);
        assert_int_equal(game->active.selected, order[i]);
        assert_int_equal(game->active.lit, root);
    }
}

static const FamilyOutline *outline_of(Fixture *fixture, BodyId id, int32_t most_depth) {
    const Family *family = select_family(fixture, id);
    FamilyOutline *outline = &fixture->outline;
    family_outline_make(outline, family, &fixture->frame.names, most_depth);
    int32_t accounted = 0;
    for (int32_t i = 0; i < outline->count; i++) {
        const OutlineRow *row = &outline->rows[i];
        accounted += 1 + row->folded;
        assert_between(row->depth, 0, most_depth);
        assert_true(i == 0 ||
                    (row->above < i && outline->rows[row->above].depth == row->depth - 1));
        assert_int_equal(row->shades[SHADE_PALE] + row->shades[SHADE_MIDDLE] +
                             row->shades[SHADE_DARK],
                         row->relative.living);
    }
    assert_int_equal(accounted, 1 + family->descendants.count);
    return outline;
}

static void a_small_family_is_outlined_whole_and_by_branch(void **state) {
    Fixture *fixture = *state;
    const BodyId root = bury(fixture, NOBODY, (Life){0});
    assert_int_equal(outline_of(fixture, root, 9)->count, 1);
    const BodyId first = bury(fixture, root, (Life){0});
    const BodyId second = bury(fixture, root, (Life){0});
    const BodyId order[] = {root, first, bear(fixture, first, SHADE_DARK), second};
    const FamilyOutline *outline = outline_of(fixture, root, 9);
    assert_int_equal(outline->count, COUNT_OF(order));
    for (int32_t i = 0; i < COUNT_OF(order); i++) {
        assert_int_equal(outline->rows[i].relative.life.id, order[i]);
    }
    assert_int_equal(outline_of(fixture, root, 1)->rows[1].folded, 1);
}

static void a_long_line_is_folded_but_for_where_its_shade_changed(void **state) {
    Fixture *fixture = *state;
    const BodyId root = bury(fixture, NOBODY, (Life){0});
    BodyId last = root;
    for (int32_t generation = 1; generation < 100; generation++) {
        last = bury(fixture, last, (Life){.shade = generation < 60 ? SHADE_PALE : SHADE_DARK});
        bury(fixture, last, (Life){.shade = SHADE_MIDDLE});
    }
    bear(fixture, last, SHADE_DARK);
    const FamilyOutline *outline = outline_of(fixture, root, 9);
    assert_int_equal(outline->count, 4);
    assert_int_equal(outline->rows[2].relative.life.generation, 60);
    assert_int_equal(outline->rows[2].skipped, 58);
    assert_true(outline->rows[3].relative.is_alive);
}

static void thousands_of_descendants_take_few_rows(void **state) {
    enum { DEAD = 2047, LIVING = 1024 };
    Fixture *fixture = *state;
    const BodyId root = bury(fixture, NOBODY, (Life){0});
    for (BodyId i = 1; i < DEAD; i++) {
        bury(fixture, root + (i - 1) / 2, (Life){0});
    }
    for (BodyId i = 0; i < LIVING; i++) {
        bear(fixture, root + DEAD - 1 - i, (Shade)(i % SHADE_COUNT));
    }
    const FamilyOutline *outline = outline_of(fixture, root, 20);
    assert_between(outline->count, 0.5 * OUTLINE_USUAL_ROWS, OUTLINE_USUAL_ROWS);
    assert_int_equal(outline->rows[0].relative.living, LIVING);

    const BodyId prolific = bury(fixture, NOBODY, (Life){0});
    for (int32_t i = 0; i < 2 * OUTLINE_MOST_ROWS; i++) {
        bury(fixture, prolific, (Life){0});
    }
    assert_int_equal(outline_of(fixture, prolific, 20)->count, OUTLINE_MOST_ROWS);
}

static void a_refused_name_or_star_says_why(void **state) {
    Fixture *fixture = *state;
    CommandResults *results = &fixture->frame.results;
    results->items[results->count++] = (CommandResult){
        .command = {.kind = COMMAND_NAME}, .outcome = {.verdict = VERDICT_TOO_MANY_NAMES}};
    command_results_read(&fixture->game);
    assert_true(fixture->game.notice.is_refusal);
    assert_mentions(fixture->game.notice.text, "Cannot name it: the world holds as many names");
    results->items[results->count++] = (CommandResult){.command = {.kind = COMMAND_FAVORITE},
                                                       .outcome = {.verdict = VERDICT_GONE}};
    command_results_read(&fixture->game);
    assert_mentions(fixture->game.notice.text, "Cannot make it a favorite: ");
}

static void a_sprinting_creature_keeps_its_keys(void **state) {
    Fixture *fixture = *state;
    int32_t index = 0;
    assert_string_equal(action_for_shortcut(&fixture->game, WITH_SHIFT | SDLK_f, &index)->name,
                        "favorite");
    fixture->frame.avatar.is_alive = true;
    assert_string_equal(action_for_shortcut(&fixture->game, WITH_SHIFT | SDLK_f, &index)->name,
                        "attack");
}

#define WITH_FIXTURE(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_FIXTURE(a_summary_states_the_counts_of_shades_ground_and_kills),
        WITH_FIXTURE(a_summary_names_the_two_traits_that_moved_most),
        WITH_FIXTURE(the_heir_is_the_nearest_kin_and_is_told_as_such),
        WITH_FIXTURE(one_that_is_only_on_record_can_be_selected_from_the_news),
        WITH_FIXTURE(one_that_is_on_no_record_says_so),
        WITH_FIXTURE(the_selection_and_the_light_outlast_a_pruned_record),
        WITH_FIXTURE(a_forgotten_dead_end_keeps_its_obituary_and_leads_to_its_kin),
        WITH_FIXTURE(a_dead_end_leads_to_the_nearest_line_that_lives),
        WITH_FIXTURE(an_old_one_with_no_young_leads_to_a_likelier_one),
        WITH_FIXTURE(a_frame_counts_the_line_of_every_name),
        WITH_FIXTURE(visits_go_round_the_living_and_leave_the_light_on),
        WITH_FIXTURE(a_small_family_is_outlined_whole_and_by_branch),
        WITH_FIXTURE(a_long_line_is_folded_but_for_where_its_shade_changed),
        WITH_FIXTURE(thousands_of_descendants_take_few_rows),
        WITH_FIXTURE(a_refused_name_or_star_says_why),
        WITH_FIXTURE(a_sprinting_creature_keeps_its_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
