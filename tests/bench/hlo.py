"""Times the lowering to StableHLO beside TensorFlow's own pipeline, on the same text."""

import argparse
import os
import subprocess
import tempfile
import time
from pathlib import Path

import networks
from harness import Job, conversion, measure

os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")

PIPELINE = "tf-lower-to-mlprogram-and-hlo"
PEER_RUNS = 3


def seconds_in_tensorflow(source: Path) -> float:
    """From text to text, in a process that has loaded TensorFlow already."""
    import tensorflow as tf

    start = time.perf_counter()
    text = tf.mlir.experimental.run_pass_pipeline(source.read_text(), PIPELINE)
    source.with_suffix(".peer.mlir").write_text(text)
    seconds = time.perf_counter() - start
    if "stablehlo.convolution" not in text or '"tf.' in text:
        raise SystemExit(f"TensorFlow did not lower {source.name}")
    return seconds


def report(tools: Path, graph: Path) -> None:
    source, lowered = graph.with_suffix(".tf.mlir"), graph.with_suffix(".hlo.mlir")
    subprocess.run([tools / "mini-translate", "--model-to-mlir", graph, "-o", source], check=True)
    pipeline, command = measure(
        Job([tools / "mini-opt", source, f"-{PIPELINE}", "-o", lowered], lowered),
        conversion(tools, graph, lowered, "--output_format=stablehlo"),
    )
    theirs = min(seconds_in_tensorflow(source) for _ in range(PEER_RUNS))
    print(
        f"{graph.stem}, {PIPELINE}: {pipeline.seconds:.3f} s, {theirs / pipeline.seconds:.1f} "
        f"times faster than TensorFlow's ({theirs:.2f} s); mini-convert, from the graph: "
        f"{command.seconds:.3f} s and {command.megabytes:.0f} MB"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bin", type=Path, required=True)
    tools = parser.parse_args().bin
    with tempfile.TemporaryDirectory() as folder:
        for write in (networks.mobilenet_v2, networks.resnet_50):
            report(tools, write(Path(folder, f"{write.__name__}.pb")))


if __name__ == "__main__":
    main()
