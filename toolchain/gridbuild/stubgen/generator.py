"""Runs the generator in js/, which has one target for each source of declarations."""

import json
import subprocess
from collections.abc import Mapping
from pathlib import Path

from gridbuild.bundle.tools import find_node, node_modules
from gridbuild.support.diagnostics import GridbuildError

_MAIN = Path(__file__).parent / "js" / "main.mjs"


def generate(target: str, job: Mapping[str, object]) -> dict[str, str]:
    """The text of each file, by its name."""
    command: list[str | Path] = [find_node(), _MAIN, node_modules("types").resolve(), target]
    done = subprocess.run(command, input=json.dumps(job, default=str).encode(), capture_output=True)
    if done.returncode:
        raise fault(done.stderr.decode(errors="replace").strip()[-1500:])
    files: dict[str, str] = json.loads(done.stdout)
    return files


def fault(details: str) -> GridbuildError:
    return GridbuildError(
        f"the bindings could not be made:\n{details}\nhint: the fault is gridbuild's; please report it"
    )
