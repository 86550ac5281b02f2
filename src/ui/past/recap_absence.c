/* What happened while the player was away. It compares then with now, since the chronicle of a long
 * absence has lost its beginning. */
#include "ui/past/recap.h"

#include "sim/past/naming.h"

#include <assert.h>

enum { MOST_DEAR_LINES = 3 };

/* A boom or a slump is by at least this factor, and this many bodies. */
static const double NOTABLE_FACTOR = 1.5;
enum { NOTABLE_CHANGE = 5 };

Parting recap_note_parting(const Frame *frame) {
    Parting parting = {.tick = frame->tick, .day = frame->sky.day};
    ARRAY_COPY(&parting.census, &frame->census);
    for (int32_t i = 0; i < frame->names.list.count; i++) {
        const Name *name = &frame->names.list.items[i];
        if (name_is_dear(name) && !name_is_gone(name)) {
            ARRAY_PUSH(&parting.dear, *name);
        }
    }
    return parting;
}

void recap_forget_parting(Parting *parting) {
    free(parting->census.items);
    free(parting->dear.items);
    *parting = (Parting){0};
}

static void add_line(Recap *recap, int32_t species, Message sentence) {
    recap->lines[recap->count++] =
        (RecapLine){.entry.species = species, .phrase.sentence = sentence};
}

static Message name_of(const Frame *frame, int32_t species) {
    return phrase_short_name(frame->species.items[species].name);
}

static int32_t count_shared_species(const Frame *frame, const Parting *parting) {
    return int_min(frame->census.count, parting->census.count);
}

static Message phrase_time(const Frame *frame, const Parting *parting) {
    const int64_t days = frame->sky.day - parting->day;
    if (frame->rules.day_length == 0) {
        /* Translators: %s is a length of time, such as 4:20. */
        return message_format(_("It lived on for %s"),
                              phrase_duration(frame->tick - parting->tick).text);
    }
    return days == 0 ? message_format("%s", _("It is still the same day"))
                     : message_format(PLURAL("%s day passed, and it is now day %s",
                                             "%s days passed, and it is now day %s", days),
                                      number_text(days).text, number_text(frame->sky.day).text);
}

/* One whose eggs or seeds are waiting has not gone. */
static bool has_gone(const Census *then, const Census *now) {
    return then->alive + then->dormant > 0 && now->alive + now->dormant == 0;
}

static void tell_of_swing(Recap *recap, const Frame *frame, const Parting *parting, bool is_boom) {
    int32_t best = SPECIES_UNKNOWN;
    double highest = 0;
    for (int32_t i = 0; i < count_shared_species(frame, parting); i++) {
        const Census *then = &parting->census.items[i];
        const Census *now = &frame->census.items[i];
        const double high = (double)(is_boom ? now : then)->alive;
        const double low = (double)(is_boom ? then : now)->alive;
        const double score = high / (low + NOTABLE_CHANGE); /* so that 1 to 6 is no great news */
        if (high >= NOTABLE_FACTOR * low && high >= low + NOTABLE_CHANGE && score > highest &&
            !has_gone(then, now)) {
            best = i;
            highest = score;
        }
    }
    if (best != SPECIES_UNKNOWN) {
        add_line(recap, best,
                 message_format(
                     is_boom ? _("%s boomed, from %s to %s") : _("%s fell from %s to %s"),
                     name_of(frame, best).text, number_text(parting->census.items[best].alive).text,
                     number_text(frame->census.items[best].alive).text));
    }
}

