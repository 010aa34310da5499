#compdef troika
# zsh completion for troika(6)

local command=${${words[2,CURRENT-1]}[(r)(cards|hexed|units|levels|edit|check|share|sim|map|path|crowd|replay|follow|scores)]}
local game=${${words[2,CURRENT-1]}[(r)(cards|hexed|units)]}
local program=$words[1]
local -A bots=(cards 'random greedy planner miser' hexed 'runner brawler planner walker novice')

_troika_levels() {
    local -a names=(${(f)"$(${~program} levels ${game:-hexed} 2>/dev/null | awk '/^  / { print $1 }')"})
    _alternative 'levels:level:compadd -a names' 'files:file:_files'
}

local -a seed=('--seed=[the seed]:number') level=('--level=[a level or a file]:level:_troika_levels')
local -a json=('--json[lines of JSON, for programs]') games=('2:game:(cards hexed units)')
local -a outset=('--hero=[the hero to begin with]:hero' '--tier=[the tier of difficulty]:tier')
local -a bot=(
    "--bot=[who plays]:bot:($bots[$game])" '--bot-command=[a bot of your own]:command:_cmdstring'
    '--bot-timeout=[how long it may be silent]:milliseconds'
)
local -a specifications=(
    '--data-dir=[keep all files in this directory]:directory:_files -/'
    '--lang=[the language]:language:(auto en ru)'
    '--theme=[the colours]:theme:(dark light contrast colourblind)'
    '--ascii[draw with ASCII only]'
    '--no-mouse[leave the mouse to the terminal]'
    '--lighting=[light and shadow]:lighting:(on off)'
    '--animation=[how much moves]:amount:(full short off)'
    '--help[show the usage]'
    '--version[show the version]'
    '1:command:((
        cards\:"play Cards" hexed\:"play Hexed" units\:"play Units" levels\:"list levels"
        edit\:"draw a level" check\:"validate files" sim\:"let bots play" map\:"print Hexed floors"
        path\:"print shortest path lengths" replay\:"watch or verify a game" scores\:"show records"
        follow\:"tell a game in progress" crowd\:"plan for solid units" share\:"print a code"
    ))'
)

case $command in
cards | hexed | units)
    specifications+=(
        $seed $level $json $bot
        '(--continue)--new[begin a new game]'
        '(--new)--continue[resume the unfinished game]'
        '--restore[use the last good copy of a damaged file]'
        '--daily=-[the game of the day]::date (YYYY-MM-DD)'
        '(--json)--plain[sentences, with no cursor movement]'
    )
    [[ $command == hexed ]] && specifications+=($outset)
    [[ $command == units ]] && specifications+=(
        '--scen=[a Moving AI scenario]:file:_files' '--count=[how many of its rows]:number'
    )
    ;;
sim)
    specifications+=(
        $games $seed $level $outset $json
        $bot '--games=[how many games]:number' '--jobs=[how many at a time]:number'
        '--vary=[values of a key to compare]:KEY=V,V'
    )
    ;;
map)
    specifications+=(
        $seed $level $json
        '--floor=[which floor]:number' '--size=[its side]:number' '--count=[how many seeds]:number'
        '--region=[the region to take it from]:region' '--stages[show each stage of the making]'
    )
    ;;
crowd)
    specifications+=(
        '--count=[how many rows]:count:' '--goals=[which goal a unit takes]:goals:(own any)'
        '--stats[print the bounds and the time]' '*:file:_files'
    )
    ;;
path)
    specifications+=(
        '--method=[the search]:method:(bfs dijkstra greedy astar weighted bidirectional jps)'
        '--heuristic=[its guess]:heuristic:(auto manhattan octile euclidean chebyshev zero)'
        '--octile[allow diagonal steps]' '--stats[count the cells visited]' '*:file:_files'
    )
    ;;
edit) specifications+=($games $json '--plain[edit it by lines]' '3:level:_troika_levels') ;;
share) specifications+=($seed $json '--score=[the score to beat]:number' '*:file:_files') ;;
levels) specifications+=($games) ;;
follow | scores) specifications+=($games $json) ;;
replay) specifications+=($json '--verify[check it, with no screen]' '--plain[tell it in sentences]' '2:replay:_files') ;;
check) specifications+=($json '--strict[let warnings fail too]' '*:file:_files') ;;
esac

_arguments $specifications
