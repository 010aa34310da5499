/* The levels that players have published, to play, and to see the boards of. */
#include "host/scenes/scenes.h"

#include "host/data/boards/shared.h"
#include "host/scenes/phrases.h"
#include "text/translate.h"
#include "ui/scenes/parts.h"
#include "ui/scenes/scenes.h"
#include "ui/widgets/dialogs.h"

enum { CHIP_ORDER, CHIP_PUBLISH, CHIP_EDITOR, CHIP_CODE };

enum { DEED_PLAY, DEED_BOARD, DEED_WITHDRAW };

enum { PLAYERS_WIDTH = 12, WIDTH_FOR_WORDS = 60, DESCRIPTION_ROWS = 2 };

struct shelves {
    struct hall *hall;
    size_t game;
    enum shared_order order;
    int64_t skipped;
    bool is_read;
    struct shared_page page;
    struct buffer problem;
    struct menu menu; /* the page's levels, and last a row that leads to the next page */
    struct shared_level picked;
};

/* Each kind of task uses what it needs of this. */
struct errand {
    struct task task;
    const struct game_rules *rules;
    enum shared_order order;
    int64_t skipped;
    int64_t id;
    int64_t player;
    struct shared_page page;
    struct level *level;
};

static const struct game_screen *screen_of(const struct shelves *self)
{
    return self->hall->app->screens[self->game];
}

static void ask(struct shelves *self, const struct task_type *type)
{
    struct errand *errand = hall_ask(self->hall, type, self);
    errand->rules = screen_of(self)->words->rules;
    errand->order = self->order;
    errand->skipped = self->skipped;
    errand->id = self->picked.id;
    errand->player = self->hall->visitor->player.id;
}

static bool browse(void *task, struct db *db)
{
    struct errand *self = task;
    return shared_browse(db, self->rules->name, self->order, self->skipped, &self->page,
                         &self->task.error);
}

static void take_page(void *owner, void *task)
{
    struct shelves *self = owner;
    const struct errand *errand = task;
    self->is_read = true;
    self->page = errand->page;
    buffer_clear(&self->problem);
    if (!errand->task.ok) {
        self->page = (struct shared_page){0};
        phrase_error(&self->problem, &errand->task.error);
    }
    listing_resize(&self->menu, self->page.count + (self->page.total > SHARED_PAGE_LIMIT));
}

static void read_page(void *context)
{
    static const struct task_type type = {sizeof(struct errand), browse, take_page};
    ask(context, &type);
}

static void turn_to(struct shelves *self, int64_t skipped)
{
    clerk_cancel(self->hall->clerk, self);
    menu_free(&self->menu);
    self->skipped = skipped;
    self->is_read = false;
    self->page.count = 0;
    read_page(self);
}

static bool load(void *task, struct db *db)
{
    struct errand *self = task;
    self->level = shared_load(db, self->rules, self->id, &self->task.error);
    return self->level != NULL;
}

static void release_level(void *task)
{
    level_release(((struct errand *)task)->level);
}

static void play(void *owner, void *task)
{
    struct shelves *self = owner;
    struct app *app = self->hall->app;
    if (task_is_awaited(task, app)) {
        scene_game_menu(app, &(struct app_options){.opening = APP_LEVEL,
                                                   .game = screen_of(self),
                                                   .level = ((struct errand *)task)->level});
    }
}

static void open_board(void *owner, void *task)
{
    struct hall *hall = ((struct shelves *)owner)->hall;
    struct errand *errand = task;
    struct board_key key;
    if (task_is_awaited(task, hall->app) &&
        board_key_choose(errand->level, (struct game_outset){0}, 0, &key, &errand->task.error)) {
        scene_board(hall, errand->level, &key);
    }
}

static bool remove_level(void *task, struct db *db)
{
    struct errand *self = task;
    return shared_remove(db, self->id, self->player, &self->task.error);
}

static void say_removed(void *owner, void *task)
{
    struct shelves *self = owner;
    (void)task;
    stage_say(&self->hall->app->stage, tr("The level has been withdrawn."));
    turn_to(self, 0);
}

static void withdraw(void *context)
{
    static const struct task_type type = {sizeof(struct errand), remove_level, say_removed,
                                          .failure = GAME_TEXT("Error"), .writes = true};
    ask(context, &type);
}

static void do_deed(void *context, size_t deed)
{
    static const struct task_type types[] = {
        [DEED_PLAY] = {sizeof(struct errand), load, play, release_level, GAME_TEXT("Error")},
        [DEED_BOARD] = {sizeof(struct errand), load, open_board, release_level, GAME_TEXT("Error")},
    };
    struct shelves *self = context;
    if (deed == DEED_WITHDRAW) {
        dialog_confirm(&self->hall->app->stage, self->picked.name,
                       tr("Its board goes with it. Your own copy stays."), tr("Withdraw"), withdraw,
                       self);
    } else {
        ask(self, &types[deed]);
    }
}

static void pick(struct shelves *self, size_t index)
{
    if (index >= self->page.count) {
        const int64_t next = self->skipped + SHARED_PAGE_LIMIT;
        turn_to(self, next < self->page.total ? next : 0);
        return;
    }
    const struct shared_level *level = &self->page.levels[index];
    struct buffer text = {0};
    self->picked = *level;
    buffer_format(&text, tr("By %s. Number %lld."), level->author_name, (long long)level->id);
    buffer_format(&text, "%s%s", level->description[0] != '\0' ? "\n" : "", level->description);
    struct menu *menu =
        dialog_choose(&self->hall->app->stage,
                      &(struct question){level->name, buffer_text(&text), do_deed, self});
    menu_add(menu, 0, tr_as("a level", "Play"));
    menu_add(menu, 0, tr_as("ranking", "Board"));
    if (level->author == self->hall->visitor->player.id) {
        menu_add(menu, 0, tr("Withdraw"));
    }
    buffer_free(&text);
}

