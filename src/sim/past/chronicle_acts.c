/* What the player does, and how the counts stand a while later. */
#include "sim/past/chronicle_parts.h"
#include "sim/past/family.h"

enum {
    BURST_TICKS = 150,  /* between two commands of one act, at most */
    SURROUNDINGS = 192, /* pixels around a command that belong to its area */
    COUNTING_TICKS = 5, /* after its last command, since a stroke would be counted over and over */
    SEQUEL_TICKS = 1500,
    SEQUEL_TRIES = 2,
    LEAST_CHANGE = 5, /* bodies, and a third of the greater count */
};

static bool is_weather(EntryKind kind) {
    return kind == ENTRY_RAIN || kind == ENTRY_LIGHT;
}

static bool is_device(EntryKind kind) {
    return kind == ENTRY_MIST || kind == ENTRY_LAMP;
}

static bool describe_rule(const World *world, const Command *command, ChronicleEntry *entry) {
    const int32_t rule = rule_find(command->rule);
    const int32_t usual_light = RULE_INFO[RULE_INDEX_light].presets[world->rules.preset];
    entry->kind = rule == RULE_INDEX_rain ? ENTRY_RAIN : ENTRY_LIGHT;
    entry->after = rule == RULE_INDEX_light ? (100 * command->value + usual_light / 2) / usual_light
                                            : command->value;
    return rule == RULE_INDEX_rain || rule == RULE_INDEX_light;
}

/* False for a command that is not worth an entry. */
static bool describe(const World *world, const Command *command, Outcome outcome,
                     ChronicleEntry *entry) {
    static const EntryKind PAINTING[TERRAIN_COUNT] = {ENTRY_CLEARING, ENTRY_WALL, ENTRY_POND};
    *entry = (ChronicleEntry){.species = SPECIES_UNKNOWN, .place = outcome.point};
    switch (command->kind) {
    case COMMAND_DROP:
    case COMMAND_INTRODUCE:
    case COMMAND_POPULATE:
    case COMMAND_REMOVE_SPECIES:
        entry->kind = command->kind == COMMAND_REMOVE_SPECIES ? ENTRY_REMOVAL : ENTRY_ADDED;
        entry->has_place = command->kind == COMMAND_DROP;
        entry->species = world_find_species(world, command->species.name);
        entry->after = outcome.count;
        entry->among = 1;
        return true;
    case COMMAND_PAINT:
        entry->kind = PAINTING[command->terrain];
        entry->has_place = true;
        return true;
    case COMMAND_MIST:
    case COMMAND_LAMP:
        entry->kind = command->kind == COMMAND_MIST ? ENTRY_MIST : ENTRY_LAMP;
        entry->has_place = true;
        return command->value > 0;
    case COMMAND_SET_RULE:
        return describe_rule(world, command, entry);
    default:
        return false;
    }
}

static Box area_of(const World *world, const Command *command, const ChronicleEntry *entry,
                   Point near) {
    if (!entry->has_place) {
        return NOWHERE;
    }
    const Space *space = &world->grid.space;
    const Point end = space_near(space, entry->place, near);
    const Point start =
        command->kind == COMMAND_PAINT ? space_near(space, command->from, end) : end;
    const Box area = box_union(box_around(start, SURROUNDINGS), box_around(end, SURROUNDINGS));
    return box_intersect(area, box_around((Point){0, 0}, CODEC_FAR / 2));
}

/* The act that a command carries on, or NULL. Two ponds that lie apart are two acts. */
static Act *find_act(const World *world, const Command *command, const ChronicleEntry *entry) {
    const Chronicle *chronicle = world->past.chronicle;
    for (int32_t i = chronicle->acts.count - 1; i >= 0; i--) {
        Act *act = &chronicle->acts.items[i];
        const bool is_apart =
            command->kind == COMMAND_PAINT &&
            box_is_empty(box_intersect(act->area, area_of(world, command, entry, act->place)));
        if (act->kind == entry->kind && ticks_since(world, act->ended) <= BURST_TICKS &&
            !is_apart && (act->kind != ENTRY_REMOVAL || act->species == entry->species)) {
            return act;
        }
    }
    return NULL;
}

/* NULL if it has been dropped. */
static ChronicleEntry *entry_of(const Chronicle *chronicle, const Act *act) {
    for (int32_t i = chronicle->entries.count - 1; i >= 0; i--) {
        ChronicleEntry *entry = &chronicle->entries.items[i];
        if (entry->tick == act->began && entry->kind == act->kind &&
            entry->species == act->species) {
            return entry;
        }
    }
    return NULL;
}

