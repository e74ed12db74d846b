"""Each function of the Python package, and how it fails. TensorFlow's objects are imitated."""

import os
import resource
import signal
import struct
import sys
import tempfile
import threading
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace as Fake

import mini_ir
from mini_ir import TFLiteConverter

MODELS = Path(__file__).parents[2] / "importers/saved_model/models"
ENDLESS = """
  func.func @main(%x: tensor<f32>) -> tensor<f32> {
    %y = "tf.While"(%x) {cond = @same, body = @same, is_stateless = true}
      : (tensor<f32>) -> tensor<f32>
    return %y : tensor<f32>
  }
  func.func private @same(%x: tensor<f32>) -> tensor<f32> {
    %y = "tf.Neg"(%x) : (tensor<f32>) -> tensor<f32>
    return %y : tensor<f32>
  }"""
GRAPH = """
  node { name: "in" op: "Placeholder" attr { key: "dtype" value { type: DT_FLOAT } } }
  node { name: "out" op: "Tanh" input: "in" attr { key: "T" value { type: DT_FLOAT } } }"""
MODULE = """
  func.func @main(%x: tensor<3xf32>) -> tensor<3xf32> {
    %unused = "tf.Cos"(%x) : (tensor<3xf32>) -> tensor<3xf32>
    %0 = "tf.Exp"(%x) : (tensor<3xf32>) -> tensor<3xf32>
    return %0 : tensor<3xf32>
  }"""


def field(number: int, *parts: bytes) -> bytes:
    """Of fewer than 128 bytes."""
    value = b"".join(parts)
    return bytes([number << 3 | 2, len(value)]) + value


def concrete_function() -> Fake:
    """shift(x) = x + v, for a scalar x and a variable v that holds 2.5."""
    is_float, is_resource, float_type = b"\x18\x01", b"\x18\x14", b"\x30\x01"
    arguments = field(2, field(1, b"x"), is_float) + field(2, field(1, b"v"), is_resource)
    read = (
        field(2, b"ReadVariableOp")
        + field(3, b"v")
        + field(5, field(1, b"dtype"), field(2, float_type))
    )
    add = field(2, b"AddV2") + field(3, b"x") + field(3, b"r:value:0")
    add += field(5, field(1, b"T"), field(2, float_type))
    scalar = field(1, field(1, b"_output_shapes"), field(2, field(1, field(7))))
    definition = (
        field(1, field(1, b"shift"), arguments, field(3, field(1, b"y"), is_float))
        + field(3, field(1, b"r"), read)
        + field(3, field(1, b"a"), add)
        + field(4, field(1, b"y"), field(2, b"a:z:0"))
        + field(7, field(2, scalar))
    )
    handle = Fake(dtype=Fake(as_datatype_enum=20))
    value = Fake(shape=(), tobytes=lambda: struct.pack("<f", 2.5))
    variable = Fake(handle=handle, name="v:0", dtype=Fake(as_datatype_enum=1), numpy=lambda: value)
    return Fake(
        function_def=Fake(signature=Fake(name="shift"), SerializeToString=lambda: definition),
        graph=Fake(as_graph_def=lambda: Fake(library=Fake(function=[]))),
        inputs=[Fake(op=Fake(name="x")), handle],
        outputs=[Fake()],
        captured_inputs=[handle],
        variables=[variable],
        structured_outputs={"shifted": Fake(), "absent": None},
    )


def text_of(converter: TFLiteConverter) -> str:
    return mini_ir.tflite_to_mlir(converter.convert())


class MlirTest(unittest.TestCase):
    def test_convert_graph_def(self) -> None:
        self.assertIn("tf.Tanh", mini_ir.mlir.experimental.convert_graph_def(GRAPH, ""))
        text = mini_ir.convert_graph_def(
            GRAPH, input_names=["in"], input_data_shapes=["5"], output_names="out"
        )
        self.assertIn("(%arg0: tensor<5xf32>) -> tensor<5xf32>", text)
        with self.assertRaisesRegex(mini_ir.InvalidArgumentError, "^Invalid pass_pipeline: "):
            mini_ir.convert_graph_def(GRAPH, "no-such-pass")
        with self.assertRaises(TypeError):
            mini_ir.convert_graph_def(3)  # type: ignore[arg-type]

    def test_convert_function(self) -> None:
        self.assertIn('loc("a@shift")', mini_ir.convert_function(concrete_function(), "", True))
        with self.assertRaisesRegex(mini_ir.NotFoundError, "^Cannot find function f$"):
            mini_ir.convert_function('signature { name: "f" }', library=b"")
        with self.assertRaisesRegex(ValueError, "get_concrete_function"):
            mini_ir.convert_function(print)

    def test_convert_saved_model(self) -> None:
        self.assertIn('["nested"]', mini_ir.convert_saved_model(MODELS / "module", "nested"))
        with self.assertRaises(mini_ir.errors.NotFoundError):
            mini_ir.convert_saved_model(MODELS / "absent", "")

    def test_convert_saved_model_v1(self) -> None:
        graph = MODELS / "graph"
        lifted = mini_ir.convert_saved_model_v1(graph, "count", "serve, cpu", True, False)
        self.assertIn("bound_input = @counter", lifted)
        self.assertIn("dense<7.0", mini_ir.convert_saved_model_v1(graph, "count", "", False, True))
        self.assertIn("tf.RestoreV2", mini_ir.convert_saved_model_v1_lite(graph, "", ""))
        with self.assertRaisesRegex(mini_ir.InvalidArgumentError, "cpu,serve"):
            mini_ir.convert_saved_model_v1(graph, "", "serve", True, False)
        with self.assertRaisesRegex(mini_ir.InvalidArgumentError, "'count'"):
            mini_ir.convert_saved_model_v1_lite(graph, "absent", "")

    def test_run_pass_pipeline(self) -> None:
        self.assertNotIn("tf.Cos", mini_ir.run_pass_pipeline(MODULE, "canonicalize"))
        with self.assertRaisesRegex(mini_ir.InvalidArgumentError, "<mlir>:1:"):
            mini_ir.run_pass_pipeline("func.func (", "cse")

    def test_export_graph_def(self) -> None:
        located = mini_ir.convert_graph_def(GRAPH, "", show_debug_info=True)
        self.assertIn(b'name: "out"', mini_ir.export_graph_def(located, as_text=True))
        message = Fake(SerializeToString=lambda: mini_ir.export_graph_def(located))
        self.assertIn("tf.Tanh", mini_ir.convert_graph_def(message, ""))
        with self.assertRaises(mini_ir.InvalidArgumentError):
            mini_ir.export_graph_def("module {")


