"""Runs the real `gridbuild serve` and follows its terminal."""

import os
import re
import signal
import subprocess
import sys
import sysconfig
import threading
from pathlib import Path

GRIDBUILD = str(Path(sysconfig.get_path("scripts"), "gridbuild"))
# Only a failing test waits this long.
PATIENCE = 120


class Terminal:
    """A running program and all that it has printed."""

    def __init__(self, command, cwd, env=None):
        self.process = subprocess.Popen(
            command,
            cwd=cwd,
            env={**os.environ, "NO_COLOR": "1", "PYTHONUTF8": "1", **(env or {})},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            start_new_session=True,
        )
        self.text = ""
        self._read_up_to = 0
        self._ended = False
        self._grown = threading.Condition()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def expect(self, pattern):
        """Wait for a pattern to be printed after the last one that was waited for."""
        regex = re.compile(pattern)
        with self._grown:
            self._grown.wait_for(lambda: self._ended or regex.search(self.text, self._read_up_to), PATIENCE)
            match = regex.search(self.text, self._read_up_to)
        assert match, f"{pattern!r} was not printed. The terminal shows:\n{self.text}"
        self._read_up_to = match.end()
        return match

    def stop(self):
        """Press Ctrl-C, and return the exit status."""
        self.process.send_signal(signal.SIGTERM if sys.platform == "win32" else signal.SIGINT)
        try:
            return self.process.wait(PATIENCE)
        finally:
            self.process.kill()
            self.process.stdin.close()
            self._reader.join(PATIENCE)

    def _read(self):
        with self.process.stdout:
            for line in self.process.stdout:
                with self._grown:
                    self.text += line
                    self._grown.notify_all()
        with self._grown:
            self._ended = True
            self._grown.notify_all()


class Served(Terminal):
    def __init__(self, root, *options, port=0, env=None):
        super().__init__([GRIDBUILD, "serve", "--port", str(port), *options], root, env)
        try:
            match = self.expect(r"Serving (http://\S+:(\d+)/)")
        except BaseException:
            self.stop()
            raise
        self.url, self.port = match[1], int(match[2])
