#include "game/hexed/play/verb.h"

/* A verb that has a key on the screen has that key as its short form. */
const struct game_verb hexed_verbs[HEXED_VERB_COUNT + 1] = {
    [HEXED_MOVE] = {"move", "DIR", GAME_TEXT("Step, or strike the enemy that stands there."), "m"},
    [HEXED_WAIT] = {"wait", "", GAME_TEXT("Let a moment pass."), "."},
    [HEXED_INVENTORY] = {"inventory", "", GAME_TEXT("Spend a moment to look through your pack."),
                         "i"},
    [HEXED_INTERACT] = {"interact", "[DIR]", GAME_TEXT("Take, open or talk to a neighbour."), "e"},
    [HEXED_CHOOSE] = {"choose", "N", GAME_TEXT("Take an option of the pending choice."), "c"},
    [HEXED_STRIKE] = {"strike", "DIR", GAME_TEXT("Strike as far as your weapon reaches."), "r"},
    [HEXED_SHOVE] = {"shove", "DIR", GAME_TEXT("Shove a neighbouring enemy."), "f"},
    [HEXED_USE] = {"use", "N [DIR]", GAME_TEXT("Use or wield an item of your pack."), NULL},
    [HEXED_DROP] = {"drop", "N", GAME_TEXT("Put an item down."), NULL},
    [HEXED_ABILITY] = {"ability", "[DIR]", GAME_TEXT("Use your active ability."), "z"},
    [HEXED_TRAVEL] = {"travel", "X Y", GAME_TEXT("Walk to a cell that you have seen."), "t",
                      .journey = true},
    [HEXED_EXPLORE] = {"explore", "", GAME_TEXT("Walk on until you see something new."), "o",
                       .journey = true},
    [HEXED_DESCEND] = {"descend", "", GAME_TEXT("Walk to the exit and take it."), "g",
                       .journey = true},
};
