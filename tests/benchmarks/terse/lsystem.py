"""A string that is rewritten, and then run-length encoded."""

RULES = {"X": "F+[[X]-X]-F[-FX]+X", "F": "FF"}
TURNS = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)]


def grow(text: str, times: int) -> str:
    for _ in range(times):
        text = "".join(RULES.get(c, c) for c in text)
    return text


def encode(text: str) -> str:
    out = ""
    i = 0
    while i < len(text):
        j = i
        while j < len(text) and text[j] == text[i]:
            j += 1
        out += f"{j - i}{text[i]}" if j - i > 1 else text[i]
        i = j
    return out


def run() -> int:
    text = grow("X", 8)
    x = y = heading = 0
    stack = []
    top = 0
    for c in text:
        if c == "F":
            dx, dy = TURNS[heading]
            x += dx
            y += dy
            top = max(top, abs(y))
        elif c in "+-":
            heading = (heading + (1 if c == "+" else -1)) % 8
        elif c == "[":
            stack.append((x, y, heading))
        elif c == "]":
            x, y, heading = stack.pop()
    return top + len(encode(text))
