#include "cli/console.h"

#include "support/sandbox.h"
#include "support/test.h"
#include "support/toy.h"
#include "text/cards/words.h"
#include "text/hexed/words.h"
#include "text/units/words.h"

#include <string.h>

enum { WORD_LIMIT = 32 };

/* Closes the file. */
static const char *read_back(FILE *file, struct buffer *text)
{
    char block[BUFSIZ];
    size_t size = 0;
    buffer_clear(text);
    rewind(file);
    while ((size = fread(block, 1, sizeof block, file)) > 0) {
        buffer_add_bytes(text, block, size);
    }
    fclose(file);
    return buffer_text(text);
}

static int split(const char *line, struct buffer *text, const char *words[WORD_LIMIT])
{
    buffer_add(text, " ");
    for (; *line != '\0'; line++) {
        buffer_add(text, *line == '@' ? sandbox_path() : (const char[]){*line, '\0'});
    }
    int count = 0;
    for (const char *word = strtok(text->bytes, " "); word != NULL; word = strtok(NULL, " ")) {
        assert_true(count < WORD_LIMIT);
        words[count++] = word;
    }
    return count;
}

struct console console_run_bytes(const char *line, const void *input, size_t size)
{
    static const struct game_words *const games[] = {&toy_words, &cards_words, &hexed_words,
                                                     &units_words, NULL};
    static struct buffer out;
    static struct buffer err;
    FILE *in = tmpfile();
    assert_int_equal(fwrite(input, 1, size, in), size);
    rewind(in);

    struct buffer text = {0};
    const char *words[WORD_LIMIT];
    const int count = split(line, &text, words);
    struct cli cli = {games, fileno(in), tmpfile(), tmpfile()};
    const int status = cli_run(&cli, count, words);
    buffer_free(&text);
    fclose(in);
    return (struct console){status, read_back(cli.out, &out), read_back(cli.err, &err)};
}

struct console console_run(const char *line, const char *input)
{
    return console_run_bytes(line, input, strlen(input));
}

const char *console_ok(const char *line, const char *input)
{
    const struct console console = console_run(line, input);
    if (console.status != CLI_SUCCESS) {
        fail_msg("'%s' gave status %d: %s", line, console.status, console.err);
    }
    return console.out;
}

void console_fails(const char *line, int status, const char *part)
{
    const struct console console = console_run(line, "");
    assert_contains(console.err, part);
    assert_int_equal(console.status, status);
    assert_string_equal(console.out, "");
}

size_t console_count(const char *text, const char *part)
{
    size_t count = 0;
    for (text = strstr(text, part); text != NULL; text = strstr(text + 1, part)) {
        count++;
    }
    return count;
}

const char *console_last_state(const char *out)
{
    const char *last = "";
    for (out = strstr(out, "\"state\":"); out != NULL; out = strstr(out + 1, "\"state\":")) {
        last = out;
    }
    assert_string_not_equal(last, "");
    return last;
}
