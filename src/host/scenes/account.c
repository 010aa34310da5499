/* The account: its name, its keys, its watchers, its data and its end. */
#include "host/scenes/scenes.h"

#include "game/memory.h"
#include "host/data/accounts/links.h"
#include "host/scenes/phrases.h"
#include "text/translate.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/prompt.h"
#include "ui/widgets/reader.h"

#include <stdio.h>
#include <string.h>

struct change {
    struct task task;
    struct player player;
    char name[NAME_SIZE];
    char code[LINK_CODE_SIZE];
};

static struct change *ask(struct hall *hall, const struct task_type *type)
{
    struct change *change = hall_ask(hall, type, hall);
    change->player = hall->visitor->player;
    return change;
}

static bool write_name(void *task, struct db *db)
{
    struct change *change = task;
    return player_rename(db, &change->player, change->name, &change->task.error);
}

static void take_name(void *owner, void *task)
{
    struct hall *hall = owner;
    struct visitor *visitor = hall->visitor;
    struct buffer text = {0};
    memcpy(visitor->player.name, ((struct change *)task)->player.name, NAME_SIZE);
    presence_update(visitor->presence, &visitor->player);
    buffer_format(&text, tr("Your name is now %s."), visitor->player.name);
    stage_say(&hall->app->stage, buffer_text(&text));
    buffer_free(&text);
}

static const char *check_name(void *context, const char *name)
{
    struct hall *hall = context;
    struct game_error error;
    buffer_clear(&hall->answer);
    if (name_check(name, &error)) {
        return NULL;
    }
    phrase_error(&hall->answer, &error);
    return buffer_text(&hall->answer);
}

static void rename_to(void *context, const char *name)
{
    static const struct task_type type = {sizeof(struct change), write_name, take_name,
                                          .failure = GAME_TEXT("The name was not changed"),
                                          .writes = true};
    snprintf(ask(context, &type)->name, NAME_SIZE, "%s", name);
}

static void ask_for_name(struct hall *hall)
{
    dialog_prompt(&hall->app->stage, &(struct prompt){.title = tr("Change your name"),
                                                      .text = tr("Name:"),
                                                      .initial = hall->visitor->player.name,
                                                      .limit = NAME_LIMIT,
                                                      .check = check_name,
                                                      .answer = rename_to,
                                                      .context = hall});
}

static bool make_code(void *task, struct db *db)
{
    struct change *change = task;
    return link_offer(db, change->player.id, change->task.now, change->code, &change->task.error);
}

static void show_code(void *owner, void *task)
{
    struct hall *hall = owner;
    const struct change *change = task;
    struct buffer text = {0};
    buffer_format(&text, "\n" READER_HEADING "%s\n\n", change->code);
    buffer_format(&text,
                  tr("Connect with the other key, press Tab and type this code. It works once, for "
                     "%d minutes, and gives your account to whoever types it."),
                  LINK_MINUTES);
    if (task_is_awaited(task, hall->app)) {
        dialog_tell(&hall->app->stage, tr("Link another key"), buffer_text(&text));
    }
    buffer_free(&text);
}

static void link_key(struct hall *hall)
{
    static const struct task_type type = {sizeof(struct change), make_code, show_code,
                                          .failure = GAME_TEXT("There is no code")};
    ask(hall, &type);
}

static bool write_refusal(void *task, struct db *db)
{
    struct change *change = task;
    return player_refuse_watchers(db, &change->player, change->player.refuses_watchers,
                                  &change->task.error);
}

static void take_refusal(void *owner, void *task)
{
    struct hall *hall = owner;
    (void)task;
    hall->unsaved_refusals--;
}

/* It holds for this visit at once, whatever the database says. */
void account_toggle_watchers(struct hall *hall)
{
    static const struct task_type type = {sizeof(struct change), write_refusal, take_refusal,
                                          .failure = GAME_TEXT("It holds for this visit only"),
                                          .writes = true};
    struct player *player = &hall->visitor->player;
    player->refuses_watchers = !player->refuses_watchers;
    presence_update(hall->visitor->presence, player);
    hall->unsaved_refusals++;
    ask(hall, &type);
    stage_say(&hall->app->stage, player->refuses_watchers ? tr("Nobody can watch you now.")
                                                          : tr("Others can watch you again."));
}

void account_catch_up(struct hall *hall, const struct player *stored)
{
    struct player *player = &hall->visitor->player;
    const bool refuses = (hall->unsaved_refusals > 0 ? player : stored)->refuses_watchers;
    if (strcmp(player->name, stored->name) != 0 || player->refuses_watchers != refuses) {
        memcpy(player->name, stored->name, NAME_SIZE);
        player->refuses_watchers = refuses;
        presence_update(hall->visitor->presence, player);
        app_refresh(hall->app);
    }
}

static void explain_export(struct hall *hall)
{
    struct buffer text = {0};
    ADD_LINE(&text, "%s\n", tr("Add one word to the command that you connect with:"));
    ADD_LINE(&text, "  ssh … export > troika.tar\n");
    ADD_LINE(&text, "%s\n", tr("That brings your saves, records, replays and levels. To play on:"));
    buffer_add(&text, "  troika troika.tar");
    dialog_tell(&hall->app->stage, tr("Take your data home"), buffer_text(&text));
    buffer_free(&text);
}

/* The files can only go once the interface has let go of them. */
static void delete_all(void *context)
{
    struct hall *hall = context;
    hall->visitor->is_deleting = true;
    hall->app->stage.quitting = true;
}

static void ask_again(void *context)
{
    struct hall *hall = context;
    struct buffer text = {0};
    buffer_format(&text, tr("%s will be gone for good. Nobody can undo this."),
                  hall->visitor->player.name);
    dialog_confirm(&hall->app->stage, tr("Are you sure?"), buffer_text(&text),
                   tr("Delete for good"), delete_all, hall);
    buffer_free(&text);
}

static void ask_about_deleting(struct hall *hall)
{
    dialog_confirm(&hall->app->stage, tr("Delete everything"),
                   tr("This deletes your name, keys, saves and levels, and your places on the "
                      "boards. You can take your data home first."),
                   tr("Delete"), ask_again, hall);
}

static const struct {
    const char *label; /* NULL for the one that says what it would do */
    const char *detail;
    void (*open)(struct hall *hall);
} errands[] = {
    {GAME_TEXT("Change your name"), GAME_TEXT("Your places on the boards stay yours."),
     ask_for_name},
    {GAME_TEXT("Link another key"), GAME_TEXT("Play as yourself from another computer."), link_key},
    {NULL, GAME_TEXT("Whether others see your moves."), account_toggle_watchers},
    {GAME_TEXT("Take your data home"), GAME_TEXT("Go on playing without this host."),
     explain_export},
    {GAME_TEXT("Delete everything"), GAME_TEXT("You will be asked twice."), ask_about_deleting},
};

static void answer(void *context, size_t index)
{
    errands[index].open(context);
}

void scene_account(struct hall *hall)
{
    const struct question question = {hall->visitor->player.name, NULL, answer, hall,
                                      .harmless = true};
    struct menu *menu = dialog_choose(&hall->app->stage, &question);
    for (size_t index = 0; index < COUNT_OF(errands); index++) {
        const char *label = errands[index].label;
        struct menu_entry *entry =
            menu_add(menu, 0, label != NULL ? tr(label) : hall->hooks.pause_label(hall));
        buffer_add(&entry->detail, tr(errands[index].detail));
        entry->colour = errands[index].open == ask_about_deleting ? COLOUR_BAD : 0;
    }
}
