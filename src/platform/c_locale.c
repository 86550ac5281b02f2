#include "platform/c_locale.h"

#include <locale.h>
#include <stdlib.h>

CLocale c_locale_enter(void) {
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    if (plain == (locale_t)0) {
        abort(); /* out of memory; to go on could change the world */
    }
    return (CLocale){uselocale(plain), plain};
}

CLocale c_locale_enter_global(void) {
    return (CLocale){uselocale(LC_GLOBAL_LOCALE), NULL};
}

void c_locale_leave(CLocale entered) {
    uselocale(entered.before);
    if (entered.plain != NULL) {
        freelocale(entered.plain);
    }
}
