#include "host/scenes/doors.h"

#include "game/memory.h"
#include "host/scenes/phrases.h"
#include "text/translate.h"
#include "ui/scenes/parts.h"
#include "ui/scenes/scenes.h"

#include <stdlib.h>
#include <sys/stat.h>

/* Leaving a game writes its save, so that tells when it was played. */
static int64_t time_of_save(const struct store *store, const struct game_rules *rules)
{
    enum { NANOSECONDS = 1000000000 };
    struct buffer path = {0};
    struct stat status = {0};
    buffer_format(&path, "%s/%s.save", store_directory(store, STORE_STATE), rules->name);
    stat(buffer_text(&path), &status);
    buffer_free(&path);
    return (int64_t)status.st_mtim.tv_sec * NANOSECONDS + status.st_mtim.tv_nsec;
}

static void read_continue(struct door *door, const struct game_words *words, struct slot *slot)
{
    struct game_error error;
    door->exists = slot_inspect(slot, &error) != SLOT_EMPTY;
    buffer_add(&door->label, tr("Continue"));
    const struct session *session = slot_waiting(slot);
    if (session == NULL) {
        buffer_add(&door->note, "!");
        return;
    }
    const struct game_status status = session_status(session);
    phrase_progress(&door->note, words, status.score, status.reached);
}

/* `level` is "" for the game's own daily. */
static void read_daily(struct door *door, const char *label, const char *level,
                       const struct records *records, int32_t today)
{
    const struct daily_record *daily = records_daily(records, level, today);
    const int32_t streak = records_streak(records, level, today);
    door->exists = true;
    door->is_done = daily != NULL;
    buffer_add(&door->label, label);
    if (door->is_done) {
        buffer_add(&door->note, "✓");
    } else if (streak > 0) {
        buffer_format(&door->note, tr("streak %d"), streak);
    }
}

static void read_game(struct door doors[DOOR_KINDS], struct app *app,
                      const struct game_words *words)
{
    struct slot *slot = slot_open(app->store, words->rules);
    doors[DOOR_MENU].exists = true;
    buffer_add(&doors[DOOR_MENU].label, tr(words->title));
    read_continue(&doors[DOOR_CONTINUE], words, slot);
    if (words->rules->daily_level != NULL) {
        read_daily(&doors[DOOR_DAILY], tr("Daily"), "", slot_records(slot), app_today(app));
    }
    if (words->second_daily != NULL) {
        read_daily(&doors[DOOR_SECOND_DAILY], tr(words->second_daily_label), words->second_daily,
                   slot_records(slot), app_today(app));
    }
    slot_close(slot);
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
    int64_t latest_time = -1;
    doors_free(doors);
    doors->count = app->screen_count * DOOR_KINDS;
    doors->items = memory_allocate(doors->count, sizeof *doors->items);
    for (size_t game = 0; game < app->screen_count; game++) {
        const struct game_words *words = app->screens[game]->words;
        const size_t unfinished = game * DOOR_KINDS + DOOR_CONTINUE;
        read_game(&doors->items[game * DOOR_KINDS], app, words);
        const int64_t time = time_of_save(app->store, words->rules);
        if (doors->items[unfinished].exists && time > latest_time) {
            latest_time = time;
            doors->latest = unfinished;
        }
    }
    give_digits(doors);
}

void doors_free(struct doors *doors)
{
    for (size_t index = 0; index < doors->count; index++) {
        buffer_free(&doors->items[index].label);
        buffer_free(&doors->items[index].note);
    }
    free(doors->items);
    *doors = (struct doors){0};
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
