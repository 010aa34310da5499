/* The menu behind Esc. For a game that deals at once it is the only menu. */
#include "ui/scenes/scenes.h"

#include "text/translate.h"
#include "ui/scenes/entries.h"
#include "ui/scenes/list.h"

#include <string.h>

enum { PAUSE_WIDTH = 28 };

static void fill(struct list *list)
{
    struct play *play = list->app->play;
    struct menu *menu = &list->menu;
    const bool is_only_menu = play->screen->deals_at_once;
    const char *level = level_id(session_level(play_session(play)));
    menu_add(menu, ENTRY_RESUME, tr("Resume"));
    menu_add(menu, ENTRY_RESTART, tr("Restart"));
    entries_add_own(play, menu, IN_PAUSE);
    if (is_only_menu) {
        if (strcmp(level, play->rules->default_level) != 0) {
            menu_add(menu, ENTRY_DEFAULT, tr(play->screen->start_label));
        }
        entries_add_levels(play, menu);
        entries_add_editor(play, menu);
    }
    if (list->app->hooks != NULL) {
        menu_add(menu, ENTRY_HOOKED, list->app->hooks->pause_label(list->app->hooks->context));
    }
    entries_add_shared(menu, is_only_menu);
    if (is_only_menu) {
        menu_add(menu, ENTRY_LAUNCHER, tr("All games"));
    } else {
        menu_add(menu, ENTRY_MENU, tr("Main menu"));
    }
    menu_add(menu, ENTRY_EXIT, tr("Save and exit"));
    for (size_t index = 0; index < menu->count; index++) {
        buffer_clear(&menu->entries[index].detail);
    }
}

static bool input(struct list *list, const struct intent *intent)
{
    return entries_input(list->app->play, &list->menu, intent);
}

void scene_pause(struct play *play)
{
    static const struct list_type type = {
        GAME_TEXT("Paused"), PAUSE_WIDTH, GAME_TEXT("choose"), true, fill, input};
    list_open(play->app, &type);
}
