/* A game's own menu, on its picture. It owns the play. */
#include "ui/scenes/scenes.h"

#include "text/translate.h"
#include "ui/draw/banner.h"
#include "ui/editor/editor.h"
#include "ui/scenes/entries.h"
#include "ui/scenes/parts.h"
#include "ui/widgets/widgets.h"

#include <string.h>

enum {
    PANEL_WIDTH = 32,
    SIDE_BY_SIDE_WIDTH = 64, /* from here the picture has room beside the menu */
    ROOMY_WIDTH = 120,
    AIRY_PANEL_WIDTH = 48,
    AIRY_SPARE_ROWS = 16, /* for the title, the frame, the record and the caption */
    LEAST_FOCUS_ROWS = 10,
    TITLE_ROWS = 3,
    PICTURE_ROWS = 14, /* that a title beside the menu must leave */
    DETAIL_ROWS = 2,
    AIRY_DETAIL_ROWS = 2, /* in the panel, since the bottom row is far from it */
    RECORD_ROWS = 2,
    UNDIVIDED_LIMIT = 6, /* after more ways to play than this, a rule sets the rest apart */
};

enum { ACTION_BOTS = ACTION_SCENE };

struct game_menu {
    struct play *play;
    struct menu menu;
    int64_t started;
    bool has_started;
    bool is_narrow;
};

static const struct screen_picture *picture_of(const struct game_screen *screen)
{
    return screen->backdrop.draw != NULL ? &screen->backdrop : &screen->preview;
}

static const char *usual_id(const struct play *play)
{
    return play->usual.level != NULL ? level_id(play->usual.level) : play->mode;
}

static void add_continue(struct menu *menu, const struct session *unfinished, enum slot_state state)
{
    struct menu_entry *entry = menu_add(menu, ENTRY_CONTINUE, tr("Continue"));
    entry->disabled = state == SLOT_EMPTY;
    if (unfinished != NULL) {
        parts_identify_game(unfinished, &entry->detail);
    } else if (state == SLOT_UNREADABLE) {
        buffer_add(&entry->note, "!");
        buffer_add(&entry->detail, tr("A saved file cannot be read."));
    } else {
        buffer_add(&entry->detail, tr("There is no unfinished game."));
    }
}

static void add_start(struct play *play, struct menu *menu)
{
    struct menu_entry *entry = menu_add(menu, ENTRY_START, tr(play->screen->start_label));
    if (play->usual.daily != 0) {
        buffer_add(&entry->detail, tr("Daily"));
    } else if (play->usual.level != NULL) {
        buffer_add(&entry->detail, tr(level_info(play->usual.level)->name));
    } else if (strcmp(play->mode, play->rules->default_level) != 0) {
        buffer_add(&entry->note, parts_name_level_id(play_levels(play), play->mode));
    }
}

static void add_seed(const struct play *play, struct menu *menu)
{
    struct menu_entry *entry = menu_add(menu, ENTRY_SEED, tr("Seed"));
    buffer_add(&entry->detail, tr("The same seed deals the same game."));
    if (play->usual.has_seed) {
        buffer_format(&entry->note, "%u", play->usual.seed);
    }
}

/* Whether the player has finished with an entry, so that Start or Continue is chosen again. */
static bool is_done_with(struct play *play, const struct menu_entry *chosen)
{
    if (chosen == NULL || chosen->id == ENTRY_START || chosen->id == ENTRY_CONTINUE) {
        return true;
    }
    const struct level_list *levels = play_levels(play);
    if (chosen->id == ENTRY_LEVEL && chosen->index < levels->count) {
        const struct record *record = play_level_record(play, &levels->entries[chosen->index]);
        return record != NULL && record->won;
    }
    return chosen->id == ENTRY_SEED && play->usual.has_seed;
}

