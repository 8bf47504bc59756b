"""Writes maps unlike the shipped ones. usage: sample_maps.py FOLDER [SEED]"""
import pathlib
import random
import sys

LEGEND = """ambient: #686878
A = floor lava, ceiling sky
C = floor chequer, ceiling light-panel
F = floor treadplate, ceiling ducts
"""
FURNITURE = "**io%Ihaktl"
TOURED = ["rooms-97.map", "plaza-64.map", "plaza-512.map", "textured.cub"]


def write(path, grid, header=LEGEND):
    side = len(grid)
    for i in range(side):
        grid[0][i] = grid[-1][i] = grid[i][0] = grid[i][-1] = "#"
    grid[side // 2 | 1][side // 2 | 1] = "E"
    path.write_text(header + "\n".join(map("".join, grid)) + "\n")


def scatter(grid, symbols, count, rng):
    for _ in range(count):
        x, y = rng.randrange(len(grid)), rng.randrange(len(grid))
        if grid[y][x] in ".ACF":
            grid[y][x] = rng.choice(symbols)


def plaza(side, rng):
    """Nearly all floor and sky, in patches, with long rays and many lamps and billboards."""
    grid = [["AC.F"[(x // 3 * 7 + y // 3 * 3) % 4] for x in range(side)] for y in range(side)]
    scatter(grid, "123456789", side * side // 60, rng)
    scatter(grid, FURNITURE, side * side // 25, rng)
    return grid


def rooms(side, rng):
    """Rooms of five by five, joined by doors and seen into through grates."""
    def cell(x, y):
        if x % 6 and y % 6:
            return "."
        along = x % 6 + y % 6
        return "D" if along == 3 else rng.choice("G12#") if along in (1, 5) else rng.choice("#34")

    grid = [[cell(x, y) for x in range(side)] for y in range(side)]
    scatter(grid, FURNITURE, side * side // 12, rng)
    return grid


def walled_yard(side, crowd, rng):
    """A few things in a yard at the centre, and a crowd outside it."""
    grid = [["."] * side for _ in range(side)]
    middle = side // 2 | 1
    scatter(grid, "o%Ihat", crowd, rng)
    for y in range(middle - 6, middle + 7):
        for x in range(middle - 6, middle + 7):
            grid[y][x] = "#" if 6 in (abs(x - middle), abs(y - middle)) else "."
    grid[middle - 1][middle + 3], grid[middle + 1][middle + 4] = "*", "o"
    return grid


def plain(side, rng):
    """So open that rays cross a thousand cells."""
    grid = [["."] * side for _ in range(side)]
    scatter(grid, "#t", 4 * side, rng)
    return grid


def create_lamp_field(side, rng):
    """Open ground with a lamp in every 16x16 cells, and scattered walls that cast shadows."""
    grid = [["L" if x % 16 == y % 16 == 8 else "." for x in range(side)] for y in range(side)]
    scatter(grid, "#", 10 * side, rng)
    return grid


def create_fence_field(side):
    """A fence in every other column, so that a ray crosses up to side / 4 of them."""
    return [["." if x % 2 else "V" for x in range(side)] for _ in range(side)]


def write_cub(path, rng):
    """A cub3D map with four 1024x1024 textures."""
    header = "F 90,80,70\nC 60,70,110\n"
    for face in ("NO", "SO", "WE", "EA"):
        path.with_name(face + ".ppm").write_bytes(b"P6 1024 1024 255\n" + rng.randbytes(3 << 20))
        header += f"{face} ./{face}.ppm\n"
    grid = [["."] * 33 for _ in range(33)]
    scatter(grid, "1", 200, rng)
    write(path, grid, "")
    path.write_text(header + path.read_text().translate(str.maketrans("#.", "10")))


def write_all(folder, seed):
    rng = random.Random(seed)
    write(folder / "plaza-64.map", plaza(64, rng))
    write(folder / "rooms-97.map", rooms(97, rng))
    write(folder / "plaza-512.map", plaza(512, rng))
    write(folder / "few-2048.map", walled_yard(2048, 0, rng), "")
    write(folder / "crowd-2048.map", walled_yard(2048, 16380, rng), "")
    write(folder / "face-to-face.map", [["."] * 9 for _ in range(9)], "at 5.8,5.5: loader, facing west\n")
    write_cub(folder / "textured.cub", rng)
    write(folder / "plain-2048.map", plain(2048, rng), "")
    write(folder / "lamps-2048.map", create_lamp_field(2048, rng),
          "fog: none\nambient: #202020\nL = lamp #ffc080 12\n")
    write(folder / "fences-512.map", create_fence_field(512), "fog: none\nV = fence\n")


if __name__ == "__main__":
    write_all(pathlib.Path(sys.argv[1]), int(sys.argv[2]) if len(sys.argv) > 2 else 1)
