/* How much of the processor has been used. Waiting, as for a display, does not count. */
#ifndef PLATFORM_PROCESSOR_TIME_H
#define PLATFORM_PROCESSOR_TIME_H

/* Seconds, by the calling thread since it started. */
double processor_time_of_thread(void);

#endif
