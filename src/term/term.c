/* The one loop: advance the app, send a frame if the link has room, then sleep. */
#include "term/term.h"

#include "store/settings.h"
#include "term/clipboard.h"
#include "term/decoder.h"
#include "term/display.h"
#include "term/mouse.h"
#include "term/pacer.h"
#include "term/signals.h"
#include "term/terminfo.h"
#include "term/tty.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <time.h>
#include <unistd.h>

#define ASK_POSITION "\033[6n"
/* A symbol that is two columns wide on CJK terminals: where does it leave the cursor? */
#define MEASURED_GLYPH "\r─"

enum { READ_SIZE = 4096, SEND_WAIT = 900 };

struct term {
    struct app *app;
    struct display *display;
    int signals;
    struct decoder decoder;
    struct pacer pacer;
    struct buffer pending; /* output that the terminal has not taken yet */
    struct app_terminal abilities;

    bool held;      /* the screen is ours */
    bool measuring; /* the next position report is about MEASURED_GLYPH */
    bool mouse_wanted;
    bool mouse_on;
    bool repaint;
    bool owes_light; /* the last frame had no room for all of it */
    bool prompted;   /* there was input since the last frame */
    bool leaving;    /* input is for nobody now */
    bool stop;
    bool suspend;
    bool hung_up;
};

static int64_t clock_now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (int64_t)time.tv_sec * 1000 + time.tv_nsec / 1000000;
}

static void send_pending(struct term *term)
{
    term->hung_up |= !tty_send(&term->pending);
}

/* Ends a frame, so that the terminal will tell us when it has arrived. */
static void send_frame(struct term *term)
{
    if (pacer_sent(&term->pacer, term->pending.length, clock_now()) && terminfo_is_ansi()) {
        buffer_add(&term->pending, ASK_POSITION);
    }
    send_pending(term);
}

static void take_position(struct term *term, struct point cursor, int64_t now)
{
    /* Three columns mean that the terminal does not speak UTF-8 after all. */
    if (term->measuring && (cursor.x == 2 || cursor.x == 3)) {
        term->abilities.ascii = true;
        app_set_terminal(term->app, term->abilities);
        display_reset(term->display, tty_size());
        term->repaint = true;
    }
    term->measuring = false;
    pacer_answered(&term->pacer, now);
    term->decoder.link_delay = pacer_link_delay(&term->pacer);
    app_set_slow_link(term->app, pacer_budget(&term->pacer) != SIZE_MAX);
}

static void take_input(struct term *term, struct input input, int64_t now)
{
    if (term->leaving || term->stop || app_is_done(term->app)) {
        return;
    }
    term->prompted = true;
    if (input.type != INPUT_KEY && input.type != INPUT_PASTE) {
        if (term->mouse_on && mouse_post(&input) && mouse_take(&input)) {
            app_input(term->app, &input, now);
        }
    } else if (input.key == INPUT_CONTROL('c') || input.key == INPUT_CONTROL('\\')) {
        term->stop = true;
    } else if (input.key == INPUT_CONTROL('z')) {
        term->suspend = true;
    } else if (input.key == INPUT_CONTROL('l')) {
        display_reset(term->display, tty_size());
        term->repaint = true;
    } else {
        app_input(term->app, &input, now);
    }
}

static void take_decoded(struct term *term, size_t count, int64_t now)
{
    for (size_t i = 0; i < count; i++) {
        const struct decoded *decoded = &term->decoder.out[i];
        if (decoded->is_position) {
            take_position(term, decoded->input.at, now);
        } else {
            take_input(term, decoded->input, now);
        }
    }
}

static void read_input(struct term *term)
{
    uint8_t bytes[READ_SIZE];
    const ssize_t length = read(STDIN_FILENO, bytes, sizeof bytes);
    term->hung_up |= length == 0 || (length < 0 && errno != EINTR && errno != EAGAIN);
    const int64_t now = clock_now();
    for (ssize_t i = 0; i < length; i++) {
        take_decoded(term, decoder_feed(&term->decoder, bytes[i], now), now);
    }
}

/* The only place that sleeps. It returns at the deadline, or once it has dealt with something. */
static void wait_until(struct term *term, int64_t deadline)
{
    struct pollfd watched[] = {
        {.fd = STDIN_FILENO, .events = POLLIN},
        {.fd = term->pending.length > 0 ? STDOUT_FILENO : -1, .events = POLLOUT},
        {.fd = term->signals, .events = POLLIN},
    };
    const int64_t now = clock_now();
    const int64_t wait = deadline > now ? deadline - now : 0;
    if (poll(watched, 3, wait > INT_MAX ? -1 : (int)wait) < 0 || watched[2].revents != 0) {
        signals_acknowledge();
        term->hung_up |= signals_take(NOTICE_HANG_UP);
    }
    if (watched[1].revents != 0) {
        send_pending(term);
    }
    if (watched[0].revents != 0) {
        read_input(term);
    } else {
        const int64_t later = clock_now();
        take_decoded(term, decoder_expire(&term->decoder, later), later);
    }
}

static void fit_size(struct term *term)
{
    const struct point size = tty_size();
    display_reset(term->display, size);
    app_resize(term->app, size.x, size.y);
    term->repaint = true;
}

static void set_mouse(struct term *term)
{
    term->mouse_wanted = app_wishes(term->app).mouse;
    term->mouse_on = display_set_mouse(term->display, term->mouse_wanted, &term->pending);
}

