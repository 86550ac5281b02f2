#include "ui/watch/themes.h"

#include "sim/past/naming.h"
#include "ui/model/life_phrases.h"
#include "ui/past/chronicle_phrases.h"

enum { CLOSE = 330, NEAR = 430, ROOMY = 500 }; /* widths */

/* clang-format off */
static const ThemeInfo THEMES[THEME_COUNT] = {
    [THEME_NONE] = {.name = "none"},
    /* Translators: in watch mode's captions, the first %s is such as "The Spider" or "Pip the
     * Spider", and the second is such as "the Beetle". */
    [THEME_HUNT] = {"hunt", 14, ROOMY, true,
        {N_("%s goes after %s"), N_("%s is hunting %s"), N_("%s has its eye on %s")}},
    [THEME_SNARED] = {"snared", 10, NEAR, true,
        {N_("%s is caught in a web"), N_("%s has blundered into a web")}},
    [THEME_NEW_WEB] = {"new_web", 10, NEAR, true,
        {N_("%s has spun a new web"), N_("%s sets its trap")}},
    [THEME_IN_WEB] = {"in_web", 2.5, NEAR, false,
        {N_("%s waits in its web"), N_("%s keeps still, and lets the web do the work")}},
    [THEME_EXPECTING] = {"expecting", 5, NEAR, true,
        {N_("%s is about to have young"), N_("%s is expecting")}},
    [THEME_STAMPEDE] = {"stampede", 9, ROOMY, true,
        {N_("%s stampedes with its herd"), N_("%s sees the herd's alarm, and runs")}},
    [THEME_FLIGHT] = {"flight", 1.2, ROOMY, false,
        {N_("%s runs from danger"), N_("%s takes fright")}},
    [THEME_FEEDING] = {"feeding", 2, CLOSE, false,
        {N_("%s feeds on %s"), N_("%s makes a meal of %s")}},
    [THEME_GRAZING] = {"grazing", 2, CLOSE, false,
        {N_("%s grazes on %s"), N_("%s nibbles at %s"), N_("%s takes a bite of %s")}},
    [THEME_LITTER] = {"litter", 2.5, CLOSE, false,
        {N_("%s turns dead leaves into soil"), N_("%s clears up the litter")}},
    [THEME_SLEEP] = {"sleep", 2.2, CLOSE, false, {N_("%s is fast asleep")}},
    [THEME_LURKING] = {"lurking", 2, CLOSE, false,
        {N_("%s lies in wait"), N_("%s keeps very still")}},
    [THEME_PROWLING] = {"prowling", 1.5, NEAR, false,
        {N_("%s is on the prowl"), N_("%s looks for a meal")}},
    [THEME_SWIMMING] = {"swimming", 2.5, NEAR, false,
        {N_("%s rows across the water"), N_("%s is out for a swim")}},
    [THEME_FLYING] = {"flying", 2, NEAR, false, {N_("%s is on the wing"), N_("%s flutters by")}},
    [THEME_RACING] = {"racing", 2, ROOMY, false,
        {N_("%s races for its goal"), N_("%s looks for the way to its goal")}},
    [THEME_PORTRAIT] = {"portrait", 1, CLOSE, false,
        {N_("%s goes about its business"), N_("%s is up and about")}},

    [THEME_BIRTH] = {"birth", 6, CLOSE, true,
        {N_("%s has just been born"), N_("%s is only moments old")}},
    [THEME_HATCHING] = {"hatching", 12, CLOSE, true,
        {N_("%s has just hatched"), N_("%s is fresh out of its egg")}},
    [THEME_COMEBACK] = {"comeback", 60, CLOSE, true, {NULL}},
    [THEME_LAYING] = {"laying", 7, CLOSE, true,
        {N_("%s has laid an egg"), N_("%s leaves an egg in the ground")}},
    [THEME_SPROUT] = {"sprout", 2, CLOSE, false,
        {N_("%s has just come up"), N_("%s starts out in life")}},
    [THEME_ARRIVAL] = {"arrival", 12, NEAR, true,
        {N_("%s has come from another world"), N_("%s steps out of the teleporter")}},
    [THEME_DEATH] = {"death", 2.5, CLOSE, true, {NULL}},

    [THEME_CATCH] = {"catch", 0, ROOMY, false,
        {N_("%s has caught %s"), N_("%s brings down %s"), N_("%s has killed %s")}},
    [THEME_LOST_PREY] = {"lost_prey", 0, ROOMY, false, {N_("%s is too late: %s is dead")}},
    [THEME_STANDOFF] = {"standoff", 0, ROOMY, false,
        {N_("%s gives up, as %s stands its ground")}},
    [THEME_ESCAPE] = {"escape", 0, ROOMY, false,
        {N_("%s gives up on %s"), N_("%s lets %s go"), N_("%s stops, and %s lives on")}},

    [THEME_FIRST_RAIN] = {"first_rain", 60, 0, true, {N_("The first rain falls")}},
    [THEME_SEASONS_RAIN] = {"seasons_rain", 14, 0, true, {NULL}},
    [THEME_RAIN] = {"rain", 3, 0, false,
        {N_("Rain soaks into the ground"), N_("The rain comes down")}},
    [THEME_DAWN] = {"dawn", 6, 0, true,
        {N_("A new day dawns"), N_("The light comes back"), N_("Morning is on its way")}},
    [THEME_DUSK] = {"dusk", 6, 0, true,
        {N_("Dusk falls"), N_("The day draws to a close"), N_("The light begins to fail")}},
    [THEME_FIREFLIES] = {"fireflies", 5, 0, false,
        {N_("The fireflies are out"), N_("Fireflies drift through the dark")}},
    [THEME_PETALS] = {"petals", 2, 0, false, {N_("Petals drift on the spring air")}},
    [THEME_LEAVES] = {"leaves", 3, 0, false, {N_("The autumn leaves are falling")}},
    [THEME_FROST] = {"frost", 5, 0, false, {N_("Frost lies on the ground")}},
    [THEME_SEASON] = {"season", 60, 0, true, {NULL}},
    [THEME_CHRONICLE] = {"chronicle", 12, 0, false, {NULL}},
    [THEME_OVERVIEW] = {"overview", 2.2, 0, false, {NULL}},
};
/* clang-format on */

