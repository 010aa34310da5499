/* What the cards and the hero do. Every number in it is read from the rules in force. */
#ifndef TEXT_CARDS_LEGEND_H
#define TEXT_CARDS_LEGEND_H

#include "game/cards.h"

enum { CARDS_FACT_SIZE = 32, CARDS_HERO_FACTS = 3 };

/* A rule in a word or two, translated: "Blade wear", "50%". */
struct cards_fact {
    const char *name;
    char value[CARDS_FACT_SIZE];
};

/* Fills in the rules that the hero changes, and returns how many those are. */
size_t cards_hero_facts(const struct cards_view *view, struct cards_fact facts[CARDS_HERO_FACTS]);

/* The percentage of new cards that are red. */
double cards_red_percent(const struct cards_view *view);

/* Whether the hero has an ability. */
bool cards_has_ability(const struct cards_view *view);

/* Whether a level has cards made of parts, whose outcome is then shown before the move. */
bool cards_is_composed(const void *state);

/* Appends what a hero's ability does. */
void cards_add_ability(struct buffer *out, const struct cards_kind *hero);

/* Appends a kind's description, and what the rules add to that. */
void cards_add_description(struct buffer *out, const void *state, const struct cards_kind *kind);

/* The same after its name. */
void cards_add_kind(struct buffer *out, const void *state, const struct cards_kind *kind);

/* Appends a line for each kind of card that the level uses, or an adventure has in play. */
void cards_add_legend(struct buffer *out, const void *state);

#endif
