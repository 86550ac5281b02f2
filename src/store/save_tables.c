/* A blob is known by its checksum, and 0 stands for none. The tables are passed in one order, and
 * the last holds a seal over all the values before it. */
#include "store/save_tables.h"

#include "base/message.h"
#include "base/utf8.h"
#include "sim/commands.h"
#include "store/blob.h"
#include "store/history.h"
#include "store/sleeper_table.h"

enum { MOST_MEBIBYTES = 2048 };

enum {
    LABEL,
    BLOBS,
    SLEEPERS,
    STATE,
    KEYFRAMES,
    COMMANDS,
    CHECKPOINTS,
    EXTRAS,
    STAMP,
    TABLE_COUNT
};

static const DatabaseTable TABLES[TABLE_COUNT] = {
    [LABEL] = {"label", .columns = "title TEXT, tick INTEGER, alive INTEGER, thumbnail BLOB",
               .added = {[3] =
                             "expendable INTEGER, old_future INTEGER, day INTEGER, world INTEGER, "
                             "revision INTEGER, named INTEGER, lives_on INTEGER"}},
    [BLOBS] = {"blobs", .columns = "checksum INTEGER PRIMARY KEY, size INTEGER, packed BLOB"},
    [SLEEPERS] =
        {"sleepers",
         .added = {[2] = "checksum INTEGER PRIMARY KEY, chunk INTEGER, size INTEGER, packed BLOB"}},
    [STATE] = {"state",
               .columns = "tick INTEGER, hash INTEGER, species INTEGER, parts BLOB, "
                          "last_tick INTEGER, history INTEGER",
               .added = {[2] = "sleepers BLOB", [3] = "asleep_since BLOB"}},
    [KEYFRAMES] = {"keyframes",
                   .columns = "tick INTEGER PRIMARY KEY, hash INTEGER, species INTEGER, parts BLOB",
                   .added = {[2] = "sleepers BLOB", [3] = "asleep_since BLOB"}},
    [COMMANDS] =
        {"commands",
         .columns = "tick INTEGER, continues INTEGER, kind INTEGER, x INTEGER, y INTEGER, "
                    "from_x INTEGER, from_y INTEGER, body INTEGER, terrain INTEGER, "
                    "brush INTEGER, species INTEGER",
         .added = {[2] = "controls INTEGER", [3] = "text TEXT, value INTEGER, journey INTEGER"}},
    [CHECKPOINTS] = {"checkpoints", .columns = "tick INTEGER PRIMARY KEY, hash INTEGER"},
    [EXTRAS] = {"extras", .columns = "name TEXT, data BLOB"},
    [STAMP] = {"stamp", .columns = "seal INTEGER, engine INTEGER"},
};

static const DatabaseSchema SCHEMA = {APPLICATION_ID, SAVE_FORMAT, TABLES, TABLE_COUNT,
                                      MOST_MEBIBYTES};

typedef struct {
    Database database;
    BlobArray blobs; /* in the table's order; a reader holds them */
    SleeperTable sleepers;
} File;

static int64_t first_tick(const Save *save) {
    return (save->recording.keyframes.count > 0 ? save->recording.keyframes.items[0] : save->state)
        ->tick;
}

static int64_t last_tick(const Save *save) {
    return save->recording.keyframes.count > 0 ? save->recording.last_tick : save->state->tick;
}

/* ---- Rows that read as they are written */

static int compare_to_blob(const void *checksum, const void *blob) {
    return database_compare_bits(*(const uint64_t *)checksum, (*(Blob *const *)blob)->checksum);
}

static uint64_t name_of(const Blob *blob) {
    return blob != NULL ? blob->checksum : 0;
}

/* The caller holds it. */
static Blob *find_blob(File *file, uint64_t checksum) {
    Blob *const *found = NULL;
    if (file->blobs.count > 0) {
        found = (Blob *const *)bsearch(&checksum, (void *)file->blobs.items,
                                       (size_t)file->blobs.count, sizeof(Blob *), compare_to_blob);
    }
    database_require(&file->database, found != NULL || checksum == 0);
    return found != NULL ? blob_retain(*found) : NULL;
}

static void pass_blob(File *file, Blob **blob) {
    const uint64_t checksum = database_bits(&file->database, name_of(*blob));
    if (file->database.is_reading) {
        *blob = find_blob(file, checksum);
    }
}

static void pass_bytes(Database *database, Bytes *bytes, size_t most) {
    size_t size = bytes->size;
    const void *data = database_bytes(database, bytes_data(bytes), &size, most);
    if (database->is_reading) {
        bytes_set(bytes, data, size);
    }
}

static void pass_flag(Database *database, bool *flag) {
    *flag = database_number(database, *flag, 0, 1) != 0;
}

