/* The keys of Cards and Units: their released defaults, and which of them a fingerprint covers. */
#include "game/cards.h"
#include "game/core/overlay.h"
#include "game/memory.h"
#include "game/units.h"
#include "support/play.h"
#include "support/shipped.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

/* Levels in which a key matters. Each ends in the section that the key is added to. */
#define CARDS "[cards]\n"
#define BOARD "[board]\n@ +1\n-1 door\n[cards]\n"
#define CARD(keys) "[cards]\nextras = imp, bomb\nhealth = 99\n[card imp]\n" keys "\n"
#define IMP CARD("effect = harm\nchance = 30%")
#define HERO "[cards]\nhero = bard\n[hero bard]\n"
#define SECOND "[edition 2]\n"
#define BARD "[hero bard]\ndeck = green 4, red 1\n"
#define KING "[boss king]\n"
#define ACT "[act den]\nboss = king\n"
#define MAIN CARDS "max_health = 10\nhero = bard\n"
#define RUN(keys) SECOND MAIN "acts = den\n" keys "\n"
#define DEN SECOND BARD KING ACT "[relic charm]\n[tier storm]\n[card shop]\n" MAIN
#define IN_DEN DEN "acts = den\n"
#define WARE(keys) RUN("") BARD KING ACT "deck = imp 2\n[card imp]\neffect = heal\n" keys
#define SKILLED RUN("") KING ACT BARD "ability = heal 1\n"
#define IN_ACT RUN("") BARD KING ACT
#define UNITS "[units]\n"
#define PUZZLE "[units]\n[puzzle]\n"
#define COURSE "[course]\nS.#..\n....1\n.....\n" PUZZLE "cubes = 1\n"
#define WET "[board]\nU:~*\n" UNITS
#define LAB(keys) WET "[lab]\n" keys "\n"
#define ENDS "start = 0, 0\ngoal = 3, 0"
#define LESSON(keys) LAB(ENDS) "[lesson]\n" keys "\n"
#define TASK "task_text = Wade.\n"
#define TOOLS "tools = mud\n"
#define AIMS "aims = cost 1 >= 11\n"

enum weight { COSMETIC, AFFECTS_PLAY };

struct key {
    const char *section;
    const char *key;
    const char *level;
    const char *usual; /* its default since its release; NULL where that cannot be written */
    const char *other;
    enum weight weight;
};

