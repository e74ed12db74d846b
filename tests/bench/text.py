#!/usr/bin/env python3
"""Measures mini-opt on text, beside MLIR's own mlir-opt, on inputs that this script generates."""

import argparse
import random
import shutil
import struct
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import harness
from harness import Cost, measure

OPS = 200_000
OPS_PER_FUNCTION = 10_000
HEX_DIGITS = 50_000_000
CONSTANTS = 10


@dataclass(frozen=True)
class Job:
    name: str
    generate: Callable[[], Iterator[str]]
    flags: tuple[str, ...]
    target: str
    repeats: int = 1  # times the usual number of runs


def network() -> Iterator[str]:
    """Layers of TensorFlow ops in generic form, with the attributes that an import gives them."""
    for function in range(OPS // OPS_PER_FUNCTION):
        channels = 8 * (function + 1)
        image = f"tensor<1x56x56x{channels}xf32>"
        weights = f"tensor<3x3x{channels}x{channels}xf32>"
        bias = f"tensor<{channels}xf32>"
        yield f"func.func @f{function}(%x: {image}, %w: {weights}, %b: {bias}) -> {image} {{\n"
        last = "%x"
        for n in range(0, OPS_PER_FUNCTION, 4):
            yield (
                f'  %{n} = "tf.Conv2D"({last}, %w) <{{data_format = "NHWC", padding = "SAME", '
                f'strides = [1, 1, 1, 1]}}> {{device = ""}} : ({image}, {weights}) -> {image}\n'
                f'  %{n + 1} = "tf.BiasAdd"(%{n}, %b) <{{data_format = "NHWC"}}> {{device = ""}} '
                f": ({image}, {bias}) -> {image}\n"
                f'  %{n + 2} = "tf.Relu"(%{n + 1}) {{device = ""}} : ({image}) -> {image}\n'
                f'  %{n + 3} = "tf.AddV2"(%{n + 2}, {last}) {{device = ""}} '
                f": ({image}, {image}) -> {image}\n"
            )
            last = f"%{n + 3}"
        yield f"  return {last} : {image}\n}}\n"


def weights() -> Iterator[str]:
    """Large constants in hexadecimal."""
    generator = random.Random(0)
    size = HEX_DIGITS // CONSTANTS // 2
    tensor = f"tensor<{size // struct.calcsize('f')}xf32>"
    for function in range(CONSTANTS):
        yield f'func.func @f{function}() -> {tensor} {{\n  %0 = arith.constant dense<"0x'
        yield generator.randbytes(size).hex().upper()
        yield f'"> : {tensor}\n  return %0 : {tensor}\n}}\n'


def arithmetic() -> Iterator[str]:
    """A chain with constants to fold, identities to drop and common subexpressions."""
    for function in range(OPS // OPS_PER_FUNCTION):
        yield f"func.func @f{function}(%x: i32, %y: i32) -> i32 {{\n"
        last = "%x"
        for n in range(0, OPS_PER_FUNCTION, 8):
            yield (
                f"  %{n} = arith.constant {n % 1000 + 2} : i32\n"
                f"  %{n + 1} = arith.constant 0 : i32\n"
                f"  %{n + 2} = arith.muli %{n}, %{n} : i32\n"
                f"  %{n + 3} = arith.addi {last}, %{n + 1} : i32\n"
                f"  %{n + 4} = arith.muli %{n + 3}, %y : i32\n"
                f"  %{n + 5} = arith.muli %{n + 3}, %y : i32\n"
                f"  %{n + 6} = arith.addi %{n + 4}, %{n + 2} : i32\n"
                f"  %{n + 7} = arith.xori %{n + 6}, %{n + 5} : i32\n"
            )
            last = f"%{n + 7}"
        yield f"  return {last} : i32\n}}\n"


def nothing() -> Iterator[str]:
    yield "module {\n}\n"


JOBS = (
    Job("parse + verify + print, 200,000 ops", network, (), "8x, half the memory"),
    Job("50 MB of hex, read and written", weights, (), "3x"),
    Job("canonicalize + cse, 200,000 ops", arithmetic, ("-canonicalize", "-cse"), "5x"),
    Job("start-up on an empty module", nothing, (), "20x", repeats=10),
)


def compare(ours: float, theirs: float, unit: str) -> str:
    return f"{ours:.1f} / {theirs:.1f} {unit} ({theirs / ours:.1f}x)"


def report(job: Job, ours: Cost, theirs: Cost) -> str:
    memory = compare(ours.megabytes, theirs.megabytes, "MB")
    wall = compare(1000 * ours.seconds, 1000 * theirs.seconds, "ms")
    cpu = compare(1000 * ours.cpu, 1000 * theirs.cpu, "ms")
    return f"| {job.name} | {wall} | {cpu} | {memory} | {job.target} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mini-opt", default="build/bin/mini-opt")
    parser.add_argument("--peer", default="mlir-opt-22")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--write-inputs", type=Path, metavar="DIR", help="and measure nothing")
    arguments = parser.parse_args()

    def write(job: Job, folder: Path) -> str:
        path = folder / f"{job.generate.__name__}.mlir"
        with path.open("w") as file:
            file.writelines(job.generate())
        return str(path)

    if arguments.write_inputs:
        for job in JOBS:
            print(write(job, arguments.write_inputs))
        return
    if not shutil.which(arguments.peer):
        sys.exit(f"{arguments.peer} is not installed; Debian has it in mlir-22-tools")

    print(f"| mini-opt / {arguments.peer} | wall time | CPU time | peak memory | target |")
    print("|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for job in JOBS:
            rest = [write(job, Path(folder)), *job.flags, "-o", f"{folder}/out.mlir"]
            commands = [
                [arguments.mini_opt, *rest],
                [arguments.peer, "-allow-unregistered-dialect", *rest],
                ["true"],
            ]
            timed = [harness.Job(command, is_weighed=False) for command in commands]
            ours, theirs, idle = measure(*timed, runs=arguments.runs * job.repeats)
            ours.megabytes, theirs.megabytes = (
                harness.Job(c).run().megabytes for c in commands[:2]
            )
            print(report(job, ours, theirs), flush=True)
    wall, cpu = 1000 * (ours.seconds - idle.seconds), 1000 * (ours.cpu - idle.cpu)
    print(f"| start-up beyond that of `true` | {wall:.1f} ms | {cpu:.1f} ms | | 2 ms at most |")


if __name__ == "__main__":
    main()
