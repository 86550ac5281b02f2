#include "app/jobs/contest_csv.h"

#include "app/jobs/contest_command.h"
#include "base/text_file.h"
#include "base/utf8.h"
#include "base/words.h"
#include "content/field.h"
#include "store/csv.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { SHARD_MAX_MIB = 512, HASH_DIGITS = 16, COLOR_DIGITS = 6 };

typedef enum {
    COLUMN_ENTRY,
    COLUMN_FILE,
    COLUMN_NAME,
    COLUMN_AUTHOR,
    COLUMN_DIET,
    COLUMN_SEED,
    COLUMN_SCORE,
    COLUMN_LIVED,
    COLUMN_ALIVE,
    COLUMN_BORN,
    COLUMN_LOST_TURNS,
    COLUMN_DIED_OF_FAULTS,
    COLUMN_LAST_TICK,
    COLUMN_HASH,
    COLUMN_ERROR,
    COLUMN_SHARD,
    COLUMN_SHARDS, /* from here to COLUMN_HEAT_SIZE, all the rows of a contest agree */
    COLUMN_ENTRIES,
    COLUMN_FIRST_SEED,
    COLUMN_SEEDS,
    COLUMN_TICKS,
    COLUMN_CONTEST,
    COLUMN_WORLD,
    COLUMN_SETTINGS,
    COLUMN_HEATS,
    COLUMN_HEAT_SIZE,
    COLUMN_HEAT,
    COLUMN_POINTS,
    COLUMN_LOOK,
    COLUMN_COLOR,
    COLUMN_SHADE,
    COLUMN_TRAITS,
    COLUMN_CURVE,
    COLUMN_COMMAND,
    COLUMN_COUNT
} Column;

static const char *const COLUMNS[COLUMN_COUNT] = {
    "entry",   "file",  "name",     "author",     "diet",           "seed",      "score",
    "lived",   "alive", "born",     "lost_turns", "died_of_faults", "last_tick", "hash",
    "error",   "shard", "shards",   "entries",    "first_seed",     "seeds",     "ticks",
    "contest", "world", "settings", "heats",      "heat_size",      "heat",      "points",
    "look",    "color", "shade",    "traits",     "curve",          "command",
};

static void write_list(FILE *file, const int32_t *numbers, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        fprintf(file, "%c%d", i == 0 ? ',' : ' ', numbers[i]);
    }
}

/* The columns from COLUMN_HEAT on. */
static void write_details(const Species *species, const Match *match, FILE *file) {
    fprintf(file, ",%d,%" PRId64 ",%s,#%06" PRIx32 ",%s", match->heat, match->points,
            LOOK_NAMES[species->look], species->color,
            SHADE_NAMES[species->has_shade ? species->shade : SHADE_MIDDLE]);
    int32_t traits[TRAIT_COUNT];
    for (int32_t i = 0; i < TRAIT_COUNT; i++) {
        traits[i] = species->traits[i];
    }
    write_list(file, traits, TRAIT_COUNT);
    write_list(file, match->curve, COUNT_OF(match->curve));
    char *line = command_line(match->command);
    fputc(',', file);
    csv_write_text(file, line);
    free(line);
}

