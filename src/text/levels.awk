# Prints what players read in level files as C, for xgettext to collect with everything else.

/^[ \t]*(name|description|ability_name|ability_description|group|hint|feat|gift|curse|[a-z_0-9]*_text|say[a-z_0-9]*)[ \t]*=/ {
    text = $0
    sub(/^[^=]*=[ \t]*/, "", text)
    if (match(text, /^"[^"]*"[ \t]*($|[;#])/)) {
        text = substr(text, 2)
        sub(/".*/, "", text)
    } else {
        sub(/[ \t]+[;#].*/, "", text)
        sub(/[ \t]+$/, "", text)
    }
    gsub(/[\\"]/, "\\\\&", text)
    if (text != "")
        print "/* xgettext:no-c-format */ GAME_TEXT(\"" text "\");"
}
