/* Draws with the software renderer into memory, and looks at the pixels. */
#include "base/hash.h"
#include "mind/instinct.h"
#include "sim/commands.h"
#include "sim/core/state.h"
#include "sim/ecology/eggs.h"
#include "sim/rules/sky.h"
#include "support/rocks.h"
#include "view/draw/text.h"
#include "view/foliage.h"
#include "view/marks.h"
#include "view/view.h"

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

enum { SIDE = 256 };

typedef struct {
    SDL_Surface *image;
    SDL_Renderer *renderer;
    View *view;
    World *world;
    Frame frame;
} Canvas;

static World *create_world(void) {
    return world_create(&(WorldConfig){{{4096, 4096}, true}, 1, rules_preset(PRESET_LIVING)});
}

static int set_up(void **state) {
    Error error;
    Canvas *canvas = memory_allocate(1, sizeof *canvas);
    canvas->image = SDL_CreateRGBSurfaceWithFormat(0, SIDE, SIDE, 32, SDL_PIXELFORMAT_RGB888);
    canvas->renderer = SDL_CreateSoftwareRenderer(canvas->image);
    canvas->view = view_create(canvas->renderer, "assets", &error);
    canvas->world = create_world();
    *state = canvas;
    return canvas->view == NULL;
}

static int tear_down(void **state) {
    Canvas *canvas = *state;
    frame_destroy(&canvas->frame);
    world_destroy(canvas->world);
    view_destroy(canvas->view);
    SDL_DestroyRenderer(canvas->renderer);
    SDL_FreeSurface(canvas->image);
    free(canvas);
    return 0;
}

static Color pixel(const Canvas *canvas, int x, int y) {
    return ((const Color *)canvas->image->pixels)[y * SIDE + x] & 0xffffff;
}

static uint64_t fingerprint(const Canvas *canvas) {
    SDL_RenderFlush(canvas->renderer);
    return hash_bytes(0, canvas->image->pixels, sizeof(Color) * SIDE * SIDE);
}

static void capture(Canvas *canvas, const Camera *camera) {
    const Space space = world_space(canvas->world);
    const Request request = view_request(canvas->view, camera, &space);
    frame_capture(&canvas->frame, canvas->world, &request);
}

static uint64_t draw(Canvas *canvas, const Camera *camera, double progress, bool grid) {
    view_draw(canvas->view, &(Moment){&canvas->frame, camera, progress, 0},
              (ViewOptions){.grid = grid, .ground_seconds = INFINITY});
    view_end_frame(canvas->view);
    return fingerprint(canvas);
}

/* Nothing but a blue species is this blue. */
static double mean_x_of_blue(const Canvas *canvas) {
    double sum = 0;
    int count = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        const Color color = pixel(canvas, i % SIDE, i / SIDE);
        if ((color & 255) > (color >> 16) + 120) {
            sum += i % SIDE;
            count++;
        }
    }
    assert_true(count > 100);
    return sum / count;
}

static void a_body_wears_its_color_and_glides_along_its_stride(void **state) {
    Canvas *canvas = *state;
    Species blue = species_default("Blue", DIET_HERBIVORE);
    blue.color = 0x0000ff;
    world_apply(canvas->world,
                &(Command){.kind = COMMAND_DROP, .species = blue, .point = {800, 800}});
    const Camera camera = {{800, 800}, 2, {SIDE, SIDE}};
    capture(canvas, &camera);
    canvas->frame.bodies.items[0].stride.x = 20;
    draw(canvas, &camera, 1, false);
    const double end = mean_x_of_blue(canvas);
    assert_float_equal(end, SIDE / 2.0, 12);
    draw(canvas, &camera, 0.25, false);
    assert_float_equal(mean_x_of_blue(canvas), end - 30, 0.5);
}

static int columns_changed_by_the_grid(Canvas *canvas, double zoom) {
    const Camera camera = {{2100, 2100}, zoom, {SIDE, SIDE}};
    Color plain[SIDE];
    capture(canvas, &camera);
    draw(canvas, &camera, 1, false);
    for (int x = 0; x < SIDE; x++) {
        plain[x] = pixel(canvas, x, 7);
    }
    draw(canvas, &camera, 1, true);
    int changed = 0;
    for (int x = 0; x < SIDE; x++) {
        changed += plain[x] != pixel(canvas, x, 7);
    }
    return changed;
}

