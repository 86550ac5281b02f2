#include "sound/listener.h"

#include "sim/commands.h"
#include "sound/chance.h"

static const double WELL_STOCKED = 30; /* living bodies */
static const double LOUDEST_ZOOM = 2;  /* points to a world pixel */
static const double WIDEST_PAN = 0.8;
static const double FAST = 4; /* a speed, above which the world is heard as from a distance */

/* All in seconds. */
static const double CUE_COST = 1.2, FAST_CUE_COST = 3; /* on average */
static const double FAST_INERTIA = 12;                 /* days and showers blend, and do not flap */
static const double RUN_PAUSE = 1.5;

static const struct {
    double gap;    /* seconds until the next of its kind, at least */
    double credit; /* how far ahead time may be booked; the commonest leave room for the rest */
} RATIONS[CUE_COUNT] = {
    [CUE_DROP] = {0.07, 0},     [CUE_REMOVAL] = {0.09, 0}, [CUE_WATER] = {0.11, 0},
    [CUE_ROCK] = {0.11, 0},     [CUE_SPRAY] = {0.25, 0},   [CUE_SAMPLE] = {0.12, 0},
    [CUE_DEATH] = {3, 5},       [CUE_HATCHING] = {2, 4},   [CUE_BIRTH] = {2, 4},
    [CUE_BLOW] = {0.3, 2.5},    [CUE_SPROUT] = {6, 0},     [CUE_BITE] = {1.5, 0},
    [CUE_IMMIGRATION] = {2, 4}, [CUE_EMIGRATION] = {2, 4},
};

/* One frame, from one place, at one time. */
typedef struct {
    Listener *listener;
    const Frame *frame;
    const Camera *camera;
    double nearness; /* the loudness in the middle of the screen */
    double now;
    SoundScene scene;
} Hearing;

static bool is_fast(const Frame *frame) {
    return !frame->pacer.pace.paused && frame->pacer.pace.speed > FAST;
}

static bool is_playing(const Frame *frame) {
    return !frame->pacer.pace.paused && frame->target == frame->tick;
}

/* It has no loudness if it is off the screen. */
static Cue place(const Hearing *hearing, CueKind kind, Point position) {
    const Camera *camera = hearing->camera;
    const double x = (position.x - camera->center.x) * camera->zoom / (camera->screen.x / 2.0);
    const double y = (position.y - camera->center.y) * camera->zoom / (camera->screen.y / 2.0);
    const bool is_in_view = fabs(x) <= 1 && fabs(y) <= 1;
    return (Cue){kind, .loudness = is_in_view ? hearing->nearness / (1 + 0.7 * (x * x + y * y)) : 0,
                 .pan = WIDEST_PAN * fmax(-1, fmin(1, x))};
}

/* Each species has a note of its own. */
static int32_t step_of(const Species *species) {
    return (int32_t)(hash_text(0, species->name) % 5);
}

bool listener_add_cue(Listener *listener, SoundScene *scene, Cue cue, double now) {
    if (now < listener->free_at[cue.kind]) {
        return false;
    }
    assert(scene->cue_count < COUNT_OF(scene->cues));
    listener->free_at[cue.kind] =
        now + RATIONS[cue.kind].gap * chance_between(&listener->dice, 1, 1.8);
    scene->cues[scene->cue_count++] = cue;
    return true;
}

/* CUE_COUNT for none. A mister that runs is part of the bed. */
static CueKind kind_of_result(const Frame *frame, const CommandResult *result) {
    const Command *command = &result->command;
    const bool has_changed = result->outcome.count > 0;
    switch (result->outcome.verdict == VERDICT_DONE ? command->kind : COMMAND_KIND_COUNT) {
    case COMMAND_DROP:
    case COMMAND_INTRODUCE:
    case COMMAND_MOVE:
        return CUE_DROP;
    case COMMAND_REMOVE:
    case COMMAND_REMOVE_EGGS:
    case COMMAND_REMOVE_SPECIES:
        return has_changed ? CUE_REMOVAL : CUE_COUNT;
    case COMMAND_PAINT:
        return !has_changed                        ? CUE_COUNT
               : command->terrain == TERRAIN_WATER ? CUE_WATER
               : command->terrain == TERRAIN_SOIL  ? CUE_REMOVAL
                                                   : CUE_ROCK;
    case COMMAND_MIST:
        return frame->pacer.pace.paused ? CUE_SPRAY : CUE_COUNT;
    default:
        return CUE_COUNT;
    }
}

/* The player's own doing is as loud at any zoom. A run of drops or strokes plays a small tune. */
static void hear_result(Hearing *hearing, const CommandResult *result) {
    static const int32_t TUNE[] = {0, 1, 2, 3, 2, 4, 3, 1, 2, 0, -1};
    Listener *listener = hearing->listener;
    const CommandKind command = result->command.kind;
    const CueKind kind = kind_of_result(hearing->frame, result);
    if (kind == CUE_COUNT) {
        return;
    }
    const int32_t run = hearing->now < listener->run_until ? listener->run : 0;
    Cue cue = {kind, kind == CUE_SPRAY ? 0 : TUNE[run % COUNT_OF(TUNE)], run == 0 ? 1 : 0.7, 0};
    if (command != COMMAND_INTRODUCE && command != COMMAND_REMOVE_SPECIES) {
        const Point middle = vector_floor(hearing->camera->center);
        const Point at = space_near(&hearing->frame->space, result->outcome.point, middle);
        cue.pan = place(hearing, kind, at).pan;
    }
    if (command == COMMAND_DROP || command == COMMAND_INTRODUCE) {
        cue.step += step_of(&result->command.species);
    }
    if (listener_add_cue(listener, &hearing->scene, cue, hearing->now)) {
        listener->run = run + 1;
        listener->run_until = hearing->now + RUN_PAUSE;
    }
}

