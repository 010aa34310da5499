/* A short scene for every card, relic, boss, hero and tier that Adventure brings. */
#include "game/cards/table.h"

#include "game/memory.h"

#include <ctype.h>
#include <string.h>

struct scene {
    const char *id;
    const char *keys;  /* beside those that bring it in */
    const char *board; /* `/` ends a row. A second row of blanks is added where there is none. */
    const char *moves; /* u d l r; in capitals the ability that way, and x the ability */
    /* Health, blade, shields, poison and coins; ~ the charge; then the board, with ! a threat. */
    const char *after;
};

#define TESTER "hero = tester"

static const struct scene scenes[] = {
    {"rat", "", "@ . rat3/. . +5", "du", "10 0 0 0 0: @ . rat3/. . +4"},
    {"slime", "", "@ slime5", "r", "5 0 0 0 0: slime3 @"},
    {"spider", "", "@ spider2", "r", "7 0 0 2 0: . @"},
    {"spider", "", "@ blade2 spider2", "rr", "10 0 0 0 0: . . @"},
    {"wolf", "", "@ . . wolf4", "dudududu", "9 0 0 0 0: @ wolf4 . ."},
    {"archer", "", "@ . archer3", "dudu", "10 0 0 0 0: @!2 .!2 archer3/. . .!2"},
    {"archer", "", "@ . archer3", "dudur", "8 0 0 0 0: . @ archer3"},
    {"archer", "", "@ . archer3", "dudud", "10 0 0 0 0: . . archer3/@ . ."},
    {"cutpurse", "coins = 5", "@ . cutpurse3", "rr", "6 0 0 0 8: . . @"},
    {"bat", "", "@ . bat3", "r", "9 0 0 0 0: . @ bat4"},
    {"ghost", "", "@ shield1 blade9 ghost5", "rrr", "6 9 1 0 0: . . . @"},
    {"skeleton", "", "@ skeleton4", "rdl", "6 0 0 0 0: skeleton3 ./@ ."},
    {"bones", "", "@ bones2", "r", "10 1 0 0 0: . @"},
    {"beetle", "", "@ blade9 beetle2", "rr", "10 3 0 0 0: . . @"},
    {"shaman", "", "@ +1 shaman2/. . -1", "du", "10 0 0 0 0: @ +1 shaman2/. . -2"},
    {"mimic", "", "@ mimic3", "r", "7 0 0 0 3: . @"},
    {"rival", "", "@ . . rival3", "du", "10 0 0 0 0: @ . rival4 ."},
    {"rival", "", "@ . rival3", "dur", "6 0 0 0 4: . @ ."},
    {"golem", "", "@ golem4", "r", "6 0 1 0 0: . @"},
    {"imp", "", "@ imp2 -5/. -3 .", "r", "8 0 0 0 0: . @ -2/. coins3 ."},
    {"spikes", "", "@ blade5 spikes3", "rr", "7 5 0 0 0: . . @"},
    {"curse", TESTER, "@ curse", "r", "9 0 0 0 0 ~18: . @"},

    {"merchant", "", "@ merchant", "rl", "10 0 0 0 0: @ ."},
    {"purse", "", "@ purse4", "r", "10 0 0 0 4: . @"},
    {"bow", "", "@ bow3 -5 -3/. -5 . .", "r", "10 0 0 0 0: . @ -2 coins3/. -5 . ."},
    {"fireball", "", "@ fireball3 -5 -3/. -5 . .", "r", "10 0 0 0 0: . @ -2 -3/. -2 . ."},
    {"lightning", "", "@ lightning3 -2 -6", "r", "10 0 0 0 0: . @ -2 -3"},
    {"whetstone", "", "@ blade2 whetstone3", "rr", "10 5 0 0 0: . . @"},
    {"axe", "", "@ axe4 -5", "r", "10 4 0 0 0: . @ -3"},
    {"sapling", "", "@ . sapling2", "rr", "13 0 0 0 0: . . @"},
    {"elixir", "", "@ +9 elixir4", "rr", "22 0 0 0 0: . . @"},
    {"campfire", "", "@ . campfire", "rlrlrlrl", "18 0 0 0 0: @ . ."},
    {"campfire", "", "@ . . campfire", "r", "10 0 0 0 0: . @ . campfire"},
    {"ballista", "", "@ . ballista/. -4 -4", "du", "10 0 0 0 0: @ . ballista/. -4 -3"},
    {"wormhole", "", "@ wormhole . ./. . . -5", "r", "10 0 0 0 0: . . . ./. . @ -1"},
    {"crystal", TESTER, "@ crystal5", "xr", "14 1 0 0 0 ~6: . @"},
    {"mirror", "", "@ mirror -1 +3 +1", "rrrr", "16 0 0 0 0: . . . . @"},
    {"frost", "", "@ frost2 -5/-2 . .", "r", "10 0 0 0 0: . @ -3/coins2 . ."},
    {"midas", "", "@ midas -2 -7", "r", "10 0 0 0 0: . @ -2 purse7"},
    {"fairy", "", "@ . fairy9", "du", "10 0 0 0 0: @ . ./. . fairy9"},
    {"altar", "", "@ altar5", "r", "8 5 0 0 0: . @"},
    {"nest", "", "@ . . nest3", "rrr", "10 0 0 0 4: . . . @"},

    {"clover", "", "@ +1 +1 +1 +3", "rrrr", "19 0 0 0 0: . . . . @"},
    {"powder", "", "@ blade2 -2 -5/. . -3 .", "rr", "10 0 0 0 0: . . @ -2/. . coins3 ."},
    {"plague", "", "@ poison3 -5", "r", "9 0 0 2 0: . @ -3"},
    {"fang", "", "@ -3", "r", "8 0 0 0 0: . @"},
    {"fang", "", "@ -10", "r", "0 0 0 0 0: . @"},
    {"warrant", "", "@ -3", "r", "7 0 0 0 1: . @"},
    {"chalice", "", "@ +14", "r", "20 4 0 0 0: . @"},
    {"thorns", "", "@ -2 -5", "r", "8 0 0 0 0: . @ -4"},
    {"aegis", "", "@ -3 -5", "r", "10 0 0 0 0: . @ -2"},
    {"hourglass", TESTER, "@ -2", "xr", "9 0 0 0 0 ~4: . @"},
    {"anvil", "", "@ blade2", "r", "10 6 0 0 0: . @"},
    {"phoenix", "", "@ -30 -30", "rr", "-18 0 0 0 0: . . @"},
    {"lance", "", "@ . . -5", "rr", "10 0 0 0 0: . . @ -3"},
    {"compass", "", "@ . .", "rldudu", "10 0 1 0 0: @ . ."},
    {"magnet", "", "@ coins2", "r", "11 0 0 0 2: . @"},
    {"sling", "", "@ coins2 -9 -5", "r", "10 0 0 0 2: . @ -9 -3"},
    {"heartstone", "", "@ +20", "r", "27 0 0 0 0: . @"},
    {"warpaint", "", "@ -5 +9 -5", "rrr", "12 0 0 0 0: . . . @"},
    {"halo", "", "@ +1 -5", "r", "11 0 0 0 0: . @ -3"},
    {"buckler", "", "@ blade2 -2", "rr", "10 0 1 0 0: . . @"},
    {"drum", TESTER, "@ . -5", "x", "10 1 0 0 0 ~0: @ . -4"},
    {"censer", TESTER, "@ .", "x", "14 1 0 0 0 ~0: @ ."},
    {"rain", "", "@ . +2", "du", "10 0 0 0 0: @ . +3"},
    {"knuckles", "", "@ -5 blade1 -3", "rrr", "4 0 0 0 0: . . . @"},
    {"gland", "", "@ poison3", "r", "9 2 0 2 0: . @"},
    {"piggy", "coins = 14", "@ .", "rlrlrlr", "10 0 0 0 16: . @"},
    {"banner", "[deck]\nmage9", "@ .", "r", "10 4 2 0 0: mage9 @"},
    {"net", "[deck]\n-2 -2 -2 -2 -2", "@ . . . . .", "rrrrr", "10 0 0 0 0: -2 -2 -2 -2 coins2 @"},
    {"oil", "", "@ blade2 .", "rr", "10 3 0 0 0: . . @"},
    {"laurel", "", "@ blade3 -2 -2", "rrr", "9 0 0 0 2: . . . @"},
    {"spiked", "", "@ . -5", "r", "10 0 1 0 0: . @ -4"},
    {"domino", "", "@ -1 -2 -5", "r", "9 0 0 0 0: . @ coins2 -3"},
    {"ring", TESTER, "@ -4", "xr", "7 0 0 0 0 ~4: . @"},
    {"crown", "", "@ +10", "r", "20 0 0 0 1: . @"},

    {"rat_king", "", "@ . . rat_king9/. +5 . .", "dud",
     "10 0 0 0 0: . . rat_king9 ./@!4 +4!4 .!4 .!4"},
    {"rat_king", "", "@ blade4 rat_king9", "rrr", "15 0 0 0 6: . @ ."},
    {"ogre", "", "@ -1 -2 -3/. . . ogre9", "dud", "10 0 0 0 0: . -2 -3 -1!5/@ . .!5 ogre9"},
    {"lich", "[deck]\n+5", "@ . . lich9", "r", "10 0 0 0 0: -3 @ . lich9"},
    {"widow", "", "@ +3 . widow9", "r", "9 0 0 2 0: . @ . widow9"},
    {"widow", "", ". . ./@ . widow9/. . .", "udr", "7 0 0 0 0: . . ./@!5 widow6 ./.!5 . ."},
    {"ogre", "[deck]\nogre9", "@ . .", "r", "10 0 0 0 0: ogre9 @!5 ./.!5 . ."},
    {"dragon", "", "@ blade9 dragon30", "rr", "6 0 0 0 0: . @ dragon19"},
    {"mage", "", "@ . . ./. . . mage9", "rr", "9 0 0 0 0: . . @ ./. . . mage9"},

    {"knight", "", "@ -6/-3 .", "x", "20 0 0 0 0 ~0: @ -3/coins3 ."},
    {"knight", "", "@ -6", "xr", "17 0 0 0 0 ~1: . @"},
    {"knight", "", "@ blade4 -4/-1 . .", "xrr", "20 2 0 0 0 ~6: . . @/coins1 . ."},
    {"thief", "", "@ -6 +1", "Ru", "17 0 0 0 0 ~1: -4 . +1/. @ ."},
    {"witch", "", "@ -6/-4 .", "duRr", "14 0 0 5 0 ~1: . @"},
    {"ranger", "", "@ -5 +1 -5", "R", "20 0 0 0 0 ~1: . -2 @ -3"},
    {"tinker", "", "@ bomb4 -9", "rL", "18 0 0 0 0 ~0: coins3 @ ."},

    {"famine", "", "@ . +5", "dudud", "10 0 0 0 0 ~20 of 1: . . +4/@ . ."},
    {"rust", "", "@ blade3 . .", "rrr", "10 2 0 0 0 ~20 of 1: . . . @"},
    {"hex", "", "@ .", "", "10 0 0 0 0 ~20 of 2: @ ."},
    {"hex", "", "@ poison1 poison1 poison1 poison1 +30", "rrrrr",
     "19 0 0 0 0 ~20 of 2: . curse1 . curse1 . @"},
    {"siege", "", "@ .", "dudududu", "10 0 0 0 0 ~20 of 1: @!3 .!3"},
    {"wrath", "", "@ . -2", "dudududu", "10 0 0 0 0 ~20 of 1: @ . -3"},
};

