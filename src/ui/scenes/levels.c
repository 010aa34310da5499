/* The list of one group of levels, with the player's progress. */
#include "ui/scenes/scenes.h"

#include "game/memory.h"
#include "text/translate.h"
#include "ui/dialogs.h"
#include "ui/scenes/entries.h"
#include "ui/scenes/parts.h"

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

static void write_note(const struct play *play, const struct level_entry *level,
                       const struct record *record, struct buffer *note)
{
    const int64_t par = par_of(play, level);
    const bool has_best = record != NULL && record->has_best;
    if (level->is_broken) {
        buffer_add(note, tr("has a mistake"));
    } else if (has_best && par != 0) {
        const bool reached =
            level->info.lower_is_better ? record->score <= par : record->score >= par;
        buffer_format(note, "%" PRId64 "/%" PRId64 " %s", record->score, par, reached ? "★" : "✓");
    } else if (has_best) {
        buffer_format(note, "%" PRId64 "%s", record->score, record->won ? " ✓" : "");
    } else if (par != 0) {
        buffer_format(note, tr("par %lld"), (long long)par);
        buffer_add(note, record != NULL && record->won ? " ✓" : "  ");
    }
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
    struct buffer *notes = memory_allocate(levels->count + 1, sizeof *notes);
    struct question question = {
        .choices = choices, .answer = start, .context = play, .harmless = true};
    for (size_t index = 0; index < levels->count; index++) {
        const struct level_entry *level = &levels->entries[index];
        if (!entries_group_holds(play, group, level)) {
            continue;
        }
        const struct record *record = records_find(slot_records(play->slot), level->id);
        const bool solved = level->info.has_goal && record != NULL && record->won;
        write_note(play, level, record, &notes[index]);
        /* The list opens on the first puzzle that is still to do. */
        question.first += solved && question.first == question.count;
        choices[question.count++] = (struct choice){.label = parts_level_name(level),
                                                    .note = buffer_text(&notes[index]),
                                                    .detail = tr(level->info.description),
                                                    .colour = solved ? COLOUR_GOOD : 0,
                                                    .foreign = level->is_user};
    }
    question.title = tr("My levels");
    if (group != NULL) {
        question.title = group[0] == '\0' ? tr("Levels") : tr(group);
    }
    play->listed_group = group;
    dialog_choose(play_stage(play), &question);
    for (size_t index = 0; index < levels->count; index++) {
        buffer_free(&notes[index]);
    }
    free(notes);
    free(choices);
}
