#include "ui/past/recap.h"

/* Entries that tell of the same matter, so that a later one replaces an earlier. */
typedef enum { TOPIC_DROUGHT, TOPIC_PRESENCE, TOPIC_SHADE, TOPIC_ANIMAL, TOPIC_OTHER } Topic;

enum { TICKS_PER_WEIGHT = 1500 }; /* an entry counts for one less, for each so many of its age */

static Topic topic_of(EntryKind kind) {
    switch (kind) {
    case ENTRY_DROUGHT:
    case ENTRY_DROUGHT_OVER:
        return TOPIC_DROUGHT;
    case ENTRY_ONLY_EGGS:
    case ENTRY_EXTINCT:
    case ENTRY_RETURN:
    case ENTRY_ADDED:
    case ENTRY_REMOVAL:
    case ENTRY_NEWCOMERS:
    case ENTRY_FOREIGN_SPECIES:
    case ENTRY_ALL_LEFT:
        return TOPIC_PRESENCE;
    case ENTRY_PALE_ON_DRY:
    case ENTRY_DARK_ON_WET:
    case ENTRY_DARK_ON_SHORES:
        return TOPIC_SHADE;
    case ENTRY_DEATH:
    case ENTRY_LINE_THRIVES:
    case ENTRY_LINE_ENDED:
    case ENTRY_LEFT:
    case ENTRY_CAME_BACK:
    case ENTRY_TURNED_BACK:
        return TOPIC_ANIMAL;
    default:
        return TOPIC_OTHER;
    }
}

static bool replaces(const ChronicleEntry *later, const ChronicleEntry *entry) {
    const Topic topic = topic_of(entry->kind);
    if (topic == TOPIC_OTHER) {
        return later->kind == entry->kind && later->species == entry->species;
    }
    return topic == topic_of(later->kind) &&
           (topic == TOPIC_DROUGHT || (topic == TOPIC_ANIMAL ? later->body == entry->body
                                                             : later->species == entry->species));
}

static bool is_replaced(const Chronicle *chronicle, int32_t index) {
    for (int32_t i = index + 1; i < chronicle_count(chronicle); i++) {
        if (replaces(chronicle_entry(chronicle, i), chronicle_entry(chronicle, index))) {
            return true;
        }
    }
    return false;
}

/* The player's own animals always get one line, and a line that lives on is the best news. */
static int64_t dearness(const ChronicleEntry *entry, int32_t told) {
    enum { FIRST_WEIGHT = 1000000, THRIVING_WEIGHT = 6 };
    if (topic_of(entry->kind) != TOPIC_ANIMAL) {
        return 0;
    }
    return (told == 0 ? FIRST_WEIGHT : 0) +
           (entry->kind == ENTRY_LINE_THRIVES ? THRIVING_WEIGHT : 0);
}

/* One on a topic that has been chosen already counts for less. -1 if there is none left. */
static int32_t choose_next(const Chronicle *chronicle, const bool *is_chosen) {
    enum { REPEAT_WEIGHT = 3 };
    int32_t repeats[TOPIC_OTHER + 1] = {0};
    for (int32_t i = 0; i < chronicle_count(chronicle); i++) {
        repeats[topic_of(chronicle_entry(chronicle, i)->kind)] += is_chosen[i];
    }
    int32_t best = -1;
    int64_t highest = INT64_MIN;
    for (int32_t i = 0; i < chronicle_count(chronicle); i++) {
        const ChronicleEntry *entry = chronicle_entry(chronicle, i);
        const int64_t weight = entry_weight(entry) + dearness(entry, repeats[TOPIC_ANIMAL]) -
                               (int64_t)REPEAT_WEIGHT * repeats[topic_of(entry->kind)];
        const int64_t score = entry->tick + weight * TICKS_PER_WEIGHT;
        if (!is_chosen[i] && score >= highest && !is_replaced(chronicle, i)) {
            best = i;
            highest = score;
        }
    }
    return best;
}

static RecapLine tell_of_kingdom(const Frame *frame, bool of_plants) {
    RecapLine line = {.entry.species = SPECIES_UNKNOWN};
    int64_t most = 0;
    for (int32_t i = 0; i < frame->species.count; i++) {
        if ((frame->species.items[i].diet == DIET_PLANT) == of_plants &&
            frame->census.items[i].alive > most) {
            most = frame->census.items[i].alive;
            line.entry.species = i;
        }
    }
    if (most == 0) {
        line.phrase.sentence =
            message_format("%s", of_plants ? _("No plant grows here") : _("No animal lives here"));
    } else {
        line.phrase.sentence =
            message_format(of_plants ? _("The commonest plant is %s, with %s")
                                     : _("The commonest animal is %s, with %s"),
                           phrase_short_name(frame->species.items[line.entry.species].name).text,
                           number_text(most).text);
    }
    return line;
}

static RecapLine tell_of_species(const Frame *frame) {
    int32_t living = 0;
    for (int32_t i = 0; i < frame->species.count; i++) {
        living += frame->census.items[i].alive > 0;
    }
    return (RecapLine){
        .entry.species = SPECIES_UNKNOWN,
        .phrase.sentence = message_format(
            PLURAL("%d species lives here", "%d species live here", living), living)};
}

Recap recap_of(const Frame *frame) {
    bool is_chosen[CHRONICLE_MOST_ENTRIES] = {false};
    for (int32_t i = 0; i < RECAP_LINES; i++) {
        const int32_t next = choose_next(frame->chronicle, is_chosen);
        if (next >= 0) {
            is_chosen[next] = true;
        }
    }
    Recap recap = {.count = RECAP_LINES};
    int32_t count = 0;
    for (int32_t i = 0; i < chronicle_count(frame->chronicle); i++) {
        const ChronicleEntry *entry = chronicle_entry(frame->chronicle, i);
        if (is_chosen[i]) {
            recap.lines[count++] = (RecapLine){true, *entry, phrase_entry(frame, entry)};
        }
    }
    const RecapLine present[RECAP_LINES] = {tell_of_species(frame), tell_of_kingdom(frame, false),
                                            tell_of_kingdom(frame, true)};
    memory_copy(recap.lines + count, present, RECAP_LINES - count, sizeof *present);
    return recap;
}
