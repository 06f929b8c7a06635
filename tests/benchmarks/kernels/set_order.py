"""Sets whose order the program can see, which must then be CPython's."""


def walked_cells(rounds: int) -> int:
    live = {(x, y) for x in range(8) for y in range(8) if (x + y) % 3}
    for _ in range(rounds):
        live = {((x + 1) % 8, y) for x, y in live}
    return sum([x * 8 + y for x, y in live])


def popped_numbers(rounds: int) -> int:
    waiting, total = set(range(32)), 0
    for turn in range(rounds):
        waiting.discard(turn % 61)
        waiting.add(turn * 7 % 61)
        total += len(waiting)
    while waiting:
        total += waiting.pop()
    return total