static void the_grid_shows_cells_and_from_afar_only_chunks(void **state) {
    assert_int_equal(columns_changed_by_the_grid(*state, 2), SIDE / 16);
    assert_int_equal(columns_changed_by_the_grid(*state, 0.125), SIDE / 64);
}

static void a_wrapping_world_looks_the_same_after_a_lap(void **state) {
    Canvas *canvas = *state;
    add_rock(canvas->world, (Box){{0, 0}, {63, 63}});
    const Camera here = {{0, 0}, 1, {SIDE, SIDE}};
    const Camera lap = {{4096, -4096}, 1, {SIDE, SIDE}};
    capture(canvas, &here);
    const uint64_t first = draw(canvas, &here, 1, false);
    const Color rock = pixel(canvas, SIDE / 2 + 32, SIDE / 2 + 32);
    assert_true((rock & 255) > 80); /* the ground has far less blue */
    capture(canvas, &lap);
    assert_true(draw(canvas, &lap, 1, false) == first);
}

static void a_stroke_repaints_only_the_ground_near_it(void **state) {
    Canvas *canvas = *state;
    const Camera camera = {{1152, 1152}, 1, {SIDE, SIDE}};
    capture(canvas, &camera);
    draw(canvas, &camera, 1, false);
    const int64_t tiles = canvas->view->ground.tiles_painted;

    const Point pond = {1050, 1050};
    world_apply(canvas->world, &(Command){COMMAND_PAINT, .terrain = TERRAIN_WATER, .from = pond,
                                          .point = pond, .brush = 2});
    capture(canvas, &camera);
    draw(canvas, &camera, 1, false);
    assert_int_equal(canvas->view->ground.tiles_painted, tiles + 1);
    const Color water = pixel(canvas, 26, 26);
    assert_true((water & 255) > (water >> 16) + 40);
}

static uint64_t look(Canvas *canvas, const Camera *camera, bool grid) {
    capture(canvas, camera);
    return draw(canvas, camera, 1, grid);
}

static uint64_t look_afresh(Canvas *canvas, const Camera *camera, bool grid) {
    view_forget_world(canvas->view);
    return look(canvas, camera, grid);
}

static void thicken(World *world, Point pixel, int32_t by) {
    Chunk *chunk = world->grid.table[grid_index_of(&world->grid, chunk_of_pixel(pixel))];
    moss_thicken(&chunk->moss, patch_within_chunk(patch_of(pixel)), by);
}

/* Four chunks meet in the middle of the screen, and each shows as one tile. */
static void an_unchanged_chunk_is_not_rebuilt_nor_an_unchanged_layer(void **state) {
    Canvas *canvas = *state;
    const Ground *ground = &canvas->view->ground;
    const Camera camera = {{1024, 1024}, 1, {SIDE, SIDE}};
    canvas->world->rules.moisture = canvas->world->rules.litter = 0; /* they change the ground */
    world_sow_moss(canvas->world);
    const uint64_t first = look(canvas, &camera, false);
    const int64_t painted = ground->tiles_painted;
    const int64_t composed = ground->texels_composed;

    for (int i = 0; i < 40; i++) {
        world_step(canvas->world);
    }
    thicken(canvas->world, (Point){600, 600}, -MOSS_LUSH); /* in such a chunk, but off the screen */
    assert_true(look(canvas, &camera, false) == first);
    assert_int_equal(ground->texels_composed, composed);

    thicken(canvas->world, (Point){960, 960}, MOSS_LUSH);
    assert_true(look(canvas, &camera, false) != first);
    assert_int_equal(ground->refreshed.count, 1);
    assert_int_equal(ground->texels_composed - composed, 3 * PATCH_SIZE * 3 * PATCH_SIZE);
    assert_int_equal(ground->tiles_painted, painted);
}

