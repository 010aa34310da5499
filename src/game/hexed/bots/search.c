/* Looking ahead with the real rules: every first action, then only the lines that look best. */
#include "game/hexed/bots/mind.h"
#include "game/hexed/play/command.h"
#include "game/memory.h"

#include <stdlib.h>

enum {
    BEAM = 6, /* lines that are kept after each action */
    OPTION_LIMIT = DIRECTION_COUNT * (HEXED_PACK_LIMIT + 4) + 1,
    DEATH = -1000000,
    VICTORY = 1000000,
    TIME_WORTH = 2,     /* of an AP */
    STEP_WORTH = 16,    /* of a step towards the goal */
    HASTE_WORTH = 30,   /* the same, for one that avoids fights */
    RACE_WORTH = 130,   /* and on the way to a vault that is about to shut */
    LATE_URGENCY = 3,   /* what an AP costs when the candle has none to spare, */
    IDLE_URGENCY = 2,   /* and for each idle move */
    PARENT_DIVISOR = 8, /* of a line's score, as it counts towards those that follow it */
    ZEAL = 25,          /* the worth of a point of an enemy's health, */
    RELUCTANCE = 4,     /* and the same for one that avoids fights */
    SHIFTY_WORTH = 20,  /* of standing where the ground will not turn bad */
    EARLY_EXIT = 400,   /* what leaving a floor half done gives up */
};

struct options {
    struct game_command items[OPTION_LIMIT];
    int32_t count;
};

struct line {
    struct hexed_state state;
    struct game_command first;
    int32_t worth; /* of the state */
    int32_t score; /* that, and a little of what came before, so that nothing good is put off */
};

/* The best lines of one length, best first. */
struct beam {
    struct line *lines[BEAM];
    int32_t count;
};

struct search {
    struct mind *mind;
    struct line store[2 * BEAM + 1];
    struct beam beams[2];
    struct line *spare;
    /* The worths, for this one search, of: */
    int32_t belongings; /* those at the start */
    int32_t zeal;       /* a point of an enemy's health */
    int32_t haste;      /* a step towards the goal */
    int32_t time;       /* an AP */
};

/* Whether using a move in a direction could touch an enemy. */
static bool can_reach(const struct hexed_state *state, const struct hexed_definition *move,
                      int32_t extra_range, enum direction direction)
{
    const bool narrow = move->shape == SHAPE_BOLT || move->shape == SHAPE_LINE;
    const bool thrown = move->shape == SHAPE_BLAST || move->shape == SHAPE_CROSS;
    const struct point unit = point_step((struct point){0, 0}, direction);
    for (int32_t i = 0; i < state->enemy_count; i++) {
        const struct point at = state->enemies[i].at;
        const struct point offset = {at.x - state->hero.at.x, at.y - state->hero.at.y};
        const int32_t ahead = offset.x * unit.x + offset.y * unit.y;
        const int32_t aside = abs(offset.x * unit.y + offset.y * unit.x);
        if (ahead > 0 && ahead <= move->range + (narrow ? extra_range : thrown) &&
            aside <= (narrow ? 0 : 1)) {
            return true;
        }
    }
    return false;
}

static void add_uses(const struct hexed_state *state, const struct hexed_definition *move,
                     struct game_command command, struct options *options)
{
    if (!move->entry.directed) {
        options->items[options->count++] = command;
        return;
    }
    command.count++;
    for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
        command.arguments[command.count - 1] = (int32_t)way;
        if (mind_effect(move, EFFECT_LEAP) > 0 || can_reach(state, move, 0, way)) {
            options->items[options->count++] = command;
        }
    }
}

static void add_belongings(const struct hexed_state *state, struct options *options)
{
    const struct hexed_hero *hero = &state->hero;
    for (int32_t slot = 0; slot < hero->pack_count; slot++) {
        const struct hexed_definition *item = hexed_definition(state, hero->pack[slot]);
        bool useful = !item->entry.passive && !item->entry.weapon;
        for (int32_t earlier = 0; earlier < slot; earlier++) {
            useful &= hero->pack[earlier] != hero->pack[slot];
        }
        if (useful) {
            add_uses(state, item, mind_command(HEXED_USE, slot + 1), options);
        }
    }
    if (hero->active != HEXED_NONE && hero->cooldown == 0) {
        add_uses(state, hexed_definition(state, hero->active), (struct game_command){HEXED_ABILITY},
                 options);
    }
}

