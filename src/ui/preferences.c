#include "ui/preferences.h"

#include "game/format/ini_pair.h"
#include "game/memory.h"
#include "text/translate.h"
#include "ui/app_private.h"
#include "ui/editor/editor.h"
#include "ui/widgets/dialogs.h"

#include <stdlib.h>
#include <string.h>

static struct keymap default_keymap(const struct game_screen *const *screens)
{
    struct keymap keymap = keymap_create();
    for (; *screens != NULL; screens++) {
        keymap_add(&keymap, (*screens)->words->rules->name, (*screens)->actions);
    }
    keymap_add(&keymap, EDITOR_SCOPE, editor_actions);
    return keymap;
}

static struct key_binding *find_binding(const struct keymap *keymap, const char *game,
                                        struct ini_span action, struct game_error *error)
{
    const char **names = memory_allocate(keymap->count + 1, sizeof *names);
    size_t count = 0;
    struct key_binding *first = NULL;
    for (size_t index = 0; index < keymap->count; index++) {
        if (strcmp(keymap->bindings[index].scope, game) == 0) {
            first = first != NULL ? first : &keymap->bindings[index];
            names[count++] = keymap->bindings[index].definition->name;
        }
    }
    int32_t found = 0;
    const bool known =
        first != NULL ? ini_choice(action, "action", names, &found, error)
                      : game_fail(error, action.at, "no game called '%s' has keys to bind", game);
    free(names);
    return known && first != NULL ? first + found : NULL;
}

/* A key may be taken from an action's defaults, but not from another line of the file. */
static bool check_keys(const struct keymap *keymap, const struct key_binding *binding,
                       struct ini_span rest, struct game_error *error)
{
    struct ini_span name;
    while (ini_next_word(&rest, &name)) {
        const uint32_t key = input_of_key(input_key_named(name.text, name.length)).latin;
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

static bool bind_one(struct keymap *keymap, const char *game, struct ini_pair pair,
                     struct game_error *error)
{
    struct key_binding *binding = find_binding(keymap, game, pair.key, error);
    if (binding != NULL && binding->chosen) {
        return true; /* a repeat, which the store reports; rebinding edits the first line */
    }
    return binding != NULL && check_keys(keymap, binding, pair.value, error) &&
           (keymap_bind(keymap, binding, pair.value) ||
            game_fail(error, pair.value.at, "an action takes at most %d keys", BINDING_KEY_LIMIT));
}

/* Binds all that can be bound, and reports the first that cannot. */
static bool bind_all(struct keymap *keymap, const struct settings *settings,
                     struct game_error *error)
{
    const struct ini *ini = settings->document.ini;
    struct game_error later;
    struct game_error *report = error;
    for (size_t index = 0; index < ini->section_count; index++) {
        const struct ini_section *section = &ini->sections[index];
        struct ini_pair pair;
        for (size_t next = 0;
             strcmp(section->kind, "keys") == 0 && ini_next_pair(section, &next, &pair);) {
            report = bind_one(keymap, section->name, pair, report) ? report : &later;
        }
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

void preferences_apply(struct app *app)
{
    settings_apply_language(app->store);
    app->stage.pace = (enum pace)settings_get(app->store, SETTING_ANIMATION);
    for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
        app->stage.settings[setting] = settings_get(app->store, setting);
    }
    keymap_free(&app->stage.keymap);
    app->stage.keymap = default_keymap(app->screens);
    struct game_error reported_at_start;
    bind_all(&app->stage.keymap, settings_stored(app->store), &reported_at_start);
}

static void store_binding(struct store *store, const struct key_binding *binding)
{
    struct buffer names = {0};
    binding_add_names(binding, &names);
    const bool is_default = strcmp(buffer_text(&names), binding->definition->keys) == 0;
    settings_bind(store, binding->scope, binding->definition->name,
                  is_default ? NULL : buffer_text(&names));
    buffer_free(&names);
}

void preferences_bind(struct app *app, struct key_binding *binding, const char *names)
{
    struct keymap *keymap = &app->stage.keymap;
    struct key_binding *before = memory_copy(keymap->bindings, keymap->count, sizeof *before);
    keymap_bind(keymap, binding, ini_span_of(names));
    for (size_t index = 0; index < keymap->count; index++) {
        const struct key_binding *after = &keymap->bindings[index];
        if (after == binding || after->key_count != before[index].key_count) {
            store_binding(app->store, after);
        }
    }
    free(before);
}

static void repair(void *context)
{
    struct app *app = context;
    settings_repair(app->store);
    preferences_apply(app);
}

void preferences_report(struct app *app)
{
    const struct settings *settings = settings_stored(app->store);
    const struct game_error *problem = settings_problem(app->store);
    struct game_error error;
    if (problem != NULL) {
        struct buffer text = {0};
        tr_error(&text, problem);
        buffer_format(&text, "\n\n%s", tr("Defaults stand in for whatever cannot be read."));
        if (settings_has_good_copy(app->store)) {
            dialog_offer(&app->stage, tr("Settings"), buffer_text(&text),
                         tr("Use the last good copy"), repair, app);
        } else {
            dialog_tell(&app->stage, tr("Settings"), buffer_text(&text));
        }
        buffer_free(&text);
    } else if (!preferences_check_keys(settings, app->screens, &error)) {
        dialog_error(&app->stage, tr("Settings"), &error);
    }
}
