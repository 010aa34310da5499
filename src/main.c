/* The one list of games. */
#include "cli/cli.h"
#include "text/cards/words.h"
#include "text/units/words.h"

#include <signal.h>
#include <unistd.h>

int main(int count, char **arguments)
{
    static const struct game_words *const games[] = {&cards_words, &units_words, NULL};
    /* A write past a size limit should fail like one to a full disk, not end the game. */
    signal(SIGXFSZ, SIG_IGN);
    struct cli cli = {games, STDIN_FILENO, stdout, stderr};
    return cli_run(&cli, count - 1, (const char *const *)arguments + 1);
}
