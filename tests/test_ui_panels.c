/* The window's parts, on a window that shows nothing and a world that stands still. */
#include "base/hash.h"
#include "support/dummy_window.h"
#include "support/stage.h"
#include "ui/control/camera_control.h"
#include "ui/dialogs/dialogs.h"
#include "ui/input/input.h"
#include "ui/kit/layout.h"
#include "ui/kit/widgets.h"
#include "ui/loop.h"
#include "ui/palette/palette_grid.h"
#include "ui/panels/panels.h"
#include "ui/past/trait_phrases.h"

#include <locale.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static const Color BLANK = 0xffff00ff;

typedef struct {
    Game game;
    Frame frame;
    Stage *stage;
    SDL_Surface *picture; /* as last taken */
} Fixture;

static int set_up(void **state) {
    Fixture *fixture = *state = memory_allocate(1, sizeof *fixture);
    Game *game = &fixture->game;
    dummy_window_open(game, "assets");
    SDL_SetWindowMinimumSize(game->window.handle, 1, 1);
    fixture->stage = stage_open(2048);
    frame_capture(&fixture->frame, fixture->stage->world, &(Request){0});
    game->frame = &fixture->frame;
    game->goal = game->camera = (Camera){{1024, 1024}, 1, game->window.pixels};
    return 0;
}

static int tear_down(void **state) {
    Fixture *fixture = *state;
    Game *game = &fixture->game;
    SDL_FreeSurface(fixture->picture);
    history_destroy(&fixture->frame.history);
    fixture->frame.history = (History){0};
    frame_destroy(&fixture->frame);
    stage_close(fixture->stage);
    free(game->save_as);
    free(game->active.chronicle_view);
    dummy_window_close(game);
    free(fixture);
    return 0;
}

static void resize(Game *game, Point size) {
    SDL_SetWindowSize(game->window.handle, size.x, size.y);
    events_wait(game, 0);
}

static void begin_picture(Game *game) {
    game->hotspots.count = 0;
    paint_fill(game->window.renderer,
               (SDL_Rect){0, 0, game->window.pixels.x, game->window.pixels.y}, BLANK);
}

/* Returns its hash. */
static uint64_t take_picture(Fixture *fixture) {
    const Point size = fixture->game.window.pixels;
    SDL_FreeSurface(fixture->picture);
    fixture->picture =
        SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 32, SDL_PIXELFORMAT_ARGB8888);
    assert_int_equal(SDL_RenderReadPixels(fixture->game.window.renderer, NULL,
                                          SDL_PIXELFORMAT_ARGB8888, fixture->picture->pixels,
                                          fixture->picture->pitch),
                     0);
    return hash_bytes(0, fixture->picture->pixels,
                      (size_t)fixture->picture->pitch * (size_t)size.y);
}

static Color pixel(const Fixture *fixture, int32_t x, int32_t y) {
    return ((const Color *)fixture->picture->pixels)[y * fixture->picture->w + x];
}

static void scroll_at(Game *game, Point at, int32_t notches) {
    gesture_move(game, &(SDL_MouseMotionEvent){.x = at.x, .y = at.y});
    gesture_scroll(game, &(SDL_MouseWheelEvent){.y = notches});
    game->pointer.is_inside = false;
}

static void the_whole_world_has_a_zoom_in_a_window_of_any_size(void **state) {
    static const int32_t SIDES[] = {1, 2, 3, 60, 236, 237, 400, 2000};
    Game *game = &((Fixture *)*state)->game;
    for (int32_t i = 0; i < 2 * COUNT_OF(SIDES) * COUNT_OF(SIDES); i++) {
        game->active.is_endless = i % 2 == 0;
        resize(game, (Point){SIDES[i / 2 % COUNT_OF(SIDES)], SIDES[i / 2 / COUNT_OF(SIDES)]});
        camera_control_fit_world(game);
        assert_between(game->goal.zoom, 0.005, 4);
    }
}

static void the_whole_world_just_fills_what_the_panels_leave(void **state) {
    Game *game = &((Fixture *)*state)->game;
    camera_control_fit_world(game);
    const Point room = box_size(layout_of(game).uncovered);
    assert_int_equal(lround(game->goal.zoom * 2048), int_min(room.x, room.y));
}

