"""MobileNetV2 and ResNet-50 at 224 by 224, as frozen graphs with seeded weights."""

import struct
from pathlib import Path

from graphs import INT32, constant, dtype, nested, node, placeholder, text, weights, write_graph

IMAGE = [1, 224, 224, 3]


def spatial(size: int) -> bytes:
    return nested(1, nested(3, bytes([1, size, size, 1])))


class Network:
    def __init__(self) -> None:
        self.nodes = [placeholder("image", IMAGE)]
        self.depths = {"image": IMAGE[-1]}

    def add(self, op: str, inputs: list[str], depth: int = 0, **attributes: bytes) -> str:
        name = f"{op}{len(self.nodes)}"
        self.nodes.append(node(name, op, inputs, T=dtype(), **attributes))
        self.depths[name] = depth or self.depths[inputs[0]]
        return name

    def weights(self, dims: list[int], inputs: int) -> str:
        """Of a size that keeps the activations near 1."""
        name = f"weights{len(self.nodes)}"
        self.nodes.append(weights(name, dims, bound=(4 / inputs) ** 0.5))
        return name

    def layer(self, x: str, size: int, depth: int | None, stride: int = 1, then: str = "") -> str:
        """A convolution, which is depthwise if it has no depth, with a bias and an activation."""
        before = self.depths[x]
        op = "Conv2D" if depth else "DepthwiseConv2dNative"
        kernel = self.weights(
            [size, size, before, depth or 1], size * size * (before if depth else 1)
        )
        x = self.add(
            op, [x, kernel], depth or before, strides=spatial(stride), padding=text(2, "SAME")
        )
        x = self.add("BiasAdd", [x, self.weights([depth or before], 100)])
        return self.add(then, [x]) if then else x

    def write_classifier(self, x: str, path: Path) -> Path:
        self.nodes.append(constant("axes", [2], struct.pack("<2i", 1, 2), INT32))
        x = self.add("Mean", [x, "axes"])
        self.add("MatMul", [x, self.weights([self.depths[x], 1000], self.depths[x])])
        return write_graph(path, self.nodes)


def mobilenet_v2(path: Path) -> Path:
    net = Network()
    x = net.layer("image", 3, 32, 2, "Relu6")
    stages = [(16, 1, 1), (24, 2, 2), (32, 3, 2), (64, 4, 2), (96, 3, 1), (160, 3, 2), (320, 1, 1)]
    for depth, blocks, stride in stages:
        for block in range(blocks):
            y = x if depth == 16 else net.layer(x, 1, 6 * net.depths[x], then="Relu6")
            y = net.layer(net.layer(y, 3, None, 1 if block else stride, "Relu6"), 1, depth)
            x = net.add("AddV2", [x, y]) if block else y
    return net.write_classifier(net.layer(x, 1, 1280, then="Relu6"), path)


def resnet_50(path: Path) -> Path:
    net = Network()
    x = net.layer("image", 7, 64, 2, "Relu")
    x = net.add("MaxPool", [x], ksize=spatial(3), strides=spatial(2), padding=text(2, "SAME"))
    for depth, blocks, stride in [(64, 3, 1), (128, 4, 2), (256, 6, 2), (512, 3, 2)]:
        for block in range(blocks):
            y = net.layer(x, 1, depth, 1 if block else stride, "Relu")
            y = net.layer(net.layer(y, 3, depth, then="Relu"), 1, 4 * depth)
            shortcut = x if block else net.layer(x, 1, 4 * depth, stride)
            x = net.add("Relu", [net.add("AddV2", [shortcut, y])])
    return net.write_classifier(x, path)
