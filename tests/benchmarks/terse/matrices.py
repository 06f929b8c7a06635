"""A scene graph whose matrices are nested lists, multiplied by `zip` and `sum`."""

Matrix = list[list[float]]


def multiply(a: Matrix, b: Matrix) -> Matrix:
    return [[sum(x * y for x, y in zip(row, column, strict=False)) for column in zip(*b, strict=False)] for row in a]


def shift(x: float, y: float, z: float) -> Matrix:
    return [[1.0, 0.0, 0.0, x], [0.0, 1.0, 0.0, y], [0.0, 0.0, 1.0, z], [0.0, 0.0, 0.0, 1.0]]


class Node:
    def __init__(self, depth: int) -> None:
        self.local = shift(depth * 0.5, 0.25, -0.5)
        self.children = [Node(depth - 1) for _ in range(3)] if depth else []

    def reach(self, parent: Matrix) -> float:
        world = multiply(parent, self.local)
        return world[0][3] + sum(child.reach(world) for child in self.children)


def run() -> int:
    root = Node(4)
    return int(sum(root.reach(shift(n, 0, 0)) for n in range(200)))
