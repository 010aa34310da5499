#include "ui/driver.h"

#include "game/memory.h"
#include "game/utf8.h"
#include "store/disk/file.h"
#include "store/games/slot_private.h"
#include "support/play.h"
#include "support/sandbox.h"
#include "support/test.h"
#include "text/width.h"
#include "ui/play/play_private.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { SETTLE_LIMIT_MS = 60000 };

struct driver {
    struct driver_setup setup;
    const struct game_screen *only_screen[2];
    struct buffer directory;
    struct buffer path;
    struct buffer text;
    struct store *store;
    struct app *app;
    const struct canvas *canvas;
    int64_t now;
};

void driver_dump(const struct canvas *canvas, struct buffer *out)
{
    for (int32_t y = 0; y < canvas->height; y++) {
        int32_t end = canvas->width;
        while (end > 0 && canvas_cell(canvas, end - 1, y)->character == ' ') {
            end--;
        }
        for (int32_t x = 0; x < end; x++) {
            if (canvas_cell(canvas, x, y)->character != CELL_COVERED) {
                utf8_add(out, canvas_cell(canvas, x, y)->character);
            }
        }
        buffer_add_char(out, '\n');
    }
}
static void draw_frame(struct driver *driver)
{
    app_advance(driver->app, driver->now);
    driver->canvas = app_draw(driver->app);
    if (driver->canvas->clipped.length > 0) {
        fprintf(stderr, "%s", driver_text(driver));
        fail_msg("text is clipped at %dx%d:\n%s", driver->canvas->width, driver->canvas->height,
                 buffer_text(&driver->canvas->clipped));
    }
    app_after_frame(driver->app, driver->now);
    /* The clock is the test's, so the disk must take no time. */
    if (driver->app->play != NULL) {
        keeper_wait(driver->app->play->slot->keeper);
    }
}

/* What follows a frame, such as a warning, may call for one more at once. */
static void show(struct driver *driver)
{
    draw_frame(driver);
    if (app_deadline(driver->app) <= driver->now) {
        draw_frame(driver);
    }
}

static struct level *load_level(struct store *store, const struct driver_setup *setup)
{
    if (setup->game == NULL || (setup->level == NULL && setup->level_text == NULL)) {
        return NULL;
    }
    const struct game_rules *rules = setup->game->words->rules;
    struct game_error error;
    struct level *level = setup->level_text != NULL
                              ? levels_from_text(rules, "test", setup->level_text, &error)
                              : levels_load(store, rules, setup->level, &error);
    if (level == NULL) {
        fail_msg("%d:%d: %s", error.line, error.column, error.cause);
    }
    return level;
}

static void open_app(struct driver *driver, const struct driver_setup *setup)
{
    driver->setup = *setup;
    driver->only_screen[0] = setup->game;
    driver->store = store_open(buffer_text(&driver->directory));
    if (setup->language != LANGUAGE_ENGLISH) {
        settings_override(driver->store, SETTING_LANGUAGE, 1 + (int32_t)setup->language);
    }
    if (setup->pace != PACE_FULL) {
        settings_override(driver->store, SETTING_ANIMATION, (int32_t)setup->pace);
    }
    const struct app_options options = {
        .opening =
            setup->opening == APP_LAUNCHER && setup->game != NULL ? APP_MENU : setup->opening,
        .game = setup->game,
        .level = load_level(driver->store, setup),
        .has_seed = setup->seed != 0 || setup->opening == APP_NEW,
        .seed = setup->seed,
        .daily = setup->daily,
        .outset = setup->outset,
        .hooks = setup->hook != NULL ? setup->hook(setup->context, driver->store) : NULL,
        .today = DRIVER_TODAY,
    };
    driver->app =
        app_create(&options, driver->store,
                   setup->screens != NULL ? setup->screens : driver->only_screen, driver->now);
    level_release(options.level);
    app_set_terminal(driver->app, (struct app_terminal){setup->no_colour ? DEPTH_NONE : DEPTH_256,
                                                        setup->ascii});
    driver_resize(driver, setup->width > 0 ? setup->width : 80,
                  setup->height > 0 ? setup->height : 24);
}

