/* What several shared scenes draw or say alike. */
#ifndef UI_SCENES_PARTS_H
#define UI_SCENES_PARTS_H

#include "ui/play/play_private.h"
#include "ui/widgets/menu.h"

/* Draws the top row: a title in an ink, a subtitle that may be cut, and a note on the right. */
void parts_draw_header(struct canvas *canvas, struct rect row, const char *title, uint32_t colour,
                       const char *subtitle, const char *note);

/* Draws the program's name in the games' inks: in large letters, or at scale 0 on one row. */
void parts_draw_logo(const struct app *app, struct canvas *canvas, struct rect area, int32_t scale);

/* Draws a top row that has a tab for each game. */
void parts_draw_tabs(const struct app *app, struct canvas *canvas, struct rect row,
                     const char *heading, size_t chosen);

/* Whether an intent turns to another of those tabs, which is then in `*chosen`. */
bool parts_turn_tab(const struct app *app, const struct intent *intent, size_t *chosen);

/* Appends a session's level name, or the date of its daily game. */
void parts_name_game(const struct session *session, struct buffer *out);

/* The same, with its seed. */
void parts_identify_game(const struct session *session, struct buffer *out);

/* The name of a listed level. */
const char *parts_level_name(const struct level_entry *level);

/* The name of the level with this id; for one that is not listed, the end of its id. */
const char *parts_name_level_id(const struct level_list *levels, const char *id);

/* Draws a picture as it is now, given when it started. */
void parts_draw_picture(const struct stage *stage, struct canvas *canvas,
                        const struct screen_picture *picture, struct rect area, struct rect focus,
                        int64_t started);

/* When its next frame is due, or TIME_NEVER once it rests. */
int64_t parts_picture_deadline(const struct stage *stage, const struct screen_picture *picture,
                               int64_t started);

/* Adds the hints for choosing from a menu. */
void parts_hint_menu(struct hints *hints);

#endif