const ThemeInfo *theme_info(Theme theme) {
    return &THEMES[theme];
}

bool theme_is_brisk(Theme theme) {
    return THEMES[theme].width == ROOMY;
}

static Message species_name(const Frame *frame, Participant participant) {
    return phrase_short_name(frame->species.items[participant.species].name);
}

static Message mention(const Frame *frame, Participant participant, bool opens_sentence) {
    const Name *name = names_find(&frame->names, participant.id);
    const Message species = species_name(frame, participant);
    if (name != NULL) {
        /* Translators: an animal's name, and its species. */
        return message_format(_("%s the %s"), phrase_short_name(name->text).text, species.text);
    }
    /* Translators: one member of a species, at the start of a sentence and then within one. */
    return message_format(opens_sentence ? _("The %s") : _("the %s"), species.text);
}

/* A fact about the subject; or "" if it has none to be told. */
static Message of_life(const Frame *frame, const Highlight *highlight, const char *who,
                       uint32_t turn) {
    const Body *body = &frame->highlights.subject;
    const Name *name = names_find(&frame->names, highlight->self.id);
    if (frame->census.items[highlight->self.species].alive == 1 && !frame->awake_area.is_endless) {
        return message_format(_("%s is the only one of its kind alive"), who);
    }
    if (name != NULL && name->is_favorite && turn % 3 == 0) {
        return message_format(_("%s is a favorite of yours"), who);
    }
    if (highlight->count > 0 && turn % 2 == 0) {
        return message_format(
            PLURAL("%s has made %d kill so far", "%s has made %d kills so far", highlight->count),
            who, highlight->count);
    }
    if (body->young > 1) {
        return message_format(PLURAL("%s has had %d young", "%s has had %d young", body->young),
                              who, body->young);
    }
    if (body->generation > 1 && turn % 2 == 0) {
        return message_format(PLURAL("%s has %s generation behind it",
                                     "%s has %s generations behind it", body->generation),
                              who, number_text(body->generation).text);
    }
    return (Message){""};
}

static const char *of_sleep(const Species *species) {
    switch (species->active) {
    case ACTIVE_BY_NIGHT:
        return _("%s sleeps until dark");
    case ACTIVE_WHEN_WET:
        return _("%s sleeps, and waits for rain or dew");
    default:
        return _("%s sleeps until morning");
    }
}

