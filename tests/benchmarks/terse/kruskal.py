"""A maze from sorted edges and disjoint sets."""


class Groups:
    def __init__(self, size: int) -> None:
        self.parent = list(range(size))

    def find(self, a: int) -> int:
        while self.parent[a] != a:
            a = self.parent[a]
        return a

    def join(self, a: int, b: int) -> bool:
        a, b = self.find(a), self.find(b)
        if a == b:
            return False
        self.parent[max(a, b)] = min(a, b)
        return True


def run() -> int:
    total = 0
    for seed in range(12):
        n = 40
        edges = [
            ((x * 31 + y * 17 + d * 7 + seed * x) % 101, y * n + x, (y + d) * n + x + 1 - d)
            for y in range(n)
            for x in range(n)
            for d in (0, 1)
            if x + 1 - d < n and y + d < n
        ]
        edges.sort()
        groups = Groups(n * n)
        doors = [(a, b) for _, a, b in edges if groups.join(a, b)]
        total += sum(a ^ b for a, b in doors)
    return total
