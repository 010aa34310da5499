# Turns .po files into the array that catalog.h describes. Their strings are already C strings.
# usage: awk -v language=ru -f catalog.awk FILE.po...

function finish_entry() {
    if (key != "" && forms ~ /[^ "\\0]/ && !fuzzy)
        print "    " context key " \"\\0\"" forms " \"\\0\" \"\\0\""
    context = key = forms = part = ""
    fuzzy = 0
}

function append(    text) {
    text = substr($0, index($0, "\""))
    if (text == "\"\"")
        return
    if (part == "msgctxt")
        context = text " CATALOG_CONTEXT_END "
    else if (part == "msgid")
        key = key text
    else if (part ~ /^msgstr/)
        forms = forms " " text
}

BEGIN {
    print "#include \"text/catalog.h\"\n"
    print "const char catalog_" language "[] ="
}

part ~ /^msgstr/ && /^(#|msgctxt|msgid )/ { finish_entry() }
/^#,.*fuzzy/ { fuzzy = 1 }
/^#~ / { fuzzy = 0 } # the mark was an obsolete entry's
/^msgstr\[[1-9]/ { forms = forms " \"\\0\"" }
/^msg/ { part = $1 }
/^(msg|")/ { append() }

END {
    finish_entry()
    print "    \"\";"
}
