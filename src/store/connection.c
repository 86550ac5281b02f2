#include "store/connection.h"

#include "base/error.h"
#include "base/path.h"

#include <errno.h>
#include <pthread.h>
#include <string.h>

static const char FILE_SYSTEM[] = "terrarium";

/* SQLite's usual file system, but for its limit of 512 bytes to a path. */
static void register_file_system(void) {
    static sqlite3_vfs file_system;
    file_system = *sqlite3_vfs_find(NULL);
    file_system.zName = FILE_SYSTEM;
    file_system.mxPathname = PATH_SIZE;
    sqlite3_vfs_register(&file_system, false);
}

/* Every byte is escaped, so that no file's name can pass for an option, a host or ":memory:". */
int connection_open(sqlite3 **connection, const char *path, const char *option, int flags) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, register_file_system);
    sqlite3_str *uri = sqlite3_str_new(NULL);
    sqlite3_str_appendall(uri, path[0] == '/' ? "file:" : "file:./");
    for (const char *at = path; *at != '\0'; at++) {
        sqlite3_str_appendf(uri, "%%%02x", (unsigned char)*at);
    }
    if (option != NULL) {
        sqlite3_str_appendf(uri, "?%s=1", option);
    }
    char *text = memory_or_exit(sqlite3_str_finish(uri));
    const int result = sqlite3_open_v2(text, connection, flags | SQLITE_OPEN_URI, FILE_SYSTEM);
    sqlite3_free(text);
    return result;
}

bool connection_explain(sqlite3 *connection, int result, bool is_reading, Error *error) {
    int system = sqlite3_system_errno(connection);
    if (result == SQLITE_IOERR) { /* which a failed COMMIT does not pass up */
        sqlite3_file_control(connection, "main", SQLITE_FCNTL_LAST_ERRNO, &system);
    }
    if (result == SQLITE_FULL) {
        return error_set(error, "%s", strerror(ENOSPC));
    }
    if ((result == SQLITE_IOERR || result == SQLITE_CANTOPEN) && system != 0) {
        return error_set(error, "%s", strerror(system));
    }
    return error_set(error, "%s%s",
                     is_reading && result != SQLITE_CANTOPEN ? "it is damaged: " : "",
                     sqlite3_errstr(result));
}
