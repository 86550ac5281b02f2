/* The words that files, outputs and messages use for the simulation's enums. */
#include "sim/core/challenge.h"
#include "sim/rules/anatomy.h"
#include "terrarium/body.h"
#include "terrarium/brain.h"
#include "terrarium/command.h"
#include "terrarium/species.h"

const char *const DIET_NAMES[DIET_COUNT] = {N_("plant"), N_("herbivore"), N_("carnivore")};

const char *const TRAIT_NAMES[TRAIT_COUNT] = {
    N_("energy"), N_("bite"),       N_("attack"), N_("defense"),
    N_("speed"),  N_("camouflage"), N_("sight"),
};

const char *const LOOK_NAMES[LOOK_COUNT] = {
    N_("beetle"),    N_("inchworm"), N_("pillbug"),   N_("ant"),     N_("spider"),  N_("scorpion"),
    N_("butterfly"), N_("snail"),    N_("boatman"),   N_("cricket"), N_("weaver"),  N_("clover"),
    N_("fern"),      N_("daisy"),    N_("succulent"), N_("reed"),    N_("bramble"), N_("mushroom"),
};

const char *const TERRAIN_NAMES[TERRAIN_COUNT] = {N_("soil"), N_("rock"), N_("water")};

const char *const HABIT_NAMES[HABIT_COUNT] = {
    N_("none"), N_("herd"), N_("stand"), N_("ambush"), N_("sprint"), N_("scavenge"),
};

const char *const LIFESTYLE_NAMES[LIFESTYLE_COUNT] = {
    N_("none"),   N_("flier"),      N_("swimmer"), N_("snail"),
    N_("weaver"), N_("decomposer"), N_("thicket"),
};

const char *const ACTIVE_NAMES[ACTIVE_COUNT] = {N_("always"), N_("day"), N_("night"), N_("wet")};

/* Translators: these three are the shades of an animal's body. */
const char *const SHADE_NAMES[SHADE_COUNT] = {N_("pale"), N_("middle"), N_("dark")};

const char *const SEASON_NAMES[SEASON_COUNT] = {N_("spring"), N_("summer"), N_("autumn"),
                                                N_("winter")};

const char *const WEATHER_NAMES[WEATHER_COUNT] = {N_("clear"), N_("cloudy"), N_("rain")};

const char *const LIST_NAMES[LIST_COUNT] = {N_("food"), N_("threats"), N_("prey")};

const char *const RANKING_NAMES[RANKING_COUNT] = {N_("nearest"), N_("richest"), N_("weakest")};

const char *const CAUSE_NAMES[CAUSE_COUNT] = {
    /* Translators: this and the next seven are causes of death. */
    N_("old_age"), N_("starved"), N_("killed"),  N_("eaten"),
    N_("sick"),    N_("lost"),    N_("removed"), N_("fault"),
};

const char *const ACTIVITY_NAMES[ACTIVITY_COUNT] = {
    N_("idle"),      N_("growing"), N_("wandering"), N_("foraging"),  N_("grazing"),
    N_("prowling"),  N_("chasing"), N_("attacking"), N_("feeding"),   N_("fleeing"),
    N_("defending"), N_("racing"),  N_("resting"),   N_("following"), N_("stampeding"),
    N_("bracing"),   N_("lurking"), N_("rotting"),   N_("sleeping"),  N_("spinning"),
};

const char *const CHALLENGE_STATE_NAMES[CHALLENGE_STATE_COUNT] = {"none", "open", "won", "lost"};

const char *const VERDICT_REASONS[VERDICT_COUNT] = {
    [VERDICT_DONE] = "",
    [VERDICT_OUTSIDE] = N_("that is outside the world"),
    [VERDICT_ROCK] = N_("rock is in the way"),
    [VERDICT_WATER] = N_("water is in the way"),
    [VERDICT_GONE] = N_("it is not in the world"),
    [VERDICT_CROWDED] = N_("it is too crowded there"),
    [VERDICT_TOO_MANY_BODIES] = N_("the world holds as many bodies as it can"),
    [VERDICT_TOO_MANY_SPECIES] = N_("the world holds as many species as it can"),
    [VERDICT_OTHER_KINGDOM] = N_("a species cannot change between plant and animal: rename it"),
    [VERDICT_OUT_OF_STOCK] = N_("you have none of that in stock"),
    [VERDICT_FORBIDDEN] = N_("a challenge lets you use only its stock"),
    [VERDICT_NO_ANIMAL] = N_("it is no living animal"),
    [VERDICT_ASLEEP] = N_("that part of the world is asleep"),
    [VERDICT_UNREADABLE] = N_("a sleeping part of the world cannot be read"),
    [VERDICT_BAD_SPECIES] = N_("the species breaks a limit on its name, size or traits"),
    [VERDICT_BAD_RULE] = N_("there is no such rule, or it does not take that value"),
    [VERDICT_NO_MOISTURE] = N_("this world's ground holds no moisture"),
    [VERDICT_BAD_NAME] = N_("a name must be one short line of text"),
    [VERDICT_TOO_MANY_NAMES] = N_("the world holds as many names as it can: clear one first"),
};

const char *const ACCOUNT_NAMES[ACCOUNT_COUNT] = {
    N_("eating"), N_("moving"), N_("breeding"), N_("healing"), N_("growing"), N_("upkeep"),
};

const char *const REFUSAL_REASONS[REFUSAL_COUNT] = {
    [ACCEPTED] = "",
    [REFUSED_TOO_SLOW] = N_("too slow"),
    [REFUSED_TOO_FAST] = N_("too fast"),
    [REFUSED_OUTSIDE] = N_("outside the world"),
    [REFUSED_NO_TARGET] = N_("no target"),
    [REFUSED_SELF] = N_("that is itself"),
    [REFUSED_UNPROVOKED] = N_("fed and unprovoked"),
    [REFUSED_FULL] = N_("full"),
    [REFUSED_OUT_OF_SIGHT] = N_("out of sight"),
    [REFUSED_NOT_TOUCHING] = N_("not touching"),
    [REFUSED_WRONG_FOOD] = N_("wrong food"),
    [REFUSED_STILL_ALIVE] = N_("still alive"),
    [REFUSED_ALREADY_BREEDING] = N_("already breeding"),
    [REFUSED_NOT_ADULT] = N_("not adult"),
    [REFUSED_NOT_FED] = N_("not fed"),
    [REFUSED_TOO_SOON] = N_("too soon"),
    [REFUSED_DNA_TOO_LONG] = N_("DNA too long"),
    [REFUSED_BY_RULES] = N_("not under these rules"),
    [REFUSED_OUT_OF_RANGE] = N_("out of range"),
    [REFUSED_CROWDED] = N_("too crowded"),
    [REFUSED_TOO_FEW_PREY] = N_("too few prey"),
    [REFUSED_LIFESTYLE] = N_("not its lifestyle"),
    [REFUSED_NO_LITTER] = N_("no litter here"),
};
