/* Single animals: those that break a record, and those dear to the player, with their lines. */
#include "base/utf8.h"
#include "sim/past/chronicle_parts.h"
#include "sim/past/family.h"
#include "sim/past/naming.h"

enum {
    RECORD_QUIET_TICKS = 3000, /* from the first death too, when every life would be a record */
    RECORD_MARGIN = 20,        /* percent over the last that was told */
    LEAST_RECORD = 3,
    THRIVING = 10,     /* living descendants */
    THRIVING_MORE = 4, /* times as many are told again */
    LINES_IN_SURVEY = 4,
};

static ChronicleEntry entry_about(const World *world, EntryKind kind, const Life *life,
                                  Point place) {
    ChronicleEntry entry = {kind,
                            .has_place = true,
                            .place = place,
                            .species = life->species,
                            .body = life->id,
                            .shade = (Shade)life->shade};
    utf8_copy(entry.name, sizeof entry.name, names_text(&world->past.names, life->id));
    return entry;
}

/* The age of a founder, or of one that was dropped, is made up. A visitor's is another world's. */
static bool is_native(const World *world, BodyId id, uint32_t generation, BodyId parent) {
    return generation > 0 &&
           (parent != NOBODY || travel_find_visitor(&world->past.travel, id) == NULL);
}

/* It is no record while one that lives, or has just died too, has done better. */
static bool is_outdone(const World *world, RecordKind kind, int32_t value) {
    FOR_EACH_BODY(body, world, ANIMALS) {
        if ((kind == RECORD_AGE ? body->age : body->young) > value &&
            is_native(world, body->id, body->generation, body->parent)) {
            return true;
        }
    }
    return false;
}

static void try_record(World *world, const Death *death, RecordKind kind) {
    Record *record = &world->past.chronicle->records[kind];
    const int32_t value = kind == RECORD_AGE ? death->life.age : death->life.young;
    const bool tells =
        record->quiet_until > 0 && world->tick >= record->quiet_until && value > record->best &&
        value >= LEAST_RECORD && 100 * value >= (100 + RECORD_MARGIN) * record->told &&
        world->animals.count <= MOST_RECORDED_ANIMALS && !is_outdone(world, kind, value);
    if (tells) {
        ChronicleEntry entry =
            entry_about(world, kind == RECORD_AGE ? ENTRY_RECORD_AGE : ENTRY_RECORD_YOUNG,
                        &death->life, death->position);
        record->told = entry.after = value;
        chronicle_write(world, entry);
    }
    if (tells || record->quiet_until == 0) {
        record->quiet_until = world->tick + RECORD_QUIET_TICKS;
    }
    record->best = int_max(record->best, value);
}

/* Good until another is added. */
static WatchedLine *lineage_of(Chronicle *chronicle, BodyId founder) {
    const int32_t place = ID_SEARCH(&chronicle->lineages, founder);
    if (place == chronicle->lineages.count || chronicle->lineages.items[place].founder != founder) {
        ARRAY_INSERT(&chronicle->lineages, place, (WatchedLine){.founder = founder});
    }
    return &chronicle->lineages.items[place];
}

static void forget_those_no_longer_dear(World *world) {
    Chronicle *chronicle = world->past.chronicle;
    for (int32_t i = chronicle->lineages.count - 1; i >= 0; i--) {
        if (!name_is_dear(names_find(&world->past.names, chronicle->lineages.items[i].founder))) {
            ARRAY_REMOVE(&chronicle->lineages, i);
        }
    }
}

static void mourn(World *world, const Death *death) {
    const Life *life = &death->life;
    ChronicleEntry entry = entry_about(world, ENTRY_DEATH, life, death->position);
    entry.cause = (Cause)life->cause;
    entry.other = life->killer;
    entry.span = life->age;
    entry.after = life->young;
    chronicle_write(world, entry);

    forget_those_no_longer_dear(world);
    WatchedLine *lineage = lineage_of(world->past.chronicle, life->id);
    lineage->state = life->young > 0 ? LINE_OPEN : LINE_ENDED;
    lineage->last_seen = death->position;
}

void notable_lives_note_death(World *world, const Death *death) {
    if (name_is_dear(names_find(&world->past.names, death->life.id))) {
        mourn(world, death);
    }
    const bool counts =
        is_native(world, death->life.id, death->life.generation, death->life.parent);
    for (RecordKind kind = 0; counts && kind < RECORD_COUNT; kind++) {
        try_record(world, death, kind);
    }
}

static int32_t next_milestone(int32_t most) {
    int32_t milestone = THRIVING;
    while (milestone <= most) {
        milestone *= THRIVING_MORE;
    }
    return milestone;
}

/* In an endless world, a line with none awake may live on where the land sleeps. */
static void watch_line(World *world, WatchedLine *lineage) {
    Family family = {0};
    family_find(&family, world, lineage->founder);
    const bool goes_on_abroad = family_has_emigrant(&family);
    free(family.descendants.items);
    const Relative *founder = &family.self;
    if (founder->life.id == NOBODY) {
        return;
    }
    if (founder->living > 0) {
        lineage->last_seen = family.heir.position;
    }
    ChronicleEntry entry =
        entry_about(world, ENTRY_LINE_THRIVES, &founder->life, lineage->last_seen);
    if (founder->living >= next_milestone(lineage->most)) {
        entry.after = founder->living;
        chronicle_write(world, entry);
    }
    lineage->most = int_max(lineage->most, founder->living);
    if (founder->is_alive || founder->living + family.eggs > 0) {
        lineage->state = LINE_OPEN;
    } else if (goes_on_abroad) {
        lineage->state = LINE_UNSEEN;
    } else if (!world->endless.awake_area.is_endless) {
        if (lineage->state == LINE_OPEN) {
            entry.kind = ENTRY_LINE_ENDED;
            entry.before = lineage->most;
            chronicle_write(world, entry);
        }
        lineage->state = LINE_ENDED;
    }
}

/* Tracing a line is slow, so they take turns. */
void notable_lives_survey(World *world) {
    Chronicle *chronicle = world->past.chronicle;
    const Names *names = &world->past.names;
    forget_those_no_longer_dear(world);
    const int32_t first = ID_SEARCH(&names->list, chronicle->last_founder + 1);
    for (int32_t i = 0, watched = 0; i < names->list.count && watched < LINES_IN_SURVEY; i++) {
        const Name *name = &names->list.items[(first + i) % names->list.count];
        WatchedLine *lineage = name_is_dear(name) ? lineage_of(chronicle, name->id) : NULL;
        if (lineage != NULL && lineage->state != LINE_ENDED) {
            watch_line(world, lineage);
            chronicle->last_founder = name->id;
            watched++;
        }
    }
}
