"""Each feature, through each interface that offers it, and its fastest peer."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import graphs
import mini_ir
import numpy as np
import tensorflow as tf
import tf_keras as keras
from harness import Call, Job
from inputs import IMAGE, ROOT, Inputs, traced
from mini_ir import _library
from mini_ir._library import Bytes, Option, encode
from tensorflow.compiler.mlir.lite.python import wrap_converter

FILECHECK = "FileCheck-22"
MLIR_OPT = ["mlir-opt-22", "-allow-unregistered-dialect"]
theirs = tf.mlir.experimental


@dataclass
class Comparison:
    peer_name: str
    peer: Job | Call
    command: Job | None = None
    c: Call | None = None
    python: Call | None = None


def command(inputs: Inputs, tool: str | list[str], *arguments: str | Path) -> Job:
    start = [inputs.tools / tool] if isinstance(tool, str) else tool
    return Job([*start, *arguments, "-o", inputs.folder / "out"], inputs.folder / "out")


def shell(inputs: Inputs, line: str, *arguments: str | Path) -> Job:
    out = inputs.folder / "out"
    return Job(["sh", "-c", f'exec {line} > "$0"', out, *arguments], out)


def in_c(name: str, source: Path, *more: object, is_read: bool = True, **options: Any) -> Call:
    """The C function alone: its input is in memory already, and its output stays where it is."""
    chosen = {Option[key.upper()]: value for key, value in options.items()}

    def call(given: object) -> None:
        with _library.result_of(name, [given, *more], chosen) as result:
            _library.check(result)

    return Call(call, lambda: [Bytes(source.read_bytes()) if is_read else encode(source)])


def on_text(function: Callable[[str], object], path: Path) -> Call:
    return Call(function, lambda: [path.read_text()])


def on_bytes(function: Callable[[bytes], object], path: Path) -> Call:
    return Call(function, lambda: [path.read_bytes()])


def converted_saved_model(inputs: Inputs, lite: Any, scheme: str = "", **settings: Any) -> bytes:
    converter = lite.TFLiteConverter.from_saved_model(str(inputs.saved_model))
    converter.optimizations = [lite.Optimize.DEFAULT] if scheme else []
    if scheme == "float16":
        converter.target_spec.supported_types = [tf.float16]
    if scheme == "int16":
        ops = lite.OpsSet.EXPERIMENTAL_TFLITE_BUILTINS_ACTIVATIONS_INT16_WEIGHTS_INT8
        converter.target_spec.supported_ops = [ops]
    if scheme.startswith("int"):
        converter.representative_dataset = lambda: ([x[None]] for x in np.load(inputs.samples))
    vars(converter).update(settings)
    return converter.convert()


def saved_model(inputs: Inputs, scheme: str = "") -> Comparison:
    options = {"quantize": scheme} if scheme else {}
    flags = [f"--quantize={scheme}"] if scheme else []
    is_calibrated = scheme.startswith("int")
    if is_calibrated:
        flags.append(f"--calibration={inputs.samples}")
    return Comparison(
        "TensorFlow",
        Call(lambda: converted_saved_model(inputs, tf.lite, scheme)),
        command(inputs, "mini-convert", inputs.saved_model, *flags),
        # With samples, Python adds nothing but the callback that C needs too.
        None
        if is_calibrated
        else in_c("saved_model_to_tflite", inputs.saved_model, is_read=False, **options),
        Call(lambda: converted_saved_model(inputs, mini_ir.lite, scheme)),
    )


def frozen_graph(inputs: Inputs) -> Comparison:
    def by(lite: Any) -> Call:
        make = lite.TFLiteConverter.from_frozen_graph
        return Call(lambda: make(str(inputs.frozen), ["image"], ["Identity"]).convert())

    return Comparison(
        "TensorFlow",
        by(tf.compat.v1.lite),
        command(inputs, "mini-convert", inputs.frozen),
        in_c("graph_def_to_tflite", inputs.frozen),
        by(mini_ir),
    )


def keras_file(inputs: Inputs) -> Comparison:
    path, load = inputs.keras_file, keras.models.load_model
    return Comparison(
        "TensorFlow",
        Call(
            lambda: tf.lite.TFLiteConverter.from_concrete_functions([traced(load(path))]).convert()
        ),
        command(inputs, "mini-convert", path),
        in_c("keras_to_tflite", path, b"", is_read=False),
        Call(lambda: mini_ir.TFLiteConverter.from_keras_model_file(path).convert()),
    )


def live(use: Callable[[Any, Any], object], make: Callable[[], Any], peer: Any) -> Comparison:
    """Of an object of TensorFlow's, which only Python has."""
    return Comparison(
        "TensorFlow",
        Call(use, lambda: [peer, make()]),
        python=Call(use, lambda: [mini_ir, make()]),
    )


