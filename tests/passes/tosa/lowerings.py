"""Uses of ops that TOSA lacks or limits. Each becomes pure TOSA, and the rewrite log shows that its
numbers were compared."""

# RUN: for group in dynamic integers high_ranks indices windows; do python3 -B %s $group > %t.mlir \
# RUN:   && mini-opt %t.mlir -split-input-file -tf-tfl-to-tosa-pipeline -tosa-narrow-types \
# RUN:      -tosa-fit-to-level -tosa-tflite-verify-fully-converted --rewrite-log=%t.$group \
# RUN:   | mini-check %s --implicit-check-not='{{x(i64|ui8|ui16)>}}' \
# RUN:      --implicit-check-not='{{"tosa.([^r]|re[^s]).*-> tensor<([0-9]+x){7}.}}' \
# RUN:   && test $(grep -c '^tosa-legalize-tfl checked' %t.$group) = $(grep -c ^func %t.mlir) \
# RUN:   || exit; done
# CHECK: func.func

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))
from ir_text import Raw, arguments_of, constant, f32, function, i1, i32, i64, tensor, tf

i8, i16, ui8, ui16, f16 = map(arguments_of, ("i8", "i16", "ui8", "ui16", "f16"))


def tfl(name, *operands, **attributes):
    words = {k: Raw(f"{v} : i32") if type(v) is int else v for k, v in attributes.items()}
    node = getattr(tf, name)(*operands, **words)
    node.name = f"tfl.{name}"
    return node


def each(names, *operands, **attributes):
    return [getattr(tf, name)(*operands, **attributes) for name in names.split()]


def weights(*sizes, seed=1):
    if not sizes:
        return seed * 37 % 19 / 8 - 1
    return [weights(*sizes[1:], seed=seed * 5 + i) for i in range(sizes[0])]


def batch_of(x):
    return tf.StridedSlice(tf.Shape(x, out="i32"), [0], [1], [1], shrink_axis_mask=1)


def dynamic():
    x, image = f32(None, 4, 6), f32(None, 5, 6, 2)
    window = {"padding": "SAME", "strides": [1, 2, 2, 1]}
    return [
        tf.Conv2D(image, weights(3, 3, 2, 3), **window),
        tf.MaxPool(image, ksize=[1, 2, 2, 1], padding="VALID", strides=[1, 2, 2, 1]),
        tf.Reshape(x, tf.Pack(batch_of(x), 3, 8)),
        tf.Reshape(x, tf.Pack(batch_of(x), -1)),
        tf.Fill(tf.Pack(batch_of(x), 3), 1.5, out="f32"),
        tf.Tile(f32(1, 2), tf.Pack(batch_of(x), 3)),
        tf.BroadcastTo(f32(6), tf.Shape(x, out="i32")),
        tf.ZerosLike(x),
        tf.Cast(tf.Shape(x, out="i32"), out="f32"),
        tf.Mean(x, [0, 2]),
        tf.BatchMatMulV2(f32(1, 3, 4), x),
        tf.BatchMatMulV2(x, x, adj_y=True),
        tf.GatherV2(x, [3, 0, 3], 1),
        tf.StridedSlice(x, [-1, 3], [0, 0], [1, -2], shrink_axis_mask=1),
        tf.StridedSlice(x, [0, 1], [0, 3], [-1, 1], begin_mask=1, end_mask=1),
        tf.Pad(image, [[0, 0], [1, 2], [2, 0], [0, 1]]),
        tf.SpaceToBatchND(image, [2, 3], [[1, 0], [0, 0]]),
        tf.ResizeBilinear(image, [7, 4], half_pixel_centers=True),
        tf.TopKV2(x, 2, out="f32 i32"),
    ]


def integers():
    ids = i64(2, 3)
    return [
        *each("AddV2 Sub Mul Maximum Minimum", ui8(2, 3), ui8(3)),
        *each("AddV2 Mul Maximum BitwiseAnd BitwiseOr BitwiseXor", i16(2, 3), i16(3)),
        *each("LeftShift RightShift", i8(2, 3), constant([-1, 3, 9], "i8")),
        tf.RightShift(tf.Invert(ui16(2, 3)), constant([0, 3, 20], "ui16")),
        tf.Less(tf.Invert(ui8(2, 3)), ui8(3), out="i1"),
        *[tf.Cast(tf.Invert(ui8(5)), out=to) for to in ("f32", "i32", "i8", "i1", "ui16")],
        *[tf.Cast(tf.Abs(f32(5)), out=to) for to in ("ui8", "i8", "i1", "f16")],
        *[tf.Cast(i1(5), out=to) for to in ("f32", "i64", "ui8")],
        *each("Abs Neg Sign Square Relu Relu6", i32(7)),
        *each("Sum Prod Mean Max Min", i32(3, 5), [1]),
        *each("ArgMax ArgMin", i32(3, 5), 0, out="i64"),
        tf.Pow(i32(4), tf.Abs(i32(4))),
        tf.Pow(i32(4), 3),
        tf.MatMul(i32(2, 3), i32(3, 4)),
        tf.BatchMatMulV2(i32(2, 2, 3), i32(3, 4)),
        *each("FloorMod FloorDiv Maximum", ids, constant(7, "i64")),
        tf.GatherV2(f32(9, 2), tf.AddV2(ids, constant(1, "i64")), 0),
        tf.Cast(tf.Mul(ids, constant(3_000_000_000, "i64")), out="i32"),
    ]


