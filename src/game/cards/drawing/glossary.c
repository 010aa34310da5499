#include "game/cards/drawing/glossary.h"

#include "game/cards/level/keys.h"

static const struct meaning level_meanings[] = {
    {"goal",
     GAME_TEXT("What wins: the door, a health, no monsters, all coins, a boss, or lasting.")},
    {"health", GAME_TEXT("The player's health at the start.")},
    LABEL_MEANINGS,
    {"hero", GAME_TEXT("Who the player is. A hero may change a rule.")},
    {"refill", GAME_TEXT("The card that is dealt once the deck is out, such as stone.")},
    {"move_limit", GAME_TEXT("The game ends after so many moves; 0 for no limit.")},
    {"max_health", GAME_TEXT("Health never rises above it; 0 for no cap.")},
    {"goal_health", GAME_TEXT("The health that the goal of that name asks for.")},
    {"par", GAME_TEXT("The fewest moves that win. Saving a puzzle writes it.")},
    {"extras",
     GAME_TEXT("Kinds of card that are dealt beside green and red, with commas between.")},
    {"show_next", GAME_TEXT("Whether the next card is shown.")},
    {"start_level", GAME_TEXT("The first difficulty.")},
    {"points_per_move", GAME_TEXT("The points for each move.")},
    {"points_per_level", GAME_TEXT("The points that raise the difficulty by 1.")},
    {"red_chance_per_level", GAME_TEXT("A new card is red with this chance times the difficulty.")},
    {"red_chance_max", GAME_TEXT("The greatest chance of a red card.")},
    {"value_base", GAME_TEXT("The lowest number on a new card.")},
    {"value_per_level",
     GAME_TEXT("How much more a new card may have, for each level of difficulty.")},
    {"width", GAME_TEXT("The columns of a board that is not drawn.")},
    {"height", GAME_TEXT("The rows of a board that is not drawn.")},
    {"base", GAME_TEXT("A built-in level to start from, such as dungeon.")},
    {"fresh", GAME_TEXT("Whether each seed shuffles the board into a new puzzle of this par.")},
    {"planner_par", GAME_TEXT("Whether the planner's score on the seed is shown as par.")},
    {"coins", GAME_TEXT("The coins at the start.")},
    {"relics", GAME_TEXT("The relics held from the start.")},
    {"punch", GAME_TEXT("What a strike takes off a boss, beside the blade.")},
    {"acts", GAME_TEXT("The acts in order. They make the level an adventure.")},
    {"tiers", GAME_TEXT("The tiers of difficulty. A win on one opens the next.")},
    {"merchant", GAME_TEXT("The card that an act deals for its shop.")},
    {"fury_period", GAME_TEXT("While a boss waits, monsters grow by 1 every so many moves.")},
    {"shop_health", GAME_TEXT("How much health a shop sells at a time.")},
    {"health_price", GAME_TEXT("The price of that health.")},
    {"discard_price", GAME_TEXT("The price of taking a card out of the deck.")},
    {"restock_price", GAME_TEXT("The price of new wares.")},
    {0},
};

const struct glossary cards_glossaries[] = {
    {"cards", &cards_level_defaults, level_meanings},
    {0},
};
