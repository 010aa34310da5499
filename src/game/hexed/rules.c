/* Hexed's table. */
#include "game/hexed/bots/bots.h"
#include "game/hexed/check/appraiser.h"
#include "game/hexed/content/fingerprint.h"
#include "game/hexed/content/parse.h"
#include "game/hexed/content/sections.h"
#include "game/hexed/describe.h"
#include "game/hexed/drawing/drawing.h"
#include "game/hexed/fight/effect.h"
#include "game/hexed/play/command.h"
#include "game/hexed/play/run.h"
#include "game/hexed/play/verb.h"
#include "game/hexed/referee.h"
#include "game/hexed/save/inheritance.h"
#include "game/hexed/save/load.h"
#include "game/hexed/save/outset.h"
#include "game/hexed/save/save.h"
#include "game/memory.h"

#include <stdlib.h>

enum { BOT_MOVE_LIMIT = 20000, FLOOR_SCORE = 100, WIN_SCORE = 1000, FEAT_SCORE = 25 };

#define BODY .id = "id", .kind = "kind"
#define CAUSE .other = "by", .source = "source", .detail = "cause"

static const struct game_event_type event_types[HEXED_EVENT_COUNT + 1] = {
    [HEXED_EVENT_ACTED] = {"acted", .amount = "ap", .total = "clock", .detail = "action"},
    [HEXED_EVENT_SPENT] = {"spent", .id = "id", .amount = "ap", .detail = "action"},
    [HEXED_EVENT_MOVED] = {"moved", BODY, .from = "from", .to = "to"},
    [HEXED_EVENT_THROWN] = {"thrown", BODY, .from = "from", .to = "to"},
    [HEXED_EVENT_ATTACKED] = {"attacked", BODY, .from = "from", .to = "to", .detail = "action"},
    [HEXED_EVENT_HURT] = {"hurt", BODY, CAUSE, .from = "from", .to = "at", .amount = "damage",
                          .total = "health"},
    [HEXED_EVENT_BLOCKED] = {"blocked", BODY, .to = "at", .detail = "how"},
    [HEXED_EVENT_HEALED] = {"healed", BODY, .to = "at", .amount = "amount", .total = "health"},
    [HEXED_EVENT_DIED] = {"died", BODY, CAUSE, .to = "at"},
    [HEXED_EVENT_ANNOUNCED] = {"announced", BODY, .from = "from", .to = "to", .amount = "left",
                               .detail = "action"},
    [HEXED_EVENT_REELED] = {"reeled", BODY, .to = "at", .detail = "action"},
    [HEXED_EVENT_WOKE] = {"woke", BODY, .to = "at"},
    [HEXED_EVENT_SIGHTED] = {"sighted", BODY, .to = "at", .amount = "first"},
    [HEXED_EVENT_SPAWNED] = {"spawned", BODY, .to = "at", .source = "source"},
    [HEXED_EVENT_AFFECTED] = {"affected", BODY, .to = "at", .amount = "amount", .detail = "effect"},
    [HEXED_EVENT_TERRAIN] = {"terrain", .to = "at", .kind = "kind", .source = "was"},
    [HEXED_EVENT_GOLD] = {"gold", .amount = "amount", .total = "gold", .detail = "cause"},
    [HEXED_EVENT_CANDLE] = {"candle", .amount = "amount", .total = "candle"},
    [HEXED_EVENT_TOOK] = {"took", .to = "at", .kind = "kind", .amount = "quantity"},
    [HEXED_EVENT_DROPPED] = {"dropped", .to = "at", .kind = "kind", .amount = "quantity"},
    [HEXED_EVENT_WIELDED] = {"wielded", .kind = "kind"},
    [HEXED_EVENT_USED] = {"used", .to = "at", .kind = "kind"},
    [HEXED_EVENT_SAID] = {"said", .to = "at", .kind = "kind", .detail = "text"},
    [HEXED_EVENT_OFFERED] = {"offered"},
    [HEXED_EVENT_CHOSE] = {"chose", .kind = "kind"},
    [HEXED_EVENT_SHED] = {"shed", .kind = "kind"},
    [HEXED_EVENT_FEAT] = {"feat", .kind = "kind"},
    [HEXED_EVENT_UNLOCKED] = {"unlocked", .kind = "kind"},
    [HEXED_EVENT_DESCENDED] = {"descended", .amount = "floor"},
    [HEXED_EVENT_WON] = {"won"},
    [HEXED_EVENT_FEATURE] = {"feature", .kind = "kind"},
    [HEXED_EVENT_REFUSED] = {"refused"},
    [HEXED_EVENT_SEALED] = {"sealed", .to = "at", .kind = "kind"},
};

