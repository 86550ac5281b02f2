#include "view/marks.h"

#include "base/bits.h"
#include "sim/rules/anatomy.h"
#include "view/overlay.h"

enum { BUMP_TURNS = 4 }; /* for which a bump stays on show, unless its sidestep lasts longer */

static const Color LIST_COLORS[LIST_COUNT] = {0xffb4f08c, 0xffff8c78, 0xffffd878};
/* Translators: %d is a rank, as in "the second choice of food". */
static const char *const LIST_LABELS[LIST_COUNT] = {N_("food %d"), N_("threat %d"), N_("prey %d")};
static const Color DEPTH_COLOR = 0xffffc878;

static void draw_runs(const Marker *marker, Mark mark, Point first_cell, uint64_t row) {
    while (row != 0) {
        const uint64_t run = row & ~(row + (row & (~row + 1)));
        const Box cells = {{bits_lowest(run), 0}, {bits_highest(run), 0}};
        mark_draw_box(marker, mark, box_pixels(box_shift(cells, first_cell)));
        row &= ~run;
    }
}

static void draw_sight(const Marker *marker, const Insight *insight, const Body *self) {
    const Box window = box_around(cell_of(self->position), insight->reach);
    for (int32_t y = 0; y <= 2 * insight->reach; y++) {
        const Point first = {window.min.x, window.min.y + y};
        draw_runs(marker, MARK_SEEN, first, insight->seen[y]);
        draw_runs(marker, MARK_SHADOW, first, ~insight->seen[y] & bits_span(0, 2 * insight->reach));
    }
}

static void draw_ranks(const Marker *marker, const Insight *insight, const Body *body) {
    const SDL_Rect square = overlay_square(marker->moment, body);
    double rise = 0;
    for (ListKind kind = 0; kind < LIST_COUNT; kind++) {
        for (int32_t rank = 0; rank < insight->lists[kind].count; rank++) {
            if (insight->lists[kind].items[rank] == body->id) {
                mark_draw_tag(marker, (Point){rect_center(square).x, square.y + square.h}, rise,
                              message_format(_(LIST_LABELS[kind]), rank + 1).text,
                              LIST_COLORS[kind]);
                rise -= 17;
            }
        }
    }
}

/* A record is of the present leg only if the animal was observed when it planned that. */
static bool is_current(const Space *space, const Insight *insight) {
    const CornersRecord *record = &insight->record.corners;
    return record->count > 0 &&
           point_equal(space_wrap(space, record->steps[record->count - 1].chosen),
                       insight->trip.leg_end);
}

/* A corner that comes up at several depths is labeled with the first. */
static bool came_up_before(const CornersRecord *record, int32_t depth, Point corner) {
    for (int32_t i = 0; i < depth; i++) {
        if (point_equal(record->steps[i].settled[0], corner) ||
            point_equal(record->steps[i].settled[1], corner)) {
            return true;
        }
    }
    return false;
}

static void draw_candidates(const Marker *marker, const CornersRecord *record, int32_t depth) {
    const CornersStep *step = &record->steps[depth];
    for (int32_t i = 0; i < 2; i++) {
        if (!point_equal(step->named[i], step->settled[i])) {
            mark_draw_line(marker, MARK_MOVED, step->named[i], step->settled[i]);
            mark_draw_point(marker, MARK_MOVED, step->named[i]);
        }
        mark_draw_point(marker, MARK_CANDIDATE, step->settled[i]);
        if (!came_up_before(record, depth, step->settled[i])) {
            const char label[] = {(char)('1' + depth), '\0'};
            mark_draw_tag(marker, mark_to_screen(marker, step->settled[i]), 16, label, DEPTH_COLOR);
        }
    }
}

static void draw_corners(const Marker *marker, const Insight *insight) {
    for (int32_t i = 0; i < insight->areas.count; i++) {
        mark_draw_box(marker, MARK_AREA, insight->areas.items[i]);
    }
    const CornersRecord *record = &insight->record.corners;
    const int32_t depths = is_current(&marker->moment->frame->space, insight) ? record->count : 0;
    for (int32_t depth = 0; depth < depths; depth++) {
        mark_draw_box(marker, MARK_AREA_IN_WAY, record->steps[depth].area);
    }
    for (int32_t depth = 0; depth < depths; depth++) {
        draw_candidates(marker, record, depth);
    }
}

/* Each node was reached by a jump over a line of cells. */
static void draw_searched(const Marker *marker, const Search *search) {
    const Box visible =
        box_cells(camera_visible(marker->moment->camera, &marker->moment->frame->space));
    for (int32_t i = 0; i < search->nodes.count; i++) {
        const SearchNode *node = &search->nodes.items[i];
        if (!marker->moment->frame->space.wraps &&
            !box_holds(box_grow(visible, node->steps), node->cell)) {
            continue;
        }
        const int32_t run = node->direction.x != 0 && node->direction.y != 0 ? 1 : node->steps;
        for (int32_t back = 0; back < node->steps; back += run) {
            const Point last = point_subtract(node->cell, point_scale(node->direction, back));
            const Point first = point_subtract(last, point_scale(node->direction, run - 1));
            mark_draw_box(marker, MARK_SEARCHED,
                          box_pixels(box_union((Box){first, first}, (Box){last, last})));
        }
    }
}