static void a_picture_patched_many_times_is_as_if_painted_afresh(void **state) {
    Canvas *canvas = *state;
    const double zooms[] = {3, 1.25, 0.3, 0.04};
    Dice dice = {1};
    world_paint(canvas->world, (Box){{2, 2}, {5, 5}}, TERRAIN_WATER);
    world_sow_moss(canvas->world);
    for (int i = 0; i < COUNT_OF(zooms); i++) {
        const Camera camera = {{5, 9}, zooms[i], {SIDE, SIDE}};
        const int reach = (int)(SIDE / 2.0 / zooms[i]);
        const uint64_t first = look(canvas, &camera, true);
        uint64_t patched = first;
        for (int change = 1; change <= 60; change++) {
            Point pixel = {dice_range(&dice, -reach, reach), 0};
            pixel.y = dice_range(&dice, -reach, reach);
            thicken(canvas->world, space_wrap(&canvas->frame.space, pixel), change % 2 * 8 - 4);
            patched = change % 10 == 0 ? look(canvas, &camera, true) : patched;
        }
        assert_true(patched != first);
        assert_true(look_afresh(canvas, &camera, true) == patched);
    }
}

static void with_no_time_to_paint_tiles_keep_their_pictures_and_take_turns(void **state) {
    Canvas *canvas = *state;
    const Camera camera = {{1024, 1024}, 1, {SIDE, SIDE}};
    look(canvas, &camera, false);
    const int tiles = canvas->view->ground.tiles.count;
    world_sow_moss(canvas->world);
    add_rock(canvas->world, (Box){{1000, 1000}, {1050, 1050}});
    capture(canvas, &camera);
    int frames = 1;
    while (frames < 100 &&
           !view_draw(canvas->view, &(Moment){&canvas->frame, &camera, 1, 0}, (ViewOptions){0})) {
        frames++;
    }
    assert_int_equal(frames, tiles);
    assert_int_equal(canvas->view->ground.tiles.count, tiles); /* so there was no stand-in */
    const uint64_t caught_up = fingerprint(canvas);
    assert_true(look_afresh(canvas, &camera, false) == caught_up);
}

static void a_full_cache_keeps_the_tiles_of_a_resting_camera_growing(void **state) {
    Canvas *canvas = *state;
    const Camera camera = {{1024, 1024}, 1, {SIDE, SIDE}};
    canvas->view->ground.tiles.budget = 1;
    const uint64_t first = look(canvas, &camera, false);
    look(canvas, &camera, false);
    thicken(canvas->world, (Point){960, 960}, MOSS_LUSH);
    assert_true(look(canvas, &camera, false) != first);
}

static void moss_that_changed_out_of_sight_shows_on_panning_back(void **state) {
    Canvas *canvas = *state;
    const Camera here = {{800, 800}, 1, {SIDE, SIDE}};
    const Camera away = {{2800, 2800}, 1, {SIDE, SIDE}};
    const uint64_t first = look(canvas, &here, false);
    look(canvas, &away, false);
    thicken(canvas->world, (Point){800, 800}, MOSS_LUSH);
    look(canvas, &away, false);
    assert_true(draw(canvas, &here, 1, false) == first); /* before a frame has come for it */
    const uint64_t back = look(canvas, &here, false);
    assert_true(back != first);
    assert_true(look_afresh(canvas, &here, false) == back);
}

static void ground_that_no_frame_has_told_of_looks_as_it_was_sown(void **state) {
    Canvas *canvas = *state;
    const Camera here = {{800, 800}, 1, {SIDE, SIDE}};
    world_sow_moss(canvas->world);
    capture(canvas, &(Camera){{2800, 2800}, 1, {SIDE, SIDE}});
    const uint64_t guessed = draw(canvas, &here, 1, false);
    assert_true(look_afresh(canvas, &here, false) == guessed);
}

/* Both worlds have changed the same chunk once, so their own versions agree. */
static void going_back_redraws_the_moss_that_differs(void **state) {
    Canvas *canvas = *state;
    const Camera camera = {{1024, 1024}, 1, {SIDE, SIDE}};
    World *past = create_world();
    thicken(past, (Point){960, 960}, 3);
    thicken(canvas->world, (Point){960, 960}, MOSS_LUSH);
    look(canvas, &camera, false);
    world_replace(canvas->world, past);
    const uint64_t back = look(canvas, &camera, false);
    assert_int_equal(canvas->view->ground.refreshed.count, 1);
    assert_true(look_afresh(canvas, &camera, false) == back);
}

