/* What must hold after every command of whole runs, and what a file may not say. */
#include "game/core/sight.h"
#include "game/hexed/arena.h"
#include "game/hexed/fight/blow.h"
#include "game/hexed/play/run.h"
#include "game/hexed/world/vision.h"
#include "game/memory.h"
#include "support/play.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { RUNS = 8, MOVES = 1500, MOVES_A_FLOOR = 120, RELOAD_EVERY = 97 };

static const struct hexed_enemy *find_in_sight(const struct hexed_state *state, int32_t id)
{
    for (int32_t i = 0; i < state->enemy_count; i++) {
        if (state->enemies[i].id == id && state->enemies[i].in_sight) {
            return &state->enemies[i];
        }
    }
    return NULL;
}

static int64_t sum_of(const struct game_events *events, enum hexed_event type, int32_t id)
{
    int64_t sum = 0;
    for (size_t i = 0; i < events->count; i++) {
        sum += events->items[i].type == (int32_t)type && events->items[i].id == id
                   ? events->items[i].amount
                   : 0;
    }
    return sum;
}

static void check_books(const struct hexed_state *before, const struct hexed_state *after,
                        const struct game_events *events)
{
    const int32_t paid = after->clock - before->clock;
    assert_int_equal(sum_of(events, HEXED_EVENT_ACTED, HEXED_HERO), paid);
    assert_int_equal(sum_of(events, HEXED_EVENT_GOLD, HEXED_NOBODY),
                     after->hero.gold - before->hero.gold);
    for (int32_t i = 0; i < after->enemy_count; i++) {
        const struct hexed_enemy *enemy = &after->enemies[i];
        const struct hexed_enemy *was = find_in_sight(before, enemy->id);
        if (was != NULL) {
            assert_int_equal(enemy->bank,
                             was->bank + paid - sum_of(events, HEXED_EVENT_SPENT, enemy->id));
        }
    }
}

static void check_preview(const struct hexed_state *before, const struct game_command *command,
                          const struct game_events *preview, const struct game_events *events)
{
    for (size_t i = 0; i < preview->count; i++) {
        const struct game_event *event = &preview->items[i];
        const bool moves = event->type == HEXED_EVENT_MOVED || event->type == HEXED_EVENT_THROWN;
        assert_true(event->id <= HEXED_HERO || find_in_sight(before, event->id) != NULL);
        assert_true(!moves || hexed_cell_is(before, event->to, CELL_SEEN));
    }
    if (hexed_rules.verbs[command->verb].journey) {
        assert_int_equal(sum_of(events, HEXED_EVENT_HURT, HEXED_HERO), 0);
    }
    /* Whatever an enemy in sight does to a hero on known ground is in the preview. */
    bool thrown = false;
    for (size_t i = 0; i < events->count; i++) {
        const struct game_event *event = &events->items[i];
        thrown |= event->type == HEXED_EVENT_THROWN && event->id == HEXED_HERO && event->secret;
        if (!thrown && event->type == HEXED_EVENT_HURT && event->id == HEXED_HERO) {
            assert_false(event->secret);
        }
    }
}

static void check_grids(const struct hexed_state *state)
{
    int32_t bodies = 0;
    for (size_t i = 0; i < grid_size(&state->marks); i++) {
        bodies += (state->marks.cells[i] & CELL_ENEMY) != 0;
        assert_false(state->marks.cells[i] & CELL_FRESH);
    }
    assert_int_equal(bodies, state->enemy_count);
    assert_false(hexed_cell_is(state, state->hero.at, CELL_ENEMY));
}

static void check_same(const struct session *session, const struct session *again)
{
    const struct hexed_state *states[] = {session_state(session), session_state(again)};
    struct buffer saves[2] = {0};
    for (size_t i = 0; i < 2; i++) {
        hexed_rules.save(states[i], &saves[i]);
    }
    assert_string_equal(saves[0].bytes, saves[1].bytes);
    assert_memory_equal(states[0]->marks.cells, states[1]->marks.cells,
                        grid_size(&states[0]->marks));
    assert_memory_equal(states[0]->open.cells, states[1]->open.cells, grid_size(&states[0]->open));
    buffer_free(&saves[0]);
    buffer_free(&saves[1]);
}

