/* What every game promises, held against every shipped level and the toy on seeded random play. */
#include "game/replay.h"
#include "support/play.h"
#include "support/shipped.h"
#include "support/test.h"
#include "support/toy.h"

#include <string.h>

enum {
    LEVEL_LIMIT = 256,
    MOVES = 40,
    DEFAULT_LEVEL_MOVES = 400,
    DEFAULT_LEVEL_SEEDS = 3,
    LARGE_STATE = 20000,
    LARGE_LEVEL_MOVES = 4,
    MOVES_BETWEEN_RELOADS = 8,
};

/* One stretch of random play. */
struct trial {
    struct level *level;
    uint32_t seed;
    int moves;
    struct random random;
    struct session *session;
};

static struct level *levels[LEVEL_LIMIT];
static size_t level_count;

static void load_level(const struct game_rules *rules, const char *id)
{
    assert_true(level_count + 1 < LEVEL_LIMIT);
    levels[level_count++] = play_shipped_level(rules, id);
}

static int load_levels(void **fixture)
{
    (void)fixture;
    for (size_t i = 0; shipped_games[i] != NULL; i++) {
        assert_true(shipped_each_level(shipped_games[i], load_level) > 0);
    }
    levels[level_count++] = play_level(&toy_rules, "[toy]\ngoal = 200\nlives = 9\npractice = yes");
    return 0;
}

static int release_levels(void **fixture)
{
    (void)fixture;
    while (level_count > 0) {
        level_release(levels[--level_count]);
    }
    return 0;
}

static struct session *begin(const struct trial *trial)
{
    return session_create(trial->level, &(struct session_start){.seed = trial->seed});
}

/* Describing a crowd finds all its paths, so a level that large gets a short trial. */
static int moves_for(const struct session *session)
{
    struct buffer state = {0};
    session_rules(session)->save(session_state(session), &state);
    const bool is_large = state.length > LARGE_STATE;
    buffer_free(&state);
    return is_large ? LARGE_LEVEL_MOVES : MOVES;
}

static void each_trial(void (*check)(struct trial *trial))
{
    for (size_t i = 0; i < level_count; i++) {
        const bool is_default =
            strcmp(level_id(levels[i]), level_rules(levels[i])->default_level) == 0;
        for (uint32_t round = 0; round < (is_default ? DEFAULT_LEVEL_SEEDS : 1); round++) {
            struct trial trial = {levels[i], (uint32_t)i + 1000 * round};
            trial.random = random_stream(trial.seed, 0);
            trial.session = begin(&trial);
            trial.moves = is_default ? DEFAULT_LEVEL_MOVES : moves_for(trial.session);
            check(&trial);
            session_destroy(trial.session);
        }
    }
}

/* Any verb with small arguments, so that many are refused; otherwise a legal command. */
static struct game_command pick(struct trial *trial)
{
    struct game_commands legal = {0};
    session_list_legal(trial->session, &legal);
    struct game_command command = {0};
    if (legal.count > 0 && random_below(&trial->random, 3) != 0) {
        command = legal.items[random_below(&trial->random, (int32_t)legal.count)];
    } else {
        const struct game_verb *verbs = level_rules(trial->level)->verbs;
        int32_t verb_count = 1;
        while (verbs[verb_count].name != NULL) {
            verb_count++;
        }
        command.verb = random_below(&trial->random, verb_count);
        const int32_t range = random_below(&trial->random, 2) == 0 ? DIRECTION_COUNT : 12;
        while (command_check(verbs, &command) != NULL && command.count < COMMAND_ARGUMENT_LIMIT) {
            command.arguments[command.count++] = random_between(&trial->random, -1, range - 1);
        }
    }
    commands_free(&legal);
    return command;
}

static void expect(const struct trial *trial, bool holds, const char *promise)
{
    if (!holds) {
        fail_msg("%s, level %s, seed %u: %s", level_rules(trial->level)->name,
                 level_id(trial->level), trial->seed, promise);
    }
}

/* All that can be seen of a game and all that it stores, random streams included. */
static struct buffer portrait(struct session *session)
{
    struct buffer text = {0};
    play_describe(session, &text);
    session_rules(session)->save(session_state(session), &text);
    return text;
}

static void expect_portrait(const struct trial *trial, struct session *session,
                            struct buffer wanted, const char *promise)
{
    struct buffer found = portrait(session);
    if (strcmp(found.bytes, wanted.bytes) != 0) {
        size_t same = 0;
        while (found.bytes[same] == wanted.bytes[same]) {
            same++;
        }
        same = same < 80 ? 0 : same - 80;
        print_error("%.200s\n-- instead of --\n%.200s\n", found.bytes + same, wanted.bytes + same);
        expect(trial, false, promise);
    }
    buffer_free(&found);
    buffer_free(&wanted);
}

