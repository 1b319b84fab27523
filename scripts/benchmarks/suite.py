"""What is measured, at which sizes, and the limits that the figures must keep."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Literal

from .formats import WRITERS
from .inputs import first_of, invented, patients_in
from .patients import CODES_A_VISIT, LAST_DAY, VISITS
from .programs import Figure, ProgramError, command_line, first_result, run, steps

AS_OF = ("--as-of", LAST_DAY)
Kind = Literal["step", "epoch", "megabytes", "growth", "memory growth", "pause"]


@dataclass(frozen=True)
class Benchmark:
    name: str
    unit: str
    # The usual size and, where the job has one, ten times that.
    sizes: tuple[int, ...]
    # Gives each step's figure.
    measure: Callable[[int], dict[str, Figure]]


@dataclass(frozen=True)
class Limit:
    """A row's figure is at most `most` of the baseline's step or epoch, megabytes, seconds of pause, or times."""

    what: str
    row: str
    kind: Kind
    most: float
    # Which of the row's sizes.
    size: int = 0


LIMITS = [
    Limit("Cold `screen` of one patient", "start: screen one patient", "step", 1 / 10),
    Limit("The window's first result", "start: window's first result", "step", 1 / 6),
    Limit("A full assessment with explanations", "record: assess with explanations", "step", 1 / 200),
    Limit("A PDF", "record: write the PDF", "step", 1 / 20),
    Limit("30,000 invented patients to CSV", "screen: to CSV", "step", 1, size=1),
    Limit("30,000 real patients to CSV", "cohort-screen: to CSV", "step", 1, size=1),
    Limit("The window with a patient open", "start: window's first result", "megabytes", 400),
    Limit("The window after every tab and a PDF", "record: play one frame", "megabytes", 400),
    Limit("`train coexisting --quick`", "cohort-train: coexisting --quick", "epoch", 1 / 350, size=1),
    Limit("A step of CLDD as published", "cohort-paper: one step", "step", 1 / 12, size=1),
    Limit("Its memory", "cohort-paper: one step", "megabytes", 1500, size=1),
    Limit("Training on ten times the invented patients", "train: coexisting --quick", "growth", 11),
    Limit("Training on ten times the real patients", "cohort-train: coexisting --quick", "growth", 11),
]


def stress_limits(rows: list[str]) -> list[Limit]:
    """Sorting and caches that no longer fit make ten times the input cost somewhat more than ten times."""
    kinds: dict[Kind, float] = {"growth": 20, "memory growth": 11, "pause": 2}
    return [Limit(f"{row}, {kind}", row, kind, most, size=1) for row in rows for kind, most in kinds.items()]


def start(scratch: Path, patients: int) -> dict[str, Figure]:
    record = invented(patients)
    return {
        "--version": command_line("--version", runs=5),
        "screen one patient": command_line("screen", record, *AS_OF, runs=5),
        "report on one patient": command_line("report", record, *AS_OF, "--out", scratch / "report.pdf", runs=3),
        "window's first result": first_result(record),
    }


def importing(form: str, patients: int) -> dict[str, Figure]:
    records = invented(patients, form)
    figure, summary = run("prodrome-cli", "inspect", records, "--format", "summary")
    if f"entries: {patients * VISITS * CODES_A_VISIT}," not in summary:
        raise ProgramError(f"not every entry of {records} was read: {summary}")
    return {"command line": figure, "window": steps("bench_window", "open", records, patients)["import"]}


def record(visits: int) -> dict[str, Figure]:
    return steps("bench_window", "record", min(visits, 400), visits)


def practice(patients: int) -> dict[str, Figure]:
    return steps("bench_window", "practice", invented(patients), patients)


def to_csv(records: Path, *options: object) -> dict[str, Figure]:
    return {"to CSV": command_line("screen", records, "--format", "csv", *options)}


def explaining(scratch: Path, patients: int) -> dict[str, Figure]:
    records = invented(patients)
    return {
        "to JSON": command_line("screen", records, *AS_OF, "--explain", "--format", "jsonl"),
        "to one PDF": command_line("report", records, *AS_OF, "--out", scratch / "report.pdf"),
    }


def training(scratch: Path, cohort: Path) -> dict[str, Figure]:
    return {"coexisting --quick": command_line("train", "coexisting", cohort, "--quick", "--out", scratch / "models")}


def atlas_of_diseases(scratch: Path, _: int) -> dict[str, Figure]:
    return {
        "map to PNG": command_line("atlas", "diseases", "--out", scratch / "map.png"),
        "discrepant pairs": command_line("atlas", "pairs"),
    }


def atlas_of_patients(patients: int) -> dict[str, Figure]:
    command = ("atlas", "patients", invented(patients), *AS_OF, "--from")
    return {f"map from {source}": command_line(*command, source) for source in ("cldd", "network")}


def paper_step(scratch: Path, cohort: Path) -> dict[str, Figure]:
    """The median step on the whole graph, as the baseline takes it, with the whole process's memory."""
    whole_graph = ("--min-admissions", 1, "--hidden-share", 0, "--steps", 6)
    process = command_line("train", "coexisting", cohort, "--protocol", "paper", *whole_graph, "--out", scratch)
    step = json.loads((scratch / "paper-coexisting.json").read_text())["seconds_per_step"]
    return {"one step": Figure(step, step * process.processor_seconds / process.seconds, process.peak_megabytes)}


