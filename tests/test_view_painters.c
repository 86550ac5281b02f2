/* The ground, and the threads that paint it. CI runs this under ThreadSanitizer too. */
#include "base/hash.h"
#include "sim/commands.h"
#include "sim/core/state.h"
#include "sim/ecology/moisture.h"
#include "support/unit.h"
#include "view/ground/ground.h"

#include <math.h>

enum { SIDE = 256, PAINTERS = 4, WORLD_SIDE = 2048, WORLD_SODS = WORLD_SIDE / SOD_SIZE };

typedef struct {
    SDL_Surface *image;
    SDL_Renderer *renderer;
    Sprites sprites;
    Ground ground;
    World *world;
    Frame frame;
    Camera camera;
} Canvas;

/* The camera is on the corner where the world's seams meet. */
static Canvas *create_canvas(Preset preset) {
    Canvas *canvas = memory_allocate(1, sizeof *canvas);
    canvas->image = SDL_CreateRGBSurfaceWithFormat(0, SIDE, SIDE, 32, SDL_PIXELFORMAT_RGB888);
    canvas->renderer = SDL_CreateSoftwareRenderer(canvas->image);
    assert_true(sprites_load(&canvas->sprites, canvas->renderer, "assets", &(Error){0}));
    canvas->ground = ground_create(canvas->renderer, &canvas->sprites);
    canvas->world =
        world_create(&(WorldConfig){{{WORLD_SIDE, WORLD_SIDE}, true}, 1, rules_preset(preset)});
    canvas->camera = (Camera){{16, 24}, 1, {SIDE, SIDE}};
    world_sow_moss(canvas->world);
    topsoil_lay(canvas->world);
    return canvas;
}

static void destroy_canvas(Canvas *canvas) {
    frame_destroy(&canvas->frame);
    ground_destroy(&canvas->ground);
    sprites_destroy(&canvas->sprites);
    world_destroy(canvas->world);
    SDL_DestroyRenderer(canvas->renderer);
    SDL_FreeSurface(canvas->image);
    free(canvas);
}

/* True if it has settled. With no seconds, it repaints one tile. */
static bool draw(Canvas *canvas, double seconds) {
    const Space space = world_space(canvas->world);
    frame_capture(&canvas->frame, canvas->world,
                  &(Request){.area = box_grow(camera_visible(&canvas->camera, &space), 160),
                             .terrain_version = canvas->ground.terrain_copy.version});
    const GroundPass pass =
        ground_pass(&canvas->frame, &canvas->camera, canvas->camera.zoom, seconds);
    const bool is_fresh = ground_refresh(&canvas->ground, &pass);
    assert_true(ground_draw(&canvas->ground, &pass));
    SDL_RenderFlush(canvas->renderer);
    return is_fresh;
}

static uint64_t fingerprint(const Canvas *canvas) {
    return hash_bytes(0, canvas->image->pixels, sizeof(Color) * SIDE * SIDE);
}

static uint64_t look(Canvas *canvas) {
    assert_true(draw(canvas, INFINITY));
    return fingerprint(canvas);
}

static uint64_t look_afresh(Canvas *canvas) {
    ground_destroy(&canvas->ground);
    canvas->ground = ground_create(canvas->renderer, &canvas->sprites);
    return look(canvas);
}

static Rgb mean_color(const Canvas *canvas, Box pixels) {
    Rgb mean = {0};
    float count = 0;
    for (int32_t y = pixels.min.y; y <= pixels.max.y; y++) {
        for (int32_t x = pixels.min.x; x <= pixels.max.x; x++) {
            const Color color = ((const Color *)canvas->image->pixels)[y * SIDE + x];
            const Rgb rgb = {(float)(color >> 16 & 255), (float)(color >> 8 & 255),
                             (float)(color & 255)};
            mean = rgb_mix(mean, rgb, 1 / ++count);
        }
    }
    return mean;
}