static bool same_events(const struct game_rules *rules, const struct game_events *a,
                        const struct game_events *b)
{
    struct buffer texts[2] = {0};
    events_describe(a, rules->events, &(struct json){.out = &texts[0]}, NULL);
    events_describe(b, rules->events, &(struct json){.out = &texts[1]}, NULL);
    const bool same = strcmp(texts[0].bytes, texts[1].bytes) == 0;
    buffer_free(&texts[0]);
    buffer_free(&texts[1]);
    return same;
}

static void apply_to_both(struct trial *trial, struct session *twin, const char *promise)
{
    const struct game_command command = pick(trial);
    expect(trial, session_apply(trial->session, &command) == session_apply(twin, &command),
           promise);
    expect(trial,
           same_events(session_rules(twin), session_events(trial->session), session_events(twin)),
           promise);
}

static void play_on(struct trial *trial, int moves)
{
    for (int i = 0; i < moves; i++) {
        const struct game_command command = pick(trial);
        session_apply(trial->session, &command);
    }
}

static void check_twins(struct trial *trial)
{
    struct session *twin = begin(trial);
    for (int i = 0; i < trial->moves; i++) {
        apply_to_both(trial, twin, "same seed, same game");
        /* Only one of the two does pending work early. */
        session_settle(twin);
    }
    expect_portrait(trial, twin, portrait(trial->session), "same seed, same game");
    session_destroy(twin);
}

TEST(one_seed_and_one_list_of_commands_give_one_game)
{
    each_trial(check_twins);
}

static void check_refusals(struct trial *trial)
{
    for (int i = 0; i < trial->moves; i++) {
        struct buffer before = portrait(trial->session);
        const struct game_command command = pick(trial);
        const struct game_refusal *refusal = session_apply(trial->session, &command);
        if (refusal == NULL) {
            buffer_free(&before);
            continue;
        }
        expect(trial, refusal->code[0] != '\0' && refusal->message[0] != '\0',
               "a refusal says why");
        expect(trial, session_events(trial->session)->count == 0, "a refusal has no events");
        expect_portrait(trial, trial->session, before, "a refusal changes nothing");
    }
}

TEST(a_refusal_changes_nothing)
{
    each_trial(check_refusals);
}

static void check_reloads(struct trial *trial)
{
    for (int round = 0; round * MOVES_BETWEEN_RELOADS < trial->moves; round++) {
        struct session *loaded = play_reload(trial->session);
        for (int i = 0; i < MOVES_BETWEEN_RELOADS; i++) {
            apply_to_both(trial, loaded, "a loaded game goes on alike");
        }
        struct session *again = play_reload(loaded);
        expect_portrait(trial, again, portrait(trial->session), "a loaded game goes on alike");
        session_destroy(again);
        session_destroy(loaded);
    }
}

TEST(saving_loading_and_going_on_equals_going_on)
{
    each_trial(check_reloads);
}

static void check_legal(struct trial *trial)
{
    struct game_commands legal = {0};
    struct game_events events = {0};
    for (int round = 0; round < trial->moves / 4; round++) {
        const struct buffer before = portrait(trial->session);
        session_list_legal(trial->session, &legal);
        expect(trial, (legal.count == 0) == session_status(trial->session).over,
               "there is a legal command until the end");
        for (size_t i = 0; i < legal.count; i += 1 + legal.count / 16) {
            expect(trial, session_preview(trial->session, &legal.items[i], &events) == NULL,
                   "a legal command is accepted");
        }
        expect_portrait(trial, trial->session, before, "a preview changes nothing");
        play_on(trial, 4);
    }
    events_free(&events);
    commands_free(&legal);
}

TEST(legal_commands_are_accepted_and_previewing_them_changes_nothing)
{
    each_trial(check_legal);
}

static void check_previews(struct trial *trial)
{
    struct game_events previewed = {0};
    struct game_events open = {0};
    for (int i = 0; i < trial->moves; i++) {
        const struct game_command command = pick(trial);
        const struct game_refusal *foreseen = session_preview(trial->session, &command, &previewed);
        expect(trial, session_apply(trial->session, &command) == foreseen, "a preview is exact");
        const struct game_events *events = session_events(trial->session);
        open.count = 0;
        for (size_t e = 0; e < events->count; e++) {
            events_add(events->items[e].secret ? NULL : &open, events->items[e]);
        }
        expect(trial, same_events(level_rules(trial->level), &previewed, &open),
               "a preview is exact");
    }
    events_free(&open);
    events_free(&previewed);
}

