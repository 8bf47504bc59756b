# Prints the manual page: the file given, with each @WORD@ filled in. Run it after help.awk.

function roff(text) {
    gsub(/\\/, "\\e", text)
    gsub(/-/, "\\-", text)
    gsub(/'/, "\\(aq", text)
    return text ~ /^\./ ? "\\&" text : text
}

function print_usage(c,    words, count, i) {
    count = split(usage[c], words, " ")
    print ".SY \"gridfire" (c ? " " name[c] : "") "\""
    for (i = c ? 2 : 1; i <= count; i++) print roff(words[i])
    print ".YS"
}

function print_details(c,    lines, count, i) {
    count = split(details[c], lines, "\n")
    for (i = 1; i <= count; i++) {
        if (sub(/^(Example:)? +/, "", lines[i])) print ".IP\n.EX\n" roff(lines[i]) "\n.EE"
        else if (lines[i] != "") print (i > 1 && lines[i - 1] == "" ? ".PP\n" : "") roff(lines[i])
    }
}

# The options that every command has are listed once, under the game's.
function print_options(c,    o) {
    for (o = 1; o <= options[c]; o++) {
        if (c && long[c, o] ~ /^--(help|version)$/) continue
        print ".TP"
        print (short[c, o] ? "\\fB" roff(short[c, o]) "\\fR, " : "") "\\fB" roff(long[c, o]) "\\fR" \
            (value[c, o] != "" ? " \\fI" roff(value[c, o]) "\\fR" : "")
        print roff(help[c, o])
    }
}

/^@SYNOPSIS@$/ { for (c = 0; c <= commands; c++) print_usage(c); next }
/^@DETAILS@$/ { print_details(0); next }
/^@OPTIONS@$/ { print_options(0); next }
/^@COMMANDS@$/ {
    for (c = 1; c <= commands; c++) {
        print ".SS " name[c] " \\- " roff(summary[c])
        print_details(c)
        print_options(c)
    }
    next
}
match($0, /@[A-Z]+@/) {
    $0 = substr($0, 1, RSTART - 1) roff(ENVIRON[substr($0, RSTART + 1, RLENGTH - 2)]) substr($0, RSTART + RLENGTH)
}
{ print }
