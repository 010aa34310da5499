/* Content that ships later leaves a player's level as it was. */
#include "game/bot.h"
#include "game/cards.h"
#include "game/hexed.h"
#include "game/memory.h"
#include "game/replay.h"
#include "support/play.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define TOP "#+++++#\n+.....+\n+.....+\n"
#define BOTTOM "\n+.....+\n+.....+\n#+++++#\n"
#define SMALL "[hexed]\nfloors = 1\ncamp = no\ninheritance = no\n"

enum { MOVES = 300 };

static const char hexed_future[] =
    "[edition 2]\n"
    "[terrain moss]\nglyph = m\nsolid = yes\nbroken = mud\n"
    "[terrain mud]\nglyph = h\ncost = 1\n"
    "[enemy toad]\nglyph = t\nhealth = 50\nquirks = heavy\nactions = leap, croak\n"
    "[action leap]\ncost = 3\nshape = line\nrange = 3\neffects = leap, damage 1\n"
    "[action croak]\ncost = 2\nuses = 1\neffects = terrain mud, summon newt\n"
    "[enemy newt]\nactions = nip\n"
    "[region marsh]\nname = Marsh\nfrom = 10\nwall = moss\nlegend = t toad+mud/newt, m moss\n"
    "[block pond]\nregion = marsh\nlegend = i smoke\n[cells pond]\n" TOP "+iimii+" BOTTOM
    "[block pool]\nregion = marsh\n[cells pool]\n" TOP "+.t.m.+" BOTTOM
    "[floor 11]\nregion = marsh\n[map 11]\n@..t.\n.m..>\n";

static const char cards_future[] =
    "[edition 2]\n"
    "[card gem]\neffect = coins\nchance = 30%\nvalue_base = 7\n"
    "[card casket]\neffect = chest\nchance = 30%\ncontents = gem, blade\n"
    "[hero monk]\nwraps = yes\n";

/*
 * A level over the shipped content and then `future`. The shipped files are marked as later too if
 * `late`, but for those whose glyphs the blocks are drawn in.
 */
static struct level *try_level(const struct game_rules *rules, bool late, const char *future,
                               const char *own, struct game_error *error)
{
    struct play_content content;
    play_read_content(rules, &content);
    for (size_t i = 0; late && i < content.count; i++) {
        const char *path = content.sources[i].file;
        struct buffer *text = &content.texts[i];
        if (strstr(path, "/terrain") == NULL && strstr(path, "/enemies") == NULL) {
            buffer_clear(text);
            buffer_add(text, "[edition 2]\n");
            play_read_file(path, text);
            for (char *marker = text->bytes; (marker = strstr(marker, "\n[edition")) != NULL;) {
                marker[1] = ';';
            }
            content.sources[i] = (struct game_source){path, text->bytes, text->length};
        }
    }
    if (future != NULL) {
        content.sources[content.count++] =
            (struct game_source){"future.ini", future, strlen(future)};
    }
    content.sources[content.count++] = (struct game_source){"own.ini", own, strlen(own)};
    struct level *level = level_parse(rules, "own", content.sources, content.count, error);
    play_free_content(&content);
    return level;
}

static struct level *level_of(const struct game_rules *rules, bool late, const char *future,
                              const char *own)
{
    struct game_error error;
    struct level *level = try_level(rules, late, future, own, &error);
    if (level == NULL) {
        fail_msg("%s:%d: %s\n%s", error.file, error.line, error.cause, own);
    }
    return level;
}

/* The save and the replay of a game, which embed its level, lead to the same. */
static void check_stored(struct session *session)
{
    struct buffer texts[3] = {0};
    struct game_error error;
    struct session *loaded = play_reload(session);
    assert_string_equal(play_describe(loaded, &texts[0]), play_describe(session, &texts[1]));
    assert_int_equal(level_fingerprint(session_level(loaded)),
                     level_fingerprint(session_level(session)));
    assert_true(replay_write(session, &texts[2]));
    const struct game_source source = {"replay", texts[2].bytes, texts[2].length};
    struct replay *replay = replay_open(session_rules(session), &source, &error);
    assert_true(replay != NULL && replay_seek(replay, replay_length(replay), &error));
    replay_close(replay);
    session_destroy(loaded);
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        buffer_free(&texts[i]);
    }
}

