/* Routes, surprises, arenas, and all that a floor gets once its blocks are laid. */
#include "game/hexed/flood.h"
#include "game/memory.h"
#include "support/play.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

enum { SIDE = 21, FLOORS = 9, SEEDS = 200 };

#define FEATURE(id, role, keys) "[feature " id "]\nrole = " role "\n" keys "\n"
#define OPEN "+............+\n"
#define ARENA(row)                                                                                 \
    "#++++++++++++#\n" OPEN OPEN OPEN OPEN OPEN row "\n" OPEN OPEN OPEN OPEN OPEN OPEN             \
    "#++++++++++++#\n"
#define RING "[block ring]\nregion = cellars\nrole = boss\nlegend = B butcher\n[cells ring]\n"
#define FLOOD "[terrain ebb]\nglyph = e\nshifted = damp\n[terrain damp]\nglyph = d\nshifted = "

/* The first edition's regions, and one beside the cellars and one beside the crypt. */
static const char world[] =
    "[hexed]\nroutes = yes\nsurprises = 2\nmore_surprises = 1\ncorpse = my_corpse\n"
    "event_objects = e1, e2, e3, e4, e5, e6, e7, e8, e9\n"
    "[object e1]\n[object e2]\n[object e3]\n[object e4]\n[object e5]\n[object e6]\n[object e7]\n"
    "[object e8]\n[object e9]\n[object my_corpse]\n[object my_prize]\n[object my_guest]\n"
    "[region cellars]\nevents = 100%\n[region crypt]\nevents = 100%\n"
    "[region clockworks]\nevents = 100%\n"
    "[region attic]\nname = Attic\nfrom = 1\nevents = 100%\nrule = my_rule\n"
    "[region tomb]\nname = Tomb\nfrom = 4\nboss_floor = 5\nevents = 100%\n"
    "[region unused]\nname = Unused\nfrom = 4\ndealt = no\n"
    "[mark my_mark]\n[mark my_other_mark]\n[mark my_deep_mark]\ndepth = 7\n" FEATURE(
        "my_rule", "rule", "") FEATURE("r1", "route", "holds = my_prize\nguarded = yes\nelites = 2")
        FEATURE("r2", "route", "holds = my_guest") FEATURE("r3", "route", "weight = 100")
            FEATURE("r4", "route", "") FEATURE("r5", "route", "depth = 5\nuntil = 6")
                FEATURE("s1", "surprise", "species = yes") FEATURE("s2", "surprise", "until = 4")
                    FEATURE("s3", "surprise", "depth = 7") FEATURE("s4", "surprise", "dealt = no");

static const char *id_of(const struct hexed_level *level, int32_t definition)
{
    return definition == HEXED_NONE ? "" : level->definitions[definition].entry.id;
}

static const struct floor_placement *find(const struct hexed_level *level,
                                          const struct floor_plan *plan, const char *id)
{
    for (size_t i = 0; i < plan->placement_count; i++) {
        if (strcmp(id_of(level, plan->placements[i].definition), id) == 0) {
            return &plan->placements[i];
        }
    }
    return NULL;
}

static void sweep(struct level *source, size_t rounds, int32_t side)
{
    const struct hexed_level *level = level_data(source);
    size_t count = 0;
    struct flood_case *cases = flood_list_cases(level, &count);
    assert_true(count >= FLOORS);
    for (uint32_t seed = 0; seed < rounds * count; seed++) {
        const struct flood_case *next = &cases[seed % count];
        struct floor_plan plan = floor_plan_create(level, seed, next->number, side, &next->orders);
        const char *fault = flood_find_fault(level, &plan);
        fault = fault != NULL ? fault : flood_find_lack(level, &next->orders, &plan);
        if (fault != NULL) {
            fail_msg("seed %u, floor %d in %s: %s", seed, next->number,
                     level->floors->regions.ids[next->orders.region], fault);
        }
        floor_plan_free(&plan);
    }
    free(cases);
    level_release(source);
}

TEST(every_route_and_surprise_leaves_a_whole_floor)
{
    sweep(play_shipped_level(&hexed_rules, "descent"), 4, SIDE);
    sweep(play_level(&hexed_rules, world), 10, SIDE);
    sweep(play_level(&hexed_rules, world), 2, 14);
}

