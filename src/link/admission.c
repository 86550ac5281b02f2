#include "link/admission.h"

#include "base/utf8.h"
#include "content/additions.h"
#include "platform/process.h"
#include "sim/core/setup.h"
#include "sim/journeys.h"
#include "store/journey_blob.h"

/* Seconds for which a traveler that was never released keeps its place in a full inbox. */
enum { HOLD_SECONDS = 24 * 60 * 60 };

const char *species_own_name(const World *world, int32_t species) {
    const ForeignSpecies *foreign = travel_find_foreign(&world->past.travel, species);
    return foreign != NULL ? foreign->name : world->species.items[species].name;
}

const Species *admission_species(Link *link, const Parcel *parcel, Error *error) {
    const Species *known = link_find_species(link, parcel);
    Species species;
    return known != NULL || !parcel_open_species(parcel, &species, error)
               ? known
               : link_keep_species(link, parcel, &species);
}

static const Life *find_former_life(const World *world, uint64_t traveler) {
    for (int32_t i = world->past.lives.count - 1; i >= 0; i--) {
        if (world->past.lives.items[i].traveler == traveler) {
            return &world->past.lives.items[i];
        }
    }
    return NULL;
}

static int32_t find_twin(const World *world, const Species *species) {
    for (int32_t i = 0; i < world->species.count; i++) {
        Species local = world->species.items[i];
        utf8_copy(local.name, sizeof local.name, species_own_name(world, i));
        if (species_equal(&local, species)) {
            return i;
        }
    }
    return SPECIES_UNKNOWN;
}

/* So that a friend who edits a species all afternoon does not use up this world's. */
static int32_t find_extinct_version(const World *world, const Species *species) {
    const Travel *travel = &world->past.travel;
    for (int32_t i = 0; i < travel->foreign_species.count; i++) {
        const ForeignSpecies *foreign = &travel->foreign_species.items[i];
        const Species *old = &world->species.items[foreign->species];
        const Census *census = &world->census.items[foreign->species];
        if (strcmp(foreign->name, species->name) == 0 &&
            strcmp(old->author, species->author) == 0 && census->alive + census->dormant == 0) {
            return foreign->species;
        }
    }
    return SPECIES_UNKNOWN;
}

static bool is_players(const Link *link, const World *world, const Species *species) {
    bool is_found = false;
    for (int32_t i = 0; i < link->own_species.count; i++) {
        is_found = is_found || species_equal(&link->own_species.items[i], species);
    }
    return is_found && world_find_species(world, species->name) == SPECIES_UNKNOWN;
}

static void find_free_name(const Link *link, const World *world, Species *species) {
    SpeciesList taken = {0};
    ARRAY_COPY(&taken, &link->own_species);
    for (int32_t i = 0; i < world->species.count; i++) {
        ARRAY_PUSH(&taken, world->species.items[i]);
    }
    additions_find_name(species, taken.items, taken.count);
    free(taken.items);
}

/* One that has lived here is of the species that it was, as that is today. */
Command admission_command(const Link *link, const World *world, const Species *species,
                          Journey *journey) {
    Command command = {.kind = COMMAND_ARRIVE, .species = *species, .journey = journey};
    const Life *life = find_former_life(world, journey->traveler.passport.traveler);
    const int32_t twin = life != NULL ? life->species : find_twin(world, species);
    journey->own_name[0] = '\0';
    if (twin != SPECIES_UNKNOWN) {
        command.species = world->species.items[twin];
        command.body = life != NULL ? life->id : NOBODY;
        return command;
    }
    if (is_players(link, world, species)) {
        return command;
    }
    utf8_copy(journey->own_name, sizeof journey->own_name, species->name);
    const int32_t extinct = find_extinct_version(world, species);
    if (extinct != SPECIES_UNKNOWN) {
        utf8_copy(command.species.name, SPECIES_NAME_SIZE, world->species.items[extinct].name);
        command.value = 1;
    } else {
        find_free_name(link, world, &command.species);
    }
    return command;
}

typedef struct {
    int32_t all, senders;
} Tally;

static void tally_add(Tally *tally, bool counts, bool is_senders) {
    tally->all += counts;
    tally->senders += counts && is_senders;
}

/* Those in the inbox count as if they had come. */
static bool has_room_for_species(const Link *link, const World *world, uint64_t sender) {
    const Travel *travel = &world->past.travel;
    Tally tally = {0};
    for (int32_t i = 0; i < link->mailbox.inbox.count; i++) {
        const Incoming *held = &link->mailbox.inbox.items[i];
        tally_add(&tally, held->is_new_species, held->sender == sender);
    }
    const int32_t species = world->species.count + tally.all;
    for (int32_t i = 0; i < travel->foreign_species.count; i++) {
        tally_add(&tally, true, travel->foreign_species.items[i].sender == sender);
    }
    return tally.senders < MOST_FOREIGN_SPECIES_EACH && tally.all < MOST_FOREIGN_SPECIES &&
           species < WORLD_MAX_SPECIES - SPECIES_KEPT_FREE;
}

