"""Measures Perfsleuth beside polars, libevtx and a plain read, and prints each target with its result."""
import argparse
import json
import os
import platform
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from importlib.metadata import version
from pathlib import Path

MIB = 1 << 20
MEMORY_LIMIT = 512 * MIB
MAIN_MEMORY_LIMIT = 256 * MIB  # For stats and analyze on the 1 GiB and the 10 GiB log.
POLARS_FORMS = ("eager", "eager-select", "in-memory", "streaming")
CLOSE_ENOUGH_TO_REPEAT = 1.5  # Times vary by less than this from run to run.
SMALL_RUNS_EACH_SIDE = 5  # Together they last as long as one run of ten times the work.
MOST_FROM_DISK = 0.01  # Of a log. Waiting for that much hardly shows in the time.
TRIES_FOR_CACHE = 5

# Rows, processes and their lifetime, as bench-log takes them.
LOGS = {
    "main.csv": (35_000, 105, 0),
    "narrow.csv": (3_000_000, 0, 0),
    "main.blg": (35_000, 105, 0),
    "tenth-samples.csv": (3_500, 105, 0),
    "tenth-counters.csv": (35_000, 8, 0),
    "machine.csv": (240, 0, 0),
    "instances.csv": (250, 100_000, 5),
    "instances.blg": (35_000, 100_000, 100),
    "huge.csv": (335_000, 105, 0),
}

# The parts of the benchmark, and the logs that each needs.
PARTS = {
    "speed": ("huge.csv", "main.csv"),
    "formats": ("main.csv", "main.blg"),
    "scaling": ("main.csv", "tenth-samples.csv", "tenth-counters.csv"),
    "response": ("main.csv", "main.blg"),
    "fleets": ("machine.csv",),
    "memory": ("huge.csv", "main.csv", "main.blg", "narrow.csv", "instances.csv", "instances.blg"),
}


@dataclass
class Run:
    seconds: float
    memory: int
    output: str
    from_disk: int = 0  # Bytes that were not in the page cache.


def run_once(*command, keep_output=True):
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE if keep_output else subprocess.DEVNULL, text=True) as process:
        output = process.stdout.read() if keep_output else ""
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"Failed: {' '.join(map(str, command))}")
    return Run(time.perf_counter() - start, usage.ru_maxrss * 1024, output, usage.ru_inblock * 512)


def fastest(runs):
    return min(runs, key=lambda run: run.seconds)


def best_of(runs):
    """The shortest time and the largest memory of the runs."""
    return Run(min(run.seconds for run in runs), max(run.memory for run in runs), "", fastest(runs).from_disk)


class Bench:
    def __init__(self, build, folder, repeats):
        self.build = build
        self.folder = folder
        self.repeats = repeats
        self.peaks = {}

    def generate(self, name):
        if not (self.folder / name).exists():
            run_once(self.build / "tests/bench-log", *map(str, LOGS[name]), self.folder / name)

    def show(self, label, run):
        print(f"| {label:<58} | {run.seconds:7.2f} | {run.memory / MIB:6.0f} |", flush=True)
        return run

    def read_plainly(self, log):
        """The first run also brings the log into the page cache, for all that are timed after it."""
        self.show(f"wc -l {log}", fastest(run_once("wc", "-l", self.folder / log) for _ in range(2)))

    def run_polars(self, log, form):
        run = run_once(sys.executable, Path(__file__).with_name("with-polars.py"), self.folder / log, form)
        return Run(float(run.output), run.memory, "")

    def find_fastest_polars(self, log):
        """Polars is timed in each of its forms. Returns those that may be the fastest, with their runs."""
        runs = {form: self.show(f"polars {log}, {form}", self.run_polars(log, form)) for form in POLARS_FORMS}
        limit = fastest(runs.values()).seconds * CLOSE_ENOUGH_TO_REPEAT
        return {form: run for form, run in runs.items() if run.seconds <= limit}

    def libevtx(self, log):
        command = ("evtxexport", "-f", "xml", log)
        return self.show(f"evtxexport {Path(log).name}", fastest(run_once(*command, keep_output=False) for _ in range(self.repeats)))

    def cli(self, command, log, *options, repeats=None):
        outputs = {
            "analyze": ["--html", self.folder / "report.html"],
            "charts": ["--output-dir", self.folder / "charts"],
            "convert": ["--output", os.devnull],
        }.get(command, ["--json", self.folder / "result.json"])
        program = [self.build / "perfsleuth-cli", command, self.folder / log, "--quiet"]
        runs = [run_once(*program, *outputs, *options) for _ in range(repeats or self.repeats)]
        best = best_of(runs)
        self.peaks[log] = max(self.peaks.get(log, 0), best.memory)
        return self.show(" ".join(Path(word).name for word in (command, log, *options)), best)

    def cli_warm(self, command, log):
        """A first run does not count. It brings back what the system has dropped from its cache, and
        the memory that a virtual machine has returned to its host. Nor does one that needed the disk."""
        self.cli(command, log, repeats=1)
        for _ in range(TRIES_FOR_CACHE):
            run = self.cli(command, log, repeats=1)
            if run.from_disk <= MOST_FROM_DISK * (self.folder / log).stat().st_size:
                break
            print(f"That run read {run.from_disk // MIB} MiB from the disk", file=sys.stderr)
        return run

    def timed(self, label, *arguments):
        return self.show(label, run_once(self.build / "perfsleuth-cli", *arguments, "--quiet"))

    def report_size(self):
        return (self.folder / "report.html").stat().st_size / 1e6

    def response(self, log):
        run = run_once(self.build / "tests/bench-response", self.folder / log, self.folder / "jobs")
        return [float(number) for number in run.output.split()]


