/* The editing model: what each edit does to the text, against plain arrays and whole files. */
#include "game/cards.h"
#include "game/format/encoding.h"
#include "game/hexed.h"
#include "game/memory.h"
#include "game/units.h"
#include "store/desk.h"
#include "store/disk/file.h"
#include "support/play.h"
#include "support/shipped.h"
#include "support/test.h"
#include "ui/editor/model/judge.h"
#include "ui/editor/model/keys.h"
#include "ui/editor/model/paint.h"
#include "ui/editor/model/report.h"
#include "ui/editor/model/saving.h"
#include "ui/editor/model/trial.h"

#include <stdlib.h>
#include <string.h>

static struct store *store;
static struct game_error error;

static void renew(void)
{
    store_close(store);
    store = store_open(sandbox_renew());
}

static struct work *open_named(const struct game_rules *rules, const char *name, bool keeps_drafts)
{
    struct work *work = work_open(store, rules, name, keeps_drafts, &error);
    if (work == NULL) {
        fail_msg("%s: %s", name, error.cause);
    }
    return work;
}

static struct work *open_text(const struct game_rules *rules, const char *text)
{
    renew();
    sandbox_write("level.ini", text);
    return open_named(rules, desk_path("level.ini"), false);
}

static const char *text_of(const struct work *work)
{
    return buffer_text(&work->document.text);
}

static void draw(struct work *work, enum tool tool, struct point from, struct point to,
                 const char *brush)
{
    const struct load load = brush != NULL ? paint_read_token(work, brush) : (struct load){0};
    assert_true(brush == NULL || load.brush != NULL);
    assert_true(paint_shape(work, tool, from, to, load, &error));
}

static void dab(struct work *work, int32_t x, int32_t y, const char *brush)
{
    draw(work, TOOL_PAINT, (struct point){x, y}, (struct point){x, y}, brush);
}

static bool grow(struct work *work, enum direction side, int32_t count)
{
    struct growth growth = {0};
    growth.sides[side] = count;
    return paint_grow(work, growth, &error);
}

static bool set(struct work *work, const char *path, const char *value)
{
    struct level_keys keys = {0};
    level_keys_list(work, "hound", &keys);
    const struct level_key *key = level_keys_find(&keys, path, &error);
    const bool ok = key != NULL && level_key_set(work, key, value, &error);
    level_keys_free(&keys);
    return ok;
}

static void expect_verdict(struct work *work, enum tone tone, const char *words)
{
    struct buffer text = {0};
    while (judge_step(work)) {
    }
    const enum tone found = report_headline(work, &text);
    assert_contains(buffer_text(&text), words);
    assert_int_equal(found, tone);
    buffer_free(&text);
}

static void save(struct work *work, const char *name)
{
    assert_true(saving_begin(work, name, &error));
    while (!judge_has_par(work)) {
        judge_step(work);
    }
    assert_int_equal(saving_finish(work, &error), SAVING_DONE);
}

static void expect_bytes(const char *path, const struct buffer *wanted)
{
    struct buffer bytes = {0};
    assert_true(file_read(path, &bytes, &error));
    assert_int_equal(bytes.length, wanted->length);
    assert_memory_equal(bytes.bytes, wanted->bytes, bytes.length);
    buffer_free(&bytes);
}

static void expect_meanings(const struct work *work, const char *brush_id)
{
    struct level_keys keys = {0};
    level_keys_list(work, brush_id, &keys);
    for (size_t i = 0; i < keys.count; i++) {
        if (keys.items[i].meaning[0] == '\0') {
            fail_msg("the glossary lacks %s of [%s]", keys.items[i].field->key, keys.items[i].kind);
        }
    }
    level_keys_free(&keys);
}

static void copy_untouched(const struct game_rules *rules, const char *id)
{
    struct buffer path = {0};
    struct buffer shipped = {0};
    buffer_format(&path, "levels/%s/%s.ini", rules->name, id);
    play_read_file(path.bytes, &shipped);
    struct work *work = open_named(rules, id, false);
    for (size_t i = 0; work_sheet_at(work, i) != NULL; i++) {
        work_turn_to(work, work_sheet_at(work, i));
        for (size_t cell = 0; !sheet_is_list(&work->sheet) && cell < grid_size(&work->sheet.cells);
             cell++) {
            assert_non_null(work->loads[work->sheet.cells.cells[cell]].brush);
        }
    }
    expect_meanings(work, "");
    save(work, "copy");
    expect_bytes(work->origin.path.bytes, &shipped);
    work_close(work);
    buffer_free(&shipped);
    buffer_free(&path);
}

