/* What a brain can ask about a walk before it orders one. */
#include "nav/search.h"
#include "sim/turn/turn.h"

double turn_move_cost(const Turn *turn, double distance, int32_t speed) {
    const bool glides =
        turn->animal->is_afloat || world_lifestyle(turn->world, turn->self) == LIFESTYLE_FLIER;
    return body_move_cost(turn->self, speed, distance) / (glides ? 2 : 1);
}

/* An animal that merely happens to be there will move on. */
const Body *turn_find_occupant(const Turn *turn, const Sighting *const *sightings, int32_t count,
                               Point place) {
    for (int32_t i = 0; i < count; i++) {
        const Body *other = sightings[i]->body;
        const Point cells = space_cell_offset(&turn->world->grid.space, other->position, place);
        const bool stays = !body_is_living_animal(other);
        if (point_equal(other->position, place) ||
            (stays &&
             point_extent(cells) <= body_cell_radius(other) + body_cell_radius(turn->self))) {
            return other;
        }
    }
    return NULL;
}

/* Returns the work. */
static int64_t run_search(Search *search, const Turn *turn, Box goal, int64_t most_work) {
    const World *world = turn->world;
    const Land land = grid_land(&world->grid, world_crosses_water(world, turn->self, turn->animal));
    int64_t work = 0;
    do {
        search_begin(search, &land, body_cell_radius(turn->self), cell_of(turn->self->position),
                     goal);
        work += search_spend(search, &land, most_work - work);
    } while (search->status == SEARCH_NO_WAY && search_forget_animals(search));
    return work;
}

/* The last is `end` itself, unless that is NULL. */
static void list_waypoints(Waypoints *path, const Turn *turn, const Search *search,
                           const Point *end) {
    for (int32_t i = search->path.count - 1; i >= 0; i--) {
        path->points[path->count++] = cell_center(search->path.items[i]);
    }
    if (end != NULL && !point_equal(*end, turn->self->position)) {
        path->count = int_max(1, path->count);
        path->points[path->count - 1] = *end;
    }
    Point from = turn->self->position;
    for (int32_t i = 0; i < path->count; from = path->points[i++]) {
        path->length += point_length(space_offset(&turn->world->grid.space, from, path->points[i]));
    }
}

static PathResult result_of(const Search *search) {
    if (search->status == SEARCH_FOUND && search->path.count <= TURN_MAX_WAYPOINTS) {
        return PATH_FOUND;
    }
    return search->status == SEARCH_NO_WAY ? PATH_NO_WAY : PATH_OUT_OF_WORK;
}

PathResult turn_find_path(const Turn *turn, Point goal, const Body *target, int32_t most_work,
                          Waypoints *path) {
    const Space *space = &turn->world->grid.space;
    path->work = path->count = 0;
    path->length = 0;
    goal = space_wrap(space, target != NULL ? target->position : goal);
    if (!box_holds(space_box(space), goal)) {
        return PATH_OUTSIDE;
    }
    if (most_work <= 0) {
        return PATH_OUT_OF_WORK;
    }
    const Sighting *seen[SIGHT_MAX_BODIES];
    const int32_t count = survey_scan(&turn->survey, seen);
    Search *search = search_create();
    for (int32_t i = 0; i < count; i++) {
        const Body *other = seen[i]->body;
        ARRAY_PUSH(&search->bodies, (Obstacle){body_square(other), !body_is_living_animal(other)});
    }
    target = target != NULL ? target : turn_find_occupant(turn, seen, count, goal);
    const Box cells = target != NULL
                          ? box_grow(body_square(target), body_cell_radius(turn->self) + 1)
                          : box_around(cell_of(goal), 0);
    const int64_t work = count + run_search(search, turn, cells, most_work);
    path->work = work < INT32_MAX ? (int32_t)work : INT32_MAX;
    const PathResult result = result_of(search);
    if (result == PATH_FOUND) {
        list_waypoints(path, turn, search, target == NULL ? &goal : NULL);
    }
    search_destroy(search);
    return result;
}
