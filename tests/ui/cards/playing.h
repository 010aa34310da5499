/* Cards under the driver, at a pace that lets every move settle. */
#ifndef UI_CARDS_PLAYING_H
#define UI_CARDS_PLAYING_H

#include "game/cards.h"
#include "ui/cards/screen.h"
#include "ui/driver.h"

enum { PAUSE = 1500 };

static inline struct driver *start(struct driver_setup setup)
{
    return driver_start_game(&cards_screen, setup);
}

static inline struct cards_view view_of(struct driver *driver)
{
    return cards_view(driver_state(driver));
}

static inline void press(struct driver *driver, const char *names)
{
    driver_keys_slowly(driver, names, PAUSE);
}

#endif
