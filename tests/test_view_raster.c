/* What is drawn straight into a window's pixels, against what SDL draws in memory. */
#include "base/dice.h"
#include "support/unit.h"
#include "view/draw/cache.h"
#include "view/draw/lighting.h"
#include "view/draw/raster.h"

enum { SIDE = 200, PICTURE = 23, ROUNDS = 150 };
enum { ROUNDING = 4 }; /* of a channel, since SDL rounds down at each step */

static const SDL_Rect SCREEN = {0, 0, SIDE, SIDE};

static Color any_color(Dice *dice) {
    static const Color OPAQUE = 0xff000000;
    const Color color = (Color)dice_next(dice);
    const Color choices[] = {color, color | OPAQUE, color & ~OPAQUE};
    return choices[dice_range(dice, 0, COUNT_OF(choices) - 1)];
}

static SDL_Rect any_square(Dice *dice, int32_t side) {
    const int32_t x = dice_range(dice, -side - 2, SIDE + 2);
    return (SDL_Rect){x, dice_range(dice, -side - 2, SIDE + 2), side, side};
}

static void fill(SDL_Renderer *renderer, Dice *dice) {
    const SDL_Rect place = any_square(dice, dice_range(dice, 0, 90));
    paint_fill(renderer, place, any_color(dice));
}

static void draw_picture(SDL_Renderer *renderer, Dice *dice, SDL_Rect place) {
    Cache cache = cache_create(renderer, 0);
    SDL_Surface *image =
        SDL_CreateRGBSurfaceWithFormat(0, PICTURE + 5, PICTURE + 5, 32, SDL_PIXELFORMAT_ARGB8888);
    for (int32_t i = 0; i < image->w * image->h; i++) {
        ((Color *)image->pixels)[i] = any_color(dice);
    }
    paint_picture(renderer, cache_add(&cache, 1, image), (SDL_Rect){2, 3, PICTURE, PICTURE}, place,
                  any_color(dice));
    cache_destroy(&cache);
}

static void copy(SDL_Renderer *renderer, Dice *dice) {
    draw_picture(renderer, dice, any_square(dice, PICTURE));
}

/* SDL shifts a stretched picture where it is cut, so this one is whole. */
static void stretch(SDL_Renderer *renderer, Dice *dice) {
    SDL_RenderSetClipRect(renderer, NULL);
    draw_picture(renderer, dice, (SDL_Rect){7, 9, dice_range(dice, 1, 5) * PICTURE, 3 * PICTURE});
}

/* The game lights nothing while it clips. */
static void light(SDL_Renderer *renderer, Dice *dice) {
    SDL_RenderSetClipRect(renderer, NULL);
    Lighting lighting = {0};
    const Spotlight spot = {rect_center(any_square(dice, 1)), 120, 0.2, {.glow = {0.3, 0.1, 0}}};
    lighting_apply(&lighting, renderer, (Box){{3, 5}, {181, 190}}, (Light){.shade = {0.5, 0.2, 0}},
                   spot);
    lighting_destroy(&lighting);
}

static void assert_same_pixels(const SDL_Surface *a, const SDL_Surface *b) {
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        const Color colors[] = {((const Color *)a->pixels)[i], ((const Color *)b->pixels)[i]};
        for (int32_t shift = 0; shift < 24; shift += 8) {
            if (abs((int)(colors[0] >> shift & 255) - (int)(colors[1] >> shift & 255)) > ROUNDING) {
                fail_msg("pixel %d is %08x, and not %08x", i, colors[0], colors[1]);
            }
        }
    }
}

/* The window has just been resized, which gives it new pixels. */
static void compare(void (*draw)(SDL_Renderer *renderer, Dice *dice)) {
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    assert_int_equal(SDL_Init(SDL_INIT_VIDEO), 0);
    SDL_Window *window = SDL_CreateWindow("", 0, 0, SIDE / 2, SIDE / 2, 0);
    SDL_Surface *image = SDL_CreateRGBSurfaceWithFormat(0, SIDE, SIDE, 32, SDL_PIXELFORMAT_RGB888);
    SDL_Renderer *renderers[] = {SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE),
                                 SDL_CreateSoftwareRenderer(image)};
    SDL_SetWindowSize(window, SIDE, SIDE);
    assert_true(raster_of_window(renderers[0], SCREEN, &(Raster){0}));
    assert_false(raster_of_window(renderers[1], SCREEN, &(Raster){0}));
    for (uint64_t round = 0; round < ROUNDS; round++) {
        for (int32_t i = 0; i < 2; i++) {
            Dice dice = {round};
            SDL_RenderSetClipRect(renderers[i], NULL);
            paint_fill(renderers[i], SCREEN, any_color(&dice) | 0xff000000);
            paint_line(renderers[i], (Point){0, 90}, (Point){SIDE, 90}, 40, 0, 0xff2080c0);
            SDL_RenderSetClipRect(renderers[i], round % 2 ? &(SDL_Rect){31, 42, 130, 99} : NULL);
            draw(renderers[i], &dice);
            SDL_RenderFlush(renderers[i]);
        }
        assert_same_pixels(SDL_GetWindowSurface(window), image);
    }
    SDL_DestroyRenderer(renderers[0]);
    SDL_DestroyRenderer(renderers[1]);
    SDL_FreeSurface(image);
    SDL_DestroyWindow(window);
    SDL_Quit();
}

TEST(a_fill_is_blended_and_cut_as_sdl_does_it) {
    compare(fill);
}

TEST(a_picture_is_tinted_and_cut_as_sdl_does_it) {
    compare(copy);
}

TEST(a_picture_is_stretched_as_sdl_does_it) {
    compare(stretch);
}

TEST(light_is_the_same_in_place_as_in_strips) {
    compare(light);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fill_is_blended_and_cut_as_sdl_does_it),
        cmocka_unit_test(a_picture_is_tinted_and_cut_as_sdl_does_it),
        cmocka_unit_test(a_picture_is_stretched_as_sdl_does_it),
        cmocka_unit_test(light_is_the_same_in_place_as_in_strips),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
