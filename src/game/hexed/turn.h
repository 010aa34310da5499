/* One command being played, and the parts of the rules that work on it. */
#ifndef GAME_HEXED_TURN_H
#define GAME_HEXED_TURN_H

#include "game/hexed/state.h"

struct turn {
    struct hexed_state *state;
    struct game_events *events; /* may be NULL */
    int32_t price;              /* of the hero's action */
    enum direction stepped;     /* its direction when it was a step, else DIRECTION_COUNT */
    int32_t reactions;          /* how many chain reactions the action may still set off */
    bool blind;                 /* what happens now depends on the unseen, so it is secret */
    bool noticed;               /* something has happened that a journey stops for */
    bool harmed;                /* the hero has been hit, if only on the shield */
    bool sight_stale;
    bool has_fresh; /* CELL_FRESH is set within these corners only */
    struct point fresh_low;
    struct point fresh_high;
    uint8_t spread_blocking; /* what the finder holds distances to the hero for; 0 for nothing */
    int32_t spread_limit;
};

/* Who does a move and where. Wherever a body is meant, a NULL enemy is the hero. */
struct blow {
    const struct hexed_definition *move;   /* NULL for a shove */
    const struct hexed_definition *source; /* the enemy, terrain or object; NULL for the hero */
    struct hexed_enemy *user;              /* the enemy that does it, if one does */
    struct point from;
    struct point aim; /* the centre of a blast or cross, else the neighbour that it faces */
    bool strike;      /* with the hero's weapon */
    bool shoved;      /* it comes of the hero's pushing */
    bool fiery;
    bool direct; /* the hero's own hit, which armour stops and the beat counts */
};

struct area {
    struct point cells[HEXED_MARK_LIMIT];
    int32_t count;
};

/* `value`, held within a range. */
static inline int32_t hexed_clamp(int64_t value, int32_t low, int32_t high)
{
    return value < low ? low : (int32_t)(value > high ? high : value);
}

/* `value` with `percent` more, or less; never negative. */
static inline int32_t hexed_scale(int32_t value, int32_t percent)
{
    return hexed_clamp((int64_t)value * (100 + percent) / 100, 0, HEXED_TOTAL_LIMIT);
}

/* The sum of one trait over all that the hero carries. */
static inline int32_t hexed_trait(const struct hexed_state *state, enum hexed_trait trait)
{
    return state->hero.traits.of[trait];
}

/* The place of a definition in its level. */
static inline int16_t hexed_place(const struct hexed_state *state,
                                  const struct hexed_definition *definition)
{
    return (int16_t)(definition == NULL ? HEXED_NONE : definition - state->level->definitions);
}

/* The entry at a place; NULL for HEXED_NONE. */
static inline const struct hexed_entry *hexed_entry_of(const struct hexed_state *state,
                                                       int32_t place)
{
    return place == HEXED_NONE ? NULL : &hexed_definition(state, place)->entry;
}

/* Whether a body is an enemy with one of these quirks. */
static inline bool hexed_has_quirk(const struct hexed_state *state, const struct hexed_enemy *body,
                                   uint32_t quirks)
{
    return body != NULL && (hexed_definition(state, body->kind)->quirks & quirks) != 0;
}

/* Whether a cell is off the floor or has one of these BAR_ bits. */
static inline bool hexed_is_barred(const struct hexed_state *state, struct point cell,
                                   unsigned bits)
{
    return !grid_contains(&state->open, cell) || (grid_get(&state->open, cell) & bits) != 0;
}

/* Whether the hero or an enemy stands on a cell. */
static inline bool hexed_is_occupied(const struct hexed_state *state, struct point cell)
{
    return hexed_cell_is(state, cell, CELL_ENEMY) || point_equal(cell, state->hero.at);
}

/* Whether moving into a cell is a strike. What cannot be killed is walked through instead. */
static inline bool hexed_has_foe(const struct hexed_state *state, struct point cell)
{
    return hexed_cell_is(state, cell, CELL_ENEMY) &&
           !hexed_has_quirk(state, hexed_enemy_at(state, cell), QUIRK_IMMORTAL);
}

/* Where a body stands. */
static inline struct point hexed_body_cell(const struct hexed_state *state,
                                           const struct hexed_enemy *body)
{
    return body == NULL ? state->hero.at : body->at;
}

