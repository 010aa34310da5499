#include "bench/hexed/crew.h"

#include "game/memory.h"
#include "support/play.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

bool crew_load(struct crew *crew, const char *path)
{
    const char *const paths[] = {"levels/hexed/descent.ini", path};
    struct play_content content;
    struct game_error error;
    bool loaded = true;
    play_read_content(&hexed_rules, &content);
    for (size_t i = 0; i < COUNT_OF(paths) && paths[i] != NULL && loaded; i++) {
        struct buffer *text = &content.texts[content.count];
        loaded = access(paths[i], R_OK) == 0;
        if (loaded) {
            play_read_file(paths[i], text);
            content.sources[content.count++] =
                (struct game_source){paths[i], buffer_text(text), text->length};
        } else {
            perror(paths[i]);
        }
    }
    for (int32_t i = 0; i < crew->size && loaded; i++) {
        crew->levels[i] =
            level_parse(&hexed_rules, "descent", content.sources, content.count, &error);
        loaded = crew->levels[i] != NULL;
        if (!loaded) {
            fprintf(stderr, "%s:%d:%d: %s\n", error.file, error.line, error.column, error.cause);
        }
    }
    play_free_content(&content);
    crew->content = loaded ? level_data(crew->levels[0]) : NULL;
    return loaded;
}

void crew_free(struct crew *crew)
{
    for (int32_t i = 0; i < crew->size && crew->levels[i] != NULL; i++) {
        level_release(crew->levels[i]);
    }
}

uint32_t *crew_seeds(const struct crew *crew)
{
    enum { TRY_LIMIT = 64 }; /* a region that no seed leads to is left to the report to show */
    uint32_t *seeds = memory_allocate((size_t)crew->runs, sizeof *seeds);
    uint32_t seed = crew->first_seed;
    for (int32_t i = 0; i < crew->runs; i++) {
        for (int32_t tries = 0;
             tries < TRY_LIMIT && !steer_suits(crew->content, &crew->orders.course, seed);
             tries++) {
            seed++;
        }
        seeds[i] = seed++;
    }
    return seeds;
}

struct hand {
    pthread_t thread;
    struct level *level;
    atomic_size_t *next;
    size_t count;
    void (*work)(void *task, struct level *level, size_t number);
    void *task;
};

static void *toil(void *argument)
{
    const struct hand *hand = argument;
    for (size_t number; (number = atomic_fetch_add(hand->next, 1)) < hand->count;) {
        hand->work(hand->task, hand->level, number);
    }
    return NULL;
}

void crew_share(const struct crew *crew, size_t count,
                void (*work)(void *task, struct level *level, size_t number), void *task)
{
    struct hand hands[CREW_LIMIT];
    atomic_size_t next = 0;
    int32_t started = 0;
    for (; started < crew->size; started++) {
        struct hand *hand = &hands[started];
        *hand = (struct hand){.level = crew->levels[started], &next, count, work, task};
        /* The last hand is this thread, which also makes up for any that could not be started. */
        if (started == crew->size - 1 || pthread_create(&hand->thread, NULL, toil, hand) != 0) {
            toil(hand);
            break;
        }
    }
    while (started-- > 0) {
        pthread_join(hands[started].thread, NULL);
    }
}

bool crew_add_gift(const struct crew *crew, struct ini_span id, struct course *course)
{
    const int32_t place = hexed_content_find_span(crew->content, id);
    if (place == HEXED_NONE || !steer_can_give(&crew->content->definitions[place])) {
        fprintf(stderr, "'%.*s' is not a hero, tier, ability, item, hex or relic\n", INI_SPAN(id));
        return false;
    }
    if (course->gift_count == STEER_LIMIT) {
        fprintf(stderr, "a run can be given only %d things\n", STEER_LIMIT);
        return false;
    }
    course->gifts[course->gift_count++] = place;
    return true;
}

const char *crew_id(const struct crew *crew, int32_t place)
{
    return crew->content->definitions[place].entry.id;
}

bool crew_is_gear(const struct crew *crew, int32_t place)
{
    const struct hexed_entry *entry = &crew->content->definitions[place].entry;
    return entry->weapon || entry->kind == HEXED_KIND_RELIC ||
           (entry->kind == HEXED_KIND_HEX && entry->dealt);
}
