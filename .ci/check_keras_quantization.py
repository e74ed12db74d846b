"""Quantizes each trained network from its Keras file and from its SavedModel: the signal to noise
of the two files, in the real interpreter, must be within half a decibel."""

import sys
from pathlib import Path

JUDGE = Path(__file__).resolve().parents[2] / "shared/oracle"
sys.path.insert(0, str(JUDGE))

import interpret  # noqa: E402
import models  # noqa: E402
import samples  # noqa: E402
from converters import Product  # noqa: E402
from isolation import Failure, run_each  # noqa: E402
from model_checks import scratch  # noqa: E402
from quantization import decibels  # noqa: E402

MOST_APART = 0.5


def figure(model: models.Model, form: str | Path) -> float:
    data = samples.calibration_file(model, "tflite")  # by position
    path = scratch("model.tflite")
    flags = ["--quantize=int8", f"--calibration={data}"]
    Product(Path("build/bin").resolve()).convert(model.built, form, path, *flags)
    interpreter = interpret.load(path, xnnpack=False)
    inputs, expected = zip(*samples.trials(model), strict=True)
    return decibels([interpret.run_by_position(interpreter, x) for x in inputs], expected)


def figures(model: models.Model) -> tuple[float, float]:
    return figure(model, model.built.keras[0]), figure(model, "saved_model")


found = models.find(JUDGE, ["trained"])
failed = 0
for model, outcome in zip(found, run_each(figures, found), strict=True):
    if isinstance(outcome, Failure):
        print(f"FAIL {model.name}: {outcome}")
    else:
        print(f"{model.name}: {outcome[0]:.2f} dB from Keras, {outcome[1]:.2f} from the SavedModel")
    failed += isinstance(outcome, Failure) or abs(outcome[0] - outcome[1]) > MOST_APART
print(f"{len(found) - failed} passed, {failed} failed")
sys.exit(1 if failed else 0)
