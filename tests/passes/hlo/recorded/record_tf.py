"""Writes .mlir files here: ops that our evaluator lacks, each with TensorFlow's results.

Run it with a Python that has TensorFlow. An array is an argument, a Const a constant operand, and
anything else an attribute.
"""

from pathlib import Path

import numpy as np
import tensorflow as tf
from tensorflow.compiler.tf2xla.ops import gen_xla_ops
from tensorflow.compiler.xla import xla_data_pb2 as xla

RANDOM = np.random.default_rng(0)
TYPES = {"float16": "f16", "float32": "f32", "float64": "f64", "int8": "i8", "int32": "i32"}
TYPES |= {"int64": "i64", "uint32": "ui32", "uint64": "ui64", "complex64": "complex<f32>"}
S = "tensor<f32>"
BODIES = {
    "sum": (lambda a, b: a + b, "AddV2", S),
    "at_least": (lambda a, b: a >= b, "GreaterEqual", "tensor<i1>"),
    "above": (lambda a, b: a > b, "Greater", "tensor<i1>"),
}


class Const:
    def __init__(self, values, dtype="int32"):
        self.array = np.array(values, dtype)


class Body(str):
    def concrete(self):
        scalar = tf.TensorSpec([], tf.float32)
        return tf.function(BODIES[self][0], autograph=False).get_concrete_function(scalar, scalar)

    def text(self):
        _, op, result = BODIES[self]
        return (
            f"func.func private @{self}(%a: {S}, %b: {S}) -> {result} {{\n"
            f'  %0 = "tf.{op}"(%a, %b) : ({S}, {S}) -> {result}\n  return %0 : {result}\n}}\n'
        )


def floats(*shape, dtype="float32"):
    return (RANDOM.integers(-8, 9, shape) / 4).astype(dtype)


def type_of(x):
    return f"tensor<{''.join(f'{size}x' for size in x.shape)}{TYPES[x.dtype.name]}>"


def dense(x):
    return f'dense<"0x{x.tobytes().hex().upper()}"> : {type_of(x)}'


def attribute(value):
    if isinstance(value, Body):
        return f"@{value}"
    if isinstance(value, bytes):
        return '"' + "".join(f"\\{byte:02X}" for byte in value) + '"'
    if isinstance(value, str):
        return f'"{value}"'
    return f"{value} : f32" if isinstance(value, float) else str(value).lower()


def is_operand(value):
    return isinstance(value[0] if isinstance(value, list) and value else value, np.ndarray | Const)


def results_of(op, given):
    arguments = {name: x for name, x in given.items() if isinstance(x, np.ndarray)}

    def run(arguments):
        def passed(x):
            if isinstance(x, Body):
                return x.concrete()
            return x.array if isinstance(x, Const) else x

        make = getattr(gen_xla_ops if op.startswith("Xla") else tf.raw_ops, op)
        return make(
            **{name: tf.nest.map_structure(passed, x) for name, x in (given | arguments).items()}
        )

    # TensorFlow's kernels for a CPU lack some of these, and in 3-D give each tie the gradient.
    compiles = op.startswith(("Xla", "MaxPool3D", "Acos", "Asin"))
    compiles = compiles or "BackpropFilter" in op or "data_format" in given
    results = tf.function(run, jit_compile=compiles, autograph=False)(arguments)
    return [y.numpy() for y in tf.nest.flatten(results)]


def function(index, op, given):
    results = results_of(op, given)
    operands = tf.nest.flatten([x for x in given.values() if is_operand(x)])
    inputs = {f"%v{i}": x for i, x in enumerate(operands) if not isinstance(x, Const)}
    arrays = [x.array if isinstance(x, Const) else x for x in operands]
    attributes = [
        f"{name} = {attribute(x)}"
        for name, x in given.items()
        if not is_operand(x) and not isinstance(x, tf.DType)
    ]
    if op == "XlaVariadicReduceV2":
        attributes.append(f"operandSegmentSizes = array<i32: {len(results)}, {len(results)}>")
    types = ", ".join(map(type_of, results))
    names = ", ".join(f"%r{i}" for i in range(len(results)))
    lines = [
        f"func.func @{op}_{index}({', '.join(f'{v}: {type_of(x)}' for v, x in inputs.items())})"
        f" -> ({types}) attributes {{",
        f"    inputs = [{', '.join(map(dense, inputs.values()))}],",
        f"    outputs = [{', '.join(map(dense, results))}]}} {{",
        *(
            f'  %v{i} = "tf.Const"() {{value = {dense(x)}}} : () -> {type_of(x)}'
            for i, x in enumerate(arrays)
            if f"%v{i}" not in inputs
        ),
        f'  {names} = "tf.{op}"({", ".join(f"%v{i}" for i in range(len(arrays)))})'
        f" {{{', '.join(attributes)}}} : ({', '.join(map(type_of, arrays))}) -> ({types})",
        f"  return {names} : {types}\n}}\n",
    ]
    return "\n".join(lines)