static void check_reload(const struct session *session)
{
    struct session *again = play_reload(session);
    check_same(session, again);
    session_destroy(again);
}

/* Applies a command, and if `reloads` checks that a save of the moment before it leads there too.
 */
static void apply(struct session *session, const struct game_command *command, bool reloads)
{
    struct session *again = reloads ? play_reload(session) : NULL;
    if (reloads) {
        check_same(session, again);
        assert_null(session_apply(again, command));
    }
    assert_null(session_apply(session, command));
    if (reloads) {
        check_same(session, again);
        assert_int_equal(session_events(again)->count, session_events(session)->count);
    }
    session_destroy(again);
}

/* Mostly onwards, so that runs get deep, and otherwise anything at all. */
static struct game_command pick(const struct session *session, struct random *random,
                                struct game_commands *legal)
{
    static const int32_t liked[] = {HEXED_STRIKE, HEXED_DESCEND, HEXED_EXPLORE};
    session_list_legal(session, legal);
    assert_int_not_equal(legal->count, 0);
    for (size_t k = 0; k < COUNT_OF(liked) && random_below(random, 4) > 0; k++) {
        for (size_t i = 0; i < legal->count; i++) {
            if (legal->items[i].verb == liked[k]) {
                return legal->items[i];
            }
        }
    }
    return legal->items[random_below(random, (int32_t)legal->count)];
}

/* Takes a run that dawdles to its next floor, so that every region is played. */
static void hurry_on(struct session *session)
{
    struct turn turn = hexed_turn((struct hexed_state *)session_state(session), NULL);
    if (turn.state->pending.kind == HEXED_CHOICE_NONE) {
        hexed_run_descend(&turn);
        hexed_look(&turn);
        hexed_settle_sight(&turn);
    }
}

/* A bit for each type of event, and each kind of choice, that runs have brought. */
struct variety {
    uint64_t events;
    uint64_t choices;
};

static void play_run(struct level *level, uint32_t seed, const struct profile *profile,
                     struct variety *met)
{
    struct session *session =
        session_create(level, &(struct session_start){seed, .profile = profile});
    struct random random = random_stream(seed, 1);
    struct game_commands legal = {0};
    struct game_events preview = {0};
    struct hexed_state before = {0};
    int32_t here = 0;
    for (int32_t move = 0; move < MOVES && !session_status(session).over; move++) {
        const struct game_command command = pick(session, &random, &legal);
        const int32_t price = hexed_price(session_state(session), &command).total;
        hexed_state_assign(&before, session_state(session));
        assert_null(session_preview(session, &command, &preview));
        apply(session, &command,
              move % RELOAD_EVERY == 0 || before.pending.kind != HEXED_CHOICE_NONE);
        const struct hexed_state *after = session_state(session);
        assert_true(hexed_rules.verbs[command.verb].journey ||
                    after->clock - before.clock == price);
        check_books(&before, after, session_events(session));
        check_preview(&before, &command, &preview, session_events(session));
        check_grids(after);
        if (hexed_is_over(after) || after->floor != before.floor) {
            check_reload(session);
        }
        for (size_t i = 0; i < session_events(session)->count; i++) {
            met->events |= 1ULL << session_events(session)->items[i].type;
        }
        met->choices |= 1ULL << before.pending.kind;
        here = after->floor == before.floor ? here + 1 : 0;
        if (here > MOVES_A_FLOOR && !hexed_is_over(after)) {
            hurry_on(session);
            here = 0;
        }
    }
    hexed_state_release(&before);
    events_free(&preview);
    commands_free(&legal);
    session_destroy(session);
}

