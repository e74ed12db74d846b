"""Quantizes small models, and judges the files by their numbers."""

import json
import math
import unittest

from harness import Function, QuantizeTest, Value, decibels, fused, npy, tensor

IMAGE = [1, 6, 6, 3]


def operators(report):
    return {entry["name"]: entry["count"] for entry in report["operators"]}


def kinds(report, key):
    return [op["op"] for op in report["quantization"][key]]


def small_network():
    f = Function("main", IMAGE)
    x = f.conv(f.inputs[0], f.weights(16, 3, 3, 3))
    x = f.binary("add", x, f.conv(x, f.weights(1, 3, 3, 16), kind="depthwise_conv_2d"))
    x = f.op("reshape", [x, f.ints(6, 96)], [6, 96])
    x = f.dense(f.dense(x, 32, "RELU", node="head/hidden"), 32, node="head/logits")
    return f.text(f.op("reshape", [x, f.ints(1, 192)], [1, 192]))


class Schemes(QuantizeTest):
    def setUp(self):
        super().setUp()
        self.model(small_network())
        self.samples(IMAGE, 30)

    def test_each_scheme_keeps_the_answers_in_fewer_bytes(self):
        for scheme, least, share in [
            ("float16", 55, 2),
            ("dynamic", 35, 2),
            ("int8", 28, 3),
            ("int16", 40, 3),
        ]:
            data = ["--calibration=samples.npy"] * scheme.startswith("int")
            report = self.convert(f"--quantize={scheme}", *data)["quantization"]
            self.assertGreater(self.snr(IMAGE), least, scheme)
            self.assertLess(report["weight_bytes"] * share * 0.95, report["float_weight_bytes"])
            self.assertEqual(report["float_ops"], [])

    def test_the_reported_figure_is_that_of_the_file(self):
        values = self.uniform(IMAGE)
        self.save("samples.npy", npy(values, IMAGE))
        [output] = self.int8()["quantization"]["outputs"]
        self.assertAlmostEqual(output["snr_db"], self.snr(IMAGE, values), delta=0.02)

    def test_the_default_method_beats_min_max(self):
        # With 16 bits, the noise is that of the weights.
        self.samples(IMAGE, 100)
        values, figures = self.uniform(IMAGE), []
        for method in ("min-max", "accurate"):
            self.convert(
                "--quantize=int16", "--calibration=samples.npy", f"--calibration-method={method}"
            )
            figures.append(self.snr(IMAGE, values))
        self.assertGreater(figures[1], figures[0] + 1)

    def test_inputs_and_outputs_of_integers(self):
        values = self.uniform(IMAGE)
        expected = self.answer("float.tflite", values, IMAGE)
        for name, code, low in [("int8", "b", -128), ("uint8", "B", 0)]:
            types = [f"--inference_{side}_type={name}" for side in ("input", "output")]
            report = self.int8("--integer-only", *types)
            self.assertNotIn("DEQUANTIZE", operators(report))
            [x], [y] = (report["entry_points"][0][side] for side in ("inputs", "outputs"))
            stored = [
                min(max(round(v / x["scale"]) + x["zero_point"], low), low + 255) for v in values
            ]
            answer = self.answer("out.tflite", stored, IMAGE, code)
            real = [y["scale"] * (q - y["zero_point"]) for q in answer]
            self.assertGreater(decibels(real, expected), 28)

    def test_a_prescribed_input_scale(self):
        report = self.int8(
            "--inference_input_type=uint8", "--mean_values=128", "--std_dev_values=64"
        )
        [x] = report["entry_points"][0]["inputs"]
        self.assertEqual((x["scale"], x["zero_point"]), (1 / 64, 128))

    def test_an_old_runtime_gets_one_scale_for_a_matrix(self):
        for flags, per_channel in [([], 8), (["--target-runtime=2.4"], 4), (["--per-tensor"], 0)]:
            self.int8(*flags)
            constants = [line for line in self.text().splitlines() if "pseudo_qconst" in line]
            self.assertEqual(sum(":f32:" in line for line in constants), per_channel, flags)

    def test_nodes_and_scopes_are_kept_in_float(self):
        self.assertEqual(len(kinds(self.int8("--keep-float=head/logits"), "float_ops")), 1)
        self.assertEqual(
            kinds(self.int8("--keep-float=head"), "float_ops"), ["FULLY_CONNECTED"] * 2
        )
        flags = ["--quantize=int8", "--calibration=samples.npy", "--keep-float=head/logit"]
        self.assertIn("did you mean 'head/logits'", self.refusal(*flags))

    def test_the_file_does_not_depend_on_the_threads(self):
        self.int8()
        first = (self.folder / "out.tflite").read_bytes()
        self.int8(threads=1)
        self.assertEqual((self.folder / "out.tflite").read_bytes(), first)

    def test_the_passes_one_by_one(self):
        text = self.command("mini-translate", "--tflite-flatbuffer-to-mlir", "float.tflite")
        for step in ["equalize=calibration=samples.npy", "calibrate=calibration=samples.npy"]:
            text = self.command("mini-opt", f"-quantize-{step}", input=text)
        self.assertIn("quantfork.stats", text)
        text = self.command("mini-opt", "-quantize", input=text)
        self.command(
            "mini-translate", "--mlir-to-tflite-flatbuffer", "-o", "out.tflite", input=text
        )
        self.assertNotIn("xf32>, tensor", self.text())
        self.assertGreater(self.snr(IMAGE), 28)

    def test_a_quantized_file_is_refused(self):
        self.int8()
        (self.folder / "out.tflite").replace(self.folder / "float.tflite")
        self.assertIn("quantized already", self.refusal("--quantize=dynamic"))


