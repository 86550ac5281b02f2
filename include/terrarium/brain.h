/* All that a brain may know and do in its animal's turn. It reads a frozen world, and writes only
 * its own animal's orders and memory. Of each kind of order the last one accepted counts, but a
 * second turn_breed is refused. Places are in pixels, and speeds in pixels a tick.
 *
 * For the world to repeat exactly, a brain keeps all that it learns in turn_remember, and draws
 * only on turn_random. Pointers from these functions last until the turn ends. */
#ifndef TERRARIUM_BRAIN_H
#define TERRARIUM_BRAIN_H

#include "terrarium/environment.h"
#include "terrarium/events.h"
#include "terrarium/terrain.h"

#include <stddef.h>

enum {
    TURN_MAX_BODIES = 81,   /* 9 x 9 squares fill the range of a look-up */
    TURN_MAX_MEMORY = 8000, /* bytes */
    TURN_MAX_DNA = 8000,    /* bytes */
    TURN_MAX_WAYPOINTS = 1000,
    TURN_MAX_SHAPES = 500, /* that are shown of one turn's drawing */
};

typedef enum {
    ACCEPTED,
    REFUSED_TOO_SLOW,
    REFUSED_TOO_FAST,
    REFUSED_OUTSIDE,
    REFUSED_NO_TARGET,
    REFUSED_SELF,
    REFUSED_UNPROVOKED,
    REFUSED_FULL,
    REFUSED_OUT_OF_SIGHT,
    REFUSED_NOT_TOUCHING,
    REFUSED_WRONG_FOOD,
    REFUSED_STILL_ALIVE,
    REFUSED_ALREADY_BREEDING,
    REFUSED_NOT_ADULT,
    REFUSED_NOT_FED,
    REFUSED_TOO_SOON,
    REFUSED_DNA_TOO_LONG,
    REFUSED_BY_RULES,
    REFUSED_OUT_OF_RANGE,
    REFUSED_CROWDED,      /* too many of its own kind are near for it to breed */
    REFUSED_TOO_FEW_PREY, /* too few herbivores are near, for the carnivores that are */
    REFUSED_LIFESTYLE,    /* its lifestyle does not let it */
    REFUSED_NO_LITTER,
    REFUSAL_COUNT
} Refusal;

/* A few words each; "" for ACCEPTED. */
extern const char *const REFUSAL_REASONS[REFUSAL_COUNT];

/* ---- Senses */

const Body *turn_self(const Turn *turn);
const Events *turn_events(const Turn *turn);
int32_t turn_max_speed(const Turn *turn);
int32_t turn_max_energy(const Turn *turn);
Point turn_world_size(const Turn *turn);

Sky turn_sky(const Turn *turn);

/* An animal knows the ground anywhere, as it does the terrain. */
SoilSample turn_soil(const Turn *turn, Point point);

/* Whether it is outside the time that its species is `active`. It then goes at half its top speed
 * at most, and sleeps in any tick in which it does nothing. */
bool turn_is_bedtime(const Turn *turn);

/* Whether a weaver has a web. If so, it sets `center`. */
bool turn_web(const Turn *turn, Point *center);

/* Whether a move order still stands, or one has been placed in this turn. */
bool turn_is_moving(const Turn *turn);

/* Whether turn_breed would be accepted, and if not, why. */
bool turn_can_breed(const Turn *turn);
Refusal turn_breed_refusal(const Turn *turn);

/* Lists the bodies in view, the inner rings first. Returns how many. */
int32_t turn_scan(const Turn *turn, const Body *found[TURN_MAX_BODIES]);

/* Shadows do not matter here. NULL if the body is out of range, hidden or gone. */
const Body *turn_look_up(const Turn *turn, BodyId id);

/* The shortest way to a point, across a seam if the world wraps. */
Point turn_offset(const Turn *turn, Point to);

/* Empty cells between its square and another's: 0 when they touch. */
int32_t turn_gap(const Turn *turn, const Body *other);

/* What its parent gave to turn_breed. Empty after its first turn. */
const void *turn_dna(const Turn *turn, size_t *size);

/* ---- Planning */

/* The energy for walking so many pixels under an order for `speed`, as it is now. */
double turn_move_cost(const Turn *turn, double distance, int32_t speed);

typedef enum { PATH_FOUND, PATH_OUTSIDE, PATH_NO_WAY, PATH_OUT_OF_WORK } PathResult;

typedef struct {
    int32_t work;  /* that the search took, whatever its result; in a script's instructions */
    int32_t count; /* 0 if it is there already, or no path was found */
    double length; /* pixels, as the rules measure a walk */
    Point points[TURN_MAX_WAYPOINTS]; /* to give to turn_move_to, one after another */
} Waypoints;

/* A shortest path for its body, around all terrain and the bodies in view, or else through animals
 * that leave no other way. It ends on touching `target`, unless that is NULL, or else at `goal` or
 * on touching what stands there. The search gives up soon after `most_work`. */
PathResult turn_find_path(const Turn *turn, Point goal, const Body *target, int32_t most_work,
                          Waypoints *path);

/* ---- Orders */

/* Stands until the animal arrives, is blocked, stops or gives another. The speed is from 2 to
 * turn_max_speed. Where the world wraps, it takes the shortest way, and no destination is
 * outside. */
Refusal turn_move_to(Turn *turn, Point destination, int32_t speed);
void turn_stop(Turn *turn);

/* A target may be NULL, or a copy kept from an earlier tick. */
Refusal turn_attack(Turn *turn, const Body *target);
Refusal turn_defend(Turn *turn, const Body *target);
Refusal turn_eat(Turn *turn, const Body *target);

/* A decomposer bites the litter that it stands on. This and turn_eat are of one kind. */
Refusal turn_eat_litter(Turn *turn);

/* A weaver spins a web where it stands, in place of any that it had. */
Refusal turn_spin_web(Turn *turn);

/* Only the child's brain reads the DNA, which is copied. */
Refusal turn_breed(Turn *turn, const void *dna, size_t size);

/* For this tick only. It moves at half the speed ordered, at the same cost for each pixel, and in
 * their next turns others see it half as often. It needs the rule `crouch`. */
Refusal turn_crouch(Turn *turn);

/* 10 x left + right, from 0 to 99. */
Refusal turn_set_antennas(Turn *turn, int32_t antennas);
void turn_set_activity(Turn *turn, Activity activity);

/* Lets the standard instinct take the whole turn. */
void turn_instinct(Turn *turn);

/* ---- Its own */

/* Both ends are included, and `low` must not be above `high`. */
int32_t turn_random(Turn *turn, int32_t low, int32_t high);

/* What it last gave to turn_remember, which keeps a copy unless that is over TURN_MAX_MEMORY. The
 * pointer lasts only until the next turn_remember. */
const void *turn_memory(const Turn *turn, size_t *size);
bool turn_remember(Turn *turn, const void *data, size_t size);

/* A line for whoever watches. It has no effect on play. */
void turn_log(Turn *turn, const char *text);

/* Shapes for whoever has selected the animal in the window. They have no effect on play. A color is
 * 0xRRGGBB, and a label is one line of UTF-8, of which 63 bytes are shown. */
void turn_draw_line(Turn *turn, Point from, Point to, uint32_t color);
void turn_draw_circle(Turn *turn, Point center, int32_t radius, uint32_t color);
void turn_draw_label(Turn *turn, Point point, const char *text, uint32_t color);

/* Takes back this turn's orders, and counts a fault. Faults with one `place`, such as a file and
 * line, are reported as one. An animal that keeps failing dies. */
void turn_fail(Turn *turn, const char *place, const char *cause);

#endif