/* CUE_COUNT for none. An arrival is a drop that is being replayed, or that has just been heard. */
static CueKind kind_of_event(const WorldEvent *event, bool is_plant) {
    switch (event->kind) {
    case WORLD_EVENT_ARRIVAL:
        return CUE_DROP;
    case WORLD_EVENT_MEAL:
        return CUE_BITE;
    case WORLD_EVENT_BLOW:
        return CUE_BLOW;
    case WORLD_EVENT_BIRTH:
        return is_plant ? CUE_SPROUT : CUE_BIRTH;
    case WORLD_EVENT_HATCHING:
        return is_plant ? CUE_SPROUT : CUE_HATCHING;
    case WORLD_EVENT_DEATH:
        return is_plant || event->amount == CAUSE_REMOVED ? CUE_COUNT : CUE_DEATH;
    case WORLD_EVENT_IMMIGRATION:
        return CUE_IMMIGRATION;
    case WORLD_EVENT_EMIGRATION:
        return CUE_EMIGRATION;
    default:
        return CUE_COUNT;
    }
}

/* Of each kind, only the loudest new event has a chance. With `has_travel`, the journeys of the
 * last tick that was heard are new too, since they are made between ticks. */
static void hear_events(Hearing *hearing, bool has_ticked, bool has_travel) {
    Listener *listener = hearing->listener;
    const Frame *frame = hearing->frame;
    Cue loudest[CUE_COUNT] = {0};
    for (int32_t i = 0; i < frame->effects.count; i++) {
        const WorldEvent *event = &frame->effects.items[i];
        const Species *species = &frame->species.items[event->species];
        const CueKind kind = kind_of_event(event, species->diet == DIET_PLANT);
        const Cue cue = place(hearing, kind, event->position);
        const bool is_new = has_travel && world_event_is_journey(event)
                                ? event->tick >= listener->tick
                                : has_ticked && event->tick > listener->tick;
        if (kind != CUE_COUNT && is_new && cue.loudness > loudest[kind].loudness) {
            loudest[kind] = cue;
            loudest[kind].step = step_of(species);
        }
    }
    for (CueKind kind = 0; kind < CUE_COUNT; kind++) {
        Cue cue = loudest[kind];
        cue.loudness *= is_fast(frame) ? 0.5 : 1;
        cue.step += dice_range(&listener->dice, -1, 1);
        if (cue.loudness > 0 && listener->booked_until <= hearing->now + RATIONS[kind].credit &&
            listener_add_cue(listener, &hearing->scene, cue, hearing->now)) {
            listener->booked_until = fmax(listener->booked_until, hearing->now) +
                                     (is_fast(frame) ? FAST_CUE_COST : CUE_COST) *
                                         chance_between(&listener->dice, 0.4, 1.6);
        }
    }
}

static Mood hear_mood(const Hearing *hearing) {
    const Frame *frame = hearing->frame;
    int64_t living = 0;
    for (int32_t i = 0; i < frame->census.count; i++) {
        living += frame->census.items[i].alive;
    }
    Mood mood = mood_of_sky(&frame->sky, fmin(1, (double)living / WELL_STOCKED));
    if (is_fast(frame) || frame->target != frame->tick) {
        mood.inertia = FAST_INERTIA;
    }
    const bool is_hushed = frame->pacer.pace.paused || is_fast(frame);
    for (BedLayer layer = 0; is_hushed && layer < BED_LAYERS; layer++) {
        mood.layers[layer] /= 2;
    }
    const Device *mister = &frame->devices[DEVICE_MISTER];
    if (mister->ticks_left > 0 && is_playing(frame)) {
        const Cue spray = place(hearing, CUE_SPRAY, mister->position);
        mood.layers[BED_MIST] = sqrt(spray.loudness);
        mood.mist_pan = spray.pan;
    }
    return mood;
}

SoundScene listener_hear(Listener *listener, const Frame *frame, const Camera *camera, double scale,
                         double now) {
    Hearing hearing = {listener, frame, camera, sqrt(fmin(1, camera->zoom / scale / LOUDEST_ZOOM)),
                       .now = now};
    hearing.scene.mood = hear_mood(&hearing);
    const CommandResults *results = &frame->results;
    bool has_travel = false;
    for (int64_t i = results->count - 1;
         i >= listener->results && i >= results->count - COMMAND_RESULT_RING; i--) {
        const CommandResult *result = &results->items[i % COMMAND_RESULT_RING];
        hear_result(&hearing, result);
        has_travel =
            has_travel || (command_is_travel(result->command.kind) && result->outcome.count > 0);
    }
    const bool has_ticked = is_playing(frame) && frame->tick > listener->tick;
    if (frame->jumps == listener->jumps && (has_ticked || has_travel)) {
        hear_events(&hearing, has_ticked, has_travel);
    }
    listener_skip(listener, frame);
    return hearing.scene;
}

/* What happened on the way to a jump's target is never heard. */
void listener_skip(Listener *listener, const Frame *frame) {
    listener->tick = frame->target;
    listener->jumps = frame->jumps;
    listener->results = frame->results.count;
}