static void damp_tints_the_ground_and_a_sleeping_chunk_is_forgotten(void **state) {
    Canvas *canvas = *state;
    const Camera camera = {{768, 768}, 1, {SIDE, SIDE}};
    const uint64_t plain = look(canvas, &camera, false);
    const int red = (int)(pixel(canvas, 9, 9) >> 16);
    for (int damp = -70; damp <= 70; damp += 140) {
        Moss *moss = &canvas->world->grid.table[9]->moss;
        memset(moss->damp, damp, sizeof moss->damp);
        moss_mark_changed(canvas->world, (Point){1, 1});
        look(canvas, &camera, false);
        assert_true((red - (int)(pixel(canvas, 9, 9) >> 16)) * int_sign(damp) > 20);
    }
    moss_sow(canvas->world, (Point){1, 1});
    look(canvas, &camera, false);
    canvas->frame.awake_area = (AwakeArea){true, {100, 100}, {100, 100}};
    assert_true(draw(canvas, &camera, 1, false) == plain);
    assert_int_equal(canvas->view->ground.terrain_copy.known.count, 0);
}

/* The rock's area runs from (876, 764) to (939, 851), and its north-west corner is the nearer. */
static void the_overlay_draws_the_corner_that_the_animal_then_walks_to(void **state) {
    Canvas *canvas = *state;
    Error error;
    Species species = species_default("Racer", DIET_HERBIVORE);
    species.avoid = AVOID_CORNERS;
    species.brain = instinct_brain();
    const Population racer = {world_add_species(canvas->world, &species), .placed = true,
                              .point = {800, 800}, .races = true, .goal = {1000, 800}};
    assert_true(world_populate(canvas->world, &racer, &error));
    add_rock(canvas->world, (Box){{896, 784}, {919, 831}});

    const Camera camera = {{900, 800}, 1, {SIDE, SIDE}};
    frame_capture(
        &canvas->frame, canvas->world,
        &(Request){.area = {{700, 700}, {1100, 900}}, .selected = 1, .wants_insight = true});
    draw(canvas, &camera, 1, false);
    Text *text = text_create(canvas->renderer, 1, &error);
    thoughts_draw_insight((Marker){
        &canvas->view->sprites, text, &(Moment){&canvas->frame, &camera, 1, 0}, 1, {0, 0}});
    fingerprint(canvas);
    text_destroy(text);
    const Point corner = camera_to_screen(&camera, (Vector){876, 764});
    const Color chosen = pixel(canvas, corner.x, corner.y);
    assert_true((chosen >> 8 & 255) > 240 && chosen >> 16 < 160);

    for (int i = 0;
         i < 30 && !point_equal(world_body(canvas->world, 0)->position, (Point){876, 764}); i++) {
        world_step(canvas->world);
    }
    assert_true(point_equal(world_body(canvas->world, 0)->position, (Point){876, 764}));
}

static void add_square(Cache *cache, uint64_t number, int side) {
    cache_add(cache, hash_mix(number),
              SDL_CreateRGBSurfaceWithFormat(0, side, side, 32, SDL_PIXELFORMAT_ARGB8888));
}

static void the_cache_keeps_to_its_budget_and_drops_the_oldest(void **state) {
    const Canvas *canvas = *state;
    Cache cache = cache_create(canvas->renderer, 1000000);
    for (uint64_t i = 0; i < 2000; i++) {
        add_square(&cache, i, 32);
        assert_non_null(cache_find(&cache, hash_mix(0)));
        cache_end_frame(&cache);
        assert_true(cache.cost <= cache.budget);
    }
    assert_null(cache_find(&cache, hash_mix(1)));
    assert_non_null(cache_find(&cache, hash_mix(1800)));
    cache_destroy(&cache);
}

static void dropped_textures_are_destroyed_over_many_frames(void **state) {
    const Canvas *canvas = *state;
    Cache cache = cache_create(canvas->renderer, 1000);
    for (uint64_t i = 0; i < 1000; i++) {
        add_square(&cache, i, 4);
    }
    cache_end_frame(&cache);
    cache_end_frame(&cache);
    assert_int_equal(cache.count, 0);
    assert_in_range(cache.dropped.count, 950, 999);
    for (int frame = 0; frame < 100; frame++) {
        cache_end_frame(&cache);
    }
    assert_int_equal(cache.dropped.count, 0);
    cache_destroy(&cache);
}

static uint64_t draw_text(Canvas *canvas, Text *text, const char *line) {
    paint_fill(canvas->renderer, (SDL_Rect){0, 0, SIDE, SIDE}, 0xff000000);
    text_draw(text, (Pen){STYLE_BODY, 0xffffffff, ALIGN_LEFT}, (SDL_Rect){0, 0, 100, 30}, line);
    return fingerprint(canvas);
}

