#include "ui/draw/ascii.h"

#include "game/memory.h"

#include <stdlib.h>

struct stand_in {
    uint32_t symbol;
    char ascii;
};

/* Sorted by symbol. */
static const struct stand_in stand_ins[] = {
    {0xA0, ' '},  {U'¡', '!'}, {U'¢', 'c'}, {U'£', 'L'}, {U'¤', '$'}, {U'¥', 'Y'},  {U'¦', '|'},
    {U'§', 'S'},  {U'«', '"'}, {U'¬', '-'}, {U'°', 'o'}, {U'±', '+'}, {U'¶', 'P'},  {U'·', '.'},
    {U'»', '"'},  {U'¿', '?'}, {U'×', 'x'}, {U'÷', '/'}, {U'–', '-'}, {U'—', '-'},  {U'‘', '\''},
    {U'’', '\''}, {U'“', '"'}, {U'”', '"'}, {U'„', '"'}, {U'†', '!'}, {U'‡', '!'},  {U'•', '*'},
    {U'…', '~'},  {U'‹', '<'}, {U'›', '>'}, {U'‼', '!'}, {U'№', '#'}, {U'←', '<'},  {U'↑', '^'},
    {U'→', '>'},  {U'↓', 'v'}, {U'↔', '-'}, {U'↕', '|'}, {U'−', '-'}, {U'∙', '.'},  {U'√', 'v'},
    {U'∞', '8'},  {U'∩', 'n'}, {U'≈', '~'}, {U'≡', '='}, {U'≤', '<'}, {U'≥', '>'},  {U'⌂', '^'},
    {U'─', '-'},  {U'━', '-'}, {U'│', '|'}, {U'┃', '|'}, {U'┄', '-'}, {U'┅', '-'},  {U'┆', '|'},
    {U'┇', '|'},  {U'┈', '-'}, {U'┉', '-'}, {U'┊', '|'}, {U'┋', '|'}, {U'╌', '-'},  {U'╍', '-'},
    {U'╎', '|'},  {U'╏', '|'}, {U'═', '='}, {U'║', '|'}, {U'╱', '/'}, {U'╲', '\\'}, {U'╳', 'X'},
    {U'╴', '-'},  {U'╵', '|'}, {U'╶', '-'}, {U'╷', '|'}, {U'╸', '-'}, {U'╹', '|'},  {U'╺', '-'},
    {U'╻', '|'},  {U'▀', '"'}, {U'▁', '_'}, {U'▂', '_'}, {U'▃', '-'}, {U'▄', '='},  {U'▅', '='},
    {U'░', '.'},  {U'▒', ':'}, {U'▔', '"'}, {U'■', '#'}, {U'□', 'o'}, {U'▪', '*'},  {U'▫', '.'},
    {U'▬', '='},  {U'▮', '#'}, {U'▯', '.'}, {U'▲', '^'}, {U'△', '^'}, {U'▴', '^'},  {U'▶', '>'},
    {U'▷', '>'},  {U'▸', '>'}, {U'►', '>'}, {U'▼', 'v'}, {U'▽', 'v'}, {U'▾', 'v'},  {U'◀', '<'},
    {U'◁', '<'},  {U'◂', '<'}, {U'◄', '<'}, {U'◆', '*'}, {U'◇', 'o'}, {U'◊', 'o'},  {U'○', 'o'},
    {U'◎', 'O'},  {U'●', 'O'}, {U'◦', '.'}, {U'★', '*'}, {U'☆', '.'}, {U'☺', '@'},  {U'☻', '@'},
    {U'♠', '^'},  {U'♡', '.'}, {U'♣', '&'}, {U'♥', '+'}, {U'♦', '*'}, {U'✓', '+'},  {U'✔', '+'},
    {U'✕', 'x'},  {U'✗', 'x'}, {U'✘', 'x'},
};

/* What is left of each range of symbols. The first that holds a character counts. */
static const struct {
    uint32_t first;
    uint32_t last;
    char ascii;
} ranges[] = {
    {0x2500, 0x257F, '+'},   /* box drawing */
    {0x2580, 0x259F, '#'},   /* blocks */
    {0x2000, 0x2BFF, '*'},   /* punctuation, arrows, shapes */
    {0x80, 0xBF, '*'},       /* Latin-1's signs */
    {0x1F000, 0x1FFFF, '*'}, /* emoji */
};

static int compare(const void *key, const void *entry)
{
    const uint32_t a = *(const uint32_t *)key;
    const uint32_t b = ((const struct stand_in *)entry)->symbol;
    return (a > b) - (a < b);
}

uint32_t ascii_fallback(uint32_t character)
{
    if (character < 0x80) {
        return character;
    }
    const struct stand_in *found =
        bsearch(&character, stand_ins, COUNT_OF(stand_ins), sizeof *stand_ins, compare);
    if (found != NULL) {
        return (uint32_t)found->ascii;
    }
    for (size_t index = 0; index < COUNT_OF(ranges); index++) {
        if (character >= ranges[index].first && character <= ranges[index].last) {
            return (uint32_t)ranges[index].ascii;
        }
    }
    return character;
}

uint32_t ascii_spell(uint32_t character)
{
    static const char capitals[] = "ABVGDEJZIYKLMNOPRSTUFHCCSS'Y'EUA";
    static const char small[] = "abvgdejziyklmnoprstufhccss'y'eua";
    if (character >= U'А' && character <= U'я') {
        return (uint32_t)(character < U'а' ? capitals[character - U'А'] : small[character - U'а']);
    }
    if (character == U'Ё' || character == U'ё') {
        return character == U'Ё' ? 'E' : 'e';
    }
    return character <= '~' ? character : '?';
}
