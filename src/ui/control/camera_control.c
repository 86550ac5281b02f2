#include "ui/control/camera_control.h"

#include "ui/kit/layout.h"
#include "ui/kit/widgets.h"

#include <math.h>

enum { SPOTS_COMPARED = 200 };

static const double OPENING_ZOOM = 1.25; /* points to a world pixel, as are the next */
static const double CLOSE_JAR_ZOOM = 1.6, CLOSEST_ZOOM = 4;
static const double MINI_ENDLESS_ZOOM = 0.5;
static const double GLIDE_RATE = 18; /* e-foldings a second */
static const double FOLLOW_RATE = 5; /* gentler, so that a zigzag does not shake the view */
static const double PAN_TAP = 40;    /* points */
static const double PAN_SPEED = 800; /* points a second */

static const char CAMERA_EXTRA[] = "camera";

static Camera fitted(const Game *game, const Space *space) {
    Camera camera = game->goal;
    const Box window = {{0, 0}, point_subtract(game->window.pixels, (Point){1, 1})};
    const Box room = game->window.is_mini ? window : layout_of(game).uncovered;
    if (game->active.is_endless && game->window.is_mini) { /* all that is awake would be specks */
        camera.zoom = MINI_ENDLESS_ZOOM * game->window.scale;
        return camera;
    }
    if (game->active.is_endless) { /* it only zooms, since a pan would move the observer */
        const Box mirrored = {point_subtract(camera.screen, room.max),
                              point_subtract(camera.screen, room.min)};
        const Point size = box_size(box_intersect(room, mirrored));
        const int32_t side = int_max(int_min(size.x, size.y), camera.screen.y / 4);
        camera.zoom = side / ((2 * AWAKE_RANGE + 1.5) * CHUNK_SIZE);
        return camera;
    }
    camera_fit(&camera, view_whole(space_box(space), game->active.is_jar), room);
    if (camera.zoom > CLOSEST_ZOOM * game->window.scale) {
        camera_zoom_at(&camera, rect_center(rect_of(room)), CLOSEST_ZOOM * game->window.scale);
    }
    return camera;
}

/* Several species, a few hunters, and enough grazers and plants for them. */
static int32_t liveliness(const Frame *frame) {
    int32_t diets[DIET_COUNT] = {0};
    bool present[WORLD_MAX_SPECIES] = {0};
    int32_t species = 0;
    for (int32_t i = 0; i < frame->bodies.count; i++) {
        const Body *body = &frame->bodies.items[i];
        diets[body->diet]++;
        species += !present[body->species];
        present[body->species] = true;
    }
    return 6 * species + int_min(diets[DIET_PLANT], 14) + 2 * int_min(diets[DIET_HERBIVORE], 14) +
           5 * int_min(diets[DIET_CARNIVORE], 3);
}

/* Half of what the screen shows, in world pixels. */
static Vector half_view(const Camera *camera) {
    return (Vector){camera->screen.x / camera->zoom / 2, camera->screen.y / camera->zoom / 2};
}

/* Animals come last among the bodies, and are all that is tried if there are enough of them. */
static Vector liveliest_spot(const World *world, const Camera *camera) {
    const Vector half = half_view(camera);
    const Point reach = vector_floor((Vector){half.x * 0.6, half.y * 0.65});
    const Point size = world_space(world).size;
    Vector best = {size.x / 2.0, size.y / 2.0};
    int32_t most = 0;
    Frame frame = {0};
    const int32_t count = world_body_count(world);
    for (int32_t i = count - 1; i >= int_max(0, count - SPOTS_COMPARED); i--) {
        const Point spot = world_body(world, i)->position;
        const Box area = {point_subtract(spot, reach), point_add(spot, reach)};
        frame_capture(&frame, world, &(Request){.area = area, .terrain_version = INT64_MAX});
        if (liveliness(&frame) > most) {
            most = liveliness(&frame);
            best = vector_of(spot);
        }
    }
    frame_destroy(&frame);
    return best;
}

