#include "app/jobs/contest_command.h"

#include "app/cli/help.h"
#include "base/utf8.h"
#include "sim/rules/lasting.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { FEW_FILES = 3 }; /* no more are as short to name as their folder */

typedef ARRAY(char) Words;

static void append(Words *words, const char *text) {
    const int32_t length = (int32_t)strlen(text);
    ARRAY_RESERVE(words, words->count + length + 1);
    memory_copy(words->items + words->count, text, length + 1, 1);
    words->count += length;
}

static void add_flag(Words *words, Flag flag, const char *value) {
    Path line;
    utf8_copy_line(line.text, sizeof line.text, value);
    append(words, message_format(" %s ", FLAG_INFO[flag].name).text);
    append(words, shell_word(line.text).text);
}

static char *finish(Words *words) {
    append(words, "");
    return words->items;
}

char *command_settings(const WorldOptions *ground) {
    Words words = {0};
    for (int32_t i = 0; i < ground->setting_count; i++) {
        add_flag(&words, FLAG_SET, ground->settings[i]);
    }
    return finish(&words);
}

/* The slash tells it from a built-in species. */
static void add_folder(Words *words, const char *folder, Finds *covered) {
    add_flag(words, FLAG_ADD, path_join(folder, "").text);
    entries_search(folder, covered, &(Strays){0});
}

/* Whether the shell has spelled out a folder, as it does for a star. */
static bool are_whole_folder(const Finds *finds, const char *folder) {
    Finds inside = {0};
    if (folder[0] != '\0' && finds->count > FEW_FILES) {
        entries_search(folder, &inside, &(Strays){0});
    }
    bool same = inside.count == finds->count;
    for (int32_t i = 0; same && i < inside.count; i++) {
        same = entries_include(finds, finds->count, inside.items[i].path.text);
    }
    free(inside.items);
    return same;
}

char *command_field(const Contest *contest, const char *const *names, int32_t count,
                    const Finds *finds) {
    Words words = {0};
    Finds covered = {0};
    for (int32_t i = 0; i < count; i++) {
        if (file_info(names[i]).kind == FILE_FOLDER) {
            add_folder(&words, names[i], &covered);
        }
    }
    if (covered.count == 0 && are_whole_folder(finds, path_folder(names[0]).text)) {
        add_folder(&words, path_folder(names[0]).text, &covered);
    }
    for (int32_t i = 0; i < finds->count; i++) {
        const char *path = finds->items[i].path.text;
        if (!contender_is_broken(&contest->entries.items[i]) &&
            !entries_include(&covered, covered.count, path)) {
            add_flag(&words, FLAG_ADD, path);
        }
    }
    free(covered.items);
    return finish(&words);
}

char *command_for(const Contest *contest, int64_t seed, const int32_t *entries, int32_t count,
                  int32_t heat) {
    Words named = {0};
    for (int32_t i = 0; i < count; i++) {
        add_flag(&named, FLAG_ADD, contest->entries.items[entries[i]].file);
    }
    const bool names_field = heat > 0 && strlen(contest->field) < (size_t)named.count;
    Words words = {0};
    append(&words, shell_word(contest->world.text).text);
    add_flag(&words, FLAG_SEED, message_format("%" PRId64, seed).text);
    append(&words, contest->settings);
    append(&words, names_field ? contest->field : finish(&named));
    /* Another scenario may be no contest without it. */
    if ((names_field && contest->heats > 1) || strcmp(contest->world.text, CONTEST_SCENARIO) != 0) {
        add_flag(&words, FLAG_HEAT, message_format("%d", names_field ? heat : 1).text);
    }
    if (contest->ticks != MATCH_TICKS) {
        add_flag(&words, FLAG_TICKS, message_format("%" PRId64, contest->ticks).text);
    }
    free(named.items);
    return finish(&words);
}

char *command_line(const char *arguments) {
    Words words = {0};
    append(&words, COMMAND_PROGRAM " ");
    append(&words, arguments);
    return finish(&words);
}
