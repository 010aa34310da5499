/* Seeded random triggers, drawn from the tables themselves, on every sort of owner. */
#include "game/hexed/fight/effect.h"
#include "game/hexed/world/body.h"
#include "game/memory.h"
#include "support/play.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

enum { LEVELS = 40, MOVES = 80, RELOAD_EVERY = 8, EVENT_LIMIT = 200000 };

struct writer {
    struct buffer text;
    struct random random;
    uint32_t given;
};

static int32_t draw(struct writer *writer, int32_t count)
{
    return random_below(&writer->random, count);
}

static const struct trigger_word *add_word(struct writer *writer, struct trigger_table table)
{
    const struct trigger_word *word = trigger_word(table, 0);
    int32_t fitting = 0;
    for (int32_t row = 0; trigger_word(table, row)->name != NULL; row++) {
        if ((trigger_word(table, row)->needs & ~writer->given) == 0 &&
            draw(writer, ++fitting) == 0) {
            word = trigger_word(table, row);
        }
    }
    assert_int_not_equal(fitting, 0);
    buffer_format(&writer->text, " %s", word->name);
    return word;
}

static const struct trigger_word *add_term(struct writer *writer, struct trigger_table table,
                                           bool measured)
{
    static const char *const ids[][2] = {[HEXED_KIND_TERRAIN] = {"fire", "pit"},
                                         [HEXED_KIND_ACTION] = {"kaboom", "butt_in"},
                                         [HEXED_KIND_ENEMY] = {"one", "two"},
                                         [HEXED_KIND_ITEM] = {"flask", "sword"}};
    const struct trigger_word *word = add_word(writer, table);
    if (word->argument == TRIGGER_ID) {
        buffer_format(&writer->text, " %s", ids[word->kind][draw(writer, 2)]);
    } else if (word->argument == TRIGGER_NUMBER && measured && draw(writer, 4) == 0) {
        add_word(writer, hexed_grammar.quantities);
    } else if (word->argument == TRIGGER_NUMBER) {
        buffer_format(&writer->text, " %d",
                      draw(writer, 12) == 0 ? TRIGGER_AMOUNT_LIMIT : 1 + draw(writer, 3));
    }
    return word;
}

static void add_trigger(struct writer *writer, bool counts)
{
    static const char *const paces[] = {"every", "streak", "first"};
    const bool conditional = draw(writer, 3) == 0;
    if (conditional) {
        buffer_add(&writer->text, draw(writer, 2) == 0 ? " if" : " if not");
        add_term(writer, hexed_grammar.conditions, true);
    }
    if (counts) {
        buffer_format(&writer->text, " %s", paces[draw(writer, 3)]);
        buffer_format(&writer->text, " %d", 1 + draw(writer, 5));
    }
    buffer_add(&writer->text, conditional || counts ? ":" : "");
    for (int32_t left = 1 + draw(writer, 3); left > 0; left--) {
        if (add_term(writer, hexed_grammar.effects, true)->target != NULL) {
            buffer_add(&writer->text, " to");
            add_term(writer, hexed_grammar.targets, false);
        }
        buffer_add(&writer->text, left > 1 ? "," : "\n");
    }
}

static void add_owner(struct writer *writer, const char *head, const char *prefix, uint32_t owner)
{
    static const uint32_t of_hero = 1U << MOMENT_WAIT | 1U << MOMENT_SHOVE | 1U << MOMENT_USE |
                                    1U << MOMENT_HIT | 1U << MOMENT_STRIKE | 1U << MOMENT_DODGE |
                                    1U << MOMENT_FLOOR;
    static const uint32_t of_enemies = 1U << MOMENT_TURN | 1U << MOMENT_PHASE | 1U << MOMENT_WAKE;
    const uint32_t barred = owner == GIVES_HERO ? of_enemies : of_hero;
    const bool lent = strcmp(prefix, "enemy_") == 0;
    int32_t counting = 0;
    buffer_format(&writer->text, "%s\n", head);
    for (int32_t moment = 0; moment < MOMENT_COUNT; moment++) {
        if (draw(writer, 4) == 0 && (barred >> moment & 1U) == 0) {
            writer->given = GIVES_TRIGGER | owner | hexed_moments[moment].gives;
            writer->given |= owner == GIVES_ENEMY ? GIVES_SUBJECT : 0;
            writer->given |= lent ? 0 : GIVES_COUNTERS;
            writer->given &= moment == MOMENT_DEATH ? ~(uint32_t)GIVES_ENEMY : UINT32_MAX;
            buffer_format(&writer->text, "%son_%s =", prefix, hexed_moments[moment].name);
            add_trigger(writer, !lent && draw(writer, 2) == 0 && counting++ < 3);
        }
    }
}

