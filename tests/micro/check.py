"""Runs converted models on the real TFLite Micro, against TFLite's own interpreter.

Usage: check.py BIN, in a Python that has tflite-micro and ai-edge-litert. The models are the cases
of tests/passes/tfl/micro and this folder's. An integer argument named %belowN is drawn from [0, N),
one named %small is near zero but not zero, and any other is large.
"""

import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
from ai_edge_litert.interpreter import Interpreter, OpResolverType
from tflite_micro import runtime

HERE = Path(__file__).resolve().parent
BIN = Path(sys.argv[1])
WORK = tempfile.TemporaryDirectory()
SOURCE, CONVERTED = Path(WORK.name, "source.tflite"), Path(WORK.name, "converted.tflite")
RANDOM = np.random.default_rng(0)


def run(command, *arguments, text=None):
    done = subprocess.run([BIN / command, *arguments], input=text, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def write_source(text):
    text = run("mini-opt", "-tfl-legalize-tf-while", text=text)
    run("mini-translate", "--mlir-to-tflite-flatbuffer", "-o", SOURCE, text=text)


def convert(*flags):
    return json.loads(run("mini-convert", SOURCE, "-o", CONVERTED, "--report=json", *flags))


def load(path):
    kernels = OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES
    interpreter = Interpreter(str(path), experimental_op_resolver_type=kernels)
    interpreter.allocate_tensors()
    return interpreter


def draw(name, details):
    shape, dtype = details["shape"], np.dtype(details["dtype"])
    if dtype.kind == "f":
        return RANDOM.uniform(-2, 2, shape).astype(dtype)
    if dtype.kind == "b":
        return RANDOM.integers(0, 2, shape).astype(dtype)
    if name.startswith("below"):
        return RANDOM.integers(0, int(name[len("below") :]), shape).astype(dtype)
    if name == "small":
        return np.asarray(RANDOM.choice([-5, -3, -2, -1, 1, 2, 3, 7], shape), dtype)
    return RANDOM.integers(np.iinfo(dtype).min, np.iinfo(dtype).max, shape, dtype)


def draw_inputs(text):
    names = re.findall(r"%(\w+):", re.search(r"func.func @main\((.*)", text)[1])
    return [draw(*pair) for pair in zip(names, load(SOURCE).get_input_details(), strict=True)]


def on_tflite(path, inputs):
    interpreter = load(path)
    for details, value in zip(interpreter.get_input_details(), inputs, strict=True):
        interpreter.set_tensor(details["index"], np.asarray(value, details["dtype"]))
    interpreter.invoke()
    return [interpreter.get_tensor(each["index"]) for each in interpreter.get_output_details()]


def on_micro(report, inputs):
    """In just the stated arena. The second run shows what the first left behind."""
    interpreter = runtime.Interpreter.from_file(CONVERTED, arena_size=report["arena_bytes"])
    for _ in range(2):
        if report["needs_reset"]:
            interpreter.reset()
        for i, value in enumerate(inputs):
            interpreter.set_input(np.asarray(value, interpreter.get_input_details(i)["dtype"]), i)
        interpreter.invoke()
    return [interpreter.get_output(i) for i in range(len(report["entry_points"][0]["outputs"]))]


def assert_close(actual, expected, tolerance=0):
    for got, want in zip(actual, expected, strict=True):
        assert np.shape(got) == want.shape
        if want.dtype.kind == "f":
            np.testing.assert_allclose(got, want, rtol=1e-5, atol=max(tolerance, 2e-6))
        else:
            np.testing.assert_allclose(np.int64(got) - np.int64(want), 0, atol=tolerance)


def assert_exact_vectors(*flags):
    """The C arrays are what Micro computes: integers to the bit."""
    vectors = Path(WORK.name, "vectors.h")
    report = convert(f"--emit-test-vectors={vectors}", *flags)
    arrays = {"input": [], "output": []}
    for role, numbers in re.findall(
        r"_test_(\w+put)\d+\[\d+\] = {(.*?),\n}", vectors.read_text(), re.S
    ):
        arrays[role].append(np.array([float(each.rstrip("f")) for each in numbers.split(",")]))
    shapes = [each["shape"] for each in load(CONVERTED).get_input_details()]
    inputs = [value.reshape(shape) for value, shape in zip(arrays["input"], shapes, strict=True)]
    for got, want in zip(on_micro(report, inputs), arrays["output"], strict=True):
        np.testing.assert_allclose(np.ravel(got), want, rtol=1e-5, atol=2e-6)


def check_fits():
    for path in sorted((HERE.parent / "passes/tfl/micro").glob("*.mlir")):
        cases = path.read_text().split("// -----")
        for number, text in enumerate(cases, 1):
            print(f"{path.name}, case {number}", flush=True)
            write_source(text)
            inputs = draw_inputs(text)
            expected = on_tflite(SOURCE, inputs)
            for flag in ("--target-runtime=micro", "--memory-plan"):
                assert_close(on_micro(convert(flag), inputs), expected, path.stem == "quantized")


def check_lstm():
    text = (HERE / "lstm.mlir").read_text()
    write_source(text)
    inputs = draw_inputs(text)
    expected = on_tflite(SOURCE, inputs)
    samples = Path(WORK.name, "samples.npz")
    np.savez(samples, np.stack([draw_inputs(text)[0] for _ in range(100)]))
    int8 = ["--quantize=int8", f"--calibration={samples}"]
    for form, operator in ("loop", "WHILE"), ("unroll", "SPLIT"), ("fused", "UNIDIRECTIONAL"):
        for flags, tolerance in ([], 0), (int8, 0.03):
            print(f"lstm.mlir, {form}", *flags[:1], flush=True)
            report = convert("--memory-plan", f"--rnn={form}", *flags)
            assert any(each["name"].startswith(operator) for each in report["operators"])
            if flags and form == "fused":
                tensors = load(CONVERTED).get_tensor_details()
                assert any(each["dtype"] == np.int16 for each in tensors), "no integer cell state"
            assert_close(on_micro(report, inputs), expected, tolerance)
            assert_close(on_tflite(CONVERTED, inputs), expected, tolerance)
            assert_exact_vectors(f"--rnn={form}", *flags)


def check_bytes():
    """A model that takes and gives an image of bytes can be quantized."""
    text = (HERE / "bytes.mlir").read_text()
    write_source(text)
    samples = Path(WORK.name, "samples.npz")
    np.savez(samples, np.stack([draw_inputs(text)[0] for _ in range(20)]))
    report = convert("--target-runtime=micro", "--quantize=int8", f"--calibration={samples}")
    inputs = draw_inputs(text)
    assert_close(on_micro(report, inputs), on_tflite(SOURCE, inputs), 2)


def check_detection():
    """This custom op's scratch is most of the arena."""
    write_source((HERE / "detection.mlir").read_text())
    inputs = [RANDOM.random([1, 100, 4], "float32"), RANDOM.random([1, 100, 6], "float32")]
    assert_close(on_micro(convert("--memory-plan"), inputs), on_tflite(SOURCE, inputs), 1e-5)


def check_sources():
    """Two models, with all their C sources, make one program."""
    write_source((HERE / "lstm.mlir").read_text())
    folder, program = Path(WORK.name), ""
    for name, form in ("first", "loop"), ("second", "fused"):
        files = {"c-array": "c", "header": "h", "test-vectors": "vectors.h"}
        flags = [f"--emit-{kind}={folder / name}.{suffix}" for kind, suffix in files.items()]
        convert(f"--c-symbol={name}", f"--rnn={form}", *flags)
        program += f'#include "{name}.h"\n#include "{name}.vectors.h"\n'
    program += """int main(void) {
      const first_input0_t* input = first_test_input0;
      const int shape[SECOND_OUTPUT0_RANK] = SECOND_OUTPUT0_SHAPE;
      return !(input && shape[1] == 4 && first_tflite[4] == 'T' && second_tflite_len > 0 &&
               SECOND_ARENA_BYTES < FIRST_ARENA_BYTES && SECOND_NEEDS_RESET && !FIRST_NEEDS_RESET);
    }"""
    (folder / "main.c").write_text(program)
    for language in "c", "c++":
        command = ["cc", "-Wall", "-Werror", "-x", language, "main.c", "first.c", "second.c"]
        subprocess.run(command, cwd=folder, check=True)
        subprocess.run([folder / "a.out"], check=True)


check_fits()
check_lstm()
check_bytes()
check_detection()
check_sources()
print("all right on TFLite Micro")
