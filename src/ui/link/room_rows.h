/* What the room's three lists say, apart from how they are drawn. */
#ifndef UI_LINK_ROOM_ROWS_H
#define UI_LINK_ROOM_ROWS_H

#include "link/link.h"
#include "ui/model/game.h"

typedef enum { ROOM_WORLDS, ROOM_OWN_SPECIES, ROOM_FOREIGN_SPECIES, ROOM_LIST_COUNT } RoomList;

/* It is kept until the next drawing, so that a click finds what was on the screen. */
typedef struct {
    LinkRefusal subject; /* its name is the one to refuse it by */
    bool is_refused;
    uint64_t key;  /* a peer's id, or link_species_key */
    int32_t index; /* among the peers, the palette's entries or the world's species; or -1 */
    int64_t rank;  /* the highest comes first */
} RoomRow;

typedef ARRAY(RoomRow) RoomRows;

/* What is refused is listed even when it is not there. `first` is the key of an own species to put
 * before the others, or 0. */
void room_rows_list(RoomRows *rows, const Game *game, const LinkStatus *status, RoomList list,
                    uint64_t first);

/* Counts such as "Beetle: 12  ·  Ant: 3", as many as fit in `width` pixels. The first is of `own`
 * species in one world, and the second of one species in each world. */
Message room_phrase_census(const Game *game, const LinkPeer *peer, const RoomRows *own,
                           uint64_t first, int32_t width);
Message room_phrase_spread(const Game *game, const LinkStatus *status, uint64_t species,
                           int32_t width);

int64_t room_count_abroad(const LinkStatus *status, uint64_t species);

#endif
