/* The stage as the app and the shared scenes run it. A game's screen needs only stage.h. */
#ifndef UI_STAGE_PRIVATE_H
#define UI_STAGE_PRIVATE_H

#include "ui/input/echo.h"
#include "ui/input/keymap.h"
#include "ui/stage.h"

enum { STAGE_LABEL_COUNT = 32 };

struct scene {
    const struct scene_type *type;
    void *self;
};

struct scenes {
    struct scene *items;
    size_t count;
    size_t capacity;
};

struct stage {
    struct scenes open;
    struct scenes closed; /* until none of their functions is running */
    bool uncovered;       /* the top scene has yet to hear that it is on top again */
    bool quitting;

    struct keymap keymap;
    struct echo echo;
    const char *scope; /* whose keys are in force beside the shared ones, or NULL */
    enum pace pace;
    int32_t settings[SETTING_COUNT];
    bool has_slow_link;
    int64_t now;

    struct buffer note; /* it stands among the hints of every scene, and interrupts nothing */
    struct buffer message;
    int64_t message_kept_until; /* so that a warning outlasts a held key */
    bool reminds;               /* a dropped key is still being tapped */
    bool dragging; /* the last press was on a board of the scene that is still on top */
    struct buffer labels[STAGE_LABEL_COUNT]; /* what stage_key returns, used in turn */
    size_t next_label;
};

/* Closes every scene and releases the rest. */
void stage_free(struct stage *stage);

/* Closes scenes until `depth` are left. */
void stage_unwind(struct stage *stage, size_t depth);

/* Destroys what was closed and wakes what that uncovered. Not from inside a scene's function. */
void stage_tidy(struct stage *stage);

/* Whether a scene is the top one. */
bool stage_is_top(const struct stage *stage, const void *self);

/* Hands an input to the top scene. `canvas` is the stage as it is now, for the hit test. */
void stage_input(struct stage *stage, const struct canvas *canvas, const struct input *input);

/* Lets the top scene's time pass. Returns its next deadline. */
int64_t stage_advance(struct stage *stage);

/* Draws the scenes that can be seen, the message and the hints on a cleared canvas. */
void stage_draw(struct stage *stage, struct canvas *canvas);

/* Whether an input is a new act of the player, and not the drag or release after a press. */
static inline bool input_is_deliberate(const struct input *input)
{
    return input->type != INPUT_DRAG && input->type != INPUT_RELEASE;
}

#endif
