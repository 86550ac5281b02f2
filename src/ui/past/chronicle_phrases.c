#include "ui/past/chronicle_phrases.h"

#include "base/utf8.h"

#include <string.h>

/* An entry's names and numbers, as text. */
typedef struct {
    const ChronicleEntry *entry;
    const Frame *frame;
    bool is_plant;
    Message species, other;
    Message animal; /* "Pip the Beetle" */
    Number before, after, among;
} Words;

Message phrase_short_name(const char *name) {
    enum { MOST_COLUMNS = 24 };
    Message cut = message_format("%s", name);
    if (utf8_columns(cut.text) <= MOST_COLUMNS) {
        return cut;
    }
    while (utf8_columns(cut.text) >= MOST_COLUMNS) {
        utf8_copy(cut.text, strlen(cut.text), name);
    }
    return message_format("%s…", cut.text);
}

Message phrase_entry_date(const ChronicleEntry *entry) {
    return entry->day > 0 ? message_format(_("Day %s"), number_text(entry->day).text)
                          : phrase_duration(entry->tick);
}

/* In days if there are any, and it comes to one. */
static Message phrase_span(const Frame *frame, int64_t ticks) {
    const int32_t length = frame->rules.day_length;
    if (length == 0 || ticks < length) {
        return phrase_duration(ticks);
    }
    const int64_t days = (ticks + length / 2) / length;
    return message_format(PLURAL("%s day", "%s days", days), number_text(days).text);
}

static EntryPhrase alone(const char *sentence) {
    return (EntryPhrase){.sentence = message_format("%s", sentence)};
}

/* Translators: in the chronicle, a species' name has no plural. A length of time is one such as
 * "3 days" or "4:20". */
static EntryPhrase of_drought(const Words *words) {
    const ChronicleEntry *entry = words->entry;
    if (entry->kind == ENTRY_DROUGHT) {
        return alone(_("A drought set in"));
    }
    EntryPhrase phrase = {.sentence = message_format(_("The drought ended after %s"),
                                                     phrase_span(words->frame, entry->span).text)};
    if (entry->species != SPECIES_UNKNOWN) {
        phrase.figures = message_format(_("While it lasted, %s fell from %s to %s"),
                                        words->species.text, words->before.text, words->after.text);
    }
    return phrase;
}

static EntryPhrase of_loss(const Words *words) {
    const ChronicleEntry *entry = words->entry;
    const char *species = words->species.text;
    EntryPhrase phrase = {.sentence = message_format(_("%s died out"), species)};
    if (entry->kind == ENTRY_ALL_LEFT) {
        phrase.sentence = message_format(_("The last %s left for another world"), species);
    } else if (entry->kind == ENTRY_ONLY_EGGS) {
        phrase.sentence = message_format(
            words->is_plant
                ? PLURAL("%s was down to %s seed", "%s was down to %s seeds", entry->after)
                : PLURAL("%s was down to %s egg", "%s was down to %s eggs", entry->after),
            species, words->after.text);
    }
    if (entry->before > 1) {
        phrase.figures = message_format(_("It had once numbered %s"), words->before.text);
    }
    return phrase;
}

static EntryPhrase of_return(const Words *words) {
    return (EntryPhrase){message_format(_("%s came back"), words->species.text),
                         message_format(_("It numbered %s again"), words->after.text)};
}

static EntryPhrase of_shade(const Words *words) {
    const EntryKind kind = words->entry->kind;
    const char *dark = kind == ENTRY_DARK_ON_WET ? _("%s turned dark on wet ground")
                                                 : _("%s turned dark along the shores");
    return (EntryPhrase){
        message_format(kind == ENTRY_PALE_ON_DRY ? _("%s turned pale on dry ground") : dark,
                       words->species.text),
        message_format(kind == ENTRY_PALE_ON_DRY
                           ? _("%s of the %s on dry ground were pale, up from %d%%")
                           : _("%s of the %s on wet ground were dark, up from %d%%"),
                       words->after.text, words->among.text, words->entry->before)};
}

static EntryPhrase of_trait(const Words *words) {
    static const char *const SENTENCES[TRAIT_COUNT][2] = {
        [TRAIT_ENERGY] = {N_("%s came to store less energy"), N_("%s came to store more energy")},
        [TRAIT_BITE] = {N_("%s came to take smaller bites"), N_("%s came to take bigger bites")},
        [TRAIT_ATTACK] = {N_("%s grew weaker jaws"), N_("%s grew stronger jaws")},
        [TRAIT_DEFENSE] = {N_("%s grew a thinner shell"), N_("%s grew a thicker shell")},
        [TRAIT_SPEED] = {N_("%s became slower"), N_("%s became faster")},
        [TRAIT_CAMOUFLAGE] = {N_("%s became easier to see"), N_("%s became harder to see")},
        [TRAIT_SIGHT] = {N_("%s came to see less far"), N_("%s came to see farther")},
    };
    const ChronicleEntry *entry = words->entry;
    return (EntryPhrase){message_format(_(SENTENCES[entry->trait][entry->after > entry->before]),
                                        words->species.text),
                         /* Translators: the first is a trait, such as "speed". */
                         message_format(_("Its mean points on %s went from %s to %s in %s"),
                                        _(TRAIT_NAMES[entry->trait]), words->before.text,
                                        words->after.text,
                                        phrase_span(words->frame, entry->span).text)};
}

