#include "script/sandbox/fault_text.h"

#include "base/geometry.h"
#include "base/utf8.h"
#include "script/sandbox/tokens.h"
#include "sim/core/faults.h"

#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_NAME = 40, /* bytes of a function's that are shown */
    LONGEST_FILE = 60,
    MOST_ON_A_LINE = 32, /* definitions that are looked through */
};

/* ---- The names of functions */

/* The text may not compile, so the next definition also ends a part of one. */
static bool ends_at(Token token, const char *bracket) {
    return token.kind == TOKEN_END || token_is(token, bracket) || token_is(token, "function");
}

/* `before` are the two tokens before the keyword, the nearer first. */
static Definition read_definition(const Token before[2], Token keyword) {
    Definition definition = {.line = keyword.line, .name = ""};
    Token token = token_after(keyword);
    if (token.kind == TOKEN_WORD) {
        definition.name = token.text;
    } else if (token_is(before[0], "=") && before[1].kind == TOKEN_WORD) {
        definition.name = before[1].text;
        definition.name_length = before[1].length;
    }
    for (; !ends_at(token, "("); token = token_after(token)) {
        definition.parameter_count += token_is(token, ":"); /* self */
        if (token.text == definition.name + definition.name_length) {
            definition.name_length += token.length;
        }
    }
    for (; !ends_at(token, ")"); token = token_after(token)) {
        definition.parameter_count += token.kind == TOKEN_WORD;
        definition.takes_varargs = token_is(token, "...");
    }
    return definition;
}

Definitions definitions_list(const ScriptSource *source) {
    Definitions definitions = {0};
    for (int32_t module = SOURCE_MAIN_FILE; module < source->modules.count; module++) {
        Token before[2] = {{.text = ""}, {.text = ""}};
        Token token = token_first(source_text(source, module));
        for (token.line += source_line_base(module); token.kind != TOKEN_END;
             token = token_after(token)) {
            if (token_is(token, "function")) {
                ARRAY_PUSH(&definitions, read_definition(before, token));
            }
            before[1] = before[0];
            before[0] = token;
        }
    }
    return definitions;
}

/* NULL unless just one fits. */
static const Definition *find_definition(const Definitions *definitions, const TraceLevel *level) {
    int32_t first = 0;
    for (int32_t end = definitions->count; first < end;) {
        const int32_t middle = (first + end) / 2;
        if (definitions->items[middle].line < level->first_line) {
            first = middle + 1;
        } else {
            end = middle;
        }
    }
    const Definition *found = NULL;
    for (int32_t i = first;
         i < definitions->count && definitions->items[i].line == level->first_line; i++) {
        const Definition *definition = &definitions->items[i];
        const bool fits = level->parameter_count == ANY_PARAMETERS ||
                          (definition->parameter_count == level->parameter_count &&
                           definition->takes_varargs == level->takes_varargs);
        if ((fits && found != NULL) || i == first + MOST_ON_A_LINE) {
            return NULL;
        }
        found = fits ? definition : found;
    }
    return found;
}

/* ---- Wording */

static Message level_text(const TraceLevel *level, const ScriptSource *source,
                          const Definitions *definitions) {
    const SourcePlace place = source_place(source, level->line);
    char file[LONGEST_FILE + 1];
    utf8_copy_line(file, sizeof file,
                   place.module == SOURCE_MAIN_FILE ? path_name(source->path)
                                                    : source->modules.items[place.module].file);
    const Definition *definition = find_definition(definitions, level);
    if (definition == NULL || definition->name_length == 0) {
        /* Translators: a level of a traceback, with a file and a line. */
        return message_format(_("from %s:%d"), file, place.line);
    }
    /* Translators: a level of a traceback, with a file, a line and the name of a function. */
    return message_format(_("from %s:%d in %.*s"), file, place.line,
                          int_min(definition->name_length, LONGEST_NAME), definition->name);
}

static void add_line(Message *text, Message line) {
    *text = message_format("%s%s%s", text->text, text->text[0] != '\0' ? "\n" : "", line.text);
}

Message traceback_text(const Traceback *traceback, const ScriptSource *source,
                       const Definitions *definitions) {
    Message text = {""};
    for (int32_t i = 0; i < traceback->count; i++) {
        if (i == TRACEBACK_INNER && traceback->omitted > 0) {
            add_line(&text, message_format(
                                PLURAL("... %d more call", "... %d more calls", traceback->omitted),
                                traceback->omitted));
        }
        const Message line = level_text(&traceback->levels[i], source, definitions);
        /* Translators: a level of a traceback. A tail call is one written as "return f()". */
        add_line(&text, traceback->levels[i].is_tail_call
                            ? message_format(_("%s, after a tail call"), line.text)
                            : line);
    }
    return text;
}

Message fault_place(const Fault *fault, const ScriptSource *source) {
    const SourcePlace place = source_place(source, fault->line);
    return message_format("%s:%d", source_path(source, place.module).text, place.line);
}

static bool is_in_module(const ScriptSource *source, int32_t line) {
    return source_place(source, line).module != SOURCE_MAIN_FILE;
}

bool fault_describe(const Fault *fault, const ScriptSource *source, Error *error) {
    error_set(error, "%s: %s", fault->line > 0 ? fault_place(fault, source).text : source->path,
              fault->cause.message);
    bool has_module = is_in_module(source, fault->line);
    for (int32_t i = 0; i < fault->traceback.count; i++) {
        has_module = has_module || is_in_module(source, fault->traceback.levels[i].line);
    }
    if (has_module) {
        Definitions definitions = definitions_list(source);
        const Message traceback = traceback_text(&fault->traceback, source, &definitions);
        *error = fault_in_one_line(error, traceback.text);
        free(definitions.items);
    }
    return false;
}
