"""The ops, types and options that record_kernels.py records."""

from dataclasses import dataclass, replace

import numpy as np
from flatbuffers import flexbuffers

F32, I8, U8, I16, I32, I64, BOOL = (
    np.dtype(name) for name in "float32 int8 uint8 int16 int32 int64 bool".split()
)
ELEMENTS = {F32: "f32", I8: "i8", U8: "ui8", I16: "i16", I32: "i32", I64: "i64", BOOL: "i1"}
ELEMENTS[np.dtype("complex64")] = "complex<f32>"
NONE = 'fused_activation_function = "NONE"'
RELU6 = 'fused_activation_function = "RELU6"'
TANH = 'fused_activation_function = "TANH"'


def tensor_type(shape, element):
    sizes = "*x" if shape is None else "".join(f"{size}x" for size in shape)
    return f"tensor<{sizes}{element}>"


def dense(values):
    if values.dtype == BOOL:
        text = str(values.tolist()).lower()
    else:
        text = f'"0x{values.tobytes().hex().upper()}"' if values.size else ""
    return f"dense<{text}> : {tensor_type(values.shape, ELEMENTS[values.dtype])}"


@dataclass
class Operand:
    """Or a result, of whose values only the type counts."""

    values: np.ndarray
    scales: tuple = ()
    zero: int = 0
    axis: int = 0
    is_constant: bool = False
    is_state: bool = False

    def type_text(self, shape):
        element = ELEMENTS[self.values.dtype]
        scales = [f"{float(np.float32(scale)):.9e}:{self.zero}" for scale in self.scales]
        if scales:
            grid = f", {scales[0]}" if len(scales) == 1 else f":{self.axis}, {{{','.join(scales)}}}"
            element = f"!quant.uniform<{element.replace('ui', 'u')}:f32{grid}>"
        return tensor_type(shape, element)

    def constant_text(self):
        own = self.type_text(self.values.shape)
        attributes = f"value = {dense(self.values)}" + (
            ", tfl.is_variable" if self.is_state else ""
        )
        if self.scales:
            return f'"tfl.pseudo_qconst"() {{qtype = {own}, {attributes}}} : () -> {own}'
        return f'"tfl.pseudo_const"() {{{attributes}}} : () -> {own}'


@dataclass
class Case:
    op: str
    operands: list
    results: list
    attributes: str = ""


def integers(**values):
    return ", ".join(f"{name} = {value} : i32" for name, value in values.items())


def given(values, dtype=I32):
    return Operand(np.asarray(values, dtype), is_constant=True)


def constant(x):
    return replace(x, is_constant=True)


def exactly(dtype, scale=None, zero=0):
    return Operand(np.zeros((), dtype), (scale,) if scale and dtype != F32 else (), zero)


class Numbers:
    def __init__(self, rng, size):
        self.rng, self.size = rng, size

    def within(self, dtype, shape, bound, low=None):
        """Values up to about `bound`, quantized unless they are floats."""
        bound *= self.rng.uniform(0.8, 1.2)
        if dtype == F32:
            return Operand(
                self.rng.uniform(-bound if low is None else low, bound, shape).astype(F32)
            )
        info = np.iinfo(dtype)
        zero = 0 if dtype == I16 else int(info.min + 128 + self.rng.integers(-30, 30))
        values = self.rng.integers(
            info.min if low is None else zero + 1, info.max, shape, endpoint=True
        )
        return Operand(np.asarray(values, dtype), (2 * bound / (info.max - info.min),), zero)

    def result(self, dtype, bound):
        return self.within(dtype, (), bound)

    def plain(self, shape, dtype=I32, low=-9, high=9):
        return Operand(self.rng.integers(low, high, shape).astype(dtype))

    def weights(self, dtype, shape, axis=None, bound=0.5):
        if dtype in (F32, U8):
            return constant(self.within(dtype, shape, bound))
        most = np.iinfo(dtype).max
        scales = self.rng.uniform(0.5, 1.5, 1 if axis is None else shape[axis]) * bound / most
        return Operand(
            self.rng.integers(-most, most, shape).astype(dtype), tuple(scales), 0, axis or 0, True
        )

    def bias(self, x, weights, count, dtype=None):
        if x.values.dtype == F32:
            return constant(self.within(F32, count, 1))
        scales = tuple(np.float32(x.scales[0]) * np.float32(scale) for scale in weights.scales)
        values = self.rng.uniform(-1, 1, count) / scales
        return Operand(
            values.astype(dtype or (I64 if x.values.dtype == I16 else I32)),
            scales,
            is_constant=True,
        )


