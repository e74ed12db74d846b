"""A use of each tf op that is lowered. tests/run compares the numbers around every rewrite, and
fails for an op that a lowering starts from and no test has."""

# RUN: python3 -B %s builtin | mini-opt -split-input-file -tf-shape-inference -tfl-legalize-tf \
# RUN:   | mini-check %s --implicit-check-not='"tf.{{[^C]|C[^o]|Co[^n]|Con[^s]}}'
# RUN: python3 -B %s decomposed | mini-opt -split-input-file -tf-shape-inference -tfl-decompose-tf \
# RUN:   -tfl-convert-pipeline | mini-check %s --implicit-check-not='"tf.'
# RUN: python3 -B %s prepared | mini-opt -split-input-file -tfl-prepare-tf | mini-check %s
# RUN: python3 -B %s variables | mini-opt -split-input-file -tfl-legalize-variables-tf \
# RUN:   | mini-check %s --implicit-check-not=tf.Resource
# RUN: python3 -B %s builtin | mini-opt -split-input-file -tfl-convert-pipeline \
# RUN:   --target-runtime=2.4 | mini-check %s
# CHECK: func.func

import sys

from ir_text import Raw, arguments_of, constant, f32, function, i1, i32, i64, tensor, tf

COMPLEX = "complex<f32>"
c64 = arguments_of(COMPLEX)
COMPARISONS = "Equal NotEqual Greater GreaterEqual Less LessEqual"
ARITHMETIC = "Atan2 Div FloorDiv FloorMod Maximum Minimum Mul Pow RealDiv SquaredDifference Sub"
FORWARDING = "Identity IdentityN PlaceholderWithDefault PreventGradient Snapshot StopGradient"
NCHW = {"data_format": "NCHW", "padding": "SAME", "strides": [1, 1, 2, 1]}
NHWC = {"padding": "SAME", "strides": [1, 2, 1, 1]}
HALVING = {"ksize": [1, 2, 2, 1], "padding": "VALID", "strides": [1, 2, 2, 1]}
NCDHW = {"data_format": "NCDHW", "padding": "SAME", "strides": [1, 1, 2, 1, 1]}
NDHWC = {"padding": "SAME", "strides": [1, 2, 1, 1, 1]}


def each(names, *operands, **attributes):
    return [getattr(tf, name)(*operands, **attributes) for name in names.split()]


def weights(*sizes, seed=1):
    if not sizes:
        return seed * 37 % 19 / 8 - 1
    return [weights(*sizes[1:], seed=seed * 5 + i) for i in range(sizes[0])]


def batch_norms(x, **attributes):
    operands = (x, f32(3), f32(3), f32(3), [0.5, 1.0, 2.0])
    ops = each("FusedBatchNorm FusedBatchNormV2", *operands, out="f32 " * 5, **attributes)
    ops += each("FusedBatchNormV3", *operands, out="f32 " * 6, **attributes)
    return [tf.Neg(op) for op in ops]


def candidates():
    """Boxes, and scores without ties."""
    boxes = [[0.0, 0.0, 1.0, 1.0], [0.1, 0.0, 1.1, 1.0], [0.0, 2.0, 1.0, 3.0], [0.0, 2.2, 1.0, 3.1]]
    return boxes, tf.AddV2(f32(4), [0.01, 0.02, 0.03, 0.04])


def suppressions():
    operands = (*candidates(), 3, 0.5, -1.2)
    return [
        tf.NonMaxSuppressionV4(*operands, pad_to_max_output_size=True, out="i32 i32"),
        tf.NonMaxSuppressionV5(*operands, 0.0, pad_to_max_output_size=True, out="i32 f32 i32"),
    ]


