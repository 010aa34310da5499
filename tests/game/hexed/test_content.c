/* The rule of every shipped entry. Nothing here depends on a number that balance may change. */
#include "game/hexed/arena.h"
#include "game/memory.h"
#include "support/play.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

#define TOUGH(enemy) "[enemy " enemy "]\nhealth = 99\n"
#define FRAIL(enemy) "[enemy " enemy "]\nhealth = 1\n"

static const struct scene terrain[] = {
    {"1@2>", "1 wall, 2 floor", NULL, "move left, move right",
     "refused blocked; acted hero step 2"},
    {"@1.9>", "1 door", NULL, "wait, move right", "acted hero step; terrain doorway; sighted post"},
    {"@1.9>", "1 grass", NULL, "move right", "terrain stubble; sighted post"},
    {"@..2212>", "1 grass, 2 stubble", "kindle", "ability right",
     "terrain fire; terrain fire; terrain fire; terrain fire; terrain fire"},
    {"@1#>", "1 water", "kindle", "ability right", "used kindle; !terrain"},
    {"@91>", "1 pit", NULL, "shove right", "died post pit"},
    {"1@91>", "1 spikes", NULL, "shove right, move left", "hurt post spikes; hurt hero spikes"},
    {"@...>", NULL, "kindle", "ability right, move right, until terrain ash", "hurt hero fire"},
    {"@91>", "1 lava", NULL, "shove right", "hurt post lava"},
    {"@9111:>", "1 ice", NULL, "shove right", "died post pit"},
    {"@1.>", "1 ice", "kindle", "ability right", "terrain water"},
    {"@1..>", "1 web", NULL, "move right, wait",
     "terrain floor; affected hero delay; !acted hero wait 1"},
    {"@1>", "1 bones", NULL, "move right", "terrain floor"},
    {"@1.>", "1 rubble", NULL, "move right", "moved hero; !acted hero step 2"},
    {"@1.>", "1 water", NULL, "move right", "moved hero; !acted hero step 2"},
    {"@1.>", "1 cracked", NULL, "move right, strike right, move right",
     "refused blocked; terrain rubble; moved hero"},
    {"@12>", "1 bars, 2 bowman", NULL, "move right, until hurt hero",
     "refused blocked; hurt hero loose"},
    {"2@1>", "1 gate, 2 lever", NULL, "move right, interact, move right, interact left",
     "refused blocked; terrain doorway; moved hero"},
    {"@.9119>", "1 keg", NULL, "move right, shove right",
     "attacked keg; hurt post keg; attacked keg; !hurt hero"},
    {"@19>", "1 brazier", NULL, "strike right", "terrain fire; hurt post fire"},
    {"@91>", "1 thorns", NULL, "shove right", "hurt post shove; hurt post thorns"},
    {"@12>", "1 statue, 2 bowman", NULL, "wait", "spent bowman rest; !announced"},
    {"1@21>", "1 rune, 2 brute", NULL, "wait, shove right, move left",
     "spent brute drain 1; candle"},
    {"@1.2>", "1 smoke, 2 bowman", NULL, "wait", "!announced"},
};

