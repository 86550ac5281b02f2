#include "ui/watch/panel_fade.h"

#include "ui/kit/widgets.h"
#include "ui/model/journal.h"
#include "ui/model/notice.h"

/* All in seconds. */
static const double REST = 6;
static const double READING_REST = 30; /* the same, while there is an inspector to read */
static const double FADING = 0.8;

struct PanelFade {
    double woken;
    double faded; /* from 0 to 1 */

    /* The picture without the panels, while they fade. Laying it over them needs no blend mode that
     * the software renderer lacks. */
    SDL_Texture *behind;
};

static PanelFade *fade_of(Game *game) {
    if (game->panel_fade == NULL) {
        game->panel_fade = memory_allocate(1, sizeof *game->panel_fade);
        game->panel_fade->woken = game->now;
    }
    return game->panel_fade;
}

static void drop_picture(PanelFade *fade) {
    if (fade->behind != NULL) {
        SDL_DestroyTexture(fade->behind);
        fade->behind = NULL;
    }
}

void panel_fade_close(Game *game) {
    if (game->panel_fade != NULL) {
        drop_picture(game->panel_fade);
    }
    free(game->panel_fade);
    game->panel_fade = NULL;
}

void panel_fade_toggle(Game *game) {
    game->preferences.fades_panels = !game->preferences.fades_panels;
    notice_show(game, false,
                game->preferences.fades_panels ? _("The panels fade when the mouse rests")
                                               : _("The panels stay in view"));
}

void panel_fade_wake(Game *game) {
    PanelFade *fade = fade_of(game);
    game->needs_drawing = game->needs_drawing || fade->faded > 0;
    drop_picture(fade);
    *fade = (PanelFade){.woken = game->now};
}

static bool must_stay(const Game *game) {
    return !game->preferences.fades_panels || game_hides_panels(game) || game->pace.paused ||
           game->dialog != NULL || game->pointer.drag != DRAG_NONE ||
           hotspot_under_pointer(game) != NULL || game_is_creature(game) ||
           game->frame->challenge.state == CHALLENGE_OPEN;
}

bool panel_fade_poll(Game *game) {
    PanelFade *fade = fade_of(game);
    const double before = fade->faded;
    if (must_stay(game)) {
        panel_fade_wake(game);
    }
    const double start = fade->woken + (game->active.selected != NOBODY ? READING_REST : REST);
    fade->faded = fade_in(start, start + FADING, game->now);
    if (fade->faded == 1 && before < 1) {
        drop_picture(fade);
        journal_event(game, "faded");
    }
    return fade->faded != before;
}

double panel_fade_opacity(const Game *game) {
    return game->panel_fade != NULL ? 1 - game->panel_fade->faded : 1;
}

/* If the picture cannot be had, the panels stay whole until they go. */
void panel_fade_begin(Game *game) {
    PanelFade *fade = fade_of(game);
    SDL_Renderer *renderer = game->window.renderer;
    const SDL_Rect all = {0, 0, game->window.output.x, game->window.output.y};
    if (fade->behind == NULL) { /* a resize wakes the panels, and so drops it */
        fade->behind = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888,
                                         SDL_TEXTUREACCESS_STREAMING, all.w, all.h);
    }
    void *pixels = NULL;
    int pitch = 0;
    if (fade->behind == NULL || SDL_LockTexture(fade->behind, NULL, &pixels, &pitch) != 0) {
        drop_picture(fade);
        return;
    }
    const bool is_read =
        SDL_RenderReadPixels(renderer, &all, SDL_PIXELFORMAT_RGB888, pixels, pitch) == 0;
    SDL_UnlockTexture(fade->behind);
    if (!is_read) {
        drop_picture(fade);
    }
}

void panel_fade_end(Game *game) {
    const PanelFade *fade = fade_of(game);
    if (fade->behind != NULL) {
        SDL_SetTextureBlendMode(fade->behind, SDL_BLENDMODE_BLEND);
        SDL_SetTextureAlphaMod(fade->behind, (uint8_t)(255 * fade->faded));
        SDL_RenderCopy(game->window.renderer, fade->behind, NULL, NULL);
    }
}
