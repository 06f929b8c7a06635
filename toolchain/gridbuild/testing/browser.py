"""Finds a Chromium on this machine and starts it with Playwright."""

import contextlib
import os
import shutil
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from gridbuild.support.diagnostics import GridbuildError

if TYPE_CHECKING:
    from playwright.sync_api import Browser

_SETTING = "GRIDBUILD_BROWSER"
_COMMANDS = ("chromium", "google-chrome", "google-chrome-stable", "chromium-browser", "chrome", "microsoft-edge")
_INSTALLED = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "%ProgramFiles%/Google/Chrome/Application/chrome.exe",
    "%ProgramFiles(x86)%/Microsoft/Edge/Application/msedge.exe",
)
# WebGL in software, so that a machine with no graphics card draws the same pictures.
_FLAGS = ("--enable-unsafe-swiftshader", "--disable-quic")


def find_browser() -> str | None:
    """The Chromium named in the setting or installed on this machine. None leaves the choice to Playwright."""
    if named := os.environ.get(_SETTING):
        if found := shutil.which(named):
            return found
        raise _no_browser(f"{_SETTING} names {named}, which is not a program")
    places = (*_COMMANDS, *map(os.path.expandvars, _INSTALLED))
    return next(filter(None, map(shutil.which, places)), None)


def launch_options(flags: Sequence[str] = ()) -> dict[str, Any]:
    return {"executable_path": find_browser(), "args": [*_FLAGS, *flags]}


@contextlib.contextmanager
def open_browser() -> Iterator["Browser"]:
    try:
        from playwright.sync_api import Error, sync_playwright
    except ImportError:
        raise GridbuildError(
            "Playwright, which drives the browser, is not installed\n"
            f"hint: run `{_python()} -m pip install playwright`, or install gridbuild with its `test` extra"
        ) from None

    options = launch_options()
    with sync_playwright() as playwright:
        try:
            browser = playwright.chromium.launch(**options)
        except Error as error:
            if "Executable doesn't exist" in error.message:
                raise _no_browser("no browser was found") from None
            program = options["executable_path"] or "Playwright's Chromium"
            raise _no_browser(f"the browser did not start ({program}): {error.message.splitlines()[0]}") from None
        # Leaving Playwright closes the browser.
        try:
            yield browser
        except Error as error:
            raise GridbuildError(
                f"the browser failed: {error.message.splitlines()[0]}\n"
                f"hint: it may have run out of memory; try again, or name another browser in {_SETTING}"
            ) from error


@contextlib.contextmanager
def unless_closed() -> Iterator[None]:
    """For tidying up: Ctrl-C reaches the browser too, and may have closed it first."""
    from playwright.sync_api import Error

    with contextlib.suppress(Error):
        yield


def _no_browser(problem: str) -> GridbuildError:
    return GridbuildError(
        f"{problem}\nhint: install Chromium, Chrome or Edge, or run `{_python()} -m playwright install chromium`; "
        f"to choose a browser yourself, set {_SETTING} to its path"
    )


def _python() -> str:
    on_path = shutil.which("python")
    return "python" if on_path and Path(on_path).parent == Path(sys.executable).parent else sys.executable