TEST(every_shipped_level_is_drawn_whole_and_saved_byte_for_byte)
{
    renew();
    for (size_t i = 0; shipped_games[i] != NULL; i++) {
        assert_true(shipped_each_level(shipped_games[i], copy_untouched) > 1);
    }
}

TEST(every_blank_is_sound_and_all_its_keys_are_explained)
{
    renew();
    for (const struct game_rules *const *rules = shipped_games; *rules != NULL; rules++) {
        for (const struct blank *blank = (*rules)->drawing->blanks; blank->id != NULL; blank++) {
            struct buffer name = {0};
            buffer_format(&name, ORIGIN_BLANK "%s", blank->id);
            struct work *work = open_named(*rules, name.bytes, false);
            while (!judge_has_par(work)) {
                judge_step(work);
            }
            assert_int_equal(
                judge_appraisal(work)->errors.count + judge_appraisal(work)->warnings.count, 0);
            for (size_t i = 0; i < work->brushes.count; i += 1 + i / 16) {
                expect_meanings(work, work->brushes.items[i].id);
            }
            work_close(work);
            buffer_free(&name);
        }
    }
}

TEST(every_key_of_every_kind_of_section_is_explained)
{
    for (const struct game_rules *const *rules = shipped_games; *rules != NULL; rules++) {
        struct buffer text = {0};
        for (const struct game_section *kind = (*rules)->sections; kind->kind != NULL; kind++) {
            buffer_format(&text, "[%s%s]\n", kind->kind, kind->named ? " 1" : "");
        }
        struct work *work = open_text(*rules, text.bytes);
        expect_meanings(work, "");
        work_close(work);
        buffer_free(&text);
    }
}

TEST(every_brush_paints_what_it_says_and_the_reader_takes_it)
{
    static const struct {
        const struct game_rules *rules;
        const char *name;
    } blanks[] = {
        {&cards_rules, "new/board"}, {&units_rules, "new/field"}, {&hexed_rules, "new/room"}};
    renew();
    for (size_t b = 0; b < COUNT_OF(blanks); b++) {
        struct work *work = open_named(blanks[b].rules, blanks[b].name, false);
        const struct point cell = {2, 2};
        /* Hexed has hundreds that are all claimed alike, and a slow reader. */
        for (size_t i = 0; i < work->brushes.count; i += 1 + i / 48 * 8) {
            const struct brush brush = work->brushes.items[i];
            if (!brush.is_alias) {
                assert_true(paint_shape(work, TOOL_PAINT, cell, cell,
                                        (struct load){&work->brushes.items[i]}, &error));
                judge_read_now(work);
                assert_true(work->judge.is_readable);
                assert_string_equal(paint_load_at(work, cell).brush->id, brush.id);
                work_undo(work, false);
            }
        }
        assert_false(work_is_modified(work));
        work_close(work);
    }
}

TEST(edits_keep_comments_order_line_ends_and_the_encoding)
{
    static const char before[] =
        "\xEF\xBB\xBF; Mine\r\n[Units]\r\n  NAME : Поле ; short\r\n\r\n[board] ; here\r\n"
        "  U . . ; top\r\n; between\r\n\t. . .\r\n  . . * ; last\r\n; the end";
    static const char after[] =
        "\xEF\xBB\xBF; Mine\r\n[Units]\r\n  NAME : Луг ; short\r\ngather = yes\r\n\r\n"
        "[board] ; here\r\n. . .\r\n  U . . ; top\r\n; between\r\n\t. # .\r\n; last\r\n; the end";
    struct buffer bytes = {0};
    renew();
    encoding_convert("UTF-8", "UTF-16LE", before, strlen(before), &bytes);
    assert_true(file_write(desk_path("level.ini"), &bytes, false, &error));
    struct work *work = open_named(&units_rules, desk_path("level.ini"), false);
    dab(work, 1, 1, "cube");
    assert_true(grow(work, DIRECTION_UP, 1) && grow(work, DIRECTION_DOWN, -1));
    assert_true(set(work, "name", "Луг") && set(work, "gather", "yes"));
    save(work, NULL);
    buffer_clear(&bytes);
    encoding_convert("UTF-8", "UTF-16LE", after, strlen(after), &bytes);
    expect_bytes(desk_path("level.ini"), &bytes);
    while (work_undo(work, false)) {
    }
    assert_string_equal(text_of(work), before);
    work_close(work);
    buffer_free(&bytes);
}

