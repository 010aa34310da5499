#include "cli/bots/process.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

/* It leads the group and waits for the end of its input, which even our SIGKILL brings about. */
#define WARDEN "trap '' HUP INT TERM; read -r line; kill -s KILL 0"

enum { STREAM_COUNT = 3 };

extern char **environ;

/* No thread may start a command while another has a pipe that is not yet close-on-exec. */
static pthread_mutex_t starting = PTHREAD_MUTEX_INITIALIZER;

static bool open_pipe(int *reading, int *writing)
{
    int ends[2];
    if (pipe(ends) != 0) {
        return false;
    }
    *reading = ends[0];
    *writing = ends[1];
    return fcntl(*reading, F_SETFD, FD_CLOEXEC) == 0 && fcntl(*writing, F_SETFD, FD_CLOEXEC) == 0;
}

/* A stream of -1 is /dev/null, and a group of 0 a new one. */
static bool spawn(pid_t *child, const char *command, const int streams[STREAM_COUNT], pid_t group)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int stream = 0; stream < STREAM_COUNT; stream++) {
        if (streams[stream] < 0) {
            posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_WRONLY, 0);
        } else {
            posix_spawn_file_actions_adddup2(&actions, streams[stream], stream);
        }
    }
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setpgroup(&attributes, group);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    const char *const words[] = {"sh", "-c", command, NULL};
    const int cause =
        posix_spawn(child, "/bin/sh", &actions, &attributes, (char *const *)words, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    errno = cause;
    return cause == 0;
}

bool process_start(struct process *process, const char *command, int errors)
{
    *process = (struct process){-1, -1, -1, -1, -1};
    int watched = -1;
    int output = -1;
    int piped_errors = -1;
    pthread_mutex_lock(&starting);
    const bool ok = open_pipe(&watched, &process->lifeline) &&
                    open_pipe(&process->reader, &process->input) &&
                    open_pipe(&process->output, &output) &&
                    (errors >= 0 || open_pipe(&process->errors, &piped_errors)) &&
                    spawn(&process->warden, WARDEN, (int[]){watched, -1, -1}, 0) &&
                    spawn(&process->command, command,
                          (int[]){process->reader, output, errors >= 0 ? errors : piped_errors},
                          process->warden);
    const int cause = errno;
    pthread_mutex_unlock(&starting);
    process_close(&watched);
    process_close(&output);
    process_close(&piped_errors);
    fcntl(process->input, F_SETFL, O_NONBLOCK);
    fcntl(process->output, F_SETFL, O_NONBLOCK);
    fcntl(process->errors, F_SETFL, O_NONBLOCK);
    errno = cause;
    return ok;
}

bool process_has_ended(struct process *process)
{
    if (process->command > 0 && waitpid(process->command, &process->status, WNOHANG) != 0) {
        process->command = 0;
    }
    return process->command == 0;
}

void process_close(int *descriptor)
{
    if (*descriptor >= 0) {
        close(*descriptor);
        *descriptor = -1;
    }
}

static void reap(pid_t *child)
{
    if (*child > 0) {
        kill(*child, SIGKILL);
        while (waitpid(*child, NULL, 0) < 0 && errno == EINTR) {
        }
        *child = 0;
    }
}

void process_stop(struct process *process)
{
    if (process->warden > 0) {
        kill(-process->warden, SIGKILL);
    }
    reap(&process->command);
    reap(&process->warden);
    process_close(&process->input);
    process_close(&process->output);
    process_close(&process->errors);
    process_close(&process->reader);
    process_close(&process->lifeline);
}
