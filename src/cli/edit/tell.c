#include "cli/edit/tell.h"

#include "cli/commands/check_report.h"
#include "game/format/ini_pair.h"
#include "text/translate.h"
#include "text/width.h"
#include "ui/editor/model/judge.h"
#include "ui/editor/model/keys.h"
#include "ui/editor/model/report.h"

enum { USAGE_WIDTH = 28 };

static void add_header(const struct ini_section *section, struct buffer *out)
{
    buffer_format(out, "%s%s%s", section->kind, section->name[0] != '\0' ? " " : "", section->name);
}

void edit_tell_greeting(struct edit_desk *desk)
{
    struct buffer name = {0};
    ini_add_harmless(&name, buffer_text(&desk->work->origin.id));
    ADD_LINE(&desk->said, tr("Editing %s. 'help' lists the commands."), name.bytes);
    if (desk->work->is_restored) {
        work_tell_restored(desk->work, "'undo'", &desk->said);
        buffer_add_char(&desk->said, '\n');
    }
    buffer_free(&name);
}

void edit_tell_sheet(struct edit_desk *desk)
{
    const struct work *work = desk->work;
    const struct ini_section *section = sheet_section(&work->sheet, work->document.ini);
    struct buffer *out = &desk->said;
    if (section == NULL) {
        ADD_LINE(out, "%s", tr("Nothing is drawn in this level: it is made from its rules."));
        return;
    }
    add_header(section, out);
    ADD_LINE(out, ", %d x %d", work->sheet.cells.width, work->sheet.cells.height);
    for (size_t y = 0; y < section->line_count; y++) {
        ADD_LINE(out, "%s", section->lines[y].text);
    }
    for (size_t i = 0; work_sheet_at(work, 1) != NULL && work_sheet_at(work, i) != NULL; i++) {
        buffer_format(out, "%s ", i == 0 ? tr("Sheets:") : ",");
        add_header(work_sheet_at(work, i), out);
    }
}

void edit_describe_state(struct edit_desk *desk, struct json *json)
{
    const struct work *work = desk->work;
    json_bool(json, "playing", desk->trial != NULL);
    if (desk->trial != NULL) {
        session_describe(desk->trial, json, "state");
        return;
    }
    const struct ini_section *present = sheet_section(&work->sheet, work->document.ini);
    struct buffer header = {0};
    json_begin_object(json, "state");
    json_text(json, "game", work->rules->name);
    json_text(json, "level", work->origin.id.bytes);
    json_text(json, "file", work->origin.path.bytes);
    json_bool(json, "modified", work_is_modified(work));
    json_begin_array(json, "sheets");
    for (size_t i = 0; work_sheet_at(work, i) != NULL; i++) {
        add_header(work_sheet_at(work, i), &header);
        json_text(json, NULL, header.bytes);
        buffer_clear(&header);
    }
    json_end_array(json);
    if (present != NULL) {
        add_header(present, &header);
    }
    json_text(json, "sheet", present != NULL ? header.bytes : NULL);
    json_number(json, "width", work->sheet.cells.width);
    json_number(json, "height", work->sheet.cells.height);
    json_begin_array(json, "rows");
    for (size_t y = 0; present != NULL && y < present->line_count; y++) {
        json_text(json, NULL, present->lines[y].text);
    }
    json_end_array(json);
    json_end_object(json);
    buffer_free(&header);
}

void edit_tell_brushes(struct edit_desk *desk)
{
    const struct brushes *brushes = &desk->work->brushes;
    for (size_t i = 0; i < brushes->count; i++) {
        const struct brush *brush = &brushes->items[i];
        if (!brush->is_alias) {
            ADD_LINE(&desk->said, "%s%s: %s. %s", brush->id, brush->highest > 0 ? "N" : "",
                     tr(brush->name), tr(brush->description));
        }
    }
}

void edit_describe_brushes(struct edit_desk *desk, struct json *json)
{
    const struct brushes *brushes = &desk->work->brushes;
    json_begin_array(json, "brushes");
    for (size_t i = 0; i < brushes->count; i++) {
        const struct brush *brush = &brushes->items[i];
        if (!brush->is_alias) {
            json_begin_object(json, NULL);
            json_text(json, "id", brush->id);
            json_text(json, "name", tr(brush->name));
            json_text(json, "token", brush->is_unclaimed ? NULL : brush->token);
            json_number(json, "highest", brush->highest);
            json_end_object(json);
        }
    }
    json_end_array(json);
}

