"""Seeded programs that pass handles through calls, branches and loops, as functions and regions.

`random_programs.py KIND COUNT [SEED]` prints them. With `--check` first, it runs the kind's pass on
each, and fails unless that compared their numbers and left none of the kind's ops.
"""
# RUN: python3 -B %s --check variables 25
# RUN: python3 -B %s --check locals 25
# RUN: python3 -B %s --check globals 25
# RUN: python3 -B %s --check handles 25
# RUN: python3 -B %s --check lists 25
# RUN: python3 -B %s --check stacks 25
# RUN: python3 -B %s --check arrays 25
# RUN: python3 -B %s --check optionals 25

import random
import re
import subprocess
import sys
import tempfile

X, INT, BOOL, FLOW = "tensor<2xf32>", "tensor<i32>", "tensor<i1>", "tensor<f32>"
CALL = 'config = "", config_proto = "", executor_type = ""'
STATEFUL = "is_stateless = false"


class Body:
    """The ops of one block. A value is a pair of its name and its type."""

    def __init__(self, program):
        self.program, self.lines = program, []

    def fresh(self, type_):
        self.program.count += 1
        return (f"%v{self.program.count}", type_)

    def op(self, name, operands, types, attributes="", regions=()):
        results = [self.fresh(t) for t in types]
        name = name if "." in name else f"tf.{name}"
        self.lines.append(
            (", ".join(r for r, _ in results) + " = " if results else "")
            + f'"{name}"({", ".join(v for v, _ in operands)})'
            + (f" ({', '.join(regions)})" if regions else "")
            + f" {{{attributes}}} : ({', '.join(t for _, t in operands)}) -> ({', '.join(types)})"
        )
        return results

    def one(self, name, operands, type_=X, attributes=""):
        return self.op(name, operands, [type_], attributes)[0]

    def constant(self, value, type_=INT):
        return self.one("Const", [], type_, f"value = dense<{value}> : {type_}")

    def region(self, arguments, terminator, results):
        self.op(terminator, results, [])
        return f"{{\n^bb0({signature(arguments)}):\n" + "\n".join(self.lines) + "\n}"


def signature(values):
    return ", ".join(f"{name}: {type_}" for name, type_ in values)


def types_of(values):
    return [type_ for _, type_ in values]


class Variables:
    """A kind makes a handle, and has a step that uses one and gives it back with a new number."""

    flag, leftover = "-tf-resource-op-lifting", None
    type = "tensor<!tf_type.resource<tensor<2xf32>>>"
    is_resource = in_cluster = may_alias = True
    regions_take_handles = True

    def handle(self, body, number):
        return body.one("VarHandleOp", [], self.type, f'shared_name = "v{number}"')

    def make(self, body, number, x):
        handle = self.handle(body, number)
        body.op("AssignVariableOp", [handle, x], [])
        return handle

    def step(self, body, handle, x, choice):
        if choice > 0.95 and self.may_alias:
            handle_in_use = self.handle(body, 0)
            body.op(
                "AssignAddVariableOp" if choice > 0.98 else "AssignVariableOp",
                [handle_in_use, x],
                [],
            )
        elif choice > 0.5:
            body.op("AssignVariableOp", [handle, x], [])
        else:
            x = body.one("Sub", [body.one("ReadVariableOp", [handle]), x])
        return handle, x


class Locals(Variables):
    flag, leftover = "-tf-promote-resources-to-args", "tf.MlirLocalVarOp"
    in_cluster = may_alias = False

    def handle(self, body, number):
        return body.one("MlirLocalVarOp", [], self.type)


class Globals(Variables):
    flag = "-tf-saved-model-lower-variable-ops-to-mlprogram"


class Handles(Variables):
    flag = "-tf-localize-var-handles"


class Stacks:
    flag, leftover = "-tf-stack-ops-decomposition", "tf.Stack"
    type = "tensor<!tf_type.resource>"
    is_resource = may_alias = True
    in_cluster = regions_take_handles = False

    def make(self, body, number, x):
        handle = body.one("StackV2", [body.constant(200)], self.type, "elem_type = f32")
        body.one("StackPushV2", [handle, x])
        return handle

    def step(self, body, handle, x, choice):
        top = body.one("StackPopV2", [handle]) if choice < 0.6 else x
        return handle, body.one("AddV2", [top, body.one("StackPushV2", [handle, x])])


