/* How the picture changes from frame to frame at each speed, and how a world looks from afar. */
#include "content/scenario.h"
#include "sim/rules/sky.h"
#include "support/scratch.h"
#include "support/unit.h"
#include "view/view.h"

#include <math.h>
#include <string.h>

enum { SIDE = 128, PIXELS = SIDE * SIDE, FRAME_RATE = 30, YEAR = 6000 };

static Path assets;

static struct {
    SDL_Surface *image;
    SDL_Renderer *renderer;
    View *view;
    World *world;
    Frame frame;
    Camera camera;
    double tick;
    double pixels[PIXELS]; /* the brightness of each, from 0 to 255 */
} rig;

static int set_up(void **state) {
    (void)state;
    memset(&rig, 0, sizeof rig);
    rig.image = SDL_CreateRGBSurfaceWithFormat(0, SIDE, SIDE, 32, SDL_PIXELFORMAT_RGB888);
    rig.renderer = SDL_CreateSoftwareRenderer(rig.image);
    rig.view = view_create(rig.renderer, assets.text, &(Error){0});
    return rig.view == NULL;
}

static int tear_down(void **state) {
    (void)state;
    frame_destroy(&rig.frame);
    world_destroy(rig.world);
    view_destroy(rig.view);
    SDL_DestroyRenderer(rig.renderer);
    SDL_FreeSurface(rig.image);
    return 0;
}

static void capture(void) {
    const Space space = world_space(rig.world);
    const Request request = view_request(rig.view, &rig.camera, &space);
    frame_capture(&rig.frame, rig.world, &request);
}

/* The camera is on its middle. */
static void open_world(const char *scenario, double zoom) {
    scratch_write("world.lua", scenario);
    rig.world =
        world_open(&(WorldOptions){.assets = assets.text, .scenario = "world.lua"}, &(Error){0});
    assert_non_null(rig.world);
    const Vector size = vector_of(world_space(rig.world).size);
    rig.camera = (Camera){{size.x / 2, size.y / 2}, zoom, {SIDE, SIDE}};
    capture();
}

typedef struct {
    double brightness; /* the mean */
    double change;     /* of a pixel since the last picture, on average */
    double roughness;  /* from a pixel to the next, on average */
    bool is_settled;
} Picture;

static Picture measure(bool is_settled) {
    Picture picture = {.is_settled = is_settled};
    SDL_RenderFlush(rig.renderer);
    view_end_frame(rig.view);
    for (int32_t i = 0; i < PIXELS; i++) {
        const Color color = ((const Color *)rig.image->pixels)[i];
        const double brightness =
            0.3 * (color >> 16 & 255) + 0.59 * (color >> 8 & 255) + 0.11 * (color & 255);
        picture.brightness += brightness / PIXELS;
        picture.change += fabs(brightness - rig.pixels[i]) / PIXELS;
        picture.roughness += i > 0 ? fabs(brightness - rig.pixels[i - 1]) / PIXELS : 0;
        rig.pixels[i] = brightness;
    }
    return picture;
}

static Picture draw(double seconds) {
    const Moment moment = {&rig.frame, &rig.camera, rig.tick - floor(rig.tick), seconds};
    return measure(view_draw(rig.view, &moment, (ViewOptions){.ground_seconds = INFINITY}));
}

/* With nothing to ease from. */
static Picture draw_afresh(void) {
    rig.view->has_atmosphere = false;
    return draw(0);
}

/* Only the sky moves on. */
static void go_to(double tick) {
    rig.tick = tick;
    rig.frame.tick = (int64_t)tick + 1;
    rig.frame.sky = sky_at(&rig.frame.rules, rig.frame.seed, rig.frame.tick);
}

static void set_rate(double rate) {
    const double speed = rate / TICKS_PER_SECOND;
    rig.frame.pacer =
        (Pacer){.pace = {rate == 0, speed <= 32 ? fmax(1, speed) : INFINITY}, .rate = rate};
}

static Picture draw_next(void) {
    go_to(rig.tick + rig.frame.pacer.rate / FRAME_RATE);
    return draw(1.0 / FRAME_RATE);
}

static void assert_below(const char *what, double at, double value, double limit) {
    if (!(value < limit)) {
        fail_msg("%s at %g is %.2f, and should be under %g", what, at, value, limit);
    }
}

static const char GARDEN[] = "return { width = 512, height = 512, populate = {"
                             "{ species = 'daisy', count = 30, age = 'mixed' },"
                             "{ species = 'butterfly', count = 30, age = 'mixed' } } }";

