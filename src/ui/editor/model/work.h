/*
 * A level that is being edited, for the screen and the line modes alike. Its text is the one truth:
 * every edit changes the text, and all else is read from it again. An edit that fails changes
 * nothing. Each that succeeds is one step of undo, and goes into a draft on the disk.
 */
#ifndef UI_EDITOR_MODEL_WORK_H
#define UI_EDITOR_MODEL_WORK_H

#include "store/levels/drafts.h"
#include "store/levels/inquiry.h"
#include "ui/editor/model/changes.h"
#include "ui/editor/model/sampling.h"
#include "ui/editor/model/sheet.h"

/* What a cell holds, or is to hold. */
struct load {
    const struct brush *brush; /* NULL for an unknown token; in an edit, for the blank */
    int32_t number;
};

/* How far the verdict on the text has come. */
struct judge {
    enum { JUDGE_COPYING, JUDGE_READING, JUDGE_INQUIRING, JUDGE_SAMPLING, JUDGE_DONE } stage;
    struct buffer text; /* what is judged */
    bool is_readable;
    struct inquiry *inquiry; /* NULL before JUDGE_INQUIRING */
    struct sampling sampling;
};

/* Read freely; change through the functions of this folder. Pointers last until an edit or step. */
struct work {
    struct store *store;
    const struct game_rules *rules;
    struct origin origin;
    struct document document;
    struct buffer saved; /* the text as it was opened or last saved */
    struct changes changes;
    struct drafts *drafts;
    uint64_t basis;   /* of the draft */
    bool is_restored; /* it was opened with the edits of a draft, */
    bool is_outdated; /* and its file has changed since those were made */
    bool is_rated;    /* the par that it has is not known to be stale */

    struct level *level; /* its last form that could be read, or else the default level */
    struct sheet sheet;
    struct pins pins;
    struct brushes brushes;
    struct load loads[SHEET_TOKEN_LIMIT]; /* by token */
    struct judge judge;

    enum { SAVE_NONE, SAVE_RATING, SAVE_WRITING } saving;
    struct origin target;   /* of that save */
    struct buffer outgoing; /* the text that is being written */
};

/* Opens what origin_find finds, with any draft. Without `keeps_drafts` none is read or written. */
struct work *work_open(struct store *store, const struct game_rules *rules, const char *name,
                       bool keeps_drafts, struct game_error *error);

/* Finishes any writing, and releases it. */
void work_close(struct work *work);

/* Whether the text differs from what was opened or last saved. */
bool work_is_modified(const struct work *work);

/* Appends a sentence on the draft that was restored. `undo` is the key or command. */
void work_tell_restored(const struct work *work, const char *undo, struct buffer *out);

/* The sheets of the file in its order, counted from 0. NULL after the last. */
const struct ini_section *work_sheet_at(const struct work *work, size_t index);

/* Turns to one of those. */
void work_turn_to(struct work *work, const struct ini_section *section);

/* Whether the level can take a new sheet of a kind. */
bool work_can_add(const struct work *work, const struct sheet_kind *kind);

/* Adds it, and turns to it. */
bool work_add_sheet(struct work *work, const struct sheet_kind *kind, struct game_error *error);

/* Removes the present sheet, with its keys if it is one of several by name. */
bool work_remove_sheet(struct work *work, struct game_error *error);

/* Replaces the whole text. */
bool work_replace(struct work *work, const char *text, struct game_error *error);

/* Takes an edit back, or does it again, and turns to its sheet. False when there is none. */
bool work_undo(struct work *work, bool is_redo);

/* For the other files of this folder. */

/* The present sheet, as the game's table takes it. */
struct sheet_view work_view(const struct work *work);

/* Begins an edit of the document, and returns the text to end it with. */
struct buffer work_begin_edit(const struct work *work);

/* Ends it, or without `ok` takes it back. Frees `before`, and returns `ok`. */
bool work_end_edit(struct work *work, struct buffer *before, bool ok, bool affects_play);

/* Reads the judge's text as the level, if it can be. */
void work_read_level(struct work *work);

/* Has the draft written, or removed if there is nothing unsaved. */
void work_keep_draft(struct work *work);

#endif
