"""Prints a traceback with each frame's variables.

File "games/quest/rules.py", line 10, in count
  return self.counts[name]
      name = 'gem'
"""

import os
import reprlib
import traceback
from pathlib import Path
from types import FrameType, ModuleType

_WIDEST = 200


class _Brief(reprlib.Repr):
    def __init__(self) -> None:
        super().__init__()
        self.maxstring = self.maxother = _WIDEST
        self.maxlist = self.maxtuple = self.maxset = self.maxdict = self.maxdeque = 12
        self.maxlevel = 3

    def repr_instance(self, x: object, level: int) -> str:
        """An object with no `__repr__` shows its attributes, which say more than its address."""
        if type(x).__repr__ is not object.__repr__ or not hasattr(x, "__dict__") or level < self.maxlevel:
            return super().repr_instance(x, level)
        attributes = [f"{name}={self.repr1(value, level - 1)}" for name, value in vars(x).items()]
        return f"{type(x).__name__}({', '.join(attributes)})"


def with_locals(error: BaseException, root: Path) -> str:
    report = traceback.TracebackException.from_exception(error)
    link: traceback.TracebackException | None = report
    cause: BaseException | None = error
    while link and cause:
        for summary, (frame, _) in zip(link.stack, traceback.walk_tb(cause.__traceback__), strict=False):
            summary.locals = {f"    {name}": _shown(value) for name, value in _variables(frame).items()}
        link, cause = (link.__cause__, cause.__cause__) if link.__cause__ else (link.__context__, cause.__context__)
    return relative_to(root, "".join(report.format()))


def relative_to(root: Path, text: str) -> str:
    return text.replace(f'File "{root}{os.sep}', 'File "').rstrip()


def _variables(frame: FrameType) -> dict[str, object]:
    """A module's top level has its data, and not its imports and definitions."""
    if frame.f_locals is not frame.f_globals:
        return {name: value for name, value in frame.f_locals.items() if name.isidentifier()}
    items = frame.f_globals.items()
    return {
        name: value
        for name, value in items
        if not (name[:2] == "__" or callable(value) or isinstance(value, ModuleType))
    }


def _shown(value: object) -> str:
    text = _Brief().repr(value)
    return text if len(text) <= 2 * _WIDEST else f"{text[: 2 * _WIDEST]}..."
