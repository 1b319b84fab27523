"""Prints the figures and the limits as Markdown tables."""

from dataclasses import dataclass

from .programs import Figure
from .suite import Limit


@dataclass(frozen=True)
class Baseline:
    step: float
    epoch: float


def print_row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def print_head(*titles: str) -> None:
    print()
    print_row(*titles)
    print("|---" * len(titles) + "|")


def duration(seconds: float) -> str:
    return f"{seconds * 1000:.3g} ms" if seconds < 0.9995 else f"{seconds:.3g} s"


def share(ratio: float) -> str:
    return f"1/{1 / ratio:,.0f}" if ratio < 0.17 else f"{ratio:.2f}"


def print_figures_head(baseline: Baseline | None) -> None:
    steps = ["Baseline steps"] if baseline else []
    print_head("Job", "Size", "Time", *steps, "Peak MB", "Time at 10×", "Peak MB at 10×", "Growth", "Longest pause")


def print_figures(row: str, size: str, figures: list[Figure], baseline: Baseline | None, processor: bool) -> None:
    times = [figure.processor_seconds if processor else figure.seconds for figure in figures]
    steps = [share(times[0] / baseline.step)] if baseline else []
    tenfold = ["", "", ""]
    if len(figures) > 1:
        tenfold = [duration(times[1]), f"{figures[1].peak_megabytes:,.0f}", f"{times[1] / times[0]:.1f}"]
    pause = duration(figures[-1].pause) if figures[-1].pause else ""
    print_row(row, size, duration(times[0]), *steps, f"{figures[0].peak_megabytes:,.0f}", *tenfold, pause)


def judged(limit: Limit, figures: list[Figure], baseline: Baseline | None) -> tuple[str, str, bool | None]:
    """The figure and the limit in words, and whether it is kept; None if that takes a baseline and there is none."""
    figure = figures[limit.size]
    if limit.kind in ("step", "epoch"):
        allowed = f"{share(limit.most)} {limit.kind}"
        if not baseline:
            return duration(figure.seconds), allowed, None
        ratio = figure.seconds / getattr(baseline, limit.kind)
        return f"{duration(figure.seconds)} = {share(ratio)} {limit.kind}", allowed, ratio <= limit.most
    value, form = {
        "megabytes": (figure.peak_megabytes, "{:,.0f} MB"),
        "pause": (figure.pause, "{:.2f} s"),
        # A job that takes a moment at the usual size is too short for a ratio.
        "growth": (figures[-1].seconds / max(figures[0].seconds, 0.05), "{:.1f} times"),
        "memory growth": (figures[-1].peak_megabytes / figures[0].peak_megabytes, "{:.1f} times"),
    }[limit.kind]
    return form.format(value), form.format(limit.most), value <= limit.most


def print_limits(
    limits: list[Limit], rows: dict[str, list[Figure]], baseline: Baseline | None, only_missed: bool = False
) -> bool:
    """Returns whether none was missed."""
    verdicts = [(limit.what, *judged(limit, rows[limit.row], baseline)) for limit in limits if limit.row in rows]
    shown = [verdict for verdict in verdicts if verdict[-1] is False or not only_missed]
    if shown:
        print_head("Target", "Measured", "Limit", "Kept")
    for what, measured, allowed, kept in shown:
        print_row(what, measured, allowed, {True: "yes", False: "**no**", None: "needs --baseline"}[kept])
    return all(kept is not False for *_, kept in verdicts)
