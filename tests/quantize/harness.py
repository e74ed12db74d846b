"""Writes small float models and their samples, and measures what quantizing costs."""

import array
import ast
import itertools
import json
import math
import os
import random
import subprocess
import tempfile
import unittest
import zipfile
from pathlib import Path


def tensor(shape, element="f32"):
    return f"tensor<{''.join(f'{size}x' for size in shape)}{element}>"


class Value:
    def __init__(self, name, shape, element="f32"):
        self.name, self.shape, self.type = name, list(shape), tensor(shape, element)


class Function:
    """A function of tfl ops. Each op's node is named after the op and its number."""

    def __init__(self, name, *shapes, seed=0):
        self.name, self.lines, self.random = name, [], random.Random(seed)
        self.inputs = [
            Value(f"%x{i}", *(shape if isinstance(shape, tuple) else [shape]))
            for i, shape in enumerate(shapes)
        ]

    def op(self, kind, operands, shape, attributes="", element="f32", node=None):
        result = Value(f"%v{len(self.lines)}", shape, element)
        self.lines.append(
            f'{result.name} = "tfl.{kind}"({", ".join(x.name for x in operands)}) {{{attributes}}}'
            f" : ({', '.join(x.type for x in operands)}) -> {result.type}"
            f' loc("{node or kind + str(len(self.lines))}")'
        )
        return result

    def constant(self, values, shape, element="f32", extra=""):
        data = array.array("f" if element == "f32" else "i", values).tobytes().hex()
        value = f'value = dense<"0x{data}"> : {tensor(shape, element)}{extra}'
        return self.op("pseudo_const", [], shape, value, element)

    def ints(self, *values):
        return self.constant(values, [len(values)], "i32")

    def none(self):
        self.lines.append(f'%n{len(self.lines)} = "tfl.no_value"() {{value}} : () -> none')
        value = Value(f"%n{len(self.lines) - 1}", [])
        value.type = "none"
        return value

    def weights(self, *shape, gain=lambda *index: 1):
        spread = math.prod(shape[1:]) ** -0.5 if len(shape) > 1 else 0.1
        indices = itertools.product(*map(range, shape))
        return self.constant([self.random.gauss(0, spread) * gain(*i) for i in indices], shape)

    def dense(self, x, units, activation="NONE", node=None, weights=None, bias=None):
        operands = [x, weights or self.weights(units, x.shape[-1]), bias or self.weights(units)]
        attributes = f'{fused(activation)}, keep_num_dims = true, weights_format = "DEFAULT"'
        return self.op("fully_connected", operands, [*x.shape[:-1], units], attributes, node=node)

    def conv(self, x, weights, activation="RELU", kind="conv_2d", bias=None):
        channels = weights.shape[0 if kind == "conv_2d" else 3]
        numbers = ["dilation_h_factor", "dilation_w_factor", "stride_h", "stride_w"]
        numbers += ["depth_multiplier"] * (kind != "conv_2d")
        attributes = ", ".join([f"{name} = 1 : i32" for name in numbers] + ['padding = "SAME"'])
        operands = [x, weights, bias or self.weights(channels)]
        return self.op(
            kind, operands, [*x.shape[:3], channels], f"{attributes}, {fused(activation)}"
        )

    def binary(self, kind, x, y):
        y = y if isinstance(y, Value) else self.constant([y], [])
        return self.op(kind, [x, y], x.shape, fused(), "i32" if "i32" in x.type else "f32")

    def unary(self, kind, x):
        return self.op(kind, [x], x.shape)

    def concat(self, parts, axis):
        shape = list(parts[0].shape)
        shape[axis] = sum(part.shape[axis] for part in parts)
        return self.op("concatenation", parts, shape, f"axis = {axis} : i32, {fused()}")

    def text(self, *outputs, is_entry=True):
        def declared(value, prefix, i):
            path = f' {{tf_saved_model.index_path = ["{prefix}{i}"]}}' if is_entry else ""
            return value.type + path

        def names(prefix, values):
            return ",".join(f"{self.name}_{prefix}{i}" for i in range(len(values)))

        arguments = ", ".join(f"{x.name}: {declared(x, 'x', i)}" for i, x in enumerate(self.inputs))
        results = ", ".join(declared(y, "y", i) for i, y in enumerate(outputs))
        entry = (
            f'attributes {{tf.entry_function = {{inputs = "{names("x", self.inputs)}", outputs = '
            f'"{names("y", outputs)}"}}, tf_saved_model.exported_names = ["{self.name}"]}}'
        )
        end = f"return {', '.join(y.name for y in outputs)} : {', '.join(y.type for y in outputs)}"
        head = f"func.func {'' if is_entry else 'private '}@{self.name}({arguments}) -> ({results})"
        body = "\n  ".join([*self.lines, end if outputs else "return"])
        return f"{head} {entry if is_entry else ''} {{\n  {body}\n}}\n"


