/* Every member of a saved struct is in its table or its codec, or is listed here as not saved.
 * C cannot list a struct's members, and a new one may hide in padding, so this reads the source. */
#include "base/files.h"
#include "base/memory.h"
#include "base/message.h"
#include "support/unit.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define RECORDS "src/sim/codec/records.h"
#define STATE "src/sim/core/state.h"
#define TOPSOIL "src/sim/core/topsoil.h"
#define PAST "src/sim/core/past.h"
#define PAST_CODEC "src/sim/codec/past_codec.c"
#define BODY_CODEC "src/sim/codec/body_codec.c"
#define WORLD_CODEC "src/sim/codec/world_codec.c"
#define TRAVEL "src/sim/core/travel.h"
#define TRAVEL_CODEC "src/sim/codec/travel_codec.c"
#define TRIP_CODEC "src/nav/trip_codec.c"

typedef struct {
    const char *type, *header;
    const char *prefix, *codec; /* that file names each member after this prefix */
    const char *elsewhere;      /* members that are saved by another file, between spaces */
    const char *unsaved;
} Record;

static const Record SAVED[] = {
    {"Body", "include/terrarium/body.h", "body->", RECORDS, "", ""},
    {"Animal", STATE, "animal->", RECORDS, " instinct_state search ",
     " orders is_afloat fault record brain_log "},
    {"Web", STATE, "web->", BODY_CODEC, "", ""},
    {"Neighbors", STATE, "neighbors->", BODY_CODEC, "", ""},
    {"Deeds", STATE, "deeds->", BODY_CODEC, "", ""},
    {"Past", PAST, "past->", PAST_CODEC, "", " deaths "},
    {"Life", PAST, "life->", PAST_CODEC, "", ""},
    {"Names", PAST, "names->", PAST_CODEC, "", ""},
    {"Name", PAST, "name->", PAST_CODEC, "", ""},
    {"FoodLink", PAST, "link->", PAST_CODEC, "", ""},
    {"Travel", TRAVEL, "travel->", TRAVEL_CODEC, "", ""},
    {"Visitor", TRAVEL, "visitor->", TRAVEL_CODEC, "", ""},
    {"ForeignSpecies", TRAVEL, "foreign->", TRAVEL_CODEC, "", ""},
    {"Passport", TRAVEL, "passport->", TRAVEL_CODEC, "", ""},
    {"Traveler", TRAVEL, "traveler->", TRAVEL_CODEC, " passport ", ""},
    {"Journey", TRAVEL, "journey->", TRAVEL_CODEC, "", ""},
    {"Egg", STATE, "egg->", RECORDS, "", ""},
    {"Species", "include/terrarium/species.h", "species->", RECORDS, "", ""},
    {"Census", "include/terrarium/world.h", "census->", RECORDS, "", " alive dormant "},
    {"Score", "include/terrarium/world.h", "census->race.", RECORDS, "", ""},
    {"Moss", "src/sim/core/moss.h", "moss->", RECORDS, "", " version "},
    {"Topsoil", TOPSOIL, "topsoil->", WORLD_CODEC, "", ""},
    {"Sod", TOPSOIL, "(codec, sod->", WORLD_CODEC, "", ""},
    {"Groundwater", TOPSOIL, "groundwater->", WORLD_CODEC, "", ""},
    {"Device", "src/sim/rules/device.h", "device->", WORLD_CODEC, "", ""},
    {"FallenLog", "src/sim/core/fallen_log.h", "(codec, log->", "src/store/chunk_codec.c", "", ""},
    {"Chunk", "src/sim/core/grid.h", "]->", "src/store/chunk_codec.c", " layers ",
     " terrain_version filled buckets "},
    {"ChunkData", "src/sim/core/chunk_data.h", "data->", "src/store/chunk_codec.c",
     " asleep_since ", " is_new pending_bodies "},
    {"World", STATE, "world->", RECORDS,
     " seed rules grid species rebuilt_after bodies animals eggs ",
     " favorites sky corpse_count recorded watched_body watched_species keeps_events events "
     "stopwatch pool queue "
     "marks pending_actions walks bands sick_ranks offspring teleported teleported_animals gone "
     "strays "},
    {"Endless", STATE, "endless->", WORLD_CODEC, " border chunk_store ", ""},
    {"Teleporter", STATE, "teleporter->", WORLD_CODEC, "", ""},
    {"Race", "src/sim/core/race.h", "race->", WORLD_CODEC, "", ""},
    {"Entrant", "src/sim/core/race.h", "entrant->", WORLD_CODEC, "", ""},
    {"Challenge", "src/sim/core/challenge.h", "challenge->", WORLD_CODEC, "", ""},
    {"Aim", "src/sim/core/challenge.h", "aim->", WORLD_CODEC, "", ""},
    {"FaultReport", "src/sim/core/faults.h", "fault->", WORLD_CODEC, "", ""},
    {"PlayerControl", "src/sim/core/player_control.h", "(codec, player_control->",
     "src/sim/core/player_control.c", " input ", " brain "},
    {"ControlInput", "src/sim/core/player_control.h", "(codec, input->",
     "src/sim/core/player_control.c", "", ""},
    {"Region", "src/sim/core/region_map.h", "(codec, region->", "src/sim/core/region_map.c",
     " species_entries ", ""},
    {"Events", "include/terrarium/events.h", "events->", BODY_CODEC, "", ""},
    {"MoveOrder", "include/terrarium/events.h", "move->", BODY_CODEC, "", ""},
    {"Notes", "src/mind/mind.h", "notes->", "src/mind/notes_codec.c", "", ""},
    {"Trip", "src/nav/trip.h", "trip->", TRIP_CODEC, "", ""},
    {"Search", "src/nav/search.h", "search->", TRIP_CODEC, "", " table "},
    {"Command", "include/terrarium/command.h", "command->", "src/store/save_tables.c",
     " rule name ", ""},
    {"News", "src/runner/news.h", "news->", "src/runner/news.c", "", ""},
};

