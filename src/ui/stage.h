/* The stack of scenes. The top one has the input and the clock; the others wait. */
#ifndef UI_STAGE_H
#define UI_STAGE_H

#include "store/settings_list.h"
#include "ui/draw/canvas.h"
#include "ui/draw/tween.h"
#include "ui/input/action.h"

enum { STAGE_LEAST_WIDTH = 40, STAGE_LEAST_HEIGHT = 16 }; /* no scene is drawn any smaller */

struct stage;

/* A key worth knowing now, shown on the bottom row as a button: "e interact". */
struct hint {
    /*
     * ACTION_UP stands for all four directions, ACTION_LEFT and ACTION_DOWN for their pairs, and
     * ACTION_NONE for plain words.
     */
    int32_t action;
    const char *label; /* translated, in lower case */
    const char *key;   /* for an action that cannot be bound; else NULL */
};

enum { HINT_LIMIT = 12 };

/* The most important first: those that do not fit are dropped from the end. */
struct hints {
    struct hint items[HINT_LIMIT];
    size_t count;
};

/* A kind of scene. Only `size`, `draw` and `input` are required. */
struct scene_type {
    size_t size;       /* of `self` */
    bool overlay;      /* the scene below shows around it, faded, and gets no input */
    bool takes_text;   /* it gets pastes, and keys that type something mean no action */
    bool takes_pastes; /* it gets only the pastes */

    /* `area` is the screen less the bottom row, which the stage fills with hints. */
    void (*draw)(void *self, struct canvas *canvas, struct rect area);
    /* False leaves it to the stage, which closes the scene on ACTION_BACK. */
    bool (*input)(void *self, const struct intent *intent);
    /* Adds its hints. The stage adds the one for going back. */
    void (*hint)(void *self, struct hints *hints);
    /* Called when its deadline comes and after every input. Returns the next, or TIME_NEVER. */
    int64_t (*advance)(void *self, int64_t now);
    /* Called when it is on top again. */
    void (*resume)(void *self);
    /* Releases what `self` holds, though never while one of these functions is running. */
    void (*destroy)(void *self);
};

/* Puts a scene on top. Returns its `self`, zeroed, which the stage frees in the end. */
void *stage_push(struct stage *stage, const struct scene_type *type);

/* Closes the top scene. */
void stage_pop(struct stage *stage);

/* Says that other things now lie under the pointer, so the rest of a double click is dropped. */
void stage_change(struct stage *stage);

/*
 * Says that the screen now asks something that the player did not expect. The key or click that led
 * here is ignored until it has rested, and so is everything that was sent blind.
 */
void stage_surprise(struct stage *stage);

/* A surprise whose own words ask for a pause, so that no reminder need cover them. */
void stage_warn(struct stage *stage);

/* Shows a translated line above the hints until the next key or click. */
void stage_say(struct stage *stage, const char *text);

/* The time of the input or the deadline that is being handled. */
int64_t stage_now(const struct stage *stage);

/* How much the player wants things to move. */
enum pace stage_pace(const struct stage *stage);

/* The choice in force for any setting. */
int32_t stage_setting(const struct stage *stage, enum setting setting);

/* Whether a large picture would hold up the next key. It may change between any two frames. */
bool stage_has_slow_link(const struct stage *stage);

/* The first key that is bound to an action, as a player reads it; "" for none. Good for a frame. */
const char *stage_key(struct stage *stage, int32_t action);

/* Appends a hint, if there is room. */
void hints_add(struct hints *hints, int32_t action, const char *label);

/* The same for a scene's own action, with the key that the scene takes for it. */
void hints_add_own(struct hints *hints, int32_t action, const char *key, const char *label);

#endif