static const struct key cards_keys[] = {
    {"cards", "name", CARDS, NULL, "Mine", COSMETIC},
    {"cards", "description", CARDS, NULL, "Mine.", COSMETIC},
    {"cards", "group", CARDS, NULL, "Mine", COSMETIC},
    {"cards", "order", CARDS, "1000", "7", COSMETIC},
    {"cards", "width", CARDS, "3", "4", AFFECTS_PLAY},
    {"cards", "height", CARDS, "3", "4", AFFECTS_PLAY},
    {"cards", "health", CARDS, "10", "11", AFFECTS_PLAY},
    {"cards", "max_health", CARDS, "0", "12", AFFECTS_PLAY},
    {"cards", "points_per_move", CARDS, "1", "2", AFFECTS_PLAY},
    {"cards", "points_per_level", CARDS, "10", "9", AFFECTS_PLAY},
    {"cards", "start_level", CARDS, "1", "2", AFFECTS_PLAY},
    {"cards", "red_chance_per_level", CARDS, "0.1", "11%", AFFECTS_PLAY},
    {"cards", "red_chance_max", CARDS, "50%", "49%", AFFECTS_PLAY},
    {"cards", "value_base", CARDS, "1", "2", AFFECTS_PLAY},
    {"cards", "value_per_level", CARDS, "1", "2", AFFECTS_PLAY},
    {"cards", "show_next", CARDS, "off", "yes", AFFECTS_PLAY},
    {"cards", "planner_par", CARDS "move_limit = 9\n", "no", "yes", COSMETIC},
    {"cards", "planner_buys_cards", IN_DEN, "no", "yes", COSMETIC},
    {"cards", "extras", CARDS, "", "blade", AFFECTS_PLAY},
    {"cards", "hero", CARDS, "", "thief", AFFECTS_PLAY},
    {"cards", "refill", CARDS, "?", "+", AFFECTS_PLAY},
    {"cards", "refill", BOARD "goal = exit\n", "blank", "stone", AFFECTS_PLAY},
    {"cards", "goal", BOARD "refill = .\n", "none", "exit", AFFECTS_PLAY},
    {"cards", "goal_health", CARDS, "0", NULL, AFFECTS_PLAY},
    {"cards", "move_limit", CARDS, "0", "9", AFFECTS_PLAY},
    {"cards", "par", BOARD "goal = exit\n", "0", "3", COSMETIC},
    {"card", "name", IMP, "imp", "Imp", COSMETIC},
    {"card", "description", IMP, "", "Small.", COSMETIC},
    {"card", "effect", "[cards]\nrefill = imp\n[card imp]\n", "nothing", "wall", AFFECTS_PLAY},
    {"card", "face", IMP, "monster", "troll", COSMETIC},
    {"card", "colour", IMP, "grey", "red", COSMETIC},
    {"card", "chance", CARD("effect = harm"), "0%", "1%", AFFECTS_PLAY},
    {"card", "value_base", IMP, "1", "2", AFFECTS_PLAY},
    {"card", "value_base", "[cards]\nvalue_base = 4\n[card red]\n", "4", "1", AFFECTS_PLAY},
    {"card", "value_spread", IMP, "100%", "0%", AFFECTS_PLAY},
    {"card", "growth", IMP, "0", "-1", AFFECTS_PLAY},
    {"card", "value_limit", IMP, "999999999", "2", AFFECTS_PLAY},
    {"card", "fuse", CARD("effect = bomb"), "3", "2", AFFECTS_PLAY},
    {"card", "contents", IMP, "", NULL, AFFECTS_PLAY},
    {"card", "remains", IMP, "imp", "coins", AFFECTS_PLAY},
    {"card", "remains", CARD("effect = bomb"), "blank", "stone", AFFECTS_PLAY},
    {"hero", "name", HERO, "You", "Bard", COSMETIC},
    {"hero", "description", HERO, "Its number is your health.", "Sings.", COSMETIC},
    {"hero", "face", HERO, "player", "witch", COSMETIC},
    {"hero", "blade_wear", HERO, "100%", "50%", AFFECTS_PLAY},
    {"hero", "poison_effect", HERO, "-1", "1", AFFECTS_PLAY},
    {"hero", "wraps", HERO, "no", "yes", AFFECTS_PLAY},
    {"cards", "base", SECOND CARDS, NULL, "gauntlet", AFFECTS_PLAY},
    {"cards", "fresh",
     SECOND "[board]\n@ +1\n-1 -1\n" CARDS "goal = clear\npar = 3\nmove_limit = 3\n", "no", "yes",
     AFFECTS_PLAY},
    {"cards", "coins", IN_DEN, "0", "1", AFFECTS_PLAY},
    {"cards", "relics", DEN, "", "charm", AFFECTS_PLAY},
    {"cards", "acts", DEN, "", "den", AFFECTS_PLAY},
    {"cards", "tiers", IN_DEN, "", "storm", AFFECTS_PLAY},
    {"cards", "merchant", IN_DEN, NULL, "shop", AFFECTS_PLAY},
    {"cards", "punch", IN_DEN, "3", "4", AFFECTS_PLAY},
    {"cards", "fury_period", IN_DEN, "6", "7", AFFECTS_PLAY},
    {"cards", "shop_health", IN_DEN, "6", "7", AFFECTS_PLAY},
    {"cards", "health_price", IN_DEN, "4", "5", AFFECTS_PLAY},
    {"cards", "discard_price", IN_DEN, "5", "6", AFFECTS_PLAY},
    {"cards", "restock_price", IN_DEN, "2", "3", AFFECTS_PLAY},
    {"card", "stock", WARE("price = 3\n"), "0", "5", AFFECTS_PLAY},
    {"hero", "ability", RUN("") KING ACT BARD, NULL, "heal 1", AFFECTS_PLAY},
    {"hero", "deck", SKILLED, NULL, NULL, AFFECTS_PLAY},
    {"hero", "health", SKILLED, "0", "5", AFFECTS_PLAY},
    {"hero", "ability_name", SKILLED, NULL, "Song", COSMETIC},
    {"hero", "ability_description", SKILLED, NULL, "Heals.", COSMETIC},
    {"hero", "charge", SKILLED, "8", "7", AFFECTS_PLAY},
    {"hero", "aimed", SKILLED, "no", "yes", AFFECTS_PLAY},
    {"act", "boss", IN_ACT, NULL, NULL, AFFECTS_PLAY},
    {"act", "shop_at", IN_ACT, "10", "9", AFFECTS_PLAY},
    {"act", "boss_at", IN_ACT, "20", "19", AFFECTS_PLAY},
    /* These are tried in every section that has the key and no row of its own above. */
    {NULL, "name", NULL, NULL, "Mine", COSMETIC},
    {NULL, "description", NULL, NULL, "Mine.", COSMETIC},
    {NULL, "face", NULL, NULL, "troll", COSMETIC},
    {NULL, "colour", NULL, NULL, "red", COSMETIC},
    {NULL, "art", NULL, NULL, "x.x.x.x/x.x.x.x/x.x.x.x/x.x.x.x/x.x.x.x/x.x.x.x", COSMETIC},
    {NULL, "mark", NULL, NULL, "m", COSMETIC},
    {NULL, "letter", NULL, NULL, "m", COSMETIC},
    {NULL, "feat", NULL, NULL, "Win.", COSMETIC},
    {NULL, "dealt", NULL, "yes", NULL, COSMETIC},
    {NULL, "wins", NULL, "0", "1", AFFECTS_PLAY},
    {NULL, "bosses", NULL, "0", "1", AFFECTS_PLAY},
    {NULL, "price", NULL, "0", "3", AFFECTS_PLAY},
    {NULL, "deck", NULL, "", "green 4", AFFECTS_PLAY},
    {NULL, "chance", NULL, "0%", NULL, AFFECTS_PLAY},
    {NULL, "value_base", NULL, "1", "2", AFFECTS_PLAY},
    {NULL, "value_spread", NULL, "100%", "0%", AFFECTS_PLAY},
    {NULL, "growth", NULL, "0", "1", AFFECTS_PLAY},
    {NULL, "value_limit", NULL, "999999999", "2", AFFECTS_PLAY},
    {NULL, "remains", NULL, NULL, "coins", AFFECTS_PLAY},
    {NULL, "on_take", NULL, NULL, "heal 1", AFFECTS_PLAY},
    {NULL, "on_turn", NULL, NULL, "heal 1", AFFECTS_PLAY},
    {NULL, "on_meet", NULL, NULL, "heal 1", AFFECTS_PLAY},
    {NULL, "on_kill", NULL, NULL, "heal 1", AFFECTS_PLAY},
    {NULL, "on_hurt", NULL, NULL, "heal 1", AFFECTS_PLAY},
    {NULL, "on_heal", NULL, NULL, "heal 1", AFFECTS_PLAY},
    {NULL, "on_spill", NULL, NULL, "heal 1", AFFECTS_PLAY},
    {NULL, "on_block", NULL, NULL, "heal 1", AFFECTS_PLAY},
    {NULL, "on_break", NULL, NULL, "heal 1", AFFECTS_PLAY},
    {NULL, "on_coins", NULL, NULL, "heal 1", AFFECTS_PLAY},
    {NULL, "on_deal", NULL, NULL, "heal 1", AFFECTS_PLAY},
    {NULL, "on_use", NULL, NULL, "heal 1", AFFECTS_PLAY},
    {NULL, "on_dying", NULL, NULL, "heal 1", AFFECTS_PLAY},
    {NULL, "on_death", NULL, NULL, "heal 1", AFFECTS_PLAY},
    {NULL, "on_arrive", NULL, NULL, "heal 1", AFFECTS_PLAY},
    {NULL, "on_fuse", NULL, NULL, "heal 1", AFFECTS_PLAY},
    {NULL, "on_gain", NULL, NULL, "heal 1", AFFECTS_PLAY},
    {NULL, "on_act", NULL, NULL, "heal 1", AFFECTS_PLAY},
    {0},
};

