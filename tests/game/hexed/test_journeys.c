/* Journeys: that they get nearer or say why not, and cost nothing but their AP. */
#include "game/bot.h"
#include "game/hexed/arena.h"
#include "game/memory.h"
#include "support/play.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

enum { SEEDS = 30, COMMANDS = 600, SPELL = 30, SIDE = 21, ID_LIMIT = 4096 };

static struct point hero_after(const struct scene *scene)
{
    struct arena arena = arena_open(scene);
    arena_play(&arena, scene->script);
    const struct point at = arena.state->hero.at;
    arena_close(&arena);
    return at;
}

TEST(a_journey_goes_round_a_rune_or_stops_before_it)
{
    RUN({"@.o.> .....", NULL, NULL, "descend", "descended; !candle"},
        {"@.o.>", NULL, NULL, "descend, descend", "moved hero; refused harm; !candle"},
        {"@.o.>", NULL, NULL, "descend, move right, descend", "candle -6; descended"},
        {"@.o.>", NULL, NULL, "travel 2 0, travel 2 0", "moved hero; refused harm; !candle"},
        {"@.o.>", NULL, NULL, "descend", "descended", "[hexed]\ncandle = 0"});
}

TEST(a_journey_takes_the_way_that_is_quickest_in_ap)
{
    RUN({"@rrr.> ......", NULL, NULL, "descend", "descended; !acted hero step 4"},
        {"@~.> ....", NULL, NULL, "descend", "acted hero step 3; descended"},
        {"@ww.> .....", NULL, NULL, "descend", "descended; !affected hero delay"},
        {"@.,.> .....", NULL, NULL, "descend", "descended; !terrain"},
        {"@.,.>", NULL, NULL, "descend", "terrain floor; descended"},
        {"@L.>", NULL, "ash_trail", "descend", "refused no_route"},
        {"@L.>", NULL, "salve", "descend", "blocked hero immune; descended",
         "[item salve]\ntraits = fireproof 1"});
}

TEST(a_journey_is_never_drained_robbed_or_thrown_but_by_what_the_hero_carries)
{
    RUN({"@.o.>", NULL, NULL, "descend, descend", "refused harm; !gold",
         "[terrain rune]\neffects = steal 5"},
        {"1@....>", "1 dog", NULL, "wait, wait, wait, descend", "refused harm; !thrown",
         "[action nibble]\neffects = push 1"},
        {"1@...>", "1 dog", NULL, "wait, wait, wait, descend", "refused harm; !candle",
         "[action nibble]\neffects = drain 5"},
        {"@...>", NULL, "leech", "descend", "candle -1; descended",
         "[item leech]\non_step = drain 1 to self"});
}

TEST(a_journey_waits_for_its_own_fire_rather_than_walk_away)
{
    static const char loop[] = ">@........ ##.######. ##........";
    struct arena arena = arena_open(&(struct scene){loop, .carry = "ash_trail"});
    arena_play(&arena, "move right, move right");
    const struct game_command descend = {HEXED_DESCEND};
    assert_int_equal(hexed_price(arena.state, &descend).total, 1);
    arena_play(&arena, "descend");
    arena_expect(&arena, "acted hero wait; terrain ash; descended; !hurt");
    assert_int_equal(arena_sum(&arena, "acted hero wait"), 8);
    assert_int_equal(arena_sum(&arena, "moved hero"), 5);
    arena_close(&arena);
    RUN({">@... .....", NULL, "ash_trail", "move right, move right, descend",
         "descended; !acted hero wait"},
        {">@......1", "1 walker", "ash_trail", "move right, move right, descend", "refused harm"});
}

TEST(only_an_enemy_that_stirs_slows_a_journey_to_a_step)
{
    static const char far[] = "@.....> ....... ....... ....... ..9....";
    RUN({far, NULL, NULL, "descend", "descended; !woke", "[enemy post]\nnotice = 2", true},
        {"@......> ######## ..9.....", NULL, "blindfold", "descend, descend", "descended",
         .asleep = true},
        {"@....> ====== ..9...", NULL, NULL, "descend", "descended"});
    assert_int_equal(hero_after(&(struct scene){"1..@.....>", "1 walker", NULL, "wait, descend"}).x,
                     4);
}