static const struct scene enemies[] = {
    {"1@.........>", "1 hound", NULL,
     "move right, move right, move right, move right, move right, move right",
     "moved hound; hurt hero bite"},
    {"@1...9>", "1 rat", NULL, "until hurt hero nip, move right", "attacked rat squeal; woke post",
     "[enemy post]\nnotice = 1\n" FRAIL("rat"), true},
    {"@19>", "1 ogre", NULL, "until hurt post smash", "hurt hero smash"},
    {"@...1>", "1 archer", NULL, "until hurt hero shoot", "!moved archer"},
    {"@..1>", "1 egg", NULL, "until spawned spider", "attacked egg hatch; !moved egg"},
    {"@..1>", "1 spider", NULL, "until hurt hero fang",
     "attacked spider spit; affected hero delay; moved spider"},
    {"@1.> ....", "1 slime", NULL, "until hurt hero engulf, move right, until hurt hero cling",
     "attacked slime split; spawned droplet; spawned droplet; affected hero delay", FRAIL("slime")},
    {"@1:>", "1 slime", NULL, "shove right", "died slime; !spawned"},
    {"@19>", "1 bomber", NULL, "until died bomber", "hurt hero detonate; hurt post detonate"},
    {"@1....>", "1 thief", "knife", "until gold snatch, wait, wait, wait, use 1 right",
     "thrown thief; died thief; gold thief", FRAIL("thief")},
    {"2@..1>", "1 drummer, 2 brute", NULL, "until affected brute hurry, until hurt hero",
     "attacked drummer drum; !spent brute slam 6", "[action drum]\ncost = 2"},
    {"@...1>", "1 butcher", NULL, "until hurt hero stamp",
     "hurt hero hook; thrown hero; hurt hero cleave"},
    {"@1.>", "1 snuffer", NULL, "strike right, shove right, until hurt hero snuff",
     "blocked snuffer immune; refused heavy"},
    {"@1>", "1 ghoul", NULL, "move right, until healed ghoul", "hurt hero gnaw", TOUGH("ghoul")},
    {"@...1>", "1 miser", NULL, "until hurt hero charge, wait, wait, move right",
     "thrown miser; hurt miser; spent miser drain", TOUGH("miser")},
    {"@1>", "1 gargoyle", NULL, "wait, wait, wait, wait, wait, wait",
     "spent gargoyle rest 1; !hurt"},
    {"@1>", "1 gargoyle", NULL, "wait", "hurt hero rake", "[hexed]\nwait_cost = 6"},
    {"@1>", "1 duelist", NULL, "move right, move right, wait, move right, until hurt hero thrust",
     "hurt duelist; blocked duelist parry; hurt duelist", TOUGH("duelist")},
    {".@...1:>", "1 echo", NULL, "move left", "moved echo; died echo pit"},
    {"@.1>", "1 echo", NULL, "until hurt hero lash", "!moved"},
    {"@.::1>", "1 bat", NULL, "until hurt hero swoop",
     "moved bat; moved bat; moved bat; thrown bat"},
    {"@...1.>", "1 necromancer", NULL, "until spawned skeleton, until hurt hero slash",
     "attacked necromancer raise"},
    {"@1>", "1 skeleton", NULL, "move right, until spawned skeleton",
     "attacked skeleton collapse; spawned heap; attacked heap rise", FRAIL("skeleton")},
    {"9@..1>", "1 priest", NULL, "until affected post shield, move left",
     "attacked priest bless; !hurt post blade 4"},
    {"@.^.1>", "1 angler", NULL, "until hurt hero chomp",
     "attacked angler cast; thrown hero; hurt hero spikes; !moved"},
    {"@.1..>", "1 bellringer", NULL, "until spawned bat",
     "hurt hero toll; hurt hero peal; affected hero delay; attacked bellringer call"},
    {"@1>", "1 ticker", NULL, "wait, move right, until hurt hero pinch",
     "attacked ticker wind; affected ticker hurry", TOUGH("ticker")},
    {"@1>", "1 pendulum", NULL, "move right, move right, until hurt hero sweep",
     "blocked pendulum armour; hurt pendulum", TOUGH("pendulum")},
    {"@1>", "1 knight", NULL, "move right, move right, until hurt hero hew",
     "blocked knight armour; announced knight; hurt knight", TOUGH("knight")},
    {"@9.1.9>", "1 turret", NULL, "until hurt hero volley",
     "hurt post volley; hurt post volley; !moved"},
    {"@.9.1>", "1 imp", NULL, "move right, until hurt hero fire", "attacked imp lob; terrain fire"},
    {".@..1>", "1 ram", NULL, "until hurt hero butt", "thrown ram; thrown hero"},
    {":@..1> ......", "1 ram", NULL, "wait, move down, until attacked ram",
     "died ram pit; !hurt hero"},
    {"@1>", "1 moth", NULL, "until candle", "attacked moth flutter; !hurt"},
    {"@..1.>", "1 lancer", NULL, "until hurt hero lunge", "thrown lancer; !moved"},
    {"@1..>", "1 horologist", NULL, "move right, until spawned ticker",
     "blocked horologist armour; hurt hero hands; hurt hero weight; hurt hero scythe; attacked "
     "horologist assemble"},
};

