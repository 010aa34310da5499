/* One command as it unfolds, and the triggers that it sets off. */
#ifndef GAME_CARDS_PLAY_TURN_H
#define GAME_CARDS_PLAY_TURN_H

#include "game/cards/play/game.h"

enum { NO_CELL = -1 };

struct turn {
    struct game *game;
    struct game_events *events; /* may be NULL */
    struct trigger_chain chain;
    enum direction way; /* of the move or the ability; DIRECTION_COUNT for none */
    int32_t hole;       /* the cell that waits for a card, or NO_CELL */
    int32_t leap;       /* where the ability asked to go, or NO_CELL */
    bool opens_shop;
    bool has_hurt;
    bool has_opened;  /* a chest */
    size_t opened_at; /* the first event that could tell what it held */
};

/* What a trigger fires about. */
struct occasion {
    struct card card; /* the one that was taken, killed or dealt; else the owner, if a card */
    int32_t at;       /* where that is or was, or NO_CELL */
    int64_t amount;
    const struct kind *owner;
    int32_t here; /* the owner's cell; the player's for what the player holds */
    int32_t id;   /* of an owner that is a card */
};

static inline struct turn turn_begin(struct game *game, enum direction way,
                                     struct game_events *events)
{
    return (struct turn){game, events, .way = way, .hole = NO_CELL, .leap = NO_CELL};
}

/* Adds an event. The test spares a bot the making of it. */
static inline void turn_report(const struct turn *turn, struct game_event event)
{
    if (turn->events != NULL) {
        events_add(turn->events, event);
    }
}

/* Whether the player has died, or has beaten the boss that ends the act or the level. */
static inline bool turn_is_over(const struct turn *turn)
{
    const struct game *game = turn->game;
    return game->health <= 0 ||
           (game->escaped && game->level->goal != CARDS_GOAL_EXIT &&
            (game->level->goal == CARDS_GOAL_BOSS || cards_is_adventure(game->level)));
}

/* How many events there are, for cards_hide. */
static inline size_t turn_mark(const struct turn *turn)
{
    return turn->events == NULL ? 0 : turn->events->count;
}

/* Keeps the events since a mark out of previews. */
void cards_hide(const struct turn *turn, size_t mark);

/* The cell of the card with this id, or NO_CELL. The search starts at `likely`. */
int32_t cards_find(const struct game *game, int32_t id, int32_t likely);

/* Fires a card's own triggers. It is, or last was, in `cell`. */
void cards_fire_card(struct turn *turn, struct card *card, int32_t cell, enum moment moment);

/* Fires those of one owner. The last three members of `occasion` are filled in. */
void cards_fire_owner(struct turn *turn, int32_t index, enum moment moment,
                      struct occasion occasion);

/* Tells a moment that is about a card to all that listen. */
void cards_announce_card(struct turn *turn, enum moment moment, struct card card, int32_t cell);

/* The same for one that is not. */
void cards_announce(struct turn *turn, enum moment moment, int64_t amount);

/* Fires a moment for each card on the board, once even if cards move meanwhile. */
void cards_fire_board(struct turn *turn, enum moment moment, const struct occasion *occasion);

/* Adds an owner, without firing anything. */
void cards_hold(struct game *game, int32_t kind);

#endif
