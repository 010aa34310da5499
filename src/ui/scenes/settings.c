/* The settings. Each applies at once, and is written after the frame. */
#include "ui/scenes/scenes.h"

#include "text/translate.h"
#include "text/width.h"
#include "ui/preferences.h"
#include "ui/scenes/list.h"
#include "ui/widgets/dialogs.h"

#include <stdlib.h>

enum { SETTINGS_WIDTH = 44 };

enum { ROW_KEYS = SETTING_COUNT, ROW_FORGET, ROW_BACK };

static void fill(struct list *self)
{
    const struct play *play = self->app->play;
    for (int32_t setting = 0; setting < SETTING_COUNT; setting++) {
        struct menu_entry *entry = menu_add(&self->menu, setting, tr(setting_table[setting].label));
        const int32_t value = settings_get(self->app->store, (enum setting)setting);
        buffer_format(&entry->note, "‹ %s ›", tr(setting_table[setting].choice_labels[value]));
        buffer_add(&entry->detail, tr(setting_table[setting].detail));
    }
    struct menu_entry *keys = menu_add(&self->menu, ROW_KEYS, tr("Keys"));
    buffer_add(&keys->note, "›");
    buffer_add(&keys->detail, tr("Bind any action to another key."));
    if (play != NULL && play->screen->forget_label != NULL) {
        menu_add(&self->menu, ROW_FORGET, tr(play->screen->forget_label));
    }
    menu_add(&self->menu, ROW_BACK, tr("Back"));
}

static void change(struct list *self, enum setting setting, int32_t step)
{
    const int32_t count = setting_choice_count(setting);
    struct store *store = self->app->store;
    settings_set(store, setting, (settings_get(store, setting) + step + count) % count);
    preferences_apply(self->app);
    if (self->app->play != NULL) {
        self->app->play->menu_is_stale = true;
    }
    list_refill(self);
}

static void forget(void *context)
{
    struct play *play = context;
    slot_forget(play->slot);
    stage_say(play_stage(play), tr("Forgotten. The next game starts afresh."));
}

static void pick(struct list *self, int32_t row)
{
    struct app *app = self->app;
    if (row < SETTING_COUNT) {
        change(self, (enum setting)row, 1);
    } else if (row == ROW_KEYS) {
        scene_keys(app);
    } else if (row == ROW_FORGET) {
        dialog_confirm(
            &app->stage, tr(app->play->screen->forget_label),
            tr("All that earlier games have left you will be lost for good. Records stay."),
            tr("Forget"), forget, app->play);
    } else {
        stage_pop(&app->stage);
    }
}

static bool is_on_left_arrow(struct list *self, const struct intent *intent)
{
    if (intent->action != ACTION_ENTRY) {
        return false;
    }
    const struct rect row = canvas_hit(&self->app->canvas, intent->input.at)->area;
    const int32_t note = width_of_text(buffer_text(&menu_chosen(&self->menu)->note));
    return abs(intent->input.at.x - (row.x + row.width - 1 - note)) <= 1;
}

static bool input(struct list *self, const struct intent *intent)
{
    const bool picked = menu_input(&self->menu, intent) != NULL;
    const int32_t row = menu_chosen(&self->menu)->id;
    if (picked && row < SETTING_COUNT && is_on_left_arrow(self, intent)) {
        change(self, (enum setting)row, -1);
    } else if (picked) {
        pick(self, row);
    } else if (row < SETTING_COUNT &&
               (intent->action == ACTION_LEFT || intent->action == ACTION_RIGHT)) {
        change(self, (enum setting)row, intent->action == ACTION_LEFT ? -1 : 1);
    }
    return picked;
}

void scene_settings(struct app *app)
{
    static const struct list_type type = {
        GAME_TEXT("Settings"), SETTINGS_WIDTH, GAME_TEXT("change"), false, fill, input};
    list_open(app, &type);
}