enum { SIDE = 12 };

/* A field as a plain array, with the tools written in the most obvious way. */
struct plain {
    int32_t width;
    int32_t height;
    char cells[SIDE][SIDE];
};

static void plain_fill(struct plain *plain, struct point at, char with)
{
    const char old = plain->cells[at.y][at.x];
    plain->cells[at.y][at.x] = '!';
    for (int32_t round = 0; round < SIDE * SIDE; round++) {
        for (int32_t i = 0; i < plain->width * plain->height; i++) {
            const struct point cell = {i % plain->width, i / plain->width};
            for (enum direction way = 0;
                 way < DIRECTION_COUNT && plain->cells[cell.y][cell.x] == '!'; way++) {
                const struct point next = point_step(cell, way);
                if (grid_contains(&(struct grid){plain->width, plain->height}, next) &&
                    plain->cells[next.y][next.x] == old) {
                    plain->cells[next.y][next.x] = '!';
                }
            }
        }
    }
    for (char *cell = NULL; (cell = memchr(plain->cells, '!', sizeof plain->cells)) != NULL;) {
        *cell = with;
    }
}

static void plain_rectangle(struct plain *plain, struct point a, struct point b, char with)
{
    for (int32_t y = 0; y < SIDE; y++) {
        for (int32_t x = 0; x < SIDE; x++) {
            const bool is_within = (x - a.x) * (x - b.x) <= 0 && (y - a.y) * (y - b.y) <= 0;
            if (is_within && (x == a.x || x == b.x || y == a.y || y == b.y)) {
                plain->cells[y][x] = with;
            }
        }
    }
}

static bool plain_grow(struct plain *plain, enum direction side, int32_t count)
{
    struct plain next = {plain->width + (side >= DIRECTION_LEFT) * count,
                         plain->height + (side < DIRECTION_LEFT) * count};
    if (next.width < 1 || next.height < 1 || next.width > SIDE || next.height > SIDE) {
        return false;
    }
    for (int32_t i = 0; i < next.width * next.height; i++) {
        const struct point old = {i % next.width - (side == DIRECTION_LEFT) * count,
                                  i / next.width - (side == DIRECTION_UP) * count};
        next.cells[i / next.width][i % next.width] =
            grid_contains(&(struct grid){plain->width, plain->height}, old)
                ? plain->cells[old.y][old.x]
                : '.';
    }
    *plain = next;
    return true;
}

static struct point any_cell(struct random *random, const struct plain *plain)
{
    const int32_t x = (int32_t)random_below(random, plain->width);
    return (struct point){x, (int32_t)random_below(random, plain->height)};
}

static void edit_both(struct work *work, struct plain *plain, struct random *random)
{
    const char brush[] = {".#*:~"[random_below(random, 5)], '\0'};
    const struct point a = any_cell(random, plain);
    const struct point b = any_cell(random, plain);
    const enum direction side = (enum direction)random_below(random, DIRECTION_COUNT);
    const int32_t count = (int32_t)random_below(random, 6) - 2;
    const int32_t what = (int32_t)random_below(random, 5);
    if (what == 0) {
        draw(work, TOOL_FILL, a, a, brush);
        plain_fill(plain, a, brush[0]);
    } else if (what == 1) {
        draw(work, TOOL_RECTANGLE, a, b, brush);
        plain_rectangle(plain, a, b, brush[0]);
    } else if (what == 2) {
        draw(work, TOOL_LINE, a, (struct point){b.x, a.y}, brush);
        plain_rectangle(plain, a, (struct point){b.x, a.y}, brush[0]);
    } else if (plain_grow(plain, side, count)) {
        assert_true(grow(work, side, count));
    }
}