/* The levels for the rows that name no section. */
static const struct {
    const char *section;
    const char *level;
} homes[] = {
    {"card", WARE("")},
    {"hero", SKILLED},
    {"boss", RUN("") BARD ACT KING},
    {"relic", RUN("relics = charm") BARD KING ACT "[relic charm]\n"},
    {"tier", RUN("tiers = storm") BARD KING ACT "[tier storm]\n"},
    {"act", IN_ACT},
};

static const struct key units_keys[] = {
    {"units", "name", UNITS, NULL, "Mine", COSMETIC},
    {"units", "description", UNITS, NULL, "Mine.", COSMETIC},
    {"units", "group", UNITS, NULL, "Mine", COSMETIC},
    {"units", "order", UNITS, "100", "7", COSMETIC},
    {"units", "side", UNITS, "5  to  10", "5 to 9", AFFECTS_PLAY},
    {"units", "width", UNITS, NULL, "7", AFFECTS_PLAY},
    {"units", "height", UNITS, NULL, "7", AFFECTS_PLAY},
    {"units", "terrain", UNITS, "empty", "cave", AFFECTS_PLAY},
    {"units", "corridor", UNITS "terrain = maze\n", "1", "2", AFFECTS_PLAY},
    {"units", "loops", UNITS "terrain = maze\n", "10%", "11%", AFFECTS_PLAY},
    {"units", "rock", UNITS "terrain = cave\n", "44%", "45%", AFFECTS_PLAY},
    {"units", "units", UNITS, "1 to 5", "2 to 5", AFFECTS_PLAY},
    {"units", "units", "[board]\nU..\n" UNITS, "0", "1", AFFECTS_PLAY},
    {"units", "marks", UNITS, "0", "1", AFFECTS_PLAY},
    {"units", "gather", UNITS, "no", "yes", AFFECTS_PLAY},
    {"units", "solid", UNITS, "no", "yes", AFFECTS_PLAY},
    {"units", "goals", UNITS "solid = yes\n", "any", "own", AFFECTS_PLAY},
    {"units", "mud", WET, "3", "4", AFFECTS_PLAY},
    {"units", "water", WET, "5", "4", AFFECTS_PLAY},
    {"lab", "start", LAB("goal = 3, 0"), "0, 0", "1, 0", AFFECTS_PLAY},
    {"lab", "goal", LAB("start = 0, 0"), "3, 0", "2, 0", AFFECTS_PLAY},
    {"lab", "diagonals", LAB(ENDS), "no", "yes", AFFECTS_PLAY},
    {"lab", "panes", LAB(ENDS), "2", "3", AFFECTS_PLAY},
    {"lab", "pane_1", LAB(ENDS "\npanes = 1"), "dijkstra", "bfs", AFFECTS_PLAY},
    {"lab", "pane_2", LAB(ENDS), "astar", "bfs", AFFECTS_PLAY},
    {"lab", "pane_3", LAB(ENDS "\npanes = 4"), "greedy", "bfs", AFFECTS_PLAY},
    {"lab", "pane_4", LAB(ENDS "\npanes = 4"), "bidirectional", "greedy", AFFECTS_PLAY},
    {"lesson", "task_text", LESSON(TOOLS AIMS), "Wade.", "Swim.", COSMETIC},
    {"lesson", "tools", LESSON(TASK AIMS), "mud", "water", AFFECTS_PLAY},
    {"lesson", "aims", LESSON(TASK TOOLS), "cost 1 >= 11", "cost 1 >= 12", AFFECTS_PLAY},
    {"lesson", "hint", LESSON(TASK TOOLS AIMS), NULL, "Think.", COSMETIC},
    {"lesson", "moral_text", LESSON(TASK TOOLS AIMS), NULL, "Mud is slow.", COSMETIC},
    {"lesson", "solution", LESSON(TASK TOOLS AIMS), NULL, "mud 3 0", COSMETIC},
    {"puzzle", "cubes", PUZZLE, "3", "2", AFFECTS_PLAY},
    {"puzzle", "par", COURSE, NULL, "9", AFFECTS_PLAY},
    {"puzzle", "proved", COURSE "par = 7\n", "no", "yes", COSMETIC},
    {"puzzle", "solution", COURSE "par = 7\n", NULL, "2 1", COSMETIC},
    {"puzzle", "hint", COURSE, "", "Think.", COSMETIC},
    {"puzzle", "width", PUZZLE, "11", "10", AFFECTS_PLAY},
    {"puzzle", "height", PUZZLE, "7", "6", AFFECTS_PLAY},
    {"puzzle", "checkpoints", PUZZLE, "2", "1", AFFECTS_PLAY},
    {"puzzle", "walls", PUZZLE, "20%", "19%", AFFECTS_PLAY},
    {0},
};