#define STURDY                                                                                     \
    "[hexed]\nhealth = 999\nrest = 999\ngold = 200\n"                                              \
    "pack = bomb, mirror, gale, fire_flask, hammer, lullaby\n[object gold]\nsay = Clink.\n"

static uint32_t count_runs(void)
{
    const char *more = getenv("HEXED_RUNS");
    return more != NULL ? (uint32_t)strtoul(more, NULL, 10) : RUNS;
}

TEST(the_books_balance_and_previews_hold_through_whole_runs)
{
    struct level *level = play_level(&hexed_rules, STURDY);
    struct variety met = {1ULL << HEXED_EVENT_WON};
    for (uint32_t seed = 0; seed < count_runs(); seed++) {
        struct profile profile = {0};
        profile_set(&profile, seed % 2 ? "known.whirl" : "known.dash", 1);
        play_run(level, seed, &profile, &met);
        profile_free(&profile);
    }
    /* The later events never come in the first edition. */
    assert_int_equal(met.events, (1ULL << HEXED_EVENT_FEATURE) - 1);
    level_release(level);
}

/* Opens and takes along the entry of a kind whose turn it is. */
static void carry(const struct hexed_level *level, enum hexed_kind kind, uint32_t turn,
                  struct profile *profile)
{
    static const char *const prefixes[] = {"known", "carried"};
    const int32_t place =
        level->first[kind] + (int32_t)turn % (level->first[kind + 1] - level->first[kind]);
    for (size_t i = 0; i < COUNT_OF(prefixes); i++) {
        char key[PROFILE_NAME_SIZE];
        snprintf(key, sizeof key, "%s.%s", prefixes[i], level->definitions[place].entry.id);
        profile_set(profile, key, 1);
    }
}

TEST(they_hold_in_the_second_edition_with_every_hero_and_tier)
{
    struct level *level =
        play_level(&hexed_rules, "[edition 2]\n" STURDY "[ending tomorrow]\ndeed = none\n"
                                 "[hero fencer]\non_floor = relic, improve");
    struct variety met = {1ULL << HEXED_EVENT_WON};
    for (uint32_t seed = 0; seed < count_runs(); seed++) {
        struct profile profile = {0};
        carry(level_data(level), HEXED_KIND_HERO, seed, &profile);
        carry(level_data(level), HEXED_KIND_TIER, seed, &profile);
        profile_set(&profile, "corpse_floor", 2);
        play_run(level, seed, &profile, &met);
        profile_free(&profile);
    }
    const uint64_t choices = 1ULL << HEXED_CHOICE_HEX | 1ULL << HEXED_CHOICE_ROUTE |
                             1ULL << HEXED_CHOICE_RELIC | 1ULL << HEXED_CHOICE_SMITH |
                             1ULL << HEXED_CHOICE_ENDING;
    assert_int_equal(met.events, (1ULL << HEXED_EVENT_COUNT) - 1);
    assert_int_equal(met.choices & choices, choices);
    level_release(level);
}

static bool sees(const struct grid *map, struct point from, struct point to, int32_t radius)
{
    struct grid lit = grid_create(map->width, map->height);
    sight_cast(&(struct sight){map, 1, &lit, 1}, from, radius);
    const bool seen = grid_get(&lit, to);
    grid_free(&lit);
    return seen;
}

/* Whether any cell of the box between two is opaque. */
static bool is_cluttered(const struct grid *map, struct point a, struct point b)
{
    for (size_t i = 0; i < grid_size(map); i++) {
        const struct point c = grid_point(map, i);
        if (map->cells[i] && point_distance(a, c) + point_distance(c, b) == point_distance(a, b)) {
            return true;
        }
    }
    return false;
}