static void write_row(const Contest *contest, int32_t index, FILE *file) {
    const Contender *entry = &contest->entries.items[index / contest->seeds];
    const Match *match = &contest->matches[index];
    fprintf(file, "%d,", index / contest->seeds + 1);
    contender_write_csv(entry, file);
    fprintf(file, ",%" PRId64, contest->first_seed + index % contest->seeds);
    if (contender_is_broken(entry)) {
        fputs(",,,,,,,,,", file);
    } else {
        fprintf(file,
                ",%.3f,%" PRId64 ",%" PRId64 ",%" PRId64 ",%" PRId64 ",%" PRId64 ",%" PRId64
                ",%016" PRIx64 ",",
                contest_score(contest, match), match->lived, match->alive, match->born,
                match->lost_turns, match->died_of_faults, match->last_tick, match->hash);
    }
    csv_write_text(file, match->fault != NULL ? match->fault : entry->error.message);
    fprintf(file, ",%d,%d,%d,%" PRId64 ",%d,%" PRId64 ",%016" PRIx64 ",", contest->shard.number,
            contest->shard.count, contest->entries.count, contest->first_seed, contest->seeds,
            contest->ticks, contest->fingerprint);
    csv_write_text(file, contest->world.text);
    fputc(',', file);
    csv_write_text(file, contest->settings);
    fprintf(file, ",%d,%d", contest->heats, contest->heat_size);
    if (contender_is_broken(entry)) {
        fputs(",,,,,,,,", file);
    } else {
        write_details(&entry->species, match, file);
    }
    fputc('\n', file);
}

void contender_write_csv(const Contender *entry, FILE *file) {
    const char *const texts[] = {entry->file, entry->species.name, entry->species.author};
    for (int32_t i = 0; i < COUNT_OF(texts); i++) {
        csv_write_text(file, texts[i]);
        fputc(',', file);
    }
    fputs(contender_is_broken(entry) ? "" : DIET_NAMES[entry->species.diet], file);
}

Message contest_csv_header(void) {
    Message header = {""};
    for (Column column = 0; column < COLUMN_COUNT; column++) {
        header = message_format("%s%s%s", header.text, column > 0 ? "," : "", COLUMNS[column]);
    }
    return header;
}

void contest_write_csv(const Contest *contest, FILE *file) {
    fprintf(file, "%s\n", contest_csv_header().text);
    for (int32_t i = 0; i < contest_match_count(contest); i++) {
        if (contest->matches[i].is_done) {
            write_row(contest, i, file);
        }
    }
}

/* Errors about a row leave out its file and line. */
typedef struct {
    const char *fields[COLUMN_COUNT];
} Row;

typedef struct {
    Contest *contest;
    int32_t shards;
    const char *first_path;
    char *terms[COLUMN_COUNT]; /* as the first row has them */
} Merger;

static bool refuse(const Row *row, Column column, Error *error) {
    return error_set(error, _("%s cannot be \"%s\""), COLUMNS[column], row->fields[column]);
}

static bool read_number(const Row *row, Column column, int64_t low, int64_t high, int64_t *number,
                        Error *error) {
    return words_to_integer(row->fields[column], low, high, number) ||
           error_set(error,
                     _("%s must be a whole number from %" PRId64 " to %" PRId64 ", not \"%s\""),
                     COLUMNS[column], low, high, row->fields[column]);
}

static bool is_hex(const char *text, size_t digits) {
    return strlen(text) == digits && strspn(text, "0123456789abcdef") == digits;
}

static bool read_hash(const Row *row, Column column, uint64_t *hash, Error *error) {
    const char *text = row->fields[column];
    *hash = strtoull(text, NULL, 16);
    return is_hex(text, HASH_DIGITS) || error_set(error, _("%s must be %d hex digits, not \"%s\""),
                                                  COLUMNS[column], HASH_DIGITS, text);
}

static bool read_list(const Row *row, Column column, int32_t most, int32_t *numbers, int32_t count,
                      Error *error) {
    const char *text = row->fields[column];
    bool ok = true;
    for (int32_t i = 0; ok && i < count; i++) {
        char *end = NULL;
        const int64_t number = strtoll(text, &end, 10);
        ok = end != text && number >= 0 && number <= most;
        numbers[i] = ok ? (int32_t)number : 0;
        text = end;
    }
    return (ok && *text == '\0') || refuse(row, column, error);
}

/* WORDS_NONE, with the error set, for any other word. */
static int32_t read_choice(const Row *row, Column column, const char *const *names, int32_t count,
                           Error *error) {
    const int32_t index = words_find(names, count, row->fields[column]);
    if (index == WORDS_NONE) {
        refuse(row, column, error);
    }
    return index;
}

