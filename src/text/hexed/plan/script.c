#include "text/hexed/plan/script.h"

#include "game/ini.h"
#include "text/commands.h"
#include "text/hexed/look.h"
#include "text/hexed/plan/plan.h"
#include "text/hexed/tell.h"
#include "text/hexed/verdict.h"
#include "text/hexed/words.h"
#include "text/translate.h"

#include <string.h>

static const struct game_refusal no_moves = {
    "bad_arguments",
    GAME_TEXT("Give up to three moves with commas between: left, wait, shove up.")};

/* A direction alone is a move. */
static const struct game_refusal *parse_move(struct ini_span item, struct game_command *command)
{
    struct buffer words = {0};
    struct buffer move = {0};
    for (struct ini_span word; ini_next_word(&item, &word);) {
        word = command_word_in_english(&hexed_words, word);
        buffer_format(&words, "%.*s ", INI_SPAN(word));
    }
    buffer_format(&move, "%s %s", hexed_rules.verbs[HEXED_MOVE].name, buffer_text(&words));
    const bool parses = command_parse(hexed_rules.verbs, buffer_text(&move), command) == NULL ||
                        command_parse(hexed_rules.verbs, buffer_text(&words), command) == NULL;
    buffer_free(&words);
    buffer_free(&move);
    return parses ? NULL : &no_moves;
}

/* Takes as many of the moves as the ghost can make. Returns why it cannot make the next. */
static const struct game_refusal *read_plan(struct hexed_plan *plan, const struct session *session,
                                            const char *moves)
{
    const struct game_refusal *refusal = NULL;
    struct ini_span rest = ini_span_of(moves);
    hexed_plan_begin(plan, session);
    for (struct ini_span item; refusal == NULL && ini_next_item(&rest, &item);) {
        struct game_command command;
        refusal = parse_move(item, &command);
        refusal = refusal != NULL ? refusal : hexed_plan_add(plan, command);
    }
    return refusal == NULL && plan->count == 0 ? &no_moves : refusal;
}

static void add_move(const struct hexed_plan *plan, size_t index, struct buffer *out)
{
    char command[COMMAND_TEXT_SIZE];
    command_spell(hexed_rules.verbs, &plan->moves[index].command, command);
    buffer_format(out, "%d. %s = ", (int)index + 1, command);
    hexed_forecast_tell(&plan->moves[index], out);
    buffer_add_char(out, '\n');
    const size_t start = out->length;
    hexed_tell_all(plan->stages[index + 1], out);
    buffer_add(out, out->length > start ? "\n" : "");
}

void hexed_script_try(const struct session *session, const char *moves, struct buffer *out)
{
    struct hexed_plan plan = {0};
    const struct game_refusal *refusal = read_plan(&plan, session, moves);
    for (size_t index = 0; index < plan.count; index++) {
        add_move(&plan, index, out);
    }
    if (refusal == NULL && plan.reach != HEXED_REACH_KNOWN) {
        refusal = hexed_plan_end(&plan);
    }
    if (refusal != NULL) {
        ADD_LINE(out, "%s", tr(refusal->message));
    }
    if (plan.count > 0 && plan.reach != HEXED_REACH_BEYOND && !hexed_plan_is_fatal(&plan)) {
        ADD_LINE(out, tr("After those %d AP, for all that you know:"), hexed_plan_cost(&plan));
        hexed_glance(hexed_plan_session(&plan), out);
    }
    if (plan.count > 0) {
        ADD_LINE(out, "%s", tr("Nothing has been played. Type play with the same moves for that."));
    }
    hexed_plan_free(&plan);
}

void hexed_script_play(const struct session *session, const char *moves, struct words_player player,
                       struct buffer *out)
{
    struct hexed_plan plan = {0};
    const struct game_refusal *refusal = read_plan(&plan, session, moves);
    const char *objection = refusal != NULL ? tr(refusal->message) : NULL;
    for (size_t index = 0; objection == NULL && index < plan.count; index++) {
        objection = hexed_plan_objection(&plan, index, session);
        if (objection == NULL) {
            player.play(player.context, &plan.moves[index].command, out);
        }
    }
    if (objection != NULL) {
        ADD_LINE(out, "%s", objection);
    }
    hexed_plan_free(&plan);
}
