"""Lists, tuples, ranges, dicts, sets and the collections module."""

from tests.runtime.case import Case, cases


def comparisons(a, b):
    return f"({', '.join(f'{a} {symbol} {b}' for symbol in ('==', '!=', '<', '<=', '>', '>='))})"


def searches(name):
    return {
        "count": f"{name}.count(i)",
        "index": [f"{name}.index(i)", f"{name}.index({name}[0], j, k)"],
    }


def changes(name):
    return {
        "__len__": f"len({name})",
        "append": f"{name}.append(i); {name}.append(j); {name}",
        "clear": f"{name}.clear(); {name}",
        "copy": f"twin = {name}.copy(); twin.append(i); twin",
        "extend": [f"{name}.extend(span); {name}", f"{name}.extend({name}); {name}"],
        "insert": f"{name}.insert(i, j); {name}",
        "remove": f"{name}.remove(i); {name}",
        "reverse": f"{name}.reverse(); {name}",
    }


_LIST = {
    **searches("xs"),
    **changes("xs"),
    "__new__": ["(list(text), list(span), list(table), list(row), list(queue))", "list(left)"],
    "__contains__": ["(i in xs, key in keys, flag in xs, part in words)", "((i, j) in pairs, keys.count(key))"],
    "__getitem__": ["xs[i]", "xs[flag]", "list(map(xs.__getitem__, ys))", "xs[start:stop:step]", "xs[start:stop]"],
    "__add__": "xs + ys",
    "__mul__": "(xs * i, i * xs)",
    "pop": ["xs.pop()", "xs.pop(i)"],
    "sort": [
        "pairs.sort(reverse=flag); pairs",
        "many.sort(key=lambda item: item % 5, reverse=flag); many",
        "xs.sort(key=lambda item: -item * len(xs)); xs",
    ],
    "assignment": [
        "xs[i] = j; xs",
        "del xs[i]; xs",
        "xs[start:stop:step] = ys; xs",
        "xs[start:stop] = xs; xs",
        "del xs[start:stop:step]; xs",
    ],
    "comparison": comparisons("xs", "ys"),
}

_TUPLE = {
    **searches("row"),
    "__new__": "(tuple(xs), tuple(text), tuple(Point(i, j)), tuple([size]))",
    "__getitem__": ["row[i]", "row[start:stop:step]", "list(map(row.__getitem__, xs))"],
    "operators": ["(row + other_row, row * i, len(row), i in row)", comparisons("row", "other_row")],
}

_RANGE = {
    "__new__": ["(range(i), range(i, j), range(i, j, k))", "(list(span), len(span), list(reversed(span)))"],
    **{name: f"span.{name}" for name in ("start", "stop", "step")},
    "count": "span.count(i)",
    "index": "span.index(i)",
    "operators": ["span[i]", "span[start:stop:step]", "(i in span, span == other_span, len({span, other_span}))"],
}

_SLICE = {
    "__new__": ["(slice(stop), slice(start, stop))", "xs[slice(start, stop, step)]"],
    **{name: f"slice(start, stop, step).{name}" for name in ("start", "stop", "step")},
    "indices": "slice(start, stop, step).indices(i)",
}

_DEQUE = {
    **searches("queue"),
    **changes("queue"),
    "__new__": ["deque(xs, start)", "deque(many)"],
    "maxlen": "queue.maxlen",
    "appendleft": "queue.appendleft(i); queue",
    "extendleft": "queue.extendleft(many); queue",
    "pop": "queue.pop()",
    "popleft": "queue.popleft()",
    "rotate": "queue.rotate(i); queue.rotate(); queue",
    "operators": [
        "queue[i]",
        "queue[i] = j; del queue[k]; queue",
        "(queue + other_queue, queue * i, i in queue, list(reversed(queue)), bool(queue))",
        comparisons("queue", "other_queue"),
        "for item in queue:\n    queue.append(item)\nqueue",
    ],
}

