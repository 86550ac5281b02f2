#include "view/poses.h"

#include "sim/rules/anatomy.h"
#include "sim/rules/lifestyle.h"
#include "view/draw/sprites.h"
#include "view/foliage.h"

#include <math.h>

static const double TURNING_RATE = 14; /* e-foldings a second, as is the next */
static const double EASING_RATE = 7;
static const double FASTEST_CLOCK = 2;  /* however fast the world runs */
static const double FLYING_HEIGHT = 11; /* world pixels, as are the next three */
static const double HOPPING_HEIGHT = 9;
static const double MOST_LEAN = 9;
static const double CORPSE_REACH = 8;
static const double FLYING_BEAT = 4.3; /* wingbeats a second, as is the next */
static const double RESTING_BEAT = 0.45;

typedef struct {
    double mouth;   /* sheet pixels east of the center */
    double length;  /* world pixels walked in one cycle */
    double fastest; /* cycles a second; more would only flicker */
    double surge;   /* world pixels by which it runs ahead and falls behind in each */
} Gait;

static const Gait GAITS[LOOK_COUNT] = {
    [LOOK_BEETLE] = {68, 16, 4.5, 0},  [LOOK_INCHWORM] = {74, 16, 4.5, 0},
    [LOOK_PILLBUG] = {74, 16, 4.5, 0}, [LOOK_ANT] = {80, 16, 4.5, 0},
    [LOOK_SPIDER] = {78, 16, 4.5, 0},  [LOOK_SCORPION] = {60, 16, 4.5, 0},
    [LOOK_BUTTERFLY] = {55, 32, 2, 0}, [LOOK_SNAIL] = {66, 22, 1.5, 0},
    [LOOK_BOATMAN] = {76, 30, 2.5, 3}, [LOOK_CRICKET] = {62, 30, 2.5, 5},
    [LOOK_WEAVER] = {55, 16, 4.5, 0},
};

/* One animal at one moment. */
typedef struct {
    const Moment *moment;
    const Body *body;
    const Situation *situation;
    Look look;
    Lifestyle lifestyle;
    bool moves;
} Actor;

static Actor actor_of(const Moment *moment, const Body *body) {
    const Species *species = &moment->frame->species.items[body->species];
    return (Actor){moment,
                   body,
                   frame_situation(moment->frame, body->id),
                   species->look,
                   lifestyle_under(&moment->frame->rules, species),
                   body->stride.x != 0 || body->stride.y != 0};
}

double poses_mouth(const Moment *moment, const Body *animal) {
    return GAITS[moment->frame->species.items[animal->species].look].mouth * creature_span(animal) *
           animal_enlargement(moment) / SHEET_SIDE;
}

void poses_begin_scene(Poses *poses, const Moment *moment, int64_t scene) {
    const Pace pace = moment->frame->pacer.pace;
    const double speed = pace.paused ? moment->progress < 1 : fmin(pace.speed, FASTEST_CLOCK);
    poses->scene = scene;
    poses->passed = moment->seconds * speed;
    poses->clock += poses->passed;
    poses->is_settling = false;
}

static double tick_length(const Moment *moment) {
    return fmax(moment->frame->pacer.glide_length, 1e-3);
}

/* The share of the way to a goal that is still left after this scene. A fast world hurries it. */
static double share_left(const Moment *moment, double rate, double foldings_a_tick) {
    return exp(-fmax(rate, foldings_a_tick / tick_length(moment)) * moment->seconds);
}

/* It arrives once what is left is too little to see. */
static double ease(Poses *poses, const Moment *moment, double now, double goal) {
    if (fabs(now - goal) < 0.02) {
        return goal;
    }
    poses->is_settling = true;
    return goal + (now - goal) * share_left(moment, EASING_RATE, 1);
}

static Vector ease_vector(Poses *poses, const Moment *moment, Vector now, Vector goal) {
    return (Vector){ease(poses, moment, now.x, goal.x), ease(poses, moment, now.y, goal.y)};
}

static Vector along(Vector from, double angle, double distance) {
    return (Vector){from.x + distance * cos(angle), from.y + distance * sin(angle)};
}

/* Shortens it until it is no more than `most` on either axis. */
static Vector confine(Vector offset, double most) {
    const double scale = most / fmax(most, fmax(fabs(offset.x), fabs(offset.y)));
    return (Vector){offset.x * scale, offset.y * scale};
}

/* A picture's center stays inside the body's square, so that a click on it picks that body. */
static double most_shift(const Body *body) {
    return (body_cell_radius(body) + 0.5) * CELL_SIZE - 2;
}

