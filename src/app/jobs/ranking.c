#include "app/jobs/ranking.h"

#include "app/jobs/contest_command.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_FINALISTS = 8 };

static Standing sum_up(const Contest *contest, int32_t entry) {
    const Match *matches = contest_match(contest, entry, 0);
    Standing standing = {.entry = &contest->entries.items[entry],
                         .matches = matches,
                         .trouble = contest->entries.items[entry].error.message};
    for (int32_t i = 0; i < contest->seeds; i++) {
        standing.points += matches[i].points;
        standing.lived += matches[i].lived;
        standing.born += matches[i].born;
        standing.lost_turns += matches[i].lost_turns;
        standing.died_of_faults += matches[i].died_of_faults;
        standing.survived += matches[i].alive > 0;
        standing.worst = matches[i].points < matches[standing.worst].points ? i : standing.worst;
        standing.best = matches[i].points > matches[standing.best].points ? i : standing.best;
        if (standing.trouble[0] == '\0' && matches[i].fault != NULL) {
            standing.trouble = matches[i].fault;
        }
    }
    standing.score = (double)standing.points / (double)contest->ticks / contest->seeds;
    double squares = 0;
    for (int32_t i = 0; i < contest->seeds; i++) {
        const double deviation = contest_score(contest, &matches[i]) - standing.score;
        squares += deviation * deviation;
    }
    standing.margin =
        contest->seeds > 1 ? sqrt(squares / (contest->seeds - 1) / contest->seeds) : NAN;
    return standing;
}

static int32_t league_of(const Standing *standing) {
    return contender_is_broken(standing->entry)
               ? DIET_COUNT
               : DIET_CARNIVORE - (int32_t)standing->entry->species.diet;
}

static int compare_standings(const void *left, const void *right) {
    const Standing *a = left;
    const Standing *b = right;
    if (league_of(a) != league_of(b)) {
        return league_of(a) - league_of(b);
    }
    if (a->points != b->points) {
        return a->points > b->points ? -1 : 1;
    }
    if (a->lived != b->lived) { /* among those that died out early, who share a place */
        return a->lived > b->lived ? -1 : 1;
    }
    return (a->entry > b->entry) - (a->entry < b->entry);
}

Standing *ranking_create(const Contest *contest) {
    const int32_t count = contest->entries.count;
    Standing *standings = memory_allocate((size_t)count, sizeof *standings);
    for (int32_t i = 0; i < count; i++) {
        standings[i] = sum_up(contest, i);
    }
    qsort(standings, (size_t)count, sizeof *standings, compare_standings);
    int32_t leader = 0;
    for (int32_t i = 0; i < count; i++) {
        leader = league_of(&standings[i]) == league_of(&standings[leader]) ? leader : i;
        const bool is_tied = i > leader && standings[i].points == standings[i - 1].points;
        standings[i].rank = is_tied ? standings[i - 1].rank : i - leader + 1;
    }
    return standings;
}

/* Each diet's first, then each one's second, and so on. Those that never survived come last. */
static int compare_claims(const void *left, const void *right) {
    const Standing *a = left;
    const Standing *b = right;
    if ((a->survived > 0) != (b->survived > 0)) {
        return a->survived > 0 ? -1 : 1;
    }
    return a->rank != b->rank ? a->rank - b->rank : compare_standings(a, b);
}

char *ranking_final(const Contest *contest, const Standing *standings) {
    const int32_t players = contest_player_count(contest);
    const int32_t count = int_min(players, int_min(MOST_FINALISTS, contest->heat_size));
    if (count < 2) {
        return NULL;
    }
    if (count == players && contest->heats == 1) { /* it is the first match */
        return memory_or_exit(strdup(standings[0].matches[0].command));
    }
    Standing *claims = memory_allocate((size_t)players, sizeof *claims);
    memory_copy(claims, standings, players, sizeof *claims);
    for (int32_t i = 1; i < players; i++) { /* or a tie in one diet would crowd out the others */
        claims[i].rank =
            league_of(&claims[i]) == league_of(&claims[i - 1]) ? claims[i - 1].rank + 1 : 1;
    }
    qsort(claims, (size_t)players, sizeof *claims, compare_claims);
    int32_t finalists[MOST_FINALISTS];
    for (int32_t i = 0; i < count; i++) {
        finalists[i] = (int32_t)(claims[i].entry - contest->entries.items);
    }
    free(claims);
    return command_for(contest, contest->first_seed, finalists, count, 0);
}

Message ranking_describe(const Contest *contest) {
    const Message seeds = message_format(
        PLURAL("Seeds %" PRId64 " to %" PRId64 ", %" PRId64 " tick each, in %s.",
               "Seeds %" PRId64 " to %" PRId64 ", %" PRId64 " ticks each, in %s.", contest->ticks),
        contest->first_seed, contest->first_seed + (contest->seeds - 1), contest->ticks,
        message_format("%s%s", contest->world.text, contest->settings).text);
    Message field =
        message_format(_("Each entry plays alone, from %d newborns."), WORLD_ADDED_FOUNDERS);
    if (contest->is_together) {
        field = contest->heats == 1
                    ? message_format(_("The entries play together, from %d newborns each."),
                                     WORLD_ADDED_FOUNDERS)
                    : message_format(
                          PLURAL("The entries play together in %d heat, from %d newborns each.",
                                 "The entries play together in %d heats, from %d newborns each.",
                                 contest->heats),
                          contest->heats, WORLD_ADDED_FOUNDERS);
    }
    return message_format("%s %s", seeds.text, field.text);
}

const char *ranking_explain_score(void) {
    return _("The score is the mean number alive, or the mean toward the end if that is lower, and "
             "± is its standard error.");
}
