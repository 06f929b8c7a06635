"""Text is indexed without a check only until the program first makes a character that JavaScript counts as two."""


def look(rows: list[str]) -> list[object]:
    return [(rows[y][1], rows[y][1:], len(rows[y]), list(rows[y])) for y in range(len(rows))]


def run() -> str:
    rows = ["abc", "def"]
    before = look(rows)
    rows[1] = "\N{GRINNING FACE}" + "ef"
    return ascii([before, look(rows)])
