#include "ui/control/news_link.h"

#include "ui/control/camera_control.h"
#include "ui/control/selection.h"
#include "ui/model/journal.h"

void news_link_follow(Game *game, const News *news) {
    camera_control_go_to(game, news->position);
    selection_set(game, news->body);
    game->active.inspected.is_from_news = true;
    game->active.follows = news->body != NOBODY;
    game->active.charted = news->species;
    journal_event(game, "news");
}
