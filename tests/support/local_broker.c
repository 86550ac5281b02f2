#include "support/local_broker.h"

#include "base/files.h"
#include "base/message.h"
#include "platform/process.h"
#include "support/scratch.h"

#include <fcntl.h>
#include <pwd.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

/* The shell's input is a pipe that only this program can write to, so it ends when this does. */
static const char KEEPER[] = "PATH=$PATH:/usr/sbin:/usr/local/sbin; exec 3<&0 >broker.log 2>&1;"
                             "mosquitto -c mosquitto.conf & broker=$!; echo $broker >broker.pid;"
                             "(read -r line <&3; kill $broker; kill -CONT $broker) & watcher=$!;"
                             "wait $broker; kill $watcher; echo it has ended";

static bool log_has(const char *words) {
    FileBytes log;
    const bool has =
        file_bytes_read(&log, "broker.log", 1, &(Error){0}) && strstr(log.bytes, words) != NULL;
    free(log.bytes);
    return has;
}

static bool start_on(int32_t port) {
    const struct passwd *user = getpwuid(getuid());
    scratch_write("mosquitto.conf",
                  message_format("user %s\nset_tcp_nodelay true\nlistener %d 127.0.0.1\n"
                                 "allow_anonymous true\n",
                                 user != NULL ? user->pw_name : "nobody", port)
                      .text);
    scratch_write("broker.log", "");
    int ends[2];
    const pid_t child = pipe(ends) == 0 && fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0 ? fork() : -1;
    if (child == 0) {
        dup2(ends[0], STDIN_FILENO);
        execl("/bin/sh", "sh", "-c", KEEPER, (char *)NULL);
        _exit(1);
    }
    for (int32_t i = 0; child > 0 && i < 6000 && !log_has(" running\n") && !log_has("has ended");
         i++) {
        nanosleep(&(struct timespec){0, 10000000}, NULL);
    }
    return log_has(" running\n");
}

int32_t local_broker_start(void) {
    for (int32_t tries = 0; tries < 20; tries++) {
        /* Below those that the system hands out. */
        const int32_t port = 10000 + (int32_t)(process_unique_number() % 20000);
        if (start_on(port)) {
            return port;
        }
    }
    return 0;
}

bool local_broker_freeze(bool is_frozen) {
    FileBytes file;
    const long pid =
        file_bytes_read(&file, "broker.pid", 1, &(Error){0}) ? strtol(file.bytes, NULL, 10) : 0;
    free(file.bytes);
    return pid > 0 && kill((pid_t)pid, is_frozen ? SIGSTOP : SIGCONT) == 0;
}
