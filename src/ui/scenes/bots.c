/* The choice of one of a game's own bots to watch. */
#include "ui/scenes/scenes.h"

#include "text/translate.h"
#include "ui/widgets/dialogs.h"

/* It plays what Start would, with no inheritance. */
static void watch(void *context, size_t index)
{
    struct play *play = context;
    const struct play_start *usual = &play->usual;
    struct game_error error;
    struct level *level = usual->level != NULL
                              ? level_retain(usual->level)
                              : levels_load(play->app->store, play->rules, play->mode, &error);
    if (level == NULL) {
        dialog_error(play_stage(play), tr("A file cannot be read"), &error);
        return;
    }
    const struct game_bot *bot = &play->rules->bots[index];
    const uint32_t seed = usual->has_seed ? usual->seed : play_new_seed(play);
    struct session *model = session_create(level, &(struct session_start){seed});
    scene_broadcast(play->app, play->screen,
                    broadcast_open(bot->name, seat_of_bot(bot, seed), model), true);
    session_destroy(model);
    level_release(level);
}

void scene_bots(struct play *play)
{
    const struct question question = {tr("Watch a bot"), tr("Its game sets no record."), watch,
                                      play, .harmless = true};
    struct menu *menu = dialog_choose(play_stage(play), &question);
    for (const struct game_bot *bot = play->rules->bots; bot->name != NULL; bot++) {
        menu_add(menu, 0, bot->name);
    }
}