static void press_chip(struct shelves *self, int32_t chip)
{
    struct app *app = self->hall->app;
    if (chip == CHIP_ORDER) {
        self->order = self->order == SHARED_NEW ? SHARED_MOST_PLAYED : SHARED_NEW;
        turn_to(self, 0);
    } else if (chip == CHIP_PUBLISH) {
        scene_publish_own(self->hall, screen_of(self));
    } else if (chip == CHIP_EDITOR) {
        scene_game_menu(app, &(struct app_options){.opening = APP_EDIT, .game = screen_of(self)});
    } else {
        scene_ask_code(app);
    }
}

static bool input(void *context, const struct intent *intent)
{
    struct shelves *self = context;
    if (chips_pressed(intent) >= 0) {
        press_chip(self, chips_pressed(intent));
    } else if (parts_turn_tab(self->hall->app, intent, &self->game)) {
        turn_to(self, 0);
    } else if (menu_input(&self->menu, intent) != NULL) {
        pick(self, self->menu.chosen);
    }
    return false;
}

static void draw_line(void *context, struct line line, size_t index)
{
    const struct shelves *self = context;
    const int32_t width = line.rest.width;
    if (index >= self->page.count) {
        const bool is_last = self->skipped + SHARED_PAGE_LIMIT >= self->page.total;
        line_left(&line, width, PLAIN(COLOUR_ACCENT), "%s",
                  is_last ? tr("‹ Back to the top") : tr("More levels ›"));
        return;
    }
    const struct shared_level *level = &self->page.levels[index];
    const bool is_own = level->author == self->hall->visitor->player.id;
    const long long players = level->players;
    if (width >= WIDTH_FOR_WORDS) {
        line_age(&line, level->time);
        line_right(&line, PLAYERS_WIDTH, PLAIN(COLOUR_TEXT),
                   tr_plural("%lld player", "%lld players", players), players);
    } else {
        line_right(&line, 3, PLAIN(COLOUR_TEXT), "%lld", players);
    }
    line_left(&line, line.rest.width - least(NAME_LIMIT, width / 3) - 1,
              BOLD(INK(screen_of(self)->ink)), "%s", level->name);
    line_left(&line, width, PLAIN(is_own ? COLOUR_ACCENT : COLOUR_MUTED), "%s", level->author_name);
}

/* A narrow row gives the number of players without the word, so that stands here. */
static void draw_chosen(const struct shelves *self, struct canvas *canvas, struct rect area)
{
    struct rect rule = rect_cut_top(&area, 1);
    if (self->menu.chosen < self->page.count) {
        const struct shared_level *level = &self->page.levels[self->menu.chosen];
        const long long players = level->players;
        canvas_take(canvas, &rule, ALIGN_RIGHT, PLAIN(COLOUR_MUTED),
                    tr_plural("%lld player", "%lld players", players), players);
        listing_draw_notice(canvas, area,
                            level->description[0] != '\0' ? level->description
                                                          : tr("It has no description."));
    }
    canvas_fill(canvas, rule, U'─', PLAIN(COLOUR_LINE));
}

static void draw(void *context, struct canvas *canvas, struct rect area)
{
    struct shelves *self = context;
    struct chips chips = {0};
    parts_draw_tabs(self->hall->app, canvas, rect_cut_top(&area, 1), tr("Levels"), self->game);
    area = listing_page(area);
    buffer_add(&chips.labels[CHIP_ORDER],
               self->order == SHARED_NEW ? tr("Newest") : tr("Most played"));
    buffer_add(&chips.labels[CHIP_PUBLISH], tr("Publish"));
    buffer_add(&chips.labels[CHIP_EDITOR], tr("Editor"));
    buffer_add(&chips.labels[CHIP_CODE], tr("Code"));
    chips_draw(&chips, canvas, &area);
    area = listing_frame(canvas, area, NULL);
    if (self->page.count > 0) {
        const struct rect below = rect_cut_bottom(&area, 1 + DESCRIPTION_ROWS);
        listing_draw(&self->menu, canvas, area, draw_line, self);
        draw_chosen(self, canvas, below);
    } else if (self->is_read) {
        listing_draw_notice(
            canvas, area,
            self->problem.length > 0
                ? buffer_text(&self->problem)
                : tr("No level is shared yet. Draw one in the editor, and publish it."));
    }
}

static void hint(void *context, struct hints *hints)
{
    const struct shelves *self = context;
    if (self->page.count > 0) {
        hints_add(hints, ACTION_ACTIVATE, tr("choose"));
    }
    hints_add(hints, ACTION_LEFT, tr("other games"));
}

static void destroy(void *context)
{
    struct shelves *self = context;
    clerk_cancel(self->hall->clerk, self);
    buffer_free(&self->problem);
    menu_free(&self->menu);
}

void scene_shared(struct hall *hall, size_t game)
{
    static const struct scene_type type = {.size = sizeof(struct shelves),
                                           .draw = draw,
                                           .input = input,
                                           .hint = hint,
                                           .resume = read_page,
                                           .destroy = destroy};
    struct shelves *self = stage_push(&hall->app->stage, &type);
    self->hall = hall;
    self->game = game;
    read_page(self);
}