/* Whether a body is alive. */
static inline bool hexed_body_lives(const struct hexed_state *state, const struct hexed_enemy *body)
{
    return (body == NULL ? state->hero.health : body->health) > 0;
}

/* Whether a definition is among those met or inherited. */
static inline bool hexed_is_known(const struct hexed_state *state, int32_t place)
{
    return (state->known[place / 8] >> place % 8 & 1) != 0;
}

/* Puts it among them. */
static inline void hexed_learn(struct hexed_state *state, int32_t place)
{
    state->known[place / 8] |= (uint8_t)(1U << place % 8);
}

/* report.c: events, and which of them the player could not have foreseen. */

/* Adds an event about the run. */
void hexed_report(struct turn *turn, struct game_event event);

/* Adds an event about a body, with its id, kind and cell, unless it happens out of sight. */
void hexed_report_body(struct turn *turn, const struct hexed_enemy *body, struct game_event event);

/* Adds an event about the cell `event.to`, unless it is out of sight. */
void hexed_report_cell(struct turn *turn, struct game_event event);

/* Whether the player had seen a cell before this command. */
bool hexed_was_seen(const struct hexed_state *state, struct point cell);

/* vision.c */

/* Casts the hero's sight again if it is stale, and settles which enemies are in it. */
void hexed_look(struct turn *turn);

/* Settles whether one enemy is in sight. */
void hexed_spot(struct turn *turn, struct hexed_enemy *enemy);

/* Shows the whole floor. */
void hexed_reveal(struct turn *turn);

/* Ends a command: what it showed is no longer news. */
void hexed_settle_sight(struct turn *turn);

/* ground.c: terrain and what lies on it. */

/* Brings a cell's BAR_ bits into line with its terrain and marks. */
void hexed_ground_refresh(struct hexed_state *state, struct point cell);

/* Changes a cell's terrain. */
void hexed_ground_change(struct turn *turn, struct point cell, int32_t terrain);

/* Lays terrain on a cell, if that is plain ground, and lets it act on whoever stands there. */
void hexed_ground_cover(struct turn *turn, struct point cell, int32_t terrain);

/* Breaks, or with a fiery blow burns, what is on a cell. */
void hexed_ground_hit(struct turn *turn, struct point cell, const struct blow *blow);

/* Lets the terrain of a cell act on a body that enters it or is thrown against it. */
void hexed_ground_meet(struct turn *turn, struct point cell, struct hexed_enemy *body, bool shoved);

/* Lets the hero's action wear on the terrain that fades. */
void hexed_ground_age(struct turn *turn);

/* Finds the nearest safe cell with none of these CELL_ bits and, for CELL_ENEMY, no hero. */
bool hexed_ground_find(const struct hexed_state *state, struct point near, unsigned taken,
                       struct point *cell);

/* shape.c */

/* The direction that leads most directly from one cell to another. */
enum direction hexed_heading(struct point from, struct point to);

/* The cells that a blow reaches. With `lane`, a bolt gives all that it may fly through. */
void hexed_shape_area(const struct hexed_state *state, const struct blow *blow, bool lane,
                      struct area *area);

/* Whether a blow would reach a cell. */
bool hexed_shape_reaches(const struct hexed_state *state, const struct blow *blow,
                         struct point cell);

/* The hero's blow with a weapon, item or ability. */
struct blow hexed_hero_blow(const struct hexed_state *state, const struct hexed_definition *move,
                            enum direction direction);

/* An enemy's blow with an action, as it stands and aims now. */
struct blow hexed_enemy_blow(const struct hexed_state *state, struct hexed_enemy *enemy,
                             const struct hexed_definition *move);

/* blow.c */

/* Does a move. Returns whether the hero was in its way. */
bool hexed_perform(struct turn *turn, const struct blow *blow);

/* Does a move as a reaction to another, unless the chain has run too long. */
void hexed_react(struct turn *turn, const struct blow *blow);

/* effect.c */

/* Does one effect, other than laying terrain, to a body; or once, when it is not one for bodies. */
void hexed_affect(struct turn *turn, const struct blow *blow, struct hexed_effect effect,
                  struct hexed_enemy *body);

/* Changes the price of a body's next action. */
void hexed_surcharge(struct turn *turn, struct hexed_enemy *body, int32_t amount);

