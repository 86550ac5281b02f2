/* How an animal's picture shows its shade and its traits. */
#include "base/hash.h"
#include "sim/commands.h"
#include "sim/core/state.h"
#include "view/draw/shades.h"
#include "view/view.h"

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

enum { SIDE = 160, USUAL_SIZE = 42 };

static const Color COLORS[] = {0x000000, 0xffffff, 0xf8f0a0, 0xc4ccd8, 0x0000ff, 0xe2503c};
static const int32_t FRAMES[] = {0, WALK_FRAMES / 2, CORPSE_FRAME, SLEEP_FRAME};
static const Trait SHOWN[] = {TRAIT_SPEED, TRAIT_DEFENSE, TRAIT_ATTACK, TRAIT_SIGHT};
static const uint8_t USUAL[TRAIT_COUNT] = {
    [TRAIT_DEFENSE] = 12, [TRAIT_SPEED] = 9, [TRAIT_SIGHT] = 30};

typedef struct {
    SDL_Surface *image;
    SDL_Renderer *renderer;
    View *view;
} Studio;

static int set_up(void **state) {
    Studio *studio = memory_allocate(1, sizeof *studio);
    studio->image = SDL_CreateRGBSurfaceWithFormat(0, SIDE, SIDE, 32, SDL_PIXELFORMAT_RGB888);
    studio->renderer = SDL_CreateSoftwareRenderer(studio->image);
    studio->view = view_create(studio->renderer, "assets", &(Error){0});
    *state = studio;
    return studio->view == NULL;
}

static int tear_down(void **state) {
    Studio *studio = *state;
    view_destroy(studio->view);
    SDL_DestroyRenderer(studio->renderer);
    SDL_FreeSurface(studio->image);
    free(studio);
    return 0;
}

static double lightness(Color color) {
    return 0.3 * (color >> 16 & 255) + 0.59 * (color >> 8 & 255) + 0.11 * (color & 255);
}

static SDL_Surface *render(const Studio *studio, Look look, Physique physique,
                           Rendition rendition) {
    const LayerStack stack =
        physique_stack(physique, look, &studio->view->sprites.sheets[look], &rendition);
    return stack_render(&stack, &rendition);
}

/* From the picture's center. Clear beyond its edge. */
static Color pixel_of(const SDL_Surface *image, int32_t x, int32_t y) {
    const Point at = {x + image->w / 2, y + image->h / 2};
    return box_holds((Box){{0, 0}, {image->w - 1, image->h - 1}}, at)
               ? ((const Color *)image->pixels)[at.y * image->w + at.x]
               : 0;
}

/* Of its opaque pixels, which leaves out the rim. Frees the image. */
static Color mean_color(SDL_Surface *image) {
    Color sums[3] = {0};
    Color count = 0;
    for (int32_t i = 0; i < image->w * image->h; i++) {
        const Color color = ((const Color *)image->pixels)[i];
        for (int32_t channel = 0; channel < 3 && color >> 24 > 250; channel++) {
            sums[channel] += color >> 8 * channel & 255;
        }
        count += color >> 24 > 250;
    }
    SDL_FreeSurface(image);
    assert_true(count > 50);
    count = SDL_max(count, 1);
    return sums[2] / count << 16 | sums[1] / count << 8 | sums[0] / count;
}

static void the_shades_of_any_look_and_color_are_far_apart_in_lightness(void **state) {
    for (Look look = 0; look < LOOK_FIRST_PLANT; look++) {
        for (int32_t i = 0; i < COUNT_OF(COLORS) * COUNT_OF(FRAMES); i++) {
            const int32_t frame = FRAMES[i % COUNT_OF(FRAMES)];
            const Rendition rendition = {.frame = frame,
                                         .size = USUAL_SIZE,
                                         .color = COLORS[i / COUNT_OF(FRAMES)],
                                         .faded = frame == CORPSE_FRAME};
            double seen[SHADE_COUNT];
            for (Shade shade = 0; shade < SHADE_COUNT; shade++) {
                seen[shade] = lightness(
                    mean_color(render(*state, look, physique_of(shade, USUAL), rendition)));
            }
            if (seen[SHADE_PALE] < seen[SHADE_MIDDLE] + 25 ||
                seen[SHADE_DARK] > seen[SHADE_MIDDLE] * 0.7) {
                fail_msg("%s, frame %d, in %06x: %.0f, %.0f, %.0f", LOOK_NAMES[look], frame,
                         rendition.color, seen[SHADE_PALE], seen[SHADE_MIDDLE], seen[SHADE_DARK]);
            }
        }
    }
}