TEST(random_edits_match_a_plain_array_and_are_undone_and_redone)
{
    enum { STEPS = 400 };
    struct work *work = open_text(&units_rules, "[board]\n...\n...\n\n[units]\n");
    struct plain plain = {3, 2, {"...", "..."}};
    struct random random = random_stream(17, 0);
    char *texts[STEPS + 1] = {memory_copy_text(text_of(work))};
    size_t count = 1;
    for (int32_t step = 0; step < STEPS; step++) {
        edit_both(work, &plain, &random);
        struct buffer wanted = {0};
        buffer_add(&wanted, "[board]\n");
        for (int32_t y = 0; y < plain.height; y++) {
            buffer_format(&wanted, "%.*s\n", plain.width, plain.cells[y]);
        }
        buffer_add(&wanted, "\n[units]\n");
        assert_string_equal(text_of(work), wanted.bytes);
        if (strcmp(wanted.bytes, texts[count - 1]) != 0) {
            texts[count++] = memory_copy_text(wanted.bytes);
        }
        buffer_free(&wanted);
    }
    assert_true(count > STEPS / 2);
    for (size_t i = count - 1; i > 0; i--) {
        assert_true(work_undo(work, false));
        assert_string_equal(text_of(work), texts[i - 1]);
    }
    assert_false(work_undo(work, false));
    for (size_t i = 0; i < count; i++) {
        assert_string_equal(text_of(work), texts[i]);
        assert_int_equal(work_undo(work, true), i + 1 < count);
        free(texts[i]);
    }
    work_close(work);
}

TEST(a_crowd_keeps_its_cells)
{
    struct work *work =
        open_text(&units_rules,
                  "[units]\r\n[crowd]\r\n# 1 1\r\n1 0 ; 7 7\r\n 0  0 1 0\r\n[board]\r\n.*.\r\n");
    assert_true(grow(work, DIRECTION_LEFT, 9));
    assert_true(grow(work, DIRECTION_UP, 1));
    assert_contains(text_of(work), "\n# 1 1\r\n10 1 ; 7 7\r\n 9  1 10 1\r\n");
    assert_true(grow(work, DIRECTION_RIGHT, -1));
    assert_false(grow(work, DIRECTION_RIGHT, -1));
    assert_string_equal(error.cause, "[crowd] needs the cell 10 1");
    assert_false(grow(work, DIRECTION_LEFT, -10));
    assert_true(grow(work, DIRECTION_LEFT, -9));
    assert_contains(text_of(work), "\n1 1 ; 7 7\r\n 0  1 1 1\r\n[board]\r\n..\r\n.*\r\n");
    expect_verdict(work, TONE_GOOD, "no mistakes");
    work_close(work);
}

TEST(a_lab_and_its_lesson_keep_their_cells)
{
    struct work *work =
        open_text(&units_rules, "[units]\n[board]\n...\n...\n"
                                "[lab]\ngoal = 2,0\nstart = \"0 1\" # 5 5\n"
                                "[lesson]\nsolution = c 1 0, weight 1 2, mud 1 1\n");
    assert_true(grow(work, DIRECTION_UP, 2));
    assert_true(grow(work, DIRECTION_LEFT, 1));
    assert_contains(text_of(work), "goal = 3,2\nstart = \"1 3\" # 5 5\n");
    assert_contains(text_of(work), "solution = c 2 2, weight 1 2, mud 2 3\n");
    assert_false(grow(work, DIRECTION_DOWN, -1));
    assert_string_equal(error.cause, "[lab] needs the cell 1 3");
    work_close(work);
}

TEST(a_slanted_line_has_no_gaps)
{
    struct work *work = open_text(&units_rules, "[units]\n[board]\n.....\n.....\n.....\n");
    draw(work, TOOL_LINE, (struct point){4, 0}, (struct point){0, 2}, "#");
    assert_contains(text_of(work), "....#\n..##.\n##...\n");
    work_close(work);
}

TEST(the_player_moves_and_a_shape_leaves_it_alone)
{
    struct work *work = open_text(&cards_rules, "[cards]\nwidth = 2\n[board]\n@ −2\nGREEN3 ?\n");
    assert_int_equal(paint_load_at(work, (struct point){1, 0}).number, 2);
    assert_string_equal(paint_load_at(work, (struct point){0, 1}).brush->id, "green");
    dab(work, 1, 1, "@");
    assert_contains(text_of(work), "\n.       −2\nGREEN3  @\n");
    draw(work, TOOL_RECTANGLE, (struct point){0, 0}, (struct point){1, 1}, "blade12");
    assert_true(grow(work, DIRECTION_LEFT, 1));
    assert_string_equal(text_of(work),
                        "[cards]\nwidth = 3\n[board]\n.  blade12  blade12\n.  blade12  @\n");
    assert_false(grow(work, DIRECTION_RIGHT, 5));
    assert_contains(error.cause, "from 2 to 7");
    assert_null(paint_read_token(work, "door3").brush);
    assert_null(paint_read_token(work, "-10000").brush);
    work_close(work);
}

