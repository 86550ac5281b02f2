#include "view/clip/shots.h"

#include <math.h>

/* Both in seconds. A longer gap between two shots is a rest, or a window that was out of sight. */
static const double LONGEST_GAP = 1;
static const double REST = 0.5; /* what is kept of it */

static const double CUT_ZOOM = 2; /* a change of zoom by more than this factor is no glide */

static bool is_same_picture(const Shot *a, const Shot *b) {
    return !instant_is_after(b->instant, a->instant) && a->progress == b->progress &&
           a->grid == b->grid && camera_shows_the_same(&a->camera, &b->camera);
}

static bool is_cut(const Camera *a, const Camera *b) {
    const double way = fmax(fabs(b->center.x - a->center.x), fabs(b->center.y - a->center.y));
    return way * b->zoom > point_extent(b->screen) / 2.0 ||
           fmax(a->zoom, b->zoom) > CUT_ZOOM * fmin(a->zoom, b->zoom) ||
           !point_equal(a->screen, b->screen);
}

/* In batches, so that the rest are seldom moved. */
static void forget_old(ShotLog *log, double time) {
    if (time - log->entries.items[0].time > 2 * CLIP_SECONDS) {
        int32_t old = 0;
        while (time - log->entries.items[old + 1].time > CLIP_SECONDS) {
            old++;
        }
        ARRAY_REMOVE_RUN(&log->entries, 0, old);
    }
}

void shot_log_clear(ShotLog *log) {
    log->entries.count = 0;
}

void shot_log_add(ShotLog *log, const Shot *shot, double now) {
    const int32_t count = log->entries.count;
    double time = 0;
    if (count == 0 || instant_is_after(log->entries.items[count - 1].shot.instant, shot->instant)) {
        shot_log_clear(log);
    } else {
        const LoggedShot last = log->entries.items[count - 1];
        if (is_same_picture(&last.shot, shot)) {
            return;
        }
        const double gap = now - log->changed_at;
        time = last.time + (gap > LONGEST_GAP ? REST : gap);
        if (gap > LONGEST_GAP || is_cut(&last.shot.camera, &shot->camera)) {
            ARRAY_PUSH(&log->entries, (LoggedShot){last.shot, time}); /* it holds until then */
        }
    }
    ARRAY_PUSH(&log->entries, (LoggedShot){*shot, time});
    log->changed_at = now;
    forget_old(log, time);
}

static double mix(double from, double to, double share) {
    return from + (to - from) * share;
}

/* The share is below 1. */
static Shot shot_between(const Shot *a, const Shot *b, double share) {
    const double ticks = (double)(b->instant.tick - a->instant.tick);
    const double progress = mix(a->progress, ticks + b->progress, share);
    const double passed = fmax(0, fmin(ceil(progress) - 1, ticks));
    Shot shot = *a;
    if (passed > 0) {
        shot.instant = (Instant){a->instant.tick + (int64_t)passed, 0};
    }
    shot.progress = fmin(1, progress - passed);
    shot.camera.center = (Vector){mix(a->camera.center.x, b->camera.center.x, share),
                                  mix(a->camera.center.y, b->camera.center.y, share)};
    shot.camera.zoom = mix(a->camera.zoom, b->camera.zoom, share);
    return shot;
}

static double scale_to_fit(Point size, Point room) {
    return fmin((double)room.x / size.x, (double)room.y / size.y);
}

ShotList shot_log_resample(const ShotLog *log) {
    ShotList shots = {0};
    if (log->entries.count < 2) {
        return shots;
    }
    const LoggedShot *entry = log->entries.items;
    const LoggedShot *last = &entry[log->entries.count - 1];
    const Point screen = last->shot.camera.screen;
    const double scale = fmin(1, scale_to_fit(screen, CLIP_MOST_SIZE));
    const Point size = {int_max(1, (int32_t)lround(screen.x * scale)),
                        int_max(1, (int32_t)lround(screen.y * scale))};
    const int32_t count = int_min(CLIP_SECONDS * CLIP_RATE,
                                  1 + (int32_t)ceil((last->time - entry->time) * CLIP_RATE));
    for (int32_t left = count - 1; left >= 0; left--) {
        const double time = fmax(entry->time, last->time - (double)left / CLIP_RATE);
        while (entry < last && entry[1].time <= time) {
            entry++;
        }
        Shot shot = entry == last
                        ? last->shot
                        : shot_between(&entry[0].shot, &entry[1].shot,
                                       (time - entry[0].time) / (entry[1].time - entry[0].time));
        shot.camera.zoom *= scale_to_fit(shot.camera.screen, size);
        shot.camera.screen = size;
        ARRAY_PUSH(&shots, shot);
    }
    return shots;
}

void shots_shorten(ShotList *shots, int64_t most_ticks) {
    int32_t early = 0;
    while (early < shots->count &&
           shots->items[shots->count - 1].instant.tick - shots->items[early].instant.tick >
               most_ticks) {
        early++;
    }
    if (early > 0) {
        ARRAY_REMOVE_RUN(shots, 0, early);
    }
}