class Samples(QuantizeTest):
    def setUp(self):
        super().setUp()
        f = Function("main", [1, 4], [1, 4])
        self.model(f.text(f.binary("add", *f.inputs)))

    def pair(self, shape, code="f", names=("x0", "x1")):
        return {name: npy(self.uniform(shape), shape, code) for name in names}

    def count(self, path):
        report = self.convert("--quantize=int8", f"--calibration={path}")
        return report["quantization"]["calibration_samples"]

    def test_stacks_data_sets_and_folders(self):
        self.save("data/stack.npz", self.pair([5, 1, 4]))
        self.save("data/set.npz", self.pair([700, 4], "d", ("arr_0", "arr_1")))
        self.save("data/notes.txt", b"no array")
        self.assertEqual(
            [self.count(p) for p in ("data/stack.npz", "main=data/set.npz", "data")], [5, 700, 705]
        )

    def test_arrays_go_by_name(self):
        wide = npy(self.uniform([50, 4], -100, 100), [50, 4])
        self.save("a.npz", {"x1": wide, **self.pair([50, 4], names=["x0"])})
        report = self.convert(
            "--quantize=int8", "--calibration=a.npz", "--inference_input_type=int8"
        )
        first, second = (x["scale"] for x in report["entry_points"][0]["inputs"])
        self.assertAlmostEqual(second / first, 100, delta=20)

    def test_bad_data(self):
        good = self.pair([3, 4])
        for data, message in [
            (self.pair([0, 4]), "is empty"),
            (self.pair([3, 5]), "the shape [3, 5]"),
            (self.pair([3, 4], names=("x0", "z")), "no input 'z', only x0, x1"),
            (self.pair([3, 4], names=["x0"]), "no array for the input 'x1'"),
            ({**good, "x1": self.pair([2, 4])["x1"]}, "has 3 samples, but 'x1' has 2"),
            (
                {**good, "x1": npy([1] * 9 + [math.nan] * 3, [3, 4])},
                "NaN or an infinity in sample 2",
            ),
            ({**good, "x1": npy([1] * 12, [3, 4], "B")}, "takes f32, but its array holds ui8"),
        ]:
            self.save("bad.npz", data)
            self.assertIn(message, self.refusal("--quantize=int8", "--calibration=bad.npz"))

    def test_flags_that_do_not_go_together(self):
        for flags, message in [
            (["--quantize=int8"], "needs samples"),
            (["--quantize=int4"], "not 'int4'"),
            (["--calibration=a.npz"], "no --quantize"),
            (["--quantize=dynamic", "--integer-only"], "needs --quantize=int8"),
            (["--quantize=int16", "--inference_input_type=int8"], "needs --quantize=int8"),
            (["--quantize=float16", "--target-runtime=micro"], "Micro"),
            (["--quantize=int8", "--calibration=other=a.npz"], "no signature 'other'"),
        ]:
            self.save("a.npz", self.pair([3, 4]))
            self.assertIn(message, self.refusal(*flags))


