#include "text/units/lab.h"

#include "game/memory.h"
#include "text/commands.h"
#include "text/translate.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { PLACES = 2, TURNS_WORTH_LISTING = 40 };

static struct lab_phrase phrase(const char *format, ...) GAME_PRINTF(1, 2);

static struct lab_phrase phrase(const char *format, ...)
{
    struct lab_phrase made;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(made.text, sizeof made.text, format, arguments);
    va_end(arguments);
    return made;
}

struct lab_phrase lab_figure(int64_t thousandths, int32_t places)
{
    static const int64_t units[] = {1000, 100, 10, 1};
    if (thousandths == COST_NONE) {
        return phrase("–");
    }
    const int64_t rounded = (thousandths + units[places] / 2) / units[places] * units[places];
    if (rounded % LAB_SCALE == 0) {
        return phrase("%lld", (long long)(rounded / LAB_SCALE));
    }
    struct lab_phrase figure =
        phrase("%lld.%03d", (long long)(rounded / LAB_SCALE), (int)(rounded % LAB_SCALE));
    for (char *last = figure.text + strlen(figure.text) - 1; *last == '0'; last--) {
        *last = '\0';
    }
    return figure;
}

struct lab_phrase lab_cost(int64_t cost, int32_t places)
{
    return lab_figure(cost == COST_NONE ? COST_NONE : cost_scaled(cost, LAB_SCALE), places);
}

static struct lab_phrase name_tactic(struct tactic tactic)
{
    const struct method *method = &method_table[tactic.method];
    return method->weighs_h
               ? phrase("A* ×%s", lab_figure(tactic.weight * LAB_SCALE / WEIGHT_PLAIN, PLACES).text)
               : phrase("%s", tr(method->title));
}

struct lab_phrase lab_name(const struct lab *lab, int32_t pane)
{
    const struct lab_phrase name = name_tactic(lab->setup.tactics[pane]);
    for (int32_t other = 0; other < lab->setup.pane_count; other++) {
        if (other != pane && strcmp(name_tactic(lab->setup.tactics[other]).text, name.text) == 0) {
            return phrase("%s (%d)", name.text, pane + 1);
        }
    }
    return name;
}

/* Of g and h in thousandths. */
static struct lab_phrase spell_sum(const struct method *method, int64_t g, int64_t h)
{
    if (method_adds(method)) {
        return phrase("f %s = g %s + %s %s", lab_figure(g + h, 1).text, lab_figure(g, 1).text,
                      method->weighs_h ? "wh" : "h", lab_figure(h, 1).text);
    }
    return phrase(method->uses_g ? "g %s" : "h %s", lab_figure(method->uses_g ? g : h, 1).text);
}

struct lab_phrase lab_sum(const struct method *method, struct sighting sighting)
{
    return spell_sum(method, cost_scaled(sighting.g, LAB_SCALE),
                     cost_scaled(sighting.h, LAB_SCALE));
}

static struct lab_phrase spell_bound(enum relation relation, int64_t bound, bool is_brief)
{
    static const char *const formats[] = {
        [RELATION_LESS] = GAME_TEXT("under %s"),    [RELATION_AT_MOST] = GAME_TEXT("at most %s"),
        [RELATION_EQUAL] = GAME_TEXT("exactly %s"), [RELATION_AT_LEAST] = GAME_TEXT("at least %s"),
        [RELATION_MORE] = GAME_TEXT("over %s"),
    };
    const struct lab_phrase figure = lab_figure(bound, PLACES);
    return is_brief ? phrase("%s %s", lesson_relation_names[relation], figure.text)
                    : phrase(tr(formats[relation]), figure.text);
}

struct lab_phrase lab_aim(const struct units *units, const struct aim *aim, bool is_brief)
{
    const struct verdict_on_aim verdict = lab_judge(units, aim);
    const struct lab_phrase reached = lab_figure(verdict.reached, PLACES);
    const struct lab_phrase bound = spell_bound(aim->relation, verdict.wanted, is_brief);
    if (aim->left.measure == MEASURE_CHANGES) {
        return phrase(tr("Changes made: %s. Aim: %s"), reached.text, bound.text);
    }
    return phrase(aim->left.measure == MEASURE_COST ? tr("%s pays %s. Aim: %s")
                                                    : tr("%s visits %s. Aim: %s"),
                  lab_name(units_lab(units), aim->left.number - 1).text, reached.text, bound.text);
}

