"""A search over frozen dataclasses with operators."""

from collections import deque
from dataclasses import dataclass


@dataclass(frozen=True, order=True)
class Hex:
    q: int
    r: int

    def __add__(self, o: "Hex") -> "Hex":
        return Hex(self.q + o.q, self.r + o.r)

    def neighbours(self) -> list["Hex"]:
        return [self + d for d in DIRS]

    def __abs__(self) -> int:
        return max(abs(self.q), abs(self.r), abs(self.q + self.r))


DIRS = [Hex(1, 0), Hex(1, -1), Hex(0, -1), Hex(-1, 0), Hex(-1, 1), Hex(0, 1)]


def run() -> int:
    land = {h: (h.q * 7 + h.r * 13) % 5 for q in range(-20, 21) for r in range(-20, 21) if abs(h := Hex(q, r)) <= 20}
    total = 0
    for start in list(land)[::20]:
        seen = {start: 0}
        todo = deque([start])
        while todo:
            here = todo.popleft()
            for there in here.neighbours():
                if land.get(there) and there not in seen:
                    seen[there] = seen[here] + 1
                    todo.append(there)
        total += max(seen.values())
    return total
