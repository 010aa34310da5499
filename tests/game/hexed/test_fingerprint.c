/* A level's fingerprint follows all that affects play, and nothing else. */
#include "game/hexed/content/sections.h"
#include "game/hexed/floor/library.h"
#include "game/memory.h"
#include "support/play.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

#define ROOM "#+++++#\n+.....+\n+.....+\n+..x..+\n+.....+\n+.....+\n#+++++#\n"

/* A level with no shipped content, which reaches a section called `mine` of each kind. */
static const char base[] =
    "[hexed]\nfloors = 2\ncamp = no\nweapon = club\npack = my_item\n"
    "[terrain wall]\nglyph = '#'\nsolid = yes\n[terrain floor]\nglyph = .\n"
    "[terrain rock]\nglyph = r\nsolid = yes\n[terrain sand]\nglyph = s\n"
    "[terrain my_terrain]\nglyph = t\nfaded = sand\n"
    "[action my_action]\n[action nod]\n[action bow]\n"
    "[enemy my_enemy]\nactions = my_action\n[enemy rat]\n[enemy bat]\n"
    "[item club]\nweapon = yes\neffects = damage 1\n[item rod]\nweapon = yes\neffects = push 1\n"
    "[item my_item]\neffects = heal 1\ntraits = trail 1\n"
    "[object my_object]\noffers = nod\nsay = Hello.\n"
    "[hex my_hex]\n[ability my_ability]\n[tier my_tier]\n"
    "[region other]\nname = Other\nfrom = 1\nlegend = x bat\n"
    "[region my_region]\nname = Mine\nfrom = 2\nlegend = x rat\n"
    "[block my_block]\nregion = my_region\n[cells my_block]\n" ROOM
    "[floor 1]\nlegend = e my_enemy, o my_object, m my_terrain\n[map 1]\n@..>\neomr\n"
    "[floor 0]\n[map 0]\n@>\n";

/* What the second edition added, laid over that. */
#define LATER                                                                                      \
    "[hexed]\nroutes = yes\nsurprises = 1\n[hero my_hero]\n[hero twin]\n[relic my_relic]\n[mark "  \
    "my_mark]\n"                                                                                   \
    "[feature my_feature]\nrole = route\n[feature fog]\n[feature frost]\n[ending my_ending]\n"     \
    "[object box]\nrole = cache\n[object bag]\n[tier easy]\n[tier hard]\n"                         \
    "[ability dodge]\neffects = heal 1\n[ability duck]\neffects = heal 2\n"                        \
    "[feature vault]\nrole = route\nholds = box\nelites = 1\n[map 7]\n@>\n"

static const char unplayed[] = " name description group order ending_text glyph symbol ink hint "
                               "intent_text curse gift feat edition puzzle say charge_text "
                               "light light_colour wall_colour ground_colour ambient wall_symbol "
                               "ground_symbol wall_pattern rescue_text sprite portrait ";

/* 0 when the level is refused. */
static uint64_t fingerprint_over(const char *middle, const char *change)
{
    struct game_error error;
    const struct game_source sources[] = {{"base.ini", base, strlen(base)},
                                          {"middle.ini", middle, strlen(middle)},
                                          {"change.ini", change, strlen(change)}};
    struct level *level = level_parse(&hexed_rules, "test", sources, COUNT_OF(sources), &error);
    const uint64_t fingerprint = level == NULL ? 0 : level_fingerprint(level);
    level_release(level);
    return fingerprint;
}

static uint64_t fingerprint_of(const char *change)
{
    return fingerprint_over("[hexed]", change);
}

static void start_section(const struct game_section *kind, const char *key, struct buffer *text)
{
    buffer_clear(text);
    if (strcmp(kind->kind, "floor") == 0) {
        /* A character whose meaning is the region's, if there is one. */
        buffer_add(text, "[enemy rat]\nglyph = x\n[map 1]\n@.x>\n[floor 1]\n");
    } else {
        buffer_format(text, kind->named ? "[%s my_%s]\n" : "[%s]\n", kind->kind, kind->kind);
        buffer_add(text, strncmp(key, "actions_", strlen("actions_")) == 0 ? "phases = 3\n" : "");
    }
}

/* Values to try, with bars between. No two that a key takes mean the same. */
static void list_values(const struct field *field, struct buffer *values)
{
    if (field->choices != NULL) {
        for (size_t i = 0; field->choices[i] != NULL; i++) {
            buffer_format(values, "%s|", field->choices[i]);
        }
    } else if (field->type == FIELD_NUMBER) {
        buffer_format(values, "%d|%d|%d|", (int)field->low, (int)field->low + 1,
                      (int)field->low + FLOOR_BLOCK_SIDE);
    } else if (field->type == FIELD_SPAN || field->type == FIELD_TEXT) {
        buffer_add(
            values,
            "A|B|ff8000|0080FF|wall|rock|floor|sand|nod|bow|nod, bow|bow, nod|rat|bat|club|rod|"
            "my_hero|twin|fog|frost|box|bag|easy|hard|dodge|duck|markup 1|markup 2|"
            "other|my_region|x rat|x bat|x rat/bat|x loot|x rat+sand|damage 1|"
            "damage 2|push 1|damage 1, heal 1|summon rat|summon bat|"
            "charge 1|charge 2|every 2: charge 1|if waited: charge 1|");
    } else {
        buffer_add(values, "yes|no|10%|20%|");
    }
}

