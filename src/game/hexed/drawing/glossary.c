#include "game/hexed/drawing/glossary.h"

#include "game/hexed/content/sections.h"
#include "game/hexed/floor/block.h"
#include "game/hexed/floor/drawn.h"

static const struct meaning level_meanings[] = {
    {"health", GAME_TEXT("The hero's health at the start.")},
    {"weapon", GAME_TEXT("The item that is wielded at the start.")},
    {"pack", GAME_TEXT("Up to eight items carried at the start, with commas between.")},
    LABEL_MEANINGS,
    {"ending_text", GAME_TEXT("What is shown after a win.")},
    {"floors", GAME_TEXT("The number of the last floor.")},
    {"camp", GAME_TEXT("Whether a run starts on floor 0.")},
    {"hexes", GAME_TEXT("Whether each descent forces a hex.")},
    {"candle", GAME_TEXT("The AP allowed on a floor; 0 for no candle.")},
    {"gold", GAME_TEXT("The gold at the start.")},
    {"hero", GAME_TEXT("Who goes down, unless another is chosen.")},
    {"size", GAME_TEXT("The side of a generated floor, a multiple of 7.")},
    {"inheritance", GAME_TEXT("Whether runs take from and leave to each other.")},
    {"sight", GAME_TEXT("How far the hero sees.")},
    {"rest", GAME_TEXT("What a descent heals.")},
    {"growth", GAME_TEXT("Percent more health for enemies by the last floor.")},
    {"step_cost", GAME_TEXT("The AP of a step.")},
    {"wait_cost", GAME_TEXT("The AP of waiting.")},
    {"shove_cost", GAME_TEXT("The AP of a shove.")},
    {"handle_cost", GAME_TEXT("The AP of the pack, interacting, wielding and dropping.")},
    {"impact", GAME_TEXT("The damage to an enemy that is thrown against something.")},
    {"fall", GAME_TEXT("The damage to the hero when thrown at a pit.")},
    {"guard_distance", GAME_TEXT("An awake enemy within so many steps shuts the exit.")},
    {"candle_per_gold", GAME_TEXT("The AP left on the candle that make one gold.")},
    {"stalker", GAME_TEXT("The enemy that comes when the candle goes out.")},
    {"hex_limit", GAME_TEXT("How many hexes can be carried.")},
    {"hexes_stay", GAME_TEXT("Whether a broken hex stops counting towards that limit.")},
    {"refusal", GAME_TEXT("The candle that it costs to take no hex; 0 if one must be taken.")},
    {"fresh_offers", GAME_TEXT("Whether an offer leaves out what the last one had.")},
    {"routes", GAME_TEXT("Whether each descent offers two floors.")},
    {"squads", GAME_TEXT("Whether the enemies of a block wake together.")},
    {"surprises", GAME_TEXT("How many surprises a run has at least.")},
    {"more_surprises", GAME_TEXT("How many more it may have.")},
    {"event_objects", GAME_TEXT("The objects for a region's events.")},
    {"corpse", GAME_TEXT("The object that is placed where the last run died.")},
    {"legacy_gold", GAME_TEXT("Starting gold for each floor that the deepest run reached.")},
    {"trail", GAME_TEXT("The terrain that a trail leaves.")},
    {0},
};

static const struct meaning floor_meanings[] = {
    {"awake", GAME_TEXT("Whether its enemies start awake.")},
    {"name", GAME_TEXT("What the floor is called.")},
    {"region", GAME_TEXT("The region whose look, terrain and legend it takes.")},
    {"candle", GAME_TEXT("The AP allowed on this floor; 0 for no candle.")},
    {"puzzle", GAME_TEXT("Accept it even if the exit takes a lever, a blow or a wound to reach.")},
    {"legend", GAME_TEXT("What its characters stand for. Painting adds to it.")},
    {"rule", GAME_TEXT("The feature that holds here.")},
    {"ink", GAME_TEXT("Its colour.")},
    {"dealt", GAME_TEXT("With no, it is left out.")},
    {"wall_colour", GAME_TEXT("The colour of walls, as six hexadecimal digits.")},
    {"ground_colour", GAME_TEXT("The colour of the ground, as six hexadecimal digits.")},
    {"ambient", GAME_TEXT("The light that needs no source, as six hexadecimal digits.")},
    {"wall_pattern", GAME_TEXT("Up to eight characters to repeat along a lit wall.")},
    {"wall_symbol", GAME_TEXT("One character, for walls with few colours.")},
    {"ground_symbol", GAME_TEXT("One character, for bare floor.")},
    {0},
};

static const struct meaning block_meanings[] = {
    {"region", GAME_TEXT("The region that it belongs to.")},
    {"role", GAME_TEXT("What it is used for. A boss's block may be 14 by 14.")},
    {"weight", GAME_TEXT("How often it is chosen among those that fit.")},
    {"depth", GAME_TEXT("The first floor on which it appears.")},
    {"always", GAME_TEXT("Put it on every generated floor, to try it out.")},
    {"legend", GAME_TEXT("What its characters stand for. Painting adds to it.")},
    {"dealt", GAME_TEXT("With no, it is left out.")},
    {0},
};

const struct glossary hexed_glossaries[] = {
    {"hexed", &hexed_tuning_defaults, level_meanings},
    {"floor", &floor_drawn_defaults, floor_meanings},
    {"block", &floor_block_defaults, block_meanings},
    {0},
};
