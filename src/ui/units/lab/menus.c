#include "ui/units/lab/menus.h"

#include "game/memory.h"
#include "text/translate.h"
#include "text/units/lab.h"
#include "ui/units/lab/controls.h"
#include "ui/units/lab/film.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/reader.h"

static const int32_t weights[] = {100, 125, 150, 200, 300, 500, 1000};

/* What the keys do here. Each needs a verb that the lesson allows; `step` is always allowed. */
static const struct {
    int32_t action;
    const char *label;
    enum units_verb verb;
} commands[] = {
    {LAB_KEY_METHOD, GAME_TEXT("Choose the method"), UNITS_VERB_METHOD},
    {LAB_KEY_HEURISTIC, GAME_TEXT("Choose the heuristic"), UNITS_VERB_HEURISTIC},
    {LAB_KEY_PANES, GAME_TEXT("One to four panes"), UNITS_VERB_PANES},
    {LAB_KEY_NEXT_PANE, GAME_TEXT("The next pane"), UNITS_VERB_STEP},
    {UNITS_DIAGONALS, GAME_TEXT("Diagonal steps"), UNITS_VERB_DIAGONALS},
    {LAB_KEY_LABEL, GAME_TEXT("Arrows, g, h or f"), UNITS_VERB_STEP},
    {UNITS_NEXT_TOOL, GAME_TEXT("What a click places"), UNITS_VERB_STEP},
    {UNITS_UNDO, GAME_TEXT("Undo"), UNITS_VERB_UNDO},
    {UNITS_CLEAR, GAME_TEXT("Clear the field"), UNITS_VERB_CLEAR},
    {UNITS_PAUSE, GAME_TEXT("Stop or go on"), UNITS_VERB_STEP},
    {UNITS_STEP, GAME_TEXT("One step"), UNITS_VERB_STEP},
    {UNITS_STEP_BACK, GAME_TEXT("One step back"), UNITS_VERB_STEP},
    {UNITS_REWIND, GAME_TEXT("To the first step"), UNITS_VERB_STEP},
    {UNITS_SKIP, GAME_TEXT("To the last step"), UNITS_VERB_STEP},
    {UNITS_SLOWER, GAME_TEXT("Slower"), UNITS_VERB_STEP},
    {UNITS_FASTER, GAME_TEXT("Faster"), UNITS_VERB_STEP},
    {UNITS_ZOOM_IN, GAME_TEXT("Zoom in"), UNITS_VERB_STEP},
    {UNITS_ZOOM_OUT, GAME_TEXT("Zoom out"), UNITS_VERB_STEP},
    {UNITS_ZOOM_FIT, GAME_TEXT("Fit the window"), UNITS_VERB_STEP},
    {UNITS_SCROLL_UP, GAME_TEXT("Scroll up"), UNITS_VERB_STEP},
    {UNITS_SCROLL_DOWN, GAME_TEXT("Scroll down"), UNITS_VERB_STEP},
    {UNITS_SCROLL_LEFT, GAME_TEXT("Scroll left"), UNITS_VERB_STEP},
    {UNITS_SCROLL_RIGHT, GAME_TEXT("Scroll right"), UNITS_VERB_STEP},
    {UNITS_KEEP_FIELD, GAME_TEXT("Save as a level"), UNITS_VERB_PANES},
};

static struct tactic chosen_tactic(const struct units_view *view)
{
    return lab_of(view)->setup.tactics[view->lab.pane];
}

static bool may(const struct units_view *view, enum units_verb verb)
{
    return lab_allows(lab_of(view), verb, lab_of(view)->setup.pane_count - 1);
}

/* The new search plays from its first step, since how it differs is the point. */
static bool choose(struct units_view *view, enum units_verb verb, int32_t number)
{
    film_restart(view);
    return units_play(view, (struct game_command){(int32_t)verb, 2, {view->lab.pane + 1, number}});
}

static struct menu *ask(struct units_view *view, const char *title,
                        void (*answer)(void *context, size_t index))
{
    return dialog_choose(play_stage(view->play),
                         &(struct question){title, NULL, answer, view, .harmless = true});
}

static void add_choice(struct menu *menu, const char *label, const char *detail, bool is_in_use)
{
    struct menu_entry *entry = menu_add(menu, 0, label);
    buffer_add(&entry->detail, detail);
    if (is_in_use) {
        buffer_add(&entry->note, "✓");
        menu->chosen = entry->index;
    }
}

static void take_weight(void *view, size_t index)
{
    choose(view, UNITS_VERB_WEIGHT, weights[index]);
}

static void ask_for_weight(struct units_view *view)
{
    struct menu *menu = ask(view, tr("Weight"), take_weight);
    for (size_t i = 0; i < COUNT_OF(weights); i++) {
        struct buffer label = {0};
        buffer_format(&label, "f = g + %s × h",
                      lab_figure(weights[i] * LAB_SCALE / WEIGHT_PLAIN, 2).text);
        add_choice(menu, buffer_text(&label), "", weights[i] == chosen_tactic(view).weight);
        buffer_free(&label);
    }
}

static void follow_with_weight(struct units_view *view)
{
    if (method_table[chosen_tactic(view).method].weighs_h && may(view, UNITS_VERB_WEIGHT)) {
        ask_for_weight(view);
    }
}

