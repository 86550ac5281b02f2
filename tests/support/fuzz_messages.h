/* The fuzzer's reader of what another world says over the link. */
#ifndef SUPPORT_FUZZ_MESSAGES_H
#define SUPPORT_FUZZ_MESSAGES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* It takes one packet as it is sent, or else the unpacked parts of up to four travelers: a journey
 * and then a species for each. True if the sender's status was shown, or a traveler came in. */
bool fuzz_feed_messages(const uint8_t *data, size_t size);

/* Writes its starting inputs, in a folder "messages" under that one. */
void fuzz_write_messages(const char *folder);

#endif
