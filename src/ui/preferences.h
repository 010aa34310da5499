/* From the stored settings to the interface, and back. */
#ifndef UI_PREFERENCES_H
#define UI_PREFERENCES_H

#include "store/settings.h"
#include "ui/app.h"
#include "ui/input/keymap.h"

/* Puts the settings and the keys in force. */
void preferences_apply(struct app *app);

/* Opens a dialog about a settings file that cannot be read, or that binds a key wrongly. */
void preferences_report(struct app *app);

/* Gives an action of the keymap these keys, and stores it with any action that loses one. */
void preferences_bind(struct app *app, struct key_binding *binding, const char *names);

/* Fails at the first binding with an unknown action or key, or a key that another also claims. */
bool preferences_check_keys(const struct settings *settings,
                            const struct game_screen *const *screens, struct game_error *error);

#endif
