/* Droughts, extinctions and returns, which the census shows. */
#include "sim/ecology/eggs.h"
#include "sim/past/chronicle_parts.h"

enum {
    SMOOTHING_TICKS = 1000,
    DROUGHT_BELOW = 75, /* of the smoothed groundwater */
    DROUGHT_OVER = 95,
    LEAST_COST = 10,  /* plants, and a quarter of those that there were */
    EGGS_TICKS = 750, /* with none alive, before only eggs are said to remain */
    RETURN_COUNT = 5,
    RETURN_TICKS = 1500, /* for which it must keep that count */
};

static int32_t count_alive(const World *world, int32_t species) {
    return (int32_t)world->census.items[species].alive;
}

/* The eldest of each, whatever their order in memory. */
void fortunes_survey(World *world) {
    BodyId eldest[WORLD_MAX_SPECIES] = {NOBODY};
    for (Kingdom kingdom = 0; kingdom < KINGDOM_COUNT; kingdom++) {
        FOR_EACH_BODY(body, world, kingdom) {
            BodyId *id = &eldest[body->species];
            if (body_is_alive(body) && (*id == NOBODY || body->id < *id)) {
                *id = body->id;
                chronicle_notes(world, body->species)->fortunes.last_seen = body->position;
            }
        }
    }
}

/* The northernmost. The species must have one. */
static Point find_egg(const World *world, int32_t species) {
    Point found = {INT32_MAX, INT32_MAX};
    for (int32_t i = 0; i < world->grid.present.count; i++) {
        const EggArray *eggs = eggs_in_chunk(world, world->grid.present.items[i]);
        for (int32_t place = 0; place < eggs->count; place++) {
            const Point at = eggs->items[place].position;
            if (eggs->items[place].species == species &&
                (at.y < found.y || (at.y == found.y && at.x < found.x))) {
                found = at;
            }
        }
    }
    return found;
}

static Presence presence_now(const Census *census) {
    if (census->alive > 0) {
        return PRESENCE_ALIVE;
    }
    return census->dormant > 0 ? PRESENCE_EGGS : PRESENCE_GONE;
}

static void settle(Fortunes *fortunes, Presence presence) {
    fortunes->presence = presence;
    fortunes->doubt_since = 0;
}

/* Call once in each tick. */
static bool has_lasted(const World *world, Fortunes *fortunes, bool holds, int32_t ticks) {
    if (!holds || fortunes->doubt_since == 0) {
        fortunes->doubt_since = holds ? world->tick : 0;
    }
    return holds && ticks_since(world, fortunes->doubt_since) >= ticks;
}

static void watch_presence(World *world, int32_t species) {
    Fortunes *fortunes = &chronicle_notes(world, species)->fortunes;
    const Census *census = &world->census.items[species];
    const int32_t alive = count_alive(world, species);
    const Presence now = presence_now(census);
    const int32_t most = fortunes->most = int_max(fortunes->most, alive);
    const Stay *stay = &world->past.travel.stays[species];
    if (stay->is_passing) {
        fortunes->doubt_since = 0;
    } else if (fortunes->presence == PRESENCE_UNSEEN) {
        settle(fortunes, now == PRESENCE_GONE ? PRESENCE_UNSEEN : now);
    } else if (stay->has_left) {
        if (fortunes->presence < PRESENCE_GONE) {
            chronicle_write(world,
                            (ChronicleEntry){ENTRY_ALL_LEFT, .species = species, .before = most});
        }
        settle(fortunes, PRESENCE_LEFT);
    } else if (now == PRESENCE_GONE && fortunes->presence != PRESENCE_GONE) {
        chronicle_write(world, (ChronicleEntry){ENTRY_EXTINCT, .has_place = true,
                                                .place = fortunes->last_seen, .species = species,
                                                .before = most});
        settle(fortunes, now);
    } else if (fortunes->presence == PRESENCE_ALIVE) {
        if (has_lasted(world, fortunes, now == PRESENCE_EGGS, EGGS_TICKS)) {
            fortunes->last_seen = find_egg(world, species);
            chronicle_write(world,
                            (ChronicleEntry){ENTRY_ONLY_EGGS, .has_place = true,
                                             .place = fortunes->last_seen, .species = species,
                                             .before = most, .after = (int32_t)census->dormant});
            settle(fortunes, now);
        }
    } else if (has_lasted(world, fortunes, alive >= RETURN_COUNT, RETURN_TICKS)) {
        chronicle_write(world, (ChronicleEntry){ENTRY_RETURN, .has_place = true,
                                                .place = fortunes->last_seen, .species = species,
                                                .after = alive});
        settle(fortunes, now);
        fortunes->most = alive;
    }
}

