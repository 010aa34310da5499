#include "host/scenes/bulletin.h"

#include "game/memory.h"
#include "game/utf8.h"
#include "host/data/presence/presence.h"
#include "host/scenes/phrases.h"
#include "host/scenes/scenes.h"
#include "text/translate.h"
#include "text/width.h"

#include <stdlib.h>
#include <string.h>

enum {
    LOOK_MS = 3000,
    GAME_WIDTH = 9,
    PROGRESS_WIDTH = 9,
    WATCHERS_WIDTH = 14,
    WIDTH_FOR_LEVEL = 52,
    WIDTH_FOR_WATCHERS = 66,
    WIDTH_FOR_GAME = 64, /* in the news */
    WIDTH_FOR_AGE = 48,
};

struct reading {
    struct task task;
    const struct hall *hall; /* for its games, which never change */
    struct player viewer;
    struct sighting *sightings;
    size_t count;
    struct news news;
};

/* Member by member, since two lists are compared as bytes. */
static void sight(const struct hall *hall, const struct guest *guest, struct sighting *seen)
{
    seen->player = guest->player.id;
    memcpy(seen->name, guest->player.name, strlen(guest->player.name));
    seen->refuses_watchers = guest->player.refuses_watchers;
    seen->is_watching = guest->watched != 0;
    seen->is_playing = guest->is_playing;
    if (guest->is_playing) {
        seen->game = (uint8_t)hall_find_game(hall, guest->board.game);
        seen->score = guest->score;
        seen->reached = guest->reached;
        seen->daily = guest->board.daily;
        seen->watchers = guest->watcher_count;
        utf8_copy(seen->level, sizeof seen->level, guest->board.level_name);
    }
}

static int32_t appeal_of(const struct sighting *seen)
{
    return seen->is_playing + (seen->is_playing && !seen->refuses_watchers) + seen->watchers;
}

static int compare_sightings(const void *one, const void *other)
{
    const int32_t order = appeal_of(other) - appeal_of(one);
    return order != 0 ? order
                      : strcmp(((const struct sighting *)one)->name,
                               ((const struct sighting *)other)->name);
}

static bool read_all(void *task, struct db *db)
{
    struct reading *reading = task;
    struct guest_list list = {0};
    presence_list(db, &list);
    reading->sightings = memory_allocate(list.count + 1, sizeof *reading->sightings);
    for (size_t index = 0; index < list.count; index++) {
        const int64_t player = list.guests[index].player.id;
        if (player != 0 && player != reading->viewer.id) {
            sight(reading->hall, &list.guests[index], &reading->sightings[reading->count++]);
        }
    }
    free(list.guests);
    qsort(reading->sightings, reading->count, sizeof *reading->sightings, compare_sightings);
    return news_read(db, &reading->news, &reading->task.error) &&
           player_by_id(db, reading->viewer.id, &reading->viewer, &reading->task.error);
}

static bool is_same_news(const struct news *one, const struct news *other)
{
    bool is_same = one->count == other->count;
    for (size_t index = 0; is_same && index < one->count; index++) {
        is_same = one->items[index].time == other->items[index].time &&
                  strcmp(one->items[index].name, other->items[index].name) == 0;
    }
    return is_same;
}

/* If the database fails, the old news stays up. */
static void take_reading(void *owner, void *task)
{
    struct hall *hall = owner;
    struct bulletin *bulletin = &hall->bulletin;
    struct reading *reading = task;
    const size_t size = reading->count * sizeof *reading->sightings;
    const bool has_news = reading->task.ok && !is_same_news(&bulletin->news, &reading->news);
    if (has_news) {
        bulletin->news = reading->news;
    }
    if (reading->task.ok) {
        account_catch_up(hall, &reading->viewer);
    }
    if (has_news || !bulletin->is_read || bulletin->count != reading->count ||
        memcmp(bulletin->sightings, reading->sightings, size) != 0) {
        app_refresh(hall->app);
    }
    free(bulletin->sightings);
    bulletin->sightings = reading->sightings;
    bulletin->count = reading->count;
    bulletin->is_read = true;
    reading->sightings = NULL;
}

static void release_reading(void *task)
{
    free(((struct reading *)task)->sightings);
}

static const struct task_type reading_type = {sizeof(struct reading), read_all, take_reading,
                                              release_reading, .is_unseen = true};

