/* A jar's glass and light, drawn straight into the pixels of a window that nobody sees. */
#include "sim/rules/sky.h"
#include "support/unit.h"
#include "view/ground/vessel.h"
#include "view/view.h"

#include <math.h>

enum { SIDE = 480, WORLD_SIDE = 320, MARGIN = (SIDE - WORLD_SIDE) / 2 };
enum { NOON = 187, MIDNIGHT = 562 }; /* ticks */

typedef struct {
    SDL_Window *window;
    SDL_Renderer *renderer;
    View *view;
    World *world;
    Frame frame;
    Camera camera;
} Canvas;

static int set_up(void **state) {
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    assert_int_equal(SDL_Init(SDL_INIT_VIDEO), 0);
    Canvas *canvas = memory_allocate(1, sizeof *canvas);
    Rules rules = rules_preset(PRESET_LIVING);
    rules.rain = 0;
    canvas->window = SDL_CreateWindow("", 0, 0, SIDE, SIDE, 0);
    canvas->renderer = SDL_CreateRenderer(canvas->window, -1, SDL_RENDERER_SOFTWARE);
    canvas->view = view_create(canvas->renderer, "assets", &(Error){0});
    canvas->world = world_create(&(WorldConfig){{{WORLD_SIDE, WORLD_SIDE}, false}, 1, rules});
    canvas->world->is_jar = true;
    canvas->camera = (Camera){{WORLD_SIDE / 2.0, WORLD_SIDE / 2.0}, 1, {SIDE, SIDE}};
    *state = canvas;
    return canvas->view == NULL;
}

static int tear_down(void **state) {
    Canvas *canvas = *state;
    frame_destroy(&canvas->frame);
    world_destroy(canvas->world);
    view_destroy(canvas->view);
    SDL_DestroyRenderer(canvas->renderer);
    SDL_DestroyWindow(canvas->window);
    SDL_Quit();
    free(canvas);
    return 0;
}

static void set_tick(Frame *frame, int64_t tick) {
    frame->tick = tick;
    frame->sky = sky_at(&frame->rules, frame->seed, tick);
}

static Moment capture(Canvas *canvas, int64_t tick) {
    const Space space = world_space(canvas->world);
    const Request request = view_request(canvas->view, &canvas->camera, &space);
    frame_capture(&canvas->frame, canvas->world, &request);
    set_tick(&canvas->frame, tick);
    return (Moment){&canvas->frame, &canvas->camera, 1, INFINITY};
}

/* Over a screen of `litter`. Returns a hash of the pixels. */
static uint64_t look(Canvas *canvas, int64_t tick, Color litter) {
    const Moment moment = capture(canvas, tick);
    paint_fill(canvas->renderer, (SDL_Rect){0, 0, SIDE, SIDE}, litter | 0xff000000);
    view_draw(canvas->view, &moment, (ViewOptions){.grid = true, .ground_seconds = INFINITY});
    SDL_RenderFlush(canvas->renderer);
    view_end_frame(canvas->view);
    const Color *pixels = SDL_GetWindowSurface(canvas->window)->pixels;
    uint64_t hash = 0;
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        hash = hash_add(hash, pixels[i] & 0xffffff);
    }
    return hash;
}

typedef enum { BLUE = 0, GREEN = 8, RED = 16 } Channel;

/* So many pixels east of the world, halfway down. */
static int32_t beside(const Canvas *canvas, int32_t out, Channel channel) {
    const Color *pixels = SDL_GetWindowSurface(canvas->window)->pixels;
    return (int32_t)(pixels[SIDE / 2 * SIDE + MARGIN + WORLD_SIDE + out] >> channel & 255);
}

