/* One line of text that the player types, in any script. */
#ifndef UI_KIT_TEXT_FIELD_H
#define UI_KIT_TEXT_FIELD_H

#include "ui/model/game.h"

/* Spelled by sound, a name is longer than it will be once it is entered. */
enum { COMPOSITION_SIZE = 3 * SPECIES_NAME_SIZE };

typedef struct {
    char text[SPECIES_NAME_SIZE];       /* UTF-8, with no control characters */
    size_t caret;                       /* bytes */
    size_t size;                        /* that the text may take, if it is not 0 */
    bool is_selected;                   /* all of it, so that typing replaces it */
    char composition[COMPOSITION_SIZE]; /* what an input method has yet to enter */
} TextField;

/* And selects it. */
void text_field_set(TextField *field, const char *text);

/* What does not fit, or is not fit for one line, is left out. */
void text_field_type(TextField *field, const char *text);

/* False if the key is not one that edits. */
bool text_field_press_key(TextField *field, SDL_Keycode key, bool control);

void text_field_draw(Game *game, const TextField *field, SDL_Rect box);

#endif