/* Of any length, and fit to print. */
static char *copy_line(const char *text) {
    char *copy = memory_or_exit(strdup(text));
    utf8_mend(copy);
    utf8_blank_controls(copy);
    return copy;
}

static bool adopt_terms(Merger *merger, const Row *row, Error *error) {
    Contest *contest = merger->contest;
    int64_t shards = 0;
    int64_t entries = 0;
    int64_t seeds = 0;
    int64_t heats = 0;
    int64_t heat_size = 0;
    if (!read_number(row, COLUMN_SHARDS, 1, ARENA_MAX_SHARDS, &shards, error) ||
        !read_number(row, COLUMN_ENTRIES, 1, CONTEST_MAX_ENTRIES, &entries, error) ||
        !read_number(row, COLUMN_SEEDS, 1, ARENA_MAX_SEEDS, &seeds, error) ||
        !read_number(row, COLUMN_FIRST_SEED, 0, INT64_MAX - (seeds - 1), &contest->first_seed,
                     error) ||
        !read_number(row, COLUMN_TICKS, 1, INT64_MAX, &contest->ticks, error) ||
        !read_number(row, COLUMN_HEATS, 0, entries, &heats, error) ||
        !read_number(row, COLUMN_HEAT_SIZE, 1, FIELD_MOST_IN_HEAT, &heat_size, error) ||
        !read_hash(row, COLUMN_CONTEST, &contest->fingerprint, error)) {
        return false;
    }
    merger->shards = (int32_t)shards;
    contest->seeds = (int32_t)seeds;
    contest->is_together = heats > 0;
    contest->heats = (int32_t)heats;
    contest->heat_size = (int32_t)heat_size;
    utf8_copy_line(contest->world.text, sizeof contest->world.text, row->fields[COLUMN_WORLD]);
    contest->settings = copy_line(row->fields[COLUMN_SETTINGS]);
    while (contest->entries.count < entries) {
        ARRAY_PUSH(&contest->entries, (Contender){0});
    }
    contest->matches = memory_allocate((size_t)contest_match_count(contest), sizeof(Match));
    for (Column column = COLUMN_SHARDS; column <= COLUMN_HEAT_SIZE; column++) {
        merger->terms[column] = memory_or_exit(strdup(row->fields[column]));
    }
    return true;
}

static const char *show_term(const char *term) {
    return term[0] != '\0' ? term + strspn(term, " ") : "\"\"";
}

/* The fingerprint comes last, since the other terms say more. */
static bool check_terms(const Merger *merger, const Row *row, Error *error) {
    for (Column column = COLUMN_SHARDS; column <= COLUMN_HEAT_SIZE; column++) {
        const char *expected = merger->terms[column];
        if (column != COLUMN_CONTEST && strcmp(row->fields[column], expected) != 0) {
            return error_set(error, _("this shard has %s %s, but %s has %s"), COLUMNS[column],
                             show_term(row->fields[column]), merger->first_path,
                             show_term(expected));
        }
    }
    return strcmp(row->fields[COLUMN_CONTEST], merger->terms[COLUMN_CONTEST]) == 0 ||
           error_set(error,
                     _("this shard was played with other entries than %s, or by another "
                       "version of the game"),
                     merger->first_path);
}

static bool read_picture(const Row *row, Species *species, Error *error) {
    const int32_t look = read_choice(row, COLUMN_LOOK, LOOK_NAMES, LOOK_COUNT, error);
    const int32_t shade = read_choice(row, COLUMN_SHADE, SHADE_NAMES, SHADE_COUNT, error);
    int32_t traits[TRAIT_COUNT];
    if (look == WORDS_NONE || shade == WORDS_NONE ||
        !read_list(row, COLUMN_TRAITS, SPECIES_MAX_POINTS, traits, TRAIT_COUNT, error)) {
        return false;
    }
    const char *color = row->fields[COLUMN_COLOR];
    if (color[0] != '#' || !is_hex(color + 1, COLOR_DIGITS)) {
        return refuse(row, COLUMN_COLOR, error);
    }
    species->color = (uint32_t)strtoul(color + 1, NULL, 16);
    species->look = (Look)look;
    species->has_shade = true;
    species->shade = (Shade)shade;
    for (int32_t i = 0; i < TRAIT_COUNT; i++) {
        species->traits[i] = (uint8_t)traits[i];
    }
    return true;
}

