#include "term/terminfo.h"

#include "game/memory.h"
#include "term/builtin.h"

#include <stdlib.h>
#include <string.h>
#include <term.h>

static SCREEN *open_nearest(const char *name, FILE *output)
{
    const char *const types[] = {name, "xterm-256color", "xterm", "vt100"};
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        SCREEN *screen = newterm(types[i], output, stdin);
        if (screen != NULL) {
            return screen;
        }
    }
    struct buffer entry = {0};
    builtin_describe(&entry);
    setenv("TERMINFO", buffer_text(&entry), true);
    buffer_free(&entry);
    return newterm(BUILTIN_NAME, output, stdin);
}

static void hide_capabilities(void)
{
    /* Many terminals that call themselves xterm lack this. */
    repeat_char = NULL;
    /* After scrolling curses may redraw any part of the screen, and the pipe must hold it all. */
    change_scroll_region = NULL;
    scroll_forward = NULL;
    scroll_reverse = NULL;
    parm_index = NULL;
    parm_rindex = NULL;
}

/* Interpreting the usual entries' three-way choice for each colour is a third of a frame's time. */
static void simplify_colours(void)
{
    static char foreground[] = "\033[38;5;%p1%dm";
    static char background[] = "\033[48;5;%p1%dm";
    if (max_colors == 256 && set_a_foreground != NULL && set_a_background != NULL &&
        strstr(set_a_foreground, "38;5;%p1%d") != NULL) {
        set_a_foreground = foreground;
        set_a_background = background;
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
    SCREEN *screen = open_nearest(name, output);
    if (screen == NULL) {
        return NULL;
    }
    if (cursor_address == NULL) {
        endwin();
        delscreen(screen);
        return NULL;
    }
    hide_capabilities();
    simplify_colours();
    return screen;
}

/* Where erasing ignores colour curses would write a space for every cell: more than the pipe holds,
 * and for nothing, since the frame that follows paints them all. */
void terminfo_clear(void)
{
    const bool erases_in_colour = back_color_erase;
    back_color_erase = true;
    clear();
    refresh();
    back_color_erase = erases_in_colour;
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
