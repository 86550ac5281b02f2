/* The chronicle and all that it keeps in mind, as bytes. */
#include "sim/past/chronicle_parts.h"

/* Only an entry of such a kind may lack a species. */
static int32_t lowest_species(EntryKind kind) {
    const bool may_lack = kind == ENTRY_DROUGHT || kind == ENTRY_DROUGHT_OVER ||
                          (entry_is_act(kind) && kind != ENTRY_ADDED && kind != ENTRY_REMOVAL);
    return may_lack ? SPECIES_UNKNOWN : 0;
}

static void code_entry(Codec *codec, const World *world, ChronicleEntry *entry, int64_t earliest) {
    CODE(codec, entry->kind, 0, ENTRY_KIND_COUNT - 1);
    CODE(codec, entry->tick, earliest, world->tick);
    CODE(codec, entry->day, 0, world->tick + 1);
    CODE(codec, entry->season, 0, SEASON_COUNT);
    CODE(codec, entry->has_place, 0, 1);
    CODE_POINT(codec, entry->place, space_box(&world->grid.space));
    CODE(codec, entry->species, lowest_species(entry->kind), world->species.count - 1);
    CODE(codec, entry->before, 0, INT32_MAX);
    CODE(codec, entry->after, 0, INT32_MAX);
    CODE(codec, entry->among, 0, INT32_MAX);
    CODE(codec, entry->span, 0, INT32_MAX);
    CODE(codec, entry->act, 0, ENTRY_KIND_COUNT - 1);
    codec_require(codec, entry->kind != ENTRY_SEQUEL || entry_is_act(entry->act), "entry->act");
    CODE(codec, entry->trait, 0, TRAIT_COUNT - 1);
    CODE(codec, entry->cause, 0, CAUSE_COUNT - 1);
    CODE(codec, entry->other, 0, int_max(0, world->species.count - 1));
    CODE(codec, entry->body, 0, UINT32_MAX);
    CODE(codec, entry->shade, 0, SHADE_COUNT - 1);
    CODE_LINE(codec, entry->name);
    if (entry_is_journey(entry->kind)) {
        CODE_LINE(codec, entry->world);
    }
}

static void code_notes(Codec *codec, const World *world, SpeciesNotes *notes) {
    Fortunes *fortunes = &notes->fortunes;
    CODE(codec, fortunes->presence, 0, PRESENCE_LEFT);
    CODE(codec, fortunes->doubt_since, 0, CODEC_MAX_TALLY);
    CODE(codec, fortunes->most, 0, WORLD_MAX_BODIES);
    CODE(codec, fortunes->before_drought, 0, WORLD_MAX_BODIES);
    CODE(codec, fortunes->least_in_drought, 0, WORLD_MAX_BODIES);
    CODE_POINT(codec, fortunes->last_seen, space_box(&world->grid.space));
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Hold *hold = &notes->holds[side];
        CODE(codec, hold->state, 0, HOLD_TAKEN);
        CODE(codec, hold->streak, 0, UINT8_MAX);
        CODE(codec, hold->percent, 0, 100);
    }
    CODE(codec, notes->means.is_known, 0, 1);
    CODE(codec, notes->means.build, 0, UINT32_MAX);
    CODE_EACH(codec, notes->means.points, CODE, 0, SPECIES_MAX_POINTS)
    CODE(codec, notes->means.since, 0, CODEC_MAX_TALLY);
}

static void code_lineage(Codec *codec, const World *world, WatchedLine *lineage, BodyId previous) {
    CODE(codec, lineage->founder, 1, UINT32_MAX);
    codec_require(codec, lineage->founder > previous, "lineage->founder");
    CODE(codec, lineage->state, 0, LINE_ENDED);
    CODE(codec, lineage->most, 0, WORLD_MAX_BODIES);
    CODE_POINT(codec, lineage->last_seen, space_box(&world->grid.space));
}

static void code_act(Codec *codec, const World *world, Act *act) {
    CODE(codec, act->kind, ENTRY_ADDED, ENTRY_REMOVAL);
    CODE(codec, act->species, lowest_species(act->kind), world->species.count - 1);
    CODE(codec, act->began, 0, CODEC_MAX_TALLY);
    CODE(codec, act->ended, 0, CODEC_MAX_TALLY);
    CODE_POINT(codec, act->place, space_box(&world->grid.space));
    CODE_BOX(codec, act->area);
    CODE(codec, act->is_counted, 0, 1);
    for (int32_t i = 0; i < world->species.count; i++) {
        CODE(codec, act->counts[i], 0, WORLD_MAX_BODIES);
        CODE(codec, act->is_added[i], 0, 1);
        CODE(codec, act->is_disregarded[i], 0, 1);
    }
    CODE(codec, act->added, 0, MOST_NEWCOMERS + 1);
    for (int32_t i = 0; i < int_min(act->added, MOST_NEWCOMERS); i++) {
        CODE(codec, act->newcomers[i], 0, UINT32_MAX);
    }
}

void chronicle_code(Codec *codec, const World *world, Chronicle *chronicle) {
    CODE_COUNT(codec, &chronicle->entries, CHRONICLE_MOST_ENTRIES);
    for (int32_t i = 0; i < chronicle->entries.count; i++) {
        ChronicleEntry *entry = &chronicle->entries.items[i];
        code_entry(codec, world, entry, i > 0 ? entry[-1].tick : 0);
    }
    CODE(codec, chronicle->next_survey, 0, CODEC_MAX_TALLY);
    CODE(codec, chronicle->next_trait, 0, CODEC_MAX_TALLY);
    for (RecordKind kind = 0; kind < RECORD_COUNT; kind++) {
        Record *record = &chronicle->records[kind];
        CODE(codec, record->best, 0, UINT16_MAX);
        CODE(codec, record->told, 0, UINT16_MAX);
        CODE(codec, record->quiet_until, 0, CODEC_MAX_TALLY);
    }
    CODE(codec, chronicle->drought, 0, DROUGHT_ON);
    CODE(codec, chronicle->drought_began, 0, CODEC_MAX_TALLY);
    CODE_DOUBLE(codec, chronicle->groundwater, 0, MOST_GROUNDWATER);
    CODE_COUNT(codec, &chronicle->notes, world->species.count);
    for (int32_t i = 0; i < chronicle->notes.count; i++) {
        code_notes(codec, world, &chronicle->notes.items[i]);
    }
    CODE_COUNT(codec, &chronicle->lineages, MOST_NAMES);
    for (int32_t i = 0; i < chronicle->lineages.count; i++) {
        WatchedLine *lineage = &chronicle->lineages.items[i];
        code_lineage(codec, world, lineage, i > 0 ? lineage[-1].founder : NOBODY);
    }
    CODE(codec, chronicle->last_founder, 0, UINT32_MAX);
    CODE_COUNT(codec, &chronicle->acts, MOST_ACTS);
    for (int32_t i = 0; i < chronicle->acts.count; i++) {
        code_act(codec, world, &chronicle->acts.items[i]);
    }
}
