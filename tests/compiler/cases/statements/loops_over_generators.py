"""A short generator's body takes the place of the loop over it, and nothing may show that."""

from collections.abc import Iterator

log: list[object] = []
LIMIT = [3]
size = 2


def around(x: int, y: int) -> Iterator[tuple[int, int]]:
    log.append("started")
    for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        if dx < 0 and x == 9:
            return
        if 0 <= x + dx < LIMIT[0] or x == 9:
            yield x + dx, y + dy
            log.append("resumed")
    log.append("ended")


def halves(count: int) -> Iterator[float]:
    while count > 0:
        yield count / size
        count -= 1


def late(is_set: bool) -> Iterator[int]:
    if is_set:
        value = 1
    yield value


def deeper(depth: int) -> Iterator[int]:
    for inner in deeper(depth - 1) if depth else [0]:
        yield inner + 1


def doubled(count: int) -> Iterator[float]:
    for half in halves(count):
        yield half * 4


class Row:
    def __init__(self) -> None:
        self.__cells = [1, 2, 3]

    def cells(self, least: int) -> Iterator[int]:
        for cell in self.__cells:
            if cell >= least:
                yield cell

    def grow(self) -> None:
        for cell in self.cells(least=2):
            if cell < 6:
                self.__cells.append(cell * 2)

    def kinds(self) -> Iterator[str]:
        yield "row"

    def swapped(self) -> Iterator[str]:
        yield "first"


class Odd(Row):
    def kinds(self) -> Iterator[str]:
        yield "odd"


class Holder:
    row: Row | None = Row()

    def clear(self) -> None:
        self.row = None


def jumps() -> int:
    for x, y in around(1, 1):
        if y == 2:
            continue
        for _ in range(2):
            break
        log.append((x, y))
        LIMIT[0] = 9
        if x == 0:
            break
    else:
        log.append("never")
    for cell in around(9, 0):
        for other in around(*cell):
            log.append(other)
            break
        try:
            continue
        finally:
            log.append(cell)
    else:
        log.append("else")
    for x, _ in around(x, x + 1):
        return x
    return -1


def hides() -> list[float]:
    size = 100
    return [half + size for half in halves(3)]


def passes_on() -> Iterator[float]:
    for half in halves(2):
        yield half
        yield -half


def run() -> str:
    log.extend([jumps(), hides(), list(passes_on()), [each for each in deeper(2)], [each for each in doubled(2)]])
    log.append([sum(half for half in halves(4)), any(x > 1 for x, _ in around(1, 1)), max(halves(3), key=lambda half: -half)])
    log.append([keep() for keep in [lambda: half for half in halves(2)]])
    for is_set in (True, False):
        try:
            for value in late(is_set):
                log.append(value)
        except UnboundLocalError:
            log.append("unbound")
    row = Row()
    row.grow()
    setattr(row, "swapped", lambda: iter(["second"]))
    rows: list[Row] = [row, Odd()]
    log.append([list(row.cells(0)), [kind for each in rows for kind in each.kinds()], [word for word in row.swapped()]])
    holder = Holder()
    if holder.row:
        holder.clear()
        try:
            log.append([cell for cell in holder.row.cells(0)])
        except AttributeError:
            log.append("gone")
    grid = [[1, 2, 3], [4, 5], [6.0, 7, 8]]
    empty: list[list[int]] = []
    log.append([[list(column) for column in zip(*grid)], [column for column in zip(*empty)]])
    return "\n".join(map(repr, log))
