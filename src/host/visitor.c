#include "host/visitor.h"

#include "host/seats.h"
#include "text/translate.h"

void visitor_know(struct visitor *visitor, const struct player *player)
{
    const bool is_new = visitor->player.id != player->id;
    visitor->player = *player;
    if (is_new) {
        struct buffer folder = {0};
        seats_sign(player->id);
        store_move(visitor->store, player_folder(VISITOR_DIRECTORY, player->id, &folder));
        settings_apply_language(visitor->store);
        buffer_free(&folder);
    }
}

bool visitor_settle(struct visitor *visitor, const struct player *player)
{
    visitor_know(visitor, player);
    visitor->presence = presence_enter(VISITOR_DIRECTORY, player);
    visitor->courier = courier_open(VISITOR_DIRECTORY, player->id, visitor->store,
                                    visitor->presence, visitor->is_scripted);
    return warden_mind_folder(store_directory(visitor->store, STORE_STATE));
}

static int delete_account(struct visitor *visitor)
{
    struct game_error error;
    if (!seats_dismiss(visitor->player.id, DISMISSAL_REMOVAL, &error) ||
        !player_delete(visitor->db, visitor->player.id, &error)) {
        return cli_fail(&visitor->cli, &error);
    }
    fprintf(visitor->cli.out, "%s\n", tr("Your name, results, levels and files are deleted."));
    return CLI_SUCCESS;
}

int visitor_leave(struct visitor *visitor, int status)
{
    courier_close(visitor->courier);
    presence_leave(visitor->presence);
    options_free(&visitor->cli.options);
    store_close(visitor->store);
    status = visitor->is_deleting ? delete_account(visitor) : status;
    db_close(visitor->db);
    return warden_finish(status);
}
