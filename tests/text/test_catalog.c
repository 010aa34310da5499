/* The script that turns .po files into C. */
#include "support/sandbox.h"
#include "support/test.h"

#include <string.h>

TEST(a_fuzzy_mark_drops_its_own_entry_and_no_other)
{
    sandbox_renew();
    sandbox_write("x.po", "#, fuzzy\n#~ msgid \"a\"\n#~ msgstr \"gone\"\n\nmsgid \"b\"\nmsgstr "
                          "\"kept\"\n\n#, fuzzy\nmsgid \"c\"\nmsgstr \"unsure\"\n");
    const char *catalog = sandbox_run("awk -v language=x -f src/text/catalog.awk $SANDBOX/x.po");
    assert_contains(catalog, "kept");
    assert_true(strstr(catalog, "gone") == NULL && strstr(catalog, "unsure") == NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fuzzy_mark_drops_its_own_entry_and_no_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
