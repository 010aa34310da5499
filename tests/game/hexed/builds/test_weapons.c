/* Each weapon, and the two things that a smith makes of it. */
#include "game/hexed/builds/trial.h"
#include "support/test.h"

#include <string.h>

static const struct trial trials[] = {
    {"sword", "@99>", "x", "3", "4"},
    {"broadsword", ".9. @9> .9.", "x", "3", "4 4 4"},
    {"backsword", "@2>", "wwwxxx", "1 1 1 3 1 3"},
    {"backsword", ".@.4 9..>", "wdwwll", .log = "acted hero step; acted hero strike"},

    {"dagger", "@9>", "xxxx", "1 1 1 1", "1 2 1 2"},
    {"stiletto", "@3>", "xxxx", "1 1 1 1", "1 3 1 5"},
    {"juggling_knives", "@..9>", "xxx", "1 1 1", "1 1 2"},

    {"spear", "@999>", "x", "4", "3 5"},
    {"long_pike", "@999>", "x", "4", "4 6 6"},
    {"boar_spear", "@9.>", "xx", "4 4", "4 4 2"},

    {"hammer", ".9. @9> .9.", "x", "6", "7 7 7"},
    {"maul", "@9.>", "x", "6", "7 2", "thrown post"},
    {"bell_hammer", "@3>", "x", "6", "8", "affected brute delay 2; !hurt hero"},

    {"axe", "9.. .@> ..9", "x", "4", "4 4"},
    {"reaping_axe", "1@1> .9..", "xx", "4 1"},
    {"cinder_axe", "@1.>", "xr", .log = "terrain fire; blocked hero immune"},
    {"cinder_axe", "@9>", "x", "4", "3 3"},

    {"rapier", "@.9>", "x", "2", "2", "thrown hero"},
    {"estoc", "@...9>", "x", "2", "2", "thrown hero"},
    {"estoc", "@2>", "wwwx", .wounds = "5"},
    {"foil", "@.9.>", "xl", "2 2", "3 3"},

    {"whip", "@..4>", "wx", .wounds = "2", "spent bowman drain 1"},
    {"scourge", "@299>", "wx", .wounds = "3 3 3", "spent dog drain 1"},
    {"grapnel", "@..:9>", "x", "2", "3", "died post"},

    {"crossbow", "@....99>", "x", "7", "7"},
    {"arbalest", "@....99>", "x", "7", "7 7"},
    {"repeater", "@....9>", "xxxx", "2 2 5 2", "4 4 4 4"},
};

static bool is_shipped_weapon(const struct hexed_definition *item)
{
    return item->entry.weapon && strcmp(item->entry.id, "blade") != 0;
}

static void each_weapon_does_what_it_says(void **state)
{
    (void)state;
    trial_run(trials, COUNT_OF(trials));
    trial_cover(trials, COUNT_OF(trials), HEXED_KIND_ITEM, is_shipped_weapon);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_weapon_does_what_it_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
