/* The files that a job writes. They are opened together, before it starts, and after that each
 * succeeds or fails alone. Earlier results stay in place until the new ones are finished. */
#ifndef APP_JOBS_OUTPUTS_H
#define APP_JOBS_OUTPUTS_H

#include "base/draft.h"
#include "base/files.h"
#include "terrarium/error.h"
#include <stdbool.h>

#include <stdio.h>

/* The kinds of file that the flags write, and how each is known by its contents. */
typedef enum {
    OUTPUT_KIND_CENSUS,
    OUTPUT_KIND_TRACE,
    OUTPUT_KIND_PATHS,
    OUTPUT_KIND_MATCHES,
    OUTPUT_KIND_RANKING,
    OUTPUT_KIND_PAGE,
    OUTPUT_KIND_PICTURE,
    OUTPUT_KIND_CLIP,
    OUTPUT_KIND_JOURNAL,
    OUTPUT_KIND_COUNT
} OutputKind;

typedef struct Output Output;
struct Output {
    OutputKind kind;
    const char *path; /* NULL if this output is not wanted */
    FILE *file;       /* NULL too once it has failed or ended */
    bool is_new, is_attempting, has_failed;
    bool has_draft; /* which `file` then writes to, as there are earlier results at `path` */
    Draft draft;
    int64_t size;     /* bytes: of its finished attempts, or those that it keeps after failing */
    int64_t given_up; /* bytes that it has cut from its end since, to make room */
    Output *group;    /* all that were opened with it */
    int32_t group_size;
};

/* How far a job came, which decides what becomes of earlier results. */
typedef enum {
    ENDING_WHOLE,   /* they are replaced */
    ENDING_PARTIAL, /* they are set aside */
    ENDING_NOTHING, /* they stay */
} JobEnding;

/* Opens them all; or else fails and leaves every file as it was. None may be another, one of the
 * inputs, or a file of another kind. */
bool outputs_open(Output *outputs, int32_t count, const PathList *inputs, Error *error);

/* For --save, which is written another way: it is no input, standard output, or file of another
 * kind. */
bool outputs_check_save(const char *path, const PathList *inputs, Error *error);

/* Every write goes in a loop: `while (output_attempt(output)) { write to output->file }`. The body
 * runs once, not at all if the output is not open, and again if room had to be made for it. */
bool output_attempt(Output *output);

/* Says why on standard error, and closes it. A new table keeps its whole rows. */
void output_fail(Output *output, const Error *error);

/* After a write to `path` has failed with that error. If that was for lack of space, a failed
 * output on the same disk gives up some of its last rows. False if it is no use to try again. */
bool outputs_make_room(Output *outputs, int32_t count, const char *path, const Error *error);

/* Closes them, and tells of any trouble on standard error. False if one has failed, now or before.
 */
bool outputs_end(Output *outputs, int32_t count, JobEnding ending);

/* Whether `path` has no contents to lose, or holds an earlier output of that kind. */
bool output_kind_check(OutputKind kind, const char *path, Error *error);

/* Tells a picture that --picture wrote from a player's map, photo or screenshot. False too for one
 * that another program has saved since, or that cannot be read. */
bool own_picture_is_at(const char *path);

#endif