static void add_board(struct buffer *text, const char *board)
{
    buffer_add(text, "\n[board]\n");
    for (const char *at = board; *at != '\0'; at++) {
        buffer_add_char(text, (char)(*at == '/' ? '\n' : *at));
    }
    if (strchr(board, '/') == NULL) {
        buffer_add(text, "\n.");
        for (const char *at = board; (at = strchr(at, ' ')) != NULL; at++) {
            buffer_add(text, " .");
        }
    }
}

static struct session *stage(const struct scene *scene, enum cards_role role)
{
    static const char *const bringers[] = {[CARDS_ROLE_RELIC] = "refill = blank\nrelics",
                                           [CARDS_ROLE_HERO] = "refill = blank\nhero",
                                           [CARDS_ROLE_TIER] =
                                               "hero = tester\nacts = quiet\ntiers"};
    struct buffer text = {0};
    buffer_format(&text, "[edition 3]\n[cards]\nmax_health = 20\n%s = %s\n%s",
                  role < CARDS_ROLE_RELIC ? "refill" : bringers[role],
                  role < CARDS_ROLE_RELIC ? "blank" : scene->id, scene->keys);
    add_board(&text, scene->board);
    buffer_add(&text, "\n[hero tester]\ndeck = blank\nability = sharpen 1\ncharge = 20\n"
                      "[act quiet]\nboss = ogre\n");
    struct level *level = play_level(&cards_rules, text.bytes);
    struct profile profile = {0};
    const struct game_outset outset = {NULL, role == CARDS_ROLE_TIER ? scene->id : NULL, true};
    assert_true(cards_rules.set_out(level_data(level), &outset, &profile, &(const char *){NULL},
                                    &(struct game_error){0}));
    struct session *session =
        session_create(level, &(struct session_start){1, .profile = &profile});
    profile_free(&profile);
    level_release(level);
    buffer_free(&text);
    return session;
}

