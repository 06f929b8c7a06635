"""The same for sets in a program that cannot see their order."""


def run() -> str:
    seen = {(x, -x) for x in range(6)}
    counts = []
    for x in range(8):
        if (x, -x) in seen:
            seen.remove((x, -x))
        seen.add((x % 3, 20000 if x == 6 else 0))
        counts.append(len(seen & {(0, 0), (1, 0)}) + len(seen) + (seen >= {(0, 0)}))
    return f"{counts} {sorted(seen)} {sorted(seen ^ {(0, 0), (9, 9)})}"
