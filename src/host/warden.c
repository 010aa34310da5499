#include "host/warden.h"

#include "cli/cli.h"
#include "host/folder.h"
#include "store/disk/system_error.h"
#include "term/tty.h"
#include "text/translate.h"

#include <errno.h>
#include <limits.h>
#include <malloc.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <time.h>
#include <unistd.h>

enum { ROUND_MS = 500, ROUNDS_TO_A_WEIGHING = 4, LAST_WORD_MS = 200, LARGE_BLOCK = 64 * 1024 };

static const char *const reasons[DISMISSAL_COUNT] = {
    [DISMISSAL_BANNED] = GAME_TEXT("This key is banned from the host."),
    [DISMISSAL_CLOSING] = GAME_TEXT("The host is closing. Your game is saved."),
    [DISMISSAL_REMOVAL] = GAME_TEXT("Your files are being removed in another visit."),
    [DISMISSAL_IDLE] = GAME_TEXT("You were idle for the limit of %d s. Your game is saved."),
    [DISMISSAL_PROCESSOR] =
        GAME_TEXT("This visit has used its limit of %d s of processor time. Your game is saved."),
    [DISMISSAL_DISK] =
        GAME_TEXT("Your files pass the limit of %d KB. The command 'clear' makes room."),
};

static struct {
    const struct host_config *config;
    char folder[PATH_MAX];
    atomic_bool has_folder;
    atomic_bool has_screen;
    atomic_bool has_input; /* since the last round */
    atomic_bool has_told;
    atomic_int reason;
} warden;

static int64_t milliseconds_on(clockid_t clock)
{
    struct timespec time = {0};
    clock_gettime(clock, &time);
    return (int64_t)time.tv_sec * 1000 + time.tv_nsec / 1000000;
}

static int32_t limit_of(enum dismissal reason)
{
    if (reason == DISMISSAL_IDLE) {
        return warden.config->idle_seconds;
    }
    return reason == DISMISSAL_DISK ? warden.config->disk_kilobytes
                                    : warden.config->processor_seconds;
}

/* A visitor who has stopped reading is not waited for. */
static void tell(enum dismissal reason)
{
    struct pollfd out = {STDERR_FILENO, POLLOUT, 0};
    if (atomic_exchange(&warden.has_told, true) || poll(&out, 1, LAST_WORD_MS) <= 0) {
        return;
    }
    struct buffer text = {0};
    ADD_LINE(&text, tr(reasons[reason]), limit_of(reason));
    const ssize_t ignored = write(STDERR_FILENO, text.bytes, text.length);
    (void)ignored;
    buffer_free(&text);
}

static bool is_over_quota(void)
{
    return warden.config != NULL && warden.has_folder &&
           folder_size(warden.folder) > (int64_t)warden.config->disk_kilobytes * 1024;
}

/* Reading a level needs more than playing it does, and glibc would keep the difference. */
static void give_back_memory(void)
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

static sigset_t dismissal_signals(void)
{
    sigset_t signals;
    sigemptyset(&signals);
    for (int reason = DISMISSAL_NONE + 1; reason < DISMISSAL_COUNT; reason++) {
        sigaddset(&signals, SIGRTMIN + reason);
    }
    return signals;
}

static enum dismissal wait_for_reason(void)
{
    const sigset_t signals = dismissal_signals();
    const struct timespec pause = {.tv_nsec = ROUND_MS * 1000000L};
    int64_t last_input = milliseconds_on(CLOCK_MONOTONIC);
    int32_t weighings_due = 2; /* what a command writes comes a little after it */
    for (int64_t round = 1;; round++) {
        const int number = sigtimedwait(&signals, NULL, &pause);
        const int64_t now = milliseconds_on(CLOCK_MONOTONIC);
        if (number > 0) {
            return (enum dismissal)(number - SIGRTMIN);
        }
        if (atomic_exchange(&warden.has_input, false)) {
            last_input = now;
            weighings_due = 2;
        }
        if ((now - last_input) / 1000 >= warden.config->idle_seconds) {
            return DISMISSAL_IDLE;
        }
        if (milliseconds_on(CLOCK_PROCESS_CPUTIME_ID) / 1000 >= warden.config->processor_seconds) {
            return DISMISSAL_PROCESSOR;
        }
        if (weighings_due > 0 && round % ROUNDS_TO_A_WEIGHING == 0) {
            weighings_due--;
            give_back_memory();
            if (is_over_quota()) {
                return DISMISSAL_DISK;
            }
        }
    }
}

static void *watch(void *unused)
{
    (void)unused;
    const enum dismissal reason = wait_for_reason();
    warden.reason = (int)reason;
    if (!warden.has_screen) {
        tell(reason);
    }
    kill(getpid(), SIGTERM);
    poll(NULL, 0, WARDEN_GRACE_SECONDS * 1000);
    tty_leave();
    tell(reason);
    _exit(CLI_FAILURE);
}

/* Where no game has taken the signal there is nothing to save. */
static void leave(int number)
{
    (void)number;
    _exit(CLI_FAILURE);
}

bool warden_start(const struct host_config *config, struct game_error *error)
{
    const sigset_t dismissals = dismissal_signals();
    sigset_t all;
    sigset_t usual;
    pthread_t thread;
    warden.config = config;
#ifdef __GLIBC__
    mallopt(M_ARENA_MAX, 1);                /* a thread's own heap is not trimmed */
    mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK); /* such blocks then cost only the pages that are used */
#endif
    sigaction(SIGTERM, &(struct sigaction){.sa_handler = leave}, NULL);
    pthread_sigmask(SIG_BLOCK, &dismissals, NULL);
    /* The thread inherits a full mask, so that every other signal goes to the game. */
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &usual);
    const int cause = pthread_create(&thread, NULL, watch, NULL);
    pthread_sigmask(SIG_SETMASK, &usual, NULL);
    errno = cause;
    return cause == 0 ? pthread_detach(thread) == 0 : system_fail(error, NULL);
}

void warden_note_input(void)
{
    warden.has_input = true;
}

bool warden_mind_folder(const char *folder)
{
    if (!warden.has_folder) {
        snprintf(warden.folder, sizeof warden.folder, "%s", folder);
        warden.has_folder = true;
    }
    return !is_over_quota();
}

void warden_note_screen(bool is_up)
{
    warden.has_screen = is_up;
}

void warden_dismiss(pid_t process, enum dismissal reason)
{
    kill(process, SIGRTMIN + (int)reason);
    kill(process, SIGCONT);
}

int warden_refuse(enum dismissal reason)
{
    tell(reason);
    return CLI_FAILURE;
}

int warden_finish(int status)
{
    const enum dismissal reason = (enum dismissal)warden.reason;
    return reason == DISMISSAL_NONE ? status : warden_refuse(reason);
}
