/* The curse and the gift of each hex that is made of triggers. */
#include "game/hexed/builds/trial.h"
#include "support/test.h"

static const struct trial trials[] = {
    {"glass", "@2>", "xwx", .wounds = "6 4", "hurt hero nibble 3", .health = 50},
    {"ash_trail", "@..9>", "rrl", .log = "terrain fire; hurt hero fire 3"},
    {"ash_trail", "@..>", "rr", .log = "!terrain"},
    {"thirst skipping_stone", "11@111>", "lxrxrx", .log = "healed hero 1"},
    {"briar", "@.4>", "wwwwwww", .wounds = "3 3", "hurt hero loose 2; affected hero delay 1"},
    {"usury", "@3>", "wxxxx", "1 3 3 3 2"},
    {"treacle", "@...9>", "rrrl", "2 2 4 2"},
    {"jitters", "@9>", "xxwx", "3 4 1 3"},
    {"jitters", "@.4 ..>", "wdww", .wounds = "2"},
    {"bequest", "3@1>", "x", .wounds = "4 1", "spent brute deposit -1"},
    {"stutter", "@.9>", "rxx", "2 3 4", "5 4"},
    {"guttering", "@9>", "xx", .wounds = "5 4", "candle -3", .candle = 155},
    {"clean_hands", "1@1>", "slw", "2 3 2", .log = "healed hero 1; acted hero strike"},
    {"holed_purse", "@2>", "wwww", .log = "gold holed_purse -8"},
    {"wanted", "@1>", "x", .log = "died straw; !healed"},
    {"cowbell", "9......@9>", "x", .log = "woke post; woke post", .asleep = true},
    {"cowbell", "9@.1> .9...", "rxl", "1 3 2"},
    {"hiccups", "@9>", "xxxxxxxxxxx", "3 3 3 5 3 3 3 5 3 3 0"},
    {"hot_coals", "@2>", "wwwx", .wounds = "4 3", "hurt hero hot_coals 1"},
    {"magpie", "@.1.>", "rxr", "3 3 2", .log = "died straw; used magpie"},
    {"vertigo", ".9@9.>", "sw", "2 2", .log = "thrown post; thrown post"},
    {"short_breath", "@9>", "xxxxxxxxw", .wounds = "7 4 4 4 4 4 4 4",
     "acted hero wait; hurt hero short_breath 1"},
};

static bool has_triggers(const struct hexed_definition *hex)
{
    return hex->entry.triggers->count + hex->entry.curse_triggers->count > 0;
}

static void each_hex_does_what_it_says(void **state)
{
    (void)state;
    trial_run(trials, COUNT_OF(trials));
    trial_cover(trials, COUNT_OF(trials), HEXED_KIND_HEX, has_triggers);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_hex_does_what_it_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
