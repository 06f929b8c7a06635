"""The names that a case may use as operands, and how values for each are generated."""

import json
from dataclasses import dataclass

from hypothesis import strategies as st


@dataclass(frozen=True)
class Operand:
    """Data of type `annotation` is sent to both sides; `build`, if given, makes the operand of that `data`."""

    annotation: str
    strategy: st.SearchStrategy
    build: str = ""


def joined(*parts):
    return st.tuples(*parts).map("".join)


def one_of(*choices):
    return st.sampled_from(choices)


def pieces(*choices, most=6):
    return st.lists(one_of(*choices), max_size=most).map("".join)


SMALL = st.integers(-7, 7)
NEAR_POWERS = st.builds(
    lambda sign, power, off: sign * (2**power - off), one_of(1, -1), one_of(16, 31, 32, 33, 52, 53), one_of(1, 2)
) | one_of(2**31, -(2**31), 2**32, 2**52)
WHOLE = SMALL | st.integers(-1000, 1000) | NEAR_POWERS | st.integers(1 - 2**53, 2**53 - 1)
EIGHTHS = st.integers(-4000, 4000).map(lambda count: count / 8)
DECIMALS = st.builds(lambda count, places: count / 10**places, st.integers(-(10**6), 10**6), st.integers(0, 7))
MODERATE = EIGHTHS | DECIMALS | st.floats(-1e6, 1e6)
REAL = MODERATE | st.floats() | one_of(0.0, -0.0, 1.0, -1.0, 0.5, 1e16, 1e22, 1e23, float("inf"), float("nan"))
# Where no type says otherwise, a whole float is taken for an int.
FRACTIONAL = MODERATE.filter(lambda x: x % 1 != 0)

TEXT = pieces(*"aab, \n😀\uffff", most=8)
PART = pieces(*"ab, 😀", most=2)
UNICODE = pieces(
    *"aZ1_ '\"\\\t\n\r\x0b\x1c\x1f\x7f\x85\xa0\xad\u2028\u3000\ufeff\u200b\u0301\u0345\ue000\U000e0001😀",
    *"ßẞſİıŉǄǅǆǲǰΣσςΐµᾳᾈᾲᾷﬁﬃևაᏸꭰⅧⓐ²½٣一𐐀𐐨$",
    "\r\n",
) | pieces(*"aB Σ'1")

SPEC = joined(
    one_of("", "", "", "<", ">", "^", "=", "*<", "0>", "0=", "😀^"),
    one_of("", "", "+", "-", " "),
    one_of("", "", "", "", "z"),
    one_of("", "", "#"),
    one_of("", "", "0"),
    one_of("", "1", "8", "12", "21"),
    one_of("", "", ",", "_"),
)
PRECISION = one_of("", "", ".0", ".1", ".2", ".3", ".17", ".40", ".120")
PERCENT = joined(one_of("%", "a%%%"), pieces(*"-+ #0", most=3), one_of("", "1", "9"), one_of("", ".", ".0", ".3"))

JSON_DATA = st.recursive(
    st.none() | st.booleans() | WHOLE | FRACTIONAL | UNICODE | one_of(float("inf"), float("nan")),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(PART | one_of("10", "2", "__proto__"), inner, max_size=3)
    ),
    max_leaves=6,
)
JSON_TEXT = JSON_DATA.map(json.dumps)
JSON_SCRAPS = pieces(*'[]{}:," \n\\-0.e', '"a"', "1", "null", "true", "NaN", "\\u00e9", "\\u12", "😀", most=7)

INTS = st.lists(SMALL, max_size=7)
PAIRS = st.lists(st.lists(st.integers(-1, 2), min_size=2, max_size=2), max_size=7)
# A code picks a value in key_of(), member_of() or value_of() of the preamble.
CODE_COUNT = 40
CODE = st.integers(0, CODE_COUNT - 1)
CODES = st.lists(CODE, max_size=7)

