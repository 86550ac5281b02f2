#include "ui/model/sight_filter.h"

/* Makes one of the frame's arrays a view of items that are kept elsewhere. */
#define LEND(array, first, length) ((array).items = (first), (array).count = (length))

static void keep_dots(SightFilter *sight_filter, const PlayerTargets *targets) {
    int32_t count = 0;
    for (int32_t i = targets->count - 1; i >= 0; i--) { /* its own goes on top */
        const Body *body = &targets->bodies[i];
        if (body_is_alive(body)) {
            sight_filter->dots[count++] =
                (MinimapDot){space_wrap(&sight_filter->frame.space, body->position), body->species};
        }
    }
    LEND(sight_filter->frame.minimap, sight_filter->dots, count);
}

/* A death or a departure may have left no body to be seen. */
static bool is_witnessed(const PlayerTargets *targets, const WorldEvent *event) {
    if (event->kind == WORLD_EVENT_LAYING) { /* another's would give its egg away */
        return event->body == targets->bodies[0].id;
    }
    const bool is_end = event->kind == WORLD_EVENT_DEATH || event->kind == WORLD_EVENT_DEPARTURE ||
                        event->kind == WORLD_EVENT_EMIGRATION;
    return (is_end && player_targets_sees_cell(targets, cell_of(event->position))) ||
           (event->kind != WORLD_EVENT_DEPARTURE &&
            player_targets_find(targets, event->body) != NULL);
}

static void keep_effects(SightFilter *sight_filter, const Frame *whole) {
    sight_filter->effects.count = 0;
    for (int32_t i = 0; i < whole->effects.count; i++) {
        if (is_witnessed(&whole->avatar.targets, &whole->effects.items[i])) {
            ARRAY_PUSH(&sight_filter->effects, whole->effects.items[i]);
        }
    }
    LEND(sight_filter->frame.effects, sight_filter->effects.items, sight_filter->effects.count);
}

static void keep_teleporters(SightFilter *sight_filter, const Frame *whole) {
    const PlayerTargets *targets = &whole->avatar.targets;
    sight_filter->teleporters.count = 0;
    for (int32_t i = 0; i < whole->teleporters.count; i++) {
        const Box zone = box_around(whole->teleporters.items[i].center, TELEPORTER_SIZE / 2);
        if (player_targets_sees_cell(targets,
                                     cell_of(box_clamp(zone, targets->bodies[0].position)))) {
            ARRAY_PUSH(&sight_filter->teleporters, whole->teleporters.items[i]);
        }
    }
    LEND(sight_filter->frame.teleporters, sight_filter->teleporters.items,
         sight_filter->teleporters.count);
}

static void keep_webs(SightFilter *sight_filter, const Frame *whole) {
    sight_filter->webs.count = 0;
    for (int32_t i = 0; i < whole->webs.count; i++) {
        if (player_targets_sees_cell(&whole->avatar.targets,
                                     cell_of(whole->webs.items[i].center))) {
            ARRAY_PUSH(&sight_filter->webs, whole->webs.items[i]);
        }
    }
    LEND(sight_filter->frame.webs, sight_filter->webs.items, sight_filter->webs.count);
}

const Frame *sight_filter_apply(SightFilter *sight_filter, const Frame *whole) {
    if (!whole->avatar.is_alive) {
        return whole;
    }
    Frame *frame = &sight_filter->frame;
    *frame = *whole;
    PlayerTargets *targets = &frame->avatar.targets;
    LEND(frame->bodies, targets->bodies, targets->count);
    frame->sampling = 1;
    frame->marks.count = frame->trails.count = 0;
    frame->eggs.count = 0; /* no animal can sense them */
    frame->lit_family = (Family){0};
    keep_dots(sight_filter, targets);
    keep_effects(sight_filter, whole);
    keep_teleporters(sight_filter, whole);
    keep_webs(sight_filter, whole);
    if (frame->selected != frame->avatar.id) {
        frame->selected = NOBODY;
        frame->family = (Family){0};
        frame->has_selection = frame->has_insight = frame->has_brain_report = false;
    }
    return frame;
}

void sight_filter_destroy(SightFilter *sight_filter) {
    free(sight_filter->effects.items);
    free(sight_filter->teleporters.items);
    free(sight_filter->webs.items);
}
