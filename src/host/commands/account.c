/* The commands about one's own account. */
#include "host/commands/call.h"

#include "host/data/accounts/archive.h"
#include "host/data/accounts/links.h"
#include "host/folder.h"
#include "host/seats.h"
#include "text/translate.h"

#include <string.h>
#include <time.h>
#include <unistd.h>

static bool take_name(struct call *call, const char *name)
{
    struct visitor *visitor = call->visitor;
    struct player player;
    if (visitor->player.id != 0) {
        return player_rename(visitor->db, &visitor->player, name, &call->error);
    }
    if (!player_create(visitor->db, visitor->key, name, visitor->config.accounts_per_hour,
                       time(NULL), &player, &call->error)) {
        return false;
    }
    visitor_know(visitor, &player);
    return true;
}

static bool tell_name(struct call *call)
{
    const struct player *player = &call->visitor->player;
    if (player->id == 0) {
        ADD_LINE(&call->out, "%s", tr("This key has no name yet. Choose one with 'name NAME'."));
    } else {
        ADD_LINE(&call->out, tr("You are %s."), player->name);
    }
    json_text(&call->json, "name", player->id == 0 ? NULL : player->name);
    return true;
}

bool command_name(struct call *call)
{
    const char *name = call->request.operands[0];
    return (name == NULL || take_name(call, name)) && tell_name(call);
}

static bool offer_link(struct call *call)
{
    const struct visitor *visitor = call->visitor;
    char code[LINK_CODE_SIZE];
    if (!call_has_name(visitor, &call->error) ||
        !link_offer(visitor->db, visitor->player.id, time(NULL), code, &call->error)) {
        return false;
    }
    ADD_LINE(&call->out, tr("Within %d minutes, give this command with your other key: link %s"),
             LINK_MINUTES, code);
    json_text(&call->json, "code", code);
    return true;
}

bool command_link(struct call *call)
{
    struct visitor *visitor = call->visitor;
    const char *code = call->request.operands[0];
    struct player player;
    if (code == NULL) {
        return offer_link(call);
    }
    if (!link_accept(visitor->db, code, visitor->key, visitor->address, time(NULL), &player,
                     &call->error)) {
        return false;
    }
    visitor_know(visitor, &player);
    return tell_name(call);
}

bool command_watchers(struct call *call)
{
    static const char *const answers[] = {"on", "off", NULL};
    struct player *player = &call->visitor->player;
    const char *answer = call->request.operands[0];
    int32_t refuses = 0;
    if (answer != NULL &&
        !(ini_choice(ini_span_of(answer), "watchers", answers, &refuses, &call->error) &&
          player_refuse_watchers(call->visitor->db, player, refuses != 0, &call->error))) {
        return false;
    }
    ADD_LINE(&call->out, "%s",
             player->refuses_watchers ? tr("Nobody can watch your games.")
                                      : tr("Anyone can watch your games."));
    json_bool(&call->json, "watchers", !player->refuses_watchers);
    return true;
}

bool command_export(struct call *call)
{
    const struct visitor *visitor = call->visitor;
    if (isatty(fileno(visitor->cli.out))) {
        return game_fail(&call->error, (struct game_position){0},
                         "this command writes an archive: end it with > FILE.tar");
    }
    return archive_write(store_directory(visitor->store, STORE_STATE), visitor->cli.out,
                         &call->error);
}

/* What cannot be undone is asked for with one's name. */
static bool is_confirmed(struct call *call)
{
    const char *name = call->request.operands[0];
    const struct player *player = &call->visitor->player;
    return (name != NULL && name_is_same(name, player->name)) ||
           game_fail(&call->error, (struct game_position){0},
                     "this cannot be undone, so 'export' first; then confirm with '%s %s'",
                     call->request.name, player->name);
}

bool command_clear(struct call *call)
{
    const struct visitor *visitor = call->visitor;
    if (!is_confirmed(call) ||
        !seats_dismiss(visitor->player.id, DISMISSAL_REMOVAL, &call->error)) {
        return false;
    }
    folder_clear(store_directory(visitor->store, STORE_STATE));
    ADD_LINE(&call->out, "%s", tr("Your unfinished games, replays and own levels are removed."));
    return true;
}

bool command_delete(struct call *call)
{
    call->visitor->is_deleting = is_confirmed(call);
    return call->visitor->is_deleting;
}
