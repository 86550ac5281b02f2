#include "ui/control/species_registry.h"

#include "base/files.h"
#include "base/hash.h"
#include "base/utf8.h"
#include "ui/model/followed_files.h"
#include "ui/model/journal.h"
#include "ui/model/notice.h"

#include <string.h>

static const char FILES_EXTRA[] = "files";
/* A hash of each path, in the order of the rings. Saves know it by this name. */
static const char ADDED_FILES_EXTRA[] = "brought";

PaletteEntry *species_registry_find(const Game *game, const char *name) {
    const SpeciesRegistry *registry = &game->active.registry;
    for (int32_t i = 0; i < registry->entries.count; i++) {
        if (strcmp(registry->entries.items[i].species.name, name) == 0) {
            return &registry->entries.items[i];
        }
    }
    return NULL;
}

void species_registry_make_name_unique(const Game *game, Species *species) {
    char stem[SPECIES_NAME_SIZE - sizeof " 2147483647"];
    utf8_copy(stem, sizeof stem, species->name);
    for (int32_t number = 2; species_registry_find(game, species->name) != NULL; number++) {
        snprintf(species->name, sizeof species->name, "%s %d", stem, number);
    }
}

static void chart_held(Game *game) {
    ActiveWorld *active = &game->active;
    if (active->tool == TOOL_DROP &&
        active->registry.entries.items[active->held].in_world != SPECIES_UNKNOWN) {
        active->charted = active->registry.entries.items[active->held].in_world;
    }
}

void species_registry_take(Game *game, int32_t index) {
    if (index < game->active.registry.entries.count) {
        game_take_tool(game, TOOL_DROP);
        game->active.held = index;
        game->active.palette_reveals = index + 1;
        chart_held(game);
    }
}

void species_registry_set_avoid(Game *game, const char *name, Avoid avoid) {
    Species *species = &species_registry_find(game, name)->species;
    if (notice_refuse_in_challenge(game)) {
        return;
    }
    species->avoid = avoid;
    game_submit(game, (Command){.kind = COMMAND_SET_AVOID, .species = *species});
    /* Translators: a species, then a way around obstacles. */
    notice_post(game, false, _("%s now uses %s"), species->name, _(AVOID_NAMES[avoid]));
}

Color species_registry_ring_color(const Game *game, const PaletteEntry *entry) {
    /* None is a color of the ground. */
    static const Color COLORS[] = {0xffffffff, 0xffff5ce1, 0xff4ce6ff, 0xffff9a2e, 0xffb49aff,
                                   0xfffff04a, 0xffff5a50, 0xff3c6cff, 0xff101010, 0xffffc0c8};
    for (int32_t i = 0; entry->file.text[0] != '\0' && i < game->added_files.count; i++) {
        if (strcmp(game->added_files.items[i].text, entry->file.text) == 0) {
            return COLORS[i % COUNT_OF(COLORS)];
        }
    }
    return 0;
}

static PaletteEntry *add_entry(SpeciesRegistry *registry, const Species *species) {
    species_retain(species);
    ARRAY_PUSH(&registry->entries, (PaletteEntry){*species, .in_world = SPECIES_UNKNOWN});
    return &registry->entries.items[registry->entries.count - 1];
}

static uint64_t file_key(const PaletteEntry *entry, const Path *file) {
    return hash_text(hash_text(0, entry->species.name), file->text);
}

static void save_keys(Save *save, const char *name, WireWriter *keys) {
    if (keys->size > 0) {
        save_set_extra(save, name, keys->data, keys->size);
    }
    free(keys->data);
}

static WireReader saved_keys(const Save *save, const char *name) {
    const Bytes *saved = save_extra(save, name);
    if (saved == NULL) {
        return (WireReader){0};
    }
    return (WireReader){bytes_data(saved),
                        .left = SDL_min(saved->size, 2 * WATCHER_MAX_FILES * sizeof(uint64_t))};
}

static bool is_followed(const SpeciesRegistry *registry, uint64_t key) {
    for (int32_t i = 0; i < registry->entries.count; i++) {
        if (file_key(&registry->entries.items[i], &registry->entries.items[i].file) == key) {
            return true;
        }
    }
    return false;
}

