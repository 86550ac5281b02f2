/* Finds a test or wish, such as is_prey, that has no `return`. Its answer would always be no. */
#ifndef SCRIPT_MUTE_TESTS_H
#define SCRIPT_MUTE_TESTS_H

#include "script/value.h"

/* `root` is the species that the source returned. */
void mute_tests_warn(const Value *root, const char *source, Warnings *warnings);

#endif
