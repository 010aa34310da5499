#include "term/terminfo.h"

#include "game/memory.h"
#include "term/builtin.h"
#include "text/locale.h"

#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>

static bool try_locale(const char *name)
{
    return setlocale(LC_CTYPE, name) != NULL && strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

bool terminfo_choose_charset(void)
{
    return try_locale("") ||
           ((try_locale("C.UTF-8") || try_locale("en_US.UTF-8") || try_locale("UTF-8")) &&
            locale_is_utf8());
}

/* Asked first, since a newterm that fails leaks its screen. */
static bool is_known(const char *type, FILE *output)
{
    int cause = 0;
    const bool known = setupterm(type, fileno(output), &cause) == OK;
    del_curterm(cur_term);
    return known;
}

static SCREEN *open_nearest(const char *name, FILE *output)
{
    const char *const types[] = {name, "xterm-256color", "xterm", "vt100"};
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        if (is_known(types[i], output)) {
            return newterm(types[i], output, stdin);
        }
    }
    struct buffer entry = {0};
    builtin_describe(&entry);
    setenv("TERMINFO", buffer_text(&entry), true);
    buffer_free(&entry);
    return newterm(BUILTIN_NAME, output, stdin);
}

/* Interpreting the usual entries' three-way choice for each colour is a third of a frame's time. */
static void simplify_colour(const char *name, const char *simple, const char *last_choice)
{
    char *text = tigetstr(name);
    if (tigetnum("colors") == 256 && text != NULL && strstr(text, last_choice) != NULL) {
        memcpy(text, simple, strlen(simple) + 1); /* shorter than `last_choice` alone */
    }
}

SCREEN *terminfo_open(FILE *output)
{
    const char *name = getenv("TERM");
    if (name == NULL || name[0] == '\0' || strcmp(name, "dumb") == 0) {
        return NULL;
    }
    /* Not use_env(false), which refuses entries that state no size, such as the Linux console's. */
    unsetenv("LINES");
    unsetenv("COLUMNS");
    setenv("NCURSES_GPM_TERMS", "none", true); /* we read the mouse from the terminal alone */
    SCREEN *screen = open_nearest(name, output);
    if (screen == NULL) {
        return NULL;
    }
    if (cursor_address == NULL) {
        endwin();
        delscreen(screen);
        return NULL;
    }
    simplify_colour("setaf", "\033[38;5;%p1%dm", "%e38;5;%p1%d%;m");
    simplify_colour("setab", "\033[48;5;%p1%dm", "%e48;5;%p1%d%;m");
    return screen;
}

void terminfo_add(struct buffer *out, const char *name)
{
    for (const char *at = tigetstr(name); at != NULL && *at != '\0'; at++) {
        if (at[0] == '$' && at[1] == '<' && strchr(at, '>') != NULL) {
            at = strchr(at, '>');
        } else {
            buffer_add_char(out, *at);
        }
    }
}

bool terminfo_is_ansi(void)
{
    return strncmp(cursor_address, "\033[", 2) == 0;
}

bool terminfo_is_linux_console(void)
{
    const char *name = getenv("TERM");
    return name != NULL && strstr(name, "linux") != NULL;
}
