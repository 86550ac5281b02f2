#include "view/sketch_overlay.h"

#include "view/draw/plot.h"
#include "view/overlay.h"

#include <inttypes.h>
#include <math.h>

enum { LINE = 2, EDGE = 1, LEAST_RADIUS = 2, LABEL_HEIGHT = 17 }; /* points */
enum { FEWEST_SIDES = 8, MOST_SIDES = 512 };                      /* of a circle */

static const Color OPAQUE_BLACK = 0xff000000;
static const Color EDGE_COLOR = 0xff141810;
static const Color WARNING_COLOR = 0xffffb040;

/* Edges go under all strokes, which sets those off from any ground. */
typedef enum { PASS_EDGES, PASS_STROKES, PASS_LABELS, PASS_COUNT } Pass;

typedef struct {
    const Marker *marker;
    const Sketch *sketch;
    Pass pass;
    Vector origin; /* of the world, on the screen */
} Canvas;

static bool is_dark(Color color) {
    return 3 * (color >> 16 & 0xff) + 6 * (color >> 8 & 0xff) + (color & 0xff) < 900;
}

static Color lighten(Color color) {
    return plot_mix(color, 0xffffffff, 0.6);
}

/* In screen pixels, which may be too many for a Point. `at` is the anchor's point, or a copy. */
static Vector project(const Canvas *canvas, const Anchor *anchor, Point at) {
    const Moment *moment = canvas->marker->moment;
    Body body = anchor->body;
    body.position = at;
    const Vector place = body.id != NOBODY ? creature_place(moment, &body) : vector_of(at);
    return (Vector){canvas->origin.x + place.x * moment->camera->zoom,
                    canvas->origin.y + place.y * moment->camera->zoom};
}

/* Narrows the shares of a way between which one coordinate is on the screen, or just off it. */
static void clip_axis(double start, double way, int32_t size, double *enters, double *leaves) {
    enum { MARGIN = 16 };
    if (way != 0) {
        const double low = (-MARGIN - start) / way;
        const double high = (size + MARGIN - start) / way;
        *enters = fmax(*enters, fmin(low, high));
        *leaves = fmin(*leaves, fmax(low, high));
    } else if (start < -MARGIN || start > size + MARGIN) {
        *leaves = -1;
    }
}

static Point point_along(Vector from, Vector way, double share) {
    return vector_floor((Vector){from.x + way.x * share + 0.5, from.y + way.y * share + 0.5});
}

/* SDL's own clipping overflows on long lines. */
static void stroke(const Canvas *canvas, Vector from, Vector to, Color color) {
    const Marker *marker = canvas->marker;
    const Vector way = {to.x - from.x, to.y - from.y};
    double enters = 0;
    double leaves = 1;
    clip_axis(from.x, way.x, marker->moment->camera->screen.x, &enters, &leaves);
    clip_axis(from.y, way.y, marker->moment->camera->screen.y, &enters, &leaves);
    if (enters <= leaves) {
        const bool is_edge = canvas->pass == PASS_EDGES;
        const Color edge_color = is_dark(color) ? lighten(color) : EDGE_COLOR;
        paint_line(marker->sprites->cache.renderer, point_along(from, way, enters),
                   point_along(from, way, leaves),
                   (int32_t)lround((LINE + (is_edge ? 2 * EDGE : 0)) * marker->scale), 0,
                   is_edge ? edge_color : color);
    }
}

/* With so many sides, none strays half a pixel from the circle. */
static void draw_circle(const Canvas *canvas, Vector center, double radius, Color color) {
    const int32_t sides = (int32_t)SDL_clamp(1.5 * M_PI * sqrt(radius), FEWEST_SIDES, MOST_SIDES);
    Vector from = {center.x + radius, center.y};
    for (int32_t i = 1; i <= sides; i++) {
        const double angle = 2 * M_PI * i / sides;
        const Vector to = {center.x + radius * cos(angle), center.y + radius * sin(angle)};
        stroke(canvas, from, to, color);
        from = to;
    }
}

