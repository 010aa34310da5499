#include "manual/card_defaults.h"

#include "game/cards/level/keys.h"

const void *card_defaults(void)
{
    static struct kind_draft draft;
    draft.kind = cards_kind_defaults(&cards_level_defaults);
    return &draft;
}
