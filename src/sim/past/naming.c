#include "sim/past/naming.h"

#include "base/utf8.h"
#include "base/words.h"
#include "sim/core/bodies.h"
#include "sim/past/family.h"
#include "sim/past/lives.h"

#include <stdio.h>
#include <string.h>

static const char *const SUGGESTIONS[] = {
    "Pip",    "Bramble", "Nettle", "Acorn",  "Biscuit", "Thimble", "Sorrel",  "Pebble",
    "Mochi",  "Burr",    "Tansy",  "Conker", "Fig",     "Waffle",  "Juniper", "Crumb",
    "Nutmeg", "Twig",    "Dapple", "Radish", "Button",  "Teasel",  "Pickle",  "Yuzu",
    "Cinder", "Noodle",  "Sprig",  "Barley", "Quince",  "Puddle",  "Wicket",  "Truffle",
};

/* When there is no room, the lowest of these gives up its name, and among equals the oldest. */
typedef enum { CLAIM_DEAD, CLAIM_LIVING, CLAIM_DEAD_CHOSEN, CLAIM_DEAR } Claim;

void name_by_number(char text[NAME_SIZE], int32_t number) {
    const int32_t round = number / COUNT_OF(SUGGESTIONS);
    snprintf(text, NAME_SIZE, round > 0 ? "%s %d" : "%s",
             SUGGESTIONS[number % COUNT_OF(SUGGESTIONS)], round + 1);
}

static bool is_species(const World *world, const char *text) {
    bool is_found = false;
    for (int32_t i = 0; i < world->species.count; i++) {
        is_found = is_found || words_equal(world->species.items[i].name, text);
    }
    return is_found;
}

static bool is_taken(const World *world, const char *text) {
    bool is_found = is_species(world, text);
    const Names *names = &world->past.names;
    for (int32_t i = 0; i < names->list.count; i++) {
        is_found = is_found || strcmp(names->list.items[i].text, text) == 0;
    }
    return is_found;
}

/* Never "Nettle" or "Nettle 2" in a world that has nettles, unless no other word will do. */
static void suggest(World *world, Name *name) {
    int32_t *number = &world->past.names.suggested;
    char text[NAME_SIZE];
    bool is_fit = false;
    for (int32_t tries = 0; !is_fit; tries++) {
        const char *word = SUGGESTIONS[*number % COUNT_OF(SUGGESTIONS)];
        name_by_number(text, *number);
        *number = (*number + 1) % (INT32_MAX / 2);
        is_fit =
            !is_taken(world, text) && (tries >= COUNT_OF(SUGGESTIONS) || !is_species(world, word));
    }
    utf8_copy(name->text, sizeof name->text, text);
}

static Claim claim_of(const Name *name) {
    if (!name_is_dear(name)) {
        return name_is_gone(name) ? CLAIM_DEAD : CLAIM_LIVING;
    }
    return name_is_gone(name) && !name->is_favorite ? CLAIM_DEAD_CHOSEN : CLAIM_DEAR;
}

/* With no text yet. NULL if every name has a higher claim than `beats`. */
static Name *add(World *world, BodyId id, Claim beats) {
    Names *names = &world->past.names;
    if (names->list.count == MOST_NAMES) {
        int32_t least = 0;
        for (int32_t i = 0; i < MOST_NAMES; i++) {
            least =
                claim_of(&names->list.items[i]) < claim_of(&names->list.items[least]) ? i : least;
        }
        if (claim_of(&names->list.items[least]) > beats) {
            return NULL;
        }
        ARRAY_REMOVE(&names->list, least);
    }
    const Name name = {id, .since = world->tick};
    const int32_t place = ID_SEARCH(&names->list, id);
    ARRAY_INSERT(&names->list, place, name);
    const Life *life = lives_find(&world->past, id);
    if (life != NULL) {
        naming_note_end(names, life);
    }
    return &names->list.items[place];
}

void naming_welcome(World *world, Body *body) {
    Name *name = body_is_plant(body) || names_find(&world->past.names, body->id) != NULL
                     ? NULL
                     : add(world, body->id, CLAIM_LIVING);
    if (name != NULL) {
        suggest(world, name);
        body->is_traced = true;
    }
}

void naming_keep(World *world, BodyId id, const char *text) {
    Name *name = names_find(&world->past.names, id);
    if (name != NULL) {
        name->has_left = false;
        return;
    }
    name = text[0] != '\0' ? add(world, id, CLAIM_LIVING) : NULL;
    if (name != NULL) {
        utf8_copy(name->text, sizeof name->text, text);
    }
}

void naming_note_end(Names *names, const Life *life) {
    Name *name = names_find(names, life->id);
    if (name != NULL) {
        name->has_left = life_has_left(life);
        name->is_dead = !name->has_left;
    }
}

static Verdict find_or_add(World *world, BodyId id, Name **name) {
    *name = names_find(&world->past.names, id);
    if (*name != NULL) {
        return VERDICT_DONE;
    }
    const Body *body = bodies_find(world, id);
    if (lives_find(&world->past, id) == NULL && (body == NULL || !body_is_living_animal(body))) {
        return body != NULL ? VERDICT_NO_ANIMAL : VERDICT_GONE;
    }
    *name = add(world, id, CLAIM_DEAD_CHOSEN);
    if (*name == NULL) {
        return VERDICT_TOO_MANY_NAMES;
    }
    family_trace(world, id);
    return VERDICT_DONE;
}

Outcome naming_rename(World *world, const Command *command) {
    if (memchr(command->name, '\0', sizeof command->name) == NULL || !utf8_is_line(command->name)) {
        return (Outcome){VERDICT_BAD_NAME, 0, command->point};
    }
    Names *names = &world->past.names;
    Name *name = names_find(names, command->body);
    if (command->name[0] == '\0') {
        if (name != NULL) {
            ARRAY_REMOVE(&names->list, (int32_t)(name - names->list.items));
        }
        return (Outcome){VERDICT_DONE, name != NULL, command->point};
    }
    const Verdict verdict = find_or_add(world, command->body, &name);
    const bool changes =
        verdict == VERDICT_DONE && (!name->is_chosen || strcmp(name->text, command->name) != 0);
    if (changes) {
        utf8_copy_line(name->text, sizeof name->text, command->name);
        name->is_chosen = true;
    }
    return (Outcome){verdict, changes, command->point};
}

Outcome naming_set_favorite(World *world, const Command *command) {
    const bool is_favorite = command->value == 1;
    Name *name = names_find(&world->past.names, command->body);
    if (is_favorite == (name != NULL && name->is_favorite)) {
        return (Outcome){VERDICT_DONE, 0, command->point};
    }
    const Verdict verdict = find_or_add(world, command->body, &name);
    if (verdict == VERDICT_DONE && name->text[0] == '\0') {
        suggest(world, name);
    }
    if (verdict == VERDICT_DONE) {
        name->is_favorite = is_favorite;
    }
    return (Outcome){verdict, verdict == VERDICT_DONE, command->point};
}