def case(op, **given):
    return op, given


def gradients():
    def filter_of(op, x, sizes, dy, **options):
        return case(
            op, input=floats(*x), filter_sizes=Const(sizes), out_backprop=floats(*dy), **options
        )

    def pool(ksize, strides, padding="SAME", **options):
        return {"ksize": ksize, "strides": strides, "padding": padding, **options}

    def max_pool(op, x, y, dy, **options):
        x = floats(*x).round()
        window = [np.array(getattr(options[k], "array", options[k])) for k in ("ksize", "strides")]
        layout = options.get("data_format")
        forward = tf.function(tf.nn.max_pool, jit_compile=True)
        pooled = forward(x, *(w.tolist() for w in window), options["padding"], layout).numpy()
        assert pooled.shape == y
        return case(op, orig_input=x, orig_output=pooled, grad=floats(*dy), **options)

    x, y, volume, pooled = (2, 5, 4, 2), (2, 3, 2, 2), (1, 3, 4, 3, 1), (1, 2, 2, 3, 1)
    halves, window = [1, 2, 2, 1], pool([1, 3, 2, 1], [1, 2, 2, 1])
    box = pool([1, 2, 3, 2, 1], [1, 2, 2, 1, 1])
    as_operands = pool(Const([1, 3, 2, 1]), Const(halves))
    steps = {"gradients": floats(6, 2), "inputs": floats(6, 2)}
    image = floats(1, 1, 2, 5)
    lrn = {"depth_radius": 1, "bias": 1.5, "alpha": 0.25, "beta": 0.75}
    return [
        filter_of("Conv2DBackpropFilter", x, (3, 2, 2, 2), y, strides=halves, padding="SAME"),
        filter_of(
            "Conv2DBackpropFilter", x, (2, 1, 1, 4), (2, 2, 2, 4), strides=halves, padding="VALID"
        ),
        filter_of(
            "Conv2DBackpropFilter",
            (2, 2, 5, 4),
            (2, 2, 2, 1),
            (2, 1, 4, 2),
            strides=[1, 1, 1, 3],
            padding="EXPLICIT",
            explicit_paddings=[0, 0, 0, 0, 1, 0, 0, 2],
            dilations=[1, 1, 2, 1],
            data_format="NCHW",
        ),
        filter_of(
            "DepthwiseConv2dNativeBackpropFilter",
            x,
            (2, 3, 2, 2),
            (2, 3, 2, 4),
            strides=halves,
            padding="SAME",
        ),
        filter_of(
            "Conv3DBackpropFilterV2",
            volume,
            (2, 2, 2, 1, 1),
            pooled,
            strides=box["strides"],
            padding="SAME",
        ),
        max_pool("MaxPoolGrad", x, y, y, **window),
        max_pool("MaxPoolGradV2", x, y, y, **as_operands),
        max_pool("MaxPool3DGrad", volume, pooled, pooled, **box),
        max_pool(
            "MaxPoolGrad",
            (1, 2, 5, 4),
            (1, 2, 2, 1),
            (1, 2, 2, 1),
            **pool([1, 1, 2, 3], [1, 1, 2, 2], "VALID", data_format="NCHW"),
        ),
        max_pool("MaxPoolGradGrad", x, y, x, **window),
        max_pool("MaxPoolGradGradV2", x, y, x, **as_operands),
        case("AvgPoolGrad", orig_input_shape=Const(x), grad=floats(*y), **window),
        case(
            "AvgPoolGrad",
            orig_input_shape=Const([1, 2, 5, 4]),
            grad=floats(1, 2, 2, 1),
            **pool([1, 1, 2, 3], [1, 1, 3, 2], "VALID", data_format="NCHW"),
        ),
        case("FakeQuantWithMinMaxArgsGradient", **steps, min=-1.1, max=0.9, num_bits=2),
        case(
            "FakeQuantWithMinMaxVarsGradient",
            **steps,
            min=np.array(-1.1, "f"),
            max=np.array(0.9, "f"),
            narrow_range=True,
        ),
        case(
            "FakeQuantWithMinMaxVarsPerChannelGradient",
            **steps,
            min=np.array([-0.6, 0.25], "f"),
            max=np.array([0.9, 1.4], "f"),
        ),
        case(
            "FakeQuantWithMinMaxVarsGradient", **steps, min=np.array(0, "f"), max=np.array(0, "f")
        ),
        case("SigmoidGrad", y=floats(4).view("complex64"), dy=floats(4).view("complex64")),
        case("AvgPool3DGrad", orig_input_shape=Const(volume), grad=floats(*pooled), **box),
        case(
            "LRNGrad",
            input_grads=floats(1, 1, 2, 5),
            input_image=image,
            output_image=tf.raw_ops.LRN(input=image, **lrn).numpy(),
            **lrn,
        ),
    ]


