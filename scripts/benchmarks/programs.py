"""Runs the built programs and measures them."""

import os
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from .patients import ROOT

BUILD = ROOT / "build" / os.environ.get("PRODROME_PRESET", "release")
KILOBYTE, MEGABYTE = 1024, 1e6


@dataclass(frozen=True)
class Figure:
    seconds: float
    processor_seconds: float
    peak_megabytes: float
    # The longest time for which the window did not answer; 0 without a window.
    pause: float = 0


class ProgramError(Exception):
    """A program ended in failure, or did not do its job."""


def run(program: str, *arguments: object, until_output: bool = False, **variables: str) -> tuple[Figure, str]:
    """Times a program from its start to its end, or to its first line. Also returns the end of its output."""
    with tempfile.TemporaryDirectory() as home, tempfile.TemporaryFile() as errors:
        # Away from the user's own settings, last workspace and local models.
        environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": home, "XDG_DATA_HOME": home}
        command = [str(BUILD / "bin" / program), *map(str, arguments)]
        start = time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=errors, env=environment | variables) as child:
            assert child.stdout is not None
            output = child.stdout.readline()
            first_line = time.perf_counter()
            while block := child.stdout.read(1 << 16):
                output = output[-(1 << 16) :] + block
            _, status, usage = os.wait4(child.pid, 0)
            seconds = (first_line if until_output else time.perf_counter()) - start
        if status != 0 or (until_output and not output):
            errors.seek(0)
            raise ProgramError(f"{' '.join(command)} failed:\n{errors.read()[-2000:].decode(errors='replace')}")
    figure = Figure(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * KILOBYTE / MEGABYTE)
    return figure, output.decode(errors="replace")


def median(figures: list[Figure]) -> Figure:
    return sorted(figures, key=lambda figure: figure.seconds)[len(figures) // 2]


def command_line(*arguments: object, runs: int = 1) -> Figure:
    return median([run("prodrome-cli", *arguments)[0] for _ in range(runs)])


def first_result(path: Path) -> Figure:
    """The real window, with the plug-in tests/bench/first_result.cpp to watch it."""
    plugin = {"QT_PLUGIN_PATH": str(BUILD / "tests/bench"), "QT_QPA_GENERIC_PLUGINS": "first-result"}
    return median([run("prodrome", path, until_output=True, **plugin)[0] for _ in range(5)])


def steps(program: str, *arguments: object) -> dict[str, Figure]:
    """The lines that tests/bench/measure.h prints."""
    lines = (line.split("\t") for line in run(program, *arguments)[1].splitlines())
    return {
        name: Figure(float(wall), float(processor), int(peak) * KILOBYTE / MEGABYTE, float(pause))
        for name, wall, processor, peak, pause in lines
    }
