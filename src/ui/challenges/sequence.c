#include "ui/challenges/sequence.h"

#include "base/draft.h"
#include "base/words.h"
#include "sim/core/challenge.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

const char *const SEQUENCE[SEQUENCE_LENGTH] = {"oasis",    "pasture", "rescue",   "siege",
                                               "maze",     "drought", "homeward", "invader",
                                               "darkling", "keeper"};

int32_t sequence_find(const char *name) {
    const int32_t place = words_find(SEQUENCE, SEQUENCE_LENGTH, name);
    return place != WORDS_NONE ? place : SEQUENCE_NONE;
}

static void read_line(BestStars *best, const char *line) {
    char name[32];
    char figure[32];
    int64_t stars = 0;
    const int32_t place =
        sscanf(line, "%31s %31s", name, figure) == 2 ? sequence_find(name) : SEQUENCE_NONE;
    if (place != SEQUENCE_NONE && words_to_integer(figure, 0, MOST_STARS, &stars)) {
        best->stars[place] = int_max(best->stars[place], (int32_t)stars);
    }
}

/* False if there is a file, but it cannot be read. */
static bool read_file(const char *path, BestStars *best, Error *error) {
    enum { MOST_LINES = 10000 };
    FILE *file = fopen(path, "r");
    if (file == NULL) {
        return errno == ENOENT || error_set(error, "%s", strerror(errno));
    }
    char line[128];
    for (int32_t i = 0; i < MOST_LINES && fgets(line, sizeof line, file) != NULL; i++) {
        read_line(best, line);
    }
    const bool ok = ferror(file) == 0 || error_set(error, "%s", strerror(errno));
    fclose(file);
    return ok;
}

BestStars best_stars_read(const char *path) {
    BestStars best = {0};
    read_file(path, &best, &(Error){0});
    return best;
}

static void write_lines(FILE *file, const void *context) {
    const BestStars *best = context;
    for (int32_t i = 0; i < SEQUENCE_LENGTH; i++) {
        fprintf(file, "%s %d\n", SEQUENCE[i], best->stars[i]);
    }
}

/* It reads the file afresh, since another window may have written to it. */
bool best_stars_raise(const char *path, int32_t place, int32_t stars, Error *error) {
    BestStars best = {0};
    if (!read_file(path, &best, error)) {
        return false;
    }
    if (stars <= best.stars[place]) {
        return true;
    }
    best.stars[place] = stars;
    return file_replace(path, write_lines, &best, error);
}

int32_t best_stars_suggest(const BestStars *best) {
    int32_t unfinished = SEQUENCE_NONE;
    for (int32_t i = 0; i < SEQUENCE_LENGTH; i++) {
        if (best->stars[i] == 0) {
            return i;
        }
        if (best->stars[i] < MOST_STARS && unfinished == SEQUENCE_NONE) {
            unfinished = i;
        }
    }
    return unfinished;
}