/* Lets the planner play, and hashes the numbers of all that happens. Takes the level over. */
static uint64_t story_of(struct level *level)
{
    const struct game_bot *bot = bot_find(level_rules(level), "planner");
    struct session *session = session_create(level, &(struct session_start){.seed = 5});
    void *memory = memory_allocate(bot->memory_size, 1);
    struct random random = random_stream(1, 1);
    struct game_command command;
    uint64_t story = 0;
    for (int32_t move = 0; move < MOVES && !session_status(session).over &&
                           bot->choose(session_state(session), memory, &random, &command);
         move++) {
        assert_null(session_apply(session, &command));
        const struct game_events *events = session_events(session);
        for (size_t i = 0; i < events->count; i++) {
            const struct game_event *event = &events->items[i];
            story = random_mix(random_mix(story, event->type), event->amount);
            story = random_mix(random_mix(story, event->to.x), event->to.y);
        }
    }
    assert_int_not_equal(story, 0);
    check_stored(session);
    free(memory);
    session_destroy(session);
    level_release(level);
    return story;
}

TEST(a_level_wins_every_clash_and_plays_as_it_did)
{
    static const struct {
        const struct game_rules *rules;
        const char *own;
    } levels[] = {
        /* An id, of the same kind and of another. */
        {&hexed_rules, SMALL "[enemy toad]\nglyph = t\nactions = nip\n[map 1]\n@..t..>"},
        {&hexed_rules, SMALL "weapon = toad\n[item toad]\nweapon = yes\nshape = bolt\n"
                             "effects = damage 1\n[enemy toad_]\n[map 1]\n@..h..>"},
        /* A glyph: terrain and enemies, in every pairing. `h` is the hound's. */
        {&hexed_rules, SMALL "[terrain mire]\nglyph = m\ncost = 3\n[map 1]\n@mmh.>"},
        {&hexed_rules, SMALL "[enemy tick]\nglyph = t\n[enemy mite]\nglyph = m\n[map 1]\n@.t.m>"},
        /* A block and a region, by id and by first floor. */
        {&hexed_rules, SMALL "[region marsh]\nname = Mine\n[block pond]\nregion = marsh\n"
                             "[cells pond]\n" TOP "+..h..+" BOTTOM},
        {&hexed_rules, "[hexed]\ncamp = no\n[terrain smoke]\neffects = damage 1\n"},
        {&hexed_rules, SMALL "[floor 11]\n[map 11]\n@>\n[enemy hound]\nhealth = 1"},
        {&cards_rules, "[cards]\nextras = gem\n[card gem]\neffect = heal\nchance = 20%"},
        {&cards_rules, "[cards]\nhero = monk\n[hero monk]\nblade_wear = 10%"},
    };
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        const struct game_rules *rules = levels[i].rules;
        struct level *before = level_of(rules, false, NULL, levels[i].own);
        struct level *after = level_of(
            rules, false, rules == &hexed_rules ? hexed_future : cards_future, levels[i].own);
        assert_int_equal(level_fingerprint(before), level_fingerprint(after));
        assert_int_equal(story_of(before), story_of(after));
    }
}

