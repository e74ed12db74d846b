"""Runs a compiler's pipeline on SavedModels, and checks that each keeps its numbers.

Each is imported in both ways: by its signatures, and by its objects.
"""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np

PIPELINE = (
    "symbol-dce",
    "tf-executor-graph-pruning",
    "tf-guarantee-all-funcs-one-use",
    "tf-standard-pipeline",
    "tf-device-index-selector",
    "inline",
    "canonicalize",
    "tf-device-decompose-resource-ops",
    "tf-shape-inference",
    "tf-saved-model-optimize-global-tensors",
    "tf-saved-model-freeze-global-tensors",
    "sccp",
)
TOLERANCE = 1e-4  # of a result's largest value, since folding changes the rounding


def run(*command: str | Path) -> None:
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        sys.exit(f"{' '.join(map(str, command))}\n{done.stderr[:2000]}")


def results(tools: Path, model: Path, folder: Path) -> list[np.ndarray]:
    """On the same seeded noise each time."""
    run(tools / "mini-run", model, "-o", folder / "results.npz")
    with np.load(folder / "results.npz") as arrays:
        return list(arrays.values())


def deviation(was: np.ndarray, now: np.ndarray) -> float:
    if was.shape != now.shape or was.dtype != now.dtype or not np.isfinite(now).all():
        return np.inf
    return float(np.abs(was.astype(float) - now).max() / np.abs(was).max())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bin", type=Path, default=Path("build/bin"))
    parser.add_argument("--function", default="serve", help="the object to export")
    parser.add_argument("folders", type=Path, nargs="+", help="each has a saved_model/")
    arguments = parser.parse_args()
    tools = arguments.bin
    imports = {
        "signatures": ["--savedmodel-signaturedefs-to-mlir"],
        # An exported variable could be set from outside, and so cannot be frozen.
        "objects": [
            "--savedmodel-objectgraph-to-mlir",
            f"--tf-savedmodel-exported-names={arguments.function}",
        ],
    }
    worst = 0.0
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        text = scratch / "model.mlir"
        for folder in arguments.folders:
            before = results(tools, folder / "saved_model", scratch)
            for form, flags in imports.items():
                run(tools / "mini-translate", *flags, folder / "saved_model", "-o", text)
                run(tools / "mini-opt", text, f"--pass-pipeline={','.join(PIPELINE)}", "-o", text)
                after = results(tools, text, scratch)
                error = max(deviation(*pair) for pair in zip(before, after, strict=True))
                if not error <= TOLERANCE:
                    sys.exit(f"{folder.name}, by its {form}: the results differ by {error:.1e}")
                worst = max(worst, error)
    print(f"{len(arguments.folders)} models keep their results, within {worst:.1e}")


if __name__ == "__main__":
    main()
