#include "ui/model/preferences.h"

#include "base/draft.h"
#include "base/files.h"
#include "base/words.h"
#include "ui/model/window.h"

#include <stddef.h>
#include <stdio.h>

static const char FILE_NAME[] = "preferences.txt";

static const struct {
    const char *name;
    size_t offset;
    int32_t least, most;
} NUMBERS[] = {
    {"width", offsetof(Preferences, window.x), WINDOW_MIN_WIDTH, WINDOW_MAX_SIDE},
    {"height", offsetof(Preferences, window.y), WINDOW_MIN_HEIGHT, WINDOW_MAX_SIDE},
    {"mini_x", offsetof(Preferences, mini.x), INT16_MIN, INT16_MAX},
    {"mini_y", offsetof(Preferences, mini.y), INT16_MIN, INT16_MAX},
    {"mini_width", offsetof(Preferences, mini.w), 0, WINDOW_MAX_SIDE},
    {"mini_height", offsetof(Preferences, mini.h), 0, WINDOW_MAX_SIDE},
    {"volume", offsetof(Preferences, volume), 0, 100},
    {"prompts", offsetof(Preferences, prompts_done), 0, INT32_MAX},
};

static const struct {
    const char *name;
    size_t offset;
} SWITCHES[] = {
    {"fullscreen", offsetof(Preferences, is_fullscreen)},
    {"grid", offsetof(Preferences, shows_grid)},
    {"thoughts", offsetof(Preferences, shows_thoughts)},
    {"steering", offsetof(Preferences, shows_steering)},
    {"moisture", offsetof(Preferences, shows_moisture)},
    {"dock", offsetof(Preferences, shows_dock)},
    {"logarithmic", offsetof(Preferences, is_chart_logarithmic)},
    {"fading", offsetof(Preferences, fades_panels)},
    {"mini", offsetof(Preferences, is_mini)},
    {"mute", offsetof(Preferences, is_muted)},
    {"welcomed", offsetof(Preferences, was_welcomed)},
};

Path player_file(const char *name) {
    Path folder;
    return data_folder("", &folder, &(Error){0}) ? path_join(folder.text, name) : path_from("");
}

static void read_setting(Preferences *preferences, const char *name, const char *value) {
    int64_t number = 0;
    for (int32_t i = 0; i < COUNT_OF(NUMBERS); i++) {
        if (words_equal(name, NUMBERS[i].name) &&
            words_to_integer(value, NUMBERS[i].least, NUMBERS[i].most, &number)) {
            *(int32_t *)((char *)preferences + NUMBERS[i].offset) = (int32_t)number;
        }
    }
    for (int32_t i = 0; i < COUNT_OF(SWITCHES); i++) {
        if (words_equal(name, SWITCHES[i].name) && words_to_integer(value, 0, 1, &number)) {
            *((bool *)preferences + SWITCHES[i].offset) = number != 0;
        }
    }
}

Preferences preferences_load(void) {
    enum { MOST_LINES = 100 };
    Preferences preferences = {.shows_dock = true, .fades_panels = true, .volume = 60};
    FILE *file = fopen(player_file(FILE_NAME).text, "r");
    char name[32];
    char value[32];
    for (int32_t i = 0;
         file != NULL && i < MOST_LINES && fscanf(file, "%31s %31s", name, value) == 2; i++) {
        read_setting(&preferences, name, value);
    }
    if (file != NULL) {
        fclose(file);
    }
    if (preferences.window.x == 0 || preferences.window.y == 0) {
        preferences.window = (Point){0, 0};
    }
    return preferences;
}

static void write_settings(FILE *file, const void *context) {
    const Preferences *preferences = context;
    for (int32_t i = 0; i < COUNT_OF(NUMBERS); i++) {
        fprintf(file, "%s %d\n", NUMBERS[i].name,
                *(const int32_t *)((const char *)preferences + NUMBERS[i].offset));
    }
    for (int32_t i = 0; i < COUNT_OF(SWITCHES); i++) {
        fprintf(file, "%s %d\n", SWITCHES[i].name,
                *((const bool *)preferences + SWITCHES[i].offset));
    }
}

void preferences_save(const Preferences *preferences) {
    const Path target = player_file(FILE_NAME);
    if (target.text[0] != '\0') {
        file_replace(target.text, write_settings, preferences, &(Error){0});
    }
}
