/* A world that is behind its travel log, after a rewind or a crash, makes those journeys again. */
#include "link/serving.h"
#include "store/journey_blob.h"

enum { CATCH_UP_BATCH = 64 }; /* journeys between two ticks */

/* False if it must wait for room. */
static bool repeat(Serving *serving, const LoggedJourney *logged) {
    const Parcel *parcel = &logged->parcel;
    const CommandKind kind = parcel->species != NULL ? COMMAND_ARRIVE : COMMAND_DEPART;
    Journey journey;
    const bool is_sound = journey_unpack(parcel->journey, kind, &journey, &(Error){0});
    journey.mark = logged->mark;
    Entry entry = ENTRY_IMPOSSIBLE;
    if (is_sound && kind == COMMAND_ARRIVE) {
        entry = bring_in(serving, parcel, &journey);
    } else if (is_sound) {
        const BodyId body = find_departed(serving, &journey.traveler);
        serving_apply(serving, &(Command){.kind = kind, .body = body, .journey = &journey});
        entry = ENTRY_MADE;
    }
    bytes_clear(&journey.traveler.memory);
    if (entry == ENTRY_IMPOSSIBLE) { /* a departure of nobody still moves the mark on */
        const Journey nobodys = {.mark = logged->mark, .traveler.passport.traveler = 1};
        serving_apply(serving, &(Command){.kind = COMMAND_DEPART, .journey = &nobodys});
    }
    return entry != ENTRY_MUST_WAIT;
}

/* A copy that is rewound to before it was grounded can still have all the guests that it has had
 * since. Returns the first entry that it lacks. */
static int32_t ground(Serving *serving) {
    Link *link = serving->link;
    const bool began_as_copy = link->log.first == 0 && link->mailbox.first_mark != 0;
    const Journey journey = {.mark = began_as_copy ? link->mailbox.first_mark
                                                   : link->mailbox.last_mark};
    serving_apply(
        serving,
        &(Command){.kind = COMMAND_LINK, .value = LINK_CHANGE_GROUND, .journey = &journey});
    link_tell(link, false,
              _("Another copy of this world has been linked, so only animals that are born or "
                "dropped from now on can travel"));
    return began_as_copy ? 0 : link->log.entries.count;
}

bool catch_up(Serving *serving) {
    Link *link = serving->link;
    const TravelLog *log = &link->log;
    int32_t next = travel_log_find(log, &link->mailbox, serving->world->past.travel.mark);
    if (next == TRAVEL_LOG_UNKNOWN) {
        next = ground(serving);
    }
    const int32_t behind = log->entries.count - next;
    if (behind > 0 && !link->is_catching_up) {
        link_tell(link, false,
                  PLURAL("Travel cannot be taken back, so %d later journey is being made again",
                         "Travel cannot be taken back, so %d later journeys are being made again",
                         behind),
                  behind);
    }
    const int32_t end = int_min(log->entries.count, next + CATCH_UP_BATCH);
    while (next < end && repeat(serving, &log->entries.items[next])) {
        link->unsaved_entries++;
        link->unsaved_bytes += parcel_size(&log->entries.items[next].parcel);
        next++;
    }
    link->is_catching_up = next < log->entries.count;
    if (link->is_catching_up && next == end) {
        link_note_change(link);
    }
    return !link->is_catching_up;
}
