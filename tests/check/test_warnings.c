/* What can never happen. Reachability is held against walking about in the real games. */
#include "check/appraise.h"
#include "frozen/corpus.h"
#include "game/cards.h"
#include "game/hexed.h"
#include "game/memory.h"
#include "game/units.h"
#include "game/units/model.h"
#include "store/levels/builtin.h"
#include "store/levels/levels.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

#define ROOM "[hexed]\ncamp = no\nfloors = 1\n"
#define MAP "[map 1]\n<..>\n"
#define CELLS "[cells b]\n###+###\n#.....#\n#.###.#\n#.#x#.#\n#.###.#\n#.....#\n#######\n"

enum { WIDTH = 6, HEIGHT = 4, AREA = WIDTH * HEIGHT, ROUNDS = 42 };

TEST(each_warning_is_given_where_it_is_due_and_only_there)
{
    static const struct {
        const struct game_rules *rules;
        const char *text;
        const char *places;
        const char *words; /* of the first */
    } cases[] = {
        {&cards_rules, "[cards]\n[card a]\n", "2:1", "never dealt"},
        {&cards_rules, "[cards]\nextras = a\n[card a]\n", "2:10", "chance above 0%"},
        {&cards_rules, "[cards]\nextras = a\n[card a]\nchance = 5%\non_take = spawn b\n[card b]\n"},
        {&cards_rules, "[cards]\nextras = bomb\nrefill = +\n[board]\n@ +\n+ +\n", "2:10", "no ?"},
        {&cards_rules, "[cards]\n[relic a]\n[hero b]\n", "2:1 3:1", "[relic a] never"},
        {&cards_rules, "[cards]\n[card red]\nvalue_base = 5\nvalue_limit = 4\n", "3:14", "as 4"},
        {&cards_rules, "[cards]\n[card red]\nfuse = 2\n", "3:8", "never burns"},
        {&cards_rules, "[cards]\n[card green]\nmark = x\n[card red]\nmark = x\n", "5:8", "'green'"},
        {&cards_rules, "[cards]\nmove_limit = 2\n[deck]\n+ +\n-\n", "5:1", "move_limit is 2"},
        {&cards_rules, "[cards]\ngoal = health\ngoal_health = 20\nmax_health = 15\n", "3:15", "15"},
        {&cards_rules, "[cards]\nred_chance_per_level = 60%\n", "2:24", "red_chance_max"},
        {&cards_rules, "[cards]\n[boss b]\n[board]\n@ # b9\n? # ?\n", "4:5", "walled in"},
        {&hexed_rules, ROOM "[floor 1]\nlegend = s butcher\n[map 1]\n#######\n<.>#.s#\n#######\n",
         "8:6", "exit can never open"},
        {&hexed_rules, ROOM "[floor 1]\nlegend = s butcher\n[map 1]\n<.|s\n>###\n", "7:4", "boss"},
        {&hexed_rules, ROOM "[floor 1]\nlegend = s butcher, l lever\n[map 1]\n<.|s\n>l##\n"},
        {&hexed_rules, ROOM "[floor 1]\nlegend = s butcher\n[map 1]\n<.%s\n>###\n"},
        {&hexed_rules, ROOM "[floor 1]\nlegend = g gold\n[map 1]\n<>g\n", "7:3", "behind the exit"},
        {&hexed_rules, ROOM "[floor 1]\nlegend = g gold\n" MAP, "5:10", "'g' is nowhere"},
        {&hexed_rules, ROOM MAP "[map 2]\n<>\n[map 0]\n<>\n", "6:1 8:1", "floor 2 is never"},
        {&hexed_rules, ROOM "[enemy e]\nglyph = ~\n[map 1]\n<~>\n", "5:9", "[terrain water]"},
        {&hexed_rules, ROOM "[enemy e]\nglyph = ~\n[floor 1]\nlegend = ~ e\n[map 1]\n<~>\n"},
        {&hexed_rules, ROOM "[enemy e]\nglyph = h\n[map 1]\n<h>\n", "5:9", "[enemy hound]"},
        {&hexed_rules, ROOM "[terrain t]\nglyph = h\n[floor 1]\nlegend = 1 hound\n[map 1]\n<h1>\n",
         "5:9", "shadows"},
        {&hexed_rules, ROOM MAP "[enemy e]\nactions = a\n[action a]\n[action b]\n", "6:1 9:1",
         "[enemy e] is never placed"},
        {&hexed_rules, "[hexed]\n[feature f]\ndepth = 5\nuntil = 4\n", "2:1 3:9", "never"},
        {&hexed_rules, "[hexed]\n[region r]\nname = R\nfrom = 50\n", "2:1", "never reached"},
        {&hexed_rules, "[hexed]\n[block b]\nregion = cellars\nweight = 0\nlegend = x rat\n" CELLS,
         "6:1", "never dealt"},
        {&hexed_rules, "[hexed]\n[block b]\nregion = cellars\nlegend = x butcher\n" CELLS, "9:4",
         "walled in"},
        {&units_rules, "[units]\nterrain = cave\nrock = 40%\nloops = 5%\n", "4:9", "= maze"},
        {&units_rules, "[units]\nside = 9\nwidth = 5\nheight = 5\n", "2:8", "side does nothing"},
        {&units_rules, "[units]\n[board]\nU#*\n", "3:1 3:3", "from every mark"},
        {&units_rules, "[units]\nunits = 2\nmarks = 1\n[board]\nU#*\n"},
        /* Beside errors, but not because of them. */
        {&cards_rules, "[cards]\nhealth = 0\n[card a]\n", "3:1", "never dealt"},
        {&cards_rules, "[cards]\nbonus = a\n[card a]\n"},
        {&hexed_rules, "[hexed]\nfloors = 100\n[map 12]\n<>\n"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const struct appraisal *appraisal = appraise(cases[i].rules, cases[i].text);
        const char *places = appraise_places(&appraisal->warnings);
        if (strcmp(places, cases[i].places == NULL ? "" : cases[i].places) != 0 ||
            (appraisal->errors.count > 0 && i + 3 < COUNT_OF(cases))) {
            fail_msg("%s\ngave %s; %s", cases[i].text, places,
                     appraisal->errors.count > 0 ? appraisal->errors.items[0].cause : "");
        }
        if (cases[i].words != NULL) {
            assert_contains(appraisal->warnings.items[0].cause, cases[i].words);
        }
    }
}

static bool warns(const struct game_rules *rules, const char *text, const char *words)
{
    const struct findings *warnings = &appraise(rules, text)->warnings;
    bool found = false;
    for (size_t i = 0; i < warnings->count; i++) {
        found |= strstr(warnings->items[i].cause, words) != NULL;
    }
    return found;
}

/* Appends random rows, with each of `landmarks` in a cell of its own. */
static void add_rows(struct buffer *text, struct random *random, const char *const *grounds,
                     int32_t ground_count, const char *const *landmarks)
{
    const char *cells[AREA] = {NULL};
    for (; *landmarks != NULL; landmarks++) {
        int32_t cell = random_below(random, AREA);
        while (cells[cell] != NULL) {
            cell = (cell + 1) % AREA;
        }
        cells[cell] = *landmarks;
    }
    for (int32_t i = 0; i < AREA; i++) {
        const char *ground = grounds[random_below(random, ground_count)];
        buffer_format(text, "%s%c", cells[i] != NULL ? cells[i] : ground,
                      i % WIDTH == WIDTH - 1 ? '\n' : ' ');
    }
}

static bool is_won_by_roaming(const struct game_rules *rules, const char *text,
                              struct random *random)
{
    struct game_error error;
    struct level *level = levels_from_text(rules, "", text, &error);
    assert_non_null(level);
    struct session *session = session_create(level, &(struct session_start){1});
    for (int32_t move = 0; move < 4000 && !session_status(session).over; move++) {
        char line[COMMAND_TEXT_SIZE];
        snprintf(line, sizeof line, "move %s",
                 direction_names[random_below(random, DIRECTION_COUNT)]);
        session_apply_line(session, line);
    }
    const bool is_won = session_status(session).won;
    session_destroy(session);
    level_release(level);
    return is_won;
}

static void check_against_play(const struct game_rules *rules, const char *head,
                               const char *const grounds[5], const char *const *landmarks,
                               const char *words)
{
    struct random random = random_stream(3, 0);
    int32_t wins = 0;
    for (int32_t round = 0; round < ROUNDS; round++) {
        struct buffer text = {0};
        buffer_add(&text, head);
        add_rows(&text, &random, grounds, 5, landmarks);
        const bool is_won = is_won_by_roaming(rules, text.bytes, &random);
        if (warns(rules, text.bytes, words) == is_won) {
            fail_msg("%s\nis %s", text.bytes, is_won ? "won" : "not won");
        }
        wins += is_won;
        buffer_free(&text);
    }
    assert_in_range(wins, ROUNDS / 6, ROUNDS - ROUNDS / 6);
}

TEST(a_floor_is_warned_of_just_when_it_cannot_be_won)
{
    check_against_play(&hexed_rules,
                       ROOM "candle = 0\ninheritance = no\n[enemy b]\nquirks = boss\ngait = still\n"
                            "[floor 1]\npuzzle = yes\nlegend = b b\n[map 1]\n",
                       (const char *[]){".", ".", "~", "|", "#"},
                       (const char *[]){"<", ">", "b", NULL}, "the exit");
}

TEST(a_door_is_warned_of_just_when_it_cannot_be_taken)
{
    check_against_play(&cards_rules, "[cards]\ngoal = exit\nrefill = +\n[board]\n",
                       (const char *[]){".", "+1", ".", "#", "#"},
                       (const char *[]){"@", "door", NULL}, "walled in");
}

TEST(a_mark_is_warned_of_just_when_no_unit_comes_to_it)
{
    struct random random = random_stream(4, 0);
    int32_t reached = 0;
    for (int32_t round = 0; round < ROUNDS; round++) {
        struct buffer rows = {0};
        struct buffer text = {0};
        add_rows(&rows, &random, (const char *[]){".", "#"}, 2,
                 (const char *[]){"U", "U", "*", NULL});
        buffer_format(&text, "[units]\n[board]\n%s", rows.bytes);
        const int32_t mark = (int32_t)(strchr(rows.bytes, '*') - rows.bytes) / 2;
        struct session *session = model_board(rows.bytes);
        assert_null(session_apply_line(session, "gather"));
        assert_null(session_apply_line(session, "tick 30"));
        bool is_reached = false;
        for (size_t i = 0; i < units_count(session_state(session)); i++) {
            const struct point cell = units_unit(session_state(session), i).cell;
            is_reached |= cell.y * WIDTH + cell.x == mark;
        }
        assert_int_equal(warns(&units_rules, text.bytes, "from this mark"), !is_reached);
        reached += is_reached;
        session_destroy(session);
        buffer_free(&rows);
        buffer_free(&text);
    }
    assert_in_range(reached, ROUNDS / 6, ROUNDS - ROUNDS / 6);
}

/* Solving comes after the warnings, and the suites of the puzzles prove their pars. */
TEST(no_shipped_level_has_a_warning)
{
    static const struct game_rules *const games[] = {&cards_rules, &hexed_rules, &units_rules};
    char id[BUILTIN_PATH_SIZE];
    for (const struct builtin_file *file = builtin_files; file->text != NULL; file++) {
        for (size_t i = 0; i < COUNT_OF(games); i++) {
            if (!builtin_is_level(file, games[i], id)) {
                continue;
            }
            const struct game_source source = builtin_source(file);
            struct inquiry *inquiry = inquiry_begin(games[i], &source);
            const struct appraisal *appraisal = inquiry_appraisal(inquiry);
            while (inquiry_step(inquiry) && appraisal->answer.par == 0) {
            }
            if (appraisal->errors.count + appraisal->warnings.count > 0) {
                fail_msg("%s fails troika check --strict", id);
            }
            inquiry_end(inquiry);
        }
    }
}

static void check_released(const struct corpus_file *file)
{
    const struct findings *errors = &appraise(file->rules, file->source.bytes)->errors;
    if (errors->count > 0) {
        fail_msg("%s: %s", file->name, errors->items[0].cause);
    }
}

TEST(a_level_may_change_each_built_in_card)
{
    const char *text = "[cards]\n[card green]\n[card red]\n[card blank]\n[card stone]\n";
    assert_int_equal(appraise(&cards_rules, text)->errors.count, 0);
}

TEST(the_levels_that_releases_played_have_no_error)
{
    corpus_visit("*.ini", 100, check_released);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_warning_is_given_where_it_is_due_and_only_there),
        cmocka_unit_test(a_floor_is_warned_of_just_when_it_cannot_be_won),
        cmocka_unit_test(a_door_is_warned_of_just_when_it_cannot_be_taken),
        cmocka_unit_test(a_mark_is_warned_of_just_when_no_unit_comes_to_it),
        cmocka_unit_test(no_shipped_level_has_a_warning),
        cmocka_unit_test(a_level_may_change_each_built_in_card),
        cmocka_unit_test(the_levels_that_releases_played_have_no_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
