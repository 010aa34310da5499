/* Input as the terminal layer decodes it, and the names of keys. */
#ifndef UI_INPUT_INPUT_H
#define UI_INPUT_INPUT_H

#include "game/buffer.h"
#include "game/grid.h"

/* A key is a Unicode character, a control character (Ctrl-C is 3), or one of these. */
enum {
    INPUT_TAB = '\t',
    INPUT_ENTER = '\n',
    INPUT_ESCAPE = 0x1B,
    INPUT_BACKSPACE = 0x7F,
    INPUT_UP = 0x110000,
    INPUT_DOWN,
    INPUT_LEFT,
    INPUT_RIGHT,
    INPUT_HOME,
    INPUT_END,
    INPUT_PAGE_UP,
    INPUT_PAGE_DOWN,
    INPUT_INSERT,
    INPUT_DELETE,
    INPUT_BACK_TAB,
    INPUT_F1, /* and the eleven after it */
    INPUT_F12 = INPUT_F1 + 11,
};

#define INPUT_CONTROL(letter) ((uint32_t)(letter) % 32U)

enum input_type {
    INPUT_KEY,
    INPUT_PRESS,
    INPUT_DRAG,
    INPUT_RELEASE,
    INPUT_WHEEL,
    INPUT_PASTE,
};

enum mouse_button { MOUSE_LEFT, MOUSE_RIGHT };

struct input {
    enum input_type type;
    uint32_t key;   /* as typed: for text fields */
    uint32_t latin; /* the key in that place on a Latin keyboard: for actions */
    enum mouse_button button;
    struct point at;  /* the screen cell under the mouse, from 0 */
    int32_t wheel;    /* -1 for up, 1 for down */
    const char *text; /* what was pasted, as UTF-8; borrowed for the call */
};

/* The input for a key, with `latin` worked out from the ЙЦУКЕН layout. */
struct input input_of_key(uint32_t key);

/* The key of a name in the settings: "a", "A", "up", "space", "ctrl-z", "f1". 0 when unknown. */
uint32_t input_key_named(const char *name, size_t length);

/* Appends that name. */
void input_add_key_name(struct buffer *out, uint32_t key);

/* Appends a key as it is shown to a player: "a", "↑", "Space", "Ctrl-Z". */
void input_add_key_label(struct buffer *out, uint32_t key);

#endif
