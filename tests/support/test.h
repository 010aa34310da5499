/* cmocka, with the headers that it expects before it. */
#ifndef SUPPORT_TEST_H
#define SUPPORT_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* Declares a test that takes no fixture. */
#define TEST(name) static void name(void **fixture __attribute__((unused)))

/* Fails, showing both strings, unless `text` holds `part`. */
#define assert_contains(text, part) test_check_contains(text, part, __FILE__, __LINE__)

void test_check_contains(const char *text, const char *part, const char *file, int line);

#endif
