"""Measures commands, and calls of libraries, in the same way for every benchmark."""

import os
import pickle
import re
import subprocess
import sys
import tempfile
import time
import traceback
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

RUNS = 7
STAGE_LINE = re.compile(r"^ *([\d.]+) \( *[\d.]+%\)  (?!Total$)(.+)$", re.MULTILINE)


@dataclass
class Cost:
    seconds: float  # on the clock
    cpu: float  # seconds, of all threads
    megabytes: float  # at the peak
    stages: dict[str, float] = field(default_factory=dict)  # as --mlir-timing reports them


@dataclass
class Job:
    """A command, whose start-up counts."""

    command: Sequence[str | Path]
    output: Path | None = None  # removed after each run
    status: int = 0
    is_weighed: bool = True  # which takes a process more, and so a millisecond or two

    def run(self) -> Cost:
        # A child of this process would start with its peak.
        with tempfile.NamedTemporaryFile("r") as peak, tempfile.TemporaryFile("w+") as errors:
            start = time.perf_counter()
            scales = ["time", "-q", "-f", "%M", "-o", peak.name] if self.is_weighed else []
            command = [*scales, *self.command]
            child = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=errors)
            _, status, usage = os.wait4(child.pid, 0)
            seconds = time.perf_counter() - start
            child.returncode = os.waitstatus_to_exitcode(status)
            errors.seek(0)
            messages = errors.read()
            if child.returncode != self.status:
                sys.exit(f"{' '.join(map(str, self.command))} failed: {messages[:2000]}")
            megabytes = int(peak.read() or 0) / 1024
        # Or later runs would pay for freeing it, and lose a core to writing it to the disk.
        if self.output:
            self.output.unlink()
        stages = {stage: float(spent) for spent, stage in STAGE_LINE.findall(messages)}
        return Cost(seconds, usage.ru_utime + usage.ru_stime, megabytes, stages)


def in_child(function: Callable[[], T]) -> T:
    """Calls it in a copy of this process, which keeps its threads, memory and logs to itself."""
    sys.stdout.flush()
    with tempfile.TemporaryFile() as result, tempfile.TemporaryFile("w+") as log:
        if (child := os.fork()) == 0:
            try:
                for descriptor in (1, 2):
                    os.dup2(log.fileno(), descriptor)
                pickle.dump(function(), result)
                result.flush()
                os._exit(0)
            finally:
                traceback.print_exc()
                os._exit(1)
        failed = os.waitpid(child, 0)[1] != 0
        log.seek(0)
        result.seek(0)
        if failed:
            sys.exit(log.read()[-3000:])
        return pickle.load(result)


def resident_megabytes(key: str) -> float:
    return int(Path("/proc/self/status").read_text().split(f"{key}:")[1].split()[0]) / 1024


@dataclass
class Call:
    """A call in Python. Neither imports nor `prepare`, which gives its arguments, count."""

    function: Callable[..., object]
    prepare: Callable[[], Sequence[object]] = tuple

    def run(self) -> Cost:
        return in_child(self._run_here)

    def _run_here(self) -> Cost:
        arguments = self.prepare()
        Path("/proc/self/clear_refs").write_text("5")  # forgets the peak so far
        before = resident_megabytes("VmRSS")
        start, cpu = time.perf_counter(), time.process_time()
        self.function(*arguments)
        seconds, cpu = time.perf_counter() - start, time.process_time() - cpu
        return Cost(seconds, cpu, resident_megabytes("VmHWM") - before)


def best_of(costs: Sequence[Cost]) -> Cost:
    return Cost(
        min(cost.seconds for cost in costs),
        min(cost.cpu for cost in costs),
        max(cost.megabytes for cost in costs),
        {name: min(cost.stages[name] for cost in costs) for name in costs[0].stages},
    )


def measure(*jobs: Job | Call, runs: int = RUNS, patience: float = 10) -> list[Cost]:
    """The best run of each. They take turns, so that all meet the machine in the same state.

    One that has taken `patience` seconds is not run again.
    """
    costs: list[list[Cost]] = [[] for _ in jobs]
    spent = [0.0] * len(jobs)
    for _ in range(runs):
        for i, job in enumerate(jobs):
            if spent[i] < patience:
                start = time.perf_counter()
                costs[i].append(job.run())
                spent[i] += time.perf_counter() - start
    return [best_of(each) for each in costs]


def conversion(tools: Path, model: Path, output: Path, *flags: str) -> Job:
    return Job([tools / "mini-convert", "--quiet", model, *flags, "-o", output], output)


def is_chosen(name: str, words: Sequence[str]) -> bool:
    return not words or any(word in name for word in words)