static void spell_cell(const struct session *session, struct point cell, struct buffer *out)
{
    static const char *const signs[][2] = {
        {"player", "@"}, {"blank", "."}, {"green", "+"}, {"red", "-"}};
    const struct cards_card card = table_card(session, cell.x, cell.y);
    const char *word = card.kind->id;
    for (size_t i = 0; i < COUNT_OF(signs); i++) {
        word = strcmp(card.kind->id, signs[i][0]) == 0 ? signs[i][1] : word;
    }
    buffer_format(out, "%s%s", cell.x > 0 ? " " : cell.y > 0 ? "/" : "", word);
    if (card.kind->has_value) {
        buffer_format(out, "%d", (int)card.value);
    }
    if (cards_threat(session_state(session), cell) > 0) {
        buffer_format(out, "!%d", cards_threat(session_state(session), cell));
    }
}

/* A second row of nothing but blanks is left out. */
static void spell(const struct session *session, struct buffer *out)
{
    const struct cards_view view = table_view(session);
    buffer_format(out, "%d %d %d %d %d", (int)view.health, (int)view.blade, (int)view.shields,
                  (int)view.poison, (int)view.coins);
    if (view.hero->charge > 0) {
        buffer_format(out, " ~%d", view.charge);
    }
    if (view.act_count > 0) {
        buffer_format(out, " of %d", view.deck_size);
    }
    buffer_add(out, ": ");
    for (int32_t i = 0; i < view.width * view.height; i++) {
        spell_cell(session, (struct point){i % view.width, i / view.width}, out);
    }
    char *second = strchr(out->bytes, '/');
    if (second[strspn(second, "/. ")] == '\0') {
        *second = '\0';
    }
}

