#include "script/brain/script.h"

#include "platform/thread.h"
#include "script/brain/host.h"
#include "script/sandbox/fault_text.h"
#include "sim/turn/turn.h"

#include <stdlib.h>

typedef struct {
    ScriptSource source;
    Definitions definitions;
    Mutex lock;
    int32_t holders;
    bool has_think;
    Host *idle; /* a list; it grows to as many as have ever thought at one time */
} Script;

static void count_holders(void *context, int32_t change) {
    Script *script = context;
    mutex_lock(&script->lock);
    const int32_t holders = script->holders += change;
    mutex_unlock(&script->lock);
    if (holders > 0) {
        return;
    }
    while (script->idle != NULL) {
        Host *host = script->idle;
        script->idle = host->next_idle;
        host_close(host);
    }
    mutex_destroy(&script->lock);
    source_destroy(&script->source);
    free(script->definitions.items);
    free(script);
}

/* The source has loaded once, so it loads again: this time no clock can stop it. */
static Host *borrow_host(Script *script, Fault *fault) {
    mutex_lock(&script->lock);
    Host *host = script->idle;
    script->idle = host != NULL ? host->next_idle : NULL;
    mutex_unlock(&script->lock);
    return host != NULL ? host : host_open(&script->source, true, fault);
}

static void return_host(Script *script, Host *host) {
    mutex_lock(&script->lock);
    host->next_idle = script->idle;
    script->idle = host;
    mutex_unlock(&script->lock);
}

/* A hook that ends in a tail call has left the stack. The host knows which hook it called last, but
 * a test or a wish may have been called from within another. */
static void recall_hook(const Host *host, Traceback *traceback) {
    if (traceback->count == 0 || !traceback->levels[traceback->count - 1].is_tail_call) {
        return;
    }
    const int32_t line = host->state.line;
    for (Hook hook = 0; hook < HOOK_FIRST_PIECE; hook++) {
        if (host->hook_lines[hook] == line) {
            traceback_add(traceback, (TraceLevel){line, line, .parameter_count = ANY_PARAMETERS});
            return;
        }
    }
}

/* Of a single level, the place tells enough. */
static void fail(Turn *turn, const Script *script, const Fault *fault) {
    turn_fail(turn, fault_place(fault, &script->source).text, fault->cause.message);
    if (fault->traceback.count <= 1) {
        return;
    }
    Message *traceback = &turn->animal->fault->traceback;
    *traceback = traceback_text(&fault->traceback, &script->source, &script->definitions);
    const char *rest = traceback->text;
    for (Error line; traceback_next_line(&rest, &line);) {
        brain_log_note_fault(turn, message_format("  %s", line.message).text);
    }
}

static void think(Turn *turn, void *context) {
    Script *script = context;
    Fault fault;
    fault.traceback.count = 0; /* only an error that Lua raises sets it */
    Host *host = borrow_host(script, &fault);
    if (host == NULL) {
        fail(turn, script, &fault);
        return;
    }
    if (!host_take_turn(host, turn, &fault)) {
        recall_hook(host, &fault.traceback);
        fail(turn, script, &fault);
    }
    return_host(script, host);
}

bool script_attach(Species *species, const ScriptSource *source, Error *error) {
    Script *script = memory_allocate(1, sizeof *script);
    script->source = source_copy(source);
    mutex_init(&script->lock);
    script->holders = 1;
    Fault fault = {0};
    script->idle = host_open(&script->source, false, &fault);
    if (script->idle == NULL) {
        count_holders(script, -1);
        return fault_describe(&fault, source, error);
    }
    script->definitions = definitions_list(&script->source);
    script->has_think = host_has(script->idle, HOOK_THINK);
    species->brain = (Brain){think, script, count_holders, source_fingerprint(source)};
    return true;
}

const ScriptSource *script_source(const Species *species) {
    const Script *script = species->brain.context;
    return species->brain.think == think ? &script->source : NULL;
}

bool script_has_think(const Species *species) {
    const Script *script = species->brain.context;
    return species->brain.think == think && script->has_think;
}