def keras_model(inputs: Inputs) -> Comparison:
    def convert(lite: Any, model: Any) -> bytes:
        return lite.TFLiteConverter.from_keras_model(model).convert()

    return live(convert, inputs.network, tf.lite)


def concrete_function(inputs: Inputs, is_imported: bool = False) -> Comparison:
    def use(package: Any, model: Any) -> object:
        if is_imported:
            return package.convert_function(model.function)
        return package.TFLiteConverter.from_concrete_functions([model.function]).convert()

    def make() -> Any:
        model = inputs.network()
        model.function = traced(model)
        return model

    return live(use, make, theirs if is_imported else tf.lite)


def interpret(model: bytes) -> None:
    interpreter = tf.lite.Interpreter(model_content=model)
    interpreter.allocate_tensors()
    interpreter.set_tensor(interpreter.get_input_details()[0]["index"], np.ones(IMAGE, np.float32))
    interpreter.invoke()


def run_in_tensorflow(path: Path) -> None:
    tf.saved_model.load(str(path)).signatures["serving_default"](tf.ones(IMAGE))


def verify(inputs: Inputs) -> Comparison:
    def by_hand() -> None:
        interpret(converted_saved_model(inputs, tf.lite))
        run_in_tensorflow(inputs.saved_model)

    return Comparison(
        "TensorFlow, converting and running both",
        Call(by_hand),
        command(inputs, "mini-convert", inputs.saved_model, "--verify"),
        in_c("saved_model_to_tflite", inputs.saved_model, is_read=False, verify=True),
        Call(lambda: converted_saved_model(inputs, mini_ir.lite, verify=True)),
    )


def run(inputs: Inputs, model: Path) -> Comparison:
    is_file = model.suffix == ".tflite"
    return Comparison(
        "tf.lite.Interpreter" if is_file else "TensorFlow",
        on_bytes(interpret, model) if is_file else Call(lambda: run_in_tensorflow(model)),
        Job([inputs.tools / "mini-run", model, "--threads=1"]),
        python=Call(lambda: mini_ir.Model(model).run(np.ones(IMAGE, np.float32))),
    )


def micro(inputs: Inputs) -> Comparison:
    flags = [
        f"--emit-{kind}={inputs.folder / kind}" for kind in ("c-array", "header", "op-resolver")
    ]
    return Comparison(
        "xxd -i, for the array alone",
        shell(inputs, 'xxd -i "$1"', inputs.tflite),
        command(inputs, "mini-convert", inputs.saved_model, "--memory-plan", *flags),
    )


def read_tflite(inputs: Inputs) -> Comparison:
    read = wrap_converter.wrapped_flat_buffer_file_to_mlir
    return Comparison(
        "TensorFlow",
        on_bytes(lambda model: read(model, False), inputs.tflite),
        command(inputs, "mini-translate", "--tflite-flatbuffer-to-mlir", inputs.tflite),
        in_c("tflite_to_mlir", inputs.tflite),
        on_bytes(mini_ir.tflite_to_mlir, inputs.tflite),
    )


