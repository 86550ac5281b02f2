#include "runner/event_log.h"

#include <stdlib.h>

/* NULL past the oldest that is kept. */
static const WorldEvent *looking_back(const EventLog *event_log, int64_t back) {
    return back < event_log->happened - event_log->oldest
               ? &event_log->events[(event_log->happened - 1 - back) % EVENT_LOG_RING]
               : NULL;
}

/* How far back the body's next event of that tick is, from there on; or -1 unless it is of that
 * kind. */
static int64_t find_earlier(const EventLog *event_log, const WorldEvent *later, int64_t back,
                            WorldEventKind kind) {
    for (const WorldEvent *event = NULL;
         (event = looking_back(event_log, back)) != NULL && event->tick == later->tick; back++) {
        if (event->body == later->body) {
            return event->kind == kind ? back : -1;
        }
    }
    return -1;
}

/* The tick lands whoever a teleporter has caught, before a link takes it. Nobody has seen it there,
 * so its landing is struck out, and it leaves from where it was caught. */
static WorldEvent leave_from_teleporter(EventLog *event_log, WorldEvent emigration) {
    const int64_t landing = find_earlier(event_log, &emigration, 0, WORLD_EVENT_LANDING);
    const int64_t caught =
        landing >= 0 ? find_earlier(event_log, &emigration, landing + 1, WORLD_EVENT_DEPARTURE)
                     : -1;
    if (caught >= 0) {
        emigration.position = looking_back(event_log, caught)->position;
        for (int64_t n = event_log->happened - landing; n < event_log->happened; n++) {
            event_log->events[(n - 1) % EVENT_LOG_RING] = event_log->events[n % EVENT_LOG_RING];
        }
        event_log->happened--;
    }
    return emigration;
}

static const WorldEvent *take_events(EventLog *event_log, World *world, int32_t *count) {
    WorldEvent *events = world_take_events(world, count);
    for (int32_t i = 0; i < *count; i++) {
        if (events[i].kind == WORLD_EVENT_EMIGRATION) {
            events[i] = leave_from_teleporter(event_log, events[i]);
        }
        event_log->events[event_log->happened++ % EVENT_LOG_RING] = events[i];
        event_log->oldest += event_log->happened - event_log->oldest > EVENT_LOG_RING;
    }
    return events;
}

EventLog *event_log_create(World *world) {
    EventLog *event_log = memory_allocate(1, sizeof *event_log);
    world_keep_events(world);
    event_log_recall(event_log, world);
    return event_log;
}

void event_log_destroy(EventLog *event_log) {
    free(event_log->news_log.archive.items);
    free(event_log->trails.ring);
    free(event_log);
}

void event_log_note(EventLog *event_log, World *world, int32_t command_count) {
    int32_t count = 0;
    const WorldEvent *events = take_events(event_log, world, &count);
    news_gather(&event_log->news_log, world, command_count, events, count);
    trails_note(&event_log->trails, world);
}

void event_log_forget_from(EventLog *event_log, int64_t tick) {
    const WorldEvent *last = NULL;
    while ((last = looking_back(event_log, 0)) != NULL && last->tick >= tick) {
        event_log->happened--;
    }
}

void event_log_recall(EventLog *event_log, World *world) {
    event_log_forget_from(event_log, world_tick(world) + 1);
    take_events(event_log, world, &(int32_t){0});
    news_take_stock(&event_log->news_log, world);
    trails_note(&event_log->trails, world);
}

static void tell_effects(const EventLog *event_log, Frame *frame, const Request *request) {
    frame->effects.count = 0;
    const WorldEvent *event = NULL;
    for (int64_t back = 0; request->is_close && (event = looking_back(event_log, back)) != NULL &&
                           event->tick > frame->tick - EFFECT_TICKS;
         back++) {
        WorldEvent effect = *event;
        effect.position = space_near(&frame->space, effect.position, box_center(request->area));
        if (box_holds(request->area, effect.position)) {
            ARRAY_PUSH(&frame->effects, effect);
        }
    }
}

static void tell_highlights(const EventLog *event_log, Frame *frame) {
    bool has_room = frame->highlights.request.is_wanted;
    const WorldEvent *event = NULL;
    for (int64_t back = 0; has_room && (event = looking_back(event_log, back)) != NULL &&
                           event->tick > frame->tick - HIGHLIGHT_TICKS;
         back++) {
        has_room =
            highlights_add_event(&frame->highlights, event, &frame->species.items[event->species],
                                 &frame->census.items[event->species]);
    }
}

static void tell_story(const EventLog *event_log, Story *story, BodyId id) {
    story->count = 0;
    const WorldEvent *event = NULL;
    for (int64_t back = 0; id != NOBODY && story->count < STORY_LENGTH &&
                           (event = looking_back(event_log, back)) != NULL;
         back++) {
        if (event->body == id || event->other == id) {
            story_add_earlier(story, event);
        }
    }
}

static void tell_trails(const EventLog *event_log, Frame *frame) {
    frame->trails.count = 0;
    for (int32_t i = 0; i < frame->entrants.count; i++) {
        trails_tell(&event_log->trails, frame->tick, i, frame->entrants.items[i].body.species,
                    &frame->trails);
    }
}

void event_log_tell(const EventLog *event_log, Frame *frame, const Request *request) {
    news_tell(&event_log->news_log, frame->tick, frame->species.items, frame->species.count,
              &frame->feed);
    tell_effects(event_log, frame, request);
    tell_highlights(event_log, frame);
    tell_trails(event_log, frame);
    tell_story(event_log, &frame->story, request->selected);
}
