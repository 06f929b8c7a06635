"""A search over states that hold a `frozenset`."""

from collections import deque

LEVEL = ["########", "#  .   #", "# $ $# #", "#  @ . #", "# #$   #", "#   .  #", "########"]
Cell = tuple[int, int]


def find(marks: str) -> frozenset[Cell]:
    return frozenset((x, y) for y, row in enumerate(LEVEL) for x, mark in enumerate(row) if mark in marks)


def run() -> int:
    walls, goals = find("#"), find(".")
    start = ((3, 3), find("$"))
    seen = {start}
    queue = deque([(start, 0)])
    while queue:
        ((x, y), boxes), moves = queue.popleft()
        if boxes == goals:
            return moves * 1000000 + len(seen)
        for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            to = (x + dx, y + dy)
            if to in walls:
                continue
            moved = boxes
            if to in boxes:
                beyond = (x + 2 * dx, y + 2 * dy)
                if beyond in walls or beyond in boxes:
                    continue
                moved = boxes - {to} | {beyond}
            state = (to, moved)
            if state not in seen:
                seen.add(state)
                queue.append((state, moves + 1))
    return len(seen)