def arithmetic(n):
    shape = (2 * n.size, 3, 4)
    for op, dtypes, bound in [
        ("add", (F32, I8, U8, I16), 5),
        ("sub", (F32, I8, I16), 5),
        ("mul", (F32, I8, U8, I16), 6),
    ]:
        for dtype, other, activation in zip(
            dtypes, [(3, 1), shape, (4,), shape], [RELU6, NONE, RELU6, NONE]
        ):
            yield Case(
                op,
                [n.within(dtype, shape, 3), n.within(dtype, other, 2)],
                [n.result(dtype, bound)],
                activation,
            )
    powers = [replace(n.within(I16, shape, 1), scales=(scale,)) for scale in (2**-12, 2**-15)]
    yield Case("add", powers, [exactly(I16, 2**-12)], NONE)
    yield Case("add", powers, [exactly(I16, 2**-11)], NONE + ", pot_scale_int16 = false")
    yield Case("add", [n.plain(shape), n.plain(4)], [exactly(I32)], RELU6)
    yield Case("mul", [Operand(np.float32([3e38, -3e38, 1])), given(10, F32)], [exactly(F32)], NONE)
    for dtype in (F32, U8):
        yield Case(
            "div",
            [n.within(dtype, shape, 3), n.within(dtype, shape, 2, 0.1)],
            [n.result(dtype, 6)],
            NONE,
        )
    for op in ("squared_difference", "prelu"):
        for dtype in (F32, I8):
            yield Case(op, [n.within(dtype, shape, 3), n.within(dtype, 4, 1)], [n.result(dtype, 6)])
    for op in ("maximum", "minimum", "floor_div", "floor_mod", "atan2"):
        yield Case(op, [n.within(F32, shape, 3), n.within(F32, shape, 2)], [exactly(F32)])
    yield Case("floor_div", [Operand(np.float32([1, 3, -1])), given(0.1, F32)], [exactly(F32)])
    for op in ("div", "floor_div", "floor_mod", "pow", "bitwise_xor", "right_shift"):
        yield Case(
            op,
            [n.plain(12), n.plain(12, low=1, high=4)],
            [exactly(I32)],
            NONE if op == "div" else "",
        )
    for op in ("equal", "not_equal", "less", "less_equal", "greater", "greater_equal"):
        yield Case(op, [n.plain(12, F32, 0, 3), n.plain(12, F32, 0, 3)], [exactly(BOOL)])
    yield Case("less", [n.within(I8, shape, 0.02), n.within(I8, shape, 0.03)], [exactly(BOOL)])
    for op in ("logical_and", "logical_or"):
        yield Case(op, [n.plain(8, BOOL, 0, 2), n.plain(8, BOOL, 0, 2)], [exactly(BOOL)])
    yield Case("add_n", [n.within(F32, 5, 1) for _ in range(3)], [exactly(F32)])


