/* The menu behind Esc. For a game that deals at once it is the only menu. */
#include "ui/scenes/scenes.h"

#include "game/memory.h"
#include "text/translate.h"
#include "ui/scenes/entries.h"
#include "ui/scenes/parts.h"

#include <stdlib.h>
#include <string.h>

enum { PAUSE_WIDTH = 28 };

struct pause {
    struct play *play;
    struct menu menu;
};

static void fill(void *context)
{
    struct pause *self = context;
    struct play *play = self->play;
    struct menu *menu = &self->menu;
    const bool is_only_menu = play->screen->deals_at_once;
    const char *level = level_id(session_level(play_session(play)));
    menu_clear(menu);
    menu_add(menu, ENTRY_RESUME, tr("Resume"));
    menu_add(menu, ENTRY_RESTART, tr("Restart"));
    entries_add_own(play, menu, IN_PAUSE);
    if (is_only_menu) {
        if (strcmp(level, play->rules->default_level) != 0 && play->screen->start_label != NULL) {
            menu_add(menu, ENTRY_DEFAULT, tr(play->screen->start_label));
        }
        entries_add_levels(play, menu);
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

static void draw(void *context, struct canvas *canvas, struct rect area)
{
    struct pause *self = context;
    canvas_region(canvas, area, ACTION_BACK, 0);
    parts_draw_menu(canvas, area, tr("Paused"), &self->menu, PAUSE_WIDTH);
}

static bool input(void *context, const struct intent *intent)
{
    struct pause *self = context;
    return entries_input(self->play, &self->menu, intent);
}

static void hint(void *context, struct hints *hints)
{
    (void)context;
    parts_hint_menu(hints);
}

static void destroy(void *context)
{
    struct pause *self = context;
    menu_free(&self->menu);
    free(self);
}

void scene_pause(struct play *play)
{
    static const struct scene_type type = {.overlay = true,
                                           .draw = draw,
                                           .input = input,
                                           .hint = hint,
                                           .resume = fill,
                                           .destroy = destroy};
    struct pause *self = memory_allocate(1, sizeof *self);
    self->play = play;
    fill(self);
    stage_push(play_stage(play), &type, self);
}
