"""Quantized tfl ops with seeded scales. Each result is cast to plain integers, so that the check
of numbers allows no difference at all. The first argument is a seed. With "norm" after it, there is
only an LSTM with layer normalization, which becomes too large for that check."""

# RUN: python3 -B %s | mini-opt -split-input-file -tosa-convert-tfl-uint8 -tosa-legalize-tfl \
# RUN:   -tosa-strip-quant-types | mini-check %s --implicit-check-not=tfl. --implicit-check-not=f32
# RUN: python3 -B %s 0 norm > %t.tfl.mlir && mini-run %t.tfl.mlir -o %t.tfl.npz
# RUN: mini-opt %t.tfl.mlir -tfl-to-tosa-pipeline -o %t.mlir && not grep -qF tfl. %t.mlir
# RUN: mini-run %t.mlir -o %t.npz && cmp %t.npz %t.tfl.npz
# CHECK: func.func

import random
import sys
from typing import NamedTuple

RANGES = {"i8": (-128, 127), "u8": (0, 255), "i16": (-32768, 32767)}
BYTES = ("i8", "u8")
SIGNED = ("i8", "i16")
ALL = tuple(RANGES)
UNFUSED = 'fused_activation_function = "NONE"'


class Value(NamedTuple):
    name: str
    type: str


def tensor(shape, element):
    return "tensor<" + "".join(f"{size}x" for size in shape) + element + ">"


def uniform(storage, scale, zero=0):
    return f"!quant.uniform<{storage}:f32, {scale:.9e}:{zero}>"


def spanning(storage, reach):
    """A seeded type whose values span about twice `reach`."""
    low, high = RANGES[storage]
    zero = 0 if storage == "i16" else random.randint(low + 40, high - 40)
    return uniform(storage, random.uniform(1, 3) * reach / (high - low), zero)


def fixed(storage, steps, zero):
    """The type that a kernel demands, given for int8."""
    if storage == "i16":
        return uniform(storage, 2**-15)
    return uniform(storage, 1 / steps, zero + 128 * (storage == "u8"))


class Function:
    def __init__(self):
        self.arguments, self.lines = [], []

    def argument(self, shape, element):
        """The check draws only small values of 16 bits, so those are stretched first."""
        self.arguments.append(Value(f"%a{len(self.arguments)}", tensor(shape, element)))
        if "<i16" not in element:
            return self.arguments[-1]
        scale = float(element.split(", ")[1].split(":")[0])
        name, wanted = self.arguments.pop()
        self.arguments.append(Value(name, tensor(shape, uniform("i16", scale * 3.4))))
        return self.op("tfl.quantize", [self.arguments[-1]], wanted, f"qtype = {wanted}")

    def op(self, name, operands, result, attributes=""):
        made = Value(f"%v{len(self.lines)}", result)
        names, types = (", ".join(x[i] for x in operands) for i in (0, 1))
        self.lines.append(
            f'{made.name} = "{name}"({names}) {{{attributes}}} : ({types}) -> {result}'
        )
        return made

    def state(self, shape, element, storage):
        shaped = tensor(shape, element)
        attributes = (
            f"qtype = {shaped}, value = dense<0> : {tensor(shape, storage)}, tfl.is_variable"
        )
        return self.op("tfl.pseudo_qconst", [], shaped, attributes)

    def ints(self, *values, element="i32"):
        shaped = tensor([len(values)], element)
        return self.op("tfl.pseudo_const", [], shaped, f"value = dense<{list(values)}> : {shaped}")

    def weights(self, shape, element, storage, bounds=None):
        def draw(sizes):
            if not sizes:
                return random.randint(*(bounds or RANGES[storage]))
            return [draw(sizes[1:]) for _ in range(sizes[0])]

        stored = tensor(shape, storage.replace("u", "ui"))
        attributes = f"qtype = {tensor(shape, element)}, value = dense<{draw(shape)}> : {stored}"
        return self.op("tfl.pseudo_qconst", [], tensor(shape, element), attributes)

    def text(self, name, operands, shape, element, attributes=""):
        result = self.op(f"tfl.{name}", operands, tensor(shape, element), attributes)
        if element != "i1":
            result = self.op("tosa.cast", [result], tensor(shape, "i32"))
        arguments = ", ".join(f"{x.name}: {x.type}" for x in self.arguments)
        lines = [f"func.func @{name}({arguments}) -> {result.type} {{", *self.lines]
        return "\n  ".join([*lines, f"return {result.name} : {result.type}"]) + "\n}\n"


def unary(name, given, result, attributes="", shape=(4, 64)):
    f = Function()
    return f.text(name, [f.argument(shape, given)], shape, result, attributes)


def binary(name, x, y, result, attributes=""):
    f = Function()
    return f.text(name, [f.argument((8, 32), x), f.argument((32,), y)], (8, 32), result, attributes)


def activation():
    return (
        f'fused_activation_function = "{random.choice(["NONE", "RELU", "RELU6", "RELU_N1_TO_1"])}"'
    )


