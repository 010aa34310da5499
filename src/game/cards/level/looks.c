#include "game/cards/level/looks.h"

#include "game/cards/level/keys.h"
#include "game/cards/level/kinds.h"
#include "game/core/ink.h"
#include "game/utf8.h"

#include <string.h>

static bool is_picture(const char *art)
{
    const size_t width = strspn(art, "x.");
    int32_t rows = 1;
    while (strspn(art, "x.") == width && art[width] == '/') {
        art += width + 1;
        rows++;
    }
    return width > 0 && width <= CARDS_ART_WIDTH && rows <= CARDS_ART_HEIGHT &&
           strspn(art, "x.") == width && art[width] == '\0';
}

static bool is_one_character(const char *text)
{
    utf8_next(&text);
    return *text == '\0';
}

static bool check_face(const struct kind *kind, const struct ini *ini, struct game_error *error)
{
    if (kind->art[0] != '\0' && !is_picture(kind->art)) {
        return game_fail(error, cards_kind_locate(kind, ini, "art"),
                         "art is up to %d rows of up to %d x's and dots, all as long, with / "
                         "between them",
                         CARDS_ART_HEIGHT, CARDS_ART_WIDTH);
    }
    const bool is_bad_mark = kind->mark[0] != '\0' && !is_one_character(kind->mark);
    return !(is_bad_mark || strlen(kind->letter) > 1) ||
           game_fail(error, cards_kind_locate(kind, ini, is_bad_mark ? "mark" : "letter"),
                     "a mark is one character, and a letter is one of ASCII");
}

bool cards_looks_publish(struct kind *kind, const struct ini *ini, struct game_error *error)
{
    struct cards_kind *seen = &kind->seen;
    seen->id = kind->id;
    seen->face =
        cards_face_names[kind->face == FACE_OF_EFFECT ? (int32_t)seen->effect : kind->face];
    seen->colour = ink_names[kind->colour];
    seen->value_limit = kind->value_limit == VALUE_LIMIT ? 0 : kind->value_limit;
    seen->art = kind->art;
    seen->mark = kind->mark;
    seen->letter = kind->letter;
    seen->rules = buffer_text(&kind->written);
    seen->ability_name = !kind_hears(kind, ON_ABILITY)   ? ""
                         : seen->ability_name[0] == '\0' ? GAME_TEXT("Ability")
                                                         : seen->ability_name;
    seen->charge = kind_hears(kind, ON_ABILITY) ? seen->charge : 0;
    kind->as_player = *seen;
    kind->as_player.id = "player";
    kind->as_player.remains = &kind->as_player;
    return check_face(kind, ini, error);
}