static const struct scene items[] = {
    {"@9>", NULL, "dagger", "move right", "acted hero strike 1; hurt post dagger"},
    {"@99>", NULL, "sword", "move right", "acted hero strike 3; hurt post sword"},
    {"@91>", "1 straw", "spear", "move right", "acted hero strike 4; hurt post spear; died straw"},
    {".1.. @9.. .1.>", "1 straw", "hammer", "move right",
     "acted hero strike 5; died straw; hurt post hammer 8; died straw"},
    {"1.. .@9 1.>", "1 straw", "axe", "move right", "died straw; hurt post axe; died straw"},
    {"@.9>", NULL, "rapier", "strike right", "thrown hero; hurt post rapier"},
    {"@..1>", "1 bowman", "whip", "wait, strike right", "hurt bowman whip; spent bowman drain"},
    {"@...91>", "1 straw", "crossbow", "strike right", "hurt post crossbow; !died"},
    {"@>", NULL, "potion", "use 1, use 1", "healed hero; refused empty_slot"},
    {"@>", NULL, "elixir", "use 1", "affected hero vigour; healed hero"},
    {"@9>", NULL, "quicksilver", "use 1, move right, move right",
     "acted hero strike 1; acted hero strike 1"},
    {"@1>", "1 dog", "stoneskin", "use 1, until attacked dog", "blocked hero shield; !hurt"},
    {"@>", NULL, "holy_water glass", "use 1", "feat glass"},
    {"@>", NULL, "taper", "use 1", "candle"},
    {"@..9. ....1 ....>", "1 straw", "bomb", "use 1 right",
     "hurt post bomb; died straw; !hurt hero"},
    {"@..9>", NULL, "fire_flask", "use 1 right", "terrain fire; hurt post fire"},
    {"@...9>", NULL, "knife", "use 1 right", "hurt post knife"},
    {"@..1>", "1 dog", "net", "use 1 right, wait, wait", "affected dog delay; !moved"},
    {"@9.>", NULL, "caltrops", "use 1 right",
     "terrain scatter; hurt post scatter; affected post delay"},
    {"@..1>", "1 bowman", "smoke_pot", "use 1, wait, wait, wait, wait, wait",
     "terrain smoke; !announced"},
    {"@..9>", NULL, "frost_flask", "use 1 right", "affected post delay; terrain ice"},
    {"@1>", "1 dog", "lullaby", "wait, use 1, wait, wait, wait, until woke",
     "affected dog sleep; !hurt"},
    {":9@9..>", NULL, "gale", "use 1", "died post pit; thrown post"},
    {"@+..>", NULL, "chart", "use 1, descend", "affected hero reveal; descended"},
    {"1@1>", "1 brute", "hourglass", "wait, use 1",
     "spent brute drain 1; spent brute drain 1; affected brute delay"},
    {"@:9>", NULL, "mirror", "use 1 right", "thrown hero; thrown post"},
};

static const struct scene objects[] = {
    {"@1.>", "1 gold", NULL, "move right, move left, interact", "gold gold; refused nothing"},
    {"@1>", "1 chest", NULL, "interact, interact", "took; gold chest; refused nothing"},
    {"@1>", "1 fountain", NULL, "interact, interact", "healed hero; refused nothing"},
    {"@1>", "1 shrine", NULL, "interact, choose 4, interact, choose 1, interact",
     "gold mending; healed hero; refused nothing"},
    {"@1>", "1 shrine", NULL, "interact, choose 2", "gold hardening; affected hero vigour"},
    {"@1>", "1 shrine", "glass", "interact, choose 3", "gold absolution; feat glass"},
    {"@1>", "1 altar", NULL, "interact, choose 1", "hurt hero blood_for_gold; gold blood_for_gold"},
    {"@1>", "1 altar", NULL, "interact, choose 2", "hurt hero blood_for_gift; took; took"},
    {"@1>", "1 altar", NULL, "interact, choose 3", "used light_for_life; candle; healed hero"},
    {"@1>", "1 merchant", NULL, "interact, wait, choose 1, choose 5, wait",
     "said merchant; refused choosing; gold potion; took potion; acted hero wait"},
    {"@1>", "1 merchant", NULL, "interact, choose 1", "refused too_dear; !took",
     "[hexed]\ngold = 0"},
    {"@1>", "1 keeper", NULL, "interact", "said keeper"},
    {"@1>", "1 tutor", NULL, "interact, choose 1, choose 8", "refused locked; chose gift",
     "[ability gift]\neffects = heal 1"},
    {"@1>", "1 witch", NULL, "interact, choose 1, choose 8", "refused locked; chose gift",
     "[ability gift]\ntraits = rest 1"},
    {"@1>", "1 ferryman", NULL, "interact, choose 1", "offered; refused locked"},
    {"@1>", "1 prisoner", NULL, "interact, interact", "said prisoner; took; refused nothing"},
    {"1@+.>", "1 ghost", NULL, "interact, descend", "said ghost; affected hero reveal; descended"},
};

