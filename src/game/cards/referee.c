#include "game/cards/referee.h"

#include "game/cards/level/keys.h"
#include "game/cards/level/kinds.h"
#include "game/cards/run/profile.h"

static struct referee_name name_of(const struct kind *kind)
{
    return (struct referee_name){kind->id, kind->seen.name};
}

static struct referee_class classify(const void *state)
{
    const struct game *game = state;
    const struct cards_level *level = game->level;
    struct referee_class class = {0};
    if (cards_is_adventure(level)) {
        const int32_t tier = game->parts.run.tier;
        class.hero = name_of(game->hero);
        class.tier = tier == 0 ? class.tier : name_of(&level->kinds[level->tiers.items[tier - 1]]);
    }
    return class;
}

static const char *beaten_boss(const void *state, const struct game_event *event)
{
    const struct cards_level *level = ((const struct game *)state)->level;
    if (event->type != CARDS_BOSS_BEATEN) {
        return NULL;
    }
    return level->kinds[cards_kind_find(level, ini_span_of(event->kind))].seen.name;
}

const struct game_referee cards_referee = {classify, cards_profile_is_earned, beaten_boss};
