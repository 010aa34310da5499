#include "term/signals.h"

#include "game/memory.h"
#include "term/tty.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

enum { FATAL = NOTICE_COUNT, CRASH_STACK_SIZE = 64 * 1024 };

static const struct {
    int number;
    int notice;
} handled[] = {
    {SIGHUP, NOTICE_HANG_UP},  {SIGINT, NOTICE_STOP},     {SIGTERM, NOTICE_STOP},
    {SIGUSR1, NOTICE_STOP},    {SIGUSR2, NOTICE_STOP},    {SIGXCPU, NOTICE_STOP},
    {SIGPIPE, NOTICE_STOP},    {SIGTSTP, NOTICE_SUSPEND}, {SIGCONT, NOTICE_CONTINUE},
    {SIGWINCH, NOTICE_RESIZE}, {SIGQUIT, FATAL},          {SIGSEGV, FATAL},
    {SIGABRT, FATAL},          {SIGBUS, FATAL},           {SIGFPE, FATAL},
    {SIGILL, FATAL},           {SIGTRAP, FATAL},          {SIGSYS, FATAL},
};

static struct sigaction earlier[COUNT_OF(handled)];
static stack_t earlier_stack;
static volatile sig_atomic_t noticed[NOTICE_COUNT];
static int wake_up[2];

static void on_signal(int number)
{
    const int cause = errno;
    size_t row = 0;
    while (handled[row].number != number) {
        row++;
    }
    if (handled[row].notice == FATAL) {
        tty_leave();
        /* A sanitizer's handler still gets to report, but an inherited SIG_IGN must not win. */
        if (earlier[row].sa_handler == SIG_IGN) {
            earlier[row].sa_handler = SIG_DFL;
        }
        sigaction(number, &earlier[row], NULL);
        raise(number);
    } else {
        noticed[handled[row].notice] = true;
        const ssize_t written = write(wake_up[1], "", 1);
        (void)written; /* a full pipe wakes the loop just as well */
    }
    errno = cause;
}

int signals_open(void)
{
    static char crash_stack[CRASH_STACK_SIZE]; /* for when the real one has overflowed */
    if (pipe(wake_up) != 0) {
        return -1;
    }
    fcntl(wake_up[0], F_SETFL, O_NONBLOCK);
    fcntl(wake_up[1], F_SETFL, O_NONBLOCK);
    sigaltstack(&(stack_t){.ss_sp = crash_stack, .ss_size = sizeof crash_stack}, &earlier_stack);

    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_ONSTACK};
    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < COUNT_OF(handled); i++) {
        sigaction(handled[i].number, &action, &earlier[i]);
    }
    return wake_up[0];
}

void signals_close(void)
{
    for (size_t i = 0; i < COUNT_OF(handled); i++) {
        sigaction(handled[i].number, &earlier[i], NULL);
    }
    sigaltstack(&earlier_stack, NULL);
    close(wake_up[0]);
    close(wake_up[1]);
}

void signals_acknowledge(void)
{
    char bytes[64];
    while (read(wake_up[0], bytes, sizeof bytes) > 0) {
    }
}

bool signals_take(enum notice notice)
{
    if (!noticed[notice]) {
        return false;
    }
    noticed[notice] = false;
    return true;
}

void signals_suspend(void)
{
    struct sigaction ours;
    sigaction(SIGTSTP, &(struct sigaction){.sa_handler = SIG_DFL}, &ours);
    /* The whole job, as the terminal would. With no shell to return to, as for an SSH guest, the
     * system ignores it. */
    kill(0, SIGTSTP);
    sigaction(SIGTSTP, &ours, NULL);
}
