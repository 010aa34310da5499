/* A whole game of Cards in lines of text. */
#include "text/cards/words.h"

#include "text/cards/finds.h"
#include "text/cards/legend.h"
#include "text/cards/outlook.h"
#include "text/cards/phrases.h"
#include "text/cards/run.h"
#include "text/cards/tell.h"
#include "text/translate.h"

static void add_standing(const struct cards_view *view, struct buffer *out)
{
    const long long health = view->health;
    if (view->max_health > 0) {
        buffer_format(out, tr("Health %lld of %lld."), health, (long long)view->max_health);
    } else {
        buffer_format(out, tr("Health %lld."), health);
    }
    buffer_add_char(out, ' ');
    if (view->act_count > 0) {
        buffer_format(out, tr("Coins: %lld."), (long long)view->coins);
    } else if (view->goal == CARDS_GOAL_NONE) {
        buffer_format(out, tr("Score %lld, difficulty %lld."), (long long)view->score,
                      (long long)view->difficulty);
    } else {
        buffer_format(out, tr("Moves made: %lld."), (long long)view->moves);
    }
    if (view->move_limit > 0) {
        buffer_add_char(out, ' ');
        buffer_format(out, tr("Moves left: %lld."), (long long)(view->move_limit - view->moves));
    }
    buffer_add_char(out, '\n');
    if (view->blade + view->shields + view->poison > 0) {
        ADD_LINE(out, tr("Blade %lld, shields %lld, poison %lld."), (long long)view->blade,
                 (long long)view->shields, (long long)view->poison);
    }
}

static void add_outcome(const void *state, struct game_command command, struct buffer *out)
{
    struct buffer forecast = {0};
    if (cards_is_composed(state) && cards_add_forecast(&forecast, state, &command)) {
        buffer_format(out, " (%s)", buffer_text(&forecast));
    }
    buffer_free(&forecast);
}

static void add_neighbours(const void *state, struct buffer *out)
{
    static const char *const sides[DIRECTION_COUNT] = {GAME_TEXT("Up: %s."), GAME_TEXT("Down: %s."),
                                                       GAME_TEXT("Left: %s."),
                                                       GAME_TEXT("Right: %s.")};
    struct buffer card = {0};
    for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
        struct point cell;
        if (cards_destination(state, way, &cell)) {
            buffer_add(out, card.length > 0 ? " " : "");
            buffer_clear(&card);
            cards_add_card(&card, cards_at(state, cell));
            add_outcome(state, (struct game_command){CARDS_MOVE, 1, {(int32_t)way}}, &card);
            buffer_format(out, tr(sides[way]), buffer_text(&card));
        }
    }
    buffer_add(out, card.length > 0 ? "\n" : "");
    buffer_free(&card);
}

static void add_place(const struct cards_view *view, struct buffer *out)
{
    buffer_format(out, tr("You are in row %d, column %d."), view->player.y + 1, view->player.x + 1);
    buffer_add_char(out, ' ');
}

static void add_lesson(const struct session *session, struct buffer *out)
{
    if (cards_lesson(session) != NULL) {
        ADD_LINE(out, "%s", cards_lesson(session));
    }
}

static void glance(const struct session *session, struct buffer *out)
{
    const void *state = session_state(session);
    const struct cards_view view = cards_view(state);
    add_standing(&view, out);
    if (view.outcome != CARDS_PLAYING) {
        return;
    }
    cards_add_progress(out, state);
    if (view.phase == CARDS_ON_BOARD) {
        add_place(&view, out);
        add_neighbours(state, out);
        cards_add_dangers(out, state, true);
        cards_add_upcoming(out, state, 1);
    }
    cards_add_options(out, state, view.phase == CARDS_IN_SHOP);
    add_lesson(session, out);
}

static void add_rows(const void *state, const struct cards_view *view, struct buffer *out)
{
    struct buffer row = {0};
    for (int32_t y = 0; y < view->height; y++) {
        buffer_clear(&row);
        for (int32_t x = 0; x < view->width; x++) {
            buffer_add(&row, x > 0 ? ", " : "");
            cards_add_card(&row, cards_at(state, (struct point){x, y}));
        }
        ADD_LINE(out, tr("Row %d: %s."), y + 1, buffer_text(&row));
    }
    buffer_free(&row);
}

static void add_par(const struct session *session, struct buffer *out)
{
    const long long par = level_par(session_level(session), session_origin(session)->seed);
    if (par > 0) {
        ADD_LINE(out, tr("Par: %lld"), par);
    }
}

/* The rules that are bent for the whole act. */
static void add_setting(const void *state, const struct cards_view *view, struct buffer *out)
{
    if (view->tier != NULL) {
        cards_add_kind(out, state, view->tier);
        buffer_add_char(out, '\n');
    }
    cards_add_kind(out, state, view->act);
    buffer_add_char(out, '\n');
    cards_add_boss_ahead(out, view);
    buffer_add_char(out, ' ');
    cards_add_description(out, state, view->boss);
    buffer_add_char(out, '\n');
}

