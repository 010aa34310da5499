#include "text/units/words.h"

#include "game/units.h"
#include "text/translate.h"
#include "text/units/lab.h"
#include "text/units/look.h"

/* Which of an event's members its sentence takes. */
enum subject { ABOUT_NOTHING, ABOUT_CELL, ABOUT_UNIT, ABOUT_AMOUNT, ABOUT_TOTAL, ABOUT_SEARCH };

static const struct {
    enum subject subject;
    const char *format;
} sentences[] = {
    [UNITS_EVENT_MOVED] = {ABOUT_UNIT, GAME_TEXT("Unit %d walks to %d %d.")},
    [UNITS_EVENT_HOPPED] = {ABOUT_UNIT, GAME_TEXT("Unit %d hops aside to %d %d.")},
    [UNITS_EVENT_ARRIVED] = {ABOUT_UNIT, GAME_TEXT("Unit %d stops on the mark at %d %d.")},
    [UNITS_EVENT_CUBE_PLACED] = {ABOUT_CELL, GAME_TEXT("A cube now stands at %d %d.")},
    [UNITS_EVENT_CUBE_REMOVED] = {ABOUT_CELL, GAME_TEXT("The cube at %d %d is gone.")},
    [UNITS_EVENT_MARKED] = {ABOUT_CELL, GAME_TEXT("Cell %d %d is marked.")},
    [UNITS_EVENT_UNMARKED] = {ABOUT_CELL, GAME_TEXT("The mark at %d %d is gone.")},
    [UNITS_EVENT_UNIT_ADDED] = {ABOUT_UNIT, GAME_TEXT("Unit %d appears at %d %d.")},
    [UNITS_EVENT_UNIT_REMOVED] = {ABOUT_UNIT, GAME_TEXT("Unit %d leaves the field at %d %d.")},
    [UNITS_EVENT_GATHERING] = {ABOUT_NOTHING,
                               GAME_TEXT("The units head for any marks within reach.")},
    [UNITS_EVENT_WANDERING] = {ABOUT_NOTHING, GAME_TEXT("The units wander again.")},
    [UNITS_EVENT_CLEARED] = {ABOUT_AMOUNT, GAME_TEXT("Things cleared: %d.")},
    [UNITS_EVENT_UNDONE] = {ABOUT_AMOUNT, GAME_TEXT("Changes taken back: %d.")},
    [UNITS_EVENT_REROUTED] = {ABOUT_TOTAL, GAME_TEXT("The walk's length is now %d.")},
    [UNITS_EVENT_SOLVED] = {ABOUT_TOTAL, GAME_TEXT("Solved, with a length of %d.")},
    [UNITS_EVENT_SUBMITTED] = {ABOUT_TOTAL, GAME_TEXT("Handed in, with a length of %d.")},
    [UNITS_EVENT_MUD_PLACED] = {ABOUT_CELL, GAME_TEXT("Mud now lies at %d %d.")},
    [UNITS_EVENT_MUD_REMOVED] = {ABOUT_CELL, GAME_TEXT("The mud at %d %d is gone.")},
    [UNITS_EVENT_WATER_PLACED] = {ABOUT_CELL, GAME_TEXT("Water now lies at %d %d.")},
    [UNITS_EVENT_WATER_REMOVED] = {ABOUT_CELL, GAME_TEXT("The water at %d %d is gone.")},
    [UNITS_EVENT_SOLID] = {ABOUT_NOTHING, GAME_TEXT("The units are solid: one to a cell.")},
    [UNITS_EVENT_PASSING] = {ABOUT_NOTHING, GAME_TEXT("The units pass through each other.")},
    [UNITS_EVENT_OWN_GOALS] = {ABOUT_NOTHING, GAME_TEXT("Each unit gathers on a mark of its own.")},
    [UNITS_EVENT_ANY_GOALS] = {ABOUT_NOTHING, GAME_TEXT("Any mark will do for any unit.")},
    [UNITS_EVENT_LAB_OPENED] = {ABOUT_NOTHING,
                                GAME_TEXT("The search lab is open. Type look for its setup.")},
    [UNITS_EVENT_LAB_CLOSED] = {ABOUT_NOTHING, GAME_TEXT("The search lab is closed.")},
    [UNITS_EVENT_VISITED] = {ABOUT_SEARCH, ""},
    [UNITS_EVENT_OPENED] = {ABOUT_SEARCH, ""},
    [UNITS_EVENT_PASSED] = {ABOUT_NOTHING, GAME_TEXT("The lesson is done.")},
};