/* One that avoids fights attacks only what keeps the exit shut or stands in its way. */
static bool would_strike(const struct mind *mind, const struct hexed_state *state,
                         enum direction way)
{
    const struct point next = point_step(state->hero.at, way);
    const int32_t steps = path_distance(mind->finder, next);
    return mind->style->fights || mind->errand == MIND_HUNT ||
           (hexed_cell_is(state, next, CELL_ENEMY) && steps != PATH_NONE &&
            steps < path_distance(mind->finder, state->hero.at));
}

static void add_actions(const struct mind *mind, const struct hexed_state *state,
                        struct options *options)
{
    const struct hexed_definition *weapon = hexed_definition(state, state->hero.weapon);
    const int32_t reach = state->hero.traits.of[TRAIT_REACH];
    for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
        const struct point next = point_step(state->hero.at, way);
        if (!hexed_cell_is(state, next, CELL_SEEN)) {
            continue;
        }
        const struct hexed_definition *terrain = hexed_terrain_at(state, next);
        const bool enemy = hexed_cell_is(state, next, CELL_ENEMY);
        const bool trap = terrain->entry.solid && terrain->broken != HEXED_NONE &&
                          (terrain->harmful || path_distance(mind->finder, next) != PATH_NONE);
        const bool strikes = would_strike(mind, state, way);
        if (enemy ? strikes : !(terrain->entry.solid || terrain->pit)) {
            options->items[options->count++] = mind_command(HEXED_MOVE, (int32_t)way);
        }
        if (enemy && strikes) {
            options->items[options->count++] = mind_command(HEXED_SHOVE, (int32_t)way);
        } else if (strikes && (trap || can_reach(state, weapon, reach, way))) {
            options->items[options->count++] = mind_command(HEXED_STRIKE, (int32_t)way);
        }
    }
    options->items[options->count++] = (struct game_command){HEXED_WAIT};
}

static int32_t fortune_of(const struct search *search, const struct hexed_state *state)
{
    return mind_carry_alike(&state->hero, &search->mind->known.hero)
               ? mind_condition(state) + search->belongings
               : mind_fortune(state);
}

/*
 * Where time itself hurts, what matters is to get on. Lines are equal in actions and not in time,
 * so the usual toll of their AP is given back, or waiting would look best; steps gain instead.
 */
static void set_worths(struct search *search)
{
    const struct mind *mind = search->mind;
    const struct hexed_state *start = &mind->known;
    const struct hexed_object *prize = hexed_object_at(start, mind->goal);
    const bool eager = mind->errand == MIND_HUNT || (mind->style->fights && !start->stalked);
    const bool racing = mind->errand == MIND_FETCH && prize->left > 0;
    const int32_t toll = mind_toll(start);
    const int32_t urgency =
        (mind->spare < 0 ? LATE_URGENCY : 0) + mind->memory->idle * IDLE_URGENCY;
    search->belongings = mind_fortune(start) - mind_condition(start);
    search->zeal = eager ? ZEAL + urgency * 3 / 4 : RELUCTANCE;
    search->haste = (racing                     ? RACE_WORTH
                     : eager && !start->stalked ? STEP_WORTH
                                                : HASTE_WORTH) +
                    2 * (urgency + toll);
    search->time = TIME_WORTH - toll;
}

