#include "ui/editor/model/work.h"

#include "game/core/fingerprint.h"
#include "game/memory.h"
#include "text/translate.h"
#include "ui/editor/model/judge.h"
#include "ui/editor/model/paint.h"
#include "ui/editor/model/saving.h"

#include <stdlib.h>
#include <string.h>

struct sheet_view work_view(const struct work *work)
{
    return (struct sheet_view){work->level, work->document.ini, work->sheet.kind,
                               buffer_text(&work->sheet.name)};
}

const struct ini_section *work_sheet_at(const struct work *work, size_t index)
{
    const struct ini *ini = work->document.ini;
    for (size_t i = 0; i < ini->section_count; i++) {
        if (sheet_kind_of(work->rules->drawing, &ini->sections[i]) != NULL && index-- == 0) {
            return &ini->sections[i];
        }
    }
    return NULL;
}

static void list_brushes(struct work *work)
{
    work->brushes.count = 0;
    if (work->sheet.kind != NULL) {
        work->rules->drawing->list_brushes(work_view(work), &work->brushes);
    }
    for (size_t i = 0; i < work->sheet.token_count; i++) {
        work->loads[i] = paint_read_token(work, work->sheet.tokens[i]);
    }
}

void work_turn_to(struct work *work, const struct ini_section *section)
{
    sheet_read(&work->sheet, work->rules->drawing, section);
    work->pins.count = 0;
    if (section != NULL && work->sheet.kind->list_pins != NULL) {
        work->sheet.kind->list_pins(work->document.ini, &work->pins);
    }
    list_brushes(work);
}

/* The present sheet in the text as it is now, or else the first. */
static const struct ini_section *find_sheet(const struct work *work)
{
    const struct ini_section *section = sheet_section(&work->sheet, work->document.ini);
    return section != NULL ? section : work_sheet_at(work, 0);
}

void work_read_level(struct work *work)
{
    struct game_error ignored;
    struct level *level =
        levels_from_text(work->rules, "draft", buffer_text(&work->judge.text), &ignored);
    work->judge.is_readable = level != NULL;
    if (level == NULL && work->level == NULL) {
        level = levels_load(work->store, work->rules, NULL, &ignored);
    }
    if (level != NULL) {
        level_release(work->level);
        work->level = level;
        list_brushes(work);
    }
}

bool work_is_modified(const struct work *work)
{
    return work->saved.length != work->document.text.length ||
           strcmp(buffer_text(&work->saved), buffer_text(&work->document.text)) != 0;
}

void work_keep_draft(struct work *work)
{
    drafts_keep(work->drafts, buffer_text(&work->origin.id), work->basis,
                work_is_modified(work) ? buffer_text(&work->document.text) : NULL);
}

struct buffer work_begin_edit(const struct work *work)
{
    struct buffer before = {0};
    buffer_add(&before, buffer_text(&work->document.text));
    return before;
}

bool work_end_edit(struct work *work, struct buffer *before, bool ok, bool affects_play)
{
    if (!ok) {
        struct game_error none; /* it has been read before */
        document_splice(&work->document, 0, work->document.text.length, buffer_text(before), &none);
    } else if (changes_note(&work->changes, before, &work->document.text)) {
        work->is_rated = work->is_rated && !affects_play;
        judge_restart(work);
        work_keep_draft(work);
    }
    buffer_free(before);
    if (work->level != NULL) {
        work_turn_to(work, find_sheet(work));
    }
    return ok;
}

bool work_replace(struct work *work, const char *text, struct game_error *error)
{
    struct buffer before = work_begin_edit(work);
    const bool ok = document_splice(&work->document, 0, before.length, text, error);
    return work_end_edit(work, &before, ok, true);
}

static void restore_draft(struct work *work)
{
    struct game_error ignored;
    struct buffer text = {0};
    const uint64_t present = fingerprint_text(0, buffer_text(&work->saved));
    work->is_restored =
        drafts_read(work->drafts, buffer_text(&work->origin.id), &work->basis, &text) &&
        work_replace(work, buffer_text(&text), &ignored) && work_is_modified(work);
    work->basis = work->is_restored ? work->basis : present;
    work->is_outdated = work->basis != present && !saving_needs_name(work);
    if (work->is_outdated) {
        /* The file is not what was edited, so saving keeps a copy of it. */
        buffer_clear(&work->origin.bytes);
    }
    buffer_free(&text);
}

