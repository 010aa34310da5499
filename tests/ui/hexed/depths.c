#include "ui/hexed/depths.h"

#include "ui/hexed/screen.h"

#include <stdio.h>

static const char heroes[] =
    "[hero my_borrower]\nname = Borrower\ndescription = Acts on credit until he owes 4.\n"
    "weapon = my_rod\nability = my_feint\ncharge_text = Debt\n"
    "on_pay = if charged 4: markup charge, discharge, stop | if fighting: charge price, "
    "discount price\n"
    "[hero my_hermit]\nname = Hermit\ndescription = Keeps to himself.\nweapon = my_rod\n"
    "feat = Kill two enemies.\ndeed = kills\ngoal = 2\n"
    "[ability my_feint]\nname = Feint\ndescription = Delays a neighbour.\ndealt = no\ncost = 1\n"
    "cooldown = 30\nshape = bolt\neffects = delay 2\n"
    "[item my_rod]\nname = Rod\ndescription = A plain stick.\nweapon = yes\nweight = 0\ncost = 3\n"
    "shape = bolt\neffects = damage 4\nimprovements = my_club, my_cane\n"
    "[item my_club]\nname = Club\ndescription = Slow.\nweapon = yes\nweight = 0\ncost = 4\n"
    "price = 30\nshape = bolt\neffects = damage 7\n"
    "[item my_cane]\nname = Cane\ndescription = Quick.\nweapon = yes\nweight = 0\ncost = 2\n"
    "price = 90\nshape = bolt\neffects = damage 3\n"
    "[relic my_gong]\nname = Gong\ndescription = Every third wait heals 1.\nglyph = &\n"
    "on_wait = every 3: heal 1\n"
    "[relic my_reed]\nname = Reed\ndescription = Every third wait heals 2.\nglyph = &\n"
    "on_wait = every 3: heal 2\n"
    "[ending my_dawn]\nname = Dawn\ndescription = Go home.\nending_text = You go home.\n"
    "[ending my_noon]\nname = Noon\ndescription = Stay.\nending_text = You stay.\n"
    "feat = Kill an enemy.\ndeed = kills\ngoal = 1\n";

static const char enemies[] =
    "[enemy my_guard]\nname = Guard\nglyph = g\nhealth = 4\nstep = 9\nactions = my_poke\n"
    "[action my_poke]\nname = Poke\nintent_text = pokes\ncost = 9\nshape = bolt\n"
    "effects = damage 2\n"
    "[enemy my_abbot]\nname = The Abbot\nglyph = B\nhealth = 12\nstep = 9\nphases = 3\n"
    "quirks = boss, hardens\nactions = my_poke\nactions_2 = my_sweep\ncharge_text = tolls\n"
    "on_ap = every 12: damage 1 to hero\nsay = Kneel.\nsay_2 = Kneel, I said.\n"
    "[action my_sweep]\nname = Censer\nintent_text = swings\ncost = 9\nshape = ring\n"
    "effects = damage 3\n"
    "[mark my_heir]\nname = Heir\ndescription = Inherits from the dead.\non_kill = deposit 2\n";

static const char places[] =
    "[feature my_left]\nname = Cistern\nrole = route\ndescription = It is damp.\n"
    "[feature my_right]\nname = Granary\nrole = route\ndescription = It is dry.\n"
    "[object my_fire]\nname = Fire\nglyph = H\nrole = heroes\n"
    "[object my_smith]\nname = Smith\nglyph = S\nrole = smith\n"
    "[object my_vault]\nname = Vault\nglyph = V\nrole = cache\nlasts = 9\n"
    "[object my_niche]\nname = Niche\nglyph = R\neffects = relic\n"
    "[object my_well]\nname = Well of a Thousand Echoes\nglyph = W\nrole = offer\noffers = "
    "my_dive\n"
    "[action my_dive]\nname = Dive\ndescription = Coins lie at the bottom.\nburns = 25\n"
    "effects = gold 20\n"
    "[object my_tutor]\nname = Tutor\nglyph = T\nrole = actives\n";

const char *depths_level(const char *rows, enum depths_variant variant)
{
    static char text[8192];
    snprintf(text, sizeof text,
             "[hexed]\nname = Depths\ncamp = no\ngrowth = 0\nhealth = 12\ngold = 50\n"
             "hero = my_borrower\nroutes = yes\nrefusal = 40\nfloors = %d\n%s%s%s"
             "[feature my_ebb]\nname = Ebb\nrole = rule\nelites = %d\n"
             "description = Each action of yours pays every enemy 1 AP more.\n"
             "on_ap = every 10: shift\nenemy_on_turn = deposit 1\n"
             "[floor 1]\nname = The Abbey\nawake = yes\npuzzle = yes\ncandle = 200\nrule = my_ebb\n"
             "legend = g my_guard, B my_abbot, H my_fire, S my_smith, V my_vault, R my_niche, "
             "W my_well, T my_tutor\n[map 1]\n%s\n",
             1 + (variant == DEPTHS_FORK), heroes, enemies, places, variant == DEPTHS_ELITE, rows);
    return text;
}

struct driver *depths_start(struct driver_setup setup, const char *rows,
                            enum depths_variant variant)
{
    setup.game = &hexed_screen;
    setup.opening = APP_NEW;
    setup.seed = 1;
    setup.pace = PACE_OFF;
    setup.level_text = depths_level(rows, variant);
    return driver_start(&setup);
}
