/* A world that has been read, and is ready to be shown. Reading one may take long. */
#ifndef UI_MODEL_LOADED_WORLD_H
#define UI_MODEL_LOADED_WORLD_H

#include "runner/playback.h"
#include "store/open.h"
#include "ui/model/save_list.h"

/* Options that own their strings, so that any thread may keep them. All zeroes is empty. */
typedef struct {
    WorldOptions options;
    ARRAY(char *) words;
} OwnedOptions;

OwnedOptions owned_options_from(const WorldOptions *options);
void owned_options_destroy(OwnedOptions *owned);

typedef struct {
    OwnedOptions setup;
    bool is_from_browser; /* and not a file that the player named */
    uint64_t stamp;       /* of a save's file, from before it was read */
    Opening opening;
    SaveDigest digest;  /* of the world as it was read */
    Playback *playback; /* NULL if it could not be read */
    Error error;
    BackgroundJob *listing; /* of the player's saves, or NULL */
} LoadedWorld;

/* The caller owns the result, which has yet to be read. */
LoadedWorld *loaded_world_create(const WorldOptions *options);

/* A world from a save needs a list of the player's saves, to find its other copies. The first
 * starts that in the background, and the last does so unless it has been started. */
void loaded_world_list_saves(LoadedWorld *loaded_world);
bool loaded_world_is_listing(const LoadedWorld *loaded_world);
const SaveList *loaded_world_await_saves(LoadedWorld *loaded_world);

/* Both take a LoadedWorld, as a background job's functions. */
void loaded_world_read(void *data);
void loaded_world_destroy(void *data);

#endif
