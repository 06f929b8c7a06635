"""The pytest plugin: the `open_game` and `gridbuild_browser` fixtures, and the `both_runtimes` marker.

pytest loads it in every project, so all else is imported only when a test asks for it. That is also why it lies
outside gridbuild.testing, whose `__init__` imports the public types.
"""

from collections.abc import Generator, Iterator
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from playwright.sync_api import Browser

    from gridbuild.testing import OpenGame, visit
    from gridbuild.testing.arcade import Arcade

_MARKER = "both_runtimes"
_RUNTIME = "_gridbuild_runtime"
_VISIT: "pytest.StashKey[visit.Visit]" = pytest.StashKey()


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", f"{_MARKER}: run this test under CPython, and again compiled to JavaScript")


@pytest.fixture(scope="session")
def gridbuild_browser() -> Iterator["Browser"]:
    """The Playwright browser that `open_game` uses, started once for the whole run."""
    from contextlib import ExitStack

    from gridbuild.testing.browser import open_browser
    from gridbuild.testing.visit import plain_failures

    with ExitStack() as stack:
        with plain_failures():
            browser = stack.enter_context(open_browser())
        yield browser


@pytest.fixture(scope="session")
def _gridbuild_arcade(gridbuild_browser: "Browser") -> Iterator["Arcade"]:
    from gridbuild.testing.arcade import Arcade

    with Arcade(gridbuild_browser) as arcade:
        yield arcade


@pytest.fixture
def open_game(request: pytest.FixtureRequest) -> Iterator["OpenGame"]:
    """Open a game, in a browser or under CPython: `game = open_game("snake", seed=1, size="portrait")`."""
    from gridbuild.testing.visit import Visit

    request.node.stash[_VISIT] = Visit(lambda: request.getfixturevalue("_gridbuild_arcade"), request.node)
    yield request.node.stash[_VISIT].open_game
    request.node.stash[_VISIT].close()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item: pytest.Item) -> Generator[None, None, None]:
    __tracebackhide__ = True
    yield
    if _VISIT in item.stash:
        item.stash[_VISIT].raise_last_faults()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item: pytest.Item) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    report = yield
    if report.failed and report.when != "teardown" and _VISIT in item.stash:
        report.sections += item.stash[_VISIT].evidence()
    return report


@pytest.hookimpl(wrapper=True)
def pytest_generate_tests(metafunc: pytest.Metafunc) -> Generator[None, None, None]:
    if not metafunc.definition.get_closest_marker(_MARKER):
        return (yield)
    for mark in metafunc.definition.iter_markers("parametrize"):
        # The rows are read a second time, to tell which of them an item was given.
        if len(mark.args) > 1 and isinstance(mark.args[1], Iterator):
            object.__setattr__(mark, "args", (mark.args[0], list(mark.args[1]), *mark.args[2:]))
    yield
    metafunc.fixturenames.append(_RUNTIME)
    metafunc.parametrize(_RUNTIME, ["cpython", "javascript"])


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem: pytest.Function) -> bool | None:
    __tracebackhide__ = True
    if pyfuncitem.get_closest_marker(_MARKER) and not _runtime(pyfuncitem):
        pytest.fail(f"`{_MARKER}` came too late to make a second item: put it on the test itself", pytrace=False)
    if _runtime(pyfuncitem) != "javascript":
        return None
    from gridbuild.testing.javascript.runner import run_item

    run_item(pyfuncitem, [item for item in pyfuncitem.session.items if _runtime(item) == "javascript"])
    return True


def _runtime(item: pytest.Item) -> object:
    callspec = getattr(item, "callspec", None)
    return callspec and callspec.params.get(_RUNTIME)
