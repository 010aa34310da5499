/* Each hero's rule and ability, as its description gives them. */
#include "game/hexed/builds/trial.h"
#include "support/test.h"

static const struct trial trials[] = {
    {"fencer sword", "@9>", "xwx", "3 1 3", "4 4"},
    {"fencer parry_blow", "@2>", "wwwxwwa", .log = "reeled dog; reeled dog; !hurt hero"},

    {"debtor blade", "@9>", "xxxx", "0 0 10 0"},
    {"debtor blade", "@9>", "xwx", "0 4 0"},
    {"debtor blade", "@1..>", "xrr", "0 5 2"},
    {"debtor blade", "@2>", "xx", .log = "!hurt hero"},
    {"debtor crossbow", "@9>", "xx", "0 15"},
    {"debtor crossbow heavy_hand", "@9>", "xx", "8 8"},
    {"debtor promissory_note", "@2>", "awwww", .log = "affected dog delay 6; !hurt hero"},

    {"dancer blade", "@.9>", "wrxxx", "1 2 3 0 3"},
    {"dancer blade", "@..9>", "wrrxx", "1 2 2 3 3"},
    {"dancer axe pirouette", "@.9.>", "wraxw", "1 2 3 0 1", "2 4", "thrown hero"},

    {"pickpocket blade", "@3>", "xxx", "3 3 3", .log = "!affected hero hurry"},
    {"pickpocket blade", "@3>", "wwwwwwwwwwxxx", "1 1 1 1 1 1 1 1 1 1 3 1 3"},
    {"pickpocket blade", "@6..>", "wwwwwwwwwwxr", "1 1 1 1 1 1 1 1 1 1 3 1"},
    {"pickpocket blade slip_away", "..@3>", "wwwar", "1 1 1 1 1", .log = "thrown hero"},

    {"monk blade", "@9>", "wwxx", .wounds = "8 4"},
    {"monk blade", "@9>", "wwwwwx", .wounds = "10"},
    {"monk blade", "@.9>", "wwrx", .wounds = "4"},
    {"monk blade", "@2>", "wwwwx", .wounds = "4"},
    {"monk spear", "@99>", "wx", .wounds = "5 7"},
    {"monk great_breath", "..9@9..>", "a", .log = "thrown post; thrown post"},
};

static void each_hero_does_what_it_says(void **state)
{
    (void)state;
    trial_run(trials, COUNT_OF(trials));
    trial_cover(trials, COUNT_OF(trials), HEXED_KIND_HERO, NULL);
}

static void out_of_a_fight_every_hero_pays_the_plain_prices(void **state)
{
    (void)state;
    struct arena arena = trial_open(&(struct trial){.map = "@>"});
    const struct hexed_entry *hero;
    for (int32_t i = 0; (hero = hexed_entry_at(arena.state, HEXED_KIND_HERO, i)) != NULL; i++) {
        trial_run(&(struct trial){hero->id, "@.....>", "wrwrrrw", "1 2 1 2 2 2 1"}, 1);
    }
    arena_close(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_hero_does_what_it_says),
        cmocka_unit_test(out_of_a_fight_every_hero_pays_the_plain_prices),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
