"""A use of each tf op that is lowered to HLO, with static sizes and with dynamic ones. tests/run
compares the numbers around every rewrite."""

# RUN: python3 -B %s static | mini-opt -split-input-file -xla-legalize-tf \
# RUN:   | mini-check %s --implicit-check-not='"tf.' --implicit-check-not=stablehlo.
# RUN: python3 -B %s dynamic | mini-opt -split-input-file -tf-stablehlo \
# RUN:   | mini-check %s --implicit-check-not='"tf.' --implicit-check-not=dynamic_reshape \
# RUN:     --implicit-check-not=dynamic_pad --implicit-check-not=dynamic_gather
# CHECK: func.func

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from ir_text import arguments_of, constant, f32, function, i1, i32, i64, tf
from lowerings import (
    ARITHMETIC,
    COMPARISONS,
    COMPLEX,
    NCDHW,
    NCHW,
    NDHWC,
    NHWC,
    batch_norms,
    each,
    weights,
)

c64, f16, f64, u8 = map(arguments_of, (COMPLEX, "f16", "f64", "ui8"))


def elementwise(n):
    x, divisors = f32(n, 5), [3, -2, 1, 5, -4]
    return [
        *each("Abs Ceil Cos Elu Exp Expm1 Floor Inv Log Log1p Neg Reciprocal Relu Relu6 Rint", x),
        *each("Round Rsqrt Selu Sigmoid Sign Sin Softplus Softsign Sqrt Square Tan Tanh", x),
        *each("Acos Acosh Asin Asinh Atan Atanh Cosh Sinh Erf Erfc ZerosLike OnesLike", x),
        *each("Asinh Erf Softmax Softplus", f16(n, 5)),
        *each("Acos Asinh Cosh Sinh", f64(n, 5)),
        *each("Abs Invert Relu6 Round Sign", i32(n, 5)),
        *each("IsFinite IsInf IsNan", tf.Log(tf.Mul(x, [1.0, 0.0, 1.0, 0.0, 1.0])), out="i1"),
        *each(f"Add AddV2 BiasAdd BiasAddV1 {ARITHMETIC}", x, f32(5)),
        *each("DivNoNan Mod MulNoNan TruncateDiv TruncateMod Xdivy Xlog1py Xlogy", x, f32(n, 1)),
        *each(COMPARISONS, x, f32(5), out="i1"),
        *each("LogicalAnd LogicalOr", i1(n, 5), i1(n, 1, 1)),
        *each("BitwiseAnd BitwiseOr BitwiseXor Div FloorDiv FloorMod Mod", i32(n, 5), divisors),
        *each("LeftShift RightShift", i32(n, 5), [0, 1, 31, 40, -3]),
        *each("FloorDiv FloorMod RightShift", u8(n, 2), constant([3, 7], "ui8")),
        *each("Angle Cast ComplexAbs Imag Real", c64(n), out="f32"),
        *each("Select SelectV2", i1(n, 5), x, tf.Neg(x), out="f32"),
        *[tf.Cast(x, out=element) for element in ("i1", "i32", "f16")],
        tf.Conj(c64(n)),
        tf.Complex(x, f32(5), out=COMPLEX),
        tf.LogicalNot(i1(n)),
        tf.AddN(x, tf.Exp(x), x),
        tf.Bitcast(i32(n), out="ui8"),
        tf.Bucketize(x, boundaries=[-1.0, 0.5, 2.0], out="i32"),
        tf.LeakyRelu(x, alpha=1.5),
        tf.Select(i1(n), x, tf.Neg(x), out="f32"),
        tf.SelectV2(i1(), x, 1.5, out="f32"),
        tf.ToBool(x, out="tensor<i1>"),
        tf.ToBool(i32(), out="tensor<i1>"),
    ]


