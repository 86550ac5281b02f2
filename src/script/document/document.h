/* A species or scenario file that has been run, with its modules, and the table that it returned.
 */
#ifndef SCRIPT_DOCUMENT_DOCUMENT_H
#define SCRIPT_DOCUMENT_DOCUMENT_H

#include "script/document/value.h"
#include "script/sandbox/sandbox.h"
#include "script/source/source.h"

extern const Budget FILE_BUDGET;

typedef struct Document Document;

typedef enum { DOCUMENT_UNCLEAR, DOCUMENT_SPECIES, DOCUMENT_SCENARIO } DocumentKind;

/* The caller owns the result. NULL on failure. */
Document *document_open(const char *path, Error *error);

/* It is told each module's name just before that is looked for. `call` may be NULL. */
typedef struct {
    void (*call)(void *context, const char *name);
    void *context;
} RequireObserver;

/* As document_open. With the second, the root may be any value. */
Document *document_open_observed(const char *path, RequireObserver observer, Error *error);
Document *document_run(const char *path, RequireObserver observer, Error *error);

void document_close(Document *document); /* accepts NULL */

/* A table. It lasts as long as the document. */
const Value *document_root(const Document *document);

const ScriptSource *document_source(const Document *document);

/* Judged by its keys, mistyped ones too. */
DocumentKind document_kind(const Document *document);

bool document_has_key(const Document *document, const char *name);

/* Whether it returned what a module would: a function, or functions in a table that is a class or
 * has no key of a species or a scenario. */
bool document_is_only_code(const Document *document);

#endif
