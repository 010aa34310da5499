/* What the keys of a level mean, for the editor's form. */
#ifndef GAME_CARDS_DRAWING_GLOSSARY_H
#define GAME_CARDS_DRAWING_GLOSSARY_H

#include "game/core/drawing.h"

extern const struct glossary cards_glossaries[];

#endif
