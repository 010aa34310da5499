/* Whole runs: the tutorial as its signs say, and a bot's moves by keys, by clicks and in words. */
#include "game/bot.h"
#include "game/memory.h"
#include "support/sandbox.h"
#include "support/test.h"
#include "ui/hexed/arena.h"
#include "ui/hexed/controls.h"
#include "ui/hexed/desk.h"
#include "ui/hexed/screen.h"

#include <stdlib.h>
#include <string.h>

static const char short_run[] = "[hexed]\nfloors = 3\nhealth = 40\ngold = 40\n";

static const char *const key_of_verb[HEXED_VERB_COUNT] = {
    [HEXED_WAIT] = ".",    [HEXED_INTERACT] = "e", [HEXED_STRIKE] = "r", [HEXED_SHOVE] = "f",
    [HEXED_ABILITY] = "z", [HEXED_EXPLORE] = "o",  [HEXED_DESCEND] = "g"};

static int32_t direction_of(const struct game_command *command)
{
    const bool slotted =
        command->verb == HEXED_USE || command->verb == HEXED_DROP || command->verb == HEXED_CHOOSE;
    return command->count > slotted ? command->arguments[command->count - 1] : DIRECTION_COUNT;
}

static void press_times(struct driver *driver, const char *key, int32_t times)
{
    for (int32_t press = 0; press < times; press++) {
        driver_keys(driver, key);
    }
}

static void give_by_keys(struct driver *driver, const struct game_command *command)
{
    const struct desk *desk = arena_desk(driver);
    const int32_t number = command->arguments[0];
    if (command->verb == HEXED_CHOOSE) {
        press_times(driver, "down",
                    (number - 1 - desk->option + desk->choice.count) % desk->choice.count);
        arena_tap(driver, "enter");
    } else if (command->verb == HEXED_USE || command->verb == HEXED_DROP) {
        arena_tap(driver, command->verb == HEXED_DROP ? "i up enter" : "i");
        press_times(driver, "down", number - 1);
        arena_tap(driver, "enter");
    } else if (command->verb != HEXED_MOVE) {
        assert_non_null(key_of_verb[command->verb]);
        arena_tap(driver, key_of_verb[command->verb]);
    }
    if (command->verb == HEXED_MOVE || desk->mode == DESK_AIMING) {
        arena_tap(driver, direction_names[direction_of(command)]);
    }
}

static void click_action(struct driver *driver, int32_t action)
{
    driver_click(driver, "actions");
    driver_click(driver, desk_actions[action - ACTION_GAME].label);
}

static void click_option(struct driver *driver, int32_t index)
{
    const struct canvas *canvas = driver_canvas(driver);
    for (size_t number = 0; number < canvas->region_count; number++) {
        const struct region region = canvas->regions[number];
        if ((region.action == DESK_OPTION || region.action == DESK_OPEN_OPTION) &&
            region.value == index) {
            driver_click_at(driver, (struct point){region.area.x, region.area.y}, MOUSE_LEFT);
            if (region.action == DESK_OPTION) {
                click_option(driver, index);
            }
            return;
        }
    }
    fail_msg("option %d is not shown", index);
}

static void give_by_clicks(struct driver *driver, const struct game_command *command)
{
    static const int32_t actions[HEXED_VERB_COUNT] = {
        [HEXED_WAIT] = DESK_WAIT,       [HEXED_INTERACT] = DESK_INTERACT,
        [HEXED_STRIKE] = DESK_STRIKE,   [HEXED_SHOVE] = DESK_SHOVE,
        [HEXED_ABILITY] = DESK_ABILITY, [HEXED_USE] = DESK_INVENTORY,
        [HEXED_DROP] = DESK_INVENTORY,  [HEXED_EXPLORE] = DESK_EXPLORE,
        [HEXED_DESCEND] = DESK_DESCEND};
    const struct desk *desk = arena_desk(driver);
    if (desk->vista != NULL) {
        driver_click(driver, "go on");
        driver_wait(driver, ARENA_READING_MS);
    }
    if (command->verb == HEXED_CHOOSE) {
        click_option(driver, command->arguments[0] - 1);
    } else if (command->verb != HEXED_MOVE) {
        click_action(driver, actions[command->verb]);
    }
    if (command->verb == HEXED_DROP) {
        driver_click(driver, "Drop something");
    }
    for (int32_t click = 0;
         click < 2 && actions[command->verb] == DESK_INVENTORY && driver_shows(driver, " AP") &&
         !driver_shows(driver, "actions") && desk->mode == DESK_PLAYING;
         click++) {
        driver_click(driver, desk->hero.pack[command->arguments[0] - 1]->name);
    }
    if (command->verb == HEXED_MOVE || desk->mode == DESK_AIMING) {
        arena_click(driver, point_step(desk->hero.hero, direction_of(command)), MOUSE_LEFT);
    }
}

