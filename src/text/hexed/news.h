/* An event among the others of its command, which decide whether it is worth a sentence. */
#ifndef TEXT_HEXED_NEWS_H
#define TEXT_HEXED_NEWS_H

#include "game/hexed.h"
#include "game/session.h"

/* An event with its ids looked up. */
struct news {
    const struct session *session;
    const void *state;
    const struct game_event *event;
    const struct hexed_entry *subject;
    const char *name; /* of the subject */
    bool hero;
    int32_t amount;
    int32_t total;
};

/* Whether the event has this detail. */
bool news_has_detail(const struct news *news, const char *detail);

/* The first event of a type that the same command brought after this one, or NULL. */
const struct game_event *news_next(const struct news *news, int32_t type);

/* The event just before this one in the same command, or NULL. */
const struct game_event *news_previous(const struct news *news);

/* The enemy whose trigger has just done this to another, or NULL. The floor's rule is nobody's. */
const struct hexed_entry *news_culprit(const struct news *news);

/* Whether the very next event is of one of these types. */
bool news_is_followed_by(const struct news *news, const int32_t *types, size_t count);

/* Whether the same command has brought the same news of the same kind of thing before. */
bool news_is_repeated(const struct news *news);

/* Whether it is, or comes of, a trigger of the floor or the tier. Those fire all the time. */
bool news_is_routine(const struct news *news);

/* Whether it is the first effect of a trigger that a death has just set off. */
bool news_comes_of_death(const struct news *news);

#endif