def high_ranks():
    high, low = (2, 1, 2, 3, 2, 1, 2), (1, 2, 1, 3, 1, 2, 1)
    x = f32(*high)
    return [
        tf.Tanh(x),
        tf.AddV2(x, f32(2, 1, 2)),
        tf.SelectV2(i1(*low), x, f32(*low), out="f32"),
        tf.Sub(f32(2, 1, 2, 1, 2, 1, 2), f32(1, 2, 1, 2, 1, 2, 1)),
        tf.Transpose(f32(2, 2, 3, 2, 2, 3, 2), [6, 3, 1, 5, 0, 4, 2]),
        tf.Sum(x, [3], keep_dims=True),
        tf.ArgMax(x, 3, out="i32"),
        tf.ReverseV2(x, [3]),
        tf.ConcatV2(x, f32(*high), 2),
        tf.Slice(x, [1, 0, 0, 1, 0, 0, 1], [1, 1, 2, 2, 1, 1, 1]),
        tf.Tile(x, [1, 2, 1, 1, 2, 1, 1]),
        tf.Pad(x, [[1, 0], [0, 0], [0, 1], [0, 0], [0, 0], [1, 1], [0, 0]]),
        tf.SpaceToBatchND(f32(1, 2, 4, 2, 3), [2, 2, 2], [[0, 0], [0, 0], [1, 1]]),
        tf.ConcatV2(*[f32(2)] * 70, 0),
    ]


def indices():
    x, ids = f32(5, 4), tf.FloorMod(i32(6), 3)
    start, first = tf.FloorMod(i32(2), 2), i32()
    return [
        tf.Slice(x, start, [3, 2]),
        tf.StridedSlice(x, tf.Sub(start, 1), start, [1, 1], shrink_axis_mask=3),
        tfl("dynamic_update_slice", f32(5, 4, 2), f32(2, 3, 2), i32(3)),
        tfl("dynamic_update_slice", i1(3, 2), i1(1, 2), i32(2)),
        tf.GatherV2(i1(2, 3, 4), tf.FloorMod(i32(2, 5), 4), 2, batch_dims=1),
        tf.GatherNd(x, tf.FloorMod(i32(3, 2), 4)),
        tf.ScatterNd(tf.FloorMod(i32(6, 1), 3), f32(6, 2), [4, 2], out="f32"),
        tf.ScatterNd([[2], [0]], f32(2, 2), [4, 2], out="f32"),
        *each("UnsortedSegmentSum UnsortedSegmentProd UnsortedSegmentMax", f32(6, 2), ids, 4),
        tf.UnsortedSegmentMin(i32(6), ids, 4),
        tf.ReverseSequence(f32(4, 2, 3), tf.FloorMod(i32(3), 5), seq_dim=0, batch_dim=2),
        tf.TopKV2(tf.Round(f32(2, 12)), 10, out="f32 i32"),
        tf.TopKV2(i32(2, 12), 4, out="i32 i32"),
        tfl("range", first, tf.AddV2(first, 5), 2, out=tensor("i32", 3)),
        tfl("dilate", x, [2, 3], 1.5),
        tfl("matrix_set_diag", f32(2, 4, 3), f32(2, 3)),
    ]


def windows():
    image = f32(1, 7, 6, 4)
    padded = tf.Pad(image, [[0, 0], [2, 1], [0, 3], [0, 0]])
    resizings = [{}, {"align_corners": True}, {"half_pixel_centers": True}]
    return [
        *[
            tf.Conv2D(x, weights(3, 2, depth, 4), padding=padding, strides=[1, 3, 2, 1])
            for x in (image, padded)
            for depth in (4, 2, 1)
            for padding in ("SAME", "VALID")
        ],
        tf.Conv2D(f16(1, 3, 3, 2), f16(2, 2, 2, 1), padding="SAME", strides=[1, 1, 1, 1]),
        tf.AvgPool(padded, ksize=[1, 3, 2, 1], padding="SAME", strides=[1, 4, 4, 1]),
        *[
            getattr(tf, name)(x, size, **options)
            for name in ("ResizeBilinear", "ResizeNearestNeighbor")
            for x, size in ((image, [14, 5]), (f32(1, 1, 40, 1), [3, 2]), (image, [1, 41]))
            for options in resizings
        ],
        tf.ResizeNearestNeighbor(i32(1, 3, 2, 1), [5, 5]),
        tf.ComplexAbs(tf.RFFT2D(f32(2, 3, 9), [4, 8], out="complex<f32>"), out="f32"),
        tf.Pow(f32(4, 4), f32(4)),
        tf.Pow(f32(4, 4), 1.5),
        tfl(
            "basic_lstm",
            *(f32(2, 3), f32(2, 2), f32(8, 5), f32(8), f32(2, 2)),
            out=" ".join(tensor("f32", 2, width) for width in (2, 2, 5, 8)),
        ),
    ]


if __name__ == "__main__":
    groups = {f.__name__: f for f in (dynamic, integers, high_ranks, indices, windows)}
    texts = [function(op).replace("(", f"_{i}(", 1) for i, op in enumerate(groups[sys.argv[1]]())]
    print("// -----\n".join(texts))
