/* terrarium arena */
#include "app/cli/subcommand.h"
#include "app/jobs/contest_csv.h"
#include "app/jobs/outputs.h"
#include "app/jobs/ranking_page.h"
#include "app/jobs/standings.h"
#include "platform/interrupt.h"
#include "sim/rules/lasting.h"
#include "view/picture.h"

#include <inttypes.h>

enum { OUTPUT_MATCHES, OUTPUT_RANKING, OUTPUT_PAGE, OUTPUT_COUNT };

static bool check_usage(const Arguments *arguments, const Contest *contest, Error *error) {
    static const Flag CLASHES[][2] = {
        {FLAG_MERGE, FLAG_SEED},  {FLAG_MERGE, FLAG_SEEDS},    {FLAG_MERGE, FLAG_TICKS},
        {FLAG_MERGE, FLAG_SHARD}, {FLAG_SHARD, FLAG_JSON},     {FLAG_SHARD, FLAG_RANKING},
        {FLAG_SHARD, FLAG_HTML},  {FLAG_MERGE, FLAG_TOGETHER}, {FLAG_MERGE, FLAG_WORLD},
        {FLAG_MERGE, FLAG_SET},
    };
    for (int32_t i = 0; i < COUNT_OF(CLASHES); i++) {
        const Flag *pair = CLASHES[i];
        if (arguments->given[pair[0]] != NULL && arguments->given[pair[1]] != NULL) {
            return error_set(error, _("%s does not go with %s"), FLAG_INFO[pair[0]].name,
                             FLAG_INFO[pair[1]].name);
        }
    }
    const int32_t seeds = contest->seeds > 0 ? contest->seeds : CONTEST_USUAL_SEEDS;
    if (contest->first_seed > INT64_MAX - (seeds - 1)) {
        return error_set(error, _("the last seed would be past %" PRId64), INT64_MAX);
    }
    return contest->ticks > 0 || error_set(error, _("a match takes at least one tick"));
}

static bool gather(Contest *contest, const Arguments *arguments, const char *assets, Error *error) {
    const char *const *names = arguments->operands.items;
    const int32_t count = arguments->operands.count;
    const char *world = arguments->given[FLAG_WORLD];
    const WorldOptions ground = {.assets = assets,
                                 .scenario = world != NULL ? world : CONTEST_SCENARIO,
                                 .settings = arguments->settings.items,
                                 .setting_count = arguments->settings.count};
    return arguments->given[FLAG_MERGE] != NULL
               ? contest_merge(contest, names, count, error)
               : contest_enter(contest, &ground, names, count, error);
}

static bool has_players(const Contest *contest) {
    return contest_player_count(contest) > 0;
}

static bool has_results(const Contest *contest) {
    for (int32_t i = 0; i < contest_match_count(contest); i++) {
        if (contest->matches[i].is_done) {
            return has_players(contest);
        }
    }
    return false;
}

static bool write_matches(const Contest *contest, Output *output, bool is_finished) {
    while (output_attempt(output)) {
        contest_write_csv(contest, output->file);
    }
    const JobEnding ending = is_finished ? ENDING_WHOLE : ENDING_PARTIAL;
    const bool has_news = is_finished ? has_players(contest) : has_results(contest);
    return outputs_end(output, 1, has_news ? ending : ENDING_NOTHING);
}

static bool write_ranking(const Contest *contest, Output *output, bool is_finished) {
    while (is_finished && output_attempt(output)) {
        standings_write_csv(contest, output->file);
    }
    return outputs_end(output, 1,
                       is_finished && has_players(contest) ? ENDING_WHOLE : ENDING_NOTHING);
}

static bool write_page(const Contest *contest, const char *assets, Output *output,
                       bool is_finished) {
    while (is_finished && output_attempt(output)) {
        Error error;
        if (!ranking_page_write(contest, assets, output->file, &error)) {
            output_fail(output, &error);
        }
    }
    return outputs_end(output, 1,
                       is_finished && has_players(contest) ? ENDING_WHOLE : ENDING_NOTHING);
}

