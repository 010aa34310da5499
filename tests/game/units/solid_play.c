#include "game/units/solid_play.h"

#include "game/units/referee.h"
#include "support/play.h"
#include "support/test.h"

struct session *solid_board(const char *keys, const char *rows)
{
    struct buffer text = {0};
    buffer_format(&text, "[units]\nsolid = yes\n%s\n[board]\n%s", keys, rows);
    struct session *session = play_start(&units_rules, buffer_text(&text), 1);
    buffer_free(&text);
    return session;
}

struct units_summary solid_summary(struct session *session)
{
    model_settle(session);
    return units_summarize(session_state(session));
}

static size_t list_cells(const struct units *units, struct point *cells)
{
    assert_in_range(units_count(units), 0, SOLID_UNIT_LIMIT);
    for (size_t i = 0; i < units_count(units); i++) {
        cells[i] = units_unit(units, i).cell;
    }
    return units_count(units);
}

static void obey(const char *broken)
{
    if (broken != NULL) {
        fail_msg("the referee saw %s", broken);
    }
}

void solid_check_placing(const struct session *session)
{
    const struct units *units = session_state(session);
    struct point cells[SOLID_UNIT_LIMIT];
    obey(referee_placing(units_field(units), cells, list_cells(units, cells)));
}

void solid_tick(struct session *session)
{
    const struct units *units = session_state(session);
    struct point before[SOLID_UNIT_LIMIT] = {{0}};
    struct point after[SOLID_UNIT_LIMIT] = {{0}};
    int32_t wading[SOLID_UNIT_LIMIT];
    const size_t count = list_cells(units, before);
    for (size_t i = 0; i < count; i++) {
        wading[i] = units_unit(units, i).wading;
    }
    play(session, "tick");
    list_cells(units, after);
    obey(referee_tick(units_field(units), before, after, count));
    for (size_t i = 0; i < count; i++) {
        const bool moved = !point_equal(before[i], after[i]);
        const int32_t price =
            units_price(units_prices(units), grid_get(units_field(units), after[i]));
        assert_false(moved && wading[i] > 0);
        assert_int_equal(units_unit(units, i).wading,
                         moved ? price - 1 : wading[i] - (wading[i] > 0));
    }
}

struct units_summary solid_play_out(struct session *session)
{
    const struct units_summary promise = solid_summary(session);
    const struct units *units = session_state(session);
    int32_t arrivals[SOLID_UNIT_LIMIT] = {0};
    for (int32_t tick = 1; tick <= promise.planned.last + 2; tick++) {
        for (size_t i = 0; i < units_count(units); i++) {
            const struct units_unit unit = units_unit(units, i);
            const bool is_there = point_equal(unit.cell, unit.target) && unit.wading == 0;
            arrivals[i] = unit.assigned && !unit.is_stuck && !is_there ? tick : arrivals[i];
        }
        solid_tick(session);
    }
    struct units_arrivals seen = {0};
    for (size_t i = 0; i < units_count(units); i++) {
        seen.last = arrivals[i] > seen.last ? arrivals[i] : seen.last;
        seen.sum += arrivals[i];
    }
    assert_int_equal(seen.last, promise.planned.last);
    assert_int_equal(seen.sum, promise.planned.sum);
    assert_in_range(promise.bound.last, 0, seen.last);
    assert_in_range(promise.bound.sum, 0, seen.sum);
    assert_in_range(solid_summary(session).arrived,
                    promise.assigned - promise.impossible - promise.given_up, promise.assigned);
    return promise;
}