static void japanese_is_drawn_and_long_text_stays_in_its_box(void **state) {
    Canvas *canvas = *state;
    Error error;
    Text *text = text_create(canvas->renderer, 1, &error);
    assert_non_null(text);
    /* Two missing glyphs would look alike. */
    assert_true(draw_text(canvas, text, "A虫") != draw_text(canvas, text, "A草"));

    draw_text(canvas, text, "カブトムシ and a great deal more than fits in the box");
    int rightmost = 0;
    for (int i = 0; i < SIDE * 30; i++) {
        rightmost =
            pixel(canvas, i % SIDE, i / SIDE) != 0 ? int_max(rightmost, i % SIDE) : rightmost;
    }
    assert_in_range(rightmost, 80, 99);
    text_destroy(text);
}

static void a_bad_picture_is_named_with_its_fault(void **state) {
    const Canvas *canvas = *state;
    Error error;
    assert_null(view_create(canvas->renderer, "docs", &error));
    assert_string_equal(
        error.message,
        "docs/sprites/beetle.png: cannot open this picture: No such file or directory");
    Sheet sheet = {0};
    assert_false(sheet_load(&sheet, "Makefile", 1, 1, &error));
    assert_non_null(strstr(error.message, "Makefile: not a readable PNG"));
    assert_false(sheet_load(&sheet, "assets/sprites/icon.png", 4, 1, &error));
    assert_string_equal(error.message,
                        "assets/sprites/icon.png: the picture is 192 x 192, and must be 768 x 192");
}

#define CANVAS_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

static void an_egg_is_drawn_in_its_color_across_a_seam_and_not_from_afar(void **state) {
    Canvas *canvas = *state;
    Command drop = {COMMAND_DROP, species_default("Blue", DIET_HERBIVORE), .point = {2000, 2000}};
    drop.species.color = 0x0000ff;
    world_apply(canvas->world, &drop);
    const Camera far = {{0, 0}, 0.1, {SIDE, SIDE}};
    capture(canvas, &far);
    const uint64_t without = draw(canvas, &far, 1, false);

    eggs_add(canvas->world, &(Egg){.position = {4096 - 20, 4096 - 4}});
    capture(canvas, &far);
    assert_int_equal(canvas->frame.eggs.count, 0);
    assert_int_equal(draw(canvas, &far, 1, false), without);

    const Camera near = {{0, 0}, 2, {SIDE, SIDE}};
    capture(canvas, &near);
    assert_int_equal(canvas->frame.eggs.count, 1);
    assert_int_equal(canvas->frame.eggs.items[0].position.x, -20);
    assert_int_equal(canvas->frame.eggs.items[0].position.y, -4);
    draw(canvas, &near, 1, false);
    assert_true(fabs(mean_x_of_blue(canvas) - (SIDE / 2.0 - 2 * 20)) < 3);
}

static const Camera CLOSE = {{800, 800}, 2, {SIDE, SIDE}};

static void drop_one(Canvas *canvas, Diet diet, Look look, Lifestyle lifestyle, Point point) {
    Species species = species_default(LOOK_NAMES[look], diet);
    species.look = look;
    species.lifestyle = lifestyle;
    species.color = diet == DIET_PLANT ? 0xff0000 : 0x0000ff;
    species.has_moisture = diet == DIET_PLANT;
    species.moisture = PLAIN_MOISTURE;
    species.brain = instinct_brain();
    memset(species.traits, 0, sizeof species.traits);
    const Command command = {COMMAND_DROP, species, .point = point};
    assert_int_equal(world_apply(canvas->world, &command).verdict, VERDICT_DONE);
}

/* It stands in the middle of CLOSE, and is the frame's only body. */
static Body *capture_one(Canvas *canvas, Diet diet, Look look, Lifestyle lifestyle) {
    drop_one(canvas, diet, look, lifestyle, (Point){800, 800});
    capture(canvas, &CLOSE);
    canvas->frame.pacer = pacer_start((Pace){.speed = 1}, 0);
    canvas->frame.pacer.glide_length = 1.0 / TICKS_PER_SECOND;
    return &canvas->frame.bodies.items[0];
}

