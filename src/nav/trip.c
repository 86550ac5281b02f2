#include "nav/trip.h"
#include "base/message.h"
#include "base/words.h"

enum {
    REAL_CHANGE = 6 * CELL_SIZE,      /* of destination, which ends a detour */
    REAL_PATH_CHANGE = 2 * CELL_SIZE, /* and which ends a path */
    LOOK_SPACING = 2 * CELL_SIZE,     /* walked between looks ahead; well inside any sight */
    SHORT_LEG = 6 * CELL_SIZE,
    BUMP_FRUSTRATION = 10, /* each turn takes 1 off */
    MOST_FRUSTRATION = 60,
};

Trip trip_start(Point destination, int32_t reach) {
    return (Trip){.destination = destination,
                  .closest = INT32_MAX,
                  .avoid = AVOID_COUNT,
                  .reach = (uint8_t)reach};
}

void trip_redirect(Trip *trip, const Space *space, Point destination) {
    const int32_t change = point_extent(space_offset(space, trip->planned_for, destination));
    trip->destination = destination;
    if (change > (trip->method == AVOID_SEARCH ? REAL_PATH_CHANGE : REAL_CHANGE)) {
        trip->leg = LEG_NONE;
    }
}

/* A point of the world, on the walker's side of any seam. */
static Point nearby(const Walker *walker, Point point) {
    return space_near(walker->land->space, point, walker->position);
}

static void start_leg(Trip *trip, const Walker *walker, LegKind kind, Point end) {
    end = space_wrap(walker->land->space, end);
    if (trip->leg == LEG_NONE || !point_equal(end, trip->leg_end)) {
        trip->leg_start = walker->position;
        trip->leg_end = end;
    }
    trip->leg = (uint8_t)kind;
}

static void head_for(Trip *trip, const Walker *walker, Point end) {
    const bool is_direct = point_equal(space_wrap(walker->land->space, end), trip->destination);
    start_leg(trip, walker, is_direct ? LEG_DIRECT : LEG_DETOUR, end);
    trip->planned_for = trip->destination;
}

static void see_bodies(const Walker *walker, Scene *scene) {
    scene_start(scene, walker->land->space, walker->cell_radius);
    if (walker->look != NULL) {
        walker->look(walker->context, scene);
    }
}

static void see_terrain(const Walker *walker, Scene *scene) {
    scene_add_land(scene, walker->land, box_around(cell_of(walker->position), TRIP_TERRAIN_RANGE));
}

void trip_survey(const Trip *trip, const Walker *walker, Scene *scene) {
    see_bodies(walker, scene);
    landmarks_recall(trip, walker->land->space, walker->position, scene);
    see_terrain(walker, scene);
}

Point trip_sidestep(const Walker *walker) {
    Bump bump = *walker->bump;
    bump.cell = cell_of(nearby(walker, cell_origin(bump.cell)));
    const Box bounds = walker_bounds(walker->land->space, walker->cell_radius);
    return nav_bypass(walker->position, walker->cell_radius, &bump, bounds, walker->dice);
}

/* Once it has met plants or a ragged shore. Between long walls it keeps no trail, and so paces a
 * pocket as FindNextPosition does. */
static bool is_in_clutter(const Trip *trip, Point last_leg) {
    return trip->landmarks_met > 0 || !trail_is_empty(&trip->trail) ||
           point_extent(last_leg) <= SHORT_LEG;
}

/* After a bump, it is as if the walker had come back from the point that failed. */
static void note_last_leg(Trip *trip, const Walker *walker, Scene *scene) {
    const bool is_there = point_equal(walker->position, trip->leg_end);
    if (is_there || walker->bump != NULL) {
        const Point from = nearby(walker, is_there ? trip->leg_start : trip->leg_end);
        scene->last_leg = point_subtract(walker->position, from);
        if (!is_there || is_in_clutter(trip, scene->last_leg)) {
            trail_add(&trip->trail, trip->leg_end);
        }
    }
    scene->trail = trip->trail;
}