static void report(const Contest *contest, const Arguments *arguments) {
    if (arguments->given[FLAG_JSON] != NULL) {
        standings_print_json(contest);
    } else if (arguments->given[FLAG_SHARD] == NULL) {
        standings_print_table(contest, arguments->program);
    } else if (arguments->given[FLAG_CSV] == NULL) {
        contest_write_csv(contest, stdout);
    }
}

/* Gives the exit status. */
static int hold(Contest *contest, const Arguments *arguments, const char *assets, Output *outputs) {
    if (arguments->given[FLAG_MERGE] == NULL) {
        interrupt_defer();
        contest_play(contest, arguments->threads);
    }
    const int signal = interrupt_pending();
    const bool has_matches = write_matches(contest, &outputs[OUTPUT_MATCHES], signal == 0);
    const bool has_ranking = write_ranking(contest, &outputs[OUTPUT_RANKING], signal == 0);
    const bool has_page = write_page(contest, assets, &outputs[OUTPUT_PAGE], signal == 0);
    if (signal != 0) {
        fputs(_("terrarium: interrupted, so there is no ranking\n"), stderr);
        return has_matches ? INTERRUPT_STATUS + signal : STATUS_FAILED;
    }
    report(contest, arguments);
    if (!has_players(contest)) {
        subcommand_tell(_("terrarium: no entry could play"));
        return STATUS_FAILED;
    }
    return has_matches && has_ranking && has_page ? STATUS_OK : STATUS_FAILED;
}

static int perform(const Arguments *arguments, const char *assets) {
    Contest contest = {
        .first_seed = arguments->seed,
        .seeds = arguments->seeds,
        .ticks = arguments->given[FLAG_TICKS] != NULL ? arguments->ticks : MATCH_TICKS,
        .is_together = arguments->given[FLAG_TOGETHER] != NULL,
        .shard = arguments->shard,
    };
    Error error;
    if (!check_usage(arguments, &contest, &error)) {
        return subcommand_refuse(&SUBCOMMAND_ARENA, &error);
    }
    Output outputs[OUTPUT_COUNT] = {
        [OUTPUT_MATCHES] = {OUTPUT_KIND_MATCHES, .path = arguments->given[FLAG_CSV]},
        [OUTPUT_RANKING] = {OUTPUT_KIND_RANKING, .path = arguments->given[FLAG_RANKING]},
        [OUTPUT_PAGE] = {OUTPUT_KIND_PAGE, .path = arguments->given[FLAG_HTML]},
    };
    const bool ready =
        gather(&contest, arguments, assets, &error) &&
        (outputs[OUTPUT_PAGE].path == NULL || picture_check_assets(assets, &error)) &&
        outputs_open(outputs, OUTPUT_COUNT, &contest.sources, &error);
    const int status = ready ? hold(&contest, arguments, assets, outputs) : subcommand_fail(&error);
    contest_free(&contest);
    return status;
}

const Subcommand SUBCOMMAND_ARENA = {
    .name = "arena",
    .summary = N_("Play species in the same worlds, alone or together, and rank them"),
    .grammar.operands = OPERANDS_ENTRIES,
    .grammar.flags =
        {
            [FLAG_TICKS] = FLAG_OPTIONAL,
            [FLAG_TOGETHER] = FLAG_OPTIONAL,
            [FLAG_WORLD] = FLAG_OPTIONAL,
            [FLAG_SET] = FLAG_OPTIONAL,
            [FLAG_SEED] = FLAG_OPTIONAL,
            [FLAG_SEEDS] = FLAG_OPTIONAL,
            [FLAG_THREADS] = FLAG_OPTIONAL,
            [FLAG_JSON] = FLAG_OPTIONAL,
            [FLAG_CSV] = FLAG_OPTIONAL,
            [FLAG_RANKING] = FLAG_OPTIONAL,
            [FLAG_HTML] = FLAG_OPTIONAL,
            [FLAG_SHARD] = FLAG_OPTIONAL,
            [FLAG_MERGE] = FLAG_OPTIONAL,
        },
    .grammar.help =
        {
            [FLAG_TICKS] = N_("the length of a match (default: 6000)"),
            [FLAG_SEED] = N_("the first seed (default: 1)"),
        },
    .writes_files = true,
    .perform = perform,
};