class ConverterTest(unittest.TestCase):
    def test_from_saved_model(self) -> None:
        converter = TFLiteConverter.from_saved_model(
            MODELS / "module", ["serving_default"], {"serve"}, input_shapes={"x": [4, None]}
        )
        self.assertIn("%arg0: tensor<4x2xf32>", text_of(converter))
        with self.assertRaisesRegex(mini_ir.ConverterError, "no signature 'absent'"):
            TFLiteConverter.from_saved_model(MODELS / "module", ["absent"]).convert()

    def test_keys_from_a_generator_last(self) -> None:
        converter = TFLiteConverter.from_saved_model(MODELS / "module", iter(["serving_default"]))
        self.assertEqual(converter.convert(), converter.convert())
        self.assertNotIn("accumulate", text_of(converter))

    def test_from_frozen_graph(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "graph.pbtxt")
            path.write_text(GRAPH)
            converter = TFLiteConverter.from_frozen_graph(path, ["in"], ["out"], {"in": [None, 3]})
            self.assertIn("%arg0: tensor<?x3xf32>", text_of(converter))
            with self.assertRaisesRegex(ValueError, "'other'"):
                TFLiteConverter.from_frozen_graph(path, ["in"], ["out"], {"other": [1]})

    def test_a_large_frozen_graph_stays_as_it_was(self) -> None:
        ends = ["in"], ["out"], {"in": [3]}
        expected = TFLiteConverter.from_graph_def(GRAPH, *ends).convert()
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "graph.pbtxt")
            path.write_text(GRAPH + " " * (17 << 20))
            kept, removed, changed = (
                TFLiteConverter.from_frozen_graph(path, *ends) for _ in range(3)
            )
            self.assertEqual(kept.convert(), expected)
            moved = path.rename(path.with_name("moved"))
            path.write_text("another graph")
            self.assertEqual(removed.convert(), expected)
            moved.write_text("another graph")
            with self.assertRaisesRegex(mini_ir.ConverterError, "has changed"):
                changed.convert()

    def test_a_large_output_is_whole(self) -> None:
        digits = (bytes(range(251)) * 28_000).hex().upper()
        tensor = f"tensor<{len(digits) // 2}xi8>"
        text = f"""func.func @main() -> {tensor} {{
          %0 = "tf.Const"() {{value = dense<"0x{digits}"> : {tensor}}} : () -> {tensor} loc("c")
          return %0 : {tensor}
        }}"""
        self.assertTrue(bytes.fromhex(digits) in mini_ir.export_graph_def(text))
        self.assertTrue(digits in mini_ir.run_pass_pipeline(f"{text} // \u00e9", ""))

    def test_from_concrete_functions(self) -> None:
        function = concrete_function()
        text = text_of(TFLiteConverter.from_concrete_functions([function]))
        self.assertIn("dense<2.500000e+00>", text)
        self.assertIn('inputs = "x", outputs = "shifted"', text)
        function.variables = []
        with self.assertRaisesRegex(mini_ir.ConverterError, "no variable"):
            TFLiteConverter.from_concrete_functions([function])

    def test_ctrl_c_stops_a_call(self) -> None:
        model = mini_ir.Model(ENDLESS.encode())
        threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT]).start()
        self.addCleanup(
            signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, signal.default_int_handler)
        )
        with self.assertRaises(KeyboardInterrupt):
            model.run(1.0)

    def test_other_bytes_are_no_model(self) -> None:
        with self.assertRaises(mini_ir.InvalidArgumentError):
            mini_ir.tflite_to_mlir(b"something else")

    def test_lack_of_memory_is_a_memory_error(self) -> None:
        huge = "tensor<2000000000xf32>"
        converter = TFLiteConverter.from_mlir(f"""func.func @main() -> {huge} {{
            %0 = "tf.Const"() {{value = dense<1.0> : {huge}}} : () -> {huge}
            return %0 : {huge} }}""")
        before = resource.getrlimit(resource.RLIMIT_AS)
        resource.setrlimit(resource.RLIMIT_AS, (4 << 30, before[1]))
        self.addCleanup(resource.setrlimit, resource.RLIMIT_AS, before)
        with self.assertRaises(MemoryError):
            converter.convert()

    def test_threads_agree(self) -> None:
        converters = [TFLiteConverter.from_saved_model(MODELS / "graph")] * 4
        with ThreadPoolExecutor(4) as pool:
            self.assertEqual(len(set(pool.map(TFLiteConverter.convert, converters))), 1)
        self.assertNotIn("tensorflow", sys.modules)


if __name__ == "__main__":
    unittest.main()
