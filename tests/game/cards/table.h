/* Short ways to set up and read a game of Cards. */
#ifndef TESTS_CARDS_TABLE_H
#define TESTS_CARDS_TABLE_H

#include "game/cards.h"
#include "support/play.h"
#include "support/test.h"

/* A game with these keys in [cards] and these rows in [board]. */
static inline struct session *table_start(const char *keys, const char *board)
{
    struct buffer text = {0};
    buffer_format(&text, "[cards]\n%s\n[board]\n%s\n", keys, board);
    struct session *session = play_start(&cards_rules, buffer_text(&text), 1);
    buffer_free(&text);
    return session;
}

static inline struct cards_view table_view(const struct session *session)
{
    return cards_view(session_state(session));
}

static inline struct cards_card table_card(const struct session *session, int32_t x, int32_t y)
{
    return cards_at(session_state(session), (struct point){x, y});
}

static inline bool table_move(struct session *session, enum direction direction)
{
    return session_apply(session, &(struct game_command){CARDS_MOVE, 1, {direction}}) == NULL;
}

/* Makes any legal move. */
static inline void table_wander(struct session *session, struct random *random)
{
    assert_false(session_status(session).over);
    while (!table_move(session, random_below(random, DIRECTION_COUNT))) {
    }
}

#define assert_card(session, x, y, kind_id, number)                                                \
    do {                                                                                           \
        assert_string_equal(table_card(session, x, y).kind->id, kind_id);                          \
        assert_int_equal(table_card(session, x, y).value, number);                                 \
    } while (0)

#endif
