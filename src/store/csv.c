#include "store/csv.h"

#include "base/memory.h"
#include "sim/core/census.h"
#include "sim/core/state.h"

#include <inttypes.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

bool csv_has_header(const char *text, const char *header, int32_t least) {
    const size_t mark = strlen(CSV_BYTE_ORDER_MARK);
    text += strncmp(text, CSV_BYTE_ORDER_MARK, mark) == 0 ? mark : 0;
    const size_t length = strcspn(text, "\r\n");
    int32_t columns = 1;
    for (size_t i = 0; i < length; i++) {
        columns += text[i] == ',';
    }
    return columns >= least && strncmp(text, header, length) == 0 &&
           (header[length] == '\0' || header[length] == ',');
}

/* A spreadsheet would run a name such as "=1+1" as a formula, unless an apostrophe leads. A name
 * that has one there already gets another, so that a reader can tell. */
static bool is_like_formula(const char *text) {
    return strspn(text + strspn(text, "'"), "=+-@") > 0;
}

void csv_write_text(FILE *file, const char *text) {
    const bool like_formula = is_like_formula(text);
    if (!like_formula && strpbrk(text, ",;\"\r\n") == NULL) {
        fputs(text, file);
        return;
    }
    fputs(like_formula ? "\"'" : "\"", file);
    for (const char *at = text; *at != '\0'; at++) {
        if (*at == '"') {
            fputc('"', file);
        }
        fputc(*at, file);
    }
    fputc('"', file);
}

/* Takes off the quotes in place, and gives the separator or terminator that follows. */
static char *unquote(char *field) {
    char *from = field + 1;
    for (; *from != '\0' && *from != '\n' && (*from != '"' || *++from == '"'); from++) {
        *field++ = *from;
    }
    *field = '\0';
    return from + strcspn(from, ",\n");
}

int32_t csv_split_row(char **text, const char **fields, int32_t most) {
    int32_t count = 0;
    for (char separator = ','; separator == ','; count++) {
        char *field = *text;
        char *end = *field == '"' ? unquote(field) : field + strcspn(field, ",\n");
        separator = *end;
        *end = '\0';
        *text = end + (separator != '\0');
        if (count < most) {
            fields[count] = field + (*field == '\'' && is_like_formula(field));
        }
    }
    return count;
}

void csv_write_census_header(FILE *file) {
    fputs(CSV_CENSUS_HEADER "\n", file);
}

void csv_write_census(FILE *file, const World *world) {
    for (int32_t i = 0; i < world_species_count(world); i++) {
        const Species *species = world_species(world, i);
        const Census *census = world_census(world, i);
        fprintf(file, "%" PRId64 ",", world_tick(world));
        csv_write_text(file, species->name);
        fprintf(file, ",%s,%" PRId64 ",%" PRId64 ",%" PRId64 "\n", DIET_NAMES[species->diet],
                census->alive, census->born, deaths_in_all(census->died));
    }
}

static void write_sample(FILE *file, const HistorySample *sample) {
    fprintf(file, ",%d,%" PRId64 ",%" PRId64, sample->alive, sample->born,
            deaths_in_all(sample->died));
    for (Cause cause = 0; cause < CAUSE_COUNT; cause++) {
        fprintf(file, ",%" PRId64, sample->died[cause]);
    }
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        fprintf(file, sample->alive > 0 ? ",%.2f" : ",", sample->traits[trait]);
    }
    fputc('\n', file);
}

void csv_write_history(FILE *file, const History *history, const Species *species) {
    fputs(CSV_CENSUS_HEADER, file);
    for (int32_t i = 0; i < CAUSE_COUNT + TRAIT_COUNT; i++) {
        fprintf(file, ",%s", i < CAUSE_COUNT ? CAUSE_NAMES[i] : TRAIT_NAMES[i - CAUSE_COUNT]);
    }
    fputc('\n', file);
    for (int32_t sample = 0; sample < history->count; sample++) {
        for (int32_t i = 0; i < history->series.count; i++) {
            fprintf(file, "%" PRId64 ",", history_tick(history, sample));
            csv_write_text(file, species[i].name);
            fprintf(file, ",%s", DIET_NAMES[species[i].diet]);
            write_sample(file, &history->series.items[i].samples[sample]);
        }
    }
}

void csv_write_trace_header(FILE *file) {
    fputs(CSV_TRACE_HEADER "\n", file);
}

static void write_body(FILE *file, const World *world, const Body *body) {
    fprintf(file, "%" PRId64 ",%" PRIu32 ",", world_tick(world), body->id);
    csv_write_text(file, world_species(world, body->species)->name);
    fprintf(file, ",%d,%d,%d,%d,%.6f,%d,%d,%d,%s,%d,", body->state == BODY_ALIVE, body->position.x,
            body->position.y, body->radius, body->energy, body->age, body->morsels, body->wounds,
            ACTIVITY_NAMES[body->activity], world_soil(world, body->position).moisture);
    fprintf(file, body->parent != NOBODY ? "%" PRIu32 "," : ",", body->parent);
    fprintf(file, world_shows_shade(world, body) ? "%d\n" : "\n", body->shade);
}

typedef struct {
    BodyId id;
    int32_t index;
} Row;

static int compare_rows(const void *left, const void *right) {
    const Row *a = left;
    const Row *b = right;
    return (a->id > b->id) - (a->id < b->id);
}

void csv_write_trace(FILE *file, const World *world) {
    const int32_t count = world_body_count(world);
    Row *rows = memory_allocate((size_t)count, sizeof *rows);
    for (int32_t i = 0; i < count; i++) {
        rows[i] = (Row){world_body(world, i)->id, i};
    }
    qsort(rows, (size_t)count, sizeof *rows, compare_rows);
    for (int32_t i = 0; i < count; i++) {
        write_body(file, world, world_body(world, rows[i].index));
    }
    free(rows);
}

void csv_write_paths_header(FILE *file) {
    fputs(CSV_PATHS_HEADER "\n", file);
}

void csv_write_path(FILE *file, int32_t problem, const Route *route) {
    fprintf(file, "%d,%d,%.6f,%d", problem, route->arrived, route->length, route->bumps);
    for (int32_t i = 0; i < route->cells.count; i++) {
        const Point cell = route->cells.items[i];
        fprintf(file, "%c%d:%d", i == 0 ? ',' : ' ', cell.x, cell.y);
    }
    fputs(",0\n", file);
}

void csv_write_skipped_path(FILE *file, int32_t problem) {
    fprintf(file, "%d,0,0.000000,0,,1\n", problem);
}