_KINDS = {
    "i j k": Operand("int", SMALL),
    "n m": Operand("int", WHOLE),
    "size": Operand("int", st.integers(0, 70)),
    "start stop step": Operand("int | None", st.none() | SMALL),
    "flag other_flag": Operand("bool", st.booleans()),
    "x y": Operand("float", REAL),
    "u v": Operand("float", MODERATE),
    "fraction": Operand("float", FRACTIONAL),
    "unit": Operand("float", st.floats(-1.25, 1.25)),
    "shape scale": Operand("float", one_of(0.0, 1.0) | st.floats(0.2, 5)),
    "text other_text": Operand("str", TEXT),
    "part other_part": Operand("str", PART),
    "chars": Operand("str | None", st.none() | PART),
    "unicode": Operand("str", UNICODE),
    "numeral": Operand("str", pieces(*"0019_-+. ef٣\xa0", "0x", "0b", "0o", "inf", "NaN", "inity", most=4)),
    "base": Operand("int", one_of(0, 0, 1, 2, 8, 10, 16, 36, 37)),
    "int_spec": Operand("str", joined(SPEC, one_of("", "", "", ".2"), one_of("", *"ddbcoxXnfe%s"))),
    "float_spec": Operand("str", joined(SPEC, PRECISION, one_of("", "", *"eEfFgGn%d"))),
    "grouped_spec": Operand("str", joined(SPEC, one_of(".", ".0", ".4", ".9"), one_of(*",_"), one_of("", *"efgn%dxs"))),
    "text_spec": Operand("str", joined(one_of("", "<", "^", "😀>", "0", "=", "+"), one_of("", "7"), PRECISION)),
    "percent_int": Operand("str", joined(PERCENT, one_of(*"diuoxXsrfgcy", "", "d%d"))),
    "percent_float": Operand("str", joined(PERCENT, one_of(*"eEfFgGsrd"))),
    "percent_text": Operand("str", joined(PERCENT, one_of(*"sracd"))),
    "template": Operand(
        "str", pieces("{}", "{0}", "{1!r}", "{2[0]}", "{w}", "{q}", "{{", "}}", "{:>{w}}", "{0:5}", "a", "{9}", most=3)
    ),
    "document": Operand("str", JSON_TEXT),
    "scraps": Operand("str", JSON_SCRAPS),
    "xs ys": Operand("list[int]", INTS),
    "many": Operand("list[int]", st.lists(SMALL, max_size=9), "[(a * 37 + b) % 23 for a in data for b in range(30)]"),
    "floats": Operand(
        "list[float]",
        st.lists(MODERATE | one_of(0.1, 1e100, -1e100, 1e-100), max_size=7),
        "[each * 1.0 for each in data]",
    ),
    "words": Operand("list[str]", st.lists(PART, max_size=5)),
    "row other_row": Operand("list[int]", INTS, "tuple(data)"),
    "pairs": Operand("list[list[int]]", PAIRS, "[(pair[0], pair[1]) for pair in data]"),
    "span other_span": Operand(
        "list[int]", st.lists(SMALL, min_size=3, max_size=3), "range(data[0], data[1], data[2] % 5 - 2 or 1)"
    ),
    "queue other_queue": Operand("list[int]", INTS, "rotated(data)"),
    "key": Operand("int", CODE, "key_of(data)"),
    "keys": Operand("list[int]", CODES, "[key_of(code) for code in data]"),
    "table other_table": Operand("list[int]", CODES, "{key_of(code): code % 3 for code in data}"),
    "ordered": Operand("list[int]", CODES, "OrderedDict([(key_of(code), code) for code in data])"),
    "group other_group": Operand("list[int]", CODES, "{member_of(code) for code in data}"),
    "frozen": Operand("list[int]", CODES, "frozenset([member_of(code) for code in data])"),
    "member": Operand("int", CODE, "member_of(data)"),
    "tally other_tally": Operand("list[int]", INTS, "Counter({n % 4: n // 2 for n in data})"),
    "left right": Operand("int", CODE, "value_of(data)"),
    "rng": Operand("int", WHOLE, "random.Random(data)"),
}

OPERANDS = {name: operand for names, operand in _KINDS.items() for name in names.split()}