def elementwise():
    for s in ALL:
        for name in ("add", "sub", "mul"):
            yield binary(name, spanning(s, 4), spanning(s, 2), spanning(s, 6), activation())
        f = Function()
        operands = [f.argument((8, 32), spanning(s, 3)), f.weights((32,), spanning(s, 3), s)]
        yield f.text("add", operands, (8, 32), spanning(s, 5), UNFUSED)
        for name in ("relu", "relu6"):
            yield unary(name, spanning(s, 8), spanning(s, 6))
        for alpha in (0.2, -1.5):
            yield unary("leaky_relu", spanning(s, 4), spanning(s, 4), f"alpha = {alpha} : f32")
        yield unary("logistic", spanning(s, 12), fixed(s, 256, -128))
        yield unary("tanh", spanning(s, 6), fixed(s, 128, 0))
        for other in ALL:
            result = spanning(other, 4)
            yield unary("quantize", spanning(s, 4), result, f"qtype = {tensor((4, 64), result)}")
    for s in SIGNED:
        yield binary("squared_difference", spanning(s, 2), spanning(s, 2), spanning(s, 16))
        for name in ("abs", "exp", "log"):
            yield unary(name, spanning(s, 2), spanning(s, 5))
        for name in ("sqrt", "rsqrt"):
            f, given = Function(), spanning(s, 4)
            x = f.op("tfl.relu", [f.argument((4, 64), given)], tensor((4, 64), given))
            yield f.text(name, [x], (4, 64), spanning(s, 5))
    for s in BYTES:
        for name in ("relu_0_to_1", "relu_n1_to_1", "hard_swish"):
            yield unary(name, spanning(s, 4), spanning(s, 3))
        yield unary("gelu", spanning(s, 4), spanning(s, 3))
        yield binary("prelu", spanning(s, 4), spanning(s, 1), spanning(s, 4))
        for name in ("equal", "not_equal", "less", "less_equal", "greater", "greater_equal"):
            yield binary(name, spanning(s, 2), spanning(s, 2), "i1")
    yield unary("elu", spanning("i8", 4), spanning("i8", 3))
    for name in ("add", "sub"):
        fine, coarse = uniform("i16", 2**-13), uniform("i16", 2**-10)
        yield binary(name, fine, coarse, coarse, UNFUSED)


def rows():
    for s in ALL:
        for shape in ((32, 3), (3, 200)):
            beta = f"beta = {random.uniform(0.5, 2):.3f} : f32"
            yield unary("softmax", spanning(s, 5), fixed(s, 256, -128), beta, shape)
        for name, reach in (("mean", 1), ("sum", 12)):
            f = Function()
            operands = [f.argument((4, 3, 5, 8), spanning(s, 2)), f.ints(1, -2)]
            yield f.text(name, operands, (4, 8), spanning(s, reach), "keep_dims = false")
    for s in BYTES:
        for shape in ((64, 2), (4, 90)):
            yield unary("log_softmax", spanning(s, 9), fixed(s, 16, 127), "", shape)
    for shape in ((512, 1), (64, 2), (4, 90), (1, 30000)):
        yield unary("l2_normalization", spanning("i8", 3), fixed("i8", 128, 0), UNFUSED, shape)
    yield unary("softmax", spanning("i8", 4), uniform("i16", 2**-16, -32768), "beta = 1.0 : f32")
    for reach in (0.01, 300):
        yield unary("log_softmax", spanning("i8", reach), fixed("i8", 16, 127), "", (1, 4200))


def scaled(storage, *scales, axis=0):
    if len(scales) == 1:
        return uniform(storage, scales[0])
    return f"!quant.uniform<{storage}:f32:{axis}, {{{', '.join(f'{x:.9e}' for x in scales)}}}>"


def scales(count, around):
    return [around * random.uniform(0.5, 1.5) for _ in range(count)]


def layer(f, storage, shape, axis, sums):
    """Weights with a scale for each index of `axis`, or one, and a bias."""
    channels = shape[axis or 0]
    element = scaled("i8", *scales(1 if axis is None else channels, 1e-3), axis=axis)
    weights = f.weights(shape, element, "i8", (-127, 127))
    reach = 3000 if storage == "i8" else 900000
    if sums == "i32":
        return [weights, f.weights((channels,), uniform("i32", 1e-4), "i32", (-reach, reach))]
    return [
        weights,
        f.ints(*(random.randint(-reach, reach) for _ in range(channels)), element=sums),
    ]