static void close_app(struct driver *driver)
{
    app_finish(driver->app);
    app_destroy(driver->app);
    if (driver->setup.unhook != NULL) {
        driver->setup.unhook(driver->setup.context);
    }
    store_close(driver->store);
    language_set(LANGUAGE_ENGLISH);
}

/* Memory, where there is a folder of it: a disk would spend the suites' time on fsync. */
static const char *scratch_root(void)
{
    struct stat status;
    return stat("/dev/shm", &status) == 0 && (status.st_mode & S_IWOTH) != 0 ? "/dev/shm" : "/tmp";
}

struct driver *driver_start(const struct driver_setup *setup)
{
    struct driver *driver = memory_allocate(1, sizeof *driver);
    buffer_format(&driver->directory, "%s/troika-ui-XXXXXX", scratch_root());
    assert_non_null(mkdtemp(driver->directory.bytes));
    open_app(driver, setup);
    return driver;
}

struct driver *driver_start_game(const struct game_screen *game, struct driver_setup setup)
{
    setup.game = game;
    setup.opening = APP_NEW;
    return driver_start(&setup);
}

void driver_restart(struct driver *driver, const struct driver_setup *setup)
{
    const struct driver_setup next = *setup;
    close_app(driver);
    open_app(driver, &next);
}

void driver_stop(struct driver *driver)
{
    close_app(driver);
    sandbox_remove_tree(buffer_text(&driver->directory));
    buffer_free(&driver->directory);
    buffer_free(&driver->path);
    buffer_free(&driver->text);
    free(driver);
}

struct app *driver_app(struct driver *driver)
{
    return driver->app;
}

struct play *driver_play(struct driver *driver)
{
    return driver->app->play;
}

const void *driver_state(struct driver *driver)
{
    return session_state(play_session(driver_play(driver)));
}

const char *driver_path(struct driver *driver, const char *name)
{
    buffer_clear(&driver->path);
    buffer_format(&driver->path, "%s/%s", buffer_text(&driver->directory), name);
    return buffer_text(&driver->path);
}