static Point next_corner(Trip *trip, const Walker *walker) {
    Scene scene;
    trip_survey(trip, walker, &scene);
    note_last_leg(trip, walker, &scene);
    trip->unseen = 0;
    const Point goal = nearby(walker, trip->destination);
    const Point next = nav_corners(&scene, walker->position, goal,
                                   walker->record != NULL ? &walker->record->corners : NULL);
    if (!point_equal(next, goal)) {
        landmarks_remember(trip, walker->land->space, &scene);
    }
    return next;
}

/* Whether something that stays put has come into sight on this leg, or the next few of a path. */
static bool is_way_cut(const Trip *trip, const Walker *walker) {
    enum { LEGS_CHECKED = 4 };
    Scene scene;
    see_bodies(walker, &scene);
    scene_keep_rooted(&scene);
    if (trip->leg == LEG_DETOUR) { /* a path has heeded all terrain from the start */
        see_terrain(walker, &scene);
    }
    const Search *search = *walker->search;
    Point from = walker->position;
    Point to = nearby(walker, trip->leg_end);
    const int32_t legs_left = trip->leg == LEG_PATH ? search->path.count : 0;
    for (int32_t i = legs_left; scene_free_share(&scene, from, to) == 1; i--) {
        if (i == 0 || i == legs_left - LEGS_CHECKED) {
            return false;
        }
        from = to;
        to = space_near(walker->land->space, cell_center(search->path.items[i - 1]), from);
    }
    return true;
}

static void watch_the_way(Trip *trip, const Walker *walker) {
    if (trip->unseen >= LOOK_SPACING) {
        trip->unseen = 0;
        trip->leg = is_way_cut(trip, walker) ? LEG_NONE : trip->leg;
    }
}

/* Looking ahead goes on for as long as the way is clear. */
static void plan_leg(Trip *trip, const Walker *walker) {
    if (point_equal(walker->position, trip->leg_end)) {
        trip->leg = LEG_NONE;
    }
    if (trip->leg == LEG_DETOUR && trip->method == AVOID_CORNERS) {
        watch_the_way(trip, walker);
    }
    if (trip->leg == LEG_DETOUR) {
        return;
    }
    if (trip->method == AVOID_CORNERS && (trip->leg == LEG_NONE || trip->unseen >= LOOK_SPACING)) {
        head_for(trip, walker, next_corner(trip, walker));
    } else if (trip->method == AVOID_BYPASS && walker->bump != NULL) {
        head_for(trip, walker, trip_sidestep(walker));
    } else {
        head_for(trip, walker, trip->destination);
    }
}

static void search_from_here(const Trip *trip, const Walker *walker) {
    search_begin(*walker->search, walker->land, walker->cell_radius, cell_of(walker->position),
                 box_around(cell_of(trip->destination), trip->reach));
}

static void begin_search(Trip *trip, const Walker *walker) {
    if (*walker->search == NULL) {
        *walker->search = search_create();
    }
    Scene scene;
    see_bodies(walker, &scene);
    search_note_bodies(*walker->search, walker->land->space, &scene);
    search_from_here(trip, walker);
    trip->leg = LEG_SEARCHING;
    trip->planned_for = trip->destination;
    trip->unseen = 0;
}

static void take_next_leg(Trip *trip, const Walker *walker) {
    Search *search = *walker->search;
    trip->leg = LEG_NONE;
    const Point end = search->path.count > 0 ? cell_center(search->path.items[--search->path.count])
                                             : trip->destination;
    start_leg(trip, walker, LEG_PATH, end);
}

