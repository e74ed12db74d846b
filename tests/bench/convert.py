"""Times mini-convert on generated models: against copying, on threads, and as they grow."""

import argparse
import filecmp
import os
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

import graphs
from harness import Job, conversion, measure

MOST_GROWTH = 12
# --mlir-timing counts in tenths of a millisecond, and a few page faults take as long.
SHORTEST_STAGE = 0.002


def report_heavy_model(tools: Path, folder: Path) -> None:
    model = graphs.heavy_model(folder / "heavy.pb", 1024)
    os.sync()  # or writing it to the disk takes one of the cores
    copy, two, one = folder / "copy", folder / "two.tflite", folder / "one.tflite"
    conversions = (
        conversion(tools, model, two),
        conversion(tools, model, one, "--mlir-disable-threading"),
    )
    # cat may copy inside the kernel; dd reads and writes as a program must.
    copying, cat, threaded, single = measure(
        Job(["dd", f"if={model}", f"of={copy}", "bs=128K", "status=none"], copy),
        Job(["sh", "-c", 'cat "$0" > "$1"', model, copy], copy),
        *conversions,
    )
    for job in conversions:
        subprocess.run(job.command, check=True)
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
        ranked = sorted(timed, key=lambda name: large[name] / small[name], reverse=True)
        over = [name for name in ranked if large[name] > MOST_GROWTH * small[name]]
        print(f"  {len(over)} of {len(timed)} stages grow over {MOST_GROWTH} times. The worst:")
        for name in over or ranked[:1]:
            print(
                f"    {name}, {large[name] / small[name]:.1f} times "
                f"({1000 * small[name]:.1f} to {1000 * large[name]:.1f} ms)"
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
        "depth of TensorFlow 1 conditionals (10)": lambda path, scale: graphs.model_of_conditionals(
            path, 10 * scale, 200
        ),
        "weights (100 MB)": lambda path, scale: graphs.heavy_model(path, 100 * scale),
    }
    for name, write in families.items():
        models = [write(folder / f"grown{scale}.pb", scale) for scale in (1, 10)]
        os.sync()
        small, large = measure(
            *(conversion(tools, pb, pb.with_suffix(".tflite"), "--mlir-timing") for pb in models)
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
