"""Converts Keras files of every kind of layer, and compares the interpreter with Keras itself.

    against_keras.py [--bin DIR] [--keep DIR] [CASE...]

It needs TensorFlow with Keras 3 and tf_keras. Each case is saved by each major version that has its
layers, in each container. With --keep, files and answers stay there and serve the next run.
"""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
import tensorflow as tf
from cases import CASES

STEPS = 2  # calls in a row, which differ for a stateful model


def sample(rng, spec):
    """Zeros at the ends of sequences, so that masks have something to hide."""
    shape, dtype = spec
    shape = [3 if size is None else size for size in shape]
    values = rng.normal(size=shape) if dtype == "float32" else rng.integers(0, 5, shape)
    if len(shape) in (2, 3) and shape[0] > 1 and shape[1] > 4:
        values[0, -2:] = values[1, :1] = 0
    return values.astype("S" if dtype == "string" else dtype)


def enliven(rng, model):
    for weight in model.weights:
        if "float" not in str(getattr(weight, "dtype", "")):
            continue
        values = np.asarray(rng.normal(0, 0.4, weight.shape))
        weight.assign(np.abs(values) + 0.5 if "variance" in weight.name else values)
    for layer in model.layers:
        getattr(layer, "finalize_state", lambda: None)()


def record(case, version, folder):
    keras = __import__("keras" if version == 3 else "tf_keras")
    keras.backend.clear_session()
    rng = np.random.default_rng(0)
    inputs = [keras.Input(batch_shape=shape, dtype=dtype) for shape, dtype in case.specs]
    model = case.build(keras, *inputs)
    if not isinstance(model, keras.Model):
        model = keras.Model(inputs if len(inputs) > 1 else inputs[0], model)
    enliven(rng, model)
    folder.mkdir(parents=True, exist_ok=True)
    for form in case.forms:
        if form == "json":
            (folder / "model.json").write_text(model.to_json())
            model.save_weights(folder / ("model.weights.h5" if version == 3 else "weights.h5"))
        else:
            model.save(str(folder / f"model.{form}"))
    # On a processor, only XLA has windows with their channels first.
    call = tf.function(model, jit_compile=True) if "channels_first" in case.name else model
    for step in range(STEPS):
        given = [sample(rng, spec) for spec in case.specs]
        packed = list(map(tf.constant, given)) if len(given) > 1 else tf.constant(given[0])
        np.savez_compressed(folder / f"inputs_{step}.npz", *given)
        np.savez_compressed(
            folder / f"outputs_{step}.npz", *tf.nest.flatten(call(packed, training=False))
        )


def recorded(folder):
    return [
        [list(np.load(folder / f"{end}_{step}.npz").values()) for end in ("inputs", "outputs")]
        for step in range(STEPS)
    ]


def difference(path, runs, tolerance):
    interpreter = tf.lite.Interpreter(str(path))
    for detail, value in zip(interpreter.get_input_details(), runs[0][0]):
        interpreter.resize_tensor_input(detail["index"], value.shape)
    interpreter.allocate_tensors()
    for given, expected in runs:
        for detail, value in zip(interpreter.get_input_details(), given, strict=True):
            interpreter.set_tensor(detail["index"], value)
        interpreter.invoke()
        for detail, want in zip(interpreter.get_output_details(), expected, strict=True):
            got = interpreter.get_tensor(detail["index"])
            if (got.shape, got.dtype) != (want.shape, want.dtype):
                return f"{detail['name']} is {got.dtype}{got.shape}, not {want.dtype}{want.shape}"
            got, want = got.astype(float), want.astype(float)
            error = np.abs(got - want).max()
            if not error <= tolerance * max(np.abs(want).max(), 1e-3):
                return f"{detail['name']} is off by {error:.3g}"
    return None


def check(case, version, form, folder, commands):
    weights = [f"--keras_weights_file={p}" for p in folder.glob("*weights.h5") if form == "json"]
    target = folder / "model.tflite"
    command = [commands / "mini-convert", "-q", folder / f"model.{form}", *weights, "-o", target]
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        return f"exit code {done.returncode}: {done.stderr.strip()[:600]}"
    try:
        return difference(target, recorded(folder), case.tolerance)
    except (RuntimeError, ValueError) as error:
        return str(error)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*")
    parser.add_argument("--bin", type=Path, default=Path("build/bin"))
    parser.add_argument("--keep", type=Path)
    args = parser.parse_args()
    passed = failed = 0
    with tempfile.TemporaryDirectory() as scratch:
        for case in CASES:
            for version in case.versions if case.name in (args.cases or [case.name]) else ():
                folder = (args.keep or Path(scratch)) / f"{case.name}_{version}"
                try:
                    if not (folder / f"outputs_{STEPS - 1}.npz").exists():
                        record(case, version, folder)
                    faults = {
                        form: check(case, version, form, folder, args.bin) for form in case.forms
                    }
                except Exception as error:
                    faults = {"saving": repr(error)[:600]}
                for form, fault in faults.items():
                    passed, failed = passed + (not fault), failed + bool(fault)
                    if fault:
                        print(f"FAIL {case.name}, Keras {version}, {form}: {fault}", flush=True)
    print(f"{passed} passed, {failed} failed")
    return int(failed > 0 or not passed)


if __name__ == "__main__":
    sys.exit(main())
