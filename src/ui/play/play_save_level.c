/* Keeping a level that a game has made among the player's own. */
#include "ui/play/play_private.h"

#include "game/memory.h"
#include "text/translate.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/prompt.h"

#include <stdlib.h>
#include <string.h>

static void save(void *context)
{
    struct play *play = context;
    struct game_error error;
    char id[LEVEL_ID_SIZE];
    if (!levels_save(play->app->store, play->rules, play->pending_name, play->pending_text, id,
                     &error)) {
        dialog_error(play_stage(play), tr("The level was not saved"), &error);
        return;
    }
    play->has_levels = false;
    struct buffer text = {0};
    buffer_format(&text, tr("Saved as %s, under My levels."), id);
    stage_say(play_stage(play), buffer_text(&text));
    buffer_free(&text);
}

static const char *check_name(void *context, const char *name)
{
    (void)context;
    return name[strspn(name, " ")] == '\0' ? tr("Type a name first.") : NULL;
}

static void take_name(void *context, const char *name)
{
    struct play *play = context;
    free(play->pending_name);
    play->pending_name = memory_copy_text(name);
    if (levels_is_taken(play->app->store, play->rules, name)) {
        dialog_confirm(play_stage(play), name, tr("You have a level of this name already."),
                       tr("Replace"), save, play);
    } else {
        save(play);
    }
}

void play_save_level(struct play *play, const char *text)
{
    free(play->pending_text);
    play->pending_text = memory_copy_text(text);
    /* A free name is offered, so that the mouse alone can save. */
    struct buffer name = {0};
    int32_t number = 1;
    do {
        buffer_clear(&name);
        buffer_format(&name, tr("level-%d"), number++);
    } while (levels_is_taken(play->app->store, play->rules, buffer_text(&name)));
    dialog_prompt(play_stage(play), &(struct prompt){.title = tr("Save as a level"),
                                                     .text = tr("Name:"),
                                                     .initial = buffer_text(&name),
                                                     .limit = LEVELS_NAME_LIMIT,
                                                     .check = check_name,
                                                     .answer = take_name,
                                                     .context = play});
    buffer_free(&name);
}