TEST(a_deck_is_a_list_that_closes_up)
{
    struct work *work = open_text(&cards_rules, "[cards]\n[deck]\n+1 +2 ; sweet\n-3\n");
    dab(work, 5, 0, "bomb4");
    dab(work, 0, 0, NULL);
    assert_string_equal(text_of(work), "[cards]\n[deck]\n+2 -3 ; sweet\nbomb4\n");
    assert_null(paint_read_token(work, "@").brush);
    assert_true(work_add_sheet(work, &cards_rules.drawing->sheets[0], &error));
    assert_contains(text_of(work), "bomb4\n\n[board]\n?  ?  ?\n?  @  ?\n?  ?  ?\n");
    work_close(work);
}

TEST(a_floor_keeps_its_walls_outermost_and_its_legend_grows)
{
    struct work *work =
        open_text(&hexed_rules, "[hexed]\nfloors = 1\ncamp = no\n[map 1]\n#####\n<.h.>\n#####\n");
    assert_true(grow(work, DIRECTION_RIGHT, 1) && grow(work, DIRECTION_UP, 1));
    assert_contains(text_of(work), "######\n#....#\n<.h..>\n######\n");
    dab(work, 1, 1, "potion");
    dab(work, 2, 1, "potion");
    assert_contains(text_of(work), "#kk..#\n<.h..>\n######\n\n[floor 1]\nlegend = k potion\n");
    assert_true(work_undo(work, false) && work_undo(work, false));
    assert_null(strstr(text_of(work), "legend"));
    work_close(work);
}

TEST(a_brush_can_be_changed_only_where_that_does_not_replace_it)
{
    static const char *const editions[] = {"", "[edition 2]\n"};
    for (size_t i = 0; i < COUNT_OF(editions) * 2; i++) {
        const struct game_rules *rules = i < 2 ? &cards_rules : &hexed_rules;
        struct buffer text = {0};
        buffer_format(&text, i < 2 ? "%s[cards]\n[board]\n@ .\n. .\n" : "%s[hexed]\n[map 1]\n<.>\n",
                      editions[i % 2]);
        struct work *work = open_text(rules, text.bytes);
        const size_t count = work->brushes.count;
        size_t changed = 0;
        for (size_t brush = 0; brush < count; brush++) {
            const struct brush *each = &work->brushes.items[brush];
            if (each->section != NULL) {
                buffer_format(&text, "[%s %s]\n", each->section, each->id);
                changed++;
            }
        }
        struct level *level = levels_from_text(rules, "", text.bytes, &error);
        assert_non_null(level);
        assert_true(level_fingerprint(level) == level_fingerprint(work->level) && changed > 10);
        assert_true(work_replace(work, text.bytes, &error));
        judge_read_now(work);
        assert_int_equal(work->brushes.count, count);
        level_release(level);
        work_close(work);
        buffer_free(&text);
    }
    struct work *work = open_named(&hexed_rules, "new/room", false);
    assert_true(set(work, "enemy.hound.health", "9"));
    assert_contains(text_of(work), "#\n\n[enemy hound]\nhealth = 9\n");
    work_close(work);
}

TEST(a_trial_begins_on_the_floor_that_is_being_drawn)
{
    renew();
    struct work *work = open_named(&hexed_rules, "tutorial", false);
    work_turn_to(work, work_sheet_at(work, 2));
    struct level *level = trial_level(work, &error);
    struct session *session = session_create(level, &(struct session_start){1});
    assert_true(point_equal(hexed_view(session_state(session)).hero, (struct point){0, 3}));
    assert_false(work_is_modified(work));
    session_destroy(session);
    level_release(level);
    work_close(work);
}

TEST(a_generated_level_can_be_turned_into_a_drawn_one)
{
    renew();
    static const char *const names[] = {"cave", "daily"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        struct work *work = open_named(&units_rules, names[i], false);
        assert_false(work_can_add(work, &units_rules.drawing->sheets[1 - i]));
        assert_true(work_add_sheet(work, &units_rules.drawing->sheets[i], &error));
        judge_read_now(work);
        assert_true(work->judge.is_readable);
        assert_true(work->sheet.cells.width > 5);
        work_close(work);
    }
}