static void take_screen(struct term *term)
{
    if (!tty_enter(display_leave_bytes(term->display))) {
        term->hung_up |= errno != EINTR;
        return;
    }
    term->held = true;
    buffer_add(&term->pending, display_enter_bytes(term->display));
    set_mouse(term);
    fit_size(term);
    /* The first frame does not wait for the answer, and is drawn again if it is bad news. */
    if (!term->abilities.ascii && terminfo_is_ansi() && term->pacer.count == 0) {
        term->measuring = pacer_sent(&term->pacer, 0, clock_now());
        buffer_add(&term->pending, MEASURED_GLYPH ASK_POSITION);
    }
}

/* Waits a little for what is still on its way, so that no report lands at the shell's prompt. */
static void release_screen(struct term *term)
{
    if (term->held && !term->hung_up) {
        term->leaving = true;
        display_set_mouse(term->display, false, &term->pending);
        send_frame(term);
        const int64_t sent_by = clock_now() + SEND_WAIT;
        const int64_t answered_by = pacer_drain_deadline(&term->pacer, clock_now());
        while (!term->hung_up && (term->pending.length > 0 || term->pacer.count > 0)) {
            const int64_t deadline = term->pending.length > 0 ? sent_by : answered_by;
            if (clock_now() >= deadline) {
                break;
            }
            wait_until(term, deadline);
        }
        term->leaving = false;
    }
    buffer_clear(&term->pending);
    tty_leave();
    term->held = false;
}

static void obey_signals(struct term *term)
{
    if (signals_take(NOTICE_SUSPEND) || term->suspend) {
        term->suspend = false;
        app_save(term->app);
        release_screen(term);
        signals_suspend();
    }
    term->stop |= signals_take(NOTICE_STOP);
    term->hung_up |= signals_take(NOTICE_HANG_UP);
    if (term->stop || term->hung_up) {
        return;
    }
    if (signals_take(NOTICE_CONTINUE) || !term->held) {
        take_screen(term);
    }
    if (signals_take(NOTICE_RESIZE)) {
        fit_size(term);
    }
}

/* When a frame is due. A skipped frame leaves the app stale, so the last one is always drawn. */
static int64_t next_frame(const struct term *term)
{
    if (term->pending.length > 0 && !term->repaint) {
        return TIME_NEVER;
    }
    if (!term->repaint && !term->owes_light && !app_is_stale(term->app)) {
        return TIME_NEVER;
    }
    return pacer_next_frame(&term->pacer, term->prompted || term->repaint);
}

static void send_clipboard(struct term *term)
{
    struct buffer text = {0};
    app_take_clipboard(term->app, &text);
    if (text.length > 0) {
        clipboard_set(&text, &term->pending);
    }
    buffer_free(&text);
}

static void draw(struct term *term)
{
    if (app_wishes(term->app).mouse != term->mouse_wanted) {
        set_mouse(term);
    }
    term->owes_light = !display_paint(term->display, app_draw(term->app),
                                      pacer_budget(&term->pacer), &term->pending);
    send_clipboard(term);
    term->repaint = false;
    term->prompted = false;
    if (term->pending.length > 0) {
        send_frame(term);
    }
}

static int64_t earlier_of(int64_t one, int64_t other)
{
    return other >= 0 && other < one ? other : one;
}

static bool is_running(const struct term *term)
{
    return !term->stop && !term->hung_up && !app_is_done(term->app);
}

static void turn(struct term *term)
{
    const int64_t now = clock_now();
    app_advance(term->app, now);
    if (next_frame(term) <= now) {
        draw(term);
    }
    app_after_frame(term->app, now);
    if (is_running(term)) {
        const int64_t deadline = earlier_of(app_deadline(term->app), next_frame(term));
        wait_until(term, earlier_of(deadline, decoder_deadline(&term->decoder)));
    }
}

static void say_farewell(struct term *term)
{
    buffer_add(&term->pending, app_farewell(term->app));
    if (isatty(STDERR_FILENO)) {
        send_pending(term); /* which a hung terminal cannot block */
    } else {
        fputs(buffer_text(&term->pending), stderr);
    }
}

static void run(struct term *term)
{
    app_set_terminal(term->app, term->abilities);
    while (is_running(term)) {
        obey_signals(term);
        if (is_running(term) && term->held) {
            turn(term);
        }
    }
    app_finish(term->app); /* first, since the terminal may keep us waiting */
    release_screen(term);
    say_farewell(term);
}

const char *term_run(const struct app_options *options, struct store *store,
                     const struct game_screen *const *screens)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        return APP_NO_TERMINAL;
    }
    /* Before curses, which then leaves the signals alone. */
    struct term term = {.signals = signals_open()};
    if (term.signals < 0) {
        return APP_NO_TERMINAL;
    }
    term.abilities.ascii = !terminfo_choose_charset() || terminfo_is_linux_console();
    term.display = display_open(settings_is_overridden(store, SETTING_THEME));
    if (term.display == NULL) {
        signals_close();
        return GAME_TEXT("TERM is unset or names a terminal that cannot move its cursor; over SSH, "
                         "use 'ssh -t'.");
    }
    term.abilities.depth = display_depth(term.display);
    term.app = app_create(options, store, screens, clock_now());
    run(&term);
    app_destroy(term.app);
    display_close(term.display);
    decoder_free(&term.decoder);
    buffer_free(&term.pending);
    signals_close();
    return NULL;
}
