/* Strolls from one random point to the next, mostly onwards, with a pause now and then. */
#include "mind/acts.h"
#include "mind/free_space.h"
#include "mind/home.h"
#include "mind/judgment.h"
#include "mind/task.h"

enum {
    STROLLING_SPEED = 4,
    GLIDING_SPEED = 7,     /* of a flier, or a swimmer on the water */
    HOMEWARD_DRAWS = 3,    /* points from which one that has a home takes the best */
    SHORTEST_STROLL = 120, /* pixels */
    LONGEST_STROLL = 400,
    NEAR_ENOUGH = 60,
    REDRAWS = 3,     /* of a point that falls on rock or water */
    WIDEST_TURN = 3, /* compass points either way, unless it has been stopped */
    PATIENCE = 12,
    LEAST_ROOM = 12, /* pixels: with less on every side, it waits */
    PAUSE_ODDS = 2,
    LONGEST_PAUSE = 12, /* turns */
};

/* A point past a wall is mirrored back in, so that animals do not gather along the walls. */
static Point reflect(Box bounds, Point point) {
    const Point inside = box_clamp(bounds, point);
    return box_clamp(bounds, point_add(inside, point_subtract(inside, point)));
}

static Point draw_destination(Mind *mind, int32_t direction) {
    const Body *self = mind->self;
    const int32_t length = dice_range(&mind->turn->dice, SHORTEST_STROLL, LONGEST_STROLL) /
                           (mind->lifestyle == LIFESTYLE_SWIMMER ? 2 : 1);
    const Box bounds = walker_bounds(mind->land.space, body_cell_radius(self));
    return reflect(bounds, point_add(self->position, compass_offset(direction, length)));
}

static int32_t draw_onwards(Mind *mind) {
    const Point heading = heading_of(mind->self);
    return compass_direction(heading) + dice_range(&mind->turn->dice, -WIDEST_TURN, WIDEST_TURN);
}

/* One of those with the most room. */
static int32_t draw_way_out(Mind *mind, const Room *room) {
    int32_t best = 0;
    int32_t ties = 0;
    for (int32_t direction = 0; direction < COMPASS_POINTS; direction++) {
        ties = room->runs[direction] > room->runs[best] ? 0 : ties;
        if (room->runs[direction] >= room->runs[best] && dice_one_in(&mind->turn->dice, ++ties)) {
            best = direction;
        }
    }
    return best;
}

static bool can_stand_at(const Mind *mind, Point point) {
    const Terrain terrain = world_terrain(mind->turn->world, point);
    return terrain == TERRAIN_SOIL ||
           (terrain == TERRAIN_WATER && mind->lifestyle == LIFESTYLE_SWIMMER);
}

static Point draw_near_home(Mind *mind, Point fallback) {
    const Box bounds = walker_bounds(mind->land.space, body_cell_radius(mind->self));
    for (int32_t draw = 0; draw <= REDRAWS; draw++) {
        const Point point = reflect(bounds, home_draw_point(mind));
        if (can_stand_at(mind, point)) {
            return point;
        }
    }
    return fallback;
}

static Point draw_homewards(Mind *mind, Point first) {
    if (mind->notes.is_settled) {
        return draw_near_home(mind, first);
    }
    const int32_t draws =
        mind->lifestyle == LIFESTYLE_SWIMMER ? 3 * HOMEWARD_DRAWS : HOMEWARD_DRAWS;
    Point best = first;
    for (int32_t draw = 1; draw < draws; draw++) {
        const Point point =
            draw_destination(mind, dice_range(&mind->turn->dice, 0, COMPASS_POINTS - 1));
        if (can_stand_at(mind, point) &&
            (!can_stand_at(mind, best) || home_appeal(mind, point) > home_appeal(mind, best))) {
            best = point;
        }
    }
    return best;
}

static void set_out(Mind *mind, Point destination) {
    task_take_up(mind, TASK_WANDER, NOBODY, destination, NEAR_ENOUGH / CELL_SIZE);
}

/* The point itself may well be inside something, so near it is as good. */
static bool is_nearly_there(const Mind *mind) {
    return mind->notes.trip.closest <= NEAR_ENOUGH;
}

/* False if it is boxed in. */
static bool find_way_out(Mind *mind) {
    const bool is_blocked = mind->notes.task == TASK_WANDER && !is_nearly_there(mind);
    task_end(mind);
    const Room room = room_around(mind);
    for (int32_t redraws = 0;; redraws++) {
        const int32_t direction = draw_way_out(mind, &room);
        if (room.runs[direction] < LEAST_ROOM) {
            return false;
        }
        const Point destination = draw_destination(mind, direction);
        if (redraws == REDRAWS || can_stand_at(mind, destination)) {
            set_out(mind, is_blocked || !has_home(mind) ? destination
                                                        : draw_homewards(mind, destination));
            return true;
        }
    }
}

/* False if it is standing, or the point has fallen on rock or water. */
static bool carry_on(Mind *mind) {
    const Point destination = draw_destination(mind, draw_onwards(mind));
    if (point_extent(stride_of(mind->self)) == 0 || !can_stand_at(mind, destination)) {
        return false;
    }
    task_end(mind);
    set_out(mind, has_home(mind) ? draw_homewards(mind, destination) : destination);
    return true;
}

/* False if it is boxed in. */
static bool stroll(Mind *mind) {
    const bool glides = mind->lifestyle == LIFESTYLE_FLIER || mind->turn->animal->is_afloat;
    const int32_t speed = glides ? GLIDING_SPEED : STROLLING_SPEED;
    const bool has_destination =
        (mind->notes.task == TASK_WANDER && !is_nearly_there(mind)) || carry_on(mind);
    return (has_destination && task_travel(mind, speed, PATIENCE)) ||
           (find_way_out(mind) && task_travel(mind, speed, PATIENCE));
}

static void pause_a_while(Mind *mind) {
    mind->notes.rest_until =
        mind->self->age + dice_range(&mind->turn->dice, LONGEST_PAUSE / 3, LONGEST_PAUSE);
}

void wander(Mind *mind) {
    const Body *self = mind->self;
    if (mind->notes.task == TASK_WANDER && is_nearly_there(mind) && !wants_eat(mind) &&
        dice_one_in(&mind->turn->dice, PAUSE_ODDS)) {
        pause_a_while(mind);
    }
    if (self->age < mind->notes.rest_until || !stroll(mind)) {
        task_end(mind);
        turn_set_activity(mind->turn, ACTIVITY_RESTING);
        return;
    }
    const bool prowls = self->diet == DIET_CARNIVORE && wants_eat(mind);
    turn_set_activity(mind->turn, prowls ? ACTIVITY_PROWLING : ACTIVITY_WANDERING);
}
