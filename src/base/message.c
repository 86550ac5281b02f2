#include "base/message.h"

#include "base/utf8.h"

#include <stdio.h>

static void format_into(char target[ERROR_MESSAGE_SIZE], const char *format, va_list arguments) {
    char whole[ERROR_MESSAGE_SIZE + 4]; /* with all of the character at which it is cut */
    vsnprintf(whole, sizeof whole, format, arguments);
    utf8_copy(target, ERROR_MESSAGE_SIZE, whole);
}

Message message_format_list(const char *format, va_list arguments) {
    Message message;
    format_into(message.text, format, arguments);
    return message;
}

Message message_format(const char *format, ...) {
    Message message;
    va_list arguments;
    va_start(arguments, format);
    format_into(message.text, format, arguments);
    va_end(arguments);
    return message;
}

bool error_set(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    format_into(error->message, format, arguments);
    va_end(arguments);
    utf8_blank_controls(error->message);
    return false;
}
