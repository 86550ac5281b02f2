/* Reads the entries. */
#include "app/jobs/contest.h"

#include "app/jobs/contest_command.h"
#include "base/hash.h"
#include "base/message.h"
#include "base/utf8.h"
#include "content/field.h"
#include "content/species_file.h"
#include "store/save.h"

#include <stdlib.h>
#include <string.h>

enum { PROBE_TICKS = 30, LARGE_FIELD = 16 /* players */ };

/* A file's name may be in any encoding, but CSV and JSON are UTF-8. */
char *contest_printable_copy(const char *text) {
    char line[ERROR_MESSAGE_SIZE];
    utf8_copy_line(line, sizeof line, text);
    return memory_or_exit(strdup(line));
}

/* Adds the world of this player, or of none, so many ticks on, to the fingerprint. */
static bool add_to_fingerprint(Contest *contest, const Addition *player, int32_t ticks,
                               Error *error) {
    Field field = {0};
    if (player != NULL) {
        ARRAY_PUSH(&field, player);
    }
    World *world = field_build(contest->ground, &field, contest->ground->seed, error);
    free((void *)field.items);
    if (world == NULL) {
        return false;
    }
    while (world_tick(world) < ticks) {
        world_step(world);
    }
    contest->fingerprint = hash_add(contest->fingerprint, world_hash(world));
    world_destroy(world);
    return true;
}

static bool read_player(Contest *contest, Addition *player, const Find *find, const char *assets,
                        Error *error) {
    Addition read;
    if (!entries_check(find, error) ||
        !addition_read(&read, find->path.text, assets, &contest->ground->limits, NULL, error)) {
        return false;
    }
    *player = read;
    return add_to_fingerprint(contest, player, 0, error);
}

static void enter(Contest *contest, const Find *find, const char *assets) {
    Addition *player = &contest->players[contest->entries.count];
    Contender entry = {0};
    Error error;
    utf8_copy_line(entry.file, sizeof entry.file, find->path.text);
    if (read_player(contest, player, find, assets, &error)) {
        entry.species = player->species;
        entry.species.brain = (Brain){0};
    } else {
        const AuthorLine skimmed = author_line_skim(find->path.text);
        utf8_copy(entry.species.name, SPECIES_NAME_SIZE, skimmed.name);
        utf8_copy(entry.species.author, SPECIES_NAME_SIZE, skimmed.author);
        entry.error = error;
        utf8_mend(entry.error.message);
    }
    contest->fingerprint = hash_text(contest->fingerprint, entry.file);
    ARRAY_PUSH(&contest->entries, entry);
    ARRAY_PUSH(&contest->sources, find->path);
    addition_list_modules(player, &contest->sources);
}

static bool open_ground(Contest *contest, const WorldOptions *ground, Error *error) {
    WorldOptions options = *ground;
    options.heat = 1; /* which makes it a contest */
    contest->ground = scenario_open(&options, error);
    if (contest->ground == NULL) {
        return save_is_named(ground->scenario) &&
               error_set(error, _("%s: a contest starts from a scenario, not from a saved world"),
                         ground->scenario);
    }
    utf8_copy_line(contest->world.text, sizeof contest->world.text, ground->scenario);
    contest->settings = command_settings(ground);
    contest->heat_size = field_heat_size(contest->ground);
    ARRAY_COPY(&contest->sources, &contest->ground->sources);
    /* A program with other rules would soon play the bare world out otherwise. */
    return add_to_fingerprint(contest, NULL, PROBE_TICKS, error);
}

/* With each path once. */
static bool find_all(Finds *finds, const char *const *names, int32_t count, Error *error) {
    for (int32_t i = 0; i < count && finds->count <= CONTEST_MAX_ENTRIES; i++) {
        entries_find(names[i], finds);
    }
    if (finds->count > CONTEST_MAX_ENTRIES) {
        return error_set(error, _("terrarium: the arena takes at most %d entries"),
                         CONTEST_MAX_ENTRIES);
    }
    Strays modules = {0};
    entries_leave_out_modules(finds, 0, &modules);
    entries_warn_of(&modules);
    for (int32_t i = finds->count - 1; i > 0; i--) {
        if (entries_include(finds, i, finds->items[i].path.text)) {
            ARRAY_REMOVE(finds, i);
        }
    }
    return true;
}

/* So that a class is ranked within minutes, even one entry at a time. */
static int32_t usual_seeds(const Contest *contest) {
    const bool is_slow = !contest->is_together && contest_player_count(contest) > LARGE_FIELD;
    return is_slow ? CONTEST_USUAL_SEEDS / 2 : CONTEST_USUAL_SEEDS;
}

bool contest_enter(Contest *contest, const WorldOptions *ground, const char *const *names,
                   int32_t count, Error *error) {
    Finds finds = {0};
    const bool ok = find_all(&finds, names, count, error) && open_ground(contest, ground, error);
    if (ok) {
        contest->players = memory_allocate((size_t)finds.count, sizeof(Addition));
        for (int32_t i = 0; i < finds.count; i++) {
            enter(contest, &finds.items[i], ground->assets);
        }
        contest->seeds = contest->seeds > 0 ? contest->seeds : usual_seeds(contest);
        contest->matches = memory_allocate((size_t)contest_match_count(contest), sizeof(Match));
    }
    if (ok && contest->is_together) {
        contest->heats = field_heat_count(contest->ground, contest_player_count(contest));
        contest->field = command_field(contest, names, count, &finds);
    }
    free(finds.items);
    return ok;
}

int32_t contest_player_count(const Contest *contest) {
    int32_t count = 0;
    for (int32_t i = 0; i < contest->entries.count; i++) {
        count += !contender_is_broken(&contest->entries.items[i]);
    }
    return count;
}

void contest_free(Contest *contest) {
    for (int32_t i = 0; i < contest_match_count(contest); i++) {
        free(contest->matches[i].fault);
        free(contest->matches[i].command);
    }
    for (int32_t i = 0; contest->players != NULL && i < contest->entries.count; i++) {
        species_release(&contest->players[i].species);
    }
    scenario_close(contest->ground);
    free(contest->players);
    free(contest->field);
    free(contest->settings);
    free(contest->matches);
    free(contest->entries.items);
    free(contest->sources.items);
}
