#include "bench/hexed/loops.h"

#include "game/hexed/bots/loop.h"
#include "game/memory.h"

#include <stdio.h>
#include <stdlib.h>

enum { SHOWN_LIMIT = 12 }; /* finds for each boss, unless asked for all */

/* An id narrows only the list that it belongs to. */
enum list { LIST_BOSSES, LIST_ARMS, LIST_CHARMS, LIST_COUNT };

struct kit {
    int32_t arm;   /* a weapon, or a hero with their own */
    int32_t charm; /* a hex, a relic or HEXED_NONE */
    bool broken;
    bool found;
    struct loop loop;
};

struct hunt {
    const struct crew *crew;
    bool named[HEXED_DEFINITION_LIMIT];
    bool narrowed[LIST_COUNT];
    struct hexed_state arena;
    struct kit *kits;
    size_t kit_count;
};

static enum list list_of(const struct crew *crew, int32_t place)
{
    const struct hexed_definition *definition = &crew->content->definitions[place];
    if (definition->entry.kind == HEXED_KIND_ENEMY && (definition->quirks & QUIRK_BOSS) != 0) {
        return LIST_BOSSES;
    }
    if (definition->entry.weapon || definition->entry.kind == HEXED_KIND_HERO) {
        return LIST_ARMS;
    }
    return crew_is_gear(crew, place) ? LIST_CHARMS : LIST_COUNT;
}

static bool is_listed(const struct hunt *hunt, enum list list, int32_t place)
{
    return list_of(hunt->crew, place) == list && (hunt->named[place] || !hunt->narrowed[list]);
}

/* Counts the kits, and fills them in if there is room. */
static void list_kits(struct hunt *hunt)
{
    const struct hexed_level *content = hunt->crew->content;
    const int32_t count = content->first[HEXED_KIND_COUNT];
    hunt->kit_count = 0;
    for (int32_t arm = 0; arm < count; arm++) {
        for (int32_t charm = HEXED_NONE; charm < count && is_listed(hunt, LIST_ARMS, arm);
             charm++) {
            const bool listed = charm == HEXED_NONE || is_listed(hunt, LIST_CHARMS, charm);
            const bool hex =
                charm != HEXED_NONE && content->definitions[charm].entry.kind == HEXED_KIND_HEX;
            for (int32_t form = 0; listed && form <= hex; form++, hunt->kit_count++) {
                if (hunt->kits != NULL) {
                    hunt->kits[hunt->kit_count] = (struct kit){arm, charm, form > 0};
                }
            }
        }
    }
}

static void try_kit(void *task, struct level *level, size_t number)
{
    (void)level;
    const struct hunt *hunt = task;
    struct kit *kit = &hunt->kits[number];
    struct course course = hunt->crew->orders.course;
    course.gifts[course.gift_count++] = kit->arm;
    if (kit->charm != HEXED_NONE) {
        course.gifts[course.gift_count++] = kit->charm;
    }
    kit->found = loop_search(&hunt->arena, &course, kit->broken, &kit->loop);
}

static void print_find(const struct crew *crew, const struct kit *kit)
{
    struct buffer text = {0};
    loop_describe(&kit->loop, &text);
    printf("  %s with %s%s, %s\n", crew_id(crew, kit->arm), kit->broken ? "broken " : "",
           kit->charm == HEXED_NONE ? "nothing" : crew_id(crew, kit->charm), buffer_text(&text));
    buffer_free(&text);
}

/* What a weapon does alone, it is not shown doing with each charm. */
static bool search_boss(struct hunt *hunt, int32_t boss)
{
    const struct crew *crew = hunt->crew;
    size_t finds = 0;
    size_t shown = 0;
    int32_t best = 0;
    if (!loop_find_arena(crew->content, boss, &hunt->arena)) {
        printf("%s: no run meets it\n", crew_id(crew, boss));
        return false;
    }
    crew_share(crew, hunt->kit_count, try_kit, hunt);
    for (size_t i = 0; i < hunt->kit_count; i++) {
        finds += hunt->kits[i].found;
        best = hunt->kits[i].loop.best > best ? hunt->kits[i].loop.best : best;
    }
    printf("%s: loops with %zu of %zu kits", crew_id(crew, boss), finds, hunt->kit_count);
    if (finds == 0) {
        printf("; the best takes %d%% of its health", best);
    }
    printf("\n");
    bool alone = false;
    for (size_t i = 0; i < hunt->kit_count; i++) {
        const struct kit *kit = &hunt->kits[i];
        alone &= kit->charm != HEXED_NONE;
        if (kit->found && (crew->verbosity > 0 || (!alone && shown++ < SHOWN_LIMIT))) {
            print_find(crew, kit);
        }
        alone |= kit->found && kit->charm == HEXED_NONE;
    }
    fflush(stdout);
    return finds == 0;
}

bool loops_search(const struct crew *crew, char *const *ids, int count)
{
    struct hunt hunt = {crew};
    bool clean = true;
    if (crew->orders.course.gift_count > STEER_LIMIT - 2) {
        fprintf(stderr, "the search needs room for two gifts of its own\n");
        return false;
    }
    for (int i = 0; i < count; i++) {
        const int32_t place = hexed_content_find(crew->content, ids[i]);
        if (place == HEXED_NONE || list_of(crew, place) == LIST_COUNT) {
            fprintf(stderr, "'%s' is not a boss, hero, weapon, hex or relic\n", ids[i]);
            return false;
        }
        hunt.named[place] = true;
        hunt.narrowed[list_of(crew, place)] = true;
    }
    list_kits(&hunt);
    hunt.kits = memory_allocate(hunt.kit_count, sizeof *hunt.kits);
    list_kits(&hunt);
    for (int32_t i = 0; i < crew->content->first[HEXED_KIND_COUNT]; i++) {
        if (is_listed(&hunt, LIST_BOSSES, i)) {
            clean &= search_boss(&hunt, i);
        }
    }
    hexed_state_release(&hunt.arena);
    free(hunt.kits);
    return clean;
}
