#include "app/jobs/outputs.h"

#include "app/cli/subcommand.h"
#include "base/files.h"
#include "store/save_over.h"

#include <errno.h>
#include <string.h>

enum { LEAST_CUT = 64 << 10 }; /* bytes; enough for a report on standard output */

static bool cannot_write(const Output *output, Error *error) {
    return error_set(error, _("%s: cannot write it: %s"), output->path, strerror(errno));
}

/* To append leaves the contents alone. */
static bool open_output(Output *output, Error *error) {
    output->file = file_create(output->path);
    output->is_new = output->file != NULL;
    if (!output->is_new && errno == EEXIST) {
        output->file = fopen(output->path, "ab");
    }
    return output->file != NULL || cannot_write(output, error);
}

static bool cannot_share(const char *path, Error *error) {
    return error_set(error, _("%s: two outputs cannot share one file"), path);
}

static bool check_spare(const char *path, const PathList *inputs, Error *error) {
    for (int32_t i = 0; i < inputs->count; i++) {
        if (path_same_file(path, inputs->items[i].text)) {
            return error_set(error, _("%s: this file is an input, so it cannot be an output"),
                             path);
        }
    }
    return !file_is_same(file_info(path), file_info_of_stream(stdout)) || cannot_share(path, error);
}

static bool check_distinct(const Output *outputs, int32_t index, const PathList *inputs,
                           Error *error) {
    const char *path = outputs[index].path;
    if (file_info(path).kind != FILE_PLAIN) { /* it has no contents to lose */
        return true;
    }
    for (int32_t i = 0; i < index; i++) {
        if (outputs[i].path != NULL && path_same_file(path, outputs[i].path)) {
            return cannot_share(path, error);
        }
    }
    return check_spare(path, inputs, error);
}

bool outputs_check_save(const char *path, const PathList *inputs, Error *error) {
    return save_can_write(path, error) && check_spare(path, inputs, error) &&
           save_over_check(path, error);
}

static bool begin_draft(Output *output, Error *error) {
    if (!draft_begin_anywhere(&output->draft, output->path, error)) {
        return error_set(error, _("%s: cannot write it: %s"), output->path, error->message);
    }
    output->has_draft = true;
    fclose(output->file);
    output->file = fopen(output->draft.path.text, "wb");
    file_copy_permissions(output->path, output->draft.path.text);
    return output->file != NULL || cannot_write(output, error);
}

/* False if the last of the data could not be written. */
static bool close_file(Output *output) {
    const bool ok = output->file == NULL || fclose(output->file) == 0;
    output->file = NULL;
    return ok;
}

static void abandon(Output *output) {
    close_file(output);
    if (output->has_draft) {
        draft_discard(&output->draft);
    } else if (output->is_new) {
        remove(output->path);
    }
    output->has_draft = output->is_new = false;
}

bool outputs_open(Output *outputs, int32_t count, const PathList *inputs, Error *error) {
    bool ok = true;
    for (int32_t i = 0; ok && i < count; i++) {
        Output *output = &outputs[i];
        output->group = outputs;
        output->group_size = count;
        ok = output->path == NULL ||
             (open_output(output, error) && check_distinct(outputs, i, inputs, error) &&
              output_kind_check(output->kind, output->path, error) &&
              (path_size(output->path) == 0 || begin_draft(output, error)));
    }
    for (int32_t i = 0; !ok && i < count; i++) {
        abandon(&outputs[i]);
    }
    return ok;
}

/* Keeps the whole rows among its first `most` bytes. */
static void cut_back(Output *output, int64_t most) {
    FILE *file = most > 0 ? fopen(output->path, "rb") : NULL;
    output->size = file != NULL ? most : 0;
    while (output->size > 0 && file_seek(file, output->size - 1) && fgetc(file) != '\n') {
        output->size--;
    }
    if (file != NULL) {
        fclose(file);
    }
    file_truncate(output->path, output->size);
    if (output->size == 0) {
        abandon(output);
    }
}