struct traits {
    uint64_t fingerprint;
    uint64_t play;    /* a hash of a short game */
    char shown[8192]; /* the rest of what a player can tell */
};

static void show(const struct session *session, char *shown, size_t size)
{
    const struct level *level = session_level(session);
    size_t length =
        (size_t)snprintf(shown, size, "%d %d", level_info(level)->order, (int)level_par(level, 1));
    if (session_rules(session) == &units_rules) {
        const struct units_puzzle *puzzle = units_puzzle(session_state(session));
        snprintf(shown + length, size - length, " %d %s", puzzle != NULL && puzzle->proved,
                 puzzle == NULL ? "" : puzzle->hint);
        return;
    }
    const struct cards_kind *kind = NULL;
    for (size_t i = 0; (kind = cards_kind_used(session_state(session), i)) != NULL; i++) {
        length += (size_t)snprintf(shown + length, size - length, " %s %.30s %s %s", kind->name,
                                   kind->description, kind->face, kind->colour);
        assert_true(length < size);
    }
}

static struct traits traits_of(const struct game_rules *rules, const char *text)
{
    struct session *session = play_start(rules, text, 1);
    struct traits traits = {level_fingerprint(session_level(session))};
    struct random random = random_stream(1, 0);
    struct game_commands legal = {0};
    show(session, traits.shown, sizeof traits.shown);
    for (int move = 0; move < 40 && !session_status(session).over; move++) {
        session_list_legal(session, &legal);
        assert_null(
            session_apply(session, &legal.items[random_below(&random, (int32_t)legal.count)]));
        traits.play = random_mix(traits.play, (int64_t)rules->digest(session_state(session)));
    }
    commands_free(&legal);
    session_destroy(session);
    return traits;
}