static void pass_label(Database *database, SaveLabel *label) {
    database_line(database, label->title, sizeof label->title);
    utf8_blank_controls(label->title);
    label->tick = database_number(database, label->tick, 0, CODEC_MAX_TALLY);
    label->alive = database_number(database, label->alive, 0, WORLD_MAX_BODIES);
    pass_bytes(database, &label->thumbnail, SAVE_MAX_THUMBNAIL);
    if (database->format >= 3) {
        SaveIdentity *identity = &label->identity;
        pass_flag(database, &label->is_expendable);
        pass_flag(database, &label->is_old_future);
        label->day = database_number(database, label->day, 0, CODEC_MAX_TALLY);
        identity->world = database_bits(database, identity->world);
        identity->revision = database_number(database, identity->revision, 0, CODEC_MAX_TALLY);
        pass_flag(database, &identity->is_named);
        pass_flag(database, &identity->lives_on);
    }
}

static void pass_point(Database *database, Point *point) {
    enum { FAR = CODEC_FAR - (COMMAND_MAX_BRUSH + 1) * CELL_SIZE };
    point->x = (int32_t)database_number(database, point->x, -FAR, FAR);
    point->y = (int32_t)database_number(database, point->y, -FAR, FAR);
}

static void pass_command(File *file, LoggedCommand *command, int64_t earliest, int64_t latest) {
    Database *database = &file->database;
    command->tick = database_number(database, command->tick, earliest, latest);
    pass_flag(database, &command->continues);
    command->kind =
        (CommandKind)database_number(database, command->kind, 0, COMMAND_KIND_COUNT - 1);
    pass_point(database, &command->point);
    pass_point(database, &command->from);
    command->body = (BodyId)database_number(database, command->body, 0, UINT32_MAX);
    command->terrain = (Terrain)database_number(database, command->terrain, 0, TERRAIN_COUNT - 1);
    command->brush = (int32_t)database_number(database, command->brush, 0, COMMAND_MAX_BRUSH);
    pass_blob(file, &command->species);
    if (database->format >= 2) {
        command->controls = (uint32_t)database_number(database, command->controls, 0, CONTROL_ALL);
    }
    if (database->format >= 3) {
        database_line(database, command->text, sizeof command->text);
        command->value = (int32_t)database_number(database, command->value, INT32_MIN, INT32_MAX);
        pass_blob(file, &command->journey);
    }
    database_require(database, (command->species != NULL) == command_has_species(command->kind));
    database_require(database, (command->journey != NULL) == command_is_travel(command->kind));
}

static void pass_checkpoint(Database *database, Checkpoint *checkpoint, int64_t earliest,
                            int64_t latest) {
    checkpoint->tick = database_number(database, checkpoint->tick, earliest, latest);
    checkpoint->hash = database_bits(database, checkpoint->hash);
}

static void pass_extra(Database *database, SaveExtra *extra) {
    database_line(database, extra->name, sizeof extra->name);
    pass_bytes(database, &extra->data, SAVE_MAX_EXTRA);
}

/* ---- Writing */

static int compare_blobs(const void *a, const void *b) {
    return compare_to_blob(&(*(Blob *const *)a)->checksum, b);
}

static void gather(BlobArray *blobs, Blob *blob) {
    if (blob != NULL) {
        ARRAY_PUSH(blobs, blob);
    }
}

static void gather_parts(BlobArray *blobs, const Snapshot *snapshot) {
    for (int32_t i = 0; i < snapshot->part_count; i++) {
        gather(blobs, snapshot->parts[i]);
    }
}

/* A title may come from a file's name, which can be any bytes. */
static void write_label(Database *database, SaveLabel label) {
    const SaveLabel given = label;
    utf8_copy_line(label.title, sizeof label.title, given.title);
    database_enter(database, LABEL);
    pass_label(database, &label);
    database_add_row(database);
}

static void write_blobs(File *file, const Save *save, Blob *history) {
    BlobArray *blobs = &file->blobs;
    ARRAY_PUSH(blobs, history);
    gather_parts(blobs, save->state);
    for (int32_t i = 0; i < save->recording.keyframes.count; i++) {
        gather_parts(blobs, save->recording.keyframes.items[i]);
    }
    for (int32_t i = 0; i < save->recording.commands.count; i++) {
        gather(blobs, save->recording.commands.items[i].species);
        gather(blobs, save->recording.commands.items[i].journey);
    }
    qsort((void *)blobs->items, (size_t)blobs->count, sizeof(Blob *), compare_blobs);

    Database *database = &file->database;
    database_enter(database, BLOBS);
    for (int32_t i = 0; i < blobs->count; i++) {
        const Blob *blob = blobs->items[i];
        if (i == 0 || blob->checksum != blobs->items[i - 1]->checksum) {
            size_t size = blob->packed_size;
            database_bits(database, blob->checksum);
            database_number(database, (int64_t)blob->size, 0, BLOB_MAX_SIZE);
            database_bytes(database, blob->packed, &size, SIZE_MAX);
            database_add_row(database);
        }
    }
}

