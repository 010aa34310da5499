/* The keys of the settings file, for those who check one without opening the interface. */
#ifndef UI_PREFERENCES_H
#define UI_PREFERENCES_H

#include "store/settings.h"
#include "ui/screen.h"

/* Fails at the first binding with an unknown action or key, or a key that another also claims. */
bool preferences_check_keys(const struct settings *settings,
                            const struct game_screen *const *screens, struct game_error *error);

#endif
