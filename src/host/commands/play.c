#include "host/commands/play.h"

#include "cli/commands/commands.h"
#include "game/memory.h"
#include "host/commands/call.h"
#include "host/scenes/lobby.h"
#include "host/warden.h"
#include "program.h"
#include "text/translate.h"

#include <poll.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { PLACING_PATIENCE_MS = 1000, GLANCE_MS = 10 };

/* An option that troika gains, other than a setting's, is closed until it is listed here. */
static const enum option open_options[] = {
    OPTION_NEW,   OPTION_CONTINUE, OPTION_RESTORE, OPTION_SEED,  OPTION_LEVEL,
    OPTION_DAILY, OPTION_HERO,     OPTION_TIER,    OPTION_PLAIN, OPTION_JSON,
};

/* The callbacks of a command line take no context, and a process has one visitor. */
static struct visitor *served;

static bool is_open_option(enum option option)
{
    for (size_t i = 0; i < COUNT_OF(open_options); i++) {
        if (open_options[i] == option) {
            return true;
        }
    }
    return option_table[option].type == OPTION_IS_SETTING;
}

static bool check_options(const struct options *options, struct game_error *error)
{
    for (enum option option = 0; option < OPTION_TOTAL; option++) {
        const bool is_named = options->given[option] || options->at_fault == &option_table[option];
        if (is_named && !is_open_option(option)) {
            return game_fail(error, (struct game_position){0}, "--%s cannot be used on a host",
                             option_table[option].name);
        }
    }
    /* troika's own message would offer a file. */
    return options->at_fault != &option_table[OPTION_LEVEL] ||
           game_fail(error, (struct game_position){0}, "--%s needs a value",
                     option_table[OPTION_LEVEL].name);
}

enum play_wish play_hear(struct visitor *visitor, const char *const *words,
                         struct game_error *error)
{
    struct options *options = &visitor->cli.options;
    const bool names_game = words[0] != NULL && call_find_game(visitor, words[0]) != NULL;
    if (!names_game && words[0] != NULL && words[0][0] != '-') {
        return PLAY_UNWANTED;
    }
    int count = 0;
    while (words[count] != NULL) {
        count++;
    }
    const bool is_parsed = options_parse(visitor->cli.games, count, words, options, error);
    const bool is_launcher = options->subcommand == &launcher_subcommand;
    if (options->given[OPTION_HELP] ||
        !(names_game || options->subcommand == &game_subcommand ||
          (is_parsed && is_launcher && isatty(visitor->cli.input)))) {
        options_free(options);
        *options = (struct options){0};
        return PLAY_UNWANTED;
    }
    return check_options(options, error) && is_parsed ? PLAY_WANTED : PLAY_MISTAKEN;
}

static const char *show(struct app_options *options, const struct game_words *game,
                        struct store *store)
{
    (void)store;
    for (size_t i = 0; program_screens[i] != NULL; i++) {
        if (program_screens[i]->words == game) {
            options->game = program_screens[i];
        }
    }
    warden_note_screen(true);
    const char *obstacle = lobby_run(served, options);
    warden_note_screen(obstacle == NULL);
    return obstacle;
}

static void tell_placing(const struct session *session, struct buffer *out)
{
    struct placing placing = courier_placing(served->courier, session);
    for (int32_t waited = 0; placing.verdict == PLACING_PENDING && waited < PLACING_PATIENCE_MS;
         waited += GLANCE_MS) {
        poll(NULL, 0, GLANCE_MS);
        placing = courier_placing(served->courier, session);
    }
    placing_tell(&placing, out);
    buffer_add_char(out, '\n');
}

/* A program is told of no watchers, but they go by their number. */
static void count_watchers(void)
{
    static time_t counted;
    const time_t now = time(NULL);
    if (now != counted) {
        presence_audience(served->presence);
    }
    counted = now;
}

/* What the screens show beside a game is said after a move. */
static void remark(const struct session *session, struct buffer *out)
{
    static int32_t watchers;
    static bool was_over;
    warden_note_input();
    if (served->is_scripted) {
        count_watchers();
        return;
    }
    const struct audience audience = presence_audience(served->presence);
    if (audience.count != watchers) {
        ADD_LINE(out, tr("Watching you: %d."), audience.count);
    }
    if (audience.cheer != NULL) {
        ADD_LINE(out, "%s: %s", audience.cheerer, tr(audience.cheer));
    }
    if (session_status(session).over && !was_over) {
        tell_placing(session, out);
    }
    watchers = audience.count;
    was_over = session_status(session).over;
}

/* troika would not find a shared level. */
static int play(const struct cli *cli)
{
    struct game_error error;
    const char *name = cli->options.text[OPTION_LEVEL];
    if (name == NULL || strncmp(name, "shared/", strlen("shared/")) != 0) {
        return cli_play(cli);
    }
    struct level *level = call_load_level(served, cli->options.game->rules, name, &error);
    const int status = level == NULL ? cli_fail(cli, &error) : cli_play_level(cli, level);
    level_release(level);
    return status;
}

int play_run(struct visitor *visitor)
{
    struct cli *cli = &visitor->cli;
    struct game_error error;
    const struct player player = visitor->player;
    if (cli->options.game != NULL && !call_has_name(visitor, &error)) {
        return cli_fail(cli, &error);
    }
    visitor->is_scripted = cli->options.given[OPTION_JSON];
    if (player.id != 0 && !visitor_settle(visitor, &player)) {
        return warden_refuse(DISMISSAL_DISK);
    }
    served = visitor;
    cli->show = show;
    cli->remark = remark;
    return cli_carry_out(cli, play);
}
