"""Compiled code gives CPython's results on Firefox's and WebKit's engines too."""

import pytest

from gridbuild.server.static import StaticServer
from gridbuild.support.diagnostics import render
from gridbuild.support.sourcemaps import inline_map
from gridbuild.support.tracebacks import ScriptError, python_traceback
from tests.support.cases import RUNNING, case_id, compiled, expected
from tests.support.parity import compile_files

RUN = """
const [url, done] = arguments;
import(url).then((module) => module.run()).then(done, ({ name, message, stack }) => done({ name, message, stack }));
"""


def outcome(browser, script):
    assert script.code, render(script.diagnostics)
    with StaticServer({"index.html": b"<!doctype html>", "case.js": script.code.encode()}) as server:
        browser.get(server.url)
        return browser.execute_async_script(RUN, f"{server.url}case.js")


def script_of(text, folder, mode="publish"):
    (folder / "case.py").write_text(text, encoding="utf-8")
    return compile_files([folder / "case.py"], mode=mode)[0]


@pytest.fixture(scope="module")
def site():
    files = {f"{case_id(case)}.js": compiled(case.parent)[case].code.encode() for case in RUNNING}
    with StaticServer({"index.html": b"<!doctype html>", **files}) as server:
        yield server.url


@pytest.mark.parametrize("case", RUNNING, ids=case_id)
def test_same_result_as_cpython(browser, site, case):
    if browser.current_url != site:
        browser.get(site)
    assert browser.execute_async_script(RUN, f"{site}{case_id(case)}.js") == expected(case)


LIMITS = """
from collections.abc import Callable
from typing import Any

def down(n: int) -> int:
    return down(n)

def ping(other: Any) -> Any:
    return other(ping) if other else None

class Echo:
    def say(self, n: int) -> bool:
        return n < 0 or self.say(n)

def doubled() -> str:
    text = "ab"
    while True:
        text += text

def raised(action: Callable[[], object]) -> str:
    try:
        action()
    except Exception as error:
        return type(error).__name__
    return "nothing"

def run() -> str:
    endless = [lambda: down(1), lambda: ping(ping), lambda: Echo().say(1)]
    large = [doubled, lambda: "ab" * 2**40, lambda: "a".ljust(2**40), lambda: [0] * 2**40]
    return f"{[raised(each) for each in endless]} {[raised(each) for each in large]}"
"""


def test_the_engines_limits_are_pythons_errors(browser, tmp_path):
    assert outcome(browser, script_of(LIMITS, tmp_path)) == f"{['RecursionError'] * 3} {['MemoryError'] * 4}"


FAILING = """\
class Ship:
    @property
    def speed(self) -> int:
        return self.look_up("speed")
    def look_up(self, key: str) -> int:
        return {"mass": 1}[key]
def run() -> int:
    return Ship().speed
"""


def test_a_traceback_has_every_frame(browser, tmp_path):
    script = script_of(FAILING, tmp_path, "readable")
    error = ScriptError(**outcome(browser, script))
    traceback = python_traceback(error, {"case.js": script.source_map or inline_map(script.code)}, tmp_path)
    assert [(frame.name, frame.lineno) for frame in traceback.frames] == [("run", 8), ("speed", 4), ("look_up", 6)]
