"""Writes small functions of tf ops as IR text, from expressions such as `tf.Neg(f32(2, 3))`."""

import json
from dataclasses import dataclass, field


@dataclass(eq=False)
class Node:
    """An op, or an argument if it has no name. As an operand, an op stands for its first result."""

    types: list[str]
    name: str = ""
    operands: list["Node"] = field(default_factory=list)
    attributes: dict[str, str] = field(default_factory=dict)


class Raw(str):
    """An attribute that is spelt as given."""


def tensor(element, *sizes):
    return "tensor<" + "".join(f"{size or '?'}x" for size in sizes) + element + ">"


def arguments_of(element):
    """None is a dynamic size."""
    return lambda *sizes: Node([tensor(element, *sizes)])


f32, i32, i64, i1 = map(arguments_of, ("f32", "i32", "i64", "i1"))


def constant(value, element=None):
    sizes, first = [], value
    while isinstance(first, list):
        sizes.append(len(first))
        first = first[0]
    type_ = tensor(element or {bool: "i1", int: "i32", float: "f32"}[type(first)], *sizes)
    return Node([type_], "tf.Const", [], {"value": f"dense<{json.dumps(value)}> : {type_}"})


def spell(value):
    if isinstance(value, Raw):
        return value
    if isinstance(value, list):
        return "[" + ", ".join(map(spell, value)) + "]"
    return json.dumps(value) + (" : f32" if isinstance(value, float) else "")


class Dialect:
    """`tf.Op(*operands, out=ELEMENTS, **attributes)`. Numbers and lists are constants. `out` has
    the element type of each result, by default that of the first operand; shapes are left open."""

    def __getattr__(self, name):
        def make(*operands, out=None, **attributes):
            nodes = [x if isinstance(x, Node) else constant(x) for x in operands]
            if out is None:
                out = nodes[0].types[0][len("tensor<") : -1].lstrip("0123456789?*x")
            types = [t if t.startswith("tensor") else f"tensor<*x{t}>" for t in out.split()]
            return Node(types, f"tf.{name}", nodes, {k: spell(v) for k, v in attributes.items()})

        return make


tf = Dialect()


def function(*steps):
    """A function that runs these ops in order, and returns the results of the last."""
    names, arguments, lines = {}, [], []

    def emit(node):
        if node in names:
            return names[node]
        operands = ", ".join([emit(x) for x in node.operands])
        name = f"%v{len(names)}"
        if not node.name:
            arguments.append(f"{name}: {node.types[0]}")
        else:
            attributes = ", ".join(f"{k} = {v}" for k, v in node.attributes.items())
            inputs = ", ".join(x.types[0] for x in node.operands)
            lines.append(
                (f"{name}:{len(node.types)} = " if node.types else "")
                + f'"{node.name}"({operands}) {{{attributes}}}'
                + f" : ({inputs}) -> ({', '.join(node.types)})"
            )
        names[node] = name + ("#0" if node.name else "")
        return names[node]

    last = [emit(step) for step in steps][-1].removesuffix("#0")
    types = ", ".join(steps[-1].types)
    results = ", ".join(f"{last}#{i}" for i in range(len(steps[-1].types)))
    body = "\n  ".join([*lines, f"return {results} : {types}"])
    name = steps[0].name.removeprefix("tf.")
    return f"func.func @{name}({', '.join(arguments)}) -> ({types}) {{\n  {body}\n}}\n"
