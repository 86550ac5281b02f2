/* An enclosure is all the cells that a newborn's center can walk between, by steps along the axes.
 * Only terrain, the world's walls and absent chunks bound one, since bodies move. Points are cells.
 *
 * No answer depends on the grid's map of plots, but a call that takes a changeable grid may bring
 * that up to date, and so is not for a parallel pass. */
#ifndef SIM_CORE_ENCLOSURE_H
#define SIM_CORE_ENCLOSURE_H

#include "base/dice.h"
#include "sim/core/grid.h"

enum { NEWBORN_CELL_RADIUS = 2 };

/* The nearest cell that the world's walls leave to a newborn. */
Point enclosure_keep_inside(const Grid *grid, Point cell);

/* A cell to walk from, for a place where a body once stood, and that paint may since have covered.
 * False if it is buried, or is left in a nook too small for a newborn. */
bool enclosure_find_foothold(const Grid *grid, Point place, Point *foothold);

/* A newborn can stand on `from`. False if it cannot on `to`. */
bool enclosure_joins(Grid *grid, Point from, Point to);

/* Whether no enclosure is larger than that of this cell, on which a newborn can stand. */
bool enclosure_is_largest(Grid *grid, Point cell);

/* Draws a cell of the enclosure of `home` where a newborn fits among the bodies, if there is any
 * in the box. With NULL for that, it looks in the enclosure's 32 chunks nearest to home. */
bool enclosure_find_room(Grid *grid, Point home, const Box *within, Dice *dice, Point *room);

#endif
