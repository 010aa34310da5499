/* Which key means which action: the shared ones, and those of each scope, such as a game. */
#ifndef UI_INPUT_KEYMAP_H
#define UI_INPUT_KEYMAP_H

#include "game/ini.h"
#include "ui/input/action.h"

enum { BINDING_KEY_LIMIT = 4 };

struct key_binding {
    const char *scope; /* KEYMAP_SHARED, or the name that keymap_add was given */
    const struct action *definition;
    int32_t action;
    uint32_t keys[BINDING_KEY_LIMIT];
    size_t key_count;
    bool chosen; /* by the player */
};

struct keymap {
    struct key_binding *bindings; /* the shared ones first, then scope by scope */
    size_t count;
    size_t capacity;
};

#define KEYMAP_SHARED ""
#define KEYMAP_NO_KEYS "none"

/* A map of the shared actions, on their default keys. */
struct keymap keymap_create(void);

/* Adds a table of actions, numbered from ACTION_GAME. Both must outlive it. */
void keymap_add(struct keymap *keymap, const char *scope, const struct action *actions);

/* Releases it. */
void keymap_free(struct keymap *keymap);

/* What a key means in a scope, which may be NULL. A capital falls back on its small letter. */
int32_t keymap_action(const struct keymap *keymap, const char *scope, uint32_t key);

/* The binding of an action in a scope, or NULL. */
struct key_binding *keymap_find(const struct keymap *keymap, const char *scope, int32_t action);

/* Whether `other` has a key, and can be in force together with `binding`. */
bool bindings_conflict(const struct key_binding *binding, const struct key_binding *other,
                       uint32_t key);

/* The first such other binding, or NULL. */
struct key_binding *keymap_conflict(const struct keymap *keymap, const struct key_binding *binding,
                                    uint32_t key);

/* Whether a key keeps its meaning for good, so that no player can be locked in a menu. */
bool keymap_is_fixed(uint32_t key);

/*
 * Gives a binding the keys in a list of names, beside its fixed ones, and takes them from whatever
 * they conflict with. False when a name is unknown, fixed to another action or one too many.
 */
bool keymap_bind(struct keymap *keymap, struct key_binding *binding, struct ini_span names);

/* Appends the names of its keys, as keymap_bind reads them. */
void binding_add_names(const struct key_binding *binding, struct buffer *out);

/* Appends its keys as a player reads them. In ASCII arrows are words: "v" would be a letter. */
void binding_add_labels(const struct key_binding *binding, bool ascii, struct buffer *out);

#endif
