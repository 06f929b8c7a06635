"""Text is indexed without a check only until the program first makes a character that JavaScript counts as two."""

import json


def look(rows: list[str]) -> list[object]:
    return [(rows[y][1], rows[y][1:], len(rows[y]), list(rows[y])) for y in range(len(rows))]


def run() -> str:
    rows = ["abc", "def"]
    before = look(rows)
    rows[1] = json.loads("\"\\ud83d\\ude00\"") + "ef"
    return ascii([before, look(rows)])