def activations(n):
    shape = (2 * n.size, 19)
    all_types = (F32, I8, U8, I16)
    for op, dtypes, attributes in [
        ("relu", (F32, I8, I16), ""),
        ("relu6", all_types, ""),
        ("relu_0_to_1", (F32, I8), ""),
        ("relu_n1_to_1", (F32, I8), ""),
        ("leaky_relu", all_types, "alpha = 0.3 : f32"),
        ("abs", (F32, I8, I16), ""),
        ("hard_swish", (F32, I8, U8), ""),
        ("gelu", (F32, I8), "approximate = false"),
        ("gelu", (F32, I8), "approximate = true"),
        ("elu", (F32, I8), ""),
        *[(op, (F32,), "") for op in "neg sign square sin cos floor ceil round".split()],
    ]:
        for dtype in dtypes:
            yield Case(op, [n.within(dtype, shape, 7)], [n.result(dtype, 7)], attributes)
    for dtype in (F32, I8, I16):
        yield Case("exp", [n.within(dtype, shape, 2)], [n.result(dtype, 8)])
        for op in ("log", "rsqrt"):
            yield Case(op, [n.within(dtype, shape, 9, 0.1)], [n.result(dtype, 3)])
    yield Case("sqrt", [n.within(F32, shape, 9, 0)], [exactly(F32)])
    for dtype, step, zero in [(F32, 0, 0), (I8, 2**-8, -128), (U8, 2**-8, 0), (I16, 2**-15, 0)]:
        middle, fine = 128 * (dtype == U8), step if dtype == I16 else 2 * step
        yield Case("logistic", [n.within(dtype, shape, 12)], [exactly(dtype, step, zero)])
        yield Case("tanh", [n.within(dtype, shape, 4)], [exactly(dtype, fine, middle)])
        yield Case(
            "softmax", [n.within(dtype, shape, 4)], [exactly(dtype, step, zero)], "beta = 0.7 : f32"
        )
        if dtype != I16:
            yield Case(
                "log_softmax", [n.within(dtype, shape, 9)], [exactly(dtype, 2**-4, middle + 127)]
            )
            yield Case(
                "l2_normalization",
                [n.within(dtype, shape, 4)],
                [exactly(dtype, fine, middle)],
                NONE,
            )
    yield Case("softmax", [n.within(I8, shape, 40)], [exactly(I8, 2**-8, -128)], "beta = 1.0 : f32")
    yield Case("round", [Operand(np.float32([0.5, 1.5, -2.5]))], [exactly(F32)])
    yield Case("logical_not", [n.plain(4, BOOL, 0, 2)], [exactly(BOOL)])
    for source, target in [
        (F32, I8),
        (F32, U8),
        (F32, I16),
        (I8, I8),
        (U8, I8),
        (I8, U8),
        (I16, I8),
        (I16, I16),
    ]:
        result = n.result(target, 3)
        yield Case(
            "quantize", [n.within(source, shape, 4)], [result], f"qtype = {result.type_text(shape)}"
        )
    ties = exactly(I8, 0.5)
    yield Case(
        "quantize",
        [Operand(np.float32([0.25, -0.25, 0.75]))],
        [ties],
        f"qtype = {ties.type_text([3])}",
    )
    for x in [
        n.within(I8, 9, 3),
        n.within(U8, 9, 3),
        n.within(I16, 9, 3),
        n.weights(I8, (2, 3, 2), 1),
    ]:
        yield Case("dequantize", [replace(x, is_constant=False)], [exactly(F32)])
    for dtype in (I32, I16, U8, BOOL):
        yield Case(
            "cast",
            [Operand(np.float32([0, 1.9, -1.9, 300, 4e4, -4e4, 3e9, -3e9]))],
            [exactly(dtype)],
        )
    options = "min = -1.1 : f32, max = 2.0 : f32, num_bits = 4 : i32, narrow_range = false"
    yield Case("fake_quant", [n.within(F32, 12, 3)], [exactly(F32)], options)


def window(stride, padding, activation=NONE, dilation=None):
    dilations = dict(dilation_h_factor=dilation, dilation_w_factor=dilation) if dilation else {}
    steps = integers(stride_h=stride, stride_w=stride, **dilations)
    return f'{steps}, padding = "{padding}", {activation}'