def xla_ops():
    def ints(*values):
        return np.array(values, "int32")

    zero, rows = np.array(0, "float32"), ints([2], [0], [2])
    dot = xla.DotDimensionNumbers(
        lhs_contracting_dimensions=[0],
        rhs_contracting_dimensions=[2],
        lhs_batch_dimensions=[1],
        rhs_batch_dimensions=[0],
    ).SerializeToString()
    conv = xla.ConvolutionDimensionNumbers(
        input_batch_dimension=2,
        input_feature_dimension=1,
        input_spatial_dimensions=[0],
        kernel_input_feature_dimension=1,
        kernel_output_feature_dimension=2,
        kernel_spatial_dimensions=[0],
        output_batch_dimension=1,
        output_feature_dimension=2,
        output_spatial_dimensions=[0],
    ).SerializeToString()
    gather = xla.GatherDimensionNumbers(
        offset_dims=[0], collapsed_slice_dims=[1], start_index_map=[1], index_vector_dim=1
    ).SerializeToString()
    scatter = xla.ScatterDimensionNumbers(
        update_window_dims=[1],
        inserted_window_dims=[0],
        scatter_dims_to_operand_dims=[0],
        index_vector_dim=1,
    ).SerializeToString()
    exact = xla.PrecisionConfig(operand_precision=[2, 2]).SerializeToString()
    windows = {"window_dimensions": Const([2, 2]), "window_strides": Const([1, 2])}
    padding = Const([[1, 0], [0, 1]])
    return [
        case(
            "XlaDot",
            lhs=floats(3, 2, 1),
            rhs=floats(2, 2, 3),
            dimension_numbers=dot,
            precision_config=exact,
        ),
        case(
            "XlaDotV2",
            lhs=(floats(3, 2, 1) * 60).astype("int8"),
            rhs=(floats(2, 2, 3) * 60).astype("int8"),
            dimension_numbers=dot,
            precision_config=b"",
            preferred_element_type=tf.int32,
        ),
        case(
            "XlaConvV2",
            lhs=floats(4, 4, 1),
            rhs=floats(2, 2, 2),
            window_strides=Const([2]),
            padding=Const([[2, -1]]),
            lhs_dilation=Const([3]),
            rhs_dilation=Const([2]),
            feature_group_count=Const(2),
            dimension_numbers=conv,
            precision_config=b"",
            preferred_element_type=tf.float32,
        ),
        case(
            "XlaGather",
            operand=floats(2, 3),
            start_indices=rows,
            slice_sizes=Const([2, 1]),
            dimension_numbers=gather,
            indices_are_sorted=False,
        ),
        case(
            "XlaScatter",
            operand=floats(3, 2),
            scatter_indices=rows,
            updates=floats(3, 2),
            update_computation=Body("sum"),
            dimension_numbers=scatter,
            indices_are_sorted=False,
        ),
        case(
            "XlaPad",
            input=floats(3),
            padding_value=zero,
            padding_low=Const([-1]),
            padding_high=Const([2]),
            padding_interior=Const([1]),
        ),
        case(
            "XlaDynamicSlice",
            input=floats(3, 3),
            start_indices=ints(5, 1),
            size_indices=Const([2, 1]),
        ),
        case("XlaDynamicUpdateSlice", input=floats(3, 3), update=floats(1, 2), indices=ints(1, 7)),
        case(
            "XlaReduce",
            input=floats(2, 3),
            init_value=zero,
            dimensions_to_reduce=[1],
            reducer=Body("sum"),
        ),
        case(
            "XlaVariadicReduceV2",
            inputs=[floats(2, 3)],
            init_values=[zero],
            dimensions_to_reduce=[0],
            reducer=Body("sum"),
        ),
        case(
            "XlaReduceWindow",
            input=floats(3, 3),
            init_value=zero,
            **windows,
            base_dilations=Const([2, 1]),
            window_dilations=Const([1, 2]),
            padding=padding,
            computation=Body("sum"),
        ),
        case(
            "XlaSelectAndScatter",
            operand=floats(3, 3),
            **windows,
            padding=padding,
            source=floats(3, 2),
            init_value=zero,
            select=Body("at_least"),
            scatter=Body("sum"),
        ),
        case("XlaSort", input=floats(2, 4)),
        case("XlaKeyValueSort", keys=ints(3, -1, 2), values=floats(3)),
        case(
            "XlaVariadicSort",
            inputs=[floats(3, 2)],
            dimension=Const(0),
            comparator=Body("above"),
            is_stable=True,
        ),
        case("XlaReducePrecision", operand=floats(4) / 7, exponent_bits=5, mantissa_bits=3),
        case("XlaOptimizationBarrier", input=[floats(2), ints(1)]),
        case("XlaBroadcastHelper", lhs=floats(2), rhs=floats(1, 2, 3), broadcast_dims=Const([1])),
        case("XlaEinsum", a=floats(2, 3), b=floats(2, 2), equation="ij,ki->jk"),
        case("XlaSetDynamicDimensionSize", input=floats(2), dim_index=Const(0), size=Const(2)),
        case("XlaSharding", input=floats(2)),
    ]


