#include "ui/control/exports.h"

#include "store/csv.h"
#include "ui/model/journal.h"
#include "ui/model/notice.h"
#include "view/picture.h"

#include <errno.h>
#include <string.h>

enum { MOST_FILES = 100000 }; /* of one kind */

typedef bool Writer(const void *source, FILE *file, Error *error);

/* Never replaces a file. */
static FILE *create_numbered(const char *stem, const char *extension, Path *path) {
    FILE *file = NULL;
    errno = EEXIST;
    for (int32_t number = 1; file == NULL && errno == EEXIST && number < MOST_FILES; number++) {
        *path = player_file(message_format("%s-%d.%s", stem, number, extension).text);
        file = file_create(path->text);
    }
    return file;
}

static bool write_file(const void *source, FILE *file, Writer *writer, Error *error) {
    const bool written = writer(source, file, error);
    const bool failed = ferror(file) != 0;
    const bool closed = fclose(file) == 0;
    return written && ((closed && !failed) || error_set(error, "%s", strerror(errno)));
}

static bool write_numbered(const void *source, const char *stem, const char *extension,
                           Writer *writer, Path *path, Error *error) {
    FILE *file = create_numbered(stem, extension, path);
    if (file == NULL) {
        return error_set(error, _("Cannot save in the game's data folder: %s"), strerror(errno));
    }
    if (!write_file(source, file, writer, error)) {
        remove(path->text);
        return error_set(error, _("Cannot save %s: %s"), path_name(path->text), error->message);
    }
    return true;
}

static void export(Game *game, const char *stem, const char *extension, Writer *writer) {
    Path path = {""};
    Error error;
    if (write_numbered(game, stem, extension, writer, &path, &error)) {
        notice_post(game, false, _("Saved %s"), path.text);
        journal_event(game, "saved");
    } else {
        notice_show(game, true, error.message);
    }
}

static bool write_screen(const void *source, FILE *file, Error *error) {
    const Game *game = source;
    const Point size = game->window.output;
    SDL_Surface *image =
        SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 32, SDL_PIXELFORMAT_RGB888);
    const bool read =
        image != NULL &&
        SDL_RenderReadPixels(game->window.renderer, &image->clip_rect, SDL_PIXELFORMAT_RGB888,
                             image->pixels, image->pitch) == 0;
    const bool written =
        read ? picture_encode(image, file, error) : error_set(error, "%s", SDL_GetError());
    SDL_FreeSurface(image);
    return written;
}

static bool write_history(const void *source, FILE *file, Error *error) {
    (void)error;
    const Game *game = source;
    const Frame *frame = game->frame;
    History so_far = frame->history; /* which shares its series */
    history_cut_after(&so_far, frame->tick);
    so_far.series.count = int_min(so_far.series.count, frame->species.count);
    csv_write_history(file, &so_far, frame->species.items);
    return true;
}

static bool write_bytes(const void *source, FILE *file, Error *error) {
    const Bytes *bytes = source;
    return fwrite(bytes_data(bytes), 1, bytes->size, file) == bytes->size ||
           error_set(error, "%s", strerror(errno));
}

bool export_bytes(const char *stem, const char *extension, const Bytes *bytes, Path *path,
                  Error *error) {
    return write_numbered(bytes, stem, extension, write_bytes, path, error);
}

void export_screenshot(Game *game) {
    export(game, "screenshot", "png", write_screen);
}

void export_history(Game *game) {
    export(game, "history", "csv", write_history);
}
