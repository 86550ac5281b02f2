#include "sound/speaker.h"

#include "base/memory.h"
#include "platform/clock.h"
#include "platform/process.h"
#include "platform/thread.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <stdlib.h>
#include <string.h>

/* Nothing in the sound is high enough to need more. A device may insist on its own rate. */
enum { USUAL_RATE = 24000 };

static const double LONGEST_FADE = 0.5; /* seconds, in case the device has stopped asking */

struct Speaker {
    SDL_Thread *thread;     /* SDL's own kind, or what SDL keeps for each thread would leak */
    Soundscape *soundscape; /* the audio thread's, while it is hooked */

    Mutex lock; /* over the rest, and never held for long */
    SoundScene scene;
    int32_t volume;
    SpeakerState state;
    bool has_faded, is_ending;
};

/* On SDL's audio thread. The fade is over once a whole buffer of silence has gone out. */
static void fill(void *argument, Uint8 *stream, int size) {
    Speaker *speaker = argument;
    mutex_lock(&speaker->lock);
    const SoundScene scene = speaker->scene;
    const int32_t volume = speaker->volume;
    speaker->scene.cue_count = 0;
    speaker->has_faded = volume == 0 && soundscape_is_silent(speaker->soundscape);
    if (speaker->has_faded) {
        mutex_wake_all(&speaker->lock);
    }
    mutex_unlock(&speaker->lock);
    soundscape_follow(speaker->soundscape, &scene, volume);
    soundscape_render(speaker->soundscape, (void *)stream, size / (int)sizeof(Stereo));
}

typedef void AlsaHandler(const char *file, int line, const char *function, int error,
                         const char *format, ...);

static void ignore_alsa(const char *file, int line, const char *function, int error,
                        const char *format, ...) {
    (void)file, (void)line, (void)function, (void)error, (void)format;
}

/* ALSA writes to stderr of every card that it misses, and every underrun. The result is its
 * library, which must stay loaded for the hush to last; or NULL on a system without it. */
static void *hush_alsa(void) {
    void *library = SDL_LoadObject("libasound.so.2");
    void *address = library != NULL ? SDL_LoadFunction(library, "snd_lib_error_set_handler") : NULL;
    if (address != NULL) {
        int (*set_handler)(AlsaHandler *) = NULL;
        memcpy(&set_handler, &address, sizeof set_handler);
        set_handler(ignore_alsa);
    }
    return library;
}

/* Waking the audio thread costs more than making the sound, and for PulseAudio SDL wakes it several
 * times for each buffer. Elsewhere a shorter one makes the player's cues prompter. */
static int buffer_frames(void) {
    return strcmp(SDL_GetCurrentAudioDriver(), "pulseaudio") == 0 ? 2048 : 1024;
}

static bool open_device(Speaker *speaker) {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return false;
    }
    if (Mix_OpenAudioDevice(USUAL_RATE, AUDIO_F32SYS, 2, buffer_frames(), NULL,
                            SDL_AUDIO_ALLOW_FREQUENCY_CHANGE) != 0) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return false;
    }
    int rate = USUAL_RATE;
    Mix_QuerySpec(&rate, NULL, NULL);
    speaker->soundscape = soundscape_create(rate, process_unique_number());
    Mix_HookMusic(fill, speaker);
    return true;
}

static void close_device(Speaker *speaker) {
    Mix_HookMusic(NULL, NULL);
    Mix_CloseAudio();
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    soundscape_destroy(speaker->soundscape);
}

/* With the lock held. */
static void await_silence(Speaker *speaker) {
    while (speaker->volume > 0) {
        while (speaker->volume > 0) {
            mutex_wait(&speaker->lock);
        }
        const double deadline = clock_seconds() + LONGEST_FADE;
        while (speaker->volume == 0 && speaker->state == SPEAKER_PLAYING && !speaker->has_faded &&
               mutex_wait_until(&speaker->lock, deadline)) {
        }
    }
}

static void play_until_silenced(Speaker *speaker) {
    void *alsa = hush_alsa();
    const bool is_open = open_device(speaker);
    mutex_lock(&speaker->lock);
    speaker->state = is_open ? SPEAKER_PLAYING : SPEAKER_MISSING;
    await_silence(speaker);
    mutex_unlock(&speaker->lock);
    if (is_open) {
        close_device(speaker);
    }
    if (alsa != NULL) {
        SDL_UnloadObject(alsa);
    }
}

static int run(void *argument) {
    Speaker *speaker = argument;
    mutex_lock(&speaker->lock);
    while (!speaker->is_ending) {
        if (speaker->volume == 0) {
            mutex_wait(&speaker->lock);
            continue;
        }
        mutex_unlock(&speaker->lock);
        play_until_silenced(speaker);
        mutex_lock(&speaker->lock);
        speaker->state = SPEAKER_CLOSED;
        speaker->scene.cue_count = 0;
    }
    mutex_unlock(&speaker->lock);
    return 0;
}

Speaker *speaker_create(void) {
    SDL_SetHint(SDL_HINT_AUDIO_DEVICE_APP_NAME, "Terrarium");
    Speaker *speaker = memory_allocate(1, sizeof *speaker);
    mutex_init(&speaker->lock);
    speaker->thread = SDL_CreateThread(run, "speaker", speaker);
    if (speaker->thread == NULL) {
        speaker->state = SPEAKER_MISSING;
    }
    return speaker;
}

void speaker_destroy(Speaker *speaker) {
    mutex_lock(&speaker->lock);
    speaker->volume = 0;
    speaker->is_ending = true;
    mutex_wake_all(&speaker->lock);
    mutex_unlock(&speaker->lock);
    SDL_WaitThread(speaker->thread, NULL);
    mutex_destroy(&speaker->lock);
    free(speaker);
}

void speaker_play(Speaker *speaker, const SoundScene *scene, int32_t volume) {
    mutex_lock(&speaker->lock);
    SoundScene *next = &speaker->scene;
    next->mood = scene->mood;
    for (int32_t i = 0; speaker->state == SPEAKER_PLAYING && i < scene->cue_count &&
                        next->cue_count < COUNT_OF(next->cues);
         i++) {
        next->cues[next->cue_count++] = scene->cues[i];
    }
    if (volume != speaker->volume) {
        speaker->volume = volume;
        mutex_wake_all(&speaker->lock);
    }
    mutex_unlock(&speaker->lock);
}

SpeakerState speaker_state(Speaker *speaker) {
    mutex_lock(&speaker->lock);
    const SpeakerState state = speaker->state;
    mutex_unlock(&speaker->lock);
    return state;
}