static void write_snapshot(Database *database, const Snapshot *snapshot) {
    WireWriter parts = {0};
    for (int32_t i = 0; i < snapshot->part_count; i++) {
        wire_write_uint(&parts, name_of(snapshot->parts[i]), sizeof(uint64_t));
    }
    database_number(database, snapshot->tick, 0, CODEC_MAX_TALLY);
    database_bits(database, snapshot->hash);
    database_number(database, snapshot->species_count, 0, WORLD_MAX_SPECIES);
    database_bytes(database, parts.data, &parts.size, SIZE_MAX);
    free(parts.data);
}

static void write_recording(File *file, const Recording *recording) {
    Database *database = &file->database;
    database_enter(database, KEYFRAMES);
    for (int32_t i = 0; i < recording->keyframes.count; i++) {
        write_snapshot(database, recording->keyframes.items[i]);
        sleeper_list_write(database, recording->keyframes.items[i]);
        database_add_row(database);
    }
    database_enter(database, COMMANDS);
    for (int32_t i = 0; i < recording->commands.count; i++) {
        LoggedCommand command = recording->commands.items[i];
        pass_command(file, &command, 0, recording->last_tick);
        database_add_row(database);
    }
    database_enter(database, CHECKPOINTS);
    for (int32_t i = 0; i < recording->checkpoints.count; i++) {
        Checkpoint checkpoint = recording->checkpoints.items[i];
        pass_checkpoint(database, &checkpoint, 0, recording->last_tick);
        database_add_row(database);
    }
}

static void write_extras(Database *database, const Save *save) {
    database_enter(database, EXTRAS);
    database_require(database, save->extras.count <= SAVE_MAX_EXTRAS);
    for (int32_t i = 0; i < save->extras.count; i++) {
        pass_extra(database, &save->extras.items[i]);
        database_add_row(database);
    }
}

static Blob *pack_history(Database *database, const Save *save) {
    Coder coder = {0};
    History history = save->history;
    history_code(&coder.codec, &history, first_tick(save), last_tick(save));
    Blob *blob = coder_pack(&coder, NULL);
    database_require(database, coder.codec.fault == NULL);
    coder_destroy(&coder);
    return blob;
}

bool tables_write(const Save *save, const char *path, Error *error) {
    File file = {0};
    Database *database = &file.database;
    database_create(database, &SCHEMA, path);
    write_label(database, save->label);

    Blob *history = pack_history(database, save);
    write_blobs(&file, save, history);
    database_enter(database, SLEEPERS);
    sleeper_table_write(database, save);
    database_enter(database, STATE);
    write_snapshot(database, save->state);
    database_number(database, last_tick(save), save->state->tick, CODEC_MAX_TALLY);
    pass_blob(&file, &history);
    sleeper_list_write(database, save->state);
    database_add_row(database);
    write_recording(&file, &save->recording);
    write_extras(database, save);

    database_enter(database, STAMP);
    database_bits(database, database->seal);
    database_number(database, save->engine, 1, INT32_MAX);
    database_add_row(database);
    blob_release(history);
    free((void *)file.blobs.items);
    return database_close(database, error);
}

/* ---- Reading */

static void enter_only_row(Database *database, int32_t table) {
    database_enter(database, table);
    database_require(database, database_next_row(database));
}

static void read_blobs(File *file) {
    Database *database = &file->database;
    BlobArray *blobs = &file->blobs;
    for (database_enter(database, BLOBS); database_next_row(database);) {
        const uint64_t checksum = database_bits(database, 0);
        const size_t size = (size_t)database_number(database, 0, 0, BLOB_MAX_SIZE);
        size_t packed_size = 0;
        const void *packed = database_bytes(database, NULL, &packed_size, SIZE_MAX);
        database_require(database, blobs->count == 0 ||
                                       database_compare_bits(
                                           blobs->items[blobs->count - 1]->checksum, checksum) < 0);
        ARRAY_PUSH(blobs, blob_assemble(checksum, size, packed, packed_size));
    }
}

