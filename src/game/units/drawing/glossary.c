#include "game/units/drawing/glossary.h"

#include "game/units/level/keys.h"

static const struct meaning level_meanings[] = {
    LABEL_MEANINGS,
    {"gather", GAME_TEXT("Whether the game begins with gathering on.")},
    {"solid", GAME_TEXT("Whether units block each other from the start.")},
    {"goals", GAME_TEXT("Whether a unit gathers on any mark, or on one of its own.")},
    {"mud", GAME_TEXT("The ticks that a step into mud takes.")},
    {"water", GAME_TEXT("The ticks that a step into water takes.")},
    {"units", GAME_TEXT("Units put on random cells: a number, or a range like 1 to 5.")},
    {"marks", GAME_TEXT("Marks put on random cells.")},
    {"side", GAME_TEXT("The side of a generated field: a number, or a range like 5 to 10.")},
    {"width", GAME_TEXT("The width of a generated field, in place of the side.")},
    {"height", GAME_TEXT("The height of a generated field, in place of the side.")},
    {"terrain", GAME_TEXT("What a generated field is filled with.")},
    {"corridor", GAME_TEXT("The width of a maze's passages.")},
    {"loops", GAME_TEXT("The chance that a junction of a maze tries one more opening.")},
    {"rock", GAME_TEXT("The share of a cave that is rock before it is smoothed.")},
    BUILT_IN_MEANINGS,
    {0},
};

static const struct meaning puzzle_meanings[] = {
    {"cubes", GAME_TEXT("How many cubes the player has.")},
    {"hint", GAME_TEXT("A line of advice.")},
    {"par", GAME_TEXT("The length of walk that wins. Saving a puzzle writes it.")},
    {"solution", GAME_TEXT("Cubes that reach par. Saving a puzzle writes them.")},
    {"proved", GAME_TEXT("Whether par is the best there is. Saving a puzzle writes it.")},
    {"width", GAME_TEXT("The width of a generated course.")},
    {"height", GAME_TEXT("The height of a generated course.")},
    {"checkpoints", GAME_TEXT("How many checkpoints a generated course has.")},
    {"walls", GAME_TEXT("The chance of a wall in each cell of a generated course, up to 30%.")},
    {0},
};

static const struct meaning lab_meanings[] = {
    {"start", GAME_TEXT("The cell where the searches begin, as X, Y.")},
    {"goal", GAME_TEXT("The cell that they look for.")},
    {"diagonals", GAME_TEXT("Whether steps may be diagonal.")},
    {"panes", GAME_TEXT("How many panes are open.")},
    {"pane_*", GAME_TEXT("A method, perhaps a heuristic, and perhaps a weight in percent.")},
    {0},
};

static const struct meaning lesson_meanings[] = {
    {"task_text", GAME_TEXT("What the player is to do.")},
    {"tools", GAME_TEXT("The commands that the player may use.")},
    {"aims", GAME_TEXT("One to three comparisons that must hold, with commas between.")},
    {"hint", GAME_TEXT("A line of advice.")},
    {"moral_text", GAME_TEXT("What is said at the end.")},
    {"solution", GAME_TEXT("Commands that meet the aims, with commas between.")},
    {0},
};

const struct glossary units_glossaries[] = {
    {"units", &units_level_defaults, level_meanings},
    {"puzzle", &units_level_defaults.puzzle, puzzle_meanings},
    {"lab", NULL, lab_meanings},
    {"lesson", NULL, lesson_meanings},
    {0},
};
