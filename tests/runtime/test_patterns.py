"""Random patterns of `re`, translated in the game, give CPython's results or say that they cannot."""

import gzip
from pathlib import Path

from tests.support.parity import compile_files, in_cpython, in_node, write_module

PROGRAM = Path(__file__).with_name("random_patterns.py")


def test_a_random_pattern_matches_as_in_cpython_or_raises(tmp_path):
    expected = in_cpython(PROGRAM).split("\n")
    (text,) = in_node([write_module(PROGRAM, tmp_path)])
    answered = [pair for pair in zip(text.split("\n"), expected, strict=True) if not pair[0].endswith("unsupported")]
    assert [pair for pair in answered if pair[0] != pair[1]][:5] == []
    assert len(answered) > 0.85 * len(expected)


def test_only_a_computed_pattern_brings_the_translator(tmp_path):
    paths = [tmp_path / "constant.py", tmp_path / "computed.py"]
    for path, pattern in zip(paths, ["r'(\\d+)d'", "text"], strict=True):
        path.write_text(f"import re\ndef run(text: str) -> bool:\n    return bool(re.match({pattern}, text, re.I))\n")
    constant, computed = (script.code for script in compile_files(paths))
    assert "unbalanced" in computed
    assert "unbalanced" not in constant
    assert len(gzip.compress(constant.encode())) < len(gzip.compress(computed.encode())) / 3