/* Each run starts at a dusk, as autumn turns to winter. A flash is a rise and a fall together. */
TEST(brightness_changes_gently_at_every_speed) {
    enum { FRAMES = 8 * FRAME_RATE, FLASH = FRAME_RATE / 4, DUSK = YEAR + 4120 };
    static const double RATES[] = {5, 20, 40, 80, 160, 600, 3000, 12000};
    open_world(GARDEN, 0.5);
    for (int32_t i = 0; i < COUNT_OF(RATES); i++) {
        double brightness[FRAMES];
        set_rate(RATES[i]);
        go_to(DUSK);
        brightness[0] = draw_afresh().brightness;
        double step = 0;
        double flash = 0;
        for (int32_t now = 1; now < FRAMES; now++) {
            brightness[now] = draw_next().brightness;
            step = fmax(step, fabs(brightness[now] - brightness[now - 1]));
            if (now >= 2 * FLASH) {
                const double first = brightness[now - FLASH] - brightness[now - 2 * FLASH];
                const double second = brightness[now] - brightness[now - FLASH];
                flash = fmax(flash, first * second < 0 ? fmin(fabs(first), fabs(second)) : 0);
            }
        }
        assert_below("the step of brightness", RATES[i], step, 4);
        assert_below("a flash", RATES[i], flash, 5);
    }
}

TEST(the_seasons_still_turn_at_top_speed_and_a_pause_eases_back_to_the_true_picture) {
    open_world(GARDEN, 0.5);
    set_rate(12345);
    go_to(YEAR);
    double last = draw_afresh().brightness;
    const double spring = last;
    for (int32_t i = 0; i < 10 * FRAME_RATE; i++) {
        last = draw_next().brightness;
    }
    assert_true(last > spring + 15); /* frost */

    go_to(3 * YEAR + 2000);
    set_rate(0);
    Picture picture = {0};
    for (int32_t frames = 0; !picture.is_settled; frames++) {
        picture = draw_next();
        assert_below("the step of brightness", frames, fabs(picture.brightness - last), 5);
        assert_true(frames < 4 * FRAME_RATE);
        last = picture.brightness;
    }
    assert_below("the difference", 0, draw_afresh().change, 0.5);
}

/* Between two frames, the animals are put elsewhere. */
static double change_as_animals_jump(double rate) {
    set_rate(rate);
    draw_afresh();
    double change = 0;
    for (int32_t i = 0; i < FRAME_RATE; i++) {
        for (int32_t index = 0; index < rig.frame.bodies.count; index++) {
            Body *body = &rig.frame.bodies.items[index];
            body->position.x = (body->position.x + (body_is_plant(body) ? 0 : 101)) % 512;
        }
        change = draw(1.0 / FRAME_RATE).change;
    }
    return change;
}

TEST(animals_that_jump_about_are_a_blur_but_a_pan_is_sharp) {
    open_world(GARDEN, 0.5);
    const double sharp = change_as_animals_jump(160);
    assert_below("the change", 12000, change_as_animals_jump(12000), sharp / 3);
    rig.camera.center.x += 40;
    draw(1.0 / FRAME_RATE);
    assert_below("what lingers", 12000, draw_afresh().change, 1);
}

TEST(rain_falls_no_faster_than_at_twice_the_speed_and_effects_are_left_out) {
    open_world(GARDEN, 0.5);
    ARRAY_PUSH(&rig.frame.effects, (WorldEvent){.kind = WORLD_EVENT_BLOW});
    static TimeLapse lapse;
    for (int32_t speed = 1; speed <= 32; speed *= 2) {
        set_rate(speed * TICKS_PER_SECOND);
        Moment moment = {&rig.frame, &rig.camera, 0, INFINITY};
        time_lapse_follow(&lapse, &moment);
        rig.frame.tick += (int64_t)speed * TICKS_PER_SECOND;
        moment.seconds = 1;
        assert_int_equal(time_lapse_follow(&lapse, &moment)->effects.count, speed <= 4);
        assert_int_equal(lround(speed * TICKS_PER_SECOND - lapse.air_lag), speed == 1 ? 5 : 10);
    }
}

/* As dense as `multitude`. */
static const char PLAIN[] = "return { width = 10240, height = 10240,"
                            "rules = { preset = 'classic', cap = 10000 }, populate = {"
                            "{ species = 'clover', count = 4000, age = 'mixed' },"
                            "{ species = 'beetle', count = 4000, age = 'mixed' },"
                            "{ species = 'spider', count = 3, age = 'mixed' } } }";

static Picture draw_dots_on_black(void) {
    paint_fill(rig.renderer, (SDL_Rect){0, 0, SIDE, SIDE}, 0xff000000);
    dots_draw(&rig.view->dots, rig.renderer, &(Moment){&rig.frame, &rig.camera, 1, 0});
    return measure(true);
}

