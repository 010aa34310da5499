#include "ui/hexed/arena.h"

#include "support/test.h"
#include "text/hexed/words.h"
#include "ui/hexed/screen.h"

#include <stdio.h>

enum { TAP_MS = 120 };

static struct buffer said;

const char *arena_level(const char *keys, const char *rows)
{
    static char text[4096];
    snprintf(text, sizeof text,
             "[hexed]\nname = Arena\ncamp = no\nfloors = 2\ngrowth = 0\nlegacy_gold = 10\n%s\n"
             "[item sword]\ncost = 3\neffects = damage 4\n"
             "[item potion]\ncost = 2\nprice = 15\neffects = heal 5\n"
             "[item bomb]\ncost = 3\neffects = damage 5\n"
             "[enemy hound]\nhealth = 4\nstep = 1\nbounty = 0\n"
             "[action bite]\ncost = 4\neffects = damage 1\n"
             "[enemy ogre]\nhealth = 8\nstep = 3\nbounty = 0\n"
             "[action smash]\ncost = 6\neffects = damage 3\n"
             "[enemy archer]\nhealth = 3\nstep = 2\n"
             "[action shoot]\ncost = 4\neffects = damage 2\n"
             "[object chest]\ncost = 3\neffects = gold 5\n"
             "[floor 1]\nname = The Cellars\nink = brown\nawake = yes\npuzzle = yes\ncandle = 200\n"
             "legend = h hound, O ogre, a archer, C chest, M merchant, K keeper\n"
             "[map 1]\n%s\n"
             "[floor 2]\nname = The Crypt\ncandle = 200\n"
             "[map 2]\n####\n<..>\n####\n",
             keys, rows);
    return text;
}

struct driver *arena_start(struct driver_setup setup, const char *keys, const char *rows)
{
    setup.game = &hexed_screen;
    setup.opening = APP_NEW;
    setup.seed = 1;
    setup.level_text = arena_level(keys, rows);
    return driver_start(&setup);
}

struct hexed_view arena_hero(struct driver *driver)
{
    return hexed_view(driver_state(driver));
}

void arena_tap(struct driver *driver, const char *names)
{
    driver_keys_slowly(driver, names, TAP_MS);
}

void arena_think(struct driver *driver, const char *names)
{
    driver_keys_slowly(driver, names, ARENA_READING_MS);
}

void arena_click(struct driver *driver, struct point cell, enum mouse_button button)
{
    driver_click_at(driver, driver_locate(driver, DESK_MAP, cell), button);
}

struct desk *arena_desk(struct driver *driver)
{
    return play_view(driver_play(driver));
}

const char *arena_say(void (*words)(const struct session *, struct buffer *),
                      const struct session *session)
{
    buffer_clear(&said);
    words(session, &said);
    return arena_said();
}

const char *arena_ask(const struct session *session, const char *question)
{
    buffer_clear(&said);
    assert_true(hexed_words.answer(session, question, &said));
    return arena_said();
}

const char *arena_said(void)
{
    return buffer_text(&said);
}