/* One sixtieth of a second later. */
static Stance next_stance(Canvas *canvas, const Body *animal) {
    Creatures *creatures = &canvas->view->creatures;
    const Moment moment = {&canvas->frame, &CLOSE, 1, 1.0 / 60};
    poses_begin_scene(&creatures->poses, &moment, ++creatures->scenes);
    return poses_advance(&creatures->poses, &moment, animal);
}

/* On black. It counts the pixels that are not. */
static int count_drawn(Canvas *canvas) {
    paint_fill(canvas->renderer, (SDL_Rect){0, 0, SIDE, SIDE}, 0xff000000);
    creatures_draw(&canvas->view->creatures, &canvas->view->sprites,
                   &(Moment){&canvas->frame, &CLOSE, 1, 0});
    SDL_RenderFlush(canvas->renderer);
    int count = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        count += pixel(canvas, i % SIDE, i / SIDE) != 0;
    }
    return count;
}

static void a_grazer_eases_up_to_a_plant_at_its_corner_but_stays_in_its_square(void **state) {
    Canvas *canvas = *state;
    drop_one(canvas, DIET_HERBIVORE, LOOK_BEETLE, LIFESTYLE_NONE, (Point){800, 800});
    drop_one(canvas, DIET_PLANT, LOOK_CLOVER, LIFESTYLE_NONE, (Point){840, 840});
    world_step(canvas->world);
    capture(canvas, &CLOSE);
    canvas->frame.pacer.glide_length = 1.0 / TICKS_PER_SECOND;
    const Body *grazer = &canvas->frame.bodies.items[0];
    const Body *plant = &canvas->frame.bodies.items[1];
    assert_int_equal(frame_situation(&canvas->frame, grazer->id)->food.id, plant->id);

    canvas->frame.situations.count = 0;
    Stance stance = next_stance(canvas, grazer);
    canvas->frame.situations.count = 1;
    const Moment moment = {&canvas->frame, &CLOSE, 1, 1.0 / 60};
    Vector food = {0, 0};
    for (int i = 0; i < 90; i++) {
        const double before = stance.place.x;
        stance = next_stance(canvas, grazer);
        food = poses_lean(&canvas->view->creatures.poses, &moment, plant);
        assert_true(stance.place.x - before < 3);
    }
    assert_false(canvas->view->creatures.poses.is_settling);
    const double apart = hypot(food.x - stance.place.x, food.y - stance.place.y);
    assert_true(fabs(apart - poses_mouth(&moment, grazer) - foliage_reach(&moment, plant)) < 1);
    assert_in_range(stance.place.x, grazer->position.x + 5, grazer->position.x + 19);

    canvas->frame.situations.count = 0;
    for (int i = 0; i < 90; i++) {
        stance = next_stance(canvas, grazer);
    }
    assert_float_equal(stance.place.x, grazer->position.x, 0.01);
}

static void a_flier_of_any_look_rises_to_move_and_lands_to_rest(void **state) {
    Canvas *canvas = *state;
    Body *flier = capture_one(canvas, DIET_HERBIVORE, LOOK_BEETLE, LIFESTYLE_FLIER);
    flier->stride.x = 9;
    assert_true(next_stance(canvas, flier).height > 5);
    flier->stride.x = 0;
    assert_true(next_stance(canvas, flier).height > 5);
    for (int i = 0; i < 60; i++) {
        next_stance(canvas, flier);
    }
    assert_true(next_stance(canvas, flier).height == 0);
    flier->stride.x = 9;
    canvas->frame.rules.lifestyles = false;
    assert_true(next_stance(canvas, flier).height == 0);
}

static void a_snail_withdraws_and_its_slime_fades_and_is_gone_on_going_back(void **state) {
    Canvas *canvas = *state;
    Body *snail = capture_one(canvas, DIET_HERBIVORE, LOOK_SNAIL, LIFESTYLE_SNAIL);
    assert_int_equal(next_stance(canvas, snail).frame, 0);
    snail->activity = ACTIVITY_BRACING;
    assert_int_equal(next_stance(canvas, snail).frame, SLEEP_FRAME);

    const int64_t waits[] = {31 * (int64_t)TICKS_PER_SECOND, -30};
    for (int i = 0; i < COUNT_OF(waits); i++) {
        const int alone = count_drawn(canvas);
        for (int tick = 0; tick < 15; tick++) {
            canvas->frame.tick++;
            snail->position.x += i == 0 ? SNAIL_PACE : -SNAIL_PACE;
            count_drawn(canvas);
        }
        canvas->frame.tick += 15 * (int64_t)TICKS_PER_SECOND * (i == 0);
        assert_true(count_drawn(canvas) > alone + 400);
        canvas->frame.tick += waits[i];
        assert_in_range(count_drawn(canvas), alone - 20, alone + 20);
    }
}

