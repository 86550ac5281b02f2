/* Journeys between worlds, and passports, in words. */
#ifndef UI_MODEL_TRAVEL_PHRASES_H
#define UI_MODEL_TRAVEL_PHRASES_H

#include "base/message.h"
#include "runner/frame.h"

/* Of one that has left: "Left for Fern Hollow", and "It left for Fern Hollow". */
Message phrase_departure(const Frame *frame, const Life *life);
Message phrase_whereabouts(const Frame *frame, const Life *life);

/* An emigration or an immigration, as a line in the story of one creature. */
Message phrase_journey(const Frame *frame, const WorldEvent *event);

/* "Born in Fern Hollow", "3 trips", and "Last worlds: Pond · Bog · Fern Hollow". The last is ""
 * if it would add nothing. */
Message phrase_birthplace(const Passport *passport);
Message phrase_trips(const Passport *passport);
Message phrase_stamps(const Passport *passport);

/* "" unless a visitor brought the species. */
Message phrase_foreign(const Frame *frame, int32_t species);

#endif
