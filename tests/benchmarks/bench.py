"""What every benchmark works with, and the figures that it returns."""

import contextlib
import json
import shutil
import subprocess
import time
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path

from gridbuild.testing.browser import open_browser

HERE = Path(__file__).parent
REPOSITORY = HERE.parent.parent


@dataclass(frozen=True)
class Figure:
    """A row of the results. It holds when `ratio` is at most `limit`."""

    what: str
    ours: str
    beside: str
    ratio: float
    limit: float


@dataclass(frozen=True)
class Table:
    header: list[str]
    rows: list[list[str]]

    def __str__(self):
        lines = [self.header, ["---"] * len(self.header), *self.rows]
        return "\n".join(f"| {' | '.join(line)} |" for line in lines)


@dataclass
class Bench:
    scratch: Path
    turns: int
    workloads: list[Path]

    def in_turns(self, *measures):
        """Each measure's results. Taking turns spreads a busy moment of the machine over all sides."""
        return list(zip(*([measure() for measure in measures] for _ in range(self.turns)), strict=True))

    def project(self, name):
        """A new project with a copy of the repository's games."""
        root = self.scratch / name
        shutil.copytree(REPOSITORY / "games", root / "games", ignore=shutil.ignore_patterns("__pycache__"))
        return root

    @cached_property
    def cube(self):
        """A copy of the plain three.js page, with Vite and esbuild installed."""
        folder = shutil.copytree(HERE / "cube", self.scratch / "cube")
        run(["npm", "ci", "--ignore-scripts", "--prefer-offline", "--no-audit", "--no-fund"], folder)
        return folder

    @property
    def vite(self):
        return ["node", str(self.cube / "node_modules/vite/bin/vite.js")]


def run(command, cwd=None):
    program = shutil.which(command[0])
    if program is None:
        raise SystemExit(f"The benchmarks need {command[0]} on PATH.")
    done = subprocess.run([program, *command[1:]], cwd=cwd, capture_output=True, encoding="utf-8", check=False)
    if done.returncode:
        raise SystemExit(f"{' '.join(map(str, command))} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def milliseconds_per_step(bench, modules, steps, count, things):
    """Each module's best turn under Node. Its `run()` takes `steps` steps, and must end with `count` of `things`."""

    def measure(module):
        found, milliseconds = json.loads(run(["node", HERE / "measure.mjs", "time", module]))
        if found != count:
            raise SystemExit(f"{module.name} ends with {found} {things}, and not {count}.")
        return milliseconds / steps

    return [min(turns) for turns in bench.in_turns(*(partial(measure, module) for module in modules))]


@contextlib.contextmanager
def new_page(width, height):
    """A page in a browser of its own."""
    with open_browser() as browser:
        yield browser.new_page(viewport={"width": width, "height": height})


def seconds(action, *arguments):
    start = time.perf_counter()
    action(*arguments)
    return time.perf_counter() - start


class Editor:
    """Saves a Python or JavaScript file with one more statement, which prints a mark of its own each time."""

    def __init__(self, path):
        self._path = path
        self._original = path.read_text(encoding="utf-8")
        self._saves = 0

    @property
    def next_mark(self):
        return f"edit {self._saves + 1} of {self._path.name}"

    def save(self):
        function = "print" if self._path.suffix == ".py" else "console.log"
        self._path.write_text(f'{self._original}\n{function}("{self.next_mark}")\n', encoding="utf-8")
        self._saves += 1
