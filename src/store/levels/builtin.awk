# Turns the files named as arguments into the table of builtin.h. Run it in the C locale, where
# length() counts bytes.

function quoted(text,    result, character) {
    result = ""
    # A question mark could start a trigraph.
    while (match(text, /[\\"?\r]/)) {
        character = substr(text, RSTART, 1)
        result = result substr(text, 1, RSTART - 1) "\\" (character == "\r" ? "r" : character)
        text = substr(text, RSTART + 1)
    }
    return result text
}

function embed(path,    line, size) {
    printf "    {\"%s\", \"\"\n", quoted(path)
    size = 0
    while ((getline line <path) > 0) {
        printf "     \"%s\\n\"\n", quoted(line)
        size += length(line) + 1
    }
    close(path)
    printf "     , %d},\n", size
}

BEGIN {
    print "#include \"store/levels/builtin.h\"\n"
    print "const struct builtin_file builtin_files[] = {"
    for (i = 1; i < ARGC; i++) {
        embed(ARGV[i])
    }
    print "    {\"\", NULL, 0},\n};"
}
