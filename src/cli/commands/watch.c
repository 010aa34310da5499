/* troika GAME --bot: one game of a bot's, on the screen or in lines. It has no slot, so no files.
 */
#include "cli/commands/commands.h"

#include "cli/bots/entrant.h"
#include "cli/lines/line_mode.h"
#include "cli/lines/narration.h"
#include "text/translate.h"
#include "ui/app.h"
#include "ui/play/broadcast.h"

static void tell_start(const struct cli *cli, struct session *session, struct buffer *out)
{
    if (cli->options.given[OPTION_JSON]) {
        const struct line_result greeting = line_result_of(NULL);
        json_mode_write(session, &greeting, out);
        return;
    }
    narration_open(cli->options.game, session, out);
}

static void tell_move(const struct cli *cli, struct session *session, int32_t number,
                      const struct game_command *command, struct buffer *out)
{
    const struct game_words *words = cli->options.game;
    char text[COMMAND_TEXT_SIZE];
    command_spell(words->rules->verbs, command, text);
    if (cli->options.given[OPTION_JSON]) {
        struct line_result result = line_result_of(NULL);
        result.events = session_events(session);
        result.command = text;
        json_mode_write(session, &result, out);
        return;
    }
    buffer_format(out, "\n%d. %s\n", number, text);
    narration_go_on(words, session, out);
}

static int watch_in_lines(const struct cli *cli, const struct entrant *entrant,
                          struct session *session)
{
    const uint32_t seed = session_origin(session)->seed;
    struct seat seat = entrant_seat(entrant, seed);
    struct buffer text = {0};
    enum seat_news news = SEAT_THINKING;
    tell_start(cli, session, &text);
    while (cli_print(cli, &text) && fflush(cli->out) == 0 &&
           (news == SEAT_MOVED || news == SEAT_THINKING)) {
        struct game_command played;
        news = seat_play(&seat, session, &played);
        if (news == SEAT_MOVED) {
            tell_move(cli, session, seat.moves, &played, &text);
        } else if (news == SEAT_DONE && !session_status(session).over &&
                   !cli->options.given[OPTION_JSON]) {
            ADD_LINE(&text, "%s", broadcast_why_unfinished(&seat));
        }
    }
    const int status =
        news == SEAT_FAILED ? entrant_fail(cli, seed, seat_trouble(&seat)) : CLI_SUCCESS;
    seat_leave(&seat);
    buffer_free(&text);
    return status;
}

/* False when there is no screen; the bot has then not been started. */
static bool watch_on_screen(const struct cli *cli, const struct entrant *entrant,
                            const struct session *session, int *status)
{
    const uint32_t seed = session_origin(session)->seed;
    struct broadcast *broadcast =
        broadcast_open(entrant->name, entrant_seat(entrant, seed), session);
    struct app_options wanted = {.opening = APP_REPLAY, .broadcast = broadcast};
    const bool is_shown = cli_show(cli, &wanted, cli->options.game);
    const char *trouble = broadcast_trouble(broadcast);
    *status = trouble != NULL ? entrant_fail(cli, seed, trouble) : CLI_SUCCESS;
    broadcast_close(broadcast);
    return is_shown;
}

static int watch_level(const struct cli *cli, const struct entrant *entrant, struct level *level)
{
    const struct options *options = &cli->options;
    struct profile profile = {0};
    struct game_outset outset = cli_outset(cli);
    outset.all_open = true;
    int status = cli_set_out(cli, level, outset, &profile);
    if (status == CLI_SUCCESS) {
        const int32_t daily = (int32_t)options->number[OPTION_DAILY];
        const uint32_t seed =
            daily != 0 ? session_daily_seed(daily) : options_seed_for(options, level);
        struct session *session =
            session_create(level, &(struct session_start){seed, daily, .profile = &profile});
        if (options->given[OPTION_JSON] || options->given[OPTION_PLAIN] ||
            !watch_on_screen(cli, entrant, session, &status)) {
            status = watch_in_lines(cli, entrant, session);
        }
        session_destroy(session);
    }
    profile_free(&profile);
    return status;
}

int cli_watch(const struct cli *cli)
{
    const bool *given = cli->options.given;
    struct game_error error;
    struct entrants entrants;
    if (!entrants_read(cli, !given[OPTION_JSON] && !given[OPTION_PLAIN], &entrants, &error)) {
        return cli_misuse(cli, &error);
    }
    if (entrants.count > 1) {
        game_fail(&error, (struct game_position){0},
                  "only one bot can be watched; 'troika sim' compares several");
        return cli_misuse(cli, &error);
    }
    struct level *level = cli_level(cli, cli->options.game->rules, &error);
    if (level == NULL) {
        return cli_fail(cli, &error);
    }
    const int status = watch_level(cli, &entrants.items[0], level);
    level_release(level);
    return status;
}