class Arrays(Stacks):
    flag, leftover = "-tf-tensor-array-ops-decomposition", "tf.TensorArray"

    def make(self, body, number, x):
        handle, flow = body.op(
            "TensorArrayV3", [body.constant(3)], [self.type, FLOW], "dtype = f32"
        )
        for index in range(3):
            body.one("TensorArrayWriteV3", [handle, body.constant(index), x, flow], FLOW)
        return handle

    def step(self, body, handle, x, choice):
        array, flow = handle, body.constant(0.0, FLOW)
        index = body.constant(int(choice * 100) % 3)
        if choice > 0.2:
            source = f'source = "{int(choice * 1000) % 2}"'
            array, _ = body.op("TensorArrayGradV3", [handle, flow], [self.type, FLOW], source)
            body.one("TensorArrayWriteV3", [array, index, x, flow], FLOW)
        return handle, body.one("Sub", [body.one("TensorArrayReadV3", [array, index, flow]), x])


class Lists:
    flag, leftover = "-tf-tensor-list-ops-decomposition", "TensorList"
    type = "tensor<!tf_type.variant<tensor<2xf32>>>"
    is_resource = in_cluster = False
    may_alias = regions_take_handles = True

    def make(self, body, number, x):
        shape = body.constant(2, "tensor<1xi32>")
        empty = body.one("EmptyTensorList", [shape, body.constant(200)], self.type)
        return body.one("TensorListPushBack", [empty, x], self.type)

    def step(self, body, handle, x, choice):
        shape, first = body.constant(2, "tensor<1xi32>"), body.constant(0)
        if choice < 0.3:
            old = body.one("TensorListGetItem", [handle, first, shape])
            return body.one("TensorListSetItem", [handle, first, x], self.type), old
        top = x
        if choice < 0.6:
            handle, top = body.op("TensorListPopBack", [handle, shape], [self.type, X])
        elif choice < 0.8:
            rows = body.one("TensorListStack", [handle, shape], "tensor<?x2xf32>")
            top = body.one("Mean", [rows, first])
        return body.one("TensorListPushBack", [handle, x], self.type), top


class Optionals(Lists):
    flag, leftover = "-tf-decompose-optionals", "tf.Optional"

    def make(self, body, number, x):
        return body.one("OptionalNone", [], self.type)

    def step(self, body, handle, x, choice):
        present, absent = Body(body.program), Body(body.program)
        regions = [
            present.region([], "Yield", [present.one("OptionalGetValue", [handle])]),
            absent.region([], "Yield", [absent.one("Neg", [x])]),
        ]
        (old,) = body.op(
            "IfRegion", [body.one("OptionalHasValue", [handle], BOOL)], [X], STATEFUL, regions
        )
        if choice < 0.3:
            return body.one("OptionalNone", [], self.type), old
        return body.one("OptionalFromValue", [x], self.type), old


