/* The words of triggers. Each is a row of one table, with the function that it stands for. */
#ifndef GAME_CARDS_PLAY_VOCABULARY_H
#define GAME_CARDS_PLAY_VOCABULARY_H

#include "game/cards/play/turn.h"

/* What a moment or an owner gives, and a word may need. */
enum given {
    GIVEN_CARD = 1 << 0,
    GIVEN_SELF = 1 << 1, /* the owner is a card */
    GIVEN_AMOUNT = 1 << 2,
    GIVEN_TAKE = 1 << 3,
    GIVEN_ABILITY = 1 << 4,
    GIVEN_DYING = 1 << 5,
};

/* One effect, about to be done. */
struct deed {
    struct turn *turn;
    struct occasion *occasion;
    int64_t amount; /* from 1 to VALUE_LIMIT, or the kind that an id named */
    uint64_t cells; /* a bit for each of the target's */
    bool is_silent;
};

struct effect_word {
    struct trigger_word word; /* its sentence says what a card is about to do */
    void (*perform)(const struct deed *deed);
    enum cards_effect sort; /* of a card whose `on_take` starts with it */
};

struct condition_word {
    struct trigger_word word; /* a bare one is tested with its `kind` for the amount */
    bool (*test)(const struct turn *turn, const struct occasion *occasion, int64_t amount);
};

struct target_word {
    struct trigger_word word;
    uint64_t (*find)(const struct turn *turn, const struct occasion *occasion);
};

struct quantity_word {
    struct trigger_word word;
    int64_t (*measure)(const struct turn *turn, const struct occasion *occasion);
};

extern const struct effect_word cards_effects[];
extern const struct condition_word cards_conditions[];
extern const struct target_word cards_targets[];
extern const struct quantity_word cards_quantities[];
extern const struct trigger_grammar cards_grammar;

/* Whether a card is a heart, a blade, a shield, coins or a chest, or something that shops sell. */
bool cards_is_good(const struct game *game, struct card card);

/* The bit of a cell; none for NO_CELL. */
static inline uint64_t cell_bit(int32_t cell)
{
    return cell < 0 ? 0 : UINT64_C(1) << cell;
}

/* The kind whose trigger does a deed. */
static inline int32_t deed_owner(const struct deed *deed)
{
    return (int32_t)(deed->occasion->owner - deed->turn->game->level->kinds);
}

/* Whether a deed's target holds a cell with a card in it, other than the player. */
static inline bool deed_reaches(const struct deed *deed, int32_t cell)
{
    return (deed->cells >> cell & 1U) != 0 && cell != deed->turn->game->player &&
           cell != deed->turn->hole;
}

#endif