/* A new setting of the weather leaves nothing to tell of the last. */
static Act *begin_act(World *world, const ChronicleEntry *entry) {
    Chronicle *chronicle = world->past.chronicle;
    for (int32_t i = chronicle->acts.count - 1; is_weather(entry->kind) && i >= 0; i--) {
        if (chronicle->acts.items[i].kind == entry->kind) {
            ARRAY_REMOVE(&chronicle->acts, i);
        }
    }
    if (chronicle->acts.count == MOST_ACTS) {
        ARRAY_REMOVE(&chronicle->acts, 0);
    }
    chronicle_write(world, *entry);
    const Point place = chronicle->entries.items[chronicle->entries.count - 1].place;
    ARRAY_PUSH(&chronicle->acts,
               (Act){entry->kind, entry->species, .began = world->tick, .place = place});
    return &chronicle->acts.items[chronicle->acts.count - 1];
}

/* A device may be held for long, so its area and its counts stay those of its start. */
static void carry_on(World *world, Act *act, const ChronicleEntry *more, Box area) {
    if (is_device(act->kind)) {
        return;
    }
    act->is_counted = false;
    act->area =
        box_is_empty(act->area) || box_is_empty(area) ? NOWHERE : box_union(act->area, area);
    ChronicleEntry *entry = entry_of(world->past.chronicle, act);
    if (entry != NULL && is_weather(act->kind)) {
        entry->after = more->after;
    } else if (entry != NULL && more->species != SPECIES_UNKNOWN) {
        entry->after = int_min(entry->after, INT32_MAX - more->after) + more->after;
        entry->among = int_min(entry->among, WORLD_MAX_SPECIES) +
                       (act->kind == ENTRY_ADDED && !act->is_added[more->species]);
    }
}

/* They have the latest ids. */
static void list_newcomers(const World *world, Act *act, int32_t species, int32_t count) {
    act->is_added[species] = true;
    for (int32_t i = 0; species == act->species && i < count; i++) {
        if (act->added < MOST_NEWCOMERS) {
            act->newcomers[act->added] = world->last_id - (BodyId)i;
        }
        act->added = int_min(act->added + 1, MOST_NEWCOMERS + 1);
    }
}

/* What the player has added or removed since is no sequel of an earlier act. */
static void disregard(World *world, int32_t species, const Act *but) {
    Chronicle *chronicle = world->past.chronicle;
    for (int32_t i = 0; i < chronicle->acts.count; i++) {
        Act *act = &chronicle->acts.items[i];
        act->is_disregarded[species] |= act != but || act->kind == ENTRY_REMOVAL;
    }
    fortunes_note_players_doing(world, species);
}

void acts_note_command(World *world, const Command *command, Outcome outcome) {
    ChronicleEntry entry;
    if (!describe(world, command, outcome, &entry)) {
        return;
    }
    Act *act = find_act(world, command, &entry);
    if (act != NULL) {
        carry_on(world, act, &entry, area_of(world, command, &entry, act->place));
    } else {
        act = begin_act(world, &entry);
        act->area = area_of(world, command, &entry, act->place);
    }
    act->ended = world->tick;
    if (entry.kind == ENTRY_ADDED) {
        list_newcomers(world, act, entry.species, outcome.count);
    }
    if (entry.species != SPECIES_UNKNOWN) {
        disregard(world, entry.species, act);
    }
    if (entry.kind == ENTRY_ADDED && entry.has_place) {
        chronicle_notes(world, entry.species)->fortunes.last_seen = entry.place;
    }
}

static void count_area(const World *world, Box area, int32_t counts[WORLD_MAX_SPECIES]) {
    for (int32_t i = 0; i < world->species.count; i++) {
        counts[i] = box_is_empty(area) ? (int32_t)world->census.items[i].alive : 0;
    }
    for (Kingdom kingdom = 0; !box_is_empty(area) && kingdom < KINGDOM_COUNT; kingdom++) {
        FOR_EACH_BODY(body, world, kingdom) {
            counts[body->species] +=
                body_is_alive(body) &&
                box_holds(area, space_near(&world->grid.space, body->position, box_center(area)));
        }
    }
}

/* Of a removal, only its hunters and its food are worth telling. */
static bool bears_on(const World *world, const Act *act, int32_t species) {
    const FoodWeb *web = &world->past.food_web;
    bool is_linked = act->kind != ENTRY_REMOVAL;
    for (int32_t i = 0; !is_linked && i < web->count; i++) {
        const FoodLink *link = &web->items[i];
        is_linked = (link->eater == species && link->food == act->species) ||
                    (link->eater == act->species && link->food == species);
    }
    return is_linked && !act->is_disregarded[species];
}

