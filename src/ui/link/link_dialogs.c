#include "ui/link/link_dialogs.h"

#include "ui/control/player_input.h"
#include "ui/link/link_form.h"
#include "ui/link/room_view.h"
#include "ui/link/world_link.h"
#include "ui/model/journal.h"
#include "ui/model/notice.h"

void link_dialog_open(Game *game) {
    const char *obstacle = world_link_obstacle(game);
    player_input_release_all(game, false);
    if (world_link_is_on(game)) {
        room_view_open(game);
    } else if (obstacle != NULL) {
        /* Translators: %s is a reason, such as "a race cannot be linked". */
        notice_post(game, true, _("Not linked: %s"), obstacle);
        journal_note(game, "link_failed", obstacle);
    } else {
        link_form_open(game);
    }
}

bool link_dialog_poll(Game *game) {
    const Dialog *before = game->dialog;
    if (before == &LINK_FORM_DIALOG && world_link_is_on(game)) {
        room_view_open(game);
    } else if (before == &ROOM_VIEW_DIALOG && !world_link_is_on(game)) {
        link_form_open(game);
    }
    return link_form_poll(game) || game->dialog != before;
}
