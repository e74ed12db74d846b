"""tflite_to_tosa, on the file that the argument names, whose batch is dynamic."""

import sys
import unittest
from pathlib import Path

import mini_ir

MODEL = Path(sys.argv.pop())


class TfliteToTosa(unittest.TestCase):
    def test_takes_a_path_or_bytes(self):
        texts = {
            mini_ir.tflite_to_tosa(model, input_shapes=[(2, 8, 8, 1)])
            for model in (MODEL, str(MODEL), MODEL.read_bytes())
        }
        self.assertEqual(len(texts), 1)
        self.assertIn("@main(%arg0: tensor<2x8x8x1xf32>)", texts.pop())

    def test_warns_of_an_open_batch(self):
        with self.assertWarnsRegex(Warning, "need every size"):
            self.assertIn('"tosa.conv2d"', mini_ir.tflite_to_tosa(MODEL))

    def test_refuses(self):
        with self.assertRaises(mini_ir.NotFoundError):
            mini_ir.tflite_to_tosa(MODEL.with_name("absent.tflite"))
        with self.assertRaises(mini_ir.OpError):
            mini_ir.tflite_to_tosa(b"something else")
        with self.assertRaisesRegex(mini_ir.OpError, "nowhere"):
            mini_ir.tflite_to_tosa(MODEL, ordered_output_arrays="nowhere")


unittest.main()
