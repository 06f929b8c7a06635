import base64
import itertools
import json
import runpy
import subprocess
import traceback

import pytest

from gridbuild.bundle.scripts import compile_and_bundle
from gridbuild.bundle.tools import find_node
from gridbuild.compiler.program import Program
from gridbuild.support.sourcemaps import SourceMap, inline_map
from gridbuild.support.tracebacks import ScriptError, python_traceback

RULES = """\
class Board:
    def step(self) -> None:
        self.cells = [fall(cell) for cell in self.cells]
def fall(cell: int) -> int:
    return fall(cell)
Board().step()
"""


def source_map(contents=True):
    """Script line 1 is the runtime; lines 2, 3 and 4 are lines 3, 5 and 6 of the rules; line 5 is the engine."""
    sources = ["../node_modules/three/a.js", "../../games/a/rules.py", "gridbuild/engine/_time/loop.py"]
    texts = {"sourcesContent": ["", RULES, "pass"]} if contents else {}
    return json.dumps({"sources": sources, "mappings": "AAAA;ACEA;AAEA;AACA;ACLA", **texts})


def v8_stack(*places):
    return "Error\n" + "\n".join(f"    at x (http://localhost:1/a%20(b)/game.js:{place})" for place in places)


EXPECTED = """\
Traceback (most recent call last):
  File "games/a/rules.py", line 6, in <module>
    Board().step()
  File "games/a/rules.py", line 3, in step
    self.cells = [fall(cell) for cell in self.cells]
  File "games/a/rules.py", line 5, in fall
    return fall(cell)
KeyError: 'x'"""


@pytest.mark.parametrize(
    "stack",
    [
        v8_stack("1:1", "3:1", "2:9", "2:1", "5:1", "4:1"),
        "\n".join(
            f"{name}@http://localhost:1/game.js:{line}:1" for name, line in [("f", 3), ("", 2), ("module code", 4)]
        ),
    ],
)
def test_only_the_games_frames_are_shown(stack):
    assert str(python_traceback(ScriptError("KeyError", "'x'", stack), {"game.js": source_map()})) == EXPECTED


def test_sources_are_read_from_the_project_when_the_map_has_none(tmp_path):
    (tmp_path / "games/a").mkdir(parents=True)
    (tmp_path / "games/a/rules.py").write_text(RULES, encoding="utf-8-sig", newline="\r\n")
    error = ScriptError("KeyError", "'x'", v8_stack("3:1", "2:1", "4:1"))
    assert str(python_traceback(error, {"game.js": source_map(contents=False)}, tmp_path)) == EXPECTED


def test_endless_recursion_is_folded():
    error = ScriptError("RangeError", "Maximum call stack size exceeded", v8_stack(*["3:1"] * 10))
    text = str(python_traceback(error, {"game.js": source_map()}))
    assert text.count("in fall") == 3
    assert text.endswith("[Previous line repeated 7 more times]\nRecursionError: maximum recursion depth exceeded")


@pytest.mark.parametrize("mappings", ["AAGA;AACA", "AAAA;AAIA"], ids=["def", "class"])
def test_an_overflow_on_the_way_into_a_function_adds_no_frame(mappings):
    mapping = json.dumps({"sources": ["games/a/rules.py"], "sourcesContent": [RULES], "mappings": mappings})
    error = ScriptError("RangeError", "Maximum call stack size exceeded", v8_stack("1:1", "2:1", "2:1"))
    frames = python_traceback(error, {"game.js": mapping}).frames
    assert [(frame.name, frame.lineno) for frame in frames] == [("fall", 5)] * 2


def test_a_message_that_looks_like_a_stack_adds_no_frame():
    message = "first\n    at x (http://localhost:1/game.js:3:1)"
    error = ScriptError("ValueError", message, f"ValueError: {message}")
    assert python_traceback(error, {"game.js": source_map()}).frames == []


def test_places_that_no_map_knows_leave_the_summary():
    error = ScriptError("Stop", "", v8_stack("99:1", "0:0") + "\n    at other.js:3:1\n    at Array.map (<anonymous>)")
    assert str(python_traceback(error, {"game.js": source_map()})) == "Stop"


def test_a_column_picks_its_segment():
    mapping = SourceMap(json.dumps({"sources": ["a.py"], "mappings": "AAAA,UAgBA,K"}))
    assert [mapping.find(1, column).line for column in (1, 10, 11, 15)] == [1, 1, 17, 17]
    assert mapping.find(1, 16) is None


def test_an_inline_map_is_found():
    encoded = base64.b64encode(source_map().encode()).decode()
    assert inline_map(f"run();\n//# sourceMappingURL=data:application/json;base64,{encoded}\n") == source_map()
    assert inline_map("run();\n//# sourceMappingURL=game.js.map\n") is None


PROGRAM = """\
class Cell:
    def __init__(self, depth: int) -> None:
        self.below = [
            Cell(depth - 1)
            for _ in range(1 if depth else 0)
        ]
        self.share = 1 // depth

def descend(steps: int) -> int:
    if steps:
        return descend(steps - 1)
    return len(sorted([1, 1], key=lambda depth: Cell(depth).share))

def run() -> int:
    return descend(2)
"""
THROW_IN_NODE = """
import("./cells.mjs").then(({ run }) => run()).catch((e) => console.log(JSON.stringify([e.name, e.message, e.stack])))
"""


@pytest.mark.parametrize("mode", ["readable", "publish"])
def test_a_compiled_program_gives_cpythons_frames(tmp_path, mode):
    source = tmp_path / "cells.py"
    source.write_text(PROGRAM)
    with pytest.raises(ZeroDivisionError) as raised:
        runpy.run_path(str(source))["run"]()
    native = [frame for frame in traceback.extract_tb(raised.tb) if frame.filename == str(source)]
    # Before 3.12 a comprehension had a frame of its own, whose line is the one that later versions show.
    for outer, frame in itertools.pairwise(native):
        if frame.name == "<listcomp>":
            frame.name, outer.name = outer.name, None

    (script,) = compile_and_bundle([Program(source, exports=True)], mode)
    (tmp_path / "cells.mjs").write_text(script.code, encoding="utf-8")
    command = [find_node(), "--stack-trace-limit=200", "-e", THROW_IN_NODE]
    error = ScriptError(*json.loads(subprocess.run(command, cwd=tmp_path, capture_output=True, check=True).stdout))
    frames = python_traceback(error, {"cells.mjs": script.source_map}, tmp_path).frames
    assert [(frame.name, frame.lineno) for frame in frames] == [(one.name, one.lineno) for one in native if one.name]


def test_a_cause_comes_first_and_a_malformed_report_is_no_error():
    chain = [{"name": "Jam", "message": "stuck", "stack": ""}, {"name": "KeyError", "message": "'x'", "stack": ""}]
    cause, _, error = str(python_traceback(ScriptError.reported(chain), {})).split("\n\n")
    assert (cause, error) == ("KeyError: 'x'", "Jam: stuck")
    assert [ScriptError.reported(report) for report in (None, [], [3], [{"name": 3}], "text")] == [None] * 5
