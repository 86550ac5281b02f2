#include "app/jobs/module_report.h"

#include "base/message.h"
#include "content/file_role.h"
#include "script/document/document.h"

#include <stdio.h>

bool module_check(const char *path, Error *error) {
    Path user;
    const FileRole role = file_role_nearby(path, &user);
    if (role == FILE_IS_SPECIES) {
        return false;
    }
    Error verdict;
    if (role == FILE_IS_UNUSED_MODULE) {
        error_set(&verdict, _("%s: a module, which nothing nearby requires"), path);
    } else {
        Document *document = document_run(user.text, (RequireObserver){0}, error);
        if (document == NULL) {
            return false;
        }
        document_close(document);
        error_set(&verdict, _("%s: a module of %s, which loads; check that file to try it out"),
                  path, path_name(user.text));
    }
    puts(verdict.message);
    return true;
}
