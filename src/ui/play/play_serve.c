/* From a request to a game on the screen, with the questions on the way. */
#include "ui/play/play_private.h"

#include "text/translate.h"
#include "ui/scenes/parts.h"
#include "ui/scenes/scenes.h"
#include "ui/widgets/dialogs.h"

static void take_over(void *context)
{
    struct play *play = context;
    struct game_error error;
    play->request.ready = slot_take_over(play->slot, &error);
    if (!play->request.ready) {
        dialog_error(play_stage(play), tr("The game is open elsewhere"), &error);
    }
}

void play_ask_about_taking_over(struct play *play)
{
    dialog_offer(play_stage(play), tr("The game is open elsewhere"),
                 tr("Another copy is playing this game, perhaps on a connection that "
                    "has dropped. If you take over, it saves and exits."),
                 tr("Take over"), take_over, play);
}

static void confirm(void *context)
{
    struct play *play = context;
    play->request.ready = true;
    play->request.confirmed = true;
}

enum { USE_COPY, BEGIN_ANEW, CANCEL };

static void answer_unreadable(void *context, size_t index)
{
    struct play *play = context;
    struct game_error error;
    if (index == USE_COPY) {
        play->request.ready = slot_repair(play->slot, &error);
        if (!play->request.ready) {
            dialog_error(play_stage(play), tr("Error"), &error);
        }
    } else if (index == BEGIN_ANEW) {
        if (play->request.start.level == NULL) {
            play_start_usual(play);
        }
        play->request.ready = play->request.start.level != NULL;
        play->request.confirmed = true;
    }
}

void play_ask_about_unreadable(struct play *play, const struct game_error *error)
{
    const char *title = tr("A file cannot be read");
    if (error->fault == GAME_FAULT_DAMAGED || error->fault == GAME_FAULT_TOO_NEW) {
        title = error->fault == GAME_FAULT_DAMAGED ? tr("A file is damaged")
                                                   : tr("A file is from a newer version");
    }
    struct buffer text = {0};
    tr_error(&text, error);
    buffer_format(&text, "\n%s", tr("The file will not be overwritten."));
    struct menu *menu = dialog_choose(
        play_stage(play), &(struct question){title, buffer_text(&text), answer_unreadable, play});
    if (slot_has_good_copy(play->slot)) {
        menu_add(menu, 0, tr("Use the last good copy"))->index = USE_COPY;
    } else if (!slot_blames_save(play->slot)) {
        menu_add(menu, 0, tr("Set it aside and go on"))->index = USE_COPY;
    }
    if (slot_blames_save(play->slot)) {
        menu_add(menu, 0, tr("Set it aside and start anew"))->index = BEGIN_ANEW;
    }
    menu_add(menu, 0, tr("Cancel"))->index = CANCEL;
    buffer_free(&text);
}

/* Closes the old game's scenes while its session is still there. */
static void clear_stage(struct play *play)
{
    stage_unwind(play_stage(play), play->menu_depth);
    stage_tidy(play_stage(play));
}

static void resume(struct play *play)
{
    struct game_error error;
    clear_stage(play);
    const enum slot_state state =
        slot_session(play->slot) != NULL ? SLOT_UNFINISHED : slot_continue(play->slot, &error);
    if (state == SLOT_UNFINISHED) {
        scene_playing(play);
        play->touched = true;
    } else if (state == SLOT_UNREADABLE) {
        play_ask_about_unreadable(play, &error);
    } else {
        play_start_usual(play);
    }
}

static void ask_about_replacing(struct play *play, const struct session *unfinished)
{
    struct buffer text = {0};
    buffer_format(&text, "%s\n", tr("Starting a new game ends the one in progress."));
    parts_identify_game(unfinished, &text);
    dialog_confirm(play_stage(play), tr("Unfinished game"), buffer_text(&text), tr("Start anew"),
                   confirm, play);
    buffer_free(&text);
}

/* Whether the player has to be asked first, in which case the question is now open. */
static bool asks_before_beginning(struct play *play)
{
    struct game_error error;
    const struct session *session = slot_session(play->slot);
    if (session == NULL && slot_inspect(play->slot, &error) == SLOT_UNREADABLE) {
        play_ask_about_unreadable(play, &error);
        return true;
    }
    const bool is_at_stake = session == NULL || (play->touched && !session_status(session).over);
    session = session != NULL ? session : slot_waiting(play->slot);
    const bool loses =
        !play->is_trial && is_at_stake && session != NULL && records_was_played(session);
    if (loses) {
        ask_about_replacing(play, session);
    }
    return loses;
}

/* A daily game is the same for everyone, and a choice on the command line stands. */
static bool is_being_prepared(struct play *play)
{
    const struct play_start *start = &play->request.start;
    return play->request.prepares && play->screen->prepare != NULL && start->daily == 0 &&
           !play_has_given_choice(play) && play->screen->prepare(play, start->level);
}

static void begin(struct play *play)
{
    const struct play_start start = play->request.start;
    if (is_being_prepared(play) || (!play->request.confirmed && asks_before_beginning(play))) {
        return;
    }
    clear_stage(play);
    slot_begin(play->slot, start.level, start.seed, start.daily);
    level_release(start.level);
    play->request.start.level = NULL;
    play->usual.has_seed = false;
    scene_playing(play);
}

void play_serve(struct play *play)
{
    while (play->request.ready) {
        play->request.ready = false;
        if (!slot_claim(play->slot)) {
            play_ask_about_taking_over(play);
        } else if (play->request.start.level == NULL) {
            resume(play);
        } else {
            begin(play);
        }
    }
}
