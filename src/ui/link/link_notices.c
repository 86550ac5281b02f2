#include "ui/link/link_notices.h"

#include "ui/model/journal.h"
#include "ui/model/notice.h"

#include <math.h>

static const double READING_SECONDS = 3;

void link_notices_add(LinkNotices *notices, const Game *game, LinkNotice notice) {
    journal_note(game, notice.is_problem ? "link_problem" : "link_notice", notice.text.text);
    notices->items[notices->added++ % LINK_NOTICE_RING] = notice;
    notices->shown = SDL_max(notices->shown, notices->added - LINK_NOTICE_RING);
}

void link_notices_read(LinkNotices *notices, const Game *game, const LinkStatus *status) {
    notices->read = SDL_max(notices->read, status->notice_count - LINK_NOTICE_RING);
    while (notices->read < status->notice_count) {
        link_notices_add(notices, game, status->notices[notices->read++ % LINK_NOTICE_RING]);
    }
}

static void note_posting(LinkNotices *notices, const Game *game) {
    if (game->notice.until != notices->until) {
        notices->until = game->notice.until;
        notices->since = game->now;
    }
}

bool link_notices_show(LinkNotices *notices, Game *game) {
    note_posting(notices, game);
    const bool is_being_read =
        game->now < notices->until &&
        (isinf(notices->until) || game->now < notices->since + READING_SECONDS);
    const bool is_hidden =
        game->is_minimized || (game->dialog != NULL && !game->dialog->shows_notices);
    if (notices->shown == notices->added || is_being_read || is_hidden) {
        return false;
    }
    const LinkNotice *notice = &notices->items[notices->shown++ % LINK_NOTICE_RING];
    notice_show(game, notice->is_problem, notice->text.text);
    note_posting(notices, game);
    return true;
}
