#include "term/charset.h"

#include "game/memory.h"

#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool try_locale(const char *name)
{
    return setlocale(LC_CTYPE, name) != NULL && strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

/* SSH forwards the client's locale, which the server may lack: then its name is all we have. */
static bool environment_names_utf8(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        const char *name = getenv(variables[i]);
        if (name != NULL && name[0] != '\0') {
            const char *dot = strchr(name, '.');
            const char *codeset = dot != NULL ? dot + 1 : name;
            return strncasecmp(codeset, "UTF-8", 5) == 0 || strncasecmp(codeset, "UTF8", 4) == 0;
        }
    }
    return false;
}

bool charset_choose(void)
{
    static const char *const fallbacks[] = {"C.UTF-8", "en_US.UTF-8", "UTF-8"};
    if (try_locale("")) {
        return true;
    }
    for (size_t i = 0; i < COUNT_OF(fallbacks); i++) {
        if (try_locale(fallbacks[i])) {
            return environment_names_utf8();
        }
    }
    return false;
}
