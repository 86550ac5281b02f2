/* How the library reports a fault that is not its own: a bad file, a refused request. A function
 * that takes an Error needs one, and not NULL. Running out of memory ends the program. */
#ifndef TERRARIUM_ERROR_H
#define TERRARIUM_ERROR_H

enum { ERROR_MESSAGE_SIZE = 1024 };

typedef struct {
    char message[ERROR_MESSAGE_SIZE]; /* one line for a person to read, with no line break */
} Error;

#endif
