"""The cases of record_kernels.py: an op's name, its inputs and its attributes."""

import numpy as np
import tensorflow as tf

random = np.random.default_rng(0)


def noise(*shape, low=-2, high=2, dtype=np.float32):
    return np.asarray(random.uniform(low, high, shape), dtype)


def positive(*shape):
    return noise(*shape, low=0.1, high=1)


def complexes(*shape):
    return noise(*shape) + 1j * noise(*shape)


def f32(values):
    return np.asarray(values, np.float32)


def i32(values):
    return np.asarray(values, np.int32)


def each(names, *inputs, **attributes):
    return [(name, inputs, attributes) for name in names.split()]


def elementwise():
    x = f32([-7.5, -2.5, -0.6, 0, 0.5, 1.5, 8])
    yield from each("Abs Neg Sign Square Exp Expm1 Sin Cos Tan Atan Sinh Cosh Tanh Asinh Erf", x)
    yield from each("Erfc Sigmoid Floor Ceil Round Rint Relu Relu6 Elu Selu Softplus Softsign", x)
    yield from each("Sqrt Rsqrt Reciprocal Inv Log Log1p Asin Acos Atanh", positive(4))
    yield from each("Acosh", positive(3) + 1)
    yield from each("IsNan IsInf IsFinite Relu Softplus", f32([np.nan, np.inf, -np.inf, -60]))
    yield from each("LeakyRelu", x, alpha=0.3)
    yield from each("Abs Neg Sign Square Invert PopulationCount", i32([-7, 0, 5]))
    yield from each("Real Imag Conj ComplexAbs Angle Exp Sqrt", complexes(3))
    a, b = f32([[-3.5], [0], [2]]), f32([-1.5, 0.75, 2])
    yield from each("Add AddV2 Sub Mul Div RealDiv Mod FloorDiv FloorMod TruncateDiv Atan2", a, b)
    yield from each("Maximum Minimum SquaredDifference Less LessEqual Greater GreaterEqual", a, b)
    yield from each("Equal NotEqual Complex NextAfter", a, b)
    yield from each("DivNoNan MulNoNan", b, a)
    yield from each("Pow Xdivy Xlogy Xlog1py", f32([0, 1.5, 3]), f32([0, 0.5, 2]))
    yield from each("Maximum Minimum", f32([np.nan, 1]), f32([1, np.nan]))
    yield from each("ApproximateEqual", f32([1, 2]), f32([1.05, 2.2]), tolerance=0.1)
    a, b = i32([[-7], [0], [9]]), i32([-2, 3])
    yield from each("Div FloorDiv FloorMod TruncateDiv TruncateMod LeftShift RightShift", a, b)
    yield from each("BitwiseAnd BitwiseOr BitwiseXor", a, b)
    yield from each("LogicalAnd LogicalOr", a > 0, b > 0)
    yield from each("LogicalNot", b > 0)
    yield from each("Equal", np.array([b"a", b"b"]), np.array(b"b"))
    a, b = noise(5), f32([-1, 0.2, 0.7, 7, -0.4])
    yield from each("ReluGrad Relu6Grad EluGrad SeluGrad SoftplusGrad SoftsignGrad", a, b)
    yield from each("SigmoidGrad TanhGrad SqrtGrad RsqrtGrad ReciprocalGrad LeakyReluGrad", b, a)
    yield from each("AddN", [a, b, a])
    yield from each("ClipByValue", x, f32(-1), f32(1))
    yield from each("Select SelectV2", np.array([True, False]), noise(2, 2), noise(2, 2))
    for dtype in (tf.int32, tf.bool, tf.float16, tf.complex64):
        yield from each("Cast", x, DstT=dtype)
    yield from each("Cast", i32([-1, 300]), DstT=tf.uint8)
    yield from each("Bitcast", b, type=tf.int16)


