"""Starts Node, and exchanges lines of JSON with it."""

import atexit
import contextlib
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from gridbuild.support.diagnostics import GridbuildError

__tracebackhide__ = True

_MAIN = Path(__file__).parent / "node" / "main.mjs"
_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
_decode = json.JSONDecoder().raw_decode


class NodeError(GridbuildError, RuntimeError):
    """Node cannot be started, or has ended."""


class Process:
    def __init__(self) -> None:
        from gridbuild.bundle.tools import find_node

        # A pipe that nobody reads would fill up.
        self._log = tempfile.TemporaryFile()  # noqa: SIM115
        try:
            self._node = subprocess.Popen(
                [find_node(), _MAIN], stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=self._log
            )
        except (GridbuildError, OSError) as error:
            self._log.close()
            raise NodeError(f"under CPython, JavaScript's objects are held by Node.js, but: {error}") from None
        assert self._node.stdin and self._node.stdout
        self._input, self._output = self._node.stdin, self._node.stdout
        self.ending = ""
        atexit.register(self.end, "Python is exiting")

    def exchange(self, message: list[Any]) -> list[Any]:
        line = f"{_encode(message)}\n".encode()
        if self.ending:
            raise self.loss()
        try:
            self._input.write(line)
            self._input.flush()
            answer: list[Any] = _decode(self._output.readline().decode())[0]
        except (OSError, ValueError):
            raise self._died() from None
        except BaseException:
            # The answer that is on its way would be taken for the next one.
            self.end("it was interrupted in the middle of a call")
            raise
        return answer

    @contextlib.contextmanager
    def on_one_core(self) -> Iterator[None]:
        """For a long run of calls. The two take turns, and waking another core can cost more than a call."""
        if sys.platform != "linux":
            yield
            return
        cores = os.sched_getaffinity(0)
        with contextlib.suppress(OSError):
            core = int(Path("/proc/thread-self/stat").read_bytes().rpartition(b")")[2].split()[36])
            # Each call moves one thread only.
            for thread in (self._node.pid, 0):
                os.sched_setaffinity(thread, {core})
        try:
            yield
        finally:
            with contextlib.suppress(OSError):
                for thread in (0, self._node.pid):
                    os.sched_setaffinity(thread, cores)

    def end(self, reason: str) -> None:
        if not self.ending:
            self.ending = reason
            self._node.kill()
            self._node.wait()
            for file in (self._input, self._output, self._log):
                with contextlib.suppress(OSError):
                    file.close()

    def loss(self) -> NodeError:
        return NodeError(
            f"the Node process that held JavaScript's objects has ended: {self.ending}\n"
            "hint: its objects are lost, so make them again or open the game again, which starts a new one. If this "
            "keeps happening, check that `node --version` is 20 or later, and that the machine has memory to spare"
        )

    def _died(self) -> NodeError:
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._node.wait(1)
        self._log.seek(0)
        said = self._log.read(1000).decode(errors="replace").strip()
        self.end(f"its exit status is {self._node.returncode}{said and f', and it said:{chr(10)}{said}'}")
        return self.loss()
