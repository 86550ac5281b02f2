/* A world from afar. Just short of the sprites, each body is a dot of about its sprite's size and
 * color. Farther out the plants melt into a canopy, and ever fewer of the animals are marked. */
#include "view/creatures.h"

#include "sim/past/naming.h"
#include "sim/rules/anatomy.h"
#include "sim/rules/shade.h"
#include "view/draw/shades.h"
#include "view/foliage.h"
#include "view/ground/canopy.h"

#include <math.h>
#include <string.h>

enum { TIMINGS = 4 }; /* groups of plants, which take the seasons one after another */

static const double MELTED_ZOOM = 0.075, DISTINCT_ZOOM = 0.125;
static const double CANOPY_OPACITY = 0.5, PLANT_OPACITY = 0.5;
static const double FAR_OPACITY = 0.75, NEAR_OPACITY = 0.85; /* of an animal */
static const double ROOM_FOR_A_MARK = 700;                   /* screen pixels of land, on average */
static const double LEAST_MARKS = 10;                        /* of a species that has so many */
static const double LEAST_RADIUS = 1;                        /* screen pixels */
static const double FADING = 0.3; /* the last share of a species' marks, which fade in */

/* World pixels. Those that are rarer are drawn larger, so that they can still be found. */
static const double ANIMAL_RADII[DIET_COUNT] = {[DIET_HERBIVORE] = 12, [DIET_CARNIVORE] = 15};

void dots_destroy(Dots *dots) {
    if (dots->texture != NULL) {
        SDL_DestroyTexture(dots->texture);
    }
}

typedef struct {
    const Moment *moment;
    Raster raster; /* the texture while it is locked, where it shows land */
    Vector origin;
    double nearness; /* from 0, where plants have melted, to 1, where each is a dot */
} Plotter;

static inline Vector place_of(const Plotter *plotter, const Body *body) {
    const double zoom = plotter->moment->camera->zoom;
    const Vector place = creature_place(plotter->moment, body);
    return (Vector){plotter->origin.x + place.x * zoom, plotter->origin.y + place.y * zoom};
}

/* `alpha` is from 1 to 255. */
static inline Color lay_over(Color under, Color color, uint32_t alpha) {
    const uint32_t both = alpha + ((under >> 24) * (256 - alpha) >> 8);
    const uint32_t share = 256 * alpha / both;
    const uint32_t red_and_blue = (color & 0xff00ff) * share + (under & 0xff00ff) * (256 - share);
    const uint32_t green = (color & 0xff00) * share + (under & 0xff00) * (256 - share);
    return both << 24 | (red_and_blue >> 8 & 0xff00ff) | (green >> 8 & 0xff00);
}

/* Its edge is soft, so it glides between pixels. `radius` is world pixels. */
static void plot_dot(const Plotter *plotter, const Body *body, double radius, Color color,
                     double opacity) {
    const Raster *raster = &plotter->raster;
    const Vector place = place_of(plotter, body);
    const float x = (float)(place.x - raster->place.x - 0.5);
    const float y = (float)(place.y - raster->place.y - 0.5);
    const float reach = (float)SDL_max(LEAST_RADIUS, radius * plotter->moment->camera->zoom) + 0.5F;
    const float slope = 255 * (float)opacity / (2 * reach - 1);
    const int32_t most = (int32_t)(255 * opacity);
    const Box dot = {{int_max(0, (int32_t)(x - reach + 1)), int_max(0, (int32_t)(y - reach + 1))},
                     {int_min(raster->place.w - 1, (int32_t)(x + reach)),
                      int_min(raster->place.h - 1, (int32_t)(y + reach))}};
    for (int32_t row = dot.min.y; row <= dot.max.y; row++) {
        Color *pixels = raster_row(raster, row);
        const float room = reach * reach - ((float)row - y) * ((float)row - y);
        for (int32_t i = dot.min.x; i <= dot.max.x; i++) {
            const int32_t alpha =
                int_min(most, (int32_t)(slope * (room - ((float)i - x) * ((float)i - x))));
            if (alpha > 0) {
                pixels[i] = lay_over(pixels[i], color, (uint32_t)alpha);
            }
        }
    }
}

