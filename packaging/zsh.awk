# Prints the completion for zsh. Run it after help.awk.

function print_option(c, o, flag,    text) {
    text = help[c, o]
    gsub(/\[|\]|:/, "\\\\&", text)
    text = "*" flag "[" text "]"
    if (value[c, o] != "") {
        text = text ":" value[c, o] ":" (takes_file(c, o) ? "_files" : "(" keywords(c, o) ")")
    }
    print "        " quoted(text) " \\"
}

function print_options(c,    o) {
    print "    _arguments \\"
    for (o = 1; o <= options[c]; o++) {
        print_option(c, o, long[c, o])
        if (short[c, o]) print_option(c, o, short[c, o])
    }
    print "        '*:file:_files'"
    print "    ;;"
}

BEGIN {
    print "#compdef gridfire"
    print "local -a subcommands=("
    for (c = 1; c <= commands; c++) print "    " quoted(name[c] ":" summary[c])
    print ")"
    print "((CURRENT == 2)) && _describe command subcommands"
    print "case $CURRENT:$words[2] in"
    for (c = 1; c <= commands; c++) {
        print "<3->:" name[c] ")"
        print_options(c)
    }
    print "*)"
    print_options(0)
    print "esac"
}
