"""Strings, formatting and JSON."""

import string

from tests.runtime.case import Case, cases

_BY_CHARACTER = ("lower", "upper", "capitalize", "casefold", "swapcase", "title")
_TESTS = [name for name in dir(str) if name.startswith("is")]

_METHODS = {
    **{name: f"unicode.{name}()" for name in _BY_CHARACTER},
    **{name: f"(unicode.{name}(), [one.{name}() for one in unicode])" for name in _TESTS},
    **{
        name: [f"text.{name}(part)", f"text.{name}(part, start, stop)"]
        for name in ("count", "find", "rfind", "index", "rindex")
    },
    **{
        name: [f"(text.{name}(part), text.{name}(part, start, stop))", f"text.{name}(tuple(words), start)"]
        for name in ("startswith", "endswith")
    },
    **{name: f"(text.{name}(chars), unicode.{name}())" for name in ("strip", "lstrip", "rstrip")},
    **{name: [f"text.{name}(chars, i)", f"unicode.{name}(maxsplit=i)"] for name in ("split", "rsplit")},
    **{name: f"text.{name}(part)" for name in ("partition", "rpartition", "removeprefix", "removesuffix")},
    **{name: [f"text.{name}(i + 7)", f"text.{name}(i + 7, part)"] for name in ("center", "ljust", "rjust")},
    "__new__": ["(str(x), str(n), str(flag), str(floats), str())", "str(key)"],
    "__len__": "len(text)",
    "__contains__": "part in text",
    "__mul__": "(text * i, i * text, text * flag)",
    "replace": ["text.replace(part, other_part, i)", "text.replace(part, '$&')"],
    "splitlines": "unicode.splitlines(flag)",
    "join": ["part.join(words)", "part.join(text)", "part.join([left, right])"],
    "zfill": "numeral.zfill(i)",
    "expandtabs": "text.replace('a', '\\t').expandtabs(i)",
    "maketrans": ["str.maketrans(part, other_part, text)", "str.maketrans({part: other_part})"],
    "translate": "text.translate({97: part, 98: None, 44: i + 100})",
    "format": ["template.format(x, text, xs, w=i + 7)", "'{0!r:>9}{a:.2f}{0}'.format(text, a=u)"],
    "format_map": "template.format_map({'w': u})",
}

_FORMATTING = {
    "subscripts": ["text[i]", "text[start:stop:step]", "text[start:stop]"],
    "ordering": "(text < other_text, text <= other_text, text > other_text, sorted(words), min(text, other_text))",
    "specs": [
        "format(n, int_spec)",
        "format(flag, int_spec)",
        "format(x, float_spec)",
        "format(u, float_spec)",
        "format(text, text_spec)",
        "'=' + format(key, text_spec)",
        "f'{x:.0f} {x:.1f} {x:.2f} {u:.0f} {u:.2f} {u:.25f} {n:.1f}'",
        "f'{n:03d} {i:02d} {flag:02d} {n:,} {u:+8.1%} {text!r:^12} {unicode!a}'",
    ],
    "percent": [
        "percent_int % i",
        "percent_int.replace('c', 'd') % n",
        "percent_float % x",
        "percent_text % part",
        "'%*.*f|%s|%r' % (i, j, u, v, text)",
        "'%(a)s %(b)5.1f' % {'a': u, 'b': v}",
    ],
}

_JSON = {
    "loads": ["json.loads(document)", "json.loads(scraps)", "json.loads(document, object_hook=len)"],
    "dumps": [
        "json.dumps(json.loads(document))",
        "json.dumps(json.loads(document), indent=start, sort_keys=flag, ensure_ascii=other_flag)",
        "json.dumps(json.loads(document), separators=(part, ':'), indent=chars, allow_nan=flag)",
        "json.dumps({abs(x): floats})",
        "json.dumps(table, skipkeys=flag)",
        "json.dumps([left], default=repr if flag else None)",
    ],
}

_CAUGHT = """
    found: object = None
    try:
        json.loads(document[:size] + 'x')
    except json.JSONDecodeError as error:
        found = error.{}
    found
"""

_TRAILING_COMMA = """
    found = ""
    try:
        json.loads("[1 ," + " " * i + "]" if flag else '{"a": 1,}')
    except json.JSONDecodeError as error:
        found = str(error)
    found
"""

CASES = [
    *cases("str.", _METHODS),
    *cases("", _FORMATTING),
    *cases("string.", {name: f"string.{name}" for name in string.__all__ if name.islower() and name != "capwords"}),
    *cases("string.", {"capwords": ["string.capwords(unicode)", "string.capwords(text, chars)"]}),
    *cases(
        "", {"grouped fraction": [f"format({each}, grouped_spec)" for each in ("x", "u", "n", "text")]}, since=(3, 14)
    ),
    *cases("json.", _JSON),
    Case("trailing comma", _TRAILING_COMMA, since=(3, 13)),
    *cases("JSONDecodeError.", {name: _CAUGHT.format(name) for name in ("msg", "doc", "pos", "lineno", "colno")}),
]
