/* Who is here and what has happened, read again now and then while a scene shows it. */
#ifndef HOST_SCENES_BULLETIN_H
#define HOST_SCENES_BULLETIN_H

#include "host/data/boards/news.h"
#include "host/scenes/listing.h"

struct hall;

enum { SIGHTING_LEVEL_SIZE = 64 };

/* Another visitor: what is shown of a guest, and no more, since every lobby holds them all. */
struct sighting {
    int64_t player;
    int64_t score;
    int64_t reached;
    int32_t daily;
    int32_t watchers;
    char name[NAME_SIZE];
    char level[SIGHTING_LEVEL_SIZE]; /* its name */
    uint8_t game;                    /* among the app's screens */
    bool is_playing;
    bool is_watching;
    bool refuses_watchers;
};

/* `{0}` is empty and ready. */
struct bulletin {
    struct sighting *sightings; /* the most watched first */
    size_t count;
    struct news news;
    bool is_read;
    int64_t looked;
    const void *reader; /* the scene that shows it */
};

/* Has it read at once, and again for as long as this scene is on top. */
void bulletin_show(struct hall *hall, const void *scene);

/* Asks for it if that is due. Returns when it next is. */
int64_t bulletin_attend(struct hall *hall, int64_t now);

/* Releases what it holds. */
void bulletin_free(struct bulletin *bulletin);

/* Each draws as much about one of them as the line has room for. */
void bulletin_draw_sighting(const struct hall *hall, struct line line, size_t index);
void bulletin_draw_news(const struct hall *hall, struct line line, size_t index);

#endif
