#compdef troika-host
# zsh completion for troika-host(8)

local -a specifications=(
    '--dir=[the folder of the host]:directory:_files -/'
    '--lang=[the language]:language:(auto en ru)'
    '--help[show the usage]'
    '--version[show the version]'
    '1:command:((
        serve\:"run the host" status\:"count visitors and results" ban\:"shut a player out"
        unban\:"let a player in again" remove-level\:"remove a shared level"
        backup\:"copy the database" xlog\:"print finished games" visit\:"be a visitor"
    ))'
)

case $words[2] in
serve)
    specifications+=(
        '--user=[the account that visitors log in to]:user:_users' '--port=[the port]:number'
        '--listen=[the address]:address:(127.0.0.1 0.0.0.0)'
    )
    ;;
status) specifications+=('--json[one line of JSON]') ;;
ban | unban) specifications+=('2:player') ;;
remove-level) specifications+=('2:number') ;;
backup) specifications+=('2:file:_files') ;;
visit) specifications+=('--key=[any word, for a key]:word' '--address=[any word, for an address]:word') ;;
esac

_arguments $specifications
