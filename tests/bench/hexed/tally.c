#include "bench/hexed/tally.h"

#include "game/hexed/floor/library.h"
#include "game/hexed/world/query.h"
#include "game/memory.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct task {
    const struct crew *crew;
    const struct watch_orders *orders;
    const uint32_t *seeds;
    pthread_mutex_t lock; /* over the next two, and the output */
    struct tally *tally;
    struct tally_outcome outcome;
};

/* Where one run has got to. */
struct follower {
    struct task *task;
    struct tally_region *region; /* NULL in the camp, and past the last floor asked for */
    struct tally_floor *floor;
    struct tally_boss *fight; /* NULL outside one */
    int32_t boss_squad;
    bool wounded; /* in that fight */
};

static const struct hexed_enemy *find_enemy(const struct hexed_state *state, int32_t id)
{
    for (int32_t i = 0; i < state->enemy_count; i++) {
        if (state->enemies[i].id == id) {
            return &state->enemies[i];
        }
    }
    return NULL;
}

static void follow_fight(struct follower *follower, const struct hexed_state *state)
{
    const struct hexed_enemy *boss = NULL;
    for (int32_t i = 0; i < state->enemy_count; i++) {
        boss = hexed_has_quirk(state, &state->enemies[i], QUIRK_BOSS) ? &state->enemies[i] : boss;
    }
    if (boss == NULL) {
        follower->fight = NULL;
    } else if (follower->fight == NULL && boss->awake && boss->in_sight) {
        follower->fight = &follower->task->tally->bosses[boss->kind];
        follower->fight->fights++;
        follower->boss_squad = boss->squad;
        follower->wounded = false;
    }
}

/* The boss, its squad, and whatever has been summoned but the stalker. */
static bool is_with_boss(const struct follower *follower, const struct hexed_state *state,
                         int32_t id)
{
    const struct hexed_enemy *enemy = find_enemy(state, id);
    if (enemy == NULL) {
        return id > HEXED_HERO;
    }
    return hexed_has_quirk(state, enemy, QUIRK_BOSS) ||
           (enemy->summoned && enemy->kind != state->level->tuning.stalker) ||
           (enemy->squad != 0 && enemy->squad == follower->boss_squad);
}

/* A wound of the hero's own making is put down to the thing that did it. */
static struct tally_kind *culprit(const struct follower *follower, const struct hexed_state *state,
                                  const struct game_event *event)
{
    const int32_t place = hexed_content_find(
        state->level, event->other == HEXED_HERO ? event->detail : event->source);
    return &follower->region->kinds[place == HEXED_NONE ? state->hero.weapon : place];
}

static void count_wound(struct follower *follower, const struct hexed_state *state,
                        const struct game_event *event)
{
    struct tally_boss *fight = follower->fight;
    follower->floor->wounds += event->amount;
    culprit(follower, state, event)->wounds += event->amount;
    if (fight == NULL) {
        return;
    }
    fight->wounds += event->amount;
    if (is_with_boss(follower, state, event->other)) {
        fight->own_wounds += event->amount;
        fight->wounding += !follower->wounded;
        follower->wounded = true;
    }
}

static void count_death(struct follower *follower, const struct hexed_state *state,
                        const struct game_event *event)
{
    follower->region->deaths++;
    follower->floor->deaths++;
    culprit(follower, state, event)->deaths++;
    if (follower->fight != NULL) {
        follower->fight->deaths++;
    }
}

static enum tally_kill classify_kill(const struct hexed_state *state,
                                     const struct game_event *event)
{
    if (event->other == HEXED_HERO) {
        return strcmp(event->detail, "shove") == 0 ? KILL_SHOVE : KILL_OTHER;
    }
    if (event->other == HEXED_NOBODY) {
        const struct hexed_entry *source = hexed_find(state, event->source);
        return source != NULL && source->kind == HEXED_KIND_TERRAIN ? KILL_TERRAIN : KILL_OTHER;
    }
    return KILL_ENEMY;
}

static void count_events(struct follower *follower, const struct watch_move *move)
{
    const int32_t time = move->after->clock - move->before->clock;
    follow_fight(follower, move->before);
    follower->floor->time += time;
    if (follower->fight != NULL) {
        follower->fight->time += time;
    }
    for (size_t i = 0; i < move->events->count; i++) {
        const struct game_event *event = &move->events->items[i];
        if (event->type == HEXED_EVENT_HURT && event->id == HEXED_HERO) {
            count_wound(follower, move->before, event);
        } else if (event->type == HEXED_EVENT_DIED && event->id == HEXED_HERO) {
            count_death(follower, move->before, event);
        } else if (event->type == HEXED_EVENT_DIED && event->other != event->id) {
            follower->region->kills[classify_kill(move->before, event)]++;
        }
    }
}

static void arrive(struct follower *follower, const struct hexed_state *state)
{
    struct tally *tally = follower->task->tally;
    const int32_t last = follower->task->orders->last_floor;
    const bool regional = state->region >= 0 && state->level->floors->drawn[state->floor] == NULL;
    const int32_t number = regional ? state->region : tally->region_count - 1;
    struct tally_region *region = &tally->regions[number];
    if (last > 0 && state->floor > last) {
        follower->region = NULL;
        return;
    }
    region->entered += follower->region == NULL || follower->region - tally->regions != number;
    follower->region = region;
    follower->fight = NULL;
    follower->floor = &region->floors[state->floor];
    follower->floor->entered++;
    follower->floor->health += state->hero.health;
    follower->floor->enemies += state->enemy_count;
    follower->floor->candle += state->max_candle;
    for (int32_t i = 0; i < state->enemy_count; i++) {
        region->kinds[state->enemies[i].kind].placed +=
            !hexed_has_quirk(state, &state->enemies[i], QUIRK_BOSS);
    }
}

