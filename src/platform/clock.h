/* Clocks and the calendar. No rule may read them. */
#ifndef PLATFORM_CLOCK_H
#define PLATFORM_CLOCK_H

#include <stddef.h>
#include <stdint.h>

/* Seconds since some fixed moment. It never runs backwards. */
double clock_seconds(void);

/* Seconds since 1970. The player can set it back. */
int64_t clock_unix_time(void);

/* How long ago a Unix time was. Both are in seconds. */
int64_t clock_age(int64_t unix_time);

/* Writes its local date, as in "2031-04-09". If it has none, the text is left alone. */
void clock_date(int64_t unix_time, char *text, size_t size);

#endif
