#include "text/hexed/news.h"

#include <string.h>

const struct game_event *news_next(const struct news *news, int32_t type)
{
    const struct game_events *events = session_events(news->session);
    bool later = false;
    for (size_t index = 0; index < events->count; index++) {
        if (later && events->items[index].type == type) {
            return &events->items[index];
        }
        later |= &events->items[index] == news->event;
    }
    return NULL;
}

/* The first event of the same command, or this one where it is only a preview's. */
static const struct game_event *first_event(const struct news *news)
{
    const struct game_events *events = session_events(news->session);
    for (size_t index = 0; index < events->count; index++) {
        if (&events->items[index] == news->event) {
            return events->items;
        }
    }
    return news->event;
}

static bool is_same_text(const char *a, const char *b)
{
    return a == b || (a != NULL && b != NULL && strcmp(a, b) == 0);
}

static bool is_trigger(const struct game_event *event)
{
    return (event->type == HEXED_EVENT_USED || event->type == HEXED_EVENT_AFFECTED) &&
           is_same_text(event->detail, "trigger");
}

bool news_is_repeated(const struct news *news)
{
    const struct game_event *event = news->event;
    for (const struct game_event *earlier = first_event(news); earlier < event; earlier++) {
        if (earlier->type == event->type && is_same_text(earlier->kind, event->kind) &&
            is_same_text(earlier->detail, event->detail) &&
            is_same_text(earlier->source, event->source)) {
            return true;
        }
    }
    return false;
}

bool news_has_detail(const struct news *news, const char *detail)
{
    return is_same_text(news->event->detail, detail);
}

bool news_is_routine(const struct news *news)
{
    const struct game_event *first = first_event(news);
    const struct game_event *cause = news->event;
    while (cause > first && !is_trigger(cause) && cause->type != HEXED_EVENT_ACTED &&
           cause->type != HEXED_EVENT_ATTACKED) {
        cause--;
    }
    const struct hexed_entry *owner =
        hexed_find(news->state, cause->type == HEXED_EVENT_USED ? cause->kind : cause->source);
    return is_trigger(cause) && owner != NULL &&
           (owner->kind == HEXED_KIND_FEATURE || owner->kind == HEXED_KIND_TIER);
}

bool news_comes_of_death(const struct news *news)
{
    const struct game_event *first = first_event(news);
    if (news->event == first || news->event[-1].type != HEXED_EVENT_USED) {
        return false;
    }
    const struct game_event *cause = news->event;
    while (cause > first && cause->type != HEXED_EVENT_DIED && cause->type != HEXED_EVENT_ACTED) {
        cause--;
    }
    return cause->type == HEXED_EVENT_DIED;
}

bool news_is_followed_by(const struct news *news, const int32_t *types, size_t count)
{
    for (size_t index = 0; index < count; index++) {
        if (news_next(news, types[index]) == news->event + 1) {
            return true;
        }
    }
    return false;
}

const struct game_event *news_previous(const struct news *news)
{
    return news->event == first_event(news) ? NULL : news->event - 1;
}

const struct hexed_entry *news_culprit(const struct news *news)
{
    const struct game_event *cause = news_previous(news);
    if (cause == NULL || cause->type != HEXED_EVENT_AFFECTED || !is_trigger(cause) ||
        cause->id == news->event->id || news_is_routine(news)) {
        return NULL;
    }
    return hexed_find(news->state, cause->kind);
}