def studio(patients: int) -> dict[str, Figure]:
    return {"evaluate coexisting": command_line("evaluate", "coexisting", invented(patients))}


def usual(scratch: Path) -> list[Benchmark]:
    return [
        Benchmark("start", "patient", (1,), partial(start, scratch)),
        *(Benchmark(f"import-{form}", "patients", (500, 5000), partial(importing, form)) for form in WRITERS),
        Benchmark("record", "codes and visits", (20, 200), record),
        Benchmark("screen", "patients", (3000, 30_000), lambda size: to_csv(invented(size), *AS_OF)),
        Benchmark("explain", "patients", (10, 100), partial(explaining, scratch)),
        Benchmark("practice", "patients", (5000, 50_000), practice),
        Benchmark("store", "patients", (5000, 50_000), partial(steps, "bench_workspace")),
        Benchmark("train", "patients", (5000, 50_000), lambda size: training(scratch, invented(size))),
        Benchmark("studio", "patients", (3000, 30_000), studio),
        Benchmark("paper", "patients", (5000, 50_000), lambda size: paper_step(scratch, invented(size))),
        Benchmark("atlas-diseases", "model", (1,), partial(atlas_of_diseases, scratch)),
        Benchmark("atlas-patients", "patients", (500, 5000), atlas_of_patients),
    ]


def on_cohorts(scratch: Path, cohorts: Path) -> list[Benchmark]:
    def community(size: int) -> Path:
        return first_of(cohorts / "community/train", size, scratch)

    def hospital(percent: int) -> Path:
        whole = cohorts / "hospital/train"
        return whole if percent == 100 else first_of(whole, patients_in(whole) * percent // 100, scratch)

    def screen(size: int) -> dict[str, Figure]:
        return to_csv(community(size), "--as-of", "record-end")

    def recalibrate(size: int) -> dict[str, Figure]:
        options = (community(size), "--out", scratch / "models")
        return {"recalibrate cardiovascular": command_line("recalibrate", "cardiovascular", *options)}

    return [
        Benchmark("cohort-screen", "patients", (3000, 30_000), screen),
        Benchmark("cohort-studio", "patients", (20_000, 200_000), recalibrate),
        Benchmark("cohort-train", "% of the cohort", (10, 100), lambda size: training(scratch, hospital(size))),
        Benchmark("cohort-paper", "% of the cohort", (10, 100), lambda size: paper_step(scratch, hospital(size))),
    ]


def extreme() -> list[Benchmark]:
    return [
        Benchmark("long-record", "visits, 400 codes", (500, 5000), record),
        Benchmark("large-practice", "patients", (50_000, 500_000), practice),
    ]
