"""mini_ir.Model, and with it the C and C++ interfaces below it."""

import tempfile
import unittest

import mini_ir

COUNTER = b"""
func.func @main(%x: tensor<?xf32>, %s: tensor<!tf_type.string>)
    -> (tensor<?xf32>, tensor<!tf_type.string>)
    attributes {tf.entry_function = {inputs = "x,s", outputs = "old,word"}} {
  "tfl.call_once"() {session_init_function = "start"} : () -> ()
  %v = "tfl.var_handle"() {shared_name = "v"} : () -> tensor<!tf_type.resource>
  %old = "tfl.read_variable"(%v) : (tensor<!tf_type.resource>) -> tensor<?xf32>
  "tfl.assign_variable"(%v, %x) : (tensor<!tf_type.resource>, tensor<?xf32>) -> ()
  return %old, %s : tensor<?xf32>, tensor<!tf_type.string>
}
func.func private @start() {
  %v = "tfl.var_handle"() {shared_name = "v"} : () -> tensor<!tf_type.resource>
  %c = arith.constant dense<7.0> : tensor<2xf32>
  "tfl.assign_variable"(%v, %c) : (tensor<!tf_type.resource>, tensor<2xf32>) -> ()
  return
}"""

ERF = """
func.func @main(%x: tensor<2x9xf32>) -> tensor<2x9xf32> {
  %y = "tf.Erf"(%x) : (tensor<2x9xf32>) -> tensor<2x9xf32>
  return %y : tensor<2x9xf32>
}"""


class ModelTest(unittest.TestCase):
    def test_describes_itself(self):
        model = mini_ir.Model(COUNTER)
        self.assertEqual(model.signatures, ["main"])
        self.assertEqual(model.inputs()["x"], mini_ir.Array("float32", (-1,)))
        self.assertEqual(list(model.outputs()), ["old", "word"])

    def test_keeps_state_until_it_is_reset(self):
        model = mini_ir.Model(COUNTER)
        first = model.run([0, 1.5, 2], b"a\0b")
        self.assertEqual(first["old"].tolist(), [7, 7])
        self.assertEqual(first["word"].tolist(), b"a\0b")
        self.assertEqual(model.run({"s": "", "x": first["old"]})["old"].tolist(), [0, 1.5, 2])
        model.reset()
        self.assertEqual(model.run([], "")["old"].tolist(), [7, 7])

    def test_an_error_leaves_it_usable(self):
        model = mini_ir.Model(COUNTER)
        with self.assertRaisesRegex(mini_ir.InvalidArgumentError, r"takes x: f32\[\?\], not f64"):
            model.run([[1]], "")
        with self.assertRaisesRegex(mini_ir.InvalidArgumentError, "takes 8 bytes, not 1"):
            model.run(mini_ir.Array("float32", (2,), b"x"), "")
        self.assertEqual(model.run([1], "")["old"].shape, (2,))
        self.assertRaises(mini_ir.NotFoundError, mini_ir.Model, "/no/such/model")

    def test_notices_that_its_file_was_overwritten(self):
        with tempfile.NamedTemporaryFile() as file:
            file.write(mini_ir.TFLiteConverter.from_mlir(ERF).convert())
            file.flush()
            model = mini_ir.Model(file.name)
            file.truncate(0)
            self.assertRaisesRegex(mini_ir.OpError, "was truncated", model.run, [[0] * 9] * 2)

    def test_verifies_a_conversion(self):
        converter = mini_ir.TFLiteConverter.from_mlir(ERF)
        converter.verify = True
        (y,) = mini_ir.Model(converter.convert()).run([[0.5] * 9] * 2).values()
        self.assertAlmostEqual(y.tolist()[1][8], 0.5204999, places=5)
        converter.tolerance = 0
        with self.assertRaisesRegex(mini_ir.ConverterError, "'tf.Erf' is the first node"):
            converter.convert()


if __name__ == "__main__":
    unittest.main()
