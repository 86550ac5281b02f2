#include "view/draw/drawing.h"

#include "base/memory.h"

#include <string.h>

/* The art wears the species' color as magenta, which moves to a channel of its own. */
static Texel texel_of(const uint8_t *rgba) {
    const int32_t tint = int_max(0, int_min(rgba[0], rgba[2]) - rgba[1]);
    const int32_t alpha = rgba[3];
    return (Texel){(uint8_t)((rgba[0] - tint) * alpha / 255), (uint8_t)(rgba[1] * alpha / 255),
                   (uint8_t)((rgba[2] - tint) * alpha / 255), rgba[3],
                   (uint8_t)(tint * alpha / 255)};
}

static Cutout cutout_around(Box inside) {
    const Point size = {inside.max.x - inside.min.x + 3, inside.max.y - inside.min.y + 3};
    return (Cutout){{inside.min.x - 1, inside.min.y - 1},
                    size,
                    memory_allocate((size_t)size.x * (size_t)size.y, sizeof(Texel))};
}

static Texel *texel_at(const Cutout *cutout, int32_t x, int32_t y) {
    return &cutout->texels[(y - cutout->corner.y) * cutout->size.x + x - cutout->corner.x];
}

/* Empty if the frame is clear. */
static Box find_inside(const uint8_t *rgba, ptrdiff_t pitch) {
    static const uint8_t CLEAR[4 * SHEET_SIDE] = {0};
    Box inside = {{SHEET_SIDE, SHEET_SIDE}, {-1, -1}};
    for (int32_t y = 0; y < SHEET_SIDE; y++) {
        const uint8_t *line = rgba + y * pitch;
        if (memcmp(line, CLEAR, sizeof CLEAR) == 0) {
            continue;
        }
        for (int32_t x = 0; x < SHEET_SIDE; x++) {
            if (line[4 * x + 3] != 0) {
                inside = (Box){{int_min(inside.min.x, x), int_min(inside.min.y, y)},
                               {int_max(inside.max.x, x), y}};
            }
        }
    }
    return inside;
}

static Cutout cut_out(const uint8_t *rgba, ptrdiff_t pitch, Box inside) {
    const Cutout cutout = cutout_around(inside);
    for (int32_t y = inside.min.y; y <= inside.max.y; y++) {
        for (int32_t x = inside.min.x; x <= inside.max.x; x++) {
            *texel_at(&cutout, x, y) = texel_of(rgba + y * pitch + (ptrdiff_t)4 * x);
        }
    }
    return cutout;
}

static Cutout halve(const Cutout *larger, Box inside) {
    const Cutout cutout = cutout_around(inside);
    for (int32_t y = inside.min.y; y <= inside.max.y; y++) {
        for (int32_t x = inside.min.x; x <= inside.max.x; x++) {
            const uint8_t *upper = (const uint8_t *)texel_at(larger, 2 * x, 2 * y);
            const uint8_t *lower = (const uint8_t *)texel_at(larger, 2 * x, 2 * y + 1);
            uint8_t *mean = (uint8_t *)texel_at(&cutout, x, y);
            for (size_t i = 0; i < sizeof(Texel); i++) {
                const size_t east = i + sizeof(Texel);
                mean[i] = (uint8_t)((upper[i] + upper[east] + lower[i] + lower[east] + 2) / 4);
            }
        }
    }
    return cutout;
}

Drawing drawing_create(const uint8_t *rgba, ptrdiff_t pitch) {
    Drawing drawing = {0};
    Box inside = find_inside(rgba, pitch);
    if (inside.max.x < 0) {
        return drawing;
    }
    drawing.levels[0] = cut_out(rgba, pitch, inside);
    for (int32_t level = 1; level < SHEET_LEVELS; level++) {
        inside = (Box){{inside.min.x / 2, inside.min.y / 2}, {inside.max.x / 2, inside.max.y / 2}};
        drawing.levels[level] = halve(&drawing.levels[level - 1], inside);
    }
    return drawing;
}

void drawing_destroy(Drawing *drawing) {
    for (int32_t level = 0; level < SHEET_LEVELS; level++) {
        free(drawing->levels[level].texels);
    }
}
