"""Lists and tuples."""

from itertools import accumulate, chain, combinations, cycle, groupby, islice, pairwise, permutations, product

NUMBERS = [at * 37 % 101 for at in range(64)]
SPEEDS = [at * 0.37 + 0.01 for at in range(64)]
CELLS = [(at % 8, at // 8) for at in range(64)]
GRID = [[(x * 3 + y * 5) % 7 for x in range(8)] for y in range(8)]


def short_lists(rounds: int) -> int:
    total = 0
    for turn in range(rounds):
        row = [turn & 3, 0, 2, turn & 1]
        kept = [tile for tile in row if tile]
        merged = kept + [0] * (4 - len(kept))
        total += (merged == row) + merged[::-1][0] + len(row[1:])
    return total


def list_edits(rounds: int) -> int:
    items, total = NUMBERS[:12], 0
    for turn in range(rounds):
        items.insert(3, turn & 63)
        items.remove(items[5])
        items.append(items.pop(2))
        total += items.index(items[4]) + items.count(7)
    return total


def list_growth(rounds: int) -> int:
    total = 0
    for turn in range(rounds):
        items = [turn & 7]
        items.extend(GRID[turn & 7])
        items += [1, 2]
        total += len(items) + items.pop()
        items.clear()
    return total


def list_search(rounds: int) -> int:
    return sum(turn % 128 in NUMBERS for turn in range(rounds))


def slice_store(rounds: int) -> int:
    items = NUMBERS[:16]
    for turn in range(rounds):
        items[:] = [item for item in items if item != turn % 101]
        del items[:1]
        items[len(items) :] = NUMBERS[: 16 - len(items)]
    return sum(items)


def reductions(rounds: int) -> int:
    total = 0
    for turn in range(rounds):
        row = GRID[turn & 7]
        total += sum(row) + max(row) - min(row) + any(row) + all(row)
    return total


def float_reductions(rounds: int) -> int:
    return sum(int(sum(SPEEDS) + max(SPEEDS)) for _ in range(rounds))


def sort_numbers(rounds: int) -> int:
    return sum(sorted(NUMBERS)[turn & 63] for turn in range(rounds))


def sort_by_tuple(rounds: int) -> int:
    names = [(f"unit{number}", number % 5) for number in NUMBERS[:24]]
    return sum(sorted(names, key=lambda unit: (-unit[1], unit[0]))[turn % 24][1] for turn in range(rounds))


def best_by_tuple(rounds: int) -> int:
    total = 0
    for turn in range(rounds):
        x = turn & 7
        total += min(CELLS, key=lambda cell: (abs(cell[0] - x), -cell[1]))[1]
    return total


def best_of_range(rounds: int) -> int:
    return sum(max(range(8), key=lambda at: GRID[turn & 7][at]) for turn in range(rounds))


def _moved(x: int, y: int, turn: int) -> tuple[int, int]:
    return (x + turn) % 50, (y + x) % 40


def tuple_results(rounds: int) -> int:
    x = y = 0
    for turn in range(rounds):
        x, y = _moved(x, y, turn)
        row, column = divmod(x + y, 8)
        x += row + column
    return x + y


def tuple_slices(rounds: int) -> int:
    board = tuple(NUMBERS[:9])
    for turn in range(rounds):
        at = turn % 9
        board = board[:at] + (turn & 7,) + board[at + 1 :]  # noqa: RUF005
    return sum(board)


def tuple_order(rounds: int) -> int:
    return sum(CELLS[turn & 63] < CELLS[turn * 7 & 63] for turn in range(rounds))


def star_unpacking(rounds: int) -> int:
    total = 0
    for turn in range(rounds):
        first, *rest = GRID[turn & 7]
        total += first + len([*rest, first])
    return total


def transposing(rounds: int) -> int:
    grid = GRID
    for _ in range(rounds):
        grid = [list(row) for row in zip(*grid[::-1], strict=False)]
    return grid[1][2]


def zipping(rounds: int) -> int:
    total = 0
    for turn in range(rounds):
        for at, (a, b) in enumerate(zip(GRID[turn & 7], GRID[0], strict=True)):
            total += at * a - b
    return total


def listing(rounds: int) -> int:
    total = 0
    for turn in range(rounds):
        row = GRID[turn & 7]
        total += list(reversed(row))[1] + list(enumerate(row))[3][1] + list(range(turn & 7, 9))[1]
    return total


def pairs(rounds: int) -> int:
    total = 0
    for turn in range(rounds):
        for a, b in combinations(GRID[turn & 7], 2):
            total += a * b
    return total


def neighbours(rounds: int) -> int:
    total = 0
    for turn in range(rounds):
        for a, b in pairwise(GRID[turn & 7]):
            total += abs(a - b)
        for dx, dy in product((-1, 0, 1), repeat=2):
            total += dx * dy + 1
    return total


def chaining(rounds: int) -> int:
    total = 0
    for turn in range(rounds):
        for item in chain(GRID[turn & 7], GRID[0]):
            total += item
        total += sum(chain.from_iterable(GRID))
    return total


def running_totals(rounds: int) -> int:
    return sum(list(accumulate(GRID[turn & 7]))[5] for turn in range(rounds))


def cycling(rounds: int) -> int:
    frames = cycle(NUMBERS)
    return sum(next(frames) + sum(islice(NUMBERS, 2, 6)) for _ in range(rounds))


def runs(rounds: int) -> int:
    return sum(
        len(list(run)) * key for _ in range(rounds) for key, run in groupby(NUMBERS, key=lambda item: item // 50)
    )


def orders(rounds: int) -> int:
    return sum(order[0] * order[3] for turn in range(rounds) for order in permutations(GRID[turn & 7][:4]))