/* A stock species keeps to its world when the game is upgraded. */
static bool is_stock_file(const Game *game, const Path *file) {
    return path_same_file(path_folder(path_folder(file->text).text).text, game->assets);
}

void species_registry_save(const Game *game, Save *save) {
    const SpeciesRegistry *registry = &game->active.registry;
    WireWriter files = {0};
    for (int32_t i = 0; i < registry->entries.count; i++) {
        const PaletteEntry *entry = &registry->entries.items[i];
        if (entry->file.text[0] == '\0') {
            continue;
        }
        wire_write_uint(&files, file_key(entry, &entry->file), sizeof(uint64_t));
        if (entry->in_world != SPECIES_UNKNOWN &&
            (!is_stock_file(game, &entry->file) || species_registry_ring_color(game, entry) != 0)) {
            followed_file_remember(file_key(entry, &entry->file), &entry->file);
        }
    }
    for (int32_t i = 0; i < registry->saved_files.count; i++) { /* it may be broken for now */
        if (!is_followed(registry, registry->saved_files.items[i])) {
            wire_write_uint(&files, registry->saved_files.items[i], sizeof(uint64_t));
        }
    }
    save_keys(save, FILES_EXTRA, &files);

    WireWriter added_files = {0};
    for (int32_t i = 0; i < game->added_files.count; i++) {
        wire_write_uint(&added_files, hash_text(0, game->added_files.items[i].text),
                        sizeof(uint64_t));
    }
    save_keys(save, ADDED_FILES_EXTRA, &added_files);
}

static const Path *find_path(const PathList *paths, uint64_t hash) {
    for (int32_t i = 0; i < paths->count; i++) {
        if (hash_text(0, paths->items[i].text) == hash) {
            return &paths->items[i];
        }
    }
    return NULL;
}

/* Adds those that the saved world followed to `files`, and gives back their rings. */
static void recall_files(Game *game, const Save *save, PathList *files) {
    for (WireReader keys = saved_keys(save, FILES_EXTRA); keys.left >= sizeof(uint64_t);) {
        const uint64_t key = wire_read_uint(&keys, sizeof(uint64_t));
        ARRAY_PUSH(&game->active.registry.saved_files, key);
        Path file;
        if (key != LAST_WORLD_KEY && followed_file_recall(key, &file)) {
            ARRAY_PUSH(files, file);
        }
    }
    for (WireReader hashes = saved_keys(save, ADDED_FILES_EXTRA);
         hashes.left >= sizeof(uint64_t);) {
        const uint64_t hash = wire_read_uint(&hashes, sizeof(uint64_t));
        const Path *file = find_path(files, hash);
        if (file != NULL && find_path(&game->added_files, hash) == NULL) {
            ARRAY_PUSH(&game->added_files, *file);
        }
    }
}

static void add_stock(Game *game) {
    for (int32_t i = 0; i < game->stock.count; i++) {
        if (species_registry_find(game, game->stock.items[i].name) == NULL) {
            add_entry(&game->active.registry, &game->stock.items[i]);
        }
    }
}

/* Moves that species up to the place `*next`, unless it is before it already. */
static void bring_forward(Game *game, const char *name, int32_t *next) {
    PaletteEntry *first = &game->active.registry.entries.items[*next];
    const PaletteEntry *found = species_registry_find(game, name);
    if (found != NULL && found >= first) {
        const PaletteEntry entry = *found;
        memmove(first + 1, first, (size_t)(found - first) * sizeof entry);
        *first = entry;
        ++*next;
    }
}

/* A jar's own order is that in which it was stocked, which would move the keys at each opening. */
static void order_for_jar(Game *game) {
    static const char *const KEYED[] = {
        VERBATIM("Clover"), VERBATIM("Fern"),     VERBATIM("Daisy"),
        VERBATIM("Beetle"), VERBATIM("Inchworm"), VERBATIM("Pillbug"),
        VERBATIM("Spider"), VERBATIM("Scorpion"), VERBATIM("Ant")};
    int32_t next = 0;
    for (int32_t i = 0; i < COUNT_OF(KEYED); i++) {
        bring_forward(game, KEYED[i], &next);
    }
    for (int32_t i = 0; i < game->stock.count; i++) {
        bring_forward(game, game->stock.items[i].name, &next);
    }
}

