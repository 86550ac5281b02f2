/* Messages for people. This marks what players read for gettext. Each message is a whole sentence
 * or label, with placeholders for what varies. What programs read, and what a brain can see, is
 * never marked. */
#ifndef BASE_MESSAGE_H
#define BASE_MESSAGE_H

#include "terrarium/error.h"

#include <libintl.h>
#include <stdarg.h>
#include <stdbool.h>

#ifdef __GNUC__
#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#else
#define PRINTF_LIKE(format_index)
#endif

#define MESSAGE_DOMAIN "terrarium"

#define _(text) dgettext(MESSAGE_DOMAIN, text)
#define PLURAL(one, many, count) dngettext(MESSAGE_DOMAIN, one, many, (unsigned long)(count))

/* For a table, whose reader passes the entry to _(). */
#define N_(text) text

/* For words that must stay as they are: a program reads them, or a brain can. */
#define VERBATIM(text) text

typedef struct {
    char text[ERROR_MESSAGE_SIZE];
} Message;

/* As printf. What does not fit is cut off between two characters. */
Message message_format(const char *format, ...) PRINTF_LIKE(1);
Message message_format_list(const char *format, va_list arguments);

/* Always false, for `return error_set(...)`. The old message may be among the arguments.
 * Control characters become spaces, so that players' text cannot break the line. */
bool error_set(Error *error, const char *format, ...) PRINTF_LIKE(2);

#endif
