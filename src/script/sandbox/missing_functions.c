#include "script/sandbox/missing_functions.h"

#include "base/memory.h"
#include "base/message.h"

#include <stdio.h>
#include <string.h>

static const MissingFunction MISSING_FUNCTIONS[] = {
    {"unpack", "table.unpack(list)", false},
    {"newproxy", "setmetatable({}, metatable)", false},
    {"math.atan2", "math.atan(y, x)", false},
    {"math.pow", "x ^ y", false},
    {"math.log10", "math.log(x, 10)", false},
    {"math.mod", "x % y", false},
    {"math.ldexp", "x * 2 ^ n", false},
    {"math.cosh", "(math.exp(x) + math.exp(-x)) / 2", false},
    {"math.sinh", "(math.exp(x) - math.exp(-x)) / 2", false},
    {"math.tanh", "1 - 2 / (math.exp(2 * x) + 1)", false},
    {"math.round", "math.floor(x + 0.5)", false},
    {"math.clamp", VERBATIM("math.max(low, math.min(x, high))"), false},
    {"math.sign", "x > 0 and 1 or x < 0 and -1 or 0", false},
    {"math.hypot", "math.sqrt(x * x + y * y)", false},
    {"string.gfind", "text:gmatch(pattern)", false},
    {"string.split", "text:gmatch(\"[^,]+\")", true},
    {"string.trim", "text:match(\"^%s*(.-)%s*$\")", false},
    {"table.getn", "#list", false},
    {"table.maxn", "#list", false},
    {"table.foreach", "pairs(t)", true},
    {"table.foreachi", "ipairs(list)", true},
};

static const char *bare_name(const MissingFunction *function) {
    const char *dot = strchr(function->name, '.');
    return dot != NULL ? dot + 1 : function->name;
}

bool missing_function_exists(const char *library, const char *name) {
    for (int32_t i = 0; i < COUNT_OF(MISSING_FUNCTIONS); i++) {
        const MissingFunction *known = &MISSING_FUNCTIONS[i];
        const bool is_global = bare_name(known) == known->name;
        if (strcmp(bare_name(known), name) == 0 && is_global == (library[0] == '\0') &&
            strncmp(known->name, library, strlen(library)) == 0) {
            return true;
        }
    }
    return false;
}

const MissingFunction *missing_function_in_error(const char *message) {
    char role[16] = "";
    char name[16] = "";
    if (sscanf(message, VERBATIM("attempt to call a nil value (%15s '%15[^']"), role, name) != 2) {
        return NULL;
    }
    /* Only a string has a library's functions as methods. Any other is of the script's own class.
     */
    const char *library = strcmp(role, "method") == 0 ? "string." : "";
    for (int32_t i = 0; i < COUNT_OF(MISSING_FUNCTIONS); i++) {
        if (strcmp(bare_name(&MISSING_FUNCTIONS[i]), name) == 0 &&
            strncmp(MISSING_FUNCTIONS[i].name, library, strlen(library)) == 0) {
            return &MISSING_FUNCTIONS[i];
        }
    }
    return NULL;
}
