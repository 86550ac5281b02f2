#include "app/jobs/outputs.h"

#include "app/jobs/contest_csv.h"
#include "app/jobs/own_clip.h"
#include "app/jobs/ranking_page.h"
#include "app/jobs/standings.h"
#include "base/files.h"
#include "base/message.h"
#include "store/csv.h"

#include <errno.h>
#include <string.h>

enum { START_SIZE = 1024 }; /* bytes; more than any header */

/* Each of its lines begins with an event and the tick. */
static bool is_journal(const char *start) {
    const size_t event = strspn(start, "abcdefghijklmnopqrstuvwxyz_");
    int end = 0;
    sscanf(start + event, " tick=%*[0-9]%n", &end);
    return event > 0 && end > 0;
}

static const char *const REFUSALS[OUTPUT_KIND_COUNT] = {
    [OUTPUT_KIND_CENSUS] = N_("this file is not a census that --census wrote"),
    [OUTPUT_KIND_TRACE] = N_("this file is not a trace that --trace wrote"),
    [OUTPUT_KIND_PATHS] = N_("this file is not a table that --paths wrote"),
    [OUTPUT_KIND_MATCHES] = N_("this file is not a table that --csv wrote"),
    [OUTPUT_KIND_RANKING] = N_("this file is not a ranking that --ranking wrote"),
    [OUTPUT_KIND_PAGE] = N_("this file is not a page that --html wrote"),
    [OUTPUT_KIND_PICTURE] = N_("this file is not a picture that --picture wrote"),
    [OUTPUT_KIND_CLIP] = N_("this file is not a clip that --clip wrote"),
    [OUTPUT_KIND_JOURNAL] = N_("this file is not a journal that --journal wrote"),
};

/* Each number counts the columns that the table had when it was first released. */
static bool is_of_kind(OutputKind kind, const char *path, const char *start) {
    switch (kind) {
    case OUTPUT_KIND_CENSUS:
        return csv_has_header(start, CSV_CENSUS_HEADER, 6);
    case OUTPUT_KIND_TRACE:
        return csv_has_header(start, CSV_TRACE_HEADER, 12);
    case OUTPUT_KIND_PATHS:
        return csv_has_header(start, CSV_PATHS_HEADER, 5);
    case OUTPUT_KIND_MATCHES:
        return csv_has_header(start, contest_csv_header().text, 22);
    case OUTPUT_KIND_RANKING:
        return csv_has_header(start, STANDINGS_CSV_HEADER, 14);
    case OUTPUT_KIND_PAGE:
        return strncmp(start, RANKING_PAGE_START, strlen(RANKING_PAGE_START)) == 0;
    case OUTPUT_KIND_PICTURE:
        return own_picture_is_at(path);
    case OUTPUT_KIND_CLIP:
        return own_clip_is_at(path);
    default:
        return is_journal(start);
    }
}

bool output_kind_check(OutputKind kind, const char *path, Error *error) {
    if (path_size(path) == 0) {
        return true;
    }
    char start[START_SIZE + 1] = "";
    if (!file_read_start(path, start, START_SIZE, &(FileInfo){0})) {
        return error_set(error, _("%s: cannot read it: %s"), path, strerror(errno));
    }
    /* Translators: a path, and a clause such as "this file is not a census that --census wrote". */
    return is_of_kind(kind, path, start) ||
           error_set(error, _("%s: %s, so it is left alone: choose another name"), path,
                     _(REFUSALS[kind]));
}
