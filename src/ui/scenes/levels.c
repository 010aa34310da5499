/* The list of one group of levels, with the player's progress. */
#include "ui/scenes/scenes.h"

#include "text/translate.h"
#include "text/width.h"
#include "ui/scenes/entries.h"
#include "ui/scenes/parts.h"
#include "ui/widgets/dialogs.h"

#include <inttypes.h>

static int64_t par_of(const struct play *play, const struct level_entry *entry)
{
    if (!entry->info.has_goal || entry->is_user || play->rules->par == NULL) {
        return 0;
    }
    struct game_error error;
    struct level *level = levels_load(play->app->store, play->rules, entry->id, &error);
    const int64_t par = level != NULL ? level_par(level, 0) : 0;
    level_release(level);
    return par;
}

static void write_progress(const struct level_entry *level, const struct record *record,
                           int64_t par, struct menu_entry *row)
{
    const bool has_best = record != NULL && record->has_best;
    const char *tick = record != NULL && record->won ? " ✓" : "  ";
    if (has_best && par != 0) {
        const bool reached =
            level->info.lower_is_better ? record->score <= par : record->score >= par;
        buffer_format(&row->note, "%" PRId64 "/%" PRId64 "%s", record->score, par,
                      reached ? " ★" : tick);
        buffer_add(&row->detail, row->detail.length > 0 ? " " : "");
        buffer_format(&row->detail, tr("Your best: %lld. Par: %lld."), (long long)record->score,
                      (long long)par);
    } else if (has_best) {
        buffer_format(&row->note, "%" PRId64 "%s", record->score, tick);
    } else if (par != 0) {
        buffer_format(&row->note, tr("par %lld"), (long long)par);
        buffer_add(&row->note, tick);
    }
}

static void describe(struct play *play, const struct level_entry *level, size_t number,
                     struct menu_entry *row)
{
    const struct record *record = play_level_record(play, level);
    const bool is_endless = level->info.is_seeded && !level->is_user;
    if (level->info.has_goal && level->info.group[0] != '\0' && !level->is_user) {
        buffer_format(&row->label, "%2zu ", number);
    }
    buffer_format(&row->label, is_endless ? tr("%s, endless") : "%s", parts_level_name(level));
    if (level->is_broken) {
        buffer_add(&row->note, tr("has a mistake"));
    } else {
        buffer_add(&row->detail, tr(level->info.description));
        write_progress(level, record, par_of(play, level), row);
    }
    row->colour = level->info.has_goal && record != NULL && record->won ? COLOUR_GOOD : 0;
    row->foreign = level->is_user;
}

/* Until its level is parsed a row has its name, and room for a note. */
static void sketch(const struct level_entry *level, struct menu_entry *row)
{
    buffer_add(&row->label, parts_level_name(level));
    buffer_add(&row->detail, tr(level->info.description));
    width_pad(&row->note, "", width_of_text(tr("has a mistake")));
    row->is_unfinished = true;
}

static void finish(void *context, struct menu_entry *row)
{
    struct play *play = context;
    struct level_entry *level = &play->levels.entries[row->index];
    levels_complete(play->app->store, play->rules, level);
    buffer_clear(&row->label);
    buffer_clear(&row->detail);
    buffer_clear(&row->note);
    describe(play, level, 0, row);
}

static void start(void *context, size_t index)
{
    struct play *play = context;
    play_start_level(play, play->levels.entries[index].id);
}

void scene_levels(struct play *play, const char *group)
{
    const struct question question = {entries_group_name(group), NULL, start, play,
                                      .harmless = true};
    struct menu *menu = dialog_choose(play_stage(play), &question);
    menu->finish = finish;
    menu->context = play;
    for (size_t index = 0; index < play->levels.count; index++) {
        const struct level_entry *level = &play->levels.entries[index];
        if (entries_group_holds(play, group, level)) {
            struct menu_entry *row = menu_add(menu, 0, "");
            row->index = index;
            if (level->is_user && level->is_skimmed) {
                sketch(level, row);
            } else {
                describe(play, level, menu->count, row);
            }
            /* The list opens on the first puzzle that is still to do. */
            const bool is_solved = row->colour == COLOUR_GOOD;
            if (is_solved && menu->chosen == menu->count - 1) {
                menu->chosen++;
            }
        }
    }
}
