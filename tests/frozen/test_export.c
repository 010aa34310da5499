/* A host's archive from 1.1.0, with the files that no corpus has: a draft and later settings. */
#include "store/settings.h"
#include "support/sandbox.h"
#include "support/test.h"

#define FOLDER "export-20261231-062828"
#define AT_HOME " --data-dir \"$SANDBOX/" FOLDER "\""

static int unpack(void **unused)
{
    (void)unused;
    sandbox_renew();
    assert_non_null(sandbox_run("cp tests/frozen/1.1.0/export.tar \"$SANDBOX\" && "
                                "\"$TROIKA\" \"$SANDBOX/export.tar\" --json"));
    return 0;
}

TEST(its_game_goes_on)
{
    assert_contains(sandbox_run("\"$TROIKA\" units --json --continue" AT_HOME),
                    "\"seed\":1520834744,");
}

TEST(its_draft_comes_back_over_its_level)
{
    const char *said = sandbox_run("echo undo | \"$TROIKA\" edit cards toll --plain" AT_HOME);
    assert_contains(said, "Your unsaved edits are back");
    assert_contains(said, "@  -1  +2  .\n");
    assert_contains(said, "@  -1  .  .\n");
}

TEST(its_settings_hold)
{
    struct buffer folder = {0};
    buffer_format(&folder, "%s/" FOLDER, sandbox_path());
    struct store *store = store_open(folder.bytes);
    assert_int_equal(settings_get(store, SETTING_LIGHTING), SETTING_OFF);
    store_close(store);
    buffer_free(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(its_game_goes_on),
        cmocka_unit_test(its_draft_comes_back_over_its_level),
        cmocka_unit_test(its_settings_hold),
    };
    return cmocka_run_group_tests(tests, unpack, NULL);
}
