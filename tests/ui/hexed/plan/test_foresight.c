/* That looking ahead gives nothing away and is otherwise right, all through real runs. */
#include "game/bot.h"
#include "game/core/session_suppose.h"
#include "game/hexed/state.h"
#include "game/hexed/world/map.h"
#include "support/play.h"
#include "support/test.h"
#include "text/hexed/look.h"
#include "text/hexed/plan/agenda.h"
#include "text/hexed/plan/hindsight.h"
#include "text/hexed/plan/plan.h"
#include "text/hexed/tell.h"
#include "text/hexed/verdict.h"

#include <stdlib.h>

enum { RUNS = 6, MOVES = 400, EVERY = 3 };

static int32_t tally;

/* Has a bot play `descent`, and shows each position to `visit`. Returns the game as it ended. */
static struct session *watch(const char *name, uint32_t seed,
                             void (*visit)(struct session *session, struct random *random))
{
    struct level *level = play_shipped_level(&hexed_rules, "descent");
    struct session *session = session_create(level, &(struct session_start){seed});
    const struct game_bot *bot = bot_find(&hexed_rules, name);
    void *memory = calloc(1, bot->memory_size + 1);
    struct random random = random_stream(seed, 1);
    struct game_command command;
    for (int32_t move = 0; (visit == NULL || move < MOVES) && !session_status(session).over &&
                           bot->choose(session_state(session), memory, &random, &command);
         move++) {
        if (visit != NULL && move % EVERY == 0 &&
            hexed_choice(session_state(session)).kind == HEXED_CHOICE_NONE) {
            visit(session, &random);
        }
        assert_null(session_apply(session, &command));
    }
    free(memory);
    level_release(level);
    return session;
}

static struct session *twin_of(const struct session *session)
{
    return session_suppose(session, hexed_rules.copy(session_state(session)),
                           (struct game_events){0});
}

/* Changes all that the player cannot know: unseen ground and things, hidden enemies, and luck. */
static void scramble(struct hexed_state *state, struct random *random)
{
    for (int32_t i = 0; i < state->enemy_count; i++) {
        struct hexed_enemy *enemy = &state->enemies[i];
        if (!enemy->in_sight) {
            enemy->awake = !enemy->awake;
            enemy->bank = 9;
            enemy->kind = state->enemies[random_below(random, state->enemy_count)].kind;
        }
    }
    for (int32_t i = 0; i < state->object_count; i++) {
        if (!hexed_cell_is(state, state->objects[i].at, CELL_SEEN)) {
            state->objects[i].kind = state->objects[0].kind;
        }
    }
    for (size_t i = 0; i < grid_size(&state->terrain); i++) {
        const struct point cell = grid_point(&state->terrain, i);
        if (!hexed_cell_is(state, cell, CELL_VISIBLE)) {
            const int32_t other = random_below(random, (int32_t)grid_size(&state->terrain));
            const bool has_timer = hexed_definition(state, state->memory.cells[i])->lasts > 0;
            state->terrain.cells[i] = state->terrain.cells[has_timer ? (int32_t)i : other];
            hexed_map_refresh(state, cell);
        }
    }
    state->seed++;
    state->next_id += 5;
    state->random = random_stream(random_next(random) % 1000, 7);
}

static struct game_command any_move(struct random *random)
{
    static const int32_t verbs[] = {HEXED_MOVE,   HEXED_MOVE,     HEXED_MOVE, HEXED_SHOVE,
                                    HEXED_STRIKE, HEXED_INTERACT, HEXED_WAIT};
    const struct game_command command = {verbs[random_below(random, 7)]};
    const enum direction way = (enum direction)random_below(random, DIRECTION_COUNT);
    return command.verb == HEXED_WAIT ? command : hexed_aimed(command, way);
}

/* All that the screen or the plain mode could show of a ghost that tries these moves. */
static void describe(const struct session *session, struct random random, struct buffer *out)
{
    struct hexed_plan plan = {0};
    hexed_agenda_tell(session_state(session), out);
    hexed_plan_begin(&plan, session);
    for (int32_t tries = 0; tries < 8; tries++) {
        const struct game_refusal *refusal = hexed_plan_add(&plan, any_move(&random));
        if (refusal != NULL) {
            buffer_add(out, refusal->message);
            continue;
        }
        hexed_forecast_tell(&plan.moves[plan.count - 1], out);
        hexed_tell_all(hexed_plan_session(&plan), out);
        hexed_chart(hexed_plan_session(&plan), out);
        if (!hexed_plan_is_fatal(&plan)) {
            hexed_look_around(hexed_plan_session(&plan), out);
        }
        tally++;
    }
    hexed_plan_free(&plan);
}

static void compare_with_a_twin(struct session *session, struct random *random)
{
    struct hexed_state *state = hexed_rules.copy(session_state(session));
    scramble(state, random);
    struct session *twin = session_suppose(session, state, (struct game_events){0});
    struct buffer one = {0};
    struct buffer other = {0};
    describe(session, *random, &one);
    describe(twin, *random, &other);
    assert_string_equal(buffer_text(&one), buffer_text(&other));
    buffer_free(&one);
    buffer_free(&other);
    session_destroy(twin);
}

TEST(states_that_differ_only_in_the_unseen_give_the_same_ghost_and_timeline)
{
    tally = 0;
    for (uint32_t seed = 1; seed <= RUNS; seed++) {
        session_destroy(watch("novice", seed, compare_with_a_twin));
    }
    assert_true(tally > 1000);
}