static bool is_covered(Game *game, Point at) {
    game->pointer = (Pointer){.at = at, .is_inside = true};
    return hotspot_under_pointer(game) != NULL;
}

static void no_panel_covers_the_animal_that_is_followed(void **state) {
    enum { REACH = 24 }; /* pixels around its middle */
    static const Vector PLACES[] = {{1024, 1024}, {20, 20}, {2028, 2028}};
    Fixture *fixture = *state;
    Game *game = &fixture->game;
    const BodyId id = stage_put(fixture->stage, 1024, 1024, HERBIVORE());
    frame_capture(&fixture->frame, fixture->stage->world, &(Request){.selected = id});
    PaletteEntry entries[12];
    for (int32_t i = 0; i < COUNT_OF(entries); i++) {
        entries[i] = (PaletteEntry){.species = fixture->frame.species.items[0]};
    }
    game->active.registry.entries.items = entries;
    game->active.registry.entries.count = COUNT_OF(entries);
    game->active.selected = id;
    game->active.inspected.body = fixture->frame.selection;
    for (int32_t width = 640; width <= 900; width += 20) {
        resize(game, (Point){width, 400});
        begin_picture(game);
        panels_draw(game);
        for (int32_t i = 0; i < COUNT_OF(PLACES); i++) {
            camera_control_look_at(game, fixture->frame.space, PLACES[i]);
            const Point at = camera_to_screen(&game->goal, PLACES[i]);
            assert_true(box_holds((Box){{0, 0}, game->window.pixels}, at));
            assert_false(is_covered(game, (Point){at.x - REACH, at.y - REACH}));
            assert_false(is_covered(game, (Point){at.x + REACH, at.y + REACH}));
        }
    }
}

/* Their diets go round in turn. */
static void fill_palette(Game *game, PaletteEntry *entries, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        entries[i] = (PaletteEntry){species_default("Kind", (Diet)(i % DIET_COUNT)),
                                    .in_world = SPECIES_UNKNOWN};
    }
    game->active.registry.entries.items = entries;
    game->active.registry.entries.count = count;
}

/* It is a cell of the palette if it both takes a press and scrolls. */
static int32_t count_cells(Game *game, int32_t sought) {
    begin_picture(game);
    palette_draw(game);
    int32_t count = 0;
    for (int32_t i = 0; i < game->hotspots.count; i++) {
        const Hotspot *spot = &game->hotspots.items[i];
        assert_true(spot->rect.y + spot->rect.h <= layout_of(game).palette_bottom);
        count += spot->press != NULL && spot->scroll != NULL && !spot->slides &&
                 (sought < 0 || spot->index == sought);
    }
    return count;
}

static void the_palette_shows_18_species_in_any_window_and_scrolls_to_any_of_more(void **state) {
    static const Point WINDOWS[] = {{1280, 720}, {940, 560}, {640, 400}};
    static PaletteEntry entries[90];
    Game *game = &((Fixture *)*state)->game;
    game->preferences.shows_dock = true;
    for (int32_t i = 0; i < COUNT_OF(WINDOWS); i++) {
        resize(game, WINDOWS[i]);
        fill_palette(game, entries, 18);
        entries[2].species.diet = DIET_PLANT; /* seven, seven and four, as in the meadow */
        entries[5].species.diet = DIET_HERBIVORE;
        assert_int_equal(count_cells(game, -1), 18);
    }
    fill_palette(game, entries, COUNT_OF(entries));
    assert_true(count_cells(game, -1) < COUNT_OF(entries));
    for (int32_t i = 0; i < COUNT_OF(entries); i++) {
        game->active.palette_reveals = i + 1;
        assert_int_equal(count_cells(game, i), 1);
    }
    assert_int_equal(palette_grid_neighbor(game, 0, 1), DIET_COUNT);
    assert_int_equal(palette_grid_neighbor(game, 1, -1), COUNT_OF(entries) - DIET_COUNT);
    assert_int_equal(palette_grid_neighbor(game, COUNT_OF(entries) - 1, 1), 0);
}