TEST(the_verdict_follows_the_edits_and_saving_writes_par_in_its_place)
{
    struct work *work = open_text(
        &cards_rules, "[cards]\npar = 2 ; short\ngoal = exit\nhealth = 3\nrefill = stone\n"
                      "[board]\n@ . door\n. . .\n");
    expect_verdict(work, TONE_GOOD, "par 2, 1 solution");
    dab(work, 1, 0, "-3");
    expect_verdict(work, TONE_GOOD, "par 4, 1 solution");
    save(work, NULL);
    assert_contains(sandbox_run("cat \"$SANDBOX/level.ini\""), "[cards]\npar = 4 ; short\ngoal");
    dab(work, 1, 1, "stone");
    expect_verdict(work, TONE_BAD, "");
    assert_null(trial_whole_level(work, &error));
    dab(work, 1, 1, "any");
    assert_true(set(work, "move_limit", "8"));
    expect_verdict(work, TONE_GOOD, "planner wins");
    save(work, NULL);
    assert_null(strstr(text_of(work), "par ="));
    work_close(work);
}

TEST(a_wrong_par_in_a_file_is_put_right)
{
    struct work *work =
        open_text(&units_rules, "[units]\n[puzzle]\ncubes = 1\npar = 9\n[course]\nS.1\n...\n");
    expect_verdict(work, TONE_GOOD, "par 4");
    save(work, NULL);
    assert_contains(text_of(work), "par = 4\n");
    assert_contains(text_of(work), "solution = 1 0\n");
    work_close(work);
}

TEST(a_mistake_is_found_on_its_cell_with_a_stale_par_above_it)
{
    struct work *work =
        open_text(&cards_rules, "[cards]\ngoal = exit\npar = 2\n[board]\n@ . door\n. . dragn\n");
    struct point cell;
    expect_verdict(work, TONE_BAD, "dragn");
    const struct game_error *found = judge_appraisal(work)->errors.items;
    assert_true(sheet_locate(&work->sheet, work->document.ini, found->line, found->column, &cell));
    assert_true(point_equal(cell, (struct point){2, 1}));
    work_close(work);
}

TEST(the_bots_games_are_those_of_bot_play)
{
    struct work *work =
        open_text(&cards_rules, "[cards]\ngoal = survive\nmove_limit = 4\nhealth = 3\n"
                                "red_chance_per_level = 70%\nred_chance_max = 70%\n");
    expect_verdict(work, TONE_GOOD, "% of 50 games");
    int32_t wins = 0;
    for (uint32_t seed = 1; seed <= SAMPLING_GAME_LIMIT; seed++) {
        wins += bot_play(work->level, bot_find(&cards_rules, "planner"), seed, NULL).status.won;
    }
    assert_in_range(wins, 1, SAMPLING_GAME_LIMIT - 1);
    assert_int_equal(work->judge.sampling.wins, wins);
    work_close(work);
}

TEST(a_key_out_of_range_is_refused_and_any_text_stays_text)
{
    struct work *work = open_text(&cards_rules, "[cards]\n");
    assert_false(set(work, "health", "0"));
    assert_contains(error.cause, "9999");
    assert_false(set(work, "helth", "1"));
    assert_contains(error.cause, "cards.health");
    assert_false(work_is_modified(work));
    assert_true(set(work, "cards.name", "a ; b # c"));
    assert_string_equal(level_info(work->level)->name, "a ; b # c");
    work_close(work);
}

TEST(a_draft_outlives_its_editor_until_the_level_is_saved)
{
    renew();
    struct work *work = open_named(&cards_rules, "classic", true);
    dab(work, 0, 0, "bomb7");
    work_close(work);
    work = open_named(&cards_rules, "classic", false);
    assert_false(work->is_restored);
    work_close(work);
    work = open_named(&cards_rules, "classic", true);
    assert_true(work->is_restored);
    assert_contains(text_of(work), "bomb7");
    assert_true(work_undo(work, false));
    assert_false(work_is_modified(work));
    assert_true(work_undo(work, true));
    save(work, "mine");
    work_close(work);
    assert_int_equal(desk_count("drafts/cards/*"), 0);
    assert_contains(sandbox_run("cat \"$SANDBOX/levels/cards/mine.ini\""), "bomb7");
}