static Tally count_held(const Mailbox *mailbox, uint64_t sender) {
    Tally tally = {0};
    for (int32_t i = 0; i < mailbox->inbox.count; i++) {
        tally_add(&tally, true, mailbox->inbox.items[i].sender == sender);
    }
    return tally;
}

/* A world that never comes back would otherwise keep its places for good. */
static void make_room_in_inbox(Mailbox *mailbox, const Incoming *incoming) {
    const Tally tally = count_held(mailbox, incoming->sender);
    const bool is_over_share = tally.senders >= MOST_UNDER_WAY_EACH;
    for (int32_t i = 0; i < mailbox->inbox.count && (is_over_share || tally.all == INBOX_SIZE);
         i++) {
        const Incoming *held = &mailbox->inbox.items[i];
        if (!held->is_released && incoming->since - held->since > HOLD_SECONDS &&
            (!is_over_share ||
             (held->sender == incoming->sender && !peer_ids_equal(&held->from, &incoming->from)))) {
            inbox_remove(mailbox, held);
            return;
        }
    }
}

static bool has_room_for_visitor(Link *link, const World *world, const Incoming *incoming) {
    make_room_in_inbox(&link->mailbox, incoming);
    Tally tally = count_held(&link->mailbox, incoming->sender);
    if (tally.all == INBOX_SIZE || tally.senders >= MOST_UNDER_WAY_EACH) {
        return false;
    }
    const Travel *travel = &world->past.travel;
    for (int32_t i = 0; i < travel->visitors.count; i++) {
        const Visitor *visitor = &travel->visitors.items[i];
        tally_add(&tally, world->tick - visitor->since < VISIT_TICKS,
                  visitor->sender == incoming->sender);
    }
    return tally.senders < MOST_VISITORS_EACH && tally.all < MOST_RECENT_VISITORS;
}

/* Its young may have either its own traits or its species'. */
static bool is_within_limits(const Link *link, const World *world, const Command *command,
                             Error *error) {
    const Species *species = &command->species;
    const Body body = traveler_body(world, &command->journey->traveler, species);
    Species own = *species;
    memcpy(own.traits, body.traits, sizeof own.traits);
    return limits_check(&link->mailbox.limits, species, species->name, error) &&
           limits_check(&link->mailbox.limits, &own, species->name, error);
}

/* DECLINE_COUNT if it is welcome. */
static Decline find_objection(Link *link, const World *world, Offer *offer, Journey *journey) {
    Incoming *incoming = &offer->incoming;
    Error error;
    const Species *species = admission_species(link, &incoming->parcel, &error);
    if (species == NULL ||
        !journey_unpack(incoming->parcel.journey, COMMAND_ARRIVE, journey, &error)) {
        return DECLINE_DAMAGED;
    }
    if (link_find_refusal(link, 0, species->name) != NULL) {
        return DECLINE_SPECIES;
    }
    const Command command = admission_command(link, world, species, journey);
    if (!is_within_limits(link, world, &command, &error)) {
        if (link_is_untold(link, incoming->sender, TOLD_OVER_LIMITS)) {
            link_tell(link, false, _("A traveler from %s was turned away: %s"), offer->world,
                      error.message);
        }
        return DECLINE_OVER_LIMITS;
    }
    incoming->is_new_species = journey->own_name[0] != '\0' && command.value != 1;
    if (incoming->is_new_species && !has_room_for_species(link, world, incoming->sender)) {
        if (link_is_untold(link, incoming->sender, TOLD_TOO_MANY_SPECIES)) {
            link_tell(link, false, _("This world has no room for more species from %s"),
                      offer->world);
        }
        return DECLINE_TOO_MANY_SPECIES;
    }
    return has_room_for_visitor(link, world, incoming) ? DECLINE_COUNT : DECLINE_BUSY;
}

void admission_judge(Link *link, const World *world, Offer *offer) {
    Incoming *incoming = &offer->incoming;
    Journey journey = {0};
    const Decline objection =
        link_is_open(link) ? find_objection(link, world, offer, &journey) : DECLINE_BUSY;
    bytes_clear(&journey.traveler.memory);
    if (objection != DECLINE_COUNT) {
        link_decline(link, &incoming->from, incoming->trip, objection);
        parcel_clear(&incoming->parcel);
        return;
    }
    incoming->claim = process_unique_number();
    ARRAY_PUSH(&link->mailbox.inbox, *incoming);
    link->mailbox.revision++;
    link_wake_thread(link);
}
