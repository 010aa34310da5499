#include "ui/input/input.h"

#include "game/ini.h"
#include "game/memory.h"
#include "game/utf8.h"
#include "text/translate.h"

#include <string.h>

static const struct {
    uint32_t key;
    const char *name;
    const char *label;
} named_keys[] = {
    {INPUT_UP, "up", "↑"},
    {INPUT_DOWN, "down", "↓"},
    {INPUT_LEFT, "left", "←"},
    {INPUT_RIGHT, "right", "→"},
    {INPUT_ENTER, "enter", "Enter"},
    {INPUT_ESCAPE, "esc", "Esc"},
    {INPUT_TAB, "tab", "Tab"},
    {INPUT_BACK_TAB, "shift-tab", "Shift-Tab"},
    {INPUT_BACKSPACE, "backspace", "Backspace"},
    {INPUT_HOME, "home", "Home"},
    {INPUT_END, "end", "End"},
    {INPUT_PAGE_UP, "page-up", "PgUp"},
    {INPUT_PAGE_DOWN, "page-down", "PgDn"},
    {INPUT_INSERT, "insert", "Ins"},
    {INPUT_DELETE, "delete", "Del"},
    {' ', "space", GAME_TEXT("Space")},
    /* These would mean something else in the settings file. */
    {';', "semicolon", ";"},
    {'#', "hash", "#"},
    {'"', "quote", "\""},
};

/* The Latin characters on the same keys as а to я, and as А to Я. */
static const char lower_places[] = "f,dult;pbqrkvyjghcnea[wxio]sm'.z";
static const char upper_places[] = "F<DULT:PBQRKVYJGHCNEA{WXIO}SM\">Z";

static uint32_t latin_of(uint32_t key)
{
    if (key >= U'а' && key <= U'я') {
        return (uint32_t)lower_places[key - U'а'];
    }
    if (key >= U'А' && key <= U'Я') {
        return (uint32_t)upper_places[key - U'А'];
    }
    static const uint32_t others[][2] = {{U'ё', '`'}, {U'Ё', '~'}, {U'№', '#'}, {U'і', 's'}};
    for (size_t index = 0; index < COUNT_OF(others); index++) {
        if (key == others[index][0]) {
            return others[index][1];
        }
    }
    return key;
}

struct input input_of_key(uint32_t key)
{
    return (struct input){.type = INPUT_KEY, .key = key, .latin = latin_of(key)};
}

/* Appends a key as the settings file spells it, or else as a player reads it. */
static void add_key(struct buffer *out, uint32_t key, bool as_name)
{
    for (size_t index = 0; index < COUNT_OF(named_keys); index++) {
        if (named_keys[index].key == key) {
            buffer_add(out, as_name ? named_keys[index].name : tr(named_keys[index].label));
            return;
        }
    }
    if (key >= INPUT_F1) {
        buffer_format(out, as_name ? "f%u" : "F%u", key - INPUT_F1 + 1);
    } else if (key <= INPUT_CONTROL('z')) {
        buffer_format(out, as_name ? "ctrl-%c" : "Ctrl-%c", (as_name ? 'a' : 'A') + (int)key - 1);
    } else {
        utf8_add(out, utf8_harmless(key));
    }
}

void input_add_key_name(struct buffer *out, uint32_t key)
{
    add_key(out, key, true);
}

void input_add_key_label(struct buffer *out, uint32_t key)
{
    add_key(out, key, false);
}

uint32_t input_key_named(const char *name, size_t length)
{
    static const char *const function_keys[] = {"f1", "f2", "f3", "f4",  "f5",  "f6",
                                                "f7", "f8", "f9", "f10", "f11", "f12"};
    uint32_t character = 0;
    if (length > 0 && utf8_decode(name, length, &character) == length) {
        return character;
    }
    const struct ini_span word = {.text = name, .length = length};
    for (size_t index = 0; index < COUNT_OF(named_keys); index++) {
        if (ini_span_is(word, named_keys[index].name)) {
            return named_keys[index].key;
        }
    }
    for (uint32_t index = 0; index < COUNT_OF(function_keys); index++) {
        if (ini_span_is(word, function_keys[index])) {
            return INPUT_F1 + index;
        }
    }
    const struct ini_span prefix = {.text = name, .length = strlen("ctrl-")};
    if (length != prefix.length + 1 || !ini_span_is(prefix, "ctrl-")) {
        return 0;
    }
    const int letter = name[prefix.length] | ('a' - 'A');
    return letter >= 'a' && letter <= 'z' ? INPUT_CONTROL(letter) : 0;
}
