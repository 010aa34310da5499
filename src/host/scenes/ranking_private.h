/* What the files of the boards' scene share. */
#ifndef HOST_SCENES_RANKING_PRIVATE_H
#define HOST_SCENES_RANKING_PRIVATE_H

#include "host/data/boards/boards.h"
#include "host/scenes/hall.h"
#include "store/levels/levels.h"

enum { ACTION_OWN_PLACE = ACTION_LISTING_OWNER };

enum { CHIP_LEVEL, CHIP_VARIANT, CHIP_PERIOD, CHIP_OPEN };

enum period { PERIOD_ALL, PERIOD_WEEK, PERIOD_LAST_WEEK, PERIOD_COUNT };

struct ranking {
    struct hall *hall;
    size_t game;
    struct level *level; /* a reference of its own */
    struct board_key key;
    enum period period;
    int64_t skipped; /* entries above the page */
    bool seeks_own;  /* the player's entry is to be chosen once it is read */

    bool is_read;
    struct board_page page;
    struct board_list variants; /* the level's boards that have entries */
    struct buffer problem;      /* why it could not be read */
    struct menu menu;           /* the page's entries, and last a row that leads to the next page */
    struct level_list levels;   /* while one is being chosen */
};

static inline const struct game_screen *ranking_screen(const struct ranking *self)
{
    return self->hall->app->screens[self->game];
}

/* Reads the board that is now described, from this entry on. */
void ranking_read_anew(struct ranking *self, int64_t skipped);

/* Turns to the usual board of a level of the present game, or to that of a daily. */
void ranking_turn_to(struct ranking *self, const char *id, int32_t daily);

/* Appends the label of a chip, or nothing where it does not apply. */
void ranking_name_chip(const struct ranking *self, int32_t chip, struct buffer *out);

/* Does what a chip stands for. */
void ranking_press_chip(struct ranking *self, int32_t chip);

/* As a scene's. */
void ranking_draw(void *context, struct canvas *canvas, struct rect area);

#endif
