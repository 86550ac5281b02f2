/* The settings that a scenario or a player may change. This one table feeds the file reader,
 * --set, `terrarium list` and the manual. */
#ifndef SIM_RULES_RULES_H
#define SIM_RULES_RULES_H

#include "base/message.h"

#include <stdbool.h>
#include <stdint.h>

enum { RULE_UNKNOWN = -1 };
enum { RULE_AUTO = -1, RULES_MAX_TELEPORTERS = 1000, RULES_MAX_GAP = 16 };

/* name, kind, least, most, under living, under classic, help */
#define RULE_TABLE(RULE)                                                                           \
    RULE(cap, NUMBER_OR_AUTO, 0, 2000000, 0, RULE_AUTO,                                            \
         N_("Plants, or animals, above which sickness culls; 0 for none, auto to suit the world")) \
    RULE(teleporters, NUMBER, 0, RULES_MAX_TELEPORTERS, 0, 1,                                      \
         N_("Drifting zones that send whatever they touch to a random spot"))                      \
    RULE(light, NUMBER, 0, 10000, 550, 550,                                                        \
         N_("Energy that a plant can gain each tick, on average"))                                 \
    RULE(meat, NUMBER, 1, 100, 4, 1, N_("Energy in a morsel of meat"))                             \
    RULE(roots, NUMBER, 0, 100, 50, 0, N_("Percent of a plant that bites cannot take"))            \
    RULE(birth_range, NUMBER, 0, 1000, 128, 0,                                                     \
         N_("Pixels from its parent within which an animal is born; 0 for anywhere"))              \
    RULE(local_seeds, SWITCH, 0, 1, 1, 0, N_("Seeds fall within their species' seed_spread"))      \
    RULE(seed_gap, NUMBER, 0, RULES_MAX_GAP, 6, 0,                                                 \
         N_("Empty cells that a seed needs between itself and any plant"))                         \
    RULE(kin_gap, NUMBER, 0, RULES_MAX_GAP, 7, 0,                                                  \
         N_("Empty cells that a seed needs between itself and a plant of its own species"))        \
    RULE(bare_loss, NUMBER, 0, 100, 75, 0,                                                         \
         N_("Percent of seeds that fail on bare soil; fewer fail on thin moss, and none on full")) \
    RULE(herd, NUMBER, 0, 100000, 150, 0,                                                          \
         N_("Crowding by its own kind above which a herbivore cannot breed; 0 for no limit"))      \
    RULE(territory, NUMBER, 0, 100000, 90, 0,                                                      \
         N_("Crowding by its own kind above which a carnivore cannot breed; 0 for no limit"))      \
    RULE(drop_adults, SWITCH, 0, 1, 1, 0, N_("A dropped creature is a fed adult, not a newborn"))  \
    RULE(longevity, NUMBER, 100, 1000, 300, 100,                                                   \
         N_("Percent of its natural lifespan that an animal can live"))                            \
    RULE(damage, NUMBER, 1, 100, 55, 100, N_("Percent of a blow that wounds"))                     \
    RULE(wariness, NUMBER, 0, 15, 10, 4,                                                           \
         N_("Cells within which an animal flees from a threat that is running"))                   \
    RULE(mutation, NUMBER, 0, 100, 0, 0,                                                           \
         N_("Percent chance that a young animal's traits differ a little from its parent's"))      \
    RULE(crouch, SWITCH, 0, 1, 1, 0,                                                               \
         N_("An animal may crouch, and is then slower and harder to see"))                         \
    RULE(migrants, SWITCH, 0, 1, 0, 0,                                                             \
         N_("Now and then a few members of each extinct species arrive"))                          \
    RULE(conservation, SWITCH, 0, 1, 1, 0,                                                         \
         N_("Young and growth cost all the energy that they hold, so only light adds any"))        \
    RULE(prey_per_hunter, NUMBER, 0, 100, 3, 0,                                                    \
         N_("Herbivores needed nearby for each carnivore, before a carnivore can breed"))          \
    RULE(dormancy, NUMBER, 0, 100, 25, 0,                                                          \
         N_("Percent of young that wait as an egg or seed, where their species has none yet"))     \
    RULE(reveal_speed, NUMBER, 0, 105, 12, 0,                                                      \
         N_("Speed from which camouflage fails, as it does within reach; 0 lets it work always"))  \
    RULE(attack_worth, NUMBER, 0, 100, 18, 25,                                                     \
         N_("Percent of an animal's points on attack that add to its roll"))                       \
    RULE(defense_worth, NUMBER, 0, 100, 60, 25,                                                    \
         N_("Percent of an animal's points on defense that add to its roll"))                      \
    RULE(hungry_attacks, SWITCH, 0, 1, 0, 1,                                                       \
         N_("A hungry herbivore may strike first; otherwise it can only hit back"))                \
    RULE(day_length, NUMBER, 0, 1000000, 750, 0,                                                   \
         N_("Ticks in a day and its night; 0 for no nights"))                                      \
    RULE(year_length, NUMBER, 0, 10000000, 6000, 0,                                                \
         N_("Ticks in the four seasons; 0 for no seasons"))                                        \
    RULE(rain, NUMBER, 0, 500, 100, 0, N_("Percent of the usual rainfall; 0 for a drought"))       \
    RULE(moisture, SWITCH, 0, 1, 1, 0,                                                             \
         N_("The ground is wetter in some places and times than others, and plants care"))         \
    RULE(litter, SWITCH, 0, 1, 1, 0,                                                               \
         N_("Leaves, dead bodies and dung become litter, which decomposers eat"))                  \
    RULE(lifestyles, SWITCH, 0, 1, 1, 0, N_("A species' lifestyle and favorite food take effect")) \
    RULE(blending, NUMBER, 0, 100, 99, 0,                                                          \
         N_("Percent chance that a hunter overlooks an animal whose shade matches the ground"))    \
    RULE(shade_change, NUMBER, 0, 100, 4, 0,                                                       \
         N_("Percent of young animals that differ in shade from their parent"))                    \
    RULE(relief, NUMBER, 0, 100, 100, 100,                                                         \
         N_("Percent of the usual height of rises and hollows, which are drier and wetter"))       \
    RULE(sterile, SWITCH, 0, 1, 0, 0,                                                              \
         N_("The soil holds no spores, so moss starts only from shores, plants and mist"))