TEST(a_preview_tells_what_then_happens)
{
    each_trial(check_previews);
}

static void check_without_events(struct trial *trial)
{
    const struct game_rules *rules = level_rules(trial->level);
    void *silent = rules->copy(session_state(trial->session));
    for (int i = 0; i < trial->moves; i++) {
        const struct game_command command = pick(trial);
        if (session_apply(trial->session, &command) == NULL) {
            expect(trial, rules->apply(silent, &command, NULL) == NULL, "events only decorate");
        }
    }
    expect(trial, rules->digest(silent) == rules->digest(session_state(trial->session)),
           "events only decorate");
    rules->destroy(silent);
}

TEST(a_copy_that_collects_no_events_plays_the_same_game)
{
    each_trial(check_without_events);
}

static void check_ticks(struct trial *trial)
{
    struct game_command tick;
    if (command_parse(level_rules(trial->level)->verbs, "tick", &tick) != NULL) {
        return;
    }
    play_on(trial, trial->moves);
    struct session *stepped = play_reload(trial->session);
    const struct game_refusal *refusal = session_apply_line(trial->session, "tick 10");
    for (int i = 0; i < 10; i++) {
        expect(trial, session_apply(stepped, &tick) == refusal, "tick 10 is ten ticks");
    }
    expect_portrait(trial, stepped, portrait(trial->session), "tick 10 is ten ticks");
    session_destroy(stepped);
}

TEST(ten_ticks_at_once_equal_ten_ticks)
{
    each_trial(check_ticks);
}

static void check_truncations(struct trial *trial)
{
    play_on(trial, trial->moves / 4);
    struct buffer save = {0};
    session_save(trial->session, &save);
    /* Every length for a default level's first seed; the two ends of the file for the rest. */
    const bool every = trial->moves == DEFAULT_LEVEL_MOVES && trial->seed < LEVEL_LIMIT;
    for (size_t size = 0; size < save.length; size++) {
        if (!every && size > MOVES && size + MOVES < save.length) {
            continue;
        }
        struct game_error error;
        const struct game_source source = {"cut.save", save.bytes, size};
        expect(trial, session_load(level_rules(trial->level), &source, &error) == NULL,
               "a truncated save is refused");
        expect(trial, error.fault == GAME_FAULT_DAMAGED, "a truncated save is called damaged");
    }
    buffer_free(&save);
}

TEST(every_truncated_save_is_refused)
{
    each_trial(check_truncations);
}

static void check_replay(struct trial *trial)
{
    play_on(trial, trial->moves / 2);
    const struct buffer halfway = portrait(trial->session);
    const struct game_commands *moves = session_moves(trial->session);
    const size_t half = moves == NULL ? 0 : moves->count;
    play_on(trial, trial->moves / 2);

    struct buffer text = {0};
    const bool endless = level_info(trial->level)->endless;
    expect(trial, replay_write(trial->session, &text) != endless,
           "a game that can end has a replay");
    if (endless) {
        text = halfway;
    } else {
        struct game_error error = {0};
        const struct game_source source = {"game.replay", text.bytes, text.length};
        struct replay *replay = replay_open(level_rules(trial->level), &source, &error);
        expect(trial, replay != NULL && replay_seek(replay, replay_length(replay), &error),
               error.cause);
        expect_portrait(trial, replay_session(replay), portrait(trial->session),
                        "a replay ends alike");
        expect(trial, replay_seek(replay, half, &error) && replay_position(replay) == half,
               error.cause);
        expect_portrait(trial, replay_session(replay), halfway, "a replay seeks backwards");
        replay_close(replay);
    }
    buffer_free(&text);
}

TEST(a_replay_plays_the_same_game_in_both_directions)
{
    each_trial(check_replay);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_seed_and_one_list_of_commands_give_one_game),
        cmocka_unit_test(a_refusal_changes_nothing),
        cmocka_unit_test(saving_loading_and_going_on_equals_going_on),
        cmocka_unit_test(legal_commands_are_accepted_and_previewing_them_changes_nothing),
        cmocka_unit_test(a_preview_tells_what_then_happens),
        cmocka_unit_test(a_copy_that_collects_no_events_plays_the_same_game),
        cmocka_unit_test(ten_ticks_at_once_equal_ten_ticks),
        cmocka_unit_test(every_truncated_save_is_refused),
        cmocka_unit_test(a_replay_plays_the_same_game_in_both_directions),
    };
    return cmocka_run_group_tests(tests, load_levels, release_levels);
}
