/* What a press of the left button does in the world. One table holds all the tools. */
#ifndef UI_CONTROL_TOOLS_H
#define UI_CONTROL_TOOLS_H

#include "ui/model/game.h"

/* Only `press` is required. */
typedef struct {

    const char *hint;
    void (*press)(Game *game);
    void (*drag)(Game *game); /* while the pointer is over the world; NULL pans */
    void (*release)(Game *game);
    bool (*preview)(const Game *game, Command *command); /* a drop or a move to try out */
    void (*draw)(Game *game, const Moment *moment);      /* under the pointer */
    bool has_size;                                       /* the brush's */
    bool is_brush;                                       /* it paints */
    Terrain terrain;                                     /* a brush's */
} Tool;

const Tool *tool_in_hand(const Game *game);

/* Whether a click leads the player's animal, which it does in place of selecting. */
bool tool_leads(const Game *game);

/* Call with each frame: the ground moves under a pointer that leads, or holds a device. */
void tool_update(Game *game);

/* Whether the tool in hand is at work, or would be on a press. */
bool tool_is_ready(const Game *game);

/* The cells or ticks that a brush or a device has left in a challenge; otherwise -1. */
int32_t tool_stock(const Game *game, ToolId tool);

/* The world pixel under the pointer. */
Point tool_point(const Game *game);

#endif
