"""A word game: strings indexed letter by letter, with `partial` and `reduce`."""

from functools import partial, reduce

LETTERS = "etaoinshrdlucmfw"
WORDS = ["".join(LETTERS[(n * 7 + at * at * n + at) % 16] for at in range(5)) for n in range(160)]


def marks(secret: str, guess: str) -> int:
    score = 0
    for at in range(len(guess)):
        if guess[at] == secret[at]:
            score += 3
        elif guess[at] in secret:
            score += 1
    return score


def fold(modulus: int, total: int, score: int) -> int:
    return (total * 31 + score) % modulus


def run() -> int:
    total = 0
    mix = partial(fold, 1_000_003)
    for _ in range(4):
        for secret in WORDS:
            total = reduce(mix, map(partial(marks, secret), WORDS), total)
    return total
