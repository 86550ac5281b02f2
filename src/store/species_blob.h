/* A species as a blob, with the Lua source of its brain and modules. A brain written in C cannot be
 * stored: only its fingerprint is, and whoever unpacks it has to bring the code. */
#ifndef STORE_SPECIES_BLOB_H
#define STORE_SPECIES_BLOB_H

#include "store/blob.h"
#include "terrarium/save.h"

/* As coder_pack. */
Blob *species_pack(Coder *coder, const Species *species, Blob *like);

/* The same, for another player: its path is cut down to the file's name. */
Blob *species_pack_to_share(Coder *coder, const Species *species);

/* The caller holds the species, if this succeeds. It runs the source, in the sandbox. */
bool species_unpack(Coder *coder, const Blob *blob, Plugins plugins, Species *species,
                    Error *error);

bool species_is_plugin(const Species *species);

/* The one with the same name and fingerprint, or NULL. */
const Species *plugins_find(Plugins plugins, const Species *species);

#endif
