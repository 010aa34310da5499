#include "host/data/boards/board_key.h"

#include "game/core/referee.h"
#include "game/utf8.h"
#include "host/data/boards/shared.h"

static void copy_name(struct referee_name from, char id[BOARD_WORD_SIZE],
                      char name[BOARD_TITLE_SIZE])
{
    if (from.id != NULL) {
        utf8_copy(id, BOARD_WORD_SIZE, from.id);
        utf8_copy(name, BOARD_TITLE_SIZE, from.name);
    }
}

struct board_key board_key_of_level(struct level *level, int32_t daily)
{
    const struct game_level_info *info = level_info(level);
    struct board_key key = {
        .fingerprint = info->endless ? 0 : level_fingerprint(level),
        .daily = daily,
        .lower_is_better = info->lower_is_better,
    };
    utf8_copy(key.game, sizeof key.game, level_rules(level)->name);
    utf8_copy(key.level, sizeof key.level, level_id(level));
    utf8_copy(key.level_name, sizeof key.level_name, info->name);
    return key;
}

/* A daily has one board, and so has a shared level. */
static bool is_split_by_hero(const struct level *level, int32_t daily)
{
    return level_rules(level)->referee != NULL && daily == 0 && shared_number(level_id(level)) == 0;
}

struct board_key board_key_of(const struct session *session)
{
    struct level *level = session_level(session);
    struct board_key key = board_key_of_level(level, session_origin(session)->daily);
    if (is_split_by_hero(level, key.daily)) {
        const struct referee_class class =
            level_rules(level)->referee->classify(session_state(session));
        copy_name(class.hero, key.hero, key.hero_name);
        copy_name(class.tier, key.tier, key.tier_name);
    }
    return key;
}

bool board_key_choose(struct level *level, struct game_outset outset, int32_t daily,
                      struct board_key *key, struct game_error *error)
{
    *key = board_key_of_level(level, daily);
    if (!is_split_by_hero(level, daily)) {
        return true;
    }
    struct profile profile = {0};
    const char *feat = NULL;
    outset.all_open = true;
    const bool ok = level_rules(level)->set_out(level_data(level), &outset, &profile, &feat, error);
    if (ok) {
        struct session *sample =
            session_create(level, &(struct session_start){.profile = &profile});
        *key = board_key_of(sample);
        session_destroy(sample);
    }
    profile_free(&profile);
    return ok;
}