static void the_toolbars_fit_a_low_window_with_or_without_the_dock(void **state) {
    static const Point WINDOWS[] = {{640, 400}, {940, 560}};
    Fixture *fixture = *state;
    Game *game = &fixture->game;
    game->preferences.shows_dock = true;
    fixture->frame.rules = rules_preset(PRESET_LIVING);
    for (int32_t i = 0; i < COUNT_OF(WINDOWS); i++) {
        resize(game, WINDOWS[i]);
        begin_picture(game);
        toolbar_draw(game);
        for (int32_t k = 0; k < game->hotspots.count; k++) {
            const SDL_Rect rect = game->hotspots.items[k].rect;
            assert_true(rect.y + rect.h <= layout_of(game).free.max.y + 1);
        }
    }
}

static int32_t count_key_boxes(Game *game) {
    const SDL_Rect window = {0, 0, game->window.pixels.x, game->window.pixels.y};
    game->draw_log = tmpfile();
    begin_picture(game);
    HELP_DIALOG.draw(game);
    assert_int_equal(fseek(game->draw_log, 0, SEEK_SET), 0);
    int32_t count = 0;
    SDL_Rect previous = {0};
    for (char line[256]; fgets(line, sizeof line, game->draw_log) != NULL;) {
        SDL_Rect box;
        char kind[16];
        if (SDL_sscanf(line, "%d %d %d %d %15s", &box.x, &box.y, &box.w, &box.h, kind) == 5 &&
            strcmp(kind, "key") == 0) {
            assert_true(SDL_PointInRect(&(SDL_Point){box.x + box.w, box.y + box.h}, &window));
            assert_false(SDL_HasIntersection(&box, &previous));
            previous = rect_inset(box, -1);
            count++;
        }
        assert_null(strstr(line, " cut "));
    }
    fclose(game->draw_log);
    game->draw_log = NULL;
    return count;
}

static void the_help_shows_every_key_clear_of_the_next_in_the_smallest_window(void **state) {
    Fixture *fixture = *state;
    Game *game = &fixture->game;
    int32_t listed = 0;
    for (int32_t i = 0; i < game->actions.count; i++) {
        const Action *action = &game->actions.items[i];
        listed += (action_keys(game, action).text[0] != '\0') + (action->buttons_label != NULL);
    }
    assert_int_equal(count_key_boxes(game), 6); /* the basics */
    int32_t shown = 0;
    for (int32_t before = 0;; before = game->help_tab) {
        scroll_at(game, (Point){320, 200}, -1);
        if (game->help_tab == before) {
            break;
        }
        shown += count_key_boxes(game);
    }
    assert_int_equal(shown, listed);
}

static void a_trait_is_told_by_what_it_does(void **state) {
    (void)state;
    const Rules living = rules_preset(PRESET_LIVING);
    const Rules classic = rules_preset(PRESET_CLASSIC);
    Species hunter = species_default("Hunter", DIET_CARNIVORE);
    hunter.traits[TRAIT_SPEED] = 11;
    hunter.lifestyle = LIFESTYLE_SNAIL;
    Body adult = body_adult(&hunter);
    adult.activity = ACTIVITY_SLEEPING;
    assert_true(species_worth(&hunter, TRAIT_ATTACK) > 0);
    assert_mentions(phrase_trait_effect(&living, &hunter, &adult, TRAIT_ATTACK).text,
                    number_text(species_worth(&hunter, TRAIT_ATTACK)).text);
    assert_mentions(phrase_trait_effect(&classic, &hunter, &adult, TRAIT_SPEED).text, " 10 cells");
    assert_mentions(phrase_trait_effect(&living, &hunter, &adult, TRAIT_SPEED).text, " 1.9 cells");
    assert_string_equal(phrase_trait_effect(&living, &hunter, &adult, TRAIT_CAMOUFLAGE).text,
                        "Has no camouflage");

    adult.traits[TRAIT_SIGHT] = 9;
    assert_mentions(phrase_trait_drift(&living, &hunter, adult.traits, TRAIT_SIGHT).text,
                    "no effect");
    adult.traits[TRAIT_SIGHT] = 20;
    assert_string_equal(phrase_trait_drift(&living, &hunter, adult.traits, TRAIT_SIGHT).text,
                        "It now sees 7 cells away, from 5 at first.");
}

