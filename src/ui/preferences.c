/* From the stored settings to the stage, and back. */
#include "ui/preferences.h"

#include "game/memory.h"
#include "text/translate.h"
#include "ui/app_private.h"
#include "ui/widgets/dialogs.h"

#include <stdlib.h>
#include <string.h>

static struct keymap default_keymap(const struct game_screen *const *screens)
{
    struct keymap keymap = keymap_create();
    for (; *screens != NULL; screens++) {
        keymap_add(&keymap, (*screens)->words->rules->name, (*screens)->actions);
    }
    return keymap;
}

static struct key_binding *find_binding(const struct keymap *keymap, const struct binding *stored,
                                        struct game_error *error)
{
    const char **names = memory_allocate(keymap->count + 1, sizeof *names);
    size_t count = 0;
    struct key_binding *first = NULL;
    for (size_t index = 0; index < keymap->count; index++) {
        if (strcmp(keymap->bindings[index].scope, stored->game) == 0) {
            first = first != NULL ? first : &keymap->bindings[index];
            names[count++] = keymap->bindings[index].definition->name;
        }
    }
    const struct ini_span name = {stored->action, strlen(stored->action), stored->action_at};
    int32_t found = 0;
    const bool known = first != NULL
                           ? ini_choice(name, "action", names, &found, error)
                           : game_fail(error, stored->action_at,
                                       "no game called '%s' has keys to bind", stored->game);
    free(names);
    return known && first != NULL ? first + found : NULL;
}

/* A key may be taken from an action's defaults, but not from another line of the file. */
static bool check_keys(const struct keymap *keymap, const struct key_binding *binding,
                       const struct binding *stored, struct game_error *error)
{
    struct ini_span rest = {stored->keys, strlen(stored->keys), stored->keys_at};
    struct ini_span name;
    while (ini_next_word(&rest, &name)) {
        const uint32_t key = input_key_named(name.text, name.length);
        const struct key_binding *other = keymap_conflict(keymap, binding, key);
        if (key == 0 && !ini_span_is(name, KEYMAP_NO_KEYS)) {
            return game_fail(error, name.at, "there is no key called '%.*s'", INI_SPAN(name));
        }
        if (other != NULL && (other->chosen || keymap_is_fixed(key))) {
            return game_fail(error, name.at, "the key '%.*s' is already bound to '%s'",
                             INI_SPAN(name), other->definition->name);
        }
    }
    return true;
}

/* Binds all that can be bound, and reports the first that cannot. */
static bool bind_all(struct keymap *keymap, const struct settings *settings,
                     struct game_error *error)
{
    struct game_error later;
    struct game_error *report = error;
    for (size_t index = 0; index < settings->binding_count; index++) {
        const struct binding *stored = &settings->bindings[index];
        struct key_binding *binding = find_binding(keymap, stored, report);
        const bool bound = binding != NULL && check_keys(keymap, binding, stored, report) &&
                           (keymap_bind(keymap, binding, stored->keys) ||
                            game_fail(report, stored->keys_at, "an action takes at most %d keys",
                                      BINDING_KEY_LIMIT));
        report = bound ? report : &later;
    }
    return report == error;
}

bool preferences_check_keys(const struct settings *settings,
                            const struct game_screen *const *screens, struct game_error *error)
{
    struct keymap keymap = default_keymap(screens);
    const bool good = bind_all(&keymap, settings, error);
    keymap_free(&keymap);
    return good;
}

void app_apply_settings(struct app *app)
{
    const int32_t language = settings_get(app->store, SETTING_LANGUAGE);
    language_set(language == 0 ? language_from_environment() : (enum language)(language - 1));
    app->stage.pace = (enum pace)settings_get(app->store, SETTING_ANIMATION);
    keymap_free(&app->stage.keymap);
    app->stage.keymap = default_keymap(app->screens);
    struct game_error reported_at_start;
    bind_all(&app->stage.keymap, settings_stored(app->store), &reported_at_start);
}

void app_store_keys(struct app *app)
{
    struct buffer names = {0};
    for (size_t index = 0; index < app->stage.keymap.count; index++) {
        const struct key_binding *binding = &app->stage.keymap.bindings[index];
        buffer_clear(&names);
        binding_add_names(binding, &names);
        const char *defaults = binding->definition->keys;
        const bool is_default = defaults != NULL && defaults[0] != '\0'
                                    ? strcmp(buffer_text(&names), defaults) == 0
                                    : binding->key_count == 0;
        settings_bind(app->store, binding->scope, binding->definition->name,
                      is_default ? NULL : buffer_text(&names));
    }
    buffer_free(&names);
}

static void repair(void *context)
{
    struct app *app = context;
    settings_repair(app->store);
    app_apply_settings(app);
}

void app_report_settings(struct app *app)
{
    const struct settings *settings = settings_stored(app->store);
    const struct game_error *problem = settings_problem(app->store);
    struct game_error error;
    if (problem != NULL) {
        struct buffer text = {0};
        tr_error(&text, problem);
        buffer_format(&text, "\n\n%s", tr("The default settings are in force for now."));
        if (settings_has_good_copy(app->store)) {
            dialog_offer(&app->stage, tr("Settings"), buffer_text(&text),
                         tr("Use the last good copy"), repair, app);
        } else {
            dialog_tell(&app->stage, tr("Settings"), buffer_text(&text));
        }
        buffer_free(&text);
    } else if (settings->binding_count > 0 &&
               !preferences_check_keys(settings, app->screens, &error)) {
        dialog_error(&app->stage, tr("Settings"), &error);
    }
}
