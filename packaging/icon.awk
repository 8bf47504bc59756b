# Turns icon.txt into SVG. A line "C #RRGGBB" gives a character its colour, and the others are rows.

NF == 2 { colour[$1] = $2; order[++colours] = $1 }
NF == 1 {
    for (x = 1; x <= length($0); x += run) {
        cell = substr($0, x, 1)
        for (run = 1; substr($0, x + run, 1) == cell; run++) continue
        path[cell] = path[cell] sprintf("M%d %dh%dv1h-%dz", x - 1, side, run, run)
    }
    side++
}
END {
    printf "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"256\" height=\"256\" " \
        "viewBox=\"0 0 %d %d\" stroke=\"none\" shape-rendering=\"crispEdges\">\n", side, side
    for (i = 1; i <= colours; i++) printf "<path fill=\"%s\" d=\"%s\"/>\n", colour[order[i]], path[order[i]]
    print "</svg>"
}
