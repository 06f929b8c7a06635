"""A helper that is copied for each type is found however its module was imported."""

from tests.support.parity import in_node, write_module

FILES = {
    "util.py": "def clamp(v, low, high): return max(low, min(high, v))\ndef twice(x): return x + x\n",
    "other.py": "from util import clamp as limit\ndef letter(): return limit('m', 'a', 'c')\n",
    "main.py": """
import other, util
from util import *
def late():
    from util import twice as double
    return double("a"), double(1.0)
def run():
    return str([clamp(5, 0, 1), util.clamp(1.5, 0.0, 1.0), other.letter(), late(), twice(2)])
""",
}


def test_copies_are_called_across_modules(tmp_path):
    for name, text in FILES.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    assert in_node([write_module(tmp_path / "main.py", tmp_path, tmp_path)]) == ["[1, 1.0, 'c', ('aa', 2.0), 4]"]