TEST(a_journey_stops_before_it_wakes_a_sleeper_and_again_after)
{
    struct scene scene = {"@......> ======== ......9.", .script = "descend",
                          .text = "[enemy post]\nnotice = 4", .asleep = true};
    assert_int_equal(hero_after(&scene).x, 3);
    scene.script = "descend, descend";
    assert_int_equal(hero_after(&scene).x, 4);
}

/* What a player has learnt, and where the hero has stood since the last news. */
struct trail {
    bool trodden[SIDE][SIDE];
    bool met[ID_LIMIT];
    int32_t returns; /* steps onto a cell that was already trodden */
    int32_t steps;
};

static int32_t count_seen(const void *state)
{
    int32_t seen = 0;
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        seen += hexed_cell(state, (struct point){i % SIDE, i / SIDE}).terrain != NULL;
    }
    return seen;
}

/* What may rightly change a journey's mind: not fire, nor an enemy that moves or shows again. */
static bool is_news(struct trail *trail, const struct game_event *event)
{
    if (event->type == HEXED_EVENT_SIGHTED) {
        const bool met = trail->met[event->id];
        trail->met[event->id] = true;
        return !met;
    }
    if (event->type == HEXED_EVENT_TERRAIN) {
        return strcmp(event->kind, "fire") != 0 && strcmp(event->source, "fire") != 0;
    }
    return event->type == HEXED_EVENT_WOKE || event->type == HEXED_EVENT_DIED ||
           event->type == HEXED_EVENT_TOOK || event->type == HEXED_EVENT_GOLD ||
           event->type == HEXED_EVENT_SPAWNED || event->type == HEXED_EVENT_DESCENDED;
}

/* Gives a journey once, and checks what it did. False when it is refused. */
static bool follow(struct session *session, const struct game_command *journey, struct trail *trail)
{
    const struct hexed_view before = hexed_view(session_state(session));
    const int32_t seen = count_seen(session_state(session));
    const struct game_refusal *refusal = session_apply(session, journey);
    if (refusal != NULL) {
        assert_true(refusal->message[0] != '\0');
        return false;
    }
    const struct game_events *events = session_events(session);
    bool news = count_seen(session_state(session)) != seen;
    int32_t returns = 0;
    trail->trodden[before.hero.y][before.hero.x] = true;
    for (size_t i = 0; i < events->count; i++) {
        const struct game_event *event = &events->items[i];
        news |= is_news(trail, event);
        assert_false(event->type == HEXED_EVENT_HURT && event->id == HEXED_HERO);
        if (event->type == HEXED_EVENT_MOVED && event->id == HEXED_HERO) {
            returns += trail->trodden[event->to.y][event->to.x];
            trail->trodden[event->to.y][event->to.x] = true;
            trail->steps++;
        }
    }
    if (news) {
        memset(trail->trodden, 0, sizeof trail->trodden);
    }
    trail->returns += news ? 0 : returns;
    return true;
}

static struct game_command pick_journey(const void *state, struct random *random)
{
    struct game_command journey = {HEXED_TRAVEL + random_below(random, 3)};
    struct point cell = {-1, -1};
    while (journey.verb == HEXED_TRAVEL && hexed_cell(state, cell).terrain == NULL) {
        cell.x = random_below(random, SIDE);
        cell.y = random_below(random, SIDE);
        journey = (struct game_command){HEXED_TRAVEL, 2, {cell.x, cell.y}};
    }
    return journey;
}

/* Gives one journey again and again, then another. A bot gets the hero past each refusal. */
static void wander(struct session *session, uint32_t seed, struct trail *trail)
{
    const struct game_bot *bot = bot_find(&hexed_rules, "brawler");
    void *memory = memory_allocate(1, bot->memory_size);
    struct random random = random_stream(seed, 2);
    for (int32_t given = 0; given < COMMANDS && !session_status(session).over; given++) {
        struct game_command command = pick_journey(session_state(session), &random);
        const int32_t last = given + SPELL;
        memset(trail->trodden, 0, sizeof trail->trodden);
        while (given < last && follow(session, &command, trail)) {
            given++;
        }
        if (!session_status(session).over &&
            bot->choose(session_state(session), memory, &random, &command)) {
            assert_null(session_apply(session, &command));
        }
    }
    free(memory);
}