/* Each cut doubles what it has given up, so that few are needed. */
static bool give_room(Output *output, uint64_t disk) {
    if (!output->has_failed || output->size == 0 || file_info(output->path).disk != disk) {
        return false;
    }
    const bool is_first = output->given_up == 0;
    const int64_t cut = is_first ? LEAST_CUT : output->given_up;
    output->given_up += cut;
    cut_back(output, output->size - cut);
    if (is_first) {
        subcommand_tell(_("%s: its last rows are removed, to make room for the other outputs"),
                        output->path);
    }
    return true;
}

bool outputs_make_room(Output *outputs, int32_t count, const char *path, const Error *error) {
    const Path folder = path_join(path_folder(path_follow_links(path).text).text, ".");
    for (int32_t i = 0; file_is_out_of_space(error->message) && i < count; i++) {
        if (give_room(&outputs[i], file_info(folder.text).disk)) {
            return true;
        }
    }
    return false;
}

/* A write to a standard stream cannot be tried again, so room is made ahead of it. */
static void keep_room_for(FILE *stream, Output *output) {
    if (output->has_failed && output->size > 0 && file_free_space(output->path) < LEAST_CUT) {
        give_room(output, file_info_of_stream(stream).disk);
    }
}

void output_fail(Output *output, const Error *error) {
    close_file(output);
    output->has_failed = true;
    if (output->has_draft) {
        abandon(output);
        output->size = 0;
    } else {
        const bool has_rows = output->kind != OUTPUT_KIND_PICTURE &&
                              output->kind != OUTPUT_KIND_CLIP && output->kind != OUTPUT_KIND_PAGE;
        cut_back(output, has_rows ? path_size(output->path) : 0);
    }
    keep_room_for(stderr, output);
    subcommand_fail(error);
}

/* Goes back to where the attempt began, if that may help. */
static void retry_or_fail(Output *output) {
    Error error;
    cannot_write(output, &error);
    close_file(output);
    const char *path = output->has_draft ? output->draft.path.text : output->path;
    if (outputs_make_room(output->group, output->group_size, path, &error) &&
        file_truncate(path, output->size)) {
        output->file = fopen(path, "ab");
    }
    if (output->file == NULL) {
        output_fail(output, &error);
    }
}

bool output_attempt(Output *output) {
    if (output->is_attempting && output->file != NULL) {
        if (!ferror(output->file) && fflush(output->file) == 0) {
            output->size = file_info_of_stream(output->file).size;
            output->is_attempting = false;
            return false;
        }
        retry_or_fail(output);
    }
    keep_room_for(stdout, output);
    output->is_attempting = output->file != NULL;
    return output->is_attempting;
}

static void replace_earlier(Output *output, JobEnding ending) {
    Draft *draft = &output->draft;
    Path kept = {""};
    Error error;
    output->has_failed =
        ending == ENDING_WHOLE || file_bytes_equal(draft->path.text, draft->target.text)
            ? !draft_commit(draft, &error)
            : !draft_commit_keeping(draft, 0, &kept, &error);
    if (output->has_failed) {
        subcommand_tell(_("%s: cannot write it: %s"), output->path, error.message);
    }
    if (kept.text[0] != '\0') {
        subcommand_tell(_("%s: the job stopped early, so the last results are kept as %s"),
                        output->path, kept.text);
    }
}

static void end(Output *output, JobEnding ending) {
    if (ending == ENDING_NOTHING && output->has_draft) {
        abandon(output);
        subcommand_tell(_("%s: the last results are left as they were"), output->path);
    } else if (!close_file(output)) {
        Error error;
        cannot_write(output, &error);
        output_fail(output, &error);
    } else if (output->has_draft) {
        replace_earlier(output, ending);
    } else if (path_size(output->path) == 0) {
        abandon(output);
    }
}

bool outputs_end(Output *outputs, int32_t count, JobEnding ending) {
    bool ok = true;
    for (int32_t i = 0; i < count; i++) {
        if (outputs[i].file != NULL) {
            end(&outputs[i], ending);
        }
        keep_room_for(stdout, &outputs[i]);
        ok = ok && !outputs[i].has_failed;
    }
    return ok;
}
