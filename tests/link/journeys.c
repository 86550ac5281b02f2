/* Replays a save from the start of its history, and prints a line for each journey, which
 * ledger.awk reads:
 *
 *     SAVE  left|arrived|came-home  TRAVELER  TRIPS  COPIES  SPECIES  NAME  MEMORY
 *
 * COPIES is how many living bodies the traveler has in the world just after the command. The last
 * three are read from the body that left or came, and are empty if there was none. It asks the link
 * nothing. */
#include "base/hash.h"
#include "sim/core/bodies.h"
#include "sim/past/naming.h"
#include "store/journey_blob.h"
#include "store/save.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    uint64_t traveler;
    BodyId id;
} Sighting;

typedef struct {
    const char *path;
    World *world;
    ARRAY(Sighting) sightings; /* of living bodies */
} Audit;

static void require(const Audit *audit, bool holds, const char *complaint) {
    if (!holds) {
        fprintf(stderr, "%s: %s\n", audit->path, complaint);
        exit(1);
    }
}

static const Body *find_living(const World *world, BodyId id) {
    const Body *body = bodies_find(world, id);
    return body != NULL && body_is_living_animal(body) ? body : NULL;
}

static Message describe(const World *world, BodyId id) {
    const Body *body = find_living(world, id);
    if (body == NULL) {
        return message_format("\t\t");
    }
    const Bytes *memory = &world_animal_of(world, body)->memory;
    return message_format("%s\t%s\t%" PRIx64, world->species.items[body->species].name,
                          names_text(&world->past.names, id),
                          memory->size > 0 ? hash_bytes(0, bytes_data(memory), memory->size) : 0);
}

static int32_t count_copies(Audit *audit, Sighting latest) {
    int32_t copies = 0;
    for (int32_t i = audit->sightings.count - 1; i >= 0; i--) {
        const Sighting *old = &audit->sightings.items[i];
        if (old->id == latest.id || find_living(audit->world, old->id) == NULL) {
            ARRAY_REMOVE(&audit->sightings, i);
        } else {
            copies += old->traveler == latest.traveler;
        }
    }
    ARRAY_PUSH(&audit->sightings, latest);
    return copies + (find_living(audit->world, latest.id) != NULL);
}

static void play(Audit *audit, LoggedCommand *command) {
    World *world = audit->world;
    const BodyId last_id = world->last_id;
    const Message before = describe(world, command->body);
    const Recording one = {.commands = {.items = command, .count = 1}};
    Error error;
    require(audit, recording_play(&one, world, NO_PLUGINS, &error) == PLAY_DONE, error.message);
    const bool leaves = command->kind == COMMAND_DEPART;
    if (!leaves && command->kind != COMMAND_ARRIVE) {
        return;
    }
    Journey journey;
    require(audit, journey_unpack(command->journey, command->kind, &journey, &error),
            error.message);
    const Passport *passport = &journey.traveler.passport;
    const BodyId id = leaves || world->last_id == last_id ? command->body : world->last_id;
    const char *arrival = journey.is_homecoming ? "came-home" : "arrived";
    printf("%s\t%s\t%016" PRIx64 "\t%d\t%d\t%s\n", audit->path, leaves ? "left" : arrival,
           passport->traveler, passport->trips,
           count_copies(audit, (Sighting){passport->traveler, id}),
           leaves ? before.text : describe(world, id).text);
    bytes_clear(&journey.traveler.memory);
}

int main(int argc, char **argv) {
    Audit audit = {.path = argv[argc - 1]};
    require(&audit, argc == 2, "usage: journeys SAVE");
    Save save = {0};
    Error error;
    require(&audit, save_read(&save, audit.path, &error), error.message);
    const Recording *past = &save.recording;
    require(&audit, past->keyframes.count > 0, "it has no history");
    audit.world = snapshot_restore(past->keyframes.items[0], NO_PLUGINS, &error);
    require(&audit, audit.world != NULL, error.message);
    require(&audit, audit.world->past.travel.mark == 0, "its history has lost its first journeys");
    for (int32_t i = 0; i < past->commands.count; i++) {
        while (world_tick(audit.world) < past->commands.items[i].tick) {
            world_step(audit.world);
        }
        play(&audit, &past->commands.items[i]);
    }
    while (world_tick(audit.world) < save.state->tick) {
        world_step(audit.world);
    }
    require(&audit, world_hash(audit.world) == save.state->hash, "it does not replay to its state");
    free(audit.sightings.items);
    world_destroy(audit.world);
    save_clear(&save);
    return 0;
}
