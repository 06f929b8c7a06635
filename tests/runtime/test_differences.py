"""The differences from CPython that docs/library.md admits."""

from tests.support.parity import in_node, write_module

SOURCE = """
def run() -> list[str]:
    return [repr({-0.0: ""}), repr({-0.0})]
"""


def test_negative_zero_as_a_key(tmp_path):
    path = tmp_path / "differences.py"
    path.write_text(SOURCE, encoding="utf-8")
    assert in_node([write_module(path, tmp_path)]) == [["{0.0: ''}", "{0.0}"]]