static const struct scene abilities[] = {
    {"@::.>", NULL, "dash", "ability, ability right, ability left",
     "refused no_direction; thrown hero; refused cooling"},
    {"@9..:>", NULL, "kick", "ability right", "died post pit"},
    {"@.9>", NULL, "switch_places", "ability right", "thrown hero; thrown post"},
    {"@>", NULL, "brace", "ability", "affected hero shield"},
    {".9@9.>", NULL, "whirl", "ability",
     "hurt post whirl; hurt post whirl; thrown post; thrown post"},
    {"@1>", "1 brute", "embezzle", "wait, wait, ability", "spent brute drain 2"},
    {"@.9>", NULL, "kindle", "ability right", "hurt post kindle; terrain fire"},
};

/* What one point of a trait, or `unit` points, adds to a sum over the log of a scene. */
static const struct probe {
    struct scene scene; /* `expected` starts the lines to sum */
    int32_t change;
    int32_t unit;
} probes[TRAIT_COUNT] = {
    [TRAIT_STEP_PRICE] = {{"@.>", NULL, NULL, "move right", "acted"}, 1},
    [TRAIT_STRIKE_PRICE] = {{"@9>", NULL, NULL, "move right", "acted"}, 1},
    [TRAIT_SHOVE_PRICE] = {{"@9>", NULL, NULL, "shove right", "acted"}, 1},
    [TRAIT_WAIT_PRICE] = {{"@>", NULL, NULL, "wait", "acted"}, 1},
    [TRAIT_USE_PRICE] = {{"@>", NULL, "potion", "use 1", "acted"}, 1},
    [TRAIT_DAMAGE] = {{"@9.>", NULL, NULL, "move right", "hurt post"}, 1},
    [TRAIT_MIGHT] = {{"@9.>", NULL, NULL, "move right", "hurt post"}, 2, 50},
    [TRAIT_FRAILTY] = {{"@1>", "1 dog", NULL, "until hurt", "hurt hero"}, 1, 50},
    [TRAIT_THROW] = {{"@9.:>", NULL, NULL, "shove right", "died"}, 1},
    [TRAIT_IMPACT] = {{"@9#>", NULL, NULL, "shove right", "hurt"}, 1},
    [TRAIT_KNOCKBACK] = {{"@9:>", NULL, NULL, "move right", "died"}, 1},
    [TRAIT_REACH] = {{"@.1>", "1 straw", NULL, "strike right", "died"}, 1},
    [TRAIT_SAP] = {{"@1>", "1 brute", NULL, "wait, move right", "spent brute drain"}, 1},
    [TRAIT_AMBUSH] = {{"@9>", NULL, NULL, "wait, move right", "hurt", .asleep = true}, 1},
    [TRAIT_PATIENCE] = {{"@9>", NULL, NULL, "wait, move right, move right", "hurt"}, 1},
    [TRAIT_BEAT_DAMAGE] = {{"@1>", "1 dog", NULL, "wait, wait, wait, move right", "hurt dog"}, 1},
    [TRAIT_BEAT_WINDOW] = {{"@1>", "1 dog", NULL, "wait, wait, move right", "reeled"}, 1},
    [TRAIT_THORNS] = {{"@1>", "1 dog", NULL, "until hurt hero", "hurt dog"}, 1},
    [TRAIT_SHOP_PRICE] = {{"@1>", "1 shrine", NULL, "interact, choose 1", "gold mending"}, -15, 50},
    [TRAIT_HEX_ROOM] = {{"@>", NULL, "giant", "move right, choose 1", "chose",
                         "[hexed]\nhexes = yes\nhexes_stay = yes\nhex_limit = 1"},
                        1},
    [TRAIT_ELITES] = {{"@>.1", "1 straw", NULL, "move right, wait, wait", "gold odd",
                       "[mark odd]\non_wake = gold 1", true},
                      1},
    [TRAIT_KILL_HEAL] = {{"@1>", "1 straw", NULL, "move right", "healed"}, 1},
    [TRAIT_KILL_CANDLE] = {{"@1>", "1 straw", NULL, "move right", "candle"}, 1},
    [TRAIT_KILL_HURRY] = {{"@1>", "1 straw", NULL, "move right, move right", "acted hero step"},
                          -1},
    [TRAIT_HURT_DELAY] = {{"@^>", NULL, NULL, "move right, inventory", "acted hero inventory"}, 1},
    [TRAIT_HURT_CANDLE] = {{"@^>", NULL, NULL, "move right", "candle"}, -1},
    [TRAIT_HEALTH] = {{"@>", NULL, "potion", "use 1", "healed", "[item potion]\neffects = heal 99"},
                      1},
    [TRAIT_REST] = {{"@>", NULL, NULL, "move right", "healed"}, 1},
    [TRAIT_WARD] = {{"@1>", "1 brute", NULL, "until attacked", "hurt hero"}, -1},
    [TRAIT_REVIVE] = {{"@^>", NULL, NULL, "move right", "affected hero revive",
                       "[terrain spikes]\neffects = damage 99"},
                      1},
    [TRAIT_CANDLE] =
        {{"@>", NULL, "taper", "use 1", "candle", "[item taper]\neffects = candle 999"}, 25, 25},
    [TRAIT_GOLD] = {{"@1>", "1 straw", NULL, "move right", "gold"}, 1, 10},
    [TRAIT_SIGHT] = {{"@........9>", NULL, NULL, "move right, move right", "spent"}, 2},
    [TRAIT_SENSE] = {{"@#9>", NULL, NULL, "wait", "spent"}, 1, 2},
    [TRAIT_STEALTH] = {{"@....9.9>", NULL, NULL, "wait", "woke", .asleep = true}, -1},
    [TRAIT_SUREFOOT] = {{"@m>", NULL, NULL, "move right, wait", "acted",
                         "[terrain mire]\nglyph = m\ncost = 2\neffects = delay 3"},
                        -5},
    [TRAIT_FIREPROOF] = {{"@L>", NULL, NULL, "move right", "blocked hero immune"}, 1},
    [TRAIT_TRAIL] = {{"@..>", NULL, NULL, "move right, move right", "terrain fire"}, 1},
    [TRAIT_MAP] = {{"@+.>", NULL, NULL, "travel 3 0", "descended"}, 2},
    [TRAIT_ENEMY_HEALTH] = {{"@1>", "1 straw", NULL, "move right", "died",
                             "[enemy straw]\nhealth = 40\n[item blade]\neffects = damage 40"},
                            -1,
                            5},
    [TRAIT_ENEMY_PRICE] = {{"@1>", "1 dog", NULL, "until hurt", "spent"}, 1},
};