class Ranges(QuantizeTest):
    def test_a_wide_channel_is_equalized(self):
        f = Function("main", IMAGE)
        wide = f.weights(8, 1, 1, 3, gain=lambda o, *_: 60 if o == 0 else 1)
        narrow = f.weights(1, 3, 3, 8, gain=lambda *index: 1 / 60 if index[3] == 0 else 1)
        x = f.conv(
            f.conv(f.inputs[0], wide), narrow, "NONE", "depthwise_conv_2d", f.constant([0] * 8, [8])
        )
        self.model(f.text(x))
        self.samples(IMAGE)
        self.int8("--calibration-method=min-max", "--min-snr=0")
        plain = self.snr(IMAGE)
        self.int8("--min-snr=0")
        self.assertGreater(self.snr(IMAGE), plain + 10)

    def test_a_dead_channel_keeps_its_bias(self):
        f = Function("main", IMAGE)
        weights = f.weights(2, 3, 3, 3, gain=lambda o, *_: 1e-9 if o == 0 else 1)
        self.model(f.text(f.conv(f.inputs[0], weights, "NONE", bias=f.constant([1.3, 0], [2]))))
        self.samples(IMAGE)
        self.int8("--min-snr=0")
        self.assertGreater(self.snr(IMAGE, part=slice(0, None, 2)), 35)

    def test_a_mask_does_not_erase_the_scores(self):
        f = Function("main", [8, 4])
        masked = f.binary("add", f.inputs[0], f.constant([0, 0, 0, -1e9], [4]))
        self.model(f.text(f.op("softmax", [masked], [8, 4], "beta = 1.0 : f32")))
        self.samples([8, 4])
        self.int8("--min-snr=0")
        self.assertGreater(self.snr([8, 4]), 30)

    def test_nor_does_one_that_is_selected(self):
        f = Function("main", [8, 4])
        kept = f.op(
            "pseudo_const", [], [4], "value = dense<[true, true, true, false]> : tensor<4xi1>", "i1"
        )
        masked = f.op("select_v2", [kept, f.inputs[0], f.constant([-1e9], [])], [8, 4])
        self.model(f.text(f.op("softmax", [masked], [8, 4], "beta = 1.0 : f32")))
        self.samples([8, 4])
        self.int8("--min-snr=0")
        self.assertGreater(self.snr([8, 4]), 30)

    def test_whole_steps_are_held_exactly(self):
        f = Function("main", [1, 64])
        self.model(f.text(f.op("reshape", [f.inputs[0], f.ints(8, 8)], [8, 8])))
        values = [self.random.randrange(17) / 16 for _ in range(64 * 9)]
        self.save("samples.npy", npy(values, [9, 64]))
        self.int8()
        self.assertGreater(self.snr([1, 64], values[:64]), 100)

    def test_a_difference_of_equals_keeps_within_the_kernels_limit(self):
        f = Function("main", [1, 4])
        large = f.binary("mul", f.inputs[0], 1e9)
        self.model(f.text(f.binary("sub", large, large)))
        self.samples([1, 4])
        report = self.int8("--min-snr=0", "--inference_output_type=int8")
        self.assertGreater(report["entry_points"][0]["outputs"][0]["scale"], 2e9 / 255 / 2**19)

    def test_halves_leave_alone_what_would_overflow(self):
        f = Function("main", [1, 4])
        x = f.binary("mul", f.inputs[0], f.constant([1e5, 1, 2, 3], [4]))
        self.model(f.text(f.binary("mul", x, f.constant([0.1, 1e-6, 2, 3], [4]))))
        self.assertEqual(operators(self.convert("--quantize=float16"))["DEQUANTIZE"], 1)
        self.assertGreater(self.snr([1, 4]), 60)

    def test_what_is_not_finite_stays_float(self):
        f = Function("main", [1, 64])
        y = f.unary("log", f.inputs[0])
        is_nan = f.op("not_equal", [y, y], [1, 64], element="i1")
        self.model(f.text(f.op("select_v2", [is_nan, f.constant([0], []), y], [1, 64])))
        self.samples([1, 64])
        report = self.int8("--min-snr=0")
        self.assertEqual(kinds(report, "float_ops"), ["LOG", "NOT_EQUAL", "SELECT_V2"])

    def test_a_step_is_fed_in_float(self):
        f = Function("main", [1, 64])
        self.model(f.text(f.unary("floor", f.binary("mul", f.inputs[0], 10))))
        self.samples([1, 64])
        self.assertEqual(kinds(self.int8(), "float_ops"), ["MUL", "FLOOR"])
        message = self.refusal("--quantize=int8", "--calibration=samples.npy", "--integer-only")
        self.assertRegex(message, "1 op would stay float.*FLOOR")


