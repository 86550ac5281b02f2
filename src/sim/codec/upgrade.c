/* The figures and words here are those of released formats, so they never change. */
#include "sim/codec/upgrade.h"

#include "base/message.h"
#include "sim/past/naming.h"
#include "sim/rules/version.h"

#include <string.h>

enum { FORMAT_1_RULE_COUNT = 17, OLD_NEWS_KEPT = 2048, OLD_NEWS_SIZE = 320, OLD_MOST_PETS = 256 };

_Static_assert((int)OLD_MOST_PETS <= MOST_NAMES, "every pet keeps its name");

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

Look upgrade_look(Codec *codec) {
    static const Look OLD_LOOKS[] = {LOOK_BEETLE, LOOK_INCHWORM, LOOK_PILLBUG, LOOK_ANT,
                                     LOOK_SPIDER, LOOK_SCORPION, LOOK_CLOVER,  LOOK_FERN,
                                     LOOK_DAISY,  LOOK_SUCCULENT};
    return OLD_LOOKS[codec_number(codec, 0, 0, COUNT_OF(OLD_LOOKS) - 1, "species->look")];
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

static int64_t read_any(Codec *codec) {
    return codec_number(codec, 0, INT64_MIN, INT64_MAX, "number");
}

static void skip_news(Codec *codec) {
    for (int64_t left = codec_number(codec, 0, 0, OLD_NEWS_KEPT, "news"); left > 0; left--) {
        read_any(codec); /* its tick */
        read_any(codec); /* the commands before it */
        codec_span(codec, NULL, &(size_t){0}, OLD_NEWS_SIZE, "news");
        for (int32_t i = 0; i < 5; i++) { /* species, extinction, x, y and body */
            read_any(codec);
        }
    }
}

/* The save's tick may be before a pet's arrival or death. */
static void read_pet(Codec *codec, int64_t tick, int32_t adopted, Names *names) {
    Name name = {.id = (BodyId)codec_number(codec, 0, 0, UINT32_MAX, "pet")};
    const bool is_there = read_any(codec) != 0;
    const int32_t number = (int32_t)codec_number(codec, 0, 0, adopted, "pet");
    const bool dies = read_any(codec) != 0;
    name.since = codec_number(codec, 0, 0, CODEC_MAX_TALLY, "pet");
    read_any(codec);
    name.is_dead = read_any(codec) <= tick && dies;
    read_any(codec);
    if (is_there && name.id != NOBODY && name.since <= tick && names_find(names, name.id) == NULL) {
        name_by_number(name.text, number);
        const int32_t place = ID_SEARCH(&names->list, name.id);
        ARRAY_INSERT(&names->list, place, name);
        names->suggested = int_max(names->suggested, int_min(number + 1, adopted));
    }
}

void upgrade_pets(World *world, const Bytes *news) {
    Codec codec = codec_reading(bytes_data(news), news->size);
    Names *names = &world->past.names;
    skip_news(&codec);
    const int32_t adopted = (int32_t)codec_number(&codec, 0, 0, INT32_MAX / 2, "pets");
    for (int32_t i = 0; i < int_min(adopted, OLD_MOST_PETS); i++) {
        read_pet(&codec, world->tick, adopted, names);
    }
    if (!codec_finish(&codec)) {
        names->suggested = names->list.count = 0;
    }
    for (Kingdom kingdom = 0; kingdom < KINGDOM_COUNT; kingdom++) {
        FOR_EACH_BODY(body, world, kingdom) {
            body->is_traced = names_find(names, body->id) != NULL;
        }
    }
}
