/* A whole game of Cards in lines of text. */
#include "text/cards/words.h"

#include "text/cards/legend.h"
#include "text/cards/phrases.h"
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
    if (view->goal == CARDS_GOAL_NONE) {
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
            buffer_format(out, tr(sides[way]), buffer_text(&card));
        }
    }
    buffer_add(out, card.length > 0 ? "\n" : "");
    buffer_free(&card);
}

/* A bomb matters from across the board, so it is told without being asked for. */
static void add_bombs(const void *state, const struct cards_view *view, struct buffer *out)
{
    for (int32_t i = 0; i < view->width * view->height; i++) {
        const struct point cell = {i % view->width, i / view->width};
        if (cards_at(state, cell).fuse == 1) {
            ADD_LINE(out, tr("After your move a bomb blasts row %d and column %d."), cell.y + 1,
                     cell.x + 1);
        }
    }
}

static void add_place(const struct cards_view *view, struct buffer *out)
{
    buffer_format(out, tr("You are in row %d, column %d."), view->player.y + 1, view->player.x + 1);
    buffer_add_char(out, ' ');
}

static void glance(const struct session *session, struct buffer *out)
{
    const void *state = session_state(session);
    const struct cards_view view = cards_view(state);
    add_standing(&view, out);
    if (view.outcome == CARDS_PLAYING) {
        add_place(&view, out);
        add_neighbours(state, out);
        add_bombs(state, &view, out);
        cards_add_upcoming(out, state, 1);
    }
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

static void look(const struct session *session, struct buffer *out)
{
    const void *state = session_state(session);
    const struct cards_view view = cards_view(state);
    if (view.goal != CARDS_GOAL_NONE) {
        cards_add_goal(out, &view);
        buffer_add_char(out, '\n');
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
    add_rows(state, &view, out);
    add_neighbours(state, out);
    add_bombs(state, &view, out);
    cards_add_upcoming(out, state, view.deck_left + 1);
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
    buffer_format(out, tr("score %lld, difficulty %lld"), (long long)view.score,
                  (long long)view.difficulty);
}

static const struct game_verb questions[] = {
    {"cards", "", GAME_TEXT("Tell what each kind of card does.")},
    {0},
};

static bool answer(const struct session *session, const char *line, struct buffer *out)
{
    struct game_command question;
    if (command_parse(questions, line, &question) != NULL) {
        return false;
    }
    cards_add_legend(out, session_state(session));
    return true;
}

static const char *const command_words[] = {
    TEXT_AS("command", "move"),
    TEXT_AS("command", "hint"),
    TEXT_AS("command", "cards"),
    NULL,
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
};
