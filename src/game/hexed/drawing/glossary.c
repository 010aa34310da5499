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
    BUILT_IN_MEANINGS,
    {0},
};

static const struct meaning floor_meanings[] = {
    {"awake", GAME_TEXT("Whether its enemies start awake.")},
    {"name", GAME_TEXT("What the floor is called.")},
    {"region", GAME_TEXT("The region whose look, terrain and legend it takes.")},
    {"candle", GAME_TEXT("The AP allowed on this floor; 0 for no candle.")},
    {"puzzle", GAME_TEXT("Accept it even if the exit takes a lever, a blow or a wound to reach.")},
    {"legend", GAME_TEXT("What its characters stand for. Painting adds to it.")},
    {"ink", GAME_TEXT("Its colour.")},
    {"dealt", GAME_TEXT("With no, it is left out.")},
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

static const struct meaning enemy_meanings[] = {
    {"health", GAME_TEXT("Its health on the first floor.")},
    {"step", GAME_TEXT("The AP of its step.")},
    {"notice", GAME_TEXT("How near it must see the hero to wake.")},
    {"gait", GAME_TEXT("How it moves when it has nothing to announce.")},
    {"actions*", GAME_TEXT("The actions that it can take, in this phase.")},
    {"phases", GAME_TEXT("How many equal shares its health is in.")},
    {"hint", GAME_TEXT("How to answer it.")},
    {0},
};

static const struct meaning terrain_meanings[] = {
    {"role", GAME_TEXT("What it is for, whatever it looks like.")},
    {"solid", GAME_TEXT("Whether nobody can enter it.")},
    {"opaque", GAME_TEXT("Whether it blocks sight.")},
    {"pit", GAME_TEXT("Whether it kills an enemy that cannot fly.")},
    {"grate", GAME_TEXT("Whether bolts pass though it is solid.")},
    {"slippery", GAME_TEXT("Whether a thrown body slides on.")},
    {"lasts", GAME_TEXT("The AP until it fades, once laid in play; 0 for never.")},
    {"faded", GAME_TEXT("The terrain that it becomes in this way.")},
    {"trodden", GAME_TEXT("The terrain that it becomes in this way.")},
    {"broken", GAME_TEXT("The terrain that it becomes in this way.")},
    {"burnt", GAME_TEXT("The terrain that it becomes in this way.")},
    {"switched", GAME_TEXT("The terrain that it becomes in this way.")},
    {"shifted", GAME_TEXT("The terrain that it becomes in this way.")},
    {0},
};

static const struct meaning item_meanings[] = {
    {"weapon", GAME_TEXT("Whether it is wielded, and is then the hero's strike.")},
    {"improvements", GAME_TEXT("One or two weapons that a smith can make of it.")},
    {0},
};

static const struct meaning object_meanings[] = {
    {"say*", GAME_TEXT("One of its lines.")},
    {"solid", GAME_TEXT("With no, it also acts when stepped on.")},
    {"once", GAME_TEXT("Whether it is used up.")},
    {"role", GAME_TEXT("The choice that it opens, if any.")},
    {"offers", GAME_TEXT("The actions that it offers.")},
    {"wares", GAME_TEXT("How many random items a shop has.")},
    {"stock", GAME_TEXT("One more item that it always has.")},
    {"relics", GAME_TEXT("How many random relics a shop has.")},
    {"lasts", GAME_TEXT("The AP after which a cache shuts; 0 for never.")},
    {"earned", GAME_TEXT("Whether it is a person who must first be freed.")},
    {"rescue_text", GAME_TEXT("What they say when they are freed.")},
    {0},
};

static const struct meaning hex_meanings[] = {
    {"curse", GAME_TEXT("What the player reads about the curse.")},
    {"gift", GAME_TEXT("What the player reads about the gift.")},
    {"curse_traits", GAME_TEXT("What the curse changes.")},
    {"gift_traits", GAME_TEXT("What the gift changes.")},
    {"curse_on_*", GAME_TEXT("The curse's triggers for this moment.")},
    {"gift_on_*", GAME_TEXT("The gift's triggers for this moment.")},
    {0},
};

static const struct meaning tier_meanings[] = {
    {"rank", GAME_TEXT("A win opens the tiers of the next rank; -1 for an easier one.")},
    {"with", GAME_TEXT("A tier whose traits and triggers hold as well.")},
    {0},
};

static const struct meaning hero_meanings[] = {
    {"weapon", GAME_TEXT("The item that is wielded at the start.")},
    {"ability", GAME_TEXT("The hero's active ability.")},
    {0},
};

static const struct meaning mark_meanings[] = {
    {"health", GAME_TEXT("Percent more health for the enemy that bears it.")},
    {0},
};

static const struct meaning feature_meanings[] = {
    {"role", GAME_TEXT("Whether a region or floor names it, or chance draws it.")},
    {"holds", GAME_TEXT("Objects, one of which is placed in a quiet room.")},
    {"guarded", GAME_TEXT("Whether that one is placed beside the largest squad instead.")},
    {"elites", GAME_TEXT("How many enemies get a mark.")},
    {"species", GAME_TEXT("Whether all enemies but bosses become one kind.")},
    {0},
};

static const struct meaning ending_meanings[] = {
    {"ending_text", GAME_TEXT("What is shown after a win.")},
    {"floor", GAME_TEXT("A drawn floor beyond the last, to be played first; 0 for none.")},
    {0},
};

static const struct meaning region_meanings[] = {
    {"from", GAME_TEXT("Its first floor. It lasts until another begins.")},
    {"boss_floor", GAME_TEXT("The floor that has its boss; 0 for none.")},
    {"shop_floor", GAME_TEXT("The floor that has its shop; 0 for none.")},
    {"extra_candle", GAME_TEXT("AP added to the candle on each of its floors.")},
    {"boss_candle", GAME_TEXT("AP added to the candle on the boss's floor.")},
    {"enemies", GAME_TEXT("The most enemies for every nine blocks of its first floor.")},
    {"more_enemies", GAME_TEXT("How many more on each later floor.")},
    {"crowd", GAME_TEXT("The most enemies in two blocks that are joined.")},
    {"elites", GAME_TEXT("The chance of an elite on a floor.")},
    {"events", GAME_TEXT("The chance of an event on a floor.")},
    {"loops", GAME_TEXT("The chance of a loop for every nine blocks.")},
    {"halls", GAME_TEXT("The chance that two joined blocks open every way that they share.")},
    {"doors", GAME_TEXT("The chance of a door in a narrow link.")},
    {"wall", GAME_TEXT("The terrain that # stands for.")},
    {"ground", GAME_TEXT("The terrain that a dot stands for.")},
    {"door", GAME_TEXT("The terrain of its doors.")},
    {"legend", GAME_TEXT("What characters stand for in all its blocks.")},
    {0},
};

static const struct meaning common_meanings[] = {
    {"effects", GAME_TEXT("What it does, in order, such as: damage 2, push 1.")},
    {"cost", GAME_TEXT("The AP that it takes.")},
    {"shape", GAME_TEXT("The cells that it reaches.")},
    {"range", GAME_TEXT("How far it reaches.")},
    {"quirks", GAME_TEXT("What is special about the enemy, with commas between.")},
    {"bounty", GAME_TEXT("The gold for killing it.")},
    {"traits", GAME_TEXT("What it changes while it is carried.")},
    {"intent_text", GAME_TEXT("The verb that announces it.")},
    {"tracking", GAME_TEXT("Whether it is aimed anew after each of the hero's actions.")},
    {"uses", GAME_TEXT("How often it may be taken; 0 for always.")},
    {"cooldown", GAME_TEXT("The AP until it can be used again.")},
    {"price", GAME_TEXT("Its price in gold.")},
    {"burns", GAME_TEXT("Its price in AP of candle.")},
    {"name", GAME_TEXT("What the player reads as its name.")},
    {"description", GAME_TEXT("What the player reads about it.")},
    {"say*", GAME_TEXT("One of its lines.")},
    {"glyph", GAME_TEXT("Its one ASCII character.")},
    {"symbol", GAME_TEXT("One or two characters for terminals with Unicode.")},
    {"ink", GAME_TEXT("Its colour.")},
    {"sprite", GAME_TEXT("Its picture: a word for each row, and a letter for each pixel.")},
    {"portrait", GAME_TEXT("The same, larger, for the panel.")},
    {"light", GAME_TEXT("The radius of the light that it sheds.")},
    {"light_colour", GAME_TEXT("The colour of that light, as six hexadecimal digits.")},
    {"weight", GAME_TEXT("How often it is chosen among those that fit.")},
    {"depth", GAME_TEXT("The first floor on which it appears.")},
    {"until", GAME_TEXT("The last floor on which it appears.")},
    {"dealt", GAME_TEXT("With no, it is left out.")},
    {"feat", GAME_TEXT("The words that say how to earn it.")},
    {"deed", GAME_TEXT("What is counted for a feat.")},
    {"goal", GAME_TEXT("How many times that deed must be done.")},
    {"charge_text", GAME_TEXT("What its charge is called.")},
    {"edition", GAME_TEXT("The edition that it came with. It is filled in by itself.")},
    {"on_*", GAME_TEXT("Triggers for this moment, as in: if CONDITION: EFFECT, EFFECT.")},
    {"enemy_on_*", GAME_TEXT("Triggers that every enemy gets for this moment.")},
    {"rule", GAME_TEXT("The feature that holds here.")},
    {"wall_colour", GAME_TEXT("The colour of walls, as six hexadecimal digits.")},
    {"ground_colour", GAME_TEXT("The colour of the ground, as six hexadecimal digits.")},
    {"ambient", GAME_TEXT("The light that needs no source, as six hexadecimal digits.")},
    {"wall_pattern", GAME_TEXT("Up to eight characters to repeat along a lit wall.")},
    {"wall_symbol", GAME_TEXT("One character, for walls with few colours.")},
    {"ground_symbol", GAME_TEXT("One character, for bare floor.")},
    {0},
};

const struct glossary hexed_glossaries[] = {
    {"hexed", &hexed_tuning_defaults, level_meanings},
    {"floor", &floor_drawn_defaults, floor_meanings},
    {"block", &floor_block_defaults, block_meanings},
    {"enemy", NULL, enemy_meanings},
    {"terrain", NULL, terrain_meanings},
    {"item", NULL, item_meanings},
    {"object", NULL, object_meanings},
    {"hex", NULL, hex_meanings},
    {"tier", NULL, tier_meanings},
    {"hero", NULL, hero_meanings},
    {"mark", NULL, mark_meanings},
    {"feature", NULL, feature_meanings},
    {"ending", NULL, ending_meanings},
    {"region", NULL, region_meanings},
    {"", NULL, common_meanings},
    {0},
};
