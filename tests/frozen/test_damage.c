/*
 * Saves whose body is changed and whose checksum is then made right, so that each game's own loader
 * meets the damage. It must refuse one, or make of it a game that plays, saves and loads.
 */
#include "frozen/corpus.h"
#include "game/memory.h"
#include "game/stored.h"
#include "support/play.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

enum { MOVES = 8, LATER_DIVISOR = 7 };

static struct random dice = {1};
static int32_t rounds;
static size_t refused;
static size_t accepted;

/* The game's own sections, which lie between the level and the moves. */
static void find_body(const char *save, size_t *start, size_t *end)
{
    size_t level = 0;
    for (const char *next = strstr(save, "\n[level "); next != NULL;
         next = strstr(next + 1, "\n[level ")) {
        level = (size_t)(next - save);
    }
    const char *moves = strstr(save, "\n[moves]");
    *start = (size_t)(strstr(save + level + 1, "\n[") - save);
    *end = (size_t)((moves != NULL ? moves : strstr(save, "\n[checksum]")) - save);
}

static size_t pick_between(size_t start, size_t end)
{
    return start + (size_t)random_below(&dice, (int32_t)(end - start));
}

/* Widens a place to the word or the line around it. */
static struct ini_span widen(const char *text, size_t place, const char *stops)
{
    while (strchr(stops, text[place - 1]) == NULL) {
        place--;
    }
    return (struct ini_span){text + place, strcspn(text + place, stops)};
}

static void damage(const char *save, struct buffer *out)
{
    static const char *const words[] = {"0",   "1",   "-1",   "2",     "7",
                                        "99",  "255", "9999", "32767", "2147483647",
                                        "yes", "no",  "",     "-",     "%"};
    size_t start = 0;
    size_t end = 0;
    find_body(save, &start, &end);
    const int32_t way = random_below(&dice, 8);
    const char *stops = way < 2 ? "\n" : " ,\n";
    struct ini_span old = widen(save, pick_between(start + 1, end), stops);
    struct ini_span new = widen(save, pick_between(start + 1, end), stops);
    if (way == 0) {
        new.length = 0;
    } else if (way == 2) {
        old = (struct ini_span){save + pick_between(start + 1, end), 1};
        new = (struct ini_span){save + pick_between(start + 1, end), 1};
    } else if (way > 3) {
        new = ini_span_of(words[random_below(&dice, COUNT_OF(words))]);
    }
    const char *rest = old.text + old.length;
    buffer_format(out, "%.*s%.*s%.*s", (int)(old.text - save), save, INI_SPAN(new),
                  (int)(strstr(save, "\n[checksum]") - rest), rest);
    stored_seal(out);
}

static void play_a_little(struct session *session)
{
    struct game_commands legal = {0};
    struct buffer states[2] = {{0}};
    session_list_legal(session, &legal);
    for (int32_t move = 0; move < MOVES && legal.count > 0; move++) {
        assert_null(
            session_apply(session, &legal.items[random_below(&dice, (int32_t)legal.count)]));
        session_list_legal(session, &legal);
    }
    play_describe(session, &states[0]);
    struct session *again = play_reload(session);
    assert_string_equal(play_describe(again, &states[1]), states[0].bytes);
    session_destroy(again);
    buffer_free(&states[0]);
    buffer_free(&states[1]);
    commands_free(&legal);
}

static void try_damaged(const struct corpus_file *file)
{
    struct buffer current = {0};
    struct session *whole = corpus_load(file->rules, file->source);
    session_save(whole, &current);
    session_destroy(whole);
    /* The saves of later releases hold several times as much content, so they get fewer rounds. */
    const int32_t count = strstr(file->name, "/1.0") != NULL ? rounds : rounds / LATER_DIVISOR;
    for (int32_t round = 0; round < count; round++) {
        struct game_error error;
        struct buffer text = {0};
        damage(round % 2 == 0 ? file->source.bytes : current.bytes, &text);
        struct session *session = session_load(
            file->rules, &(struct game_source){file->name, text.bytes, text.length}, &error);
        if (session == NULL) {
            assert_int_equal(error.fault, GAME_FAULT_DAMAGED);
            assert_null(strstr(error.cause, "checksum"));
            refused++;
        } else {
            play_a_little(session);
            accepted++;
        }
        session_destroy(session);
        buffer_free(&text);
    }
    buffer_free(&current);
}

TEST(a_damaged_body_is_refused_or_plays_on_safely)
{
    static const struct {
        const char *pattern;
        int32_t rounds;
    } games[] = {
        {"cards-*.4.save", 60}, {"hexed-[rw]*.[12]*.save", 14}, {"units-[bdk]*.23.save", 120}};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        refused = 0;
        accepted = 0;
        rounds = games[i].rounds;
        corpus_visit(games[i].pattern, 8, try_damaged);
        print_message("%s: %zu refused, %zu played\n", games[i].pattern, refused, accepted);
        assert_true(refused > 300 && accepted > 50);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_damaged_body_is_refused_or_plays_on_safely),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
