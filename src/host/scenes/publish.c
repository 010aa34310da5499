/* Publishing a level: which one, and under what name. */
#include "host/scenes/scenes.h"

#include "game/format/document.h"
#include "host/data/boards/shared.h"
#include "store/levels/origin.h"
#include "text/translate.h"
#include "ui/scenes/parts.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/prompt.h"

struct publication {
    struct task task;
    const struct game_rules *rules;
    int64_t author;
    struct buffer text;
    int64_t id;
};

static bool enter(void *task, struct db *db)
{
    struct publication *self = task;
    return shared_publish(db, self->author, self->rules, buffer_text(&self->text), self->task.now,
                          &self->id, &self->task.error);
}

static void say_published(void *owner, void *task)
{
    const struct hall *hall = owner;
    (void)task;
    stage_say(&hall->app->stage, tr("Published. Everyone finds it under Levels."));
}

static void release(void *task)
{
    buffer_free(&((struct publication *)task)->text);
}

static const char *check_name(void *context, const char *name)
{
    (void)context;
    return name[0] == '\0' ? tr("Type a name first.") : NULL;
}

static void publish_as(void *context, const char *name)
{
    static const struct task_type type = {
        sizeof(struct publication),        enter,         say_published, release,
        GAME_TEXT("It was not published"), .writes = true};
    struct hall *hall = context;
    const struct offer *offer = &hall->offer;
    struct game_error error;
    struct document document;
    if (!document_open(&document, NULL, buffer_text(&offer->text), offer->text.length, &error)) {
        dialog_error(&hall->app->stage, tr(type.failure), &error);
        return;
    }
    if (document_set(&document, offer->rules->name, "", "name", name, &error)) {
        struct publication *publication = hall_ask(hall, &type, hall);
        publication->rules = offer->rules;
        publication->author = hall->visitor->player.id;
        buffer_add(&publication->text, buffer_text(&document.text));
    } else {
        dialog_error(&hall->app->stage, tr(type.failure), &error);
    }
    document_free(&document);
}

void scene_publish(struct hall *hall, const struct game_screen *screen, const char *text)
{
    struct offer *offer = &hall->offer;
    struct game_error error;
    struct level *level = levels_from_text(screen->words->rules, tr("Untitled"), text, &error);
    if (level == NULL) {
        dialog_error(&hall->app->stage, tr("The level has a mistake"), &error);
        return;
    }
    offer->rules = screen->words->rules;
    buffer_clear(&offer->text);
    buffer_add(&offer->text, text);
    dialog_prompt(&hall->app->stage,
                  &(struct prompt){.title = tr("Publish"),
                                   .text = tr("Everyone here will be able to play it as it is now, "
                                              "under this name:"),
                                   .initial = tr(level_info(level)->name),
                                   .limit = LEVELS_NAME_LIMIT,
                                   .check = check_name,
                                   .answer = publish_as,
                                   .context = hall});
    level_release(level);
}

static void take_own(void *context, size_t index)
{
    struct hall *hall = context;
    const struct game_rules *rules = hall->offer.rules;
    struct game_error error;
    struct origin origin = {0};
    if (origin_find(hall->app->store, rules, hall->offer.levels.entries[index].id, &origin,
                    &error)) {
        scene_publish(hall, hall->app->screens[hall_find_game(hall, rules->name)],
                      buffer_text(&origin.bytes));
    } else {
        dialog_error(&hall->app->stage, tr("A file cannot be read"), &error);
    }
    origin_free(&origin);
}

void scene_publish_own(struct hall *hall, const struct game_screen *screen)
{
    struct offer *offer = &hall->offer;
    struct menu *menu = NULL;
    offer->rules = screen->words->rules;
    levels_list_free(&offer->levels);
    offer->levels = levels_outline(hall->app->store, offer->rules);
    for (size_t index = 0; index < offer->levels.count; index++) {
        if (!offer->levels.entries[index].is_user) {
            continue;
        }
        if (menu == NULL) {
            menu = dialog_choose(&hall->app->stage,
                                 &(struct question){tr("My levels"), NULL, take_own, hall});
        }
        struct menu_entry *entry =
            menu_add(menu, 0, parts_level_name(&offer->levels.entries[index]));
        entry->index = index;
        entry->foreign = true;
    }
    if (menu == NULL) {
        stage_say(&hall->app->stage,
                  tr("You have no level in this game yet. Draw one in the editor."));
    }
}