TEST(a_journey_given_again_and_again_never_comes_back_to_a_cell_without_news)
{
    static const char *const charms[] = {"", "traits = trail 1", "traits = sight -4, sense 7"};
    const char *more = getenv("HEXED_RUNS");
    const uint32_t seeds = more != NULL ? (uint32_t)strtoul(more, NULL, 10) : SEEDS;
    for (size_t i = 0; i < COUNT_OF(charms); i++) {
        struct buffer text = {0};
        buffer_format(&text, "[hexed]\nhealth = 999\nrest = 999\npack = charm\n[item charm]\n%s",
                      charms[i]);
        struct level *level = play_level(&hexed_rules, buffer_text(&text));
        for (uint32_t seed = 0; seed < seeds; seed++) {
            struct session *session = session_create(level, &(struct session_start){seed});
            struct trail trail = {0};
            wander(session, seed, &trail);
            if (trail.returns > 0 || trail.steps < SIDE) {
                fail_msg("seed %u with '%s': %d of %d steps went back", seed, charms[i],
                         trail.returns, trail.steps);
            }
            session_destroy(session);
        }
        level_release(level);
        buffer_free(&text);
    }
}

TEST(a_journey_goes_round_ground_that_will_turn_harmful_and_on_through_a_floors_own_drain)
{
    RUN({"@1.> ....", "1 bed", "law", "descend", "descended; !refused; !hurt",
         "[terrain bed]\nglyph = b\nshifted = spikes\n[feature law]\non_act = shift"},
        {"@...>", NULL, "law", "descend", "candle -1; descended; !refused",
         "[feature law]\non_act = drain 1 to hero"});
}

TEST(exploring_the_first_descent_gets_past_a_sleeper_that_shows_from_one_cell)
{
    struct level *level = play_level(&hexed_rules, "[hexed]");
    struct session *session = session_create(level, &(struct session_start){.seed = 15});
    struct trail trail = {0};
    play(session, "descend");
    for (int32_t i = 0; i < SPELL; i++) {
        follow(session, &(struct game_command){HEXED_EXPLORE}, &trail);
    }
    assert_int_equal(trail.returns, 0);
    assert_in_range(trail.steps, 10, INT32_MAX);
    session_destroy(session);
    level_release(level);
}

/* The sleeper is out of sight from where the way round it begins. */
static int32_t count_returns(const char *rules, bool reloads)
{
    static const char level[] =
        "[hexed]\ncamp = no\nfloors = 1\npack = charm\n[item charm]\ntraits = map 1, sight -4\n"
        "[enemy hound]\nnotice = 1\n[floor 1]\nlegend = h hound\n[map 1]\n"
        "#########\n<....h..>\n#.#####.#\n#.......#\n#########";
    struct game_error error;
    struct session *first = play_start(&hexed_rules, level, 1);
    struct session *session = play_tampered(first, "rules = 2", rules, &error);
    struct trail trail = {0};
    assert_non_null(session);
    for (int32_t i = 0; i < SPELL && follow(session, &(struct game_command){HEXED_DESCEND}, &trail);
         i++) {
        if (reloads) {
            struct session *again = play_reload(session);
            session_destroy(session);
            session = again;
        }
    }
    assert_true(session_status(session).won || trail.returns > 0);
    session_destroy(session);
    session_destroy(first);
    return trail.returns;
}

TEST(a_sleeper_is_remembered_even_through_a_save_though_not_by_the_first_rules)
{
    assert_int_equal(count_returns("rules = 2", false), 0);
    assert_int_equal(count_returns("rules = 2", true), 0);
    assert_in_range(count_returns("rules = 1", false), SPELL / 2, SPELL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_journey_goes_round_a_rune_or_stops_before_it),
        cmocka_unit_test(a_journey_takes_the_way_that_is_quickest_in_ap),
        cmocka_unit_test(a_journey_is_never_drained_robbed_or_thrown_but_by_what_the_hero_carries),
        cmocka_unit_test(a_journey_waits_for_its_own_fire_rather_than_walk_away),
        cmocka_unit_test(only_an_enemy_that_stirs_slows_a_journey_to_a_step),
        cmocka_unit_test(a_journey_stops_before_it_wakes_a_sleeper_and_again_after),
        cmocka_unit_test(a_journey_given_again_and_again_never_comes_back_to_a_cell_without_news),
        cmocka_unit_test(
            a_journey_goes_round_ground_that_will_turn_harmful_and_on_through_a_floors_own_drain),
        cmocka_unit_test(exploring_the_first_descent_gets_past_a_sleeper_that_shows_from_one_cell),
        cmocka_unit_test(a_sleeper_is_remembered_even_through_a_save_though_not_by_the_first_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