static int32_t judge(const struct search *search, const struct hexed_state *state)
{
    const struct mind *mind = search->mind;
    const struct hexed_state *start = &mind->known;
    const int32_t spent = state->clock - start->clock;
    if (hexed_is_over(state)) {
        return state->won ? VICTORY - spent : DEATH + spent;
    }
    const int32_t worth = fortune_of(search, state) - spent * search->time;
    if (state->floor != start->floor) {
        return worth - (mind->errand == MIND_LEAVE
                            ? 0
                            : EARLY_EXIT + mind_peril(mind, start, search->zeal));
    }
    int32_t steps = path_distance(mind->finder, state->hero.at);
    if (steps == PATH_NONE) {
        steps = point_distance(state->hero.at, mind->goal) + HEXED_RANGE_LIMIT;
    }
    return worth - mind_peril(mind, state, search->zeal) - steps * search->haste -
           mind_is_on_shifty_ground(state) * SHIFTY_WORTH;
}

/* Puts the spare line into a beam if it is good enough, and takes whatever that frees. */
static void offer(struct search *search, struct beam *beam)
{
    struct line *line = search->spare;
    int32_t place = beam->count;
    while (place > 0 && beam->lines[place - 1]->score < line->score) {
        place--;
    }
    /* Two orders of the same actions mostly come to the same. */
    if (place == BEAM ||
        (place > 0 && beam->lines[place - 1]->worth == line->worth &&
         point_equal(beam->lines[place - 1]->state.hero.at, line->state.hero.at))) {
        return;
    }
    beam->count += beam->count < BEAM;
    search->spare = beam->lines[beam->count - 1];
    for (int32_t i = beam->count - 1; i > place; i--) {
        beam->lines[i] = beam->lines[i - 1];
    }
    beam->lines[place] = line;
}

static void extend(struct search *search, const struct line *parent, bool first, struct beam *beam)
{
    const struct hexed_state *state = &parent->state;
    if (hexed_is_over(state) || state->floor != search->mind->known.floor ||
        state->pending.kind != HEXED_CHOICE_NONE) {
        hexed_state_assign(&search->spare->state, state);
        search->spare->first = parent->first;
        search->spare->worth = parent->worth;
        search->spare->score = parent->worth + parent->score / PARENT_DIVISOR;
        offer(search, beam);
        return;
    }
    struct options options;
    options.count = 0;
    add_actions(search->mind, state, &options);
    if (first) {
        add_belongings(state, &options);
    }
    for (int32_t i = 0; i < options.count; i++) {
        struct line *line = search->spare;
        hexed_state_assign(&line->state, state);
        if (hexed_apply(&line->state, &options.items[i], NULL) == NULL) {
            /* Casting sight would be a third of the work, and later actions are guesses anyway. */
            line->state.staring = true;
            line->first = first ? options.items[i] : parent->first;
            line->worth = judge(search, &line->state);
            line->score = line->worth + parent->score / PARENT_DIVISOR;
            offer(search, beam);
        }
    }
}

struct game_command mind_search(struct mind *mind)
{
    struct search *search = memory_allocate(1, sizeof *search);
    search->mind = mind;
    set_worths(search);
    mind_find_stakes(mind);
    for (int32_t i = 0; i < BEAM; i++) {
        search->beams[0].lines[i] = &search->store[i];
        search->beams[1].lines[i] = &search->store[BEAM + i];
    }
    search->spare = &search->store[COUNT_OF(search->store) - 1];
    /* One finder is lent to all the lines, since none keeps anything in it between actions. */
    for (size_t i = 0; i < COUNT_OF(search->store); i++) {
        search->store[i].state.finder = mind->known.finder;
    }
    struct beam *beam = &search->beams[0];
    hexed_state_assign(&beam->lines[0]->state, &mind->known);
    beam->count = 1;
    for (int32_t depth = 1; depth <= mind->style->lookahead; depth++) {
        struct beam *next = &search->beams[depth % 2];
        next->count = 0;
        for (int32_t i = 0; i < beam->count; i++) {
            extend(search, beam->lines[i], depth == 1, next);
        }
        beam = next;
    }
    const struct game_command best =
        beam->count > 0 ? beam->lines[0]->first : (struct game_command){HEXED_WAIT};
    for (size_t i = 0; i < COUNT_OF(search->store); i++) {
        search->store[i].state.finder = NULL;
        hexed_state_release(&search->store[i].state);
    }
    free(search);
    return best;
}
