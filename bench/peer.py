"""dsda-doom's time for a frame: software rendering to 32-bit colour, without showing it."""
import os
import pathlib
import re
import struct
import subprocess

PROGRAM = "/usr/games/dsda-doom"
WAD = pathlib.Path("/usr/share/games/doom/freedoom2.wad")


def lump(wanted):
    wad = WAD.read_bytes()
    count, directory = struct.unpack_from("<4xii", wad)
    for start, size, name in struct.iter_unpack("<ii8s", wad[directory:directory + 16 * count]):
        if name.rstrip(b"\0") == wanted:
            return wad[start:start + size]
    raise LookupError(wanted)


def frame_ms(size, programs, scratch):
    demo = scratch / "demo.lmp"
    demo.write_bytes(lump(b"DEMO1"))
    played = subprocess.run(
        [PROGRAM, "-iwad", WAD, "-timedemo", demo, "-nosound", "-no_message_box", "-vidmode", "sw",
         "-geom", size + "w", "-assign", "screenblocks=11", "render_wipescreen=0"],
        env=dict(os.environ, HOME=scratch, SDL_VIDEODRIVER="dummy",
                 LD_PRELOAD=programs / "peer_unthrottled.so"),
        stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    return 1000 / float(re.search(r"([\d.]+) frames per second", played.stdout)[1])