static void look(struct hall *hall)
{
    hall->bulletin.looked = hall->app->stage.now;
    if (!clerk_owes(hall->clerk, hall, &reading_type)) {
        struct reading *reading = hall_ask(hall, &reading_type, hall);
        reading->hall = hall;
        reading->viewer = hall->visitor->player;
    }
}

void bulletin_show(struct hall *hall, const void *scene)
{
    hall->bulletin.reader = scene;
    look(hall);
}

int64_t bulletin_attend(struct hall *hall, int64_t now)
{
    struct bulletin *bulletin = &hall->bulletin;
    if (!stage_is_top(&hall->app->stage, bulletin->reader)) {
        return TIME_NEVER;
    }
    if (now >= hall_next_look(hall, bulletin->looked, LOOK_MS)) {
        look(hall);
    }
    return hall_next_look(hall, bulletin->looked, LOOK_MS);
}

void bulletin_free(struct bulletin *bulletin)
{
    free(bulletin->sightings);
}

static void draw_progress(struct line *line, const struct game_words *words,
                          const struct sighting *seen)
{
    struct buffer text = {0};
    phrase_progress(&text, words, seen->score, seen->reached);
    line_right(line, PROGRESS_WIDTH, PLAIN(COLOUR_TEXT), "%s", buffer_text(&text));
    buffer_free(&text);
}

static void draw_watchers(struct line *line, const struct sighting *seen)
{
    if (seen->refuses_watchers) {
        line_right(line, WATCHERS_WIDTH, PLAIN(COLOUR_MUTED), "%s", tr("no watchers"));
    } else if (seen->watchers > 0) {
        line_right(line, WATCHERS_WIDTH, PLAIN(COLOUR_GOOD),
                   tr_plural("%d watcher", "%d watchers", seen->watchers), seen->watchers);
    } else {
        rect_cut_right(&line->rest, WATCHERS_WIDTH + 1);
    }
}

void bulletin_draw_sighting(const struct hall *hall, struct line line, size_t index)
{
    const struct sighting *seen = &hall->bulletin.sightings[index];
    const struct game_screen *screen = hall->app->screens[seen->game];
    const int32_t width = line.rest.width;
    const bool is_open = seen->is_playing && !seen->refuses_watchers;
    line_left(&line, least(NAME_LIMIT, width - GAME_WIDTH - PROGRESS_WIDTH - 2),
              is_open ? BOLD(COLOUR_STRONG) : PLAIN(COLOUR_MUTED), "%s", seen->name);
    if (!seen->is_playing) {
        line_left(&line, width, PLAIN(COLOUR_MUTED), "%s",
                  seen->is_watching ? tr("is watching") : tr("in the lobby"));
        return;
    }
    line_left(&line, GAME_WIDTH, PLAIN(INK(screen->ink)), "%s", tr(screen->words->title));
    if (width >= WIDTH_FOR_WATCHERS) {
        draw_watchers(&line, seen);
    }
    draw_progress(&line, screen->words, seen);
    if (width >= WIDTH_FOR_LEVEL) {
        line_left(&line, width, PLAIN(COLOUR_MUTED), "%s",
                  seen->daily != 0 ? tr("Daily") : tr(seen->level));
    }
}

void bulletin_draw_news(const struct hall *hall, struct line line, size_t index)
{
    static const char *const signs[] = {[NEWS_WIN] = "✓", [NEWS_RECORD] = "★", [NEWS_BOSS] = "†"};
    const struct news_item *item = &hall->bulletin.news.items[index];
    const struct game_screen *screen = hall->app->screens[hall_find_game(hall, item->game)];
    const int32_t width = line.rest.width;
    struct buffer text = {0};
    line_left(&line, 1, BOLD(INK(screen->ink)), "%s", signs[item->kind % COUNT_OF(signs)]);
    if (width >= WIDTH_FOR_AGE) {
        line_age(&line, item->time);
    }
    if (width >= WIDTH_FOR_GAME) {
        line_left(&line, GAME_WIDTH, PLAIN(INK(screen->ink)), "%s", tr(screen->words->title));
    }
    news_tell(item, &text);
    /* Cut between words, since half of a score would read as another. */
    const char *rest = NULL;
    const bool fits = width_of_text(buffer_text(&text)) <= line.rest.width;
    const size_t length =
        fits ? text.length : width_wrap(buffer_text(&text), line.rest.width - 1, &rest);
    line_left(&line, width, PLAIN(COLOUR_TEXT), "%.*s%s", (int)length, buffer_text(&text),
              fits ? "" : "…");
    buffer_free(&text);
}
