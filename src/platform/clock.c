#include "platform/clock.h"

#include <time.h>

double clock_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

int64_t clock_unix_time(void) {
    return time(NULL);
}

int64_t clock_age(int64_t unix_time) {
    return clock_unix_time() - unix_time;
}

void clock_date(int64_t unix_time, char *text, size_t size) {
    struct tm date;
    if (localtime_r(&(time_t){unix_time}, &date) != NULL) {
        strftime(text, size, "%Y-%m-%d", &date);
    }
}