static void write_file(const char *path, const char *text)
{
    struct game_error error;
    assert_true(file_make_parents(path, &error));
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

void driver_write(struct driver *driver, const char *name, const char *text)
{
    write_file(driver_path(driver, name), text);
}

int64_t driver_now(const struct driver *driver)
{
    return driver->now;
}

void driver_input(struct driver *driver, struct input input)
{
    app_input(driver->app, &input, driver->now);
    show(driver);
}

static void press(struct driver *driver, struct ini_span name)
{
    const uint32_t key = input_key_named(name.text, name.length);
    if (key == 0) {
        fail_msg("no key is called %.*s", INI_SPAN(name));
    }
    driver_input(driver, input_of_key(key));
}

void driver_keys(struct driver *driver, const char *names)
{
    struct ini_span name;
    for (struct ini_span rest = ini_span_of(names); ini_next_word(&rest, &name);) {
        press(driver, name);
    }
}

void driver_keys_slowly(struct driver *driver, const char *names, int64_t pause)
{
    struct ini_span name;
    for (struct ini_span rest = ini_span_of(names); ini_next_word(&rest, &name);) {
        press(driver, name);
        driver_wait(driver, pause);
    }
}

void driver_type(struct driver *driver, const char *text)
{
    while (*text != '\0') {
        driver_input(driver, input_of_key(utf8_next(&text)));
    }
}

void driver_click_at(struct driver *driver, struct point at, enum mouse_button button)
{
    driver_input(driver, (struct input){.type = INPUT_PRESS, .button = button, .at = at});
    driver_input(driver, (struct input){.type = INPUT_RELEASE, .button = button, .at = at});
}

void driver_click(struct driver *driver, const char *text)
{
    const char *screen = driver_text(driver);
    struct point chosen = {-1, -1};
    struct point at = {0, 0};
    bool is_clickable = false;
    while (*screen != '\0') {
        if (strncmp(screen, text, strlen(text)) == 0) {
            const struct region *region = canvas_hit(driver->canvas, at);
            const bool answers = region != NULL && region->action != ACTION_NONE &&
                                 (region->action != ACTION_BACK || region->area.height == 1);
            chosen = answers || !is_clickable ? at : chosen;
            is_clickable = is_clickable || answers;
        }
        const uint32_t character = utf8_next(&screen);
        at = character == '\n' ? (struct point){0, at.y + 1}
                               : (struct point){at.x + width_of_character(character), at.y};
    }
    if (chosen.x < 0) {
        fprintf(stderr, "%s", driver_text(driver));
        fail_msg("the screen does not show \"%s\"", text);
    }
    driver_click_at(driver, chosen, MOUSE_LEFT);
}

struct point driver_locate(struct driver *driver, int32_t board_action, struct point cell)
{
    for (size_t index = 0; index < driver->canvas->region_count; index++) {
        const struct region *region = &driver->canvas->regions[index];
        const struct point size = region->cell_size;
        const struct point at = {region->origin.x + cell.x * size.x + size.x / 2,
                                 region->origin.y + cell.y * size.y + size.y / 2};
        if (region->action == board_action && size.x > 0 && rect_contains(region->area, at)) {
            return at;
        }
    }
    fail_msg("no board shows the cell %d, %d", cell.x, cell.y);
    return cell;
}

void driver_wait(struct driver *driver, int64_t milliseconds)
{
    const int64_t end = driver->now + milliseconds;
    while (driver->now < end) {
        const int64_t deadline = app_deadline(driver->app);
        const int64_t next = deadline > driver->now ? deadline : driver->now + 1;
        driver->now = next < end ? next : end;
        show(driver);
    }
}

void driver_settle(struct driver *driver)
{
    const int64_t end = driver->now + SETTLE_LIMIT_MS;
    while (app_deadline(driver->app) != TIME_NEVER) {
        const int64_t deadline = app_deadline(driver->app);
        if (deadline > end || driver->now > end) {
            fail_msg("the screen never comes to rest");
        }
        driver_wait(driver, deadline > driver->now ? deadline - driver->now : 1);
    }
}

void driver_resize(struct driver *driver, int32_t width, int32_t height)
{
    app_resize(driver->app, width, height);
    show(driver);
}

const struct canvas *driver_canvas(struct driver *driver)
{
    return driver->canvas;
}

const char *driver_text(struct driver *driver)
{
    buffer_clear(&driver->text);
    driver_dump(driver->canvas, &driver->text);
    return buffer_text(&driver->text);
}

bool driver_shows(struct driver *driver, const char *text)
{
    return strstr(driver_text(driver), text) != NULL;
}

void driver_compare(const char *name, const char *text)
{
    struct buffer path = {0};
    struct buffer golden = {0};
    struct game_error error;
    buffer_format(&path, "tests/ui/snapshots/%s.txt", name);
    if (getenv("UPDATE_SNAPSHOTS") != NULL) {
        write_file(buffer_text(&path), text);
    }
    const bool same =
        file_read(buffer_text(&path), &golden, &error) && strcmp(buffer_text(&golden), text) == 0;
    buffer_free(&path);
    buffer_free(&golden);
    if (!same) {
        fprintf(stderr, "%s", text);
        fail_msg("this is not the snapshot %s; UPDATE_SNAPSHOTS=1 rewrites it", name);
    }
}

void driver_expect_file(struct driver *driver, const char *name, const char *part)
{
    struct buffer text = {0};
    play_read_file(driver_path(driver, name), &text);
    assert_contains(buffer_text(&text), part);
    buffer_free(&text);
}

void driver_snapshot(struct driver *driver, const char *name)
{
    driver_compare(name, driver_text(driver));
}

static uint32_t random_key(const struct driver *driver, struct random *random)
{
    static const uint32_t common[] = {INPUT_UP,    INPUT_DOWN,  INPUT_DOWN,  INPUT_LEFT,
                                      INPUT_RIGHT, INPUT_ENTER, INPUT_ENTER, INPUT_ESCAPE};
    static const uint32_t odd[] = {INPUT_TAB, INPUT_BACKSPACE, U'ц', U'漢', 0x301, 0x9B, 1};
    const struct keymap *keymap = &driver->app->stage.keymap;
    switch (random_below(random, 10)) {
    case 0:
        return (uint32_t)random_between(random, ' ', '~');
    case 1:
        return random_below(random, 3) == 0 ? odd[random_below(random, COUNT_OF(odd))]
                                            : (uint32_t)random_between(random, INPUT_UP, INPUT_F1);
    case 2:
    case 3:
        return keymap->bindings[random_below(random, (int32_t)keymap->count)].keys[0];
    default:
        return common[random_below(random, COUNT_OF(common))];
    }
}

/* Mostly on something that answers, sometimes anywhere, even off the screen. */
static struct point random_place(const struct canvas *canvas, struct random *random)
{
    struct rect area = rect_inset(canvas_bounds(canvas), -2, -2);
    if (canvas->region_count > 0 && random_below(random, 8) > 0) {
        area = canvas->regions[random_below(random, (int32_t)canvas->region_count)].area;
    }
    const int32_t x = area.x + random_below(random, area.width);
    return (struct point){x, area.y + random_below(random, area.height)};
}

static void random_resize(struct driver *driver, struct random *random)
{
    static const struct point usual[] = {{40, 16}, {80, 24}, {160, 48}};
    if (random_below(random, 3) == 0) {
        const struct point size = usual[random_below(random, COUNT_OF(usual))];
        driver_resize(driver, size.x, size.y);
        return;
    }
    const bool tiny = random_below(random, 12) == 0;
    const int32_t width = random_between(random, tiny ? 1 : STAGE_LEAST_WIDTH, tiny ? 45 : 130);
    driver_resize(driver, width,
                  random_between(random, tiny ? 1 : STAGE_LEAST_HEIGHT, tiny ? 18 : 40));
}

static void storm_step(struct driver *driver, struct random *random)
{
    const int32_t roll = random_below(random, 100);
    struct input input = {.at = random_place(driver->canvas, random)};
    input.button = random_below(random, 5) == 0 ? MOUSE_RIGHT : MOUSE_LEFT;
    if (roll < 4 || driver->canvas->width < STAGE_LEAST_WIDTH ||
        driver->canvas->height < STAGE_LEAST_HEIGHT) {
        random_resize(driver, random);
    } else if (roll < 9) {
        driver_wait(driver, random_between(random, 1, 200));
    } else if (roll < 10) {
        driver_input(driver, (struct input){.type = INPUT_PASTE, .text = "../12 %n\x1b[2J\xE9 漢"});
    } else if (roll < 20) {
        input.type = (enum input_type)random_between(random, INPUT_DRAG, INPUT_WHEEL);
        input.wheel = input.type == INPUT_WHEEL ? 1 - 2 * random_below(random, 2) : 0;
        driver_input(driver, input);
    } else if (roll < 45) {
        input.type = INPUT_PRESS;
        driver_input(driver, input);
    } else {
        driver_input(driver, input_of_key(random_key(driver, random)));
    }
}

void driver_storm(struct driver *driver, uint32_t seed, int32_t steps)
{
    struct random random = random_stream(seed, 0);
    for (int32_t step = 0; step < steps; step++) {
        storm_step(driver, &random);
        if (app_is_done(driver->app)) {
            driver_restart(driver, &driver->setup);
        }
    }
}
