"""mypy fits a generator expression to a place that takes anything, and so forgets what its items are."""

from typing import Any

log: list[Any] = []


def run() -> str:
    mixed = [1, 2.0]
    log.append(sum(each for each in mixed[:1]))
    log.append(sum(each * 2.5 for each in mixed[:0]))
    log.append(sum(each * 2 for each in mixed))
    rows = [[1], [2]]
    log.extend(row for row in rows)
    log[-1][0] = "x"
    return f"{log} {rows[1][0] * 2}"