/* Shows as little as it can of what lies past the walls. */
static double keep_inside(double center, double half, int32_t side) {
    return 2 * half < side ? SDL_clamp(center, half, side - half) : side / 2.0;
}

Vector camera_control_inside(Vector center, Vector half, Point size) {
    return (Vector){keep_inside(center.x, half.x, size.x), keep_inside(center.y, half.y, size.y)};
}

typedef struct {
    Point center;
    double zoom; /* points to a world pixel */
    bool is_fitted;
} SavedCamera;

static void code_camera(Codec *codec, SavedCamera *camera) {
    codec_far_point(codec, &camera->center, "camera");
    codec_double(codec, &camera->zoom, 0, CLOSEST_ZOOM, "camera");
    CODE(codec, camera->is_fitted, 0, 1);
}

void camera_control_save(const Game *game, Save *save) {
    SavedCamera camera = {space_wrap(&game->frame->space, vector_floor(game->goal.center)),
                          fmin(CLOSEST_ZOOM, game->goal.zoom / game->window.scale),
                          game->is_fitted || (game->active.is_watching && game->active.is_jar)};
    Codec codec = {0};
    code_camera(&codec, &camera);
    save_set_extra(save, CAMERA_EXTRA, codec.writer.data, codec.writer.size);
    free(codec.writer.data);
}

static bool read_camera(const Save *save, SavedCamera *camera) {
    const Bytes *saved = save_extra(save, CAMERA_EXTRA);
    if (saved == NULL) {
        return false;
    }
    Codec codec = codec_reading(bytes_data(saved), saved->size);
    code_camera(&codec, camera);
    return codec_finish(&codec);
}

void camera_control_open(Game *game, const World *world, const Save *save) {
    const Space space = world_space(world);
    Camera *goal = &game->goal;
    *goal = (Camera){.zoom = OPENING_ZOOM * game->window.scale, .screen = game->window.pixels};
    goal->center = vector_of(box_center(world_spawn_area(world)));
    const Camera whole = fitted(game, &space);
    game->is_fitted = false;
    SavedCamera saved = {0};
    const bool is_saved = read_camera(save, &saved);
    if (is_saved && !saved.is_fitted) {
        goal->center = vector_of(saved.center);
        goal->zoom = fmax(saved.zoom * game->window.scale, 0.8 * whole.zoom);
        camera_confine(goal, &space);
    } else if (is_saved || game->active.is_jar || game->active.is_contest ||
               whole.zoom >= game->window.scale || game->active.scoreboard_height > 0 ||
               game->active.challenge != CHALLENGE_NONE) {
        *goal = whole;
        game->is_fitted = true;
    } else if (!game->active.is_endless) {
        /* The spot goes in the middle of the area that the palette leaves. */
        goal->center = liveliest_spot(world, goal);
        const Vector half = half_view(goal);
        const double covered = layout_of(game).free.min.x / goal->zoom / 2;
        if (!space.wraps) {
            goal->center.x = keep_inside(goal->center.x, half.x - covered, space.size.x);
        }
        goal->center.x -= covered;
        goal->center.y += (goal->screen.y - layout_of(game).free.max.y) / goal->zoom / 2;
        goal->center.y =
            space.wraps ? goal->center.y : keep_inside(goal->center.y, half.y, space.size.y);
    }
    if (game->window.is_mini && !game->is_fitted) {
        game->active.view_before_mini = *goal;
        *goal = fitted(game, &space);
        game->is_fitted = true;
    }
    game->camera = *goal;
}