/* A scene in which each deed is done just once, or to that amount. */
static const struct scene deeds[DEED_COUNT] = {
    [DEED_KILLS] = {"@1>", "1 straw", NULL, "move right"},
    [DEED_SHOVE_KILLS] = {"@1#>", "1 straw", NULL, "shove right"},
    [DEED_PIT_KILLS] = {"@9:>", NULL, NULL, "shove right"},
    [DEED_FIRE_KILLS] = {"@1L>", "1 straw", NULL, "shove right"},
    [DEED_SLEEPER_KILLS] = {"@1>", "1 straw", NULL, "move right", .asleep = true},
    [DEED_FRIENDLY_KILLS] = {"@12>", "1 brute, 2 straw", NULL, "until died"},
    [DEED_BOSS_KILLS] = {"@1>", "1 butcher", NULL, "move right", NULL, FRAIL("butcher")},
    [DEED_DOUBLE_HITS] = {"@99>", NULL, "spear", "move right"},
    [DEED_BEATS] = {"@1>", "1 dog", NULL, "wait, wait, wait, move right"},
    [DEED_DODGES] = {"@.1 ..>", "1 bowman", NULL, "wait, move down, until attacked"},
    [DEED_WOUNDS] = {"@^>", NULL, NULL, "move right", NULL, "[terrain spikes]\neffects = damage 1"},
    [DEED_FLOORS] = {"@>", NULL, NULL, "move right"},
    [DEED_CLEAN_FLOORS] = {"@^> ...", NULL, NULL, "move right, move right, descend"},
    [DEED_QUICK_FLOORS] = {"@>", NULL, NULL, "move right, wait, wait, wait, move right", NULL,
                           "[hexed]\nwait_cost = 99"},
    [DEED_CLEARED_FLOORS] = {"1@>", "1 straw", NULL, "move right, move left, move right",
                             .asleep = true},
    [DEED_GOLD] = {"@1>", "1 straw", NULL, "move right", NULL, "[enemy straw]\nbounty = 1"},
    [DEED_ITEMS_USED] = {"@>", NULL, "potion", "use 1"},
    [DEED_CHESTS] = {"@1>", "1 chest", NULL, "interact"},
    [DEED_PURCHASES] = {"@1>", "1 merchant", NULL, "interact, choose 1"},
    [DEED_FEATS] = {"@>", NULL, "odd", "move right", NULL, "[hex odd]\ndeed = floors"},
    [DEED_ELITE_KILLS] = {"@1>", "1 straw", "odd", "move right", NULL, "[mark odd]"},
    [DEED_TERRAIN_KILLS] = {"@9:>", NULL, NULL, "shove right"},
    [DEED_RELICS] = {"@1>", "1 box", NULL, "interact, choose 1", NULL,
                     "[object box]\neffects = relic\n[relic odd]"},
    [DEED_RESCUES] = {"@1>", "1 box", NULL, "interact", NULL, "[object box]\neffects = free"},
    [DEED_VAULTS] = {"@1>", "1 box", NULL, "interact, choose 1", NULL,
                     "[object box]\nrole = cache\nlasts = 9"},
    [DEED_FREE_ACTIONS] = {"@.>", NULL, "odd", "wait", NULL, "[relic odd]\non_pay = discount 1"},
    [DEED_DRAINED] = {"@1>", "1 dog", "whip", "wait, move right"},
};

