#include "app/cli/arguments.h"

#include "app/cli/assets.h"
#include "base/geometry.h"
#include "base/message.h"
#include "base/utf8.h"
#include "base/words.h"
#include "content/entry_search.h"
#include "nav/trip.h"
#include "platform/path.h"
#include "platform/thread.h"
#include "sim/rules/rules.h"
#include "store/save.h"
#include "ui/model/window.h"

#include <inttypes.h>
#include <string.h>

const FlagInfo FLAG_INFO[FLAG_COUNT] = {
    [FLAG_TICKS] = {"--ticks", "N", N_("advance this many ticks; 0 just reports")},
    [FLAG_AVOID] = {"--avoid", "METHOD", N_("straight, bypass, corners, search or auto")},
    [FLAG_TOGETHER] = {"--together", NULL, N_("put all the entries in one world")},
    [FLAG_WORLD] = {"--world", "WORLD", N_("the scenario to play in (default: match)")},
    [FLAG_ADD] = {"--add", "FILE",
                  N_("release ten of a species, or of each in a folder; may be repeated")},
    [FLAG_HEAT] = {"--heat", "N", N_("release only heat N of those, as the arena does")},
    [FLAG_SEED] = {"--seed", "N", N_("the seed of all chance (default: the scenario's, or 1)")},
    [FLAG_SEEDS] =
        {"--seeds", "N",
         N_("how many worlds each entry plays in (default: 8, or 4 if over 16 play alone)")},
    [FLAG_SET] = {"--set", "RULE=VALUE", N_("override a rule, or the preset; may be repeated")},
    [FLAG_WALK] = {"--walk", "DX,DY", N_("move an endless world's observer so many pixels a tick")},
    [FLAG_LINK] = {"--link", "ADDRESS", N_("trade animals in a room: mqtt://HOST:PORT/ROOM")},
    [FLAG_LINK_NAME] = {"--link-name", "NAME", N_("what the room calls this world")},
    [FLAG_LINK_CA] = {"--link-ca", "FILE", N_("the authority of an mqtts:// broker's certificate")},
    [FLAG_THREADS] = {"--threads", "N",
                      N_("changes only the speed (default: one for each processor)")},
    [FLAG_PAUSED] = {"--paused", NULL, N_("start paused")},
    [FLAG_WINDOW] = {"--window", "WxH", N_("the window's size, such as 1280x720")},
    [FLAG_JOURNAL] = {"--journal", "FILE", N_("note each action and its result in FILE")},
    [FLAG_JSON] = {"--json", NULL, N_("print the results as one JSON object")},
    [FLAG_SAVE] = {"--save", "FILE", N_("save the world and its history at the end")},
    [FLAG_CENSUS] = {"--census", "FILE", N_("write CSV with a row for each species and tick")},
    [FLAG_TRACE] = {"--trace", "FILE", N_("write CSV with a row for each body and tick")},
    [FLAG_PATHS] = {"--paths", "FILE", N_("write CSV with the cells of each walk")},
    [FLAG_PICTURE] = {"--picture", "FILE", N_("write a PNG of how things stand at the end")},
    [FLAG_CLIP] = {"--clip", "FILE", N_("write an animated WebP of the last ten seconds")},
    [FLAG_WATCH] = {"--watch", "WHOM",
                    N_("show the turns of a species or an id, as in 12@100-200")},
    [FLAG_CSV] = {"--csv", "FILE", N_("write CSV with a row for each match")},
    [FLAG_RANKING] = {"--ranking", "FILE", N_("write CSV with a row for each entry")},
    [FLAG_HTML] = {"--html", "FILE", N_("write the ranking as a web page")},
    [FLAG_SHARD] = {"--shard", "I/N", N_("play only share I of N, from 1, and write its CSV")},
    [FLAG_MERGE] = {"--merge", NULL, N_("play nothing, and rank the shards' CSV files")},
    [FLAG_DIET] = {"--diet", "DIET", N_("plant, herbivore (the default) or carnivore")},
    [FLAG_TO] = {"--to", "DIR", N_("the folder to write in (default: the current one)")},
    [FLAG_HELP] = {"--help", NULL, N_("show this help")},
    [FLAG_VERSION] = {"--version", NULL, N_("show the version")},
};