static bool is_played(const char *key)
{
    char word[80];
    snprintf(word, sizeof word, " %s ", strncmp(key, "say", 3) == 0 ? "say" : key);
    return strstr(unplayed, word) == NULL;
}

static void check_key(const struct game_section *kind, const struct field *field)
{
    struct buffer values = {0};
    struct buffer text = {0};
    uint64_t seen[64];
    size_t taken = 0;
    size_t distinct = 0;
    list_values(field, &values);
    for (const char *value = values.bytes; *value != '\0'; value = strchr(value, '|') + 1) {
        start_section(kind, field->key, &text);
        buffer_format(&text, "%s = %.*s\n", field->key, (int)strcspn(value, "|"), value);
        seen[taken] = fingerprint_over(LATER, text.bytes);
        size_t first = 0;
        while (seen[first] != seen[taken]) {
            first++;
        }
        distinct += seen[taken] != 0 && first == taken;
        taken += seen[taken] != 0;
    }
    /* Several values of these keys have one effect, such as leaving a block out of the run. */
    const bool overlaps = strcmp(field->key, "from") == 0 || strcmp(field->key, "depth") == 0 ||
                          (strcmp(field->key, "role") == 0 && strcmp(kind->kind, "object") != 0);
    const size_t least = !is_played(field->key) ? 1 : overlaps ? 2 : taken;
    if (taken < 2 || distinct < least || (least == 1 && distinct > 1)) {
        fail_msg("[%s] %s: %zu values gave %zu fingerprints", kind->kind, field->key, taken,
                 distinct);
    }
    buffer_free(&text);
    buffer_free(&values);
}

TEST(every_key_changes_it_if_and_only_if_it_affects_play)
{
    for (const struct game_section *kind = hexed_sections; kind->kind != NULL; kind++) {
        for (const struct field *field = kind->fields; field != NULL && field->key; field++) {
            check_key(kind, field);
        }
    }
}

static void check_defaults(const char *kind, const char *header, const void *defaults)
{
    const struct game_section *section = hexed_sections;
    while (strcmp(section->kind, kind) != 0) {
        section++;
    }
    struct buffer text = {0};
    buffer_format(&text, "%s\n", header);
    const uint64_t bare = fingerprint_of(text.bytes);
    for (const struct field *field = section->fields; field->key != NULL; field++) {
        char key[80];
        snprintf(key, sizeof key, "\n%s = ", field->key);
        if (field->cosmetic || strstr(header, key) != NULL || strcmp(field->key, "floors") == 0 ||
            strcmp(field->key, "camp") == 0) {
            continue;
        }
        if (field->type != FIELD_SPAN) {
            fields_write(&text, (const struct field[]){*field, {0}}, defaults, NULL);
        } else if (section->family != NULL) {
            buffer_format(&text, "%s = none\n", field->key);
        }
    }
    assert_int_not_equal(bare, 0);
    assert_int_equal(fingerprint_of(text.bytes), bare);
    buffer_free(&text);
}

TEST(a_default_written_out_changes_nothing)
{
    for (enum hexed_kind kind = 0; kind < HEXED_KIND_COUNT; kind++) {
        static const char *const uses[HEXED_KIND_COUNT] = {
            "[hexed]\ntrail", "[enemy my_enemy]\non_hurt", "[hexed]\nstalker", "[hexed]\npack"};
        const struct draft defaults = hexed_draft_defaults(kind);
        char header[200];
        snprintf(header, sizeof header,
                 "%s = new\n[floor 1]\nlegend = n %s\n[map 1]\nn@>\n[%s new]",
                 uses[kind] != NULL ? uses[kind] : "[hexed]\nname",
                 kind == HEXED_KIND_OBJECT ? "new" : "rat", hexed_kind_names[kind]);
        check_defaults(hexed_kind_names[kind], header, &defaults);
    }
    check_defaults("hexed", "[hexed]", &hexed_tuning_defaults);
    check_defaults("region", "[region my_region]\nfrom = 2", &floor_region_defaults);
    check_defaults("block", "[block my_block]", &floor_block_defaults);
}