static TripStatus plan_path(Trip *trip, const Walker *walker) {
    if (walker->bump != NULL) {
        trip->frustration += BUMP_FRUSTRATION;
    } else if (trip->frustration > 0) {
        trip->frustration--;
    }
    if (trip->frustration > MOST_FRUSTRATION) {
        return TRIP_BLOCKED;
    }
    if (trip->leg == LEG_PATH) {
        watch_the_way(trip, walker);
    }
    if (trip->leg == LEG_NONE) {
        begin_search(trip, walker);
    }
    if (trip->leg == LEG_SEARCHING) {
        const SearchStatus status = search_advance(*walker->search, walker->land, walker->limits);
        if (status == SEARCH_NO_WAY && search_forget_animals(*walker->search)) {
            search_from_here(trip, walker); /* whoever stands in the only gap may move on */
            return TRIP_THINKING;
        }
        if (status != SEARCH_FOUND) {
            return status == SEARCH_WORKING ? TRIP_THINKING : TRIP_BLOCKED;
        }
        trip->stalled = walker->disturbed ? 0 : trip->stalled; /* the delay was not its own */
        take_next_leg(trip, walker);
    } else {
        trip->stalled = 0; /* a step along a path is progress, wherever it leads */
        if (point_equal(walker->position, trip->leg_end)) {
            take_next_leg(trip, walker);
        }
    }
    return TRIP_UNDER_WAY;
}

static void track_progress(Trip *trip, const Walker *walker) {
    const Point way = space_offset(walker->land->space, walker->position, trip->destination);
    const int32_t distance = (int32_t)point_length(way);
    if (distance <= trip->closest - TRIP_REAL_PROGRESS) {
        trip->closest = distance;
        trip->stalled = 0;
    } else if (trip->stalled < UINT16_MAX) {
        trip->stalled++;
    }
}

static void choose_method(Trip *trip, const Walker *walker) {
    const bool is_auto = walker->avoid == AVOID_AUTO;
    if (trip->avoid != walker->avoid) { /* the first turn, or the species has changed its ways */
        trip->avoid = (uint8_t)walker->avoid;
        trip->method = (uint8_t)(is_auto ? AVOID_CORNERS : walker->avoid);
        search_destroy(*walker->search);
        *walker->search = NULL;
    } else if (is_auto && trip->method == AVOID_CORNERS && trip->stalled >= TRIP_AUTO_PATIENCE) {
        trip->method = AVOID_SEARCH;
    } else {
        return;
    }
    trip->leg = LEG_NONE;
    trip->stalled = 0;
}

static void record_bump(const Walker *walker) {
    TripRecord *record = walker->record;
    if (record != NULL && walker->bump != NULL) {
        *record = (TripRecord){record->corners, true, 0, walker->position, *walker->bump};
    } else if (record != NULL) {
        record->turns_since_bump++;
    }
}

TripStatus trip_steer(Trip *trip, const Walker *walker, Point *step) {
    record_bump(walker);
    if (point_equal(walker->position, trip->destination)) {
        return TRIP_ARRIVED;
    }
    if (walker->avoid == AVOID_STRAIGHT && walker->bump != NULL) {
        return TRIP_BLOCKED;
    }
    track_progress(trip, walker);
    choose_method(trip, walker);
    /* A sidestep answers a bump, and owes nothing to what the walker can see. */
    if (walker->bump != NULL || (walker->disturbed && trip->method != AVOID_BYPASS)) {
        trip->leg = LEG_NONE;
    }
    if (trip->method == AVOID_SEARCH) {
        const TripStatus status = plan_path(trip, walker);
        if (status != TRIP_UNDER_WAY) {
            return status;
        }
    } else {
        plan_leg(trip, walker);
    }
    const Point next = nav_straight(nearby(walker, trip->leg_start), nearby(walker, trip->leg_end),
                                    walker->position, walker->speed);
    trip->unseen = (uint16_t)int_min(trip->unseen + walker->speed, LOOK_SPACING);
    *step = space_wrap(walker->land->space, next);
    return TRIP_UNDER_WAY;
}

const char *const AVOID_NAMES[AVOID_COUNT] = {N_("straight"), N_("bypass"), N_("corners"),
                                              N_("search"), N_("auto")};

const char *avoid_short_name(const char *word) {
    if (words_equal(word, "GetBypass")) {
        return AVOID_NAMES[AVOID_BYPASS];
    }
    return words_equal(word, "FindNextPosition") ? AVOID_NAMES[AVOID_CORNERS] : word;
}
