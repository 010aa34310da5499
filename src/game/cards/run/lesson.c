#include "game/cards/run/lesson.h"

#include "game/cards/play/step.h"
#include "game/memory.h"

enum { LOW_HEALTH = 5, REMINDER_PERIOD = 4 };

static const char *const openings[] = {
    GAME_TEXT(
        "Take a card beside you. Hearts heal, monsters hurt, and a blade cuts them down first."),
    GAME_TEXT(
        "The next card is dealt where you stood. Leave monsters behind, and come back for hearts."),
    GAME_TEXT("Health has a limit, so a heart taken at full health is wasted. Fight while you are "
              "strong."),
    GAME_TEXT("Your ability takes no time, and moves charge it again. Monsters that it kills leave "
              "coins."),
    GAME_TEXT("Every card comes from your deck. Look at it to see what is still to be dealt."),
    GAME_TEXT("Gather coins: a merchant is on the way, and after the merchant a boss."),
};

const char *cards_run_lesson(const struct game *game)
{
    const struct run *run = &game->parts.run;
    if (!run->teaches || run->act > 0 || game->outcome != CARDS_PLAYING) {
        return NULL;
    }
    if (run->phase == CARDS_IN_SHOP) {
        return GAME_TEXT("A relic works for the rest of the run. A card joins your deck. Once "
                         "you go on, the merchant is gone.");
    }
    if (run->phase == CARDS_DISCARDING) {
        return GAME_TEXT(
            "A card that you discard is never dealt again. The act's own leave with it anyway.");
    }
    if (game->parts.has_threats) {
        return GAME_TEXT(
            "A blow lands on the marked cards after your next move. End it somewhere else.");
    }
    if (run->boss_full > 0) {
        return GAME_TEXT(
            "Move into the boss to strike it with fist and blade. It hits back, so come armed.");
    }
    if (game->moves < (int64_t)COUNT_OF(openings)) {
        return openings[game->moves];
    }
    if (game->health <= LOW_HEALTH) {
        return GAME_TEXT(
            "Your health is low. Look at what each move would leave before you make it.");
    }
    if (game->level->merchant != KIND_PLAYER && cards_lies_on_board(game, game->level->merchant)) {
        return GAME_TEXT("Step on the merchant to shop, once. You may gather more coins first.");
    }
    return cards_is_ready(game) && game->moves % REMINDER_PERIOD == 0
               ? GAME_TEXT("Your ability is ready. It charges no further while you save it.")
               : NULL;
}