/* Lets the planner decide and `give` act, until the run ends. Returns its moves as lines. */
static char *play_out(struct driver *driver,
                      void (*give)(struct driver *driver, const struct game_command *command))
{
    const struct game_bot *bot = bot_find(&hexed_rules, "planner");
    const struct session *session = play_session(driver_play(driver));
    struct random random = random_stream(1, 0);
    void *memory = memory_allocate(1, bot->memory_size + 1);
    for (int32_t turn = 0; !session_status(session).over; turn++) {
        struct game_command command;
        const uint64_t revision = session_revision(session);
        assert_true(turn < hexed_rules.bot_move_limit);
        assert_true(bot->choose(session_state(session), memory, &random, &command));
        const bool was_choosing = arena_desk(driver)->choice.kind != HEXED_CHOICE_NONE;
        give(driver, &command);
        if (was_choosing || arena_desk(driver)->choice.kind != HEXED_CHOICE_NONE) {
            driver_wait(driver, ARENA_READING_MS);
        }
        assert_true(session_revision(session) > revision);
    }
    free(memory);
    struct buffer lines = {0};
    for (size_t index = 0; index < session_moves(session)->count; index++) {
        char line[COMMAND_TEXT_SIZE];
        command_spell(hexed_rules.verbs, &session_moves(session)->items[index], line);
        buffer_format(&lines, "%s\n", line);
    }
    driver_settle(driver);
    return lines.bytes;
}

static struct driver *start_short_run(int32_t width, int32_t height)
{
    return driver_start(&(struct driver_setup){&hexed_screen, .opening = APP_NEW, .seed = 3,
                                               .level_text = short_run, .width = width,
                                               .height = height, .pace = PACE_OFF});
}

TEST(a_run_is_won_with_keys_alone_and_again_in_plain_mode)
{
    struct driver *driver = start_short_run(40, 16);
    char *moves = play_out(driver, give_by_keys);
    assert_contains(driver_text(driver), "Victory");
    driver_stop(driver);

    sandbox_renew();
    sandbox_write("short.ini", short_run);
    sandbox_write("moves", moves);
    const char *said = sandbox_run("cd \"$SANDBOX\" && \"$TROIKA\" hexed --plain --new --seed 3 "
                                   "--level ./short.ini --data-dir data <moves");
    assert_non_null(said);
    assert_contains(said, "choose 3 = ");
    assert_contains(said, "You have won!");
    assert_null(strchr(said, '\x1b'));
    free(moves);
}

TEST(a_run_is_won_with_the_mouse_alone)
{
    struct driver *driver = start_short_run(80, 24);
    free(play_out(driver, give_by_clicks));
    assert_contains(driver_text(driver), "Victory");
    driver_click(driver, "Restart");
    driver_settle(driver);
    assert_int_equal(arena_hero(driver).floor, 0);
    driver_stop(driver);
}

TEST(the_tutorial_is_won_by_doing_what_its_signs_say)
{
    static const struct {
        const char *keys;
        const char *shown;
    } lessons[] = {
        {"", "Walk right"},
        {"d d", "Everything costs action points"},
        {"d d d d d d", "Stand beside the chest"},
        {"d d d e", "You gain 10 coins."},
        {"o", "Into your pack: Healing draught."},
        {"", "You need not walk every step."},
        {"g d d", "Enemies get as many AP"},
        {"d d d", "Hound dies."},
        {"o", "An ogre marks (!)"},
        {"o o d d d", "Ogre dies."},
        {"o", "Hit an enemy when"},
        {"o o s a a . . a", "On the beat! Ogre reels."},
        {"a o", "A pit is quicker"},
        {"o o o f a", "Ogre dies (Pit)."},
        {"g", "Hurt? Open your pack (i)"},
        {"i", "Healing draught"},
        {"esc g", "Curse:"},
        {"1 d d", "Each descent hexes you"},
        {"d d d d", "The candle burns"},
    };
    struct driver *driver =
        driver_start(&(struct driver_setup){&hexed_screen, .seed = 1, .pace = PACE_OFF});
    driver_click(driver, "Tutorial");
    driver_settle(driver);
    for (size_t index = 0; index < COUNT_OF(lessons); index++) {
        arena_tap(driver, lessons[index].keys);
        assert_contains(driver_text(driver), lessons[index].shown);
    }
    free(play_out(driver, give_by_keys));
    assert_contains(driver_text(driver), "That is all there is to know.");
    assert_false(driver_shows(driver, "next run"));
    driver_stop(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_is_won_with_keys_alone_and_again_in_plain_mode),
        cmocka_unit_test(a_run_is_won_with_the_mouse_alone),
        cmocka_unit_test(the_tutorial_is_won_by_doing_what_its_signs_say),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