static void check_descent(const struct hexed_level *level, int32_t number, int32_t so_far,
                          const struct floor_orders *last, const struct floor_orders *forks)
{
    assert_int_not_equal(forks[0].route, forks[1].route);
    assert_int_equal(forks[0].surprise, forks[1].surprise);
    assert_int_equal(forks[0].region != forks[1].region, number == 4);
    for (int32_t i = 0; i < FLOOR_FORK_LIMIT; i++) {
        const struct floor_region *region = &level->floors->regions.items[forks[i].region];
        assert_true(region->dealt && region->from == number - (number - 1) % 3);
        assert_true(number == region->from || forks[i].region == so_far);
        assert_int_equal(id_of(level, forks[i].route)[0], 'r');
        assert_true(forks[i].route != last[0].route && forks[i].route != last[1].route);
        assert_true(strcmp(id_of(level, forks[i].route), "r5") != 0 || number == 5 || number == 6);
    }
}

TEST(each_descent_offers_two_new_routes_and_an_act_two_regions)
{
    struct level *source = play_level(&hexed_rules, world);
    const struct hexed_level *level = level_data(source);
    int attics = 0;
    int tombs_first = 0;
    int heavy = 0;
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        struct floor_orders forks[FLOOR_FORK_LIMIT];
        assert_int_equal(floor_forks(level, seed, 0, -1, forks), 1);
        assert_int_equal(floor_forks(level, seed, 1, 0, forks), 1);
        assert_int_equal(forks[0].route, HEXED_NONE);
        attics +=
            floor_info(level, 1, forks[0].region).rule == hexed_content_find(level, "my_rule");
        forks[1] = forks[0];
        for (int32_t number = 2; number <= FLOORS; number++) {
            const struct floor_orders last[] = {forks[0], forks[1]};
            assert_int_equal(floor_forks(level, seed, number, last[seed % 2].region, forks), 2);
            check_descent(level, number, last[seed % 2].region, last, forks);
            tombs_first +=
                number == 4 && strcmp(floor_info(level, 4, forks[0].region).name, "Tomb") == 0;
            heavy += number == 2 && strcmp(id_of(level, forks[0].route), "r3") == 0;
        }
    }
    assert_in_range(attics, SEEDS * 2 / 5, SEEDS * 3 / 5);
    assert_in_range(tombs_first, SEEDS * 2 / 5, SEEDS * 3 / 5);
    assert_in_range(heavy, SEEDS * 68 / 100, SEEDS * 86 / 100); /* 100 of 130 */
    level_release(source);
}

TEST(too_few_routes_repeat_and_none_leave_no_choice)
{
    struct floor_orders forks[FLOOR_FORK_LIMIT];
    struct level *level =
        play_level(&hexed_rules,
                   "[hexed]\nroutes = yes\n" FEATURE("r1", "route", "") FEATURE("r2", "route", ""));
    assert_int_equal(floor_forks(level_data(level), 1, 3, 0, forks), 2);
    assert_true(forks[0].route != HEXED_NONE && forks[1].route != HEXED_NONE);
    level_release(level);
    level = play_level(&hexed_rules, "[hexed]\nroutes = yes\n");
    assert_int_equal(floor_forks(level_data(level), 1, 4, 0, forks), 1);
    level_release(level);
}

TEST(a_run_has_two_or_three_different_surprises_away_from_bosses)
{
    static const unsigned allowed[] = {1U << 2 | 1U << 4 | 1U << 7 | 1U << 8, 1U << 2 | 1U << 4,
                                       1U << 7 | 1U << 8, 0};
    struct level *source = play_level(&hexed_rules, world);
    const struct hexed_level *level = level_data(source);
    unsigned floors[COUNT_OF(allowed)] = {0};
    unsigned counts = 0;
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        unsigned met = 0;
        for (int32_t number = 0; number <= FLOORS; number++) {
            struct floor_orders forks[FLOOR_FORK_LIMIT];
            floor_forks(level, seed, number, -1, forks);
            if (forks[0].surprise != HEXED_NONE) {
                const int32_t which = forks[0].surprise - hexed_content_find(level, "s1");
                assert_in_range(which, 0, 3);
                assert_int_equal(met >> which & 1, 0);
                met |= 1U << which;
                floors[which] |= 1U << number;
            }
        }
        counts |= 1U << __builtin_popcount(met);
    }
    assert_int_equal(counts, 1U << 2 | 1U << 3);
    assert_memory_equal(floors, allowed, sizeof allowed);
    level_release(source);
}

static int32_t squad_size(const struct floor_plan *plan, int32_t squad)
{
    int32_t size = 0;
    for (size_t i = 0; i < plan->placement_count; i++) {
        size += squad != 0 && plan->placements[i].squad == squad;
    }
    return size;
}