def layout():
    x = np.arange(24, dtype=np.int32).reshape(2, 3, 4)
    yield from each("Shape Rank Size ZerosLike OnesLike", x)
    yield from each("Reshape", x, i32([4, -1]))
    yield from each("Reshape", x[:0], i32([-1, 2]))
    yield from each("ExpandDims", x, i32(-2))
    yield from each("Squeeze", x[:1, :1], squeeze_dims=[1])
    yield from each("Transpose", x, i32([2, 0, 1]))
    yield from each("ConjugateTranspose", complexes(2, 3), i32([1, 0]))
    yield from each("Tile", x[0], i32([2, 1]))
    yield from each("BroadcastTo", x[0, :, :1], i32([2, 3, 2]))
    yield from each("ReverseV2", x, i32([0, -1]))
    yield from each("Reverse", x, np.array([False, True, False]))
    yield from each("Roll", x, i32([-1, 6]), i32([1, 2]))
    yield from each("Pad", x[0], i32([[1, 0], [0, 2]]))
    yield from each("PadV2", x[0], i32([[1, 0], [0, 2]]), i32(-1))
    for mode in ("REFLECT", "SYMMETRIC"):
        yield from each("MirrorPad", x[0], i32([[2, 0], [1, 2]]), mode=mode)
    yield from each("ConcatV2", [x, x[:, :1], x[:, :0]], i32(-2))
    yield from each("Concat", i32(1), [x[0], x[1]])
    yield from each("Pack", [x[0], x[1]], axis=-1)
    yield from each("Unpack", x, num=3, axis=1)
    yield from each("Split", i32(2), x, num_split=2)
    yield from each("SplitV", x, i32([1, -1]), i32(2), num_split=2)
    yield from each("Slice", x, i32([1, 1, 1]), i32([1, -1, 2]))
    bounds = i32([1, 0, -1]), i32([2, 0, 0]), i32([1, 1, -2])
    masks = {"shrink_axis_mask": 1, "ellipsis_mask": 2}
    yield from each("StridedSlice", x, *bounds, **masks)
    yield from each("TensorStridedSliceUpdate", x, *bounds, -x[0, :, :2], **masks)
    yield from each("StridedSliceGrad", i32(x.shape), *bounds, x[1, :, :2], **masks)
    yield from each("Fill", i32([2, 1]), f32(3))
    yield from each("Range", f32(1), f32(-1), f32(-0.3))
    yield from each("LinSpace", f32(1), f32(2), i32(4))
    yield from each("OneHot", i32([[2, -1]]), i32(3), f32(5), f32(1), axis=1)
    yield from each("BroadcastArgs BroadcastGradientArgs", i32([2, 1, 3]), i32([4, 1]))
    yield from each("ConcatOffset", i32(1), [i32([2, 3]), i32([2, 5])])
    yield from each("InvertPermutation", i32([2, 0, 1]))
    images = x.reshape(1, 2, 6, 2)
    yield from each("SpaceToBatchND", images, i32([2, 3]), i32([[1, 1], [0, 3]]))
    yield from each("SpaceToBatch", images, i32([[0, 0], [1, 1]]), block_size=2)
    yield from each("BatchToSpaceND", x.reshape(6, 2, 2, 1), i32([2, 3]), i32([[1, 0], [2, 1]]))
    yield from each("SpaceToDepth", images, block_size=2)
    yield from each("DepthToSpace", x.reshape(1, 1, 3, 8), block_size=2)