def layers(n):
    for dtype, stored in [(F32, F32), (F32, I8), (I8, I8), (U8, U8), (I16, I8)]:
        is_hybrid = dtype != stored
        x, result = n.within(dtype, (n.size, 5, 4, 3), 2), [n.result(dtype, 6)]
        for options in (window(2, "SAME", RELU6, 1), window(1, "VALID", NONE, 2)):
            w = n.weights(stored, (5, 3, 2, 3), 0)
            yield Case("conv_2d", [x, w, n.bias(x, w, 5)], result, options)
        w = n.weights(stored, (1, 3, 3, 6), 3)
        options = window(2, "SAME", RELU6, 1) + ", depth_multiplier = 2 : i32"
        yield Case("depthwise_conv_2d", [x, w, n.bias(x, w, 6)], result, options)
        w, small = n.weights(stored, (2, 3, 3, 3), 0), n.within(dtype, (n.size, 2, 2, 3), 2)
        yield Case(
            "transpose_conv",
            [given([n.size, 4, 3, 2]), w, small, n.bias(small, w, 2)],
            result,
            window(2, "SAME"),
        )
        for axis in (None,) if stored != I8 else (None, 0):
            w, rows = n.weights(stored, (5, 7), axis), n.within(dtype, (2 * n.size, 2, 7), 2)
            keeps = str(axis is None).lower()
            options = f'{NONE}, weights_format = "DEFAULT", keep_num_dims = {keeps}'
            options += f", asymmetric_quantize_inputs = {keeps}"
            yield Case("fully_connected", [rows, w, n.bias(rows, w, 5)], result, options)
        if dtype != U8:
            y = (
                n.weights(I8, (5, 3))
                if dtype == F32 and is_hybrid
                else n.within(dtype, (3, 5, 3), 1)
            )
            yield Case("batch_matmul", [n.within(dtype, (2 * n.size, 1, 2, 5), 2), y], result)
        if dtype == stored or dtype == I16:
            for op in ("average_pool_2d", "max_pool_2d"):
                yield Case(
                    op,
                    [x],
                    [x],
                    window(2, "SAME") + ", " + integers(filter_height=3, filter_width=2),
                )
            for corners, centers in [("true", "false"), ("false", "true")]:
                options = f"align_corners = {corners}, half_pixel_centers = {centers}"
                yield Case("resize_bilinear", [small, given([3, 5])], [small], options)
    for dtype in (F32, I8):
        x, w = n.within(dtype, (n.size, 3, 3, 4), 2), n.weights(dtype, (6, 2, 2, 2), 0)
        yield Case(
            "conv_2d", [x, w, n.bias(x, w, 6)], [n.result(dtype, 4)], window(1, "SAME", NONE, 1)
        )
    x, w = n.within(F32, (n.size, 3, 3, 3), 2), n.weights(I8, (2, 2, 2, 3))
    yield Case("conv_2d", [x, w, n.bias(x, w, 2)], [x], window(1, "SAME", NONE, 1))
    x, w = n.within(I16, (n.size, 3, 3, 3), 2), n.weights(I8, (2, 2, 2, 3), 0)
    options = window(1, "SAME", NONE, 1) + ", quantized_bias_type = i32"
    yield Case("conv_2d", [x, w, n.bias(x, w, 2, I32)], [n.result(I16, 4)], options)
    x = n.within(F32, (n.size, 3, 4, 2), 9)
    yield Case(
        "l2_pool_2d",
        [x],
        [x],
        window(2, "SAME", RELU6) + ", " + integers(filter_height=2, filter_width=3),
    )
    x, w = n.within(F32, (1, 2, 4, 1), 2), n.weights(F32, (1, 3, 3, 1))
    yield Case("transpose_conv", [given([1, 6, 5, 1]), w, x, None], [x], window(2, "SAME", RELU6))
    x = n.within(F32, (n.size, 3, 2, 3, 2), 2)
    options = window(2, "SAME", RELU6, 1) + ", " + integers(stride_d=1, dilation_d_factor=2)
    w = n.weights(F32, (2, 2, 2, 2, 3))
    yield Case("conv_3d", [x, w, n.bias(x, w, 3)], [x], options)
    w = n.weights(F32, (2, 2, 2, 1, 2))
    yield Case(
        "conv_3d_transpose", [given([n.size, 3, 4, 5, 1]), w, x, n.bias(x, w, 1)], [x], options
    )
    yield Case(
        "batch_matmul",
        [n.within(F32, (2, 4, 3), 1), n.within(F32, (2, 2, 4), 1)],
        [x],
        "adj_x = true, adj_y = true",
    )


def reductions(n):
    shape = (2 * n.size, 3, 3, 4)
    for op, dtypes, bound in [
        ("mean", (F32, I8, U8, I16), 1),
        ("sum", (F32, U8), 9),
        ("reduce_prod", (F32, I8, I16), 2),
    ]:
        for dtype in dtypes:
            for axes, keeps in [([1, 2], "true"), ([-1, 1], "false")][: 1 + (op == "mean")]:
                axes = [1] if op == "reduce_prod" else axes
                yield Case(
                    op,
                    [n.within(dtype, shape, 2), given(axes)],
                    [n.result(dtype, bound)],
                    f"keep_dims = {keeps}",
                )
    for op in ("reduce_max", "reduce_min"):
        for x in (n.within(F32, (3, 4), 2), n.within(I8, (3, 4), 2), n.within(F32, (2, 0), 2)):
            yield Case(op, [x, given([1])], [x], "keep_dims = false")
    yield Case("mean", [n.plain((4, 3)), given([1])], [exactly(I32)], "keep_dims = false")
    for op in ("reduce_all", "reduce_any"):
        yield Case(op, [n.plain((6, 2), BOOL, 0, 2), given([1])], [exactly(BOOL)])


