#include "host/request.h"

#include "text/translate.h"

#include <string.h>

#define BLANKS " \t\r\n"

enum value { NO_VALUE, ANY_VALUE, ONE_VALUE }; /* a value that may be left out follows `=` */

static const struct game_position nowhere = {0};

static const struct {
    const char *name;
    enum value value;
} flag_table[FLAG_COUNT] = {
    [FLAG_DIR] = {"dir", ONE_VALUE},        [FLAG_USER] = {"user", ONE_VALUE},
    [FLAG_PORT] = {"port", ONE_VALUE},      [FLAG_LISTEN] = {"listen", ONE_VALUE},
    [FLAG_KEY] = {"key", ONE_VALUE},        [FLAG_ADDRESS] = {"address", ONE_VALUE},
    [FLAG_LEVEL] = {"level", ONE_VALUE},    [FLAG_HERO] = {"hero", ONE_VALUE},
    [FLAG_TIER] = {"tier", ONE_VALUE},      [FLAG_DAILY] = {"daily", ANY_VALUE},
    [FLAG_WEEK] = {"week", NO_VALUE},       [FLAG_OPEN] = {"open", NO_VALUE},
    [FLAG_POPULAR] = {"popular", NO_VALUE}, [FLAG_PAGE] = {"page", ONE_VALUE},
    [FLAG_FILE] = {"file", NO_VALUE},       [FLAG_JSON] = {"json", NO_VALUE},
    [FLAG_PLAIN] = {"plain", NO_VALUE},     [FLAG_LANG] = {"lang", ONE_VALUE},
    [FLAG_HELP] = {"help", NO_VALUE},       [FLAG_VERSION] = {"version", NO_VALUE},
};

static bool fail_too_many(struct game_error *error)
{
    return game_fail(error, nowhere, "a command has at most %d words", REQUEST_MOST_WORDS);
}

/* Ends the word at `*line` and moves past it. Only a quote that opens a word is one. */
static const char *cut_word(char **line)
{
    const bool is_quoted = **line == '"' || **line == '\'';
    const char quote[] = {**line, '\0'};
    char *word = *line + is_quoted;
    char *end = word + strcspn(word, is_quoted ? quote : BLANKS);
    *line = end + (*end != '\0');
    *end = '\0';
    return word;
}

bool request_split(char *line, const char *words[REQUEST_MOST_WORDS + 1], struct game_error *error)
{
    size_t count = 0;
    for (line += strspn(line, BLANKS); *line != '\0'; line += strspn(line, BLANKS)) {
        if (count == REQUEST_MOST_WORDS) {
            return fail_too_many(error);
        }
        words[count++] = cut_word(&line);
    }
    words[count] = NULL;
    return true;
}

static enum flag find_flag(const char *name, size_t length, uint32_t allowed)
{
    enum flag flag = 0;
    while (flag < FLAG_COUNT && !((flag >= FLAG_LANG || (allowed >> flag & 1) != 0) &&
                                  strlen(flag_table[flag].name) == length &&
                                  strncmp(flag_table[flag].name, name, length) == 0)) {
        flag++;
    }
    return flag;
}

/* Moves `*at` to the option's last word. */
static bool read_flag(const char *const **at, uint32_t allowed, struct request *request,
                      struct game_error *error)
{
    const char *name = **at + 2;
    const size_t length = strcspn(name, "=");
    const enum flag flag = find_flag(name, length, allowed);
    if (flag == FLAG_COUNT) {
        return game_fail(error, nowhere, "unknown option '--%.*s'", (int)length, name);
    }
    const bool has_value = name[length] == '=';
    const char *value = name + length + has_value;
    if (flag_table[flag].value == ONE_VALUE && !has_value && (*at)[1] != NULL) {
        value = *++*at;
    }
    request->flags[flag] = value;
    if (flag_table[flag].value == ONE_VALUE && value[0] == '\0') {
        return game_fail(error, nowhere, "--%s needs a value", flag_table[flag].name);
    }
    return flag_table[flag].value != NO_VALUE || !has_value ||
           game_fail(error, nowhere, "--%s takes no value", flag_table[flag].name);
}

bool request_parse(const char *const *words, uint32_t allowed, struct request *request,
                   struct game_error *error)
{
    *request = (struct request){.operands = request->words + 1};
    bool takes_options = true;
    int32_t count = 0;
    for (; *words != NULL; words++) {
        if (takes_options && strncmp(*words, "--", 2) == 0) {
            takes_options = (*words)[2] != '\0';
            if (takes_options && !read_flag(&words, allowed, request, error)) {
                return false;
            }
        } else if (count < REQUEST_MOST_WORDS) {
            request->words[count++] = *words;
        } else {
            return fail_too_many(error);
        }
    }
    request->name = request->words[0];
    request->operand_count = count - (count > 0);
    return true;
}

bool request_check(const struct request *request, const struct syntax *syntax,
                   struct game_error *error)
{
    for (enum flag flag = 0; flag < FLAG_LANG; flag++) {
        if (request->flags[flag] != NULL && (syntax->flags >> flag & 1) == 0) {
            return game_fail(error, nowhere, "--%s does not go with %s", flag_table[flag].name,
                             syntax->name);
        }
    }
    if (request->operand_count > syntax->most) {
        return game_fail(error, nowhere, "one argument too many: '%s'",
                         request->operands[syntax->most]);
    }
    return request->operand_count >= syntax->fewest ||
           game_fail(error, nowhere, "an argument is missing: %s %s", syntax->name, syntax->usage);
}

void request_explain(const struct syntax *syntax, struct buffer *out)
{
    ADD_LINE(out, "  %s%s%s", syntax->name, syntax->usage[0] == '\0' ? "" : " ", syntax->usage);
    ADD_LINE(out, "      %s", tr(syntax->help));
}
