"""One index expression sees plain and wide strings in turns."""


def run() -> str:
    rows = ["abc", "a🍎c", "abc", "", "🍌🍎!", "é♥!"]
    return str([(len(row), [row[i] for i in range(-len(row), len(row))]) for row in rows * 2])