TEST(later_content_works_on_when_it_has_lost_its_names_and_glyphs)
{
#define MARSH SMALL "[floor 1]\nregion = marsh\nawake = yes\n[map 1]\n@...t.\n.m..t>\n"
    assert_int_equal(
        story_of(level_of(&hexed_rules, false, hexed_future, MARSH)),
        story_of(level_of(&hexed_rules, false, hexed_future,
                          MARSH "[hex toad]\n[action leap]\n[enemy croak]\n[item newt]\n"
                                "[terrain mud]\nglyph = t\n[terrain moss]\nglyph = m")));
#define CASKETS "[cards]\nextras = casket\n"
    assert_int_equal(
        story_of(level_of(&cards_rules, false, cards_future, CASKETS)),
        story_of(level_of(&cards_rules, false, cards_future, CASKETS "[card gem]\neffect = harm")));
}

/* Adds a section that no run meets, under each id that an embedded level has. */
static void take_every_id(const struct level *level, struct buffer *own)
{
    struct buffer save = {0};
    struct session *session = session_create((struct level *)level, &(struct session_start){0});
    session_save(session, &save);
    char kind[16];
    char id[80];
    for (const char *at = save.bytes; (at = strstr(at + 1, "\n[level ")) != NULL;) {
        if (sscanf(at, " [level %15[a-z] %79[a-z_0-9]]", kind, id) != 2) {
            continue;
        }
        if (strcmp(kind, "region") == 0) {
            buffer_format(own, "[region %s]\nname = Mine\nfrom = 99\n", id);
        } else if (strstr("item object hex ability tier hero relic mark feature ending", kind) !=
                   NULL) {
            buffer_format(own, "[action %s]\n", id);
        }
    }
    session_destroy(session);
    buffer_free(&save);
}

TEST(every_mention_in_the_shipped_content_follows_a_renaming)
{
    struct level *level = level_of(&hexed_rules, false, NULL, "[edition 2]\n[hexed]");
    struct buffer own = {0};
    take_every_id(level, &own);
    assert_contains(own.bytes, "[action gold]");
    assert_contains(own.bytes, "[action fencer]");
    /* The level knows the edition, so it is dealt all that its earlier sections have renamed. */
    buffer_add(&own, "[edition 2]\n[hexed]");
    assert_int_equal(story_of(level),
                     story_of(level_of(&hexed_rules, true, NULL, buffer_text(&own))));
    buffer_free(&own);
}

static int32_t health_of_toad(const char *own)
{
    struct level *level = level_of(&hexed_rules, false, hexed_future, own);
    struct session *session = session_create(level, &(struct session_start){0});
    const int32_t health = hexed_find(session_state(session), "toad")->health;
    session_destroy(session);
    level_release(level);
    return health;
}

TEST(a_level_that_names_the_edition_changes_its_content_key_by_key)
{
    assert_int_equal(health_of_toad("[hexed]"), 50);
    assert_int_equal(health_of_toad("[enemy toad]\nstep = 5"), 1);
    assert_int_equal(health_of_toad("[edition 2]\n[enemy toad]\nstep = 5"), 50);
    assert_int_equal(health_of_toad("[edition 2]\n[enemy toad]\nhealth = 5"), 5);
    assert_int_equal(health_of_toad("[enemy toad]\n[edition 2]\n[enemy newt]"), 1);
}

/* Starts a level over a future in which old sections have changed, and two have come. */
static struct session *start_before_changes(const char *own)
{
    static const char future[] = "[edition 2]\n[enemy hound]\nhealth = 77\n[hexed]\ngold = 55\n"
                                 "[map 0]\n@>\n[hex omen]\n[item wand]\nweight = 5\n";
    struct level *level = level_of(&hexed_rules, false, future, own);
    struct session *session = session_create(level, &(struct session_start){0});
    level_release(level);
    check_stored(session);
    return session;
}

TEST(what_a_later_edition_changes_in_earlier_content_is_only_for_its_own_levels)
{
    struct session *old = start_before_changes("[hexed]");
    struct session *new = start_before_changes("[edition 2]\n[hexed]");
    assert_int_equal(hexed_find(session_state(old), "hound")->health, 4);
    assert_int_equal(hexed_view(session_state(old)).gold, 0);
    assert_int_equal(hexed_view(session_state(old)).width, 15);
    assert_int_equal(hexed_find(session_state(new), "hound")->health, 77);
    assert_int_equal(hexed_view(session_state(new)).gold, 55);
    assert_int_equal(hexed_view(session_state(new)).width, 2);
    session_destroy(new);
    session_destroy(old);
}

