#include "app/cli/help.h"

#include "base/words.h"
#include "content/stock.h"
#include "sim/rules/rules.h"

#include <stdio.h>
#include <string.h>

/* The word being typed. What comes before `rest`, such as "--diet=", is settled. */
typedef struct {
    const char *start, *rest;
} Word;

static void offer(Word word, const char *name, const char *ending, const char *meaning) {
    if (strncmp(name, word.rest, strlen(word.rest)) == 0) {
        printf("%.*s%s%s%s%s\n", (int)(word.rest - word.start), word.start, name, ending,
               meaning[0] != '\0' ? "\t" : "", meaning);
    }
}

static void offer_each(Word word, const char *const *names, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        offer(word, names[i], "", "");
    }
}

static void offer_files(void) {
    puts(":files");
}

static void offer_stock(Word word, const char *assets, StockKind kind) {
    if (assets == NULL) {
        return;
    }
    Stock stock;
    if (stock_open(&stock, assets, kind, &(Error){0})) {
        offer_each(word, (const char *const *)stock.names.items, stock.names.count);
    }
    stock_close(&stock);
}

static void offer_settings(Word word) {
    static const char PRESET[] = "preset=";
    if (strncmp(word.rest, PRESET, strlen(PRESET)) == 0) {
        offer_each((Word){word.start, word.rest + strlen(PRESET)}, PRESET_NAMES, PRESET_COUNT);
        return;
    }
    offer(word, "preset", "=", "");
    for (const RuleInfo *rule = RULE_INFO; rule < RULE_INFO + RULE_COUNT; rule++) {
        offer(word, rule->name, "=", rule->help);
    }
}

static void offer_values(Word word, Flag flag, const char *assets) {
    if (flag == FLAG_AVOID) {
        offer_each(word, AVOID_NAMES, AVOID_COUNT);
    } else if (flag == FLAG_DIET) {
        offer_each(word, DIET_NAMES, DIET_COUNT);
    } else if (flag == FLAG_SET) {
        offer_settings(word);
    } else if (flag == FLAG_ADD || flag == FLAG_WATCH) {
        offer_stock(word, assets, STOCK_SPECIES);
        offer_files();
    } else if (flag == FLAG_WORLD) {
        offer_stock(word, assets, STOCK_SCENARIOS);
        offer_files();
    } else if (strcmp(FLAG_INFO[flag].value, "FILE") == 0 || flag == FLAG_TO) {
        offer_files();
    }
}

static void offer_flags(Word word, const Grammar *grammar) {
    for (Flag flag = 0; flag < FLAG_COUNT; flag++) {
        if (grammar_takes(grammar, flag)) {
            offer(word, FLAG_INFO[flag].name, "", grammar_help(grammar, flag));
        }
    }
}

static void offer_operands(Word word, Operands operands, const char *assets) {
    if (operands == OPERANDS_WORLD || operands == OPERANDS_FILES) {
        offer_stock(word, assets, STOCK_SCENARIOS);
    }
    if (operands == OPERANDS_ENTRIES || operands == OPERANDS_FILES) {
        offer_stock(word, assets, STOCK_SPECIES);
    }
    if (operands != OPERANDS_NONE && operands != OPERANDS_NAME) {
        offer_files();
    }
}

static void offer_subcommands(Word word, const CommandLine *line) {
    for (int32_t i = 0; i < line->named_count; i++) {
        offer(word, line->named[i]->name, "", line->named[i]->summary);
    }
}

static const Grammar *grammar_of(const CommandLine *line) {
    for (int32_t i = 0; line->word_count > 1 && i < line->named_count; i++) {
        if (words_equal(line->words[0], line->named[i]->name)) {
            return &line->named[i]->grammar;
        }
    }
    return &SUBCOMMAND_PLAY.grammar;
}

/* Whether the first `length` bytes of `text` name a flag that takes a value. */
static bool wants_value(const char *text, size_t length, Flag *found) {
    for (*found = 0; *found < FLAG_COUNT; ++*found) {
        const FlagInfo *info = &FLAG_INFO[*found];
        if (strlen(info->name) == length && strncmp(info->name, text, length) == 0) {
            return info->value != NULL;
        }
    }
    return false;
}

void completion_print(const CommandLine *line) {
    const char *last = line->words[line->word_count - 1];
    const char *before = line->word_count > 1 ? line->words[line->word_count - 2] : "";
    const size_t equals = strcspn(last, "=");
    const Word word = {last, last};
    Flag flag = FLAG_HELP;
    if (wants_value(before, strlen(before), &flag)) {
        offer_values(word, flag, line->assets);
    } else if (last[equals] == '=' && wants_value(last, equals, &flag)) {
        offer_values((Word){last, last + equals + 1}, flag, line->assets);
    } else if (last[0] == '-') {
        offer_flags(word, grammar_of(line));
    } else if (line->word_count == 2 && words_equal(before, "help")) {
        offer_subcommands(word, line);
    } else {
        if (line->word_count == 1) {
            offer_subcommands(word, line);
            offer(word, "help", "", VERBATIM("Show the flags of a subcommand"));
        }
        offer_operands(word, grammar_of(line)->operands, line->assets);
    }
}
