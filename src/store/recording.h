/* A world's past: keyframes to start from, the commands to apply on the way, and hashes to compare.
 *
 * A keyframe or checkpoint of a tick is from before that tick's commands. To be "at" a tick is to
 * be after them. Each list is in order of time, from the first keyframe to `last_tick`. */
#ifndef STORE_RECORDING_H
#define STORE_RECORDING_H

#include "store/snapshot.h"

/* A Command, in less room. */
typedef struct {
    int64_t tick;
    bool continues; /* the gesture of the command before it */
    CommandKind kind;
    Point point, from;
    BodyId body;
    Terrain terrain;
    int32_t brush;
    uint32_t controls;
    char text[COMMAND_NAME_SIZE]; /* its rule, or its name */
    int32_t value;
    Blob *species, *journey; /* NULL for the kinds that have none */
} LoggedCommand;

typedef struct {
    int64_t tick;
    uint64_t hash;
} Checkpoint;

/* All zeroes is empty. It holds its keyframes and blobs. */
typedef struct {
    ARRAY(Snapshot *) keyframes;
    ARRAY(LoggedCommand) commands;
    ARRAY(Checkpoint) checkpoints;
    int64_t last_tick;
} Recording;

void recording_clear(Recording *recording);
Recording recording_copy(const Recording *recording); /* shares the blobs */

bool command_has_species(CommandKind kind);

/* Whether it is one that a player means as a change, and might undo; not a step or a glance. */
bool command_is_gesture(CommandKind kind);

/* Whether it has changed the world, and so belongs in the log. */
bool command_took_effect(const Command *command, const Outcome *outcome);

/* At the last tick. Its species is logged whole only if the world took it in; otherwise little
 * but the name counts. */
void recording_add_command(Recording *recording, const Command *command, bool is_whole,
                           bool continues);

/* Forgets what comes after that tick, or before that keyframe. */
void recording_cut_after(Recording *recording, int64_t tick);
void recording_cut_before(Recording *recording, int32_t keyframe);

/* Forgets the commands from that index on. */
void recording_cut_commands(Recording *recording, int32_t first);

/* How many are of that tick or an earlier one. */
int32_t recording_keyframes_until(const Recording *recording, int64_t tick);
int32_t recording_commands_until(const Recording *recording, int64_t tick);

/* The last one of that tick or an earlier one, or NULL. */
const Snapshot *recording_keyframe_for(const Recording *recording, int64_t tick);

/* From a checkpoint or a keyframe. False if that tick has neither. */
bool recording_find_hash(const Recording *recording, int64_t tick, uint64_t *hash);

typedef enum { PLAY_DONE, PLAY_DAMAGED, PLAY_UNREADABLE_CHUNK } Play;

/* Applies the commands of the world's tick, up to the first that fails. */
Play recording_play(const Recording *recording, World *world, Plugins plugins, Error *error);

/* A checksum of all that the player has done in it. Looking around is left out. */
uint64_t recording_edits(const Recording *recording);

/* Bytes of memory. */
size_t recording_keyframes_footprint(const Recording *recording);
size_t recording_log_footprint(const Recording *recording);

#endif
