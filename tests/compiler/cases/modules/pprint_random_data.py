"""Random nested data, laid out with random options."""

import io
import pprint
from random import Random
from typing import Any

dice = Random(16)


def data(depth: int) -> Any:
    size = dice.randrange(5)
    match dice.randrange(8 if depth else 3):
        case 0:
            return dice.choice([None, True, 1234, 2.5])
        case 1:
            return "".join(dice.choices(["word", " ", " ", "\n", "it's"], k=size * 2))
        case 2:
            return dice.choice([set, frozenset])(dice.sample(range(1000), size))
        case 3 | 4:
            return [data(depth - 1) for _ in range(size)]
        case 5:
            return tuple([data(depth - 1) for _ in range(size)])
    keys: list[Any] = ["b", "a", "long key", 3, 1]
    return {key: data(depth - 1) for key in dice.sample(keys, size)}


def run() -> str:
    file = io.StringIO()
    for _ in range(400):
        value, width = data(3), dice.randrange(8, 50)
        pprint.pprint(value, file, dice.choice([1, 1, 4]), width, compact=dice.random() < 0.4)
        pprint.pp(value, file, width=width)
        file.write(pprint.pformat(value, depth=2))
    pprint.PrettyPrinter(stream=file, width=9).pprint([1.0, 2.0, 3.5])
    return file.getvalue() + pprint.PrettyPrinter().pformat({2: 1, 1: 2})