def indexing():
    x = np.arange(24, dtype=np.int32).reshape(2, 3, 4)
    yield from each("Gather", x, i32([[1], [0]]))
    yield from each("GatherV2", x, i32([[3, 0], [1, 1]]), i32(2), batch_dims=1)
    yield from each("GatherNd", x, i32([[1, 2], [0, 1]]))
    places, rows = i32([[1, 2], [0, 1], [1, 2]]), 20 - 3 * x[0]
    yield from each("ScatterNd", places, rows, i32(x.shape))
    for kind in ("Update", "Add", "Sub", "Max", "Min"):
        yield from each(f"TensorScatter{kind}", x, places, rows)
    yield from each("InplaceUpdate InplaceAdd", x[0], i32([2]), rows[:1])
    yield from each("SparseToDense", i32([[0, 1], [1, 2]]), i32([2, 3]), f32([4, 5]), f32(-1))
    yield from each("DynamicPartition", x[0], i32([2, 0, 2]), num_partitions=3)
    yield from each("DynamicStitch", [i32([2, 0]), i32(1)], [x[0, :2], x[1, 0]])
    yield from each("ReverseSequence", x, i32([3, 0]), seq_dim=2, batch_dim=0)
    yield from each("Diag DiagPart MatrixDiag", x[0, :2, :2] + 1)
    yield from each("MatrixSetDiag", x, -x[:, 0, :3])
    yield from each("MatrixBandPart", x, i32(0), i32(1))
    for align in ("LEFT_RIGHT", "RIGHT_LEFT"):
        band, diagonals = i32([-1, 2]), -x.reshape(2, 4, 3)
        yield from each("MatrixDiagPartV3", x, band, i32(99), align=align)
        yield from each("MatrixSetDiagV3", x, diagonals, band, align=align)
        yield from each("MatrixDiagV3", diagonals, band, i32(3), i32(4), i32(99), align=align)


def reductions():
    x = noise(2, 3, 4)
    yield from each("Sum Prod Mean Max Min", x, i32([0, -1]))
    yield from each("Sum Mean", x, i32([1]), keep_dims=True)
    yield from each("Sum Prod Mean Max Min", x[:, :0], i32([1]))
    yield from each("Mean Max", i32([[-7, 2], [4, 4]]), i32(1))
    yield from each("Sum", complexes(2, 2), i32(-1))
    yield from each("All Any", x > -1, i32([2]))
    ties = f32([[1, 3, 3, 0, 0], [2, 2, -1, 5, -1]])
    yield from each("ArgMax ArgMin", ties, i32(1))
    yield from each("TopKV2", ties, i32(3))
    yield from each("InTopKV2", ties, i32([2, 1]), i32(1))
    yield from each("Cumsum Cumprod", x, i32(1), exclusive=True, reverse=True)
    yield from each("L2Loss", x)
    yield from each("LowerBound UpperBound", np.sort(ties), f32([[3, 0.5], [-1, 9]]))
    yield from each("Bucketize", ties, boundaries=[0.0, 2.0, 4.5])
    yield from each("Where", ties)
    yield from each("Unique", ties[1])
    yield from each("ListDiff", i32([4, 1, 4, 2]), i32([1]))
    yield from each("Bincount", i32([1, 3, 1, 7]), i32(4), f32([1, 2, 3, 4]))
    yield from each("Bincount", i32([1, 3, 1]), i32(4), f32([]))
    rows = noise(4, 2)
    for kind in ("Sum", "Prod", "Max", "Min"):
        yield from each(f"UnsortedSegment{kind}", rows, i32([2, -1, 0, 2]), i32(4))
        yield from each(f"Segment{kind}", rows, i32([0, 0, 2, 2]))
    yield from each("SegmentMean", rows, i32([0, 0, 0, 2]))
    picks = rows, i32([3, 0, 3]), i32([0, 2, 2])
    yield from each("SparseSegmentSum SparseSegmentMean SparseSegmentSqrtN", *picks)


