/* Choosing a board: its level, its hero and tier or its day, its period, and the open one. */
#include "host/scenes/ranking_private.h"

#include "store/date.h"
#include "text/translate.h"
#include "ui/scenes/parts.h"
#include "ui/widgets/dialogs.h"

#include <string.h>

enum { DAYS_OFFERED = 31 };

/* The levels follow, by their place in the list. */
enum { CHOICE_DAILY, CHOICE_SECOND_DAILY, CHOICE_LEVELS };

static const char *const period_names[PERIOD_COUNT] = {
    GAME_TEXT("All time"), GAME_TEXT("This week"), GAME_TEXT("Last week")};

static bool is_same_start(const struct board_key *one, const struct board_key *other)
{
    return strcmp(one->hero, other->hero) == 0 && strcmp(one->tier, other->tier) == 0;
}

static bool is_other_start(const struct ranking *self, size_t variant)
{
    const struct board_key *key = &self->variants.keys[variant];
    return key->daily == 0 && !is_same_start(key, &self->key);
}

static bool has_starts(const struct ranking *self)
{
    bool has_other = false;
    for (size_t variant = 0; self->is_read && variant < self->variants.count; variant++) {
        has_other = has_other || is_other_start(self, variant);
    }
    return has_other || self->key.hero[0] != '\0' || self->key.tier[0] != '\0';
}

static void name_start(const struct board_key *key, struct buffer *out)
{
    buffer_add(out, key->hero[0] != '\0' ? tr(key->hero_name) : tr("Usual start"));
    if (key->tier[0] != '\0') {
        buffer_format(out, " · %s", tr(key->tier_name));
    }
}

static void name_day(const struct ranking *self, int32_t date, struct buffer *out)
{
    char text[DATE_TEXT_SIZE];
    buffer_add(out, date == app_today(self->hall->app) ? tr("Today") : date_spell(date, text));
}

static const char *level_name_of(const struct ranking *self)
{
    const struct game_words *words = ranking_screen(self)->words;
    if (self->key.daily == 0) {
        return tr(self->key.level_name);
    }
    const bool is_second =
        words->second_daily != NULL && strcmp(words->second_daily, self->key.level) == 0;
    return is_second ? tr(words->second_daily_label) : tr("Daily");
}

void ranking_name_chip(const struct ranking *self, int32_t chip, struct buffer *out)
{
    const bool is_daily = self->key.daily != 0;
    if (chip == CHIP_LEVEL) {
        buffer_add(out, level_name_of(self));
    } else if (chip == CHIP_VARIANT && is_daily) {
        name_day(self, self->key.daily, out);
    } else if (chip == CHIP_VARIANT && has_starts(self)) {
        name_start(&self->key, out);
    } else if (chip == CHIP_PERIOD && !is_daily) {
        buffer_add(out, tr(period_names[self->period]));
    } else if (chip == CHIP_OPEN) {
        buffer_add(out, self->key.is_open ? tr("Open board") : tr("Played here"));
    }
}

static void take_level(void *context, size_t index)
{
    struct ranking *self = context;
    const struct game_words *words = ranking_screen(self)->words;
    if (index >= CHOICE_LEVELS) {
        ranking_turn_to(self, self->levels.entries[index - CHOICE_LEVELS].id, 0);
    } else {
        ranking_turn_to(self,
                        index == CHOICE_DAILY ? words->rules->daily_level : words->second_daily,
                        app_today(self->hall->app));
    }
}

static void add_levels(struct ranking *self, struct menu *menu)
{
    const char *group = "";
    for (size_t index = 0; index < self->levels.count; index++) {
        const struct level_entry *level = &self->levels.entries[index];
        if (level->is_user || level->is_broken || level->info.endless) {
            continue;
        }
        if (strcmp(level->info.group, group) != 0) {
            group = level->info.group;
            menu_add(menu, 0, group[0] != '\0' ? tr(group) : tr("Levels"))->heading = true;
        }
        if (self->key.daily == 0 && strcmp(level->id, self->key.level) == 0) {
            menu->chosen = menu->count;
        }
        menu_add(menu, 0, parts_level_name(level))->index = CHOICE_LEVELS + index;
    }
}

static void ask_for_level(struct ranking *self)
{
    struct app *app = self->hall->app;
    const struct game_words *words = ranking_screen(self)->words;
    levels_list_free(&self->levels);
    self->levels = levels_list(app->store, words->rules);
    struct menu *menu = dialog_choose(
        &app->stage, &(struct question){tr_as("ranking", "Boards"), NULL, take_level, self});
    if (words->rules->daily_level != NULL) {
        menu_add(menu, 0, tr("Daily"))->index = CHOICE_DAILY;
    }
    if (words->second_daily != NULL) {
        menu_add(menu, 0, tr(words->second_daily_label))->index = CHOICE_SECOND_DAILY;
    }
    add_levels(self, menu);
}

static void take_day(void *context, size_t date)
{
    struct ranking *self = context;
    struct game_error error;
    const bool is_open = self->key.is_open;
    board_key_choose(self->level, (struct game_outset){0}, (int32_t)date, &self->key, &error);
    self->key.is_open = is_open;
    ranking_read_anew(self, 0);
}

static void ask_for_day(struct ranking *self)
{
    struct app *app = self->hall->app;
    struct menu *menu =
        dialog_choose(&app->stage, &(struct question){level_name_of(self), NULL, take_day, self});
    int32_t date = app_today(app);
    for (size_t day = 0; day < DAYS_OFFERED; day++, date = date_previous(date)) {
        struct menu_entry *entry = menu_add(menu, 0, "");
        name_day(self, date, &entry->label);
        entry->index = (size_t)date;
        menu->chosen = date == self->key.daily ? day : menu->chosen;
    }
}

static void take_start(void *context, size_t variant)
{
    struct ranking *self = context;
    if (variant < self->variants.count) {
        self->key = self->variants.keys[variant];
        ranking_read_anew(self, 0);
    }
}

static void ask_for_start(struct ranking *self)
{
    const struct question question = {tr("Hero and tier"),
                                      tr("Each has a board, once somebody has played it."),
                                      take_start, self};
    struct menu *menu = dialog_choose(&self->hall->app->stage, &question);
    struct menu_entry *present = menu_add(menu, 0, "");
    name_start(&self->key, &present->label);
    present->index = SIZE_MAX;
    present->foreign = true;
    for (size_t variant = 0; variant < self->variants.count; variant++) {
        if (is_other_start(self, variant)) {
            struct menu_entry *entry = menu_add(menu, 0, "");
            name_start(&self->variants.keys[variant], &entry->label);
            entry->index = variant;
            entry->foreign = true;
        }
    }
}

void ranking_press_chip(struct ranking *self, int32_t chip)
{
    const bool is_daily = self->key.daily != 0;
    if (chip == CHIP_LEVEL) {
        ask_for_level(self);
    } else if (chip == CHIP_VARIANT && is_daily) {
        ask_for_day(self);
    } else if (chip == CHIP_VARIANT && self->is_read && has_starts(self)) {
        ask_for_start(self);
    } else if (chip == CHIP_PERIOD && !is_daily) {
        self->period = (self->period + 1) % PERIOD_COUNT;
        ranking_read_anew(self, 0);
    } else if (chip == CHIP_OPEN) {
        self->key.is_open = !self->key.is_open;
        ranking_read_anew(self, 0);
        if (self->key.is_open) {
            stage_say(&self->hall->app->stage, tr("Submitted replays, and games of programs."));
        }
    }
}
