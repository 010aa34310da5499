#include "ui/input/keymap.h"

#include "game/memory.h"

#include <stdlib.h>
#include <string.h>

static const struct action shared_actions[] = {
    {"up", GAME_TEXT("Up"), "up w k"},
    {"down", GAME_TEXT("Down"), "down s j"},
    {"left", GAME_TEXT("Left"), "left a h"},
    {"right", GAME_TEXT("Right"), "right d l"},
    {"activate", GAME_TEXT("Activate"), "enter"},
    {"back", GAME_TEXT("Menu, or back"), "esc"},
    {"help", GAME_TEXT("Help"), "? f1"},
    {"quit", GAME_TEXT("Save and exit"), "q ctrl-c"},
    {0},
};

static void add_table(struct keymap *keymap, const char *scope, const struct action *actions,
                      int32_t first)
{
    for (int32_t index = 0; actions[index].name != NULL; index++) {
        struct key_binding binding = {scope, &actions[index], first + index};
        struct ini_span rest = ini_span_of(actions[index].keys);
        struct ini_span name;
        while (binding.key_count < BINDING_KEY_LIMIT && ini_next_word(&rest, &name)) {
            binding.keys[binding.key_count++] = input_key_named(name.text, name.length);
        }
        keymap->bindings =
            memory_reserve(keymap->bindings, &keymap->capacity, keymap->count + 1, sizeof binding);
        keymap->bindings[keymap->count++] = binding;
    }
}

struct keymap keymap_create(void)
{
    struct keymap keymap = {0};
    add_table(&keymap, KEYMAP_SHARED, shared_actions, ACTION_UP);
    return keymap;
}

void keymap_add(struct keymap *keymap, const char *scope, const struct action *actions)
{
    add_table(keymap, scope, actions, ACTION_GAME);
}

void keymap_free(struct keymap *keymap)
{
    free(keymap->bindings);
    *keymap = (struct keymap){0};
}

static bool applies(const struct key_binding *binding, const char *scope)
{
    return binding->action < ACTION_GAME || (scope != NULL && strcmp(binding->scope, scope) == 0);
}

static bool has_key(const struct key_binding *binding, uint32_t key)
{
    for (size_t index = 0; index < binding->key_count; index++) {
        if (binding->keys[index] == key) {
            return true;
        }
    }
    return false;
}

/* With Num Lock on, the keypad's arrows arrive as digits. */
static int32_t keypad_action(uint32_t key)
{
    static const uint32_t digits[DIRECTION_COUNT] = {'8', '2', '4', '6'};
    for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        if (digits[direction] == key) {
            return ACTION_UP + (int32_t)direction;
        }
    }
    return ACTION_NONE;
}

int32_t keymap_action(const struct keymap *keymap, const char *scope, uint32_t key)
{
    for (size_t index = 0; index < keymap->count; index++) {
        const struct key_binding *binding = &keymap->bindings[index];
        if (has_key(binding, key) && applies(binding, scope)) {
            return binding->action;
        }
    }
    return key >= 'A' && key <= 'Z' ? keymap_action(keymap, scope, key - 'A' + 'a')
                                    : keypad_action(key);
}

struct key_binding *keymap_find(const struct keymap *keymap, const char *scope, int32_t action)
{
    for (size_t index = 0; index < keymap->count; index++) {
        struct key_binding *binding = &keymap->bindings[index];
        if (binding->action == action && applies(binding, scope)) {
            return binding;
        }
    }
    return NULL;
}

bool bindings_conflict(const struct key_binding *binding, const struct key_binding *other,
                       uint32_t key)
{
    const bool together = binding->action < ACTION_GAME || applies(other, binding->scope);
    return other != binding && together && has_key(other, key);
}

struct key_binding *keymap_conflict(const struct keymap *keymap, const struct key_binding *binding,
                                    uint32_t key)
{
    for (size_t index = 0; index < keymap->count; index++) {
        struct key_binding *other = &keymap->bindings[index];
        if (bindings_conflict(binding, other, key)) {
            return other;
        }
    }
    return NULL;
}

bool keymap_is_fixed(uint32_t key)
{
    return (key >= INPUT_UP && key <= INPUT_RIGHT) || key == INPUT_ENTER || key == INPUT_ESCAPE ||
           key == INPUT_CONTROL('c');
}

/* Drops a key, or with 0 every key that is not fixed. */
static void drop_keys(struct key_binding *binding, uint32_t key)
{
    size_t kept = 0;
    for (size_t index = 0; index < binding->key_count; index++) {
        const uint32_t held = binding->keys[index];
        if (key == 0 ? keymap_is_fixed(held) : held != key) {
            binding->keys[kept++] = held;
        }
    }
    binding->key_count = kept;
}

static bool add_key(struct keymap *keymap, struct key_binding *binding, uint32_t key)
{
    if (has_key(binding, key)) {
        return true;
    }
    if (key == 0 || keymap_is_fixed(key) || binding->key_count == BINDING_KEY_LIMIT) {
        return false;
    }
    for (struct key_binding *other = keymap_conflict(keymap, binding, key); other != NULL;
         other = keymap_conflict(keymap, binding, key)) {
        drop_keys(other, key);
    }
    /* Hints show the first key, which Ctrl-C should not be. */
    size_t at = binding->key_count++;
    if (at > 0 && binding->keys[at - 1] == INPUT_CONTROL('c')) {
        binding->keys[at] = binding->keys[at - 1];
        at--;
    }
    binding->keys[at] = key;
    return true;
}

bool keymap_bind(struct keymap *keymap, struct key_binding *binding, struct ini_span names)
{
    struct ini_span name;
    bool all_taken = true;
    drop_keys(binding, 0);
    binding->chosen = true;
    while (ini_next_word(&names, &name)) {
        const uint32_t key = input_of_key(input_key_named(name.text, name.length)).latin;
        all_taken =
            (ini_span_is(name, KEYMAP_NO_KEYS) || add_key(keymap, binding, key)) && all_taken;
    }
    return all_taken;
}

void binding_add_names(const struct key_binding *binding, struct buffer *out)
{
    buffer_add(out, binding->key_count == 0 ? KEYMAP_NO_KEYS : "");
    for (size_t index = 0; index < binding->key_count; index++) {
        buffer_add(out, index > 0 ? " " : "");
        input_add_key_name(out, binding->keys[index]);
    }
}

void binding_add_labels(const struct key_binding *binding, bool ascii, struct buffer *out)
{
    buffer_add(out, binding->key_count == 0 ? "—" : "");
    for (size_t index = 0; index < binding->key_count; index++) {
        const uint32_t key = binding->keys[index];
        const bool is_arrow = key >= INPUT_UP && key <= INPUT_RIGHT;
        buffer_add(out, index > 0 ? " " : "");
        (ascii && is_arrow ? input_add_key_name : input_add_key_label)(out, key);
    }
}
