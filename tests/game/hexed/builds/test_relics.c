/* Each relic as its description gives it, some that feed each other, and the limits on them all. */
#include "game/hexed/builds/trial.h"
#include "support/test.h"

#include <string.h>

static const struct trial singles[] = {
    {"tuning_fork", "32@2>", "wwwx", .log = "reeled dog; reeled dog; affected brute delay 2"},
    {"castanets", "@2>", "wwwxx", "1 1 1 3 1"},
    {"cymbals", "@2>", "wwwx", .wounds = "4 1 2"},
    {"thunder_sheet", "99..@2>", "wwwx", .wounds = "4 1 1"},
    {"buskers_hat", "@2>", "wwwx", .log = "gold buskers_hat 5"},
    {"music_box", "2@1>", "wwx", .log = "died straw; reeled dog; !hurt hero"},

    {"bailiffs_boot", "@3.>", "wwwws", .wounds = "4"},
    {"domino", "..9.@1>", "s", .wounds = "2 3", "thrown post"},
    {"prize_belt", "@9>", "sxx", .wounds = "2 7 4"},
    {"elbow_pad", "@9>", "sxss", "2 3 0 2"},
    {"mule_shoe", "@9>", "xxx", .wounds = "4 4 4 2"},
    {"boat_hook", "@:9>", "wlww", .log = "hurt post boat_hook 1; died post"},
    {"holed_pouch", "@...9>", "rrl", .log = "acted; acted; terrain tacks; hurt hero tacks 2"},
    {"spurs", "@..> .9..", "rr", .wounds = "1"},
    {"red_cape", ".@.4 9..>", "wdwwll", .wounds = "7 4"},

    {"abacus", "@9>", "xxxxxwx", "3 3 3 0 3 1 3"},
    {"slide_rule", "@9>", "xswwx", "3 1 0 1 3"},
    {"punch_card", "@9>", "xxxxxxxxxx", "3 3 3 3 3 3 3 3 0 3", "4 4 4 4 4 4 4 4 5 4"},
    {"oiled_sheath", "@.....+9>", "rrrrrrxx", "2 2 2 2 2 2 0 3"},
    {"dancing_pumps", "..@9>", "xll", "3 0 2"},
    {"cuckoo_clock", "@9>", "xxxxxw", .wounds = "4 4 4 4 4 2"},
    {"bandolier stoneskin", "@9>", "1xx", "1 1 3"},

    {"nutcracker", "@3>", "xx", .wounds = "4 6"},
    {"beggars_bowl", "@3>", "xxx", .wounds = "6 4 6"},
    {"exact_change", "@3>", "xxwx", .wounds = "4 7 4"},
    {"dead_mans_watch", "9@6>", "wwwxll", "1 1 1 3 1 2"},
    {"tax_stamp", ".3.. .@1> ....", "wwwwx",
     .log = "died straw; affected hero hurry 3; spent brute drain 3"},

    {"prayer_mat", "@9>", "wwxwww", .log = "hurt post; affected hero shield 1"},
    {"pincushion", "9@.9>", "ww", .wounds = "1 1"},
    {"sandbag", "@2>", "wwwwwwwwwwww", .log = "blocked hero; blocked hero; hurt hero nibble 2"},
    {"coiled_spring", "@9>", "wxwwwxx", "1 2 1 1 1 1 3"},

    {"tinderbox", "1@1.9>", "lx", .wounds = "4 4 3", "terrain fire"},
    {"flint_edge", "@9>", "xxxx", .wounds = "4 4 4 4 3"},
    {"hand_bellows", "@9>", "xwwwwwwwwx", .wounds = "4 3 6"},
    {"hot_poker", "9.@1.>", "s", .wounds = "2 3"},
    {"ember_heart", "@*9>", "rx", .wounds = "6", "blocked hero immune"},
    {"ember_heart", "@2>", "wwww", .wounds = "3"},

    {"skipping_stone", "9..@1>", "x", .wounds = "4 3"},
    {"notched_stick", "9@1> .1..", "lrldl", .wounds = "4 4 5 5 6"},
    {"fine_scales", "1@5> .9..", "lrd", "3 3 1", .log = "died sack; gold fine_scales 3"},
    {"death_mask", "3@1>", "x", .log = "affected brute delay 3"},
    {"spare_key pirouette", "@91.>", "aaxa", .log = "refused cooling; died straw; used pirouette"},
    {"laurel", "9@1> .9..", "lrl", .wounds = "6 6 4"},

    {"hair_shirt", "@2>", "wwwwxx", .wounds = "8 4"},
    {"smelling_salts", "@2>", "wwwwx", "1 1 1 1 1"},
    {"nose_ring", "@2>", "wwww", .wounds = "2"},
    {"leech_jar", "@1>", "x", .log = "healed hero 1", .health = 37},
    {"leech_jar", "@1>", "x", .log = "!healed", .health = 38},
    {"last_straw", "@2>", "xwx", "3 1 2", .health = 26},

    {"wax_doll", "@2>", "wwww", .log = "candle -8; blocked hero"},
    {"wax_doll", "@2>", "wwww", .log = "hurt hero nibble 2", .candle = 59},
    {"candle_end", "@9>", "xx", .wounds = "4 6", .candle = 104},
    {"gold_knuckles", "@9>", "x", .wounds = "6", "gold gold_knuckles -2"},
    {"witch_bottle frenzy briar", "@>", "r", .log = "affected hero shield 2"},
};

