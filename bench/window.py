"""The real window, under Xvfb with software OpenGL."""
import contextlib
import os
import statistics
import subprocess
import time

SECONDS = 5


@contextlib.contextmanager
def running(command, **options):
    process = subprocess.Popen(command, **options)
    try:
        yield process
    finally:
        process.terminate()
        process.wait()


def cpu_seconds(process):
    with open(f"/proc/{process.pid}/stat") as stat:
        user, system = stat.read().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def launch_ms(command, env):
    times = []
    for _ in range(15):
        start = time.monotonic()
        with running(command, env=env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
            times.append(1000 * (float(process.stdout.readline()) - start))
    return statistics.median(times)


def play(command, env, scratch, frame_cap, *keys):
    """Frames a second and the share of a core, after xdotool has typed `keys`."""
    settings = scratch / "config/gridfire/settings.ini"
    settings.parent.mkdir(parents=True, exist_ok=True)
    settings.write_text(f"[picture]\nframe-cap = {frame_cap}\n")
    with open(scratch / "swaps", "w+") as swaps:
        with running(command, env=env, stdout=swaps, stderr=subprocess.DEVNULL) as game:
            time.sleep(1.5)
            subprocess.run(["xdotool", *keys], env=env, check=True)
            time.sleep(1)
            start, used = time.monotonic(), cpu_seconds(game)
            time.sleep(SECONDS)
            used = cpu_seconds(game) - used
        subprocess.run(["xdotool", "keyup", keys[-1]], env=env, check=True)
        swaps.seek(0)
        frames = sum(start <= float(line) < start + SECONDS for line in swaps)
    return frames / SECONDS, 100 * used / SECONDS


def report(gridfire, level, programs, scratch):
    server = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1200x24", "-nolisten", "tcp"]
    with running(server, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
        desktop = dict(os.environ, DISPLAY=":" + xvfb.stdout.readline().strip(), HOME=scratch,
                       XDG_CONFIG_HOME=scratch / "config", XDG_DATA_HOME=scratch / "data",
                       XDG_CACHE_HOME=scratch / "cache", ALSOFT_DRIVERS="null")
        env = dict(desktop, LD_PRELOAD=programs / "swap_clock.so")
        with running(["openbox"], env=desktop, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL):
            time.sleep(1)
            print(f"launch to first frame: empty GLUT program "
                  f"{launch_ms([programs / 'empty_window'], env):.0f} ms, "
                  f"title {launch_ms([gridfire], env):.0f} ms, "
                  f"a map {launch_ms([gridfire, level], env):.0f} ms")
            large = [gridfire, level, "--size", "1920x1080", "--rays", "native"]
            for name, command, cap, keys in [
                    ("1920x1080 native, uncapped, turning", large, "off", ("keydown", "Left")),
                    ("default, capped at 60, turning", [gridfire, level], 60, ("keydown", "Left")),
                    ("default, paused", [gridfire, level], 60, ("key", "Escape")),
                    ("default, at the title", [gridfire], 60, ("key", "Down"))]:
                rate, load = play(command, env, scratch, cap, *keys)
                print(f"{name}: {rate:.0f} frames a second, {load:.1f}% of a core")