/* It goes as far as it may towards its food, and pulls the food the rest of the way. */
static void reach_for_food(Poses *poses, const Actor *actor, Pose *goal) {
    const Moment *moment = actor->moment;
    Body food = actor->situation->food;
    food.position = space_near(&moment->frame->space, food.position, actor->body->position);
    const Vector here = creature_place(moment, actor->body);
    const Vector there = creature_place(moment, &food);
    const double edge = body_is_plant(&food) ? foliage_reach(moment, &food) : CORPSE_REACH;
    const bool perches = actor->lifestyle == LIFESTYLE_FLIER && body_is_plant(&food);
    const double apart = perches ? 0 : poses_mouth(moment, actor->body) + edge;
    const double gap = fmax(0, hypot(there.x - here.x, there.y - here.y) - apart);
    goal->angle = (float)atan2(there.y - here.y, there.x - here.x);
    const Vector way = along((Vector){0, 0}, goal->angle, gap);
    goal->reach = confine(way, most_shift(actor->body));

    Lean *lean = &poses->leans[food.id % LEANS];
    if (lean->id != food.id || lean->drawn < poses->scene - 1) {
        *lean = (Lean){.id = food.id, .drawn = poses->scene - 1};
    }
    lean->pull.x += goal->reach.x - way.x;
    lean->pull.y += goal->reach.y - way.y;
    if (goal->drawn < poses->scene - 1) { /* it comes into view already at its meal */
        lean->shift = confine(lean->pull, MOST_LEAN);
    }
}

static bool is_under_way(const Actor *actor) {
    const Situation *situation = actor->situation;
    const bool hovers = actor->lifestyle == LIFESTYLE_FLIER && situation->is_on_water;
    return (actor->moves || hovers) && !situation->is_snared;
}

/* Cycles a second. */
static double cycle_rate(const Actor *actor, const Pose *pose) {
    const Gait *gait = &GAITS[actor->look];
    if (actor->situation->is_snared) {
        return FLYING_BEAT;
    }
    if (actor->lifestyle == LIFESTYLE_FLIER) {
        return RESTING_BEAT + (FLYING_BEAT - RESTING_BEAT) * pose->vigor;
    }
    const double cycles = hypot(actor->body->stride.x, actor->body->stride.y) / gait->length;
    return fmin(cycles / tick_length(actor->moment), gait->fastest);
}

static void advance(Poses *poses, const Actor *actor, Pose *pose) {
    const Moment *moment = actor->moment;
    const Body *animal = actor->body;
    const int64_t drawn = pose->id == animal->id ? pose->drawn : -1;
    if (drawn == poses->scene) { /* a wrapping world may show it more than once */
        return;
    }
    const bool has_heading = animal->heading.x != 0 || animal->heading.y != 0;
    Pose goal = {.id = animal->id,
                 .angle = (float)(has_heading ? atan2(animal->heading.y, animal->heading.x)
                                              : creature_own_angle(animal)),
                 .stride = (float)fmod(creature_own_angle(animal), 1),
                 .vigor = is_under_way(actor),
                 .drawn = drawn};
    if (actor->situation->food.id != NOBODY) {
        reach_for_food(poses, actor, &goal);
    }
    if (drawn < poses->scene - 1) {
        *pose = goal;
    }
    pose->drawn = poses->scene;
    if (poses->passed > 0) {
        pose->stride = (float)fmod(pose->stride + cycle_rate(actor, pose) * moment->seconds, 1);
    }
    const double turn = remainder(goal.angle - pose->angle, 2 * M_PI);
    pose->angle = (float)(goal.angle - turn * share_left(moment, TURNING_RATE, 2));
    poses->is_settling = poses->is_settling || fabs(turn) >= 0.02;
    pose->reach = ease_vector(poses, moment, pose->reach, goal.reach);
    const bool shows_vigor = actor->lifestyle != LIFESTYLE_NONE || GAITS[actor->look].surge > 0;
    pose->vigor = shows_vigor ? (float)ease(poses, moment, pose->vigor, goal.vigor) : 0;
}

Vector poses_lean(Poses *poses, const Moment *moment, const Body *food) {
    const Vector place = creature_place(moment, food);
    Lean *lean = &poses->leans[food->id % LEANS];
    if (lean->id != food->id || lean->drawn < poses->scene - 1) {
        return place;
    }
    if (lean->drawn < poses->scene) {
        lean->shift = ease_vector(poses, moment, lean->shift, confine(lean->pull, MOST_LEAN));
        lean->pull = (Vector){0, 0};
        lean->drawn = poses->scene;
    }
    return (Vector){place.x + lean->shift.x, place.y + lean->shift.y};
}

