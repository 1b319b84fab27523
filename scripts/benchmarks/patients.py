"""Invented patients, the same on every run, whose diseases come in clusters that a model can learn."""

import csv
import random
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
LAST_DAY = date(2026, 6, 29)
VISITS, CODES_A_VISIT, DISEASES, CLUSTERS = 10, 2, 8, 40
COMMON = "I10 E78 E11 K21 M54 F41 J06 I48 N18 J44 E66 H25 M17 E03 G47 I25 F32 J45 L40 I50 D50 M81 K58 G43".split()
NAMES = "Abara Berg Castell Dunne Eklund Farkas Grieve Haddad Ito Jansen Kovač Lindqvist Moreau Nakamura".split()


class Visit(NamedTuple):
    id: str
    day: str
    codes: list[str]


class Patient(NamedTuple):
    id: str
    family: str
    given: str
    sex: str
    born: str
    visits: list[Visit]


def vocabulary(chance: random.Random) -> list[str]:
    """A thousand categories that any adult can have, the common ones first."""
    with (ROOT / "resources/terminology/categories.tsv").open(encoding="utf-8") as table:
        rows = list(csv.reader(table, delimiter="\t", quoting=csv.QUOTE_NONE))[1:]
    possible = [row[0] for row in rows if row[0] < "O" and row[4:8] == ["1", "", "0", "150"] and row[0] not in COMMON]
    chance.shuffle(possible)
    return (COMMON + possible)[:1000]


def invent(count: int) -> Iterator[Patient]:
    chance = random.Random(1)
    codes = vocabulary(chance)
    zipf = list(accumulate(1 / rank for rank in range(2, len(codes) + 2)))
    clusters = [chance.choices(codes, cum_weights=zipf, k=12) for _ in range(CLUSTERS)]
    days = [(LAST_DAY - timedelta(back)).isoformat() for back in range(90 * 365)]
    for serial in range(1, count + 1):
        own = chance.sample(chance.choice(clusters), DISEASES // 2)
        own += chance.choices(codes, cum_weights=zipf, k=DISEASES // 2)
        visits = [
            Visit(f"{serial}-{number}", days[back], chance.sample(own, CODES_A_VISIT))
            for number, back in enumerate(sorted(chance.sample(range(730), VISITS), reverse=True))
        ]
        first, second, given = chance.choices(NAMES, k=3)
        sex = "female" if serial % 2 else "male"
        yield Patient(f"P{serial}", f"{first}-{second}", given, sex, days[chance.randrange(7000, len(days))], visits)
