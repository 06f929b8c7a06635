"""A HUD's text: f-strings, padding and repetition."""

NAMES = ["ada", "grace hopper", "linus", "guido van rossum", "ken"]


def clock(seconds: float) -> str:
    minutes, rest = divmod(seconds, 60)
    return f"{int(minutes):02d}:{rest:05.2f}"


def bar(value: int, most: int, width: int = 12) -> str:
    full = value * width // most
    return "[" + "#" * full + "-" * (width - full) + "]"


def run() -> int:
    total = 0
    for frame in range(6000):
        lines = [
            f"{place:>2}. {name.title():<18}{frame * place:>9,} {bar(frame * place % 100, 100)}"
            for place, name in enumerate(NAMES, 1)
        ]
        text = "\n".join([clock(frame / 8).center(20), *lines])
        total += len(text) + text.count("#")
    return total