/* wound.c */

/* Deals damage to a body, with all that follows. */
void hexed_wound(struct turn *turn, struct hexed_enemy *body, const struct blow *blow,
                 int32_t amount);

/* Ends an enemy. One that is `lost` leaves no gold and has no last act. */
void hexed_kill(struct turn *turn, struct hexed_enemy *enemy, const struct blow *blow, bool lost);

/* Gives health back. */
void hexed_heal(struct turn *turn, struct hexed_enemy *body, int32_t amount);

/* Whether the hero's hits would do nothing to an enemy just now. */
bool hexed_is_armoured(const struct hexed_state *state, const struct hexed_enemy *enemy);

/* motion.c */

/* Marks a cell as having an enemy on it, or none. */
void hexed_mark_enemy(struct hexed_state *state, struct point cell, bool present);

/* Puts a body on a free cell, reporting an event of this type, and lets the cell act on it. */
void hexed_move_body(struct turn *turn, struct hexed_enemy *body, struct point to,
                     enum hexed_event type, bool shoved);

/* Throws a body. It hurts to hit something, unless the throw is `gentle`. */
void hexed_throw(struct turn *turn, struct hexed_enemy *body, const struct blow *blow,
                 enum direction direction, int32_t distance, bool gentle);

/* Takes the user of a blow along its line, up to `distance` cells, as far as there is room. */
void hexed_leap(struct turn *turn, const struct blow *blow, enum direction direction,
                int32_t distance);

/* Makes two bodies change places, reporting events of this type. */
void hexed_swap(struct turn *turn, struct hexed_enemy *one, struct hexed_enemy *other,
                enum hexed_event type);

/* enemy.c */

/* Gives an enemy a kind, at full health for this floor. */
void hexed_enemy_shape(const struct hexed_state *state, struct hexed_enemy *enemy, int32_t kind);

/* Adds a sleeping enemy on a free cell. There must be room. */
struct hexed_enemy *hexed_enemy_add(struct hexed_state *state, int32_t kind, struct point at);

/* Adds a waking one near a cell, if there is room. `parent` may be NULL. */
void hexed_enemy_spawn(struct turn *turn, int32_t kind, struct point near,
                       const struct hexed_enemy *parent);

/* Takes up to `amount` out of an enemy's bank, in the open. */
void hexed_enemy_spend(struct turn *turn, struct hexed_enemy *enemy, int32_t amount,
                       const char *action);

/* Wakes a sleeper. */
void hexed_enemy_wake(struct turn *turn, struct hexed_enemy *enemy);

/* The action that an enemy has announced, or NULL. */
const struct hexed_definition *hexed_enemy_action(const struct hexed_state *state,
                                                  const struct hexed_enemy *enemy);

/* Pays every enemy the hero's price and lets them act. */
void hexed_enemies_act(struct turn *turn);

/* Ends an action: the dead are removed. */
void hexed_enemies_sweep(struct turn *turn);

/* intent.c */

/* Decides what an enemy does next: sets its intent and aim. */
void hexed_intend(struct turn *turn, struct hexed_enemy *enemy);

/* After path_spread: the steps to a cell that need not itself be open, or PATH_NONE. */
int32_t hexed_steps_to(const struct hexed_state *state, struct point cell);

/* hero.c */

/* Lists what gives the hero traits. Returns how many. */
int32_t hexed_hero_carried(const struct hexed_state *state,
                           const struct hexed_definition *carried[HEXED_PRICE_PARTS]);

/* What one of those adds to a trait. */
int32_t hexed_hero_share(const struct hexed_state *state, const struct hexed_definition *carried,
                         enum hexed_trait trait);

/* Sums the traits again. */
void hexed_hero_sum(struct hexed_state *state);

/* The same after a change in play, with what follows for health and sight. */
void hexed_hero_refresh(struct turn *turn);

/* Counts a deed towards feats and unlocks. */
void hexed_hero_achieve(struct turn *turn, enum hexed_deed deed, int32_t amount);

/* Breaks the curse of a carried hex. */
void hexed_hero_absolve(struct turn *turn, struct hexed_hex *hex);

/* Gives or takes gold as it is, without bonuses. */
void hexed_hero_pay(struct turn *turn, int32_t amount, const char *cause);

