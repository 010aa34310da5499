/* The loop of a line mode: answer first, then save, and never wait past the time of a save. */
#include "cli/lines/line_mode.h"

#include "cli/lines/channel.h"
#include "store/disk/system_error.h"
#include "text/translate.h"

#include <string.h>
#include <unistd.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

enum { WORK_STEP_MS = 100 }; /* a command that takes less is not worth counting */

static const struct game_refusal overlong = {
    "too_long", GAME_TEXT("The line is longer than the limit of 64 KiB.")};
static const struct game_refusal binary = {"unknown_command", GAME_TEXT("The line is not text.")};

static void checkpoint(const struct line_game *game)
{
    slot_checkpoint(game->slot, channel_now());
    cli_pass_on_warning(game->cli);
}

static enum channel_news send_some(struct line_game *game, struct channel *channel,
                                   int64_t deadline, const struct buffer *text, size_t *sent)
{
    const enum channel_news news = channel_write(channel, deadline, text, sent);
    if (news == CHANNEL_FAILED) {
        struct game_error error;
        system_fail(&error, "stdout");
        game->status = cli_fail(game->cli, &error);
    }
    checkpoint(game);
    return news;
}

/* False when nobody is reading any more. */
static bool deliver(struct line_game *game, struct channel *channel, struct buffer *text)
{
    enum { PATIENCE_MS = 100 }; /* for a reader that is slow, before the change is noted anyway */
    size_t sent = 0;
    enum channel_news news = send_some(game, channel, channel_now() + PATIENCE_MS, text, &sent);
    while (news == CHANNEL_TIMEOUT) {
        news = send_some(game, channel, slot_deadline(game->slot), text, &sent);
    }
    buffer_clear(text);
    return news == CHANNEL_READY;
}

const char *line_tidy(const char *line, struct buffer *tidied)
{
    const size_t mark = strlen(BYTE_ORDER_MARK);
    buffer_clear(tidied);
    buffer_add(tidied, line + (strncmp(line, BYTE_ORDER_MARK, mark) == 0 ? mark : 0));
    for (size_t i = 0; i < tidied->length; i++) {
        if (tidied->bytes[i] == '\t' || tidied->bytes[i] == '\r') {
            tidied->bytes[i] = ' ';
        }
    }
    return buffer_text(tidied);
}

static enum channel_news take_turn(struct line_game *game, const struct line_mode *mode,
                                   struct channel *channel, struct buffer *out)
{
    const char *line = "";
    enum channel_news news = CHANNEL_TIMEOUT;
    while ((news = channel_read(channel, slot_deadline(game->slot), &line)) == CHANNEL_TIMEOUT) {
        checkpoint(game);
    }
    if (news == CHANNEL_READY) {
        struct buffer tidied = {0};
        const int64_t start = channel_now();
        lookout_begin_work(&game->lookout);
        mode->answer(game, line_tidy(line, &tidied), out);
        lookout_end_work(&game->lookout);
        slot_note_work(game->slot, (channel_now() - start) / WORK_STEP_MS * WORK_STEP_MS);
        buffer_free(&tidied);
    } else if (news == CHANNEL_OVERLONG || news == CHANNEL_BINARY) {
        const struct line_result result =
            line_result_of(news == CHANNEL_BINARY ? &binary : &overlong);
        mode->refuse(game, &result, out);
    } else {
        game->is_done = true;
    }
    return news;
}

static int converse(struct line_game *game, const struct line_mode *mode, struct channel *channel,
                    bool is_resumed)
{
    const char *prompt = isatty(game->cli->input) ? mode->prompt : "";
    enum channel_news news = CHANNEL_READY;
    struct buffer out = {0};
    lookout_begin_work(&game->lookout);
    mode->greet(game, is_resumed, &out);
    lookout_end_work(&game->lookout);
    buffer_add(&out, prompt);
    while (deliver(game, channel, &out) && !game->is_done) {
        news = take_turn(game, mode, channel, &out);
        if (game->cli->remark != NULL && !game->is_done) {
            checkpoint(game);
            game->cli->remark(slot_session(game->slot), &out);
        }
        buffer_add(&out, game->is_done ? "" : prompt);
    }
    buffer_free(&out);
    if (news == CHANNEL_ENDLESS) {
        cli_note(game->cli, "%s", tr(overlong.message));
        return CLI_FAILURE;
    }
    return game->status;
}

int line_mode_run(const struct cli *cli, const struct line_mode *mode, struct level *level)
{
    struct channel *channel = channel_open(cli->input, fileno(cli->out));
    struct line_game game = {cli, cli->options.game,
                             slot_open(cli->store, cli->options.game->rules)};
    bool is_resumed = false;
    lookout_start(&game.lookout, game.slot, channel_alarm());
    lookout_begin_work(&game.lookout);
    int status = line_mode_open(&game, level, &is_resumed);
    lookout_end_work(&game.lookout);
    if (status == CLI_SUCCESS) {
        status = converse(&game, mode, channel, is_resumed);
    }
    lookout_stop(&game.lookout);
    slot_close(game.slot);
    cli_pass_on_warning(cli);
    channel_close(channel);
    events_free(&game.preview);
    buffer_free(&game.problem);
    return status;
}
