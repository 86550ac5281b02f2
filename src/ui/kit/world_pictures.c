#include "ui/kit/world_pictures.h"

#include "sim/core/awake_area.h"
#include "ui/kit/widgets.h"
#include "ui/model/journal.h"
#include "view/picture.h"

#include <math.h>
#include <stdatomic.h>

/* Both in world pixels. */
enum {
    WIDEST_VIEW = 2000,   /* of a wider world it shows the middle, so that bodies can be made out */
    LONGEST_BUILT = 8192, /* a world with a longer side is built at its least size */
};

typedef struct {
    SDL_Surface *image; /* or NULL */
    Plot plot;
} Picture;

struct WorldPictures {
    const Catalog *catalog;
    ShelfSpan span;
    Picture *items;      /* one for each entry of the catalog */
    atomic_int finished; /* the images before this entry are the window's thread's */
    atomic_bool is_canceled;
    int32_t polled;
    BackgroundJob *job;
};

/* NULL if it is too vast, or its bodies do not fit. */
static World *build_world(const Catalog *catalog, const CatalogEntry *entry) {
    const Scenario *scenario = entry->scenario;
    Error error;
    if (scenario->region_map.count > 0 || point_extent(scenario->space.size) <= LONGEST_BUILT) {
        return scenario_build(scenario, &error);
    }
    const WorldOptions least = {catalog->first.options.assets, entry->file,
                                .size_percent = WORLD_MIN_SIZE_PERCENT};
    return scenario->is_resizable ? world_open(&least, &error) : NULL;
}

/* Any world but a jar, which is shown whole, fills the picture. */
static Camera filling_camera(const World *world) {
    const Box land = world_spawn_area(world);
    const Point size = box_size(land);
    const double across = (double)WORLD_PICTURE_WIDTH / int_min(size.x, WIDEST_VIEW);
    return (Camera){{land.min.x + size.x / 2.0, land.min.y + size.y / 2.0},
                    fmax(across, (double)WORLD_PICTURE_HEIGHT / size.y),
                    {WORLD_PICTURE_WIDTH, WORLD_PICTURE_HEIGHT}};
}

static void take_pictures(void *data) {
    WorldPictures *pictures = data;
    const Catalog *catalog = pictures->catalog;
    Offscreen offscreen;
    const bool can_draw =
        offscreen_open(&offscreen, (Point){WORLD_PICTURE_WIDTH, WORLD_PICTURE_HEIGHT},
                       catalog->first.options.assets, &(Error){0});
    for (int32_t i = pictures->span.first;
         can_draw && i < pictures->span.end && !atomic_load(&pictures->is_canceled); i++) {
        World *world = build_world(catalog, &catalog->entries.items[i]);
        if (world != NULL) {
            const Camera camera =
                world->is_jar ? offscreen_whole(&offscreen, world) : filling_camera(world);
            view_forget_world(offscreen.view);
            offscreen_draw(&offscreen, world, &camera, false);
            pictures->items[i].image = SDL_DuplicateSurface(offscreen.image);
        }
        world_destroy(world);
        atomic_store(&pictures->finished, i + 1);
    }
    offscreen_close(&offscreen);
}

/* The textures are the window's thread's to free, so the job frees nothing. */
static void keep(void *data) {
    (void)data;
}

WorldPictures *world_pictures_start(const Catalog *catalog, Shelf shelf) {
    WorldPictures *pictures = memory_allocate(1, sizeof *pictures);
    pictures->catalog = catalog;
    pictures->span = catalog_span(catalog, shelf);
    pictures->items = memory_allocate((size_t)catalog->entries.count, sizeof *pictures->items);
    pictures->job = background_job_start(take_pictures, keep, pictures);
    return pictures;
}

void world_pictures_destroy(WorldPictures *pictures) {
    if (pictures == NULL) {
        return;
    }
    atomic_store(&pictures->is_canceled, true);
    background_job_await(pictures->job);
    background_job_dismiss(pictures->job);
    for (int32_t i = pictures->span.first; i < pictures->span.end; i++) {
        SDL_FreeSurface(pictures->items[i].image);
        plot_destroy(&pictures->items[i].plot);
    }
    free(pictures->items);
    free(pictures);
}

bool world_pictures_poll(WorldPictures *pictures) {
    if (pictures == NULL) {
        return false;
    }
    const int32_t before = pictures->polled;
    pictures->polled = atomic_load(&pictures->finished);
    return pictures->polled != before;
}

void world_pictures_draw(Game *game, WorldPictures *pictures, int32_t entry, SDL_Rect place) {
    Picture *picture = &pictures->items[entry];
    SDL_Renderer *renderer = game->window.renderer;
    if (entry >= pictures->polled || picture->image == NULL || SDL_RectEmpty(&place)) {
        paint_fill(renderer, place, WELL);
        sprites_draw_symbol(&game->view->sprites, SYMBOL_FIT, rect_center(place),
                            game_pixels(game, 24), color_with_alpha(FAINT_INK, 0.4));
        return;
    }
    if (plot_begin(&picture->plot, renderer, (Point){place.w, place.h}, 1, WELL)) {
        SDL_SoftStretchLinear(picture->image, NULL, picture->plot.image, NULL);
        plot_end(&picture->plot);
    }
    plot_draw(&picture->plot, renderer, place);
    draw_log_add(game, "picture", place, pictures->catalog->entries.items[entry].scenario->name);
}
