"""The visible faces of voxels, with `product` and tuples that are added by `zip`."""

from itertools import product

SIZE = 20
FACES = {
    (1, 0, 0): [(1, 0, 0), (1, 1, 0), (1, 1, 1), (1, 0, 1)],
    (-1, 0, 0): [(0, 0, 1), (0, 1, 1), (0, 1, 0), (0, 0, 0)],
    (0, 1, 0): [(0, 1, 1), (1, 1, 1), (1, 1, 0), (0, 1, 0)],
    (0, -1, 0): [(0, 0, 0), (1, 0, 0), (1, 0, 1), (0, 0, 1)],
    (0, 0, 1): [(1, 0, 1), (1, 1, 1), (0, 1, 1), (0, 0, 1)],
    (0, 0, -1): [(0, 0, 0), (0, 1, 0), (1, 1, 0), (1, 0, 0)],
}


def run() -> int:
    total = 0
    for seed in range(6):
        solid = {p for p in product(range(SIZE), repeat=3) if (p[0] * p[1] + p[2] * seed) % 5 < 2}
        positions: list[float] = []
        indices: list[int] = []
        for block in sorted(solid):
            for normal, corners in FACES.items():
                if tuple(a + b for a, b in zip(block, normal, strict=False)) in solid:
                    continue
                first = len(positions) // 3
                for corner in corners:
                    positions.extend((c + b) * 0.5 for c, b in zip(corner, block, strict=False))
                indices += [first + k for k in (0, 1, 2, 0, 2, 3)]
        total += len(indices) + int(sum(positions[::7]))
    return total