class Program:
    """Its state is a number and then three handles."""

    def __init__(self, kind, seed):
        self.kind, self.seed, self.random = kind, seed, random.Random(seed)
        self.count, self.functions, self.shared = 0, [], []
        self.types = [X] + 3 * [kind.type]

    def function(self, types, fill):
        body = Body(self)
        arguments = [body.fresh(t) for t in types]
        results = fill(body, arguments)
        body.op("func.return", results, [])
        name = f"@f{len(self.functions)}"
        head = (
            f"func.func private {name}({signature(arguments)}) -> ({', '.join(types_of(results))})"
        )
        self.functions.append(head + " {\n" + "\n".join(body.lines) + "\n}")
        return name

    def callee(self, depth):
        if not self.shared or self.random.random() < 0.7:
            self.shared.append(
                self.function(self.types, lambda body, state: self.steps(body, state, depth))
            )
            return self.shared[-1]
        return self.random.choice(self.shared)

    def condition(self, body, x):
        return body.one(
            "Greater",
            [body.one("Sum", [x, body.constant(0)], FLOW), body.constant(0.0, FLOW)],
            BOOL,
        )

    def goes_on(self, body, values):
        return [body.one("Less", [values[0], body.constant(2)], BOOL)]

    def iterate(self, body, counter, state, depth):
        return [
            body.one("AddV2", [counter, body.constant(1)], INT),
            *self.steps(body, state, depth),
        ]

    def through_functions(self, body, state, depth):
        form = self.random.choice(["If", "Case", "While", "StatefulPartitionedCall", "func.call"])
        if form == "While":
            cond = self.function([INT, *self.types], self.goes_on)
            step = self.function(
                [INT, *self.types], lambda b, v: self.iterate(b, v[0], v[1:], depth)
            )
            attributes = f"cond = {cond}, body = {step}, {STATEFUL}"
            return body.op(form, [body.constant(0), *state], [INT, *self.types], attributes)[1:]
        first = self.callee(depth)
        if form in ("If", "Case"):
            selector, second = self.condition(body, state[0]), self.callee(depth)
            attributes = f"then_branch = {first}, else_branch = {second}, {STATEFUL}"
            if form == "Case":
                selector = body.one("Cast", [selector], INT)
                attributes = f"branches = [{first}, {second}], {STATEFUL}"
            return body.op(form, [selector, *state], self.types, attributes)
        return body.op(
            form, state, self.types, f"callee = {first}" if "." in form else f"f = {first}, {CALL}"
        )

    def through_regions(self, body, state, depth, form=None):
        form = form or self.random.choice(["IfRegion", "WhileRegion", "tf_device.cluster"])
        takes = not self.kind.is_resource or (
            self.kind.regions_take_handles and self.random.random() < 0.5
        )
        carried, captured = (state, []) if takes else (state[:1], state[1:])
        types = types_of(carried)
        if form == "WhileRegion":
            cond, step = Body(self), Body(self)
            tested, taken = ([b.fresh(t) for t in [INT, *types]] for b in (cond, step))
            forwarded = tested if self.random.random() < 0.5 else []
            stepped = self.iterate(step, taken[0], taken[1:] + captured, depth)[: len(taken)]
            regions = [
                cond.region(tested, "Yield", self.goes_on(cond, tested) + forwarded),
                step.region(taken, "Yield", stepped),
            ]
            return (
                body.op(form, [body.constant(0), *carried], [INT, *types], STATEFUL, regions)[1:]
                + captured
            )
        branches = form == "IfRegion"
        regions = [
            inner.region(
                [],
                "Yield" if branches else "tf_device.return",
                self.steps(inner, state, depth)[: len(types)],
            )
            for inner in [Body(self) for _ in range(1 + branches)]
        ]
        operands = [self.condition(body, state[0])] if branches else []
        return body.op(form, operands, types, STATEFUL if branches else "", regions) + captured

    def steps(self, body, state, depth):
        x, *handles = state
        for _ in range(self.random.randint(1, 3)):
            choice, which = self.random.random(), self.random.randrange(3)
            if choice < 0.5 and depth > 0:
                order = self.random.sample(range(3), 3)
                if self.kind.may_alias and self.random.random() < 0.1:
                    order[0] = order[1]
                through = self.through_functions if choice < 0.28 else self.through_regions
                x, *results = through(body, [x] + [handles[i] for i in order], depth - 1)
                for i, result in zip(order, results):
                    handles[i] = result
                continue
            if choice > 0.9:
                handles[which] = body.one("Identity", [handles[which]], self.kind.type)
            handles[which], x = self.kind.step(body, handles[which], x, self.random.random())
            x = body.one("Sin", [body.one("AddV2", [x, state[0]])])
        return [x, *handles]

    def text(self):
        body = Body(self)
        x = body.fresh(X)
        state = [x] + [
            self.kind.make(body, i, body.one("Mul", [x, body.constant(i + 1.5, X)]))
            for i in range(3)
        ]
        if self.kind.in_cluster:
            state = self.through_regions(body, state, 3, "tf_device.cluster")
        else:
            state = self.steps(body, self.through_functions(body, state, 2), 2)
        results = [state[0]] + [self.kind.step(body, handle, x, 0.4)[1] for handle in state[1:]]
        body.op("func.return", results, [])
        head = f"func.func @main{self.seed}({signature([x])}) -> ({', '.join(4 * [X])})"
        return "\n".join([head + " {", *body.lines, "}", *self.functions, ""])


def check(kind, text, seeds):
    count, flag = len(seeds), kind.flag
    if isinstance(kind, Locals):
        flag += "=functions=" + ",".join(f"main{seed}" for seed in seeds)
    with tempfile.NamedTemporaryFile("r") as log:
        command = [
            "mini-opt",
            "--split-input-file",
            "--check-numbers",
            f"--rewrite-log={log.name}",
            flag,
        ]
        output = subprocess.run(
            command, input=text, stdout=subprocess.PIPE, text=True, check=True
        ).stdout
        compared = len(re.findall(f"^{kind.flag[1:]} checked main", log.read(), re.MULTILINE))
    assert compared >= 0.8 * count, f"only {compared} programs were compared"
    assert not kind.leftover or kind.leftover not in output, f"{kind.leftover} is left"


def main(arguments):
    checks = arguments[0] == "--check"
    name, count, *seed = arguments[checks:]
    kind = globals()[name.capitalize()]()
    seeds = range(first := int(seed[0]) if seed else 0, first + int(count))
    text = "// -----\n".join(Program(kind, seed).text() for seed in seeds)
    if checks:
        check(kind, text, seeds)
    else:
        print(text)


if __name__ == "__main__":
    main(sys.argv[1:])
