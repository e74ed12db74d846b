"""Times mini-run beside LiteRT's interpreter, with and without XNNPACK. Needs ai-edge-litert."""

import argparse
import os
import re
import subprocess
import tempfile
import time
from pathlib import Path

import networks
import numpy as np
from ai_edge_litert.interpreter import Interpreter, OpResolverType

ROUNDS = 5
RUNS = 4
PEERS = (OpResolverType.AUTO, OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES)
LEAST_DECIBELS = {"float": 60, "int8": 15}


def time_ours(tools: Path, model: Path, inputs: Path, threads: int) -> tuple[float, np.ndarray]:
    """The milliseconds of the best inference, and its result."""
    output = inputs.with_name("output.npy")
    flags = [f"--inputs={inputs}", f"--threads={threads}", f"--runs={RUNS}", "-o", output]
    run = subprocess.run(
        [tools / "mini-run", model, *flags],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        check=False,
    )
    least = re.search(r"least ([\d.]+) ms", run.stdout)
    if run.returncode != 0 or not least:
        raise SystemExit(run.stdout)
    return float(least[1]), np.load(output)


def time_peer(
    resolver: OpResolverType, model: Path, inputs: Path, threads: int
) -> tuple[float, np.ndarray]:
    peer = Interpreter(str(model), num_threads=threads, experimental_op_resolver_type=resolver)
    peer.allocate_tensors()
    image = np.load(inputs)
    times = []
    for _ in range(RUNS + 1):
        peer.set_tensor(peer.get_input_details()[0]["index"], image)
        start = time.perf_counter()
        peer.invoke()
        times.append(1000 * (time.perf_counter() - start))
    return min(times), peer.get_tensor(peer.get_output_details()[0]["index"])


def report(tools: Path, model: Path, scheme: str, inputs: Path, threads: int) -> None:
    """The three take turns, so that all meet the machine in the same state."""
    rounds = [
        [
            time_ours(tools, model, inputs, threads),
            *(time_peer(peer, model, inputs, threads) for peer in PEERS),
        ]
        for _ in range(ROUNDS)
    ]
    (_, ours), (_, theirs), _ = rounds[0]
    if not np.sum((ours - theirs) ** 2) < np.sum(theirs**2) / 10 ** (LEAST_DECIBELS[scheme] / 10):
        raise SystemExit(f"{model.stem}, {scheme}: the results differ")
    own, xnnpack, plain = (min(spent for spent, _ in runs) for runs in zip(*rounds))
    print(
        f"{model.stem}, {scheme}, --threads={threads}: {own:.1f} ms; "
        f"{own / xnnpack:.2f} times XNNPACK ({xnnpack:.1f} ms), "
        f"{own / plain:.2f} times LiteRT without it ({plain:.1f} ms)",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bin", type=Path, required=True)
    tools = parser.parse_args().bin
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        inputs, samples = folder / "image.npy", folder / "samples.npz"
        images = np.random.default_rng(0).random(networks.IMAGE, np.float32)
        np.save(inputs, images)
        np.savez(samples, image=images)
        schemes = {"float": [], "int8": ["--quantize=int8", f"--calibration={samples}"]}
        for write in (networks.mobilenet_v2, networks.resnet_50):
            graph = write(folder / f"{write.__name__}.pb")
            model = graph.with_suffix(".tflite")
            for scheme, flags in schemes.items():
                subprocess.run(
                    [tools / "mini-convert", "--quiet", graph, *flags, "-o", model], check=True
                )
                for threads in sorted({1, len(os.sched_getaffinity(0))}):
                    report(tools, model, scheme, inputs, threads)


if __name__ == "__main__":
    main()
