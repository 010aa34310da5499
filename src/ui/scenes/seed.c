/* Typing a seed, which does for the next game what --seed does. */
#include "ui/scenes/scenes.h"

#include "text/translate.h"
#include "ui/widgets/prompt.h"

#include <stdlib.h>
#include <string.h>

/* The field takes far more than a seed, so that too long a paste is refused and not cut to fit. */
enum { FIELD_LENGTH = 40, DECIMAL = 10 };

static const char *check(void *context, const char *text)
{
    (void)context;
    const bool is_seed =
        text[strspn(text, "0123456789")] == '\0' && strtoull(text, NULL, DECIMAL) <= UINT32_MAX;
    return is_seed ? NULL : tr("Type a number from 0 to 4294967295.");
}

static void answer(void *context, const char *text)
{
    struct play *play = context;
    play->usual.has_seed = text[0] != '\0';
    play->usual.seed = (uint32_t)strtoull(text, NULL, DECIMAL);
    /* A daily game has a seed of its own, so Start stops meaning one. */
    play->usual.daily = play->usual.has_seed ? 0 : play->usual.daily;
    play->menu_is_stale = true;
}

void scene_seed(struct play *play)
{
    struct buffer seed = {0};
    if (play->usual.has_seed) {
        buffer_format(&seed, "%u", play->usual.seed);
    }
    dialog_prompt(play_stage(play),
                  &(struct prompt){.title = tr("Seed"),
                                   .text = tr("The seed of the next game that you start. "
                                              "Leave it empty for a random one."),
                                   .initial = buffer_text(&seed),
                                   .limit = FIELD_LENGTH,
                                   .check = check,
                                   .answer = answer,
                                   .context = play});
    buffer_free(&seed);
}
