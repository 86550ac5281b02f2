#include "ui/panels/graph_picker.h"

#include "ui/kit/widgets.h"
#include "ui/model/journal.h"
#include "ui/past/species_lists.h"

enum { ICON = 21, LEAST_ICON = 14, INDENT = 10, MARK = 4 }; /* points */
enum { TREND_TICKS = 1000, LEAST_CHANGE = 10 };

int32_t graph_picker_trend(const Frame *frame, int32_t species) {
    const History *history = &frame->history;
    if (species >= history->series.count || history->count == 0) {
        return 0;
    }
    const int64_t sample = (frame->tick - TREND_TICKS - history->first_tick) / history->stride;
    const int64_t before =
        history->series.items[species].samples[SDL_clamp(sample, 0, history->count - 1)].alive;
    const int64_t now = frame->census.items[species].alive;
    return (now >= before + LEAST_CHANGE && 2 * now >= 3 * before) -
           (before >= now + LEAST_CHANGE && 2 * before >= 3 * now);
}

static int32_t list_row(const Frame *frame, Diet diet, int32_t members[WORLD_MAX_SPECIES]) {
    int32_t count = 0;
    for (int32_t i = 0; i < frame->species.count; i++) {
        if (frame->species.items[i].diet == diet && species_has_lived(frame, i)) {
            members[count++] = i;
        }
    }
    return count;
}

static int32_t longest_row(const Frame *frame) {
    int32_t members[WORLD_MAX_SPECIES];
    int32_t longest = 1;
    for (Diet diet = 0; diet < DIET_COUNT; diet++) {
        longest = int_max(longest, list_row(frame, diet, members));
    }
    return longest;
}

int32_t graph_picker_width(const Game *game, int32_t most) {
    return int_min(most,
                   game_pixels(game, INDENT) + longest_row(game->frame) * game_pixels(game, ICON));
}

static void choose(Game *game, const Hotspot *picture) {
    game->active.charted = picture->index;
    journal_event(game, "charted");
}

static void draw_trend(Game *game, SDL_Rect box, int32_t trend) {
    const int32_t height = game_pixels(game, MARK);
    const Point tip = {box.x + box.w - height, trend > 0 ? box.y : box.y + box.h - 1};
    for (int32_t row = 0; trend != 0 && row < height; row++) {
        paint_fill(game->window.renderer,
                   (SDL_Rect){tip.x - row, tip.y + trend * row, 2 * row + 1, 1},
                   trend > 0 ? INK : ALARM_INK);
    }
}

static bool draw_picture(Game *game, SDL_Rect box, int32_t index) {
    const Frame *frame = game->frame;
    const Species *species = &frame->species.items[index];
    const int32_t trend = graph_picker_trend(frame, index);
    const bool is_pointed_at =
        widget_hotspot(game, (Hotspot){box, choose, index, .name = species->name});
    if (is_pointed_at || index == game->active.charted) {
        widget_round_rect(game, box, 5, index == game->active.charted ? SELECTION : HOVER);
    }
    creature_draw_portrait(&game->view->sprites, species, rect_center(box), box.w * 9 / 10,
                           frame->census.items[index].alive > 0 ? 1 : 0.35);
    draw_trend(game, box, trend);
    if (is_pointed_at && trend != 0) {
        game->tooltip = (Tooltip){trend > 0 ? _("Its numbers are rising fast")
                                            : _("Its numbers are falling fast"),
                                  .owner = box, .side = {1, 0}};
    }
    return is_pointed_at;
}

/* A row that is too long has the charted species in its middle, so clicks move along it. */
static int32_t first_shown(const int32_t *members, int32_t count, int32_t room, int32_t charted) {
    for (int32_t i = 0; i < count; i++) {
        if (members[i] == charted) {
            return int_clamp(i - room / 2, 0, count - room);
        }
    }
    return 0;
}

int32_t graph_picker_draw(const Graph *graph, int32_t width) {
    Game *game = graph->game;
    const SDL_Rect area = graph->area;
    const int32_t indent = game_pixels(game, INDENT);
    const int32_t side =
        int_max(game_pixels(game, LEAST_ICON), (width - indent) / longest_row(game->frame));
    const int32_t room = (width - indent) / side;
    const int32_t height = area.h / DIET_COUNT;
    int32_t pointed = -1;
    for (Diet diet = 0; diet < DIET_COUNT; diet++) {
        int32_t members[WORLD_MAX_SPECIES];
        const int32_t count = list_row(game->frame, diet, members);
        const int32_t first = first_shown(members, count, room, game->active.charted);
        for (int32_t i = 0; i < int_min(count, room); i++) {
            const SDL_Rect box = {area.x + area.w + indent + i * side,
                                  area.y + (DIET_COUNT - 1 - (int32_t)diet) * height, side, height};
            pointed = draw_picture(game, box, members[first + i]) ? members[first + i] : pointed;
        }
    }
    return pointed;
}