static Rgb screen_color(const Canvas *canvas) {
    return mean_color(canvas, (Box){{0, 0}, {SIDE - 1, SIDE - 1}});
}

static Rgb middle_color(const Canvas *canvas) {
    return mean_color(canvas, box_around((Point){SIDE / 2, SIDE / 2}, 16));
}

static void fill_sods(Canvas *canvas, Sod sod) {
    for (int32_t i = 0; i < WORLD_SODS * WORLD_SODS; i++) {
        *world_sod(canvas->world, (Point){i % WORLD_SODS, i / WORLD_SODS}) = sod;
    }
}

static Rgb color_of(Canvas *canvas, Sod sod, Season season) {
    fill_sods(canvas, sod);
    canvas->world->tick = (int64_t)season * canvas->world->rules.year_length / SEASON_COUNT;
    look(canvas);
    return screen_color(canvas);
}

/* A hash of the pictures from near to far, each before and after a stroke. It takes `painters`. */
static uint64_t paint_with(Pool *painters) {
    static const double ZOOMS[] = {4, 1, 0.2, 0.04};
    Canvas *canvas = create_canvas(PRESET_LIVING);
    world_paint(canvas->world, (Box){{0, 0}, {40, 3}}, TERRAIN_ROCK);
    world_paint(canvas->world, (Box){{1, 4}, {9, 60}}, TERRAIN_WATER);
    pool_destroy(canvas->ground.painters); /* their number would depend on the machine */
    canvas->ground.painters = painters;
    uint64_t hash = 0;
    for (int32_t i = 0; i < 2 * COUNT_OF(ZOOMS); i++) {
        const int64_t painted = canvas->ground.tiles_painted;
        canvas->camera.zoom = ZOOMS[i / 2];
        world_paint(canvas->world, (Box){{4, 4}, {5, 5}}, i % 2 == 0 ? TERRAIN_SOIL : TERRAIN_ROCK);
        hash = hash_add(hash, look(canvas));
        assert_true(canvas->ground.tiles_painted > painted);
    }
    destroy_canvas(canvas);
    return hash;
}

TEST(several_painters_make_the_same_ground_as_one) {
    assert_int_equal(paint_with(pool_create(PAINTERS)), paint_with(NULL));
}

TEST(wetter_and_richer_ground_is_darker_in_every_season) {
    Canvas *canvas = create_canvas(PRESET_LIVING);
    for (Season season = 0; season < SEASON_COUNT; season++) {
        const Rgb dry = color_of(canvas, (Sod){.moisture = 15}, season);
        const Rgb middling = color_of(canvas, (Sod){.moisture = 45}, season);
        const Rgb wet = color_of(canvas, (Sod){.moisture = 85}, season);
        const Rgb rich = color_of(canvas, (Sod){.moisture = 45, .humus = MOST_HUMUS}, season);
        assert_true(dry.red > middling.red + 25 && middling.red > wet.red + 25);
        assert_true(middling.green > rich.green + 10);
    }
    destroy_canvas(canvas);
}

TEST(each_season_has_its_own_color) {
    Canvas *canvas = create_canvas(PRESET_LIVING);
    const Sod sod = {.moisture = 40};
    const Rgb spring = color_of(canvas, sod, SEASON_SPRING);
    const Rgb autumn = color_of(canvas, sod, SEASON_AUTUMN);
    assert_true(spring.green > color_of(canvas, sod, SEASON_SUMMER).green + 10);
    assert_true(spring.green > spring.red + 25 && autumn.red > autumn.green);
    assert_true(color_of(canvas, sod, SEASON_WINTER).blue > spring.blue + 30);
    destroy_canvas(canvas);
}

