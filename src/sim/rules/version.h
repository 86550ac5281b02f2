/* The two numbers that a save is stamped with. docs/save-format.md says when to raise each. */
#ifndef SIM_RULES_VERSION_H
#define SIM_RULES_VERSION_H

/* Goes up with any change to what a tick or a command does, or to the hash. A save from another
 * version opens, but its past cannot be played again. tests/test_store_save.c pins each one. */
enum { ENGINE_VERSION = 3 };

/* Goes up with any change to a saved record or to the file's tables. */
enum { SAVE_FORMAT = 3 };

#endif
