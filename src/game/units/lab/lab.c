#include "game/units/lab/lab.h"

#include "game/units/ground.h"
#include "game/units/play/state.h"

enum { WHOLE = 100, FINE_SCALE = 1000000 }; /* aims are judged more finely than they are told */

const struct lab *units_lab(const struct units *units)
{
    return units->lab;
}

const struct lesson *lab_lesson(const struct lab *lab)
{
    const bool has_one = lab != NULL && lab->origin != NULL && lab->origin->is_lesson;
    return has_one ? &lab->origin->lesson : NULL;
}

bool lab_allows(const struct lab *lab, enum units_verb verb, int32_t pane)
{
    const struct lesson *lesson = lab_lesson(lab);
    if (lesson == NULL) {
        return true;
    }
    for (enum lesson_tool tool = 0; tool < LESSON_TOOL_COUNT; tool++) {
        if (lesson_tool_verbs[tool] == verb) {
            return (lesson->tools >> tool & 1) != 0 &&
                   (tool < LESSON_METHOD || pane == lab->setup.pane_count - 1);
        }
    }
    return verb == UNITS_VERB_PAINT || verb == UNITS_VERB_UNDO || verb == UNITS_VERB_SUBMIT ||
           verb == UNITS_VERB_STEP;
}

struct terrain lab_terrain(const struct units *units, bool diagonals)
{
    struct terrain terrain = {.grid = units->field, .diagonals = diagonals};
    ground_list_prices(units->prices, terrain.prices);
    return terrain;
}

const char *lab_flaw(const struct lab *lab, int32_t pane)
{
    return tactic_flaw(lab->setup.tactics[pane], lab->setup.diagonals, lab->has_prices);
}

int32_t lab_count_changes(const struct units *units)
{
    const struct lab_text *origin = units->lab->origin;
    int32_t count = lab_setup_differences(&units->lab->setup, &origin->setup);
    for (size_t i = 0; i < grid_size(&units->field); i++) {
        count += units->field.cells[i] != origin->board->cells[i];
    }
    return count;
}

static int64_t measure(const struct units *units, struct term term)
{
    if (term.measure == MEASURE_NUMBER || term.measure == MEASURE_CHANGES) {
        return (int64_t)FINE_SCALE *
               (term.measure == MEASURE_NUMBER ? term.number : lab_count_changes(units));
    }
    const struct search_result result = explorer_result(units->lab->searches[term.number - 1]);
    if (result.outcome != OUTCOME_FOUND) {
        return COST_NONE;
    }
    return term.measure == MEASURE_COST ? cost_scaled(result.cost, FINE_SCALE)
                                        : (int64_t)result.steps * FINE_SCALE;
}

static int64_t coarsen(int64_t figure)
{
    enum { RATIO = FINE_SCALE / LAB_SCALE };
    return figure == COST_NONE ? COST_NONE : (figure + RATIO / 2) / RATIO;
}

/* Against a count, "over 35.5" says no more than "over 35", and "under 50.5" than "under 51". */
static int64_t round_bound(int64_t bound, enum relation relation)
{
    const bool rounds_up = relation == RELATION_LESS || relation == RELATION_AT_LEAST;
    return relation == RELATION_EQUAL
               ? bound
               : (bound + (rounds_up ? FINE_SCALE - 1 : 0)) / FINE_SCALE * FINE_SCALE;
}

static int64_t bound_of(const struct units *units, const struct aim *aim)
{
    const int64_t whole = measure(units, aim->right);
    if (whole == COST_NONE) {
        return COST_NONE;
    }
    const int64_t bound = whole * aim->percent / WHOLE;
    return aim->left.measure == MEASURE_COST ? bound : round_bound(bound, aim->relation);
}

struct verdict_on_aim lab_judge(const struct units *units, const struct aim *aim)
{
    const int64_t reached = measure(units, aim->left);
    const int64_t wanted = bound_of(units, aim);
    const bool holds[] = {[RELATION_LESS] = (reached < wanted),
                          [RELATION_AT_MOST] = (reached <= wanted),
                          [RELATION_EQUAL] = (reached == wanted),
                          [RELATION_AT_LEAST] = (reached >= wanted),
                          [RELATION_MORE] = (reached > wanted)};
    return (struct verdict_on_aim){coarsen(reached), coarsen(wanted),
                                   reached != COST_NONE && wanted != COST_NONE &&
                                       holds[aim->relation]};
}

bool lab_is_solved(const struct units *units)
{
    const struct lesson *lesson = lab_lesson(units->lab);
    bool is_solved = explorer_result(units->lab->searches[0]).outcome == OUTCOME_FOUND;
    for (int32_t i = 0; i < lesson->aim_count; i++) {
        is_solved = is_solved && lab_judge(units, &lesson->aims[i]).is_met;
    }
    return is_solved;
}
