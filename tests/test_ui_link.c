/* What keeps a visitor's species apart from the player's, even before the window has seen it come;
 * and the fields of the Link dialog. */
#include "sim/journeys.h"
#include "support/dummy_window.h"
#include "support/stage.h"
#include "ui/control/species_registry.h"
#include "ui/kit/text_field.h"

#include <string.h>

typedef struct {
    Game game;
    Frame frame;
    Stage *stage;
    Playback *playback;
    Species wolf;
} Fixture;

static int set_up(void **state) {
    Fixture *fixture = *state = memory_allocate(1, sizeof *fixture);
    fixture->stage = stage_open(512);
    World *world = fixture->stage->world;
    fixture->playback = playback_create(world, NULL);
    fixture->wolf = species_default("Wolf", DIET_CARNIVORE);
    const Journey journey = {.mark = 1,
                             .traveler = {body_adult(&fixture->wolf), .passport.traveler = 1},
                             .own_name = "Wolf"};
    const Command arrival = {.kind = COMMAND_ARRIVE, .species = fixture->wolf, .journey = &journey};
    assert_int_equal(playback_apply(fixture->playback, &arrival, false).verdict, VERDICT_DONE);
    playback_capture(fixture->playback, &fixture->frame, &(Request){0});
    fixture->game.frame = &fixture->frame;
    return 0;
}

static int tear_down(void **state) {
    Fixture *fixture = *state;
    species_registry_close(&fixture->game.active.registry);
    frame_destroy(&fixture->frame);
    playback_destroy(fixture->playback);
    stage_close(fixture->stage);
    free(fixture);
    return 0;
}

static void an_arrival_is_no_result_of_the_players(void **state) {
    const Fixture *fixture = *state;
    assert_int_equal(fixture->frame.census.items[0].alive, 1);
    assert_int_equal(fixture->frame.results.count, 0);
    assert_false(fixture->frame.span.can_undo);
}

static void a_reload_leaves_a_foreign_species_as_it_is(void **state) {
    Fixture *fixture = *state;
    Command reload = {.kind = COMMAND_RELOAD, .species = fixture->wolf};
    reload.species.size++;
    playback_apply(fixture->playback, &reload, false);
    assert_int_equal(world_species(fixture->stage->world, 0)->size, fixture->wolf.size);
}

static void only_the_players_own_faults_pause_the_game(void **state) {
    const Fixture *fixture = *state;
    World *world = fixture->stage->world;
    ARRAY_PUSH(&world->faults, (FaultReport){.first_tick = world_tick(world)});
    FaultWatch watch = {.applies[0] = true};
    assert_false(fault_watch_pauses(&watch, world, false));
    world->past.travel.foreign_species.count = 0;
    assert_true(fault_watch_pauses(&watch, world, false));
    world->faults.count = 0;
}

static void a_file_that_came_with_a_visitor_of_its_name_gets_another(void **state) {
    Fixture *fixture = *state;
    Game *game = &fixture->game;
    ARRAY_PUSH(&game->active.registry.entries,
               (PaletteEntry){fixture->wolf, SPECIES_UNKNOWN, .file = path_from("wolf.lua")});
    species_registry_sync(game);
    const PaletteEntry *visitors = species_registry_find(game, "Wolf");
    assert_true(visitors->is_foreign);
    assert_int_equal(visitors->in_world, 0);
    assert_string_equal(visitors->file.text, "");
    const PaletteEntry *own = species_registry_find(game, "Wolf 2");
    assert_int_equal(own->in_world, SPECIES_UNKNOWN);
    assert_string_equal(own->file.text, "wolf.lua");
}

static void draw_field(Game *game, const TextField *field, SDL_Surface **picture) {
    const SDL_Rect box = {0, 0, 200, 32};
    paint_fill(game->window.renderer, box, 0xff000000);
    text_field_draw(game, field, box);
    *picture = SDL_CreateRGBSurfaceWithFormat(0, box.w, box.h, 32, SDL_PIXELFORMAT_ARGB8888);
    assert_int_equal(SDL_RenderReadPixels(game->window.renderer, &box, SDL_PIXELFORMAT_ARGB8888,
                                          (*picture)->pixels, (*picture)->pitch),
                     0);
}

static bool look_alike(Game *game, FieldPrivacy privacy, const char *first, const char *second) {
    SDL_Surface *pictures[2];
    for (int32_t i = 0; i < 2; i++) {
        TextField field = {.privacy = privacy};
        text_field_type(&field, i == 0 ? first : second);
        draw_field(game, &field, &pictures[i]);
    }
    const size_t size = (size_t)pictures[0]->pitch * (size_t)pictures[0]->h;
    const bool are_alike = memcmp(pictures[0]->pixels, pictures[1]->pixels, size) == 0;
    SDL_FreeSurface(pictures[0]);
    SDL_FreeSurface(pictures[1]);
    return are_alike;
}

static void a_password_can_be_pasted_but_neither_seen_nor_copied(void **state) {
    Game *game = &((Fixture *)*state)->game;
    dummy_window_open(game, "assets");
    assert_true(look_alike(game, FIELD_MASKED, "tiger", "蟻é-77"));
    assert_false(look_alike(game, FIELD_MASKED, "tiger", "tigers"));
    assert_false(look_alike(game, FIELD_OPEN, "tiger", "蟻é-77"));

    const Message pasted = message_format("%0200d", 7);
    TextField field = {.size = TEXT_FIELD_SIZE, .privacy = FIELD_MASKED};
    assert_int_equal(SDL_SetClipboardText(message_format("%s\n", pasted.text).text), 0);
    text_field_press_key(&field, SDLK_v, true);
    assert_string_equal(field.text, pasted.text);
    assert_int_equal(SDL_SetClipboardText(""), 0);
    text_field_press_key(&field, SDLK_a, true);
    text_field_press_key(&field, SDLK_c, true);
    text_field_press_key(&field, SDLK_x, true);
    assert_false(SDL_HasClipboardText());
    dummy_window_close(game);
}

#define WITH_A_VISITOR(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_A_VISITOR(an_arrival_is_no_result_of_the_players),
        WITH_A_VISITOR(a_reload_leaves_a_foreign_species_as_it_is),
        WITH_A_VISITOR(only_the_players_own_faults_pause_the_game),
        WITH_A_VISITOR(a_file_that_came_with_a_visitor_of_its_name_gets_another),
        WITH_A_VISITOR(a_password_can_be_pasted_but_neither_seen_nor_copied),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