/* Gives gold that was found, with bonuses. */
void hexed_hero_earn(struct turn *turn, int32_t amount, const char *cause);

/* Lengthens or shortens the candle, where one burns. */
void hexed_hero_kindle(struct turn *turn, int32_t amount);

/* object.c: the pack, and things on the floor. */

/* Marks the cell of an item or object as holding it. */
void hexed_object_mark(struct hexed_state *state, const struct hexed_object *object);

/* Puts an item or object on a cell that has none. There must be room. */
struct hexed_object *hexed_object_add(struct hexed_state *state, int32_t kind, struct point at);

/* Whether an item could be put down, and where. */
bool hexed_object_find_room(const struct hexed_state *state, struct point *cell);

/* Hands the hero an item, which falls nearby when the pack is full. */
void hexed_pack_give(struct turn *turn, int32_t item, struct point from);

/* Empties a slot, counted from 0. */
void hexed_pack_remove(struct turn *turn, int32_t slot);

/* Puts down what is in a slot. There must be room. */
void hexed_pack_drop(struct turn *turn, int32_t slot);

/* Whether interacting with what is on a cell would do anything. */
bool hexed_object_is_live(const struct hexed_state *state, struct point cell);

/* Whether stepping on a cell would take or read something new. */
bool hexed_object_is_wanted(const struct hexed_state *state, struct point cell);

/* Takes, uses or talks to what is on a cell. */
void hexed_object_use(struct turn *turn, struct point cell);

/* Lets the hero meet what lies underfoot. */
void hexed_object_tread(struct turn *turn);

/* choice.c */

/* By enum hexed_choice, then NULL. */
extern const char *const hexed_choice_names[];

/* Leaves no choice pending. */
void hexed_choice_close(struct hexed_state *state);

/* Makes a choice pending. */
void hexed_choice_open(struct turn *turn, enum hexed_choice kind, struct point at);

/* Offers three hexes, if the level has any to offer. */
void hexed_choice_offer_hexes(struct turn *turn);

/* The choice that an object of this role opens. */
enum hexed_choice hexed_choice_of_role(enum hexed_role role);

/* Why an option, counted from 1, cannot be taken; or NULL. */
const struct game_refusal *hexed_choice_check(const struct hexed_state *state, int32_t number);

/* Takes it. */
void hexed_choice_take(struct turn *turn, int32_t number);

/* check.c */

/* Refuses a move on oneself that would be wasted, such as healing the whole, or would be fatal. */
const struct game_refusal *hexed_check_benefit(const struct hexed_state *state,
                                               const struct hexed_definition *move);

/* The cell that an `interact` means. NULL when it means one. */
const struct game_refusal *hexed_interaction(const struct hexed_state *state,
                                             const struct game_command *command,
                                             struct point *cell);

/* price.c */

/* What an accepted command costs before any delay or hurry; itemised if `price` is not NULL. */
int32_t hexed_price_plain(const struct hexed_state *state, const struct game_command *command,
                          struct hexed_price *price);

/* action.c */

/* Plays one accepted command that is not a journey, and the enemies' answer. */
void hexed_act(struct turn *turn, const struct game_command *command);

/* journey.c */

/* Why a journey cannot start, or NULL. */
const struct game_refusal *hexed_journey_check(const struct hexed_state *state,
                                               const struct game_command *journey);

/* Plays an accepted journey. */
void hexed_journey_walk(struct turn *turn, const struct game_command *journey);

/* run.c */

/* Leaves the floor by its exit, for the next one or the win. */
void hexed_run_descend(struct turn *turn);

/* Sets the candle, the shield and the enemies' health by the hero's traits, before the first move.
 */
void hexed_run_begin_floor(struct turn *turn);

/* The table's create. */
void *hexed_run_create(const void *level, uint32_t seed, const struct profile *profile);

/* legacy.c */

/* Gives a new run what a profile holds. */
void hexed_legacy_inherit(struct hexed_state *state, const struct profile *profile);

/* The table's bequeath. */
void hexed_legacy_bequeath(const void *state, struct profile *profile);

/* describe.c, save.c and load.c: the table's functions of those names. */

void hexed_describe(const void *state, struct json *json);
void hexed_save(const void *state, struct buffer *out);
void *hexed_load(const void *level, const struct ini *ini, struct game_error *error);

#endif