static bool read_details(const Row *row, int32_t heats, Match *match, Error *error) {
    static const char PROGRAM[] = COMMAND_PROGRAM " ";
    const char *command = row->fields[COLUMN_COMMAND];
    if (strncmp(command, PROGRAM, strlen(PROGRAM)) != 0) {
        return refuse(row, COLUMN_COMMAND, error);
    }
    match->command = copy_line(command + strlen(PROGRAM));
    int64_t heat = 0;
    const bool ok =
        read_number(row, COLUMN_HEAT, int_min(1, heats), heats, &heat, error) &&
        read_number(row, COLUMN_POINTS, 0, match->lived, &match->points, error) &&
        read_list(row, COLUMN_CURVE, WORLD_MAX_BODIES, match->curve, COUNT_OF(match->curve), error);
    match->heat = (int32_t)heat;
    return ok;
}

static bool read_result(const Row *row, int32_t heats, Contender *entry, Match *match,
                        Error *error) {
    const char *trouble = row->fields[COLUMN_ERROR];
    match->is_done = true;
    utf8_copy_line(entry->file, sizeof entry->file, row->fields[COLUMN_FILE]);
    utf8_copy(entry->species.name, SPECIES_NAME_SIZE, row->fields[COLUMN_NAME]);
    utf8_copy(entry->species.author, SPECIES_NAME_SIZE, row->fields[COLUMN_AUTHOR]);
    if (row->fields[COLUMN_DIET][0] == '\0' && trouble[0] != '\0') {
        error_set(&entry->error, "%s", trouble);
        return true;
    }
    const int32_t diet = words_find(DIET_NAMES, DIET_COUNT, row->fields[COLUMN_DIET]);
    if (diet == WORDS_NONE) {
        return error_set(error, _("\"%s\" is no diet"), row->fields[COLUMN_DIET]);
    }
    entry->species.diet = (Diet)diet;
    match->fault = trouble[0] != '\0' ? contest_printable_copy(trouble) : NULL;
    const int64_t most = INT64_MAX / ARENA_MAX_SEEDS; /* so that sums fit */
    return read_number(row, COLUMN_LIVED, 0, most, &match->lived, error) &&
           read_number(row, COLUMN_ALIVE, 0, most, &match->alive, error) &&
           read_number(row, COLUMN_BORN, 0, most, &match->born, error) &&
           read_number(row, COLUMN_LOST_TURNS, 0, most, &match->lost_turns, error) &&
           read_number(row, COLUMN_DIED_OF_FAULTS, 0, most, &match->died_of_faults, error) &&
           read_number(row, COLUMN_LAST_TICK, 0, most, &match->last_tick, error) &&
           read_hash(row, COLUMN_HASH, &match->hash, error) &&
           read_details(row, heats, match, error) && read_picture(row, &entry->species, error);
}

static bool read_row(Merger *merger, const char *path, const Row *row, Error *error) {
    Contest *contest = merger->contest;
    if (merger->first_path == NULL && !adopt_terms(merger, row, error)) {
        return false;
    }
    merger->first_path = merger->first_path != NULL ? merger->first_path : path;
    int64_t entry = 0;
    int64_t seed = 0;
    if (!check_terms(merger, row, error) ||
        !read_number(row, COLUMN_ENTRY, 1, contest->entries.count, &entry, error) ||
        !read_number(row, COLUMN_SEED, contest->first_seed,
                     contest->first_seed + (contest->seeds - 1), &seed, error)) {
        return false;
    }
    Match *match =
        contest_match(contest, (int32_t)entry - 1, (int32_t)(seed - contest->first_seed));
    if (match->is_done) {
        return error_set(error, _("shard %s/%d is given twice"), row->fields[COLUMN_SHARD],
                         merger->shards);
    }
    return read_result(row, contest->heats, &contest->entries.items[entry - 1], match, error);
}

