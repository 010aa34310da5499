#include "text/hexed/plan/hindsight.h"

#include "game/hexed/play/foresight.h"
#include "text/hexed/phrases.h"
#include "text/hexed/verdict.h"
#include "text/translate.h"

#include <string.h>

enum { REPLAYED_LIMIT = 20000 };

struct search {
    const void *real; /* the position that it starts from */
    struct game_command played;
    int32_t goal; /* a time on the clock */
    int32_t tries;
    struct hexed_hindsight *result;
};

static bool is_dead(const void *state)
{
    const struct game_status status = hexed_rules.status(state);
    return status.over && !status.won;
}

static bool has_escaped(const struct search *search, const void *state)
{
    const struct hexed_view hero = hexed_view(state);
    return !is_dead(state) && (hero.clock >= search->goal || hexed_rules.status(state).won ||
                               hero.floor != hexed_view(search->real).floor);
}

static bool really_works(const struct search *search, int32_t length)
{
    void *state = hexed_rules.copy(search->real);
    for (int32_t index = 0; index < length && !hexed_rules.status(state).over; index++) {
        if (hexed_rules.apply(state, &search->result->line[index], NULL) != NULL) {
            break;
        }
    }
    const bool works = has_escaped(search, state);
    hexed_rules.destroy(state);
    return works;
}

static bool is_candidate(const struct search *search, struct game_command command, int32_t depth)
{
    const bool is_idle = command.verb == HEXED_INVENTORY || command.verb == HEXED_INTERACT ||
                         command.verb == HEXED_DROP || command.verb == HEXED_CHOOSE;
    return !is_idle && !hexed_rules.verbs[command.verb].journey &&
           (depth > 0 || memcmp(&command, &search->played, sizeof command) != 0);
}

/* On the screen a thing is used from the open pack, so that is paid for. Returns the new depth. */
static int32_t extend(const struct search *search, void *state, struct game_command command,
                      int32_t depth, enum hexed_reach *reach)
{
    const struct game_command moves[] = {{HEXED_INVENTORY}, command};
    for (size_t index = command.verb == HEXED_USE ? 0 : 1; index < 2; index++) {
        if (hexed_imagine_move(state, &moves[index], NULL, reach) != NULL || is_dead(state)) {
            return 0;
        }
        search->result->line[depth++] = moves[index];
    }
    return depth;
}

/* Depth first. Each first move gets its share of the tries, so that none can use them all. */
static bool find_way(struct search *search, const void *state, int32_t depth)
{
    struct game_commands legal = {0};
    bool found = false;
    hexed_rules.list_legal(state, &legal);
    for (size_t index = 0; !found && index < legal.count; index++) {
        search->tries = depth == 0 ? HEXED_HINDSIGHT_TRIES / (int32_t)legal.count : search->tries;
        if (search->tries <= 0 || !is_candidate(search, legal.items[index], depth)) {
            continue;
        }
        search->tries--;
        search->result->tried++;
        enum hexed_reach reach = HEXED_REACH_KNOWN;
        void *next = hexed_rules.copy(state);
        const int32_t length = extend(search, next, legal.items[index], depth, &reach);
        if (length > 0 && has_escaped(search, next)) {
            found = really_works(search, length);
            search->result->length = length;
        } else if (length > 0 && length + 2 <= HEXED_HINDSIGHT_DEPTH) {
            found = reach != HEXED_REACH_BEYOND && find_way(search, next, length);
        }
        hexed_rules.destroy(next);
    }
    commands_free(&legal);
    return found;
}

/* Fills in the states before the last moves, the latest first. */
static void rewind_game(const struct session *session, void *states[HEXED_HINDSIGHT_MOVES])
{
    const struct game_commands *moves = session_moves(session);
    struct session *again = session_create(session_level(session), session_origin(session));
    for (size_t index = 0; index < moves->count; index++) {
        const size_t back = moves->count - 1 - index;
        if (back < HEXED_HINDSIGHT_MOVES) {
            states[back] = hexed_rules.copy(session_state(again));
        }
        if (session_apply(again, &moves->items[index]) != NULL) {
            break;
        }
    }
    session_destroy(again);
}

