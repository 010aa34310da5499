#!/bin/sh
# levels.sh CONTENT: writes, into the current folder, levels of the kind that players write. Between
# them they omit every key, set every key, and put each piece of CONTENT, Hexed's, in an arena.
set -eu

content=$1

ids() {
    sed -n "s/^\[$1 \(.*\)\]\$/\1/p" "$content"/*.ini
}

# nth KIND N: the ids of a kind, going round.
nth() {
    ids "$1" | awk -v n="$2" '{ id[NR] = $0 } END { print id[n % NR + 1] }'
}

# arena NAME ENEMY OTHER TERRAIN PACK, with more sections on standard input.
arena() {
    cat - >"hexed-$1.ini" <<END
$(cat)
[hexed]
floors = 1
health = 150
gold = 90
pack = $5
[floor 0]
awake = yes
puzzle = yes
candle = 150
legend = 1 $2, 2 $3, 3 $4, 4 hound, 5 gold
[map 0]
###########
#5...#..1.#
#.3.3.....#
#.3@..4..1#
#2.3....3.#
#5.33.#...>
###########
END
}

number=0
for enemy in $(ids enemy); do
    number=$((number + 1))
    terrain=$(nth terrain "$number")
    case $terrain in entry | exit) terrain=water ;; esac
    item=$(nth item "$number")
    arena "$enemy" "$enemy" "$(nth object "$number")" "$terrain" "$item, $item, $(nth item $((number + 16)))" </dev/null
done

for object in $(ids object); do
    arena "object-$object" rat gold "$object" potion </dev/null
done

for trait in step_price strike_price shove_price wait_price use_price damage might frailty throw \
    impact knockback reach sap ambush patience beat_damage beat_window thorns kill_heal kill_candle \
    kill_hurry hurt_delay hurt_candle health rest ward revive candle gold sight sense stealth \
    surefoot fireproof trail map enemy_health enemy_price; do
    number=$((number + 1))
    case $trait in might | frailty | candle | gold | enemy_health) amount=60 ;; *) amount=2 ;; esac
    printf '[item my_charm]\nname = Charm\nglyph = *\ntraits = %s %s\n' "$trait" "$amount" |
        arena "trait-$trait" "$(nth enemy "$number")" gold water 'my_charm, my_charm'
done

for effect in 'damage 2' 'burn 2' 'push 2' 'pull 2' swap 'drain 3' 'delay 2' 'hurry 2' 'heal 2' \
    'shield 2' 'sleep 9' 'steal 3' 'feed 2' 'terrain water' leap 'retreat 2' 'summon rat' \
    'become ogre' perish 'noise 9' switch loot 'gold 3' 'candle 9' 'vigour 1' reveal absolve; do
    number=$((number + 1))
    shape=$(echo bolt line arc ring blast cross star | cut -d ' ' -f $((number % 7 + 1)))
    move="shape = $shape\nrange = 2\neffects = $effect, damage 1"
    printf '%b\n' "[action my_act]\n$move\n[enemy my_foe]\nglyph = Q\nhealth = 9\nactions = my_act" \
        "[item my_tool]\nglyph = \"!\"\n$move" |
        arena "effect-${effect% *}" my_foe gold grass 'my_tool, my_tool, my_tool, my_tool'
done

for enemy in rat ogre archer; do
    arena "triggers-$enemy" "$enemy" gold grass 'my_leech, my_thrift, my_bell, potion, potion' <<'END'
[item my_leech]
glyph = *
on_kill = drain overkill to neighbour | if not summoned every 2: heal 1, gold 2
on_hurt = first 2: shield 1
[item my_thrift]
glyph = *
on_pay = if same_price streak 2: discount price
on_ap = every 7: push 1 to around 1
[item my_bell]
glyph = *
on_wait = charge 1
on_hit = boost charge, discharge
[enemy hound]
on_ap = every 9: hurry 1
END
done

echo '[hexed]' >hexed-bare.ini
cat >hexed-keys.ini <<'END'
[hexed]
floors = 3
size = 28
camp = no
hexes = no
inheritance = no
health = 40
gold = 7
rest = 5
sight = 4
step_cost = 3
wait_cost = 2
shove_cost = 4
handle_cost = 2
impact = 3
fall = 1
candle = 150
candle_per_gold = 3
guard_distance = 1
growth = 200
legacy_gold = 2
weapon = spear
stalker = ogre
trail = water
[enemy hound]
health = 2
step = 1
gait = mirror
quirks = flying, spills
notice = 9
bounty = 4
END

echo '[cards]' >cards-bare.ini
cat >cards-keys.ini <<'END'
[cards]
width = 4
height = 3
health = 40
max_health = 45
points_per_move = 3
points_per_level = 20
start_level = 2
red_chance_per_level = 7%
red_chance_max = 40%
value_base = 2
value_per_level = 2
show_next = yes
planner_par = yes
extras = blade, my_box, my_bomb, my_weed, my_bare
hero = mine
[hero mine]
blade_wear = 30%
poison_effect = 1
wraps = yes
[card my_box]
effect = chest
chance = 8%
contents = my_weed, shield
[card my_bomb]
effect = bomb
chance = 6%
fuse = 2
value_base = 3
[card my_weed]
effect = poison
chance = 9%
growth = 1
value_limit = 5
value_spread = 40%
[card my_bare]
effect = coins
chance = 5%
END

echo '[units]' >units-bare.ini
printf '[units]\nterrain = maze\n' >units-bare-maze.ini
printf '[units]\nterrain = cave\nside = 14\n' >units-bare-cave.ini
printf '[units]\n[puzzle]\n' >units-bare-puzzle.ini
printf '[units]\nwidth = 17\nheight = 12\nterrain = maze\ncorridor = 2\nloops = 30%%\nunits = 9\nmarks = 7\ngather = yes\n' >units-keys.ini
printf '[units]\nterrain = cave\nside = 12\nrock = 30%%\nunits = 20\nmarks = 25\n' >units-keys-cave.ini
printf '[units]\n[puzzle]\ncubes = 3\nwidth = 8\nheight = 6\ncheckpoints = 3\nwalls = 10%%\n' >units-keys-puzzle.ini

printf '[units]\nterrain = cave\nside = 16\nunits = 40\nmarks = 30\nsolid = yes\ngather = yes\n' >units-new-solid.ini
printf '[units]\nterrain = maze\nside = 13\nloops = 20%%\nunits = 12\nmarks = 12\nsolid = yes\ngoals = own\ngather = yes\n' >units-new-goals.ini
printf '[units]\nmud = 2\nwater = 7\ngather = yes\n[board]\nU.:~..*\nU::~#.m\n..:...w\n[challenge]\nscore = 5\n' >units-new-ground.ini
# Blocks of units and marks, which are gathered by the table.
awk 'BEGIN {
    print "[units]\ngather = yes\n[board]"
    for (y = 0; y < 32; y++) {
        for (x = 0; x < 32; x++) printf "%s", (x < 14 && y < 14 ? "U" : x > 17 && y > 17 ? "*" : ".")
        print ""
    }
}' >units-new-blocks.ini
