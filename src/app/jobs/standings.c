#include "app/jobs/standings.h"

#include "app/cli/help.h"
#include "app/cli/json.h"
#include "app/cli/table.h"
#include "app/jobs/contest_command.h"
#include "app/jobs/contest_csv.h"
#include "app/jobs/ranking.h"
#include "store/csv.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

static void add_extreme(Table *table, const Contest *contest, const Standing *standing,
                        int32_t round) {
    table_add(table, "%.1f", contest_score(contest, &standing->matches[round]));
    table_add(table, "(%" PRId64 ")", contest->first_seed + round);
}

static void add_row(Table *table, const Contest *contest, const Standing *standing) {
    const Contender *entry = standing->entry;
    table_add(table, "%d", standing->rank);
    table_add(table, entry->species.author[0] != '\0' ? _("%s by %s") : "%s%s", entry->species.name,
              entry->species.author);
    table_add_real(table, 1, standing->score);
    table_add_real(table, 1, standing->margin);
    add_extreme(table, contest, standing, standing->worst);
    add_extreme(table, contest, standing, standing->best);
    table_add(table, "%d/%d", standing->survived, contest->seeds);
    table_add(table, "%" PRId64, standing->born);
    table_add(table, "%" PRId64, standing->lost_turns);
    table_add_text(table, entry->file);
}

static void print_league(const Contest *contest, const Standing *standings, Diet diet) {
    const char *const headings[] = {
        N_("rank"), DIET_NAMES[diet], N_("score"),    "±",        N_("worst"),      N_("(seed)"),
        N_("best"), N_("(seed)"),     N_("survived"), N_("born"), N_("lost turns"), N_("file")};
    Table table = {.columns = "><>>><><>>><"};
    for (int32_t i = 0; i < contest->entries.count; i++) {
        if (!standing_is_in_league(&standings[i], diet)) {
            continue;
        }
        if (table.cells.count == 0) {
            putchar('\n');
            table_add_headings(&table, headings, COUNT_OF(headings));
        }
        add_row(&table, contest, &standings[i]);
    }
    table_print(&table);
}

static void print_troubles(const Contest *contest, const Standing *standings, bool of_the_broken) {
    const char *heading = of_the_broken ? _("\nCould not play:\n") : _("\nFirst faults:\n");
    for (int32_t i = 0; i < contest->entries.count; i++) {
        if (standings[i].trouble[0] != '\0' &&
            contender_is_broken(standings[i].entry) == of_the_broken) {
            printf("%s  %s", heading, standings[i].trouble);
            printf(standings[i].died_of_faults > 0 ? _(" (%" PRId64 " died of faults)\n") : "\n",
                   standings[i].died_of_faults);
            heading = "";
        }
    }
}

/* The first that is the user's own, or else the first. A built-in name has no extension. */
static const Standing *choose_to_watch(const Contest *contest, const Standing *standings) {
    for (int32_t i = 0; i < contest->entries.count; i++) {
        if (!contender_is_broken(standings[i].entry) &&
            path_extension(standings[i].entry->file)[0] != '\0') {
            return &standings[i];
        }
    }
    return standings;
}

void standings_print_table(const Contest *contest, const char *program) {
    Standing *standings = ranking_create(contest);
    puts(ranking_describe(contest).text);
    puts(ranking_explain_score());
    for (int32_t diet = DIET_CARNIVORE; diet >= 0; diet--) {
        print_league(contest, standings, (Diet)diet);
    }
    print_troubles(contest, standings, false);
    print_troubles(contest, standings, true);
    char *final = ranking_final(contest, standings);
    const Standing *shown = choose_to_watch(contest, standings);
    const char *match = shown->matches[shown->best].command;
    if (final != NULL) {
        printf("\n%s\n  %s %s\n", _("To watch the final, where the best entries meet:"),
               shell_word(program).text, final);
    }
    if (match != NULL) {
        printf("\n%s\n  %s %s\n",
               contest->is_together ? _("To watch a match, give its seed:")
                                    : _("To watch a match, give its seed and file:"),
               shell_word(program).text, match);
    }
    free(final);
    free(standings);
}