/* Start is the first entry and Continue the second, which leads unless a new game was asked for. */
static size_t leading_place(const struct play *play, enum slot_state state)
{
    const bool wants_new = play->usual.has_seed || play->usual.daily != 0 ||
                           play->usual.level != NULL || play_has_given_choice(play);
    return state == SLOT_EMPTY || wants_new ? 0 : 1;
}

/* Entries come and go at the top, so the choice keeps its distance from the end. */
static void refresh(struct game_menu *self)
{
    struct play *play = self->play;
    struct menu *menu = &self->menu;
    if (!play->menu_is_stale) {
        return;
    }
    const bool is_done = is_done_with(play, menu_chosen(menu));
    const size_t from_end = menu->count - menu->chosen;
    play->menu_is_stale = false;
    menu_clear(menu);
    play_recall_mode(play);
    enum slot_state state = SLOT_EMPTY;
    const struct session *unfinished = play_unfinished(play, &state);
    add_start(play, menu);
    if (state != SLOT_EMPTY || play->screen->always_offers_continue) {
        add_continue(menu, unfinished, state);
    }
    entries_add_levels(play, menu);
    if (menu->count > UNDIVIDED_LIMIT) {
        menu_add(menu, 0, "")->heading = true;
    }
    entries_add_own(play, menu, IN_MENU);
    entries_add_editor(play, menu);
    add_seed(play, menu);
    entries_add_shared(menu, true);
    menu_add(menu, ENTRY_EXIT, tr("Exit"));
    menu->chosen =
        is_done || from_end > menu->count ? leading_place(play, state) : menu->count - from_end;
}

/* The largest scale of the title that fits, or 0, and the rows that it then takes. */
static int32_t title_scale(const struct game_screen *screen, const struct canvas *canvas,
                           struct rect column, int32_t spare_rows, int32_t *rows)
{
    for (int32_t scale = 2; scale > 0; scale--) {
        const struct point size = banner_size(canvas, tr(screen->words->title), scale);
        *rows = size.y + (size.y > 3);
        if (*rows <= spare_rows && size.x <= column.width) {
            return scale;
        }
    }
    *rows = 0;
    return 0;
}

/* Takes its rows off the top of `*focus`. False when it does not fit. */
static bool draw_title_beside(const struct game_screen *screen, struct canvas *canvas,
                              struct rect *focus)
{
    int32_t rows = 0;
    const int32_t scale =
        title_scale(screen, canvas, *focus, least(TITLE_ROWS, focus->height - PICTURE_ROWS), &rows);
    if (scale > 0) {
        rect_cut_top(focus, 1);
        banner_draw(canvas, rect_cut_top(focus, rows), tr(screen->words->title), scale,
                    INK(screen->ink));
    }
    return scale > 0;
}

/* Says what the chosen entry is, or else what the game is. */
static void draw_caption(struct game_menu *self, struct canvas *canvas, struct rect area)
{
    if (area.height == 0) {
        return;
    }
    const struct buffer *detail = &menu_chosen(&self->menu)->detail;
    const char *text =
        detail->length > 0 ? buffer_text(detail) : tr(self->play->screen->words->tagline);
    if (paragraph_height(text, area.width) <= area.height) {
        canvas_paragraph(canvas, area, ALIGN_CENTRE, text, PLAIN(COLOUR_MUTED));
    } else {
        canvas_shorten(canvas, area, ALIGN_CENTRE, text, PLAIN(COLOUR_MUTED));
    }
}

/* The rule above the record says which level's it is. */
static void draw_record_rule(struct play *play, struct canvas *canvas, struct rect row)
{
    const char *name = play->usual.level != NULL
                           ? tr(level_info(play->usual.level)->name)
                           : parts_name_level_id(play_levels(play), usual_id(play));
    canvas_fill(canvas, row, U'─', PLAIN(COLOUR_LINE));
    const struct rect taken =
        canvas_shorten(canvas, rect_inset(row, 2, 0), ALIGN_LEFT, name, PLAIN(COLOUR_MUTED));
    canvas_put(canvas, taken.x - 1, taken.y, ' ', PLAIN(COLOUR_LINE));
    canvas_put(canvas, taken.x + taken.width, taken.y, ' ', PLAIN(COLOUR_LINE));
}

