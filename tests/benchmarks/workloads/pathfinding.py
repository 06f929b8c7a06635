"""A* over weighted terrain: heapq with tuples, a generator of neighbours and dicts keyed by cell."""

import heapq
from collections.abc import Iterator

Cell = tuple[int, int]
SIZE = 80
WALL = 0


def neighbours(terrain: list[list[int]], cell: Cell) -> Iterator[Cell]:
    x, y = cell
    for nx, ny in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
        if 0 <= nx < SIZE and 0 <= ny < SIZE and terrain[ny][nx] != WALL:
            yield nx, ny


def find_path(terrain: list[list[int]], start: Cell, goal: Cell) -> list[Cell]:
    frontier = [(0, start)]
    costs = {start: 0}
    came_from: dict[Cell, Cell] = {}
    while frontier:
        _, cell = heapq.heappop(frontier)
        if cell == goal:
            path = [cell]
            while cell in came_from:
                cell = came_from[cell]
                path.append(cell)
            return path[::-1]
        for step in neighbours(terrain, cell):
            x, y = step
            cost = costs[cell] + terrain[y][x]
            if step not in costs or cost < costs[step]:
                costs[step] = cost
                came_from[step] = cell
                heapq.heappush(frontier, (cost + abs(goal[0] - x) + abs(goal[1] - y), step))
    return []


def run() -> int:
    terrain = [[(x * x + 3 * y * y + x * y + x) % 7 for x in range(SIZE)] for y in range(SIZE)]
    total = 0
    for n in range(12):
        path = find_path(terrain, (n, 2 * n), (SIZE - 1 - n, SIZE - 2))
        total += sum(x + 2 * y for x, y in path)
    return total