/* The command comes first, so that `cut` can make a script of the output. */
static void print_move(const struct watch_move *move)
{
    const struct hexed_state *after = move->after;
    char text[COMMAND_TEXT_SIZE];
    command_spell(hexed_rules.verbs, move->command, text);
    printf("%-14s\tfloor %d at %d,%d, health %d, candle %d", text, after->floor, after->hero.at.x,
           after->hero.at.y, after->hero.health, after->candle);
    for (size_t i = 0; i < move->events->count; i++) {
        const struct game_event *event = &move->events->items[i];
        if (event->type == HEXED_EVENT_HURT) {
            printf("; %s %d by %s", event->kind, (int)-event->amount, event->detail);
        } else if (event->type == HEXED_EVENT_DIED || event->type == HEXED_EVENT_CHOSE ||
                   event->type == HEXED_EVENT_SEALED || event->type == HEXED_EVENT_SIGHTED) {
            printf("; %s %s at %d,%d", hexed_rules.events[event->type].name, event->kind,
                   event->to.x, event->to.y);
        }
    }
    printf("\n");
}

static void observe(void *observer, const struct watch_move *move)
{
    struct follower *follower = observer;
    pthread_mutex_lock(&follower->task->lock);
    if (follower->task->crew->verbosity > 1) {
        print_move(move);
    }
    if (follower->region == NULL && move->before->floor > 0) {
        arrive(follower, move->before);
    }
    if (follower->region != NULL) {
        count_events(follower, move);
    }
    if (move->arrival) {
        arrive(follower, move->after);
    }
    pthread_mutex_unlock(&follower->task->lock);
}

static void count_run(struct task *task, const struct watch_report *report)
{
    struct tally *tally = task->tally;
    task->outcome.runs++;
    task->outcome.through += report->through;
    task->outcome.past_first += report->through || report->status.reached > 1;
    tally->runs++;
    tally->hung += report->hung;
    tally->faults += report->fault != NULL && !report->hung;
    tally->moves += report->moves;
    tally->refused += report->refused;
    tally->ambushes += report->ambushes;
    tally->gold += report->gold;
    tally->relics += report->relics;
    tally->hexes += report->hexes;
    tally->kinds_met += report->kinds_met;
    tally->most_met = report->kinds_met > tally->most_met ? report->kinds_met : tally->most_met;
}

static void play_run(void *argument, struct level *level, size_t number)
{
    struct task *task = argument;
    struct follower follower = {task};
    struct watch_orders orders = *task->orders;
    orders.observe = observe;
    orders.observer = &follower;
    const struct watch_report report = watch_run(level, &orders, task->seeds[number]);
    const char *fate = report.status.cause != NULL ? report.status.cause : "alive";
    pthread_mutex_lock(&task->lock);
    count_run(task, &report);
    if (report.fault != NULL || task->crew->verbosity > 0) {
        printf("%s, seed %u, floor %d, move %d: %s\n", orders.bot->name, task->seeds[number],
               (int)report.status.reached, report.moves,
               report.fault != NULL ? report.fault : fate);
    }
    pthread_mutex_unlock(&task->lock);
}

struct tally *tally_create(const struct crew *crew)
{
    const int32_t count = crew->content->floors->regions.count + 1;
    struct tally *tally =
        memory_allocate(1, sizeof *tally + (size_t)count * sizeof *tally->regions);
    tally->region_count = count;
    return tally;
}

struct tally_outcome tally_play(const struct crew *crew, const struct watch_orders *orders,
                                struct tally *tally)
{
    uint32_t *seeds = crew_seeds(crew);
    struct task task = {crew, orders, seeds, PTHREAD_MUTEX_INITIALIZER, tally};
    crew_share(crew, (size_t)crew->runs, play_run, &task);
    free(seeds);
    return task.outcome;
}

double tally_percent(int64_t part, int64_t whole)
{
    return whole == 0 ? 0 : 100.0 * (double)part / (double)whole;
}

const char *tally_region_id(const struct crew *crew, int32_t region)
{
    const struct floor_regions *regions = &crew->content->floors->regions;
    return region < regions->count ? regions->ids[region] : "(drawn)";
}

int32_t tally_commonest(const struct crew *crew, const struct tally_region *region, double *share)
{
    const int32_t *first = crew->content->first;
    int32_t commonest = first[HEXED_KIND_ENEMY];
    int64_t total = 0;
    for (int32_t i = first[HEXED_KIND_ENEMY]; i < first[HEXED_KIND_ENEMY + 1]; i++) {
        total += region->kinds[i].placed;
        commonest = region->kinds[i].placed > region->kinds[commonest].placed ? i : commonest;
    }
    *share = tally_percent(region->kinds[commonest].placed, total);
    return commonest;
}

double tally_indirect(const int64_t kills[KILL_COUNT])
{
    const int64_t indirect = kills[KILL_SHOVE] + kills[KILL_TERRAIN] + kills[KILL_ENEMY];
    return tally_percent(indirect, indirect + kills[KILL_OTHER]);
}

void tally_kills(const struct tally *tally, int64_t kills[KILL_COUNT])
{
    for (enum tally_kill cause = 0; cause < KILL_COUNT; cause++) {
        kills[cause] = 0;
        for (int32_t i = 0; i < tally->region_count; i++) {
            kills[cause] += tally->regions[i].kills[cause];
        }
    }
}

int32_t tally_bestiary(const struct crew *crew)
{
    return crew->content->first[HEXED_KIND_ENEMY + 1] - crew->content->first[HEXED_KIND_ENEMY];
}
