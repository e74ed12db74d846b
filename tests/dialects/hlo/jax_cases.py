"""The programs of recorded.mlir: JAX functions, and text for the ops that JAX does not write."""

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax

RANDOM = np.random.default_rng(0)
INF, NAN = np.inf, np.nan


def floats(*shape, dtype="float32"):
    return (RANDOM.integers(-12, 13, shape) / 4).astype(dtype)


def complexes(*shape):
    return (floats(*shape) + 1j * floats(*shape)).astype("complex64")


def array(values, dtype="int32"):
    return np.array(values, dtype)


def each(*functions):
    return lambda *xs: [function(*xs) for function in functions]


def conv(layouts=("NHWC", "HWIO", "NHWC"), strides=(1, 1), padding="SAME", **options):
    return lambda x, w: lax.conv_general_dilated(
        x, w, strides, padding, dimension_numbers=layouts, **options
    )


def max_pool(x):
    return lax.reduce_window(x, -INF, lax.max, (2, 3), (2, 2), ((1, 0), (1, 1)))


EDGES = array([-2.5, -0.5, 0.0, 0.5, 1.5, 3e10, -INF, INF, NAN], "float32")
INTEGERS = array([7, -7, 5, -(2**31), 1, -1]), array([2, 2, 0, -1, 32, -3])

