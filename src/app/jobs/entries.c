#include "app/jobs/entries.h"

#include "base/message.h"
#include "base/utf8.h"
#include "content/species_file.h"

#include <inttypes.h>
#include <stdio.h>

static void warn_of_stray(const char *path, bool is_module) {
    Path shown;
    utf8_copy_line(shown.text, sizeof shown.text, path);
    if (!is_module) {
        fprintf(stderr, _("%s: warning: left out, since it is no .lua file\n"), shown.text);
    } else if (author_line_skim(path).diet[0] != '\0') {
        fprintf(stderr, _("%s: warning: left out, since another file requires it as a module\n"),
                shown.text);
    } else {
        fprintf(stderr, _("%s: warning: left out, since it is a module that nothing requires\n"),
                shown.text);
    }
}

void entries_warn_of(const Strays *strays) {
    for (int32_t i = 0; i < strays->count && i < STRAYS_MOST_NAMED; i++) {
        warn_of_stray(strays->first[i].text, strays->is_module[i]);
    }
    if (strays->count > STRAYS_MOST_NAMED) {
        fprintf(stderr, _("terrarium: warning: and %" PRId64 " more\n"),
                strays->count - STRAYS_MOST_NAMED);
    }
}

void entries_find(const char *name, Finds *finds) {
    Strays strays = {0};
    entries_search(name, finds, &strays);
    entries_warn_of(&strays);
}
