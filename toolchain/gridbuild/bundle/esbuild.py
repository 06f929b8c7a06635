"""Runs the esbuild program, and returns its output and its messages as records."""

import os
import re
import subprocess
from collections.abc import Sequence
from pathlib import Path

from gridbuild.bundle.tools import esbuild_program
from gridbuild.support.dataclass import dataclass
from gridbuild.support.diagnostics import GridbuildError

# The oldest browsers that play a game, as the README states them. esbuild rewrites whatever syntax they lack.
TARGET = "--target=chrome104,firefox104,safari15.4,ios15.4"
# Of esbuild's two log styles, Visual Studio's has one line for each message.
_COMMON = ("--log-style=visualstudio", "--log-level=warning", "--log-limit=0", "--color=false", "--charset=utf8")
_MESSAGE = re.compile(r"^(?:esbuild|(.+?)\((\d+),(\d+)\)): (error|warning) \w+: (.*)$", re.MULTILINE)


@dataclass(frozen=True)
class Message:
    path: Path
    line: int
    byte_column: int
    text: str
    is_error: bool

    def column_in(self, text: str) -> int:
        """The column in characters, given the text of the file."""
        line = "".join(text.split("\n")[self.line - 1 : self.line])
        return len(line.encode()[: self.byte_column - 1].decode(errors="ignore")) + 1


@dataclass(frozen=True)
class Outcome:
    ok: bool
    output: bytes
    messages: list[Message]


def run_esbuild(arguments: Sequence[str], *, folder: Path | None = None, text: str = "") -> Outcome:
    """A failure that esbuild cannot pin on a line of its input, such as a full disk, is raised."""
    # With NODE_PATH a build would find packages that are not the project's.
    environment = {name: value for name, value in os.environ.items() if name != "NODE_PATH"}
    command = [str(esbuild_program()), *_COMMON, *arguments]
    done = subprocess.run(command, cwd=folder, env=environment, input=text.encode(), capture_output=True)
    log = done.stderr.decode(errors="replace").replace("\r\n", "\n")
    messages = [
        Message(Path(path), int(line), int(column), words, kind == "error")
        for path, line, column, kind, words in _MESSAGE.findall(log)
        if path
    ]
    if done.returncode and not any(message.is_error for message in messages):
        raise failure(log.strip() or f"it ended with status {done.returncode}")
    return Outcome(done.returncode == 0, done.stdout, messages)


def failure(said: str) -> GridbuildError:
    return GridbuildError(
        f"esbuild failed: {said[:1000]}\nhint: check that neither the disk nor the memory is full, then try again"
    )


def bundled(entry: Path, *options: str) -> bytes:
    """One of gridbuild's own modules, with all that it imports."""
    outcome = run_esbuild([entry.name, "--bundle", *options], folder=entry.parent)
    if not outcome.ok:
        raise GridbuildError(f"{entry} is damaged: {outcome.messages[-1].text}\nhint: install gridbuild again")
    return outcome.output