def stateless_random():
    shape = {"shape": Const([3, 3])}
    seed = {**shape, "seed": np.array([7, -3], "int32")}
    # The counter carries into its second half.
    key = {**shape, "key": np.array([2**63 + 5], "uint64")}
    key |= {"counter": np.array([2**64 - 2, 9], "uint64"), "alg": Const(1)}

    def bounds(low, high, dtype):
        return {"minval": np.array(low, dtype), "maxval": np.array(high, dtype)}

    return [
        case("StatelessRandomUniform", **seed, dtype=tf.float32),
        case("StatelessRandomUniformV2", **key, dtype=tf.float16),
        case("StatelessRandomUniformV2", **key, dtype=tf.float64),
        case("StatelessRandomNormal", **seed, dtype=tf.float64),
        case("StatelessRandomNormalV2", **key, dtype=tf.float32),
        case("StatelessTruncatedNormal", **seed | {"shape": Const([41])}, dtype=tf.float32),
        case("StatelessTruncatedNormalV2", **key, dtype=tf.float64),
        case("StatelessRandomUniformInt", **seed, **bounds(-(2**31), 2**30, "int32")),
        case("StatelessRandomUniformIntV2", **key, **bounds(-5, 2**40, "int64")),
        case("StatelessRandomUniformFullIntV2", **key, dtype=tf.uint32),
        case("StatelessRandomGetKeyCounter", seed=seed["seed"]),
        case(
            "StatelessMultinomial",
            logits=np.array([[0, -np.inf, 1], [2, 1, 1]], "float32"),
            num_samples=Const(7),
            seed=seed["seed"],
            output_dtype=tf.int32,
        ),
    ]


def linear_algebra():
    a = floats(2, 3, 3) + 5 * np.eye(3, dtype="float32")
    wavy = (a[0] + 1j * a[1].T).astype("complex64")
    return [
        case("Cholesky", input=a @ a.transpose(0, 2, 1)),
        case("MatrixTriangularSolve", matrix=a[:, None], rhs=floats(2, 3, 1), lower=False),
        case("MatrixTriangularSolve", matrix=wavy, rhs=wavy[:, :2].copy(), adjoint=True),
        case("Qr", input=floats(2, 4, 2)),
        case("Qr", input=floats(3, 2), full_matrices=True),
        case("Qr", input=np.array([[0, 1, 2], [0, -3, 4]], "float32")),
        case(
            "MatrixSolve",
            matrix=a.astype("float64"),
            rhs=floats(2, 3, 2, dtype="float64"),
            adjoint=True,
        ),
        case("MatrixInverse", input=np.array([[0, 2], [-4, 1]], "float64")),
    ]


def special_functions():
    def values(*numbers, dtype="float32"):
        return np.array(numbers, dtype)

    plane = values(0.5, 1 + 2j, -3 - 0.25j, 1e-3j, -40 + 1j, dtype="complex64")
    points = (1e-6, 0.3, 1, 2.5, 70, 1e9, -0.2, -7.75, -3)
    return [
        case("Acos", x=plane),
        case("Asin", x=plane),
        case("Digamma", x=values(*points)),
        case("Digamma", x=values(*points, dtype="float64")),
        case("Erfinv", x=values(0, 1e-3, -0.4, 0.99, -0.9999, 1, -1)),
        case("Ndtri", x=values(0.5, 0.4, 0.999, 1e-4, 1e-12, 1e-35, 0, 1)),
    ]


def main():
    for family in (gradients, xla_ops, stateless_random, linear_algebra, special_functions):
        cases = family()
        bodies = sorted({x for _, given in cases for x in given.values() if isinstance(x, Body)})
        text = [f"// Generated by record_tf.py, with TensorFlow {tf.__version__}.\n"]
        text += [function(i, *each) for i, each in enumerate(cases)]
        text += [body.text() for body in bodies]
        Path(__file__).with_name(f"{family.__name__}.mlir").write_text("\n".join(text))


if __name__ == "__main__":
    main()
