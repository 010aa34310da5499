/* What can be typed in the plain mode: its verbs, the short forms and the help that lists them. */
#include "cli/lines/plain.h"

#include "cli/lines/narration.h"
#include "text/commands.h"
#include "text/translate.h"

#include <string.h>

const struct game_verb plain_verbs[] = {
    [PLAIN_LOOK] = {"look", "", GAME_TEXT("Describe all that there is to see.")},
    [PLAIN_HELP] = {"help", "", GAME_TEXT("Tell the rules and the commands."), "?"},
    [PLAIN_NEW] = {"new", "", GAME_TEXT("Begin the next game now, giving this one up.")},
    [PLAIN_LEVELS] = {"levels", "", GAME_TEXT("List the levels.")},
    [PLAIN_LEVEL] = {"level", "NAME", GAME_TEXT("Give this game up and begin on that level.")},
    [PLAIN_CODE] = {"code", "",
                    GAME_TEXT("Print a line with which a friend plays this same game.")},
    {0},
};

/* By enum direction. The letters are those of the screen's keys. */
static const char *const direction_forms[DIRECTION_COUNT][4] = {
    {"up", "north", "w", "k"},
    {"down", "south", "s", "j"},
    {"left", "west", "a", "h"},
    {"right", "east", "d", "l"},
};

enum { FIRST_LETTER = 2, FORM_COUNT = 4 };

static const struct game_verb *find_verb(const struct game_verb *verbs, struct ini_span word)
{
    for (; verbs != NULL && verbs->name != NULL; verbs++) {
        if (ini_span_is(word, verbs->name) ||
            (verbs->alias != NULL && ini_span_is(word, verbs->alias))) {
            return verbs;
        }
    }
    return NULL;
}

static bool is_taken(const struct game_words *words, struct ini_span word)
{
    return find_verb(words->rules->verbs, word) != NULL ||
           find_verb(words->questions, word) != NULL;
}

/* The verb that a direction alone stands for, or NULL. */
static const struct game_verb *moving_verb(const struct game_words *words)
{
    const struct game_verb *verb = words->rules->verbs;
    while (verb->name != NULL && (verb->arguments == NULL || strcmp(verb->arguments, "DIR") != 0)) {
        verb++;
    }
    return verb->name == NULL ? NULL : verb;
}

static const char *direction_of(struct ini_span word)
{
    for (size_t direction = 0; direction < DIRECTION_COUNT; direction++) {
        for (size_t form = 0; form < FORM_COUNT; form++) {
            if (ini_span_is(word, direction_forms[direction][form])) {
                return direction_forms[direction][0];
            }
        }
    }
    return NULL;
}

static void expand_verb(const struct game_words *words, struct ini_span word,
                        struct buffer *command)
{
    const struct game_verb *move = moving_verb(words);
    const bool is_free = !is_taken(words, word);
    if (is_free && move != NULL && direction_of(word) != NULL) {
        buffer_format(command, "%s %s ", move->name, direction_of(word));
    } else if (is_free && (ini_span_is(word, "q") || ini_span_is(word, "exit"))) {
        buffer_format(command, "%s ", line_verbs[LINE_QUIT].name);
    } else {
        buffer_format(command, "%.*s ", INI_SPAN(word));
    }
}

const char *plain_expand(const struct game_words *words, const char *line, struct buffer *command)
{
    struct ini_span rest = ini_span_of(line);
    struct ini_span word;
    bool is_verb = true;
    buffer_clear(command);
    while (ini_next_word(&rest, &word)) {
        /* In a list of moves, a direction may have a comma after it. */
        const struct ini_span bare = {word.text, word.length - 1};
        if (!is_verb && word.text[bare.length] == ',' && direction_of(bare) != NULL) {
            buffer_format(command, "%s, ", direction_of(bare));
            continue;
        }
        /* An argument may be a name that happens to be a verb too. */
        const struct ini_span english = command_word_in_english(words, word);
        word = is_verb || direction_of(english) != NULL ? english : word;
        if (is_verb) {
            expand_verb(words, word, command);
        } else if (direction_of(word) != NULL) {
            buffer_format(command, "%s ", direction_of(word));
        } else {
            buffer_format(command, "%.*s ", INI_SPAN(word));
        }
        is_verb = is_verb && ini_span_is(word, line_verbs[LINE_PREVIEW].name);
    }
    return buffer_text(command);
}

static void add_form(struct buffer *forms, struct ini_span form)
{
    if (form.length > 0) {
        buffer_format(forms, forms->length == 0 ? "%.*s" : " %.*s", INI_SPAN(form));
    }
}

/* Appends the other forms of a word in brackets, if it has any, and releases them. */
static void end_forms(struct buffer *forms, struct buffer *out)
{
    if (forms->length > 0) {
        buffer_format(out, " (%s)", forms->bytes);
    }
    buffer_free(forms);
}

/* `words` is NULL for the game's own verbs, which hide any others of the same name. */
static void list_verbs(const struct game_words *words, const struct game_verb *verbs,
                       const struct game_verb *left_out, struct buffer *out)
{
    for (; verbs != NULL && verbs->name != NULL; verbs++) {
        if (verbs == left_out || (words != NULL && is_taken(words, ini_span_of(verbs->name)))) {
            continue;
        }
        const char *arguments = verbs->arguments == NULL ? "" : verbs->arguments;
        buffer_format(out, "  %s%s%s", verbs->name, arguments[0] == '\0' ? "" : " ", arguments);
        struct buffer forms = {0};
        add_form(&forms, command_word_translated(verbs->name));
        add_form(&forms, ini_span_of(verbs->alias != NULL ? verbs->alias : ""));
        end_forms(&forms, out);
        buffer_format(out, ": %s\n", tr(verbs->help));
    }
}

static void list_directions(const struct game_words *words, struct buffer *out)
{
    struct buffer list = {0};
    for (size_t direction = 0; direction < DIRECTION_COUNT; direction++) {
        const char *const *forms = direction_forms[direction];
        buffer_format(&list, direction == 0 ? "%s" : ", %s", forms[0]);
        struct buffer others = {0};
        add_form(&others, command_word_translated(forms[0]));
        for (size_t form = FIRST_LETTER; form < FORM_COUNT; form++) {
            if (!is_taken(words, ini_span_of(forms[form]))) {
                add_form(&others, ini_span_of(forms[form]));
            }
        }
        end_forms(&others, &list);
    }
    buffer_format(out, tr("DIR is a direction, and a direction alone moves: %s.\n"), list.bytes);
    buffer_free(&list);
}

void plain_help(const struct game_words *words, bool is_endless, struct buffer *out)
{
    buffer_add(out, tr(words->how_to_play));
    narration_end_line(out);
    buffer_format(out, "\n%s\n", tr("Commands, with short forms in brackets:"));
    list_verbs(NULL, words->rules->verbs, NULL, out);
    list_verbs(NULL, words->questions, NULL, out);
    list_verbs(words, plain_verbs, NULL, out);
    list_verbs(words, line_verbs, is_endless ? &line_verbs[LINE_RESTART] : NULL, out);
    if (moving_verb(words) != NULL) {
        list_directions(words, out);
    }
}
