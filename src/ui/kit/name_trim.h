#ifndef UI_KIT_NAME_TRIM_H
#define UI_KIT_NAME_TRIM_H

#include <stddef.h>

/* Copies what fits of a typed name, without the blanks of any script at its ends. */
void name_trim(char *name, size_t size, const char *typed);

#endif
