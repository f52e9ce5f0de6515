"""Large dirty files for the benchmark. The same arguments always give the same bytes."""
import os
import random
import string
import time
from collections.abc import Callable
from pathlib import Path

# More distinct records than a compressor's window or a column profile can hold.
DISTINCT = 25_013


class Values:
    def __init__(self) -> None:
        self.dice = random.Random(7)
        letters = string.ascii_lowercase[:20]
        self.words = ["".join(self.dice.choices(letters, k=self.dice.randint(2, 9))) for _ in range(3000)]

    def number(self, high: int) -> str:
        return str(self.dice.randrange(high))

    def one_of(self, *choices: str) -> str:
        return self.dice.choice(choices)

    def prose(self, fewest: int, most: int) -> str:
        return " ".join(self.dice.choices(self.words, k=self.dice.randint(fewest, most)))

    def date(self) -> str:
        return f"{self.dice.randint(2018, 2026)}-{self.dice.randint(1, 12):02}-{self.dice.randint(1, 28):02}"

    def money(self) -> str:
        return f"{self.dice.uniform(0, 9000):.2f}"


def legacy(values: Values, split_share: float = 0.01) -> list[str]:
    """150 columns; that share of the comments holds bare line breaks."""
    record: list[str] = []
    while len(record) < 149:
        record += [values.date(), values.money(), values.one_of("Y", "N", ""), values.number(100_000),
                   values.one_of(*values.words[:40]).upper(), values.prose(0, 3)]
    breaks = values.dice.randint(1, 4) if values.dice.random() < split_share else 0
    record[99] = values.prose(6, 20).replace(" ", "\n", breaks)
    return record[:149]


def adlog(values: Values) -> list[str]:
    """14 columns; the header comes again every 50,000 records."""
    return [f"{values.date()}T{values.dice.randrange(24):02}:30:00Z", values.dice.randbytes(8).hex(),
            values.number(400), values.number(90_000), values.one_of("view", "click", "buy"),
            f"https://{values.prose(1, 1)}.example/{values.prose(1, 1)}?q={values.prose(1, 1)}",
            values.one_of("US", "DE", "JP", "BR"), values.one_of("phone", "desktop", "tv"), values.money(),
            values.one_of("300x250", "728x90"), values.prose(6, 12), values.number(2), values.prose(1, 1)]


def quoted(values: Values) -> list[str]:
    """8 columns of valid CSV, with commas, quotes and line breaks inside quotes."""
    middle = values.dice.choices([" ", ", ", ' ""so"" ', "\n"], [65, 30, 3, 2])[0]
    note = values.prose(4, 14) + middle + values.prose(4, 14)
    return [values.date(), f'"{values.prose(2, 3)}"', values.number(60), f'"{note}"', values.money(),
            values.one_of("OPEN", "CLOSED"), values.prose(1, 1)]


def all_split(values: Values) -> list[str]:
    """4 columns; every record is split."""
    return [values.date(), values.prose(1, 3) + "\n" + values.prose(1, 3), values.money()]


def ledger(values: Values) -> list[str]:
    """8 columns of valid CSV, with German dates and decimal commas."""
    day = ".".join(reversed(values.date().split("-")))
    return [day, values.prose(2, 3), "0" + values.number(9999), values.money().replace(".", ","),
            values.number(900), values.prose(3, 9), values.one_of("offen", "bezahlt")]


KINDS: dict[str, tuple[Callable[[Values], list[str]], str]] = {
    "legacy": (legacy, "|"), "adlog": (adlog, "\t"), "quoted": (quoted, ","), "all_split": (all_split, "|"),
    "ledger": (ledger, ";"), "heavy": (lambda values: legacy(values, 0.3), "|")}


def prose_below_table(folder: Path, lines: int) -> Path:
    """Writes 1,000 records, and then lines of sentences with commas."""
    values = Values()
    records = [f"{n},{values.date()},{values.prose(2, 3)},{values.prose(3, 6)},{values.money()}\n"
               for n in range(1000)]
    sentences = [", ".join(values.prose(4, 7) for _ in range(values.dice.randint(1, 3))) + ".\n"
                 for _ in range(lines)]
    path = folder / f"prose_{lines}.csv"
    path.write_text("".join(["id,day,name,note,amount\n", *records, *sentences]))
    return path


def wide(folder: Path, names: list[str]) -> Path:
    """Writes two records below the names."""
    path = folder / f"wide_{len(names)}_{names[-1]}.csv"
    path.write_text("".join(",".join(row) + "\n" for row in (names, ["1"] * len(names), ["2"] * len(names))))
    return path


def small_files(folder: Path, count: int) -> Path:
    """Gives a folder with that many files of about twenty records, all an hour old."""
    folder /= f"small_{count}"
    if not folder.exists():
        folder.mkdir()
        values = Values()
        for number in range(count):
            path = folder / f"orders_{number:06}.csv"
            path.write_text("id,day,note,amount\n" + "".join(
                f"{number * 100 + n},{values.date()},{values.prose(2, 6)},{values.money()}\n"
                for n in range(values.dice.randint(15, 25))))
            os.utime(path, (time.time() - 3600,) * 2)
    return folder


def make(folder: Path, kind: str, records: int) -> Path:
    """Gives the file, and writes it unless an earlier run has."""
    path = folder / f"{kind}_{records}.csv"
    if path.exists():
        return path
    make_record, delimiter = KINDS[kind]
    values = Values()
    bodies = [delimiter.join(make_record(values)) for _ in range(DISTINCT)]
    header = delimiter.join(["id", *(f"field_{n + 1}" for n in range(len(make_record(values))))]) + "\n"
    draft = path.with_suffix(".draft")
    with draft.open("w", newline="") as out:
        out.write(header)
        for start in range(0, records, 50_000):
            out.write(header if kind == "adlog" else "")
            numbers = range(start, min(start + 50_000, records))
            out.writelines(f"{1_000_000 + n}{delimiter}{bodies[n % DISTINCT]}\n" for n in numbers)
    return draft.rename(path)