class Mending(QuantizeTest):
    def setUp(self):
        super().setUp()
        f = Function("main", [16, 4])
        boxes = f.binary("mul", f.unary("logistic", f.dense(f.inputs[0], 3)), 416)
        scores = f.unary("logistic", f.dense(f.inputs[0], 1, node="<scores>"))
        self.model(f.text(f.concat([boxes, scores], 1)))
        self.samples([16, 4], 10)

    def test_each_part_of_a_concatenation_counts(self):
        self.int8("--min-snr=0")
        self.assertLess(self.snr([16, 4], part=slice(3, None, 4)), 5)
        report = self.int8()
        self.assertEqual(kinds(report, "raised_to_int16"), ["CONCATENATION"])
        self.assertEqual(kinds(report, "float_ops"), [])
        self.assertGreater(self.snr([16, 4], part=slice(3, None, 4)), 30)

    def test_float_is_the_last_resort(self):
        report = self.int8("--min-snr=70")
        self.assertIn("CONCATENATION", kinds(report, "raised_to_float"))
        self.assertGreater(self.snr([16, 4], part=slice(3, None, 4)), 60)

    def test_without_floats_the_sources_are_raised_too(self):
        report = self.int8("--integer-only")
        self.assertEqual(operators(report)["DEQUANTIZE"], 1)
        self.assertGreater(self.snr([16, 4], part=slice(3, None, 4)), 30)

    def test_a_refusal_names_the_culprit(self):
        flags = ["--quantize=int8", "--calibration=samples.npy", "--inference_output_type=int8"]
        self.assertRegex(self.refusal(*flags), "'y0' has .* dB.*blame: output 'y0'.*--min-snr")
        self.assertRegex(self.refusal(*flags, "--integer-only"), "blame: .*CONCATENATION")

    def test_the_page_keeps_names_as_text(self):
        self.int8("--report=page.html")
        page = (self.folder / "page.html").read_text()
        self.assertEqual(page.count("<circle"), 6)
        self.assertIn("&#60;scores&#62;", page)
        self.assertNotIn("http", page)