def reading_alone(inputs: Inputs, text: Path) -> tuple[str, Job]:
    """For a translation that no peer here has."""
    generic = inputs.made_by("generic.mlir", "mini-opt", "--mlir-print-op-generic", text)
    return "mlir-opt, to bytecode", command(inputs, MLIR_OPT, "--emit-bytecode", generic)


def write_tflite(inputs: Inputs) -> Comparison:
    return Comparison(
        *reading_alone(inputs, inputs.tfl_text),
        command(inputs, "mini-translate", "--mlir-to-tflite-flatbuffer", inputs.tfl_text),
        in_c("mlir_to_tflite", inputs.tfl_text),
        on_text(lambda text: mini_ir.TFLiteConverter.from_mlir(text).convert(), inputs.tfl_text),
    )


def list_tflite(inputs: Inputs) -> Comparison:
    return Comparison(
        "xxd -i",
        shell(inputs, 'xxd -i "$1"', inputs.tflite),
        command(inputs, "mini-translate", "--tflite-flatbuffer-to-string", inputs.tflite),
    )


def import_graph(inputs: Inputs, path: Path) -> Comparison:
    def in_tensorflow(content: bytes) -> str:
        is_text = path.suffix == ".pbtxt"
        graph = content.decode() if is_text else tf.compat.v1.GraphDef.FromString(content)
        return theirs.convert_graph_def(graph, "")

    return Comparison(
        "TensorFlow",
        on_bytes(in_tensorflow, path),
        command(inputs, "mini-translate", "--graphdef-to-mlir", path),
        in_c("import_graph_def", path),
        on_bytes(lambda content: mini_ir.convert_graph_def(content, ""), path),
    )


def import_saved_model(inputs: Inputs) -> Comparison:
    arguments = (str(inputs.saved_model), "", "serve", True, False)
    return Comparison(
        "TensorFlow",
        Call(lambda: theirs.convert_saved_model_v1(*arguments)),
        command(inputs, "mini-translate", "--savedmodel-signaturedefs-to-mlir", inputs.saved_model),
        in_c("convert_saved_model_v1", inputs.saved_model, is_read=False, tag=["serve"]),
        Call(lambda: mini_ir.convert_saved_model_v1(*arguments)),
    )


def export_graph(inputs: Inputs, graph: Path, as_text: bool) -> Comparison:
    text = inputs.text_of(graph)
    decode = 'protoc -I"$1" --decode=tensorflow.GraphDef importers/graphdef/graph.proto < "$2"'
    peer = "protoc --decode", shell(inputs, decode, ROOT, graph)
    return Comparison(
        *(peer if as_text else reading_alone(inputs, text)),
        command(
            inputs, "mini-translate", "--mlir-to-graphdef", f"--binary={not as_text}".lower(), text
        ),
        in_c("export_graph_def", text, text_proto=as_text),
        on_text(lambda module: mini_ir.export_graph_def(module, as_text), text),
    )


def pass_pipeline(inputs: Inputs, graph: Path) -> Comparison:
    text, passes = inputs.text_of(graph), "canonicalize"
    return Comparison(
        "TensorFlow",
        on_text(lambda module: theirs.run_pass_pipeline(module, passes), text),
        command(inputs, "mini-opt", f"--{passes}", text),
        in_c("run_pass_pipeline", text, pass_pipeline=passes),
        on_text(lambda module: mini_ir.run_pass_pipeline(module, passes), text),
    )


