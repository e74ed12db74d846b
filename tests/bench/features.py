"""Times every feature beside its fastest peer, at three sizes. Needs TensorFlow and tf_keras."""

import argparse
import tempfile
from pathlib import Path

from comparisons import FEATURES
from harness import is_chosen, measure
from inputs import Inputs

# Blocks and channels of the network, and nodes of the graph.
SIZES = {"small": (2, 16, 100), "large": (6, 128, 3_000), "tenfold": (60, 128, 30_000)}
INTERFACES = ("command", "c", "python")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bin", type=Path, default=Path("build/bin"))
    parser.add_argument("--sizes", default=",".join(SIZES))
    parser.add_argument("names", nargs="*", help="only the features that contain one of these")
    arguments = parser.parse_args()
    sizes = arguments.sizes.split(",")
    print("Times faster than the peer in processor time, through the command / C / Python.\n")
    print(f"| feature | peer | {' | '.join(sizes)} | our time at the last | its growth |")
    print("|---" * (4 + len(sizes)) + "|")
    with tempfile.TemporaryDirectory() as folder:
        for size in sizes:
            Path(folder, size).mkdir()
        inputs = [Inputs(arguments.bin, Path(folder, size), *SIZES[size]) for size in sizes]
        for name, compare in FEATURES.items():
            if not is_chosen(name, arguments.names):
                continue
            cells, times = [], []
            for comparison in map(compare, inputs):
                ours = {key: job for key in INTERFACES if (job := getattr(comparison, key))}
                peer, *costs = measure(comparison.peer, *ours.values(), runs=3, patience=0.5)
                ratios = {key: f"{peer.cpu / cost.cpu:.1f}" for key, cost in zip(ours, costs)}
                cells.append(" / ".join(ratios.get(key, "-") for key in INTERFACES))
                times.append(costs[0].cpu)
            growth = f"{times[-1] / times[-2]:.1f}" if len(times) > 1 else ""
            cells += [f"{1000 * times[-1]:.0f} ms", growth]
            print(f"| {name} | {comparison.peer_name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