TEST(every_terrain_does_what_it_says)
{
    arena_run(terrain, COUNT_OF(terrain));
}

TEST(every_enemy_asks_its_question)
{
    arena_run(enemies, COUNT_OF(enemies));
}

TEST(every_item_does_what_it_says)
{
    arena_run(items, COUNT_OF(items));
}

TEST(every_object_does_what_it_says)
{
    arena_run(objects, COUNT_OF(objects));
}

TEST(every_active_ability_does_what_it_says)
{
    arena_run(abilities, COUNT_OF(abilities));
}

TEST(bones_wake_a_sleeper_behind_a_wall)
{
    struct arena arena = arena_open(&(struct scene){"@1#9>", "1 bones", .asleep = true});
    arena_play(&arena, "move right");
    assert_true(arena.state->enemies[0].awake);
    arena_close(&arena);
}

/* The probe's sum for a hero who carries a charm with that much of its trait. */
static int32_t measure(enum hexed_trait trait, int32_t amount)
{
    struct scene scene = probes[trait].scene;
    char text[256];
    char carry[64];
    snprintf(text, sizeof text, "[item charm]\ntraits = %s %d\n%s", hexed_trait_rules[trait].name,
             amount, scene.text ? scene.text : "");
    snprintf(carry, sizeof carry, "%s charm", scene.carry ? scene.carry : "");
    scene.text = text;
    scene.carry = carry;
    struct arena arena = arena_open(&scene);
    arena_play(&arena, scene.script);
    const int32_t sum = arena_sum(&arena, scene.expected);
    arena_close(&arena);
    return sum;
}

