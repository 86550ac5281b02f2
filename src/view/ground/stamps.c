#include "view/ground/stamps.h"

#include "base/compass.h"
#include "sim/core/fallen_log.h"

#include <math.h>

enum {
    COARSEST_LEVEL = 6,            /* from which on a stamp gets no smaller */
    LOG_PICTURE = LOG_LENGTH + 12, /* pixels across its frame */
    FRAMES = LITTER_FRAMES + LOG_FRAMES,
};

/* Pixels across each frame. */
static const int32_t LITTER_SIZES[LITTER_FRAMES] = {12, 14, 11, 13, 16, 7, 18, 20};

struct Stamps {
    const Sprites *sprites;
    SDL_Surface *pictures[COARSEST_LEVEL - FINEST_LEVEL + 1][FRAMES][COMPASS_POINTS];
};

Stamps *stamps_create(const Sprites *sprites) {
    Stamps *stamps = memory_allocate(1, sizeof *stamps);
    stamps->sprites = sprites;
    return stamps;
}

void stamps_destroy(Stamps *stamps) {
    for (int32_t level = 0; level < COUNT_OF(stamps->pictures); level++) {
        for (int32_t i = 0; i < FRAMES * COMPASS_POINTS; i++) {
            SDL_FreeSurface(stamps->pictures[level][i / COMPASS_POINTS][i % COMPASS_POINTS]);
        }
    }
    free(stamps);
}

/* NULL if there is no memory for it. */
static const SDL_Surface *picture_of(Stamps *stamps, Stamp stamp, int32_t level, int32_t pixels) {
    const int32_t frame = stamp.frame + (stamp.sheet == SHEET_LOG ? LITTER_FRAMES : 0);
    SDL_Surface **kept = &stamps->pictures[level - FINEST_LEVEL][frame][stamp.direction];
    if (*kept == NULL) {
        *kept = sheet_render(&stamps->sprites->sheets[stamp.sheet],
                             &(Rendition){stamp.frame, int_max(2, texels_in(pixels, level)),
                                          stamp.direction * 2 * M_PI / COMPASS_POINTS,
                                          .shadowed = true});
    }
    return *kept;
}

/* All four channels, by a share of 256. */
static inline Color blend(Color from, Color to, uint32_t share) {
    const uint32_t even = (from & 0xff00ff) * (256 - share) + (to & 0xff00ff) * share;
    const uint32_t odd = (from >> 8 & 0xff00ff) * (256 - share) + (to >> 8 & 0xff00ff) * share;
    return (even >> 8 & 0xff00ff) | (odd & 0xff00ff00);
}

/* A texel of the picture when it is 2^shift times as large. */
static inline Color magnified(const SDL_Surface *picture, Point at, int32_t shift) {
    const Point fine = {(at.x << 8 >> shift), (at.y << 8 >> shift)};
    const Color *upper =
        (const Color *)picture->pixels + (ptrdiff_t)(fine.y >> 8) * picture->w + (fine.x >> 8);
    const Color *lower = upper + picture->w;
    const uint32_t across = (uint32_t)fine.x & 255;
    return blend(blend(upper[0], upper[1], across), blend(lower[0], lower[1], across),
                 (uint32_t)fine.y & 255);
}

void stamps_press(Stamps *stamps, const Easel *easel, Stamp stamp) {
    const bool is_log = stamp.sheet == SHEET_LOG;
    const int32_t pixels = is_log ? LOG_PICTURE : LITTER_SIZES[stamp.frame];
    const Point offset = point_subtract(stamp.center, easel->corner);
    const Point center = {texels_in(offset.x, easel->level), texels_in(offset.y, easel->level)};
    const int32_t reach = texels_in(pixels, easel->level) * 6 / 10 + 3; /* with its shadow */
    if (!box_holds(box_grow(easel->texels, reach), center)) {
        return;
    }
    /* The art of a log has no finer detail than that of level 0. */
    const int32_t level = int_clamp(easel->level, is_log ? 0 : FINEST_LEVEL, COARSEST_LEVEL);
    const int32_t shift = int_max(0, level - easel->level);
    const SDL_Surface *picture = picture_of(stamps, stamp, level, pixels);
    if (picture == NULL) {
        return;
    }
    const int32_t side = shift > 0 ? (picture->w - 1) << shift : picture->w;
    const Point corner = point_subtract(center, (Point){side / 2, side / 2});
    const Box box =
        box_intersect(easel->texels, (Box){corner, point_add(corner, (Point){side - 1, side - 1})});
    for (int32_t y = box.min.y; y <= box.max.y; y++) {
        Color *row = &easel->image[(ptrdiff_t)y * easel->side];
        for (int32_t x = box.min.x; x <= box.max.x; x++) {
            const Point at = {x - corner.x, y - corner.y};
            const Color color = shift > 0 ? magnified(picture, at, shift)
                                          : ((const Color *)picture->pixels)[at.y * side + at.x];
            if (color >> 24 != 0) {
                row[x] = blend(row[x], color, ((color >> 24) + 1) * (stamp.opacity + 1U) >> 8) &
                         0xffffff;
            }
        }
    }
}