/* Whether the prize is 2 or 3 cells from the nearest of a squad that no other outnumbers. */
static bool is_guarded(const struct floor_plan *plan, struct point prize)
{
    const int32_t squad = 1 + prize.y / 7 * 3 + prize.x / 7;
    int32_t nearest = SIDE;
    for (size_t i = 0; i < plan->placement_count; i++) {
        const struct floor_placement *other = &plan->placements[i];
        if (squad_size(plan, other->squad) > squad_size(plan, squad)) {
            return false;
        }
        if (other->squad == squad && point_distance(other->at, prize) < nearest) {
            nearest = point_distance(other->at, prize);
        }
    }
    return nearest == 2 || nearest == 3;
}

static int check_marks(const struct hexed_level *level, const struct floor_plan *plan)
{
    int count = 0;
    for (size_t i = 0; i < plan->placement_count; i++) {
        const struct floor_placement *elite = &plan->placements[i];
        count += elite->mark != HEXED_NONE;
        for (size_t k = 0; elite->mark != HEXED_NONE && k < plan->placement_count; k++) {
            const struct floor_placement *other = &plan->placements[k];
            assert_string_not_equal(id_of(level, other->mark), "my_deep_mark");
            assert_true(k == i || other->mark != elite->mark);
            assert_true(k == i || other->squad != elite->squad ||
                        (other->mark == HEXED_NONE &&
                         level->definitions[other->definition].entry.health <=
                             level->definitions[elite->definition].entry.health));
        }
    }
    return count;
}

TEST(a_prize_is_guarded_and_elites_lead_different_squads)
{
    struct level *source = play_level(&hexed_rules, world);
    const struct hexed_level *level = level_data(source);
    struct floor_orders orders = floor_orders_plain(1);
    orders.route = hexed_content_find(level, "r1");
    int guarded = 0;
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        struct floor_plan plan = floor_plan_create(level, seed, 4, SIDE, &orders);
        guarded += is_guarded(&plan, find(level, &plan, "my_prize")->at);
        assert_int_equal(check_marks(level, &plan), 2);
        floor_plan_free(&plan);
    }
    assert_true(guarded > SEEDS * 9 / 10);
    level_release(source);
}

TEST(a_species_can_move_and_attack_and_a_boss_stays_itself)
{
    struct level *source = play_level(&hexed_rules, world);
    const struct hexed_level *level = level_data(source);
    struct floor_orders orders = floor_orders_plain(1);
    orders.surprise = hexed_content_find(level, "s1");
    orders.elites = SIDE;
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        struct floor_plan plan = floor_plan_create(level, seed, 6, SIDE, &orders);
        const struct floor_placement *boss = find(level, &plan, "bellringer");
        int32_t kind = HEXED_NONE;
        assert_int_equal(boss->mark, HEXED_NONE);
        for (size_t i = 0; i < plan.placement_count; i++) {
            if (plan.placements[i].squad != 0 && &plan.placements[i] != boss) {
                kind = kind == HEXED_NONE ? plan.placements[i].definition : kind;
                assert_int_equal(plan.placements[i].definition, kind);
            }
        }
        assert_int_not_equal(level->definitions[kind].gait, GAIT_STILL);
        assert_string_not_equal(id_of(level, kind), "priest");
        floor_plan_free(&plan);
    }
    level_release(source);
}

TEST(no_event_comes_twice_and_a_corpse_moves_nothing)
{
    struct level *source = play_level(&hexed_rules, world);
    const struct hexed_level *level = level_data(source);
    for (uint32_t seed = 0; seed < 20; seed++) {
        unsigned met = 0;
        for (int32_t number = 1; number <= FLOORS; number++) {
            struct floor_orders orders = floor_orders_plain(-1);
            struct floor_plan plan = floor_plan_create(level, seed, number, SIDE, &orders);
            const int32_t event = plan.placements[plan.placement_count - 1].definition;
            assert_in_range(event - hexed_content_find(level, "e1"), 0, 8);
            met |= 1U << (event - hexed_content_find(level, "e1"));
            orders.corpse = level->tuning.corpse;
            struct floor_plan grave = floor_plan_create(level, seed, number, SIDE, &orders);
            assert_int_equal(grave.placement_count, plan.placement_count + 1);
            assert_memory_equal(grave.placements, plan.placements,
                                plan.placement_count * sizeof *plan.placements);
            floor_plan_free(&grave);
            floor_plan_free(&plan);
        }
        assert_int_equal(__builtin_popcount(met), FLOORS);
    }
    level_release(source);
}

