"""Inference passes over the plain rows of a long table, and still follows the odd ones."""

from tests.support.parity import assert_same


def rows(row):
    return ", ".join(row.format(at) for at in range(40))


def test_one_odd_row_in_a_long_table_keeps_its_own_values(tmp_path):
    source = f"""
PLAIN = [{rows('({0}, "a", {0}.0)')}]
WHOLE = [{rows("({0}, {0}.0)")}, (40, 2)]
MIXED = [{rows("[{0}]")}, ["x"]]
PRICES = {{{rows('"k{0}": {0}.0')}, "odd": 3}}
GROWN = [{rows("{0}.0")}]
GROWN.append(7)


def run() -> str:
    shown: list[object] = [PLAIN[2], WHOLE[2], WHOLE[40], MIXED[2], MIXED[40], PRICES["k2"], PRICES["odd"], GROWN[-2:]]
    return repr(shown)
"""
    assert assert_same(source, tmp_path) == "[(2, 'a', 2.0), (2, 2.0), (40, 2), [2], ['x'], 2.0, 3, [39.0, 7]]"
