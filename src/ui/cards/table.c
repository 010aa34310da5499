#include "ui/cards/table.h"

enum { LOW_HEALTH_SHARE = 3 };

enum direction table_way_to(const struct table *table, struct point cell)
{
    const struct point player = cards_view(table_state(table)).player;
    for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
        struct point reached = point_step(player, way);
        if ((cards_destination(table_state(table), way, &reached) || table->mode == MODE_AIMING) &&
            point_equal(reached, cell)) {
            return way;
        }
    }
    return DIRECTION_COUNT;
}

void table_apply(struct table *table, struct game_command command, const char *warning)
{
    const bool insists = table->has_warned && table->warned.verb == command.verb &&
                         table->warned.arguments[0] == command.arguments[0];
    table->has_warned = warning != NULL && !insists;
    table->warned = command;
    if (table->has_warned) {
        stage_say(play_stage(table->play), warning);
        stage_warn(play_stage(table->play));
    } else {
        play_complain(table->play, play_apply(table->play, &command));
    }
}

uint32_t table_health_colour(const struct cards_view *view)
{
    const int64_t low =
        view->act_count > 0 ? view->max_health / LOW_HEALTH_SHARE : view->highest_value;
    return view->health <= low ? COLOUR_BAD : COLOUR_GOOD;
}
