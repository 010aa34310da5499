#include "ui/scenes/entries.h"

#include "store/date.h"
#include "text/translate.h"
#include "ui/editor/editor.h"
#include "ui/scenes/parts.h"
#include "ui/scenes/scenes.h"

#include <inttypes.h>
#include <string.h>

enum { LOOSE_LEVEL_LIMIT = 4 }; /* more than this get a list of their own */

bool entries_group_holds(const struct play *play, const char *group,
                         const struct level_entry *level)
{
    if (group == NULL || level->is_user) {
        return group == NULL && level->is_user;
    }
    const bool is_usual = group[0] == '\0' && strcmp(level->id, play->rules->default_level) == 0;
    return strcmp(level->info.group, group) == 0 && !is_usual;
}

const char *entries_group_name(const char *group)
{
    if (group == NULL) {
        return tr("My levels");
    }
    return group[0] == '\0' ? tr("Levels") : tr(group);
}

struct tally {
    int32_t levels;
    int32_t goals;
    int32_t won;
    size_t first;
};

static struct tally tally_group(struct play *play, const char *group)
{
    const struct level_list *levels = play_levels(play);
    struct tally tally = {0};
    for (size_t index = 0; index < levels->count; index++) {
        const struct level_entry *level = &levels->entries[index];
        if (entries_group_holds(play, group, level)) {
            const struct record *record =
                level->info.has_goal ? play_level_record(play, level) : NULL;
            tally.first = tally.levels++ == 0 ? index : tally.first;
            tally.goals += level->info.has_goal;
            tally.won += record != NULL && record->won;
        }
    }
    return tally;
}

static void add_group(struct menu *menu, const char *group, struct tally tally)
{
    struct menu_entry *entry =
        menu_add(menu, group == NULL ? ENTRY_USER_LEVELS : ENTRY_GROUP, entries_group_name(group));
    entry->index = tally.first;
    if (tally.goals == tally.levels) {
        buffer_format(&entry->note, "%d/%d ", tally.won, tally.levels);
        buffer_format(&entry->detail, tr("Solved: %d of %d."), tally.won, tally.levels);
    } else {
        buffer_format(&entry->detail, tr_plural("%d level.", "%d levels.", tally.levels),
                      tally.levels);
    }
    buffer_add(&entry->note, "›");
}

static void add_level(struct play *play, struct menu *menu, size_t index)
{
    const struct level_entry *level = &play->levels.entries[index];
    struct menu_entry *entry = menu_add(menu, ENTRY_LEVEL, parts_level_name(level));
    const struct record *record = play_level_record(play, level);
    entry->index = index;
    buffer_add(&entry->detail, tr(level->info.description));
    if (record != NULL && record->has_best) {
        buffer_format(&entry->note, "%" PRId64, record->score);
    }
}

/* `level` is "" for the game's own daily. */
static void add_daily(struct play *play, struct menu *menu, enum entry id, const char *label,
                      const char *level)
{
    const struct records *records = slot_records(play->slot);
    const int32_t today = app_today(play->app);
    const int32_t streak = records_streak(records, level, today);
    struct menu_entry *entry = menu_add(menu, (int32_t)id, label);
    char date[DATE_TEXT_SIZE];
    buffer_format(&entry->detail, tr("The game of %s, the same for everyone."),
                  date_spell(today, date));
    if (streak > 0) {
        buffer_format(&entry->note, tr("streak %d"), streak);
    }
    if (records_daily(records, level, today) != NULL) {
        buffer_add(&entry->note, " ✓");
    }
}

/* When Start stands for another mode, the default level needs an entry of its own. */
static void add_default_level(struct play *play, struct menu *menu)
{
    const char *usual = play->rules->default_level;
    for (size_t index = 0; index < play->levels.count; index++) {
        if (strcmp(play->levels.entries[index].id, usual) == 0 && strcmp(play->mode, usual) != 0) {
            add_level(play, menu, index);
        }
    }
}

void entries_add_levels(struct play *play, struct menu *menu)
{
    const struct level_list *levels = play_levels(play);
    for (size_t index = 0; index < levels->count; index++) {
        const struct level_entry *level = &levels->entries[index];
        const char *group = level->info.group;
        if (level->is_user || !entries_group_holds(play, group, level)) {
            continue;
        }
        const struct tally tally = tally_group(play, group);
        if (group[0] == '\0' && tally.levels <= LOOSE_LEVEL_LIMIT) {
            add_level(play, menu, index);
            if (tally.first == index && play->screen->remembers_mode) {
                add_default_level(play, menu);
            }
        } else if (tally.first == index) {
            add_group(menu, group, tally);
        }
    }
    const struct tally own = tally_group(play, NULL);
    if (own.levels > 0) {
        add_group(menu, NULL, own);
    }
    if (play->rules->daily_level != NULL) {
        add_daily(play, menu, ENTRY_DAILY, tr("Daily"), "");
    }
    const struct game_words *words = play->screen->words;
    if (words->second_daily != NULL) {
        add_daily(play, menu, ENTRY_SECOND_DAILY, tr(words->second_daily_label),
                  words->second_daily);
    }
}