def builtin():
    x, image, volume = f32(2, 5), f32(1, 4, 4, 4), f32(1, 3, 3, 2, 2)
    high, low = (2, 1, 2, 1, 2, 1, 2), (1, 2, 1, 2, 1, 2, 1)
    return [
        *each("Abs Ceil Cos Elu Exp Floor Inv Log LogSoftmax Neg Reciprocal Relu Relu6 Rint", x),
        *each("Round Rsqrt Sigmoid Sign Sin Softmax Softplus Softsign Sqrt Square Tanh", x),
        *each("ZerosLike MatrixDiag", x),
        *each(f"Add AddV2 BiasAdd BiasAddV1 {ARITHMETIC}", x, f32(5)),
        *each(COMPARISONS, x, f32(5), out="i1"),
        *each("LogicalAnd LogicalOr", i1(2, 5), i1(5)),
        *each("BitwiseXor Div FloorDiv FloorMod", i32(2, 5), [3, -2, 1, 5, -4]),
        *each(ARITHMETIC, f32(*high), f32(*low)),
        *each(COMPARISONS, f32(*high), f32(*low), out="i1"),
        *each("LogicalAnd LogicalOr", i1(*high), i1(*low)),
        tf.SelectV2(i1(*low), f32(*high), f32(*low), out="f32"),
        *each("Select SelectV2", i1(2, 5), x, f32(2, 5), out="f32"),
        *each("ComplexAbs Imag Real", c64(3), out="f32"),
        *each("All Any", i1(8, 2), [1]),
        *each("Max Mean Min Prod Sum", x, [1]),
        *each("ArgMax ArgMin", x, 1, out="i32"),
        *each("UnsortedSegmentProd UnsortedSegmentSum", f32(4, 2), [2, 0, 2, 1], 4),
        *each("UnsortedSegmentMax UnsortedSegmentMin", f32(4, 2), [2, 0, 2, 1], 3),
        *each("ResizeBilinear ResizeNearestNeighbor", image, [3, 7]),
        *each("ResizeBilinear ResizeNearestNeighbor", image, [3, 7], half_pixel_centers=True),
        *each("DepthToSpace SpaceToDepth", image, block_size=2),
        *each("AvgPool MaxPool", image, ksize=[1, 2, 3, 1], **NHWC),
        *each("BatchMatMul BatchMatMulV2 BatchMatMulV3", f32(2, 3, 4), f32(2, 3, 2), adj_x=True),
        *each("MatrixDiagV2 MatrixDiagV3", x, 0, -1, -1, 0.0),
        *each("MatrixSetDiagV2 MatrixSetDiagV3", f32(2, 3, 3), f32(2, 3), 0),
        *suppressions(),
        tf.AddN(x, f32(2, 5), f32(2, 5)),
        tf.BatchToSpaceND(f32(4, 2, 2, 1), [2, 2], [[0, 1], [1, 0]]),
        tf.Bitcast(i32(4), out="ui32"),
        tf.BroadcastArgs(tf.Shape(f32(None, 1), out="i32"), [4, 1, 3]),
        tf.BroadcastTo(x, [3, 2, 5]),
        tf.Bucketize(f32(8, 8), boundaries=[-1.0, 0.5, 2.0], out="i32"),
        tf.Cast(x, out="i32"),
        tf.Conv2DBackpropInput(
            [1, 4, 3, 2], weights(3, 2, 2, 3), f32(1, 2, 3, 3), out="f32", **NHWC
        ),
        tf.Conv3D(volume, weights(2, 2, 1, 2, 3), **NDHWC),
        tf.Conv3DBackpropInputV2(
            [1, 6, 3, 2, 3], weights(2, 2, 1, 3, 2), volume, out="f32", **NDHWC
        ),
        tf.Cumsum(x, 1, exclusive=True),
        tf.Cumsum(x, 1, reverse=True),
        tf.ExpandDims(x, 1),
        tf.FakeQuantWithMinMaxVars(x, -2.1, 2.7),
        tf.FakeQuantWithMinMaxVarsPerChannel(f32(4, 2), [-2.1, -0.7], [2.7, 1.9]),
        tf.Fill([2, 3], f32(), out="f32"),
        tf.Gather(x, [1, 1, 0]),
        tf.LeakyRelu(x, alpha=0.3),
        tf.LogicalNot(i1(6)),
        tf.LRN(image, depth_radius=1, bias=2.0, alpha=0.5, beta=0.75),
        tf.MatrixSetDiag(f32(2, 3, 3), f32(2, 3)),
        tf.MirrorPad(x, [[1, 0], [2, 1]], mode="REFLECT"),
        tf.MirrorPad(x, [[1, 0], [2, 1]], mode="SYMMETRIC"),
        tf.OneHot(i32(4), 3, 2.0, -1.0, axis=0, out="f32"),
        tf.Pad(x, [[1, 0], [2, 1]]),
        tf.PadV2(x, [[1, 0], [2, 1]], 1.5),
        tf.Range(i32(), 12, 3),
        tf.Rank(tf.Squeeze(f32(None, 2)), out="i32"),
        tf.Relu(i32(8)),
        tf.Reshape(x, [5, 2]),
        tf.ReverseSequence(x, [3, 5], seq_dim=1),
        tf.ReverseV2(x, [1]),
        tf.RFFT2D(f32(2, 4), [2, 4], out=COMPLEX),
        tf.RightShift(i32(2, 3), [0, 1, 2]),
        tf.ScatterNd([[2], [0], [2]], f32(3, 2), [4, 2], out="f32"),
        tf.SegmentSum(f32(4, 2), [0, 0, 1, 2]),
        tf.Slice(x, [1, 2], [1, -1]),
        tf.SpaceToBatchND(f32(1, 3, 3, 1), [2, 2], [[0, 1], [1, 0]]),
        tf.SparseToDense([[0, 1], [1, 2]], [2, 3], f32(2), 0.5, out="f32"),
        tf.Split(1, f32(2, 4), out="f32 f32"),
        tf.Squeeze(f32(1, 3, 1), squeeze_dims=[2]),
        tf.Tile(x, [2, 3]),
        tf.TopKV2(x, 3, out="f32 i32"),
        tf.Transpose(f32(2, 3, 4), [1, 2, 0]),
        tf.Unique(i32(8), out="i32 i32"),
        tf.Where(i1(2, 5), out="i64"),
        tf.XlaDynamicUpdateSlice(x, f32(1, 2), i32(2)),
    ]