/* One key, as both modes show it. */
struct key_row {
    struct buffer path;
    struct buffer value;
    struct buffer range;
    const char *meaning;
    bool is_written;
};

static void list_keys(struct edit_desk *desk, struct json *json,
                      void (*show)(struct edit_desk *desk, const struct key_row *row,
                                   struct json *json))
{
    struct level_keys keys = {0};
    judge_read_now(desk->work);
    level_keys_list(desk->work, "", &keys);
    level_keys_drop_idle(desk->work, &keys);
    for (size_t i = 0; i < keys.count; i++) {
        struct key_row row = {.meaning = tr(keys.items[i].meaning)};
        level_key_add_path(&keys.items[i], &row.path);
        row.is_written = level_key_add_value(desk->work, &keys.items[i], &row.value);
        level_key_add_range(desk->work, &keys.items[i], &row.range);
        show(desk, &row, json);
        buffer_free(&row.path);
        buffer_free(&row.value);
        buffer_free(&row.range);
    }
    level_keys_free(&keys);
}

static void tell_key(struct edit_desk *desk, const struct key_row *row, struct json *json)
{
    (void)json;
    buffer_format(&desk->said, "%s = %s  ; %s", row->path.bytes, buffer_text(&row->value),
                  row->meaning);
    ADD_LINE(&desk->said, row->range.length > 0 ? " (%s)" : "%s", buffer_text(&row->range));
}

static void describe_key(struct edit_desk *desk, const struct key_row *row, struct json *json)
{
    (void)desk;
    json_begin_object(json, NULL);
    json_text(json, "key", row->path.bytes);
    json_text(json, "value", buffer_text(&row->value));
    json_bool(json, "written", row->is_written);
    json_text(json, "range", buffer_text(&row->range));
    json_text(json, "meaning", row->meaning);
    json_end_object(json);
}

void edit_tell_keys(struct edit_desk *desk)
{
    list_keys(desk, NULL, tell_key);
}

void edit_describe_keys(struct edit_desk *desk, struct json *json)
{
    json_begin_array(json, "keys");
    list_keys(desk, json, describe_key);
    json_end_array(json);
}

static void describe_findings(const struct work *work, const struct findings *findings,
                              struct json *json, const char *key)
{
    json_begin_array(json, key);
    for (size_t i = 0; i < findings->count; i++) {
        struct buffer cause = {0};
        report_finding(work, &findings->items[i], false, &cause);
        json_begin_object(json, NULL);
        json_number(json, "line", findings->items[i].line);
        json_number(json, "column", findings->items[i].column);
        json_text(json, "cause", cause.bytes);
        json_end_object(json);
        buffer_free(&cause);
    }
    json_end_array(json);
}

void edit_describe_verdict(struct edit_desk *desk, struct json *json)
{
    const struct work *work = desk->work;
    const struct appraisal *appraisal = judge_appraisal(work);
    const struct answer *answer = &appraisal->answer;
    const struct sampling *sampling = &work->judge.sampling;
    json_begin_object(json, "verdict");
    describe_findings(work, &appraisal->errors, json, "errors");
    describe_findings(work, &appraisal->warnings, json, "warnings");
    if (answer->par > 0) {
        json_number(json, "par", answer->par);
        json_number(json, "solutions", answer->count);
        check_describe_solution(work->rules, answer, json);
    }
    if (sampling->games > 0) {
        json_text(json, "bot", sampling->bot->name);
        json_number(json, "games", sampling->games);
        json_number(json, "wins", sampling->wins);
    }
    json_end_object(json);
}

void edit_describe_text(struct edit_desk *desk, struct json *json)
{
    json_text(json, "text", buffer_text(&desk->work->document.text));
}

static void add_help(const char *name, const char *arguments, const char *help, struct buffer *out)
{
    struct buffer usage = {0};
    buffer_format(&usage, "%s %s ", name, arguments != NULL ? arguments : "");
    width_pad(out, usage.bytes, USAGE_WIDTH);
    ADD_LINE(out, "%s", tr(help));
    buffer_free(&usage);
}

void edit_tell_help(struct edit_desk *desk)
{
    if (desk->trial != NULL) {
        for (const struct game_verb *verb = desk->work->rules->verbs; verb->name != NULL; verb++) {
            add_help(verb->name, verb->arguments, verb->help, &desk->said);
        }
        ADD_LINE(&desk->said, tr("%s leads back to the editor."), "'edit'");
        return;
    }
    for (const struct edit_verb *verb = edit_verbs; verb->name != NULL; verb++) {
        add_help(verb->name, verb->arguments, verb->help, &desk->said);
    }
}