TEST(sight_is_mutual_round_and_stopped_by_walls)
{
    struct random random = random_stream(1, 1);
    struct grid map = grid_create(11, 11);
    for (int round = 0; round < 20000; round++) {
        for (size_t i = 0; round % 200 == 0 && i < grid_size(&map); i++) {
            map.cells[i] = random_below(&random, 100) < round / 600;
        }
        const struct point a = grid_point(&map, (size_t)random_below(&random, 121));
        const struct point b = grid_point(&map, (size_t)random_below(&random, 121));
        if (grid_get(&map, a) || grid_get(&map, b)) {
            continue;
        }
        const bool near = (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) <= 6 * 7;
        const bool seen = sees(&map, a, b, 6);
        assert_int_equal(seen, sees(&map, b, a, 6));
        if (!near || !is_cluttered(&map, a, b)) {
            assert_int_equal(seen, near);
        } else if (a.x == b.x || a.y == b.y) {
            assert_false(seen);
        }
    }
    grid_free(&map);
}

TEST(the_state_has_the_shape_of_the_protocol)
{
    struct arena arena = arena_open(&(struct scene){"@1+> .2##", "1 brute, 2 merchant", "glass"});
    struct buffer text = {0};
    arena_play(&arena, "wait");
    play_describe(arena.session, &text);
    assert_contains(text.bytes, "\"won\":false,\"floor\":1,\"clock\":1,\"gold\":100");
    assert_contains(text.bytes, "\"hero\":{\"x\":0,\"y\":0,\"health\":40");
    assert_contains(text.bytes, "\"rows\":[\"..+ \",\".&# \"],\"entry\":[0,0],\"exit\":null");
    assert_contains(text.bytes, "{\"kind\":\"brute\",\"x\":1,\"y\":0,\"id\":1,\"health\":99");
    assert_contains(text.bytes, "\"bank\":1");
    arena_play(&arena, "move down, interact");
    assert_contains(play_describe(arena.session, &text),
                    "\"choice\":{\"kind\":\"shop\",\"options\":[{\"kind\":\"potion\"");
    assert_contains(text.bytes, "\"legal\":[\"choose 1\"");
    assert_contains(text.bytes, "\"walkable\":\".<>+");
    buffer_free(&text);
    arena_close(&arena);
}

TEST(a_mistake_in_content_is_named_with_its_place)
{
    static const struct {
        const char *text;
        int32_t line;
        int32_t column;
        const char *cause;
    } mistakes[] = {
        {"[enemy x]\nactions = bight", 2, 11, "nothing is called 'bight'"},
        {"[enemy x]\nactions = hound", 2, 11, "[enemy hound] cannot be used here"},
        {"[enemy x]\nactions = nip,nip,nip,nip,nip,nip,nip,nip,nip,nip,nip,nip", 2, 55, "of 11"},
        {"[enemy x]\nquirks = boss, immortal", 2, 10, "for ever"},
        {"[enemy x]\nglyph = xy", 2, 9, "one ASCII character"},
        {"[enemy x]\nsymbol = xyz", 2, 10, "one or two characters"},
        {"[action x]\neffects = damag 1", 2, 11, "damage"},
        {"[action x]\neffects = damage", 2, 11, "needs a value"},
        {"[action x]\neffects = leap 2", 2, 16, "takes no value"},
        {"[action x]\neffects = damage 1 push 1", 2, 20, "comma"},
        {"[action x]\neffects = damage 0", 2, 18, "999"},
        {"[action x]\neffects = leap, leap, leap, leap, leap, leap, leap, leap, leap", 2, 59,
         "limit of 8"},
        {"[action x]\neffects = summon pit", 2, 18, "cannot be used here"},
        {"[action x]\nshape = ring\nrange = 3", 3, 9, "1 or 2"},
        {"[hex x]\ngift_traits = throw 1, throw 2", 2, 24, "repeated"},
        {"[terrain x]\nglyph = .", 2, 9, "already belongs to the terrain 'floor'"},
        {"[terrain x]\nglyph = &", 2, 9, "cannot be"},
        {"[terrain x]\nlasts = 3", 2, 9, "'faded'"},
        {"[item x]\nweapon = yes", 2, 10, "'effects'"},
        {"[object x]\nrole = offer", 2, 8, "'offers'"},
        {"[object x]\nrole = shop\nsolid = no", 2, 8, "solid"},
        {"[item hound]", 1, 1, "another kind"},
        {"[item two words]", 1, 1, "one word"},
        {"[hexed]\nweapon = potion", 2, 10, "weapon = yes"},
    };
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        struct game_error error;
        assert_null(play_try_level(&hexed_rules, mistakes[i].text, &error));
        assert_contains(error.cause, mistakes[i].cause);
        assert_string_equal(error.file, "test.ini");
        assert_int_equal(error.line, mistakes[i].line);
        assert_int_equal(error.column, mistakes[i].column);
    }
}

