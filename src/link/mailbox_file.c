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
        Codec codec = read_row(row);
        mailbox_code(&codec, mailbox);
        is_sound = codec_finish(&codec);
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
    file->revision = mailbox->revision;
    return result == SQLITE_OK ? read_log(file, mailbox, log) : result;
}

static void restart_log(Mailbox *mailbox, TravelLog *log, uint64_t mark) {
    const int64_t end = log->first + log->entries.count;
    travel_log_clear(log);
    log->first = end;
    mailbox->first_mark = mailbox->last_mark = mark;
    mailbox->revision++;
}

/* Those in its outbox may have been delivered since it was copied. */
static void become_copy(Mailbox *mailbox, TravelLog *log) {
    for (int32_t i = 0; i < mailbox->outbox.count; i++) {
        mailbox->outbox.items[i].is_grounded = true;
    }
    restart_log(mailbox, log, mailbox->last_mark != 0 ? process_unique_number() : 0);
}

static int find_file(MailboxFile *file, const Path *folder, Mailbox *mailbox, Mailbox *stored,
                     TravelLog *log, double written) {
    const bool was_linked = mailbox->id != 0;
    const bool has_moved = was_linked && !path_exists(path_of(folder, mailbox->key).text);
    int result =
        has_moved ? SQLITE_OK : open_file(file, path_of(folder, mailbox->key), stored, log);
    if (result == SQLITE_OK && stored->id != 0 && written > stored->created) { /* made anew since */
        mailbox->key = hash_bytes(mailbox->key, &written, sizeof written);
        result = open_file(file, path_of(folder, mailbox->key), stored, log);
    }
    if (result == SQLITE_BUSY) { /* the other program sees to those that are under way */
        mailbox_empty(mailbox);
    }
    if (result == SQLITE_BUSY || (result == SQLITE_OK && was_linked && stored->id != mailbox->id)) {
        mailbox->key = process_unique_number();
        result = open_file(file, path_of(folder, mailbox->key), stored, log);
    }
    return result;
}

bool mailbox_file_open(MailboxFile *file, Mailbox *mailbox, TravelLog *log, double written,
                       Error *error) {
    Path folder;
    if (!data_folder("link", &folder, error)) {
        return false;
    }
    Mailbox stored = {0};
    const int result = find_file(file, &folder, mailbox, &stored, log, written);
    if (result != SQLITE_OK) {
        connection_explain(file->connection, result, true, error);
        error_set(error, _("%s: cannot use this world's travel log: %s"), file->path.text,
                  error->message);
        mailbox_file_close(file);
    } else if (stored.id == 0) {
        become_copy(mailbox, log);
        mailbox->id = process_unique_number() | 1;
        mailbox->created = file_info(file->path.text).written;
    } else if (stored.revision >= mailbox->revision) {
        const Mailbox saved = *mailbox;
        *mailbox = stored;
        stored = saved;
    } else if (stored.last_mark == mailbox->last_mark) { /* the save got to the disk first */
        mailbox->first_mark = stored.first_mark;
    } else {
        restart_log(mailbox, log, mailbox->last_mark);
    }
    mailbox_clear(&stored);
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
    Codec codec = {0};
    Mailbox copy = *mailbox;
    mailbox_code(&codec, &copy);
    bytes_set(&changes.mailbox, codec.writer.data, codec.writer.size);
    free(codec.writer.data);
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
