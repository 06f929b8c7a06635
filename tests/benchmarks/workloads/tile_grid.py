"""A grid with subscripts, `in` and iteration of its own."""

from collections.abc import Iterator


class Grid:
    def __init__(self, width: int, height: int, fill: int = 0) -> None:
        self.width, self.height = width, height
        self.cells = [[fill] * width for _ in range(height)]

    def __getitem__(self, pos: tuple[int, int]) -> int:
        x, y = pos
        return self.cells[y][x]

    def __setitem__(self, pos: tuple[int, int], value: int) -> None:
        x, y = pos
        self.cells[y][x] = value

    def __contains__(self, pos: tuple[int, int]) -> bool:
        return 0 <= pos[0] < self.width and 0 <= pos[1] < self.height

    def __iter__(self) -> Iterator[tuple[int, int]]:
        for y in range(self.height):
            for x in range(self.width):
                yield x, y

    def around(self, x: int, y: int) -> Iterator[tuple[int, int]]:
        for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            if (x + dx, y + dy) in self:
                yield x + dx, y + dy


def smooth(grid: Grid) -> Grid:
    new = Grid(grid.width, grid.height)
    for x, y in grid:
        total = grid[x, y]
        for p in grid.around(x, y):
            total += grid[p]
        new[x, y] = total * 3 % 11
    return new


def run() -> int:
    grid = Grid(50, 50)
    for x, y in grid:
        grid[x, y] = (x * 7 + y * 13) % 5
    for _ in range(30):
        grid = smooth(grid)
    return sum(grid[p] for p in grid)
