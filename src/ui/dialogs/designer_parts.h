/* The pieces that the designer's columns are made of. Each `y` is in points down the column. */
#ifndef UI_DIALOGS_DESIGNER_PARTS_H
#define UI_DIALOGS_DESIGNER_PARTS_H

#include "ui/kit/widgets.h"

enum { CHIP = 26, SECTION = 73 }; /* points; a section is a label, its choices and a note */

typedef struct {
    Game *game;
    Species species; /* the blueprint, finished */
    Body adult;
    Point corner; /* of the column being drawn, in screen pixels */
    double width; /* its own, in points */
} Form;

SDL_Rect form_row(const Form *form, double y, double height);
void form_draw_note(const Form *form, double y, const char *note);
void form_draw_label(const Form *form, double y, const char *label, const char *value);

/* Its knob stays within the column. */
void form_draw_slider(const Form *form, double y, Hotspot hotspot, double share);

typedef struct {
    const char *const *names; /* marked N_() */
    int32_t count, chosen;
    void (*choose)(Game *game, const Hotspot *hotspot);
    int32_t first_index; /* of their hotspots */
    uint32_t left_out;   /* a bit for each */
} Choices;

/* They fill the box, each with the same room around its name. Returns the one to explain: that
 * under the pointer, or else the chosen. */
int32_t form_draw_choices(Game *game, SDL_Rect box, Choices choices);

#endif
