#include "support/pty.h"

#include "game/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { SLOW_DELAY = 100 * MILLISECOND, SLOW_BYTE_TIME = SECOND / (64000 / 8), NOT_FOUND = 127 };

int64_t pty_now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (int64_t)time.tv_sec * SECOND + time.tv_nsec / 1000;
}

static void change_environment(const char *const *changes)
{
    for (; changes != NULL && *changes != NULL; changes++) {
        if (strchr(*changes, '=') != NULL) {
            putenv(memory_copy_text(*changes));
        } else {
            unsetenv(*changes);
        }
    }
}

static _Noreturn void become(const char *const *arguments, const struct pty_setup *setup, int slave)
{
    setsid();
    ioctl(slave, TIOCSCTTY, 0);
    for (int descriptor = 0; descriptor <= STDERR_FILENO; descriptor++) {
        dup2(slave, descriptor);
    }
    close(slave);
    sigset_t blocked;
    sigemptyset(&blocked);
    if (setup->deaf_to_hang_up) {
        sigaddset(&blocked, SIGHUP);
    }
    sigprocmask(SIG_SETMASK, &blocked, NULL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    change_environment(WORDS("TERM=xterm-256color", "LANG=C.UTF-8", "LC_ALL", "LC_CTYPE",
                             "LC_MESSAGES", "LANGUAGE", "NO_COLOR", "LINES", "COLUMNS", "TMUX",
                             "STY"));
    change_environment(setup->environment);
    if (setup->directory == NULL || chdir(setup->directory) == 0) {
        execvp(arguments[0], (char *const *)arguments);
    }
    perror(arguments[0]);
    _exit(NOT_FOUND);
}

struct pty *pty_watch(int descriptor, int32_t width, int32_t height)
{
    struct pty *pty = memory_allocate(1, sizeof *pty);
    pty->master = descriptor;
    pty->mute = true;
    pty->ended = true;
    fcntl(descriptor, F_SETFL, O_NONBLOCK);
    fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    emulator_open(&pty->screen, width, height);
    return pty;
}

struct pty *pty_start(const char *const *arguments, struct pty_setup setup)
{
    const int master = posix_openpt(O_RDWR | O_NOCTTY);
    const bool ready = master >= 0 && grantpt(master) == 0 && unlockpt(master) == 0;
    const int slave = ready ? open(ptsname(master), O_RDWR | O_NOCTTY) : -1;
    if (slave < 0) {
        perror("no pseudo-terminal");
        abort();
    }
    struct pty *pty = pty_watch(master, 1, 1);
    pty_resize(pty, setup.width > 0 ? setup.width : 80, setup.height > 0 ? setup.height : 24);
    pty->mute = setup.mute;
    pty->screen.wide_symbols = setup.wide_symbols;
    if (setup.slow) {
        pty->input = (struct relay){.delay = SLOW_DELAY, .byte_time = SLOW_BYTE_TIME};
        pty->output = pty->input;
    }
    pty->started = pty_now();
    pty->pid = fork();
    if (pty->pid == 0) {
        become(arguments, &setup, slave);
    }
    pty->ended = pty->pid < 0;
    close(slave);
    return pty;
}

void pty_close(struct pty *pty)
{
    pty_hang_up(pty);
    if (!pty->ended) {
        kill(pty->pid, SIGKILL);
        waitpid(pty->pid, NULL, 0);
    }
    relay_free(&pty->input);
    relay_free(&pty->output);
    emulator_close(&pty->screen);
    free(pty);
}

static void read_output(struct pty *pty)
{
    char bytes[BUFSIZ];
    const ssize_t length = read(pty->master, bytes, sizeof bytes);
    if (length > 0) {
        pty->last_output = pty_now();
        relay_put(&pty->output, bytes, (size_t)length, pty->last_output);
    } else if (length == 0 || errno != EAGAIN) {
        pty->silent = true;
    }
}

static void write_input(struct pty *pty)
{
    const size_t ready = relay_ready(&pty->input, pty_now());
    if (ready > 0) {
        const ssize_t length =
            write(pty->master, pty->input.bytes.bytes + pty->input.delivered, ready);
        pty->input.delivered += length >= 0 ? (size_t)length : errno == EAGAIN ? 0 : ready;
    }
}

static bool show_output(struct pty *pty)
{
    const size_t ready = relay_ready(&pty->output, pty_now());
    if (ready == 0) {
        return false;
    }
    emulator_feed(&pty->screen, pty->output.bytes.bytes + pty->output.delivered, ready);
    pty->output.delivered += ready;
    if (!pty->mute) {
        pty_send(pty, buffer_text(&pty->screen.answers));
    }
    buffer_clear(&pty->screen.answers);
    return true;
}

bool pty_pump(struct pty *pty, int64_t deadline)
{
    do {
        int64_t wake = deadline;
        wake = relay_next(&pty->input) < wake ? relay_next(&pty->input) : wake;
        wake = relay_next(&pty->output) < wake ? relay_next(&pty->output) : wake;
        const int64_t wait = (wake - pty_now() + MILLISECOND - 1) / MILLISECOND;
        struct pollfd watched = {.fd = pty->silent ? -1 : pty->master, .events = POLLIN};
        if (poll(&watched, 1, wait > 0 ? (int)wait : 0) > 0) {
            read_output(pty);
        }
        write_input(pty);
        if (show_output(pty)) {
            return true;
        }
    } while (pty_now() < deadline && !(pty->silent && relay_next(&pty->output) == INT64_MAX));
    return false;
}

void pty_pass(struct pty *pty, int64_t duration)
{
    const int64_t deadline = pty_now() + duration;
    while (pty_now() < deadline && pty_pump(pty, deadline)) {
    }
}

bool pty_settle(struct pty *pty, int64_t quiet)
{
    const int64_t deadline = pty_now() + PTY_PATIENCE;
    while (pty_pump(pty, pty_now() + quiet)) {
        if (pty_now() > deadline) {
            return false;
        }
    }
    return true;
}

bool pty_wait_for(struct pty *pty, const char *text, bool shown)
{
    const int64_t deadline = pty_now() + PTY_PATIENCE;
    while ((strstr(emulator_text(&pty->screen), text) != NULL) != shown) {
        if (pty_now() > deadline || !pty_pump(pty, deadline)) {
            return false;
        }
    }
    return true;
}

bool pty_wait_for_end(struct pty *pty)
{
    const int64_t deadline = pty_now() + PTY_PATIENCE;
    while (!pty->ended && pty_now() < deadline) {
        if (!pty_pump(pty, pty_now() + MILLISECOND) && pty->silent) {
            poll(NULL, 0, 1);
        }
        pty->ended = waitpid(pty->pid, &pty->status, WNOHANG) == pty->pid;
    }
    while (pty->ended && pty_pump(pty, pty_now() + 50 * MILLISECOND + pty->output.delay)) {
    }
    return pty->ended;
}

void pty_send(struct pty *pty, const char *bytes)
{
    relay_put(&pty->input, bytes, strlen(bytes), pty_now());
    write_input(pty);
}

void pty_add_click(struct buffer *out, int32_t button, struct point at)
{
    buffer_format(out, "\033[<%d;%d;%dM", button, at.x + 1, at.y + 1);
    buffer_format(out, "\033[<%d;%d;%dm", button, at.x + 1, at.y + 1);
}

void pty_click(struct pty *pty, int32_t button, struct point at)
{
    struct buffer click = {0};
    pty_add_click(&click, button, at);
    pty_send(pty, buffer_text(&click));
    buffer_free(&click);
}

void pty_resize(struct pty *pty, int32_t width, int32_t height)
{
    const struct winsize size = {.ws_col = (unsigned short)width, .ws_row = (unsigned short)height};
    emulator_resize(&pty->screen, width, height);
    ioctl(pty->master, TIOCSWINSZ, &size);
}

void pty_hang_up(struct pty *pty)
{
    if (pty->master >= 0) {
        close(pty->master);
    }
    pty->master = -1;
    pty->silent = true;
}

int64_t pty_statistic(const struct pty *pty, const char *name)
{
    char line[256];
    snprintf(line, sizeof line, "/proc/%ld/status", (long)pty->pid);
    FILE *file = fopen(line, "r");
    int64_t value = -1;
    while (file != NULL && fgets(line, sizeof line, file) != NULL) {
        if (strncmp(line, name, strlen(name)) == 0) {
            value = strtoll(line + strlen(name), NULL, 10);
        }
    }
    if (file != NULL) {
        fclose(file);
    }
    return value;
}
