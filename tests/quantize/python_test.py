"""The Python converter's settings for quantization, and so those of C and C++."""

import array
import unittest
import warnings
from types import SimpleNamespace as Fake

import mini_ir
from mini_ir import lite

MODULE = """
  func.func @main(%x: tensor<3xf32>) -> tensor<3xf32>
      attributes {tf.entry_function = {inputs = "x", outputs = "y"}} {
    %c = "tf.Const"() {value = dense<[1.0, 2.0, 3.0]> : tensor<3xf32>} : () -> tensor<3xf32>
    %0 = "tf.Mul"(%x, %c) : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
    %1 = "tf.Sin"(%0) : (tensor<3xf32>) -> tensor<3xf32>
    return %1 : tensor<3xf32>
  }"""
X = array.array("f", [0, 0.5, 2.55])
INT8, UINT8, INT16, FLOAT16 = (Fake(name=name) for name in ("int8", "uint8", "int16", "float16"))
WIDE = lite.OpsSet.EXPERIMENTAL_TFLITE_BUILTINS_ACTIVATIONS_INT16_WEIGHTS_INT8


def converted(*samples, converter=None, **settings):
    converter = converter or lite.TFLiteConverter.from_mlir(MODULE)
    converter.optimizations = [lite.Optimize.DEFAULT]
    if samples:
        converter.representative_dataset = lambda: iter(samples)
    for name, value in settings.items():
        setattr(converter, name, value)
    return mini_ir.tflite_to_mlir(converter.convert())


class Quantization(unittest.TestCase):
    def test_each_form_of_a_sample(self):
        texts = {converted(sample) for sample in ([X], {"x": X}, ("main", {"x": X}))}
        self.assertEqual(len(texts), 1)
        self.assertIn("quant.uniform<i8", texts.pop())

    def test_schemes(self):
        self.assertIn("xf16>", converted(target_spec=lite.TargetSpec(supported_types=[FLOAT16])))
        wide = lite.TargetSpec([WIDE, lite.OpsSet.TFLITE_BUILTINS])
        self.assertIn("uniform<i16", converted([X], target_spec=wide, inference_input_type=INT16))
        self.assertIn("uniform<i8", converted([X], optimizations=[], post_training_quantize=True))

    def test_a_float_file(self):
        converter = lite.TFLiteConverter.from_tflite(
            lite.TFLiteConverter.from_mlir(MODULE).convert()
        )
        self.assertIn("uniform<i8", converted([X], converter=converter))

    def test_the_attributes_of_tensorflow_1(self):
        stats = {"quantized_input_stats": {"x": (128, 4)}, "default_ranges_stats": (-6, 6)}
        text = converted(inference_type=UINT8, **stats)
        self.assertIn("%arg0: tensor<3x!quant.uniform<u8:f32, 2.500000e-01:128>>", text)

    def test_only_integers_means_it(self):
        with self.assertRaisesRegex(mini_ir.ConverterError, "would stay float.*SIN"):
            converted([X], target_spec=lite.TargetSpec([lite.OpsSet.TFLITE_BUILTINS_INT8]))

    def test_min_snr(self):
        self.assertNotIn("uniform<i8", converted([array.array("f", [0.1, 0.37, 2.2])], min_snr=90))

    def test_mistakes(self):
        only_int8 = lite.TargetSpec([lite.OpsSet.TFLITE_BUILTINS_INT8])
        for samples, settings in [
            ([], {"target_spec": only_int8}),
            ([[X]], {"inference_input_type": INT16}),
            ([X], {}),
            ([("main", [X])], {}),
        ]:
            with self.assertRaises(ValueError):
                converted(*samples, **settings)
        with self.assertRaisesRegex(mini_ir.ConverterError, "no samples"):
            converted(representative_dataset=list)
        with self.assertRaises(ZeroDivisionError):
            converted(representative_dataset=lambda: ([1 / 0] for _ in "x"))

    def test_only_an_unknown_attribute_warns(self):
        with self.assertWarnsRegex(UserWarning, "did you mean 'optimizations'"):
            converted(optimisations=[])
        with warnings.catch_warnings():
            warnings.simplefilter("error")
            converted(experimental_new_quantizer=True, _experimental_lower_tensor_list_ops=False)


if __name__ == "__main__":
    unittest.main()