static void the_glass_stands_on_a_table_in_the_light_of_the_hour(void **state) {
    Canvas *canvas = *state;
    look(canvas, NOON, 0);
    const int32_t by_day = beside(canvas, VESSEL_WALL - 3, GREEN);
    assert_true(by_day > beside(canvas, VESSEL_WALL - 3, RED) + 20);
    assert_true(beside(canvas, VESSEL_WALL + 1, GREEN) < by_day / 2);
    assert_true(beside(canvas, MARGIN - 1, RED) > beside(canvas, MARGIN - 1, GREEN));
    assert_true(beside(canvas, MARGIN - 1, RED) > beside(canvas, VESSEL_WALL + 1, RED));
    look(canvas, MIDNIGHT, 0);
    assert_true(beside(canvas, VESSEL_WALL - 3, GREEN) < by_day - 15);
}

static void the_glass_hides_no_cell_but_those_in_the_corners(void **state) {
    const Space space = world_space(((Canvas *)*state)->world);
    for (int32_t y = 0; y < WORLD_SIDE; y++) {
        Glaze row[SOIL_ROW];
        vessel_paint_row(&(Spot){&space, 1, {0, y}, 0.5F, 0.5F, 1}, row);
        const bool is_near_corner = int_min(y, WORLD_SIDE - 1 - y) < CELL_SIZE;
        for (int32_t x = CELL_SIZE / 2; x < SOIL_ROW && y % CELL_SIZE == CELL_SIZE / 2;
             x += CELL_SIZE) {
            assert_true(row[x].clarity > 0.6F || (is_near_corner && x < CELL_SIZE));
        }
    }
}

static void a_kept_picture_is_the_same_as_a_fresh_one_at_any_zoom(void **state) {
    Canvas *canvas = *state;
    const double zooms[] = {0.3, 0.73, 1.1};
    for (int32_t i = 0; i < COUNT_OF(zooms); i++) {
        const int64_t tick = i == 0 ? NOON : MIDNIGHT;
        canvas->camera.zoom = zooms[i];
        const uint64_t fresh = look(canvas, tick, 0xff00ff);
        assert_true(look(canvas, tick, 0x00ff00) == fresh);
        assert_true(canvas->view->backdrop.is_kept);
        assert_true(look(canvas, tick, 0x0000ff) == fresh);
    }
}

static void animals_are_enlarged_only_in_a_jar_seen_from_afar(void **state) {
    Canvas *canvas = *state;
    const Moment moment = capture(canvas, NOON);
    assert_true(animal_enlargement(&moment) > 1.3);
    double last = 0;
    for (int32_t step = 1; step <= 80; step++) { /* none shrinks as the camera comes closer */
        canvas->camera.zoom = step / 20.0;
        assert_true(canvas->camera.zoom * animal_enlargement(&moment) > last);
        last = canvas->camera.zoom * animal_enlargement(&moment);
    }
    assert_float_equal(animal_enlargement(&moment), 1, 0);
    canvas->camera.zoom = 1;
    canvas->frame.is_jar = false;
    assert_float_equal(animal_enlargement(&moment), 1, 0);
}

static void condensation_outlasts_a_shower_and_then_dries(void **state) {
    Canvas *canvas = *state;
    const Moment moment = capture(canvas, 0);
    canvas->frame.rules.rain = 100;
    int64_t last_rain = -1;
    int32_t lingering = 0;
    for (int64_t tick = 0; tick < 6000; tick += 5) {
        set_tick(&canvas->frame, tick);
        last_rain = canvas->frame.sky.rainfall > 0 ? tick : last_rain;
        if (atmosphere_at(&moment).amounts[AIR_CONDENSATION] > 0) {
            assert_true(last_rain >= 0 && tick - last_rain < 250);
            lingering += tick > last_rain;
        }
    }
    assert_true(lingering > 0);
}

#define WITH_CANVAS(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_CANVAS(the_glass_stands_on_a_table_in_the_light_of_the_hour),
        WITH_CANVAS(the_glass_hides_no_cell_but_those_in_the_corners),
        WITH_CANVAS(a_kept_picture_is_the_same_as_a_fresh_one_at_any_zoom),
        WITH_CANVAS(animals_are_enlarged_only_in_a_jar_seen_from_afar),
        WITH_CANVAS(condensation_outlasts_a_shower_and_then_dries),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