static void draw_path(const Marker *marker, const Insight *insight) {
    Point from = insight->trip.leg_end;
    for (int32_t i = insight->search->path.count - 1; i >= 0; i--) {
        const Point to = cell_center(insight->search->path.items[i]);
        mark_draw_line(marker, MARK_PATH, from, to);
        from = to;
    }
}

static Mark detour_mark(Avoid method) {
    if (method == AVOID_SEARCH) {
        return MARK_PATH;
    }
    return method == AVOID_BYPASS ? MARK_SIDESTEP : MARK_CHOSEN;
}

static bool shows_bump(Avoid method, bool is_on_detour, int32_t turns_since_bump) {
    return turns_since_bump < BUMP_TURNS ||
           (method == AVOID_BYPASS && is_on_detour && turns_since_bump < INT32_MAX);
}

/* Whether the straight line runs through an area, margin aside. */
static bool is_line_blocked(const Insight *insight, const Space *space, Point from) {
    const Point to = space_near(space, insight->trip.destination, from);
    for (int32_t i = 0; i < insight->areas.count; i++) {
        const SDL_Rect area = rect_of(box_grow(insight->areas.items[i], -CORNERS_MARGIN - 1));
        Point ends[] = {from, to};
        if (SDL_IntersectRectAndLine(&area, &ends[0].x, &ends[0].y, &ends[1].x, &ends[1].y)) {
            return true;
        }
    }
    return false;
}

static void draw_trip(const Marker *marker, const Insight *insight, const Body *self) {
    const Space *space = &marker->moment->frame->space;
    const Trip *trip = &insight->trip;
    const Point here = vector_floor(creature_place(marker->moment, self));
    const bool is_on_detour = trip->leg == LEG_DETOUR || trip->leg == LEG_PATH;
    if (trip->method == AVOID_CORNERS) {
        draw_corners(marker, insight);
    }
    if (is_line_blocked(insight, space, space_wrap(space, self->position))) {
        mark_draw_line(marker, MARK_BLOCKED_LINE, here, trip->destination);
    } else if (trip->leg == LEG_DIRECT) {
        mark_draw_line(marker, MARK_LEG, here, trip->destination);
    }
    if (insight->search != NULL && trip->leg == LEG_PATH) {
        draw_path(marker, insight);
    }
    if (is_on_detour) {
        mark_draw_line(marker, detour_mark((Avoid)trip->method), here, trip->leg_end);
        mark_draw_point(marker, detour_mark((Avoid)trip->method), trip->leg_end);
    }
    mark_draw_point(marker, MARK_DESTINATION, trip->destination);
    const TripRecord *record = &insight->record;
    if (record->has_bumped &&
        shows_bump((Avoid)trip->method, is_on_detour, record->turns_since_bump)) {
        mark_draw_point(marker, MARK_BUMP,
                        insight_bump_point(space, record, body_cell_radius(self)));
    }
}

void thoughts_draw_cells(Marker marker) {
    const Frame *frame = marker.moment->frame;
    marker.near = frame->selection.position;
    if (frame->insight.search != NULL) {
        draw_searched(&marker, frame->insight.search);
    }
    draw_sight(&marker, &frame->insight, &frame->selection);
}

void thoughts_draw_insight(Marker marker) {
    const Frame *frame = marker.moment->frame;
    const Insight *insight = &frame->insight;
    const Body *self = &frame->selection;
    marker.near = self->position;
    if (insight->travels) {
        draw_trip(&marker, insight, self);
    } else if (insight->runs) {
        mark_draw_line(&marker, MARK_LEG, vector_floor(creature_place(marker.moment, self)),
                       insight->refuge);
    }
    const Box near = box_around(self->position, 2 * insight->reach * CELL_SIZE);
    for (int32_t i = 0; i < frame->bodies.count; i++) {
        if (box_holds(near, frame->bodies.items[i].position)) {
            draw_ranks(&marker, insight, &frame->bodies.items[i]);
        }
    }
}

void thoughts_draw_steering(Marker marker, BodyId except) {
    const Frame *frame = marker.moment->frame;
    marker.scale *= SDL_clamp(marker.moment->camera->zoom / marker.scale + 0.3, 0.5, 1);
    for (int32_t i = 0; i < frame->marks.count; i++) {
        const Steering *steering = &frame->marks.items[i].steering;
        const Body *body = &frame->bodies.items[frame->marks.items[i].body];
        if (body->id == except) {
            continue;
        }
        marker.near = body->position;
        if (steering->is_on_detour) {
            const Mark mark = detour_mark(steering->method);
            mark_draw_line(&marker, mark, vector_floor(creature_place(marker.moment, body)),
                           steering->leg_end);
            mark_draw_point(&marker, mark, steering->leg_end);
        }
        if (shows_bump(steering->method, steering->is_on_detour, steering->turns_since_bump)) {
            mark_draw_point(&marker, MARK_BUMP, steering->bump);
        }
    }
}
