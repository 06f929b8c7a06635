"""A quadtree that is searched by a recursive generator."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass


@dataclass(frozen=True)
class Rect:
    x: float
    y: float
    w: float
    h: float

    def __contains__(self, p: tuple[float, float]) -> bool:
        return self.x <= p[0] < self.x + self.w and self.y <= p[1] < self.y + self.h

    def overlaps(self, o: Rect) -> bool:
        return not (o.x > self.x + self.w or o.x + o.w < self.x or o.y > self.y + self.h or o.y + o.h < self.y)

    def quarters(self) -> list[Rect]:
        w, h = self.w / 2, self.h / 2
        return [Rect(self.x + i * w, self.y + j * h, w, h) for j in (0, 1) for i in (0, 1)]


class Tree:
    def __init__(self, area: Rect) -> None:
        self.area = area
        self.points: list[tuple[float, float]] = []
        self.children: list[Tree] = []

    def insert(self, p: tuple[float, float]) -> bool:
        if p not in self.area:
            return False
        if len(self.points) < 4:
            self.points.append(p)
            return True
        if not self.children:
            self.children = [Tree(r) for r in self.area.quarters()]
        return any(child.insert(p) for child in self.children)

    def query(self, area: Rect) -> Iterator[tuple[float, float]]:
        if self.area.overlaps(area):
            yield from (p for p in self.points if p in area)
            for child in self.children:
                yield from child.query(area)


def run() -> int:
    total = 0
    for frame in range(20):
        points = [((n * 37.25 + frame) % 256, (n * 91.5 + n * n % 13) % 256) for n in range(600)]
        tree = Tree(Rect(0, 0, 256, 256))
        for p in points:
            tree.insert(p)
        total += sum(len(list(tree.query(Rect(x - 8, y - 8, 16, 16)))) for x, y in points)
    return total