static void a_red_and_a_blue_species_differ_in_every_shade(void **state) {
    for (Look look = 0; look < LOOK_FIRST_PLANT; look++) {
        for (Shade shade = 0; shade < SHADE_COUNT; shade++) {
            const Physique physique = physique_of(shade, USUAL);
            const Color red = mean_color(
                render(*state, look, physique, (Rendition){.size = USUAL_SIZE, .color = 0xff0000}));
            const Color blue = mean_color(
                render(*state, look, physique, (Rendition){.size = USUAL_SIZE, .color = 0x0000ff}));
            assert_true(red >> 16 > (blue >> 16) + 15 && (blue & 255) > (red & 255) + 15);
        }
    }
}

static void a_dark_animal_has_a_light_rim(void **state) {
    for (Look look = 0; look < LOOK_FIRST_PLANT; look++) {
        SDL_Surface *image =
            render(*state, look, physique_of(SHADE_DARK, USUAL), (Rendition){.size = USUAL_SIZE});
        int32_t light = 0;
        for (int32_t i = 0; i < image->w * image->h; i++) {
            const Color color = ((const Color *)image->pixels)[i];
            light += color >> 24 > 100 && color >> 24 < 250 && lightness(color) > 120;
        }
        SDL_FreeSurface(image);
        assert_true(light > USUAL_SIZE);
    }
}

static void dots_of_any_color_show_their_shades(void **state) {
    (void)state;
    for (int32_t i = 0; i < COUNT_OF(COLORS); i++) {
        const double middle = lightness(shade_color(SHADE_MIDDLE, COLORS[i]));
        assert_true(lightness(shade_color(SHADE_PALE, COLORS[i])) > middle + 50);
        assert_true(lightness(shade_color(SHADE_DARK, COLORS[i])) < middle * 0.7);
    }
}

/* Frees both. */
static int32_t pixels_that_differ(SDL_Surface *one, SDL_Surface *other) {
    int32_t count = 0;
    for (int32_t y = -SIDE / 2; y < SIDE / 2; y++) {
        for (int32_t x = -SIDE / 2; x < SIDE / 2; x++) {
            const Color a = pixel_of(one, x, y);
            const Color b = pixel_of(other, x, y);
            count += abs((int32_t)(a >> 24) - (int32_t)(b >> 24)) > 100 ||
                     (a >> 24 > 200 && fabs(lightness(a) - lightness(b)) > 40);
        }
    }
    SDL_FreeSurface(one);
    SDL_FreeSurface(other);
    return count;
}

static void each_trait_changes_every_look_at_every_step(void **state) {
    const Rendition rendition = {.size = 2 * USUAL_SIZE, .color = 0x78a8f8};
    for (Look look = 0; look < LOOK_FIRST_PLANT; look++) {
        for (int32_t i = 0; i < COUNT_OF(SHOWN); i++) {
            uint8_t traits[TRAIT_COUNT] = {0};
            Physique before = physique_of(SHADE_MIDDLE, traits);
            int32_t steps = 1;
            while (++traits[SHOWN[i]] <= SPECIES_MAX_POINTS) {
                const Physique now = physique_of(SHADE_MIDDLE, traits);
                if (memcmp(&now, &before, sizeof now) == 0) {
                    continue;
                }
                const int32_t changed = pixels_that_differ(render(*state, look, before, rendition),
                                                           render(*state, look, now, rendition));
                if (changed < 20) {
                    fail_msg("%s, at %d points of %s: %d pixels", LOOK_NAMES[look],
                             traits[SHOWN[i]], TRAIT_NAMES[SHOWN[i]], changed);
                }
                before = now;
                steps++;
            }
            assert_int_equal(steps, PHYSIQUE_STEPS);
        }
    }
}

/* What crosses a frame's edge would show as a speck in its neighbor. */
static void no_part_reaches_the_edge_of_its_frame(void **state) {
    const Studio *studio = *state;
    for (Look look = 0; look < LOOK_FIRST_PLANT; look++) {
        const Sheet *sheet = &studio->view->sprites.sheets[look];
        for (int32_t i = 0; i < sheet->rows * sheet->frames; i++) {
            const Cutout *cutout = &sheet->drawings[i].levels[0];
            const Point end = point_add(cutout->corner, cutout->size);
            if (int_min(cutout->corner.x, cutout->corner.y) < 0 ||
                int_max(end.x, end.y) > SHEET_SIDE) {
                fail_msg("%s, row %d, frame %d", LOOK_NAMES[look], i / sheet->frames,
                         i % sheet->frames);
            }
        }
    }
}

static uint64_t take_picture(const Studio *studio) {
    SDL_RenderFlush(studio->renderer);
    const uint64_t hash = hash_bytes(0, studio->image->pixels, sizeof(Color) * SIDE * SIDE);
    view_end_frame(studio->view);
    SDL_FillRect(studio->image, NULL, 0);
    return hash;
}

