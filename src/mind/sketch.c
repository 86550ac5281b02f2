#include "mind/sketch.h"

#include "base/utf8.h"
#include "mind/insight.h"

static Anchor anchor_at(const Turn *turn, Point point) {
    const Body *body = turn->self;
    for (int32_t i = 0; i < turn->survey.count && !point_equal(body->position, point); i++) {
        body = turn->survey.sightings[i].body;
    }
    return (Anchor){box_clamp(box_around((Point){0, 0}, SKETCH_REACH), point),
                    point_equal(body->position, point) ? *body : (Body){0}};
}

/* NULL if nobody looks, or there is no room. */
static Shape *add_shape(const Turn *turn, ShapeKind kind, Point point, uint32_t color) {
    if (turn->insight == NULL) {
        return NULL;
    }
    Sketch *sketch = &turn->insight->sketch;
    if (sketch->shapes.count == TURN_MAX_SHAPES) {
        sketch->dropped++;
        return NULL;
    }
    ARRAY_PUSH(&sketch->shapes, (Shape){kind, color & 0xffffff, .anchor = anchor_at(turn, point)});
    return &sketch->shapes.items[sketch->shapes.count - 1];
}

void turn_draw_line(Turn *turn, Point from, Point to, uint32_t color) {
    Shape *shape = add_shape(turn, SHAPE_LINE, from, color);
    if (shape != NULL) {
        shape->end = anchor_at(turn, to);
    }
}

void turn_draw_circle(Turn *turn, Point center, int32_t radius, uint32_t color) {
    Shape *shape = add_shape(turn, SHAPE_CIRCLE, center, color);
    if (shape != NULL) {
        shape->radius = int_clamp(radius, 0, SKETCH_REACH);
    }
}

void turn_draw_label(Turn *turn, Point point, const char *text, uint32_t color) {
    Shape *shape = add_shape(turn, SHAPE_LABEL, point, color);
    if (shape != NULL) {
        utf8_copy_line(shape->label, sizeof shape->label, text);
    }
}