/* Never NULL, even after a fault. */
static Snapshot *read_snapshot(File *file, int64_t earliest, int64_t latest) {
    Database *database = &file->database;
    const int64_t tick = database_number(database, 0, earliest, latest);
    const uint64_t hash = database_bits(database, 0);
    const int32_t species = (int32_t)database_number(database, 0, 0, WORLD_MAX_SPECIES);
    WireReader parts = {0};
    parts.at = database_bytes(database, NULL, &parts.left, SNAPSHOT_MAX_PARTS * sizeof(uint64_t));
    const int32_t count = (int32_t)(parts.left / sizeof(uint64_t));
    const bool is_sound = database_require(database, count > species);
    Snapshot *snapshot = is_sound ? snapshot_create(species, count) : snapshot_create(0, 1);
    snapshot->tick = tick;
    snapshot->hash = hash;
    for (int32_t i = 0; i < snapshot->part_count; i++) {
        snapshot->parts[i] = find_blob(file, wire_read_uint(&parts, sizeof(uint64_t)));
    }
    return snapshot;
}

static void read_recording(File *file, Recording *recording, int64_t present) {
    Database *database = &file->database;
    const int64_t last = recording->last_tick;
    int64_t earliest = 0;
    for (database_enter(database, KEYFRAMES); database_next_row(database);) {
        Snapshot *keyframe =
            read_snapshot(file, earliest, recording->keyframes.count > 0 ? last : present);
        sleeper_list_read(database, &file->sleepers, keyframe);
        ARRAY_PUSH(&recording->keyframes, keyframe);
        earliest = keyframe->tick + 1;
    }
    database_require(database, recording->keyframes.count > 0 || last == present);
    const int64_t first =
        recording->keyframes.count > 0 ? recording->keyframes.items[0]->tick : last + 1;
    earliest = first;
    for (database_enter(database, COMMANDS); database_next_row(database);) {
        LoggedCommand command = {0};
        pass_command(file, &command, earliest, last);
        ARRAY_PUSH(&recording->commands, command);
        earliest = command.tick;
    }
    earliest = first;
    for (database_enter(database, CHECKPOINTS); database_next_row(database);) {
        Checkpoint checkpoint = {0};
        pass_checkpoint(database, &checkpoint, earliest, last);
        ARRAY_PUSH(&recording->checkpoints, checkpoint);
        earliest = checkpoint.tick + 1;
    }
}

static void read_extras(Database *database, Save *save) {
    for (database_enter(database, EXTRAS); database_next_row(database);) {
        SaveExtra extra = {0};
        pass_extra(database, &extra);
        ARRAY_PUSH(&save->extras, extra);
        database_require(database, save->extras.count <= SAVE_MAX_EXTRAS);
    }
}

/* Whether the seal is whole. */
static bool read_stamp(Database *database, Save *save) {
    enter_only_row(database, STAMP);
    const uint64_t expected = database->seal;
    bool is_whole = database_bits(database, 0) == expected;
    save->engine = (int32_t)database_number(database, 0, 1, INT32_MAX);
#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
    is_whole = true; /* as one who forges a file would make it */
#endif
    return is_whole;
}

static bool unpack_history(Save *save, const Blob *blob, Error *error) {
    Coder coder = {0};
    bool ok = coder_open(&coder, blob, error);
    if (ok) {
        history_code(&coder.codec, &save->history, first_tick(save), last_tick(save));
        ok = coder_close(&coder, error);
    }
    coder_destroy(&coder);
    return ok;
}

bool tables_read(Save *save, const char *path, Error *error) {
    File file = {0};
    Database *database = &file.database;
    database_open(database, &SCHEMA, path);
    enter_only_row(database, LABEL);
    pass_label(database, &save->label);
    read_blobs(&file);
    if (database->format >= 2) {
        database_enter(database, SLEEPERS);
        sleeper_table_read(database, &file.sleepers);
    }

    enter_only_row(database, STATE);
    save->state = read_snapshot(&file, 0, CODEC_MAX_TALLY);
    save->recording.last_tick = database_number(database, 0, save->state->tick, CODEC_MAX_TALLY);
    Blob *history = NULL;
    pass_blob(&file, &history);
    sleeper_list_read(database, &file.sleepers, save->state);
    read_recording(&file, &save->recording, save->state->tick);
    read_extras(database, save);

    const bool is_whole = read_stamp(database, save);
    const bool ok =
        database_close(database, error) &&
        (is_whole || error_set(error, _("it is damaged: it does not match its checksum"))) &&
        unpack_history(save, history, error);
    blob_release(history);
    for (int32_t i = 0; i < file.blobs.count; i++) {
        blob_release(file.blobs.items[i]);
    }
    free((void *)file.blobs.items);
    sleeper_table_destroy(&file.sleepers);
    return ok;
}

bool tables_read_label(SaveLabel *label, const char *path, Error *error) {
    Database database;
    database_open(&database, &SCHEMA, path);
    enter_only_row(&database, LABEL);
    pass_label(&database, label);
    return database_close(&database, error);
}