static void the_legend_stays_in_the_chart_when_many_lines_end_low(void **state) {
    Fixture *fixture = *state;
    const SDL_Rect panel = {20, 100, 400, DOCK_HEIGHT};
    for (int32_t i = 0; i < 16; i++) {
        stage_put(fixture->stage, 100 + 100 * i, 100, HERBIVORE(.clan = i));
    }
    for (int32_t i = 0; i < 300; i++) {
        stage_put(fixture->stage, 100 + i % 20 * 80, 300 + i / 20 * 80, HERBIVORE(.clan = 0));
    }
    frame_capture(&fixture->frame, fixture->stage->world, &(Request){0});
    history_record(&fixture->frame.history, fixture->stage->world);
    fixture->game.active.pointed_species = -1;
    for (ChartTab tab = 0; tab < CHART_COUNT; tab++) {
        fixture->game.active.chart_tab = tab;
        begin_picture(&fixture->game);
        chart_draw(&fixture->game, panel);
        take_picture(fixture);
        for (int32_t i = 0; i < fixture->picture->w * fixture->picture->h; i++) {
            const SDL_Point at = {i % fixture->picture->w, i / fixture->picture->w};
            assert_true(SDL_PointInRect(&at, &panel) || pixel(fixture, at.x, at.y) == BLANK);
        }
    }
}

static void tell(Feed *feed, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        News *news = &feed->items[feed->count % FEED_RING];
        *news = (News){.tick = feed->count++};
        snprintf(news->text, sizeof news->text, "Entry %d", (int)news->tick);
    }
}

static uint64_t look_at_news(Fixture *fixture) {
    begin_picture(&fixture->game);
    news_panel_draw(&fixture->game, (SDL_Rect){0, 0, 300, DOCK_HEIGHT});
    return take_picture(fixture);
}

static void scrolled_news_holds_still_until_it_is_scrolled_back(void **state) {
    Fixture *fixture = *state;
    const Point entry = {100, 15};
    stage_put(fixture->stage, 100, 100, HERBIVORE());
    frame_capture(&fixture->frame, fixture->stage->world, &(Request){0});
    tell(&fixture->frame.feed, 20);
    const uint64_t top = look_at_news(fixture);
    scroll_at(&fixture->game, entry, -3);
    const uint64_t scrolled = look_at_news(fixture);
    assert_int_not_equal(scrolled, top);
    tell(&fixture->frame.feed, 2 * FEED_RING);
    assert_int_equal(look_at_news(fixture), scrolled);

    scroll_at(&fixture->game, entry, 3);
    const uint64_t newest = look_at_news(fixture);
    assert_true(newest != top && newest != scrolled);
    scroll_at(&fixture->game, entry, -3);
    assert_int_not_equal(look_at_news(fixture), newest);
    fixture->frame.jumps++;
    assert_int_equal(look_at_news(fixture), newest);
}

static void text_input_is_on_only_while_a_field_is_open(void **state) {
    Game *game = &((Fixture *)*state)->game;
    assert_false(SDL_IsTextInputActive());
    const struct {
        const Dialog *dialog;
        bool has_field;
    } cases[] = {{NULL, false},
                 {&HELP_DIALOG, false},
                 {&MENU_DIALOG, false},
                 {&CHALLENGE_DIALOG, false},
                 {&DESIGNER_DIALOG, true},
                 {&SAVE_AS_DIALOG, true},
                 {&SAVE_BROWSER_DIALOG, false},
                 {&WORLD_LOADER_DIALOG, false}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        game->dialog = cases[i].dialog;
        events_wait(game, 0);
        assert_int_equal(SDL_IsTextInputActive(), cases[i].has_field);
    }
}

static uint64_t compose(Fixture *fixture, const char *text) {
    Game *game = &fixture->game;
    SDL_Event event = {.editExt = {SDL_TEXTEDITING_EXT, .text = SDL_strdup(text)}};
    SDL_PushEvent(&event);
    events_wait(game, 0); /* NOLINT(clang-analyzer-unix.Malloc): the game frees the copy */
    game->now = 0;        /* for the caret, which blinks */
    begin_picture(game);
    SAVE_AS_DIALOG.draw(game);
    return take_picture(fixture);
}