static const struct {
    bool same;
    const char *one;
    const char *other;
} pairs[] = {
    {true, "[enemy rat]\nhealth = 2\nstep = 3", "[ENEMY rat] ; a\n# b\nSTEP: 03\nhealth = 2"},
    {true, "[action my_action]\neffects = damage 2,push 1",
     "[action my_action]\neffects = Damage   02 , PUSH 1"},
    {false, "[action my_action]\neffects = damage 2, push 1",
     "[action my_action]\neffects = push 1, damage 2"},
    {true, "[tier my_tier]\ntraits = rest 1, gold -2",
     "[tier my_tier]\ntraits = gold −2, ward 0, rest 1"},
    {false, "[tier my_tier]\ntraits = rest 1, gold 2", "[tier my_tier]\ntraits = rest 2, gold 1"},
    {true, "[enemy rat]\nquirks = heavy, flying", "[enemy rat]\nquirks = flying heavy"},
    {false, "[object my_object]\nsay = Hello.", "[object my_object]\nsay = ''"},
    /* Cells, by what they mean. */
    {true, "[floor 1]\nlegend = a rat\n[map 1]\n@a>", "[floor 1]\nlegend = b rat\n[map 1]\n@ b >"},
    {false, "[map 1]\n@.s>", "[map 1]\n@s.>"},
    {false, "[map 1]\n@.>", "[map 1]\n>.@"},
    {false, "[map 1]\n@>\n..", "[map 1]\n@>.."},
    {false, "[floor 1]\nlegend = a rat/bat\n[map 1]\n@aa>",
     "[floor 1]\nlegend = 1 rat/bat\n[map 1]\n@11>"},
    {false, "[hexed]",
     "[cells my_block]\n#.++++#\n+.....+\n+.....+\n+..x..+\n+.....+\n+.....+\n#+++++#"},
    /* What no run can meet. */
    {true, "[hexed]",
     "[enemy new]\nhealth = 9\n[terrain new_too]\nglyph = n\n[item loose]\nweight = 5"},
    {true, "[hexed]", "[enemy bat]\nhealth = 9\n[map 0]\n@.>\n[map 3]\n@>"},
    {true, "[hexed]", "[block new]\nregion = my_region\ndepth = 3\n[cells new]\n" ROOM},
    {true, "[hexed]\nhexes = no", "[hexed]\nhexes = no\n[hex new]"},
    {true, "[hexed]\ninheritance = no", "[hexed]\ninheritance = no\n[ability new]\n[tier new_too]"},
    {true, "[hexed]\nfloors = 1", "[hexed]\nfloors = 1\nsize = 28\n[hex new]"},
    {true, "[hexed]\ncandle = 0", "[hexed]\ncandle = 0\nstalker = bat"},
    {true, "[hexed]\npack = none", "[hexed]\npack = none\ntrail = rock"},
    /* What it can, however indirectly. */
    {false, "[hexed]", "[hex new]"},
    {false, "[hexed]", "[block new]\nregion = other\nalways = yes\n[cells new]\n" ROOM},
    {false, "[action my_action]\neffects = summon bat",
     "[action my_action]\neffects = summon bat\n[enemy bat]\nhealth = 9"},
    {false, "[action nod]\neffects = loot", "[action nod]\neffects = loot\n[item new]\nweight = 5"},
    {false, "[object my_object]\nrole = shop\nwares = 1",
     "[object my_object]\nrole = shop\nwares = 1\n[item new]\nweight = 5\ndepth = 3"},
    {false, "[hexed]", "[hero new]"},
    {true, "[hexed]",
     "[hero new]\ndealt = no\n[relic charm]\n[mark scar]\n[feature way]\nrole = route"},
    {false, "[action nod]\neffects = relic", "[action nod]\neffects = relic\n[relic new]"},
    {false, "[tier my_tier]\ntraits = elites 1", "[tier my_tier]\ntraits = elites 1\n[mark new]"},
    {true, "[hexed]", "[region new]\nname = New\nfrom = 2\ndealt = no"},
    {false, "[hexed]\nroutes = yes\n[region new]\nname = New\nfrom = 2",
     "[hexed]\nroutes = yes\n[region new]\nname = New\nfrom = 2\n[enemy rat]\nhealth = 9"},
    {false, "[ending new]\nfloor = 3\n[map 3]\n@>", "[ending new]\nfloor = 3\n[map 3]\n@.>"},
    {false, "[hex a]\n[hex b]", "[hex b]\n[hex a]"},
};

TEST(spelling_and_what_is_out_of_reach_do_not_count)
{
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        const uint64_t one = fingerprint_of(pairs[i].one);
        const uint64_t other = fingerprint_of(pairs[i].other);
        if (one == 0 || other == 0 || (one == other) != pairs[i].same) {
            fail_msg("%s\nagainst\n%s", pairs[i].one, pairs[i].other);
        }
    }
}

/* Records are stored under it, so no change to the code may move it. */
TEST(it_is_the_number_that_was_released)
{
    assert_int_equal(fingerprint_of("[action nod]\neffects = loot, summon bat"),
                     0xe4f229ae74b9ee98);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_key_changes_it_if_and_only_if_it_affects_play),
        cmocka_unit_test(a_default_written_out_changes_nothing),
        cmocka_unit_test(spelling_and_what_is_out_of_reach_do_not_count),
        cmocka_unit_test(it_is_the_number_that_was_released),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