static void add_command(cJSON *object, const char *key, const char *arguments) {
    char *line = command_line(arguments);
    json_add_text(object, key, line);
    free(line);
}

static void add_results(cJSON *object, const Contest *contest, const Standing *standing) {
    json_add_text(object, "name", standing->entry->species.name);
    json_add_text(object, "author", standing->entry->species.author);
    json_add_text(object, "diet", DIET_NAMES[standing->entry->species.diet]);
    json_add_integer(object, "rank", standing->rank);
    json_add_real(object, "score", standing->score);
    json_add_real(object, "standard_error", standing->margin);
    json_add_integer(object, "survived", standing->survived);
    json_add_integer(object, "born", standing->born);
    json_add_integer(object, "lost_turns", standing->lost_turns);
    json_add_integer(object, "died_of_faults", standing->died_of_faults);
    cJSON *list = json_add_list(object, "matches");
    for (int32_t i = 0; i < contest->seeds; i++) {
        const Match *match = &standing->matches[i];
        cJSON *item = json_append_object(list);
        json_add_integer(item, "seed", contest->first_seed + i);
        json_add_real(item, "score", contest_score(contest, match));
        json_add_integer(item, "alive", match->alive);
        json_add_integer(item, "born", match->born);
        json_add_integer(item, "last_tick", match->last_tick);
        json_add_hash(item, "hash", match->hash);
        if (contest->is_together) {
            json_add_integer(item, "heat", match->heat);
        }
        add_command(item, "command", match->command);
    }
}

void standings_print_json(const Contest *contest) {
    Standing *standings = ranking_create(contest);
    cJSON *object = json_create();
    json_add_integer(object, "first_seed", contest->first_seed);
    json_add_integer(object, "seeds", contest->seeds);
    json_add_integer(object, "ticks", contest->ticks);
    json_add_text(object, "world", contest->world.text);
    json_add_integer(object, "heats", contest->heats);
    char *final = ranking_final(contest, standings);
    if (final != NULL) {
        add_command(object, "final", final);
    }
    free(final);
    cJSON *list = json_add_list(object, "entries");
    for (int32_t i = 0; i < contest->entries.count; i++) {
        cJSON *item = json_append_object(list);
        json_add_text(item, "file", standings[i].entry->file);
        if (!contender_is_broken(standings[i].entry)) {
            add_results(item, contest, &standings[i]);
        }
        if (standings[i].trouble[0] != '\0') {
            json_add_text(item, "error", standings[i].trouble);
        }
    }
    json_print(object);
    free(standings);
}

static void write_results(const Contest *contest, const Standing *standing, FILE *file) {
    fprintf(file, ",%d,%.3f", standing->rank, standing->score);
    fprintf(file, isnan(standing->margin) ? "," : ",%.3f", standing->margin);
    fprintf(file, ",%.3f,%.3f,%d,%" PRId64 ",%" PRId64 ",%" PRId64 ",",
            contest_score(contest, &standing->matches[standing->worst]),
            contest_score(contest, &standing->matches[standing->best]), standing->survived,
            standing->born, standing->lost_turns, standing->died_of_faults);
}

void standings_write_csv(const Contest *contest, FILE *file) {
    Standing *standings = ranking_create(contest);
    /* Without the mark, Excel does not take it for UTF-8. */
    fputs(CSV_BYTE_ORDER_MARK STANDINGS_CSV_HEADER "\n", file);
    for (int32_t i = 0; i < contest->entries.count; i++) {
        contender_write_csv(standings[i].entry, file);
        if (contender_is_broken(standings[i].entry)) {
            fputs(",,,,,,,,,,", file);
        } else {
            write_results(contest, &standings[i], file);
        }
        csv_write_text(file, standings[i].trouble);
        fputc('\n', file);
    }
    free(standings);
}
