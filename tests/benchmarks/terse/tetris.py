"""Falling shapes as tuples of cells, with `all` and comprehensions."""

Shape = tuple[tuple[int, int], ...]
SHAPES: list[Shape] = [
    ((0, 0), (1, 0), (2, 0), (3, 0)),
    ((0, 0), (1, 0), (0, 1), (1, 1)),
    ((0, 0), (1, 0), (2, 0), (1, 1)),
    ((0, 0), (1, 0), (1, 1), (2, 1)),
    ((0, 0), (0, 1), (1, 1), (2, 1)),
]
W, H = 10, 20


def rotate(shape: Shape) -> Shape:
    turned = [(-y, x) for x, y in shape]
    left = min(x for x, _ in turned)
    top = min(y for _, y in turned)
    return tuple((x - left, y - top) for x, y in turned)


def fits(grid: list[list[int]], shape: Shape, ox: int, oy: int) -> bool:
    return all(0 <= x + ox < W and y + oy < H and not grid[y + oy][x + ox] for x, y in shape)


def run() -> int:
    grid = [[0] * W for _ in range(H)]
    score = 0
    for turn in range(1500):
        shape = SHAPES[turn * 7 % 5]
        best: tuple[int, int, Shape] | None = None
        for _ in range(4):
            shape = rotate(shape)
            for ox in range(W):
                if not fits(grid, shape, ox, 0):
                    continue
                oy = 0
                while fits(grid, shape, ox, oy + 1):
                    oy += 1
                if best is None or oy > best[0]:
                    best = (oy, ox, shape)
        if best is None:
            grid = [[0] * W for _ in range(H)]
            continue
        oy, ox, shape = best
        for x, y in shape:
            grid[y + oy][x + ox] = 1
        kept = [row for row in grid if not all(row)]
        score += H - len(kept) + oy
        grid = [[0] * W for _ in range(H - len(kept))] + kept
    return score
