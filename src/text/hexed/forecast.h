/* What a command would bring, boiled down from the events of its preview. */
#ifndef TEXT_HEXED_FORECAST_H
#define TEXT_HEXED_FORECAST_H

#include "game/session.h"
#include "text/hexed/foes.h"

struct hexed_forecast {
    struct game_command command;
    const struct game_refusal *refusal; /* the rest is empty when there is one */
    int32_t cost;
    bool strikes;
    bool descends;

    int32_t harm; /* health lost */
    bool fatal;
    const struct hexed_entry *attacker; /* or the terrain that does the harm */
    bool shielded;                      /* a blow lands on the shield */
    bool hindered;                      /* thrown or delayed */
    int32_t drained;                    /* AP of candle lost, beyond the cost */
    int32_t robbed;                     /* gold lost */
    bool darkens;                       /* the candle goes out */
    bool noisy;                         /* sleepers may hear it, seen or not */

    int32_t dealt;
    int32_t kills;
    const struct hexed_entry *victim; /* the last that it kills */
    bool beat;
    bool deflected;
    bool pushes;
    int32_t healed;
    const struct hexed_entry *find;  /* picked up or used */
    const struct hexed_entry *woken; /* a sleeper that it wakes */

    const struct hexed_entry *threat; /* an action still aimed at where the hero ends up, */
    int32_t threat_left;              /* and how soon it lands */

    bool ends_phase;
    const struct hexed_entry *sealed; /* a vault whose time runs out */
    struct hexed_gauge gauge;         /* the hero's own afterwards; no entry if it stays as it is */
};

enum { HEXED_OUTLOOK_LIMIT = 3 * DIRECTION_COUNT + 1 };

/* The moves worth weighing now. */
struct hexed_outlook {
    struct hexed_forecast items[HEXED_OUTLOOK_LIMIT];
    size_t count;
};

/* A command with a direction as its last argument. */
struct game_command hexed_aimed(struct game_command command, enum direction direction);

/* Previews one command. */
struct hexed_forecast hexed_forecast(const struct session *session, const struct hexed_foes *foes,
                                     struct game_command command);

/* Previews a command in each direction, in their order. */
void hexed_outlook_around(struct hexed_outlook *outlook, const struct session *session,
                          const struct hexed_foes *foes, struct game_command command);

/*
 * Previews the four moves, then the wait, then each shove and far strike that has a target. If all
 * of those kill the hero, a ready ability follows.
 */
void hexed_outlook_gather(struct hexed_outlook *outlook, const struct session *session,
                          const struct hexed_foes *foes);

#endif
