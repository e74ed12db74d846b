"""Modules for MLIR's generic passes."""

from collections.abc import Iterator

START = "func.func @main(%v0: i32, %c: i1, %n: index) -> i32 {\n"


def chain(n: int) -> Iterator[str]:
    for i in range(1, n + 1):
        yield f'%v{i} = arith.addi %v{i - 1}, %v0 : i32 loc("node")\n'


def straight(n: int) -> Iterator[str]:
    yield START
    yield from chain(n)
    yield f"return %v{n} : i32\n}}\n"


def rotating_loop(n: int) -> Iterator[str]:
    """Each carried value becomes the next, so what is learnt of one must go round the loop n times.

    Those at odd places stay 1, and nothing uses them.
    """
    count = n // 2
    types = ", ".join(["i32"] * count)
    carried = ", ".join(f"%a{i} = %one" for i in range(count))
    yield START + "%one = arith.constant 1 : i32\n"
    yield f"%r:{count} = scf.for %i = %n to %n step %n iter_args({carried}) -> ({types}) {{\n"
    for i in range(count):
        yield f"%b{i} = arith.muli %a{i}, %a{i} : i32\n"
    following = ["%v0", "%one", *(f"%b{i}" for i in range(count - 2))]
    yield f"scf.yield {', '.join(following)} : {types}\n}}\n"
    yield f"return %r#{count - 2} : i32\n}}\n"


def long_loop(n: int) -> Iterator[str]:
    yield START + "%r = scf.for %i = %n to %n step %n iter_args(%a = %v0) -> (i32) {\n"
    yield from chain(n)
    yield f"scf.yield %v{n} : i32\n}}\nreturn %r : i32\n}}\n"


def late_branch(n: int) -> Iterator[str]:
    yield START
    yield from chain(n)
    yield f"%r = scf.if %c -> i32 {{\nscf.yield %v{n} : i32\n}} else {{\nscf.yield %v0 : i32\n}}\n"
    yield "return %r : i32\n}\n"


def functions(n: int) -> Iterator[str]:
    for i in range(n // 2):
        yield f"func.func @f{i}() {{\nreturn\n}}\n"


def backwards(n: int) -> Iterator[str]:
    for i in range(n, 0, -1):
        yield f'%v{i} = "test.op"(%v{i - 1}) : (i32) -> i32\n'
    yield '%v0 = "test.op"() : () -> i32\n'


def casts(n: int) -> Iterator[str]:
    yield START
    types = ["i32", "i64", "f32"]
    for i in range(n // 3 * 3):
        ends = f"{types[i % 3]} to {types[(i + 1) % 3]}"
        yield f"%v{i + 1} = builtin.unrealized_conversion_cast %v{i} : {ends}\n"
    yield f"return %v{n // 3 * 3} : i32\n}}\n"


ROWS = {
    "sccp": rotating_loop,
    "remove-dead-values": rotating_loop,
    "loop-invariant-code-motion": long_loop,
    "control-flow-sink": late_branch,
    "strip-debuginfo": straight,
    "symbol-privatize": functions,
    "topological-sort": backwards,
    "reconcile-unrealized-casts": casts,
    "print-ir": straight,
    "print-op-stats": straight,
    "view-op-graph": straight,
}
