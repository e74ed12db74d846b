"""Seeded programs of nested loops and branches. They come out flat, and the rewrite log shows that
the numbers of each were compared."""

# RUN: python3 -B %s > %t.mlir
# RUN: mini-opt %t.mlir -tosa-legalize-tfl -tosa-conform --rewrite-log=%t.log | python3 -B %s check
# RUN: test $(grep -c '^tosa-flatten-control-flow checked' %t.log) = $(grep -c ^func %t.mlir)

import itertools
import random
import re
import sys

T, FLAG = "tensor<i32>", "tensor<i1>"
names = (f"%v{i}" for i in itertools.count())
draw = random.Random(0)


def binary(lines, op, x, y, result=T):
    fused = ' {fused_activation_function = "NONE"}' if op in ("add", "mul", "div") else ""
    name = next(names)
    lines.append(f'{name} = "tfl.{op}"({x}, {y}){fused} : ({T}, {T}) -> {result}')
    return name


def mix(lines, known):
    return binary(lines, "add", binary(lines, "mul", known[-1], "%three"), draw.choice(known))


def block(lines, plan, known):
    """A plan has a pair for each loop or branch: its kind, and the plan of what it nests."""
    known = [*known, mix(lines, known)]
    for kind, nested in plan:
        known.append((loop if kind == "loop" else branch)(lines, nested, known))
        known.append(binary(lines, "bitwise_xor", mix(lines, known), known[-1]))
    return known[-1]


def branch(lines, plan, known):
    """Dividing by zero would stop the run, and only the branch that is not taken does."""
    divisor = binary(lines, "bitwise_xor", draw.choice(["%x", "%y"]), "%one")
    name, flag = next(names), binary(lines, "not_equal", divisor, "%zero", FLAG)
    lines.append(f'{name} = "tfl.if"({flag}) ({{')
    result = block(lines, plan, [*known, binary(lines, "div", known[-1], divisor)])
    lines.append(f'"tfl.yield"({result}) : ({T}) -> () }}, {{')
    lines.append(f'"tfl.yield"({mix(lines, known)}) : ({T}) -> () }}) : ({FLAG}) -> {T}')
    return name


def loop(lines, plan, known):
    name, i, total = next(names), next(names), next(names)
    limit = binary(lines, "minimum", draw.choice(["%x", "%y", "%three"]), "%three")
    start = f"^bb0({i}: {T}, {total}: {T}):"
    lines.append(f'{name}:2 = "tfl.while"(%zero, {known[-1]}) ({{ {start}')
    flag = binary(lines, "less", i, limit, FLAG)
    lines.append(f'"tfl.yield"({flag}) : ({FLAG}) -> () }}, {{ {start}')
    result, following = block(lines, plan, [*known, i, total]), binary(lines, "add", i, "%one")
    lines.append(f'"tfl.yield"({following}, {result}) : ({T}, {T}) -> ()')
    lines.append(f"}}) : ({T}, {T}) -> ({T}, {T})")
    return f"{name}#1"


def function(index, plan):
    numbers = {"zero": 0, "one": 1, "three": 3}
    lines = [f"%{name} = arith.constant dense<{n}> : {T}" for name, n in numbers.items()]
    lines.append(f"return {block(lines, plan, ['%x', '%y'])} : {T}")
    return f"func.func @f{index}(%x: {T}, %y: {T}) -> {T} {{\n" + "\n".join(lines) + "\n}"


def check_flat(text):
    around = []
    for indent, kind in re.findall(r'^( *)(?:.*"tosa\.(cond_if|while_loop)"|func)', text, re.M):
        around = [entry for entry in around if entry[0] < len(indent)]
        assert kind not in [outer for _, outer in around], f"a {kind} is within another"
        around.append((len(indent), kind))
    assert "while_loop" in text and "tfl." not in text


if sys.argv[1:]:
    check_flat(sys.stdin.read())
else:
    LOOP, BRANCH = ("loop", []), ("branch", [])
    plans = [
        ("loop", [LOOP]),
        ("branch", [BRANCH, BRANCH]),
        ("loop", [LOOP, BRANCH, LOOP]),
        ("loop", [("branch", [LOOP])]),
        ("branch", [("loop", [BRANCH])]),
        ("branch", [("loop", [LOOP])]),
        ("loop", [("loop", [LOOP])]),
    ]
    print("\n".join(function(i, [plan]) for i, plan in enumerate(plans)))