static void a_swimmer_has_a_wake_only_on_water(void **state) {
    Canvas *canvas = *state;
    capture_one(canvas, DIET_HERBIVORE, LOOK_BOATMAN, LIFESTYLE_SWIMMER)->stride.x = 9;
    const int ashore = count_drawn(canvas);
    world_paint(canvas->world, (Box){{110, 90}, {130, 110}}, TERRAIN_WATER);
    world_apply(canvas->world, &(Command){COMMAND_MOVE, .body = 1, .point = {960, 800}});
    capture(canvas, &CLOSE);
    Body *swimmer = &canvas->frame.bodies.items[0];
    assert_true(frame_situation(&canvas->frame, swimmer->id)->is_on_water);
    swimmer->position.x = 800;
    swimmer->stride.x = 9;
    assert_true(count_drawn(canvas) > ashore + 400);
}

static void a_web_is_spun_out_and_frays_and_what_it_holds_struggles(void **state) {
    Canvas *canvas = *state;
    const Body *prey = capture_one(canvas, DIET_HERBIVORE, LOOK_BEETLE, LIFESTYLE_NONE);
    const int32_t ticks_left[] = {WEB_TICKS - 2, WEB_TICKS - 5, WEB_TICKS / 2, 40, 10};
    int drawn[COUNT_OF(ticks_left)];
    for (int i = 0; i < COUNT_OF(ticks_left); i++) {
        canvas->frame.webs.count = 0;
        ARRAY_PUSH(&canvas->frame.webs, (Web){{800, 800}, ticks_left[i]});
        drawn[i] = count_drawn(canvas);
    }
    assert_true(drawn[0] < drawn[1] && drawn[1] < drawn[2]);
    assert_true(drawn[2] > drawn[3] && drawn[3] > drawn[4]);

    const double calm = next_stance(canvas, prey).angle;
    ARRAY_PUSH(&canvas->frame.situations, (Situation){prey->id, .is_snared = true});
    double wildest = 0;
    for (int i = 0; i < 180; i++) {
        wildest = fmax(wildest, fabs(next_stance(canvas, prey).angle - calm));
    }
    assert_true(wildest > 0.2);
}

/* Of 100 plants like this one. */
static void count_looks(Canvas *canvas, Body plant, int64_t tick, int *blossoms, int *turned) {
    canvas->frame.tick = tick;
    canvas->frame.sky = sky_at(&canvas->frame.rules, 1, tick);
    *blossoms = *turned = 0;
    for (plant.id = 1; plant.id <= 100; plant.id++) {
        const Rendition rendition =
            foliage_rendition(&(Moment){&canvas->frame, &CLOSE, 1, 0}, &plant);
        *blossoms += rendition.frame == BLOSSOM_FRAME;
        *turned += rendition.leaves != 0;
    }
}

static void plants_blossom_and_turn_one_by_one_but_not_under_classic(void **state) {
    static const struct {
        Look look;
        Preset preset;
        int percent_of_year;
        int blossoms[2], turned[2]; /* the least and the most */
    } CASES[] = {
        {LOOK_DAISY, PRESET_LIVING, 6, {20, 80}, {0, 0}},
        {LOOK_DAISY, PRESET_LIVING, 15, {100, 100}, {0, 0}},
        {LOOK_DAISY, PRESET_LIVING, 37, {0, 0}, {0, 0}},
        {LOOK_DAISY, PRESET_LIVING, 51, {0, 0}, {20, 80}},
        {LOOK_DAISY, PRESET_LIVING, 87, {0, 0}, {100, 100}},
        {LOOK_MUSHROOM, PRESET_LIVING, 15, {0, 0}, {0, 0}},
        {LOOK_MUSHROOM, PRESET_LIVING, 63, {100, 100}, {0, 0}},
        {LOOK_SUCCULENT, PRESET_LIVING, 63, {0, 0}, {0, 0}},
        {LOOK_DAISY, PRESET_CLASSIC, 15, {0, 0}, {0, 0}},
        {LOOK_DAISY, PRESET_CLASSIC, 63, {0, 0}, {0, 0}},
    };
    Canvas *canvas = *state;
    const Body *plant = capture_one(canvas, DIET_PLANT, LOOK_DAISY, LIFESTYLE_NONE);
    const int64_t year = canvas->frame.rules.year_length;
    canvas->frame.species.items[0].has_moisture = false;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        int blossoms = 0;
        int turned = 0;
        canvas->frame.rules = rules_preset(CASES[i].preset);
        canvas->frame.species.items[0].look = CASES[i].look;
        count_looks(canvas, *plant, year * CASES[i].percent_of_year / 100, &blossoms, &turned);
        assert_in_range(blossoms, CASES[i].blossoms[0], CASES[i].blossoms[1]);
        assert_in_range(turned, CASES[i].turned[0], CASES[i].turned[1]);
    }
}

