#include "app/cli/assets.h"
#include "app/cli/help.h"
#include "app/cli/subcommand.h"
#include "base/words.h"
#include "platform/interrupt.h"
#include "terrarium/version.h"
#include "ui/launch.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static const Subcommand *const NAMED[] = {&SUBCOMMAND_RUN,     &SUBCOMMAND_NEW,  &SUBCOMMAND_CHECK,
                                          &SUBCOMMAND_ARENA,   &SUBCOMMAND_LIST, &SUBCOMMAND_REPLAY,
                                          &SUBCOMMAND_EXTRACT, &SUBCOMMAND_ROUTE};

enum { NAMED_COUNT = sizeof NAMED / sizeof(const Subcommand *) };

/* A word that names no subcommand is the WORLD to play, unless it looks like a slip for one. */
static bool choose_subcommand(const char *word, const Subcommand **subcommand, Error *error) {
    const char *names[NAMED_COUNT];
    for (int32_t i = 0; i < NAMED_COUNT; i++) {
        names[i] = NAMED[i]->name;
    }
    const int32_t index = words_find(names, NAMED_COUNT, word);
    *subcommand = index != WORDS_NONE ? NAMED[index] : &SUBCOMMAND_PLAY;
    if (index == WORDS_NONE && words_nearest(names, NAMED_COUNT, word) != WORDS_NONE &&
        !path_exists(word)) {
        return error_set(error, _("unknown subcommand \"%s\": %s"), word,
                         words_hint(names, NAMED_COUNT, word).text);
    }
    return true;
}

static void print_overview(const char *program) {
    help_print_subcommands(NAMED, NAMED_COUNT);
    Path assets;
    if (assets_find(program, &assets, &(Error){0})) {
        putchar('\n');
        help_print_folders(assets.text);
    }
}

static int perform(const Subcommand *subcommand, Arguments *arguments) {
    if (arguments->given[FLAG_VERSION] != NULL) {
        puts("terrarium " TERRARIUM_VERSION);
        return STATUS_OK;
    }
    if (arguments->given[FLAG_HELP] != NULL) {
        help_print(subcommand);
        if (subcommand == &SUBCOMMAND_PLAY) {
            print_overview(arguments->program);
        }
        return STATUS_OK;
    }
    if (subcommand->writes_files) {
        interrupt_ignore_closed_pipes();
    }
    Path assets;
    Error error;
    if (!assets_find(arguments->program, &assets, &error)) {
        if (subcommand == &SUBCOMMAND_PLAY) {
            alert_raise(arguments->program, &error);
        }
        return subcommand_fail(&error);
    }
    arguments_find_assets(arguments, &subcommand->grammar, assets.text);
    return subcommand->perform(arguments, assets.text);
}

static int run_command(int32_t count, char *const *words) {
    const Subcommand *subcommand = &SUBCOMMAND_PLAY;
    Error error;
    if (count > 1 && !choose_subcommand(words[1], &subcommand, &error)) {
        return subcommand_refuse(subcommand, &error);
    }
    const int32_t used = subcommand == &SUBCOMMAND_PLAY ? 1 : 2;
    Arguments arguments;
    const bool parsed =
        arguments_parse(&arguments, &subcommand->grammar, words + used, count - used, &error);
    arguments.program = words[0];
    const int status =
        parsed ? perform(subcommand, &arguments) : subcommand_refuse(subcommand, &error);
    arguments_free(&arguments);
    return status;
}

/* `terrarium help [SUBCOMMAND]` is another way to write --help. */
static int run_help(int32_t count, char *const *words) {
    char flag[] = "--help";
    char *const reworded[] = {words[0], count > 2 ? words[2] : flag, flag};
    return run_command(COUNT_OF(reworded), reworded);
}

/* `terrarium __complete WORD...` is for the shells' scripts alone. */
static int run_completion(int32_t count, char *const *words) {
    Path assets;
    const bool has_assets = assets_find(words[0], &assets, &(Error){0});
    completion_print(&(CommandLine){.named = NAMED,
                                    .named_count = NAMED_COUNT,
                                    .assets = has_assets ? assets.text : NULL,
                                    .words = words + 2,
                                    .word_count = count - 2});
    return STATUS_OK;
}

static int dispatch(int32_t count, char *const *words) {
    if (count > 2 && strcmp(words[1], "__complete") == 0) {
        return run_completion(count, words);
    }
    if (count == 3 && strcmp(words[1], ALERT_SUBCOMMAND) == 0) {
        error_window_show(words[2]);
        return STATUS_OK;
    }
    return count > 1 && words_equal(words[1], "help") ? run_help(count, words)
                                                      : run_command(count, words);
}

int main(int argc, char **argv) {
    interrupt_ignore_size_limit();
    const int status = dispatch(argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fprintf(stderr, _("terrarium: cannot write the results: %s\n"), strerror(errno));
        return STATUS_FAILED;
    }
    return status;
}