def state(like, shape):
    return replace(like, values=np.zeros(shape, like.values.dtype), is_constant=True, is_state=True)


def lstm_weights(n, x, stored, is_fancy, output):
    """Operands 1 to 17. A fancy LSTM couples its gates, and has peepholes and a projection."""
    cells, outputs, gates = 4, 3 if is_fancy else 4, [not is_fancy, True, True, True]
    is_integer = x.values.dtype == I8
    inputs = [n.weights(stored, (cells, 3)) if has else None for has in gates]
    recurrents = [n.weights(stored, (cells, outputs)) if has else None for has in gates]
    peepholes = [
        n.weights(I16 if is_integer else stored, (cells,)) if is_fancy and i else None
        for i in range(3)
    ]
    biases = [w and n.bias(x, w, cells) for w in inputs]
    projection = n.weights(stored, (outputs, cells)) if is_fancy else None
    return [
        *inputs,
        *recurrents,
        *peepholes,
        *biases,
        projection,
        projection and n.bias(output, projection, outputs),
    ]


def recurrent(n):
    batch = 2 * n.size
    for dtype, stored in [(F32, F32), (F32, I8), (I8, I8)]:
        for op, is_fancy in [("unidirectional_sequence_lstm", False), ("lstm", True)]:
            x, output = (
                n.within(dtype, (batch, 3) if is_fancy else (batch, 3, 3), 2),
                n.result(dtype, 1),
            )
            hidden = n.result(dtype, 1) if is_fancy else output
            weights = lstm_weights(n, x, stored, is_fancy, hidden)
            states = [
                state(output, (batch, 3 if is_fancy else 4)),
                state(exactly(I16 if dtype == I8 else F32, 2**-13), (batch, 4)),
            ]
            norms = [
                n.weights(I16 if dtype == I8 else F32, (4,), bound=1) if is_fancy and i else None
                for i in range(4)
            ]
            options = f"{TANH}, cell_clip = 0.9 : f32, proj_clip = 0.3 : f32, "
            options += "asymmetric_quantize_inputs = true, "
            options += (
                "kernel_type = #tfl<lstm_kernel_type_attr FULL>"
                if is_fancy
                else "time_major = false"
            )
            if dtype == I8:
                for gate in ("input", "forget", "cell", "output"):
                    options += f", input_to_{gate}_intermediate = {n.result(I16, 6).type_text([0])}"
                options += f", effective_hidden_scale_intermediate = {hidden.type_text([0])}"
            yield Case(op, [x, *weights, *states, *norms], [output], options)

        x, output = n.within(dtype, (batch, 3), 2), n.result(dtype, 2)
        features, times = (
            n.weights(stored, (4, 3)),
            n.weights(I16 if dtype == I8 else stored, (4, 3)),
        )
        memory = state(n.result(I16 if dtype == I8 else F32, 4), (batch, 12))
        if dtype == I8:
            times.values //= 64
            times.scales = (times.scales[0] * 64,)
        options = 'rank = 2 : i32, fused_activation_function = "RELU"'
        yield Case(
            "svdf", [x, features, times, n.bias(memory, times, 2, I32), memory], [output], options
        )
        if dtype == F32:
            x, w = n.within(F32, (3, batch, 3), 2), n.weights(stored, (4, 3))
            operands = [x, w, n.weights(stored, (4, 4)), n.bias(x, w, 4), state(x, (batch, 4))]
            yield Case("unidirectional_sequence_rnn", operands, [x], f"{TANH}, time_major = true")
            yield Case("rnn", [n.within(F32, (batch, 3), 2), *operands[1:]], [x], RELU6)

    x = n.within(F32, (3, batch, 3), 2)
    for merges in (True, False):
        operands = [x]
        for units in (4, 2):
            w = n.weights(F32, (units, 3))
            operands += [
                w,
                n.weights(F32, (units, units)),
                n.bias(x, w, units),
                state(x, (batch, units)),
            ]
        operands += [
            n.within(F32, (3, batch, 3), 2),
            *[n.weights(F32, (units, 3)) if merges else None for units in (4, 2)],
        ]
        options = f"{TANH}, time_major = true, merge_outputs = {str(merges).lower()}"
        yield Case("bidirectional_sequence_rnn", operands, [x] * (2 - merges), options)

    weights = [w for _ in range(2) for w in lstm_weights(n, x, F32, False, x)]
    auxiliary = [n.within(F32, (3, batch, 3), 2), *[n.weights(F32, (4, 3)) for _ in range(8)]]
    operands = [x, *weights, *[state(x, (batch, 4)) for _ in range(4)], *auxiliary]
    yield Case(
        "bidirectional_sequence_lstm",
        operands,
        [x, x],
        f"{TANH}, merge_outputs = false, time_major = true",
    )


