#include "ui/watch/dolly.h"

#include <math.h>

static const double CALM_RATE = 1.1, BRISK_RATE = 2.5; /* of the way left, each second */
static const double CALM_SPEED = 0.3;                  /* spans a second */
static const double ZOOM_ACCELERATION = 0.7;
static const double LONGEST_ZOOM = 1.4;                /* e-foldings */
static const double DARKENING = 0.4, LIGHTENING = 0.6; /* seconds */
static const double DARKEST = 1.2; /* the time above 1 lets the new place's frame arrive */
static const double LONGEST_STEP = 1.0 / 60;
static const double UNSEEN_PAN = 0.0002, UNSEEN_ZOOM = 0.002, CREEP = 0.005;

double screen_span(Point screen) {
    return sqrt((double)screen.x * screen.y);
}

/* In spans, at that zoom. */
static Vector way_left(const Dolly *dolly, double zoom) {
    const double scale = zoom / screen_span(dolly->camera.screen);
    return (Vector){(dolly->goal.center.x - dolly->camera.center.x) * scale,
                    (dolly->goal.center.y - dolly->camera.center.y) * scale};
}

static double zoom_left(const Dolly *dolly) {
    return log(dolly->goal.zoom / dolly->camera.zoom);
}

void dolly_dip_if_beyond(Dolly *dolly, double spans) {
    const Vector way = way_left(dolly, sqrt(dolly->camera.zoom * dolly->goal.zoom));
    if (hypot(way.x, way.y) > spans || fabs(zoom_left(dolly)) > LONGEST_ZOOM) {
        dolly->is_dipping = true;
    }
}

static Vector no_longer_than(Vector vector, double most) {
    const double length = hypot(vector.x, vector.y);
    return length > most ? (Vector){vector.x * most / length, vector.y * most / length} : vector;
}

/* A critically damped spring, with limits. */
static Vector steer(Vector velocity, Vector way, double rate, double top_speed, double acceleration,
                    double seconds) {
    const Vector wanted = no_longer_than((Vector){way.x * rate, way.y * rate}, top_speed);
    const Vector push = no_longer_than(
        (Vector){(wanted.x - velocity.x) * 4 * rate, (wanted.y - velocity.y) * 4 * rate},
        acceleration);
    return (Vector){velocity.x + push.x * seconds, velocity.y + push.y * seconds};
}

static void jump_to_goal(Dolly *dolly) {
    *dolly = (Dolly){dolly->goal, dolly->goal, dolly->is_brisk, .darkness = dolly->darkness};
}

/* It comes to a dead stop, so that the ground need not be drawn again. */
static void settle(Dolly *dolly) {
    const Vector way = way_left(dolly, dolly->camera.zoom);
    if (hypot(way.x, way.y) < UNSEEN_PAN && hypot(dolly->velocity.x, dolly->velocity.y) < CREEP) {
        dolly->camera.center = dolly->goal.center;
        dolly->velocity = (Vector){0, 0};
    }
    if (fabs(zoom_left(dolly)) < UNSEEN_ZOOM && fabs(dolly->zoom_rate) < CREEP) {
        dolly->camera.zoom = dolly->goal.zoom;
        dolly->zoom_rate = 0;
    }
}

static void step(Dolly *dolly, double seconds) {
    Camera *camera = &dolly->camera;
    const double rate = dolly->is_brisk ? BRISK_RATE : CALM_RATE;
    const Vector way = dolly->is_dipping ? (Vector){0, 0} : way_left(dolly, camera->zoom);
    const Vector zoom_way = {dolly->is_dipping ? 0 : zoom_left(dolly), 0};
    dolly->velocity =
        steer(dolly->velocity, way, rate, dolly->is_brisk ? DOLLY_TOP_SPEED : CALM_SPEED,
              DOLLY_ACCELERATION, seconds);
    dolly->zoom_rate = steer((Vector){dolly->zoom_rate, 0}, zoom_way, rate, DOLLY_TOP_ZOOM_RATE,
                             ZOOM_ACCELERATION, seconds)
                           .x;
    const double pixels = screen_span(camera->screen) * seconds;
    camera_pan(camera, (Vector){dolly->velocity.x * pixels, dolly->velocity.y * pixels});
    camera->zoom *= exp(dolly->zoom_rate * seconds);

    if (!dolly->is_dipping) {
        dolly->darkness = fmax(0, dolly->darkness - seconds / LIGHTENING);
        settle(dolly);
    } else if (dolly->darkness < 1) {
        dolly->darkness += seconds / DARKENING;
    } else {
        dolly->darkness = DARKEST;
        jump_to_goal(dolly);
    }
}

void dolly_move(Dolly *dolly, double seconds) {
    const int32_t steps = (int32_t)ceil(seconds / LONGEST_STEP);
    for (int32_t i = 0; i < steps; i++) {
        step(dolly, seconds / steps);
    }
}

bool dolly_is_still(const Dolly *dolly) {
    return !dolly->is_dipping && dolly->darkness == 0 && dolly->camera.zoom == dolly->goal.zoom &&
           dolly->camera.center.x == dolly->goal.center.x &&
           dolly->camera.center.y == dolly->goal.center.y;
}