def decompositions(inputs: Inputs) -> Comparison:
    """The peer inlines a function with the same four ops, as often."""
    count, library = inputs.nodes // 4, ROOT / "examples/custom_ops/library.mlir"
    nodes = [
        graphs.node(f"n{i + 1}", "SoftClip", [f"n{i}"], T=graphs.dtype()) for i in range(count)
    ]
    graph = graphs.write_graph(inputs.folder / "custom.pb", [graphs.placeholder("n0", [4]), *nodes])
    t = "tensor<4xf32>"
    calls = "".join(f"  %{i + 1} = call @clip(%{i}) : ({t}) -> {t}\n" for i in range(count))
    calling = inputs.written(
        "calls.mlir",
        f"func.func private @clip(%x: {t}) -> {t} {{\n  %b = arith.constant dense<2.0> : {t}\n"
        f"  %s = arith.divf %x, %b : {t}\n  %q = math.tanh %s : {t}\n"
        f"  %y = arith.mulf %q, %b : {t}\n  return %y : {t}\n}}\n"
        f"func.func @main(%0: {t}) -> {t} {{\n{calls}  return %{count} : {t}\n}}\n",
    )
    return Comparison(
        "mlir-opt --inline",
        command(inputs, MLIR_OPT, "--inline", calling),
        command(
            inputs, "mini-translate", "--graphdef-to-mlir", f"--decompositions={library}", graph
        ),
        in_c("import_graph_def", graph, decomposition=[library]),
        on_bytes(
            lambda content: mini_ir.convert_graph_def(content, "", decompositions=[library]), graph
        ),
    )


def draw(inputs: Inputs) -> Comparison:
    """mlir-opt has --view-op-graph, but that takes over 15 s on the large graph."""
    text = inputs.text_of(inputs.long_graph)
    return Comparison(
        *reading_alone(inputs, text), command(inputs, "mini-translate", "--mlir-to-dot", text)
    )


def check(inputs: Inputs, with_variables: bool) -> Comparison:
    checks, text = inputs.checks(with_variables)
    arguments = [checks, f"--input-file={text}"]
    return Comparison(
        "FileCheck", Job([FILECHECK, *arguments]), Job([inputs.tools / "mini-check", *arguments])
    )


FEATURES: dict[str, Callable[[Inputs], Comparison]] = {
    "convert a SavedModel": saved_model,
    "convert a frozen graph": frozen_graph,
    "convert a Keras file": keras_file,
    "convert a live Keras model": keras_model,
    "convert a concrete function": concrete_function,
    "quantize to float16": lambda x: saved_model(x, "float16"),
    "quantize to dynamic": lambda x: saved_model(x, "dynamic"),
    "quantize to int8": lambda x: saved_model(x, "int8"),
    "quantize to int16": lambda x: saved_model(x, "int16"),
    "verify a conversion": verify,
    "write sources for Micro": micro,
    "open and run a .tflite file": lambda x: run(x, x.tflite),
    "open and run a SavedModel": lambda x: run(x, x.saved_model),
    "read a .tflite file": read_tflite,
    "write a .tflite file": write_tflite,
    "list a .tflite file": list_tflite,
    "import a .pb of weights": lambda x: import_graph(x, x.frozen),
    "import a .pb of nodes": lambda x: import_graph(x, x.long_graph),
    "import a .pbtxt of weights": lambda x: import_graph(x, x.pbtxt_of(x.frozen)),
    "import a .pbtxt of nodes": lambda x: import_graph(x, x.pbtxt_of(x.long_graph)),
    "import a SavedModel": import_saved_model,
    "import a concrete function": lambda x: concrete_function(x, is_imported=True),
    "export a .pb of weights": lambda x: export_graph(x, x.frozen, as_text=False),
    "export a .pb of nodes": lambda x: export_graph(x, x.long_graph, as_text=False),
    "export a .pbtxt of weights": lambda x: export_graph(x, x.frozen, as_text=True),
    "export a .pbtxt of nodes": lambda x: export_graph(x, x.long_graph, as_text=True),
    "run passes on weights": lambda x: pass_pipeline(x, x.frozen),
    "run passes on nodes": lambda x: pass_pipeline(x, x.long_graph),
    "decompose custom ops": decompositions,
    "draw a graph": draw,
    "check plain lines": lambda x: check(x, with_variables=False),
    "check lines with variables": lambda x: check(x, with_variables=True),
}