static const char *of_comeback(const Rules *rules, const Species *species) {
    if (species->diet != DIET_PLANT) {
        return _("%s had died out, and is back from an egg");
    }
    return is_fungus(rules, species) ? _("%s had died out, and is back from a spore")
                                     : _("%s had died out, and is back from a seed");
}

static Message of_overview(const Frame *frame, uint32_t turn) {
    int64_t animals = 0;
    int64_t plants = 0;
    int32_t kinds = 0;
    for (int32_t i = 0; i < frame->species.count; i++) {
        const int64_t alive = frame->census.items[i].alive;
        *(frame->species.items[i].diet == DIET_PLANT ? &plants : &animals) += alive;
        kinds += alive > 0;
    }
    if (kinds == 0) {
        return message_format("%s", _("Nothing is alive here"));
    }
    if (turn % 2 == 1) {
        return message_format(PLURAL("%d species lives here", "%d species live here", kinds),
                              kinds);
    }
    /* Translators: such as "12 animals" and "30 plants". */
    return message_format(
        _("%s and %s live here"),
        message_format(PLURAL("%s animal", "%s animals", animals), number_text(animals).text).text,
        message_format(PLURAL("%s plant", "%s plants", plants), number_text(plants).text).text);
}

/* Each of these is "" where a line from the table serves. */
static Message of_world(const Frame *frame, Theme theme, uint32_t turn) {
    static const char *const SEASONS[SEASON_COUNT] = {N_("Spring has come again"),
                                                      N_("Summer is here"), N_("Autumn sets in"),
                                                      N_("Winter has come")};
    static const char *const RAINS[SEASON_COUNT] = {
        N_("The first rain of spring falls"), N_("The first rain of summer falls"),
        N_("The first rain of autumn falls"), N_("The first rain of winter falls")};
    const Chronicle *chronicle = frame->chronicle;
    switch (theme) {
    case THEME_SEASON:
        return message_format("%s", _(SEASONS[frame->sky.season]));
    case THEME_SEASONS_RAIN:
        return message_format("%s", _(RAINS[frame->sky.season]));
    case THEME_CHRONICLE:
        return phrase_entry(frame, chronicle_entry(chronicle, chronicle_count(chronicle) - 1))
            .sentence;
    case THEME_OVERVIEW:
        return of_overview(frame, turn);
    default:
        return (Message){""};
    }
}

static Message of_body(const Frame *frame, const Highlight *highlight, const char *who,
                       uint32_t turn) {
    const Species *species = &frame->species.items[highlight->self.species];
    const Message kind = species_name(frame, highlight->self);
    const Name *parent = names_find(&frame->names, highlight->other.id);
    switch (highlight->theme) {
    case THEME_PORTRAIT:
        return of_life(frame, highlight, who, turn);
    case THEME_SLEEP:
        return turn % 2 == 0 ? message_format(of_sleep(species), who) : (Message){""};
    case THEME_BIRTH:
        /* Translators: a species, and the parent's name. */
        return parent != NULL ? message_format(_("A young %s is born to %s"), kind.text,
                                               phrase_short_name(parent->text).text)
                              : (Message){""};
    case THEME_COMEBACK:
        return message_format(of_comeback(&frame->rules, species), kind.text);
    case THEME_DEATH:
        if (highlight->count == CAUSE_OLD_AGE) {
            return message_format(_("%s has died of old age"), who);
        }
        return message_format(
            highlight->count == CAUSE_STARVED ? _("%s has starved") : _("%s has died"), who);
    default:
        return (Message){""};
    }
}

static const char *line_of(Theme theme, uint32_t turn) {
    const char *const *lines = THEMES[theme].lines;
    uint32_t count = 1;
    while (count < THEME_MOST_LINES && lines[count] != NULL) {
        count++;
    }
    return _(lines[turn % count]);
}

Message theme_caption(const Frame *frame, const Highlight *highlight, uint32_t turn) {
    if (theme_is_wide(highlight->theme)) {
        const Message special = of_world(frame, highlight->theme, turn);
        return *special.text != '\0' ? special
                                     : message_format("%s", line_of(highlight->theme, turn));
    }
    const Message who = mention(frame, highlight->self, true);
    const Message special = of_body(frame, highlight, who.text, turn);
    return *special.text != '\0' ? special
                                 : message_format(line_of(highlight->theme, turn), who.text,
                                                  mention(frame, highlight->other, false).text);
}