static int count_green(const Canvas *canvas) {
    int count = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        const Color color = pixel(canvas, i % SIDE, i / SIDE);
        count += (color >> 8 & 255) > (color >> 16) + 20;
    }
    return count;
}

static void a_plant_on_the_wrong_ground_browns_and_shrinks_as_it_starves(void **state) {
    Canvas *canvas = *state;
    world_step(canvas->world); /* which lays the topsoil */
    Body *plant = capture_one(canvas, DIET_PLANT, LOOK_FERN, LIFESTYLE_NONE);
    Species *species = &canvas->frame.species.items[0];
    species->moisture =
        ground_update_sod(&canvas->frame.ground, &canvas->frame.space, plant->position)->moisture;
    plant->energy = 1;
    const int thriving = count_drawn(canvas);
    assert_true(count_green(canvas) > thriving / 2);

    species->moisture = (species->moisture + 50) % 100;
    const int starved = count_drawn(canvas);
    assert_true(count_green(canvas) < starved / 20);
    plant->energy = body_store(plant);
    assert_in_range(count_drawn(canvas), starved * 5 / 4, thriving - 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(
            an_egg_is_drawn_in_its_color_across_a_seam_and_not_from_afar, set_up, tear_down),
        CANVAS_TEST(a_body_wears_its_color_and_glides_along_its_stride),
        CANVAS_TEST(a_grazer_eases_up_to_a_plant_at_its_corner_but_stays_in_its_square),
        CANVAS_TEST(a_flier_of_any_look_rises_to_move_and_lands_to_rest),
        CANVAS_TEST(a_snail_withdraws_and_its_slime_fades_and_is_gone_on_going_back),
        CANVAS_TEST(a_swimmer_has_a_wake_only_on_water),
        CANVAS_TEST(a_web_is_spun_out_and_frays_and_what_it_holds_struggles),
        CANVAS_TEST(plants_blossom_and_turn_one_by_one_but_not_under_classic),
        CANVAS_TEST(a_plant_on_the_wrong_ground_browns_and_shrinks_as_it_starves),
        CANVAS_TEST(the_grid_shows_cells_and_from_afar_only_chunks),
        CANVAS_TEST(a_wrapping_world_looks_the_same_after_a_lap),
        CANVAS_TEST(a_stroke_repaints_only_the_ground_near_it),
        CANVAS_TEST(an_unchanged_chunk_is_not_rebuilt_nor_an_unchanged_layer),
        CANVAS_TEST(a_picture_patched_many_times_is_as_if_painted_afresh),
        CANVAS_TEST(with_no_time_to_paint_tiles_keep_their_pictures_and_take_turns),
        CANVAS_TEST(a_full_cache_keeps_the_tiles_of_a_resting_camera_growing),
        CANVAS_TEST(moss_that_changed_out_of_sight_shows_on_panning_back),
        CANVAS_TEST(ground_that_no_frame_has_told_of_looks_as_it_was_sown),
        CANVAS_TEST(going_back_redraws_the_moss_that_differs),
        CANVAS_TEST(damp_tints_the_ground_and_a_sleeping_chunk_is_forgotten),
        CANVAS_TEST(the_overlay_draws_the_corner_that_the_animal_then_walks_to),
        CANVAS_TEST(the_cache_keeps_to_its_budget_and_drops_the_oldest),
        CANVAS_TEST(dropped_textures_are_destroyed_over_many_frames),
        CANVAS_TEST(japanese_is_drawn_and_long_text_stays_in_its_box),
        CANVAS_TEST(a_bad_picture_is_named_with_its_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
