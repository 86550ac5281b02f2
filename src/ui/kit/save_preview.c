#include "ui/kit/save_preview.h"

#include "platform/clock.h"
#include "ui/kit/widgets.h"
#include "ui/model/phrases.h"
#include "view/draw/paint.h"
#include "view/thumbnail.h"

static SDL_Surface *read_thumbnail(const SaveEntry *entry) {
    SaveLabel label;
    save_read_label(&label, entry->file.path.text, &(Error){0});
    SDL_Surface *image = thumbnail_decode(&label.thumbnail);
    bytes_clear(&label.thumbnail);
    return image;
}

static void draw_badge(Game *game, SDL_Rect place) {
    const char *words = _("Lives on");
    const int32_t inset = game_pixels(game, 5);
    const SDL_Rect badge = {place.x + inset, place.y + inset,
                            text_width(game->text, STYLE_SMALL, words) + game_pixels(game, PADDING),
                            game_pixels(game, LINE)};
    widget_round_rect(game, badge, 6, PANEL);
    widget_text(game, (Pen){STYLE_SMALL, ACCENT, ALIGN_CENTER}, badge, words);
}

void save_preview_draw_picture(Game *game, SavePicture *picture, const SaveEntry *entry,
                               SDL_Rect place) {
    Plot *plot = &picture->plot;
    if (picture->entry != entry) {
        save_preview_free_picture(picture);
        picture->entry = entry;
        picture->image = read_thumbnail(entry);
    }
    if (picture->image == NULL) {
        const bool is_readable = save_entry_is_readable(entry);
        paint_fill(game->window.renderer, place, WELL);
        sprites_draw_symbol(&game->view->sprites, is_readable ? SYMBOL_FIT : SYMBOL_ALARM,
                            rect_center(place), place.h / 3, is_readable ? FAINT_INK : ALARM_INK);
    } else {
        if (plot_begin(plot, game->window.renderer, (Point){place.w, place.h}, 1, WELL)) {
            thumbnail_scale(picture->image, plot->image);
            plot_end(plot);
        }
        plot_draw(plot, game->window.renderer, place);
    }
    if (entry->label.identity.lives_on) {
        draw_badge(game, place);
    }
}

void save_preview_free_picture(SavePicture *picture) {
    SDL_FreeSurface(picture->image);
    plot_destroy(&picture->plot);
    *picture = (SavePicture){0};
}

Message save_preview_phrase_day(const SaveLabel *label) {
    return label->day > 0 ? message_format(_("Day %s"), number_text(label->day).text)
                          : message_format(_("Tick %s"), number_text(label->tick).text);
}

Message save_preview_phrase_seen(const SaveEntry *entry) {
    enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR, MONTH = 30 * DAY };
    if (entry->file.size == 0) {
        return message_format("%s", path_for_show(entry->file.path.text).text);
    }
    const int64_t written = (int64_t)entry->file.written;
    const int64_t age = clock_age(written);
    if (age >= MONTH || age < -MINUTE) {
        Message date = {""};
        clock_date(written, date.text, sizeof date.text);
        return date;
    }
    if (age >= DAY) {
        const int days = (int)(age / DAY);
        return message_format(PLURAL("%d day ago", "%d days ago", days), days);
    }
    if (age >= HOUR) {
        return message_format(_("%d h ago"), (int)(age / HOUR));
    }
    return age >= MINUTE ? message_format(_("%d min ago"), (int)(age / MINUTE))
                         : message_format("%s", _("Just now"));
}