TEST(nothing_is_put_in_a_corridor_or_before_a_chest)
{
    struct level *source = play_level(
        &hexed_rules,
        "[hexed]\ncorpse = my_corpse\n[object my_corpse]\n"
        "[floor 1]\nlegend = C chest\n[map 1]\n@.....>\n#.#.#.#\n#C#.#+#\n[map 2]\n@...>\n");
    const struct hexed_level *level = level_data(source);
    struct floor_orders orders = floor_orders_plain(-1);
    orders.corpse = level->tuning.corpse;
    for (uint32_t seed = 0; seed < 20; seed++) {
        struct floor_plan plan = floor_plan_create(level, seed, 1, SIDE, &orders);
        assert_true(point_equal(find(level, &plan, "my_corpse")->at, (struct point){3, 2}));
        floor_plan_free(&plan);
        plan = floor_plan_create(level, seed, 2, SIDE, &orders);
        assert_int_equal(plan.placement_count, 0);
        floor_plan_free(&plan);
    }
    level_release(source);
}

TEST(an_arena_is_one_room_with_one_squad_and_the_exit)
{
    struct level *source = play_level(&hexed_rules, RING ARENA("+.h...B....h.+"));
    const struct hexed_level *level = level_data(source);
    const struct floor_orders orders = floor_orders_plain(-1);
    for (uint32_t seed = 0; seed < 2 * SEEDS; seed++) {
        const int32_t blocks = 2 + (int32_t)seed % 4;
        struct floor_plan plan = floor_plan_create(level, seed, 3, 7 * blocks, &orders);
        assert_null(flood_find_fault(level, &plan));
        const int32_t squad = find(level, &plan, "butcher")->squad;
        const struct point corner = {(squad - 1) % blocks * 7, (squad - 1) / blocks * 7};
        assert_int_equal(corner.y, 7 * blocks - (blocks == 2 ? 7 : 14));
        assert_in_range(plan.exit.x - corner.x, 1, 12);
        for (int32_t i = 0; blocks > 2 && i < 12 * 12; i++) {
            const struct point cell = {corner.x + 1 + i % 12, corner.y + 1 + i / 12};
            assert_string_equal(id_of(level, grid_get(&plan.terrain, cell)), "floor");
        }
        assert_true(blocks == 2 || squad_size(&plan, squad) == 3);
        floor_plan_free(&plan);
    }
    level_release(source);
}

TEST(bad_arenas_and_treacherous_ground_are_refused)
{
    static const char *const mistakes[][2] = {
        {RING OPEN, "an arena is 14x14 cells, but this one is 14x1"},
        {RING "#++#+++++++++#\n" OPEN OPEN OPEN OPEN OPEN OPEN OPEN OPEN OPEN OPEN OPEN OPEN OPEN,
         "a way in at every cell"},
        {FLOOD "spikes\n[map 1]\n@e>", "cannot always be reached"},
        {FLOOD "spikes\n[region crypt]\nground = ebb", "ebb cannot be walked on"},
        {"[region crypt]\nrule = rat", "rat"},
    };
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        struct game_error error;
        assert_null(play_try_level(&hexed_rules, mistakes[i][0], &error));
        assert_contains(error.cause, mistakes[i][1]);
    }
    level_release(play_level(&hexed_rules, FLOOD "ebb\n[map 1]\n@e>"));
    level_release(
        play_level(&hexed_rules, "[block mine]\nregion = nowhere\ndealt = no\n[cells mine]\n?"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_route_and_surprise_leaves_a_whole_floor),
        cmocka_unit_test(each_descent_offers_two_new_routes_and_an_act_two_regions),
        cmocka_unit_test(too_few_routes_repeat_and_none_leave_no_choice),
        cmocka_unit_test(a_run_has_two_or_three_different_surprises_away_from_bosses),
        cmocka_unit_test(a_prize_is_guarded_and_elites_lead_different_squads),
        cmocka_unit_test(a_species_can_move_and_attack_and_a_boss_stays_itself),
        cmocka_unit_test(no_event_comes_twice_and_a_corpse_moves_nothing),
        cmocka_unit_test(nothing_is_put_in_a_corridor_or_before_a_chest),
        cmocka_unit_test(an_arena_is_one_room_with_one_squad_and_the_exit),
        cmocka_unit_test(bad_arenas_and_treacherous_ground_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
