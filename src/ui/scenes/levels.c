/* The list of one group of levels, with the player's progress. */
#include "ui/scenes/scenes.h"

#include "game/memory.h"
#include "text/translate.h"
#include "ui/scenes/entries.h"
#include "ui/scenes/parts.h"
#include "ui/widgets/dialogs.h"

#include <inttypes.h>
#include <stdlib.h>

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

/* The texts of a row, which its choice borrows. */
struct row {
    struct buffer label;
    struct buffer note;
    struct buffer detail;
};

static void write_progress(const struct level_entry *level, const struct record *record,
                           int64_t par, struct row *row)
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

static struct choice describe(struct play *play, const struct level_entry *level, size_t number,
                              struct row *row)
{
    const struct record *record = records_find(slot_records(play->slot), level->id);
    if (level->info.has_goal && level->info.group[0] != '\0' && !level->is_user) {
        buffer_format(&row->label, "%2zu ", number);
    }
    buffer_add(&row->label, parts_level_name(level));
    if (level->is_broken) {
        buffer_add(&row->note, tr("has a mistake"));
    } else {
        buffer_add(&row->detail, tr(level->info.description));
        write_progress(level, record, par_of(play, level), row);
    }
    const bool solved = level->info.has_goal && record != NULL && record->won;
    return (struct choice){.label = buffer_text(&row->label),
                           .note = buffer_text(&row->note),
                           .detail = buffer_text(&row->detail),
                           .colour = solved ? COLOUR_GOOD : 0,
                           .foreign = level->is_user};
}

static void start(void *context, size_t chosen)
{
    struct play *play = context;
    for (size_t index = 0; index < play->levels.count; index++) {
        const struct level_entry *level = &play->levels.entries[index];
        if (entries_group_holds(play, play->listed_group, level) && chosen-- == 0) {
            play_start_level(play, level->id);
            return;
        }
    }
}

void scene_levels(struct play *play, const char *group)
{
    const struct level_list *levels = &play->levels;
    struct choice *choices = memory_allocate(levels->count + 1, sizeof *choices);
    struct row *rows = memory_allocate(levels->count + 1, sizeof *rows);
    struct question question = {.title = tr("My levels"),
                                .choices = choices,
                                .answer = start,
                                .context = play,
                                .harmless = true};
    if (group != NULL) {
        question.title = group[0] == '\0' ? tr("Levels") : tr(group);
    }
    for (size_t index = 0; index < levels->count; index++) {
        const size_t at = question.count;
        if (entries_group_holds(play, group, &levels->entries[index])) {
            choices[question.count++] = describe(play, &levels->entries[index], at + 1, &rows[at]);
            /* The list opens on the first puzzle that is still to do. */
            question.first += question.first == at && choices[at].colour == COLOUR_GOOD;
        }
    }
    play->listed_group = group;
    dialog_choose(play_stage(play), &question);
    for (size_t index = 0; index < question.count; index++) {
        buffer_free(&rows[index].label);
        buffer_free(&rows[index].note);
        buffer_free(&rows[index].detail);
    }
    free(rows);
    free(choices);
}
