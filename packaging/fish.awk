# Prints the completion for fish. Run it after help.awk.

function print_options(c, condition,    o, line) {
    for (o = 1; o <= options[c]; o++) {
        line = "complete -c gridfire -n " quoted(condition) " -l " substr(long[c, o], 3)
        if (short[c, o]) line = line " -s " substr(short[c, o], 2)
        if (value[c, o] != "") line = line (takes_file(c, o) ? " -r" : " -x -a " quoted(keywords(c, o)))
        print line " -d " quoted(help[c, o])
    }
}

BEGIN {
    for (c = 1; c <= commands; c++) {
        print "complete -c gridfire -n __fish_is_first_arg -a " name[c] " -d " quoted(summary[c])
        print_options(c, "__fish_seen_subcommand_from " name[c])
        names = names " " name[c]
    }
    print_options(0, "not __fish_seen_subcommand_from" names)
}
