#include "term/tty.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

enum { USUAL_WIDTH = 80, USUAL_HEIGHT = 24, LARGEST_SIDE = 1000, LEAVE_SIZE = 512 };

/* Static, because signal handlers need them. */
static struct termios original;
static char leave_bytes[LEAVE_SIZE];
static volatile sig_atomic_t entered;

/* The shell shares the descriptor's flags, so it is non-blocking for this one call only. */
static ssize_t write_without_blocking(const char *bytes, size_t length)
{
    const int flags = fcntl(STDOUT_FILENO, F_GETFL);
    fcntl(STDOUT_FILENO, F_SETFL, flags | O_NONBLOCK);
    const ssize_t written = write(STDOUT_FILENO, bytes, length);
    const int cause = errno;
    fcntl(STDOUT_FILENO, F_SETFL, flags);
    errno = cause;
    return written;
}

bool tty_enter(const char *leave)
{
    /* tcdrain stops a background job, so the modes that we keep are never the shell's own. */
    if (!entered && (tcdrain(STDIN_FILENO) != 0 || tcgetattr(STDIN_FILENO, &original) != 0)) {
        return false;
    }
    struct termios raw = original;
    raw.c_iflag &= ~(tcflag_t)(IXON | ICRNL | INLCR | IGNCR | ISTRIP | BRKINT | PARMRK);
    raw.c_oflag &= ~(tcflag_t)OPOST;
    /* Without ISIG Ctrl-C waits its turn behind earlier keys, and a paste can raise no signal. */
    raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO | ECHONL | ISIG | IEXTEN);
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    snprintf(leave_bytes, sizeof leave_bytes, "%s", leave);
    entered = true;
    return tcsetattr(STDIN_FILENO, TCSANOW, &raw) == 0;
}

void tty_leave(void)
{
    if (!entered) {
        return;
    }
    entered = false;

    /* Being in the background must not stop us on the way out. */
    sigset_t background;
    sigset_t before;
    sigemptyset(&background);
    sigaddset(&background, SIGTTOU);
    sigprocmask(SIG_BLOCK, &background, &before);
    const size_t length = strlen(leave_bytes);
    if (write_without_blocking(leave_bytes, length) != (ssize_t)length) {
        /* The terminal is far behind. Frames that it has not read matter less than this. */
        tcflush(STDOUT_FILENO, TCOFLUSH);
        write_without_blocking(leave_bytes, length);
    }
    tcsetattr(STDIN_FILENO, TCSANOW, &original);
    sigprocmask(SIG_SETMASK, &before, NULL);
}

static struct point largest = {LARGEST_SIDE, LARGEST_SIDE};

void tty_limit_size(struct point size)
{
    largest = size;
}

struct point tty_size(void)
{
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0) {
        return (struct point){USUAL_WIDTH, USUAL_HEIGHT};
    }
    return (struct point){size.ws_col < largest.x ? size.ws_col : largest.x,
                          size.ws_row < largest.y ? size.ws_row : largest.y};
}

bool tty_send(struct buffer *pending)
{
    if (pending->length == 0) {
        return true;
    }
    const ssize_t written = write_without_blocking(pending->bytes, pending->length);
    if (written < 0) {
        return errno == EAGAIN || errno == EINTR;
    }
    pending->length -= (size_t)written;
    memmove(pending->bytes, pending->bytes + written, pending->length + 1);
    return true;
}