def detection(n):
    corners = n.rng.uniform(0, 1, (8 * n.size, 2))
    boxes = np.hstack([corners, corners + n.rng.uniform(0.3, 1, corners.shape)]).astype(F32)
    scores = Operand((n.rng.integers(0, 6, len(boxes)) / 5).astype(F32))
    options = [given(6), given(0.4, F32), given(0.1, F32)]
    index = exactly(I32)
    yield Case(
        "non_max_suppression_v5",
        [Operand(boxes), scores, *options, given(0.5, F32)],
        [index, scores, index],
    )
    flat = boxes.copy()
    flat[np.argsort(scores.values)[-3], 2:] = flat[np.argsort(scores.values)[-3], :2]
    yield Case("non_max_suppression_v4", [Operand(flat), scores, *options], [index, index])

    for is_regular in (False, True):
        options = dict(
            max_detections=4, max_classes_per_detection=1, num_classes=2, use_regular_nms=is_regular
        )
        options |= dict(
            nms_score_threshold=0.2,
            nms_iou_threshold=0.4,
            y_scale=10.0,
            x_scale=9.0,
            h_scale=5.0,
            w_scale=4.0,
        )
        text = f'custom_option = #tfl<const_bytes : "0x{flexbuffers.Dumps(options).hex().upper()}">'
        operands = [
            n.within(F32, (1, len(boxes), 4), 2),
            n.within(F32, (1, len(boxes), 3), 1, 0),
            given(boxes, F32),
        ]
        yield Case(
            "custom",
            operands,
            [scores] * 4,
            f'custom_code = "TFLite_Detection_PostProcess", {text}',
        )