TEST(later_content_can_be_named_but_is_dealt_only_to_a_level_of_its_edition)
{
    struct session *old = start_before_changes("[hexed]\npack = wand");
    struct session *new = start_before_changes("[edition 2]\n[hex omen]\ndealt = no");
    assert_string_equal(hexed_view(session_state(old)).pack[0]->id, "wand");
    assert_false(hexed_find(session_state(old), "wand")->dealt);
    assert_false(hexed_find(session_state(old), "omen")->dealt);
    assert_true(hexed_find(session_state(old), "glass")->dealt);
    assert_true(hexed_find(session_state(new), "wand")->dealt);
    assert_false(hexed_find(session_state(new), "omen")->dealt);
    session_destroy(new);
    session_destroy(old);
}

TEST(a_levels_own_mistakes_are_still_named)
{
    static const char *const mistakes[][2] = {
        {"[edition two]", "whole number from 1 to 99"},
        {"[edition 3]\n[edition 2]", "from 3 to 99"},
        {"[edition 2]\nhealth = 3", "has no keys"},
        {"[enemy toad]\nhealth = 0", "from 1 to 999"},
        {"[edition 2]\n[item toad]", "another kind"},
        {"[edition 2]\n[terrain smoke]\neffects = damage 1", "cannot always be reached"},
    };
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        struct game_error error;
        assert_null(try_level(&hexed_rules, false, hexed_future, mistakes[i][0], &error));
        assert_contains(error.cause, mistakes[i][1]);
    }
}

static void add_many(struct buffer *text, const char *kind, char initial, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        buffer_format(text, "[%s %c_%c%c%c]\n", kind, initial, 'a' + i / 676, 'a' + i / 26 % 26,
                      'a' + i % 26);
    }
}

TEST(growth_pushes_no_level_over_a_limit)
{
    static const struct {
        const struct game_rules *rules;
        const char *kind;
        int32_t own; /* the most that 1.0 took */
        int32_t later;
    } crowds[] = {
        {&hexed_rules, "ability", 4, 20},   {&hexed_rules, "tier", 8, 20},
        {&hexed_rules, "enemy", 800, 2000}, {&hexed_rules, "terrain", 1, 240},
        {&cards_rules, "card", 18, 60},
    };
    for (size_t i = 0; i < COUNT_OF(crowds); i++) {
        struct buffer future = {0};
        struct buffer own = {0};
        buffer_add(&future, "[edition 2]\n");
        add_many(&future, crowds[i].kind, 'f', crowds[i].later);
        add_many(&own, crowds[i].kind, 'o', crowds[i].own);
        assert_int_equal(
            story_of(level_of(crowds[i].rules, false, NULL, buffer_text(&own))),
            story_of(level_of(crowds[i].rules, false, future.bytes, buffer_text(&own))));
        buffer_free(&own);
        buffer_free(&future);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_wins_every_clash_and_plays_as_it_did),
        cmocka_unit_test(later_content_works_on_when_it_has_lost_its_names_and_glyphs),
        cmocka_unit_test(every_mention_in_the_shipped_content_follows_a_renaming),
        cmocka_unit_test(a_level_that_names_the_edition_changes_its_content_key_by_key),
        cmocka_unit_test(
            what_a_later_edition_changes_in_earlier_content_is_only_for_its_own_levels),
        cmocka_unit_test(later_content_can_be_named_but_is_dealt_only_to_a_level_of_its_edition),
        cmocka_unit_test(a_levels_own_mistakes_are_still_named),
        cmocka_unit_test(growth_pushes_no_level_over_a_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
