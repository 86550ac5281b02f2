#include "sim/past/travels.h"

#include "base/utf8.h"
#include "sim/past/chronicle_parts.h"
#include "sim/past/naming.h"

static void add_crossing(World *world, BodyId id, uint8_t species, CrossingKind kind,
                         const Journey *journey) {
    Crossings *crossings = &world->past.travel.crossings;
    if (crossings->count == MOST_CROSSINGS) {
        int32_t oldest = 0;
        while (oldest < MOST_CROSSINGS / 2 &&
               name_is_dear(names_find(&world->past.names, crossings->items[oldest].id))) {
            oldest++;
        }
        ARRAY_REMOVE(crossings, oldest < MOST_CROSSINGS / 2 ? oldest : 0);
    }
    Crossing crossing = {id, species, kind, world->tick, ""};
    utf8_copy(crossing.world, sizeof crossing.world, journey->world);
    ARRAY_PUSH(crossings, crossing);
}

static ChronicleEntry entry_of_journey(EntryKind kind, int32_t species, const Journey *journey) {
    ChronicleEntry entry = {kind, .species = species};
    utf8_copy(entry.world, sizeof entry.world, journey->world);
    return entry;
}

static void write_if_dear(World *world, ChronicleEntry entry, BodyId id, Shade shade) {
    const Name *name = names_find(&world->past.names, id);
    if (name_is_dear(name)) {
        entry.body = id;
        entry.shade = shade;
        utf8_copy(entry.name, sizeof entry.name, name->text);
        chronicle_write(world, entry);
    }
}

static int64_t count_members(const World *world, int32_t species) {
    return world->census.items[species].alive + world->census.items[species].dormant;
}

/* Its entry has no place, since a teleporter may just have put it where nobody saw it. */
void travels_note_departure(World *world, const Life *life, const Journey *journey) {
    add_crossing(world, life->id, life->species, CROSSING_OUT, journey);
    world->past.travel.stays[life->species].has_left = count_members(world, life->species) == 0;
    write_if_dear(world, entry_of_journey(ENTRY_LEFT, life->species, journey), life->id,
                  (Shade)life->shade);
}

void travels_note_arrival(World *world, const Body *body, const Journey *journey, CrossingKind kind,
                          bool is_back) {
    add_crossing(world, body->id, body->species, kind, journey);
    Stay *stay = &world->past.travel.stays[body->species];
    if (count_members(world, body->species) == 1 && !(is_back && stay->has_left)) {
        stay->is_passing = true;
    }
    stay->guests += stay->is_passing;

    const EntryKind of_return = kind == CROSSING_HOME ? ENTRY_TURNED_BACK : ENTRY_CAME_BACK;
    ChronicleEntry entry = entry_of_journey(of_return, body->species, journey);
    entry.has_place = true;
    entry.place = body->position;
    write_if_dear(world, entry, body->id, (Shade)body->shade);
    if (kind == CROSSING_FIRST && journey->own_name[0] != '\0') {
        entry.kind = ENTRY_FOREIGN_SPECIES;
        chronicle_write(world, entry);
    }
}

void travels_update_stays(World *world) {
    for (int32_t i = 0; i < world->species.count; i++) {
        Stay *stay = &world->past.travel.stays[i];
        const int64_t members = count_members(world, i);
        stay->has_left = stay->has_left && members == 0;
        stay->is_passing = stay->is_passing && members <= stay->guests;
        stay->guests = stay->is_passing ? (int32_t)members : 0;
    }
}
