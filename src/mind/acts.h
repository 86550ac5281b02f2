/* The things that the instinct does with its legs. Each is true if it took the turn. */
#ifndef MIND_ACTS_H
#define MIND_ACTS_H

#include "mind/mind.h"

/* Pixels a tick at which an animal runs away, if it can, unless a threat is as fast. */
enum { FLIGHT_SPEED = 20 };

bool race(Mind *mind);
bool flee(Mind *mind);
bool forage(Mind *mind);
bool hunt(Mind *mind);
bool chase(Mind *mind, const Sighting *prey); /* whether or not it wants to */
void wander(Mind *mind);

/* These are only for a species with the habit. */
bool stand_ground(Mind *mind);
bool stampede(Mind *mind);
bool follow(Mind *mind);
bool lurk(Mind *mind);

/* These are only for one with a bedtime, and for a weaver. */
bool go_to_sleep(Mind *mind);
bool weave(Mind *mind);

/* A herd animal's antennas say whether it runs from a threat that it has seen itself. */
enum { ANTENNAS_CALM = 0, ANTENNAS_ALARM = 99 };
void signal_herd(Mind *mind, bool is_alarmed);

/* Flees, stampedes or stands its ground, as is its habit. */
bool escape(Mind *mind);

/* Defends against a threat within reach, and may strike it. That leaves its legs free. */
void guard(Mind *mind);

/* Chooses among them, and gives all of the turn's orders. */
void instinct_decide(Mind *mind);

/* A step in a direction of at most `pace` pixels, clear of all that the animal knows of; or none.
 * The first never turns aside. The second slides along walls and round small things, and ends any
 * task but its own detour. `way` is short, and has some length. */
Point direct_step_straight(const Mind *mind, Point way, int32_t pace);
Point direct_step_around(Mind *mind, Point way, int32_t pace);

static inline bool is_on_detour(const Mind *mind) {
    return mind->notes.task == TASK_DETOUR;
}

#endif