TEST(frost_is_not_blue_and_a_drought_bleaches_all_but_wet_ground) {
    Canvas *canvas = create_canvas(PRESET_LIVING);
    const Sod middling = {.moisture = 40};
    const Sod wet = {.moisture = 85};
    const Rgb frosted = color_of(canvas, middling, SEASON_WINTER);
    assert_true(frosted.blue < frosted.red && frosted.red < frosted.green);

    const Rgb green = color_of(canvas, middling, SEASON_SUMMER);
    const Rgb shore = color_of(canvas, wet, SEASON_SUMMER);
    canvas->world->groundwater.level = USUAL_GROUNDWATER / 2.0;
    const Rgb parched = color_of(canvas, middling, SEASON_SUMMER);
    assert_true(parched.red > green.red + 40 && parched.red > parched.green);
    assert_true(color_of(canvas, wet, SEASON_SUMMER).red < shore.red + 15);
    assert_true(color_of(canvas, middling, SEASON_WINTER).red == frosted.red);
    destroy_canvas(canvas);
}

TEST(patches_of_topsoil_leave_the_picture_as_if_painted_afresh) {
    static const double ZOOMS[] = {7, 3, 1, 0.3, 0.1};
    Canvas *canvas = create_canvas(PRESET_LIVING);
    world_paint(canvas->world, (Box){{2, 2}, {14, 14}}, TERRAIN_WATER);
    Dice dice = {1};
    for (int32_t i = 0; i < COUNT_OF(ZOOMS); i++) {
        canvas->camera.zoom = ZOOMS[i];
        const uint64_t first = look(canvas);
        const int64_t painted = canvas->ground.tiles_painted;
        for (int32_t change = 0; change < 12; change++) {
            Point at = {dice_range(&dice, -2, 1), 0};
            at.y = dice_range(&dice, -2, 1);
            Sod *sod = world_sod(canvas->world, at);
            sod->moisture = (uint8_t)dice_range(&dice, 0, MOST_MOISTURE);
            sod->litter = (uint16_t)dice_range(&dice, 0, 4000);
            look(canvas);
        }
        const uint64_t patched = fingerprint(canvas);
        assert_int_equal(canvas->ground.tiles_painted, painted);
        assert_true(patched != first && patched == look_afresh(canvas));
    }
    destroy_canvas(canvas);
}

TEST(a_sudden_change_comes_in_steps_too_small_to_show_the_tiles) {
    Canvas *canvas = create_canvas(PRESET_LIVING);
    color_of(canvas, (Sod){.moisture = 20}, SEASON_SPRING);
    fill_sods(canvas, (Sod){.moisture = 70, .litter = 2000});
    canvas->world->tick = canvas->world->rules.year_length / 2;
    canvas->world->groundwater.level = 0;
    int32_t frames = 0;
    for (bool has_settled = false; !has_settled; frames++) {
        const Box tile = {{120, 120}, {220, 220}};
        const Rgb before = mean_color(canvas, tile);
        has_settled = draw(canvas, 0);
        assert_true(fabsf(mean_color(canvas, tile).red - before.red) < 12);
        assert_true(frames < 400);
    }
    const uint64_t settled = fingerprint(canvas);
    assert_true(settled == look_afresh(canvas));
    destroy_canvas(canvas);
}

TEST(the_ground_under_a_mister_does_not_wait_for_the_steps) {
    Canvas *canvas = create_canvas(PRESET_LIVING);
    color_of(canvas, (Sod){.moisture = 15}, SEASON_SPRING);
    const Rgb dry = middle_color(canvas);
    canvas->world->devices[DEVICE_MISTER] = (Device){{16, 24}, 10};
    moisture_water(canvas->world, &canvas->world->devices[DEVICE_MISTER], MOST_MOISTURE);
    for (int32_t tile = 0; tile < 9; tile++) {
        draw(canvas, 0);
    }
    assert_true(middle_color(canvas).red < dry.red - 50);
    destroy_canvas(canvas);
}