/* A challenge offers none of the stock. */
bool species_registry_open(Game *game, const Opening *opening, Error *error) {
    const PathList *origins = &opening->origins;
    ActiveWorld *active = &game->active;
    SpeciesRegistry *registry = &active->registry;
    PathList files = {0};
    ARRAY_COPY(&files, &game->added_files);
    for (int32_t i = 0; i < world_species_count(active->world); i++) {
        PaletteEntry *entry = add_entry(registry, world_species(active->world, i));
        entry->in_world = registry->species_known++;
        entry->is_foreign = travel_find_foreign(&active->world->past.travel, i) != NULL;
        if (i < origins->count && origins->items[i].text[0] != '\0') {
            entry->file = path_resolve(origins->items[i].text);
            ARRAY_PUSH(&files, entry->file);
        }
    }
    if (active->challenge == CHALLENGE_NONE) {
        add_stock(game);
    }
    recall_files(game, &opening->save, &files);
    if (active->is_jar && active->challenge == CHALLENGE_NONE) {
        order_for_jar(game);
    }
    Path folder;
    data_folder(SPECIES_FOLDER, &folder, &(Error){0}); /* the designer says so if it is amiss */
    registry->watcher = watcher_start(folder.text, &files, error);
    registry->opened = game->now;
    free(files.items);
    return registry->watcher != NULL;
}

void species_registry_close(SpeciesRegistry *registry) {
    watcher_stop(registry->watcher);
    for (int32_t i = 0; i < registry->entries.count; i++) {
        species_release(&registry->entries.items[i].species);
    }
    free(registry->entries.items);
    free(registry->broken.items);
    free(registry->saved_files.items);
}

/* The visitor came just as the player's file did. The world has its name by now. */
static void give_up_name(Game *game, PaletteEntry *entry) {
    Species renamed = entry->species;
    species_registry_make_name_unique(game, &renamed);
    /* Translators: both are names of species. */
    notice_post(game, false, _("A visitor is called %s, so yours is %s in this world"),
                entry->species.name, renamed.name);
    journal_note(game, "species_listed", renamed.name);
    entry->species = renamed;
    game->active.registry.readings++;
}

/* One may have left the palette while its drop was on the way. */
void species_registry_sync(Game *game) {
    SpeciesRegistry *registry = &game->active.registry;
    for (; registry->species_known < game->frame->species.count; registry->species_known++) {
        const Species *species = &game->frame->species.items[registry->species_known];
        const bool is_foreign = frame_foreign_species(game->frame, registry->species_known) != NULL;
        PaletteEntry *entry = species_registry_find(game, species->name);
        if (entry != NULL && is_foreign && !entry->is_foreign) {
            give_up_name(game, entry);
            entry = NULL;
        }
        entry = entry != NULL ? entry : add_entry(registry, species);
        entry->in_world = registry->species_known;
        entry->is_foreign = entry->is_foreign || is_foreign;
        chart_held(game);
    }
}

void species_registry_forget_species(SpeciesRegistry *registry) {
    registry->species_known = 0;
    for (int32_t i = 0; i < registry->entries.count; i++) {
        registry->entries.items[i].in_world = SPECIES_UNKNOWN;
    }
}

const Species *species_registry_current(const Game *game, const PaletteEntry *entry) {
    return entry->in_world != SPECIES_UNKNOWN ? &game->frame->species.items[entry->in_world]
                                              : &entry->species;
}

int64_t species_registry_alive(const Game *game, const PaletteEntry *entry) {
    return entry->in_world != SPECIES_UNKNOWN ? game->frame->census.items[entry->in_world].alive
                                              : 0;
}

static PaletteEntry *entry_of_file(const SpeciesRegistry *registry, const Path *file) {
    for (int32_t i = 0; i < registry->entries.count; i++) {
        if (strcmp(registry->entries.items[i].file.text, file->text) == 0) {
            return &registry->entries.items[i];
        }
    }
    return NULL;
}

/* One that the world has met stays as it is, with no file. */
static void detach_file(Game *game, PaletteEntry *entry) {
    ActiveWorld *active = &game->active;
    const int32_t index = (int32_t)(entry - active->registry.entries.items);
    entry->file = path_from("");
    if (entry->in_world != SPECIES_UNKNOWN) {
        return;
    }
    if (active->tool == TOOL_DROP && active->held == index) {
        game_take_tool(game, TOOL_LOOK);
    }
    active->held -= active->held > index;
    species_release(&entry->species);
    ARRAY_REMOVE(&active->registry.entries, index);
    game->hotspots.count = 0; /* the palette's rows have moved */
}