def of_complex(*ops):
    """The converter takes complex values apart, so a model's own inputs and outputs are real."""
    return [tf.Sub(tf.Real(z, out="f32"), tf.Exp(tf.Imag(z, out="f32"))) for z in ops]


def decomposed():
    x, planes, volume = f32(2, 8), f32(1, 4, 4, 2), f32(1, 2, 3, 3, 2)
    z, w = (tf.Complex(f32(2, 4), f32(2, 4), out=COMPLEX) for _ in range(2))
    rows, ordered = f32(4, 2), [[-2.0, -0.5, -0.5, 1.0, 4.0]]
    return [
        *each("Acos Acosh Asin Asinh Atan Atanh Cosh Erf Erfc Expm1 Log1p Selu Sinh Tan L2Loss", x),
        *each("IsFinite IsInf IsNan", tf.Log(tf.Mul(x, [[1.0], [0.0]])), out="i1"),
        *each("DivNoNan Mod MulNoNan TruncateDiv TruncateMod Xdivy Xlog1py Xlogy", x, f32(8)),
        *each("BitwiseAnd BitwiseOr Mod TruncateDiv TruncateMod", i32(4, 4), [3, -2, 5, -4]),
        *each("Div FloorDiv", i64(4, 4), constant([3, -2, 5, -4], "i64")),
        *each("ArgMax ArgMin", i64(3, 4), 1, out="i64"),
        *each("Neg Sign Square", i64(8)),
        *each(FORWARDING, x),
        *each("HSVToRGB RGBToHSV", tf.Sigmoid(f32(1, 3, 3, 3))),
        *each("AdjustHue AdjustSaturation", tf.Sigmoid(f32(1, 3, 3, 3)), 0.3),
        *each("LowerBound UpperBound", ordered, f32(1, 16), out="i32"),
        *each("SegmentMax SegmentMean SegmentMin SegmentProd SegmentSum", rows, [0, 0, 1, 3]),
        *each("SparseSegmentMean SparseSegmentSqrtN SparseSegmentSum", rows, [3, 0, 1], [0, 0, 2]),
        *each(
            "TensorScatterAdd TensorScatterMax TensorScatterMin TensorScatterSub",
            rows,
            [[2], [0], [2]],
            f32(3, 2),
        ),
        *each("DynamicStitch ParallelDynamicStitch", [2, 0], [1], f32(2, 3), f32(1, 3), out="f32"),
        *each("AvgPool MaxPool", planes, ksize=[1, 1, 2, 2], **NCHW),
        *each("AvgPool3D MaxPool3D", volume, ksize=[1, 1, 2, 2, 1], **NCDHW),
        *each("AvgPool3D MaxPool3D", volume, ksize=[1, 2, 2, 1, 1], **NDHWC),
        *each("DepthToSpace SpaceToDepth", planes, block_size=2, data_format="NCHW"),
        *each("Conv2D DepthwiseConv2dNative", planes, weights(2, 2, 4, 2), **NCHW),
        *batch_norms(f32(2, 3, 2, 2), data_format="NCHW", is_training=False),
        *of_complex(
            *each("Add AddV2 Div Mul RealDiv Sub Pack", z, w), *each("Conj Exp FFT2D IFFT2D Neg", z)
        ),
        *of_complex(*each("ExpandDims Mean Sum", z, 1), *each("Reshape Tile", z, [4, 2])),
        *of_complex(tf.ConcatV2(z, w, 1), tf.GatherV2(z, [3, 0], 1), tf.Pad(z, [[1, 0], [0, 2]])),
        *of_complex(tf.SelectV2(i1(4), z, w, out=COMPLEX), tf.Slice(z, [1, 1], [1, 2])),
        *of_complex(tf.Squeeze(tf.ExpandDims(z, 0)), tf.StridedSlice(z, [0, 1], [2, 4], [1, 2])),
        *each("Angle Cast ComplexAbs", z, out="f32"),
        *suppressions(),
        tf.AvgPoolGrad([1, 8, 4, 2], planes, ksize=[1, 2, 3, 1], out="f32", **NHWC),
        tf.MaxPoolGrad(planes, tf.MaxPool(planes, **HALVING), f32(1, 2, 2, 2), **HALVING),
        tf.MatrixSolve(tf.AddV2(tf.Tanh(f32(2, 2)), [[4.0, 0.0], [0.0, 4.0]]), f32(2, 3)),
        tf.SparseMatMul(x, f32(3, 8), transpose_b=True),
        tf.DebugIdentityV2(x),
        tf.Gather(arguments_of("!tf_type.string")(3, 2), [2, 0]),
        tf.BatchToSpace(f32(4, 2, 2, 1), [[0, 1], [1, 0]], block_size=2),
        tf.Bincount(i32(8), 3, f32(8), out="f32"),
        tf.CheckNumerics(x, message=""),
        tf.Conv2DBackpropInput([1, 3, 8, 2], weights(3, 2, 3, 4), planes, out="f32", **NCHW),
        tf.Conv2DBackpropInput([1, 8, 4, 4], weights(3, 2, 2, 2), planes, out="f32", **NHWC),
        tf.Conv3D(volume, weights(2, 2, 1, 2, 3), **NCDHW),
        tf.Conv3DBackpropInputV2(
            [1, 3, 6, 3, 2], weights(2, 2, 1, 3, 2), volume, out="f32", **NCDHW
        ),
        tf.Conv3DBackpropInputV2(
            [1, 2, 3, 3, 3],
            weights(1, 2, 1, 3, 2),
            volume,
            out="f32",
            padding="SAME",
            strides=[1] * 5,
            dilations=[1, 1, 2, 1, 1],
        ),
        tf.Cumprod(x, 1, exclusive=True),
        tf.DepthwiseConv2dNativeBackpropInput(
            [1, 2, 8, 2], weights(3, 2, 2, 2), planes, out="f32", **NCHW
        ),
        tf.DynamicPartition(rows, i32(4), out="f32 f32"),
        tf.EnsureShape(f32(None, 3), shape=Raw("#tf_type.shape<2x3>")),
        tf.FakeQuantWithMinMaxVars(x, -2.1, 2.7, num_bits=5),
        tf.FakeQuantWithMinMaxVarsPerChannel(rows, [-2.1, -0.7], [2.7, 1.9], num_bits=5),
        tf.GatherV2(x, [[3], [1]], 1, batch_dims=-1),
        tf.InplaceUpdate(rows, [3, 1], f32(2, 2)),
        tf.InTopKV2(x, [3, 6], 4, out="i1"),
        tf.Dilation2D(f32(1, 4, 4, 2), weights(2, 2, 2), rates=[1, 1, 2, 1], **NHWC),
        tf.MatrixDiagPart(f32(2, 3, 3)),
        tf.MatrixDiagPartV2(f32(2, 3, 3), 0, 0.0),
        tf.NonMaxSuppression(*candidates(), 3, iou_threshold=0.5, out="i32"),
        tf.NonMaxSuppressionV2(*candidates(), 3, 0.5, out="i32"),
        tf.UniqueWithCounts(i32(8), out="i32 i32 i32"),
        tf.Invert(i32(8)),
        tf.InvertPermutation(tf.FloorMod(tf.AddV2(i32(), [2, 0, 3, 1]), 4)),
        tf.IRFFT2D(z, [2, 6], out="f32"),
        tf.LeftShift(i32(2, 3), [0, 1, 4]),
        tf.MatMul(i64(2, 3), i64(3, 2)),
        tf.MaxPool(planes, ksize=[1, 1, 1, 2], strides=[1, 1, 1, 2], padding="VALID"),
        tf.MaxPoolV2(planes, [1, 2, 2, 1], [1, 2, 1, 1], padding="SAME"),
        tf.Print(x, rows),
        tf.QuantizeAndDequantizeV3(x, -2.1, 2.7, 5),
        tf.QuantizeAndDequantizeV4(x, -2.1, 2.7, num_bits=5, range_given=True),
        tf.SoftmaxCrossEntropyWithLogits(x, f32(2, 8), out="f32 f32"),
        tf.SparseSoftmaxCrossEntropyWithLogits(x, [3, 6], out="f32 f32"),
        tf.TopKV2(x, 3, out="f32 i64"),
        (tf.NoOp(out=""), tf.PrintV2(arguments_of("!tf_type.string")(), out=""), tf.Neg(x)),
    ]


