"""The `time`, `random` and `sys` that a game imports under CPython: Python's own, on the driver's clock and seed."""

import importlib.util
import itertools
import random
import sys
import time
from types import ModuleType
from typing import Any

from gridbuild.bridge.objects import function_of
from gridbuild.bridge.shapes import FLOAT, Signature
from gridbuild.support.package import PACKAGE

_CLOCK = PACKAGE / "runtime" / "modules" / "clock.js"


class Output:
    """A game's standard output. It keeps each line and passes it on. What a debugger prints does not come this way."""

    def __init__(self, lines: list[str]) -> None:
        self._lines = lines
        self._unfinished = ""

    def write(self, text: str) -> int:
        *whole_lines, self._unfinished = (self._unfinished + text).split("\n")
        self._lines += whole_lines
        return sys.stdout.write(text)

    def end_line(self) -> None:
        if self._unfinished:
            self._lines.append(self._unfinished)
            self._unfinished = ""

    def __getattr__(self, name: str) -> Any:
        return getattr(sys.stdout, name)


def game_sys(stdout: Output) -> ModuleType:
    module = ModuleType("sys")
    vars(module).update(stdout=stdout, __getattr__=lambda name: getattr(sys, name))
    return module


def game_time() -> ModuleType:
    now, monotonic = (
        function_of(f"{_CLOCK}:{name}", lambda: [Signature(result=FLOAT)]) for name in ("timeNow", "timeMonotonic")
    )

    def local(seconds: float | None = None) -> time.struct_time:
        return time.localtime(now() if seconds is None else seconds)

    module = ModuleType("time")
    vars(module).update(
        vars(time),
        time=now,
        time_ns=lambda: round(now() * 1e9),
        localtime=local,
        gmtime=lambda seconds=None: time.gmtime(now() if seconds is None else seconds),
        ctime=lambda seconds=None: time.asctime(local(seconds)),
        asctime=lambda moment=None: time.asctime(moment or local()),
        strftime=lambda form, moment=None: time.strftime(form, moment or local()),
    )
    for name in ("monotonic", "perf_counter", "process_time"):
        vars(module).update({name: monotonic, f"{name}_ns": lambda: round(monotonic() * 1e9)})
    return module


def game_random(seed: int, shared_seed: int) -> ModuleType:
    """Where the game names no seed, it gets those that _twister.js would take."""
    assert random.__spec__ and random.__spec__.loader
    module: Any = importlib.util.module_from_spec(random.__spec__)
    random.__spec__.loader.exec_module(module)
    seeds, reseed = itertools.count(seed), module.Random.seed

    def seed_or_next(self: random.Random, a: object = None, version: int = 2) -> None:
        reseed(self, next(seeds) if a is None else a, version)

    module.Random.seed = seed_or_next
    module.seed = module.random.__self__.seed
    module.seed(shared_seed)
    made: ModuleType = module
    return made