static void keep_bodies(bool (*is_kept)(const Body *body)) {
    int32_t kept = 0;
    for (int32_t i = 0; i < rig.frame.bodies.count; i++) {
        if (is_kept(&rig.frame.bodies.items[i])) {
            rig.frame.bodies.items[kept++] = rig.frame.bodies.items[i];
        }
    }
    rig.frame.bodies.count = kept;
}

static bool is_western_plant(const Body *body) {
    return body_is_plant(body) && body->position.x < 5120;
}

static bool is_animal(const Body *body) {
    return !body_is_plant(body);
}

static bool is_in_sample(const Body *body) {
    return body->id % 8 == 0;
}

static bool is_hunter(const Body *body) {
    return body->diet == DIET_CARNIVORE;
}

static int32_t count_lit(Box box) {
    int32_t count = 0;
    for (int32_t i = 0; i < PIXELS; i++) {
        count += box_holds(box, (Point){i % SIDE, i / SIDE}) && rig.pixels[i] > 3;
    }
    return count;
}

static const double WHOLE = SIDE / 10240.0;
static const Box SCREEN = {{0, 0}, {SIDE - 1, SIDE - 1}};

TEST(from_afar_plants_are_a_smooth_wash_where_they_grow_which_pans_with_the_world) {
    open_world(PLAIN, WHOLE);
    keep_bodies(is_western_plant);
    assert_below("the roughness", WHOLE, draw_dots_on_black().roughness, 0.6);
    assert_int_equal(count_lit((Box){{8, 8}, {47, 107}}), 40 * 100);
    assert_int_equal(count_lit((Box){{84, 0}, SCREEN.max}), 0);

    double row[SIDE];
    const double *middle = &rig.pixels[PIXELS / 2];
    memcpy(row, middle, sizeof row);
    rig.camera.center.x += 3 / WHOLE;
    draw_dots_on_black();
    assert_memory_equal(middle, &row[3], (SIDE - 3) * sizeof *row);
}

TEST(from_afar_a_few_animals_are_marked_among_them_all_the_rare_and_the_selected) {
    open_world(PLAIN, WHOLE);
    keep_bodies(is_animal);
    draw_dots_on_black();
    assert_in_range(count_lit(SCREEN), 50, PIXELS / 50);

    const Body *beetle = rig.frame.bodies.items;
    while (is_hunter(beetle) || beetle->id % 2 == 0) {
        beetle++;
    }
    rig.frame.selected = beetle->id;
    assert_true(draw_dots_on_black().change > 0);
    rig.frame.selected = NOBODY;

    keep_bodies(is_hunter);
    assert_int_equal(rig.frame.bodies.count, 3);
    for (double last = draw_dots_on_black().brightness; rig.frame.bodies.count > 0;) {
        rig.frame.bodies.count--;
        const double brightness = draw_dots_on_black().brightness;
        assert_true(brightness < last);
        last = brightness;
    }
}

static bool is_grazer(const Body *body) {
    return body->diet == DIET_HERBIVORE;
}

TEST(a_frame_that_holds_only_a_sample_has_the_same_marks) {
    open_world(PLAIN, WHOLE);
    keep_bodies(is_grazer);
    assert_true(draw_dots_on_black().brightness > 0);
    keep_bodies(is_in_sample);
    rig.frame.sampling = 8;
    assert_true(draw_dots_on_black().change == 0);
}

TEST(a_zoom_has_no_step_of_brightness_even_where_sprites_take_over) {
    open_world(PLAIN, 0.04);
    double last = draw(0).brightness;
    for (int32_t i = 0; i < 75; i++) {
        rig.camera.zoom *= 1.02;
        capture();
        const double brightness = draw(0).brightness;
        assert_below("the step of brightness", rig.camera.zoom, fabs(brightness - last), 1.5);
        last = brightness;
    }
}

#define WITH_RIG(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    assets = path_resolve("assets");
    const struct CMUnitTest tests[] = {
        WITH_RIG(brightness_changes_gently_at_every_speed),
        WITH_RIG(the_seasons_still_turn_at_top_speed_and_a_pause_eases_back_to_the_true_picture),
        WITH_RIG(animals_that_jump_about_are_a_blur_but_a_pan_is_sharp),
        WITH_RIG(rain_falls_no_faster_than_at_twice_the_speed_and_effects_are_left_out),
        WITH_RIG(from_afar_plants_are_a_smooth_wash_where_they_grow_which_pans_with_the_world),
        WITH_RIG(from_afar_a_few_animals_are_marked_among_them_all_the_rare_and_the_selected),
        WITH_RIG(a_frame_that_holds_only_a_sample_has_the_same_marks),
        WITH_RIG(a_zoom_has_no_step_of_brightness_even_where_sprites_take_over),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
