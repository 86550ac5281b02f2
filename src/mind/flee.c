/* Tries every direction as far as it is free, and runs where all the threats and walls together
 * weigh least. Running only from the nearest threat would lead into a pincer or a corner. */
#include "mind/acts.h"
#include "mind/free_space.h"
#include "mind/judgment.h"
#include "mind/task.h"

#include <float.h>

enum {
    ALARM_GAP = 4,     /* cells: a threat this near starts a flight */
    RUNNING_SPEED = 9, /* pixels a tick: from this on, the rule `wariness` counts instead */
    FLIGHT_TURNS = 3,  /* for which it runs on after that */
    LEAST_RUN = 12,    /* pixels: a shorter way out is none */
    LEAST_DASH = 64,   /* the same, for one that leads past the danger */
    SLIGHT_TURN = 2,   /* compass points */
    SHARPEST_TURN = 4,
    LEAD_SPEED = 5, /* pixels a tick faster than a threat */
};

static const double WALL_WEIGHT = 0.25; /* a threat weighs 1 */
static const double RELUCTANCE = 0.03;  /* to turn, for each compass point squared */
static const double LAST_RESORT = 100;

/* Prey that strikes back is no reason to run. */
static bool is_fearsome(const Mind *mind, const Sighting *threat) {
    return list_find(&mind->lists[LIST_PREY], threat->body->id) == NULL;
}

static int32_t alarm_gap(const Mind *mind, const Body *threat) {
    const bool runs = point_length(stride_of(threat)) >= RUNNING_SPEED;
    return runs ? mind->rules->wariness : ALARM_GAP;
}

static bool is_alarmed(const Mind *mind) {
    const SightingList *threats = &mind->lists[LIST_THREATS];
    for (int32_t i = 0; i < threats->count; i++) {
        const Sighting *threat = threats->items[i];
        if (threat->gap <= alarm_gap(mind, threat->body) && is_fearsome(mind, threat)) {
            return true;
        }
    }
    return false;
}

static double wall_danger(int32_t distance) {
    const double padded = (double)distance + ROOM_RANGE;
    return WALL_WEIGHT / (padded * padded);
}

/* At a place given by its offset from the animal. */
static inline double danger_at(const Mind *mind, Box walls, Point offset) {
    const Point place = point_add(mind->self->position, offset);
    double danger = wall_danger(int_min(place.x - walls.min.x, walls.max.x - place.x)) +
                    wall_danger(int_min(place.y - walls.min.y, walls.max.y - place.y));
    const SightingList *threats = &mind->lists[LIST_THREATS];
    for (int32_t i = 0; i < threats->count; i++) {
        danger += 1 / (double)(1 + point_norm(point_subtract(threats->items[i]->offset, offset)));
    }
    return danger;
}

static double danger_along(const Mind *mind, Box walls, Point way) {
    return danger_at(mind, walls, way) + danger_at(mind, walls, (Point){way.x / 2, way.y / 2}) / 2;
}

static bool is_running(const Body *self) {
    return self->activity == ACTIVITY_FLEEING && point_extent(stride_of(self)) > 0;
}

/* It doubles back only at a dead end, or it would dart to and fro. */
static double reluctance(const Body *self, int32_t points) {
    if (!is_running(self)) {
        return 1;
    }
    return (points > SHARPEST_TURN ? LAST_RESORT : 1) * (1 + RELUCTANCE * points * points);
}

/* A dash takes room to start, and is then seen through. */
static int32_t least_dash(const Body *self, int32_t points) {
    return is_running(self) && points <= SLIGHT_TURN ? LEAST_RUN : LEAST_DASH;
}

/* The offset to run along, or (0, 0) if it is boxed in. While a threat is near, a dash past it
 * beats waiting in a corner. */
static Point safest_way(const Mind *mind, bool may_dash) {
    const Body *self = mind->self;
    const Room room = room_around(mind);
    const Box walls = walker_bounds(mind->land.space, body_cell_radius(self));
    const double staying = danger_along(mind, walls, (Point){0, 0});
    const int32_t ahead = compass_direction(heading_of(self));
    Point safest = {0, 0};
    double least = DBL_MAX;
    for (int32_t turn = 0; turn < COMPASS_POINTS; turn++) {
        const int32_t points = int_min(turn, COMPASS_POINTS - turn);
        const int32_t run = room_towards(&room, ahead + turn);
        if (run < LEAST_RUN) {
            continue;
        }
        const Point way = compass_offset(ahead + turn, run);
        const double danger = danger_along(mind, walls, way);
        const bool is_way_out = danger <= staying || (may_dash && run >= least_dash(self, points));
        if (is_way_out && danger * reluctance(self, points) < least) {
            least = danger * reluctance(self, points);
            safest = way;
        }
    }
    return safest;
}

/* A pixel costs in proportion to the speed, so it outruns the fastest threat by no more than it
 * needs to. */
static int32_t fleeing_speed(const Mind *mind) {
    const Body *self = mind->self;
    if (body_energy_state(self) == ENERGY_STARVING) {
        return walking_speed(self);
    }
    int32_t speed = FLIGHT_SPEED;
    const SightingList *threats = &mind->lists[LIST_THREATS];
    for (int32_t i = 0; i < threats->count; i++) {
        speed =
            int_max(speed, (int32_t)point_length(stride_of(threats->items[i]->body)) + LEAD_SPEED);
    }
    return int_min(speed, body_top_speed(self));
}

bool flee(Mind *mind) {
    const Body *self = mind->self;
    const bool alarmed = is_alarmed(mind);
    if (alarmed) {
        mind->notes.flee_until = self->age + FLIGHT_TURNS;
    }
    if (self->age >= mind->notes.flee_until) {
        return false;
    }
    task_end(mind);
    const Point way = safest_way(mind, alarmed);
    if (point_extent(way) == 0) {
        turn_set_activity(mind->turn, ACTIVITY_DEFENDING);
        return true;
    }
    turn_move_to(mind->turn, point_add(self->position, way), fleeing_speed(mind));
    turn_set_activity(mind->turn, ACTIVITY_FLEEING);
    return true;
}
