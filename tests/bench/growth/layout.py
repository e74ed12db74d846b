"""Inputs for the passes on layout and arithmetic: long chains in one function."""

from collections.abc import Callable, Iterator

IMAGE = "tensor<1x4x4x4xf32>"
VECTOR = "tensor<4xf32>"
ORDER = '"tf.Const"() {value = dense<[0, 3, 1, 2]> : tensor<4xi32>} : () -> tensor<4xi32>'


def chain(*steps: str) -> Callable[[int], Iterator[str]]:
    """The steps over and over, where `%in` is the image that the one before gave."""

    def generate(n: int) -> Iterator[str]:
        yield (
            f"func.func @main(%v0: {IMAGE}, %w: tensor<4x4x4x4xf32>, %b: {VECTOR}, %s: tensor<f32>,"
            f" %q: tensor<1x4x4x4x!tf_type.qint8>) -> {IMAGE} {{\n  %order = {ORDER}\n"
        )
        for i in range(n):
            step = steps[i % len(steps)]
            more = ":6" if step is NORM else ""
            yield f"  %v{i + 1}{more} = {step.replace('%in', f'%v{i}#0')}\n"
        yield f"  return %v{n}#0 : {IMAGE}\n}}\n"

    return generate


CONVOLUTION = (
    '"tf.Conv2D"(%in, %w) {padding = "SAME", strides = [1, 1, 1, 1]} '
    f": ({IMAGE}, tensor<4x4x4x4xf32>) -> {IMAGE}"
)
BIAS = f'"tf.BiasAdd"(%in, %b) : ({IMAGE}, {VECTOR}) -> {IMAGE}'
NORM = (
    '"tf.FusedBatchNormV3"(%in, %b, %b, %b, %b) {is_training = false} '
    f": ({IMAGE}{f', {VECTOR}' * 4}) -> ({IMAGE}{f', {VECTOR}' * 5})"
)
RELU = f'"tf.Relu"(%in) : ({IMAGE}) -> {IMAGE}'
TANH = f'"tf.Tanh"(%in) : ({IMAGE}) -> {IMAGE}'
LITE = f'"tfl.abs"(%in) : ({IMAGE}) -> {IMAGE}'
TRANSPOSE = f'"tf.Transpose"(%in, %order) : ({IMAGE}, tensor<4xi32>) -> {IMAGE}'
PRODUCT = f'"tf.BatchMatMulV2"(%in, %v0) : ({IMAGE}, {IMAGE}) -> {IMAGE}'
DEQUANTIZE = (
    '"tf.Dequantize"(%q, %s, %s) '
    f": (tensor<1x4x4x4x!tf_type.qint8>, tensor<f32>, tensor<f32>) -> {IMAGE}"
)


def dequantizations(n: int) -> Iterator[str]:
    *start, end = chain(TANH)(1)
    yield from start
    for i in range(1, n // 2):
        yield f"  %d{i} = {DEQUANTIZE}\n"
        yield f'  "tf.Use"(%d{i}) : ({IMAGE}) -> ()\n'
    yield end


ROWS = {
    "tf-layout-assignment=force-data-format=NCHW": chain(CONVOLUTION, BIAS, RELU),
    "tf-layout-optimization=force-data-format=NCHW": chain(CONVOLUTION, BIAS, RELU),
    "tf-move-transposes=direction=begin": chain(TANH, TRANSPOSE),
    "tf-move-transposes=direction=end": chain(TRANSPOSE, TANH),
    "tf-fused-kernel-matcher": chain(CONVOLUTION, BIAS, RELU),
    "tf-gpu-op-fusion": chain(NORM, RELU),
    "tf-unroll-batch-matmul": chain(PRODUCT, *[TANH] * 7),
    "tf-batch-matmul-to-tf-einsum": chain(PRODUCT),
    "tf-lower-quantized": dequantizations,
    "tf-order-by-dialect": chain(TANH, LITE.replace("%in", "%v0")),
    "tf-group-by-dialect": chain(TANH, TANH, LITE, LITE),
}
