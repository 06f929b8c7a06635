"""The standard modules that are written in the dialect."""

from tests.runtime.case import Case, cases

# Each is tried on a Random and on the module.
_DRAWS = {
    "seed": [
        "{0}.seed(fraction); {0}.random()",
        "{0}.seed(unicode * size); {0}.random()",
        "{0}.seed(flag); {0}.random()",
    ],
    "getstate": "{0}.random(); {0}.getstate()",
    "setstate": "{0}.gauss(); saved = {0}.getstate(); first = {0}.gauss(); {0}.setstate(saved); first == {0}.gauss()",
    "random": "[{0}.random() for _ in range(size * 10)][-3:]",
    "getrandbits": "{0}.getrandbits(size - 17)",
    "randint": ["[{0}.randint(i, j) for _ in range(5)]", "{0}.randint(0, m // 2)"],
    "randrange": ["{0}.randrange(m)", "[{0}.randrange(i * 9, stop, k) for _ in range(5)]"],
    "choice": "({0}.choice(xs), {0}.choice(text), {0}.choice(span))",
    "choices": [
        "{0}.choices(text, k=i)",
        "{0}.choices(range(len(xs)), [abs(item) for item in xs], k=5)",
        "{0}.choices(xs, cum_weights=xs if flag else ys, k=3)",
    ],
    "sample": [
        "{0}.sample(xs, i)",
        "{0}.sample(range(size * 5), i * j)",
        "{0}.sample('abc', counts=[size, 2, 1], k=i)",
    ],
    "shuffle": "{0}.shuffle(many); {0}.shuffle(queue); many",
    "uniform": "{0}.uniform(u, v)",
    "triangular": "({0}.triangular(), {0}.triangular(u, v), float({0}.triangular(i, j, k)))",
}

_DISTRIBUTIONS = {
    "gauss": "[{0}.gauss(100.0, scale) for _ in range(3)]",
    "normalvariate": "[{0}.normalvariate(u, v) for _ in range(3)]",
    "expovariate": "{0}.expovariate(scale)",
    "paretovariate": "{0}.paretovariate(shape)",
    **{
        name: f"[{{0}}.{name}(shape, scale) for _ in range(3)]"
        for name in ("lognormvariate", "gammavariate", "betavariate", "weibullvariate")
    },
}


def draws(table, **options):
    for case in cases("", table):
        yield Case(f"random.Random.{case.covers}", case.code.format("rng"), **options)
        yield Case(f"random.{case.covers}", "random.seed(n); " + case.code.format("random"), **options)


_HEAPQ = {
    "heapify": "heapq.heapify(many); heapq.heapify(pairs); many",
    "heappush": "heap: list[tuple[int, int]] = []\nfor pair in pairs:\n    heapq.heappush(heap, pair)\nheap",
    "heappop": "heapq.heapify(xs); [heapq.heappop(xs) for _ in range(i)]",
    "heappushpop": "heapq.heapify(xs); heapq.heappushpop(xs, i)",
    "heapreplace": "heapq.heapify(xs); heapq.heapreplace(xs, i)",
    "merge": "list(heapq.merge(*[sorted(one, key=abs, reverse=flag) for one in (xs, ys, row)], key=abs, reverse=flag))",
    **{name: f"(heapq.{name}(i, xs, key=abs), heapq.{name}(i, pairs))" for name in ("nlargest", "nsmallest")},
}

_BISECT = {
    **{
        name: [f"bisect.{name}(sorted(xs), i)", f"bisect.{name}(sorted(xs, key=abs), i, j, stop, key=abs)"]
        for name in ("bisect", "bisect_left", "bisect_right")
    },
    **{
        name: f"xs.sort(key=abs); bisect.{name}(xs, i, key=abs); xs"
        for name in ("insort", "insort_left", "insort_right")
    },
}

_ITERTOOLS = {
    "accumulate": "(list(itertools.accumulate(floats)), list(itertools.accumulate(xs, max, initial=start)))",
    "chain": "joined = itertools.chain(xs, span); (next(joined, None), list(joined))",
    "chain.from_iterable": "list(itertools.chain.from_iterable(words))",
    "combinations": ["list(itertools.combinations(xs, i))", "list(itertools.combinations(xs, 2))"],
    "combinations_with_replacement": "list(itertools.combinations_with_replacement(xs[:3], i))",
    "compress": "list(itertools.compress(text, xs))",
    "count": "(list(zip(itertools.count(i, j), xs)), list(zip(itertools.count(u, 0.1), xs)))",
    "cycle": "list(itertools.islice(itertools.cycle(xs), size))",
    "dropwhile": "list(itertools.dropwhile(lambda item: item < i, xs))",
    "filterfalse": "(list(itertools.filterfalse(None, xs)), list(itertools.filterfalse(lambda item: item < i, xs)))",
    "groupby": [
        "[(rank, list(run)) for rank, run in itertools.groupby(xs, key=lambda item: item % 2)]",
        "[(rank, next(run)) for rank, run in itertools.groupby(text)]",
        "[(rank, list(run)) for rank, run in list(itertools.groupby(text))]",
    ],
    "islice": [
        "rest = iter(many); (list(itertools.islice(rest, start, stop, step)), next(rest, None))",
        "list(itertools.islice(xs, stop))",
    ],
    "pairwise": "list(itertools.pairwise(xs))",
    "permutations": "list(itertools.permutations(xs[:4], start))",
    "product": ["list(itertools.product(xs, part))", "list(itertools.product(xs[:2], repeat=i))"],
    "repeat": "(list(itertools.repeat(text, i)), list(zip(itertools.repeat(j), xs)))",
    "starmap": "list(itertools.starmap(lambda a, b: a - b, pairs))",
    "takewhile": "rest = iter(xs); (list(itertools.takewhile(lambda item: item < i, rest)), list(rest))",
    "tee": "first, second = itertools.tee(iter(xs)); (next(first, None), list(second), list(first))",
    "zip_longest": "list(itertools.zip_longest(xs, text, fillvalue=start))",
}

