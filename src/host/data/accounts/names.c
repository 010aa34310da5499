#include "host/data/accounts/names.h"

#include "game/memory.h"
#include "game/utf8.h"

static const struct game_position nowhere = {0};

/* Beside ASCII: Latin-1, and the Cyrillic of Russian and its neighbours. */
static const struct {
    uint32_t first_capital;
    uint32_t last_capital;
    uint32_t first_small;
} alphabets[] = {
    {'A', 'Z', 'a'},    {U'À', U'Ö', U'à'}, {U'Ø', U'Þ', U'ø'},
    {U'А', U'Я', U'а'}, {U'Ё', U'Џ', U'ё'}, {U'Ґ', U'Ґ', U'ґ'},
};

/*
 * The small letters that pass for each shape, themselves or as capitals. Those after the space
 * are Cyrillic.
 */
static const struct {
    const char *shape;
    const char *letters;
} likenesses[] = {
    {"a", "àáâãäå а"}, {"b", " вь"},       {"bl", " ы"},    {"c", "ç с"},  {"d", "ð"},
    {"e", "èéêë её"},  {"h", " нћ"},       {"j", " ј"},     {"k", " кќ"},  {"l", "1iìíîï ії"},
    {"n", "ñ п"},      {"o", "0òóôõöø о"}, {"p", " р"},     {"r", " гѓґ"}, {"rn", "m м"},
    {"s", " ѕ"},       {"t", " т"},        {"u", "ùúûü и"}, {"vv", "w"},   {"x", " х"},
    {"y", "ý уў"},     {"3", " з"},        {"6", " б"},     {"ae", "æ"},   {"-", "_"},
};

/* The small form of a letter, or 0 for anything else. */
static uint32_t small_letter(uint32_t character)
{
    for (size_t i = 0; i < COUNT_OF(alphabets); i++) {
        const uint32_t span = alphabets[i].last_capital - alphabets[i].first_capital;
        if (character - alphabets[i].first_capital <= span) {
            return character - alphabets[i].first_capital + alphabets[i].first_small;
        }
        if (character - alphabets[i].first_small <= span) {
            return character;
        }
    }
    return 0;
}

static uint32_t fold_case(uint32_t character)
{
    const uint32_t small = small_letter(character);
    return small != 0 ? small : character;
}

bool name_check(const char *name, struct game_error *error)
{
    int32_t count = 0;
    for (uint32_t character; (character = utf8_next(&name)) != 0; count++) {
        const bool is_joint = character == '-' || character == '_';
        if (count == NAME_LIMIT) {
            return game_fail(error, nowhere, "a name has at most %d characters", NAME_LIMIT);
        }
        if (is_joint && count == 0) {
            return game_fail(error, nowhere, "a name starts with a letter or a digit");
        }
        if (!is_joint && small_letter(character) == 0 && (character < '0' || character > '9')) {
            return game_fail(error, nowhere,
                             "a name is made of Latin or Cyrillic letters, digits, - and _");
        }
    }
    return count > 0 || game_fail(error, nowhere, "a name cannot be empty");
}

static const char *find_shape(uint32_t small)
{
    for (size_t i = 0; i < COUNT_OF(likenesses); i++) {
        for (const char *letters = likenesses[i].letters; *letters != '\0';) {
            if (utf8_next(&letters) == small && small != ' ') {
                return likenesses[i].shape;
            }
        }
    }
    return NULL;
}

void name_outline(const char *name, struct buffer *out)
{
    while (*name != '\0') {
        const uint32_t small = fold_case(utf8_next(&name));
        const char *shape = find_shape(small);
        if (shape != NULL) {
            buffer_add(out, shape);
        } else {
            utf8_add(out, small);
        }
    }
}

bool name_is_same(const char *one, const char *other)
{
    while (*one != '\0' && *other != '\0') {
        if (fold_case(utf8_next(&one)) != fold_case(utf8_next(&other))) {
            return false;
        }
    }
    return *one == *other;
}
