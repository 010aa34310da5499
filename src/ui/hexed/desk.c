#include "ui/hexed/desk.h"

#include "text/translate.h"
#include "ui/hexed/log.h"
#include "ui/hexed/plan/ghost.h"

#include <string.h>

enum { NEAR = 20 }; /* all of a usual floor */

bool desk_is_ghost(const struct desk *desk)
{
    return hexed_plan_session(&desk->plan) != NULL;
}

bool desk_is_fighting(const struct desk *desk)
{
    return desk->foes.count > 0 && desk->foes.items[0].awake;
}

const struct session *desk_session(const struct desk *desk)
{
    return desk_is_ghost(desk) ? hexed_plan_session(&desk->plan) : play_session(desk->play);
}

static void price_journeys(struct desk *desk)
{
    desk->route.steps = 0;
    desk->exploring.steps = 0;
    desk->leaving.steps = 0;
    if (desk->outlook.count > 0 && !desk_is_fighting(desk) && !desk_is_ghost(desk)) {
        desk->exploring = hexed_trip(desk->state, &(struct game_command){HEXED_EXPLORE});
        desk->leaving = hexed_trip(desk->state, &(struct game_command){HEXED_DESCEND});
    }
}

static void preview(struct desk *desk)
{
    const struct session *session = desk_session(desk);
    if (session_status(session).over || desk->plan.reach != HEXED_REACH_KNOWN ||
        desk->choice.kind != HEXED_CHOICE_NONE) {
        desk->outlook.count = 0;
    } else if (desk->mode == DESK_AIMING) {
        hexed_outlook_around(&desk->outlook, session, &desk->foes, desk->aim);
    } else {
        hexed_outlook_gather(&desk->outlook, session, &desk->foes);
    }
}

static void note_ground(struct desk *desk, const struct hexed_cell_view *cell)
{
    const struct hexed_entry *terrain = cell->terrain;
    if (terrain == NULL ||
        (terrain->role != HEXED_TERRAIN_PLAIN && terrain->role != HEXED_TERRAIN_DOOR)) {
        return;
    }
    int32_t index = 0;
    while (index < desk->ground_count && desk->grounds[index] != terrain) {
        index++;
    }
    if (index < DESK_FIND_LIMIT) {
        desk->grounds[index] = terrain;
        desk->grounds_in_sight[index] |= cell->visible;
        desk->ground_count = most(desk->ground_count, index + 1);
    }
}

/* A prize goes first, so that it is never the one to be left out. */
static void note_find(struct desk *desk, struct point at, bool is_prize)
{
    if (desk->find_count == DESK_FIND_LIMIT && !is_prize) {
        return;
    }
    desk->find_count = least(desk->find_count + 1, DESK_FIND_LIMIT);
    int32_t place = desk->find_count - 1;
    for (; is_prize && place > 0; place--) {
        desk->finds[place] = desk->finds[place - 1];
    }
    desk->finds[place] = at;
}

static void gather_finds(struct desk *desk)
{
    const struct point hero = desk->hero.hero;
    const struct rect near =
        rect_overlap((struct rect){hero.x - NEAR, hero.y - NEAR, 2 * NEAR + 1, 2 * NEAR + 1},
                     (struct rect){0, 0, desk->hero.width, desk->hero.height});
    desk->find_count = 0;
    memset(desk->grounds_in_sight, 0, sizeof desk->grounds_in_sight);
    for (struct point at = {0, near.y}; at.y < near.y + near.height; at.y++) {
        for (at.x = near.x; at.x < near.x + near.width; at.x++) {
            const struct hexed_cell_view cell = hexed_cell(desk->state, at);
            note_ground(desk, &cell);
            if (cell.object != NULL && !cell.spent) {
                note_find(desk, at, cell.prize != NULL);
            }
        }
    }
}

void desk_refresh(struct desk *desk)
{
    const enum hexed_choice before = desk->choice.kind;
    desk->state = session_state(desk_session(desk));
    const int32_t floor = desk->hero.floor;
    desk->hero = hexed_view(desk->state);
    desk->ground_count = desk->hero.floor == floor ? desk->ground_count : 0;
    desk->choice = hexed_choice(desk->state);
    if (desk->choice.kind != before || desk->option >= desk->choice.total) {
        desk->option = 0;
    }
    hexed_foes_gather(&desk->foes, desk->state);
    hexed_agenda_gather(&desk->agenda, desk->state, &desk->foes);
    gather_finds(desk);
    preview(desk);
    price_journeys(desk);
}

void desk_set_mode(struct desk *desk, enum desk_mode mode)
{
    const bool previews_change = mode == DESK_AIMING || desk->mode == DESK_AIMING;
    desk->mode = mode;
    desk->route.steps = 0;
    if (previews_change) {
        preview(desk);
    }
}

void desk_aim(struct desk *desk, struct game_command command)
{
    desk->aim = command;
    desk_set_mode(desk, DESK_AIMING);
}

static bool is_same(const struct game_command *a, const struct game_command *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

static bool is_deadly(const struct desk *desk, struct game_command command)
{
    for (size_t index = 0; index < desk->outlook.count; index++) {
        if (is_same(&desk->outlook.items[index].command, &command)) {
            return desk->outlook.items[index].fatal;
        }
    }
    const bool stops_by_itself = hexed_rules.verbs[command.verb].journey;
    return !stops_by_itself && hexed_forecast(play_session(desk->play), &desk->foes, command).fatal;
}

bool desk_order(struct desk *desk, struct game_command command)
{
    if (desk_is_ghost(desk)) {
        return desk_ghost_try(desk, command);
    }
    struct stage *stage = play_stage(desk->play);
    const bool was_choosing = desk->choice.kind != HEXED_CHOICE_NONE;
    const bool insisted = desk->has_warned && is_same(&desk->warned, &command);
    desk->has_warned = !insisted && is_deadly(desk, command);
    if (desk->has_warned) {
        desk->warned = command;
        stage_warn(stage);
        desk_complain(desk, tr("That would kill you. Pause, then repeat to do it."));
        return false;
    }
    const struct game_refusal *refusal = play_apply(desk->play, &command);
    if (refusal != NULL) {
        desk_set_mode(desk, DESK_PLAYING);
        desk_complain(desk, tr(refusal->message));
    } else if (was_choosing || desk->choice.kind != HEXED_CHOICE_NONE || desk->announces) {
        /* A choice has come, gone or changed, or there is news that the same key would close. */
        stage_surprise(stage);
    }
    return refusal == NULL;
}