static void tell(const struct session *session, const struct game_event *event, struct buffer *out)
{
    const char *format = tr(sentences[event->type].format);
    const enum subject subject = sentences[event->type].subject;
    const bool walks = event->type == UNITS_EVENT_MOVED || event->type == UNITS_EVENT_ARRIVED;
    if (walks && units_count(session_state(session)) > UNITS_WORTH_NAMING) {
        return;
    }
    if (subject == ABOUT_SEARCH) {
        lab_tell(units_lab(session_state(session)), event, out);
    } else if (subject == ABOUT_UNIT) {
        buffer_format(out, format, event->id, event->to.x, event->to.y);
    } else if (subject == ABOUT_CELL) {
        buffer_format(out, format, event->to.x, event->to.y);
    } else {
        buffer_format(out, format, (int)(subject == ABOUT_AMOUNT ? event->amount : event->total));
    }
}

static bool is_lesson(const struct session *session)
{
    return lab_lesson(units_lab(session_state(session))) != NULL;
}

static void summarize(const struct session *session, struct buffer *out)
{
    const struct units_puzzle *puzzle = units_puzzle(session_state(session));
    if (is_lesson(session)) {
        lab_summarize(session_state(session), out);
        return;
    }
    if (puzzle == NULL) {
        units_glance(session, out);
        return;
    }
    if (puzzle->length > puzzle->plain_length) {
        ADD_LINE(out, tr("The walk grew from %d to %d."), puzzle->plain_length, puzzle->length);
    } else {
        ADD_LINE(out, tr("The walk stayed at %d."), puzzle->length);
    }
    if (puzzle->length < puzzle->par) {
        buffer_format(out, tr("Par is %d."), puzzle->par);
    } else if (puzzle->length > puzzle->par) {
        buffer_format(out, tr("That beats the par of %d."), puzzle->par);
    } else {
        buffer_add(out, puzzle->proved ? tr("No walk can be longer.") : tr("That equals par."));
    }
    buffer_add_char(out, '\n');
    if (puzzle->solution != NULL) {
        units_tell_solution(puzzle->solution, out);
    }
}

static void boast(const struct session *session, struct buffer *out)
{
    const struct units_puzzle *puzzle = units_puzzle(session_state(session));
    if (puzzle != NULL) {
        buffer_format(out, tr("walk %d, par %d"), puzzle->length, puzzle->par);
    }
}

static const char *const command_words[] = {
    TEXT_AS("command", "cube"),   TEXT_AS("command", "mark"),
    TEXT_AS("command", "gather"), TEXT_AS("command", "tick"),
    TEXT_AS("command", "paint"),  TEXT_AS("command", "add"),
    TEXT_AS("command", "remove"), TEXT_AS("command", "clear"),
    TEXT_AS("command", "submit"), TEXT_AS("command", "mud"),
    TEXT_AS("command", "water"),  TEXT_AS("command", "solid"),
    TEXT_AS("command", "goals"),  TEXT_AS("command", "examine"),
    TEXT_AS("command", "unit"),   TEXT_AS("command", "search"),
    TEXT_AS("command", "lab"),    TEXT_AS("command", "start"),
    TEXT_AS("command", "goal"),   TEXT_AS("command", "panes"),
    TEXT_AS("command", "method"), TEXT_AS("command", "heuristic"),
    TEXT_AS("command", "weight"), TEXT_AS("command", "diagonals"),
    TEXT_AS("command", "step"),   NULL,
};

const struct game_words units_words = {
    .rules = &units_rules,
    .title = GAME_TEXT("Units"),
    .tagline = GAME_TEXT("Build walls, watch them find a way."),
    .how_to_play = GAME_TEXT(
        "Units wander by shortest paths. Put cubes in their way and they go round. Mark some cells "
        "and gather: they fill the marks as soon as it can be done.\n\n"
        "In a puzzle you have a few cubes. Place them to make the walk through the checkpoints as "
        "long as par, without cutting it off."),
    .score_name = GAME_TEXT("Walk"),
    .reached_name = GAME_TEXT("Walk"),
    .tell = tell,
    .glance = units_glance,
    .look = units_look,
    .summarize = summarize,
    .boast = boast,
    .is_lesson = is_lesson,
    .answer = units_answer,
    .questions = units_questions,
    .command_words = command_words,
};
