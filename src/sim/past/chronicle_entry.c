/* Enters things in the chronicle, and keeps it from growing. */
#include "sim/past/chronicle_parts.h"
#include "sim/rules/sky.h"

int32_t entry_weight(const ChronicleEntry *entry) {
    static const int32_t WEIGHTS[ENTRY_KIND_COUNT] = {
        [ENTRY_DROUGHT] = 3,      [ENTRY_DROUGHT_OVER] = 4,
        [ENTRY_ONLY_EGGS] = 6,    [ENTRY_EXTINCT] = 9,
        [ENTRY_RETURN] = 6,       [ENTRY_PALE_ON_DRY] = 6,
        [ENTRY_DARK_ON_WET] = 6,  [ENTRY_DARK_ON_SHORES] = 6,
        [ENTRY_TRAIT] = 5,        [ENTRY_RECORD_AGE] = 2,
        [ENTRY_RECORD_YOUNG] = 2, [ENTRY_DEATH] = 7,
        [ENTRY_LINE_THRIVES] = 8, [ENTRY_LINE_ENDED] = 8,
        [ENTRY_ADDED] = 3,        [ENTRY_POND] = 4,
        [ENTRY_WALL] = 3,         [ENTRY_CLEARING] = 2,
        [ENTRY_MIST] = 2,         [ENTRY_LAMP] = 2,
        [ENTRY_RAIN] = 4,         [ENTRY_LIGHT] = 4,
        [ENTRY_REMOVAL] = 7,      [ENTRY_SEQUEL] = 5,
        [ENTRY_NEWCOMERS] = 5,    [ENTRY_FOREIGN_SPECIES] = 5,
        [ENTRY_LEFT] = 4,         [ENTRY_CAME_BACK] = 4,
        [ENTRY_TURNED_BACK] = 4,  [ENTRY_ALL_LEFT] = 8,
    };
    return WEIGHTS[entry->kind];
}

/* From the older half, so that the recent past stays whole. */
static void drop_the_slightest(Chronicle *chronicle) {
    const ChronicleEntry *entries = chronicle->entries.items;
    int32_t slightest = 0;
    for (int32_t i = 1; i < chronicle->entries.count / 2; i++) {
        slightest = entry_weight(&entries[i]) < entry_weight(&entries[slightest]) ? i : slightest;
    }
    ARRAY_REMOVE(&chronicle->entries, slightest);
}

void chronicle_write(World *world, ChronicleEntry entry) {
    Chronicle *chronicle = world->past.chronicle;
    const Sky sky = sky_at(&world->rules, world->seed, world->tick);
    entry.tick = world->tick;
    entry.day = world->rules.day_length > 0 ? sky.day : 0;
    entry.season = world->rules.year_length > 0 ? sky.season : SEASON_COUNT;
    if (!entry.has_place && world->endless.awake_area.is_endless) {
        entry.has_place = true;
        entry.place = box_center(world_spawn_area(world));
    }
    const Space *space = &world->grid.space;
    entry.place = box_clamp(space_box(space), space_wrap(space, entry.place));
    if (chronicle->entries.count == CHRONICLE_MOST_ENTRIES) {
        drop_the_slightest(chronicle);
    }
    ARRAY_PUSH(&chronicle->entries, entry);
}