/* A world cannot turn an animal into a plant, nor give a species another name. */
static bool can_become(const PaletteEntry *entry, const Species *species) {
    return (entry->species.diet == DIET_PLANT) == (species->diet == DIET_PLANT) &&
           (strcmp(entry->written_name, species->name) == 0 ||
            strcmp(entry->species.name, species->name) == 0);
}

/* One that has lost its file, or never had one and is the very same. */
static PaletteEntry *find_orphan(const SpeciesRegistry *registry, const Species *species) {
    for (int32_t i = 0; i < registry->entries.count; i++) {
        PaletteEntry *entry = &registry->entries.items[i];
        if (entry->file.text[0] == '\0' && !entry->is_foreign &&
            (entry->written_name[0] != '\0' ? can_become(entry, species)
                                            : species_equal(&entry->species, species))) {
            return entry;
        }
    }
    return NULL;
}

/* One of a saved world that followed this file then, and has yet to find it. */
static PaletteEntry *find_follower(const SpeciesRegistry *registry, const Reading *reading) {
    for (int32_t i = 0; i < int_min(registry->entries.count, WORLD_MAX_SPECIES); i++) {
        PaletteEntry *entry = &registry->entries.items[i];
        const bool is_free = entry->file.text[0] == '\0' && entry->written_name[0] == '\0' &&
                             !entry->is_foreign && can_become(entry, &reading->species);
        const uint64_t key = is_free ? file_key(entry, &reading->path) : 0;
        for (int32_t k = 0; is_free && k < registry->saved_files.count; k++) {
            if (registry->saved_files.items[k] == key) {
                return entry;
            }
        }
    }
    return NULL;
}

/* True if it differs from what the entry had. */
static bool update_entry(PaletteEntry *entry, Species species) {
    utf8_copy(species.name, sizeof species.name, entry->species.name);
    const bool differs = !species_equal(&entry->species, &species);
    species_retain(&species);
    species_release(&entry->species);
    entry->species = species;
    return differs;
}

static void announce_reload(Game *game, const PaletteEntry *entry) {
    const Species *old = species_registry_current(game, entry);
    const Species *fresh = &entry->species;
    const bool has_living = species_registry_alive(game, entry) > 0;
    const char *format = _("Reloaded %s");
    if (has_living && old->diet != fresh->diet) {
        format = _("Reloaded %s  ·  The living keep their old diet");
        journal_note(game, "unchanged", "diet");
    } else if (has_living && memcmp(old->traits, fresh->traits, sizeof old->traits) != 0) {
        format = _("Reloaded %s  ·  The living keep their old traits");
        journal_note(game, "unchanged", "traits");
    } else if (has_living && old->size != fresh->size) {
        format = _("Reloaded %s  ·  The living keep their old size");
        journal_note(game, "unchanged", "size");
    }
    notice_post(game, false, format, fresh->name);
}

/* After a jump or an open, the world may have an older version than the entry. */
static void reload(Game *game, PaletteEntry *entry, const Species *species) {
    const bool was_read = entry->written_name[0] != '\0';
    if (update_entry(entry, *species) ||
        (was_read && !species_equal(&entry->species, species_registry_current(game, entry)))) {
        game_submit(game, (Command){.kind = COMMAND_RELOAD, .species = entry->species});
        announce_reload(game, entry);
    }
}

/* Opening a save never changes its world. */
static void follow_again(Game *game, PaletteEntry *entry, const Species *species) {
    if (update_entry(entry, *species) && entry->in_world != SPECIES_UNKNOWN) {
        notice_post(game, false, _("%s's file is newer  ·  Edit it, or drop it here, to reload"),
                    entry->species.name);
        journal_note(game, "outdated", entry->species.name);
    }
}