def fused(activation="NONE"):
    return f'fused_activation_function = "{activation}"'


def npy(values, shape, code="f"):
    descr = {"f": "<f4", "d": "<f8", "i": "<i4", "B": "|u1", "b": "|i1"}[code]
    header = repr({"descr": descr, "fortran_order": False, "shape": tuple(shape)}).encode()
    header = header.ljust(117) + b"\n"
    size = len(header).to_bytes(2, "little")
    return b"\x93NUMPY\1\0" + size + header + array.array(code, values).tobytes()


def values_of(data):
    end = 10 + int.from_bytes(data[8:10], "little")
    descr = ast.literal_eval(data[10:end].decode())["descr"]
    return list(array.array({"<f4": "f", "|i1": "b", "|u1": "B"}[descr], data[end:]))


def decibels(actual, expected):
    noise = sum((a - e) ** 2 for a, e in zip(actual, expected))
    return 10 * math.log10(sum(e * e for e in expected) / max(noise, 1e-30))


class QuantizeTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder, self.random = Path(folder.name), random.Random(1)

    def command(self, *words, status=0, **options):
        done = subprocess.run(words, cwd=self.folder, capture_output=True, text=True, **options)
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stdout if status == 0 else done.stderr

    def model(self, *functions):
        text = f"module attributes {{tf_saved_model.semantics}} {{\n{''.join(functions)}}}"
        self.command(
            "mini-translate", "--mlir-to-tflite-flatbuffer", "-o", "float.tflite", input=text
        )

    def uniform(self, shape, low=-1, high=1):
        return [self.random.uniform(low, high) for _ in range(math.prod(shape))]

    def save(self, name, data):
        (self.folder / name).parent.mkdir(exist_ok=True)
        if isinstance(data, bytes):
            (self.folder / name).write_bytes(data)
            return
        with zipfile.ZipFile(self.folder / name, "w", zipfile.ZIP_DEFLATED) as archive:
            for key, member in data.items():
                archive.writestr(f"{key}.npy", member)

    def samples(self, shape, count=60):
        self.save("samples.npy", npy(self.uniform([count, *shape]), [count, *shape]))

    def convert(self, *flags, model="float.tflite", threads=None):
        words = ["mini-convert", model, "-o", "out.tflite", "--report=json", *flags]
        one_core = {"preexec_fn": lambda: os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])}
        return json.loads(self.command(*words, **(one_core if threads == 1 else {})))

    def int8(self, *flags, **options):
        return self.convert("--quantize=int8", "--calibration=samples.npy", *flags, **options)

    def refusal(self, *flags):
        message = self.command(
            "mini-convert", "float.tflite", "-o", "none.tflite", *flags, status=1
        )
        self.assertFalse((self.folder / "none.tflite").exists())
        return message

    def text(self):
        return self.command("mini-translate", "--tflite-flatbuffer-to-mlir", "out.tflite")

    def answer(self, model, values, shape, code="f"):
        self.save("in.npz", {"arr_0": npy(values, shape, code)})
        self.command("mini-run", model, "--inputs=in.npz", "-o", "out.npz")
        with zipfile.ZipFile(self.folder / "out.npz") as archive:
            return values_of(archive.read(archive.namelist()[0]))

    def snr(self, shape, values=None, part=slice(None), model="float.tflite"):
        """Of the written file, on an input that calibration has not seen."""
        values = values or self.uniform(shape)
        actual, expected = (self.answer(name, values, shape) for name in ("out.tflite", model))
        self.assertEqual(len(actual), len(expected))
        return decibels(actual[part], expected[part])
