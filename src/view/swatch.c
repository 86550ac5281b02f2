#include "view/swatch.h"

#include "base/hash.h"
#include "sim/moss_bed.h"

#include <string.h>

/* The points that lie in one chunk. */
typedef struct {
    Box points;
    Point chunk;
    bool is_bare;
    const ChunkMoss *sent; /* or NULL */
} Part;

static Point pixel_of(const Swatch *swatch, Point point) {
    return point_add(swatch->first, point_scale(point, swatch->spacing));
}

static Part part_from(const Swatch *swatch, const Chart *chart, const GroundNews *news,
                      Point point) {
    const Point pixel = space_wrap(&chart->space, pixel_of(swatch, point));
    const Point left = {~pixel.x & (CHUNK_SIZE - 1), ~pixel.y & (CHUNK_SIZE - 1)};
    Part part = {{point,
                  {int_min(swatch->side - 1, point.x + left.x / swatch->spacing),
                   int_min(swatch->side - 1, point.y + left.y / swatch->spacing)}},
                 .chunk = chunk_of_pixel(pixel)};
    /* Past a wall there is just enough to paint up to it. */
    part.is_bare = !box_holds(box_grow(space_box(&chart->space), CHUNK_SIZE), pixel) ||
                   !is_awake(&chart->wakefulness, part.chunk);
    part.sent = part.is_bare ? NULL : ground_news_moss(news, part.chunk);
    return part;
}

/* Row by row. After the last part it lies south of the swatch. */
static Point point_after(const Swatch *swatch, Box points) {
    return points.max.x + 1 < swatch->side ? (Point){points.max.x + 1, points.min.y}
                                           : (Point){0, points.max.y + 1};
}

static uint64_t stamp_of(const Swatch *swatch, const Chart *chart, const GroundNews *news) {
    uint64_t stamp = hash_mix(news->is_too_far);
    for (Point point = {0, 0}; point.y < swatch->side;) {
        const Part part = part_from(swatch, chart, news, point);
        stamp = hash_add(stamp, part.sent != NULL ? part.sent->stamp : part.is_bare);
        point = point_after(swatch, part.points);
    }
    return stamp | 1;
}

static void guess_bed(MossBed *bed, const Chart *chart, Point chunk) {
    const ChartChunk *known = chart_chunk(chart, point_scale(chunk, CHUNK_SIZE));
    Moss moss = {0};
    if (known != NULL) {
        memcpy(moss.damp, known->terrain.damp, sizeof moss.damp);
    }
    moss_bed_lay(bed, &chart->space, chart->seed, chunk, &moss);
}

static Box take_part(const Swatch *swatch, const Chart *chart, const Part *part) {
    MossBed bed;
    const bool is_guess = part->sent == NULL && !part->is_bare;
    if (is_guess) {
        guess_bed(&bed, chart, part->chunk);
    }
    Box changed = NOWHERE;
    for (Point at = part->points.min; at.y <= part->points.max.y; at.y++) {
        const int32_t y = patch_within_chunk(patch_of(pixel_of(swatch, at))).y;
        uint8_t row[CHUNK_PATCHES] = {0};
        if (is_guess) {
            moss_bed_row(&bed, y, row);
        } else if (part->sent != NULL) {
            moss_read_row(&part->sent->moss, y, row);
        }
        for (at.x = part->points.min.x; at.x <= part->points.max.x; at.x++) {
            const uint8_t thickness = row[patch_within_chunk(patch_of(pixel_of(swatch, at))).x];
            uint8_t *kept = &swatch->points[at.y * swatch->side + at.x];
            if (*kept != thickness) {
                *kept = thickness;
                changed = box_union(changed, box_around(at, 0));
            }
        }
    }
    return changed;
}

Box swatch_take(Swatch *swatch, const Chart *chart, const GroundNews *news) {
    const uint64_t stamp = stamp_of(swatch, chart, news);
    const bool guesses = swatch->stamp == 0 || news->is_too_far;
    Box changed = NOWHERE;
    for (Point point = {0, 0}; stamp != swatch->stamp && point.y < swatch->side;) {
        const Part part = part_from(swatch, chart, news, point);
        if (part.sent != NULL || part.is_bare || guesses) {
            changed = box_union(changed, take_part(swatch, chart, &part));
        }
        point = point_after(swatch, part.points);
    }
    swatch->stamp = stamp;
    return changed;
}
