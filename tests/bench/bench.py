"""Times rowmend against the peers that are installed, in one run, and prints Markdown tables."""
import argparse
import json
import os
import shlex
import shutil
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

import servers
import workbook
import workloads

RECORDS = {"legacy": 500_000, "adlog": 2_500_000, "quoted": 2_500_000}
# Each file has about 500 MB. DuckDB is told what it cannot detect.
TYPED = {"ledger": (5_000_000, ", decimal_separator=',', dateformat='%d.%m.%Y'"), "quoted": (2_800_000, "")}

# Timed inside the interpreter, so that starting Python does not count against Polars.
POLARS = """import polars, sys, time
start = time.perf_counter()
polars.scan_csv(sys.argv[1], separator=sys.argv[2], infer_schema=False, truncate_ragged_lines=True
                ).sink_csv("out/polars.csv", separator=sys.argv[2])
print(time.perf_counter() - start)"""


@dataclass
class Measure:
    seconds: float
    processor_seconds: float
    megabytes: float
    output: str


def run_once(command: list[str], exit_code: int = 0) -> Measure:
    shutil.rmtree("out", ignore_errors=True)
    os.mkdir("out")
    os.sync()
    start = time.perf_counter()
    with open("out/stdout", "wb") as stdout:
        process = subprocess.Popen(command, stdout=stdout, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    if os.waitstatus_to_exitcode(status) != exit_code:
        sys.exit(f"Failed: {shlex.join(command)}")
    with open("out/stdout", errors="replace") as text:
        return Measure(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6,
                       text.read(1 << 20))


class Bench:
    def __init__(self, build: Path, repeats: int) -> None:
        self.build = build
        self.repeats = repeats

    def rowmend(self, *words: str | Path) -> list[str]:
        workspace = [] if "--workspace" in words else ["--workspace", "out/workspace"]
        return [str(self.build / "rowmend"), *map(str, words), *workspace]

    def best(self, command: list[str]) -> float | None:
        """The quickest of the runs, or None where the program is not installed."""
        if not shutil.which(command[0]):
            return None
        return min(run_once(command).seconds for _ in range(self.repeats))

    def polars(self, path: Path, delimiter: str) -> float | None:
        if subprocess.run(["python3", "-c", "import polars"], capture_output=True).returncode != 0:
            return None
        command = ["python3", "-c", POLARS, str(path), delimiter]
        return min(float(run_once(command).output) for _ in range(self.repeats))

    def workload(self, kind: str, records: int) -> Path:
        """Speed counts only where every record comes out."""
        path = workloads.make(Path(), kind, records)
        counts = json.loads(run_once(self.rowmend("inspect", path, "--json")).output)["counts"]
        if counts["records"] != records:
            sys.exit(f"{path} gave {counts}")
        return path

    def against_peers(self) -> None:
        print("| Job | Workload | Rowmend | Peer | Times as fast |\n|---|---|--:|--:|--:|")
        for kind, records in RECORDS.items():
            path = self.workload(kind, records)
            delimiter = workloads.KINDS[kind][1]
            row("`inspect`, qsv count", kind, self.best(self.rowmend("inspect", path)),
                self.best(["qsv", "count", "--no-polars", "--flexible", "-d", delimiter, str(path)]))
            row("`heal`, Polars", kind, self.best(self.rowmend("heal", path, "-o", "out/healed.csv")),
                self.polars(path, delimiter))
            row("`heal` to .gz, pigz -1", kind, self.best(self.rowmend("heal", path, "-o", "out/healed.gz")),
                self.best(["pigz", "-1", "-c", str(path)]))

    def against_loaders(self) -> None:
        print("\n| Job | Workload | Rowmend | Peer | Times as fast |\n|---|---|--:|--:|--:|")
        path = self.workload("legacy", 100_000)
        run_once(self.rowmend("heal", path, "-o", "healed.psv"))
        row("`push`, sqlite3 .import", "legacy 100,000", self.best(self.rowmend("push", path)),
            self.best(["sqlite3", "-csv", "-separator", "|", "out/peer.db", ".import healed.psv t"]))
        with servers.postgres() as server:
            self.into_server("`push` to PostgreSQL, psql \\copy", server, path)
        with servers.mariadb() as server:
            self.into_server("`push` to MariaDB, LOAD DATA", server, path)

    def against_copy(self) -> None:
        print("\n| Job | Workload | Rowmend | Peer | Times as fast |\n|---|---|--:|--:|--:|")
        for kind, records in {**RECORDS, "heavy": 200_000}.items():
            path = workloads.make(Path(), kind, records)
            heal = self.rowmend("heal", path, "--accept-suggestions", "-o", "out/healed.csv")
            row("`heal`, cat", kind, self.best(heal),
                self.best(["sh", "-c", f"cat {path} > out/copy.csv"]))

    def unusual_files(self) -> None:
        print("\n| `inspect` | Size | Time | Processor time |\n|---|--:|--:|--:|")
        jobs: dict[str, tuple[Path, list[str], int]] = {}
        for lines in (4_000, 40_000):
            prose = workloads.prose_below_table(Path(), lines)
            jobs[f"{lines:,} lines of prose below a table"] = (prose, [], 1)
        for records in (10_000, 100_000):
            quoted = workloads.make(Path(), "quoted", records)
            jobs[f"quoted {records:,} with a wrong delimiter"] = (quoted, ["--delimiter", "space"], 1)
        for columns in (10_000, 100_000):
            jobs[f"{columns:,} columns of one name"] = (workloads.wide(Path(), ["name"] * columns), [], 0)
        for columns in (10_000, 100_000):
            names = [f"name_{number}" for number in range(columns)]
            recipe = Path(f"recipes_workspace/recipes/wide_{columns}.toml")
            recipe.parent.mkdir(parents=True, exist_ok=True)
            recipe.write_text("".join(f'[column.{name}]\ntype = "integer"\n' for name in names))
            flags = ["--recipe", recipe.stem, "--workspace", str(recipe.parents[1])]
            jobs[f"{columns:,} `[column.*]` tables"] = (workloads.wide(Path(), names), flags, 0)
        for title, (path, flags, exit_code) in jobs.items():
            runs = [run_once(self.rowmend("inspect", path, "--json", *flags), exit_code)
                    for _ in range(self.repeats)]
            print(f"| {title} | {path.stat().st_size / 1e6:.2f} MB "
                  f"| {min(run.seconds for run in runs):.2f} s "
                  f"| {min(run.processor_seconds for run in runs):.2f} s |", flush=True)

    def watching(self, files: int) -> None:
        """The watch prints a line for each file, and the lines' times show what each one cost."""
        folder = workloads.small_files(Path(), files)
        shutil.rmtree("out", ignore_errors=True)
        command = self.rowmend("watch", folder, "--once", "--table", "orders")
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as watch:
            times = [time.perf_counter() for line in watch.stdout or [] if b"Loaded" in line]
        if len(times) != files:
            sys.exit(f"The watch loaded {len(times)} of {files} files")
        first, last = times[250] - times[0], times[-1] - times[-251]
        print(f"| {files:,} files | {first:.2f} s | {last:.2f} s | {last / first:.2f} |", flush=True)

    def typed(self) -> None:
        print("\n| `heal --typed` | Size | Rowmend | DuckDB | Times as fast | Peak memory |")
        print("|---|--:|--:|--:|--:|--:|")
        for kind, (records, options) in TYPED.items():
            path = self.workload(kind, records)
            runs = [run_once(self.rowmend("heal", path, "--typed", "-o", "out/healed.csv"))
                    for _ in range(self.repeats)]
            ours = min(run.seconds for run in runs)
            peer = self.best(["duckdb", "-c", f"COPY (FROM read_csv('{path}'{options})) TO 'out/duck.csv'"])
            compared = f"{peer:.2f} s | {peer / ours:.2f}" if peer else "not installed | "
            print(f"| {kind} {records:,} | {path.stat().st_size / 1e6:,.0f} MB | {ours:.2f} s | {compared} "
                  f"| {max(run.megabytes for run in runs):.0f} MB |", flush=True)

    def workbook(self) -> None:
        rows = 1_000_000
        path = workbook.make(Path(), rows)
        print("\n| Workbook to CSV | Size | Time | Peak memory |\n|---|--:|--:|--:|")
        for title, command in (("`heal`", self.rowmend("heal", path, "-o", "-")),
                               ("qsv excel", ["qsv", "excel", str(path)])):
            runs = [run_once(command) for _ in range(self.repeats if shutil.which(command[0]) else 0)]
            with open("out/stdout", "rb") as output:
                if runs and sum(1 for _ in output) != rows + 1:
                    sys.exit(f"{title} lost rows of {path}")
            measured = (f"{min(run.seconds for run in runs):.2f} s "
                        f"| {max(run.megabytes for run in runs):.0f} MB" if runs else "not installed | ")
            print(f"| {title} | {path.stat().st_size / 1e6:,.0f} MB | {measured} |", flush=True)

    def into_server(self, job: str, server: servers.Server, path: Path) -> None:
        Path("pushing").mkdir(exist_ok=True)
        Path("pushing/destinations.toml").write_text(
            f'[destinations.dw]\nstage = "../out/stage"\nodbc = "{server.odbc}"\n')
        with open("healed.psv") as healed:
            names = healed.readline().strip().split("|")
        push = self.rowmend("push", path, "--to", "dw", "--workspace", "pushing")
        times: list[list[float]] = [[], []]
        for _ in range(self.repeats):
            for measured, command in zip(times, (push, server.client(server.loading("healed.psv", names)))):
                run_once(server.client(server.emptying))
                measured.append(run_once(command).seconds)
        row(job, "legacy 100,000", min(times[0]), min(times[1]))
        shutil.rmtree("pushing")

    def scaling(self, sizes: dict[str, int]) -> None:
        print("\n| `heal` to .gz | Size | Time | Against a tenth of it | Peak memory |")
        print("|---|--:|--:|--:|--:|")
        for kind, records in sizes.items():
            paths = [workloads.make(Path(), kind, count) for count in (records // 10, records)]
            small, large = (run_once(self.rowmend("heal", path, "-o", "out/healed.gz")) for path in paths)
            print(f"| {kind} {records:,} | {paths[1].stat().st_size / 1e6:,.0f} MB | {large.seconds:.1f} s "
                  f"| {large.seconds / small.seconds:.1f} | {large.megabytes:.0f} MB |", flush=True)

    def window(self, records: int) -> None:
        paths = [str(workloads.make(Path(), "legacy", count).resolve()) for count in (records, 100_000)]
        self.stalls(f"The window on legacy {records:,}", "window_bench", *paths)
        self.stalls("Audit with 100,000 runs", "audit_bench")
        self.stalls("Tables and many files", "tables_bench")

    def stalls(self, title: str, program: str, *arguments: str) -> None:
        print(f"\n| {title} | |\n|---|--:|")
        for line in run_once([str(self.build / program), *arguments]).output.splitlines():
            print("| " + line.replace("\t", " | ") + " |")


def row(job: str, workload: str, ours: float | None, peer: float | None) -> None:
    compared = f"{peer:.2f} s | {peer / ours:.2f}" if peer and ours else "not installed | "
    print(f"| {job} | {workload} | {ours:.2f} s | {compared} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the folder that holds rowmend")
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--large", action="store_true", help="use 5 GB, 10 million splits and 20,000 files")
    parser.add_argument("--peers-only", action="store_true", help="leave out scaling and the window")
    arguments = parser.parse_args()
    bench = Bench(arguments.build.resolve(), arguments.repeats)
    folder = bench.build / "bench"
    folder.mkdir(exist_ok=True)
    os.chdir(folder)
    legacy, split = (4_400_000, 10_000_000) if arguments.large else (500_000, 500_000)
    bench.against_peers()
    bench.against_copy()
    bench.against_loaders()
    bench.typed()
    bench.workbook()
    if not arguments.peers_only:
        bench.unusual_files()
        print("\n| `watch` | First 250 files | Last 250 files | Ratio |\n|---|--:|--:|--:|")
        for files in (2_000, 20_000) if arguments.large else (2_000,):
            bench.watching(files)
        bench.scaling({"legacy": legacy, "all_split": split})
        bench.window(legacy)
    shutil.rmtree("out")


if __name__ == "__main__":
    main()