FUNCTIONS = {
    "rounding": (
        each(
            lax.floor, lax.ceil, lax.round, jnp.round, lax.sign, lax.abs, lax.neg, lax.is_finite,
            lambda x: x.astype("int32"), lambda x: x.astype("uint8"), lambda x: x.astype("bool"),
            lambda x: lax.reduce_precision(x * 1.3, 5, 2), lambda x: lax.max(x, x[::-1]),
            lambda x: lax.min(x, 0.25), lambda x: lax.clamp(-1.0, x, 1.0),
        ),
        EDGES,
    ),
    "curves": (
        each(
            lax.exp, lax.expm1, lax.log, lax.log1p, lax.sqrt, lax.rsqrt, lax.cbrt, lax.sin, lax.cos,
            lax.tan, lax.tanh, lax.erf, lax.erfc, lax.erf_inv, lax.asin, lax.acos, lax.sinh,
            lax.cosh, lax.asinh, lax.atanh, lax.lgamma, lax.digamma, lax.square, lax.bessel_i1e,
        ),
        array([0.25, 0.75], "float32"),
    ),
    "float_pairs": (
        each(lax.sub, lax.div, lax.rem, lax.pow, lax.atan2, lax.nextafter, lax.le, lax.ne),
        array([5, -5, 0], "float32"), array([3, 2, 1], "float32"),
    ),
    "integer_pairs": (
        each(
            lax.div, lax.rem, lax.shift_left, lax.shift_right_arithmetic, lax.shift_right_logical,
            lax.bitwise_and, lax.bitwise_or, lax.bitwise_xor, lambda x, y: lax.clz(x),
            lambda x, y: lax.population_count(~x),
            lambda x, y: lax.div(x.astype("uint8"), y.astype("uint8")),
            lambda x, y: lax.shift_right_arithmetic(x.astype("uint8"), y.astype("uint8")),
            lambda x, y: lax.bitcast_convert_type(x[:2], "int16"),
        ),
        *INTEGERS,
    ),
    "complex_numbers": (
        each(lax.abs, lax.real, lax.conj, lax.tanh, lax.rsqrt, lambda x: x**x, lambda x: x @ x),
        complexes(2, 2),
    ),
    "layout": (
        each(
            lambda x: lax.pad(x, 9.0, ((1, 0, 1), (-1, -2, 2))), lambda x: x[1:, ::3],
            lambda x: lax.pad(x, 9.0, ((-4, 3, 0), (0, 0, 0))),
            lambda x: jnp.concatenate([x, x], 1).T,
            lambda x: lax.broadcast_in_dim(x[:, :1], (2, 3, 2), (1, 2)),
        ),
        floats(3, 4),
    ),
    "moving_slices": (
        each(
            lambda x, i: lax.dynamic_slice(x, (i[0], i[1]), (2, 2)),
            lambda x, i: lax.dynamic_update_slice(x, -x[:2, :3], (i[0], i[1])),
        ),
        floats(3, 4), array([9, 1]),
    ),
    "gathers": (
        each(
            lambda x, i: x[:, i], lambda x, i: x[i[0], :, i[1]],
            lambda x, i: jnp.take_along_axis(x[0], i.T, 0, mode="clip"),
            jax.vmap(lambda x, i: lax.dynamic_slice(x, (i[0], i[1]), (2, 1))),
        ),
        floats(2, 3, 2), array([[1, 0], [7, 1]]),
    ),
    "scatters": (
        each(
            lambda x, i, u: x.at[i].add(u), lambda x, i, u: x.at[i].set(u),
            lambda x, i, u: x.T.at[:, i].max(u.T),
            lambda x, i, u: jax.vmap(lambda a, b: a.at[i].mul(b), 1, 1)(x, u),
        ),
        floats(3, 2), array([2, 0, 2, 5, 2]), floats(5, 2),
    ),
    "reductions": (
        each(
            lambda x: x.sum((0, 2)), lambda x: x.prod(1), lambda x: x.argmax(2),
            lambda x: (x > 0).any(0), lambda x: x[:, :0].sum(1), lambda x: jnp.cumsum(x, 2),
            lambda x: lax.reduce(x, 1.0, lambda a, b: lax.cond(a > b, lambda: a, lambda: b), (1,)),
        ),
        floats(2, 3, 7),
    ),
    "windows": (
        each(
            max_pool, jax.grad(lambda x: (max_pool(x) ** 2).sum()),
            lambda x: lax.reduce_window(x, 0.0, lax.add, (2, 2), (1, 2), "SAME", (2, 1), (1, 2)),
        ),
        floats(3, 5),
    ),
    "sorting": (
        each(jnp.sort, lambda x: jnp.argsort(x, 0), lambda x: lax.top_k(x, 3)),
        np.stack([EDGES[[8, 4, 0, 7, 2, 6, 1, 5, 3]], floats(9).round()]),
    ),
    "products": (
        each(
            lambda x, y: jnp.einsum("ibk,kjb->bij", x, y, precision="highest"),
            lambda x, y: jnp.einsum("ibk,kjb->ji", x, y),
            lambda x, y: lax.dot(
                (x[0] * 40).astype("int8"), (y[:, 0] * 40).astype("int8"),
                preferred_element_type="int32",
            ),
        ),
        floats(2, 2, 3), floats(3, 4, 2),
    ),
    "convolutions": (
        each(
            conv(strides=(2, 1), rhs_dilation=(1, 2)),
            conv(padding=((-1, 1), (2, 0)), lhs_dilation=(2, 1), strides=(3, 2)),
            conv(strides=(2, 2), batch_group_count=2),
            lambda x, w: conv(strides=(2, 3), feature_group_count=2)(x, w.reshape(2, 2, 1, 4)),
            lambda x, w: conv(("NCHW", "OIHW", "HWCN"), padding="VALID")(x, w.reshape(1, 4, 2, 2)),
            lambda x, w: conv(strides=(2, 3), feature_group_count=2)(
                x.astype("int32"), w[:, :, :1].astype("int32")
            ),
        ),
        floats(2, 4, 3, 2), floats(2, 2, 2, 2),
    ),
    "fourier": (
        each(jnp.fft.rfft2, jnp.fft.ifft, lambda x: jnp.fft.irfft2(jnp.fft.fft(x), (2, 7))),
        floats(2, 4),
    ),
    "control_flow": (
        each(
            lambda x, n: lax.fori_loop(0, n, lambda i, c: c * 2 + i, x),
            lambda x, n: lax.switch(n, [lambda: x, lambda: -x]),
            lambda x, n: lax.scan(lambda c, a: (c + a, c), 0.0, x),
            lambda x, n: lax.optimization_barrier(lax.composite(lambda a: a + 1, "my.op")(x)),
        ),
        floats(3), array(3),
    ),
}  # fmt: skip

M, V, S = "tensor<2x3xf32>", "tensor<3xf32>", "tensor<f32>"
A, PAIR = "tensor<2x2xf32>", "tensor<2xi64>"
NORM = "{epsilon = 0.25 : f32, feature_index = 1 : i64}"


def solve(left, lower, unit, transposition):
    flags = f"left_side = {left}, lower = {lower}, unit_diagonal = {unit}"
    matrix = "tensor<2x2xcomplex<f32>>"
    return (
        f'"stablehlo.triangular_solve"(%a, %b) {{{flags}, transpose_a = '
        f"#stablehlo<transpose {transposition}>}} : ({matrix}, {matrix}) -> {matrix}"
    )


