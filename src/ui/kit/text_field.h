/* One line of text that the player types, in any script. */
#ifndef UI_KIT_TEXT_FIELD_H
#define UI_KIT_TEXT_FIELD_H

#include "ui/model/game.h"

/* Spelled by sound, a name is longer than it will be once it is entered. */
enum { COMPOSITION_SIZE = 3 * SPECIES_NAME_SIZE };

enum { TEXT_FIELD_SIZE = 512 };

/* The draw log has only an open field's text. Nothing can be copied out of any field. */
typedef enum { FIELD_OPEN, FIELD_UNLOGGED, FIELD_MASKED } FieldPrivacy;

typedef struct {
    char text[TEXT_FIELD_SIZE];         /* UTF-8, with no control characters */
    size_t caret;                       /* bytes */
    size_t size;                        /* that the text may take; 0 for SPECIES_NAME_SIZE */
    bool is_selected;                   /* all of it, so that typing replaces it */
    char composition[COMPOSITION_SIZE]; /* what an input method has yet to enter */
    FieldPrivacy privacy;
} TextField;

/* And selects it. */
void text_field_set(TextField *field, const char *text);

/* What does not fit, or is not fit for one line, is left out. */
void text_field_type(TextField *field, const char *text);

/* False if the key is not one that edits. */
bool text_field_press_key(TextField *field, SDL_Keycode key, bool control);

void text_field_draw(Game *game, const TextField *field, SDL_Rect box);

/* One of several, while another has the keys. The hint shows if it is empty. */
void text_field_draw_idle(Game *game, const TextField *field, SDL_Rect box, const char *hint);

#endif