#define RULE_INDEX(name, ...) RULE_INDEX_##name,
enum { RULE_TABLE(RULE_INDEX) RULE_COUNT };

typedef enum { PRESET_LIVING, PRESET_CLASSIC, PRESET_COUNT } Preset;

#define RULE_FIELD(name, ...) int32_t name;
typedef struct {
    union {
        struct {
            RULE_TABLE(RULE_FIELD)
        };
        int32_t values[RULE_COUNT];
    };
    /* No tick reads these. In a later version of the game, a saved rule follows its preset unless
     * it was chosen. One that differs from the preset counts as chosen. */
    Preset preset;
    bool chosen[RULE_COUNT];
} Rules;

typedef enum { RULE_KIND_NUMBER, RULE_KIND_NUMBER_OR_AUTO, RULE_KIND_SWITCH } RuleKind;

typedef struct {
    const char *name;
    RuleKind kind;
    int32_t least, most;
    int32_t presets[PRESET_COUNT];
    const char *help;
} RuleInfo;

extern const RuleInfo RULE_INFO[RULE_COUNT];
extern const char *const PRESET_NAMES[PRESET_COUNT];

/* A preset, and the settings chosen over it in any order. All zeroes is plain `living`. */
typedef struct {
    Preset preset;
    bool chosen[RULE_COUNT];
    int32_t values[RULE_COUNT];
} RuleChoices;

/* `name` is a rule's, or "preset". `value` is as a person writes it: 3, on, false, auto. */
bool rules_choose(RuleChoices *choices, const char *name, const char *value, Error *error);

/* The same, from "name=value". */
bool rules_choose_setting(RuleChoices *choices, const char *setting, Error *error);

/* The index of the rule of exactly this name, or RULE_UNKNOWN. */
int32_t rule_find(const char *name);

bool rule_allows(const RuleInfo *rule, int32_t value);

/* A value that its rule does not allow is clamped. */
Rules rules_resolve(const RuleChoices *choices);
Rules rules_preset(Preset preset);

/* A value, and the values allowed, as a person would write them. */
Message rule_value_text(const RuleInfo *rule, int32_t value);
Message rule_range_text(const RuleInfo *rule);

#endif
