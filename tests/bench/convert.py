"""Times mini-convert on generated models: against copying, on threads, and as they grow."""

import argparse
import filecmp
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import graphs

RUNS = 5


@dataclass
class Cost:
    seconds: float
    megabytes: float


def measure(command: list[str | Path], output: Path) -> Cost:
    """The best of several runs. Each writes a new file, so none pays for freeing the last one's."""
    usage = output.with_suffix(".usage")
    times = []
    for _ in range(RUNS):
        output.unlink(missing_ok=True)
        start = time.perf_counter()
        subprocess.run(["time", "-f", "%M", "-o", usage, *command], check=True)
        times.append(time.perf_counter() - start)
    return Cost(min(times), int(usage.read_text()) / 1024)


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


def report_growth(tools: Path, folder: Path) -> None:
    families: dict[str, Callable[[Path, int], Path]] = {
        "nodes (20,000)": lambda path, scale: graphs.long_model(path, 4000 * scale),
        "functions (2,000)": lambda path, scale: graphs.model_of_functions(path, 2000 * scale),
        "loop depth (10)": lambda path, scale: graphs.model_of_loops(path, 10 * scale, 50),
        "weights (100 MB)": lambda path, scale: graphs.heavy_model(path, 100 * scale),
    }
    for name, write in families.items():
        small, large = (
            convert(tools, write(folder / "grown.pb", scale), folder / "grown.tflite")
            for scale in (1, 10)
        )
        print(
            f"10 times the {name}: {large.seconds / small.seconds:.1f} times the time "
            f"({large.seconds:.3f} s), {large.megabytes / small.megabytes:.1f} times the memory"
        )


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
