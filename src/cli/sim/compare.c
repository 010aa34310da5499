/* The report of `troika sim` on several bots or values. */
#include "cli/sim/sim.h"

#include "cli/sim/ranking.h"
#include "cli/sim/sheet.h"
#include "game/format/ini_pair.h"
#include "text/translate.h"
#include "ui/draw/rect.h"

enum { BOT, VALUE, LABEL_COUNT };
enum { WON = LABEL_COUNT, WON_GAIN, MEAN, MEAN_GAIN };
enum { WORST = LABEL_COUNT, BEST, SURVIVED, GAVE_UP };

struct style {
    const char *plus_minus;
    int decimals; /* of the means */
    bool has_wins;
};

static struct style style_of(const struct sim *sim, bool ascii)
{
    struct style style = {ascii ? "+/-" : "±", 2};
    for (size_t i = 0; i < sim->row_count; i++) {
        const double mean = ranking_standing(sim, i).mean.value;
        style.decimals = least(style.decimals, (mean < 10) + (mean < 100));
        style.has_wins |=
            sim->rows[i].ends[SIM_WON] > 0 || level_info(sim->rows[i].variant->level)->has_goal;
    }
    return style;
}

static struct sheet label_rows(const struct sim *sim)
{
    struct sheet sheet = sheet_create(sim->row_count + 1, LABEL_COUNT);
    buffer_add(&sheet.rows[0][BOT].text, tr("Bot"));
    ini_add_harmless(&sheet.rows[0][VALUE].text, sim->key == NULL ? "" : sim->key);
    for (size_t i = 0; i < sim->row_count; i++) {
        const struct sim_row *row = &sim->rows[i];
        if (i % sim->variant_count == 0) {
            ini_add_harmless(&sheet.rows[i + 1][BOT].text, row->entrant->name);
        }
        if (sim->key != NULL) {
            ini_add_harmless(&sheet.rows[i + 1][VALUE].text, row->variant->value);
        }
    }
    return sheet;
}

static void fill(struct sheet_cell *cell, struct estimate estimate, struct style style)
{
    buffer_format(&cell->text, "%.*f", style.decimals, estimate.value);
    if (estimate.margin >= 0) {
        buffer_format(&cell->remark, " %s%.*f", style.plus_minus, style.decimals, estimate.margin);
    }
}

static void fill_gain(struct sheet_cell *cell, struct estimate gain, struct style style)
{
    buffer_add(&cell->text, gain.value > 0 ? "+" : "");
    fill(cell, gain, style);
    buffer_add(&cell->remark, estimate_is_clear(gain) ? "*" : "");
}

static struct estimate in_percent(struct estimate share)
{
    return (struct estimate){share.value * 100, share.margin * 100};
}

static void add_figures(const struct sim *sim, struct style style, bool ascii, struct buffer *out)
{
    const struct style percent = {style.plus_minus, 0};
    struct sheet sheet = label_rows(sim);
    buffer_add(&sheet.rows[0][WON].text, tr("Won, %"));
    buffer_add(&sheet.rows[0][WON_GAIN].text, tr_as("sim", "Change"));
    buffer_add(&sheet.rows[0][MEAN].text, tr(sim->words->reached_name));
    buffer_add(&sheet.rows[0][MEAN_GAIN].text, tr_as("sim", "Change"));
    for (size_t i = 0; i < sim->row_count; i++) {
        const struct standing standing = ranking_standing(sim, i);
        struct sheet_cell *cells = sheet.rows[i + 1];
        fill(&cells[MEAN], standing.mean, style);
        if (standing.baseline != NULL) {
            fill_gain(&cells[MEAN_GAIN], standing.mean_gain, style);
        }
        if (style.has_wins) {
            fill(&cells[WON], in_percent(standing.won), percent);
        }
        if (style.has_wins && standing.baseline != NULL) {
            fill_gain(&cells[WON_GAIN], in_percent(standing.won_gain), percent);
        }
    }
    sheet_finish(&sheet, ascii, out);
}

static void fill_seed(struct sheet_cell *cell, const struct sim *sim, const struct sim_row *row,
                      size_t game)
{
    buffer_format(&cell->text, "%u", sim->seed + (uint32_t)game);
    buffer_format(&cell->remark, " (%lld)", (long long)row->games[game].reached);
}

static void fill_count(struct sheet_cell *cell, int64_t count)
{
    if (count > 0) {
        buffer_format(&cell->text, "%lld", (long long)count);
    }
}

static void add_seeds(const struct sim *sim, bool ascii, struct buffer *out)
{
    struct sheet sheet = label_rows(sim);
    int64_t survived = 0;
    buffer_add(&sheet.rows[0][WORST].text, tr("Worst seed"));
    buffer_add(&sheet.rows[0][BEST].text, tr("Best seed"));
    buffer_add(&sheet.rows[0][SURVIVED].text, tr_as("sim", "Survived"));
    buffer_add(&sheet.rows[0][GAVE_UP].text, tr_as("sim", "Gave up"));
    for (size_t i = 0; i < sim->row_count; i++) {
        const struct sim_row *row = &sim->rows[i];
        const struct standing standing = ranking_standing(sim, i);
        struct sheet_cell *cells = sheet.rows[i + 1];
        fill_seed(&cells[WORST], sim, row, standing.worst);
        fill_seed(&cells[BEST], sim, row, standing.best);
        fill_count(&cells[SURVIVED], row->ends[SIM_SURVIVED]);
        fill_count(&cells[GAVE_UP], row->ends[SIM_GAVE_UP]);
        survived += row->ends[SIM_SURVIVED];
    }
    sheet_finish(&sheet, ascii, out);
    if (survived > 0) {
        buffer_format(out, tr("\nSurvived: stopped alive after %d moves, which is no loss.\n"),
                      seat_move_limit(sim->words->rules));
    }
}

/* A hero's own health, say, hides the level's. */
static bool is_key_idle(const struct sim *sim)
{
    for (size_t i = 0; i < sim->row_count; i++) {
        const struct sim_game *own = sim->rows[i].games;
        const struct sim_game *first = sim->rows[i - i % sim->variant_count].games;
        for (size_t game = 0; game < sim->games; game++) {
            if (own[game].reached != first[game].reached || own[game].moves != first[game].moves ||
                own[game].end != first[game].end) {
                return false;
            }
        }
    }
    return true;
}

void sim_compare(const struct sim *sim, bool ascii, struct buffer *out)
{
    const struct style style = style_of(sim, ascii);
    ADD_LINE(out, "%s: %s", tr(sim->words->title), tr(level_info(sim->variants[0].level)->name));
    buffer_format(out, tr("Games in each row: %zu, on seeds %u to %u.\n\n"), sim->games, sim->seed,
                  sim->seed + (uint32_t)(sim->games - 1));
    add_figures(sim, style, ascii, out);
    buffer_format(out, tr("\nFigures are means, and %s is a 95%% confidence interval.\n"),
                  style.plus_minus);
    if (sim->variant_count > 1 && is_key_idle(sim)) {
        ADD_LINE(out, "%s", tr("Every game came out the same with each of these values."));
    } else if (sim->variant_count > 1) {
        ADD_LINE(out, "%s",
                 tr("Change is from the bot's first value, seed by seed; * is beyond chance."));
    } else if (sim->row_count > 1) {
        ADD_LINE(out, "%s", tr("Change is from the best bot, seed by seed; * is beyond chance."));
    }
    buffer_add_char(out, '\n');
    add_seeds(sim, ascii, out);
}
