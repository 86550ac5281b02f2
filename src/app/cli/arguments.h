/* The command line. One table of flags feeds the parser, --help, the man page and completion. */
#ifndef APP_CLI_ARGUMENTS_H
#define APP_CLI_ARGUMENTS_H

#include "base/memory.h"
#include "link/address.h"
#include "terrarium/error.h"
#include "terrarium/open.h"
#include "terrarium/point.h"

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    FLAG_TICKS,
    FLAG_AVOID,
    FLAG_TOGETHER,
    FLAG_WORLD,
    FLAG_ADD,
    FLAG_HEAT,
    FLAG_SEED,
    FLAG_SEEDS,
    FLAG_SET,
    FLAG_WALK,
    FLAG_LINK,
    FLAG_LINK_NAME,
    FLAG_LINK_CA,
    FLAG_THREADS,
    FLAG_PAUSED,
    FLAG_WINDOW,
    FLAG_JOURNAL,
    FLAG_JSON,
    FLAG_SAVE,
    FLAG_CENSUS,
    FLAG_TRACE,
    FLAG_PATHS,
    FLAG_PICTURE,
    FLAG_CLIP,
    FLAG_WATCH,
    FLAG_CSV,
    FLAG_RANKING,
    FLAG_HTML,
    FLAG_SHARD,
    FLAG_MERGE,
    FLAG_DIET,
    FLAG_TO,
    FLAG_HELP,
    FLAG_VERSION,
    FLAG_COUNT
} Flag;

typedef struct {
    const char *name;
    const char *value; /* what --help calls its value; NULL if it takes none */
    const char *help;
} FlagInfo;

extern const FlagInfo FLAG_INFO[FLAG_COUNT];

typedef enum {
    OPERANDS_NONE,
    OPERANDS_WORLD,
    OPERANDS_FILES,
    OPERANDS_ENTRIES,
    OPERANDS_NAME,
    OPERANDS_SAVE,
    OPERANDS_SAVE_SPECIES,
    OPERANDS_MAP_SCEN
} Operands;

typedef enum { FLAG_REFUSED, FLAG_OPTIONAL, FLAG_REQUIRED } FlagUse;

/* What a subcommand takes. They all take --help and --version. */
typedef struct {
    Operands operands;
    const char *operands_help; /* where it differs from the usual */
    FlagUse flags[FLAG_COUNT];
    const char *help[FLAG_COUNT]; /* likewise */
} Grammar;

bool grammar_takes(const Grammar *grammar, Flag flag);
const char *grammar_help(const Grammar *grammar, Flag flag);

enum { ARENA_MAX_SEEDS = 1000, ARENA_MAX_SHARDS = 100000 };

typedef struct {
    int32_t number, count; /* the number is from 1 */
} Shard;

/* Its texts point into the words that were parsed. */
typedef struct {
    const char *program; /* as it was typed, for the commands that we suggest */
    ARRAY(const char *) operands;
    ARRAY(const char *) settings;
    ARRAY(const char *) additions;
    const char *given[FLAG_COUNT]; /* each flag's value, "" if it takes none; NULL if left out */
    ARRAY(char *) found;           /* paths that have taken the place of words */
    int64_t ticks, seed;
    int32_t threads, seeds, heat;
    Shard shard;
    Diet diet;
    Point window, walk;
    Avoid avoid;
    LinkAddress link;
} Arguments;

/* False for bad usage. Free the arguments either way. */
bool arguments_parse(Arguments *arguments, const Grammar *grammar, char *const *words,
                     int32_t count, Error *error);
void arguments_free(Arguments *arguments);

/* Lets a file to read be named "assets/..." from any folder. */
void arguments_find_assets(Arguments *arguments, const Grammar *grammar, const char *assets);

/* The result points into both. */
WorldOptions arguments_world(const Arguments *arguments, const char *assets);

#endif
