/* The lab in the protocol's state. */
#include "game/units/lab/life.h"

#include "game/units/play/state.h"

static void add_figure(struct json *json, const char *key, int64_t thousandths)
{
    if (thousandths == COST_NONE) {
        json_null(json, key);
    } else {
        json_number(json, key, thousandths);
    }
}

static void add_cell(void *json, struct point cell)
{
    json_point(json, NULL, cell);
}

static void describe_pane(const struct lab *lab, int32_t pane, struct json *json)
{
    static const char *const outcomes[] = {"pending", "found", "no_path", "at_limit"};
    const struct tactic tactic = lab->setup.tactics[pane];
    const struct search_result result = explorer_result(lab->searches[pane]);
    json_begin_object(json, NULL);
    json_text(json, "method", method_table[tactic.method].name);
    json_text(json, "heuristic", heuristic_table[tactic.heuristic].name);
    json_number(json, "weight", tactic.weight);
    json_text(json, "flaw", lab_flaw(lab, pane));
    json_text(json, "outcome", outcomes[result.outcome]);
    json_number(json, "visited", result.steps);
    json_number(json, "open", explorer_open_count(lab->searches[pane], result.steps));
    json_number(json, "scanned", result.scanned);
    add_figure(json, "cost",
               result.cost == COST_NONE ? COST_NONE : cost_scaled(result.cost, LAB_SCALE));
    json_begin_array(json, "path");
    explorer_trace_path(lab->searches[pane], (struct tracer){add_cell, json});
    json_end_array(json);
    json_end_object(json);
}

static void describe_aim(const struct units *units, const struct aim *aim, struct json *json)
{
    const struct verdict_on_aim verdict = lab_judge(units, aim);
    json_begin_object(json, NULL);
    json_text(json, "measure", lesson_measure_names[aim->left.measure]);
    if (aim->left.measure != MEASURE_CHANGES) {
        json_number(json, "pane", aim->left.number);
    }
    add_figure(json, "reached", verdict.reached);
    json_text(json, "relation", lesson_relation_names[aim->relation]);
    add_figure(json, "wanted", verdict.wanted);
    json_bool(json, "met", verdict.is_met);
    json_end_object(json);
}

static void describe_lesson(const struct units *units, const struct lesson *lesson,
                            struct json *json)
{
    json_bool(json, "won", units->is_submitted);
    json_begin_object(json, "lesson");
    json_text(json, "task", lesson->task);
    json_text(json, "hint", lesson->hint);
    json_begin_array(json, "tools");
    for (size_t tool = 0; lesson_tool_names[tool] != NULL; tool++) {
        if ((lesson->tools >> tool & 1) != 0) {
            json_text(json, NULL, lesson_tool_names[tool]);
        }
    }
    json_end_array(json);
    json_begin_array(json, "aims");
    for (int32_t i = 0; i < lesson->aim_count; i++) {
        describe_aim(units, &lesson->aims[i], json);
    }
    json_end_array(json);
    json_bool(json, "solved", lab_is_solved(units));
    json_end_object(json);
}

void lab_describe(const struct units *units, struct json *json)
{
    const struct lab *lab = units->lab;
    if (lab == NULL) {
        return;
    }
    json_begin_object(json, "lab");
    json_point(json, "start", lab->setup.start);
    json_point(json, "goal", lab->setup.goal);
    json_bool(json, "diagonals", lab->setup.diagonals);
    json_begin_array(json, "panes");
    for (int32_t pane = 0; pane < lab->setup.pane_count; pane++) {
        describe_pane(lab, pane, json);
    }
    json_end_array(json);
    json_end_object(json);
    if (lab_lesson(lab) != NULL) {
        describe_lesson(units, lab_lesson(lab), json);
    }
}