def layers():
    window = 'padding = "SAME", stride_h = 2 : i32, stride_w = 1 : i32'
    dilation = "dilation_h_factor = 1 : i32, dilation_w_factor = 2 : i32"
    for s, sums in (("i8", "i32"), ("i16", "i64"), ("i16", "i32")):
        for name, shape, axis, extra in (
            ("conv_2d", (6, 3, 2, 3), 0, dilation),
            ("depthwise_conv_2d", (1, 3, 2, 6), 3, f"{dilation}, depth_multiplier = 2 : i32"),
        ):
            f = Function()
            operands = [f.argument((2, 6, 5, 3), spanning(s, 4)), *layer(f, s, shape, axis, sums)]
            yield f.text(
                name, operands, (2, 3, 5, 6), spanning(s, 2), f"{window}, {extra}, {activation()}"
            )
        f = Function()
        x, (weights, bias) = (
            f.argument((1, 3, 4, 3), spanning(s, 4)),
            layer(f, s, (5, 3, 3, 3), 0, sums),
        )
        operands = [f.ints(1, 6, 4, 5), weights, x, bias]
        yield f.text(
            "transpose_conv", operands, (1, 6, 4, 5), spanning(s, 2), f"{window}, {activation()}"
        )
        for axis in (None, 0):
            f = Function()
            operands = [f.argument((30, 9), spanning(s, 4)), *layer(f, s, (7, 9), axis, sums)]
            attributes = f'keep_num_dims = false, weights_format = "DEFAULT", {activation()}'
            yield f.text("fully_connected", operands, (30, 7), spanning(s, 2), attributes)
    for s in SIGNED:
        f = Function()
        operands = [f.argument((2, 9, 5), spanning(s, 2)), f.argument((2, 5, 8), spanning(s, 2))]
        yield f.text("batch_matmul", operands, (2, 9, 8), spanning(s, 20))
        for name in ("average_pool_2d", "max_pool_2d"):
            f, both = Function(), spanning(s, 4)
            attributes = (
                f"{window}, filter_height = 3 : i32, filter_width = 2 : i32, {activation()}"
            )
            yield f.text(name, [f.argument((2, 6, 5, 4), both)], (2, 3, 5, 4), both, attributes)
    for corners, half in (("false", "false"), ("true", "false"), ("false", "true")):
        for size in ((8, 10), (7, 3)):
            f, both = Function(), spanning("i8", 4)
            operands = [f.argument((1, 4, 5, 6), both), f.ints(*size)]
            attributes = f"align_corners = {corners}, half_pixel_centers = {half}"
            yield f.text("resize_bilinear", operands, (1, *size, 6), both, attributes)
    f, first = Function(), spanning("u8", 4)
    operands = [f.argument((2, 99), first), f.argument((3, 99), spanning("u8", 3))]
    yield f.text("concatenation", operands, (5, 99), first, f"axis = 0 : i32, {UNFUSED}")


def lstm(coupled=False, peephole=False, projection=False, clip=0.0, cell_power=-12, norm=False):
    f, cells = Function(), 6
    outputs = 4 if projection else cells
    none = f.op("tfl.no_value", [], "none", "value")

    def each(shape, storage, scale, bounds=None):
        made = [
            f.weights(shape, scaled(storage, *scales(1, scale)), storage, bounds) for _ in range(4)
        ]
        return [none if coupled else made[0], *made[1:]]

    output = uniform("i8", 0.008, -3)
    operands = [f.argument((30, 2, 7), spanning("i8", 4))]
    operands += each((cells, 7), "i8", 0.006) + each((cells, outputs), "i8", 0.006)
    operands += each((cells,), "i16", 2e-5)[:3] if peephole else [none] * 3
    operands += each((cells,), "i32", 1e-4, (-9999, 9999))
    if projection:
        operands += [
            each((outputs, cells), "i8", 0.006)[1],
            each((outputs,), "i32", 1e-4, (-999, 999))[1],
        ]
    else:
        operands += [none] * 2
    operands += [
        f.state((30, outputs), output, "i8"),
        f.state((30, cells), uniform("i16", 2**cell_power), "i16"),
    ]
    attributes = (
        f'fused_activation_function = "TANH", cell_clip = {clip} : f32, proj_clip = {clip} : f32, '
        f"time_major = false, effective_hidden_scale_intermediate = {tensor([0], output)}"
    )
    operands += each((cells,), "i16", 6e-5) if norm else [none] * 4
    for gate in ("input", "forget", "cell", "output") * norm:
        attributes += f", input_to_{gate}_intermediate = {tensor([0], spanning('i16', 3))}"
    return f.text("unidirectional_sequence_lstm", operands, (30, 2, outputs), output, attributes)


def recurrent():
    yield lstm()
    yield lstm(coupled=True, cell_power=-15)
    yield lstm(peephole=True, cell_power=-9)
    yield lstm(projection=True, clip=0.7)
    for s in SIGNED:
        f = Function()
        operands = [
            f.argument((9, 5), spanning("i8", 4)),
            f.weights((8, 5), uniform("i8", 0.003), "i8"),
            f.weights((8, 3), uniform(s, 1 / RANGES[s][1]), s),
            f.weights((4,), uniform("i32", 1e-4), "i32", (-999, 999)),
            f.state((9, 24), spanning(s, 3), s),
        ]
        yield f.text("svdf", operands, (9, 4), spanning("i8", 3), f"rank = 2 : i32, {UNFUSED}")


if __name__ == "__main__":
    random.seed(int(sys.argv[1]) if len(sys.argv) > 1 else 0)
    if sys.argv[2:] == ["norm"]:
        print(lstm(peephole=True, norm=True))
    else:
        print("// -----\n".join([*elementwise(), *rows(), *layers(), *recurrent()]))
