/* The choice of what to edit. */
#include "ui/editor/editor.h"

#include "store/disk/file.h"
#include "store/levels/drafts.h"
#include "text/translate.h"
#include "ui/play/play_private.h"
#include "ui/scenes/list.h"
#include "ui/scenes/parts.h"
#include "ui/scenes/scenes.h"
#include "ui/widgets/dialogs.h"

#include <string.h>

enum { SHELF_WIDTH = 44 };
enum { ROW_BLANK, ROW_DRAFT, ROW_LEVEL };

/* Appends the id on one line of drafts_list. False when there is no such line. */
static bool add_draft_id(const struct buffer *ids, size_t index, struct buffer *id)
{
    const char *line = buffer_text(ids);
    for (; index > 0 && *line != '\0'; index--) {
        line = strchr(line, '\n') + 1;
    }
    buffer_add_bytes(id, line, strcspn(line, "\n"));
    return *line != '\0';
}

static void add_blanks(const struct store *store, const struct game_rules *rules, struct menu *menu)
{
    struct buffer id = {0};
    for (size_t i = 0; rules->drawing->blanks[i].id != NULL; i++) {
        const struct blank *blank = &rules->drawing->blanks[i];
        struct menu_entry *entry = menu_add(menu, ROW_BLANK, tr(blank->name));
        entry->index = i;
        buffer_add(&entry->detail, tr(blank->description));
        buffer_clear(&id);
        buffer_format(&id, ORIGIN_BLANK "%s", blank->id);
        buffer_add(&entry->note, drafts_exist(store, rules, id.bytes) ? tr("draft") : "");
    }
    buffer_free(&id);
}

static void add_drafts(const struct buffer *ids, struct menu *menu)
{
    const size_t first = menu->count;
    struct buffer id = {0};
    for (size_t i = 0; add_draft_id(ids, i, &id); i++) {
        if (strncmp(buffer_text(&id), ORIGIN_BLANK, strlen(ORIGIN_BLANK)) != 0) {
            if (menu->count == first) {
                menu_add(menu, 0, tr("Not saved yet"))->heading = true;
            }
            struct menu_entry *entry = menu_add(menu, ROW_DRAFT, file_name(buffer_text(&id)));
            entry->index = i;
            entry->foreign = true;
            buffer_add(&entry->note, tr("draft"));
            buffer_add(&entry->detail, tr("It has edits that are not saved."));
        }
        buffer_clear(&id);
    }
    buffer_free(&id);
}

static void add_levels(const struct level_list *levels, bool is_user, struct menu *menu)
{
    bool has_heading = false;
    for (size_t i = 0; i < levels->count; i++) {
        if (levels->entries[i].is_user != is_user) {
            continue;
        }
        if (!has_heading) {
            menu_add(menu, 0, is_user ? tr("My levels") : tr("Copy a built-in level"))->heading =
                true;
        }
        has_heading = true;
        struct menu_entry *entry = menu_add(menu, ROW_LEVEL, parts_level_name(&levels->entries[i]));
        entry->index = i;
        entry->foreign = true;
        buffer_add(&entry->detail,
                   is_user ? "" : tr("It opens as a copy, to save among your levels."));
    }
}

static void fill(struct list *list)
{
    struct play *play = list->app->play;
    struct buffer ids = {0};
    drafts_list(list->app->store, play->rules, &ids);
    add_blanks(list->app->store, play->rules, &list->menu);
    add_drafts(&ids, &list->menu);
    add_levels(play_levels(play), true, &list->menu);
    add_levels(play_levels(play), false, &list->menu);
    buffer_free(&ids);
}

static bool input(struct list *list, const struct intent *intent)
{
    struct play *play = list->app->play;
    const struct menu_entry *entry = menu_input(&list->menu, intent);
    if (entry == NULL) {
        return false;
    }
    struct buffer id = {0};
    if (entry->id == ROW_BLANK) {
        buffer_format(&id, ORIGIN_BLANK "%s", play->rules->drawing->blanks[entry->index].id);
    } else if (entry->id == ROW_LEVEL) {
        buffer_add(&id, play->levels.entries[entry->index].id);
    } else {
        struct buffer ids = {0};
        drafts_list(list->app->store, play->rules, &ids);
        add_draft_id(&ids, entry->index, &id);
        buffer_free(&ids);
    }
    stage_pop(play_stage(play));
    editor_open(play, buffer_text(&id));
    buffer_free(&id);
    return true;
}

void editor_ask_for_level(struct play *play)
{
    static const struct list_type type = {
        GAME_TEXT("Editor"), SHELF_WIDTH, GAME_TEXT("choose"), false, fill, input};
    list_open(play->app, &type);
}

static void open_game(void *context, size_t index)
{
    struct app *app = context;
    scene_game_menu(app, &(struct app_options){.opening = APP_EDIT, .game = app->screens[index]});
}

void editor_ask_for_game(struct app *app)
{
    struct menu *menu =
        dialog_choose(&app->stage, &(struct question){tr("Editor"), NULL, open_game, app});
    for (size_t i = 0; i < app->screen_count; i++) {
        menu_add(menu, 0, tr(app->screens[i]->words->title))->disabled =
            app->screens[i]->editor == NULL;
    }
}