static void take_method(void *view, size_t index)
{
    if (choose(view, UNITS_VERB_METHOD, (int32_t)index + 1)) {
        follow_with_weight(view);
    }
}

static void ask_for_method(struct units_view *view)
{
    struct menu *menu = ask(view, tr("Method"), take_method);
    for (enum method_id id = 0; id < METHOD_COUNT; id++) {
        add_choice(menu, tr(method_table[id].title), tr(method_table[id].idea),
                   id == chosen_tactic(view).method);
    }
}

static void take_heuristic(void *view, size_t index)
{
    /* The weight is asked for after the method, unless a lesson keeps that fixed. */
    if (choose(view, UNITS_VERB_HEURISTIC, (int32_t)index + 1) && !may(view, UNITS_VERB_METHOD)) {
        follow_with_weight(view);
    }
}

static void ask_for_heuristic(struct units_view *view)
{
    if (!method_table[chosen_tactic(view).method].uses_h) {
        stage_say(play_stage(view->play), tr("This pane's method makes no guess."));
        return;
    }
    struct menu *menu = ask(view, tr("Heuristic"), take_heuristic);
    for (enum heuristic_id id = 0; id < HEURISTIC_COUNT; id++) {
        add_choice(menu, tr(heuristic_table[id].title), tr(heuristic_table[id].idea),
                   id == chosen_tactic(view).heuristic);
    }
}

static const struct lab_choice choices[] = {
    {UNITS_VERB_METHOD, GAME_TEXT("Method"), GAME_TEXT("method"), ask_for_method},
    {UNITS_VERB_HEURISTIC, GAME_TEXT("Heuristic"), GAME_TEXT("heuristic"), ask_for_heuristic},
    {UNITS_VERB_WEIGHT, GAME_TEXT("Weight"), GAME_TEXT("weight"), ask_for_weight},
};

static const struct lab_choice *first_choice(const struct units_view *view, size_t from)
{
    while (from < COUNT_OF(choices) && !may(view, choices[from].verb)) {
        from++;
    }
    return from < COUNT_OF(choices) ? &choices[from] : NULL;
}

const struct lab_choice *lab_choice(const struct units_view *view)
{
    return first_choice(view, 0);
}

static void offer(struct units_view *view, const struct lab_choice *choice)
{
    if (choice == NULL) {
        stage_say(play_stage(view->play), tr("This lesson does not let you change that."));
        return;
    }
    if (lab_lesson(lab_of(view)) != NULL) {
        view->lab.pane = lab_of(view)->setup.pane_count - 1;
    }
    choice->open(view);
}

static void take_command(void *view, size_t index)
{
    lab_input(view, &(struct intent){.action = commands[index].action});
}

static void list_commands(struct units_view *view)
{
    struct menu *menu = ask(view, tr("More commands"), take_command);
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (may(view, commands[i].verb)) {
            struct menu_entry *entry = menu_add(menu, 0, tr(commands[i].label));
            entry->index = i;
            buffer_add(&entry->note, stage_key(play_stage(view->play), commands[i].action));
        }
    }
}

void lab_explain(struct buffer *out)
{
    ADD_LINE(out, "%s\n\n%s",
             tr("Each step, a search visits the frontier cell of least f, and adds its neighbours "
                "to the frontier. g is the cost from the start, and h a guess at the rest. Methods "
                "differ in what f is made of. Arrows show the way back."),
             tr("Drag to paint, or to move S and G. Enter does the same at the cursor. A right "
                "click or the cursor shows a cell's figures and its way back. A click on a pane's "
                "title chooses its method."));
}

static void tell_help(struct units_view *view)
{
    struct stage *stage = play_stage(view->play);
    struct buffer text = {0};
    lab_explain(&text);
    buffer_add_char(&text, '\n');
    ADD_LINE(&text, READER_HEADING "%s", tr("Keys"));
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (may(view, commands[i].verb)) {
            ADD_LINE(&text, "%s\t%s", stage_key(stage, commands[i].action), tr(commands[i].label));
        }
    }
    ADD_LINE(&text, "%s\t%s", stage_key(stage, UNITS_PEN), tr("Paint while moving"));
    dialog_tell(stage, tr("Help"), buffer_text(&text));
    buffer_free(&text);
}

/* In a small window the task is told here, the first time without the hint. */
static void advise(struct units_view *view)
{
    const struct lesson *lesson = lab_lesson(lab_of(view));
    const bool is_first = view->lab.hides_task && !view->lab.has_told_task;
    struct buffer text = {0};
    view->lab.has_told_task = true;
    if (view->lab.hides_task || lesson->hint[0] == '\0') {
        ADD_LINE(&text, "%s\n", tr(lesson->task));
    }
    buffer_add(&text, is_first ? "" : tr(lesson->hint));
    dialog_tell(play_stage(view->play), is_first ? tr("Task") : tr("Advice"), buffer_text(&text));
    buffer_free(&text);
}

void lab_open_menu(struct units_view *view, int32_t action)
{
    if (action == LAB_KEY_METHOD || action == LAB_KEY_HEURISTIC) {
        offer(view, first_choice(view, action == LAB_KEY_HEURISTIC));
    } else if (action == UNITS_MORE) {
        list_commands(view);
    } else if (action == UNITS_ADVICE && lab_lesson(lab_of(view)) != NULL) {
        advise(view);
    } else {
        tell_help(view);
    }
}
