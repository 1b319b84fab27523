"""Measures Prodrome at usual and at ten times the size. Exits with 1 if a job fails or misses a limit."""

import argparse
import re
import shlex
import subprocess
import sys
import tempfile
from fnmatch import fnmatch
from pathlib import Path

from . import suite, tables
from .programs import Figure, ProgramError


def run_baseline(command: str) -> tables.Baseline:
    output = subprocess.run(shlex.split(command), stdout=subprocess.PIPE, text=True, check=True).stdout
    found = re.search(r"step_s (\S+) epoch_s (\S+)", output)
    if not found:
        raise SystemExit(f"the baseline printed no `step_s X epoch_s Y`: {output}")
    print(f"Baseline: {found[1]} s a step, {found[2]} s an epoch.")
    return tables.Baseline(float(found[1]), float(found[2]))


def main(scratch: Path) -> int:
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="the benchmarks to run, as in `start 'import-*'`")
    parser.add_argument("--baseline", metavar="COMMAND", help="a command that prints `step_s X epoch_s Y`")
    parser.add_argument("--cohorts", metavar="DIR", type=Path, help="the folder of `./dev train`, for real patients")
    parser.add_argument("--stress", action="store_true", help="5,000 visits and 500,000 patients instead")
    parser.add_argument("--cpu", action="store_true", help="show CPU time in place of wall time, on a busy machine")
    options = parser.parse_args()

    benchmarks = suite.extreme() if options.stress else suite.usual(scratch)
    if options.cohorts:
        benchmarks += suite.on_cohorts(scratch, options.cohorts)
    names = [benchmark.name for benchmark in benchmarks]
    for pattern in options.names:
        if not any(fnmatch(name, pattern) for name in names):
            parser.error(f"no benchmark is named {pattern}; there are {', '.join(names)}")

    baseline = run_baseline(options.baseline) if options.baseline else None
    tables.print_figures_head(baseline)
    rows: dict[str, list[Figure]] = {}
    failed = False
    for benchmark in benchmarks:
        if not any(fnmatch(benchmark.name, pattern) for pattern in options.names or ["*"]):
            continue
        try:
            by_size = [benchmark.measure(size) for size in benchmark.sizes]
        except ProgramError as error:
            print(error, file=sys.stderr)
            failed = True
            continue
        for step in by_size[0]:
            row = f"{benchmark.name}: {step}"
            rows[row] = [figures[step] for figures in by_size]
            tables.print_figures(row, f"{benchmark.sizes[0]:,} {benchmark.unit}", rows[row], baseline, options.cpu)
    limits = suite.stress_limits(list(rows)) if options.stress else suite.LIMITS
    return 0 if tables.print_limits(limits, rows, baseline, only_missed=options.stress) and not failed else 1


with tempfile.TemporaryDirectory() as folder:
    sys.exit(main(Path(folder)))
