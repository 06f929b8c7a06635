"""The built-in functions, generators, exceptions, and the copy and operator modules."""

from tests.runtime.case import cases


def extremes(name):
    return [
        f"{name}(xs)",
        f"({name}(x, y), {name}(n, m, i), {name}(flag, i))",
        f"{name}(pairs, key=lambda pair: pair[0], default=None)",
        f"{name}(left, right)",
        f"list(map({name}, xs, ys))",
    ]


_BUILTINS = {
    "abs": ["(abs(n), abs(x), abs(flag))", "abs(left)"],
    "all": ["(all(xs), all(keys))", "rest = iter(xs); (all(rest), list(rest))"],
    "any": ["(any(xs), any(keys))", "rest = iter(xs); (any(rest), list(rest))"],
    "ascii": "(ascii(unicode), ascii(floats))",
    **{name: f"({name}(n), {name}(flag))" for name in ("bin", "hex", "oct")},
    "chr": "chr(size * 16000 + i)",
    "ord": "ord(part)",
    "divmod": ["divmod(n, m)", "divmod(fraction, y)", "divmod(u, v)", "divmod(left, right)"],
    "enumerate": "(list(enumerate(text, i)), list(enumerate(table)))",
    "filter": "(list(filter(None, keys)), list(filter(lambda item: item % 2, xs)))",
    "format": "(format(x), format(floats), format(n, 'x'))",
    "hash": "len({Clashing(i), Clashing(j), Cell(i), Cell(j)})",
    "iter": ["list(iter(left))", "list(iter(xs.pop, i))"],
    "len": "len(left)",
    "map": ["list(map(lambda a, b: a * b, xs, ys))", "list(map(int, words))", "list(map(str, floats))"],
    "max": extremes("max"),
    "min": extremes("min"),
    "aiter": "finished(anext(aiter(streamed(xs))))",
    "anext": "finished(anext(streamed(xs), i))",
    "next": ["next(iter(xs))", "next(iter(text), None)"],
    "pow": ["pow(n, size, m)", "pow(n, i, m)", "pow(i, size)"],
    "print": ["print(x, text, floats, key); print(); 0", "print(*xs, sep=chars, end=chars); print(i, flush=True); 0"],
    "repr": [
        "(repr(unicode), repr(x), repr(n), repr(table), repr(row), repr(set(xs[:1])), repr(frozenset(xs[:1])))",
        "repr(({abs(u): [v]}, (u, i), deque(floats), {i: u}.items(), {abs(u)}))",
        "loop: list[object] = [i]; loop.append({j: (loop,)}); repr(loop)",
    ],
    "reversed": ["(list(reversed(xs)), list(reversed(text)), list(reversed(table)))", "list(reversed(left))"],
    "round": ["round(x)", "round(x, i)", "round(u, i)", "round(n, i)", "round(x, i * 50)", "round(left, start)"],
    "sorted": [
        "(sorted(floats, reverse=flag), sorted(many), sorted(text), sorted(words, key=len, reverse=flag))",
        "log: list[int] = []; (sorted(xs, key=lambda item: noted(log, item), reverse=flag), log)",
        "sorted(many, key=lambda item: (item % 3, -item / 7, item % 2), reverse=flag)",
        "sorted([row, other_row, (i,), ()])",
        "sorted([left, right])",
    ],
    "sum": ["sum(xs, n // 2)", "sum([n, m])", "sum([flag, other_flag])", "sum([xs, ys], xs[:1])", "sum([left, right])"],
    "zip": ["list(zip(xs, text, strict=flag))", "list(zip(*pairs))", "rest = iter(xs); list(zip(rest, rest))"],
}

_STARTED = "log: list[int] = []; steps = echo(log, i); next(steps, None); "

_GENERATOR = {
    "send": _STARTED + "(outcome(lambda: steps.send(j)), outcome(lambda: steps.send(k)), list(log))",
    "throw": _STARTED + "(outcome(lambda: steps.throw(KeyError(j) if flag else IndexError())), list(steps), log)",
    "close": _STARTED + "steps.close(); (list(steps), log)",
}

_CHAINED = """
    found: object = None
    try:
        try:
            fail_if(i)
        except LookupError as first:
            raise ValueError(j) from (first if flag else None)
    except ValueError as error:
        found = repr(error.__cause__)
    found
"""

_EXCEPTION = {
    "BaseException.__notes__": "error = KeyError(); [error.add_note(word) for word in words]; error.__notes__",
    "BaseException.args": "[(one.args, str(one), repr(one)) for one in (KeyError(*words), ValueError(*xs))]",
    "BaseException.__cause__": _CHAINED,
    "BaseException.add_note": "error = ValueError(i); error.add_note(text); str(error)",
    "StopIteration.value": """
        steps = echo([], i)
        found: object = None
        try:
            while True:
                next(steps)
        except StopIteration as end:
            found = end.value
        found
    """,
}

_COPY = {
    "copy": [
        "box = Box(xs); twin = copy.copy(box); twin.items.append(i); (twin, twin is box)",
        "[copy.copy(one) for one in (table, tally, ordered, queue, group, frozen, row, key, span)]",
    ],
    "deepcopy": [
        "twins = copy.deepcopy([Box(xs), Box(xs)]); twins[0].items.append(i); twins",
        "copy.deepcopy([table, tally, ordered, queue, group, frozen, row, key, span])",
        "twin = copy.deepcopy((xs, queue, table)); twin[0].append(i); twin[1].append(j); (twin, key in twin[2])",
        "twin = copy.deepcopy(Tally(xs)); twin.add(i); twin(j); (twin.items, copy.copy(twin)(k))",
        "twin = copy.deepcopy(rng); (twin.random(), copy.copy(rng).random())",
    ],
}

_BINARY = "add sub mul truediv floordiv mod lshift rshift and_ or_ xor matmul eq ne lt le gt ge contains getitem"
_IN_PLACE = "iadd isub imul itruediv ifloordiv imod ilshift irshift iand ior ixor imatmul"

_OPERATOR = {
    **{name: f"operator.{name}(left, right)" for name in f"{_BINARY} {_IN_PLACE}".split()},
    **{name: f"operator.{name}(left)" for name in ("abs", "neg", "pos", "invert", "inv", "index", "truth", "not_")},
    **{name: f"operator.{name}(i, size)" for name in ("pow", "ipow")},
    "itemgetter": ["sorted(pairs, key=operator.itemgetter(1))", "operator.itemgetter(i, j)(xs)"],
    "attrgetter": "(operator.attrgetter('y', 'x')(Point(i, j)), operator.attrgetter('items')(Box(xs)))",
}

CASES = [
    *cases("builtins.", _BUILTINS),
    *cases("builtins.", {"sum": ["float(sum(floats))", "float(sum(item for item in floats))"]}, since=(3, 12)),
    *cases("Generator.", _GENERATOR),
    *cases("", _EXCEPTION),
    *cases("copy.", _COPY),
    *cases("operator.", _OPERATOR),
]