static struct traits traits_with(const struct game_rules *rules, const struct key *key,
                                 const char *value)
{
    char text[256];
    snprintf(text, sizeof text, "%s%s = %s", key->level, key->key, value);
    return traits_of(rules, text);
}

static bool are_one_game(struct traits one, struct traits other)
{
    assert_true(one.fingerprint != other.fingerprint || one.play == other.play);
    return one.fingerprint == other.fingerprint;
}

/* Such a key has no default, so its row gives any value as the usual one. */
static bool is_required(const struct game_rules *rules, const struct key *key)
{
    const struct field *field = overlay_kind(rules->sections, key->section)->fields;
    while (strcmp(field->key, key->key) != 0) {
        field++;
    }
    return field->required && key->usual != NULL;
}

static void check_key(const struct game_rules *rules, const struct key *key)
{
    const struct traits without = is_required(rules, key) ? traits_with(rules, key, key->usual)
                                                          : traits_of(rules, key->level);
    const struct traits usual = key->usual == NULL ? without : traits_with(rules, key, key->usual);
    if (!are_one_game(without, usual) || strcmp(without.shown, usual.shown) != 0) {
        fail_msg("[%s] %s no longer defaults to '%s'", key->section, key->key, key->usual);
    }
    if (key->other != NULL &&
        are_one_game(without, traits_with(rules, key, key->other)) != (key->weight == COSMETIC)) {
        fail_msg("the fingerprint is wrong about [%s] %s", key->section, key->key);
    }
}

