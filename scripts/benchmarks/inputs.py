"""Makes each benchmark's input once, and keeps it in the build folder."""

import gzip
import hashlib
import multiprocessing
import shutil
from collections.abc import Callable
from itertools import islice
from pathlib import Path

from .formats import WRITERS
from .patients import invent
from .programs import BUILD

# Named after the code that writes them, so that a change to it cannot leave stale inputs.
SOURCES = b"".join(Path(__file__).with_name(name).read_bytes() for name in ("patients.py", "formats.py"))
KEPT = BUILD / "bench-inputs" / hashlib.sha256(SOURCES).hexdigest()[:8]


def made_once(folder: Path, write: Callable[[Path], None]) -> Path:
    if not folder.exists():
        draft = folder.with_name(folder.name + "-draft")
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir(parents=True)
        # In a process of its own, because a program's peak memory starts at that of the process that ran it.
        writer = multiprocessing.get_context("fork").Process(target=write, args=(draft,))
        writer.start()
        writer.join()
        if writer.exitcode:
            raise SystemExit(f"cannot write {draft}")
        draft.rename(folder)
    return folder


def invented(patients: int, form: str = "csv") -> Path:
    return made_once(KEPT / f"{form}-{patients}", lambda folder: WRITERS[form](invent(patients), folder))


def patients_in(cohort: Path) -> int:
    with gzip.open(cohort / "patients.csv.gz") as table:
        return sum(1 for _ in table) - 1


def first_of(cohort: Path, patients: int, scratch: Path) -> Path:
    """The first patients of a cohort whose two gzipped tables start with the identifier and are in the same order."""

    def write(folder: Path) -> None:
        with gzip.open(cohort / "patients.csv.gz") as table:
            people = list(islice(table, patients + 1))
        (folder / "patients.csv").write_bytes(b"".join(people))
        wanted = {line.partition(b",")[0] for line in people}
        with gzip.open(cohort / "diagnoses.csv.gz") as table, (folder / "diagnoses.csv").open("wb") as out:
            for line in table:
                if line.partition(b",")[0] not in wanted:
                    break
                out.write(line)

    return made_once(scratch / f"{cohort.parent.name}-{patients}", write)
