"""Times mini-convert --output_format=tosa beside Arm's tosa-converter-for-tflite."""

import argparse
import random
import struct
import subprocess
import tempfile
from pathlib import Path

import networks
from harness import Job, conversion, measure


def write_image(path: Path) -> Path:
    """One seeded image as a .npy file."""
    header = str({"descr": "<f4", "fortran_order": False, "shape": tuple(networks.IMAGE)}).encode()
    count = networks.IMAGE[1] * networks.IMAGE[2] * networks.IMAGE[3]
    draw = random.Random(0).random
    pixels = struct.pack(f"<{count}f", *(draw() for _ in range(count)))
    path.write_bytes(b"\x93NUMPY\1\0" + struct.pack("<H", len(header)) + header + pixels)
    return path


def report(tools: Path, peer: Path, model: Path, scheme: str) -> None:
    text, bytecode = model.with_suffix(".mlir"), model.with_suffix(".mlirbc")
    ours, theirs, binary = measure(
        conversion(tools, model, text, "--output_format=tosa"),
        Job([peer, model, "--text", "-o", text], text),
        Job([peer, model, "--bytecode", "-o", bytecode], bytecode),
    )
    print(
        f"{model.stem}, {scheme}, to TOSA: {ours.seconds:.3f} s and {ours.megabytes:.0f} MB; "
        f"{theirs.seconds / ours.seconds:.1f} times faster than the peer's text "
        f"({theirs.seconds:.2f} s, {theirs.megabytes:.0f} MB), and "
        f"{binary.seconds / ours.seconds:.1f} times its bytecode ({binary.seconds:.2f} s)"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bin", type=Path, required=True)
    parser.add_argument("--peer", type=Path, required=True)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        samples = write_image(folder / "image.npy")
        schemes = {"float": [], "int8": ["--quantize=int8", f"--calibration={samples}"]}
        for write in (networks.mobilenet_v2, networks.resnet_50):
            graph = write(folder / f"{write.__name__}.pb")
            model = graph.with_suffix(".tflite")
            for scheme, flags in schemes.items():
                subprocess.run(conversion(arguments.bin, graph, model, *flags).command, check=True)
                report(arguments.bin, arguments.peer, model, scheme)


if __name__ == "__main__":
    main()