bool grammar_takes(const Grammar *grammar, Flag flag) {
    return grammar->flags[flag] != FLAG_REFUSED || flag == FLAG_HELP || flag == FLAG_VERSION;
}

const char *grammar_help(const Grammar *grammar, Flag flag) {
    return grammar->help[flag] != NULL ? grammar->help[flag] : FLAG_INFO[flag].help;
}

typedef struct {
    Arguments *arguments;
    const Grammar *grammar;
    char *const *next;
    char *const *end;
} Parser;

static bool read_number(Flag flag, const char *text, int64_t low, int64_t high, int64_t *number,
                        Error *error) {
    return words_to_integer(text, low, high, number) ||
           error_set(error,
                     _("%s takes a whole number from %" PRId64 " to %" PRId64 ", not \"%s\""),
                     FLAG_INFO[flag].name, low, high, text);
}

static bool read_count(Flag flag, const char *text, int32_t most, int32_t *count, Error *error) {
    int64_t number = 0;
    const bool ok = read_number(flag, text, 1, most, &number, error);
    *count = (int32_t)number;
    return ok;
}

/* Two whole numbers within the box, with one of the separators between them. */
static bool read_pair(const char *text, const char *separators, Box range, Point *pair) {
    char *rest = NULL;
    const int64_t x = strtoll(text, &rest, 10);
    int64_t y = 0;
    const bool ok =
        rest != text && strspn(rest, separators) > 0 && x >= range.min.x && x <= range.max.x &&
        words_to_integer(rest + 1 + strspn(rest + 1, " "), range.min.y, range.max.y, &y);
    *pair = (Point){(int32_t)x, (int32_t)y};
    return ok;
}

static bool read_window(const char *text, Point *window, Error *error) {
    const Box range = {{WINDOW_MIN_WIDTH, WINDOW_MIN_HEIGHT}, {WINDOW_MAX_SIDE, WINDOW_MAX_SIDE}};
    return read_pair(text, "xX", range, window) ||
           error_set(error, _("--window takes a size from %dx%d to %dx%d, not \"%s\""), range.min.x,
                     range.min.y, range.max.x, range.max.y, text);
}

static bool read_shard(const char *text, Shard *shard, Error *error) {
    Point pair;
    const bool ok =
        read_pair(text, "/", (Box){{1, 1}, {ARENA_MAX_SHARDS, ARENA_MAX_SHARDS}}, &pair);
    *shard = (Shard){pair.x, pair.y};
    return (ok && pair.x <= pair.y) ||
           error_set(error, _("--shard takes I/N, with I from 1 to N and N up to %d, not \"%s\""),
                     ARENA_MAX_SHARDS, text);
}

static bool read_walk(const char *text, Point *walk, Error *error) {
    enum { FASTEST = WORLD_MAX_SIDE / 2 };
    return read_pair(text, ",", box_around((Point){0, 0}, FASTEST), walk) ||
           error_set(error,
                     _("--walk takes two whole numbers from %d to %d, such as 40,-10, not \"%s\""),
                     -FASTEST, FASTEST, text);
}

/* Gives its index, or WORDS_NONE with the error set. */
static int32_t read_choice(Flag flag, const char *text, const char *const *names, int32_t count,
                           Error *error) {
    const int32_t index = words_find(names, count, text);
    if (index == WORDS_NONE) {
        error_set(error, _("%s cannot be \"%s\": %s"), FLAG_INFO[flag].name, text,
                  words_hint(names, count, text).text);
    }
    return index;
}

