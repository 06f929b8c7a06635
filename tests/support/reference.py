"""The CPython that compiled code is compared with, in a process of its own.

Results follow Python 3.14. GRIDBUILD_REFERENCE_PYTHON names that interpreter, which needs nothing installed. Without
it the tests' own Python stands in, and the cases that need a newer one are skipped.
"""

import atexit
import os
import pickle
import runpy
import subprocess
import sys
import traceback
from functools import cache
from pathlib import Path

PYTHON = os.environ.get("GRIDBUILD_REFERENCE_PYTHON") or sys.executable


@cache
def _process():
    root = Path(__file__).parents[2]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(root), str(root / "toolchain")])}
    command = [PYTHON, "-B", "-W", "ignore", "-m", __name__]
    process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment)
    atexit.register(process.communicate)
    return process


def call(function, *arguments):
    """What `function` returns there. Its module may import only the standard library."""
    process = _process()
    pickle.dump((function, arguments), process.stdin)
    process.stdin.flush()
    result, failure = pickle.load(process.stdout)
    assert not failure, failure
    return result


@cache
def version():
    return call(_own_version)


def _own_version():
    return tuple(sys.version_info[:2])


def run_file(path):
    return runpy.run_path(str(path))["run"]()


def _serve():
    # A case that calls `exit()` closes sys.stdin.
    requests = os.fdopen(os.dup(0), "rb")
    # What a case prints must not mix with the replies.
    replies, sys.stdout = sys.stdout.buffer, sys.stderr
    while requests.peek(1):
        function, arguments = pickle.load(requests)
        try:
            reply = pickle.dumps((function(*arguments), None))
        except BaseException:
            reply = pickle.dumps((None, traceback.format_exc()))
        replies.write(reply)
        replies.flush()


if __name__ == "__main__":
    _serve()
