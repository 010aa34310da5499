#include "text/locale.h"

#include "game/memory.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

const char *locale_name(const char *category)
{
    const char *const variables[] = {"LC_ALL", category, "LANG"};
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        const char *name = getenv(variables[i]);
        if (name != NULL && name[0] != '\0') {
            return name;
        }
    }
    return "";
}

bool locale_is_utf8(void)
{
    const char *name = locale_name("LC_CTYPE");
    const char *dot = strchr(name, '.');
    const char *codeset = dot != NULL ? dot + 1 : name;
    return strncasecmp(codeset, "UTF-8", 5) == 0 || strncasecmp(codeset, "UTF8", 4) == 0;
}

bool locale_is_eight_bit(void)
{
    return strchr(locale_name("LC_CTYPE"), '.') != NULL && !locale_is_utf8();
}
