# Prints the completion for bash. Run it after help.awk.

function print_command(c,    o, words) {
    print "    " (c ? name[c] : "*") ")"
    print "        case $previous in"
    for (o = 1; o <= options[c]; o++) {
        words = words (o > 1 ? " " : "") long[c, o]
        if (value[c, o] != "") {
            print "        " long[c, o] (short[c, o] ? " | " short[c, o] : "") ") " \
                (takes_file(c, o) ? "files=true" : "words=" quoted(keywords(c, o))) " ;;"
        }
    }
    print "        *) if [[ $current == -* ]]; then words=" quoted(words) "; else files=true; fi ;;"
    print "        esac"
    print "        ;;"
}

BEGIN {
    print "_gridfire() {"
    print "    local current=$2 previous=$3 words='' files=false"
    print "    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}"
    print "    case ${COMP_WORDS[1]} in"
    for (c = 1; c <= commands; c++) {
        print_command(c)
        names = names " " name[c]
    }
    print_command(0)
    print "    esac"
    print "    ((COMP_CWORD == 1)) && words+=" quoted(names)
    print "    mapfile -t COMPREPLY < <("
    print "        compgen -W \"$words\" -- \"$current\""
    print "        $files && compgen -f -- \"$current\""
    print "    )"
    print "}"
    print "complete -o filenames -F _gridfire gridfire"
}