static void draw_panel(struct game_menu *self, struct canvas *canvas, struct rect panel,
                       const char *title)
{
    struct play *play = self->play;
    struct rect inside = widget_panel(canvas, panel, title);
    if (self->menu.airy) {
        draw_caption(self, canvas, rect_cut_bottom(&inside, AIRY_DETAIL_ROWS));
        canvas_fill(canvas, rect_cut_bottom(&inside, 1), U'─', PLAIN(COLOUR_LINE));
    }
    if (play->screen->shows_record) {
        const struct record *record = slot_record(play->slot, usual_id(play));
        const int64_t best = record != NULL && record->has_best ? record->score : 0;
        struct rect row = rect_inset(rect_cut_bottom(&inside, 1), 1, 0);
        rect_cut_left(&row, 1);
        widget_figure(canvas, row, tr("Record"), best, COLOUR_ACCENT);
        if (inside.height > (int32_t)self->menu.count) {
            draw_record_rule(play, canvas, rect_cut_bottom(&inside, 1));
        }
    }
    menu_draw(&self->menu, canvas, inside);
}

static int32_t panel_rows_of(const struct game_menu *self)
{
    const int32_t count = (int32_t)self->menu.count;
    return (self->menu.airy ? 2 * count + 2 + AIRY_DETAIL_ROWS : count) + PANEL_FRAME_HEIGHT +
           (self->play->screen->shows_record ? RECORD_ROWS : 0);
}

static int32_t caption_rows_of(const struct game_menu *self, int32_t width, int32_t spare_rows)
{
    /* A wide window has room for a caption on one row, where that saves the large title. */
    if (spare_rows == TITLE_ROWS + 1 && width >= SIDE_BY_SIDE_WIDTH) {
        return 1;
    }
    /* With no rows to spare, the caption takes that of the rule above the record. */
    const bool takes_rule = spare_rows == 0 && self->play->screen->shows_record;
    return self->menu.airy ? 0 : clamp(spare_rows, takes_rule, DETAIL_ROWS);
}

static void draw(void *context, struct canvas *canvas, struct rect area)
{
    struct game_menu *self = context;
    const struct game_screen *screen = self->play->screen;
    const bool has_backdrop = screen->backdrop.draw != NULL;
    refresh(self);
    self->is_narrow = area.width < SIDE_BY_SIDE_WIDTH;
    self->menu.airy =
        area.width >= ROOMY_WIDTH && area.height >= 2 * (int32_t)self->menu.count + AIRY_SPARE_ROWS;
    const int32_t panel_rows = panel_rows_of(self);
    const int32_t width = most(self->menu.airy ? AIRY_PANEL_WIDTH : PANEL_WIDTH,
                               menu_width(&self->menu) + PANEL_FRAME_WIDTH);
    const struct rect caption =
        rect_cut_bottom(&area, caption_rows_of(self, area.width, area.height - panel_rows));
    struct rect focus = area;
    struct rect column = area;
    if (area.width >= SIDE_BY_SIDE_WIDTH) {
        column = rect_cut_left(&focus, area.width >= ROOMY_WIDTH ? area.width * 2 / 5 : width + 4);
    } else if (has_backdrop) {
        /* The picture takes the place of the title, above the menu. */
        rect_cut_top(&column, area.height - panel_rows);
        if (area.height - panel_rows >= LEAST_FOCUS_ROWS) {
            focus.height -= panel_rows;
        }
    }
    /* Where the menu leaves the large title no room, it stands above the picture. */
    const bool is_beside =
        !has_backdrop && focus.width < area.width && column.height - panel_rows < TITLE_ROWS;
    const bool has_title_beside = is_beside && draw_title_beside(screen, canvas, &focus);
    if (has_backdrop || focus.width < area.width) {
        parts_draw_picture(play_stage(self->play), canvas, picture_of(screen),
                           has_backdrop ? area : focus, focus, self->started);
    }
    int32_t title_rows = 0;
    const int32_t scale =
        title_scale(screen, canvas, column, column.height - panel_rows, &title_rows);
    column = rect_centre(column, column.width, title_rows + panel_rows);
    if (scale > 0) {
        banner_draw(canvas, rect_cut_top(&column, title_rows), tr(screen->words->title), scale,
                    INK(screen->ink));
    }
    draw_panel(self, canvas, rect_centre(column, width, column.height),
               scale > 0 || has_title_beside ? NULL : tr(screen->words->title));
    draw_caption(self, canvas, rect_inset(caption, 1, 0));
}

