#include "program.h"

#include "game/memory.h"
#include "term/term.h"
#include "ui/cards/screen.h"
#include "ui/hexed/screen.h"
#include "ui/preferences.h"
#include "ui/units/screen.h"

#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

const struct game_screen *const program_screens[] = {&cards_screen, &hexed_screen, &units_screen,
                                                     NULL};

static const char *show(struct app_options *options, const struct game_words *game,
                        struct store *store)
{
    for (size_t i = 0; program_screens[i] != NULL; i++) {
        if (program_screens[i]->words == game) {
            options->game = program_screens[i];
        }
    }
    return term_run(options, store, program_screens);
}

static bool check_bindings(const struct settings *settings, struct game_error *error)
{
    return preferences_check_keys(settings, program_screens, error);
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

struct cli program_start(void)
{
    static const struct game_words *games[COUNT_OF(program_screens)] = {0};
    for (size_t i = 0; program_screens[i] != NULL; i++) {
        games[i] = program_screens[i]->words;
    }
    open_standard_streams();
    /* A write past a size limit should fail like one to a full disk, not end the game. */
    signal(SIGXFSZ, SIG_IGN);
    return (struct cli){games, STDIN_FILENO, stdout, stderr, show, check_bindings};
}