/* A view of the whole world stays one. Any other shows no more past the walls than it did. */
void camera_control_resize(Game *game, const Window *before) {
    const Space *space = &game->frame->space;
    Camera *goal = &game->goal;
    const Vector old_half = half_view(goal);
    goal->screen = game->window.pixels;
    goal->zoom *= game->window.scale / before->scale;
    const Vector half = half_view(goal);
    if (game->is_fitted) {
        *goal = fitted(game, space);
    } else if (!space->wraps) {
        const Vector overhang = {
            fmax(0, old_half.x - fmin(goal->center.x, space->size.x - goal->center.x)),
            fmax(0, old_half.y - fmin(goal->center.y, space->size.y - goal->center.y))};
        goal->center = camera_control_inside(
            goal->center, (Vector){half.x - overhang.x, half.y - overhang.y}, space->size);
    }
    game->camera = *goal;
}

void camera_control_zoom(Game *game, double factor) {
    game->active.is_watching = false;
    Camera *goal = &game->goal;
    const Point middle = {goal->screen.x / 2, goal->screen.y / 2};
    const double farthest = fmin(goal->zoom, 0.8 * fitted(game, &game->frame->space).zoom);
    const double zoom = SDL_clamp(goal->zoom * factor, farthest, CLOSEST_ZOOM * game->window.scale);
    camera_zoom_at(goal, pointer_is_over_world(game) ? game->pointer.at : middle, zoom);
    camera_confine(goal, &game->frame->space);
    game->is_fitted = false;
}

/* The player has taken the camera over. */
static void stop_following(Game *game) {
    game->active.follows = game->active.is_watching = game->is_fitted = false;
}

/* Away from a wall, by no more than `slack`. */
static double ease_inside(double center, double half, int32_t side, double slack) {
    const double inside = 2 * half < side ? keep_inside(center, half, side) : center;
    return SDL_clamp(inside, center - slack, center + slack);
}

void camera_control_look_at(Game *game, Space space, Vector place) {
    static const double SLACK = 0.3; /* of the free area */
    Camera *goal = &game->goal;
    const Box room = layout_of(game).uncovered;
    const Point middle = box_center(room);
    goal->center = place;
    camera_pan(goal, (Vector){goal->screen.x / 2.0 - middle.x, goal->screen.y / 2.0 - middle.y});
    if (!space.wraps && !game->active.possession.is_alive) {
        const Vector half = half_view(goal);
        const double slack = SLACK / goal->zoom;
        goal->center.x =
            ease_inside(goal->center.x, half.x, space.size.x, slack * box_size(room).x);
        goal->center.y =
            ease_inside(goal->center.y, half.y, space.size.y, slack * box_size(room).y);
    }
    game->is_fitted = false;
}

/* A jar that is seen whole would only slide about on its table. */
void camera_control_close_in(Game *game) {
    const double close = OPENING_ZOOM * game->window.scale;
    if (game->goal.zoom < (game->active.is_jar ? close : close / 2)) {
        game->goal.zoom = game->active.is_jar ? CLOSE_JAR_ZOOM * game->window.scale : close;
        game->is_fitted = false;
    }
}

void camera_control_frame(Game *game, int32_t side) {
    static const double CLOSEST_FRAMING = 2.25;
    const SDL_Rect room = rect_of(layout_of(game).uncovered);
    const double zoom = (double)int_min(room.w, room.h) / side;
    game->goal.zoom = fmax(game->goal.zoom, fmin(zoom, CLOSEST_FRAMING * game->window.scale));
    game->is_fitted = false;
}

void camera_control_go_to(Game *game, Point point) {
    stop_following(game);
    camera_control_close_in(game);
    camera_control_look_at(
        game, game->frame->space,
        vector_of(space_near(&game->frame->space, point, vector_floor(game->goal.center))));
    camera_confine(&game->goal, &game->frame->space);
}

/* The places within reach of one of them, and the box that holds those. */
typedef struct {
    int32_t count;
    Box box;
} Cluster;