static bool is_header(const Row *row, int32_t count) {
    bool same = count == COLUMN_COUNT;
    for (Column column = 0; same && column < COLUMN_COUNT; column++) {
        same = strcmp(row->fields[column], COLUMNS[column]) == 0;
    }
    return same;
}

/* A header may come again, where shards have been joined end to end. */
static bool read_rows(Merger *merger, const char *path, char *text, Error *error) {
    for (int32_t line = 1; line == 1 || *text != '\0'; line++) {
        Row row = {0};
        const int32_t count = csv_split_row(&text, row.fields, COLUMN_COUNT);
        if (is_header(&row, count) || (line > 1 && count == 1 && row.fields[0][0] == '\0')) {
            continue;
        }
        if (line == 1) {
            return error_set(
                error,
                _("%s:1: this is not a shard: give --merge the files that --csv wrote, unchanged"),
                path);
        }
        if (count != COLUMN_COUNT) {
            return error_set(error,
                             PLURAL("%s:%d: this row has %d field, not %d",
                                    "%s:%d: this row has %d fields, not %d", count),
                             path, line, count, COLUMN_COUNT);
        }
        if (!read_row(merger, path, &row, error)) {
            return error_set(error, "%s:%d: %s", path, line, error->message);
        }
    }
    return true;
}

/* Which heat a missing row is of is not known. It is blamed on those of its seed that have no row
 * at all, or else on each. */
static bool lacks_heat(const Contest *contest, int32_t round, int32_t heat) {
    bool is_whole = true;
    bool is_seen[CONTEST_MAX_ENTRIES + 1] = {false};
    int32_t seen = 0;
    for (int32_t i = 0; i < contest->entries.count; i++) {
        const Match *match = contest_match(contest, i, round);
        is_whole = is_whole && match->is_done;
        seen += match->heat > 0 && !is_seen[match->heat];
        is_seen[match->heat] = true;
    }
    return !is_whole && (!is_seen[heat] || seen == contest->heats);
}

static bool lacks_matches(const Merger *merger, int32_t shard) {
    const Contest *contest = merger->contest;
    for (int32_t i = shard - 1; i < contest_world_count(contest); i += merger->shards) {
        if (contest->is_together ? lacks_heat(contest, i / contest->heats, i % contest->heats + 1)
                                 : !contest->matches[i].is_done) {
            return true;
        }
    }
    return false;
}

static bool check_whole(const Merger *merger, Error *error) {
    if (merger->first_path == NULL) {
        return error_set(error, _("terrarium: these shards hold no matches"));
    }
    Message missing = {""};
    for (int32_t shard = 1; shard <= merger->shards; shard++) {
        if (lacks_matches(merger, shard)) {
            missing = message_format("%s%s%d/%d", missing.text, missing.text[0] != '\0' ? ", " : "",
                                     shard, merger->shards);
        }
    }
    return missing.text[0] == '\0' ||
           error_set(error, _("terrarium: shards are missing or unfinished: %s"), missing.text);
}

bool contest_merge(Contest *contest, const char *const *paths, int32_t count, Error *error) {
    Merger merger = {.contest = contest};
    bool ok = true;
    for (int32_t i = 0; ok && i < count; i++) {
        ARRAY_PUSH(&contest->sources, path_from(paths[i]));
        char *text = text_file_read(paths[i], SHARD_MAX_MIB, error);
        ok = text != NULL && read_rows(&merger, paths[i], text, error);
        free(text);
    }
    for (Column column = 0; column < COLUMN_COUNT; column++) {
        free(merger.terms[column]);
    }
    return ok && check_whole(&merger, error);
}