static struct level *random_level(uint32_t seed)
{
    struct writer writer = {.random = random_stream(seed, 0)};
    buffer_add(&writer.text,
               "[hexed]\ncamp = no\nfloors = 3\nhealth = 999\nhex_limit = 9\nguard_distance = 0\n"
               "pack = charm, charm, flask, bomb\nhero = me\nsquads = yes\nhexes_stay = yes\n"
               "[terrain spikes]\nshifted = lull\n[terrain lull]\nglyph = {\nshifted = gape\n"
               "[terrain gape]\nglyph = }\npit = yes\nshifted = spikes\n"
               "[item sword]\nimprovements = axe, whip\n"
               "[action kaboom]\ncost = 3\nshape = ring\neffects = burn 2, push 1\n"
               "[action butt_in]\ncost = 2\nshape = bolt\nrange = 3\neffects = leap, damage 1\n");
    for (int floor = 1; floor <= 3; floor++) {
        buffer_format(
            &writer.text,
            "[floor %d]\npuzzle = yes\nawake = yes\nrule = law\nlegend = 1 one, 2 two\n[map %d]\n"
            "<..1.#.1\n.2.^.+..\n>.:1.#2.\n.1..2#..\n",
            floor, floor);
    }
    add_owner(&writer, "[item charm]", "", GIVES_HERO);
    add_owner(&writer, "[item flask]\neffects = shield 1", "", GIVES_HERO);
    add_owner(&writer, "[item axe]", "", GIVES_HERO);
    add_owner(&writer, "[hero me]", "", GIVES_HERO);
    add_owner(&writer, "[relic gem]", "", GIVES_HERO);
    add_owner(&writer, "[feature law]", "", GIVES_HERO);
    add_owner(&writer, "", "enemy_", GIVES_ENEMY);
    add_owner(&writer, "[hex odd]\ndeed = kills", "gift_", GIVES_HERO);
    add_owner(&writer, "", "curse_", GIVES_HERO);
    add_owner(&writer, "[enemy one]\nhealth = 9\ngait = retrace\nactions = kaboom", "",
              GIVES_ENEMY);
    add_owner(&writer,
              "[enemy two]\nhealth = 40\nstep = 1\nphases = 3\nquirks = looms, hardens\nactions = "
              "butt_in\nactions_2 = kaboom",
              "", GIVES_ENEMY);
    struct level *level = play_level(&hexed_rules, writer.text.bytes);
    buffer_free(&writer.text);
    return level;
}

static void check_bounds(const struct hexed_state *state)
{
    int32_t bodies = 0;
    assert_in_range(state->hero.health, 0, hexed_max_health(state));
    for (size_t i = 0; i < grid_size(&state->marks); i++) {
        bodies += (state->marks.cells[i] & CELL_ENEMY) != 0;
    }
    assert_int_equal(bodies, state->enemy_count);
    for (int32_t i = 0; i < state->enemy_count; i++) {
        assert_in_range(state->enemies[i].health, 1, state->enemies[i].max_health);
        assert_in_range(state->enemies[i].bank, 0, HEXED_NUMBER_LIMIT);
    }
}

static void check_twins(const struct session *one, const struct session *other)
{
    struct buffer saves[2] = {0};
    hexed_rules.save(session_state(one), &saves[0]);
    hexed_rules.save(session_state(other), &saves[1]);
    assert_string_equal(saves[0].bytes, saves[1].bytes);
    assert_int_equal(hexed_rules.digest(session_state(one)),
                     hexed_rules.digest(session_state(other)));
    buffer_free(&saves[0]);
    buffer_free(&saves[1]);
}

/* Plays beside a twin that is saved and loaded again and again. Returns how many triggers fired. */
static int64_t play_level_through(struct level *level, uint32_t seed)
{
    struct session *session = session_create(level, &(struct session_start){seed});
    struct session *twin = play_reload(session);
    struct random random = random_stream(seed, 1);
    struct game_commands legal = {0};
    int64_t fired = 0;
    for (int32_t move = 0; move < MOVES && !session_status(session).over; move++) {
        session_list_legal(session, &legal);
        const struct game_command command =
            legal.items[random_below(&random, (int32_t)legal.count)];
        const int32_t due = hexed_view(session_state(session)).clock +
                            hexed_price(session_state(session), &command).total;
        assert_null(session_apply(session, &command));
        assert_null(session_apply(twin, &command));
        assert_true(hexed_rules.verbs[command.verb].journey ||
                    hexed_view(session_state(session)).clock == due);
        const struct game_events *events = session_events(session);
        assert_in_range(events->count, 0, EVENT_LIMIT);
        assert_int_equal(events->count, session_events(twin)->count);
        for (size_t i = 0; i < events->count; i++) {
            fired += events->items[i].type == HEXED_EVENT_USED && events->items[i].detail != NULL;
        }
        check_bounds(session_state(session));
        if (move % RELOAD_EVERY == 0 || session_status(session).over) {
            struct session *loaded = play_reload(twin);
            session_destroy(twin);
            twin = loaded;
        }
        check_twins(session, twin);
    }
    commands_free(&legal);
    session_destroy(twin);
    session_destroy(session);
    return fired;
}

TEST(random_triggers_stay_in_bounds_and_survive_a_save)
{
    const char *more = getenv("HEXED_RUNS");
    int64_t fired = 0;
    for (uint32_t seed = 0; seed < (more != NULL ? strtoul(more, NULL, 10) : LEVELS); seed++) {
        struct level *level = random_level(seed);
        fired += play_level_through(level, seed);
        level_release(level);
    }
    assert_true(fired > 1000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_triggers_stay_in_bounds_and_survive_a_save),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