def movement(n):
    x, q, index = n.plain((2, 3, 2), F32), n.within(I8, (2, 3, 2), 2), exactly(I32)
    image, pairs = n.within(I8, (1, 2, 4, 4), 2), given([[0, 0], [1, 2], [1, 0]])
    masks = integers(begin_mask=1, end_mask=0, ellipsis_mask=0, new_axis_mask=0, shrink_axis_mask=0)
    for op, operands, attributes in [
        ("reshape", [q, given([3, -1])], ""),
        ("expand_dims", [q, given(-2)], ""),
        ("squeeze", [image], "squeeze_dims = [0]"),
        ("transpose", [q, given([2, 0, 1])], ""),
        ("reverse_v2", [q, given([1])], ""),
        ("reverse_sequence", [x, given([2, 3])], integers(seq_dim=1, batch_dim=0)),
        ("concatenation", [q, replace(q, values=-q.values)], f"axis = -2 : i32, {NONE}"),
        ("concatenation", [n.within(U8, 9, 2), n.within(U8, 9, 3)], f"axis = 0 : i32, {NONE}"),
        ("pack", [q, replace(q, values=-q.values)], integers(values_count=2, axis=1)),
        ("tile", [q, given([1, 2, 1])], ""),
        ("pad", [q, pairs], ""),
        ("padv2", [x, pairs, given(7, F32)], ""),
        ("mirror_pad", [q, pairs], "mode = #tfl<mirror_pad_attr REFLECT>"),
        ("mirror_pad", [q, pairs], "mode = #tfl<mirror_pad_attr SYMMETRIC>"),
        ("dilate", [x, given([1, 2, 3]), given(7, F32)], ""),
        ("space_to_depth", [image], "block_size = 2 : i32"),
        ("depth_to_space", [image], "block_size = 2 : i32"),
        ("space_to_batch_nd", [image, given([2, 3]), given([[0, 0], [1, 1]])], ""),
        ("batch_to_space_nd", [q, given([2]), given([[1, 0]])], ""),
        ("broadcast_to", [n.plain((3, 1), F32), given([2, 3, 2])], ""),
        ("broadcast_args", [Operand(np.int32([3, 1])), given([2, 1, 4])], ""),
        ("slice", [q, given([1, 1, 0]), given([1, -1, 2])], ""),
        (
            "strided_slice",
            [q, given([1, -1]), given([2, 0]), given([1, -1])],
            masks + ", offset = false",
        ),
        (
            "strided_slice",
            [q, given([0, 1, 1]), given([1, 2, 1]), given([1, 1, 1])],
            masks.replace("= 1", "= 0") + ", offset = true",
        ),
        ("gather", [q, given([[2, 0], [1, 1]])], integers(axis=1, batch_dims=1)),
        ("gather_nd", [q, given([[1, 2], [0, 0]])], ""),
        ("dynamic_update_slice", [x, n.plain((1, 2, 2), F32), given([1, 5, -1])], ""),
        ("matrix_diag", [x], ""),
        ("matrix_set_diag", [x, n.plain((2, 2), F32)], ""),
        ("zeros_like", [x], ""),
        ("range", [Operand(np.float32(0.5)[()]), given(60, F32), given(0.7, F32)], ""),
        ("resize_nearest_neighbor", [image, given([3, 3])], "align_corners = true"),
        (
            "resize_nearest_neighbor",
            [image, given([3, 3])],
            "align_corners = false, half_pixel_centers = true",
        ),
        *[
            (f"unsorted_segment_{how}", [x, given([2, 2]), given(3)], "")
            for how in ("sum", "prod", "max", "min")
        ],
    ]:
        yield Case(op, operands, operands[:1], attributes)
    mask, complexes = n.plain(2, BOOL, 0, 2), Operand(np.complex64([3 + 4j, -1j]))
    yield Case("select", [mask, x, n.plain((2, 3, 2), F32)], [x])
    yield Case("select_v2", [mask, x, given(0, F32)], [x])
    yield Case("unpack", [q], [q] * 3, integers(num=3, axis=1))
    yield Case("split", [given(-1), q], [q] * 2, "num_splits = 2 : i32")
    yield Case("split_v", [q, given([-1, 1]), given(1)], [q] * 2, "num_splits = 2 : i32")
    yield Case("embedding_lookup", [Operand(np.int32([1, 1, 0])), constant(x)], [x])
    yield Case("embedding_lookup", [Operand(np.int32([1, 1, 0])), n.weights(I8, (2, 4), 0)], [x])
    keys = [Operand(np.int32([7, 3, 2])), given([2, 7]), x]
    yield Case("hashtable_lookup", keys, [x, exactly(U8)])
    yield Case("scatter_nd", [given([[2], [2]]), x, given([3, 3, 2])], [x])
    yield Case(
        "sparse_to_dense",
        [given([[0, 1], [1, 2]]), given([2, 3]), n.plain(2, F32), given(7, F32)],
        [x],
    )
    yield Case(
        "one_hot",
        [n.plain(3, I32, -1, 4), given(3), given(5, F32), given(1, F32)],
        [x],
        "axis = 0 : i32",
    )
    yield Case("fill", [given([2, 3]), n.plain((), F32)], [x])
    yield Case("shape", [q], [index])
    yield Case("rank", [q], [index])
    yield Case("bitcast", [x], [index])
    yield Case("bucketize", [x], [index], "boundaries = [-2.0 : f32, 3.0 : f32]")
    for op in ("arg_max", "arg_min"):
        yield Case(op, [n.plain((4, 5), F32, 0, 3), given(1)], [index])
    yield Case("topk_v2", [n.plain((2, 6), F32, 0, 4), given(3)], [x, index])
    yield Case("unique", [n.plain(8, F32, 0, 4)], [x, index])
    yield Case("where", [n.plain((2, 3), BOOL, 0, 2)], [exactly(I64)])
    yield Case("cumsum", [x, given(1)], [x], "exclusive = true, reverse = true")
    yield Case("segment_sum", [n.plain((3, 2), F32), given([0, 0, 1])], [x])
    yield Case("rfft2d", [n.plain((1, 2, 5), F32), given([2, 4])], [complexes])
    for op in ("real", "imag", "complex_abs"):
        yield Case(op, [complexes], [x])
    options = "radius = 1 : i32, bias = 1.5 : f32, alpha = 0.3 : f32, beta = 0.7 : f32"
    yield Case("local_response_normalization", [n.plain((1, 1, 2, 4), F32)], [x], options)


def all_cases(rng, size):
    for family in (arithmetic, activations, layers, reductions, recurrent, detection, movement):
        yield from family(Numbers(rng, size))
