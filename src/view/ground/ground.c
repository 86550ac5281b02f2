#include "view/ground/ground.h"

#include "base/hash.h"
#include "platform/clock.h"
#include "platform/thread.h"

#include <string.h>

enum {
    SEASON_STEP = 2,     /* in a round, of SEASON_MIX_WHOLE */
    STAND_IN_LEVELS = 3, /* a stand-in is at most so much coarser */
    MOST_PAINTERS = 4,
    CACHE_PIXELS = 16 << 20,
};

/* The fewest screen pixels to a texel. A jar is small and is seen whole, so it can be sharper. */
static const double STRETCH = 0.74, JAR_STRETCH = 0.58;
static const double MOSS_SHARE = 0.1; /* of the time for painting: moss changes in every tick */

Ground ground_create(SDL_Renderer *renderer, const Sprites *sprites) {
    return (Ground){.stamps = stamps_create(sprites),
                    .tiles = cache_create(renderer, CACHE_PIXELS),
                    .painters = pool_create(int_min(thread_processor_count(), MOST_PAINTERS)),
                    .moss_colors = memory_allocate(1, sizeof(MossColors))};
}

void ground_destroy(Ground *ground) {
    terrain_copy_destroy(&ground->terrain_copy);
    topsoil_copy_destroy(&ground->topsoil_copy);
    stamps_destroy(ground->stamps);
    cache_destroy(&ground->tiles);
    pool_destroy(ground->painters);
    free(ground->moss_colors);
    free(ground->refreshed.items);
}

GroundPass ground_pass(const Frame *frame, const Camera *camera, double detail, double seconds) {
    const double now = clock_seconds();
    const int32_t level = int_max(
        FINEST_LEVEL, (int32_t)ceil(log2((frame->is_jar ? JAR_STRETCH : STRETCH) / detail)));
    const int32_t shift = TILE_SHIFT + level;
    const Box visible = frame->is_jar ? camera_area(camera) : camera_visible(camera, &frame->space);
    const Box tiles = {{visible.min.x >> shift, visible.min.y >> shift},
                       {visible.max.x >> shift, visible.max.y >> shift}};
    return (GroundPass){frame, camera, level, tiles, now + seconds, now + MOSS_SHARE * seconds};
}

static uint64_t key_of(Tile tile) {
    return hash_bytes(0, &tile, sizeof tile);
}

static void compose(Ground *ground, Tile tile, const TileLayers *layers, Box texels, Color *image) {
    const SDL_Rect rect = rect_of(texels);
    tile_compose(tile, layers, ground->moss_colors, &(Props){ground->stamps, &ground->terrain_copy},
                 texels, image);
    ground->texels_composed += (int64_t)rect.w * rect.h;
}

/* All that changes while the terrain does not. Returns the box around the texels that it changes.
 */
static Box take_news(Ground *ground, const GroundPass *pass, Tile tile, TileLayers *layers) {
    const Box moss = tile_take_moss(layers, &ground->terrain_copy, &pass->frame->ground);
    const Box sods = tile_take_sods(tile, layers, &ground->terrain_copy, &ground->topsoil_copy);
    layers->edition = ground->edition;
    layers->round = ground->round;
    if (season_mix_approach(&layers->season, ground->moss_colors->season, SEASON_MIX_WHOLE)) {
        return WHOLE_TILE;
    }
    return box_union(moss, sods);
}

static SDL_Texture *paint(Ground *ground, const GroundPass *pass, Tile tile) {
    SDL_Surface *image =
        SDL_CreateRGBSurfaceWithFormat(0, TILE_SIDE, TILE_SIDE, 32, SDL_PIXELFORMAT_RGB888);
    if (image == NULL) {
        return NULL;
    }
    ground->tiles_painted++;
    if (tile_is_outside(tile, &ground->terrain_copy)) {
        tile_paint_outside(tile, &ground->terrain_copy, image->pixels);
        return cache_add(&ground->tiles, key_of(tile), image);
    }
    TileLayers *layers = tile_paint(tile, &ground->terrain_copy, ground->painters);
    take_news(ground, pass, tile, layers);
    compose(ground, tile, layers, WHOLE_TILE, image->pixels);
    return cache_put(&ground->tiles, key_of(tile), image, layers, layers->size);
}