TEST(litter_comes_piece_by_piece_and_goes_without_a_trace) {
    Canvas *canvas = create_canvas(PRESET_LIVING);
    const uint64_t bare = look(canvas);
    Sod *sod = world_sod(canvas->world, (Point){0, 0});
    sod->litter = 20;
    assert_true(look(canvas) == bare);
    sod->litter = 400;
    const uint64_t little = look(canvas);
    sod->litter = 600;
    assert_true(little != bare && look(canvas) != little);
    sod->litter = 0;
    assert_true(look(canvas) == bare);
    destroy_canvas(canvas);
}

static void lay_log(World *world, FallenLog log) {
    for (int32_t y = 0; y < CHUNK_CELLS; y++) {
        grid_paint_row(&world->grid, (Point){0, y}, fallen_log_row(log, y), TERRAIN_ROCK);
    }
    world->grid.table[0]->log = log;
}

TEST(a_log_is_wood_until_it_is_erased_and_comes_back_with_the_past) {
    static const double ZOOMS[] = {4, 1, 0.2};
    const FallenLog log = {1, 30, 30, 2};
    Canvas *canvas = create_canvas(PRESET_CLASSIC);
    for (int32_t i = 0; i < COUNT_OF(ZOOMS); i++) {
        canvas->camera = (Camera){{244, 244}, ZOOMS[i], {SIDE, SIDE}};
        const uint64_t bare = look(canvas);
        World *past = world_create(&(WorldConfig){canvas->frame.space, 1, canvas->frame.rules});
        world_sow_moss(past);
        lay_log(past, log);
        world_replace(canvas->world, past);
        const uint64_t with_log = look(canvas);
        const Rgb wood = mean_color(canvas, box_around((Point){SIDE / 2, SIDE / 2}, 2));
        assert_true(wood.red > wood.green && wood.red > wood.blue + 25);
        assert_true(with_log == look_afresh(canvas));
        assert_int_equal(terrain_copy_terrain(&canvas->ground.terrain_copy, (Point){30, 30}),
                         TERRAIN_SOIL);
        world_apply(canvas->world, &(Command){COMMAND_PAINT, .terrain = TERRAIN_SOIL,
                                              .from = {244, 244}, .point = {244, 244}, .brush = 1});
        assert_true(look(canvas) == bare);
    }
    destroy_canvas(canvas);
}

TEST(a_classic_world_sends_no_topsoil_until_a_rule_needs_it) {
    Canvas *canvas = create_canvas(PRESET_CLASSIC);
    const Rules classic = canvas->world->rules;
    const uint64_t plain = look(canvas);
    assert_null(canvas->frame.ground.topsoil.items);
    Rules moist = classic;
    moist.moisture = 1;
    world_replace_rules(canvas->world, &moist);
    const uint64_t changed = look(canvas);
    assert_true(changed != plain && changed == look_afresh(canvas));
    world_replace_rules(canvas->world, &classic);
    assert_true(look(canvas) == plain);
    assert_int_equal(canvas->frame.ground.topsoil.count, 0);
    destroy_canvas(canvas);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(several_painters_make_the_same_ground_as_one),
        cmocka_unit_test(wetter_and_richer_ground_is_darker_in_every_season),
        cmocka_unit_test(each_season_has_its_own_color),
        cmocka_unit_test(frost_is_not_blue_and_a_drought_bleaches_all_but_wet_ground),
        cmocka_unit_test(patches_of_topsoil_leave_the_picture_as_if_painted_afresh),
        cmocka_unit_test(a_sudden_change_comes_in_steps_too_small_to_show_the_tiles),
        cmocka_unit_test(the_ground_under_a_mister_does_not_wait_for_the_steps),
        cmocka_unit_test(litter_comes_piece_by_piece_and_goes_without_a_trace),
        cmocka_unit_test(a_log_is_wood_until_it_is_erased_and_comes_back_with_the_past),
        cmocka_unit_test(a_classic_world_sends_no_topsoil_until_a_rule_needs_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
