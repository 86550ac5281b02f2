/* The steps from older formats, which run on loading. A field that was only added needs none: its
 * row in records.h has its default. */
#ifndef SIM_CODEC_UPGRADE_H
#define SIM_CODEC_UPGRADE_H

#include "base/codec.h"
#include "sim/core/state.h"

/* Starts a blob with the number of its format, or sets a reading codec's format from that. So blobs
 * of several formats can share a file, as a chunk that has slept through an upgrade does. */
void format_code(Codec *codec);

/* To format 3, from a list of all `count` rules: works out the preset, and which were chosen. */
void upgrade_rules(Codec *codec, RuleChoices *choices, int64_t count);

/* To format 3: passes over an animal's two running averages of crowding. */
void upgrade_skip_crowding(Codec *codec);

/* To format 3, which has more looks for animals before those for plants: reads a look. */
Look upgrade_look(Codec *codec);

/* To format 3: reads a verdict in English, and works out what it tells of. */
void upgrade_verdict(Codec *codec, const World *world, Challenge *challenge);

/* Formats 1 and 2 kept the names of dropped creatures after the window's news, and not in the
 * world. If those bytes are damaged, the world gets no names. */
void upgrade_pets(World *world, const Bytes *news);

#endif