static void *parse_level(const struct ini *ini, struct game_level_info *info,
                         struct game_error *error)
{
    return hexed_content_parse(ini, &hexed_grammar, info, error);
}

static void *copy(const void *state)
{
    struct hexed_state *twin = memory_allocate(1, sizeof *twin);
    hexed_state_assign(twin, state);
    return twin;
}

static void destroy(void *state)
{
    hexed_state_release(state);
    free(state);
}

/* A win counts once more for each tier. The camp scores nothing. */
static struct game_status status(const void *state)
{
    const struct hexed_state *run = state;
    const struct hexed_entry *killer = hexed_entry_of(run, run->killer);
    const struct hexed_entry *tier = hexed_entry_of(run, run->hero.tier);
    const int64_t wins = 1 + (tier == NULL ? 0 : tier->rank);
    return (struct game_status){
        .over = hexed_is_over(run),
        .won = run->won,
        .score = (int64_t)run->floor * FLOOR_SCORE + (int64_t)run->deeds[DEED_FEATS] * FEAT_SCORE +
                 run->deeds[DEED_GOLD] + (run->won ? wins * WIN_SCORE : 0),
        .reached = hexed_clamp(run->floor, 0, run->level->tuning.floors),
        .cause = killer == NULL ? NULL : killer->name,
    };
}

/* A counter at 0 adds nothing, so a level with no triggers has the hashes that it always had. */
static uint64_t digest_counts(uint64_t hash, const struct hexed_counts *counts)
{
    for (int32_t i = 0; i < HEXED_COUNTER_LIMIT; i++) {
        hash = counts->of[i] == 0 ? hash : random_mix(hash, counts->of[i]);
    }
    return hash;
}

/* Replays store it, so it takes in no limit and no place in a table, which may both change. */
static uint64_t digest(const void *state)
{
    enum { HEALTH_FACTOR = 10000 };
    const struct hexed_state *run = state;
    const struct hexed_hero *hero = &run->hero;
    const int32_t numbers[] = {run->floor,
                               run->clock,
                               run->candle,
                               hero->at.x,
                               hero->at.y,
                               hero->health,
                               hero->gold,
                               hero->pack_count,
                               hero->hex_count,
                               run->object_count,
                               (int32_t)run->pending.kind};
    uint64_t hash = run->random.state;
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        hash = random_mix(hash, numbers[i]);
    }
    for (int32_t i = 0; i < run->enemy_count; i++) {
        const struct hexed_enemy *enemy = &run->enemies[i];
        hash = random_mix(hash, (int64_t)grid_index(&run->terrain, enemy->at));
        hash = random_mix(hash, (int64_t)enemy->health * HEALTH_FACTOR + enemy->bank);
        hash = digest_counts(hash, &enemy->counts);
        hash = digest_counts(hash, &enemy->mark_counts);
    }
    for (int32_t i = 0; i < hero->pack_count; i++) {
        hash = hero->spares[i] == 0 ? hash : random_mix(hash, hero->spares[i]);
    }
    hash += (uint64_t)hero->relic_count;
    for (int32_t i = 0; i < run->level->counts_count; i++) {
        hash += digest_counts(0, &run->counts[i]);
    }
    return hash;
}

const struct game_rules hexed_rules = {
    .name = "hexed",
    .default_level = "descent",
    .daily_level = "descent",
    .sections = hexed_sections,
    .verbs = hexed_verbs,
    .events = event_types,
    .bots = hexed_bots,
    .bot_move_limit = BOT_MOVE_LIMIT,
    .drawing = &hexed_drawing,
    .parse_level = parse_level,
    .free_level = hexed_content_free,
    .create = hexed_run_create,
    .copy = copy,
    .destroy = destroy,
    .apply = hexed_apply,
    .list_legal = hexed_list_legal,
    .status = status,
    .describe = hexed_describe,
    .digest = digest,
    .save = hexed_save,
    .load = hexed_load,
    .bequeath = hexed_inheritance_leave,
    .fingerprint = hexed_fingerprint,
    .set_out = hexed_outset_choose,
    .version = 2,
    .appraiser = &hexed_appraiser,
    .referee = &hexed_referee,
};
