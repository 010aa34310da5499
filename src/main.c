/* The one list of games, and the one place where the command line meets the terminal. */
#include "cli/cli.h"
#include "game/memory.h"
#include "term/term.h"
#include "ui/cards/screen.h"
#include "ui/hexed/screen.h"
#include "ui/preferences.h"
#include "ui/units/screen.h"

#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

static const struct game_screen *const screens[] = {&cards_screen, &hexed_screen, &units_screen,
                                                    NULL};

static const char *show(struct app_options *options, const struct game_words *game,
                        struct store *store)
{
    for (size_t i = 0; screens[i] != NULL; i++) {
        if (screens[i]->words == game) {
            options->game = screens[i];
        }
    }
    return term_run(options, store, screens);
}

static bool check_bindings(const struct settings *settings, struct game_error *error)
{
    return preferences_check_keys(settings, screens, error);
}

/* A standard stream that was left closed would lend its number to one of our files. */
static void open_standard_streams(void)
{
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        if (fcntl(stream, F_GETFD) < 0) {
            open("/dev/null", O_RDWR);
        }
    }
}

int main(int count, char **arguments)
{
    const struct game_words *games[COUNT_OF(screens)] = {0};
    for (size_t i = 0; screens[i] != NULL; i++) {
        games[i] = screens[i]->words;
    }
    open_standard_streams();
    /* A write past a size limit should fail like one to a full disk, not end the game. */
    signal(SIGXFSZ, SIG_IGN);
    struct cli cli = {games, STDIN_FILENO, stdout, stderr, show, check_bindings};
    return cli_run(&cli, count - 1, (const char *const *)arguments + 1);
}