static bool input(void *context, const struct intent *intent)
{
    struct game_menu *self = context;
    refresh(self);
    const bool is_free_key = intent->action == ACTION_NONE || intent->action >= ACTION_GAME;
    if (self->play->rules->bots != NULL &&
        (intent->action == ACTION_BOTS || (is_free_key && intent->input.latin == 'b'))) {
        scene_bots(self->play);
        return true;
    }
    return entries_input(self->play, &self->menu, intent);
}

/* The menu has no row to spare for bots, so they are a button here. */
static void hint(void *context, struct hints *hints)
{
    const struct game_menu *self = context;
    const bool has_bots = self->play->rules->bots != NULL;
    if (has_bots && self->is_narrow) {
        hints_add_own(hints, ACTION_BOTS, "b", tr("bot"));
    }
    parts_hint_menu(hints);
    if (has_bots && !self->is_narrow) {
        hints_add_own(hints, ACTION_BOTS, "b", tr("watch a bot"));
    }
    hints_add(hints, ACTION_BACK, tr("games"));
}

static int64_t advance(void *context, int64_t now)
{
    struct game_menu *self = context;
    self->started = self->has_started ? self->started : now;
    self->has_started = true;
    return parts_picture_deadline(play_stage(self->play), picture_of(self->play->screen),
                                  self->started);
}

static void resume(void *context)
{
    struct game_menu *self = context;
    struct play *play = self->play;
    play->menu_is_stale = true;
    /* If a start was cancelled, the slot is let go, so that other copies can play. */
    play->leaving = play->leaving || slot_session(play->slot) == NULL;
}

static void destroy(void *context)
{
    struct game_menu *self = context;
    struct app *app = self->play->app;
    play_destroy(self->play);
    app->play = NULL;
    app->stage.scope = NULL;
    menu_free(&self->menu);
}

void scene_game_menu(struct app *app, const struct app_options *options)
{
    static const struct scene_type type = {.size = sizeof(struct game_menu),
                                           .draw = draw,
                                           .input = input,
                                           .hint = hint,
                                           .advance = advance,
                                           .resume = resume,
                                           .destroy = destroy};
    struct game_menu *self = stage_push(&app->stage, &type);
    struct play *play = play_create(app, options->game);
    self->play = play;
    self->started = app->stage.now;
    app->play = play;
    app->stage.scope = play->rules->name;
    play->slot = slot_open(app->store, play->rules);
    slot_choose(play->slot, options->outset);
    play->menu_depth = app->stage.open.count;
    play->menu_is_stale = true;
    play->usual = (struct play_start){NULL, options->has_seed, options->seed, options->daily};
    if (options->level != NULL) {
        play->usual.level = level_retain(options->level);
    }
    if (options->opening != APP_EDIT) {
        play_start_as_asked(play, options->opening);
    } else if (options->edited != NULL) {
        editor_open(play, options->edited);
    } else {
        editor_ask_for_level(play);
    }
}
