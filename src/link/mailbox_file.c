#include "link/mailbox_file.h"

#include "base/files.h"
#include "base/hash.h"
#include "platform/file.h"
#include "platform/process.h"
#include "store/connection.h"

#include <inttypes.h>
#include <stdlib.h>

static const char SETUP[] = VERBATIM(
    "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
    "BEGIN EXCLUSIVE;"
    "CREATE TABLE IF NOT EXISTS mailbox (number INTEGER PRIMARY KEY, data BLOB);"
    "CREATE TABLE IF NOT EXISTS log (number INTEGER PRIMARY KEY, data BLOB);"
    "COMMIT");

static void code_entry(Codec *codec, LoggedJourney *entry) {
    CODE(codec, entry->mark, INT64_MIN, INT64_MAX);
    parcel_code(codec, &entry->parcel);
}

/* ---- Reading */

static Codec read_row(sqlite3_stmt *row) {
    const void *data = sqlite3_column_blob(row, 1);
    return codec_reading(data != NULL ? data : "", (size_t)sqlite3_column_bytes(row, 1));
}

static int read_mailbox(MailboxFile *file, Mailbox *mailbox) {
    sqlite3_stmt *row = NULL;
    const int result =
        sqlite3_prepare_v2(file->connection, VERBATIM("SELECT * FROM mailbox"), -1, &row, NULL);
    bool is_sound = true;
    if (result == SQLITE_OK && sqlite3_step(row) == SQLITE_ROW) {
        const WireReader bytes = read_row(row).reader;
        is_sound = mailbox_read(bytes.at, bytes.left, mailbox) && mailbox->id != 0;
    }
    const int ending = sqlite3_finalize(row);
    return result != SQLITE_OK ? result : (is_sound ? ending : SQLITE_CORRUPT);
}

static int read_log(MailboxFile *file, const Mailbox *mailbox, TravelLog *log) {
    sqlite3_stmt *row = NULL;
    const int result = sqlite3_prepare_v2(
        file->connection, VERBATIM("SELECT * FROM log ORDER BY number"), -1, &row, NULL);
    Mailbox marks = {.last_mark = mailbox->first_mark};
    bool is_sound = true;
    while (result == SQLITE_OK && is_sound && sqlite3_step(row) == SQLITE_ROW) {
        Codec codec = read_row(row);
        LoggedJourney entry = {0};
        code_entry(&codec, &entry);
        is_sound = codec_finish(&codec);
        log->first = log->entries.count == 0 ? sqlite3_column_int64(row, 0) : log->first;
        travel_log_add(log, &marks, entry);
    }
    file->log_end = log->first + log->entries.count;
    const int ending = sqlite3_finalize(row);
    is_sound = is_sound && marks.last_mark == mailbox->last_mark;
    return result != SQLITE_OK ? result : (is_sound ? ending : SQLITE_CORRUPT);
}

/* ---- Opening */

static Path path_of(const Path *folder, uint64_t key) {
    return path_join(folder->text, message_format("%016" PRIx64 ".sqlite", key).text);
}

/* Both are left empty if the file is new. */
static int open_file(MailboxFile *file, Path path, Mailbox *mailbox, TravelLog *log) {
    mailbox_file_close(file);
    mailbox_clear(mailbox);
    travel_log_clear(log);
    file->path = path;
    int result = connection_open(&file->connection, path.text, NULL,
                                 SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);
    result = result == SQLITE_OK ? sqlite3_exec(file->connection, SETUP, NULL, NULL, NULL) : result;
    result = result == SQLITE_OK ? read_mailbox(file, mailbox) : result;
    return result == SQLITE_OK ? read_log(file, mailbox, log) : result;
}

/* Leaves the file open that the world is to use, and sets the key to suit. `is_copy` tells that
 * another file answers, or has answered, for the world's animals. */
static int find_file(MailboxFile *file, const Path *folder, Mailbox *mailbox, Mailbox *stored,
                     TravelLog *log, bool *is_copy) {
    const bool was_linked = mailbox->id != 0;
    const bool has_moved = was_linked && !path_exists(path_of(folder, mailbox->key).text);
    int result =
        has_moved ? SQLITE_OK : open_file(file, path_of(folder, mailbox->key), stored, log);
    const bool is_made_anew = !was_linked && mailbox->created > stored->created;
    if (result == SQLITE_OK && stored->id != 0 && is_made_anew) {
        mailbox->key = hash_bytes(mailbox->key, &mailbox->created, sizeof mailbox->created);
        result = open_file(file, path_of(folder, mailbox->key), stored, log);
    }
    if (result == SQLITE_BUSY) { /* the other program sees to those that are under way */
        mailbox_empty(mailbox);
    }
    *is_copy = result == SQLITE_BUSY ||
               (result == SQLITE_OK && was_linked &&
                (stored->id != mailbox->id || stored->openings < mailbox->openings));
    if (*is_copy) {
        mailbox->key = process_unique_number();
        result = open_file(file, path_of(folder, mailbox->key), stored, log);
    }
    return result;
}

/* In a copy, all that are under way may have ended their trips since it was made. */
static void start_afresh(const MailboxFile *file, Mailbox *mailbox, bool is_copy) {
    for (int32_t i = 0; i < mailbox->outbox.count; i++) {
        mailbox->outbox.items[i].is_grounded = true;
    }
    for (int32_t i = 0; i < mailbox->inbox.count; i++) {
        mailbox->inbox.items[i].is_grounded = true;
    }
    mailbox->id = process_unique_number() | 1;
    mailbox->created = file_info(file->path.text).written;
    mailbox->openings = 0;
    mailbox->first_mark = mailbox->last_mark = is_copy ? process_unique_number() | 1 : 0;
}

