/* The app as the shared scenes see it. */
#ifndef UI_APP_PRIVATE_H
#define UI_APP_PRIVATE_H

#include "store/settings.h"
#include "ui/app.h"
#include "ui/stage_private.h"

struct app {
    struct stage stage;
    struct store *store;
    const struct game_screen *const *screens;
    size_t screen_count;
    struct play *play; /* the open game, which its menu owns; else NULL */
    struct random random;
    int32_t today;

    struct app_terminal terminal;
    struct point size;
    struct canvas canvas;
    bool canvas_is_current; /* it was drawn since the last change, perhaps only for a hit test */
    bool stale;
    uint64_t frames_shown;
    int64_t deadline; /* of the top scene */

    struct buffer clipboard;
    struct buffer complaint;       /* about the code in the field */
    const struct app_hooks *hooks; /* or NULL */
    int64_t hooks_deadline;
    int64_t last_input; /* its time */

    struct buffer farewell;
};

/* Has the top scene advanced and drawn, after a change that no input or deadline has brought. */
void app_refresh(struct app *app);

/* Today in UTC, as YYYYMMDD. */
int32_t app_today(const struct app *app);

/* Whether to draw in ASCII, by the setting or else by the terminal. */
bool app_is_ascii(const struct app *app);

#endif