def prepared():
    x, same = f32(2, 8), tensor("f32", 2, 8)
    return [
        *each(FORWARDING, x, out=same),
        *batch_norms(f32(2, 2, 2, 3), is_training=False),
        *batch_norms(f32(2, 2, 2, 3), is_training=True),
        tf.CheckNumerics(x, message="", out=same),
        tf.RFFT(x, [8], out=COMPLEX),
    ]


def variables():
    type_ = tensor("f32", 4, 2)
    handle = tf.VarHandleOp(shared_name="v", out=f"tensor<!tf_type.resource<{type_}>>")
    assign, read = (
        tf.AssignVariableOp(handle, f32(4, 2), out=""),
        tf.ReadVariableOp(handle, out=type_),
    )
    unshaped = tf.VarHandleOp(shared_name="v", out="tensor<!tf_type.resource<tensor<?x2xf32>>>")
    uses = [
        tf.ResourceStridedSliceAssign(handle, [1, 0], [4, 2], [2, 1], f32(2, 2), out=""),
        *each("AssignAddVariableOp AssignSubVariableOp", handle, f32(4, 2), out=""),
        *each(
            "ResourceScatterAdd ResourceScatterSub ResourceScatterUpdate",
            handle,
            [3, 1],
            f32(2, 2),
            out="",
        ),
        *each(
            "ResourceScatterNdAdd ResourceScatterNdSub ResourceScatterNdUpdate",
            handle,
            [[3], [1]],
            f32(2, 2),
            out="",
        ),
    ]
    return [
        *[(assign, use, read) for use in uses],
        (
            tf.AssignVariableOp(unshaped, f32(None, 2), out=""),
            tf.VariableShape(unshaped, out="i32"),
        ),
        (assign, tf.ResourceGather(handle, [3, 1], out=tensor("f32", 2, 2))),
        (assign, tf.ResourceGatherNd(handle, [[3], [1]], out=tensor("f32", 2, 2))),
    ]


if __name__ == "__main__":
    group = {f.__name__: f for f in (builtin, decomposed, prepared, variables)}[sys.argv[1]]
    print("// -----\n".join(function(*r) if isinstance(r, tuple) else function(r) for r in group()))
