/* Every input that fuzzing once broke something with, through the target that found it. */
#include "fuzz/fuzz.h"
#include "store/disk/file.h"
#include "support/play.h"
#include "support/test.h"

#include <glob.h>
#include <stdio.h>

static size_t run_found(const struct fuzz_target *target)
{
    char pattern[128];
    snprintf(pattern, sizeof pattern, "tests/fuzz/found/%s/*", target->name);
    glob_t found = {0};
    glob(pattern, 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        struct buffer bytes = {0};
        play_read_file(found.gl_pathv[i], &bytes);
        const struct game_source input = file_source("fuzz", &bytes);
        print_message("%s\n", found.gl_pathv[i]);
        target->run(&input); /* aborts on a broken promise */
        buffer_free(&bytes);
    }
    const size_t count = found.gl_pathc;
    globfree(&found);
    return count;
}

TEST(every_kept_input_is_run_and_breaks_no_promise)
{
    size_t count = 0;
    for (const struct fuzz_target *target = fuzz_targets; target->name != NULL; target++) {
        count += run_found(target);
    }
    glob_t all = {0};
    glob("tests/fuzz/found/*/*", 0, NULL, &all);
    assert_true(count > 0);
    assert_int_equal(count, all.gl_pathc);
    globfree(&all);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kept_input_is_run_and_breaks_no_promise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
