#include "ui/model/travel_phrases.h"

#include <string.h>

/* Translators: in this file, %s is the name of a world unless it says otherwise. */
static Message left_for(const char *world) {
    return message_format(world[0] != '\0' ? _("Left for %s") : _("Left for another world"), world);
}

static const char *destination(const Frame *frame, const Life *life) {
    return crossings_world(&frame->crossings, life->id, life->death, CROSSING_OUT);
}

Message phrase_departure(const Frame *frame, const Life *life) {
    return left_for(destination(frame, life));
}

Message phrase_whereabouts(const Frame *frame, const Life *life) {
    const char *world = destination(frame, life);
    return message_format(world[0] != '\0' ? _("It left for %s") : _("It left for another world"),
                          world);
}

Message phrase_journey(const Frame *frame, const WorldEvent *event) {
    const CrossingKind kind = (CrossingKind)event->amount;
    const char *world = crossings_world(&frame->crossings, event->body, event->tick, kind);
    if (kind == CROSSING_OUT) {
        return left_for(world);
    }
    if (kind == CROSSING_HOME) {
        return message_format(_("Came home: nobody took it"));
    }
    return message_format(world[0] != '\0' ? _("Arrived from %s") : _("Arrived from another world"),
                          world);
}

Message phrase_birthplace(const Passport *passport) {
    return message_format(passport->home[0] != '\0' ? _("Born in %s") : _("Born in another world"),
                          passport->home);
}

Message phrase_trips(const Passport *passport) {
    return message_format(PLURAL("%d trip", "%d trips", passport->trips), passport->trips);
}

Message phrase_stamps(const Passport *passport) {
    const int32_t last = passport->stamp_count - 1;
    if (last < 0 || (last == 0 && strcmp(passport->stamps[0], passport->home) == 0)) {
        return (Message){""};
    }
    Message worlds = message_format("%s", passport->stamps[last]);
    for (int32_t i = last - 1; i >= 0; i--) {
        /* Translators: this joins the names of worlds, of which the latest comes first. */
        worlds = message_format(_("%s · %s"), worlds.text, passport->stamps[i]);
    }
    return message_format(_("Last worlds: %s"), worlds.text);
}

Message phrase_foreign(const Frame *frame, int32_t species) {
    const ForeignSpecies *foreign = frame_foreign_species(frame, species);
    if (foreign == NULL) {
        return (Message){""};
    }
    return strcmp(foreign->name, frame->species.items[species].name) == 0
               ? message_format(_("Its species is from another world"))
               /* Translators: %s is the name of a species. */
               : message_format(_("A foreign species, called %s at home"), foreign->name);
}
