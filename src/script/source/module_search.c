#include "script/source/module_search.h"

#include "platform/folder.h"
#include "script/source/module_name.h"

#include <string.h>

/* The name that the folder has for `part`, or "". The exact spelling comes first. */
static Path find_entry(const char *folder, const char *part) {
    if (path_exists(path_join(folder, part).text)) {
        return path_from(part);
    }
    Path found = {""};
    FolderList list = folder_list(folder, FOLDER_VISIBLE);
    for (Path path; folder_next(&list, &path);) {
        if (found.text[0] == '\0' && module_files_match(path_name(path.text), part)) {
            found = path_from(path_name(path.text));
        }
    }
    return found;
}

/* The folder is resolved already. */
static bool is_within(const char *folder, const char *path) {
    const Path start = path_join(folder, "");
    const Path resolved = path_join(path_resolve(path).text, "");
    return path_exists(path) && strncmp(resolved.text, start.text, strlen(start.text)) == 0;
}

/* Each step is checked, so that a file cannot even learn what exists outside its folder. */
ModuleSearch module_search(const char *main_file, const char *name) {
    const Path folder = path_folder(path_follow_links(main_file).text);
    const Path root = path_resolve(path_join(folder.text, ".").text);
    ModuleSearch search = {.presence = MODULE_FOUND};
    Path wanted = module_name_to_file(name);
    for (char *part = wanted.text; part != NULL && search.presence == MODULE_FOUND;) {
        char *slash = strchr(part, '/');
        if (slash != NULL) {
            *slash = '\0';
        }
        const Path entry = find_entry(path_join(root.text, search.file.text).text, part);
        search.file = path_join(search.file.text, entry.text);
        if (entry.text[0] == '\0') {
            search.presence = MODULE_MISSING;
        } else if (!is_within(root.text, path_join(root.text, search.file.text).text)) {
            search.presence = MODULE_OUTSIDE;
        }
        part = slash != NULL ? slash + 1 : NULL;
    }
    search.path = path_join(folder.text, search.file.text);
    return search;
}