def layout(n):
    x, cube = f32(n, 5), f32(n, 3, n)
    margins = [[1, 0], [2, 1]]
    return [
        *each("Shape Size Rank", cube, out="i32"),
        *each("Transpose ConjugateTranspose", c64(n, 3, 4), [1, 2, 0]),
        *[tf.Reshape(f32(n, 2, 3), s) for s in ([-1, 6], [-1], [3, -1], [-1, 1, 2, 3], [-1, 3])],
        *[tf.MirrorPad(x, margins, mode=mode) for mode in ("REFLECT", "SYMMETRIC")],
        tf.Reshape(cube, tf.ReverseV2(tf.Shape(cube, out="i32"), [0])),
        tf.Reshape(f32(1, n, 1, 4), [-1, 4, 1]),
        tf.BroadcastArgs(tf.Shape(f32(n, 1), out="i32"), [4, 1, 3]),
        tf.BroadcastTo(f32(5), tf.Shape(x, out="i32")),
        tf.Fill(tf.Shape(x, out="i32"), f32(), out="f32"),
        tf.Range(i32(), 12, 3),
        tf.Range(0, tf.Size(x, out="i32"), 1),
        tf.Range(5.0, tf.Tanh(f32()), -0.75),
        tf.ExpandDims(x, -2),
        tf.Squeeze(f32(1, n, 1), squeeze_dims=[-1, 0]),
        tf.ReverseV2(x, [0, -1]),
        tf.ConcatV2(x, tf.Neg(x), 0),
        tf.Pack(x, tf.Neg(x), axis=-1),
        tf.Tile(f32(n, 1, 2), [2, 3, 2]),
        tf.DepthToSpace(f32(n, 2, n, 8), block_size=2),
        tf.SpaceToDepth(f32(n, 3, 4, 2), block_size=2, data_format="NCHW"),
        tf.SpaceToBatchND(f32(n, 3, 5, 1), [2, 3], [[0, 1], [1, 0]]),
        tf.BatchToSpaceND(f32(6, n, 2, 1), [2, 3], [[0, 1], [1, 0]]),
        tf.Pad(x, margins),
        tf.PadV2(x, tf.Abs(i32(2, 2)), 1.5),
        tf.Slice(x, [1, 2], [-1, 2]),
        tf.Slice(x, tf.FloorMod(i32(2), 2), [1, 3]),
        tf.StridedSlice(x, [-1, 4], [0, 0], [-1, -2], end_mask=1),
        tf.StridedSlice(x, [-100, 1], [100, -1], [2, 1]),
        tf.StridedSlice(cube, [0, 0, -1], [0, 0, 0], [1, 1, 1], **ELLIPSIS_NEW_SHRINK),
        tf.StridedSlice(x, i32(2), i32(2), [1, -1]),
        tf.Split(1, f32(n, 4), out="f32 f32"),
        tf.SplitV(x, [1, -1], 0, out="f32 f32"),
        tf.Unpack(f32(n, 2), axis=1, out="f32 f32"),
        tf.XlaDynamicUpdateSlice(x, f32(1, 2), i32(2)),
    ]


ELLIPSIS_NEW_SHRINK = {"ellipsis_mask": 1, "new_axis_mask": 2, "shrink_axis_mask": 4}


def indexing(n):
    x, rows = f32(n, 5), f32(4, n)
    places = tf.FloorMod(i32(n, 3), 2)
    scatters = "TensorScatterAdd TensorScatterMax TensorScatterMin TensorScatterSub"
    segments = "UnsortedSegmentMax UnsortedSegmentMin UnsortedSegmentProd UnsortedSegmentSum"
    return [
        *[tf.GatherV2(x, ids, axis) for ids in (1, [1, 0], places) for axis in (0, -1)],
        *each(scatters, rows, [[2], [0], [2]], f32(3, n)),
        *each(segments, rows, [2, 0, 2, -1], 4),
        tf.Gather(x, tf.FloorMod(i32(), 2)),
        tf.GatherV2(f32(n, 2, 4, 2), places, 2, batch_dims=1),
        tf.GatherNd(f32(2, 2, 2, n), places),
        tf.GatherNd(f32(n, 2, 2, 3), places),
        tf.TensorScatterUpdate(x, [[1, 2], [0, 4]], f32(2)),
        tf.ScatterNd([[2], [0], [2]], f32(3, 2), [4, 2], out="f32"),
        tf.SparseToDense([[0, 1], [1, 2]], [2, 3], f32(), 0.5, out="f32"),
        tf.SegmentSum(rows, tf.Cumsum(tf.FloorMod(i32(4), 3), 0)),
        tf.OneHot(i64(n, 2), 3, 2.0, -1.0, axis=1, out="f32"),
        tf.ReverseSequence(f32(5, 2, n), [3, 5], seq_dim=0, batch_dim=1),
        tf.Where(i1(n, 5), out="i64"),
    ]


def reductions(n):
    x = f32(n, 5)
    return [
        *each("All Any", i1(n, 2), [1]),
        *each("Max Mean Min Prod Sum", x, [0]),
        *each("Max Mean Min", i32(n, 3, 2), [-1, 1], keep_dims=True),
        *each("ArgMax ArgMin", tf.Floor(x), 1, out="i64"),
        *each("Cumsum Cumprod", x, 0, exclusive=True),
        *each("Cumsum Cumprod", x, 1, reverse=True),
        *each("Softmax LogSoftmax", f32(n, 3, n)),
        *each("Max Mean Sum", x, tf.Sub(tf.FloorMod(i32(1), 4), 2), keep_dims=True),
        tf.ApproxTopK(x, k=2, is_max_k=False, out="f32 i32"),
        tf.TopKV2(tf.Floor(x), 3, out="f32 i32"),
    ]


