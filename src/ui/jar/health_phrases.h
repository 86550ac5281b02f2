/* Puts a jar's health into words. */
#ifndef UI_JAR_HEALTH_PHRASES_H
#define UI_JAR_HEALTH_PHRASES_H

#include "base/message.h"
#include "runner/frame.h"

Message phrase_health(const Frame *frame);

/* "Self-sustaining for 14 days"; or "" before the first whole day. */
Message phrase_sustained(const Frame *frame);

#endif