/* Of a tile whose terrain is up to date. True if the picture has changed. */
static bool patch(Ground *ground, const GroundPass *pass, Tile tile, TileLayers *layers) {
    const Box texels = take_news(ground, pass, tile, layers);
    if (box_is_empty(texels)) {
        return false;
    }
    Color image[TILE_SIDE * TILE_SIDE];
    const SDL_Rect rect = rect_of(texels);
    compose(ground, tile, layers, texels, image);
    SDL_UpdateTexture(cache_find(&ground->tiles, key_of(tile)), &rect,
                      &image[rect.y * TILE_SIDE + rect.x], TILE_SIDE * sizeof(Color));
    return true;
}

static bool has_old_terrain(const Ground *ground, Tile tile, const TileLayers *layers) {
    const TerrainCopy *terrain_copy = &ground->terrain_copy;
    return layers->edition != ground->edition &&
           (layers->has_moisture != terrain_copy->has_moisture ||
            (layers->sods.side > 0) != terrain_copy->has_topsoil ||
            layers->terrain_stamp != tile_terrain_stamp(tile, terrain_copy));
}

static bool is_under_device(const Frame *frame, Tile tile) {
    const Box pixels = tile_pixels(tile);
    for (DeviceKind kind = 0; kind < DEVICE_COUNT; kind++) {
        const Device *device = &frame->devices[kind];
        const Point spot = space_near(&frame->space, device->position, box_center(pixels));
        if (device->ticks_left > 0 && box_holds(box_grow(pixels, DEVICE_RADIUS + SOD_SIZE), spot)) {
            return true;
        }
    }
    return false;
}

/* False if it has to wait. The first always has its turn, so a slow machine gets there too. */
static bool refresh_in_time(Ground *ground, const GroundPass *pass, Tile tile) {
    TileLayers *layers = cache_layers(&ground->tiles, key_of(tile));
    if (layers == NULL) {
        return true;
    }
    if (layers->edition == ground->edition) {
        layers->round = ground->round;
        return true;
    }
    const bool repaints = has_old_terrain(ground, tile, layers);
    const bool is_urgent =
        repaints || layers->round < ground->round - 1 || is_under_device(pass->frame, tile);
    if (ground->refreshed.count > 0 &&
        clock_seconds() >= (is_urgent ? pass->deadline : pass->moss_deadline)) {
        ground->is_round_over = ground->is_round_over && layers->round == ground->round;
        return false;
    }
    if (repaints ? paint(ground, pass, tile) != NULL : patch(ground, pass, tile, layers)) {
        ARRAY_PUSH(&ground->refreshed, tile);
    }
    return true;
}

/* A still picture, and one of another time, show the world just as it is. */
static Following choose_following(const Ground *ground, const GroundPass *pass) {
    const Frame *frame = pass->frame;
    if (ground->edition == 0 || isinf(pass->deadline) || frame->pacer.pace.paused ||
        frame->jumps != ground->jumps || frame->target > frame->tick) {
        return FOLLOW_AT_ONCE;
    }
    return ground->is_round_over ? FOLLOW_BY_A_STEP : FOLLOW_NOT_YET;
}

/* False if the season or the topsoil has further to go. */
static bool follow_frame(Ground *ground, const GroundPass *pass) {
    static const int32_t STEPS[] = {
        [FOLLOW_BY_A_STEP] = SEASON_STEP, [FOLLOW_AT_ONCE] = SEASON_MIX_WHOLE};
    const Frame *frame = pass->frame;
    const Following following = choose_following(ground, pass);
    const SeasonMix goal = season_mix_of(frame);
    const int64_t version = ground->topsoil_copy.version;
    SeasonMix season = ground->moss_colors->season;
    const bool has_turned = season_mix_approach(&season, goal, STEPS[following]);
    topsoil_copy_update(&ground->topsoil_copy, frame, following);
    if (has_turned || ground->edition == 0 ||
        ground->moss_colors->has_moisture != ground->terrain_copy.has_moisture) {
        moss_colors_fill(ground->moss_colors, ground->terrain_copy.has_moisture, season);
    }
    if (following != FOLLOW_NOT_YET && (has_turned || ground->topsoil_copy.version != version)) {
        ground->round += following == FOLLOW_AT_ONCE ? 2 : 1; /* which makes every tile urgent */
    }
    ground->jumps = frame->jumps;
    return !ground->topsoil_copy.is_behind && memcmp(&season, &goal, sizeof goal) == 0;
}

