#include "ui/control/sound_control.h"

#include "sound/listener.h"
#include "sound/speaker.h"
#include "ui/model/action.h"
#include "ui/model/journal.h"
#include "ui/model/notice.h"

enum { LOW_VOLUME = 30 }; /* percent, for whoever unmutes a volume of 0 */

struct Sound {
    Speaker *speaker;
    SpeakerState state; /* as last noted in the journal */
    Listener listener;
    Mood mood;
    int32_t volume;    /* the speaker's */
    double last_heard; /* when that frame was drawn */
    bool owes_sample;
};

void sound_control_open(Game *game) {
    game->sound = memory_allocate(1, sizeof *game->sound);
    game->sound->speaker = speaker_create();
}

void sound_control_close(Game *game) {
    if (game->sound != NULL) {
        speaker_destroy(game->sound->speaker);
        free(game->sound);
        game->sound = NULL;
    }
}

bool sound_control_is_muted(const Game *game) {
    return game->preferences.is_muted || game->preferences.volume == 0;
}

bool sound_control_lacks_device(const Game *game) {
    return game->sound != NULL && game->sound->state == SPEAKER_MISSING;
}

static void note_state(Game *game) {
    static const char *const NAMES[] = {
        [SPEAKER_CLOSED] = "off", [SPEAKER_PLAYING] = "on", [SPEAKER_MISSING] = "missing"};
    const SpeakerState state = speaker_state(game->sound->speaker);
    if (state != game->sound->state) {
        game->sound->state = state;
        game->needs_drawing = game->needs_drawing || game->dialog != NULL;
        journal_note(game, "sound", NAMES[state]);
    }
}

static SoundScene hear(Game *game) {
    Sound *sound = game->sound;
    SoundScene scene =
        listener_hear(&sound->listener, game->frame, &game->camera, game->window.scale, game->now);
    if (sound->owes_sample) {
        listener_add_cue(&sound->listener, &scene, (Cue){CUE_SAMPLE, .loudness = 1}, game->now);
    }
    return scene;
}

/* A game that is over may have no frame. */
void sound_control_update(Game *game) {
    Sound *sound = game->sound;
    const bool is_silent = sound_control_is_muted(game) || game->is_minimized || game->is_over;
    const int32_t volume = is_silent ? 0 : game->preferences.volume;
    if (volume != sound->volume || (!is_silent && game->last_drawn != sound->last_heard)) {
        const SoundScene scene = is_silent ? (SoundScene){.mood = sound->mood} : hear(game);
        speaker_play(sound->speaker, &scene, volume);
        sound->mood = scene.mood;
        sound->volume = volume;
        sound->last_heard = game->last_drawn;
        sound->owes_sample = false;
    }
    if (game->is_over) {
        return;
    }
    if (is_silent) {
        listener_skip(&sound->listener, game->frame);
    }
    note_state(game);
}

void sound_control_toggle_mute(Game *game) {
    Preferences *preferences = &game->preferences;
    preferences->is_muted = !sound_control_is_muted(game);
    if (preferences->volume == 0) {
        preferences->volume = LOW_VOLUME;
    }
    if (preferences->is_muted) {
        /* Translators: %s is a key. */
        notice_post(game, false, _("The sound is off  ·  %s turns it on"),
                    action_keys_now(game, "mute").text);
    } else {
        notice_post(game, false, _("The sound is on"));
    }
}

void sound_control_set_volume(Game *game, int32_t volume) {
    Preferences *preferences = &game->preferences;
    volume = int_clamp(volume, 0, 100);
    if (volume == preferences->volume && !preferences->is_muted) {
        return;
    }
    if (preferences->is_muted) {
        game->notice.until = 0; /* which may say that it is off */
    }
    preferences->volume = volume;
    preferences->is_muted = false;
    if (game->sound != NULL) {
        game->sound->owes_sample = true;
    }
    journal_note(game, "volume_set", message_format("%d", volume).text);
}
