/* Days in UTC, as the number YYYYMMDD. */
#ifndef STORE_DATE_H
#define STORE_DATE_H

#include <stdbool.h>
#include <stdint.h>

enum { DATE_TEXT_SIZE = 16, DATE_FIRST = 10101, DATE_LAST = 99991231 };

/* The day of a time in seconds since 1970. */
int32_t date_of_time(int64_t seconds);

/* Today, whatever the time zone. */
int32_t date_today(void);

/* The day before. */
int32_t date_previous(int32_t date);

/* Reads YYYY-MM-DD. False unless the calendar has that day. */
bool date_parse(const char *text, int32_t *date);

/* Writes YYYY-MM-DD and returns `text`. */
const char *date_spell(int32_t date, char text[DATE_TEXT_SIZE]);

#endif