static Path without_extension(const char *path) {
    return path_join(path_folder(path).text, path_stem(path).text);
}

static bool check_picture_name(const char *path, Error *error) {
    static const char *const OTHER_FORMATS[] = {"jpg", "jpeg", "gif", "bmp", "webp",
                                                "tif", "tiff", "svg", "pdf"};
    return words_find(OTHER_FORMATS, COUNT_OF(OTHER_FORMATS), path_extension(path)) == WORDS_NONE ||
           error_set(error, _("--picture writes only PNG: name the file \"%s.png\""),
                     without_extension(path).text);
}

static bool check_clip_name(const char *path, Error *error) {
    static const char *const OTHER_FORMATS[] = {"gif", "png",  "apng", "jpg", "jpeg", "avif",
                                                "mp4", "webm", "mov",  "mkv", "avi"};
    return words_find(OTHER_FORMATS, COUNT_OF(OTHER_FORMATS), path_extension(path)) == WORDS_NONE ||
           error_set(error, _("--clip writes only WebP: name the file \"%s.webp\""),
                     without_extension(path).text);
}

static bool check_page_name(const char *path, Error *error) {
    static const char *const OTHER_FORMATS[] = {"pdf", "csv", "xlsx", "doc", "docx", "md", "png"};
    return words_find(OTHER_FORMATS, COUNT_OF(OTHER_FORMATS), path_extension(path)) == WORDS_NONE ||
           error_set(error, _("--html writes only HTML: name the file \"%s.html\""),
                     without_extension(path).text);
}

static bool check_csv_name(Flag flag, const char *path, Error *error) {
    static const char *const OTHER_FORMATS[] = {"xlsx", "xls", "ods", "numbers"};
    return words_find(OTHER_FORMATS, COUNT_OF(OTHER_FORMATS), path_extension(path)) == WORDS_NONE ||
           error_set(error,
                     _("%s writes only CSV, which any spreadsheet opens: name the file \"%s.csv\""),
                     FLAG_INFO[flag].name, without_extension(path).text);
}

static bool read_setting(const char *text, Arguments *arguments, Error *error) {
    RuleChoices trial = {0};
    ARRAY_PUSH(&arguments->settings, text);
    return rules_choose_setting(&trial, text, error) ||
           error_set(error, "--set: %s", error->message);
}

static bool read_value(Flag flag, const char *text, Arguments *arguments, Error *error) {
    if (arguments->given[flag] != NULL && flag != FLAG_SET && flag != FLAG_ADD) {
        return error_set(error, _("%s is given twice"), FLAG_INFO[flag].name);
    }
    arguments->given[flag] = text;
    int32_t index = 0;
    switch (flag) {
    case FLAG_TICKS:
        return read_number(flag, text, 0, INT64_MAX, &arguments->ticks, error);
    case FLAG_SEED:
        return read_number(flag, text, 0, INT64_MAX, &arguments->seed, error);
    case FLAG_THREADS:
        return read_count(flag, text, WORLD_MAX_THREADS, &arguments->threads, error);
    case FLAG_SEEDS:
        return read_count(flag, text, ARENA_MAX_SEEDS, &arguments->seeds, error);
    case FLAG_HEAT:
        return read_count(flag, text, ENTRIES_MAX, &arguments->heat, error);
    case FLAG_SHARD:
        return read_shard(text, &arguments->shard, error);
    case FLAG_DIET:
        index = read_choice(flag, text, DIET_NAMES, DIET_COUNT, error);
        arguments->diet = (Diet)index;
        return index != WORDS_NONE;
    case FLAG_WINDOW:
        return read_window(text, &arguments->window, error);
    case FLAG_WALK:
        return read_walk(text, &arguments->walk, error);
    case FLAG_LINK:
        return link_address_parse(text, &arguments->link, error) ||
               error_set(error, "--link: %s", error->message);
    case FLAG_AVOID:
        index = read_choice(flag, avoid_short_name(text), AVOID_NAMES, AVOID_COUNT, error);
        arguments->avoid = (Avoid)index;
        return index != WORDS_NONE;
    case FLAG_PICTURE:
        return check_picture_name(text, error);
    case FLAG_CLIP:
        return check_clip_name(text, error);
    case FLAG_HTML:
        return check_page_name(text, error);
    case FLAG_CENSUS:
    case FLAG_TRACE:
    case FLAG_PATHS:
    case FLAG_CSV:
    case FLAG_RANKING:
        return check_csv_name(flag, text, error);
    case FLAG_ADD:
        ARRAY_PUSH(&arguments->additions, text);
        return true;
    case FLAG_SET:
        return read_setting(text, arguments, error);
    default:
        return true;
    }
}

