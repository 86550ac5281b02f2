#include "view/ground/topsoil_copy.h"

#include <string.h>

enum {
    LITTER_TO_A_LEAF = 190, /* energy */
    RICHNESS_GRAIN = 10,    /* points, of which fewer do not show */
};

static const ShownSod STEP = {.moisture = 3, .richness = RICHNESS_GRAIN, .leaves = 2};

void topsoil_copy_destroy(TopsoilCopy *copy) {
    free(copy->chunks.items);
    free(copy->spare.items);
}

const ShownTopsoil *topsoil_copy_chunk(const TopsoilCopy *copy, Point chunk) {
    return ground_update_find(copy->chunks.items, copy->chunks.count, sizeof(ShownTopsoil), chunk);
}

static ShownSod look_of(const Rules *rules, const Sod *sod) {
    const SoilSample sample = sod_sample(rules, sod);
    return (ShownSod){(uint8_t)sample.moisture,
                      (uint8_t)(sample.richness / RICHNESS_GRAIN * RICHNESS_GRAIN),
                      (uint8_t)int_min(MOST_LEAVES, sample.litter / LITTER_TO_A_LEAF)};
}

static uint8_t approach(uint8_t from, uint8_t goal, int32_t most) {
    return (uint8_t)int_clamp(goal, from - most, from + most);
}

static bool is_under_device(const Frame *frame, Point sod) {
    return device_strength(&frame->devices[DEVICE_MISTER], &frame->space, sod_center(sod)) > 0 ||
           device_strength(&frame->devices[DEVICE_LAMP], &frame->space, sod_center(sod)) > 0;
}

/* `old` is NULL to take it all at once. True if it has caught up. */
static bool follow(ShownTopsoil *shown, const ShownTopsoil *old, const Frame *frame,
                   const ChunkTopsoil *sent, ShownSod step) {
    bool has_caught_up = true;
    shown->chunk = sent->chunk;
    for (int32_t i = 0; i < CHUNK_SODS * CHUNK_SODS; i++) {
        const Point at = {i % CHUNK_SODS, i / CHUNK_SODS};
        const ShownSod goal = look_of(&frame->rules, &sent->topsoil.sods[at.y][at.x]);
        const ShownSod from = old != NULL ? old->sods[at.y][at.x] : goal;
        const bool is_urgent =
            from.moisture != goal.moisture &&
            is_under_device(frame, point_add(point_scale(sent->chunk, CHUNK_SODS), at));
        const ShownSod next = {is_urgent ? goal.moisture
                                         : approach(from.moisture, goal.moisture, step.moisture),
                               approach(from.richness, goal.richness, step.richness),
                               approach(from.leaves, goal.leaves, step.leaves)};
        has_caught_up = has_caught_up && memcmp(&next, &goal, sizeof goal) == 0;
        shown->sods[at.y][at.x] = next;
    }
    return has_caught_up;
}

void topsoil_copy_update(TopsoilCopy *copy, const Frame *frame, Following following) {
    const GroundUpdate *news = &frame->ground;
    if (news->topsoil_stamp == copy->seen && (following == FOLLOW_NOT_YET || !copy->is_behind)) {
        return;
    }
    ShownTopsoilArray next = copy->spare;
    ARRAY_RESERVE(&next, news->topsoil.count);
    next.count = news->topsoil.count;
    bool has_caught_up = true;
    bool has_changed = next.count != copy->chunks.count;
    for (int32_t i = 0; i < next.count; i++) {
        const ChunkTopsoil *sent = &news->topsoil.items[i];
        const ShownTopsoil *old = topsoil_copy_chunk(copy, sent->chunk);
        has_caught_up = follow(&next.items[i], following == FOLLOW_AT_ONCE ? NULL : old, frame,
                               sent, following == FOLLOW_BY_A_STEP ? STEP : (ShownSod){0}) &&
                        has_caught_up;
        has_changed = has_changed || old == NULL || memcmp(old, &next.items[i], sizeof *old) != 0;
    }
    copy->spare = copy->chunks;
    copy->chunks = next;
    copy->version += has_changed;
    copy->seen = news->topsoil_stamp;
    copy->is_behind = !has_caught_up;
}
