/* Lists of levels, for menus and `troika levels`. */
#include "store/levels/levels_private.h"

#include "game/core/label.h"
#include "game/memory.h"
#include "store/disk/file.h"
#include "store/levels/builtin.h"
#include "store/store_private.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { SKIMMED_SIZE = 64 * 1024 }; /* the part of a file in which its name is looked for */

static void free_info(struct game_level_info *info)
{
    free((void *)info->name);
    free((void *)info->description);
    free((void *)info->group);
}

static void set_info(struct level_entry *entry, struct game_level_info info)
{
    info.name = memory_copy_text(info.name);
    info.description = memory_copy_text(info.description);
    info.group = memory_copy_text(info.group);
    free_info(&entry->info);
    entry->info = info;
}

/* Takes the level over. NULL stands for one that could not be read. */
static void fill_in(struct level_entry *entry, struct level *level)
{
    const struct game_level_info broken = {
        .name = file_name(entry->id), .description = "", .group = ""};
    set_info(entry, level == NULL ? broken : *level_info(level));
    entry->is_skimmed = false;
    entry->is_broken = level == NULL;
    entry->fingerprint = level == NULL || entry->info.endless ? 0 : level_fingerprint(level);
    level_release(level);
}

void levels_complete(const struct store *store, const struct game_rules *rules,
                     struct level_entry *entry)
{
    struct game_error ignored;
    if (entry->is_skimmed) {
        fill_in(entry, levels_load(store, rules, entry->id, &ignored));
    }
}

static struct level_entry *add_skimmed(struct level_list *list, const struct game_rules *rules,
                                       const char *id, const struct game_source *source)
{
    struct game_error ignored;
    struct buffer text = {0};
    ini_decode(NULL, source->bytes, source->size < SKIMMED_SIZE ? source->size : SKIMMED_SIZE,
               &text, &ignored);
    struct ini *ini = ini_parse(NULL, text.bytes, text.length, &ignored);
    struct label label = label_skim(ini == NULL ? NULL : ini_find(ini, rules->name, ""));
    struct game_level_info info = {0};
    label.name = label.name.length > 0 ? label.name : ini_span_of(file_name(id));
    label_publish(&label, &info);
    list->entries =
        memory_reserve(list->entries, &list->capacity, list->count + 1, sizeof *list->entries);
    struct level_entry *entry = &list->entries[list->count++];
    *entry = (struct level_entry){memory_copy_text(id), .is_skimmed = true};
    set_info(entry, info);
    label_free(&label);
    ini_free(ini);
    buffer_free(&text);
    return entry;
}

static bool is_listed(const struct level_list *list, const char *id)
{
    for (size_t i = 0; i < list->count; i++) {
        if (strcmp(list->entries[i].id, id) == 0) {
            return true;
        }
    }
    return false;
}

/* Looks for the game's section without parsing, so that a file with a mistake is found too. */
static bool names_game(const struct game_source *source, const struct game_rules *rules)
{
    struct game_error ignored;
    struct buffer text = {0};
    ini_decode(NULL, source->bytes, source->size, &text, &ignored);
    bool found = false;
    for (const char *p = strchr(buffer_text(&text), '['); p != NULL && !found; p = strchr(p, '[')) {
        p += 1 + strspn(p + 1, " ");
        found = strncasecmp(p, rules->name, strlen(rules->name)) == 0;
    }
    buffer_free(&text);
    return found;
}

static void add_user_level(struct level_list *list, const struct game_rules *rules, const char *id,
                           const char *path, bool is_loose)
{
    struct game_error ignored;
    struct buffer bytes = {0};
    file_read(path, &bytes, &ignored);
    const struct game_source source = file_source(path, &bytes);
    if (!is_loose || names_game(&source, rules)) {
        struct level_entry *entry = add_skimmed(list, rules, id, &source);
        entry->is_user = true;
        /* A name that no id can hold will not lead back to the file. */
        if (levels_after(id, LEVELS_USER) == NULL) {
            fill_in(entry, levels_read(rules, id, path, &ignored));
        }
    }
    buffer_free(&bytes);
}

static void add_user_file(struct level_list *list, const struct store *store,
                          const struct game_rules *rules, const char *file, bool is_loose)
{
    struct buffer name = {0};
    struct buffer path = {0};
    char id[LEVEL_ID_SIZE];
    buffer_add_bytes(&name, file, strlen(file) - strlen(LEVELS_SUFFIX));
    levels_make_id(LEVELS_USER, name.bytes, id);
    if (!(is_loose && is_listed(list, id)) && levels_find_user(store, rules, name.bytes, &path)) {
        add_user_level(list, rules, id, path.bytes, is_loose);
    }
    buffer_free(&path);
    buffer_free(&name);
}

static void add_user_folder(struct level_list *list, const struct store *store,
                            const struct game_rules *rules, bool is_loose)
{
    struct buffer path = {0};
    const char *name = store_path(store, STORE_LEVELS, is_loose ? "" : rules->name, "", &path);
    DIR *folder = name == NULL ? NULL : opendir(name);
    buffer_free(&path);
    if (folder == NULL) {
        return;
    }
    for (const struct dirent *file = readdir(folder); file != NULL; file = readdir(folder)) {
        if (file->d_name[0] != '.' && file_has_suffix(file->d_name, LEVELS_SUFFIX)) {
            add_user_file(list, store, rules, file->d_name, is_loose);
        }
    }
    closedir(folder);
}

static int compare_entries(const void *left, const void *right)
{
    const struct level_entry *a = left;
    const struct level_entry *b = right;
    if (a->is_user != b->is_user) {
        return a->is_user ? 1 : -1;
    }
    if (!a->is_user && a->info.order != b->info.order) {
        return a->info.order < b->info.order ? -1 : 1;
    }
    return strcmp(a->id, b->id);
}

struct level_list levels_outline(const struct store *store, const struct game_rules *rules)
{
    struct level_list list = {0};
    for (const struct builtin_file *file = builtin_files; file->text != NULL; file++) {
        char id[BUILTIN_PATH_SIZE];
        if (builtin_is_level(file, rules, id)) {
            const struct game_source source = builtin_source(file);
            add_skimmed(&list, rules, id, &source);
        }
    }
    add_user_folder(&list, store, rules, false);
    add_user_folder(&list, store, rules, true);
    if (list.count > 0) {
        qsort(list.entries, list.count, sizeof *list.entries, compare_entries);
    }
    return list;
}

struct level_list levels_list(const struct store *store, const struct game_rules *rules)
{
    struct level_list list = levels_outline(store, rules);
    for (size_t i = 0; i < list.count; i++) {
        levels_complete(store, rules, &list.entries[i]);
    }
    return list;
}

const struct level_entry *levels_next(const struct level_list *list, const struct level *level)
{
    const char *group = level_info(level)->group;
    bool passed = false;
    for (size_t i = 0; group[0] != '\0' && i < list->count; i++) {
        const struct level_entry *entry = &list->entries[i];
        if (passed && !entry->is_user && strcmp(entry->info.group, group) == 0) {
            return entry;
        }
        passed = passed || strcmp(entry->id, level_id(level)) == 0;
    }
    return NULL;
}

void levels_list_free(struct level_list *list)
{
    for (size_t i = 0; i < list->count; i++) {
        free(list->entries[i].id);
        free_info(&list->entries[i].info);
    }
    free(list->entries);
    *list = (struct level_list){0};
}