static uint64_t edition_of(const Ground *ground, const Frame *frame) {
    const Point observers[] = {frame->awake_area.observer, frame->awake_area.previous};
    const int64_t figures[] = {frame->ground.terrain_version, ground->topsoil_copy.version,
                               frame->rules.moisture, frame->rules.litter};
    const uint64_t hash = hash_bytes(frame->ground.moss_stamp, figures, sizeof figures);
    return hash_bytes(hash_bytes(hash, observers, sizeof observers), &ground->moss_colors->season,
                      sizeof(SeasonMix)) |
           1;
}

bool ground_refresh(Ground *ground, const GroundPass *pass) {
    terrain_copy_update(&ground->terrain_copy, pass->frame);
    const bool has_caught_up = follow_frame(ground, pass);
    ground->edition = edition_of(ground, pass->frame);
    ground->refreshed.count = 0;
    ground->is_round_over = true;
    const SDL_Rect tiles = rect_of(pass->tiles);
    const int32_t count = box_is_empty(pass->tiles) ? 0 : tiles.w * tiles.h;
    const int32_t first = ground->next_in_turn;
    bool is_fresh = true;
    for (int32_t i = 0; i < count; i++) {
        const int32_t turn = (first + i) % count;
        const Tile tile = {pass->level, {tiles.x + turn % tiles.w, tiles.y + turn / tiles.w}};
        if (!refresh_in_time(ground, pass, tile) && is_fresh) {
            ground->next_in_turn = turn;
            is_fresh = false;
        }
    }
    return is_fresh && has_caught_up;
}

/* NULL if there is none. The coarsest is kept up to date whatever the time: it serves many. */
static SDL_Texture *stand_in(Ground *ground, const GroundPass *pass, Tile tile, bool is_coarsest) {
    if (tile_is_outside(tile, &ground->terrain_copy)) {
        SDL_Texture *texture = cache_find(&ground->tiles, key_of(tile));
        return texture == NULL && is_coarsest ? paint(ground, pass, tile) : texture;
    }
    TileLayers *layers = cache_layers(&ground->tiles, key_of(tile));
    if (layers == NULL || has_old_terrain(ground, tile, layers)) {
        return is_coarsest ? paint(ground, pass, tile) : NULL;
    }
    if (is_coarsest && layers->edition != ground->edition) {
        patch(ground, pass, tile, layers);
    }
    return cache_find(&ground->tiles, key_of(tile));
}

static SDL_Rect place_of(const GroundPass *pass, Tile tile) {
    return rect_of(camera_box_to_screen(pass->camera, tile_pixels(tile)));
}

/* False if it drew a stand-in. */
static bool draw_tile(Ground *ground, const GroundPass *pass, Tile tile) {
    SDL_Texture *texture = cache_find(&ground->tiles, key_of(tile));
    if (texture == NULL && clock_seconds() < pass->deadline) {
        texture = paint(ground, pass, tile);
    }
    int32_t up = 0;
    while (texture == NULL && up < STAND_IN_LEVELS) {
        up++;
        const Tile above = {tile.level + up, {tile.index.x >> up, tile.index.y >> up}};
        texture = stand_in(ground, pass, above, up == STAND_IN_LEVELS);
    }
    if (texture != NULL) {
        const int32_t side = TILE_SIDE >> up;
        const int32_t mask = (1 << up) - 1;
        const SDL_Rect source = {(tile.index.x & mask) * side, (tile.index.y & mask) * side, side,
                                 side};
        const SDL_Rect place = place_of(pass, tile);
        SDL_RenderCopy(ground->tiles.renderer, texture, &source, &place);
    }
    return up == 0 || texture == NULL;
}

bool ground_draw(Ground *ground, const GroundPass *pass) {
    bool whole = true;
    for (int32_t y = pass->tiles.min.y; y <= pass->tiles.max.y; y++) {
        for (int32_t x = pass->tiles.min.x; x <= pass->tiles.max.x; x++) {
            whole = draw_tile(ground, pass, (Tile){pass->level, {x, y}}) && whole;
        }
    }
    return whole;
}

SDL_Rect ground_redraw(Ground *ground, const GroundPass *pass, Tile tile) {
    draw_tile(ground, pass, tile);
    return place_of(pass, tile);
}
