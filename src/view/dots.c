#include "view/creatures.h"

#include "sim/rules/anatomy.h"
#include "sim/rules/shade.h"
#include "view/draw/shades.h"
#include "view/foliage.h"

#include <math.h>
#include <string.h>

/* World pixels across. Those that are rarer are drawn larger, so that they can still be found. */
static const double DOT_SIZES[DIET_COUNT] = {28, 36, 52};

void dots_destroy(Dots *dots) {
    if (dots->texture != NULL) {
        SDL_DestroyTexture(dots->texture);
    }
}

/* The texture while it is locked. */
typedef struct {
    const Moment *moment;
    uint8_t *pixels;
    int32_t pitch;
    Box screen;
    Vector origin;
    double scale; /* of a dot */
} Plotter;

/* `span` is world pixels. */
static inline void plot_dot(const Plotter *plotter, const Body *body, double span, Color color,
                            double opacity) {
    const double zoom = plotter->moment->camera->zoom;
    const Vector place = creature_place(plotter->moment, body);
    const double size = span * plotter->scale;
    const Point corner = {(int32_t)(plotter->origin.x + place.x * zoom - size / 2),
                          (int32_t)(plotter->origin.y + place.y * zoom - size / 2)};
    const int32_t more = (int32_t)(size - 0.5);
    const Box dot =
        box_intersect((Box){corner, {corner.x + more, corner.y + more}}, plotter->screen);
    /* One smaller than a pixel is fainter, or a crowded world would be a flat sheet. */
    color = color_with_alpha(color, opacity * SDL_min(1, 2 * size));
    for (ptrdiff_t y = dot.min.y; y <= dot.max.y; y++) {
        for (ptrdiff_t x = dot.min.x; x <= dot.max.x; x++) {
            memcpy(plotter->pixels + y * plotter->pitch + x * (ptrdiff_t)sizeof color, &color,
                   sizeof color);
        }
    }
}

/* Broad and faint, so that they run together into belts, on which animals stand out. */
static void plot_foliage(const Plotter *plotter) {
    enum { TIMINGS = 4 }; /* groups of plants, which take the seasons one after another */
    const Frame *frame = plotter->moment->frame;
    Color colors[UINT8_MAX + 1][TIMINGS] = {0}; /* by species */
    for (int32_t i = 0; i < frame->species.count; i++) {
        for (int32_t group = 0; group < TIMINGS; group++) {
            colors[i][group] =
                foliage_color(frame, &frame->species.items[i], (group + 0.5) / TIMINGS);
        }
    }
    for (int32_t i = 0; i < frame->bodies.count; i++) {
        const Body *body = &frame->bodies.items[i];
        if (body_is_plant(body)) {
            plot_dot(plotter, body, 4.0 * body->radius, colors[body->species][body->id % TIMINGS],
                     0.7);
        }
    }
}

/* The colors of living animals, worked out once for each species. */
typedef struct {
    Color shades[SHADE_COUNT];
    Color rim; /* of the dark */
} Coat;

static Coat coat_of(const Frame *frame, const Species *species) {
    const bool has_shades = rules_have_shades(&frame->rules);
    Coat coat = {.rim = has_shades ? shade_rim(SHADE_DARK, species->color) : 0};
    for (Shade shade = 0; shade < SHADE_COUNT; shade++) {
        coat.shades[shade] = has_shades ? shade_color(shade, species->color) : species->color;
    }
    return coat;
}

static void plot_animal(const Plotter *plotter, const Body *animal, const Coat *coat) {
    static const double LEAST_RIMMED = 2.5; /* screen pixels; a smaller dot would seem pale */
    const double span = DOT_SIZES[animal->diet];
    if (animal->shade == SHADE_DARK && coat->rim != 0 && span * plotter->scale >= LEAST_RIMMED) {
        plot_dot(plotter, animal, span + 2 / plotter->scale, coat->rim, 0.45);
    }
    plot_dot(plotter, animal, span, coat->shades[animal->shade], 1);
}

static void plot(const Moment *moment, void *pixels, int32_t pitch) {
    const Camera *camera = moment->camera;
    const Frame *frame = moment->frame;
    const Plotter plotter = {
        moment,
        pixels,
        pitch,
        .screen = {{0, 0}, point_subtract(camera->screen, (Point){1, 1})},
        .origin = vector_of(camera_to_screen(camera, (Vector){0, 0})),
        .scale = camera->zoom * sqrt(frame->sampling), /* a sample covers as much */
    };
    const bool is_varied = foliage_is_varied(&frame->rules);
    if (is_varied) {
        plot_foliage(&plotter);
    }
    Coat coats[UINT8_MAX + 1] = {0}; /* by species */
    for (int32_t i = 0; i < frame->species.count; i++) {
        coats[i] = coat_of(frame, &frame->species.items[i]);
    }
    for (int32_t i = 0; i < frame->bodies.count; i++) {
        const Body *body = &frame->bodies.items[i];
        if (body_is_living_animal(body)) {
            plot_animal(&plotter, body, &coats[body->species]);
        } else if (!is_varied || !body_is_plant(body)) {
            plot_dot(&plotter, body, DOT_SIZES[body->diet], creature_color(frame, body), 1);
        }
    }
}

void dots_draw(Dots *dots, SDL_Renderer *renderer, const Moment *moment) {
    const Point size = moment->camera->screen;
    if (!point_equal(size, dots->size)) {
        dots_destroy(dots);
        dots->size = size;
        dots->texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888,
                                          SDL_TEXTUREACCESS_STREAMING, size.x, size.y);
        SDL_SetTextureBlendMode(dots->texture, SDL_BLENDMODE_BLEND);
    }
    void *pixels = NULL;
    int pitch = 0;
    if (SDL_LockTexture(dots->texture, NULL, &pixels, &pitch) == 0) {
        memset(pixels, 0, (size_t)pitch * (size_t)size.y);
        plot(moment, pixels, pitch);
        SDL_UnlockTexture(dots->texture);
        SDL_RenderCopy(renderer, dots->texture, NULL, NULL);
    }
}