static void a_portrait_of_a_species_has_its_traits_and_its_shade(void **state) {
    const Studio *studio = *state;
    Sprites *sprites = &studio->view->sprites;
    const Point center = {SIDE / 2, SIDE / 2};
    Species species = species_default("Sitter", DIET_HERBIVORE);
    species.traits[TRAIT_SPEED] = 30;
    species.has_shade = true;
    species.shade = SHADE_DARK;
    creature_draw_portrait(sprites, &species, center, 64, 1);
    const uint64_t portrait = take_picture(studio);
    creature_draw_individual(sprites, &species, SHADE_DARK, species.traits, center, 64, 1);
    assert_true(take_picture(studio) == portrait);
    creature_draw_individual(sprites, &species, SHADE_PALE, species.traits, center, 64, 1);
    assert_true(take_picture(studio) != portrait);
    creature_draw_individual(sprites, &species, SHADE_DARK, USUAL, center, 64, 1);
    assert_true(take_picture(studio) != portrait);
}

/* Of one animal, which stands in the camera's middle. The caller destroys it. */
static Frame capture_animal(const Studio *studio, const Camera *camera) {
    World *world =
        world_create(&(WorldConfig){{{4096, 4096}, true}, 1, rules_preset(PRESET_LIVING)});
    world_apply(world, &(Command){.kind = COMMAND_DROP,
                                  .species = species_default("Sitter", DIET_HERBIVORE),
                                  .point = vector_floor(camera->center)});
    const Space space = world_space(world);
    const Request request = view_request(studio->view, camera, &space);
    Frame frame = {0};
    frame_capture(&frame, world, &request);
    world_destroy(world);
    assert_int_equal(frame.bodies.count, 1);
    return frame;
}

static uint64_t draw_bodies(const Studio *studio, const Frame *frame, const Camera *camera) {
    View *view = studio->view;
    const Moment moment = {frame, camera, 1, 0};
    view->creatures.scenes++; /* so that it takes its pose at once */
    if (camera->zoom < 0.14) {
        dots_draw(&view->dots, studio->renderer, &moment);
    } else {
        creatures_draw(&view->creatures, &view->sprites, &moment);
    }
    return take_picture(studio);
}

static void the_world_shows_an_animals_own_shade_only_if_the_rules_have_shades(void **state) {
    static const struct {
        double zoom;
        BodyState state;
    } CASES[] = {{0.1, BODY_ALIVE}, {0.3, BODY_ALIVE}, {2, BODY_ALIVE}, {2, BODY_CORPSE}};
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        const Camera camera = {{800, 800}, CASES[i].zoom, {SIDE, SIDE}};
        Frame frame = capture_animal(*state, &camera);
        Body *animal = &frame.bodies.items[0];
        animal->state = (uint8_t)CASES[i].state;
        animal->shade = SHADE_DARK;
        const uint64_t dark = draw_bodies(*state, &frame, &camera);
        animal->shade = SHADE_PALE;
        assert_true(draw_bodies(*state, &frame, &camera) != dark);
        frame.rules.blending = frame.rules.shade_change = 0;
        const uint64_t plain = draw_bodies(*state, &frame, &camera);
        animal->shade = SHADE_MIDDLE;
        assert_true(draw_bodies(*state, &frame, &camera) == plain);
        frame_destroy(&frame);
    }
}

static void the_world_shows_an_animals_own_traits(void **state) {
    const Camera camera = {{800, 800}, 1, {SIDE, SIDE}};
    Frame frame = capture_animal(*state, &camera);
    for (int32_t i = 0; i < COUNT_OF(SHOWN); i++) {
        const uint64_t before = draw_bodies(*state, &frame, &camera);
        frame.bodies.items[0].traits[SHOWN[i]] = 15;
        assert_true(draw_bodies(*state, &frame, &camera) != before);
    }
    frame_destroy(&frame);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_shades_of_any_look_and_color_are_far_apart_in_lightness),
        cmocka_unit_test(a_red_and_a_blue_species_differ_in_every_shade),
        cmocka_unit_test(a_dark_animal_has_a_light_rim),
        cmocka_unit_test(dots_of_any_color_show_their_shades),
        cmocka_unit_test(each_trait_changes_every_look_at_every_step),
        cmocka_unit_test(no_part_reaches_the_edge_of_its_frame),
        cmocka_unit_test(a_portrait_of_a_species_has_its_traits_and_its_shade),
        cmocka_unit_test(the_world_shows_an_animals_own_shade_only_if_the_rules_have_shades),
        cmocka_unit_test(the_world_shows_an_animals_own_traits),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
