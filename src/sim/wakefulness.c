#include "sim/wakefulness.h"

#include "sim/state.h"

Wakefulness world_wakefulness(const World *world) {
    return world->endless.wakefulness;
}

Box world_heartland(const World *world) {
    const Wakefulness *wakefulness = &world->endless.wakefulness;
    return wakefulness->is_endless ? range_pixels(wakefulness->observer)
                                   : space_box(&world->grid.space);
}

bool is_wholly_awake(const Wakefulness *wakefulness, Box cells) {
    const Box chunks = {chunk_of_pixel(cell_origin(cells.min)),
                        chunk_of_pixel(cell_origin(cells.max))};
    for (Point chunk = chunks.min; chunk.y <= chunks.max.y; chunk.y++) {
        for (chunk.x = chunks.min.x; chunk.x <= chunks.max.x; chunk.x++) {
            if (!is_awake(wakefulness, chunk)) {
                return false;
            }
        }
    }
    return true;
}

int32_t wakefulness_list(const Wakefulness *wakefulness, Point chunks[MOST_AWAKE]) {
    int32_t count = 0;
    for (int32_t y = 0; y < ENDLESS_CHUNKS; y++) {
        const bool has_any = is_awake(wakefulness, (Point){wakefulness->observer.x, y}) ||
                             is_awake(wakefulness, (Point){wakefulness->previous.x, y});
        for (int32_t x = 0; has_any && x < ENDLESS_CHUNKS; x++) {
            if (is_awake(wakefulness, (Point){x, y})) {
                chunks[count++] = (Point){x, y};
            }
        }
    }
    return count;
}
