/* Tells a module from a species that is broken, among the .lua files of a folder. In doubt a file
 * is a species, since an entry that vanishes is worse than a message too many. */
#ifndef CONTENT_FILE_ROLE_H
#define CONTENT_FILE_ROLE_H

#include "base/files.h"

typedef enum {
    FILE_IS_SPECIES, /* or is meant as one, or is a scenario */
    FILE_IS_MODULE,  /* another file requires it */
    FILE_IS_UNUSED_MODULE
} FileRole;

typedef struct {
    uint64_t module, user; /* hashes of the resolved paths */
    bool is_beside;        /* in the user's own folder, and not in one below */
    Path user_path;
} ModuleUse;

/* All zeroes is empty; release it by freeing `items`. */
typedef ARRAY(ModuleUse) ModuleUses;

/* Adds the modules that a file requires, itself or through others. It goes by their texts, so they
 * may be broken. It runs the file only if that computes a module's name. */
void module_uses_add(ModuleUses *uses, const char *path);

/* `uses` has been given every file of the set. This may run the file. */
FileRole file_role(const ModuleUses *uses, const char *path);

/* The same, where the set is its folder and the few above. For FILE_IS_MODULE it also gives a file
 * that requires it, unless `user` is NULL. */
FileRole file_role_nearby(const char *path, Path *user);

#endif
