#include "script/meter/traceback.h"

#include <string.h>

void traceback_add(Traceback *traceback, TraceLevel level) {
    if (traceback->count == TRACEBACK_LEVELS) {
        TraceLevel *outer = &traceback->levels[TRACEBACK_INNER];
        memmove(outer, outer + 1, (TRACEBACK_OUTER - 1) * sizeof *outer);
        traceback->count--;
        traceback->omitted++;
    }
    traceback->levels[traceback->count++] = level;
}

int32_t traceback_add_stack(Traceback *traceback, lua_State *lua) {
    lua_Debug frame;
    int level = 0;
    for (; lua_getstack(lua, level, &frame); level++) {
        if (lua_getinfo(lua, "Sltu", &frame) && frame.currentline > 0) {
            traceback_add(traceback, (TraceLevel){frame.currentline, frame.linedefined,
                                                  frame.nparams, frame.isvararg, frame.istailcall});
        }
    }
    return level;
}
