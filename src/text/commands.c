#include "text/commands.h"

#include "game/memory.h"
#include "game/utf8.h"
#include "text/translate.h"

#include <string.h>

/* A translation is one or more words in lower case, the usual one first. */
static const char *const words[] = {
    TEXT_AS("command", "ability"),  TEXT_AS("command", "add"),       TEXT_AS("command", "bestiary"),
    TEXT_AS("command", "cards"),    TEXT_AS("command", "choose"),    TEXT_AS("command", "clear"),
    TEXT_AS("command", "cube"),     TEXT_AS("command", "descend"),   TEXT_AS("command", "drop"),
    TEXT_AS("command", "examine"),  TEXT_AS("command", "explore"),   TEXT_AS("command", "gather"),
    TEXT_AS("command", "help"),     TEXT_AS("command", "hero"),      TEXT_AS("command", "hint"),
    TEXT_AS("command", "interact"), TEXT_AS("command", "inventory"), TEXT_AS("command", "level"),
    TEXT_AS("command", "levels"),   TEXT_AS("command", "look"),      TEXT_AS("command", "map"),
    TEXT_AS("command", "mark"),     TEXT_AS("command", "move"),      TEXT_AS("command", "new"),
    TEXT_AS("command", "pack"),     TEXT_AS("command", "paint"),     TEXT_AS("command", "preview"),
    TEXT_AS("command", "quit"),     TEXT_AS("command", "remove"),    TEXT_AS("command", "restart"),
    TEXT_AS("command", "search"),   TEXT_AS("command", "shove"),     TEXT_AS("command", "state"),
    TEXT_AS("command", "strike"),   TEXT_AS("command", "submit"),    TEXT_AS("command", "tick"),
    TEXT_AS("command", "travel"),   TEXT_AS("command", "undo"),      TEXT_AS("command", "unit"),
    TEXT_AS("command", "use"),      TEXT_AS("command", "wait"),      TEXT_AS("command", "up"),
    TEXT_AS("command", "down"),     TEXT_AS("command", "left"),      TEXT_AS("command", "right"),
};

static uint32_t lower_cyrillic(uint32_t letter)
{
    if (letter == U'Ё') {
        return U'ё';
    }
    return letter >= U'А' && letter <= U'Я' ? letter - U'А' + U'а' : letter;
}

static bool is_among(const char *typed, struct ini_span forms)
{
    bool found = false;
    for (struct ini_span form; !found && ini_next_word(&forms, &form);) {
        found = ini_span_is(form, typed);
    }
    return found;
}

struct ini_span command_word_in_english(struct ini_span word)
{
    struct buffer typed = {0};
    for (const char *text = word.text; text < word.text + word.length;) {
        utf8_add(&typed, lower_cyrillic(utf8_next(&text)));
    }
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (is_among(buffer_text(&typed), ini_span_of(tr_as("command", words[i])))) {
            word = ini_span_of(words[i]);
        }
    }
    buffer_free(&typed);
    return word;
}

struct ini_span command_word_translated(const char *english)
{
    const char *forms = tr_as("command", english);
    return (struct ini_span){forms, strcmp(forms, english) == 0 ? 0 : strcspn(forms, " ")};
}