/* It names the two that were the commonest. */
static void tell_of_the_gone(Recap *recap, const Frame *frame, const Parting *parting) {
    const Census *then = parting->census.items;
    int32_t first = SPECIES_UNKNOWN;
    int32_t second = SPECIES_UNKNOWN;
    int32_t count = 0;
    for (int32_t i = 0; i < count_shared_species(frame, parting); i++) {
        if (!has_gone(&then[i], &frame->census.items[i]) || frame->stays[i].has_left ||
            frame->stays[i].is_passing) {
            continue;
        }
        if (count == 0 || then[i].alive > then[first].alive) {
            second = first;
            first = i;
        } else if (count == 1 || then[i].alive > then[second].alive) {
            second = i;
        }
        count++;
    }
    if (count == 0) {
        add_line(recap, SPECIES_UNKNOWN, message_format("%s", _("No species died out")));
    } else if (count == 1) {
        add_line(recap, first, message_format(_("%s died out"), name_of(frame, first).text));
    } else {
        const char *format = count == 2 ? _("%s and %s died out")
                                        : PLURAL("%s, %s and %d other species died out",
                                                 "%s, %s and %d other species died out", count - 2);
        add_line(recap, first,
                 message_format(format, name_of(frame, first).text, name_of(frame, second).text,
                                count - 2));
    }
}

/* The last of that kind about that animal, or NULL. */
static const ChronicleEntry *find_entry(const Frame *frame, EntryKind kind, BodyId body) {
    for (int32_t i = chronicle_count(frame->chronicle) - 1; i >= 0; i--) {
        const ChronicleEntry *entry = chronicle_entry(frame->chronicle, i);
        if (entry->kind == kind && entry->body == body) {
            return entry;
        }
    }
    return NULL;
}

static bool is_alive(const Frame *frame, BodyId id) {
    const Name *name = names_find(&frame->names, id);
    return name != NULL && !name->is_dead;
}

static void tell_of_animal(Recap *recap, const Frame *frame, const Name *name) {
    const Name *now = names_find(&frame->names, name->id);
    if (now != NULL && now->has_left) {
        add_line(
            recap, SPECIES_UNKNOWN,
            message_format(_("%s left for another world"), phrase_short_name(name->text).text));
        return;
    }
    const ChronicleEntry *death = find_entry(frame, ENTRY_DEATH, name->id);
    if (death == NULL) {
        add_line(recap, SPECIES_UNKNOWN,
                 message_format(is_alive(frame, name->id) ? _("%s is still alive") : _("%s died"),
                                phrase_short_name(name->text).text));
        return;
    }
    EntryPhrase phrase = phrase_entry(frame, death);
    if (find_entry(frame, ENTRY_LINE_ENDED, name->id) != NULL) {
        /* Translators: %s is a sentence such as "Pip the Beetle starved". */
        phrase.sentence = message_format(_("%s, and its line has ended"), phrase.sentence.text);
    } else if (find_entry(frame, ENTRY_LINE_THRIVES, name->id) != NULL) {
        phrase.sentence = message_format(_("%s, but its line flourished"), phrase.sentence.text);
    }
    recap->lines[recap->count++] = (RecapLine){true, *death, phrase};
}

static void tell_of_the_dear(Recap *recap, const Frame *frame, const Parting *parting) {
    const int32_t count = parting->dear.count;
    const int32_t told = count <= MOST_DEAR_LINES ? count : MOST_DEAR_LINES - 1;
    int32_t living = 0;
    for (int32_t i = 0; i < count; i++) {
        if (i < told) {
            tell_of_animal(recap, frame, &parting->dear.items[i]);
        } else {
            living += is_alive(frame, parting->dear.items[i].id);
        }
    }
    if (told < count) {
        add_line(recap, SPECIES_UNKNOWN,
                 message_format(PLURAL("Of your %d other named animals, %d is alive",
                                       "Of your %d other named animals, %d are alive", living),
                                count - told, living));
    }
}

Recap recap_of_absence(const Frame *frame, const Parting *parting) {
    static_assert(4 + MOST_DEAR_LINES <= RECAP_MOST_LINES, VERBATIM("each line needs its room"));
    Recap recap = {.is_of_absence = true};
    add_line(&recap, SPECIES_UNKNOWN, phrase_time(frame, parting));
    tell_of_swing(&recap, frame, parting, true);
    tell_of_swing(&recap, frame, parting, false);
    tell_of_the_gone(&recap, frame, parting);
    tell_of_the_dear(&recap, frame, parting);
    return recap;
}
