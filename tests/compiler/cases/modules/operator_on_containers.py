"""The functions of operator that call, search and change."""

import operator


def greet(name: str, *, mark: str = ".") -> str:
    return name + mark


def run() -> str:
    items, table = [1, 2, 1], {"a": 1}
    operator.setitem(table, "b", 2)
    operator.delitem(table, "a")
    same = operator.iconcat(items, (3,))
    out = [table, operator.is_(same, items), operator.is_not(same, None), operator.countOf(items, 1)]
    out += [operator.indexOf(iter(items), 3), operator.concat("a", "b"), operator.call(greet, "hi", mark="!")]
    out += [operator.methodcaller("split", ",", maxsplit=1)("a,b,c")]
    return str(out)
