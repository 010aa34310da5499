/* troika share: a level's code, or a code's level. */
#include "cli/commands/commands.h"

#include "cli/named.h"
#include "game/replay.h"
#include "store/levels/share.h"

static int print(const struct cli *cli, const char *key, struct buffer *text)
{
    struct buffer line = {0};
    struct json json = {.out = &line};
    if (cli->options.given[OPTION_JSON]) {
        json_begin_object(&json, NULL);
        json_text(&json, key, buffer_text(text));
        json_end_object(&json);
    } else {
        buffer_add(&line, buffer_text(text));
    }
    buffer_add(&line, line.bytes[line.length - 1] == '\n' ? "" : "\n");
    cli_print(cli, &line);
    buffer_free(&line);
    buffer_free(text);
    return CLI_SUCCESS;
}

/* Takes the level over, or NULL with its error. */
static int print_level_code(const struct cli *cli, struct level *level, struct game_error *error)
{
    if (level == NULL) {
        return cli_fail(cli, error);
    }
    struct buffer code = {0};
    struct challenge challenge = challenge_of(level);
    const int64_t seed = options_number(&cli->options, OPTION_SEED, challenge.seed);
    if (challenge.seed != CHALLENGE_NONE && challenge.seed != seed) {
        challenge.score = CHALLENGE_NONE; /* it was made in another game */
    }
    challenge.seed = seed;
    challenge.score = options_number(&cli->options, OPTION_SCORE, challenge.score);
    const bool ok = share_level(level, challenge, &code, error);
    level_release(level);
    return ok ? print(cli, "code", &code) : cli_fail(cli, error);
}

static int print_replay_code(const struct cli *cli, const struct named *named)
{
    struct game_error error;
    struct buffer code = {0};
    struct replay *replay = replay_open(named->game->rules, &named->source, &error);
    const bool ok = replay != NULL && replay_seek(replay, replay_length(replay), &error) &&
                    share_game(replay_session(replay), &code, &error);
    replay_close(replay);
    return ok ? print(cli, "code", &code) : cli_fail(cli, &error);
}

/* A stranger wrote it, so it is cleaned like any file before a terminal sees it. */
static int print_level_of(const struct cli *cli, const struct game_source *source)
{
    struct game_error error;
    struct buffer text = {0};
    if (!ini_decode(source->file, source->bytes, source->size, &text, &error)) {
        buffer_free(&text);
        return cli_fail(cli, &error);
    }
    return print(cli, "level", &text);
}

static int share_named(const struct cli *cli, const char *name)
{
    const bool *given = cli->options.given;
    struct named named;
    struct game_error error;
    int status = CLI_SUCCESS;
    if (!named_read(cli, name, &named, &error)) {
        status = cli_fail(cli, &error);
    } else if (named.kind == NAMED_REPLAY) {
        status = print_replay_code(cli, &named);
    } else if (named.kind == NAMED_CODE && !given[OPTION_SEED] && !given[OPTION_SCORE]) {
        status = print_level_of(cli, &named.source);
    } else {
        status = print_level_code(cli, named_level(cli, &named, &error), &error);
    }
    buffer_free(&named.bytes);
    return status;
}

int cli_share(const struct cli *cli)
{
    const struct options *options = &cli->options;
    struct game_error error;
    if (options->game == NULL) {
        return share_named(cli, options->operands[0]);
    }
    struct level *level =
        levels_load(cli->store, options->game->rules, options->operands[0], &error);
    return print_level_code(cli, level, &error);
}
