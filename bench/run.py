"""Measures Gridfire; `make bench` builds what this needs. Run it on a quiet machine.

usage: run.py PROGRAMS [frames] [window] [commands] [play]     (default: every part)
"""
import json
import pathlib
import statistics
import subprocess
import sys
import tempfile

import peer
import sample_maps
import window

GRIDFIRE = pathlib.Path("gridfire").resolve()
SHIPPED = sorted(pathlib.Path("maps").glob("*.map"))
FULL_HD = "1920x1080"
ROUNDS = 5


def frame_ms(path, *options, size=FULL_HD, threads=1):
    command = [GRIDFIRE, "bench", path, "--size", size, "--rays", "native",
               "--threads", str(threads), "--json", *options]
    return json.loads(subprocess.check_output(command))["frame_ms"]


def ratio(run, other_run):
    return statistics.median(run()["mean"] / other_run()["mean"] for _ in range(ROUNDS))


def frames(programs, scratch):
    maps = SHIPPED + [scratch / name for name in sample_maps.TOURED]
    ways = {"1 thread": ((), 1), "2 threads": ((), 2),
            "AVX2 alone": (("--avx2",), 1), "baseline": (("--baseline",), 1)}
    peer_runs, runs = [], {(path, way): [] for path in maps for way in ways}
    for _ in range(ROUNDS):  # in turns, so that a change in the machine's speed touches both
        for way, (options, threads) in ways.items():
            peer_runs.append(peer.frame_ms(FULL_HD, programs, scratch))
            for path in maps:
                runs[path, way].append(frame_ms(path, *options, threads=threads))

    def typical(path, way):
        return statistics.median(run["mean"] for run in runs[path, way])

    dsda = statistics.median(peer_runs)
    print(f"dsda-doom at {FULL_HD}: {dsda:.2f} ms a frame ({min(peer_runs):.2f} to {max(peer_runs):.2f})")
    print(f"{'map':20}{''.join(f'{way:>16}' for way in ways)}{'p99 / mean':>12}")
    for path in maps:
        times = [typical(path, way) for way in ways]
        spike = statistics.median(run["p99"] / run["mean"] for run in runs[path, "1 thread"])
        print(f"{path.stem:20}{''.join(f'{ms:7.2f} ms {dsda / ms:4.1f}x' for ms in times)}{spike:12.1f}")

    slowest = max(SHIPPED, key=lambda path: typical(path, "1 thread"))

    def usual():
        return frame_ms(slowest)

    print(f"on {slowest.stem}, the slowest shipped map:")
    print(f"  3840x2160: {ratio(lambda: frame_ms(slowest, size='3840x2160'), usual):.2f} times the 1080p time")
    with window.running(["sh", "-c", "while :; do :; done"]):
        print(f"  two threads with one core kept busy: "
              f"{ratio(lambda: frame_ms(slowest, threads=2), usual):.2f} times the time of one")

    def still(name):
        return lambda: frame_ms(scratch / name, "--still")

    print(f"  a sprite filling the view: {ratio(still('face-to-face.map'), usual):.2f} times its mean")
    print(f"16,384 things on 2048x2048, few in view: "
          f"{ratio(still('crowd-2048.map'), still('few-2048.map')):.2f} times the time with only those")


def commands(_, scratch):
    picture, usage = scratch / "out.png", scratch / "usage"
    print(f"{'command':32}{'ms':>8}{'MB':>6}")
    for path in (SHIPPED[0], scratch / "textured.cub", scratch / "crowd-2048.map"):
        print(path.name)
        for name, *options in (["render", "-o", picture],
                               ["render", "-o", picture, "--size", FULL_HD, "--rays", "native"],
                               ["trace", "--json"], ["trace", "--ray", "60", "-o", picture],
                               ["walk", "--by", "100,3"], ["check"], ["check", "--collision"],
                               ["convert", scratch / "out.map"], ["convert", scratch / "out.tmx"]):
            measured = []
            for _ in range(ROUNDS):
                subprocess.run(["time", "-q", "-o", usage, "-f", "%e %M", GRIDFIRE, name, path, *options],
                               stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
                measured.append([float(figure) for figure in usage.read_text().split()])
            seconds, kilobytes = sorted(measured)[ROUNDS // 2]
            shown = " ".join([name, *(getattr(word, "suffix", word) for word in options)])
            print(f"  {shown[:30]:30}{1000 * seconds:8.0f}{kilobytes / 1024:6.0f}")


def real_window(programs, scratch):
    window.report(GRIDFIRE, SHIPPED[min(1, len(SHIPPED) - 1)], programs, scratch)


def play(programs, scratch):
    subprocess.run([programs / "play", SHIPPED[-1], scratch / "crowd-2048.map"], check=True)
    print("the inspector, on plain-2048.map")
    subprocess.run([programs / "inspector_steps", scratch / "plain-2048.map"], check=True)
    subprocess.run([programs / "storage"], check=True)


PARTS = {"frames": frames, "window": real_window, "commands": commands, "play": play}

if __name__ == "__main__":
    sys.stdout.reconfigure(line_buffering=True)
    with tempfile.TemporaryDirectory() as folder:
        sample_maps.write_all(pathlib.Path(folder), seed=7)
        for part in sys.argv[2:] or PARTS:
            print(f"\n== {part} ==")
            PARTS[part](pathlib.Path(sys.argv[1]).resolve(), pathlib.Path(folder))
