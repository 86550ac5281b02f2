#include "ui/link/room_rows.h"

#include "base/utf8.h"
#include "ui/control/species_registry.h"
#include "ui/model/phrases.h"
#include "ui/past/chronicle_phrases.h"

static RoomRow *add_row(RoomRows *rows, uint64_t peer, const char *name, int32_t index) {
    RoomRow row = {.subject.peer = peer, .index = index};
    utf8_copy(row.subject.name, sizeof row.subject.name, name);
    ARRAY_PUSH(rows, row);
    return &rows->items[rows->count - 1];
}

static void add_refusals(RoomRows *rows, const LinkStatus *status, bool of_peers) {
    for (int32_t i = 0; i < status->refusals.count; i++) {
        const LinkRefusal *refusal = &status->refusals.items[i];
        bool is_listed = (refusal->peer != 0) != of_peers;
        for (int32_t k = 0; k < rows->count; k++) {
            RoomRow *row = &rows->items[k];
            if (row->subject.peer == refusal->peer &&
                (of_peers || strcmp(row->subject.name, refusal->name) == 0)) {
                row->is_refused = is_listed = true;
            }
        }
        if (!is_listed) {
            add_row(rows, refusal->peer, refusal->name, -1)->is_refused = true;
        }
    }
}

static int compare_ranks(const void *a, const void *b) {
    const RoomRow *first = a;
    const RoomRow *second = b;
    return first->rank != second->rank ? (first->rank < second->rank ? 1 : -1)
                                       : first->index - second->index;
}

static int compare_names(const void *a, const void *b) {
    const RoomRow *first = a;
    const RoomRow *second = b;
    const int order = SDL_strcasecmp(first->subject.name, second->subject.name);
    return order != 0 ? order : first->index - second->index;
}

static void sort(RoomRows *rows, int (*compare)(const void *, const void *)) {
    if (rows->count > 0) {
        qsort(rows->items, (size_t)rows->count, sizeof *rows->items, compare);
    }
}

int64_t room_count_abroad(const LinkStatus *status, uint64_t species) {
    int64_t count = 0;
    for (int32_t i = 0; i < status->peers.count; i++) {
        count += link_peer_count(&status->peers.items[i], species);
    }
    return count;
}

static bool is_stock(const Game *game, const Species *species) {
    for (int32_t i = 0; i < game->stock.count; i++) {
        const Species *stock = &game->stock.items[i];
        if (strcmp(stock->name, species->name) == 0 &&
            strcmp(stock->author, species->author) == 0) {
            return true;
        }
    }
    return false;
}

/* Those that the player has made come before the stock. The order does not follow the counts, so
 * that rows hold still. */
static void add_own_species(RoomRows *rows, const Game *game, uint64_t first) {
    const SpeciesRegistry *registry = &game->active.registry;
    for (int32_t i = 0; i < registry->entries.count; i++) {
        const PaletteEntry *entry = &registry->entries.items[i];
        const Species *species = species_registry_current(game, entry);
        if (!entry->is_foreign && species->diet != DIET_PLANT) {
            RoomRow *row = add_row(rows, 0, species->name, i);
            row->key = link_species_key(species->name, species->author);
            row->rank = row->key == first ? 2 : !is_stock(game, species);
        }
    }
    sort(rows, compare_ranks);
}

void room_rows_list(RoomRows *rows, const Game *game, const LinkStatus *status, RoomList list,
                    uint64_t first) {
    rows->count = 0;
    if (list == ROOM_OWN_SPECIES) {
        add_own_species(rows, game, first);
        return;
    }
    for (int32_t i = 0; list == ROOM_WORLDS && i < status->peers.count; i++) {
        const LinkPeer *peer = &status->peers.items[i];
        add_row(rows, peer->key, peer->name, i)->key = peer->id;
    }
    for (int32_t i = 0; list != ROOM_WORLDS && i < game->frame->foreign_species.count; i++) {
        const ForeignSpecies *foreign = &game->frame->foreign_species.items[i];
        add_row(rows, 0, foreign->name, foreign->species);
    }
    sort(rows, compare_names);
    add_refusals(rows, status, list == ROOM_WORLDS);
}

static Message phrase_more(const char *start, int32_t more) {
    /* Translators: a list of counts, and how many are left out of it. */
    return more > 0 ? message_format(_("%s  ·  and %d more"), start, more)
                    : message_format("%s", start);
}

/* Each row's rank is its count. This frees them. */
static Message phrase_counts(const Game *game, RoomRows counts, int32_t width) {
    Message listed = {""};
    int32_t taken = 0;
    for (; taken < counts.count; taken++) {
        const RoomRow *row = &counts.items[taken];
        const Message longer =
            message_format("%s%s%s: %s", listed.text, taken > 0 ? "  ·  " : "",
                           phrase_short_name(row->subject.name).text, number_text(row->rank).text);
        const Message whole = phrase_more(longer.text, counts.count - taken - 1);
        if (taken > 0 && text_width(game->text, STYLE_SMALL, whole.text) > width) {
            break;
        }
        listed = longer;
    }
    free(counts.items);
    return phrase_more(listed.text, counts.count - taken);
}

Message room_phrase_census(const Game *game, const LinkPeer *peer, const RoomRows *own,
                           uint64_t first, int32_t width) {
    RoomRows counts = {0};
    for (int32_t i = 0; i < own->count; i++) {
        const RoomRow *species = &own->items[i];
        const int32_t alive = link_peer_count(peer, species->key);
        if (alive > 0 || species->key == first) {
            add_row(&counts, 0, species->subject.name, i)->rank = alive;
        }
    }
    return phrase_counts(game, counts, width);
}

Message room_phrase_spread(const Game *game, const LinkStatus *status, uint64_t species,
                           int32_t width) {
    RoomRows counts = {0};
    for (int32_t i = 0; i < status->peers.count; i++) {
        const int32_t alive = link_peer_count(&status->peers.items[i], species);
        if (alive > 0) {
            add_row(&counts, 0, status->peers.items[i].name, i)->rank = alive;
        }
    }
    sort(&counts, compare_ranks);
    return phrase_counts(game, counts, width);
}
