/* A program that embeds the library may have chosen any locale. Lua and the C library would follow
 * it in reading and writing numbers, in ordering texts and in telling letters, and so change the
 * world. Such work goes between these two calls, which affect only the calling thread. */
#ifndef PLATFORM_C_LOCALE_H
#define PLATFORM_C_LOCALE_H

typedef struct {
    void *before, *plain;
} CLocale;

CLocale c_locale_enter(void);
CLocale c_locale_enter_global(void); /* within such work, goes back to the program's own */
void c_locale_leave(CLocale entered);

#endif