def layers(n):
    image, planes, volume = f32(n, n, 5, 4), f32(n, 4, n, 5), f32(n, 3, n, 2, 2)
    explicit = {**NHWC, "padding": "EXPLICIT", "explicit_paddings": [0, 0, 2, 1, 0, 1, 0, 0]}
    dilated = {"padding": "SAME", "strides": [1] * 4, "dilations": [1, 1, 2, 1]}

    def back(name, x, kernel, **attributes):
        forward = getattr(tf, name.partition("Backprop")[0])(x, kernel, **attributes)
        return getattr(tf, name)(tf.Shape(x, out="i32"), kernel, forward, out="f32", **attributes)

    return [
        *each("BatchMatMul BatchMatMulV2", f32(n, 3, 4), f32(n, 3, 2), adj_x=True),
        *each("BatchMatMulV2 BatchMatMulV3", c64(n, 1, 3, 4), c64(2, 5, 4), adj_y=True),
        tf.BatchMatMulV2(f32(n, 3, 4), f32(4, 2)),
        tf.MatMul(f32(3, n), f32(2, 3), transpose_a=True, transpose_b=True),
        tf.Einsum(f32(n, 2, 3, 4), f32(4, 5, 2), equation="abcd,deb->eba"),
        tf.Einsum(f32(n, 3, 3), equation="aii->a"),
        tf.Einsum(f32(n, 3, 2), equation="abc->bab"),
        tf.Einsum(f32(n, 1, 3, 2), f32(4, 2), equation="...ab,...b->...a"),
        tf.Reshape(tf.MatMul(tf.Reshape(f32(n, 2, 3), [-1, 3]), f32(3, 4)), [-1, 2, 4]),
        *[tf.Conv2D(image, weights(3, 2, 4, 2), **form) for form in (NHWC, explicit, dilated)],
        *each("Conv2D DepthwiseConv2dNative", planes, weights(2, 2, 4, 2), **NCHW),
        tf.Conv2D(image, weights(2, 2, 2, 4), **NHWC),
        tf.DepthwiseConv2dNative(image, weights(3, 2, 4, 1), **dilated),
        tf.Conv3D(volume, weights(2, 2, 1, 2, 3), **NDHWC),
        *[
            back("Conv2DBackpropInput", image, weights(3, 2, 4, 2), **form)
            for form in (NHWC, explicit, dilated)
        ],
        back("Conv2DBackpropInput", planes, weights(3, 2, 2, 4), **NCHW),
        back("DepthwiseConv2dNativeBackpropInput", image, weights(3, 2, 4, 2), **NHWC),
        back("Conv3DBackpropInputV2", volume, weights(2, 2, 1, 2, 3), **NDHWC),
        *each("AvgPool MaxPool", image, ksize=[1, 3, 2, 1], **NHWC),
        *each("AvgPool MaxPool", planes, ksize=[1, 1, 2, 3], **NCHW),
        *each("AvgPool3D MaxPool3D", volume, ksize=[1, 1, 2, 2, 1], **NCDHW),
        *batch_norms(f32(n, 2, 2, 3), is_training=False),
        *batch_norms(f32(n, 3, 2, 2), data_format="NCHW", is_training=True),
        tf.BiasAdd(planes, f32(4), data_format="NCHW"),
        tf.LRN(image, depth_radius=1, bias=2.0, alpha=0.5, beta=0.75),
        *[
            op
            for form in ({}, {"half_pixel_centers": True}, {"align_corners": True})
            for op in each("ResizeBilinear ResizeNearestNeighbor", image, [7, 3], **form)
        ],
        tf.FakeQuantWithMinMaxArgs(f32(n, 8), min=-2.1, max=2.7, narrow_range=True),
        tf.FakeQuantWithMinMaxVars(f32(n, 8), -2.1, 2.7, num_bits=5),
        tf.FakeQuantWithMinMaxVarsPerChannel(f32(n, 3), [-2.1, -0.7, 0.0], [2.7, 1.9, 0.0]),
    ]


if __name__ == "__main__":
    size = {"static": 3, "dynamic": None}[sys.argv[1]]
    groups = (elementwise, layout, indexing, reductions, layers)
    print("// -----\n".join(function(op) for group in groups for op in group(size)))
