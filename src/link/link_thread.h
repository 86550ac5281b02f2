/* The link's own thread, which passes packets between the broker and the mailbox. */
#ifndef LINK_LINK_THREAD_H
#define LINK_LINK_THREAD_H

/* Takes the Link, and returns once that is off. */
void *link_thread_run(void *argument);

#endif
