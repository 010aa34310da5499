#!/bin/sh
# showcase.sh CONTENT KIND ID LEVEL INHERITANCE: writes a small level of edition 2, and an
# inheritance, with which a few random moves are likely to use one section of Hexed's CONTENT.
set -eu

kind=$2
id=$3
near=gold    # on two sides of the hero
foe=hound
run=
floor=
more=
carried=$id

case $kind in
terrain | object) near=$id ;;
enemy) foe=$id ;;
action) foe=my_foe more="[enemy my_foe]\nhealth = 30\nactions = $id\n[action $id]\ncost = 2" ;;
item) run="pack = $id, $id" ;;
relic) more="[relic $id]\nweight = 999\ndepth = 0\n[hero fencer]\non_floor = relic" ;;
mark) floor='rule = my_rule' more="[mark $id]\nweight = 999\ndepth = 0\n[feature my_rule]\nelites = 2" ;;
feature) floor="rule = $id" ;;
ending) foe=gold more="[ending $id]\ndeed = none" ;;
hex)
    # It is the only one that the second floor offers.
    foe=gold run='floors = 9\nfresh_offers = no\nroutes = no'
    more=$(cat "$1"/*.ini "$1"/*/*.ini | grep '^\[hex ' | grep -vxF "[hex $id]" | sort -u | sed 's/$/\ndealt = no/')
    ;;
ability)
    # One that is a hero's own comes with that hero.
    owner=$(awk -v id="$id" '/^\[/ { name = $2 } $0 == "ability = " id { print name }' "$1"/*/*.ini)
    [ -z "$owner" ] || carried=${owner%]}
    ;;
esac
[ "$kind" = hex ] || run="floors = 1\n$run"

printf '[profile]\nknown.%s = 1\ncarried.%s = 1\n' "$carried" "$carried" >"$5"
printf '%b\n' >"$4" '[edition 2]' '[hexed]' 'camp = no' 'health = 150' 'gold = 300' "$run" "$more" \
    '[floor 1]' 'awake = yes' 'puzzle = yes' "$floor" "legend = 1 $near, 2 $foe, 3 $foe" \
    '[map 1]' '.1....' '1@.2.3' '.>....'