static bool is_curled_up(const Actor *actor) {
    const Activity activity = (Activity)actor->body->activity;
    const bool can_curl = actor->lifestyle == LIFESTYLE_SNAIL ||
                          (actor->look == LOOK_PILLBUG && actor->moment->frame->rules.lifestyles);
    const bool braces = activity == ACTIVITY_BRACING || activity == ACTIVITY_DEFENDING;
    return activity == ACTIVITY_SLEEPING || (can_curl && braces && !actor->moves);
}

static int32_t frame_of(const Actor *actor, const Pose *pose) {
    const bool has_wings = actor->look == LOOK_BUTTERFLY;
    const bool flaps = actor->lifestyle == LIFESTYLE_FLIER && (has_wings || pose->vigor > 0.5);
    if (is_curled_up(actor) && !actor->situation->is_snared) {
        return SLEEP_FRAME;
    }
    if (!actor->moves && !flaps && !actor->situation->is_snared) {
        return 0;
    }
    const int32_t frame = (int32_t)(pose->stride * WALK_FRAMES) % WALK_FRAMES;
    /* Wings open as they closed, which takes fewer pictures. */
    return has_wings ? int_min(frame, WALK_FRAMES - frame) : frame;
}

/* World pixels by which it leans into a blow or a bite. At its food, it tugs back instead. */
static double lunge(const Actor *actor) {
    const Activity activity = (Activity)actor->body->activity;
    const double turn = M_PI * actor->moment->progress;
    if (activity == ACTIVITY_ATTACKING) {
        return 9 * sin(turn);
    }
    if (actor->situation->food.id != NOBODY) {
        return actor->lifestyle == LIFESTYLE_FLIER ? 0 : -2.5 * sin(turn) * sin(turn);
    }
    return activity == ACTIVITY_GRAZING || activity == ACTIVITY_FEEDING ? 4 * sin(turn) : 0;
}

/* These three leave the stance's place relative to the body's. `time` is in seconds. */

static void flutter(Stance *stance, double time) {
    const double sway = 6 * sin(4.1 * time) + 2.5 * sin(9.7 * time);
    stance->place = along(stance->place, stance->angle + M_PI / 2, stance->vigor * sway);
    stance->angle += stance->vigor * 0.2 * cos(4.1 * time);
    stance->height = stance->vigor * (FLYING_HEIGHT + 3.5 * sin(7.3 * time));
}

/* It thrashes in fits, and rests between them. */
static void struggle(Stance *stance, double time) {
    const double effort = fmin(1, fmax(0.15, 0.8 + sin(2.6 * time)));
    stance->place = along(stance->place, 3 * time, 3 * effort * sin(23 * time));
    stance->angle += 0.3 * effort * sin(17 * time);
}

/* The hind legs kick in the middle of the cycle, and it is fastest then. */
static void surge(Stance *stance, const Actor *actor, double stride) {
    const double turn = 2 * M_PI * stride;
    const double ahead = -GAITS[actor->look].surge * sin(turn);
    stance->place = along(stance->place, stance->angle, stance->vigor * ahead);
    if (actor->look == LOOK_CRICKET && !actor->situation->is_on_water) {
        stance->height = stance->vigor * HOPPING_HEIGHT * fmax(0, 0.25 - 0.75 * cos(turn));
    }
}

Stance poses_advance(Poses *poses, const Moment *moment, const Body *animal) {
    const Actor actor = actor_of(moment, animal);
    Pose *pose = &poses->poses[animal->id % POSES];
    advance(poses, &actor, pose);
    const double time = poses->clock + 60 * creature_quirk(animal, QUIRK_TIMING);
    const double ahead = lunge(&actor);
    Stance stance = {.place = ahead != 0 ? along(pose->reach, pose->angle, ahead) : pose->reach,
                     .angle = pose->angle,
                     .vigor = pose->vigor,
                     .frame = frame_of(&actor, pose),
                     .swims = actor.lifestyle == LIFESTYLE_SWIMMER && actor.situation->is_on_water,
                     .is_snared = actor.situation->is_snared,
                     .leaves_ground =
                         actor.lifestyle == LIFESTYLE_FLIER || actor.look == LOOK_CRICKET};
    if (actor.lifestyle == LIFESTYLE_FLIER) {
        flutter(&stance, time);
    } else if (GAITS[actor.look].surge > 0) {
        surge(&stance, &actor, pose->stride);
    }
    if (actor.situation->is_snared) {
        struggle(&stance, time);
    }
    const Vector place = creature_place(moment, animal);
    const Vector shift =
        confine((Vector){stance.place.x, stance.place.y - stance.height}, most_shift(animal));
    stance.place = (Vector){place.x + shift.x, place.y + shift.y + stance.height};
    return stance;
}
