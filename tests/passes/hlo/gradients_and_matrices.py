"""The gradients, matrix ops and random ops that are lowered to HLO, with a static batch and with a
dynamic one. tests/run compares the numbers around every rewrite; recorded/ has the ops that the
evaluator lacks."""

# RUN: python3 -B %s static | mini-opt -split-input-file -xla-legalize-tf \
# RUN:   | mini-check %s --implicit-check-not='"tf.'
# RUN: python3 -B %s dynamic | mini-opt -split-input-file -tf-stablehlo \
# RUN:   | mini-check %s --implicit-check-not='"tf.' --implicit-check-not=dynamic_reshape
# RUN: cat %S/recorded/*.mlir | mini-opt -xla-legalize-tf \
# RUN:   | mini-check %s --implicit-check-not='"tf.'
# CHECK: func.func

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from ir_text import arguments_of, f32, function, i32, tf
from lowerings import COMPLEX, NHWC, each, suppressions

c64, f16 = map(arguments_of, (COMPLEX, "f16"))


def gradients(n):
    x = f32(n, 5, 4, 2)
    pool = {"ksize": [1, 3, 2, 1], **NHWC}
    y = tf.MaxPool(x, **pool)
    norm = (f16(n, 2, 2, 2), f16(n, 2, 2, 2), f32(2), f32(2), [0.5, 2.0])
    return [
        tf.MaxPoolGrad(x, y, tf.Sin(y), **pool),
        tf.AvgPoolGrad(tf.Shape(x, out="i32"), y, **pool, out="f32"),
        tf.Conv2DBackpropFilter(x, [3, 2, 2, 2], y, **NHWC),
        tf.DepthwiseConv2dNativeBackpropFilter(x, [2, 3, 2, 1], y, **NHWC),
        tf.Neg(tf.FusedBatchNormGradV2(*norm, is_training=False, out="f16 f32 f32 f32 f32")),
        *each("SigmoidGrad TanhGrad ReluGrad EluGrad", f16(n, 3), f16(n, 3)),
    ]


def matrices(n):
    x = f32(n, 3, 4)
    ops = [
        tf.MatrixDiag(f32(n, 3)),
        tf.MatrixDiagV2(f32(n, 3), 1, 3, 4, 9.0),
        tf.MatrixSetDiag(x, f32(n, 3)),
        tf.MatrixSetDiagV2(x, f32(n, 2, 3), [1, 2]),
        tf.MatrixDiagPart(x),
        tf.MatrixDiagPartV2(x, [-2, 1], 9.0),
        tf.Cholesky(tf.AddV2(tf.Tanh(f32(n, 2, 2)), [[4.0, 0.0], [0.0, 4.0]])),
        tf.MatrixInverse(tf.AddV2(tf.Tanh(f32(n, 2, 2)), [[4.0, 0.0], [0.0, 4.0]])),
        tf.Cast(tf.MatrixInverse(tf.Cast(tf.MatrixDiag(tf.Exp(f32(n, 3))), out="f64")), out="f32"),
    ]
    for align in ("LEFT_LEFT", "LEFT_RIGHT", "RIGHT_LEFT", "RIGHT_RIGHT"):
        ops += [
            tf.MatrixDiagV3(f32(n, 4, 3), [-1, 2], -1, -1, 9.0, align=align),
            tf.MatrixSetDiagV3(x, f32(n, 6, 3), [-2, 3], align=align),
            tf.MatrixDiagPartV3(x, [-2, 3], 9.0, align=align),
            tf.MatrixDiagPartV3(x, -1, 9.0, align=align),
        ]
    return ops


def transforms(n):
    return [
        *each("FFT IFFT FFT2D IFFT2D FFT3D IFFT3D", c64(n, 2, 3, 4)),
        tf.RFFT(f32(2, n), [6], out=COMPLEX),
        tf.RFFT2D(f32(n, 3, 5), [4, 3], out=COMPLEX),
        tf.IRFFT(c64(n, 2), [7], out="f32"),
        tf.IRFFT2D(c64(n, 3, 5), [2, 4], out="f32"),
        *each("Digamma Erfinv Ndtri", tf.Sigmoid(f32(n, 3))),
        tf.PopulationCount(i32(n), out="ui8"),
        *suppressions(),
    ]


def random_ops(n):
    x = f32(n, 3)
    return [
        *each("RandomUniform RandomStandardNormal", tf.Shape(x, out="i32"), out="f32"),
        tf.RandomUniformInt([2, 3], 1, 7),
        tf.TruncatedNormal([5], out="f32"),
        tf.XlaRngBitGenerator(1, arguments_of("ui64")(3), [4], out="ui64 i32"),
        tf.RandomShuffle(f32(4, n)),
        tf.Multinomial(x, 4, out="i64"),
    ]


if __name__ == "__main__":
    size = 3 if sys.argv[1] == "static" else None
    ops = [op for family in (gradients, matrices, transforms, random_ops) for op in family(size)]
    print("\n// -----\n".join(map(function, ops)))