TEST(a_failed_save_loses_nothing_and_an_outside_change_is_kept_beside_it)
{
    struct work *work = open_text(&cards_rules, "[cards]\n");
    assert_true(set(work, "health", "5"));
    assert_non_null(sandbox_run("mkdir -p \"$SANDBOX/level.ini.tmp/in-the-way\""));
    assert_true(saving_begin(work, NULL, &error));
    assert_int_equal(saving_finish(work, &error), SAVING_FAILED);
    assert_true(work_is_modified(work));
    assert_non_null(sandbox_run("rm -r \"$SANDBOX/level.ini.tmp\""));
    save(work, NULL);
    assert_int_equal(desk_count("*.bak"), 0);
    sandbox_write("level.ini", "[cards]\nname = Theirs\n");
    save(work, NULL);
    assert_contains(sandbox_run("cat \"$SANDBOX/level.ini.bak\""), "Theirs");
    work_close(work);
}

TEST(a_file_that_changed_after_its_draft_is_kept_beside_it)
{
    for (int32_t changes = 0; changes <= 1; changes++) {
        renew();
        sandbox_write("level.ini", "[cards]\n");
        struct work *work = open_named(&cards_rules, desk_path("level.ini"), true);
        assert_true(set(work, "health", "4"));
        save(work, NULL);
        assert_true(set(work, "health", "5"));
        work_close(work);
        if (changes) {
            sandbox_write("level.ini", "[cards]\nname = Theirs\n");
        }
        /* Opening writes the draft anew, which must not make it seem current. */
        work_close(open_named(&cards_rules, desk_path("level.ini"), true));
        work = open_named(&cards_rules, desk_path("level.ini"), true);
        assert_int_equal(work->is_outdated, changes);
        assert_contains(text_of(work), "health = 5");
        save(work, NULL);
        work_close(work);
        assert_int_equal(desk_count("*.bak"), changes);
    }
    assert_contains(sandbox_run("cat \"$SANDBOX/level.ini.bak\""), "Theirs");
}

TEST(a_ragged_or_huge_sheet_opens)
{
    struct work *work = open_text(&units_rules, "[units]\n[board]\n.ж\n...\n");
    dab(work, 1, 0, "#");
    assert_string_equal(text_of(work), "[units]\n[board]\n.#.\n...\n");
    work_close(work);
    work = open_text(&cards_rules,
                     "[cards]\n[board]\n@ aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\n");
    assert_false(paint_is_possible(work, &error));
    assert_true(work_remove_sheet(work, &error));
    assert_string_equal(text_of(work), "[cards]\n");
    work_close(work);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shipped_level_is_drawn_whole_and_saved_byte_for_byte),
        cmocka_unit_test(every_blank_is_sound_and_all_its_keys_are_explained),
        cmocka_unit_test(every_key_of_every_kind_of_section_is_explained),
        cmocka_unit_test(every_brush_paints_what_it_says_and_the_reader_takes_it),
        cmocka_unit_test(edits_keep_comments_order_line_ends_and_the_encoding),
        cmocka_unit_test(random_edits_match_a_plain_array_and_are_undone_and_redone),
        cmocka_unit_test(a_crowd_keeps_its_cells),
        cmocka_unit_test(a_lab_and_its_lesson_keep_their_cells),
        cmocka_unit_test(a_slanted_line_has_no_gaps),
        cmocka_unit_test(the_player_moves_and_a_shape_leaves_it_alone),
        cmocka_unit_test(a_deck_is_a_list_that_closes_up),
        cmocka_unit_test(a_floor_keeps_its_walls_outermost_and_its_legend_grows),
        cmocka_unit_test(a_brush_can_be_changed_only_where_that_does_not_replace_it),
        cmocka_unit_test(a_trial_begins_on_the_floor_that_is_being_drawn),
        cmocka_unit_test(a_generated_level_can_be_turned_into_a_drawn_one),
        cmocka_unit_test(the_verdict_follows_the_edits_and_saving_writes_par_in_its_place),
        cmocka_unit_test(a_wrong_par_in_a_file_is_put_right),
        cmocka_unit_test(a_mistake_is_found_on_its_cell_with_a_stale_par_above_it),
        cmocka_unit_test(the_bots_games_are_those_of_bot_play),
        cmocka_unit_test(a_key_out_of_range_is_refused_and_any_text_stays_text),
        cmocka_unit_test(a_draft_outlives_its_editor_until_the_level_is_saved),
        cmocka_unit_test(a_failed_save_loses_nothing_and_an_outside_change_is_kept_beside_it),
        cmocka_unit_test(a_file_that_changed_after_its_draft_is_kept_beside_it),
        cmocka_unit_test(a_ragged_or_huge_sheet_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
