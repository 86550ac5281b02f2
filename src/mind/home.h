/* Where an animal likes to be. */
#ifndef MIND_HOME_H
#define MIND_HOME_H

#include "mind/mind.h"

/* False if all ground is the same to it. */
bool has_home(const Mind *mind);

/* For one that has a home: the higher, the better it likes the point. */
int32_t home_appeal(const Mind *mind, Point point);

/* A grazer with a home keeps near where it was born, for as long as its food lasts there. A swimmer
 * has its pond instead. Call this once a turn. */
void home_settle(Mind *mind);

/* Whether it has settled, and the point lies outside its range. */
bool home_is_far_from(const Mind *mind, Point point);

/* For one that has settled: a random point of its range, as seen from where it stands. */
Point home_draw_point(Mind *mind);

#endif
