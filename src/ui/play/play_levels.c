/* The open game's list of levels, and their records. */
#include "ui/play/play_private.h"

enum { FEW_LEVELS = 32 };

static bool has_groups(const struct level_list *levels)
{
    for (size_t index = 0; index < levels->count; index++) {
        if (levels->entries[index].info.group[0] != '\0') {
            return true;
        }
    }
    return false;
}

/*
 * Only a group's progress needs its levels parsed, which a first screen would wait for. Of many
 * levels of the player's own, each is parsed when the choice comes near its row.
 */
static void complete_levels(struct play *play)
{
    struct level_list *levels = &play->levels;
    const bool is_grouped = has_groups(levels);
    size_t own_count = 0;
    for (size_t index = 0; index < levels->count; index++) {
        own_count += levels->entries[index].is_user;
    }
    for (size_t index = 0; index < levels->count; index++) {
        if (levels->entries[index].is_user ? own_count <= FEW_LEVELS : is_grouped) {
            levels_complete(play->app->store, play->rules, &levels->entries[index]);
        }
    }
}

const struct level_list *play_levels(struct play *play)
{
    if (!play->has_levels) {
        levels_list_free(&play->levels);
        play->levels = levels_outline(play->app->store, play->rules);
        complete_levels(play);
        play->has_levels = true;
    }
    return &play->levels;
}

const struct record *play_level_record(struct play *play, const struct level_entry *level)
{
    if (level->fingerprint == 0) {
        return slot_record(play->slot, level->id);
    }
    const struct record *record =
        records_find_version(slot_records(play->slot), level->id, level->fingerprint);
    return record != NULL && records_is_shown(record) ? record : NULL;
}
