#include "ui/blinkers.h"

/* Makes one of the frame's arrays a view of items that are kept elsewhere. */
#define LEND(array, first, length) ((array).items = (first), (array).count = (length))

static void keep_dots(Blinkers *blinkers, const Prospect *prospect) {
    int32_t count = 0;
    for (int32_t i = prospect->count - 1; i >= 0; i--) { /* its own goes on top */
        const Body *body = &prospect->bodies[i];
        if (body_is_alive(body)) {
            blinkers->dots[count++] =
                (MinimapDot){space_wrap(&blinkers->frame.space, body->position), body->species};
        }
    }
    LEND(blinkers->frame.minimap, blinkers->dots, count);
}

/* A death or a departure may have left no body to be seen. */
static bool is_witnessed(const Prospect *prospect, const Happening *happening) {
    const bool is_end =
        happening->kind == HAPPENING_DEATH || happening->kind == HAPPENING_DEPARTURE;
    return (is_end && prospect_sees_cell(prospect, cell_of(happening->position))) ||
           (happening->kind != HAPPENING_DEPARTURE &&
            prospect_find(prospect, happening->body) != NULL);
}

static void keep_effects(Blinkers *blinkers, const Frame *whole) {
    blinkers->effects.count = 0;
    for (int32_t i = 0; i < whole->effects.count; i++) {
        if (is_witnessed(&whole->avatar.prospect, &whole->effects.items[i])) {
            ARRAY_PUSH(&blinkers->effects, whole->effects.items[i]);
        }
    }
    LEND(blinkers->frame.effects, blinkers->effects.items, blinkers->effects.count);
}

static void keep_teleporters(Blinkers *blinkers, const Frame *whole) {
    const Prospect *prospect = &whole->avatar.prospect;
    blinkers->teleporters.count = 0;
    for (int32_t i = 0; i < whole->teleporters.count; i++) {
        const Box zone = box_around(whole->teleporters.items[i].center, TELEPORTER_SIZE / 2);
        if (prospect_sees_cell(prospect, cell_of(box_clamp(zone, prospect->bodies[0].position)))) {
            ARRAY_PUSH(&blinkers->teleporters, whole->teleporters.items[i]);
        }
    }
    LEND(blinkers->frame.teleporters, blinkers->teleporters.items, blinkers->teleporters.count);
}

const Frame *blinkers_put_on(Blinkers *blinkers, const Frame *whole) {
    if (!whole->avatar.is_alive) {
        return whole;
    }
    Frame *frame = &blinkers->frame;
    *frame = *whole;
    Prospect *prospect = &frame->avatar.prospect;
    LEND(frame->bodies, prospect->bodies, prospect->count);
    frame->sampling = 1;
    frame->marks.count = frame->trails.count = 0;
    frame->action = NOBODY;
    keep_dots(blinkers, prospect);
    keep_effects(blinkers, whole);
    keep_teleporters(blinkers, whole);
    if (frame->selected != frame->avatar.id) {
        frame->selected = NOBODY;
        frame->has_selection = frame->has_insight = frame->has_memoir = false;
    }
    return frame;
}

void blinkers_destroy(Blinkers *blinkers) {
    free(blinkers->effects.items);
    free(blinkers->teleporters.items);
}