void work_tell_restored(const struct work *work, const char *undo, struct buffer *out)
{
    buffer_format(out,
                  work->is_outdated ? tr("This draft is older than the file; %s shows the file.")
                                    : tr("Your unsaved edits are back; %s undoes them."),
                  undo);
}

struct work *work_open(struct store *store, const struct game_rules *rules, const char *name,
                       bool keeps_drafts, struct game_error *error)
{
    struct work *work = memory_allocate(1, sizeof *work);
    const struct origin *origin = &work->origin;
    if (!origin_find(store, rules, name, &work->origin, error) ||
        !levels_is_for(
            rules, &(struct game_source){name, buffer_text(&origin->bytes), origin->bytes.length},
            error) ||
        !document_open(&work->document, name, buffer_text(&origin->bytes), origin->bytes.length,
                       error)) {
        document_free(&work->document);
        origin_free(&work->origin);
        free(work);
        return NULL;
    }
    work->store = store;
    work->rules = rules;
    work->drafts = drafts_open(store, rules, keeps_drafts);
    work->is_rated = true;
    work->saved = work_begin_edit(work);
    restore_draft(work);
    judge_read_now(work);
    work_turn_to(work, work_sheet_at(work, 0));
    return work;
}

void work_close(struct work *work)
{
    struct game_error ignored;
    saving_finish(work, &ignored);
    drafts_close(work->drafts);
    judge_restart(work);
    level_release(work->level);
    sheet_free(&work->sheet);
    free(work->brushes.items);
    free(work->pins.items);
    changes_free(&work->changes);
    buffer_free(&work->saved);
    document_free(&work->document);
    origin_free(&work->origin);
    free(work);
}

static struct sheet_view view_of_new(const struct work *work, const struct sheet_kind *kind)
{
    return (struct sheet_view){work->level, work->document.ini, kind, ""};
}

bool work_can_add(const struct work *work, const struct sheet_kind *kind)
{
    return work->rules->drawing->can_add(view_of_new(work, kind));
}

bool work_add_sheet(struct work *work, const struct sheet_kind *kind, struct game_error *error)
{
    judge_read_now(work);
    struct buffer before = work_begin_edit(work);
    struct buffer name = {0};
    const bool ok =
        work_can_add(work, kind)
            ? work->rules->drawing->add(view_of_new(work, kind), &work->document, &name, error)
            : game_fail(error, (struct game_position){0}, "this level cannot take a new [%s]",
                        kind->kind);
    if (work_end_edit(work, &before, ok, true)) {
        work_turn_to(work, ini_find(work->document.ini, kind->kind, buffer_text(&name)));
    }
    buffer_free(&name);
    return ok;
}

bool work_remove_sheet(struct work *work, struct game_error *error)
{
    const struct sheet *sheet = &work->sheet;
    if (sheet->kind == NULL) {
        return game_fail(error, (struct game_position){0}, "nothing is drawn in this level");
    }
    struct buffer before = work_begin_edit(work);
    document_remove_section(&work->document, sheet->kind->kind, buffer_text(&sheet->name));
    if (sheet->kind->keys != NULL && sheet->name.length > 0) {
        document_remove_section(&work->document, sheet->kind->keys, sheet->name.bytes);
    }
    const bool ok = sheet->kind->unpin == NULL || sheet->kind->unpin(&work->document, NULL, error);
    return work_end_edit(work, &before, ok, true);
}

/* The sheet that the last byte of a change lies in, or else the present one. */
static const struct ini_section *sheet_around(const struct work *work, size_t offset)
{
    const char *text = buffer_text(&work->document.text);
    int32_t line = 1;
    for (const char *end = strpbrk(text, "\r\n"); end != NULL && end < text + offset;
         end = strpbrk(end + 1, "\r\n")) {
        line += end[0] == '\n' || end[1] != '\n';
    }
    const struct ini *ini = work->document.ini;
    size_t count = ini->section_count;
    while (count > 0 && ini->sections[count - 1].at.line > line) {
        count--;
    }
    const bool is_sheet =
        count > 0 && sheet_kind_of(work->rules->drawing, &ini->sections[count - 1]) != NULL;
    return is_sheet ? &ini->sections[count - 1] : find_sheet(work);
}

bool work_undo(struct work *work, bool is_redo)
{
    const struct change *change = changes_step(&work->changes, &work->document, is_redo);
    if (change == NULL) {
        return false;
    }
    work->is_rated = !work_is_modified(work);
    judge_restart(work);
    work_keep_draft(work);
    work_turn_to(
        work,
        sheet_around(work, change->offset + (is_redo ? &change->after : &change->before)->length));
    return true;
}