static void check_field(const struct game_rules *rules, const struct key *keys, const char *section,
                        const struct field *field)
{
    const struct key *key = keys;
    while (key->key != NULL && ((key->section != NULL && strcmp(key->section, section) != 0) ||
                                strcmp(key->key, field->key) != 0)) {
        key++;
    }
    struct key placed = *key;
    for (size_t i = 0; key->section == NULL && i < COUNT_OF(homes); i++) {
        if (strcmp(homes[i].section, section) == 0) {
            placed.section = section;
            placed.level = homes[i].level;
        }
    }
    if (key->key == NULL || placed.level == NULL || field->cosmetic != (key->weight == COSMETIC)) {
        fail_msg("[%s] %s needs a row here that agrees with its table", section, field->key);
    } else if (key->section == NULL) {
        check_key(rules, &placed);
    }
}

static void check_keys(const struct game_rules *rules, const struct key *keys)
{
    for (const struct key *key = keys; key->section != NULL; key++) {
        check_key(rules, key);
    }
    for (const struct game_section *section = rules->sections; section->kind != NULL; section++) {
        for (const struct field *field = section->fields; field != NULL && field->key != NULL;
             field++) {
            check_field(rules, keys, section->kind, field);
        }
    }
}

TEST(every_key_of_cards_keeps_its_default_and_counts_only_if_it_affects_play)
{
    check_keys(&cards_rules, cards_keys);
}

TEST(every_key_of_units_keeps_its_default_and_counts_only_if_it_affects_play)
{
    check_keys(&units_rules, units_keys);
}

#define KIND_A "[card a]\neffect = harm\nchance = 9%\n"
#define KIND_B "[card b]\neffect = heal\nchance = 9%\n"

static const struct {
    const struct game_rules *rules;
    const char *one;
    const char *other;
    enum weight difference;
} pairs[] = {
    {&cards_rules, CARDS "health = 5\nwidth = 4", "; Mine\n[CARDS]\nwidth: 4\n# note\nhealth=5",
     COSMETIC},
    {&cards_rules, CARDS, CARDS "[board]\n? ? ?\n? @ ?\n? ? ?", COSMETIC},
    {&cards_rules, CARDS, CARDS "[card troll]\ngrowth = 5\n[hero thief]\nwraps = no", COSMETIC},
    {&cards_rules, CARDS, CARDS "[card red]\nremains = stone\nfuse = 1\nchance = 5%", COSMETIC},
    {&cards_rules, CARDS "extras = blade, bomb", CARDS "extras = bomb, blade", COSMETIC},
    {&cards_rules, CARDS "[deck]\nblade3", CARDS "[deck]\nblade3\n[card blade]\nvalue_base = 9",
     COSMETIC},
    {&cards_rules, CARDS "[deck]\nblade", CARDS "[deck]\nblade\n[card blade]\nvalue_base = 9",
     AFFECTS_PLAY},
    {&cards_rules, CARDS "[deck]\n+1 -1", CARDS "[deck]\n-1 +1", AFFECTS_PLAY},
    {&cards_rules, CARDS "[board]\n@ ?\n? +1", CARDS "[board]\n@ ?\n? +2", AFFECTS_PLAY},
    {&cards_rules, CARDS "[board]\n@ ?\n? ?", CARDS "[board]\n? @\n? ?", AFFECTS_PLAY},
    {&cards_rules, BOARD "goal = health\ngoal_health = 11", BOARD "goal = health\ngoal_health = 12",
     AFFECTS_PLAY},
    {&cards_rules, CARDS "extras = chest", CARDS "extras = chest\n[card chest]\ncontents = green",
     AFFECTS_PLAY},
    /* A card that is met only in a chest, and one that is met only after a blast. */
    {&cards_rules, CARDS "extras = chest", CARDS "extras = chest\n[card shield]\nvalue_limit = 2",
     AFFECTS_PLAY},
    {&cards_rules, CARDS "extras = bomb", CARDS "extras = bomb\n[card coins]\nvalue_limit = 2",
     AFFECTS_PLAY},
    /* The order of two kinds that are dealt decides which of them a seed gives. */
    {&cards_rules, CARDS "extras = a, b\n" KIND_A KIND_B, CARDS "extras = a, b\n" KIND_B KIND_A,
     AFFECTS_PLAY},
    {&cards_rules, CARDS "[deck]\na b\n" KIND_A KIND_B, CARDS "[deck]\na b\n" KIND_B KIND_A,
     COSMETIC},
    {&units_rules, COURSE, COURSE "par = 7", COSMETIC},
    {&units_rules, UNITS, UNITS "corridor = 3\nloops = 0%\nrock = 9%", COSMETIC},
    {&units_rules, UNITS "width = 4\nheight = 5", UNITS "height = 5\nwidth = 4\nside = 9",
     COSMETIC},
    {&units_rules, UNITS "[board]\nU . *", UNITS "[board]\n..*\n[crowd]\n0 0", COSMETIC},
    {&units_rules, UNITS "[board]\nU.*", UNITS "[board]\n.U*", AFFECTS_PLAY},
    {&units_rules, UNITS "[board]\nU.*", UNITS "[board]\nU.#", AFFECTS_PLAY},
    {&units_rules, UNITS "[board]\nU...", UNITS "[board]\nU.\n..", AFFECTS_PLAY},
    {&units_rules, PUZZLE "par = 9\n[course]\nS.1\n..2", PUZZLE "par = 9\n[course]\nS.2\n..1",
     AFFECTS_PLAY},
    {&units_rules, PUZZLE "par = 9\n[course]\nS.1\n...", PUZZLE "par = 9\n[course]\nS.1\n.#.",
     AFFECTS_PLAY},
};