static Cluster cluster_around(const Space *space, Point middle, Point reach, const Point *places,
                              int32_t count) {
    Cluster cluster = {0, {middle, middle}};
    for (int32_t i = 0; i < count; i++) {
        const Point place = space_near(space, places[i], middle);
        if (abs(place.x - middle.x) <= reach.x && abs(place.y - middle.y) <= reach.y) {
            const Box box = cluster.box;
            cluster = (Cluster){cluster.count + 1,
                                {{int_min(box.min.x, place.x), int_min(box.min.y, place.y)},
                                 {int_max(box.max.x, place.x), int_max(box.max.y, place.y)}}};
        }
    }
    return cluster;
}

void camera_control_show_most(Game *game, const Point *places, int32_t count) {
    static const double FARTHEST_ZOOM = 0.5;
    static const double FILL = 0.8; /* of the free area */
    const Space *space = &game->frame->space;
    const Point free_size = box_size(layout_of(game).uncovered);
    const Vector room = {FILL * int_max(1, free_size.x), FILL * int_max(1, free_size.y)};
    const double farthest = FARTHEST_ZOOM * game->window.scale;
    const Point reach = vector_floor((Vector){room.x / farthest / 2, room.y / farthest / 2});
    Cluster best = {0};
    for (int32_t i = 0; i < count; i += count / SPOTS_COMPARED + 1) {
        const Cluster cluster = cluster_around(space, places[i], reach, places, count);
        best = cluster.count > best.count ? cluster : best;
    }
    if (best.count == 0) {
        return;
    }
    const Point size = box_size(best.box);
    const double fitting = fmin(room.x / size.x, room.y / size.y);
    stop_following(game);
    game->goal.zoom = SDL_clamp(fitting, farthest, OPENING_ZOOM * game->window.scale);
    camera_control_look_at(
        game, *space,
        vector_of(space_near(space, box_center(best.box), vector_floor(game->goal.center))));
    camera_confine(&game->goal, space);
}

void camera_control_fit_world(Game *game) {
    stop_following(game);
    game->goal = fitted(game, &game->frame->space);
    game->is_fitted = true;
}

void camera_control_drag(Game *game, Vector screen_pixels) {
    camera_pan(&game->camera, screen_pixels);
    camera_confine(&game->camera, &game->frame->space);
    game->goal = game->camera;
    stop_following(game);
}

void camera_control_nudge(Game *game, Vector points) {
    camera_pan(&game->goal, (Vector){points.x * game->window.scale, points.y * game->window.scale});
    camera_confine(&game->goal, &game->frame->space);
    stop_following(game);
}

static void pan(Game *game, int32_t direction, double points) {
    static const Vector UNITS[PAN_DIRECTIONS] = {{0, -1}, {-1, 0}, {0, 1}, {1, 0}};
    camera_control_nudge(game, (Vector){UNITS[direction].x * points, UNITS[direction].y * points});
}

void camera_control_start_pan(Game *game, int32_t direction, SDL_Scancode key) {
    game->pan_keys[direction] = key;
    pan(game, direction, PAN_TAP);
}

void camera_control_stop_pans(Game *game) {
    SDL_zeroa(game->pan_keys);
}

bool camera_control_glide(Game *game, double seconds) {
    if (game->active.is_watching) { /* the director has the camera */
        return false;
    }
    const uint8_t *is_down = SDL_GetKeyboardState(NULL);
    bool pans = false;
    for (int32_t direction = 0; direction < PAN_DIRECTIONS; direction++) {
        if (is_down[game->pan_keys[direction]] != 0) {
            pan(game, direction, PAN_SPEED * seconds);
            pans = true;
        } else {
            game->pan_keys[direction] = SDL_SCANCODE_UNKNOWN;
        }
    }
    const double keeping_up =
        SDL_clamp(FOLLOW_RATE * sqrt(game->pace.speed), FOLLOW_RATE, GLIDE_RATE);
    const double rate = game->active.follows ? keeping_up : GLIDE_RATE;
    return camera_approach(&game->camera, &game->goal, 1 - exp(-rate * seconds)) || pans;
}
