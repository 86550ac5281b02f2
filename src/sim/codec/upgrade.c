/* The figures and words here are those of released formats, so they never change. */
#include "sim/codec/upgrade.h"

#include "base/message.h"
#include "sim/core/version.h"

#include <string.h>

enum { FORMAT_1_RULE_COUNT = 17 };

/* The number is negated, since the blobs of formats 1 and 2 start with one that is not negative. */
void format_code(Codec *codec) {
    Codec ahead = codec_reading(codec->reader.at, codec->reader.left);
    if (codec->is_reading && codec_number(&ahead, 0, INT64_MIN, INT64_MAX, "format") >= 0) {
        codec->format = 2; /* or 1, as upgrade_rules finds out */
    } else {
        codec->format = (int32_t)-codec_number(codec, -SAVE_FORMAT, -SAVE_FORMAT, -3, "format");
    }
}

/* A rule whose value is a preset's votes for it. Some `classic` scenarios set most of their rules
 * as `living` has them, so the four rules that no built-in scenario sets outvote the rest. */
static const struct {
    const char *name;
    int32_t living, classic, votes;
} OLD_RULES[] = {
    {"cap", 0, RULE_AUTO, 1}, {"teleporters", 0, 1, 1},   {"light", 350, 550, 1},
    {"meat", 3, 1, 1},        {"roots", 50, 0, 1},        {"birth_range", 128, 0, 1},
    {"local_seeds", 1, 0, 1}, {"seed_gap", 6, 0, 1},      {"kin_gap", 9, 0, 1},
    {"bare_loss", 75, 0, 8},  {"herd", 150, 0, 1},        {"territory", 42, 0, 1},
    {"drop_adults", 1, 0, 1}, {"longevity", 300, 100, 1}, {"damage", 55, 100, 8},
    {"wariness", 10, 4, 8},   {"mutation", 0, 0, 1},      {"crouch", 1, 0, 8},
    {"migrants", 0, 0, 1},
};

void upgrade_rules(Codec *codec, RuleChoices *choices, int64_t count) {
    RuleChoices living = *choices;
    RuleChoices classic = *choices;
    classic.preset = PRESET_CLASSIC;
    int32_t classic_lead = 0;
    for (int32_t i = 0; i < COUNT_OF(OLD_RULES); i++) {
        const int32_t rule = rule_find(OLD_RULES[i].name);
        if (rule != RULE_UNKNOWN && choices->chosen[rule]) {
            living.chosen[rule] = choices->values[rule] != OLD_RULES[i].living;
            classic.chosen[rule] = choices->values[rule] != OLD_RULES[i].classic;
            classic_lead += OLD_RULES[i].votes * (living.chosen[rule] - classic.chosen[rule]);
        }
    }
    *choices = classic_lead > 0 ? classic : living;
    codec->format = count <= FORMAT_1_RULE_COUNT ? 1 : 2;
}

void upgrade_skip_crowding(Codec *codec) {
    float crowding[2];
    codec_raw(codec, crowding, sizeof crowding);
}

void upgrade_verdict(Codec *codec, const World *world, Challenge *challenge) {
    char verdict[CHALLENGE_BRIEF_SIZE] = "";
    CODE_LINE(codec, verdict);
    if (challenge->state == CHALLENGE_WON) {
        challenge->ending =
            strstr(verdict, "held") != NULL ? CHALLENGE_END_AIMS_HELD : CHALLENGE_END_AIMS_MET;
    } else if (challenge->state == CHALLENGE_LOST) {
        challenge->ending = CHALLENGE_END_OUT_OF_TIME;
    }
    for (int32_t i = 0; i < world->species.count; i++) {
        const char *name = world->species.items[i].name;
        if (strcmp(verdict, message_format(VERBATIM("The last %s is gone."), name).text) == 0) {
            challenge->ending = CHALLENGE_END_SPECIES_GONE;
            challenge->lost_species = i;
        }
    }
}