static void tell_result(const char *name, struct search_result result, struct buffer *out)
{
    buffer_format(out, tr("%s: cells visited: %d."), name, result.steps);
    buffer_add_char(out, ' ');
    if (result.outcome == OUTCOME_FOUND) {
        ADD_LINE(out, tr("The path costs %s."), lab_cost(result.cost, PLACES).text);
    } else {
        ADD_LINE(out, "%s.",
                 result.outcome == OUTCOME_NO_PATH ? tr("No path") : tr("Stopped at the limit"));
    }
}

void lab_compare_on_prices(const struct units *units, struct point start, struct point goal,
                           struct buffer *out)
{
    static const enum method_id methods[] = {METHOD_BREADTH_FIRST, METHOD_DIJKSTRA, METHOD_A_STAR};
    struct expedition plan = {lab_terrain(units, false), .start = start, .goal = goal,
                              .step_limit = LAB_STEP_LIMIT};
    struct explorer *search = explorer_create();
    for (size_t i = 0; i < COUNT_OF(methods); i++) {
        plan.tactic.method = methods[i];
        explorer_begin(search, &plan);
        explorer_run(search, INT64_MAX);
        tell_result(tr(method_table[methods[i]].title), explorer_result(search), out);
    }
    explorer_destroy(search);
}

void lab_tell(const struct lab *lab, const struct game_event *event, struct buffer *out)
{
    const int32_t pane = event->id - 1;
    const struct method *method = lab_method(lab, pane);
    const struct lab_phrase sum = spell_sum(method, event->amount, event->total);
    if (event->type == UNITS_EVENT_VISITED) {
        buffer_format(out, tr("%s visits %d %d: %s."), lab_name(lab, pane).text, event->to.x,
                      event->to.y, sum.text);
    } else {
        buffer_format(out, tr("It opens %d %d: %s."), event->to.x, event->to.y, sum.text);
    }
}

void lab_glance(const struct units *units, struct buffer *out)
{
    const struct lab *lab = units_lab(units);
    const struct lesson *lesson = lab_lesson(lab);
    for (int32_t pane = 0; pane < lab->setup.pane_count; pane++) {
        tell_result(lab_name(lab, pane).text, explorer_result(lab->searches[pane]), out);
    }
    for (int32_t i = 0; lesson != NULL && i < lesson->aim_count; i++) {
        ADD_LINE(out,
                 lab_judge(units, &lesson->aims[i]).is_met ? tr("Met: %s.") : tr("Not met: %s."),
                 lab_aim(units, &lesson->aims[i], false).text);
    }
    if (lesson != NULL && lab_is_solved(units)) {
        ADD_LINE(out, "%s", tr("That does it. Type submit to finish the lesson."));
    }
}

/* Lists a path by the cells where it turns. */
struct turns {
    struct buffer *out;
    struct point last;
    struct point heading;
    int32_t count;
};

static void note_turn(void *context, struct point cell)
{
    struct turns *turns = context;
    const struct point heading = moves_heading(turns->last, cell);
    if (!point_equal(heading, turns->heading) && turns->count++ < TURNS_WORTH_LISTING) {
        buffer_format(turns->out, " %d %d,", turns->last.x, turns->last.y);
    }
    turns->last = cell;
    turns->heading = heading;
}

static void look_at_pane(const struct lab *lab, int32_t pane, struct buffer *out)
{
    const struct tactic tactic = lab->setup.tactics[pane];
    const struct method *method = &method_table[tactic.method];
    buffer_format(out, tr("Pane %d: %s. %s"), pane + 1, lab_name(lab, pane).text, tr(method->idea));
    if (method->uses_h) {
        buffer_format(out, " h: %s.",
                      tr(heuristic_resolve(tactic.heuristic, lab->setup.diagonals)->title));
    }
    if (lab_flaw(lab, pane) != NULL) {
        buffer_add_char(out, ' ');
        buffer_format(out, tr("It %s, so it may miss the cheapest path."), tr(lab_flaw(lab, pane)));
    }
    buffer_add_char(out, '\n');
    if (explorer_result(lab->searches[pane]).outcome == OUTCOME_FOUND) {
        struct turns turns = {out, lab->setup.start};
        buffer_add(out, tr("Its path, from turn to turn:"));
        explorer_trace_path(lab->searches[pane], (struct tracer){note_turn, &turns});
        ADD_LINE(out, "%s %d %d.", turns.count > TURNS_WORTH_LISTING ? " ..." : "", turns.last.x,
                 turns.last.y);
    }
}