_DICT = {
    "__new__": ["(dict(pairs), dict(table), dict({'a': i}, b=j), dict(zip(keys, xs)))", "{**table, **other_table}"],
    "__len__": "len(table)",
    "__contains__": ["key in table", "left in table"],
    "__getitem__": ["table[key]", "list(map(table.__getitem__, table))"],
    "assignment": ["table[key] = i; table", "del table[key]; table[key] = i; table"],
    "many_keys": """
        cells = {(a, b): a for a in many[:40] for b in xs}
        for a, b in list(cells)[:: size + 1]:
            del cells[a, b]
        (len(cells), [cells.get((a, b)) for a in range(23) for b in xs])
    """,
    "clear": "table.clear(); table[key] = i; table",
    "copy": "twin = table.copy(); twin[key] = i; (twin, tally.copy(), ordered.copy())",
    "fromkeys": "(dict.fromkeys(keys), dict.fromkeys(text, i))",
    "get": "(table.get(key), table.get(key, i), tally.get(j))",
    "items": ["(table.items(), list(reversed(table.items())), (key, 1) in table.items())"],
    "keys": ["(table.keys(), len(table.keys()), table.keys() == other_table.keys(), table.keys() <= group)"],
    "values": "(table.values(), list(table.values()), i in table.values())",
    "pop": ["table.pop(key)", "([table.pop(one, None) for one in keys], [one in table for one in keys])"],
    "popitem": "first = table.popitem(); table[key] = i; (first, table.popitem(), table.popitem())",
    "setdefault": "[table.setdefault(one, i) for one in keys]",
    "update": ["table.update(other_table); table", "table.update(zip(keys, xs)); table"],
    "operators": [
        "(table | other_table, table == other_table, table == dict(reversed(table.items())))",
        *(f"dict(pairs).keys() {symbol} xs" for symbol in "&|-^"),
        "(dict(pairs).items() & pairs, set(pairs) - dict(pairs).items())",
        "counts = {i: j}\nfor one in iter(counts):\n    counts[one + 1] = counts.pop(one)\ncounts",
        "for one in table:\n    table[key] = 0\ntable",
    ],
}

_ALGEBRA = ("difference", "intersection", "union")
_RELATIONS = ("isdisjoint", "issubset", "issuperset", "symmetric_difference")


def set_reads(name):
    return {
        "__len__": f"len({name})",
        "__contains__": f"(member in {name}, key in {name})",
        "copy": f"{name}.copy()",
        **{method: f"({name}.{method}(), {name}.{method}(other_group, [member]))" for method in _ALGEBRA},
        **{method: f"({name}.{method}(other_group), {name}.{method}([member, member]))" for method in _RELATIONS},
        "operators": [
            f"({', '.join(f'{name} {symbol} other_group' for symbol in '&|-^')})",
            comparisons(name, "other_group"),
        ],
    }


_SET = {
    **set_reads("group"),
    "__new__": "(set(xs), set(text), set(keys), set(pairs))",
    "add": "group.add(key); group",
    "clear": "group.clear(); group.add(member); group",
    "discard": "group.discard(key); (member in group, key in group)",
    "remove": "group.remove(member); group",
    "pop": """
        taken = {group.pop() for _ in range(len(group))}
        group.add(member)
        (taken, group.pop(), outcome(group.pop))
    """,
    **{
        name: [f"group.{name}(other_group); group", f"group.{name}(group); group"]
        for name in ("update", "difference_update", "intersection_update", "symmetric_difference_update")
    },
}

_COUNTER = {
    "__new__": ["(Counter(text), Counter(keys), Counter(dict(pairs)), Counter(a=i))", "(repr(tally), tally[i])"],
    "elements": "list(tally.elements())",
    "most_common": "tally.most_common(start)",
    "subtract": "tally.subtract(xs); tally.subtract(other_tally); tally",
    "total": "tally.total()",
    "update": "tally.update(other_tally); tally.update(xs); del tally[i]; tally",
    "operators": [
        "(tally + other_tally, tally - other_tally, tally & other_tally, tally | other_tally, +tally, -tally)",
        comparisons("tally", "other_tally"),
        *(f"tally {symbol}= other_tally; tally" for symbol in "+-&|"),
    ],
}

_ORDERED = {
    "__new__": "(OrderedDict(pairs), ordered == OrderedDict(reversed(ordered.items())), table | ordered)",
    "fromkeys": "OrderedDict.fromkeys(keys, i)",
    "move_to_end": "ordered.move_to_end(list(ordered)[i], flag); ordered",
    "popitem": "ordered.popitem(last=flag)",
}

_DEFAULT = {
    "__new__": """
        lists: defaultdict[object, list[int]] = defaultdict(list)
        for one in keys:
            lists[one].append(i)
        (lists, lists.get(key), lists.copy()[key], repr(lists))
    """,
    "default_factory": "(defaultdict(None, table).default_factory, outcome(lambda: defaultdict(None, table)[key]))",
}

CASES = [
    *cases("list.", _LIST),
    *cases("tuple.", _TUPLE),
    *cases("range.", _RANGE),
    *cases("slice.", _SLICE),
    *cases("deque.", _DEQUE),
    *cases("dict.", _DICT),
    Case("dict_keys.isdisjoint", "table.keys().isdisjoint(keys)"),
    Case("dict_items.isdisjoint", "dict(pairs[:2]).items().isdisjoint(pairs[2:])"),
    *cases("set.", _SET),
    *cases("frozenset.", {**set_reads("frozen"), "__new__": "(frozenset(keys), group in {frozen})"}),
    *cases("Counter.", _COUNTER),
    *cases("OrderedDict.", _ORDERED),
    Case("OrderedDict.repr", "repr(ordered)", since=(3, 12)),
    *cases("defaultdict.", _DEFAULT),
]