/* What is worked out once for each species. */
typedef struct {
    Color leaves[TIMINGS];
    Color shades[SHADE_COUNT];
    Color rim;     /* of the dark */
    double marked; /* animals up to this rank */
} Coat;

static Coat coat_of(const Frame *frame, const Species *species) {
    const bool has_shades = rules_have_shades(&frame->rules);
    Coat coat = {.rim = has_shades ? shade_rim(SHADE_DARK, species->color) : 0};
    for (Shade shade = 0; shade < SHADE_COUNT; shade++) {
        coat.shades[shade] = has_shades ? shade_color(shade, species->color) : species->color;
    }
    for (int32_t group = 0; species->diet == DIET_PLANT && group < TIMINGS; group++) {
        coat.leaves[group] = foliage_color(frame, species, (group + 0.5) / TIMINGS);
    }
    return coat;
}

static double root_of_count(const Frame *frame, int32_t species) {
    return frame->species.items[species].diet == DIET_PLANT
               ? 0
               : sqrt((double)frame->census.items[species].alive);
}

/* Species share the marks by the roots of their numbers: the common look common, and the rare are
 * all shown. It goes by the whole world, so that a pan changes nothing. */
static void share_marks(const Plotter *plotter, Coat *coats) {
    const Frame *frame = plotter->moment->frame;
    const double zoom = plotter->moment->camera->zoom;
    const double marks = zoom * frame->space.size.x * zoom * frame->space.size.y / ROOM_FOR_A_MARK;
    double roots = 1;
    for (int32_t i = 0; i < frame->species.count; i++) {
        roots += root_of_count(frame, i);
    }
    for (int32_t i = 0; i < frame->species.count; i++) {
        const double root = fmax(1, root_of_count(frame, i));
        const double share = fmin(1, fmax(LEAST_MARKS, marks * root / roots) / (root * root));
        coats[i].marked = frame->species.items[i].diet == DIET_PLANT
                              ? 0
                              : (share + (1 - share) * pow(plotter->nearness, 4)) / (1 - FADING);
    }
}

/* From 0 up to 1, for life. It is the id's bits in reverse, so the lowest ranks are the very ones
 * that a frame keeps when it holds only a sample. */
static double rank_of(BodyId id) {
    uint32_t bits = id << 16 | id >> 16;
    bits = (bits & 0x00ff00ff) << 8 | (bits >> 8 & 0x00ff00ff);
    bits = (bits & 0x0f0f0f0f) << 4 | (bits >> 4 & 0x0f0f0f0f);
    bits = (bits & 0x33333333) << 2 | (bits >> 2 & 0x33333333);
    bits = (bits & 0x55555555) << 1 | (bits >> 1 & 0x55555555);
    return bits * 0x1p-32;
}

static bool is_singled_out(const Frame *frame, const Body *body) {
    return body->id == frame->selected ||
           (body->is_traced && names_find(&frame->names, body->id) != NULL);
}

static void plot_animal(const Plotter *plotter, const Body *animal, const Coat *coat) {
    const double presence =
        is_singled_out(plotter->moment->frame, animal)
            ? 1
            : fmin(1, (coat->marked - rank_of(animal->id)) / (FADING * coat->marked));
    const double radius = ANIMAL_RADII[animal->diet];
    const double opacity =
        presence * (FAR_OPACITY + (NEAR_OPACITY - FAR_OPACITY) * plotter->nearness);
    if (animal->shade == SHADE_DARK && coat->rim != 0 && plotter->nearness > 0) {
        plot_dot(plotter, animal, 1.3 * radius, coat->rim, 0.3 * presence * plotter->nearness);
    }
    plot_dot(plotter, animal, radius, coat->shades[animal->shade], opacity);
}

/* World pixels of leaves, to one of a plant's radius. */
static double leafy_reach(const Frame *frame) {
    return foliage_is_varied(&frame->rules) ? 1.7 : 1.3;
}

