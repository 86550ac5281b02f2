#include "ui/model/loaded_world.h"

#include <stdlib.h>
#include <string.h>

static void add_words(OwnedOptions *owned, const char *const *words, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        ARRAY_PUSH(&owned->words, memory_or_exit(strdup(words[i])));
    }
}

OwnedOptions owned_options_from(const WorldOptions *options) {
    OwnedOptions owned = {.options = *options};
    add_words(&owned, &options->assets, 1);
    add_words(&owned, &options->scenario, 1);
    add_words(&owned, options->settings, options->setting_count);
    add_words(&owned, options->additions, options->addition_count);
    const char *const *words = (const char *const *)owned.words.items;
    owned.options.assets = words[0];
    owned.options.scenario = words[1];
    owned.options.settings = words + 2;
    owned.options.additions = words + 2 + options->setting_count;
    return owned;
}

void owned_options_destroy(OwnedOptions *owned) {
    for (int32_t i = 0; i < owned->words.count; i++) {
        free(owned->words.items[i]);
    }
    free((void *)owned->words.items);
    *owned = (OwnedOptions){0};
}

LoadedWorld *loaded_world_create(const WorldOptions *options) {
    LoadedWorld *loaded_world = memory_allocate(1, sizeof *loaded_world);
    loaded_world->setup = owned_options_from(options);
    return loaded_world;
}

void loaded_world_list_saves(LoadedWorld *loaded_world) {
    if (loaded_world->opening.is_saved && loaded_world->listing == NULL) {
        loaded_world->listing = save_list_start_reading(false);
    }
}

bool loaded_world_is_listing(const LoadedWorld *loaded_world) {
    return loaded_world->listing != NULL && background_job_result(loaded_world->listing) == NULL;
}

const SaveList *loaded_world_await_saves(LoadedWorld *loaded_world) {
    loaded_world_list_saves(loaded_world);
    return background_job_await(loaded_world->listing);
}

void loaded_world_read(void *data) {
    LoadedWorld *loaded_world = data;
    loaded_world->stamp = file_info(loaded_world->setup.options.scenario).stamp;
    if (opening_open(&loaded_world->opening, &loaded_world->setup.options, &loaded_world->error)) {
        World *world = loaded_world->opening.world;
        const Save *save = &loaded_world->opening.save;
        loaded_world->digest = save_digest(&save->recording, world_tick(world), world_hash(world));
        loaded_world->playback = playback_create(world, save);
    }
}

void loaded_world_destroy(void *data) {
    LoadedWorld *loaded_world = data;
    background_job_dismiss(loaded_world->listing);
    playback_destroy(loaded_world->playback);
    opening_close(&loaded_world->opening);
    owned_options_destroy(&loaded_world->setup);
    free(loaded_world);
}