_CACHED = """
    log: list[int] = []

    @functools.{}
    def slow(a: int, b: int) -> int:
        return noted(log, a + b)

    results = [slow(a, b) for a, b in pairs + pairs[::-1]]
    results += [slow(i, b=j), slow(i, j), slow(i, b=j)]
    info = slow.cache_info()
    slow.cache_clear()
    (results, log, repr(info), slow.__name__, tuple(slow.cache_info()))
"""

_FIGURES = ("hits", "misses", "maxsize", "currsize")

_FUNCTOOLS = {
    "cache": _CACHED.format("cache"),
    "lru_cache": [_CACHED.format("lru_cache"), _CACHED.format("lru_cache(maxsize=start)")],
    "cmp_to_key": """
        def by_size(a: int, b: int) -> int:
            return abs(a) - abs(b)

        sorted(xs, key=functools.cmp_to_key(by_size))
    """,
    "partial": "log: list[int] = []; (list(map(functools.partial(noted, log), xs)), log)",
    "reduce": ["functools.reduce(lambda a, b: a - b, xs)", "functools.reduce(operator.add, words, text)"],
}

_WITH = """
    log: list[int] = []
    try:
        with {} as entered:
            {}
            fail_if(i)
            log.append(100)
    except (LookupError, ValueError) as error:
        log.append(len(type(error).__name__))
    log
"""

_STACK = "contextlib.ExitStack()"

_CONTEXTLIB = {
    "contextmanager": _WITH.format("guarded(log, mark=j)", "log.append(entered)"),
    "nullcontext": _WITH.format("contextlib.nullcontext(j)", "log.append(entered)"),
    "closing": _WITH.format("contextlib.closing(echo(log, 2))", "log.append(next(entered))"),
    "suppress": _WITH.format("contextlib.suppress(KeyError, ZeroDivisionError)", "log.append(1 // j)"),
    "ExitStack": _WITH.format(_STACK, "pass"),
    "ExitStack.enter_context": _WITH.format(
        _STACK, "log.extend([entered.enter_context(guarded(log, one)) for one in xs])"
    ),
    "ExitStack.callback": _WITH.format(_STACK, "entered.callback(noted, log, item=j); entered.callback(fail_if, k)"),
    "ExitStack.pop_all": _WITH.format(_STACK, "entered.callback(noted, log, j); entered.pop_all()"),
    "ExitStack.close": _WITH.format(_STACK, "entered.callback(noted, log, j); entered.close()"),
}

_TEMPLATE = "string.Template('$'.join(['a ', 'hp', '', ' ', '{hp}s', *words[:size % 3]]))"

_CHAIN = "first = {i: j}; chain = ChainMap(first, dict(pairs)); "

_CHAIN_MAP = [
    "(list(chain.items()), list(chain.values()), len(chain), chain.get(k), k in chain, repr(chain), chain[k])",
    "chain[k] = 1; (chain.pop(j, None), chain.setdefault(0, 5), chain.popitem(), chain.maps, chain.pop(i))",
    "child = chain.new_child(); child.update(pairs); (child.maps, child.parents == chain, chain.parents.maps)",
    "twin = chain.copy(); twin.clear(); (first, dict(twin), (twin | first).maps, (first | twin).maps, bool(twin))",
]

CASES = [
    *cases("collections.", {"ChainMap": [_CHAIN + code for code in _CHAIN_MAP]}),
    Case("string.Template", "string.Template(text).template"),
    *cases(
        "string.Template.",
        {name: f"{_TEMPLATE}.{name}({{'a': j}}, hp=i)" for name in ("substitute", "safe_substitute")},
    ),
    Case("random.Random", "random.Random(text).random()"),
    *draws(_DRAWS),
    *draws(_DISTRIBUTIONS, roughly=True),
    *cases("heapq.", _HEAPQ),
    *cases("bisect.", _BISECT),
    *cases("itertools.", _ITERTOOLS),
    Case("itertools.batched", "list(itertools.batched(xs, i))", since=(3, 12)),
    *cases("functools.", _FUNCTOOLS),
    *cases("CacheInfo.", {name: _CACHED.format("lru_cache(3)") + f"    info.{name}" for name in _FIGURES}),
    *cases("contextlib.", _CONTEXTLIB),
]