static EntryPhrase of_record(const Words *words) {
    const ChronicleEntry *entry = words->entry;
    const bool is_named = entry->name[0] != '\0';
    const char *who = is_named ? words->animal.text : words->species.text;
    if (entry->kind == ENTRY_RECORD_AGE) {
        return (EntryPhrase){
            message_format(
                is_named ? _("%s lived to a record age") : _("One %s lived to a record age"), who),
            message_format(_("It reached %s, the most on record for any animal born here"),
                           phrase_duration(entry->after).text)};
    }
    return (EntryPhrase){
        message_format(is_named ? _("%s had a record %s young") : _("One %s had a record %s young"),
                       who, words->after.text),
        message_format("%s", _("That is the most on record for any animal born here"))};
}

static EntryPhrase of_death(const Words *words) {
    static const char *const SENTENCES[CAUSE_COUNT] = {
        [CAUSE_OLD_AGE] = N_("%s died of old age"),
        [CAUSE_STARVED] = N_("%s starved"),
        [CAUSE_KILLED] = N_("%s was killed by %s"),
        [CAUSE_EATEN] = N_("%s was eaten up"),
        [CAUSE_SICK] = N_("%s died of sickness"),
        [CAUSE_LOST] = N_("%s was lost in a teleporter"),
        [CAUSE_REMOVED] = N_("%s was taken out"),
        [CAUSE_FAULT] = N_("%s died of faults in its brain"),
    };
    const ChronicleEntry *entry = words->entry;
    const Message age = phrase_duration(entry->span);
    return (EntryPhrase){
        message_format(_(SENTENCES[entry->cause]), words->animal.text, words->other.text),
        entry->after == 0
            ? message_format(_("It died at the age of %s, with no young"), age.text)
            : message_format(PLURAL("It died at the age of %s, after %s young one",
                                    "It died at the age of %s, after %s young", entry->after),
                             age.text, words->after.text)};
}

static EntryPhrase of_line(const Words *words) {
    const ChronicleEntry *entry = words->entry;
    const char *animal = words->animal.text;
    if (entry->kind == ENTRY_LINE_THRIVES) {
        return (EntryPhrase){message_format(_("The line of %s flourished"), animal),
                             message_format(PLURAL("%s descendant was alive",
                                                   "%s descendants were alive", entry->after),
                                            words->after.text)};
    }
    EntryPhrase phrase = {.sentence = message_format(_("The line of %s ended"), animal)};
    if (entry->before > 1) {
        phrase.figures = message_format(_("It had once numbered %s"), words->before.text);
    }
    return phrase;
}

static EntryPhrase of_addition(const Words *words) {
    const ChronicleEntry *entry = words->entry;
    if (entry->after == 1) {
        return alone(message_format(_("You added one %s"), words->species.text).text);
    }
    const int32_t others = entry->among - 1;
    return (EntryPhrase){
        others > 0 ? message_format(PLURAL("You added %s and %d other species",
                                           "You added %s and %d other species", others),
                                    words->species.text, others)
                   : message_format(_("You added %s"), words->species.text),
        message_format(PLURAL("There was %s newcomer", "There were %s newcomers", entry->after),
                       words->after.text)};
}

static EntryPhrase of_act(const Words *words) {
    const int32_t percent = words->entry->after;
    switch (words->entry->kind) {
    case ENTRY_ADDED:
        return of_addition(words);
    case ENTRY_POND:
        return alone(_("You dug a pond"));
    case ENTRY_WALL:
        return alone(_("You built a wall"));
    case ENTRY_CLEARING:
        return alone(_("You cleared some ground"));
    case ENTRY_MIST:
        return alone(_("You misted the ground"));
    case ENTRY_LAMP:
        return alone(_("You shone the lamp"));
    case ENTRY_RAIN:
        return alone(percent == 0 ? _("You stopped the rain")
                                  : message_format(_("You set the rain to %d%%"), percent).text);
    case ENTRY_LIGHT:
        return alone(message_format(_("You set the light to %d%%"), percent).text);
    default:
        return alone(message_format(_("You removed every %s"), words->species.text).text);
    }
}

