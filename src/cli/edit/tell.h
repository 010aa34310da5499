/* The editor's questions, answered in plain lines and in JSON. None of them changes the level. */
#ifndef CLI_EDIT_TELL_H
#define CLI_EDIT_TELL_H

#include "cli/edit/desk.h"

/* These append to what the desk says. */
void edit_tell_greeting(struct edit_desk *desk);
void edit_tell_sheet(struct edit_desk *desk);
void edit_tell_brushes(struct edit_desk *desk);
void edit_tell_keys(struct edit_desk *desk);
void edit_tell_help(struct edit_desk *desk);

/* These add a member to an open object: `state`, `brushes`, `keys`, `verdict` and `text`. */
void edit_describe_state(struct edit_desk *desk, struct json *json);
void edit_describe_brushes(struct edit_desk *desk, struct json *json);
void edit_describe_keys(struct edit_desk *desk, struct json *json);
void edit_describe_verdict(struct edit_desk *desk, struct json *json);
void edit_describe_text(struct edit_desk *desk, struct json *json);

#endif
