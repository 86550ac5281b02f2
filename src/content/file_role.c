#include "content/file_role.h"

#include "base/hash.h"
#include "base/utf8.h"
#include "base/words.h"
#include "content/species_file.h"
#include "platform/folder.h"
#include "script/document/source_file.h"
#include "script/sandbox/tokens.h"
#include "script/source/module_search.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_FOLDERS = 4,    /* that are looked through for a user, from the module's own upward */
    MOST_FILES = 2000,   /* in each */
    MOST_SEARCHES = 500, /* for the modules of one file */
};

static uint64_t identify(const char *path) {
    return hash_text(0, path_resolve(path).text);
}

/* ---- Who requires what */

typedef struct {
    ModuleUses *uses;
    const char *user;
    PathList files; /* the user, and its modules so far */
    int32_t searches;
    bool computes_names;
} Walk;

static void note_use(void *context, const char *name) {
    Walk *walk = context;
    if (!module_name_is_valid(name) || walk->files.count > SOURCE_MAX_MODULES ||
        ++walk->searches > MOST_SEARCHES) {
        return;
    }
    const ModuleSearch search = module_search(walk->user, name);
    const Path file = path_resolve(search.path.text);
    bool is_new = search.presence == MODULE_FOUND;
    for (int32_t i = 0; is_new && i < walk->files.count; i++) {
        is_new = strcmp(walk->files.items[i].text, file.text) != 0;
    }
    if (is_new) {
        ARRAY_PUSH(&walk->files, file);
        ARRAY_PUSH(walk->uses,
                   (ModuleUse){identify(file.text), identify(walk->user),
                               strchr(search.file.text, '/') == NULL, path_from(walk->user)});
    }
}

static void note_call(Walk *walk, Token require) {
    const bool has_brackets = token_is(token_after(require), "(");
    const Token text = has_brackets ? token_after(token_after(require)) : token_after(require);
    if (text.kind != TOKEN_STRING || text.text[0] == '[' || text.length < 2 ||
        text.length > MODULE_NAME_SIZE || token_is(token_after(text), "..")) {
        walk->computes_names = true;
        return;
    }
    char name[MODULE_NAME_SIZE];
    utf8_copy(name, (size_t)text.length - 1, text.text + 1);
    note_use(walk, name);
}

void module_uses_add(ModuleUses *uses, const char *path) {
    Walk walk = {uses, .user = path};
    ARRAY_PUSH(&walk.files, path_resolve(path));
    for (int32_t i = 0; i < walk.files.count; i++) {
        Bytes original = {0};
        char *text = source_file_read(walk.files.items[i].text, &original, &(Error){0});
        for (Token token = token_first(text != NULL ? text : ""); token.kind != TOKEN_END;
             token = token_after(token)) {
            if (token_is(token, "require")) {
                note_call(&walk, token);
            }
        }
        free(text);
        bytes_clear(&original);
    }
    if (walk.computes_names) {
        document_close(document_run(path, (RequireObserver){note_use, &walk}, &(Error){0}));
    }
    free(walk.files.items);
}

static bool is_used(const ModuleUses *uses, uint64_t module) {
    for (int32_t i = 0; i < uses->count; i++) {
        if (uses->items[i].module == module) {
            return true;
        }
    }
    return false;
}

/* If it can, one from a folder above, and one whose user is no module itself. */
static const ModuleUse *find_use(const ModuleUses *uses, const char *path) {
    const uint64_t module = identify(path);
    const ModuleUse *best = NULL;
    int32_t best_merit = -1;
    for (int32_t i = 0; i < uses->count; i++) {
        const ModuleUse *use = &uses->items[i];
        const int32_t merit =
            use->module == module ? 2 * !use->is_beside + !is_used(uses, use->user) : -1;
        if (merit > best_merit) {
            best = use;
            best_merit = merit;
        }
    }
    return best;
}

/* ---- What a file looks like */

/* Such a file is a species, even if one beside it builds on it. */
static bool has_name_and_diet(const char *path) {
    Document *document = document_run(path, (RequireObserver){0}, &(Error){0});
    if (document == NULL) {
        const AuthorLine skimmed = author_line_skim(path);
        return skimmed.name[0] != '\0' && skimmed.diet[0] != '\0';
    }
    const bool has_both = document_has_key(document, "name") && document_has_key(document, "diet");
    document_close(document);
    return has_both;
}

static bool looks_like_module(const char *path) {
    if (author_line_skim(path).diet[0] != '\0') { /* which spares running most species twice */
        return false;
    }
    Document *document = document_run(path, (RequireObserver){0}, &(Error){0});
    const bool is_module = document != NULL && document_is_only_code(document);
    document_close(document);
    return is_module;
}

FileRole file_role(const ModuleUses *uses, const char *path) {
    const ModuleUse *use = find_use(uses, path);
    if (use == NULL) {
        return looks_like_module(path) ? FILE_IS_UNUSED_MODULE : FILE_IS_SPECIES;
    }
    return use->is_beside && has_name_and_diet(path) ? FILE_IS_SPECIES : FILE_IS_MODULE;
}

static void add_folder(ModuleUses *uses, const char *folder) {
    FolderList list = folder_list(folder, FOLDER_VISIBLE);
    int32_t count = 0;
    for (Path path; folder_next(&list, &path);) {
        if (words_equal(path_extension(path.text), "lua") && ++count <= MOST_FILES) {
            module_uses_add(uses, path.text);
        }
    }
}

FileRole file_role_nearby(const char *path, Path *user) {
    ModuleUses uses = {0};
    Path folder = path_folder(path_resolve(path).text);
    for (int32_t i = 0; i < MOST_FOLDERS && path_exists(path); i++) {
        add_folder(&uses, folder.text);
        const ModuleUse *use = find_use(&uses, path);
        if (use != NULL && !use->is_beside) {
            break;
        }
        folder = path_folder(folder.text);
    }
    const FileRole role = file_role(&uses, path);
    if (role == FILE_IS_MODULE && user != NULL) {
        *user = find_use(&uses, path)->user_path;
    }
    free(uses.items);
    return role;
}
