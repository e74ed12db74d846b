"""Times passes on a module and on one ten times as large. Fails if one grows much faster than that.

Each other file of this folder has ROWS: for a pass, as a flag of mini-opt, a function that writes a
module with about `n` ops for it to work on.
"""

import argparse
import importlib
import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

Generator = Callable[[int], Iterator[str]]

# A quadratic pass gives 100. A linear one gives over 10 where the larger input outgrows the cache.
MOST_GROWTH = 25
RUNS = 3


def rows() -> dict[str, Generator]:
    found: dict[str, Generator] = {}
    for path in sorted(Path(__file__).parent.glob("[a-z]*.py")):
        found |= importlib.import_module(path.stem).ROWS
    return found


def run(tool: str, source: Path, *flags: str) -> tuple[float, bytes]:
    """The CPU time of the whole command, which a busy machine hardly changes, and its output."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command = [tool, source, "--allow-unregistered-dialect", *flags]
    done = subprocess.run(command, capture_output=True, check=False)
    if done.returncode != 0:
        sys.exit(f"{' '.join(flags)} failed: {done.stderr[:2000].decode(errors='replace')}")
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, done.stdout


def measure(tool: str, flag: str, generate: Generator, ops: int) -> tuple[float, bool]:
    """The best time with the pass, and whether it changed the module."""
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder) / "input.mlir"
        source.write_text("".join(generate(ops)))
        seconds, output = min(run(tool, source, f"--{flag}") for _ in range(RUNS))
        return seconds, output != run(tool, source)[1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mini-opt", default="build/bin/mini-opt")
    parser.add_argument("--ops", type=int, default=10_000, help="of the smaller module")
    parser.add_argument("names", nargs="*", help="only the rows that contain one of these")
    arguments = parser.parse_args()
    sizes = (arguments.ops, 10 * arguments.ops)
    print(f"| pass | {sizes[0]:,} ops | {sizes[1]:,} ops | growth |\n|---|---|---|---|")
    steep = []
    for flag, generate in rows().items():
        if arguments.names and not any(name in flag for name in arguments.names):
            continue
        (small, _), (large, changed) = (
            measure(arguments.mini_opt, flag, generate, ops) for ops in sizes
        )
        times = f"{1000 * small:.1f} ms | {1000 * large:.1f} ms | {large / small:.0f}x"
        print(f"| `{flag}`{'' if changed else ', which changes nothing'} | {times} |", flush=True)
        if large / small > MOST_GROWTH:
            steep.append(flag)
    if steep:
        sys.exit(f"these grow more than {MOST_GROWTH} times: {', '.join(steep)}")


if __name__ == "__main__":
    main()
