/* How a game's levels are drawn in the editor: the `drawing` of its table. Words are English. */
#ifndef GAME_CORE_DRAWING_H
#define GAME_CORE_DRAWING_H

#include "game/format/document.h"
#include "game/level.h"

enum { BRUSH_ID_SIZE = 72, TOKEN_SIZE = 32 };

/* Something that a cell can hold. */
struct brush {
    char id[BRUSH_ID_SIZE]; /* for commands: "wall" */
    char token[TOKEN_SIZE]; /* what a file has for it, before any number */
    const char *name;
    const char *description;
    const char *group;
    const char *section; /* the kind that has its keys, if a level may change them; or NULL */
    int32_t lowest;      /* the range of its number; at 0 there is none, and chance decides */
    int32_t highest;
    bool is_unique;    /* painting it moves it; with a number, the one of that number */
    bool is_alias;     /* another spelling of an earlier brush, which is read and never offered */
    bool is_unclaimed; /* it has no token yet: see `claim` */
    bool is_pinned;    /* it goes into no cell: see the sheet's `pin` */
    const void *thing; /* these two are for the game's screen, which draws it */
    int32_t variant;
};

/* `{0}` is empty and ready. The strings and things belong to the level that they came from. */
struct brushes {
    struct brush *items;
    size_t count;
    size_t capacity;
};

/* A cell that another section names by its place. It follows the cell when the sheet grows. */
struct pin {
    const char *section;
    const char *name; /* of what the game's screen shows there, with `number`; or NULL */
    int32_t number;
    bool is_target; /* of the pin before it */
    char letter;    /* that is shown there instead, or 0 */
    struct point cell;
    struct ini_span x; /* the two numbers in the file */
    struct ini_span y;
};

/* `{0}` is empty and ready. The strings belong to the file that they came from. */
struct pins {
    struct pin *items;
    size_t count;
    size_t capacity;
};

/* A kind of section whose lines are rows of cells. */
struct sheet_kind {
    const char *kind;
    const char *title;
    const char *adding; /* the menu's entry for a new one */
    const char *keys;   /* the kind of section, of the same name, that has its keys; or NULL */
    const char *blank;  /* the token that erasing leaves; "" in a list, which then closes up */
    const char *edge;   /* the token that runs round it, and stays outermost; or NULL */
    int32_t least;      /* a side; in a list, the count */
    int32_t most;
    bool has_words; /* its cells have spaces between them, and may be longer than a character */
    bool sets_size; /* the main section's `width` and `height`, if given, must match it */

    /* These three may all be NULL. The first adds its pins, in the order of the file. */
    void (*list_pins)(const struct ini *ini, struct pins *pins);
    /* Writes down a line that is drawn with a pinned brush. */
    bool (*pin)(struct document *document, struct point from, struct point to,
                struct game_error *error);
    /* Removes what that wrote on the covered cells, or with NULL on all. */
    bool (*unpin)(struct document *document, const struct grid *cover, struct game_error *error);
};

/* A level to start from: levels/GAME/blanks/ID.txt. */
struct blank {
    const char *id;
    const char *name;
    const char *description;
};

/* What a key means, in a sentence that leaves its range and default to the field. */
struct meaning {
    const char *key; /* with `*` at its end, every key that starts so */
    const char *text;
};

/* The keys of one kind of section, most wanted first. */
struct glossary {
    const char *kind;               /* "" for keys that mean the same in every named section */
    const void *defaults;           /* the struct that its fields are read into; may be NULL */
    const struct meaning *meanings; /* ends with `{0}` */
};

/* Keys that can do nothing in a file that has, or lacks, a section of another kind. */
struct idle_keys {
    const char *kind;
    const char *const *keys; /* ends with NULL */
    const char *other;
    bool is_lacking;
};

/* The sheet that is being drawn. */
struct sheet_view {
    const struct level *level; /* the last form of it that could be read, or else the default one */
    const struct ini *ini;     /* its own file as it is now */
    const struct sheet_kind *kind;
    const char *name;
};

struct game_drawing {
    const struct sheet_kind *sheets; /* each of these three ends with `{0}` */
    const struct blank *blanks;
    const struct glossary *glossaries;

    /* Adds all that a sheet can hold, group by group. The first is in hand at the start. */
    void (*list_brushes)(struct sheet_view sheet, struct brushes *brushes);
    /* Whether the level can take a new sheet of this kind. */
    bool (*can_add)(struct sheet_view sheet);
    /* Adds it, with whatever keys it needs, and appends its name. */
    bool (*add)(struct sheet_view sheet, struct document *document, struct buffer *name,
                struct game_error *error);

    /* The rest may be NULL. */

    const struct idle_keys *idle_keys; /* ends with `{0}` */
    const char *answer_section;        /* the one that has the appraiser's `answer_keys` */

    /* Gives an unclaimed brush a token, and writes that down in the file. */
    bool (*claim)(struct sheet_view sheet, struct document *document, struct brush *brush,
                  struct game_error *error);
    /* Whether this file's par is a wish of its author, and not the record of an answer. */
    bool (*wishes_par)(const struct ini *ini);
    /* Changes a copy of the file so that a trial comes to this sheet at once. */
    void (*stage)(struct sheet_view sheet, struct document *document);

    const char *bot;    /* that plays a level which is no puzzle */
    int32_t bot_stride; /* how many of its moves take a few milliseconds */
    bool (*can_be_won)(const void *level);
};

/* Appends a brush, and returns it for the rest to be filled in before the next. */
struct brush *brushes_add(struct brushes *brushes, const char *id, const char *token);

/* Whether a verb's arguments are these, such as "X Y". */
bool drawing_verb_takes(const struct game_verb *verb, const char *arguments);

/* The meanings that every game's main section shares. Those of built-in levels come last. */
/* clang-format off */
#define LABEL_MEANINGS \
    {"name", GAME_TEXT("What menus call the level. Without it, the name of its file.")}, \
    {"description", GAME_TEXT("A line about it, for menus and the help.")}
#define BUILT_IN_MEANINGS \
    {"group", GAME_TEXT("Built-in levels of one group share a submenu.")}, \
    {"order", GAME_TEXT("A built-in level's place in lists, lowest first.")}
/* clang-format on */

/* Whether a field takes a value. */
bool drawing_check_value(const struct field *field, const char *value, struct game_error *error);

/* Appends what a field is when no file mentions it, unless that only stands for "left out". */
void drawing_add_default(const struct field *field, const void *defaults, struct buffer *out);

#endif