static bool find_flag(const Grammar *grammar, const char *word, Flag *found, Error *error) {
    char name[64];
    utf8_copy(name, (size_t)int_min((int32_t)strcspn(word, "=") + 1, sizeof name), word);
    const char *offered[FLAG_COUNT];
    int32_t count = 0;
    for (Flag flag = 0; flag < FLAG_COUNT; flag++) {
        const bool is_offered = grammar_takes(grammar, flag);
        if (words_equal(name, FLAG_INFO[flag].name)) {
            *found = flag;
            return is_offered || error_set(error, _("%s belongs to another subcommand"), name);
        }
        if (is_offered) {
            offered[count++] = FLAG_INFO[flag].name;
        }
    }
    return error_set(error, _("unknown flag \"%s\": %s"), name,
                     words_hint(offered, count, name).text);
}

static bool parse_flag(Parser *parser, const char *word, Error *error) {
    Flag flag = FLAG_HELP;
    if (!find_flag(parser->grammar, word, &flag, error)) {
        return false;
    }
    const FlagInfo *info = &FLAG_INFO[flag];
    const char *equals = strchr(word, '=');
    const char *value = "";
    if (equals != NULL && info->value == NULL) {
        return error_set(error, _("%s takes no value"), info->name);
    }
    if (equals != NULL) {
        value = equals + 1;
    } else if (info->value != NULL && parser->next < parser->end &&
               strncmp(*parser->next, "--", 2) != 0) {
        value = *parser->next++;
    }
    if (info->value != NULL && value[0] == '\0') {
        return error_set(error, _("%s needs a value: %s %s"), info->name, info->name, info->value);
    }
    return read_value(flag, value, parser->arguments, error);
}

static bool check_complete(const Arguments *arguments, const Grammar *grammar, Error *error) {
    static const int32_t MOST[] = {
        [OPERANDS_NONE] = 0,          [OPERANDS_WORLD] = 1,
        [OPERANDS_FILES] = INT32_MAX, [OPERANDS_ENTRIES] = INT32_MAX,
        [OPERANDS_NAME] = 1,          [OPERANDS_SAVE] = 1,
        [OPERANDS_MAP_SCEN] = 2,      [OPERANDS_SAVE_SPECIES] = INT32_MAX};
    const int32_t most = MOST[grammar->operands];
    if (arguments->operands.count > most) {
        return error_set(error, _("unexpected argument \"%s\""), arguments->operands.items[most]);
    }
    if (grammar->operands == OPERANDS_NAME && arguments->operands.count == 0) {
        return error_set(error, _("give the species a NAME"));
    }
    if (grammar->operands == OPERANDS_SAVE && arguments->operands.count == 0) {
        return error_set(error, _("name the FILE of a saved world"));
    }
    if (grammar->operands == OPERANDS_WORLD && arguments->operands.count > 0 &&
        arguments->given[FLAG_SEED] != NULL && save_is_named(arguments->operands.items[0])) {
        return error_set(error, _("--seed cannot be used with a saved world, which keeps its own"));
    }
    if (arguments->given[FLAG_HEAT] != NULL && arguments->additions.count == 0) {
        return error_set(error, _("--heat needs the entries: give them with --add"));
    }
    for (Flag flag = FLAG_LINK_NAME; flag <= FLAG_LINK_CA; flag++) {
        if (arguments->given[flag] != NULL && arguments->given[FLAG_LINK] == NULL) {
            return error_set(error, _("%s needs --link"), FLAG_INFO[flag].name);
        }
    }
    if (most == INT32_MAX && arguments->operands.count == 0) {
        return error_set(error, _("name at least one FILE"));
    }
    if (grammar->operands == OPERANDS_MAP_SCEN && arguments->operands.count < most) {
        return error_set(error, _("name a MAP and a SCEN"));
    }
    for (Flag flag = 0; flag < FLAG_COUNT; flag++) {
        if (grammar->flags[flag] == FLAG_REQUIRED && arguments->given[flag] == NULL) {
            return error_set(error, _("%s %s is required"), FLAG_INFO[flag].name,
                             FLAG_INFO[flag].value);
        }
    }
    return true;
}