/* An animal adds nothing, which is quicker than asking what each body is. */
static void paint_canopy(const Plotter *plotter, const Coat *coats) {
    const Frame *frame = plotter->moment->frame;
    const double zoom = plotter->moment->camera->zoom;
    const double reach = leafy_reach(frame) * zoom;
    Leafage leafages[UINT8_MAX + 1][TIMINGS] = {0}; /* for a radius of 1 */
    for (int32_t i = 0; i < frame->species.count; i++) {
        for (int32_t group = 0; frame->species.items[i].diet == DIET_PLANT && group < TIMINGS;
             group++) {
            leafages[i][group] = (float)(M_PI * reach * reach * frame->sampling) *
                                 leafage_of(coats[i].leaves[group]);
        }
    }
    Canopy canopy = canopy_create(plotter->raster.place, vector_floor(plotter->origin), zoom);
    for (int32_t i = 0; i < frame->bodies.count; i++) {
        const Body *body = &frame->bodies.items[i];
        canopy_add(&canopy, body->position,
                   (float)(body->radius * body->radius) *
                       leafages[body->species][body->id % TIMINGS]);
    }
    canopy_paint(&canopy, &plotter->raster, CANOPY_OPACITY * (1 - plotter->nearness));
    canopy_destroy(&canopy);
}

static void clear(const Raster *raster) {
    for (int32_t y = 0; y < raster->place.h; y++) {
        memset(raster_row(raster, y), 0, (size_t)raster->place.w * sizeof(Color));
    }
}

static void plot_plants_and_corpses(const Plotter *plotter, const Coat *coats) {
    const Frame *frame = plotter->moment->frame;
    const double opacity = PLANT_OPACITY * plotter->nearness;
    const double reach = leafy_reach(frame);
    for (int32_t i = 0; i < frame->bodies.count; i++) {
        const Body *body = &frame->bodies.items[i];
        if (body_is_plant(body)) {
            plot_dot(plotter, body, reach * body->radius,
                     coats[body->species].leaves[body->id % TIMINGS], opacity);
        } else if (!body_is_alive(body)) {
            plot_dot(plotter, body, ANIMAL_RADII[body->diet], creature_color(frame, body), opacity);
        }
    }
}

static void plot(const Moment *moment, Raster raster) {
    const Frame *frame = moment->frame;
    const Plotter plotter = {moment, raster,
                             vector_of(camera_to_screen(moment->camera, (Vector){0, 0})),
                             fade_in(MELTED_ZOOM, DISTINCT_ZOOM, moment->camera->zoom)};
    Coat coats[UINT8_MAX + 1] = {0}; /* by species */
    for (int32_t i = 0; i < frame->species.count; i++) {
        coats[i] = coat_of(frame, &frame->species.items[i]);
    }
    share_marks(&plotter, coats);
    if (plotter.nearness < 1) {
        paint_canopy(&plotter, coats);
    } else {
        clear(&raster);
    }
    if (plotter.nearness > 0) {
        plot_plants_and_corpses(&plotter, coats);
    }
    for (int32_t i = 0; i < frame->bodies.count; i++) {
        const Body *body = &frame->bodies.items[i];
        if ((rank_of(body->id) < coats[body->species].marked || is_singled_out(frame, body)) &&
            body_is_living_animal(body)) {
            plot_animal(&plotter, body, &coats[body->species]);
        }
    }
}

void dots_draw(Dots *dots, SDL_Renderer *renderer, const Moment *moment) {
    const Camera *camera = moment->camera;
    const Point size = camera->screen;
    if (!point_equal(size, dots->size)) {
        dots_destroy(dots);
        dots->size = size;
        dots->texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888,
                                          SDL_TEXTUREACCESS_STREAMING, size.x, size.y);
        SDL_SetTextureBlendMode(dots->texture, SDL_BLENDMODE_BLEND);
    }
    const Box land =
        box_intersect(camera_box_to_screen(camera, camera_visible(camera, &moment->frame->space)),
                      (Box){{0, 0}, point_subtract(size, (Point){1, 1})});
    const SDL_Rect place = rect_of(land);
    void *pixels = NULL;
    int pitch = 0;
    if (!box_is_empty(land) && SDL_LockTexture(dots->texture, &place, &pixels, &pitch) == 0) {
        plot(moment, (Raster){pixels, pitch / (int32_t)sizeof(Color), place});
        SDL_UnlockTexture(dots->texture);
        paint_picture(renderer, dots->texture, place, place, 0xffffffff);
    }
}
