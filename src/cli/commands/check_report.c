#include "cli/commands/check_report.h"

#include "game/format/ini_pair.h"
#include "text/translate.h"
#include "text/verdict.h"

#include <string.h>

struct report {
    const char *path;
    const struct game_rules *rules;
    const struct appraisal *appraisal;
    bool ok;
};

static void describe_findings(const struct report *report, const struct findings *findings,
                              struct json *json, const char *key)
{
    json_begin_array(json, key);
    for (size_t i = 0; i < findings->count; i++) {
        const struct game_error *finding = &findings->items[i];
        char cause[GAME_ERROR_CAUSE_SIZE];
        game_error_reword(finding, tr(finding->format), cause);
        json_begin_object(json, NULL);
        json_number(json, "line", finding->line);
        json_number(json, "column", finding->column);
        json_text(json, "cause", cause);
        if (finding->file[0] != '\0' && strcmp(finding->file, report->path) != 0) {
            json_text(json, "file", finding->file);
        }
        json_end_object(json);
    }
    json_end_array(json);
}

void check_describe_solution(const struct game_rules *rules, const struct answer *answer,
                             struct json *json)
{
    json_begin_array(json, "solution");
    for (size_t i = 0; i < answer->solution.count; i++) {
        char command[COMMAND_TEXT_SIZE];
        command_spell(rules->verbs, &answer->solution.items[i], command);
        json_text(json, NULL, command);
    }
    json_end_array(json);
}

static void describe_answer(const struct report *report, struct json *json)
{
    const struct answer *answer = &report->appraisal->answer;
    json_number(json, "par", answer->par);
    json_bool(json, "proved", answer->is_proved);
    check_describe_solution(report->rules, answer, json);
    json_number(json, "solutions", answer->count);
    json_bool(json, "counted", answer->is_counted);
}

static void describe(const struct report *report, struct buffer *text)
{
    const struct appraisal *appraisal = report->appraisal;
    struct json json = {.out = text};
    json_begin_object(&json, NULL);
    json_text(&json, "file", report->path);
    json_bool(&json, "ok", report->ok);
    describe_findings(report, &appraisal->errors, &json, "errors");
    describe_findings(report, &appraisal->warnings, &json, "warnings");
    if (appraisal->errors.is_cut || appraisal->warnings.is_cut) {
        json_bool(&json, "more", true);
    }
    if (appraisal->answer.par > 0) {
        describe_answer(report, &json);
    }
    json_end_object(&json);
    buffer_add_char(text, '\n');
}

static void begin_line(const struct report *report, struct buffer *text)
{
    ini_add_harmless(text, report->path);
    buffer_add(text, ": ");
}

static void add_warning(struct buffer *text, const struct game_error *warning)
{
    char cause[GAME_ERROR_CAUSE_SIZE];
    struct game_error place = *warning;
    place.format = "";
    game_error_reword(warning, tr(warning->format), cause);
    tr_error(text, &place);
    struct buffer harmless = {0};
    ini_add_harmless(&harmless, cause);
    ADD_LINE(text, tr("warning: %s"), buffer_text(&harmless));
    buffer_free(&harmless);
}

static bool is_later(const struct game_error *one, const struct game_error *other)
{
    return one->line != other->line ? one->line > other->line : one->column > other->column;
}

/* Errors and warnings together, in order of line. */
static void list_findings(const struct cli *cli, const struct report *report)
{
    const struct findings *errors = &report->appraisal->errors;
    const struct findings *warnings = &report->appraisal->warnings;
    struct buffer text = {0};
    for (size_t error = 0, warning = 0; error < errors->count || warning < warnings->count;) {
        if (warning == warnings->count ||
            (error < errors->count &&
             !is_later(&errors->items[error], &warnings->items[warning]))) {
            buffer_add(&text, errors->items[error].file[0] == '\0' ? "troika: " : "");
            tr_error(&text, &errors->items[error++]);
            buffer_add_char(&text, '\n');
        } else {
            add_warning(&text, &warnings->items[warning++]);
        }
    }
    if (errors->is_cut || warnings->is_cut) {
        begin_line(report, &text);
        ADD_LINE(&text, "%s", tr("stopped here: there may be more"));
    }
    fputs(buffer_text(&text), cli->err);
    buffer_free(&text);
}

static void tell(const struct report *report, struct buffer *text)
{
    const struct answer *answer = &report->appraisal->answer;
    if (report->ok) {
        begin_line(report, text);
        ADD_LINE(text, "%s", tr_as("file", "ok"));
    }
    if (answer->par == 0) {
        return;
    }
    begin_line(report, text);
    verdict_add_answer(text, answer);
    for (size_t i = 0; i < answer->solution.count; i++) {
        char command[COMMAND_TEXT_SIZE];
        command_spell(report->rules->verbs, &answer->solution.items[i], command);
        buffer_format(text, "%s%s", i == 0 ? ": " : ", ", command);
    }
    buffer_add_char(text, '\n');
}

bool check_report(const struct cli *cli, const char *path, const struct game_rules *rules,
                  const struct appraisal *appraisal)
{
    const bool is_strict = cli->options.given[OPTION_STRICT];
    const bool ok = appraisal->errors.count == 0 && !(is_strict && appraisal->warnings.count > 0);
    const struct report report = {path, rules, appraisal, ok};
    struct buffer text = {0};
    if (cli->options.given[OPTION_JSON]) {
        describe(&report, &text);
    } else {
        list_findings(cli, &report);
        tell(&report, &text);
    }
    cli_print(cli, &text);
    fflush(cli->out);
    buffer_free(&text);
    return ok;
}
