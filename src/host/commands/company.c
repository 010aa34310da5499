/* The commands about whoever else is here. */
#include "host/commands/call.h"

#include "cli/commands/commands.h"
#include "host/data/boards/boards.h"
#include "host/data/boards/news.h"
#include "host/warden.h"
#include "text/translate.h"

#include <inttypes.h>
#include <stdlib.h>
#include <time.h>

static void tell_guest(struct call *call, const struct guest *guest)
{
    const struct game_words *game = call_find_game(call->visitor, guest->board.game);
    json_begin_object(&call->json, NULL);
    json_text(&call->json, "name", guest->player.name);
    buffer_format(&call->out, "%s: ", guest->player.name);
    if (guest->is_playing && game != NULL) {
        call_tell_board(call, &guest->board);
        buffer_format(&call->out, ". %s: %" PRId64 ".", tr(game->reached_name), guest->reached);
        json_number(&call->json, "score", guest->score);
        json_number(&call->json, "reached", guest->reached);
        json_number(&call->json, "watchers", guest->watcher_count);
    } else {
        buffer_add(&call->out, guest->watched != 0 ? tr("watching a game.") : tr("in the lobby."));
        json_null(&call->json, "game");
    }
    buffer_add_char(&call->out, '\n');
    json_end_object(&call->json);
}

bool command_who(struct call *call)
{
    struct guest_list list = {0};
    presence_list(call->visitor->db, &list);
    json_begin_array(&call->json, "players");
    for (size_t i = 0; i < list.count; i++) {
        if (list.guests[i].player.id != 0) {
            tell_guest(call, &list.guests[i]);
        }
    }
    json_end_array(&call->json);
    if (call->out.length == 0) {
        ADD_LINE(&call->out, "%s", tr("Nobody is here now."));
    }
    free(list.guests);
    return true;
}

/* Finds the game of the player whom the first operand names, and joins its watchers. */
static bool take_place(struct call *call, struct guest *guest)
{
    struct visitor *visitor = call->visitor;
    struct player player;
    if (!player_by_name(visitor->db, call->request.operands[0], &player, &call->error) ||
        !presence_find_game(visitor->db, &player, NULL, visitor->player.id, time(NULL), guest,
                            &call->error)) {
        return false;
    }
    visitor->presence = presence_enter(VISITOR_DIRECTORY, &visitor->player);
    presence_watch(visitor->presence, guest);
    return true;
}

struct watch {
    const struct visitor *visitor;
    struct guest guest;
    time_t asked; /* when the player was last looked for */
    bool is_deserted;
};

/* A new game is judged by itself, since the player's row may still tell of the last. */
static bool may_watch(void *context, const struct session *session, enum follower_news news,
                      struct game_error *error)
{
    struct watch *watch = context;
    const struct visitor *visitor = watch->visitor;
    const time_t now = time(NULL);
    if (news != FOLLOWER_WAITING) {
        warden_note_input();
    }
    if (news == FOLLOWER_JOINED) {
        const struct board_key key = board_key_of(session);
        return board_may_see(visitor->db, &key, visitor->player.id, now, error);
    }
    if (now == watch->asked) {
        return true;
    }
    struct guest found;
    struct player player;
    if (player_by_id(visitor->db, watch->guest.player.id, &player, error) &&
        presence_find_game(visitor->db, &player, watch->guest.board.game, visitor->player.id, now,
                           &found, error)) {
        watch->asked = now;
        return true;
    }
    /* The last moves of a player who has left are still told. */
    watch->is_deserted = error->fault == GAME_FAULT_MISSING;
    return watch->is_deserted && news == FOLLOWER_MOVED;
}

bool command_watch(struct call *call)
{
    struct watch watch = {call->visitor, .asked = time(NULL)};
    if (!take_place(call, &watch.guest)) {
        return false;
    }
    struct cli cli = call->visitor->cli;
    struct buffer path = {0};
    cli.options.game = call_find_game(call->visitor, watch.guest.board.game);
    cli.options.given[OPTION_JSON] = call->request.flags[FLAG_JSON] != NULL;
    call->status = cli_follow_save(&cli, presence_save_path(VISITOR_DIRECTORY, &watch.guest, &path),
                                   &(struct follow_guard){may_watch, &watch});
    call->status = watch.is_deserted ? CLI_SUCCESS : call->status;
    buffer_free(&path);
    return true;
}

static bool list_cheers(struct call *call)
{
    json_begin_array(&call->json, "cheers");
    for (size_t i = 0; i < PRESENCE_CHEER_COUNT; i++) {
        ADD_LINE(&call->out, "%zu. %s", i + 1, tr(presence_cheers[i]));
        json_text(&call->json, NULL, tr(presence_cheers[i]));
    }
    json_end_array(&call->json);
    return true;
}

bool command_cheer(struct call *call)
{
    struct guest guest;
    int64_t number = 1;
    if (call->request.operand_count == 0) {
        return list_cheers(call);
    }
    if ((call->request.operand_count > 1 &&
         !call_read_number(call, 1, PRESENCE_CHEER_COUNT, &number)) ||
        !take_place(call, &guest)) {
        return false;
    }
    if (!presence_cheer(call->visitor->presence, (size_t)number - 1, time(NULL))) {
        return game_fail(&call->error, (struct game_position){0},
                         "it is too soon after the last cheer");
    }
    ADD_LINE(&call->out, tr("Sent to %s: %s"), guest.player.name, tr(presence_cheers[number - 1]));
    return true;
}

static void tell_item(struct call *call, const struct news_item *item)
{
    const struct game_words *game = call_find_game(call->visitor, item->game);
    struct buffer sentence = {0};
    news_tell(item, &sentence);
    ADD_LINE(&call->out, "%s. %s", game != NULL ? tr(game->title) : item->game,
             buffer_text(&sentence));
    json_begin_object(&call->json, NULL);
    json_number(&call->json, "time", item->time);
    json_text(&call->json, "name", item->name);
    json_text(&call->json, "game", item->game);
    json_text(&call->json, "text", buffer_text(&sentence));
    json_end_object(&call->json);
    buffer_free(&sentence);
}

bool command_news(struct call *call)
{
    struct news news;
    call_catch_up(call);
    if (!news_read(call->visitor->db, &news, &call->error)) {
        return false;
    }
    json_begin_array(&call->json, "news");
    for (size_t i = 0; i < news.count; i++) {
        tell_item(call, &news.items[i]);
    }
    json_end_array(&call->json);
    if (news.count == 0) {
        ADD_LINE(&call->out, "%s", tr("There is no news yet."));
    }
    return true;
}