def products():
    yield from each("MatMul", noise(2, 3), noise(3, 4))
    yield from each("MatMul", noise(3, 2), noise(4, 3), transpose_a=True, transpose_b=True)
    yield from each("MatMul", noise(2, 0), noise(0, 2))
    yield from each("MatMul", i32([[1, -2]]), i32([[3], [4]]))
    yield from each("BatchMatMulV2", noise(2, 1, 2, 3), noise(3, 2, 3), adj_y=True)
    yield from each("BatchMatMulV2", complexes(1, 3, 2), complexes(3, 2), adj_x=True)
    yield from each("Einsum", [noise(2, 3, 2), noise(2, 3, 4)], equation="bic,bid->dbc")
    yield from each("Einsum", [noise(2, 1, 3), noise(2, 3, 2)], equation="...i,...ij->...")
    yield from each("Einsum", [noise(3, 2, 3)], equation="iji->ji")
    yield from each("Cross", noise(2, 3), noise(2, 3))
    yield from each("FFT IFFT FFT2D IFFT2D", complexes(3, 4))
    yield from each("FFT3D IFFT3D", complexes(2, 2, 3))
    yield from each("RFFT", noise(2, 7), i32([6]))
    yield from each("RFFT2D", noise(3, 5), i32([2, 5]))
    yield from each("IRFFT", complexes(2, 4), i32([7]))
    yield from each("IRFFT2D", complexes(3, 3), i32([3, 4]))


def windows():
    x = noise(1, 5, 4, 2)
    strided = {"strides": [1, 2, 1, 1], "padding": "SAME"}
    dilated = {"strides": [1, 1, 1, 1], "dilations": [1, 2, 1, 1], "padding": "VALID"}
    explicit = {**strided, "padding": "EXPLICIT", "explicit_paddings": [0, 0, 1, 0, 0, 1, 0, 0]}
    even = {"strides": [1, 2, 2, 1], "padding": "SAME"}
    for attributes in (strided, dilated, explicit):
        yield from each("Conv2D", x, noise(2, 3, 2, 3), **attributes)
    yield from each("Conv2D", x, noise(2, 2, 1, 4), **strided)
    yield from each("Conv2D", x.astype("float64"), noise(2, 2, 2, 1, dtype="float64"), **strided)
    yield from each("DepthwiseConv2dNative", x, noise(3, 2, 2, 2), **even)
    shape, gradient = i32(x.shape), noise(1, 3, 2, 4)
    yield from each("Conv2DBackpropInput", shape, noise(3, 2, 2, 4), gradient, **even)
    yield from each("Conv2DBackpropFilter", x, i32([3, 2, 2, 4]), gradient, **even)
    depthwise = "DepthwiseConv2dNativeBackprop"
    yield from each(f"{depthwise}Input", shape, noise(3, 2, 2, 2), gradient, **even)
    yield from each(f"{depthwise}Filter", x, i32([3, 2, 2, 2]), gradient, **even)
    volume, deep = noise(1, 3, 2, 3, 1), {"strides": [1, 2, 1, 2, 1], "padding": "SAME"}
    yield from each("Conv3D", volume, noise(2, 2, 2, 1, 2), **deep)
    operands = i32(volume.shape), noise(2, 2, 2, 1, 2), noise(1, 2, 2, 2, 2)
    yield from each("Conv3DBackpropInputV2", *operands, **deep)
    yield from each("MaxPool3D AvgPool3D", volume, ksize=[1, 2, 2, 2, 1], **deep)
    window = {"ksize": [1, 3, 2, 1], **even}
    yield from each("MaxPool AvgPool", x, **window)
    yield from each("MaxPool AvgPool", x.astype("float64"), **window)
    yield from each("MaxPool", x, ksize=[1, 2, 2, 1], **explicit)
    yield from each("MaxPoolV2", x, i32([1, 2, 2, 1]), i32([1, 2, 2, 1]), padding="VALID")
    pooled = tf.raw_ops.MaxPool(input=x, **window).numpy()
    yield from each("MaxPoolGrad", x, pooled, gradient[..., :2], **window)
    yield from each("AvgPoolGrad", shape, gradient[..., :2], **window)
    yield from each("ExtractImagePatches", x, ksizes=[1, 2, 2, 1], rates=[1, 1, 2, 1], **even)


