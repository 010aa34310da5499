#include "store/date.h"

#include <stdio.h>
#include <time.h>

enum { YEAR = 10000, MONTH = 100, DECEMBER = 12, FEBRUARY = 2 };

static int32_t days_in_month(int32_t year, int32_t month)
{
    static const int32_t days[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    if (month < 1 || month > DECEMBER) {
        return 0;
    }
    const bool is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return days[month - 1] + (month == FEBRUARY && is_leap);
}

int32_t date_of_time(int64_t seconds)
{
    const time_t moment = (time_t)seconds;
    struct tm parts;
    if (gmtime_r(&moment, &parts) == NULL || parts.tm_year > DATE_LAST / YEAR - 1900) {
        return DATE_LAST;
    }
    return (parts.tm_year + 1900) * YEAR + (parts.tm_mon + 1) * MONTH + parts.tm_mday;
}

int32_t date_today(void)
{
    return date_of_time(time(NULL));
}

int32_t date_previous(int32_t date)
{
    if (date % MONTH > 1) {
        return date - 1;
    }
    const bool is_january = date % YEAR / MONTH <= 1;
    const int32_t year = date / YEAR - is_january;
    const int32_t month = is_january ? DECEMBER : date % YEAR / MONTH - 1;
    return year * YEAR + month * MONTH + days_in_month(year, month);
}

bool date_parse(const char *text, int32_t *date)
{
    int32_t number = 0;
    for (const char *shape = "0000-00-00"; *shape != '\0'; shape++, text++) {
        const bool is_digit = *text >= '0' && *text <= '9';
        if (*shape == '0' ? !is_digit : *text != '-') {
            return false;
        }
        number = is_digit ? number * 10 + (*text - '0') : number;
    }
    const int32_t day = number % MONTH;
    if (*text != '\0' || number < DATE_FIRST || day < 1 ||
        day > days_in_month(number / YEAR, number % YEAR / MONTH)) {
        return false;
    }
    *date = number;
    return true;
}

const char *date_spell(int32_t date, char text[DATE_TEXT_SIZE])
{
    const uint32_t number = (uint32_t)date;
    snprintf(text, DATE_TEXT_SIZE, "%04u-%02u-%02u", number / YEAR, number % YEAR / MONTH,
             number % MONTH);
    return text;
}
