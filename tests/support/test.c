#include "support/test.h"

#include <string.h>

void test_check_contains(const char *text, const char *part, const char *file, int line)
{
    if (strstr(text, part) == NULL) {
        print_error("expected \"%s\" in:\n", part);
        print_error("%s\n", text);
        _fail(file, line);
    }
}
