#include "text/commands.h"

#include "game/utf8.h"
#include "text/translate.h"

#include <string.h>

/* A translation is one or more words in lower case, the usual one first. */
static const char *const shared_words[] = {
    TEXT_AS("command", "look"),   TEXT_AS("command", "help"),
    TEXT_AS("command", "new"),    TEXT_AS("command", "code"),
    TEXT_AS("command", "levels"), TEXT_AS("command", "level"),
    TEXT_AS("command", "state"),  TEXT_AS("command", "preview"),
    TEXT_AS("command", "undo"),   TEXT_AS("command", "restart"),
    TEXT_AS("command", "quit"),   TEXT_AS("command", "up"),
    TEXT_AS("command", "down"),   TEXT_AS("command", "left"),
    TEXT_AS("command", "right"),  NULL,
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

static struct ini_span find_among(const char *const *words, const char *typed,
                                  struct ini_span otherwise)
{
    for (; words != NULL && *words != NULL; words++) {
        if (is_among(typed, ini_span_of(tr_as("command", *words)))) {
            return ini_span_of(*words);
        }
    }
    return otherwise;
}

struct ini_span command_word_in_english(const struct game_words *game, struct ini_span word)
{
    struct buffer typed = {0};
    for (const char *text = word.text; text < word.text + word.length;) {
        utf8_add(&typed, lower_cyrillic(utf8_next(&text)));
    }
    word = find_among(shared_words, buffer_text(&typed), word);
    word = find_among(game->command_words, buffer_text(&typed), word);
    buffer_free(&typed);
    return word;
}

struct ini_span command_word_translated(const char *english)
{
    const char *forms = tr_as("command", english);
    return (struct ini_span){forms, strcmp(forms, english) == 0 ? 0 : strcspn(forms, " ")};
}