/* Those that were there from the start are no news. */
static PaletteEntry *add_new(Game *game, Species species) {
    static const double FIRST_LOOK = 1; /* seconds */
    SpeciesRegistry *registry = &game->active.registry;
    species_registry_make_name_unique(game, &species);
    journal_note(game, "species_listed", species.name);
    if (game->now > registry->opened + FIRST_LOOK) {
        notice_post(game, false, _("%s is in the palette"), species.name);
        game->active.palette_reveals = registry->entries.count + 1;
    }
    return add_entry(registry, &species);
}

static void take_good(Game *game, const Reading *reading) {
    SpeciesRegistry *registry = &game->active.registry;
    const Species *species = &reading->species;
    PaletteEntry *entry = entry_of_file(registry, &reading->path);
    bool takes = strcmp(registry->awaited.text, reading->path.text) == 0;
    /* At its first reading, a scenario's species may bear the number that --add gave it. */
    if (entry != NULL && entry->written_name[0] != '\0' && !can_become(entry, species)) {
        takes = takes || game_held_species(game) == &entry->species;
        detach_file(game, entry);
        entry = NULL;
    }
    entry = entry != NULL ? entry : find_orphan(registry, species);
    if (entry != NULL) {
        reload(game, entry, species);
    } else if ((entry = find_follower(registry, reading)) != NULL) {
        follow_again(game, entry, species);
    } else {
        entry = add_new(game, *species);
    }
    entry->file = reading->path;
    utf8_copy(entry->written_name, sizeof entry->written_name, species->name);
    if (takes) {
        species_registry_take(game, (int32_t)(entry - registry->entries.items));
        notice_post(game, false, _("Click to drop %s  ·  %s"), entry->species.name,
                    path_for_show(reading->path.text).text);
        journal_event(game, "take");
    }
}

static void take_broken(Game *game, const Reading *reading) {
    SpeciesRegistry *registry = &game->active.registry;
    const PaletteEntry *entry = entry_of_file(registry, &reading->path);
    BrokenFile broken = {reading->path, .error = reading->error};
    utf8_copy(broken.kept, sizeof broken.kept, entry != NULL ? entry->species.name : "");
    ARRAY_PUSH(&registry->broken, broken);
    journal_note(game, "broken", reading->error.message);
}

/* It needs no card, unless it was a species a moment ago. */
static void take_module(Game *game, const Reading *reading) {
    const SpeciesRegistry *registry = &game->active.registry;
    if (entry_of_file(registry, &reading->path) != NULL) {
        take_broken(game, reading);
        return;
    }
    if (strcmp(registry->awaited.text, reading->path.text) == 0) {
        notice_post(game, true, _("%s is a module  ·  Drop the species file that requires it"),
                    path_name(reading->path.text));
    }
    journal_note(game, "module", reading->path.text);
}

static void take_gone(Game *game, const Reading *reading) {
    PaletteEntry *entry = entry_of_file(&game->active.registry, &reading->path);
    if (entry != NULL) {
        detach_file(game, entry);
    }
    journal_note(game, "gone", reading->path.text);
}

static void forget_error(Game *game, const Path *file) {
    SpeciesRegistry *registry = &game->active.registry;
    for (int32_t i = registry->broken.count - 1; i >= 0; i--) {
        if (strcmp(registry->broken.items[i].file.text, file->text) == 0) {
            ARRAY_REMOVE(&registry->broken, i);
        }
    }
}

/* Readings wait for the end of a challenge, which allows no change of species. */
bool species_registry_read_files(Game *game) {
    static void (*const TAKE[])(Game *, const Reading *) = {[READING_GOOD] = take_good,
                                                            [READING_BROKEN] = take_broken,
                                                            [READING_MODULE] = take_module,
                                                            [READING_GONE] = take_gone};
    SpeciesRegistry *registry = &game->active.registry;
    bool has_read = false;
    Reading reading;
    while (game->frame->challenge.state != CHALLENGE_OPEN &&
           watcher_take(registry->watcher, &reading)) {
        forget_error(game, &reading.path);
        TAKE[reading.kind](game, &reading);
        species_release(&reading.species);
        if (strcmp(registry->awaited.text, reading.path.text) == 0) {
            registry->awaited = path_from("");
        }
        registry->readings++;
        has_read = true;
    }
    return has_read;
}

void species_registry_take_file(Game *game, const char *path) {
    game->active.registry.awaited = path_resolve(path);
    watcher_add(game->active.registry.watcher, path);
}