static void a_long_composition_is_shown_to_its_end(void **state) {
    Fixture *fixture = *state;
    assert_true(SDL_GetHintBoolean(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, SDL_FALSE));
    save_as_open(&fixture->game);
    const uint64_t first = compose(fixture, "more than thirty-one bytes of text, and then A");
    assert_int_not_equal(compose(fixture, "more than thirty-one bytes of text, and then B"), first);
}

static void only_the_windows_thread_reads_utf8(void **state) {
    (void)state;
#if defined(__unix__)
    assert_int_equal(mblen("か", 3), 3);
#endif
    assert_string_equal(setlocale(LC_ALL, NULL), "C");
}

static void the_pointer_is_in_pixels_on_a_dense_display(void **state) {
    Game *game = &((Fixture *)*state)->game;
    assert_false(SDL_GetHintBoolean("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", SDL_TRUE));
    game->window.density = 2;
    gesture_move(game, &(SDL_MouseMotionEvent){.x = 100, .y = 70});
    assert_point(game->pointer.at, 200, 140);
}

static TagKind tag_after_drawing(Fixture *fixture, int32_t index, double now) {
    Game *game = &fixture->game;
    const Moment moment = {game->frame, &game->camera, 1, 0};
    game->now = now;
    name_tags_draw(game, &moment);
    return game->active.worn_tags.items[index].kind;
}

static void a_name_tag_yields_to_a_dearer_one_and_does_not_flicker(void **state) {
    Fixture *fixture = *state;
    Frame *frame = &fixture->frame;
    stage_put(fixture->stage, 900, 1024, HERBIVORE());
    stage_put(fixture->stage, 1100, 1024, HERBIVORE());
    frame_capture(frame, fixture->stage->world, &(Request){.area = {{0, 0}, {2047, 2047}}});
    ARRAY_PUSH(&frame->names.list, (Name){frame->bodies.items[0].id, .text = "Pip"});
    ARRAY_PUSH(&frame->names.list,
               (Name){frame->bodies.items[1].id, .is_favorite = true, .text = "Fig"});
    assert_int_equal(tag_after_drawing(fixture, 0, 0), TAG_NAME);

    frame->bodies.items[0].position.x = 1096;
    assert_int_equal(tag_after_drawing(fixture, 0, 0.1), TAG_NONE);
    assert_int_equal(tag_after_drawing(fixture, 1, 0.1), TAG_NAME);
    frame->bodies.items[0].position.x = 900;
    assert_int_equal(tag_after_drawing(fixture, 0, 0.2), TAG_NONE);
    assert_int_equal(tag_after_drawing(fixture, 0, 5), TAG_NAME);

    frame->bodies.items[0].position.x = 1096;
    fixture->game.active.selected = frame->bodies.items[0].id;
    assert_int_equal(tag_after_drawing(fixture, 0, 5.1), TAG_NAME);
    assert_int_equal(tag_after_drawing(fixture, 1, 5.1), TAG_NONE);
}

#define WITH_FIXTURE(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_FIXTURE(the_whole_world_has_a_zoom_in_a_window_of_any_size),
        WITH_FIXTURE(the_whole_world_just_fills_what_the_panels_leave),
        WITH_FIXTURE(no_panel_covers_the_animal_that_is_followed),
        WITH_FIXTURE(the_palette_shows_18_species_in_any_window_and_scrolls_to_any_of_more),
        WITH_FIXTURE(the_toolbars_fit_a_low_window_with_or_without_the_dock),
        WITH_FIXTURE(the_help_shows_every_key_clear_of_the_next_in_the_smallest_window),
        cmocka_unit_test(a_trait_is_told_by_what_it_does),
        WITH_FIXTURE(the_legend_stays_in_the_chart_when_many_lines_end_low),
        WITH_FIXTURE(scrolled_news_holds_still_until_it_is_scrolled_back),
        WITH_FIXTURE(text_input_is_on_only_while_a_field_is_open),
        WITH_FIXTURE(a_long_composition_is_shown_to_its_end),
        WITH_FIXTURE(only_the_windows_thread_reads_utf8),
        WITH_FIXTURE(the_pointer_is_in_pixels_on_a_dense_display),
        WITH_FIXTURE(a_name_tag_yields_to_a_dearer_one_and_does_not_flicker),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
