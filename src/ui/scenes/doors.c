#include "ui/scenes/doors.h"

#include "game/memory.h"
#include "store/games/shelf.h"
#include "text/translate.h"
#include "ui/scenes/scenes.h"

#include <stdlib.h>
#include <sys/stat.h>

enum { NO_SAVE = -1 };

/* Leaving a game writes its save, so that tells when it was played. */
static int64_t time_of_save(const struct shelf *shelf)
{
    enum { NANOSECONDS = 1000000000 };
    struct buffer path = {0};
    struct stat status;
    const bool exists =
        shelf_path(shelf, SHELF_SAVE, &path) != NULL && stat(path.bytes, &status) == 0;
    buffer_free(&path);
    return exists ? (int64_t)status.st_mtim.tv_sec * NANOSECONDS + status.st_mtim.tv_nsec : NO_SAVE;
}

/* `level` is "" for the game's own daily. */
static void read_daily(struct door *door, const char *label, const char *level,
                       const struct records *records, int32_t today)
{
    const struct daily_record *daily = records_daily(records, level, today);
    const int32_t streak = records_streak(records, level, today);
    door->exists = true;
    door->is_done = daily != NULL;
    door->label = label;
    if (door->is_done) {
        buffer_add(&door->note, "✓");
    } else if (streak > 0) {
        buffer_format(&door->note, tr("streak %d"), streak);
    }
}

/* Returns when its unfinished game was played, or NO_SAVE. */
static int64_t read_game(struct doors *doors, struct app *app, size_t game)
{
    const struct game_words *words = app->screens[game]->words;
    struct door *own = &doors->items[game * DOOR_KINDS];
    struct slot *slot = slot_open(app->store, words->rules);
    const int64_t time = time_of_save(&(struct shelf){app->store, words->rules});
    own[DOOR_MENU] = (struct door){.exists = true, .label = words->title};
    own[DOOR_CONTINUE] = (struct door){.exists = time != NO_SAVE, .label = GAME_TEXT("Continue")};
    if (doors->describe_save != NULL) {
        doors->describe_save(&own[DOOR_CONTINUE], slot, words);
    }
    /* Records that cannot be read are named behind the door. */
    const struct records *records = slot_records(slot);
    if (words->rules->daily_level != NULL) {
        read_daily(&own[DOOR_DAILY], GAME_TEXT("Daily"), "", records, app_today(app));
    }
    if (words->second_daily != NULL) {
        read_daily(&own[DOOR_SECOND_DAILY], words->second_daily_label, words->second_daily, records,
                   app_today(app));
    }
    doors->has_played |= time != NO_SAVE || records->played > 0;
    slot_close(slot);
    return own[DOOR_CONTINUE].exists ? time : NO_SAVE;
}

/* The games, the dailies, then the unfinished games: no digit depends on what has been played. */
static void give_digits(struct doors *doors)
{
    static const int32_t turns[DOOR_KINDS] = {
        [DOOR_MENU] = 0, [DOOR_DAILY] = 1, [DOOR_SECOND_DAILY] = 1, [DOOR_CONTINUE] = 2};
    const char *digit = "1234567890";
    for (int32_t turn = 0; turn <= turns[DOOR_CONTINUE]; turn++) {
        for (size_t index = 0; index < doors->count && *digit != '\0'; index++) {
            const size_t kind = index % DOOR_KINDS;
            if (turns[kind] == turn && (doors->items[index].exists || kind == DOOR_CONTINUE)) {
                doors->items[index].digit = (uint32_t)*digit++;
            }
        }
    }
}

void doors_read(struct doors *doors, struct app *app)
{
    int64_t latest_time = NO_SAVE;
    doors_free(doors);
    doors->count = app->screen_count * DOOR_KINDS;
    doors->items = memory_allocate(doors->count, sizeof *doors->items);
    for (size_t game = 0; game < app->screen_count; game++) {
        const int64_t time = read_game(doors, app, game);
        if (time > latest_time) {
            latest_time = time;
            doors->latest = game * DOOR_KINDS + DOOR_CONTINUE;
        }
    }
    give_digits(doors);
}

void doors_free(struct doors *doors)
{
    for (size_t index = 0; index < doors->count; index++) {
        buffer_free(&doors->items[index].note);
    }
    free(doors->items);
    *doors = (struct doors){.describe_save = doors->describe_save};
}

void doors_enter(struct app *app, size_t index)
{
    const struct game_screen *screen = app->screens[index / DOOR_KINDS];
    const size_t kind = index % DOOR_KINDS;
    scene_game_menu(app, &(struct app_options){
                             .opening = kind == DOOR_CONTINUE ? APP_CONTINUE : APP_MENU,
                             .game = screen,
                         });
    if (kind == DOOR_DAILY || kind == DOOR_SECOND_DAILY) {
        play_start_daily(app->play, kind == DOOR_DAILY ? NULL : screen->words->second_daily,
                         app_today(app));
    }
}
