#include "runner/chronicle.h"

#include <stdlib.h>

static const Happening *take_happenings(Chronicle *chronicle, World *world, int32_t *count) {
    const Happening *happenings = world_take_happenings(world, count);
    for (int32_t i = 0; i < *count; i++) {
        chronicle->happenings[chronicle->happened++ % CHRONICLE_RING] = happenings[i];
    }
    if (chronicle->happened - chronicle->oldest > CHRONICLE_RING) {
        chronicle->oldest = chronicle->happened - CHRONICLE_RING;
    }
    return happenings;
}

Chronicle *chronicle_create(World *world) {
    Chronicle *chronicle = memory_allocate(1, sizeof *chronicle);
    world_keep_happenings(world);
    chronicle_recall(chronicle, world);
    return chronicle;
}

void chronicle_destroy(Chronicle *chronicle) {
    free(chronicle->newsroom.archive.items);
    free(chronicle->trails.ring);
    free(chronicle);
}

void chronicle_note(Chronicle *chronicle, World *world, int32_t deeds) {
    int32_t count = 0;
    const Happening *happenings = take_happenings(chronicle, world, &count);
    news_gather(&chronicle->newsroom, world, deeds, happenings, count);
    trails_note(&chronicle->trails, world);
}

/* NULL past the oldest that is kept. */
static const Happening *looking_back(const Chronicle *chronicle, int64_t back) {
    return back < chronicle->happened - chronicle->oldest
               ? &chronicle->happenings[(chronicle->happened - 1 - back) % CHRONICLE_RING]
               : NULL;
}

void chronicle_forget_from(Chronicle *chronicle, int64_t tick) {
    const Happening *last = NULL;
    while ((last = looking_back(chronicle, 0)) != NULL && last->tick >= tick) {
        chronicle->happened--;
    }
}

void chronicle_recall(Chronicle *chronicle, World *world) {
    chronicle_forget_from(chronicle, world_tick(world) + 1);
    take_happenings(chronicle, world, &(int32_t){0});
    news_take_stock(&chronicle->newsroom, world);
    trails_note(&chronicle->trails, world);
}

static void tell_effects(const Chronicle *chronicle, Frame *frame, const Request *request) {
    frame->effects.count = 0;
    const Happening *happening = NULL;
    for (int64_t back = 0;
         request->is_close && (happening = looking_back(chronicle, back)) != NULL &&
         happening->tick > frame->tick - EFFECT_TICKS;
         back++) {
        Happening effect = *happening;
        effect.position = space_near(&frame->space, effect.position, box_center(request->area));
        if (box_holds(request->area, effect.position)) {
            ARRAY_PUSH(&frame->effects, effect);
        }
    }
}

static void tell_story(const Chronicle *chronicle, Story *story, BodyId id) {
    story->count = 0;
    const Happening *happening = NULL;
    for (int64_t back = 0; id != NOBODY && story->count < STORY_LENGTH &&
                           (happening = looking_back(chronicle, back)) != NULL;
         back++) {
        if (happening->body == id || happening->other == id) {
            story_add_earlier(story, happening);
        }
    }
}

static void tell_trails(const Chronicle *chronicle, Frame *frame) {
    frame->trails.count = 0;
    for (int32_t i = 0; i < frame->entrants.count; i++) {
        trails_tell(&chronicle->trails, frame->tick, i, frame->entrants.items[i].body.species,
                    &frame->trails);
    }
}

void chronicle_tell(const Chronicle *chronicle, Frame *frame, const Request *request) {
    news_tell(&chronicle->newsroom, frame->tick, frame->species.count, &frame->feed);
    frame->pets = chronicle->newsroom.pets;
    tell_effects(chronicle, frame, request);
    tell_trails(chronicle, frame);
    tell_story(chronicle, &frame->story, request->selected);
}