TEST(every_trait_changes_its_own_number)
{
    for (enum hexed_trait trait = 0; trait < TRAIT_COUNT; trait++) {
        const int32_t change =
            measure(trait, probes[trait].unit ? probes[trait].unit : 1) - measure(trait, 0);
        if (change != probes[trait].change) {
            fail_msg("%s changed it by %d", hexed_trait_rules[trait].name, change);
        }
    }
}

TEST(every_deed_is_counted)
{
    for (enum hexed_deed deed = DEED_KILLS; deed < DEED_COUNT; deed++) {
        struct arena arena = arena_open(&deeds[deed]);
        arena_play(&arena, deeds[deed].script);
        if (arena.state->deeds[deed] != 1) {
            fail_msg("%s is %d after:%s", hexed_deed_names[deed], arena.state->deeds[deed],
                     arena.log.bytes);
        }
        arena_close(&arena);
    }
}

TEST(a_feat_lifts_the_curse_and_leaves_the_gift)
{
    arena_run(&(struct scene){"@11.>", "1 straw", "odd",
                              "move right, wait, move right, move right, wait",
                              "hurt straw blade 5; acted hero wait 3; feat odd; acted hero wait 1; "
                              "!hurt straw blade 4",
                              "[hex odd]\ncurse_traits = wait_price 2\ngift_traits = damage 1\n"
                              "deed = kills\ngoal = 2"},
              1);
}

static void add_words(struct buffer *words, const struct scene *scenes, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        buffer_format(words, " %s %s %s %s ", scenes[i].legend ? scenes[i].legend : "",
                      scenes[i].carry ? scenes[i].carry : "", scenes[i].script, scenes[i].expected);
    }
    for (size_t i = 0; i < words->length; i++) {
        words->bytes[i] = strchr(",;", words->bytes[i]) ? ' ' : words->bytes[i];
    }
}

TEST(every_entry_is_described_and_each_of_the_first_edition_is_tested)
{
    struct session *session = play_start(&hexed_rules, "[hexed]", 1);
    struct buffer words = {0};
    buffer_add(&words, " entry exit ");
    add_words(&words, terrain, COUNT_OF(terrain));
    add_words(&words, enemies, COUNT_OF(enemies));
    add_words(&words, items, COUNT_OF(items));
    add_words(&words, objects, COUNT_OF(objects));
    add_words(&words, abilities, COUNT_OF(abilities));
    for (enum hexed_kind kind = 0; kind < HEXED_KIND_COUNT; kind++) {
        const struct hexed_entry *entry = NULL;
        for (int32_t count = 0;
             (entry = hexed_entry_at(session_state(session), kind, count)) != NULL; count++) {
            char word[80];
            snprintf(word, sizeof word, " %s ", entry->id);
            /* What only has traits is covered by the test of the traits. */
            const bool acts = !entry->passive && kind != HEXED_KIND_HEX && kind != HEXED_KIND_TIER;
            /* Later content has its scenes in regions/, builds/ and world/. */
            const char *file = ((const struct hexed_definition *)entry)->section->at.file;
            if (acts && strstr(file, "/edition-") == NULL && strstr(words.bytes, word) == NULL) {
                fail_msg("nothing tests '%s'", entry->id);
            }
            assert_true(kind == HEXED_KIND_HEX ? *entry->curse && *entry->gift && *entry->feat
                                               : *entry->description);
        }
    }
    buffer_free(&words);
    session_destroy(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_terrain_does_what_it_says),
        cmocka_unit_test(every_enemy_asks_its_question),
        cmocka_unit_test(every_item_does_what_it_says),
        cmocka_unit_test(every_object_does_what_it_says),
        cmocka_unit_test(every_active_ability_does_what_it_says),
        cmocka_unit_test(bones_wake_a_sleeper_behind_a_wall),
        cmocka_unit_test(every_trait_changes_its_own_number),
        cmocka_unit_test(every_deed_is_counted),
        cmocka_unit_test(a_feat_lifts_the_curse_and_leaves_the_gift),
        cmocka_unit_test(every_entry_is_described_and_each_of_the_first_edition_is_tested),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