static const struct trial pairs[] = {
    {"music_box thunder_sheet", "2@1>", "wwx", .wounds = "4 1"},
    {"tuning_fork castanets", "2@2>", "wwwxxx", "1 1 1 3 1 1"},
    {"elbow_pad prize_belt", "@9>", "xsxs", "3 0 3 0", "4 2 7 2"},
    {"skipping_stone notched_stick", "9.1@1>", "x", .wounds = "4 3 2"},
    {"coiled_spring punch_card rapier", "@9>", "wwx", "1 1 0", "3"},
    {"slide_rule pincushion", "@9>", "xwxw", "3 0 3 0", "4 1 4 1"},
    {"flint_edge hand_bellows", "@9>", "xxxxx", .wounds = "4 4 4 4 3 6"},
};

static void each_relic_does_what_it_says(void **state)
{
    (void)state;
    trial_run(singles, COUNT_OF(singles));
    trial_cover(singles, COUNT_OF(singles), HEXED_KIND_RELIC, NULL);
}

static void relics_feed_each_other(void **state)
{
    (void)state;
    trial_run(pairs, COUNT_OF(pairs));
}

/* Plays a loop of three keys, and returns the longest run of actions that left the clock alone. */
static int32_t longest_free_run(const char *carry, const char loop[4])
{
    struct arena arena = trial_open(&(struct trial){carry, ".@9>"});
    int32_t longest = 0;
    int32_t run = 0;
    for (int32_t i = 0; i < 45; i++) {
        const int32_t clock = arena.state->clock;
        const int32_t acted = (int32_t)arena.log.length;
        trial_play(&arena, (char[]){loop[i % 3], '\0'});
        if (strstr(arena.log.bytes + acted, "refused") == NULL) {
            run = arena.state->clock == clock ? run + 1 : 0;
            longest = run > longest ? run : longest;
        }
        for (int32_t k = 0; k < arena.state->enemy_count; k++) {
            arena.state->enemies[k].health = arena.state->enemies[k].max_health;
        }
    }
    arena_close(&arena);
    return longest;
}

static void all_the_discounts_together_never_stop_the_clock(void **state)
{
    (void)state;
    static const char *const builds[] = {"dancer sword", "debtor dagger", "dancer rapier",
                                         "pickpocket backsword", "monk repeater"};
    static const char *const loops[] = {"xxx", "xwx", "xsw", "xlr", "wsx", "xww", "xss", "lrw"};
    for (size_t i = 0; i < COUNT_OF(builds) * COUNT_OF(loops); i++) {
        struct buffer carry = {0};
        buffer_format(&carry,
                      "%s abacus slide_rule punch_card elbow_pad dancing_pumps coiled_spring "
                      "last_straw hiccups",
                      builds[i / COUNT_OF(loops)]);
        assert_in_range(longest_free_run(carry.bytes, loops[i % COUNT_OF(loops)]), 1, 14);
        buffer_free(&carry);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_relic_does_what_it_says),
        cmocka_unit_test(relics_feed_each_other),
        cmocka_unit_test(all_the_discounts_together_never_stop_the_clock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