def at_most(work, value, limit, unit):
    return work, f"at most {limit:g}{unit}", f"{value:.3g}{unit}", value <= limit


def at_least(work, value, limit):
    return work, f"at least {limit:g}x", f"{value:.3g}x", value >= limit


def measure_growth(run_small, run_large):
    """Returns the large run, and its time over the mean of the small runs around it. A short run may
    fall into a quiet moment of a shared machine where a long one cannot, so the fastest would mislead."""
    small = [run_small() for _ in range(SMALL_RUNS_EACH_SIDE)]
    large = run_large()
    small += [run_small() for _ in range(SMALL_RUNS_EACH_SIDE)]
    return large, large.seconds / statistics.mean(run.seconds for run in small)


def measure_speed(bench, huge):
    commands = {"stats": 4, "analyze": 3}  # How many times as fast as polars each must be.
    bench.read_plainly("main.csv")
    forms = bench.find_fastest_polars("main.csv")

    # A shared machine is slower for a minute at a time, so the programs take turns.
    turns = {command: [] for command in commands}
    polars = fastest(forms.values())
    for _ in range(bench.repeats):
        for command in commands:
            turns[command].append(bench.cli(command, "main.csv", repeats=1))
        for form in forms:
            polars = fastest([polars, bench.show(f"polars main.csv, {form}", bench.run_polars("main.csv", form))])
    runs = {(command, "main.csv"): best_of(turns[command]) for command in commands}
    for command, target in commands.items():
        yield at_least(f"{command}: speed against polars", polars.seconds / runs[command, "main.csv"].seconds, target)
    for log in huge:
        bench.read_plainly(log)
        for command in commands:
            small, large = (partial(bench.cli_warm, command, name) for name in ("main.csv", log))
            large_runs, growths = zip(*(measure_growth(small, large) for _ in range(bench.repeats)))
            runs[command, log] = best_of(large_runs)
            yield at_most(f"{command}: from 1 to 10 GiB", statistics.median(growths), 11, "x")
    for (command, log), run in runs.items():
        yield at_most(f"{command}: peak memory, {log}", round(run.memory / MIB), MAIN_MEMORY_LIMIT // MIB, " MiB")


def measure_formats(bench, evtx):
    logs = ("main.csv", "main.blg")
    for log in logs:
        bench.read_plainly(log)
    turns = [[bench.cli("analyze", log, repeats=1) for log in logs] for _ in range(bench.repeats)]
    text, binary = map(fastest, zip(*turns))
    yield at_most("analyze: time on .blg against CSV", binary.seconds / text.seconds, 1, "x")
    if evtx is None:
        print("Event logs are not measured without --evtx", file=sys.stderr)
    else:
        yield at_least("Reading .evtx: speed against libevtx", bench.libevtx(evtx).seconds / bench.cli("info", evtx).seconds, 5)


def measure_scaling(bench):
    for command in ("stats", "analyze"):
        whole = bench.cli(command, "main.csv")
        for part in ("samples", "counters"):
            tenth = bench.cli(command, f"tenth-{part}.csv")
            yield at_most(f"{command}: ten times the {part}", whole.seconds / tenth.seconds, 11, "x")
    for interval in ("auto", "all"):
        bench.cli("analyze", "main.csv", "--interval", interval, repeats=1)
        yield at_most(f"Report size with --interval {interval}", bench.report_size(), 10, " MB")


def measure_response(bench):
    for log in ("main.csv", "main.blg"):
        peek, cancel = bench.response(log)
        yield at_most(f"Range known, {log}", peek, 0.3, " s")
        yield at_most(f"Cancel, slowest of 12, {log}", cancel, 0.2, " s")


def write_fleet(bench, count):
    """A zip with a folder for each machine. They all have the same hour of log."""
    text = (bench.folder / "machine.csv").read_text()
    computer = text.split("\\\\", 1)[1].split("\\", 1)[0]
    path = bench.folder / f"fleet-{count}.zip"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for number in range(count):
            archive.writestr(f"{number}/perf.csv", text.replace(computer, f"SYNTHETIC-{number}"))
    return path


def write_queue(bench, count):
    arguments = [str(bench.folder / "machine.csv"), "--format", "json"]
    path = bench.folder / f"queue-{count}.json"
    path.write_text(json.dumps({"perfsleuth_queue": 1, "jobs": [{"arguments": arguments}] * count}))
    return path


def measure_fleets(bench):
    def run(work, command, write, count):
        """A queue remembers what it has done, so every run starts from new files."""
        shutil.rmtree(bench.folder / "fleet", ignore_errors=True)
        return bench.timed(f"{work}: {count}", *command, write(bench, count), "--output-dir", bench.folder / "fleet")

    for work, counts, write, command in (
        ("Machines of a zip, a report each", (10, 100), write_fleet, ["analyze", "--per-computer"]),
        ("Machines in one job", (100, 1000), write_fleet, ["analyze"]),
        ("Jobs in a queue", (200, 2000), write_queue, ["queue"]),
    ):
        few, many = (partial(run, work, command, write, count) for count in counts)
        yield at_most(f"{work}, {counts[0]} to {counts[1]}", measure_growth(few, many)[1], 12, "x")


def measure_memory(bench, huge):
    bench.cli("stats", "main.blg", repeats=1)
    bench.cli("info", "main.csv", repeats=1)
    bench.cli("analyze", "main.csv", "--all-counters", repeats=1)
    bench.cli("analyze", "main.blg", "--baseline", bench.folder / "main.csv", repeats=1)
    for log in ("main.csv", *huge):
        bench.cli("charts", log, repeats=1)
        bench.cli("convert", log, repeats=1)
    for log in ("narrow.csv", "instances.csv", "instances.blg"):
        bench.cli("stats", log, repeats=1)
        bench.cli("analyze", log, repeats=1)
    for log, peak in bench.peaks.items():
        if log in PARTS["memory"]:
            yield at_most(f"Peak memory, {log}", round(peak / MIB), MEMORY_LIMIT // MIB, " MiB")


def describe_machine():
    cpu_info = Path("/proc/cpuinfo")
    lines = cpu_info.read_text().splitlines() if cpu_info.exists() else []
    names = [line.partition(":")[2].strip() for line in lines if line.startswith("model name")]
    processor = names[0] if names else platform.machine()
    load = os.getloadavg()[0]
    return f"{processor}, {os.cpu_count()} cores, load {load:.2f}; polars {version('polars')}"


def main():
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("--build", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--huge", action="store_true", help="add the 10 GiB log")
    parser.add_argument("--evtx", type=os.path.abspath, metavar="FILE", help="a real event log to time")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="keep and reuse the logs there")
    parser.add_argument("--repeats", type=int, default=3, help="runs of which the fastest counts")
    parser.add_argument("--only", action="append", choices=PARTS, help="run this part; may be repeated")
    arguments = parser.parse_args()
    chosen = arguments.only or list(PARTS)
    huge = ["huge.csv"] if arguments.huge else []
    logs = dict.fromkeys(log for part in chosen for log in PARTS[part] if huge or log != "huge.csv")

    print(describe_machine(), end="\n\n", flush=True)
    with tempfile.TemporaryDirectory(dir=arguments.build, prefix="bench-") as scratch:
        bench = Bench(arguments.build, arguments.keep or Path(scratch), arguments.repeats)
        bench.folder.mkdir(parents=True, exist_ok=True)
        print("Writing the synthetic logs", file=sys.stderr)
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            list(pool.map(bench.generate, logs))
        os.sync()

        print(f"| {'Run':<58} | Seconds |    MiB |\n|{'-' * 60}|--------:|-------:|")
        parts = {
            "speed": measure_speed(bench, huge),
            "formats": measure_formats(bench, arguments.evtx),
            "scaling": measure_scaling(bench),
            "response": measure_response(bench),
            "fleets": measure_fleets(bench),
            "memory": measure_memory(bench, huge),
        }
        results = [result for name in chosen for result in parts[name]]

    print(f"\n| {'Work':<44} | {'Target':<15} | Measured | Result |")
    print(f"|{'-' * 46}|{'-' * 17}|---------:|--------|")
    for work, target, measured, met in results:
        print(f"| {work:<44} | {target:<15} | {measured:>8} | {'met' if met else 'MISSED':<6} |")


main()
