#include "bench/field.h"

#include "store/disk/file.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

struct map_files {
    struct buffer names[2];
    struct buffer bytes[2];
    struct game_import import;
};

static void require(bool is_fine, const struct game_error *error)
{
    if (!is_fine) {
        fprintf(stderr, "%s:%d: %s\n", error->file, error->line, error->cause);
        exit(EXIT_FAILURE);
    }
}

double field_milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static struct game_source read_one(struct map_files *files, size_t index, const char *stem)
{
    struct game_error error;
    buffer_format(&files->names[index], "%s.%s", stem, index == 0 ? "map" : "scen");
    const char *name = buffer_text(&files->names[index]);
    require(file_read(name, &files->bytes[index], &error), &error);
    return file_source(name, &files->bytes[index]);
}

static void release(struct map_files *files)
{
    for (size_t i = 0; i < 2; i++) {
        buffer_free(&files->names[i]);
        buffer_free(&files->bytes[i]);
    }
}

struct units_survey field_read_survey(const char *stem)
{
    struct map_files files = {0};
    struct units_survey survey;
    struct game_error error;
    files.import.map = read_one(&files, 0, stem);
    files.import.scenario = read_one(&files, 1, stem);
    require(units_survey_read(&files.import, &survey, &error), &error);
    release(&files);
    return survey;
}

struct session *field_start(const char *text)
{
    struct game_error error;
    const struct game_source source = {"benchmark", text, ini_span_of(text).length};
    struct level *level = level_parse(&units_rules, "benchmark", &source, 1, &error);
    require(level != NULL, &error);
    struct session *session = session_create(level, &(struct session_start){.seed = 1});
    level_release(level);
    return session;
}

struct session *field_start_on_map(const char *stem, bool has_scenario, int32_t count)
{
    struct map_files files = {.import.count = count};
    struct buffer text = {0};
    struct game_error error;
    files.import.map = read_one(&files, 0, stem);
    if (has_scenario) {
        files.import.scenario = read_one(&files, 1, stem);
    }
    require(units_rules.import(&files.import, &text, &error), &error);
    struct session *session = field_start(buffer_text(&text));
    buffer_free(&text);
    release(&files);
    return session;
}

void field_play(struct session *session, const char *command)
{
    const struct game_refusal *refusal = session_apply_line(session, command);
    if (refusal != NULL) {
        fprintf(stderr, "%s: %s\n", command, refusal->message);
        exit(EXIT_FAILURE);
    }
}

double field_settle(struct session *session)
{
    double longest = 0;
    for (int32_t progress = 0; progress < GAME_SETTLED;) {
        const double start = field_milliseconds();
        progress = session_settle(session);
        const double spent = field_milliseconds() - start;
        longest = spent > longest ? spent : longest;
    }
    return longest;
}
