/* Two records, for bug reports and tests. The journal has a line for each thing that the player did
 * and what came of it. The draw log, in the file that TERRARIUM_DRAW_LOG names, says what each
 * frame showed and where. */
#ifndef UI_MODEL_JOURNAL_H
#define UI_MODEL_JOURNAL_H

#include "ui/model/game.h"

/* The event, then the state of the game after it. */
void journal_event(const Game *game, const char *event);

/* The event, then something that the player was told. */
void journal_note(const Game *game, const char *event, const char *text);

/* The brains' faults, and the latest that the inspector's page on a mind shows. */
void journal_minds(const Game *game);

/* For a command of the link's, the `name` is that of the other world. */
void journal_result(const Game *game, const CommandResult *result);

/* "X Y W H KIND PANEL NAME", in screen pixels, unless the name is NULL or "". */
void draw_log_add(const Game *game, const char *kind, SDL_Rect rect, const char *name);

/* Ends a frame's lines with its tick, its camera, and the bytes that the journal has by now. */
void draw_log_end_frame(const Game *game, bool is_settled);

#endif
