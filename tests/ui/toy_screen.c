#include "ui/toy_screen.h"

#include "support/test.h"
#include "support/toy.h"
#include "text/translate.h"
#include "ui/widgets/prompt.h"
#include "ui/widgets/widgets.h"

enum { ACTION_ROLL = ACTION_GAME, ACTION_BANK, ACTION_UNDO, ACTION_KEEP };

enum { ROLL_FRAMES = 6, PREVIEW_FRAMES = 10, MOVE_LIMIT = 200, NAME_LIMIT = 40 };

static const char default_level[] = "[toy]\nname = Sty\ngoal = 200\nlives = 2\n";

/* The toy has nothing to remember, so its view is its play. */
static void *create(struct play *play)
{
    return play;
}

static void destroy(void *view)
{
    (void)view;
}

static void draw(void *view, struct canvas *canvas, struct rect area)
{
    struct buffer text = {0};
    toy_words.look(play_session(view), &text);
    canvas_paragraph(canvas, rect_inset(area, 1, 1), ALIGN_LEFT, buffer_text(&text),
                     PLAIN(COLOUR_TEXT));
    buffer_free(&text);
    widget_button(canvas, (struct rect){area.x + 1, area.y + 3, 8, 1}, "Roll", BUTTON_NORMAL,
                  ACTION_ROLL, 0);
    if (timeline_find(play_timeline(view), TWEEN_MOVE, 0) != NULL) {
        canvas_text(canvas, area.x + 10, area.y + 3, "rolling", PLAIN(COLOUR_MUTED));
    }
}

static const char *check_name(void *play, const char *name)
{
    (void)play;
    return name[0] == '\0' ? tr("Type a name first.") : NULL;
}

static void repeat_name(void *play, const char *name)
{
    stage_say(play_stage(play), name);
}

static void ask_for_name(struct play *play)
{
    struct buffer name = {0};
    buffer_format(&name, tr("level-%d"), 1);
    dialog_prompt(play_stage(play), &(struct prompt){tr("Save as a level"), tr("Name:"), name.bytes,
                                                     NAME_LIMIT, check_name, repeat_name, play});
    buffer_free(&name);
}

static bool input(void *view, const struct intent *intent)
{
    if (intent->action == ACTION_ROLL || intent->action == ACTION_BANK) {
        play_complain(view, play_apply(view, &(struct game_command){intent->action - ACTION_ROLL}));
    } else if (intent->action == ACTION_UNDO) {
        play_complain(view, play_undo(view));
    } else if (intent->action == ACTION_KEEP) {
        ask_for_name(view);
    }
    return intent->action >= ACTION_GAME;
}

static void animate(void *view, const struct game_events *events, struct timeline *timeline)
{
    (void)view;
    if (events->count > 0) {
        timeline_add(timeline, (struct tween){TWEEN_MOVE, .frames = ROLL_FRAMES});
    }
}

static void hint(void *view, struct hints *hints)
{
    (void)view;
    hints_add(hints, ACTION_ROLL, "roll");
    hints_add(hints, ACTION_BANK, "bank");
}

static void draw_preview(struct canvas *canvas, struct rect focus, int32_t frame)
{
    const struct rect die = rect_centre(focus, 5, 3);
    canvas_box(canvas, die, BORDER_ROUND, PLAIN(COLOUR_TEXT));
    canvas_put(canvas, die.x + 2, die.y + 1, (uint32_t)('1' + frame % 6), BOLD(COLOUR_STRONG));
}

const struct game_screen *toy_screen(void)
{
    static const struct action actions[] = {{"roll", "Roll", "r"},
                                            {"bank", "Bank", "b"},
                                            {"undo", "Undo", "u"},
                                            {"keep", "Keep", "n"},
                                            {0}};
    static struct game_rules rules;
    static struct game_words words;
    static const struct game_screen screen = {
        .words = &words,
        .ink = INK_PINK,
        .actions = actions,
        .preview = {draw_preview, PREVIEW_FRAMES},
        .mouse_help = "Every button, menu entry and hint on the bottom row can be clicked. The "
                      "wheel scrolls.",
        .start_label = "New game",
        .forget_label = "Forget",
        .shows_record = true,
        .always_offers_continue = true,
        .create = create,
        .destroy = destroy,
        .draw = draw,
        .input = input,
        .animate = animate,
        .hint = hint,
    };
    rules = toy_rules;
    rules.default_level = "user/pig";
    rules.daily_level = "user/pig";
    words = toy_words;
    words.rules = &rules;
    return &screen;
}

void toy_restart(struct driver *driver, struct driver_setup setup)
{
    setup.game = setup.screens == NULL ? toy_screen() : setup.game;
    driver_restart(driver, &setup);
}

struct driver *toy_start(struct driver_setup setup)
{
    struct driver *driver = driver_start(&(struct driver_setup){.game = toy_screen()});
    driver_write(driver, "levels/toy/pig.ini", default_level);
    toy_restart(driver, setup);
    return driver;
}

void toy_finish(struct driver *driver)
{
    while (!session_status(play_session(driver_play(driver))).over) {
        assert_true(toy_moves(driver) < MOVE_LIMIT);
        driver_keys(driver, "r");
    }
    driver_settle(driver);
}

size_t toy_moves(struct driver *driver)
{
    return session_moves(play_session(driver_play(driver)))->count;
}