static bool only_asks(const Arguments *arguments) {
    return arguments->given[FLAG_HELP] != NULL || arguments->given[FLAG_VERSION] != NULL;
}

bool arguments_parse(Arguments *arguments, const Grammar *grammar, char *const *words,
                     int32_t count, Error *error) {
    *arguments = (Arguments){.seed = 1,
                             .shard = {1, 1},
                             .diet = DIET_HERBIVORE,
                             .threads = int_clamp(thread_processor_count(), 1, WORLD_MAX_THREADS)};
    Parser parser = {arguments, grammar, words, words + count};
    bool only_operands = false;
    while (parser.next < parser.end && !only_asks(arguments)) {
        const char *word = *parser.next++;
        if (only_operands || word[0] != '-') {
            ARRAY_PUSH(&arguments->operands, word);
        } else if (strcmp(word, "--") == 0) {
            only_operands = true;
        } else if (!parse_flag(&parser, strcmp(word, "-h") == 0 ? "--help" : word, error)) {
            return false;
        }
    }
    return only_asks(arguments) || check_complete(arguments, grammar, error);
}

void arguments_free(Arguments *arguments) {
    free((void *)arguments->operands.items);
    free((void *)arguments->settings.items);
    free((void *)arguments->additions.items);
    for (int32_t i = 0; i < arguments->found.count; i++) {
        free(arguments->found.items[i]);
    }
    free((void *)arguments->found.items);
}

static void find_asset(Arguments *arguments, const char *assets, const char **word) {
    Path path;
    if (*word != NULL && assets_find_named(assets, *word, &path)) {
        char *copy = memory_or_exit(strdup(path.text));
        ARRAY_PUSH(&arguments->found, copy);
        *word = copy;
    }
}

void arguments_find_assets(Arguments *arguments, const Grammar *grammar, const char *assets) {
    for (int32_t i = 0; grammar->operands != OPERANDS_NAME && i < arguments->operands.count; i++) {
        find_asset(arguments, assets, &arguments->operands.items[i]);
    }
    for (int32_t i = 0; i < arguments->additions.count; i++) {
        find_asset(arguments, assets, &arguments->additions.items[i]);
    }
    find_asset(arguments, assets, &arguments->given[FLAG_WATCH]);
    find_asset(arguments, assets, &arguments->given[FLAG_WORLD]);
}

WorldOptions arguments_world(const Arguments *arguments, const char *assets) {
    return (WorldOptions){
        .assets = assets,
        .scenario = arguments->operands.count > 0 ? arguments->operands.items[0] : "meadow",
        .has_seed = arguments->given[FLAG_SEED] != NULL,
        .seed = (uint64_t)arguments->seed,
        .settings = arguments->settings.items,
        .setting_count = arguments->settings.count,
        .additions = arguments->additions.items,
        .addition_count = arguments->additions.count,
        .heat = arguments->heat,
    };
}
