/* The things that the program can be asked to do. Each has a file of its own. */
#ifndef APP_CLI_SUBCOMMAND_H
#define APP_CLI_SUBCOMMAND_H

#include "app/cli/arguments.h"
#include "base/message.h"
#include "script/document/value.h"

enum { STATUS_OK = 0, STATUS_FAILED = 1, STATUS_USAGE = 2 };

typedef struct {
    const char *name; /* "" for the one that needs none */
    const char *summary;
    Grammar grammar;
    bool writes_files; /* which a closed pipe must not cut short */
    int (*perform)(const Arguments *arguments, const char *assets); /* gives the exit status */
} Subcommand;

extern const Subcommand SUBCOMMAND_PLAY, SUBCOMMAND_RUN, SUBCOMMAND_NEW, SUBCOMMAND_CHECK,
    SUBCOMMAND_ARENA, SUBCOMMAND_LIST, SUBCOMMAND_ROUTE, SUBCOMMAND_REPLAY, SUBCOMMAND_EXTRACT;

/* These print on standard error. The first gives STATUS_FAILED. */
int subcommand_fail(const Error *error);
void subcommand_tell_text(const char *note);
#define subcommand_tell(...) subcommand_tell_text(message_format(__VA_ARGS__).text)
void subcommand_warn(const Warnings *warnings);

/* For bad usage. Gives STATUS_USAGE. */
int subcommand_refuse(const Subcommand *subcommand, const Error *error);

/* Shows on the screen why a world could not be opened or saved, for a player who has no terminal.
 * `terrarium __alert MESSAGE` is the process that shows it. */
#define ALERT_SUBCOMMAND "__alert"

/* Does nothing in a terminal. A launcher cannot be told from a script, so another process shows the
 * message, and nothing waits for that one. `program` is argv[0]. */
void alert_raise(const char *program, const Error *error);

#endif