class WholeModels(QuantizeTest):
    def test_a_loop_carries_integers(self):
        carried = [([], "i32"), [4, 8]]
        test = Function("test", *carried)
        goes_on = test.op("less", [test.inputs[0], test.constant([3], [], "i32")], [], element="i1")
        step = Function("step", *carried)
        count = step.binary("add", step.inputs[0], step.constant([1], [], "i32"))
        state = step.unary("tanh", step.dense(step.inputs[1], 8))
        f = Function("main", [4, 8])
        start = f.constant([0], [], "i32")
        types = f"tensor<i32>, {tensor([4, 8])}"
        regions = ", ".join(
            f"{{ ^bb0(%i: tensor<i32>, %h: {tensor([4, 8])}):\n"
            f"%r:{len(names)} = func.call @{name}(%i, %h) : ({types}) -> ({results})\n"
            f'"tfl.yield"({", ".join(names)}) : ({results}) -> () }}'
            for name, names, results in [
                ("test", ["%r#0"], "tensor<i1>"),
                ("step", ["%r#0", "%r#1"], types),
            ]
        )
        f.lines.append(
            f'%loop:2 = "tfl.while"({start.name}, %x0) ({regions}) : ({types}) -> ({types})'
        )
        self.model(
            f.text(Value("%loop#1", [4, 8])),
            test.text(goes_on, is_entry=False),
            step.text(count, state, is_entry=False),
        )
        self.samples([4, 8])
        self.assertEqual(operators(self.int8("--integer-only"))["DEQUANTIZE"], 1)
        self.assertGreater(self.snr([4, 8]), 25)

    def test_a_branch_carries_integers(self):
        branches = {name: Function(name, [4, 8]) for name in ("yes", "no")}
        f = Function("main", [4, 8])
        total = f.op("sum", [f.inputs[0], f.ints(0, 1)], [], "keep_dims = false")
        chosen = f.op("greater", [total, f.constant([0], [])], [], element="i1")
        f.lines.append(
            f'%if = "tf.If"({chosen.name}, %x0) {{then_branch = @yes, else_branch = @no, '
            f"is_stateless = true}} : (tensor<i1>, {tensor([4, 8])}) -> {tensor([4, 8])}"
        )
        texts = [g.text(g.dense(g.inputs[0], 8), is_entry=False) for g in branches.values()]
        self.model(f.text(Value("%if", [4, 8])), *texts)
        self.samples([4, 8])
        self.assertEqual(operators(self.int8("--integer-only"))["DEQUANTIZE"], 1)
        self.assertGreater(self.snr([4, 8]), 30)

    def test_a_variable_takes_samples_in_order_and_is_reset_between_files(self):
        def handle(function):
            return function.op("var_handle", [], [], 'shared_name = "sum"', "!tf_type.resource")

        def assign(function, value):
            target = handle(function)
            function.lines.append(
                f'"tfl.assign_variable"({target.name}, {value.name})'
                f" : ({target.type}, {value.type}) -> ()"
            )

        start = Function("start")
        assign(start, start.constant([0, 0], [1, 2]))
        f = Function("main", [1, 2])
        f.lines.append('"tfl.call_once"() {session_init_function = "start"} : () -> ()')
        total = f.binary("add", f.op("read_variable", [handle(f)], [1, 2]), f.inputs[0])
        assign(f, total)
        self.model(f.text(total), start.text(is_entry=False))
        for name in "abc":
            self.save(f"runs/{name}.npy", npy([1, 0.5] * 10, [10, 2]))
        flags = [
            "--calibration=runs",
            "--calibration-method=min-max",
            "--inference_output_type=int8",
        ]
        report = self.convert("--quantize=int8", "--integer-only", *flags)
        self.assertAlmostEqual(report["entry_points"][0]["outputs"][0]["scale"], 10 / 255)
        self.assertGreater(report["quantization"]["outputs"][0]["snr_db"], 25)

    def test_signatures_share_their_weights(self):
        texts = []
        for name, rows in [("one", 1), ("many", 3)]:
            f = Function(name, [rows, 128])
            texts.append(f.text(f.dense(f.dense(f.inputs[0], 128, "RELU"), 4)))
            self.save(f"{name}.npy", npy(self.uniform([30, 128], -rows, rows), [30, 128]))
        self.model(*texts)
        self.assertIn(
            "signature 'many'", self.refusal("--quantize=int8", "--calibration=one=one.npy")
        )
        report = self.convert(
            "--quantize=int8", "--calibration=one=one.npy", "--calibration=many=many.npy"
        )
        self.assertLess(report["bytes"], 2 * 128 * 128)
        self.assertEqual([y["snr_db"] > 30 for y in report["quantization"]["outputs"]], [True] * 2)

    def test_a_fused_lstm(self):
        f = Function("main", [1, 6, 4])
        none = f.none()
        states = [f.constant([0] * 8, [1, 8], extra=", tfl.is_variable") for _ in range(2)]
        operands = [f.inputs[0], *(f.weights(8, size) for size in [4] * 4 + [8] * 4), *[none] * 3]
        operands += [*(f.weights(8) for _ in range(4)), none, none, *states, *[none] * 4]
        attributes = f"{fused('TANH')}, time_major = false"
        self.model(f.text(f.op("unidirectional_sequence_lstm", operands, [1, 6, 8], attributes)))
        self.samples([1, 6, 4])
        self.int8("--integer-only")
        self.assertGreater(self.snr([1, 6, 4]), 28)

    def test_ops_with_only_float_kernels_are_rewritten(self):
        f = Function("main", [8, 4])
        x = f.inputs[0]
        terms = [
            f.unary("neg", x),
            f.unary("square", x),
            f.binary("div", x, 3),
            f.unary("hard_swish", x),
        ]
        terms.append(f.op("squared_difference", [x, terms[0]], [8, 4]))
        bias = f.op("mean", [x, f.ints(0)], [4], "keep_dims = false")
        self.model(f.text(f.dense(f.op("add_n", terms, [8, 4]), 4, bias=bias)))
        self.samples([8, 4])
        for scheme in ("int8", "int16"):
            self.convert(f"--quantize={scheme}", "--calibration=samples.npy", "--integer-only")
            self.assertGreater(self.snr([8, 4]), 28)

    def test_trained_ranges_need_no_samples(self):
        def node(name, op, inputs="", **attributes):
            listed = "".join(f'input: "{x}" ' for x in inputs.split())
            fields = "".join(
                f'attr {{ key: "{k}" value {{ {v} }} }} ' for k, v in attributes.items()
            )
            return f'node {{ name: "{name}" op: "{op}" {listed}{fields}}}\n'

        def dims(shape):
            return "".join(f"dim {{ size: {size} }} " for size in shape)

        def constant(name, values, shape):
            content = f"tensor_shape {{ {dims(shape)}}} float_val: {json.dumps(values)}"
            value = f"tensor {{ dtype: DT_FLOAT {content} }}"
            return node(name, "Const", dtype="type: DT_FLOAT", value=value)

        real = "type: DT_FLOAT"
        graph = [
            node("x", "Placeholder", dtype=real, shape=f"shape {{ {dims(IMAGE)}}}"),
            node("xq", "FakeQuantWithMinMaxArgs", "x", min="f: -1", max="f: 1"),
            constant("w", self.uniform([3, 2]), [1, 1, 3, 2]),
            constant("low", [-1.27, -2.54], [2]),
            constant("high", [1.27, 2.54], [2]),
            node("wq", "FakeQuantWithMinMaxVarsPerChannel", "w low high", narrow_range="b: true"),
            node(
                "c",
                "Conv2D",
                "xq wq",
                T=real,
                padding='s: "SAME"',
                strides="list { i: [1, 1, 1, 1] }",
            ),
            constant("gamma", [1, -1], [2]),
            constant("beta", [0.25, 0.5], [2]),
            node("scaled", "Mul", "c gamma", T=real),
            node("shifted", "AddV2", "scaled beta", T=real),
            node("r", "Relu", "shifted", T=real),
            node("y", "FakeQuantWithMinMaxArgs", "r", min="f: 0", max="f: 1.02"),
        ]
        self.save("trained.pbtxt", "".join(graph).encode())
        report = self.convert("--quantize=int8", "--integer-only", model="trained.pbtxt")
        self.assertEqual(operators(report), {"QUANTIZE": 1, "CONV_2D": 1, "DEQUANTIZE": 1})
        self.assertRegex(self.text(), r"i8<-127:127>:f32:0, \{0.00999\d*,0.01999\d*\}")
        self.assertGreater(self.snr(IMAGE, model="trained.pbtxt"), 45)


if __name__ == "__main__":
    unittest.main()