static void act_out(const struct scene *scene, enum cards_role role)
{
    static const char ways[] = "udlr";
    struct session *session = stage(scene, role);
    struct buffer seen = {0};
    struct buffer expected = {0};
    for (const char *move = scene->moves; *move != '\0'; move++) {
        const char *way = strchr(ways, tolower(*move));
        const struct game_command command = {way != NULL && islower(*move) ? CARDS_MOVE : CARDS_USE,
                                             way != NULL,
                                             {way == NULL ? 0 : (int32_t)(way - ways)}};
        assert_null(session_apply(session, &command));
    }
    buffer_format(&seen, "%s: ", scene->id);
    buffer_format(&expected, "%s: %s", scene->id, scene->after);
    spell(session, &seen);
    assert_string_equal(seen.bytes, expected.bytes);
    buffer_free(&seen);
    buffer_free(&expected);
    session_destroy(session);
}

TEST(all_that_has_triggers_has_a_scene_and_plays_it)
{
    struct level *level = play_shipped_level(&cards_rules, "adventure");
    struct cards_entry entry;
    size_t played = 0;
    for (enum cards_role role = 0; role <= CARDS_ROLE_TIER; role++) {
        for (size_t i = 0; cards_collection(level, NULL, role, i, &entry); i++) {
            const size_t before = played;
            for (const struct scene *scene = scenes; scene < scenes + COUNT_OF(scenes); scene++) {
                if (strcmp(scene->id, entry.kind->id) == 0) {
                    act_out(scene, role);
                    played++;
                }
            }
            if (played == before && entry.kind->rules[0] != '\0') {
                fail_msg("%s has no row in `scenes` of " __FILE__, entry.kind->id);
            }
        }
    }
    assert_int_equal(played, COUNT_OF(scenes));
    level_release(level);
}

TEST(a_boss_does_what_it_has_announced)
{
    struct session *session =
        table_start("refill = blank\nhealth = 99", "@ . . . . . rat_king9\n. . . . . . .");
    for (int32_t move = 0; move < 9; move++) {
        struct cards_intent intent;
        bool will_aim = false;
        for (int32_t cell = 0; cell < 14; cell++) {
            for (size_t i = 0; cards_intent(session_state(session),
                                            (struct point){cell % 7, cell / 7}, i, &intent);
                 i++) {
                will_aim |= intent.moves == 1 && strcmp(intent.deed, "takes aim") == 0;
            }
        }
        play(session, move % 2 == 0 ? "move down" : "move up");
        assert_int_equal(will_aim, move % 3 == 2);
        assert_int_equal(cards_threat(session_state(session), table_view(session).player) > 0,
                         will_aim);
    }
    session_destroy(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_that_has_triggers_has_a_scene_and_plays_it),
        cmocka_unit_test(a_boss_does_what_it_has_announced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
