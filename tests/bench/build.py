#!/usr/bin/env python3
"""Times clean builds on two cores, with every set and with none, and a build after one edit."""

import os
import subprocess
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def seconds_to_make(*arguments: str) -> float:
    # Neither an outer make's settings nor a compiler cache may help.
    environment = {**os.environ, "MAKEFLAGS": "", "CCACHE_DISABLE": "1"}
    start = time.perf_counter()
    subprocess.run(["make", "-s", "-j2", *arguments], cwd=ROOT, env=environment, check=True)
    return time.perf_counter() - start


def main() -> None:
    longest_pass = max(ROOT.glob("passes/**/*.cc"), key=lambda path: path.stat().st_size)
    changed = str(longest_pass.relative_to(ROOT))
    with tempfile.TemporaryDirectory() as folder:
        clean = seconds_to_make(f"BUILD={folder}")
        again = seconds_to_make(f"BUILD={folder}", f"--what-if={changed}")
        core = seconds_to_make(f"BUILD={folder}/core", "MINI_IR_SETS=")
    print("| build | time | target |\n|---|---|---|")
    print(f"| clean, make -j2 | {clean:.0f} s | 320 s |")
    print(f"| the same with MINI_IR_SETS= | {core:.0f} s | 190 s |")
    print(f"| after a change to {changed} | {again:.1f} s | 15 s |")


if __name__ == "__main__":
    main()