/* What the player adds or removes has an entry of its own, and is no return or loss. */
void fortunes_note_players_doing(World *world, int32_t species) {
    Fortunes *fortunes = &chronicle_notes(world, species)->fortunes;
    settle(fortunes, presence_now(&world->census.items[species]));
    fortunes->before_drought = fortunes->least_in_drought = 0;
}

static void begin_drought(World *world) {
    world->past.chronicle->drought = DROUGHT_ON;
    world->past.chronicle->drought_began = world->tick;
    for (int32_t i = 0; i < world->species.count; i++) {
        Fortunes *fortunes = &chronicle_notes(world, i)->fortunes;
        fortunes->before_drought = fortunes->least_in_drought = count_alive(world, i);
    }
    chronicle_write(world, (ChronicleEntry){ENTRY_DROUGHT, .species = SPECIES_UNKNOWN});
}

static void end_drought(World *world) {
    ChronicleEntry entry = {ENTRY_DROUGHT_OVER, .species = SPECIES_UNKNOWN,
                            .span = ticks_since(world, world->past.chronicle->drought_began)};
    for (int32_t i = 0; i < world->species.count; i++) {
        const Fortunes *fortunes = &chronicle_notes(world, i)->fortunes;
        const int32_t before = fortunes->before_drought;
        const int32_t least = fortunes->least_in_drought;
        if (world->species.items[i].diet == DIET_PLANT &&
            before - least >= int_max(LEAST_COST, before / 4) &&
            count_change_size(before, least) > count_change_size(entry.before, entry.after)) {
            entry.species = i;
            entry.before = before;
            entry.after = least;
            entry.has_place = true;
            entry.place = fortunes->last_seen;
        }
    }
    chronicle_write(world, entry);
}

static void watch_groundwater(World *world) {
    Chronicle *chronicle = world->past.chronicle;
    const double change = world->groundwater.level - chronicle->groundwater;
    const double level = chronicle->groundwater =
        chronicle->drought == DROUGHT_UNSEEN ? world->groundwater.level
                                             : chronicle->groundwater + change / SMOOTHING_TICKS;
    for (int32_t i = 0; chronicle->drought == DROUGHT_ON && i < world->species.count; i++) {
        Fortunes *fortunes = &chronicle_notes(world, i)->fortunes;
        fortunes->least_in_drought = int_min(fortunes->least_in_drought, count_alive(world, i));
    }
    if (!world->rules.moisture) {
        chronicle->drought = DROUGHT_UNSEEN;
    } else if (chronicle->drought == DROUGHT_UNSEEN) {
        chronicle->drought = level >= DROUGHT_OVER ? DROUGHT_NONE : DROUGHT_UNSEEN;
    } else if (chronicle->drought == DROUGHT_NONE && level < DROUGHT_BELOW) {
        begin_drought(world);
    } else if (chronicle->drought == DROUGHT_ON && level >= DROUGHT_OVER) {
        end_drought(world);
        chronicle->drought = DROUGHT_NONE;
    }
}

/* In an endless world, a species with none awake may live on where the land sleeps. */
void fortunes_note_tick(World *world) {
    watch_groundwater(world);
    for (int32_t i = 0; !world->endless.awake_area.is_endless && i < world->species.count; i++) {
        watch_presence(world, i);
    }
}