/* These say what followed, and never that it followed from the act. */
static EntryPhrase of_sequel(const Words *words) {
    static const char *const SENTENCES[ENTRY_KIND_COUNT] = {
        [ENTRY_ADDED] = N_("After you added %s, its number went from %s to %s"),
        [ENTRY_POND] = N_("Around your pond, %s went from %s to %s"),
        [ENTRY_WALL] = N_("Around your wall, %s went from %s to %s"),
        [ENTRY_CLEARING] = N_("Around your clearing, %s went from %s to %s"),
        [ENTRY_MIST] = N_("Where you misted, %s went from %s to %s"),
        [ENTRY_LAMP] = N_("Where your lamp shone, %s went from %s to %s"),
        [ENTRY_RAIN] = N_("After you changed the rain, %s went from %s to %s"),
        [ENTRY_LIGHT] = N_("After you changed the light, %s went from %s to %s"),
    };
    const ChronicleEntry *entry = words->entry;
    const char *sentence =
        entry->act == ENTRY_ADDED && entry->has_place
            ? N_("In the place where you added %s, its number went from %s to %s")
            : SENTENCES[entry->act];
    return (EntryPhrase){entry->act == ENTRY_REMOVAL
                             ? message_format(_("After you removed %s, %s went from %s to %s"),
                                              words->other.text, words->species.text,
                                              words->before.text, words->after.text)
                             : message_format(_(sentence), words->species.text, words->before.text,
                                              words->after.text),
                         message_format(_("The counts were taken %s apart"),
                                        phrase_span(words->frame, entry->span).text)};
}

static EntryPhrase of_newcomers(const Words *words) {
    const ChronicleEntry *entry = words->entry;
    const Message span = phrase_span(words->frame, entry->span);
    EntryPhrase phrase = {
        entry->after == 0 ? message_format(_("The %s that you added had no living descendants"),
                                           words->species.text)
                          : message_format(PLURAL("The %s that you added had %s living descendant",
                                                  "The %s that you added had %s living descendants",
                                                  entry->after),
                                           words->species.text, words->after.text),
        message_format(_("After %s, %s of the %s that you added still lived"), span.text,
                       words->before.text, words->among.text)};
    if (entry->among == 1) {
        phrase.figures =
            message_format(entry->before > 0 ? _("After %s, the one that you added still lived")
                                             : _("After %s, the one that you added was dead"),
                           span.text);
    } else if (entry->before == 0) {
        phrase.figures = message_format(_("After %s, all %s that you added were dead"), span.text,
                                        words->among.text);
    }
    return phrase;
}

/* Translators: the last %s is the name of a world. */
static EntryPhrase of_journey(const Words *words) {
    const ChronicleEntry *entry = words->entry;
    const Message world =
        phrase_short_name(entry->world[0] != '\0' ? entry->world : _("another world"));
    const char *animal = words->animal.text;
    switch (entry->kind) {
    case ENTRY_FOREIGN_SPECIES:
        return (EntryPhrase){
            message_format(_("The first %s arrived from %s"), words->species.text, world.text),
            message_format("%s", _("Its species had never been seen here"))};
    case ENTRY_LEFT:
        return alone(message_format(_("%s left for %s"), animal, world.text).text);
    case ENTRY_CAME_BACK:
        return alone(message_format(_("%s came back from %s"), animal, world.text).text);
    default:
        return (EntryPhrase){message_format(_("%s came home"), animal),
                             message_format(_("It was not taken in by %s"), world.text)};
    }
}

EntryPhrase phrase_entry(const Frame *frame, const ChronicleEntry *entry) {
    static EntryPhrase (*const PHRASERS[ENTRY_KIND_COUNT])(const Words *) = {
        [ENTRY_DROUGHT] = of_drought,
        [ENTRY_DROUGHT_OVER] = of_drought,
        [ENTRY_ONLY_EGGS] = of_loss,
        [ENTRY_EXTINCT] = of_loss,
        [ENTRY_RETURN] = of_return,
        [ENTRY_PALE_ON_DRY] = of_shade,
        [ENTRY_DARK_ON_WET] = of_shade,
        [ENTRY_DARK_ON_SHORES] = of_shade,
        [ENTRY_TRAIT] = of_trait,
        [ENTRY_RECORD_AGE] = of_record,
        [ENTRY_RECORD_YOUNG] = of_record,
        [ENTRY_DEATH] = of_death,
        [ENTRY_LINE_THRIVES] = of_line,
        [ENTRY_LINE_ENDED] = of_line,
        [ENTRY_SEQUEL] = of_sequel,
        [ENTRY_NEWCOMERS] = of_newcomers,
        [ENTRY_FOREIGN_SPECIES] = of_journey,
        [ENTRY_LEFT] = of_journey,
        [ENTRY_CAME_BACK] = of_journey,
        [ENTRY_TURNED_BACK] = of_journey,
        [ENTRY_ALL_LEFT] = of_loss,
    };
    Words words = {entry, frame, .before = number_text(entry->before),
                   .after = number_text(entry->after), .among = number_text(entry->among)};
    if (entry->species != SPECIES_UNKNOWN) {
        const Species *species = &frame->species.items[entry->species];
        words.is_plant = species->diet == DIET_PLANT;
        words.species = phrase_short_name(species->name);
        words.other = phrase_short_name(frame->species.items[entry->other].name);
        /* Translators: an animal's name and its species, as in "Pip the Beetle". */
        words.animal =
            message_format(_("%s the %s"), phrase_short_name(entry->name).text, words.species.text);
    }
    return (entry_is_act(entry->kind) ? of_act : PHRASERS[entry->kind])(&words);
}