/* Since the act was counted. Animals come and go, so a change in the plants counts for more. */
static void find_greatest_change(const World *world, const Act *act, ChronicleEntry *entry) {
    int32_t counts[WORLD_MAX_SPECIES];
    count_area(world, act->area, counts);
    entry->span = ticks_since(world, is_device(act->kind) ? act->began : act->ended);
    int64_t greatest = 0;
    for (int32_t i = 0; i < world->species.count; i++) {
        const int32_t before = act->counts[i];
        const bool is_plant = world->species.items[i].diet == DIET_PLANT;
        const int64_t size = count_change_size(before, counts[i]) * (is_plant ? 4 : 1);
        const bool is_far =
            abs(counts[i] - before) >= int_max(LEAST_CHANGE, int_max(before, counts[i]) / 3);
        const bool is_fit = act->kind == ENTRY_ADDED ? i == act->species : is_far;
        if (is_fit && size >= greatest && bears_on(world, act, i)) {
            greatest = size;
            entry->species = i;
            entry->before = before;
            entry->after = counts[i];
        }
    }
}

/* False unless all of them and their young can be accounted for. */
static bool trace_newcomers(const World *world, const Act *act, ChronicleEntry *sequel) {
    if (act->kind != ENTRY_ADDED || act->added > MOST_NEWCOMERS ||
        world->endless.awake_area.is_endless || world->animals.count > MOST_RECORDED_ANIMALS) {
        return false;
    }
    ChronicleEntry entry = *sequel;
    Family family = {0};
    for (int32_t i = 0; i < act->added; i++) {
        family_find(&family, world, act->newcomers[i]);
        entry.among += family.self.life.id != NOBODY && !family_has_emigrant(&family);
        entry.before += family.self.is_alive;
        entry.after += family.self.living;
        if (family.self.is_alive || family.self.living > 0) {
            entry.has_place = true;
            entry.place = family.self.is_alive ? family.self.position : family.heir.position;
        }
    }
    free(family.descendants.items);
    entry.kind = ENTRY_NEWCOMERS;
    entry.species = act->species;
    if (entry.among == act->added) {
        *sequel = entry;
    }
    return entry.among == act->added;
}

/* False if nothing has changed much, but may yet. */
static bool tell_sequel(World *world, const Act *act) {
    ChronicleEntry entry = {ENTRY_SEQUEL,
                            .has_place = !box_is_empty(act->area),
                            .place = act->place,
                            .species = SPECIES_UNKNOWN,
                            .span = ticks_since(world, act->began),
                            .act = act->kind,
                            .other = act->kind == ENTRY_REMOVAL ? act->species : 0};
    if (act->kind == ENTRY_ADDED &&
        chronicle_notes(world, act->species)->fortunes.presence >= PRESENCE_GONE) {
        return true; /* its loss has been told */
    }
    if (!trace_newcomers(world, act, &entry)) {
        find_greatest_change(world, act, &entry);
    }
    if (entry.species != SPECIES_UNKNOWN) {
        chronicle_write(world, entry);
    }
    return entry.species != SPECIES_UNKNOWN ||
           ticks_since(world, act->ended) >= SEQUEL_TRIES * SEQUEL_TICKS;
}

/* Whether the area's counts are those of all that is in it. */
static bool is_in_plain_view(const World *world, const Act *act) {
    const AwakeArea *awake_area = &world->endless.awake_area;
    return !awake_area->is_endless || box_is_empty(act->area) ||
           (point_extent(box_size(act->area)) < AWAKE_SIDE * CHUNK_SIZE &&
            is_wholly_awake(awake_area, box_cells(act->area)));
}

void acts_note_tick(World *world) {
    Chronicle *chronicle = world->past.chronicle;
    for (int32_t i = 0; i < chronicle->acts.count; i++) {
        Act *act = &chronicle->acts.items[i];
        const int32_t quiet = ticks_since(world, act->ended);
        bool is_over = false;
        if (!act->is_counted && (quiet >= COUNTING_TICKS || is_device(act->kind))) {
            count_area(world, act->area, act->counts);
            act->is_counted = true;
            is_over = !is_in_plain_view(world, act);
        } else if (quiet > 0 && quiet % SEQUEL_TICKS == 0) {
            is_over = tell_sequel(world, act);
        }
        if (is_over) {
            ARRAY_REMOVE(&chronicle->acts, i);
            i--;
        }
    }
}

void acts_note_observer(World *world) {
    Chronicle *chronicle = world->past.chronicle;
    for (int32_t i = chronicle->acts.count - 1; i >= 0; i--) {
        const Act *act = &chronicle->acts.items[i];
        if (box_is_empty(act->area) || !is_in_plain_view(world, act)) {
            ARRAY_REMOVE(&chronicle->acts, i);
        }
    }
}
