/* A broker of the test's own, as broker.sh starts one for a script. */
#ifndef SUPPORT_LOCAL_BROKER_H
#define SUPPORT_LOCAL_BROKER_H

#include <stdbool.h>
#include <stdint.h>

/* Starts Mosquitto in the working directory, and gives its loopback port, or 0 after a failure. It
 * ends with this program, however that ends. */
int32_t local_broker_start(void);

/* From the same directory. Gives whether it could. */
bool local_broker_freeze(bool is_frozen);

#endif