/* "shove left", or "Potion" for what is used. */
static void advise(const void *state, struct hexed_hindsight *result)
{
    const struct hexed_view hero = hexed_view(state);
    const struct game_command command = result->line[result->line[0].verb == HEXED_INVENTORY];
    const bool uses = command.verb == HEXED_USE;
    struct hexed_forecast move = {command, .strikes = command.verb == HEXED_STRIKE};
    const enum direction way = (enum direction)command.arguments[uses];
    struct hexed_enemy_view enemy;
    for (int32_t cursor = 0;
         command.verb == HEXED_MOVE && hexed_next_enemy(state, &cursor, &enemy);) {
        move.strikes |= point_equal(enemy.at, point_step(hero.hero, way));
    }
    if (uses || command.verb == HEXED_ABILITY) {
        buffer_add(&result->advice,
                   hexed_name(uses ? hero.pack[command.arguments[0] - 1] : hero.active));
    } else {
        buffer_add(&result->advice, hexed_forecast_verb(&move));
    }
    if (command.count > (int32_t)uses) {
        buffer_format(&result->advice, " %s", hexed_direction_word(way));
    }
}

struct hexed_hindsight hexed_hindsight(const struct session *session)
{
    struct hexed_hindsight result = {0};
    const struct game_commands *moves = session_moves(session);
    const struct hexed_view end = hexed_view(session_state(session));
    void *states[HEXED_HINDSIGHT_MOVES] = {0};
    if (moves == NULL || moves->count > REPLAYED_LIMIT || !is_dead(session_state(session))) {
        return result;
    }
    rewind_game(session, states);
    for (size_t back = 0; back < HEXED_HINDSIGHT_MOVES && states[back] != NULL; back++) {
        if (!result.found && result.tried < HEXED_HINDSIGHT_BUDGET &&
            hexed_view(states[back]).floor == end.floor &&
            hexed_choice(states[back]).kind == HEXED_CHOICE_NONE) {
            struct search search = {states[back], moves->items[moves->count - 1 - back],
                                    end.clock + HEXED_HINDSIGHT_MARGIN, 0, &result};
            void *imagined = hexed_imagine(states[back]);
            result.found = find_way(&search, imagined, 0);
            if (result.found) {
                advise(states[back], &result);
            }
            result.searched = (int32_t)back + 1;
            hexed_rules.destroy(imagined);
        }
    }
    for (size_t back = 0; back < HEXED_HINDSIGHT_MOVES; back++) {
        if (states[back] != NULL) {
            hexed_rules.destroy(states[back]);
        }
    }
    return result;
}

void hexed_hindsight_tell(const struct session *session, struct buffer *out)
{
    struct hexed_hindsight hindsight = hexed_hindsight(session);
    if (!hindsight.found) {
        if (hindsight.searched > 0) {
            ADD_LINE(
                out,
                tr_plural("A short search of your last %d move found no way to live %d AP longer.",
                          "A short search of your last %d moves found no way to live %d AP longer.",
                          hindsight.searched),
                hindsight.searched, HEXED_HINDSIGHT_MARGIN);
        }
        return;
    }
    if (hindsight.searched == 1) {
        ADD_LINE(out, tr("Better than your last move: %s."), buffer_text(&hindsight.advice));
    } else {
        ADD_LINE(out,
                 tr_plural("Better, %d move from the end: %s.",
                           "Better, %d moves from the end: %s.", hindsight.searched),
                 hindsight.searched, buffer_text(&hindsight.advice));
    }
    ADD_LINE(out, tr("(The latest way that a short search found to live %d AP longer.)"),
             HEXED_HINDSIGHT_MARGIN);
    buffer_free(&hindsight.advice);
}
