# Reads the --help of the program that $GRIDFIRE names, and of each of its commands, so that the
# manual page and the completions keep no copy of the options. A second awk file prints the result.
#
# Command 0 is the game itself, and 1 to `commands` are the others:
#   name[c], summary[c], usage[c], details[c] (whole lines), options[c] (a count)
# Its options run from 1:
#   long[c, o] ("--output"), short[c, o] ("-o", or empty), value[c, o] ("FILE", or empty), help[c, o]

function read_option(c, line,    o) {
    o = ++options[c]
    if (match(line, /^-., /)) {
        short[c, o] = substr(line, 1, 2)
        line = substr(line, RLENGTH + 1)
    }
    match(line, /^[^ ]+/)
    long[c, o] = substr(line, 1, RLENGTH)
    line = substr(line, RLENGTH + 1)
    if (match(line, /^ [A-Z][^ ]*/)) {
        value[c, o] = substr(line, 2, RLENGTH - 1)
        line = substr(line, RLENGTH + 1)
    }
    sub(/^ +/, "", line)
    help[c, o] = line
}

function read_command(line) {
    match(line, / +/)
    name[++commands] = substr(line, 1, RSTART - 1)
    summary[commands] = substr(line, RSTART + RLENGTH)
}

function read_help(c,    program, line, part) {
    program = "\"$GRIDFIRE\" " name[c] " --help"
    while ((program | getline line) > 0) {
        if (sub(/^Usage: gridfire /, "", line)) {
            usage[c] = line
        } else if (line ~ /^(Options|Commands.*):$/) {
            part = line
        } else if (part == "") {
            if (line == "") part = "details"
        } else if (part == "details") {
            details[c] = details[c] line "\n"
        } else if (sub(/^  /, "", line)) {
            if (part == "Options:") read_option(c, line)
            else read_command(line)
        }
    }
    if (close(program) != 0 || !options[c]) {
        print "help.awk: error: no options came from " program >"/dev/stderr"
        exit 1
    }
}

# The words that an option takes as they stand: "native" for N|native.
function keywords(c, o,    choices, count, i, words) {
    count = split(value[c, o], choices, "|")
    for (i = 1; i <= count; i++) {
        if (choices[i] ~ /^[a-z]+$/) words = words (words ? " " : "") choices[i]
    }
    return words
}

function takes_file(c, o) {
    return value[c, o] == "FILE"
}

# One word for any of the shells.
function quoted(text) {
    gsub(/'/, "'\"'\"'", text)
    return "'" text "'"
}

BEGIN {
    for (c = 0; c <= commands; c++) read_help(c)
}