static void look(const struct session *session, struct buffer *out)
{
    const void *state = session_state(session);
    const struct cards_view view = cards_view(state);
    if (view.goal != CARDS_GOAL_NONE) {
        cards_add_goal(out, &view);
        buffer_add_char(out, '\n');
    } else if (view.act_count > 0) {
        add_setting(state, &view, out);
    } else if (view.plain_chance > 0) {
        ADD_LINE(out,
                 view.plain_chance == CHANCE_CERTAIN
                     ? tr("New cards are %g%% red, with values from %d to %d.")
                     : tr("New cards are %g%% red. Red and green ones have values from %d to %d."),
                 cards_red_percent(&view), view.lowest_value, view.highest_value);
    }
    if (view.has_hero) {
        cards_add_kind(out, state, cards_at(state, view.player).kind);
        buffer_add_char(out, '\n');
    }
    add_par(session, out);
    add_standing(&view, out);
    cards_add_progress(out, state);
    add_rows(state, &view, out);
    add_neighbours(state, out);
    cards_add_dangers(out, state, false);
    cards_add_upcoming(out, state, view.deck_left + 1);
    cards_add_options(out, state, true);
    add_lesson(session, out);
}

/* It names no move: to know which one lost is to know that those before it lead to the goal. */
static void summarize_puzzle(const struct session *session, const struct cards_view *view,
                             struct buffer *out)
{
    static const char *const endings[] = {
        [CARDS_PLAYING] = GAME_TEXT("Not solved yet."),
        [CARDS_DEAD] = GAME_TEXT("Your health ran out."),
        [CARDS_STUCK] = GAME_TEXT("You are walled in."),
        [CARDS_OUT_OF_MOVES] = GAME_TEXT("Your moves ran out."),
    };
    if (view->outcome != CARDS_WON) {
        buffer_format(out, "%s\n", tr(endings[view->outcome]));
        return;
    }
    ADD_LINE(out, tr_plural("Solved in %lld move.", "Solved in %lld moves.", view->moves),
             (long long)view->moves);
    add_par(session, out);
}

static void summarize(const struct session *session, struct buffer *out)
{
    const struct cards_view view = cards_view(session_state(session));
    if (view.act_count > 0) {
        cards_add_ending(out, session);
        return;
    }
    if (view.goal != CARDS_GOAL_NONE) {
        summarize_puzzle(session, &view, out);
        return;
    }
    buffer_format(out, tr("Difficulty reached: %lld\nScore: %lld\n"), (long long)view.difficulty,
                  (long long)view.score);
    add_par(session, out);
    struct cards_review review = cards_review(session);
    if (review.turning_point > 0 || view.outcome == CARDS_DEAD) {
        cards_add_verdict(out, &review);
        buffer_add_char(out, '\n');
    }
    cards_review_free(&review);
}

static void boast(const struct session *session, struct buffer *out)
{
    const struct cards_view view = cards_view(session_state(session));
    const long long score = view.score;
    if (view.act_count == 0) {
        buffer_format(out, tr("score %lld, difficulty %lld"), score, (long long)view.difficulty);
    } else if (view.outcome == CARDS_WON) {
        buffer_format(out, tr("adventure won, score %lld"), score);
    } else {
        buffer_format(out, tr("adventure lost in act %d, score %lld"), view.act_number, score);
    }
}

enum { ASK_CARDS, ASK_DECK, ASK_RELICS, ASK_COLLECTION };

static const struct game_verb questions[] = {
    [ASK_CARDS] = {"cards", "", GAME_TEXT("Tell what each kind of card does.")},
    [ASK_DECK] = {"deck", "", GAME_TEXT("List an adventure's deck.")},
    [ASK_RELICS] = {"relics", "", GAME_TEXT("Tell what your relics do.")},
    [ASK_COLLECTION] = {"collection", "",
                        GAME_TEXT("Tell what is found, and how to open the rest.")},
    {0},
};

static bool answer(const struct session *session, const char *line, struct buffer *out)
{
    struct game_command question;
    if (command_parse(questions, line, &question) != NULL) {
        return false;
    }
    const void *state = session_state(session);
    const size_t before = out->length;
    if (question.verb == ASK_CARDS) {
        cards_add_legend(out, state);
    } else if (question.verb == ASK_RELICS) {
        cards_add_relics(out, state);
        buffer_add(out, out->length == before ? tr("You hold no relics.") : "");
    } else if (cards_view(state).act_count == 0) {
        buffer_add(out, tr("Only an adventure has that."));
    } else if (question.verb == ASK_DECK) {
        cards_add_deck(out, state);
    } else {
        cards_add_collection(out, session);
    }
    return true;
}

static const char *const command_words[] = {
    TEXT_AS("command", "move"),   TEXT_AS("command", "hint"),       TEXT_AS("command", "use"),
    TEXT_AS("command", "choose"), TEXT_AS("command", "cards"),      TEXT_AS("command", "deck"),
    TEXT_AS("command", "relics"), TEXT_AS("command", "collection"), NULL,
};

const struct game_words cards_words = {
    .rules = &cards_rules,
    .title = GAME_TEXT("Cards"),
    .tagline = GAME_TEXT("Take a card. Stay alive."),
    .how_to_play = GAME_TEXT(
        "You are the yellow card, and its number is your health. Take a card above, below or "
        "beside you: a green one heals, a red one hurts. A new card is dealt where you stood.\n\n"
        "Every move scores. As the score grows, the cards get larger and more of them are red. "
        "The game ends when your health is gone."),
    .score_name = GAME_TEXT("Score"),
    .reached_name = GAME_TEXT("Score"),
    .tell = cards_tell,
    .glance = glance,
    .look = look,
    .summarize = summarize,
    .boast = boast,
    .answer = answer,
    .questions = questions,
    .command_words = command_words,
    .second_daily = ADVENTURE_LEVEL,
    .second_daily_label = GAME_TEXT("Daily adventure"),
};
