/* Actions are what keys and clicks mean. Screens see actions, so that every key can be rebound. */
#ifndef UI_INPUT_ACTION_H
#define UI_INPUT_ACTION_H

#include "ui/input/input.h"

enum {
    ACTION_NONE,
    ACTION_UP, /* these four are in the order of enum direction */
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_ACTIVATE,
    ACTION_BACK,
    ACTION_HELP,
    ACTION_QUIT,
    ACTION_GAME,         /* the first of a game's own table */
    ACTION_LOCAL = 1000, /* from here on, regions that have no key: a board, a row of a list */
};

/* An entry in a table of actions, which ends with `{0}`. */
struct action {
    const char *name;  /* in the settings file: "explore" */
    const char *label; /* in help and settings, at most 22 columns in any language; GAME_TEXT */
    const char *keys;  /* one to four defaults, none of them a shared action's: "u backspace" */
};

/* An input and its meaning. */
struct intent {
    int32_t action;    /* ACTION_NONE for a key that is not bound, or a click on no region */
    int32_t value;     /* of the region that was clicked; 0 for a key */
    struct point cell; /* on a board */
    struct input input;
};

/* The direction of an action, or DIRECTION_COUNT when it is not one. */
static inline enum direction action_direction(int32_t action)
{
    const bool moves = action >= ACTION_UP && action <= ACTION_RIGHT;
    return moves ? (enum direction)(action - ACTION_UP) : DIRECTION_COUNT;
}

#endif