TEST(a_fingerprint_follows_what_a_level_can_meet_and_not_how_it_is_written)
{
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        if (are_one_game(traits_of(pairs[i].rules, pairs[i].one),
                         traits_of(pairs[i].rules, pairs[i].other)) !=
            (pairs[i].difference == COSMETIC)) {
            fail_msg("the fingerprint is wrong about:\n%s", pairs[i].other);
        }
    }
}

/* Records are stored under fingerprints, so the way that they are worked out is a format too. */
TEST(fingerprints_stay_what_they_were)
{
    static const struct {
        const struct game_rules *rules;
        const char *id;
        uint64_t fingerprint;
    } known[] = {
        {&cards_rules, "classic", 0xea3ec6b0497b67cd},
        {&cards_rules, "dungeon", 0xa79fa0c1176c8d67},
        {&cards_rules, "puzzles/22-restock", 0xeb5df3049fb452d7},
        {&units_rules, "daily", 0xf3273562a121c09f},
        {&units_rules, "maze", 0x500354396a556049},
        {&units_rules, "puzzles/01-first-cube", 0x4365bb9a75188f64},
    };
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        struct level *level = play_shipped_level(known[i].rules, known[i].id);
        assert_int_equal(level_fingerprint(level), known[i].fingerprint);
        level_release(level);
    }
}

TEST(all_games_read_what_menus_say_alike)
{
    for (const struct game_rules *const *rules = shipped_games; *rules != NULL; rules++) {
        struct buffer text = {0};
        struct game_error error;
        buffer_format(&text,
                      "[%s]\nname = \"Mine; all\"\ngroup = G\ndescription = %01000d\norder = 9999",
                      (*rules)->name, 0);
        struct level *level = play_level(*rules, buffer_text(&text));
        assert_string_equal(level_info(level)->name, "Mine; all");
        assert_string_equal(level_info(level)->group, "G");
        assert_int_equal(strlen(level_info(level)->description), 1000);
        assert_int_equal(level_info(level)->order, 9999);
        level_release(level);
        buffer_add_char(&text, '9');
        assert_null(play_try_level(*rules, buffer_text(&text), &error));
        assert_contains(error.cause, "from 0 to 9999");
        assert_int_equal(error.line, 5);
        buffer_free(&text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_key_of_cards_keeps_its_default_and_counts_only_if_it_affects_play),
        cmocka_unit_test(every_key_of_units_keeps_its_default_and_counts_only_if_it_affects_play),
        cmocka_unit_test(a_fingerprint_follows_what_a_level_can_meet_and_not_how_it_is_written),
        cmocka_unit_test(fingerprints_stay_what_they_were),
        cmocka_unit_test(all_games_read_what_menus_say_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
