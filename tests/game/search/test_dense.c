#include "game/random.h"
#include "game/search/match/dense.h"
#include "support/test.h"

#include <string.h>

enum { MOST = 140, FEW = 7 };

struct costs {
    int32_t seekers;
    int32_t prizes;
    int16_t of[MOST][MOST];
};

struct outcome {
    int32_t dearest;
    int32_t total;
};

static bool copy_row(void *context, int32_t seeker, int16_t *row, size_t *work)
{
    const struct costs *costs = context;
    memcpy(row, costs->of[seeker], (size_t)costs->prizes * sizeof *row);
    ++*work;
    return true;
}

/* Some prizes cannot be had, but never the one that has the seeker's own number. */
static void draw_costs(struct random *random, int32_t most, struct costs *costs)
{
    costs->prizes = random_between(random, 1, most);
    costs->seekers =
        random_below(random, 2) ? costs->prizes : random_between(random, 1, costs->prizes);
    const int32_t range = random_below(random, 2) ? 6 : DENSE_FAR;
    const int32_t far_percent = random_below(random, 90);
    for (int32_t i = 0; i < costs->seekers; i++) {
        for (int32_t k = 0; k < costs->prizes; k++) {
            const bool is_far = i != k && random_below(random, 100) < far_percent;
            costs->of[i][k] = (int16_t)(is_far ? DENSE_FAR : random_below(random, range));
        }
    }
}

static struct dense *begin(struct costs *costs)
{
    return dense_create(&(struct dense_problem){costs->seekers, costs->prizes, copy_row, costs});
}

static void suggest_nonsense(struct dense *dense, const struct costs *costs, struct random *random)
{
    const int32_t range = random_below(random, 2) ? 9 : DENSE_PRICE_LIMIT / 4;
    for (int32_t left = random_below(random, costs->seekers + 1); left > 0; left--) {
        struct dense_pair pair = {random_below(random, costs->seekers)};
        pair.prize = random_below(random, costs->prizes);
        int32_t *number = random_below(random, 2) ? &pair.price : &pair.outlay;
        *number = random_between(random, -range, range);
        dense_suggest(dense, pair);
    }
}

static struct outcome solve(struct dense *dense, const struct costs *costs, size_t budget)
{
    while (dense_advance(dense, budget) == DENSE_WORKING) {
        assert_in_range(dense_progress(dense, 100), 0, 99);
    }
    assert_int_equal(dense_advance(dense, budget), DENSE_SOLVED);
    struct outcome outcome = {0};
    int32_t served[MOST] = {0};
    for (int32_t prize = 0; prize < costs->prizes; prize++) {
        const int32_t seeker = dense_result(dense, prize).seeker;
        if (seeker >= 0) {
            const int32_t cost = costs->of[seeker][prize];
            served[seeker]++;
            outcome.dearest = cost > outcome.dearest ? cost : outcome.dearest;
            outcome.total += cost;
        }
    }
    for (int32_t seeker = 0; seeker < costs->seekers; seeker++) {
        assert_int_equal(served[seeker], 1);
    }
    return outcome;
}

static struct outcome try_all(const struct costs *costs, int32_t seeker, uint32_t taken,
                              struct outcome so_far)
{
    if (seeker == costs->seekers) {
        return so_far;
    }
    struct outcome best = {INT32_MAX, 0};
    for (int32_t prize = 0; prize < costs->prizes; prize++) {
        const int32_t cost = costs->of[seeker][prize];
        if ((taken >> prize & 1) == 0) {
            const struct outcome next = {cost > so_far.dearest ? cost : so_far.dearest,
                                         so_far.total + cost};
            const struct outcome other = try_all(costs, seeker + 1, taken | 1U << prize, next);
            if (other.dearest < best.dearest ||
                (other.dearest == best.dearest && other.total < best.total)) {
                best = other;
            }
        }
    }
    return best;
}

TEST(the_table_equals_brute_force_whatever_is_suggested)
{
    static struct costs costs;
    struct random random = random_stream(1, 0);
    for (int round = 0; round < 3000; round++) {
        draw_costs(&random, FEW, &costs);
        struct dense *dense = begin(&costs);
        suggest_nonsense(dense, &costs, &random);
        const struct outcome found = solve(dense, &costs, 50);
        const struct outcome best = try_all(&costs, 0, 0, (struct outcome){0});
        assert_int_equal(found.dearest, best.dearest);
        assert_int_equal(found.total, best.total);
        dense_destroy(dense);
    }
}

static void assert_same_pairs(const struct dense *one, const struct dense *other, int32_t prizes)
{
    for (int32_t prize = 0; prize < prizes; prize++) {
        assert_int_equal(dense_result(one, prize).seeker, dense_result(other, prize).seeker);
    }
}

TEST(the_answer_does_not_depend_on_the_slices_and_is_kept_when_suggested)
{
    static struct costs costs;
    struct random random = random_stream(2, 0);
    for (int round = 0; round < 100; round++) {
        draw_costs(&random, MOST, &costs);
        struct dense *whole = begin(&costs);
        struct dense *sliced = begin(&costs);
        struct dense *mended = begin(&costs);
        solve(whole, &costs, SIZE_MAX);
        solve(sliced, &costs, 100);
        assert_same_pairs(whole, sliced, costs.prizes);
        for (int32_t prize = 0; prize < costs.prizes; prize++) {
            struct dense_pair pair = dense_result(whole, prize);
            *(round % 2 == 0 ? &pair.outlay : &pair.price) = DENSE_UNKNOWN;
            if (pair.seeker >= 0) {
                dense_suggest(mended, pair);
            }
        }
        solve(mended, &costs, SIZE_MAX);
        assert_same_pairs(whole, mended, costs.prizes);
        dense_destroy(whole);
        dense_destroy(sliced);
        dense_destroy(mended);
    }
}

TEST(a_table_that_needs_a_cost_too_large_for_it_says_so)
{
    static struct costs costs = {2, 2, {{1, DENSE_FAR}, {2, DENSE_FAR}}};
    struct dense *dense = begin(&costs);
    assert_int_equal(dense_advance(dense, SIZE_MAX), DENSE_OUT_OF_RANGE);
    dense_destroy(dense);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_table_equals_brute_force_whatever_is_suggested),
        cmocka_unit_test(the_answer_does_not_depend_on_the_slices_and_is_kept_when_suggested),
        cmocka_unit_test(a_table_that_needs_a_cost_too_large_for_it_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