static void list_choices(const struct lab *lab, struct buffer *out)
{
    const int32_t last = lab->setup.pane_count - 1;
    if (lab_allows(lab, UNITS_VERB_METHOD, last)) {
        buffer_add(out, tr("Methods:"));
        for (int32_t i = 0; i < METHOD_COUNT; i++) {
            buffer_format(out, " %d %s%s", i + 1, tr(method_table[i].title),
                          i + 1 < METHOD_COUNT ? "," : ".\n");
        }
    }
    if (lab_allows(lab, UNITS_VERB_HEURISTIC, last)) {
        buffer_add(out, tr("Heuristics:"));
        for (int32_t i = 0; i < HEURISTIC_COUNT; i++) {
            buffer_format(out, " %d %s%s", i + 1, tr(heuristic_table[i].title),
                          i + 1 < HEURISTIC_COUNT ? "," : ".\n");
        }
    }
}

static void add_command(const char *english, const char *rest, struct buffer *out)
{
    const struct ini_span translated = command_word_translated(english);
    const struct ini_span word = translated.length > 0 ? translated : ini_span_of(english);
    buffer_format(out, " %.*s%s", INI_SPAN(word), rest);
}

static void look_at_lesson(const struct lab *lab, struct buffer *out)
{
    const struct lesson *lesson = lab_lesson(lab);
    ADD_LINE(out, "%s", tr(lesson->task));
    buffer_add(out, tr("Commands for this lesson:"));
    for (enum lesson_tool tool = 0; tool < LESSON_TOOL_COUNT; tool++) {
        const struct lab_phrase on_pane =
            phrase(tool == LESSON_WEIGHT ? " %d PERCENT," : " %d N,", lab->setup.pane_count);
        const char *on_field = tool == LESSON_DIAGONALS ? "," : " X Y,";
        if ((lesson->tools >> tool & 1) != 0) {
            add_command(lesson_tool_names[tool], tool < LESSON_METHOD ? on_field : on_pane.text,
                        out);
        }
    }
    add_command("step", " N,", out);
    add_command("examine", " X Y,", out);
    add_command("submit", ".\n", out);
    if (lesson->hint[0] != '\0') {
        ADD_LINE(out, "%s: %s", tr("Advice"), tr(lesson->hint));
    }
}

void lab_look(const struct units *units, struct buffer *out)
{
    const struct lab *lab = units_lab(units);
    const struct lab_setup *setup = &lab->setup;
    buffer_format(out, tr("The searches start at %d %d, and their goal is %d %d."), setup->start.x,
                  setup->start.y, setup->goal.x, setup->goal.y);
    ADD_LINE(out, " %s", setup->diagonals ? tr("Diagonals are on.") : tr("Diagonals are off."));
    for (int32_t pane = 0; pane < setup->pane_count; pane++) {
        look_at_pane(lab, pane, out);
    }
    list_choices(lab, out);
    if (lab_lesson(lab) != NULL) {
        look_at_lesson(lab, out);
    }
}

void lab_examine(const struct lab *lab, struct point cell, struct buffer *out)
{
    static const char *const formats[] = {
        [STANDING_UNSEEN] = GAME_TEXT("%s never saw it."),
        [STANDING_OPEN] = GAME_TEXT("%s left it open: %s, from %d %d."),
        [STANDING_CLOSED] = GAME_TEXT("%s visited it: %s, from %d %d."),
    };
    for (int32_t pane = 0; pane < lab->setup.pane_count; pane++) {
        const struct sighting seen = explorer_sight(lab->searches[pane], cell, INT32_MAX);
        ADD_LINE(out, tr(formats[seen.standing]), lab_name(lab, pane).text,
                 lab_sum(lab_method(lab, pane), seen).text, seen.parent.x, seen.parent.y);
    }
}

void lab_summarize(const struct units *units, struct buffer *out)
{
    const struct lesson *lesson = lab_lesson(units_lab(units));
    ADD_LINE(out, "%s", lesson->moral[0] != '\0' ? tr(lesson->moral) : tr("Every aim is met."));
}