def layers():
    x, channels = noise(2, 2, 1, 3), [noise(3), noise(3), noise(3), positive(3)]
    yield from each("BiasAdd BiasAddV1", x, channels[0])
    yield from each("BiasAdd", x, noise(2), data_format="NCHW")
    yield from each("BiasAddGrad Softmax LogSoftmax", x)
    yield from each("FusedBatchNormV3", x, *channels, epsilon=0.1, is_training=False)
    yield from each("FusedBatchNorm", x, *channels, exponential_avg_factor=0.25, is_training=True)
    yield from each("SoftmaxCrossEntropyWithLogits", noise(2, 3), positive(2, 3))
    yield from each("SparseSoftmaxCrossEntropyWithLogits", noise(2, 3), i32([2, 0]))
    yield from each("LRN", x, depth_radius=1, bias=2.0, alpha=0.5, beta=0.75)
    yield from each("FakeQuantWithMinMaxArgs", x, min=-1.0, max=1.5, num_bits=4)
    yield from each("FakeQuantWithMinMaxVars", x, f32(-1), f32(1.5), narrow_range=True)
    yield from each("FakeQuantWithMinMaxVarsPerChannel", x, -positive(3), positive(3))
    for given in (False, True):
        yield from each("QuantizeAndDequantizeV2", x, f32(-1), f32(2), range_given=given)
    yield from each("QuantizeAndDequantizeV3", x, -positive(2), positive(2), i32(3), axis=1)


def images():
    x = noise(1, 3, 4, 1)
    for attributes in ({}, {"align_corners": True}, {"half_pixel_centers": True}):
        yield from each("ResizeBilinear ResizeNearestNeighbor", x, i32([5, 3]), **attributes)
    colours = positive(2, 4, 3)
    yield from each("RGBToHSV HSVToRGB", colours)
    yield from each("AdjustHue", 2 * colours - 1, f32(-0.3))
    yield from each("AdjustSaturation AdjustContrastv2", colours, f32(1.7))
    boxes = f32([[0, 0, 2, 2], [0, 0, 2, 1], [2, 2, 0, 0.1], [3, 3, 3, 4], [5, 5, 6, 6]])
    operands = boxes, f32([0.9, 0.8, 0.8, 0.6, 0.1]), i32(5), f32(0.5), f32(0.2)
    yield from each("NonMaxSuppressionV3", *operands)
    yield from each("NonMaxSuppressionV4", *operands, pad_to_max_output_size=True)
    yield from each("NonMaxSuppressionV5", *operands, f32(0.5))


def undeclared():
    x, window = noise(2, 4, 3, 2), {"strides": [1, 2, 2, 1], "padding": "SAME"}
    boxes = f32([[0.1, 0.2, 0.9, 1], [1.2, 0.7, 0.3, 0.1]]), i32([1, 0]), i32([3, 2])
    for method in ("bilinear", "nearest"):
        yield from each("CropAndResize", x, *boxes, method=method, extrapolation_value=9.0)
    yield from each("Dilation2D", x, noise(2, 2, 2), rates=[1, 2, 1, 1], **window)
    yield from each("MaxPoolWithArgmax", x, ksize=[1, 2, 2, 1], **window)
    yield from each("EuclideanNorm", x, i32([1, 2]), keep_dims=False)
    yield from each("MatrixDiagPart", x[0])
    yield from each("UniqueWithCounts", i32([4, 1, 4]))


def chance():
    seeds = {"seed": 3, "seed2": 7}
    yield from each("RandomUniform RandomStandardNormal", i32([7]), dtype=tf.float32, **seeds)
    yield from each("RandomUniformInt", i32([6]), i32(-3), i32(50), **seeds)
    yield from each("Multinomial", noise(1, 4), i32(6), **seeds)


def cases():
    families = elementwise, layout, indexing, reductions, products, windows, layers, images
    return [case for family in (*families, chance, undeclared) for case in family()]
