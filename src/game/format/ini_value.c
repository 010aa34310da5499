/* Numbers, chances and choices, as people type them. */
#include "game/ini.h"

#include "game/format/span.h"
#include "game/random.h"

enum { CHOICES_WORTH_LISTING = 8, CLOSE_ENOUGH = 2 };

/* Hyphen, minus sign, en dash, non-breaking hyphen, em dash: what word processors make of `-`. */
static bool take_minus(struct ini_span *span)
{
    return span_take(span, "-") || span_take(span, "−") || span_take(span, "–") ||
           span_take(span, "‑") || span_take(span, "—");
}

static bool take_digit(struct ini_span *span, uint32_t *digit)
{
    if (span->length == 0 || span->text[0] < '0' || span->text[0] > '9') {
        return false;
    }
    *digit = (uint32_t)(span->text[0] - '0');
    *span = span_after(*span, 1);
    return true;
}

/* Stops growing at UINT64_MAX, which is outside every range. */
static bool take_digits(struct ini_span *span, uint64_t *number)
{
    const size_t length = span->length;
    uint32_t digit = 0;
    *number = 0;
    while (take_digit(span, &digit)) {
        *number = *number > (UINT64_MAX - digit) / 10 ? UINT64_MAX : *number * 10 + digit;
    }
    return span->length != length;
}

static bool parse_integer(struct ini_span span, int64_t *number)
{
    const bool negative = !span_take(&span, "+") && take_minus(&span);
    uint64_t size = 0;
    if (!take_digits(&span, &size) || span.length != 0 || size > (uint64_t)INT64_MAX + negative) {
        return false;
    }
    *number = negative && size != 0 ? -(int64_t)(size - 1) - 1 : (int64_t)size;
    return true;
}

bool ini_integer(struct ini_span span, const char *what, int64_t low, int64_t high, int64_t *number,
                 struct game_error *error)
{
    int64_t value = 0;
    if (!parse_integer(span, &value) || value < low || value > high) {
        return game_fail(error, span.at, "%s must be a whole number from %lld to %lld, not '%.*s'",
                         what, (long long)low, (long long)high, INI_SPAN(span));
    }
    *number = value;
    return true;
}

/* Reads a decimal number of `unit` millionths. False when it is finer than a millionth. */
static bool parse_decimal(struct ini_span span, uint64_t unit, uint64_t *millionths)
{
    bool any = take_digits(&span, millionths);
    if (*millionths > CHANCE_CERTAIN) {
        return false;
    }
    *millionths *= unit;
    if (span_take(&span, ".") || span_take(&span, ",")) {
        uint32_t digit = 0;
        while (take_digit(&span, &digit)) {
            unit /= 10;
            if (unit == 0 && digit != 0) {
                return false;
            }
            *millionths += digit * unit;
            any = true;
        }
    }
    return any && span.length == 0;
}

bool ini_chance(struct ini_span span, const char *what, int32_t *chance, struct game_error *error)
{
    const bool percent = span.length > 0 && span.text[span.length - 1] == '%';
    struct ini_span number = span_trim(span_before(span, span.length - percent));
    span_take(&number, "+");
    uint64_t millionths = 0;
    if (!parse_decimal(number, percent ? CHANCE_PERCENT : CHANCE_CERTAIN, &millionths) ||
        millionths > CHANCE_CERTAIN) {
        return game_fail(error, span.at,
                         "%s must be a chance from 0%% to 100%%, or from 0 to 1 with at most six "
                         "decimals, not '%.*s'",
                         what, INI_SPAN(span));
    }
    *chance = (int32_t)millionths;
    return true;
}

static bool fail_choice(struct ini_span span, const char *what, const char *const *choices,
                        struct game_error *error)
{
    struct buffer list = {0};
    const char *nearest = "";
    int32_t least = INT32_MAX;
    size_t count = 0;
    for (; choices[count] != NULL; count++) {
        buffer_format(&list, count == 0 ? "%s" : ", %s", choices[count]);
        const int32_t distance = ini_distance(span, choices[count]);
        if (distance < least) {
            least = distance;
            nearest = choices[count];
        }
    }
    const bool fits = list.length < GAME_ERROR_ARGUMENT_SIZE;
    if (count <= CHOICES_WORTH_LISTING || (fits && least > CLOSE_ENOUGH)) {
        game_fail(error, span.at, "%s cannot be '%.*s'; the choices are: %s", what, INI_SPAN(span),
                  buffer_text(&list));
    } else {
        game_fail(error, span.at, "%s cannot be '%.*s'; did you mean '%s'?", what, INI_SPAN(span),
                  nearest);
    }
    buffer_free(&list);
    return false;
}

bool ini_choice(struct ini_span span, const char *what, const char *const *choices, int32_t *index,
                struct game_error *error)
{
    const int32_t found = span_look_up(&span, choices, sizeof *choices);
    if (found < 0) {
        return fail_choice(span, what, choices, error);
    }
    *index = found;
    return true;
}