# Each has its arguments by name, and ops. What %r0, %r1, ... hold is returned.
TEXTS = {
    "batch_norms": (
        {"x": floats(2, 3), "a": floats(3), "b": abs(floats(3))},
        f"""%r0 = "stablehlo.batch_norm_inference"(%x, %a, %b, %a, %b) {NORM}
          : ({M}, {V}, {V}, {V}, {V}) -> {M}
        %r1, %r2, %r3 = "stablehlo.batch_norm_training"(%x, %a, %b) {NORM}
          : ({M}, {V}, {V}) -> ({M}, {V}, {V})
        %r4, %r5, %r6 = "stablehlo.batch_norm_grad"(%x, %a, %a, %b, %r0) {NORM}
          : ({M}, {V}, {V}, {V}, {M}) -> ({M}, {V}, {V})""",
    ),
    "triangles": (
        {"a": complexes(2, 2), "b": complexes(2, 2), "p": array([[4, 1], [2, 10]], "float32")},
        f"""%r0 = {solve("true", "true", "false", "NO_TRANSPOSE")}
        %r1 = {solve("false", "true", "true", "TRANSPOSE")}
        %r2 = {solve("true", "false", "false", "ADJOINT")}
        %r3 = {solve("false", "false", "false", "NO_TRANSPOSE")}
        %l = stablehlo.cholesky %p, lower = true : {A}
        %u = stablehlo.cholesky %p : {A}
        %r4 = stablehlo.slice %l [1:2, 0:2] : ({A}) -> tensor<1x2xf32>
        %r5 = stablehlo.slice %u [0:1, 0:2] : ({A}) -> tensor<1x2xf32>""",
    ),
    "older_ops": (
        {"x": floats(2, 3), "v": floats(3), "p": array(False, "bool"), "i": array([2, 0])},
        f"""%r0 = stablehlo.dot %x, %v, precision = [DEFAULT, HIGH] : ({M}, {V}) -> tensor<2xf32>
        %r1 = stablehlo.broadcast %v, sizes = [2] : ({V}) -> {M}
        %t = stablehlo.tuple %x, %v : tuple<{M}, {V}>
        %r2 = stablehlo.get_tuple_element %t[1] : (tuple<{M}, {V}>) -> {V}
        %r3 = "stablehlo.map"(%x, %r1) ({{ ^bb0(%a: {S}, %b: {S}):
          %c = stablehlo.subtract %a, %b : {S}
          %d = stablehlo.logistic %c : {S}
          stablehlo.return %d : {S} }}) {{dimensions = array<i64: 0, 1>}} : ({M}, {M}) -> {M}
        %r4 = "stablehlo.if"(%p) ({{ stablehlo.return %x : {M} }}, {{ stablehlo.return %r1 : {M} }})
          : (tensor<i1>) -> {M}
        %r5 = "stablehlo.torch_index_select"(%x, %i) {{dim = 1 : i64, batch_dims = 0 : i64}}
          : ({M}, tensor<2xi32>) -> {A}
        %r6 = stablehlo.get_dimension_size %x, dim = 1 : ({M}) -> tensor<i32>
        %y = stablehlo.reshape %x : ({M}) -> tensor<1x2x3xf32>
        %w = stablehlo.slice %y [0:1, 0:2, 0:2] : (tensor<1x2x3xf32>) -> tensor<1x2x2xf32>
        %r7 = stablehlo.convolution(%y, %w) dim_numbers = [b, f, 0]x[o, i, 0]->[b, f, 0],
          window = {{reverse = [true]}}
          {{batch_group_count = 1 : i64, feature_group_count = 1 : i64}}
          : (tensor<1x2x3xf32>, tensor<1x2x2xf32>) -> tensor<1x1x2xf32>""",
    ),
    "dynamic_ops": (
        {"x": floats(2, 3), "v": floats(3), "s": floats()},
        f"""%a = stablehlo.constant dense<[3, 2]> : {PAIR}
        %b = stablehlo.constant dense<[0, 1]> : {PAIR}
        %c = stablehlo.constant dense<[2, 3]> : {PAIR}
        %d = stablehlo.constant dense<[1, 2]> : {PAIR}
        %r0 = stablehlo.dynamic_reshape %x, %a : ({M}, {PAIR}) -> tensor<3x2xf32>
        %r1 = stablehlo.dynamic_iota %c, dim = 1 : ({PAIR}) -> {M}
        %r2 = stablehlo.dynamic_broadcast_in_dim %v, %a, dims = [0]
          : ({V}, {PAIR}) -> tensor<3x2xf32>
        %r3 = stablehlo.real_dynamic_slice %x, %b, %c, %d
          : ({M}, {PAIR}, {PAIR}, {PAIR}) -> tensor<2x1xf32>
        %r4 = stablehlo.dynamic_pad %x, %s, %b, %d, %b
          : ({M}, {S}, {PAIR}, {PAIR}, {PAIR}) -> tensor<3x8xf32>
        %r5 = "stablehlo.dynamic_gather"(%x, %b, %d) {{dimension_numbers =
          #stablehlo.gather<offset_dims = [0, 1], start_index_map = [0, 1]>}}
          : ({M}, {PAIR}, {PAIR}) -> tensor<1x2xf32>""",
    ),
}