void entries_add_own(struct play *play, struct menu *menu, uint32_t place)
{
    const struct screen_entry *entries = play->screen->entries;
    for (size_t index = 0; entries != NULL && entries[index].label != NULL; index++) {
        const struct screen_entry *own = &entries[index];
        const bool is_placed = place == IN_GAME_OVER && (own->places & FIRST_AFTER_WIN) != 0 &&
                               session_status(play_session(play)).won;
        if ((own->places & place) != 0 && !is_placed &&
            (own->offered == NULL || own->offered(play))) {
            menu_add(menu, place == IN_PAUSE ? ENTRY_OWN_IN_PAUSE : ENTRY_OWN, tr(own->label))
                ->index = index;
        }
    }
}

void entries_add_editor(const struct play *play, struct menu *menu)
{
    if (play->screen->editor != NULL) {
        buffer_add(&menu_add(menu, ENTRY_EDITOR, tr("Editor"))->detail,
                   tr("Draw a level of your own, and share it."));
    }
}

void entries_add_shared(struct menu *menu, bool with_scores)
{
    if (with_scores) {
        menu_add(menu, ENTRY_SCORES, tr("Scores"));
    }
    menu_add(menu, ENTRY_SETTINGS, tr("Settings"));
    menu_add(menu, ENTRY_HELP, tr("Help"));
}

static void watch_replay(struct play *play)
{
    struct buffer bytes = {0};
    if (replay_write(play_session(play), &bytes)) {
        scene_replay_source(play->app, play->screen,
                            &(struct game_source){"", bytes.bytes, bytes.length}, tr("Replay"));
    }
    buffer_free(&bytes);
}

/* The entries that ask for a game. */
static void start(struct play *play, const struct menu_entry *entry)
{
    switch ((enum entry)entry->id) {
    case ENTRY_CONTINUE:
        play_continue(play);
        break;
    case ENTRY_START:
        play_start_mode(play);
        break;
    case ENTRY_DEFAULT:
        play_start_level(play, NULL);
        break;
    case ENTRY_RESTART:
        play_restart(play);
        break;
    case ENTRY_LEVEL:
        play_start_level(play, play->levels.entries[entry->index].id);
        break;
    case ENTRY_DAILY:
        play_start_daily(play, NULL, app_today(play->app));
        break;
    case ENTRY_SECOND_DAILY:
        play_start_daily(play, play->screen->words->second_daily, app_today(play->app));
        break;
    default:
        break;
    }
}

static void pick(struct play *play, const struct menu_entry *entry)
{
    struct app *app = play->app;
    switch ((enum entry)entry->id) {
    case ENTRY_RESUME:
        stage_pop(&app->stage);
        break;
    case ENTRY_UNDO:
        stage_pop(&app->stage);
        play_complain(play, play_undo(play));
        break;
    case ENTRY_GROUP:
        scene_levels(play, play->levels.entries[entry->index].info.group);
        break;
    case ENTRY_USER_LEVELS:
        scene_levels(play, NULL);
        break;
    case ENTRY_SEED:
        scene_seed(play);
        break;
    case ENTRY_EDITOR:
        editor_ask_for_level(play);
        break;
    case ENTRY_OWN_IN_PAUSE:
        stage_pop(&app->stage);
        play->screen->entries[entry->index].open(play);
        break;
    case ENTRY_OWN:
        play->screen->entries[entry->index].open(play);
        break;
    case ENTRY_REPLAY:
        watch_replay(play);
        break;
    case ENTRY_CHALLENGE:
        scene_challenge(play);
        break;
    case ENTRY_SCORES:
        scene_scores(app, play->screen);
        break;
    case ENTRY_BOARD:
        app->hooks->open_board(app->hooks->context, play);
        break;
    case ENTRY_HOOKED:
        stage_pop(&app->stage);
        app->hooks->pause_pick(app->hooks->context);
        break;
    case ENTRY_SETTINGS:
        scene_settings(app);
        break;
    case ENTRY_HELP:
        scene_help(app);
        break;
    case ENTRY_MENU:
        play_leave(play);
        break;
    case ENTRY_LAUNCHER:
        stage_unwind(&app->stage, play->menu_depth - 1);
        break;
    case ENTRY_EXIT:
        app->stage.quitting = true;
        break;
    default:
        start(play, entry);
    }
}

bool entries_input(struct play *play, struct menu *menu, const struct intent *intent)
{
    const struct menu_entry *entry = menu_input(menu, intent);
    if (entry != NULL) {
        pick(play, entry);
    } else if (intent->action == ACTION_HELP) {
        scene_help(play->app);
    }
    return entry != NULL || intent->action == ACTION_HELP;
}
