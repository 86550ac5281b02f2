/* The few things that have mattered in a world's life. It follows from the world's course alone,
 * and has no effect on it. */
#ifndef SIM_PAST_CHRONICLE_H
#define SIM_PAST_CHRONICLE_H

#include "base/codec.h"
#include "sim/past/chronicle_entry.h"
#include "terrarium/world.h"

enum { CHRONICLE_MOST_ENTRIES = 300 };

/* The caller owns the result. */
Chronicle *chronicle_create(void);
void chronicle_destroy(Chronicle *chronicle); /* accepts NULL */

/* Makes *copy, which may be NULL at first, hold the same entries. It is only for reading. */
void chronicle_copy(Chronicle **copy, const Chronicle *chronicle);

/* The oldest comes first. */
int32_t chronicle_count(const Chronicle *chronicle);
const ChronicleEntry *chronicle_entry(const Chronicle *chronicle, int32_t index);

void chronicle_note_tick(World *world);
void chronicle_note_command(World *world, const Command *command, Outcome outcome);
void chronicle_note_death(World *world, const Death *death); /* an animal's, once it is on record */

void chronicle_code(Codec *codec, const World *world, Chronicle *chronicle);

#endif
