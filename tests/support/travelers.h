/* The commands of a link, with no link. */
#ifndef SUPPORT_TRAVELERS_H
#define SUPPORT_TRAVELERS_H

#include "runner/playback.h"
#include "sim/journeys.h"

/* A grown, well-fed animal of a foreign species, on its first trip, from Fern Hollow. Its number
 * stands for it in every world. */
Journey journey_of_stranger(const Species *species, uint64_t number, const char *name);

/* An animal of this world, bound for Bog Garden. The caller clears its memory, if it has any. */
Journey journey_of_resident(const World *world, BodyId id);

/* The journey must outlast the command. An arrival asks for the id that its traveler has left. */
Command arrival_of(const Species *species, const Journey *journey);
Command departure_of(const Journey *journey);

/* Each fails the test unless it is carried out. The first gives the arrival's id. */
BodyId welcome(Playback *playback, const Species *species, uint64_t number, const char *name);
Journey send_off(Playback *playback, BodyId id);
void bring_back(Playback *playback, Journey journey, bool was_taken);

void play_on(Playback *playback, int32_t ticks);
void rewind_to(Playback *playback, int64_t tick);

#endif
