"""One index expression sees plain and wide strings in turns."""


def run() -> str:
    rows = ["abc", "a🍎c", "abc", "", "🍌🍎!", "é♥!"]
    bounds = [-9, -2, 0, True, 2, 9]
    cuts = [(row[a:b], row[a:], row[:b], list(row)[a:b]) for row in [*rows, "x" * 30 + "🍎"] for a in bounds for b in bounds]
    return str(cuts) + str([(len(row), [row[i] for i in range(-len(row), len(row))]) for row in rows * 2])
