/* The light and the weather, drawn with the software renderer into memory. */
#include "sim/ecology/moisture.h"
#include "sim/rules/sky.h"
#include "terrarium/command.h"
#include "view/sky/weather.h"
#include "view/view.h"

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

enum { SIDE = 320, WORLD_SIDE = 1536 };
enum { NOON = 187, MIDNIGHT = 562, DAY = 750, SUMMER = 3 * DAY, WINTER = 7 * DAY }; /* ticks */

static const double FRAME_SECONDS = 1.0 / 60;
static const Box SCREEN = {{0, 0}, {SIDE - 1, SIDE - 1}};

typedef struct {
    SDL_Surface *image;
    SDL_Renderer *renderer;
    View *view;
    World *world;
    Frame frame;
    Camera camera;
} Canvas;

static int set_up(void **state) {
    Canvas *canvas = memory_allocate(1, sizeof *canvas);
    Rules rules = rules_preset(PRESET_LIVING);
    rules.rain = 0;
    canvas->image = SDL_CreateRGBSurfaceWithFormat(0, SIDE, SIDE, 32, SDL_PIXELFORMAT_RGB888);
    canvas->renderer = SDL_CreateSoftwareRenderer(canvas->image);
    canvas->view = view_create(canvas->renderer, "assets", &(Error){0});
    canvas->world = world_create(&(WorldConfig){{{WORLD_SIDE, WORLD_SIDE}, true}, 1, rules});
    canvas->camera = (Camera){{0, 0}, 1, {SIDE, SIDE}};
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

static void set_tick(Frame *frame, int64_t tick) {
    frame->tick = tick;
    frame->sky = sky_at(&frame->rules, frame->seed, tick);
}

static void capture(Canvas *canvas, int64_t tick) {
    const Space space = world_space(canvas->world);
    const Request request = view_request(canvas->view, &canvas->camera, &space);
    frame_capture(&canvas->frame, canvas->world, &request);
    set_tick(&canvas->frame, tick);
}

static bool draw(Canvas *canvas, double seconds, bool grid) {
    const bool settled =
        view_draw(canvas->view, &(Moment){&canvas->frame, &canvas->camera, 1, seconds},
                  (ViewOptions){.grid = grid, .ground_seconds = INFINITY});
    SDL_RenderFlush(canvas->renderer);
    view_end_frame(canvas->view);
    return settled;
}

static void look(Canvas *canvas, int64_t tick, bool grid) {
    capture(canvas, tick);
    draw(canvas, INFINITY, grid);
}

static Color pixel(const Canvas *canvas, int x, int y) {
    return ((const Color *)canvas->image->pixels)[y * SIDE + x] & 0xffffff;
}

static uint64_t fingerprint(const Canvas *canvas) {
    SDL_RenderFlush(canvas->renderer);
    return hash_bytes(0, canvas->image->pixels, sizeof(Color) * SIDE * SIDE);
}

typedef enum { BLUE = 0, GREEN = 8, RED = 16 } Channel;

static double mean(const Canvas *canvas, Box box, Channel channel) {
    double sum = 0;
    for (int y = box.min.y; y <= box.max.y; y++) {
        for (int x = box.min.x; x <= box.max.x; x++) {
            sum += pixel(canvas, x, y) >> channel & 255;
        }
    }
    return sum / (box_size(box).x * box_size(box).y);
}

static Atmosphere atmosphere_of(Canvas *canvas, int64_t tick, double progress) {
    set_tick(&canvas->frame, tick);
    return atmosphere_at(&(Moment){&canvas->frame, &canvas->camera, progress, 0});
}

static double distance(Atmosphere a, Atmosphere b) {
    double most = 0;
    for (LitLayer layer = 0; layer < LIT_LAYERS; layer++) {
        most = fmax(most, light_difference(a.lights[layer], b.lights[layer]));
    }
    for (AirKind kind = 0; kind < AIR_KINDS; kind++) {
        most = fmax(most, fabs(a.amounts[kind] - b.amounts[kind]));
    }
    return most;
}

/* The farthest that it gets from that, in a year. */
static double widest_swing_from(Canvas *canvas, Atmosphere steady) {
    double most = 0;
    for (int64_t tick = 0; tick < 8 * (int64_t)DAY; tick++) {
        most = fmax(most, distance(atmosphere_of(canvas, tick, 1), steady));
    }
    return most;
}

/* From a clear day. */
static double widest_swing(Canvas *canvas) {
    return widest_swing_from(canvas, (Atmosphere){0});
}

static void light_changes_exactly_its_area_and_never_overflows(void **state) {
    Canvas *canvas = *state;
    const Box area = {{3, 5}, {41, 39}}; /* of no whole number of blocks or strips */
    paint_fill(canvas->renderer, rect_of(SCREEN), 0xff8040f0);
    lighting_apply(&canvas->view->lighting, canvas->renderer, area,
                   (Light){{0.5, 0.25, 0}, {0, 0.2, 0.2}}, (Spotlight){0});
    SDL_RenderFlush(canvas->renderer);
    for (int i = 0; i < SIDE * SIDE; i++) {
        const Point at = {i % SIDE, i / SIDE};
        assert_int_equal(pixel(canvas, at.x, at.y), box_holds(area, at) ? 0x4063ff : 0x8040f0);
    }
}

static void night_is_blue_and_spares_the_bodies_and_the_grid(void **state) {
    Canvas *canvas = *state;
    Species species = species_default("White", DIET_HERBIVORE);
    species.color = 0xffffff;
    world_apply(canvas->world, &(Command){COMMAND_DROP, species, .point = {0, 0}});
    const Box body = box_around((Point){SIDE / 2, SIDE / 2}, 4);
    const Box land = {{1, 0}, {7, 100}};
    const Box line = {{8, 0}, {8, 100}};
    double bodies[2];
    double lands[2];
    double lines[2];
    for (int is_night = 0; is_night < 2; is_night++) {
        look(canvas, WINTER + (is_night ? MIDNIGHT : NOON), true);
        bodies[is_night] = mean(canvas, body, GREEN);
        lands[is_night] = mean(canvas, land, GREEN);
        lines[is_night] = lands[is_night] - mean(canvas, line, GREEN);
        assert_int_equal(mean(canvas, land, BLUE) > mean(canvas, land, RED), is_night);
    }
    assert_true(lands[1] < 0.65 * lands[0]);
    assert_true(bodies[1] > 0.75 * bodies[0]);
    assert_true(lines[1] > 0.75 * lines[0]);
}

static void an_autumn_night_is_blue_too(void **state) {
    Canvas *canvas = *state;
    look(canvas, 4 * DAY + MIDNIGHT, false);
    assert_true(mean(canvas, SCREEN, BLUE) > mean(canvas, SCREEN, RED) + 15);
}

static void the_grid_grows_bolder_at_dusk_with_no_step_to_see(void **state) {
    Canvas *canvas = *state;
    double last = 0;
    for (int64_t tick = 360; tick < 500; tick += 4) {
        look(canvas, SUMMER + tick, true);
        const double contrast = mean(canvas, (Box){{7, 0}, {7, 100}}, GREEN) -
                                mean(canvas, (Box){{8, 0}, {8, 100}}, GREEN);
        assert_true(last == 0 || fabs(contrast / last - 1) < 0.15);
        last = contrast;
    }
}

static void a_year_has_no_sudden_change_even_within_a_tick(void **state) {
    Canvas *canvas = *state;
    capture(canvas, 0);
    canvas->frame.rules.rain = 100;
    Atmosphere last = atmosphere_of(canvas, 0, 1);
    for (int64_t tick = 1; tick <= 9 * (int64_t)DAY; tick++) {
        for (int quarter = 1; quarter <= 4; quarter++) {
            const Atmosphere next = atmosphere_of(canvas, tick, quarter / 4.0);
            assert_true(distance(last, next) < 0.03);
            last = next;
        }
    }
}

static void each_thing_in_the_air_keeps_to_its_time(void **state) {
    Canvas *canvas = *state;
    capture(canvas, 0);
    const int64_t ticks[AIR_KINDS] = {[AIR_FIREFLIES] = SUMMER + MIDNIGHT,
                                      [AIR_PETALS] = DAY + NOON,
                                      [AIR_LEAVES] = 5 * DAY + NOON,
                                      [AIR_FROST] = WINTER + 30};
    for (AirKind time = AIR_FIREFLIES; time < AIR_KINDS; time++) {
        const Atmosphere atmosphere = atmosphere_of(canvas, ticks[time], 1);
        for (AirKind kind = AIR_FIREFLIES; kind < AIR_KINDS; kind++) {
            assert_float_equal(atmosphere.amounts[kind], (kind == time ? 1.0F : 0.0F), 0.01);
        }
    }
    assert_true(atmosphere_of(canvas, WINTER + MIDNIGHT, 1).amounts[AIR_FIREFLIES] == 0);
    canvas->frame.rules.rain = 500;
    assert_true(atmosphere_of(canvas, SUMMER + MIDNIGHT, 1).amounts[AIR_FIREFLIES] == 0);
}

static void what_would_flicker_is_a_steady_mean(void **state) {
    Canvas *canvas = *state;
    Frame *frame = &canvas->frame;
    capture(canvas, 0);
    frame->rules.rain = 100;
    frame->pacer = (Pacer){.pace.speed = 4};
    assert_true(widest_swing(canvas) > 0.99);
    double mean_shade = 0;
    for (int64_t tick = 0; tick < DAY; tick++) {
        mean_shade += atmosphere_of(canvas, SUMMER + tick, 1).lights[LIT_GROUND].shade[1] / DAY;
    }
    frame->pacer = (Pacer){.pace.speed = INFINITY};
    const Atmosphere steady = atmosphere_of(canvas, 0, 1);
    assert_float_equal(steady.lights[LIT_GROUND].shade[1], mean_shade, 0.005);
    assert_true(widest_swing_from(canvas, steady) < 1e-9);
    frame->pacer = (Pacer){.pace.speed = 32};
    assert_true(widest_swing_from(canvas, steady) < 0.15);
    frame->pacer = (Pacer){.pace.speed = INFINITY};
    frame->pacer.rate = 10; /* all that a large world manages */
    assert_true(widest_swing(canvas) > 0.99);
    frame->pacer = (Pacer){.pace = {.paused = true, .speed = 32}};
    assert_true(widest_swing(canvas) > 0.99);

    frame->pacer = (Pacer){.pace.speed = 1};
    frame->rules.rain = frame->rules.year_length = 0;
    frame->rules.day_length = 10;
    assert_true(widest_swing_from(canvas, steady) < 1e-9);
}

static void a_jump_fades_and_then_the_picture_rests(void **state) {
    Canvas *canvas = *state;
    look(canvas, SUMMER + NOON, false);
    const uint64_t noon = fingerprint(canvas);
    double brightness = mean(canvas, SCREEN, GREEN);
    capture(canvas, SUMMER + MIDNIGHT);
    canvas->frame.target = WINTER;
    draw(canvas, 1, false);
    assert_int_equal(fingerprint(canvas), noon);

    canvas->frame.target = canvas->frame.tick;
    int frames = 0;
    for (; frames < 200 && !draw(canvas, FRAME_SECONDS, false); frames++) {
        assert_float_equal(mean(canvas, SCREEN, GREEN), brightness, 2);
        brightness = mean(canvas, SCREEN, GREEN);
    }
    assert_in_range(frames, 60, 150);
    const uint64_t midnight = fingerprint(canvas);
    assert_true(draw(canvas, 1, false));
    assert_int_equal(fingerprint(canvas), midnight);
}

/* Of the particles alone, on black. */
static uint64_t draw_particles(Canvas *canvas, const Atmosphere *atmosphere) {
    const Scenery scenery = {&canvas->view->sprites, &canvas->view->ground.terrain_copy,
                             &(Moment){&canvas->frame, &canvas->camera, 1, 0}, 0};
    paint_fill(canvas->renderer, rect_of(SCREEN), 0xff000000);
    weather_draw_on_ground(&scenery, atmosphere);
    weather_draw_in_air(&scenery, atmosphere);
    return fingerprint(canvas);
}

static void particles_belong_to_the_world_even_across_a_seam(void **state) {
    Canvas *canvas = *state;
    const Atmosphere everything = {.amounts = {1, 1, 1, 1, 1, 1}};
    const Box patch = {{0, 0}, {SIDE - 101, SIDE - 1}};
    look(canvas, NOON, false);
    draw_particles(canvas, &everything);
    const double before = mean(canvas, box_shift(patch, (Point){100, 0}), GREEN);
    assert_true(before > 0);
    canvas->camera.center = (Vector){WORLD_SIDE + 100, -WORLD_SIDE};
    look(canvas, NOON, false);
    const uint64_t now = draw_particles(canvas, &everything);
    assert_true(mean(canvas, patch, GREEN) == before);
    canvas->frame.tick++;
    assert_int_not_equal(draw_particles(canvas, &everything), now);
}

static double light_of_particles(Canvas *canvas, AirKind kind, double amount) {
    Atmosphere atmosphere = {0};
    atmosphere.amounts[kind] = amount;
    double sum = 0;
    for (canvas->frame.tick = 0; canvas->frame.tick < 1000; canvas->frame.tick += 50) {
        draw_particles(canvas, &atmosphere);
        sum += mean(canvas, SCREEN, GREEN);
    }
    return sum;
}

static void soak(Frame *frame, uint8_t moisture) {
    for (int32_t i = 0; i < frame->ground.topsoil.count; i++) {
        Topsoil *topsoil = &frame->ground.topsoil.items[i].topsoil;
        for (int32_t sod = 0; sod < CHUNK_SODS * CHUNK_SODS; sod++) {
            topsoil->sods[sod / CHUNK_SODS][sod % CHUNK_SODS].moisture = moisture;
        }
    }
}

static void particles_follow_the_rainfall_and_the_ground(void **state) {
    Canvas *canvas = *state;
    topsoil_lay(canvas->world);
    look(canvas, NOON, false);
    const double drizzle = light_of_particles(canvas, AIR_RAIN, 0.25);
    assert_true(fabs(light_of_particles(canvas, AIR_RAIN, 1) / drizzle - 4) < 1);

    soak(&canvas->frame, 10);
    const double over_dry = light_of_particles(canvas, AIR_FIREFLIES, 1);
    soak(&canvas->frame, 90);
    assert_true(light_of_particles(canvas, AIR_FIREFLIES, 1) > 4 * over_dry);

    assert_true(light_of_particles(canvas, AIR_MOONLIGHT, 1) == 0);
    world_apply(canvas->world, &(Command){COMMAND_PAINT, .terrain = TERRAIN_WATER, .brush = 10});
    look(canvas, NOON, false);
    assert_true(light_of_particles(canvas, AIR_MOONLIGHT, 1) > 0);
}

static void a_device_shows_on_each_lap_by_day_and_night_and_fades_out(void **state) {
    Canvas *canvas = *state;
    canvas->camera.zoom = 0.1;
    const Box spot = box_around(camera_to_screen(&canvas->camera, (Vector){WORLD_SIDE, 0}), 3);
    const Box away = box_shift(spot, (Point){0, 24});
    for (int i = 0; i < 2 * DEVICE_COUNT; i++) {
        look(canvas, WINTER + (i % 2 ? MIDNIGHT : NOON), false);
        const double plain = mean(canvas, spot, RED);
        const double elsewhere = mean(canvas, away, RED);
        Device *device = &canvas->frame.devices[i / 2];
        device->ticks_left = 100;
        draw(canvas, 0, false);
        const double gain = mean(canvas, spot, RED) - plain;
        assert_true(gain > 25);
        assert_true(mean(canvas, away, RED) == elsewhere);
        device->ticks_left = 2;
        draw(canvas, 0, false);
        assert_true(fabs((mean(canvas, spot, RED) - plain) / gain - 0.4) < 0.2);
    }
}

static void classic_has_no_sky_to_pay_for(void **state) {
    Canvas *canvas = *state;
    capture(canvas, 0);
    canvas->frame.rules = rules_preset(PRESET_CLASSIC);
    assert_true(widest_swing(canvas) == 0);
    set_tick(&canvas->frame, MIDNIGHT);
    draw(canvas, 0, false);
    assert_null(canvas->view->lighting.strip);
    assert_int_equal(canvas->view->sprites.cache.count, 0);
}

#define CANVAS_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

static void the_rule_light_shows_but_hides_nothing_and_spares_classic(void **state) {
    Canvas *canvas = *state;
    capture(canvas, 0);
    Rules *rules = &canvas->frame.rules;
    const int32_t usual = rules->light;
    rules->light = 0;
    assert_float_equal(atmosphere_of(canvas, 0, 1).lights[LIT_SCENE].shade[1], 0.35, 0.15);
    rules->light = 10 * usual;
    assert_float_equal(atmosphere_of(canvas, 0, 1).lights[LIT_SCENE].glow[1], 0.03, 0.02);
    *rules = rules_preset(PRESET_CLASSIC);
    rules->light = 0;
    assert_true(distance(atmosphere_of(canvas, 0, 1), (Atmosphere){0}) == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CANVAS_TEST(light_changes_exactly_its_area_and_never_overflows),
        CANVAS_TEST(night_is_blue_and_spares_the_bodies_and_the_grid),
        CANVAS_TEST(an_autumn_night_is_blue_too),
        CANVAS_TEST(the_grid_grows_bolder_at_dusk_with_no_step_to_see),
        CANVAS_TEST(a_year_has_no_sudden_change_even_within_a_tick),
        CANVAS_TEST(each_thing_in_the_air_keeps_to_its_time),
        CANVAS_TEST(what_would_flicker_is_a_steady_mean),
        CANVAS_TEST(a_jump_fades_and_then_the_picture_rests),
        CANVAS_TEST(particles_belong_to_the_world_even_across_a_seam),
        CANVAS_TEST(particles_follow_the_rainfall_and_the_ground),
        CANVAS_TEST(a_device_shows_on_each_lap_by_day_and_night_and_fades_out),
        CANVAS_TEST(classic_has_no_sky_to_pay_for),
        CANVAS_TEST(the_rule_light_shows_but_hides_nothing_and_spares_classic),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