static int32_t count_seen(const void *state)
{
    const struct hexed_view hero = hexed_view(state);
    int32_t count = 0;
    for (int32_t i = 0; i < hero.width * hero.height; i++) {
        count += hexed_cell(state, (struct point){i % hero.width, i / hero.width}).terrain != NULL;
    }
    return count;
}

static int32_t kept;

static void play_a_plan(struct session *session, struct random *random)
{
    struct hexed_plan plan = {0};
    struct session *real = twin_of(session);
    hexed_plan_begin(&plan, session);
    for (int32_t tries = 0; tries < 8; tries++) {
        hexed_plan_add(&plan, any_move(random));
    }
    assert_int_equal(count_seen(session_state(hexed_plan_session(&plan))),
                     count_seen(session_state(session)));
    size_t played = 0;
    for (; played < plan.count && hexed_plan_objection(&plan, played, real) == NULL; played++) {
        assert_null(session_apply(real, &plan.moves[played].command));
    }
    const struct hexed_view end = hexed_view(session_state(real));
    tally++;
    kept += played == plan.count &&
            end.clock - hexed_view(session_state(session)).clock == hexed_plan_cost(&plan) &&
            end.health == hexed_view(session_state(hexed_plan_session(&plan))).health;
    session_destroy(real);
    hexed_plan_free(&plan);
}

TEST(the_ghost_sees_no_new_cell_and_most_of_its_plans_come_true)
{
    tally = 0;
    for (uint32_t seed = 1; seed <= RUNS; seed++) {
        session_destroy(watch("novice", seed, play_a_plan));
    }
    assert_true(tally > 200);
    assert_true(kept * 100 >= tally * 80);
}

static void walk_a_trip(struct session *session, struct random *random)
{
    const struct hexed_view hero = hexed_view(session_state(session));
    struct hexed_enemy_view enemy;
    struct point goal = {hero.hero.x - 4 + random_below(random, 9), hero.hero.y - 4};
    goal.y += random_below(random, 9);
    const struct game_command journey = {HEXED_TRAVEL, 2, {goal.x, goal.y}};
    const struct hexed_trip trip = hexed_trip(session_state(session), &journey);
    struct session *real = twin_of(session);
    if (!hexed_next_enemy(session_state(session), &(int32_t){0}, &enemy) &&
        session_apply(real, &journey) == NULL &&
        !hexed_next_enemy(session_state(real), &(int32_t){0}, &enemy) &&
        point_equal(hexed_view(session_state(real)).hero, goal)) {
        assert_int_equal(hexed_view(session_state(real)).clock - hero.clock, trip.cost);
        tally++;
    }
    session_destroy(real);
}

TEST(a_journey_that_meets_nobody_costs_what_was_said)
{
    tally = 0;
    for (uint32_t seed = 1; seed <= RUNS; seed++) {
        session_destroy(watch("novice", seed, walk_a_trip));
    }
    assert_true(tally > 30);
}

TEST(the_better_move_after_a_death_does_outlive_it)
{
    int32_t found = 0;
    for (uint32_t seed = 1; seed <= 2 * RUNS; seed++) {
        struct session *session = watch("brawler", seed, NULL);
        struct hexed_hindsight hindsight = hexed_hindsight(session);
        const struct game_commands *moves = session_moves(session);
        struct session *again = session_create(session_level(session), session_origin(session));
        for (size_t i = 0; hindsight.found && i < moves->count - (size_t)hindsight.searched; i++) {
            assert_null(session_apply(again, &moves->items[i]));
        }
        for (int32_t i = 0; hindsight.found && i < hindsight.length; i++) {
            assert_null(session_apply(again, &hindsight.line[i]));
        }
        if (hindsight.found) {
            const struct hexed_view lived = hexed_view(session_state(again));
            const struct hexed_view died = hexed_view(session_state(session));
            assert_true(lived.health > 0);
            assert_true(lived.floor > died.floor ||
                        lived.clock >= died.clock + HEXED_HINDSIGHT_MARGIN);
            found++;
        }
        buffer_free(&hindsight.advice);
        session_destroy(again);
        session_destroy(session);
    }
    assert_true(found >= RUNS);
}

TEST(the_search_after_a_hopeless_death_stays_within_its_budget)
{
    struct session *session = play_start(
        &hexed_rules,
        "[edition 2]\n[hexed]\nname = Doom\ncamp = no\nfloors = 1\nhealth = 3\n"
        "[feature my_doom]\nname = Doom\nrole = rule\non_ap = every 24: damage 9 to hero\n"
        "[floor 1]\nname = Doom\nrule = my_doom\n"
        "[map 1]\n###########\n#...#######\n#.@.......#\n#...#####.#\n#########.>\n###########\n",
        1);
    for (int32_t step = 0; step < 12; step++) {
        play(session, step % 2 == 0 ? "move left" : "move right");
    }
    const struct hexed_hindsight hindsight = hexed_hindsight(session);
    assert_false(hindsight.found);
    assert_in_range(hindsight.searched, 2, HEXED_HINDSIGHT_MOVES - 1);
    assert_in_range(hindsight.tried, 1, HEXED_HINDSIGHT_BUDGET + HEXED_HINDSIGHT_TRIES);
    session_destroy(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(states_that_differ_only_in_the_unseen_give_the_same_ghost_and_timeline),
        cmocka_unit_test(the_ghost_sees_no_new_cell_and_most_of_its_plans_come_true),
        cmocka_unit_test(a_journey_that_meets_nobody_costs_what_was_said),
        cmocka_unit_test(the_better_move_after_a_death_does_outlive_it),
        cmocka_unit_test(the_search_after_a_hopeless_death_stays_within_its_budget),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