/* A body's goes under it, since its name goes above; and each goes under earlier ones there. */
static void draw_label(const Canvas *canvas, const Shape *shape, Vector at, Color color) {
    enum { MARGIN = 400 }; /* points: half of the widest label */
    const Marker *marker = canvas->marker;
    const Camera *camera = marker->moment->camera;
    const Body *body = &shape->anchor.body;
    int32_t drop = 0;
    if (body->id != NOBODY) {
        at.y += (body_cell_radius(body) + 0.5) * CELL_SIZE * camera->zoom;
        drop = 2 * LABEL_HEIGHT / 3;
    }
    for (const Shape *other = canvas->sketch->shapes.items; other < shape; other++) {
        if (other->kind == SHAPE_LABEL && point_equal(other->anchor.point, shape->anchor.point)) {
            drop += LABEL_HEIGHT;
        }
    }
    at.y += drop * marker->scale;
    if (shape->label[0] != '\0' &&
        fabs(at.x - camera->screen.x / 2.0) < camera->screen.x / 2.0 + MARGIN * marker->scale &&
        fabs(at.y - camera->screen.y / 2.0) <
            camera->screen.y / 2.0 + LABEL_HEIGHT * marker->scale) {
        mark_draw_tag(marker, vector_floor(at), 0, shape->label,
                      is_dark(color) ? lighten(color) : color);
    }
}

static void draw_copy(const Canvas *canvas, const Shape *shape, Point at) {
    const Moment *moment = canvas->marker->moment;
    const Vector start = project(canvas, &shape->anchor, at);
    const Color color = OPAQUE_BLACK | shape->color;
    if (shape->kind == SHAPE_LINE) {
        const Point end = space_near(&moment->frame->space, shape->end.point, at);
        stroke(canvas, start, project(canvas, &shape->end, end), color);
    } else if (shape->kind == SHAPE_CIRCLE) {
        const double radius = shape->radius * moment->camera->zoom;
        draw_circle(canvas, start, fmax(radius, LEAST_RADIUS * canvas->marker->scale), color);
    } else {
        draw_label(canvas, shape, start, color);
    }
}

/* A line reaches at most half a world from its anchor, and so does a circle that does not meet
 * itself. */
static void draw_copies(const Canvas *canvas, const Shape *shape) {
    const Moment *moment = canvas->marker->moment;
    const Space *space = &moment->frame->space;
    if (!space->wraps) {
        draw_copy(canvas, shape, shape->anchor.point);
        return;
    }
    const Box visible = camera_visible(moment->camera, space);
    const Point first = space_near(space, shape->anchor.point, visible.min);
    const Point last = space_near(space, shape->anchor.point, visible.max);
    for (Point at = first; at.y <= last.y; at.y += space->size.y) {
        for (at.x = first.x; at.x <= last.x; at.x += space->size.x) {
            draw_copy(canvas, shape, at);
        }
    }
}

void sketch_overlay_draw(Marker marker) {
    const Moment *moment = marker.moment;
    const Sketch *sketch = &moment->frame->insight.sketch;
    if (!moment->frame->has_insight) {
        return;
    }
    Canvas canvas = {&marker, sketch, PASS_EDGES,
                     vector_of(camera_to_screen(moment->camera, (Vector){0, 0}))};
    for (; canvas.pass < PASS_COUNT; canvas.pass++) {
        for (int32_t i = 0; i < sketch->shapes.count; i++) {
            if ((sketch->shapes.items[i].kind == SHAPE_LABEL) == (canvas.pass == PASS_LABELS)) {
                draw_copies(&canvas, &sketch->shapes.items[i]);
            }
        }
    }
    if (sketch->dropped > 0) {
        const Message warning = message_format(_("Only %d of its %" PRId64 " shapes are shown."),
                                               TURN_MAX_SHAPES, TURN_MAX_SHAPES + sketch->dropped);
        const SDL_Rect square = overlay_square(moment, &moment->frame->selection);
        mark_draw_tag(&marker, (Point){rect_center(square).x, square.y}, 2 * LABEL_HEIGHT,
                      warning.text, WARNING_COLOR);
    }
}