TEST(content_that_feeds_on_itself_comes_to_an_end)
{
    const struct scene scenes[] = {
        {"@99>", NULL, NULL, "move right", "hurt post spite",
         "[enemy post]\nhealth = 999\non_hurt = spite\n[action spite]\neffects = damage 1"},
        {"@mm.>", NULL, "kindle", "ability right", "terrain peat",
         "[terrain peat]\nglyph = m\nburnt = peat\neffects = burn 1, terrain peat"},
        {"@1.....> ........", "1 straw", NULL, "move right", "spawned straw",
         "[enemy straw]\non_death = brood\n[action brood]\nshape = ring\neffects = summon straw, "
         "summon straw, damage 1"},
    };
    arena_run(scenes, COUNT_OF(scenes));
}

TEST(a_save_that_play_could_not_reach_is_refused)
{
    static const char *const changes[][2] = {
        {"hero = 0, 0", "hero = 9, 0"},
        {"hero = 0, 0", "hero = 0, 1"},
        {"hero = 0, 0", "hero = 1, 0"},
        {"health = 40", "health = 51"},
        {"floor = 1", "floor = 6"},
        {"floor = 1", "floor = 1\nwon = yes"},
        {"floor = 1", "floor = 1\nchoice = shop"},
        {"floor = 1", "floor = 1\nchoice = hex"},
        {"floor = 1", "floor = 1\nchoice = shed\non_offer = midas"},
        {"weapon = blade", "weapon = potion"},
        {"weapon = blade", "weapon = blade, blade"},
        {"max_candle = 400", "max_candle = 4"},
        {"next_id = 2", "next_id = 1"},
        {"[seen]\n", "[seen]\n.....\n"},
    };
    static const char *const cells[][3] = {
        {"enemies", "kind", "potion"},  {"enemies", "kind", "post"}, {"enemies", "kind", "%"},
        {"enemies", "max_health", "9"}, {"hexes", "progress", "99"}, {"objects", "line", "2"},
        {"timers", "at", "0,0"},
    };
    struct arena arena =
        arena_open(&(struct scene){"@1..> #2...", "1 brute, 2 chest", "glass kindle"});
    arena_play(&arena, "ability right");
    check_reload(arena.session);
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        struct game_error error;
        if (play_tampered(arena.session, changes[i][0], changes[i][1], &error) != NULL) {
            fail_msg("'%s' was accepted", changes[i][1]);
        }
        assert_int_equal(error.fault, GAME_FAULT_DAMAGED);
    }
    for (size_t i = 0; i < COUNT_OF(cells); i++) {
        struct game_error error;
        assert_null(
            play_tampered_cell(arena.session, cells[i][0], cells[i][1], cells[i][2], &error));
        assert_int_equal(error.fault, GAME_FAULT_DAMAGED);
    }
    arena_close(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_books_balance_and_previews_hold_through_whole_runs),
        cmocka_unit_test(they_hold_in_the_second_edition_with_every_hero_and_tier),
        cmocka_unit_test(sight_is_mutual_round_and_stopped_by_walls),
        cmocka_unit_test(the_state_has_the_shape_of_the_protocol),
        cmocka_unit_test(a_mistake_in_content_is_named_with_its_place),
        cmocka_unit_test(content_that_feeds_on_itself_comes_to_an_end),
        cmocka_unit_test(a_save_that_play_could_not_reach_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