static void blank_between(char *text, const char *opening, const char *closing) {
    for (char *at = strstr(text, opening); at != NULL; at = strstr(at, opening)) {
        const char *end = strstr(at, closing);
        assert_non_null(end);
        memset(at, ' ', (size_t)(end - at) + strlen(closing));
    }
}

/* Without its comments. The caller frees it. */
static char *read_source(const char *path) {
    FileBytes file;
    Error error;
    if (!file_bytes_read(&file, path, 1, &error)) {
        fail_msg("%s", error.message);
    }
    blank_between(file.bytes, "/*", "*/");
    return file.bytes;
}

static bool is_in_name(char letter) {
    return isalnum((unsigned char)letter) || letter == '_';
}

static bool is_accounted_for(const Record *record, const char *codec, const char *member) {
    char text[128];
    snprintf(text, sizeof text, " %s ", member);
    bool is_found =
        strstr(record->elsewhere, text) != NULL || strstr(record->unsaved, text) != NULL;
    snprintf(text, sizeof text, "%s%s", record->prefix, member);
    for (const char *at = strstr(codec, text); at != NULL; at = strstr(at + 1, text)) {
        is_found = is_found || !is_in_name(at[strlen(text)]);
    }
    return is_found;
}

/* What lies between the struct's braces, cut out of `header`. */
static char *cut_out_struct(char *header, const char *type) {
    char text[64];
    snprintf(text, sizeof text, "\nstruct %s {", type);
    char *start = strstr(header, text);
    snprintf(text, sizeof text, "\n} %s;", type);
    char *end = start != NULL ? strstr(start, "\n};") : strstr(header, text);
    assert_non_null(end);
    *end = '\0';
    while (end > header && strncmp(end, "\ntypedef", 8) != 0 && strncmp(end, "\nstruct", 7) != 0) {
        end--;
    }
    return strchr(end, '{') + 1;
}

/* The members that are not accounted for, each after a space. It spoils `header`. */
static Error list_missing(const Record *record, char *header, const char *codec) {
    char *members = cut_out_struct(header, record->type);
    blank_between(members, "[", "]");
    Error missing = {""};
    for (char *member = strtok(members, ",;"); member != NULL; member = strtok(NULL, ",;")) {
        char *end = member + strlen(member);
        while (end > member && !is_in_name(end[-1])) {
            *--end = '\0';
        }
        while (end > member && is_in_name(end[-1])) {
            end--;
        }
        if (*end != '\0' && !is_accounted_for(record, codec, end)) {
            error_set(&missing, "%s %s", missing.message, end);
        }
    }
    return missing;
}

TEST(every_member_is_saved_or_listed_as_not_saved) {
    for (const Record *record = SAVED; record < SAVED + COUNT_OF(SAVED); record++) {
        char *header = read_source(record->header);
        char *codec = read_source(record->codec);
        const Error missing = list_missing(record, header, codec);
        free(header);
        free(codec);
        if (missing.message[0] != '\0') {
            fail_msg("%s does not save these members of %s:%s", record->codec, record->type,
                     missing.message);
        }
    }
}

TEST(a_member_that_is_left_out_is_named) {
    char header[] = "\ntypedef struct {\n int other;\n} Nest;"
                    "\ntypedef struct {\n uint8_t age, shade;\n ARRAY(int) spots;\n"
                    " char name[N + 1];\n Nest *nest;\n bool warm;\n} Egg;";
    const Record egg = {"Egg", "", "egg->", "", " nest ", " warm "};
    assert_string_equal(list_missing(&egg, header, "egg->age, egg->shades, egg->spots").message,
                        " shade name");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_member_is_saved_or_listed_as_not_saved),
        cmocka_unit_test(a_member_that_is_left_out_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
