/* terrarium, with no subcommand named: the game in its window */
#include "app/cli/subcommand.h"
#include "app/jobs/outputs.h"
#include "platform/interrupt.h"
#include "ui/launch.h"

#include <errno.h>
#include <string.h>

static bool fail_journal(const char *path, Error *error) {
    return error_set(error, _("%s: cannot write the journal: %s"), path, strerror(errno));
}

static bool play(GameConfig *config, const char *program, Error *error) {
    const bool played = game_play(config, error);
    if (!played) {
        alert_raise(program, error);
    }
    return played;
}

/* The journal is added to, never replaced. It may join a log that the shell has opened. */
static bool play_with_journal(GameConfig *config, const char *program, const char *path,
                              Error *error) {
    const bool is_log = file_is_same(file_info(path), file_info_of_stream(stdout)) ||
                        file_is_same(file_info(path), file_info_of_stream(stderr));
    if (!is_log && !output_kind_check(OUTPUT_KIND_JOURNAL, path, error)) {
        return false;
    }
    config->journal = fopen(path, "a");
    if (config->journal == NULL) {
        return fail_journal(path, error);
    }
    const bool played = config->save != NULL && path_same_file(path, config->save)
                            ? error_set(error, _("%s: two outputs cannot share one file"), path)
                            : play(config, program, error);
    const bool written = ferror(config->journal) == 0;
    const bool closed = fclose(config->journal) == 0;
    return played && ((written && closed) || fail_journal(path, error));
}

/* Before there is anything to lose. */
static bool check_save_path(const GameConfig *config, Error *error) {
    return config->save == NULL ||
           outputs_check_save(config->save, &config->loaded->opening.sources, error);
}

static bool asks_for_a_world(const Arguments *arguments) {
    return arguments->operands.count + arguments->settings.count + arguments->additions.count > 0 ||
           arguments->given[FLAG_SEED] != NULL || arguments->given[FLAG_SAVE] != NULL;
}

static int perform(const Arguments *arguments, const char *assets) {
    const char *journal = arguments->given[FLAG_JOURNAL];
    WorldOptions options = arguments_world(arguments, assets);
    if (!asks_for_a_world(arguments)) {
        options.scenario = "jar";
    }
    GameConfig config = {
        .loaded = loaded_world_create(&options),
        .save = arguments->given[FLAG_SAVE],
        .offers_last = !asks_for_a_world(arguments),
        .threads = arguments->threads,
        .window = arguments->window,
        .end_tick = arguments->given[FLAG_TICKS] != NULL ? arguments->ticks : 0,
        .paused = arguments->given[FLAG_PAUSED] != NULL,
        .link = arguments->given[FLAG_LINK] != NULL ? &arguments->link : NULL,
        .link_name = arguments->given[FLAG_LINK_NAME],
        .link_authority = arguments->given[FLAG_LINK_CA],
    };
    loaded_world_read(config.loaded);
    Error error = config.loaded->error;
    bool played = false;
    if (config.loaded->playback != NULL && check_save_path(&config, &error)) {
        subcommand_warn(&config.loaded->opening.warnings);
        interrupt_on_hangup();
        played = journal != NULL ? play_with_journal(&config, arguments->program, journal, &error)
                                 : play(&config, arguments->program, &error);
    } else {
        alert_raise(arguments->program, &error);
    }
    loaded_world_destroy(config.loaded);
    return played ? STATUS_OK : subcommand_fail(&error);
}

const Subcommand SUBCOMMAND_PLAY = {
    .name = "",
    .summary = N_("Watch a living world in a window, and drop creatures into it"),
    .grammar.operands = OPERANDS_WORLD,
    .grammar.operands_help =
        N_("WORLD is a scenario file, a built-in scenario or a saved world. If it is left out,\n"
           "the window offers your last world or opens jar; with --add, --seed, --set or --save,\n"
           "it opens meadow."),
    .grammar.flags =
        {
            [FLAG_ADD] = FLAG_OPTIONAL,
            [FLAG_HEAT] = FLAG_OPTIONAL,
            [FLAG_SEED] = FLAG_OPTIONAL,
            [FLAG_SET] = FLAG_OPTIONAL,
            [FLAG_THREADS] = FLAG_OPTIONAL,
            [FLAG_TICKS] = FLAG_OPTIONAL,
            [FLAG_PAUSED] = FLAG_OPTIONAL,
            [FLAG_WINDOW] = FLAG_OPTIONAL,
            [FLAG_JOURNAL] = FLAG_OPTIONAL,
            [FLAG_SAVE] = FLAG_OPTIONAL,
            [FLAG_LINK] = FLAG_OPTIONAL,
            [FLAG_LINK_NAME] = FLAG_OPTIONAL,
            [FLAG_LINK_CA] = FLAG_OPTIONAL,
        },
    .grammar.help[FLAG_TICKS] = N_("pause at this tick (default: 6000, in a match)"),
    .grammar.help[FLAG_SAVE] = N_("save the world and its history on quitting"),
    .writes_files = true,
    .perform = perform,
};
