"""Times mini-convert on generated models: against copying, on threads, and as they grow."""

import argparse
import filecmp
import re
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import graphs

RUNS = 5
# --mlir-timing counts in tenths of a millisecond, and a few page faults take as long.
SHORTEST_STAGE = 0.002
STAGE_LINE = re.compile(r"^ *([\d.]+) \( *[\d.]+%\)  (?!Total$)(.+)$", re.MULTILINE)


@dataclass
class Cost:
    seconds: float
    megabytes: float
    stages: dict[str, float]  # seconds, as --mlir-timing reports them


def measure(command: list[str | Path], output: Path) -> Cost:
    """The best of several runs. Each writes a new file, so none pays for freeing the last one's."""
    usage = output.with_suffix(".usage")
    times = []
    stages: dict[str, float] = {}
    for _ in range(RUNS):
        output.unlink(missing_ok=True)
        start = time.perf_counter()
        run = subprocess.run(
            ["time", "-f", "%M", "-o", usage, *command], capture_output=True, text=True, check=False
        )
        times.append(time.perf_counter() - start)
        if run.returncode != 0:
            raise SystemExit(run.stderr)
        for seconds, stage in STAGE_LINE.findall(run.stderr):
            stages[stage] = min(float(seconds), stages.get(stage, float("inf")))
    return Cost(min(times), int(usage.read_text()) / 1024, stages)


def convert(tools: Path, model: Path, output: Path, *flags: str) -> Cost:
    return measure([tools / "mini-convert", "--quiet", model, *flags, "-o", output], output)


def report_heavy_model(tools: Path, folder: Path) -> None:
    model = graphs.heavy_model(folder / "heavy.pb", 1024)
    copy, two, one = folder / "copy", folder / "two.tflite", folder / "one.tflite"
    # cat may copy inside the kernel; dd reads and writes as a program must.
    copying = measure(["dd", f"if={model}", f"of={copy}", "bs=128K", "status=none"], copy)
    copy.unlink()
    cat = measure(["sh", "-c", 'cat "$0" > "$1"', model, copy], copy)
    copy.unlink()
    threaded = convert(tools, model, two)
    single = convert(tools, model, one, "--mlir-disable-threading")
    same = "the same" if filecmp.cmp(one, two, shallow=False) else "DIFFERENT"
    print(
        f"1 GB of weights: {threaded.seconds:.2f} s and {threaded.megabytes:.0f} MB; "
        f"{threaded.seconds / cat.seconds:.2f} times cat ({cat.seconds:.2f} s), "
        f"{threaded.seconds / copying.seconds:.2f} times dd ({copying.seconds:.2f} s)"
    )
    print(
        f"  on one thread: {single.seconds:.2f} s; threads are "
        f"{single.seconds / threaded.seconds:.2f} times faster, with {same} bytes"
    )
    for path in (model, one, two):
        path.unlink()


def report_stage_growth(small: dict[str, float], large: dict[str, float]) -> None:
    """A stage that is too short in the small model still has a least growth, which is shown."""
    timed = {name for name in large if small.get(name, 0) >= SHORTEST_STAGE}
    short = large.keys() - timed
    if timed:
        worst = max(timed, key=lambda name: large[name] / small[name])
        print(
            f"  worst of {len(timed)} stages: {worst}, {large[worst] / small[worst]:.1f} times "
            f"({1000 * small[worst]:.1f} to {1000 * large[worst]:.1f} ms)"
        )
    if short:
        longest = max(short, key=lambda name: large[name])
        print(
            f"  {len(short)} stages start under {1000 * SHORTEST_STAGE:.0f} ms, too short to time; "
            f"the longest, {longest}, ends at {1000 * large[longest]:.1f} ms "
            f"(at least {large[longest] / SHORTEST_STAGE:.1f} times)"
        )


def report_growth(tools: Path, folder: Path) -> None:
    families: dict[str, Callable[[Path, int], Path]] = {
        "nodes (30,000)": lambda path, scale: graphs.long_model(path, 6000 * scale),
        "functions (10,000)": lambda path, scale: graphs.model_of_functions(path, 10000 * scale),
        "loop depth (10)": lambda path, scale: graphs.model_of_loops(path, 10 * scale, 200),
        "weights (100 MB)": lambda path, scale: graphs.heavy_model(path, 100 * scale),
    }
    output = folder / "grown.tflite"
    for name, write in families.items():
        small, large = (
            convert(tools, write(folder / "grown.pb", scale), output, "--mlir-timing")
            for scale in (1, 10)
        )
        print(
            f"10 times the {name}: {large.seconds / small.seconds:.1f} times the time "
            f"({large.seconds:.3f} s), {large.megabytes / small.megabytes:.1f} times the memory"
        )
        report_stage_growth(small.stages, large.stages)


def report_sizes(tools: Path, folder: Path) -> None:
    for name in ("mini-opt", "mini-convert"):
        stripped = Path(shutil.copy(tools / name, folder))
        subprocess.run(["strip", stripped], check=True)
        print(f"stripped {name}: {stripped.stat().st_size / 1e6:.2f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bin", type=Path, default=Path("build/bin"))
    tools = parser.parse_args().bin
    with tempfile.TemporaryDirectory() as folder:
        for report in (report_heavy_model, report_growth, report_sizes):
            report(tools, Path(folder))


if __name__ == "__main__":
    main()
