#include "mind/instinct.h"

#include "mind/mind.h"
#include "nav/trip.h"

#include <float.h>
#include <string.h>

static void code_fields(Codec *codec, Notes *notes) {
    CODE(codec, notes->task, 0, TASK_DETOUR);
    CODE(codec, notes->target, 0, UINT32_MAX);
    trip_code(codec, &notes->trip);
    CODE_FLOAT(codec, notes->chase_cost, 0, FLT_MAX);
    CODE(codec, notes->scripted_walk.speed, 0, UINT8_MAX);
    CODE(codec, notes->scripted_walk.follows, 0, 1);
    CODE(codec, notes->scripted_walk.is_over, 0, 1);
    CODE(codec, notes->set_up_by, 0, UINT32_MAX);
    CODE(codec, notes->hungry, 0, 1);
    CODE(codec, notes->flee_until, 0, CODEC_FAR);
    CODE(codec, notes->rest_until, 0, CODEC_FAR);
    CODE_EACH(codec, notes->known, CODE, 0, UINT32_MAX)
    for (int32_t i = 0; i < SHUNNED_BODIES; i++) {
        CODE(codec, notes->shunned[i].body, 0, UINT32_MAX);
        CODE(codec, notes->shunned[i].until, 0, CODEC_FAR);
    }
    CODE(codec, notes->spare_food.body, 0, UINT32_MAX);
    codec_far_point(codec, &notes->spare_food.place, "notes->spare_food.place");
    CODE(codec, notes->spare_food.reach, 0, TRIP_MAX_REACH);
    if (!codec_lacks(codec, 3)) {
        CODE(codec, notes->is_settled, 0, 1);
        codec_far_point(codec, &notes->home, "notes->home");
    }
}

void notes_code(Codec *codec, Animal *animal) {
    Notes notes;
    memcpy(&notes, &animal->instinct_state, sizeof notes);
    code_fields(codec, &notes);
    search_code(codec, &animal->search);
    codec_require(
        codec, animal->search != NULL || notes.task == TASK_NONE || !trip_needs_search(&notes.trip),
        "trip->leg");
    if (codec->is_reading) {
        memcpy(&animal->instinct_state, &notes, sizeof notes);
    }
}