/* A save is ahead only if it got to the disk first, and the file has not been opened since. */
static void take_the_newer(Mailbox *mailbox, Mailbox *stored, TravelLog *log) {
    if (mailbox->secret != stored->secret || mailbox->revision <= stored->revision) {
        mailbox_clear(mailbox);
        *mailbox = *stored;
        *stored = (Mailbox){0};
    } else if (stored->last_mark == mailbox->last_mark) {
        mailbox->first_mark = stored->first_mark;
    } else {
        const int64_t end = log->first + log->entries.count;
        travel_log_clear(log);
        log->first = end;
        mailbox->first_mark = mailbox->last_mark;
    }
}

static void explain(MailboxFile *file, int result, Error *error) {
    connection_explain(file->connection, result, true, error);
    error_set(error,
              result == SQLITE_CORRUPT || result == SQLITE_NOTADB
                  ? _("%s: cannot use this world's travel log: %s. Delete that file to link "
                      "the world without it")
                  : _("%s: cannot use this world's travel log: %s"),
              file->path.text, error->message);
}

bool mailbox_file_open(MailboxFile *file, Mailbox *mailbox, TravelLog *log, Error *error) {
    Path folder;
    if (!data_folder("link", &folder, error)) {
        return false;
    }
    Mailbox stored = {0};
    bool is_copy = false;
    const int result = find_file(file, &folder, mailbox, &stored, log, &is_copy);
    if (result != SQLITE_OK) {
        explain(file, result, error);
        mailbox_file_close(file);
    } else if (stored.id == 0) {
        start_afresh(file, mailbox, is_copy);
    } else {
        take_the_newer(mailbox, &stored, log);
    }
    mailbox_clear(&stored);
    mailbox->openings++;
    mailbox->secret = process_unique_number();
    mailbox->revision = 1; /* and the file's counts as 0, so there is a change to write */
    return result == SQLITE_OK;
}

void mailbox_file_close(MailboxFile *file) {
    sqlite3_close(file->connection);
    *file = (MailboxFile){0};
}

/* ---- Writing */

MailboxChanges mailbox_file_changes(const MailboxFile *file, const Mailbox *mailbox,
                                    const TravelLog *log) {
    MailboxChanges changes = {.revision = mailbox->revision, .log_first = log->first};
    if (file->connection == NULL || file->revision == mailbox->revision) {
        return changes;
    }
    changes.mailbox = mailbox_write(mailbox);
    changes.added.first = file->log_end > log->first ? file->log_end : log->first;
    for (int64_t i = changes.added.first - log->first; i < log->entries.count; i++) {
        const LoggedJourney *entry = &log->entries.items[i];
        ARRAY_PUSH(&changes.added.entries,
                   (LoggedJourney){entry->mark, parcel_copy(&entry->parcel)});
    }
    return changes;
}

/* Does nothing after a failure. */
static void execute(MailboxFile *file, int *result, const char *sql, int64_t number,
                    const void *data, size_t size) {
    sqlite3_stmt *statement = NULL;
    if (*result == SQLITE_OK) {
        *result = sqlite3_prepare_v2(file->connection, sql, -1, &statement, NULL);
    }
    if (*result == SQLITE_OK) {
        sqlite3_bind_int64(statement, 1, number);
        if (data != NULL) {
            sqlite3_bind_blob64(statement, 2, data, size, SQLITE_STATIC);
        }
        sqlite3_step(statement);
        *result = sqlite3_finalize(statement);
    }
}

static int write_changes(MailboxFile *file, MailboxChanges *changes) {
    int result = sqlite3_exec(file->connection, "BEGIN", NULL, NULL, NULL);
    execute(file, &result, VERBATIM("REPLACE INTO mailbox VALUES (?, ?)"), 0,
            bytes_data(&changes->mailbox), changes->mailbox.size);
    execute(file, &result, VERBATIM("DELETE FROM log WHERE number < ?"), changes->log_first, NULL,
            0);
    for (int32_t i = 0; i < changes->added.entries.count; i++) {
        Codec codec = {0};
        code_entry(&codec, &changes->added.entries.items[i]);
        execute(file, &result, VERBATIM("REPLACE INTO log VALUES (?, ?)"), changes->added.first + i,
                codec.writer.data, codec.writer.size);
        free(codec.writer.data);
    }
    return result == SQLITE_OK ? sqlite3_exec(file->connection, "COMMIT", NULL, NULL, NULL)
                               : result;
}

bool mailbox_file_write(MailboxFile *file, MailboxChanges *changes, Error *error) {
    const int result = changes->mailbox.size > 0 ? write_changes(file, changes) : SQLITE_OK;
    if (result != SQLITE_OK) {
        connection_explain(file->connection, result, false, error);
        error_set(error, _("%s: cannot write this world's travel log: %s"), file->path.text,
                  error->message);
        sqlite3_exec(file->connection, "ROLLBACK", NULL, NULL, NULL);
    } else if (changes->mailbox.size > 0) {
        file->revision = changes->revision;
        file->log_end = changes->added.first + changes->added.entries.count;
    }
    bytes_clear(&changes->mailbox);
    travel_log_clear(&changes->added);
    return result == SQLITE_OK;
}
