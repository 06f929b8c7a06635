"""Targets, unpacking and augmented assignment run in Python's order."""

log: list[str] = []


class Node:
    def __init__(self, name: str) -> None:
        self.name = name
        self.next: Node | None = None
        self.score = 0


def note(node: Node) -> Node:
    log.append(node.name)
    return node


def run() -> str:
    log.clear()
    a, b = Node("a"), Node("b")
    note(a).next = note(b)
    note(a).score += note(b).score + 1
    row = [0, 1, 2]
    i = 0
    i, row[i] = 1, 9
    row[0], row[1], row[2] = row
    row[2], row[1], row[0] = row
    x = y = [1]
    x += [2]
    stack = [3, 2, 1]
    stack[stack.pop()] = stack.pop() if len(stack) > 5 else 7
    n = 1
    total = n + (n := 10) + n
    grid = [[0], [1]]
    grid[0], grid[0][0] = [5], 6
    for row[0] in (4, 5):
        pass
    count = 0

    def bump() -> int:
        nonlocal count
        count += 1
        return count

    pairs = (
        count,
        bump(),
        count,
        max(count, bump()),
        count < bump() < 9,
        f"{count}{bump()}{count}",
        row[count - count] + bump() % count,
    )
    return f"{log} {row} {y} {stack} {total} {grid} {pairs} {'{} {}'.format(stack, stack.pop())}"
