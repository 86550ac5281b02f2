/* A mailbox and its travel log in the player's data folder. They are written there before any other
 * world is told of a change, so they are right after a kill, however old the last save is. */
#ifndef LINK_MAILBOX_FILE_H
#define LINK_MAILBOX_FILE_H

#include "link/mailbox.h"

/* All zeroes is closed, and takes writes as if it were open. */
typedef struct {
    struct sqlite3 *connection; /* which locks the file */
    Path path;
    int64_t revision; /* of the mailbox in it */
    int64_t log_end;  /* the number after that of its last entry */
} MailboxFile;

/* What a file lacks. It shares nothing that can change. */
typedef struct {
    Bytes mailbox;
    int64_t revision, log_first;
    TravelLog added;
} MailboxChanges;

/* Gives a world its mailbox and log, and opens their file. The mailbox is the one that was saved
 * with the world, or has only a key; the file's takes its place if that is newer. Write the changes
 * before using it, and only clear it after a failure.
 *
 * A world that was linked on another computer, or that is linked in another program now, is a copy:
 * it gets a new id, and a log that knows none of its marks. */
bool mailbox_file_open(MailboxFile *file, Mailbox *mailbox, TravelLog *log, Error *error);
void mailbox_file_close(MailboxFile *file);

MailboxChanges mailbox_file_changes(const MailboxFile *file, const Mailbox *mailbox,
                                    const TravelLog *log);

/* All or none, and it waits for the disk. It clears the changes. */
bool mailbox_file_write(MailboxFile *file, MailboxChanges *changes, Error *error);

#endif
